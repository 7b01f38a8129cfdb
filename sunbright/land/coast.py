"""The sea: made from the space that is left over, and drawn with shore lines."""

import numpy as np
import shapely
from contourpy import contour_generator
from msgspec import Struct

from sunbright.land.ground import (
    FROM_FRAME,
    INSIDE,
    Field,
    Ground,
    Mask,
    X,
    Y,
    at,
    from_lines,
    from_point,
    lowest,
    noise,
)
from sunbright.scene.marks import Path, Points
from sunbright.scene.shapes import grown, normals, resampled, ribbon, smoothed, solid

_SHORE_LINES = ((0.75, ()), (1.65, ()), (2.8, (3.2, 0.9)), (4.3, (1.1, 1.5)))
_LEAST_AREA = 130.0
_SEEN = grown(INSIDE, 1.0)


class Sea(Struct, frozen=True):
    """`depth` is the distance from the coast: positive on the water, negative on land."""

    water: shapely.Geometry
    coasts: list[Points]
    depth: Field


def open_water(ground: Ground, rng: np.random.Generator) -> tuple[float, float]:
    """Where the sea will be widest: the emptiest place by the frame."""
    free = np.minimum(np.minimum(ground.clear, ground.kept), 26)
    at_edge = (FROM_FRAME > 5) & (FROM_FRAME < 12)
    column, row, _ = lowest(np.where(at_edge, 2.5 * noise(rng, 40) - free, np.inf))
    return column + 0.5, row + 0.5


def _wet(ground: Ground, heart: tuple[float, float], area: float, rng: np.random.Generator) -> Field:
    """Above zero where there is water."""
    bays, coves, rocks = noise(rng, 27), noise(rng, 10), noise(rng, 4.3) + 0.55 * noise(rng, 2.2)
    free = np.minimum(ground.clear, ground.kept + 2.5)
    allowed = free - 4.2 - 2.4 * (coves + 0.6) - 2.0 * np.maximum(bays, 0) + 1.1 * rocks
    # The sea spreads along the frame more readily than inland.
    reach = (
        from_point(*heart) * 0.62 + np.maximum(FROM_FRAME, -2) * 0.75 + 9 * bays + 4.5 * coves - 1.5 * rocks
    )
    candidates = reach[(allowed > 0) & (FROM_FRAME > 0)]
    if not len(candidates):
        return allowed
    place = min(int(area), len(candidates) // 2)
    wet = np.minimum(min(np.partition(candidates, place)[place], 62) - reach, allowed)
    for _ in range(2 + int(area / 1500)):
        offshore = np.flatnonzero((wet > 4.5) & (wet < 8) & (FROM_FRAME > 3) & (from_point(*heart) > 17))
        if len(offshore):
            row, column = divmod(int(rng.choice(offshore)), wet.shape[1])
            isle = np.sqrt((X - column) ** 2 * 0.5 + (Y - row) ** 2) - rng.uniform(1.2, 3.2)
            wet = np.minimum(wet, isle + 0.8 * rocks)
    lake_room = np.minimum(np.minimum(allowed, -wet - 8), FROM_FRAME - 3)
    column, row, lack = lowest(-lake_room)
    if -lack > 11 and rng.random() < 0.7:
        lake = 6.5 - np.sqrt((X - column) ** 2 * 0.4 + (Y - row) ** 2) + 2.6 * coves + 0.9 * rocks
        wet = np.maximum(wet, np.minimum(lake, lake_room))
    return wet


def find_sea(ground: Ground, heart: tuple[float, float], area: float, rng: np.random.Generator) -> Sea | None:
    """About `area` square millimetres of water, or None on a map with no room for any."""
    wet = _wet(ground, heart, area, rng)
    tracer = contour_generator(X[0], Y[:, 0], wet, fill_type="OuterOffset")
    bodies = []
    for points, offsets in zip(*tracer.filled(0, np.inf), strict=True):
        shell, *isles = np.split(points, offsets[1:-1])
        body = shapely.Polygon(shell, [isle for isle in isles if len(isle) > 10])
        seen = shapely.clip_by_rect(body, *INSIDE)
        # Slivers along the frame look like a fault in the printing.
        if seen.area > _LEAST_AREA and seen.area / seen.length > 2.2:
            bodies.append(body)
    if not bodies:
        return None
    water = shapely.simplify(shapely.MultiPolygon(bodies), 0.05)
    coasts = [smoothed(line, 1) for line in _seen_edges(water)]
    if not coasts:
        return None
    afloat: Mask = wet > 0
    rows, columns = np.nonzero(afloat)
    shapely.prepare(water)
    afloat[rows, columns] = shapely.intersects_xy(water, columns + 0.5, rows + 0.5)
    distance = from_lines(*coasts, step=2.6)
    return Sea(water, coasts, np.where(afloat, distance, -distance))


def _seen_edges(water: shapely.Geometry) -> list[Points]:
    if water.is_empty:
        return []
    edges = shapely.get_parts(shapely.clip_by_rect(water.boundary, *_SEEN))
    return [shapely.get_coordinates(edge) for edge in edges if edge.length > 3]


def draw_sea(sea: Sea, sparse: bool) -> list[Path]:
    marks = []
    simple = shapely.simplify(sea.water, 0.16)
    for offset, dash in _SHORE_LINES[: 2 if sparse else 4]:
        lines = _seen_edges(shapely.simplify(simple.buffer(-offset, quad_segs=4), 0.07))
        marks.append(Path([smoothed(line, 1) for line in lines], 0.13, dash=dash))
    nibs = []
    for coast in sea.coasts:
        points = resampled(coast, 0.6)
        side = normals(points)
        probe = points + side * 1.5
        seaward = side * np.sign(at(sea.depth, probe[:, 0], probe[:, 1]).sum())
        # The light is from the upper left, so shores that face away from it are heavier.
        nibs.append(ribbon(points, 0.39 + 0.12 * (seaward[:, 0] + seaward[:, 1])))
    return [*marks, solid(*nibs)]
