"""Chooses the water that a route runs beside, and finds room on it for its name."""

from functools import cache
from itertools import product

import numpy as np
import shapely
from msgspec import Struct
from numpy.typing import NDArray

from sunbright.land.coast import Sea
from sunbright.land.ground import Grid, Ground, at, generator
from sunbright.land.waters import Waters, bodies_in, coastal_window, lake_window
from sunbright.pages.plan import Strip
from sunbright.pages.survey.ways import LaidRoute
from sunbright.rules.country import Place, Window
from sunbright.rules.page_format import Position
from sunbright.scene.marks import Points
from sunbright.scene.shapes import distances_along, nearest_on, normals, resampled

# By number of Passages: the most of the frame that may be sea, and the chance of none at all.
_SHARE = {1: 0.32, 2: 0.27, 3: 0.21, 4: 0.16, 5: 0.12, 6: 0.095}
_INLAND = {1: 0.2, 2: 0.22, 3: 0.24, 4: 0.24, 5: 0.2, 6: 0.15}
_KINDS = {"coast": 0.14, "estuary": 0.24, "lake": 0.2, "strait": 0.2, "islands": 0.22}
_LAKES = ((38, 17), (30, 14), (24, 11), (20, 9))  # Half the length and breadth, largest first.
_FROM_ROAD, _FROM_DIE = 6.0, 12.5  # mm of dry land.
_SEA_NAMES = ((52, 7.0), (42, 6.5), (33, 5.5), (27, 4.6))  # Length and height, largest first.
_RIVER_NAME, _RIVER_SCALES = (26.0, 4.2), (1.0, 0.75)
_STEEPEST = 60  # Degrees.


class Water(Struct, frozen=True):
    """`mouth` is an estuary's head."""

    kind: str
    shores: list[Points]
    mouth: Position | None = None


def _dry_outline(laid: LaidRoute) -> Points:
    road = shapely.LineString(np.concatenate([way.road[::8] for way in laid.ways]))
    dice = shapely.MultiPoint([(die.x, die.y) for die in laid.dice])
    dry = shapely.union(road.buffer(_FROM_ROAD, quad_segs=2), dice.buffer(_FROM_DIE, quad_segs=2))
    return resampled(shapely.get_coordinates(shapely.get_exterior_ring(shapely.get_parts(dry)[0])), 5)


def _found(waters: Waters, window: Window, grid: Grid) -> Water | None:
    shores, kind = bodies_in(waters, window, grid, most=1), waters.kind
    frame = shapely.box(*grid.page.frame)
    if kind == "islands" and sum(frame.contains(shapely.Polygon(isle)) for isle in shores[1:]) < 2:
        kind = "coast"
    head = window.on_spread(0, float(waters.shore(np.zeros(1))[0]))
    return Water(kind, shores, head if kind == "estuary" else None) if shores else None


