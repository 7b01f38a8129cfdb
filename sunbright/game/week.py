"""Journeys that follow one another on one world."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from sunbright.game.auto import autoplay
from sunbright.game.start import new_journey
from sunbright.rules.errors import SunbrightError
from sunbright.rules.expedition.report import carried_over
from sunbright.rules.journey import Journey
from sunbright.rules.pack import Item, better
from sunbright.rules.state import State, state_of

DAYS = 7


def mended_overnight(pack: Sequence[Item]) -> list[Item]:
    """One step, on the first worn thing; a gone one only if none is worn."""
    rested = list(pack)
    hurt = [n for wear in ("worn", "gone") for n, item in enumerate(pack) if item.wear == wear]
    if hurt:
        rested[hurt[0]] = pack[hurt[0]].at(better(pack[hurt[0]]))
    return rested


def _next_day(before: State, setup: dict[str, Any]) -> Journey:
    carried: dict[str, Any] = {
        "setting": before.setup.setting,
        "rules": before.setup.rules,
        "options": before.setup.options,
        "traveller": before.headings["traveller"],
    }
    if before.setup.expedition and setup.get("rules", before.setup.rules) == before.setup.rules:
        carried |= carried_over(before)
    setup = carried | setup
    route = new_journey(**setup).setup.route
    faces = [before.route.dice[-1].face, *(die.face for die in route.dice[1:])]
    if setup.get("faces") and faces[0] != route.dice[0].face:
        which = "last" if route.reversed else "first"
        raise SunbrightError(
            f"“{_called(before)}” ended on a {faces[0]}, so the {which} of --faces must be {faces[0]}."
        )
    setup.update(seed=route.seed, faces=faces[::-1] if route.reversed else faces)
    journey = new_journey(**setup)
    return replace(journey, setup=replace(journey.setup, follows=_called(before), day=before.setup.day + 1))


def _called(state: State) -> str:
    return state.title or f"journey {state.route.seed}"


def journey_after(previous: Journey, **setup: Any) -> Journey:
    """The next day's journey: it starts on the last one's final face, with its pack.

    Takes `new_journey`'s keywords.
    """
    before = state_of(previous)
    if before.status != "arrived":
        why = "is not finished" if before.status == "travelling" else "never arrived"
        raise SunbrightError(f"“{_called(before)}” {why}, so no journey can start where it ended.")
    return _next_day(before, setup | {"items": [*mended_overnight(before.pack), *(setup.get("items") or ())]})


def week_of(seeds: Sequence[str], setup: Mapping[str, Any], policy: str | None) -> list[Journey]:
    """A day for each seed, played by the `policy`. With none they are blank, and only the first has a pack."""
    if "faces" in setup:
        raise SunbrightError("Each day of a week starts on the last day's final face. Leave --faces out.")
    if setup.get("rules", "sunbright") != "sunbright":
        raise SunbrightError(
            f"A week is seven journeys of a day each, but one by --rules {setup['rules']} takes several days."
            " Leave out --week or --rules."
        )
    later = {key: value for key, value in setup.items() if key != "items"}
    days: list[Journey] = []
    for seed in seeds:
        if not days:
            day = new_journey(**setup, seed=seed)
        elif policy:
            day = journey_after(days[-1], **later, seed=seed)
        else:
            day = _next_day(state_of(days[-1]), later | {"seed": seed})
        days.append(autoplay(day, policy) if policy else day)
    return days


def check_linked(days: Sequence[Journey]) -> None:
    """Refuse journeys that are not days of one week, in order."""
    if len(days) > DAYS:
        raise SunbrightError(f"A week has {DAYS} days, not {len(days)}. Give fewer, or leave --week out.")
    for before, after in pairwise(map(state_of, days)):
        met = after.setup.route.dice[0].face == before.route.dice[-1].face
        if not met or after.setup.day != before.setup.day + 1:
            raise SunbrightError(
                f"“{_called(after)}” does not follow “{_called(before)}”. Give journeys made with"
                " play --after, in order, or leave --week out."
            )
