"""Journeys that follow one another on one world."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice, pairwise
from typing import Any

from msgspec.structs import replace

from sunbright.game.auto import autoplay
from sunbright.game.start import new_journey
from sunbright.rules.errors import SunbrightError
from sunbright.rules.expedition.traveller import Traveller
from sunbright.rules.journey import Journey
from sunbright.rules.night import mended
from sunbright.rules.pack import Item
from sunbright.rules.procedure import procedure_of
from sunbright.rules.state import State, state_of
from sunbright.tables.story_tables import cues

Fresh = Callable[[Journey], Journey]  # Gives a new day words that the days before it have not used.

DAYS = 7
_MOST_DEATHS = 30  # In a row, before a played week is given up.
_SET_ONCE = {"items", *Traveller.__struct_fields__}  # After the first day these are carried, or lost.


def mended_overnight(pack: Sequence[Item]) -> list[Item]:
    """As suggested: the first worn thing, or else a gone one, but nothing that was eaten or used up."""
    used_up = cues()["things"]["used_up"]
    hurt = (
        n
        for wear in ("worn", "gone")
        for n, item in enumerate(pack)
        if item.wear == wear and (wear == "worn" or item.name.casefold() not in used_up)
    )
    return mended(pack, next(hurt, None))


def after_a_night(journey: Journey, dusk: Sequence[Item]) -> Journey:
    """For a journey whose pack begins with `dusk`. The player is told of the mend, and may choose another."""
    if all(item.wear == "sound" for item in dusk):
        return journey
    pack = (*mended_overnight(dusk), *journey.setup.pack[len(dusk) :])
    return replace(journey, setup=replace(journey.setup, pack=pack, dusk=tuple(dusk)))


def last_face(day: State) -> int:
    """Of the die where the traveller sleeps. One who turned back sleeps where they began."""
    return day.route.dice[0 if day.status == "turned-back" else -1].face


def _called(state: State) -> str:
    return state.title or f"journey {state.route.seed}"


def carried_from(before: State, setup: Mapping[str, Any]) -> dict[str, Any]:
    """`new_journey`'s keywords for the journey after, but for its pack. The dead pass on only the rules."""
    alive = before.status != "dead"
    rules = setup.get("rules", before.setup.rules)
    carried: dict[str, Any] = {
        "setting": before.setup.setting,
        "rules": rules,
        "journal": before.setup.journal,
        "traveller": before.headings["traveller"] if alive else "",
    }
    if rules == before.setup.rules:
        carried["options"] = before.setup.options
        carried |= procedure_of(before.setup.rule_set).carried_over(before) if alive else {}
    return carried


def _next_day(before: State, setup: dict[str, Any]) -> Journey:
    setup = carried_from(before, setup) | setup
    route = new_journey(**setup).setup.route
    faces = [last_face(before), *(die.face for die in route.dice[1:])]
    if setup.get("faces") and faces[0] != route.dice[0].face:
        which = "last" if route.reversed else "first"
        raise SunbrightError(
            f"“{_called(before)}” ended on a {faces[0]}, so the {which} of --faces must be {faces[0]}."
        )
    setup.update(seed=route.seed, faces=faces[::-1] if route.reversed else faces)
    journey = new_journey(**setup)
    return replace(journey, setup=replace(journey.setup, follows=_called(before), day=before.setup.day + 1))


def journey_after(previous: Journey, **setup: Any) -> Journey:
    """The next day's journey: it starts on the last one's final face, with its pack.

    Takes `new_journey`'s keywords.
    """
    before = state_of(previous)
    if before.status == "travelling":
        raise SunbrightError(
            f"“{_called(before)}” is not finished. Play it to its end, then go on from there."
        )
    if before.status == "dead":
        raise SunbrightError(f"The traveller died on “{_called(before)}”. Leave out --after to start afresh.")
    dusk = list(before.kept.values())
    items = [*mended_overnight(dusk), *(setup.get("items") or ())]
    return after_a_night(_next_day(before, setup | {"items": items}), dusk)


def _day(days: Sequence[Journey], setup: dict[str, Any], policy: str | None, fresh: Fresh) -> Journey:
    later = {key: value for key, value in setup.items() if key not in _SET_ONCE}
    if policy:
        return autoplay(fresh(journey_after(days[-1], **later) if days else new_journey(**setup)), policy)
    if not days:
        return fresh(new_journey(**setup))
    # Nobody knows yet what state the pack will be in, so it is carried but not printed.
    day = fresh(_next_day(state_of(days[-1]), later | {"items": days[-1].setup.pack}))
    return replace(day, setup=replace(day.setup, own_pack=False))


def week_of(
    seeds: Iterator[str], setup: Mapping[str, Any], policy: str | None, fresh: Fresh = lambda day: day
) -> list[Journey]:
    """Seven days, played by the `policy` or else blank. A seed on which the traveller dies is skipped."""
    if "faces" in setup:
        raise SunbrightError("Each day of a week starts on the last day's final face. Leave --faces out.")
    days: list[Journey] = []
    while len(days) < DAYS:
        tries = (_day(days, {**setup, "seed": seed}, policy, fresh) for seed in islice(seeds, _MOST_DEATHS))
        survived = next((day for day in tries if state_of(day).status != "dead"), None)
        if survived is None:
            raise SunbrightError(
                f"This traveller died on {_MOST_DEATHS} routes in a row, so cannot make {DAYS} journeys."
                " Give more --might or --supplies, or leave out --played."
            )
        days.append(survived)
    return days


def check_linked(days: Sequence[Journey]) -> None:
    """Refuse journeys that are not days of one week, in order."""
    if len(days) > DAYS:
        raise SunbrightError(f"A week has {DAYS} days, not {len(days)}. Give fewer, or leave --week out.")
    for before, after in pairwise(map(state_of, days)):
        met = after.setup.route.dice[0].face == last_face(before)
        if not met or after.setup.day != before.setup.day + 1:
            raise SunbrightError(
                f"“{_called(after)}” does not follow “{_called(before)}”. Give journeys made with"
                " play --after, in order, or leave --week out."
            )