def choose_water(laid: LaidRoute, again: bool = False) -> Water | None:
    """None for a journey inland. A kind of water that has no room gives way to a plain coast.

    `again` gives another, for a map whose first was in the way.
    """
    rng, grid = generator(laid.seed, "other water" if again else "water"), laid.ground.grid
    sea, passages = laid.world.sea, len(laid.ways)
    if (rng.random() < _INLAND[passages] and sea is None and not again) or sea == "none":
        return None
    dry, ends = _dry_outline(laid), np.array([(die.x, die.y) for die in laid.ends])
    share = _SHARE[passages] * rng.uniform(0.8, 1.1)
    wanted = str(rng.choice(list(_KINDS), p=list(_KINDS.values())))
    wanted = wanted if sea is None or (sea, wanted) == ("coast", "estuary") else sea
    for reach in _LAKES[passages // 3 :] if wanted == "lake" else ():
        waters = Waters(laid.seed, wanted, reach)
        if window := lake_window(waters, grid, dry, rng):
            return _found(waters, window, grid)
    for kind in dict.fromkeys(("coast" if wanted == "lake" else wanted, "coast")):
        waters = Waters(laid.seed, kind)
        if window := coastal_window(waters, grid, dry, ends, share, rng):
            return _found(waters, window, grid)
    return None


def _probes(strips: Points, width: float, height: float) -> tuple[Points, Points]:
    """Points along the edges and the middle of each strip, given as rows of x, y, turn and bend."""
    x, y, turn, bend = strips.T[:, :, None]
    along = np.linspace(-1, 1, int(width / (1.7 if width < 27 else 3.5)) + 1)
    levels = [-height / 2, 0, height / 2] if height else [0]
    down, along = np.repeat(levels, len(along)), np.tile(along, len(levels))
    down = down + bend * (0.5 - along * along)
    c, s = np.cos(np.radians(turn)), np.sin(np.radians(turn))
    return x + along * width / 2 * c - down * s, y + along * width / 2 * s + down * c


@cache
def _arcs(grid: Grid, width: float, height: float) -> tuple[Points, NDArray[np.intp]]:
    """Each turn and bend that a sea's name may have; and the cells it covers, from its middle."""
    lies = np.array(list(product(range(-_STEEPEST, _STEEPEST + 1, 15), (-0.075 * width, 0.075 * width))))
    x, y = np.floor(_probes(np.column_stack([np.full((len(lies), 2), 0.5), lies]), width, height))
    return lies, (y * grid.wide + x).astype(np.intp).T


def sea_name_room(grid: Grid, sea: Sea) -> Strip | None:
    """The longest arc that lies off the shore lines, following the coast and as level as may be."""
    room = np.where(grid.off_limits, -1, np.minimum(sea.depth, grid.from_frame + 3))
    deep = np.flatnonzero(room > 5.2)
    middles = deep[np.linspace(0, len(deep) - 1, min(len(deep), 70)).astype(np.intp)]
    for width, height in _SEA_NAMES if len(middles) else ():
        lies, steps = _arcs(grid, width, height - 1.5)
        # An arc that runs off the grid has crossed the margin, which has no room.
        under = room.take(steps[:, :, None] + middles, mode="clip")
        least = under.min(axis=0)
        lie, middle = (least >= (4.8 if width > 40 else 3.3)).nonzero()
        if len(lie):
            cost = 0.8 * under[:, lie, middle].std(axis=0) + 0.5 * abs(least[lie, middle] - 6.5)
            best = (cost + abs(lies[lie, 0]) / 28).argmin()
            row, column = divmod(int(middles[middle[best]]), grid.wide)
            return Strip(column + 0.5, row + 0.5, width, height - 1.5, *lies[lie[best]].tolist())
    return None


def _lie(river: Points, points: Points, scale: float) -> Points:
    """Rows of x, y, turn and bend for names at these points, each following the river beside it."""
    along, half = distances_along(river), _RIVER_NAME[0] * scale / 2
    nearest = along[nearest_on(river, points)]
    before, middle, after = (
        np.interp(nearest + by, along, river[:, 0]) + 1j * np.interp(nearest + by, along, river[:, 1])
        for by in (-half, 0, half)
    )
    turn = (np.angle(after - before, deg=True) + 90) % 180 - 90
    bend = ((middle - (before + after) / 2) * np.exp(-1j * np.radians(turn))).imag
    return np.column_stack([points, np.rint(turn), np.clip(bend, -2, 2)])


def _river_name_size(scale: float) -> tuple[float, float]:
    return _RIVER_NAME[0] * scale, _RIVER_NAME[1] * (0.4 + 0.6 * scale)


def river_name_at(river: Points, x: float, y: float, scale: float) -> Strip:
    _, _, turn, bend = _lie(river, np.array([(x, y)]), scale)[0].tolist()
    return Strip(x, y, *_river_name_size(scale), turn, bend)


def name_river(ground: Ground, river: Points) -> Place | None:
    """Its name lies close beside a stretch that is straight enough, and as level as may be."""
    course = resampled(river, 2.0)
    side = normals(course)
    points = np.round(np.concatenate([(course + side * by)[3:-3] for by in (-6.4, -5, -3.8, 3.8, 5, 6.4)]), 1)
    room = np.where(ground.grid.off_limits, -1, np.minimum(ground.clear, ground.kept + 3))
    for scale in _RIVER_SCALES if len(points) else ():
        strips, (width, height) = _lie(river, points, scale), _river_name_size(scale)
        strips = strips[at(room, *_probes(strips, width, height)).min(axis=1) > 0.8]
        if len(strips):
            apart = at(ground.water, *_probes(strips, width, 0)).mean(axis=1)
            x, y = strips[(apart + abs(strips[:, 2]) / 20).argmin(), :2].tolist()
            return Place("river", "river", x, y, scale=scale)
    return None
