"""The sea: made from the space that is left over, and drawn with shore lines."""

import numpy as np
import shapely
from contourpy import contour_generator
from msgspec import Struct
from shapely.geometry.base import BaseGeometry

from sunbright.land.ground import (
    Field,
    Grid,
    Ground,
    Mask,
    at,
    cells_of,
    lowest,
)
from sunbright.scene.marks import Path, Points
from sunbright.scene.shapes import grown, normals, resampled, ribbon, smoothed, solid

_SHORE_LINES = ((0.75, ()), (1.65, ()), (2.8, (3.2, 0.9)), (4.3, (1.1, 1.5)))
_LEAST_AREA = 130.0


class Sea(Struct, frozen=True):
    """`depth` is the distance from the coast: positive on the water, negative on land."""

    water: BaseGeometry
    coasts: list[Points]
    depth: Field


def open_water(ground: Ground, rng: np.random.Generator) -> tuple[float, float]:
    """Where the sea will be widest: the emptiest place by the frame."""
    grid = ground.grid
    free = np.minimum(np.minimum(ground.clear, ground.kept), 26)
    at_edge = (grid.from_frame > 5) & (grid.from_frame < 12)
    column, row, _ = lowest(np.where(at_edge, 2.5 * grid.noise(rng, 40) - free, np.inf))
    return column + 0.5, row + 0.5


def _wet(ground: Ground, heart: tuple[float, float], area: float, rng: np.random.Generator) -> Field:
    """Above zero where there is water."""
    grid = ground.grid
    bays, coves, rocks = (
        grid.noise(rng, 27),
        grid.noise(rng, 10),
        grid.noise(rng, 4.3) + 0.6 * grid.noise(rng, 2.1),
    )
    free = np.minimum(ground.clear, ground.kept + 2.5)
    allowed = free - 3.4 - 3.0 * (coves + 0.6) - 3.2 * np.maximum(bays, 0) + 1.3 * rocks
    # The sea spreads along the frame more readily than inland.
    from_heart = grid.from_point(*heart)
    reach = from_heart * 0.7 + grid.from_frame * 0.55 + 8 * bays + 4.5 * coves - 1.6 * rocks
    candidates = reach[(allowed > 0) & (grid.from_frame > 0)]
    place = min(int(area), len(candidates) // 2)
    furthest = min(np.partition(candidates, place)[place], 60) if len(candidates) else 0
    wet = np.minimum(furthest - reach, allowed)
    for _ in range(1 + int(area / 1400)):
        offshore = np.flatnonzero((wet > 7) & (wet < 10) & (grid.from_frame > 4) & (from_heart > 19))
        if len(offshore):
            row, column = divmod(int(rng.choice(offshore)), wet.shape[1])
            lean = (grid.x - column) * float(rng.uniform(-0.5, 0.5))
            isle = np.sqrt((grid.x - column) ** 2 * 0.24 + (grid.y - row - lean) ** 2) - float(
                rng.uniform(1.3, 2.6)
            )
            wet = np.minimum(wet, isle + 1.5 * rocks)
    lake_room = np.minimum(np.minimum(allowed, -wet - 8), grid.from_frame - 4)
    column, row, lack = lowest(np.where(from_heart > 60, -lake_room, 0))
    if -lack > 10 and rng.random() < 0.7:
        lake = 6.8 - np.sqrt((grid.x - column) ** 2 * 0.4 + (grid.y - row) ** 2) + 2.6 * coves + 1.1 * rocks
        wet = np.maximum(wet, np.minimum(lake, lake_room))
    # Past the frame, land and water carry straight on, so that no sea leaks round the outside.
    left, top, right, bottom = map(round, grown(grid.page.frame, -2))
    return np.pad(
        wet[top:bottom, left:right], ((top, grid.deep - bottom), (left, grid.wide - right)), mode="edge"
    )


def _bodies(grid: Grid, wet: Field) -> list[BaseGeometry]:
    """The largest sea and any lake, without the narrow channels that creep between other things."""
    tracer = contour_generator(grid.x[0], grid.y[:, 0], wet, fill_type="OuterOffset")
    frame, seas, lakes = shapely.box(*grid.page.frame), [], []
    for points, offsets in zip(*tracer.filled(0, np.inf), strict=True):
        shell, *isles = np.split(points, offsets[1:-1])
        body = shapely.Polygon(shell, [isle for isle in isles if len(isle) > 10])
        if body.area > _LEAST_AREA:
            core = shapely.Polygon(shell).simplify(0.5).buffer(-3.4, quad_segs=2)
            for part in shapely.get_parts(core):
                seen = shapely.clip_by_rect(part, *grid.page.frame).area
                if seen > _LEAST_AREA / 2 and not frame.contains(body):
                    seas.append((seen, body, part))
                elif seen > 25 and frame.contains(body):
                    lakes.append((seen, body, part))
    kept = [max(kind, key=lambda one: one[0]) for kind in (seas, lakes) if kind]
    trimmed = [shapely.get_parts(body.intersection(core.buffer(6, quad_segs=4))) for _, body, core in kept]
    return [max(parts, key=lambda part: part.area) for parts in trimmed]


def find_sea(ground: Ground, heart: tuple[float, float], area: float, rng: np.random.Generator) -> Sea | None:
    """Up to `area` square millimetres of water, or None on a map with no room for any."""
    grid = ground.grid
    wet = _wet(ground, heart, area, rng)
    water = shapely.simplify(shapely.union_all(_bodies(grid, wet)), 0.05)
    coasts = [smoothed(line, 1) for line in _seen_edges(grid, water)]
    if not coasts:
        return None
    afloat: Mask = wet > 0
    rows, columns = cells_of(afloat)
    shapely.prepare(water)
    afloat[rows, columns] = shapely.intersects_xy(water, columns + 0.5, rows + 0.5)
    distance = grid.from_lines(*coasts)
    return Sea(water, coasts, np.where(afloat, distance, -distance))


def _seen_edges(grid: Grid, water: BaseGeometry) -> list[Points]:
    if water.is_empty:
        return []
    edges = shapely.get_parts(shapely.clip_by_rect(water.boundary, *grown(grid.page.frame, 1.0)))
    return [shapely.get_coordinates(edge) for edge in edges if edge.length > 3]


def draw_sea(grid: Grid, sea: Sea, sparse: bool) -> list[Path]:
    marks = []
    simple = shapely.simplify(sea.water, 0.16)
    for offset, dash in _SHORE_LINES[: 2 if sparse else 4]:
        lines = _seen_edges(grid, shapely.simplify(simple.buffer(-offset, quad_segs=4), 0.07))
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
