"""Campaigns on the shelf: opening one, and beginning its next journey.

A journey's save is written before the campaign's file, and names the world that it was plotted on. So after a
kill between the two, or with the campaign's file lost, the journey is found and taken in again.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, suppress
from itertools import takewhile
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from sunbright.game.campaign import Campaign, next_journey, travelled
from sunbright.game.start import fresh_seed
from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import Journey
from sunbright.rules.setting import Setting
from sunbright.rules.text import one_line
from sunbright.store.campaign_file import (
    Stored,
    Travelled,
    campaign_path,
    campaign_paths,
    checked_name,
    read_campaign,
    stamp_of,
    write_campaign,
)
from sunbright.store.files import numbered
from sunbright.store.folder import is_there, shelf_folder
from sunbright.store.journey_file import create_journey, locked, read_journey
from sunbright.store.stems import name_stem

_PLOTTED_BY_THE_WORLD = {"map": "--map", "passages": "--passages", "faces": "--faces", "reverse": "--reverse"}


def _names_for(name: str, number: int) -> Iterator[Path]:
    """winter-3, or winter-3-2 if some other journey has that name."""
    return numbered(shelf_folder() / f"{name_stem(name)}-{number}.json")


def _read_again(before: Campaign, one: Travelled) -> Travelled | None:
    """None if its save has gone, or is now another journey's. A damaged one stands as it was last read."""
    stamp = stamp_of(one.path)
    if not stamp or stamp == one.stamp:
        return one if stamp else None
    try:
        journey = read_journey(one.path)
    except SunbrightError:
        return one
    if not before.leads_to(journey):
        return None
    now = travelled(one.leg.name, journey)
    if before.plus(now).digest != before.plus(one).digest:
        return None
    return replace(travelled(one.leg.name, journey, one.leg), stamp=stamp)


def _with_stray(campaign: Campaign) -> Campaign | None:
    """With the journey that comes next, if the shelf has one that the file does not know of."""
    for path in takewhile(is_there, _names_for(campaign.name, len(campaign.journeys) + 1)):
        with suppress(SunbrightError):
            stamp, journey = stamp_of(path), read_journey(path)
            tie, found = journey.setup.campaign, campaign
            if tie and not campaign.journeys and name_stem(tie.name) == name_stem(campaign.name):
                found = Campaign(tie.name, tie.seed, campaign.setting)
            if found.leads_to(journey):
                one = replace(travelled(path.stem, journey), stamp=stamp)
                return replace(found, setting=journey.setup.setting).plus(one)
    return None


def _gathered(stored: Stored) -> tuple[Campaign, Stored]:
    """As it stands, and as it should be stored. Saves missing from its end are removed journeys.

    Those stay in the file until another takes their place, in case they come back from the bin.
    """
    campaign, present = Campaign(stored.name, stored.seed, stored.setting), 0
    for number, one in enumerate(stored.journeys, 1):
        now = _read_again(campaign, one)
        campaign, present = campaign.plus(now or one), number if now else present
    kept = replace(stored, journeys=campaign.journeys)
    campaign = replace(campaign, journeys=campaign.journeys[:present])
    while longer := _with_stray(campaign):
        campaign, kept = longer, _as_stored(longer)
    return campaign, kept


def _as_stored(campaign: Campaign) -> Stored:
    return Stored(campaign.name, campaign.seed, campaign.setting, campaign.journeys)


def find_campaign(name: str) -> Campaign:
    """One with no journeys, if it has yet to begin. Only the saves that have changed are opened."""
    path = campaign_path(name := checked_name(name))
    stored = read_campaign(path)
    campaign, kept = _gathered(stored or Stored(name, "", Setting()))
    if kept != stored and kept.journeys:
        # A shelf that cannot be written to is only slower.
        with suppress(SunbrightError), locked(path):
            if read_campaign(path) == stored:
                write_campaign(path, kept)
    return campaign


def campaign_names() -> list[str]:
    """A damaged one goes by its file's name."""
    names = []
    for path in campaign_paths():
        names.append(path.stem)
        with suppress(SunbrightError):
            if stored := read_campaign(path):
                names[-1] = stored.name if campaign_path(stored.name) == path else path.stem
                if not any(is_there(one.path) for one in stored.journeys):
                    names.pop()
    return names


def open_campaign(name: str) -> Campaign:
    """It has `world`, `setting` and the `paths` of its journeys, of which there is at least one."""
    campaign = find_campaign(name)
    if not campaign.journeys:
        others = ", ".join(campaign_names())
        raise SunbrightError(
            f"There is no campaign “{one_line(name)}”.{f' There is: {others}.' if others else ''}",
            "sunbright play --campaign NAME begins one.",
            field="campaign",
        )
    return campaign


def left_behind_by(save: Path) -> str:
    """The campaign that this journey was begun in, if it is not one of that campaign's journeys now."""
    with suppress(SunbrightError):
        if (tie := read_journey(save).setup.campaign) and save not in find_campaign(tie.name).paths:
            return tie.name
    return ""


def last_of(campaign: Campaign) -> Journey | None:
    return read_journey(campaign.paths[-1]) if campaign.journeys else None


def check_fits_a_campaign(setup: Mapping[str, Any]) -> None:
    for key, flag in _PLOTTED_BY_THE_WORLD.items():
        if setup.get(key):
            cause = "A campaign’s routes are plotted on its own world."
            raise SunbrightError(cause, f"Leave {flag} out.", field=key)
    if "seed" in setup and not one_line(setup["seed"]):
        raise SunbrightError("The seed is empty.", "Give any text, or leave --seed out.", field="seed")


def begin_next(
    seen: Campaign,
    setup: Mapping[str, Any],
    start: str | None = None,
    target: str | None = None,
    then: Callable[[Journey], Journey] = lambda journey: journey,
) -> tuple[Path, Journey]:
    """Shelves the journey that follows the campaign as `seen`, once `then` has had it."""
    check_fits_a_campaign(setup)
    path = campaign_path(seen.name)
    with ExitStack() as locks:
        locks.enter_context(locked(path))
        if seen.journeys:
            locks.enter_context(locked(seen.paths[-1]))  # So that its end is not undone meanwhile.
        campaign, _ = _gathered(read_campaign(path) or Stored(seen.name, "", Setting()))
        if campaign.under_way or campaign.digest != seen.digest:
            raise SunbrightError(
                f"{campaign.name} has a journey under way. Finish it before you begin the next."
                if campaign.under_way
                else f"{campaign.name} has moved on elsewhere. Choose again, from where it stands now.",
                field="campaign",
            )
        if not campaign.journeys:
            campaign = Campaign(seen.name, one_line(setup.get("seed") or fresh_seed()), Setting())
        journey = then(next_journey(campaign, last_of(campaign), setup, start, target))
        names = _names_for(campaign.name, len(campaign.journeys) + 1)
        save = next(name for name in names if create_journey(name, journey))
        campaign = replace(campaign, setting=journey.setup.setting).plus(travelled(save.stem, journey))
        write_campaign(path, _as_stored(campaign))
    return save, journey
