"""The built-in worlds. Each one's `name` finds its words in tables/settings and its symbols in land/art."""

from typing import Literal

from msgspec import Struct

from sunbright.rules.route import Land
from sunbright.rules.setting import Base

Climate = tuple[
    tuple[int, tuple[Land, ...]], ...
]  # From each Difficulty up, the lands that a Passage may have.


class Terrain(Struct, frozen=True):
    land: Land
    height: float  # From 0 to 1. Rivers rise in the higher lands.
    beyond: tuple[Land, ...]  # What may lie next to it, so that no climate jumps.


class World(Struct, frozen=True):
    name: Base
    label: str
    blurb: str
    terrains: tuple[Terrain, ...]
    wet: Climate  # A map has one climate, so that dunes never lie beside a fen.
    dry: Climate
    cover_titles: tuple[str, ...]
    sky: Literal["birds", "ringed-planet"]

    @property
    def lands(self) -> tuple[Land, ...]:
        return tuple(terrain.land for terrain in self.terrains)

    @property
    def upland(self) -> Land:
        """The second highest, which a river's source is given if it lies on lower ground."""
        return sorted(self.terrains, key=lambda terrain: terrain.height)[-2:][0].land


_TERRAINS = (
    Terrain("farms", 0.0, ("woods", "hills", "woods")),
    Terrain("woods", 0.15, ("hills", "farms", "pines", "hills")),
    Terrain("hills", 0.6, ("woods", "peaks", "pines")),
    Terrain("marsh", 0.0, ("woods", "pines", "hills")),
    Terrain("pines", 0.35, ("peaks", "hills", "peaks")),
    Terrain("dunes", 0.0, ("hills", "peaks", "dunes")),
    Terrain("peaks", 1.0, ("pines", "hills", "woods", "pines")),
)
_EASY: Climate = ((2, ("farms",)), (4, ("farms", "woods", "woods")))
_WET: Climate = (
    *_EASY,
    (6, ("woods", "hills")),
    (7, ("marsh", "marsh", "pines")),
    (8, ("pines", "marsh")),
    (9, ("peaks",)),
)
_DRY: Climate = (*_EASY, (6, ("hills",)), (7, ("pines", "dunes", "hills")), (8, ("dunes",)), (9, ("peaks",)))

WAYFARER = World(
    "wayfarer",
    "Wayfarer",
    "Fens, fells and old roads.",
    _TERRAINS,
    _WET,
    _DRY,
    sky="birds",
    cover_titles=(
        "Boots and Weather",
        "The Far Side of the Hill",
        "Roads Out of Town",
        "Gone Before Breakfast",
        "Mud on the Map",
        "Beyond the Last Milestone",
        "Not Far Now",
        "Ask at the Next Farm",
        "While the Light Lasts",
        "Ways and Byways",
        "A Pocketful of Miles",
        "Leave the Gate Open",
        "Wet Socks, Good Views",
        "Over the Next Ridge",
        "No Signposts",
        "Bread for the Road",
        "The Long Way Round",
        "Dry by Morning",
        "Left at the Old Oak",
        "Further Than It Looks",
        "Smoke on the Skyline",
        "Weather Permitting",
        "Stiles and Fords",
        "Out by the Back Lane",
    ),
)
ALIEN = World(
    "alien",
    "Alien",
    "A survey of another world.",
    _TERRAINS,
    _WET,
    _DRY,
    sky="ringed-planet",
    cover_titles=(
        "Under Other Suns",
        "First Footprints",
        "Out of Signal",
        "Nothing Here Has a Name",
        "Beyond the Landing Site",
        "Strange Weather",
        "Two Shadows Each",
        "A Long Way from Rain",
        "Do Not Lick the Rocks",
        "The Air Seems Fine",
        "Third Moon Rising",
        "Past the Last Beacon",
    ),
)
WORLDS = {world.name: world for world in (WAYFARER, ALIEN)}
