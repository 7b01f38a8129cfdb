"""The country round a route: its water and its named places. Positions are mm from the spread's top left."""

from math import cos, radians, sin
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

T = TypeVar("T", float, Any)  # A number, or an array of them.
Role = Literal["start", "end", "landmark", "sea", "river"]
OPPOSITE: dict[Role, Role] = {"start": "end", "end": "start"}
Measure = Annotated[float, Meta(ge=-50, le=300)]  # Coasts and rivers run on past the frame.
_POINT = r"-?[0-9]{1,3}(\.[0-9])?,-?[0-9]{1,3}(\.[0-9])?"
# As "x,y x,y", which keeps a coast to one line of a save.
Line = Annotated[str, Meta(pattern=f"^{_POINT}( {_POINT})+$", max_length=40_000)]


def points_of(line: Line) -> list[tuple[float, float]]:
    numbers = list(map(float, line.replace(",", " ").split()))
    return list(zip(numbers[::2], numbers[1::2], strict=True))


class Window(Struct, frozen=True, forbid_unknown_fields=True):
    """Where a spread's top left corner lies on a world, and its turn there in degrees clockwise."""

    x: Annotated[float, Meta(ge=-100_000, le=100_000)]
    y: Annotated[float, Meta(ge=-100_000, le=100_000)]
    turn: Annotated[float, Meta(ge=-360, le=360)]

    def on_world(self, x: T, y: T) -> tuple[T, T]:
        c, s = cos(radians(self.turn)), sin(radians(self.turn))
        return self.x + x * c - y * s, self.y + x * s + y * c

    def on_spread(self, x: float, y: float) -> tuple[float, float]:
        return Window(0, 0, -self.turn).on_world(x - self.x, y - self.y)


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
    key: str = ""  # What a campaign knows it by.

    @property
    def label(self) -> str:
        return self.name or self.called or f"the {self.kind}"


class Country(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    places: Annotated[tuple[Place, ...], Meta(max_length=40)]
    # Closed outlines. What lies inside an odd number of them is water.
    shores: Annotated[tuple[Line, ...], Meta(max_length=40)] = ()
    rivers: Annotated[tuple[Line, ...], Meta(max_length=10)] = ()  # Each from its source.
    roads: Annotated[tuple[Line, ...], Meta(max_length=40)] = ()  # Those of a campaign's earlier journeys.
    window: Window | None = None  # On a campaign's world.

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
