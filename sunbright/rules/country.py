"""The country round a route: its water and its named places. Positions are mm from the spread's top left."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

Role = Literal["start", "end", "landmark", "sea", "river"]
OPPOSITE: dict[Role, Role] = {"start": "end", "end": "start"}
Measure = Annotated[float, Meta(ge=-50, le=300)]  # Coasts and rivers run on past the frame.
Line = Annotated[tuple[tuple[Measure, Measure], ...], Meta(min_length=2, max_length=5000)]


class Place(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """`kind` says how it is drawn, and so which names and questions suit it."""

    role: Role
    kind: str
    x: Measure
    y: Measure
    name: str = ""  # Empty leaves a line for the player.
    scale: Annotated[float, Meta(ge=0.3, le=2)] = 1.0
    afloat: str = ""  # What is drawn on a sea.
    seen_from: tuple[Annotated[int, Meta(ge=0)], ...] = ()  # Passages within sight of it, nearest first.
    journal_only: bool = False  # The plain spread has no room for it.
    called: str = ""  # What words call it while it has no name: "the tower".

    @property
    def label(self) -> str:
        return self.name or self.called or f"the {self.kind}"


class Country(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    places: Annotated[tuple[Place, ...], Meta(max_length=40)]
    shores: tuple[Line, ...] = ()  # Closed outlines. What lies inside an odd number of them is water.
    rivers: tuple[Line, ...] = ()  # Each from its source.

    def turned_round(self, passages: int) -> "Country":
        """The same ground, walked from the other end. Places keep their order."""
        places = (
            replace(
                place,
                role=OPPOSITE.get(place.role, place.role),
                seen_from=tuple(passages - 1 - passage for passage in place.seen_from),
            )
            for place in self.places
        )
        return replace(self, places=tuple(places))
