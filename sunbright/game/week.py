"""Journeys that follow one another on one world."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from sunbright.game.start import new_journey
from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import Journey
from sunbright.rules.pack import Item, better
from sunbright.rules.state import state_of


def mended_overnight(pack: Sequence[Item]) -> list[Item]:
    """One step, on the first worn thing; a gone one only if none is worn."""
    rested = list(pack)
    hurt = [n for wear in ("worn", "gone") for n, item in enumerate(pack) if item.wear == wear]
    if hurt:
        rested[hurt[0]] = pack[hurt[0]].at(better(pack[hurt[0]]))
    return rested


def journey_after(previous: Journey, **setup: Any) -> Journey:
    """The next day's journey: it starts on the last one's final face, with its pack.

    Takes `new_journey`'s keywords.
    """
    before = state_of(previous)
    if before.status != "arrived":
        why = "is not finished" if before.status == "travelling" else "never arrived"
        raise SunbrightError(f"“{before.title}” {why}, so no journey can start where it ended.")
    carried: dict[str, Any] = {
        "setting": before.setup.setting,
        "rules": before.setup.rules,
        "options": before.setup.options,
        "traveller": before.headings["traveller"],
    }
    setup = carried | setup | {"items": [*mended_overnight(before.pack), *(setup.get("items") or ())]}
    route = new_journey(**setup).setup.route
    faces = [before.route.dice[-1].face, *(die.face for die in route.dice[1:])]
    if setup.get("faces") and faces[0] != route.dice[0].face:
        raise SunbrightError(
            f"“{before.title}” ended on a {faces[0]}, so the first of --faces must be {faces[0]}."
        )
    setup.update(seed=route.seed, faces=faces[::-1] if route.reversed else faces)
    journey = new_journey(**setup)
    follows = before.title or f"journey {before.route.seed}"
    return replace(journey, setup=replace(journey.setup, follows=follows, day=before.setup.day + 1))
