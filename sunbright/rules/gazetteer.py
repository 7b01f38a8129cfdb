"""Which of a campaign's journeys had to do with each place."""

import unicodedata
from typing import Literal

from msgspec import Struct

from sunbright.rules.known_world import KnownWorld, Mapped

How = Literal["left", "reached", "sought", "seen"]


class Listed(Struct, frozen=True):
    place: Mapped
    journeys: dict[int, How]  # By their numbers, from 1.


def gazetteer(world: KnownWorld) -> dict[str, Listed]:
    """By key, in the order first mapped."""
    listed = {key: Listed(place, {}) for key, place in world.places().items()}
    for number, leg in enumerate(world.legs, 1):
        ends: dict[str, How] = {
            leg.start: "left",
            leg.end: "reached" if leg.status == "arrived" else "sought",
        }
        for place in leg.places:
            listed[place.key].journeys[number] = ends.get(place.key, "seen")
    return listed


def filed_under(name: str) -> str:
    """What an index sorts it by."""
    letters = unicodedata.normalize("NFKD", name.casefold().removeprefix("the "))
    return "".join(sign for sign in letters if sign.isalnum() or sign == " ").strip()
