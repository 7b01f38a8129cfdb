"""How a world looks, and the two whose art is code. Their names find it in land/art."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from sunbright.rules.figure import Figure, Share
from sunbright.rules.ink import RED
from sunbright.rules.route import Land

MOST_LANDS = 12

Sea = Literal["none", "coast", "islands"]
Sky = Literal["birds", "ringed-planet"]
Foreground = Literal["hills", "water"]
Style = Literal["text", "italic", "bold", "hand"]
_Lands = Annotated[tuple[Land, ...], Meta(min_length=1)]
Climate = tuple[tuple[int, _Lands], ...]  # From each Difficulty up, the lands that a Passage may have.


class Terrain(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    land: Land
    height: Share  # Rivers rise in the higher lands.
    beyond: _Lands  # What may lie next to it, so that no climate jumps.
    like: Land = ""  # The base's land that lends it words, and symbols if it has none.
    symbols: tuple[Figure, ...] = ()


class Font(Struct, frozen=True, forbid_unknown_fields=True):
    style: Style
    data: bytes


class World(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    """A list of symbols that is empty is that of the built-in world `base`."""

    name: str
    label: str
    blurb: str
    terrains: Annotated[tuple[Terrain, ...], Meta(min_length=1, max_length=MOST_LANDS)]
    wet: Climate  # A map has one climate, so that dunes never lie beside a fen.
    dry: Climate
    cover_titles: Annotated[tuple[str, ...], Meta(min_length=1)]
    sky: Sky
    base: str = ""
    sea: Sea | None = None  # None lets it vary from map to map.
    rivers: bool = True
    skyline: Land = ""
    foreground: Foreground = "hills"
    ink: Annotated[str, Meta(pattern=r"\A#[0-9A-F]{6}\Z")] = RED
    fonts: tuple[Font, ...] = ()
    settlements: tuple[Figure, ...] = ()
    landmarks: tuple[Figure, ...] = ()
    afloat: tuple[Figure, ...] = ()
    compasses: tuple[Figure, ...] = ()
    ripples: tuple[Figure, ...] = ()
    ground: tuple[Figure, ...] = ()

    @property
    def summit(self) -> Land:
        """The land of a cover's horizon, which a map also keeps the most room for."""
        return self.skyline or max(self.terrains, key=lambda terrain: terrain.height).land

    def like(self, land: Land) -> Land:
        return next((one.like for one in self.terrains if one.land == land), "") or land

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
