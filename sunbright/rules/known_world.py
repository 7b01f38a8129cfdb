"""What a campaign's journeys have mapped, in a spread's millimetres east and south of the first town."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from sunbright.rules.country import Window
from sunbright.rules.facts import Status
from sunbright.rules.route import Land

Far = Annotated[float, Meta(ge=-100_000, le=100_000)]
WorldPoint = tuple[Far, Far]


class Mapped(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A place in the world. `key` never changes. `face` is its die's, once a road leads to it."""

    key: str
    role: Literal["town", "landmark", "sea", "river"]
    kind: str
    name: str
    x: Far
    y: Far
    face: Annotated[int, Meta(ge=0, le=6)] = 0
    visited: bool = False
    renamed: bool = False  # By the player, on this journey.


class Leg(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One journey as the world knows it. `name` is its name on the shelf; `start` and `end` are keys."""

    name: str
    title: str
    errand: str  # As a pattern, so that it is known again whatever places it names.
    status: Status
    start: str
    end: str
    window: Window
    faces: tuple[int, ...]
    roads: tuple[tuple[WorldPoint, ...], ...]  # For each Passage.
    lands: tuple[Land, ...]
    names: tuple[str, ...]
    places: tuple[Mapped, ...]  # Those that its spread shows.

    @property
    def road(self) -> list[WorldPoint]:
        return [self.roads[0][0], *(point for road in self.roads for point in road[1:])]


class KnownWorld(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    seed: str
    legs: tuple[Leg, ...] = ()

    def places(self) -> dict[str, Mapped]:
        """By key, in the order first mapped. Each stays where it was, and only the player renames it."""
        found: dict[str, Mapped] = {}
        for place in (place for leg in self.legs for place in leg.places):
            first = found.setdefault(place.key, place)
            if first is not place:
                name = place.name if place.renamed else first.name
                found[place.key] = replace(
                    first, name=name, face=first.face or place.face, visited=first.visited or place.visited
                )
        return found

    @property
    def here(self) -> str:
        """The key of the place where the traveller stopped. One who did not arrive is back at the start."""
        last = self.legs[-1]
        return last.end if last.status == "arrived" else last.start

    def as_values(self) -> dict[str, Any]:
        """As `sunbright atlas --json` prints it."""
        places = self.places()
        described = [
            {
                "name": one.name,
                "role": one.role,
                "kind": one.kind,
                "x": one.x,
                "y": one.y,
                "visited": one.visited,
                "face": one.face or None,
            }
            for one in places.values()
        ]
        journeys = [
            {
                "name": leg.name,
                "title": leg.title,
                "from": places[leg.start].name,
                "to": places[leg.end].name,
                "status": leg.status,
                "road": [list(point) for point in leg.road],
            }
            for leg in self.legs
        ]
        return {
            "journeys": journeys,
            "places": [one for one in described if one["role"] in ("town", "landmark")],
            "waters": [
                {"name": one.name, "kind": one.kind}
                for one in places.values()
                if one.role in ("sea", "river")
            ],
        }
