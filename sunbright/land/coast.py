"""The sea on a spread: how far each cell is from its coast, and how it is inked."""

from collections.abc import Sequence

import numpy as np
import shapely
from msgspec import Struct
from shapely.geometry.base import BaseGeometry

from sunbright.land.ground import Field, Grid, Ground, Mask, at
from sunbright.scene.marks import Path, Points
from sunbright.scene.shapes import grown, normals, resampled, ribbon, smoothed, solid

_SHORE_LINES = ((0.75, ()), (1.65, ()), (2.8, (3.2, 0.9)), (4.3, (1.1, 1.5)))


class Sea(Struct, frozen=True):
    """`depth` is the distance from the coast: positive on the water, negative on land."""

    water: BaseGeometry
    coasts: list[Points]
    depth: Field


def _afloat(grid: Grid, shores: Sequence[Points]) -> Mask:
    """The cells with an odd number of shores to their left."""
    a, b = np.concatenate(shores), np.concatenate([np.roll(shore, -1, axis=0) for shore in shores])
    rows, edges = np.nonzero((a[:, 1] <= grid.y) != (b[:, 1] <= grid.y))
    a, b = a[edges], b[edges]
    x = a[:, 0] + (rows + 0.5 - a[:, 1]) / (b[:, 1] - a[:, 1]) * (b[:, 0] - a[:, 0])
    crossings = np.zeros((grid.deep, grid.wide + 1), dtype=np.uint8)
    np.add.at(crossings, (rows, np.clip(x + 0.5, 0, grid.wide).astype(np.intp)), 1)
    return (np.cumsum(crossings, axis=1, dtype=np.uint8)[:, :-1] & 1).astype(np.bool_)


def sea_within(grid: Grid, shores: Sequence[Points]) -> Sea | None:
    """None if no coast shows in the frame."""
    shores = [shore for shore in shores if len(shore) > 3]
    bodies = [shapely.Polygon(shore).buffer(0) for shore in shores]
    water: BaseGeometry = shapely.Polygon()
    for body in bodies:
        water = water.symmetric_difference(body)
    coasts = [smoothed(line, 1) for line in _in_frame(grid, water.boundary)]
    if not coasts:
        return None
    distance = grid.from_lines(*coasts)
    return Sea(water, coasts, np.where(_afloat(grid, shores), distance, -distance))


def _in_frame(grid: Grid, outline: BaseGeometry | None) -> list[Points]:
    if outline is None or outline.is_empty:
        return []
    edges = shapely.get_parts(shapely.clip_by_rect(outline, *grown(grid.page.frame, 1.0)))
    return [shapely.get_coordinates(edge) for edge in edges if edge.length > 3]


def _clear_of_words(line: Points, room: Field) -> list[Points]:
    """A shore line breaks off round a name or a ship."""
    if at(room, *line.T).min() > 4:
        return [line]
    points = resampled(line, 0.5)
    free = at(room, *points.T) > 1.1
    cuts = np.flatnonzero(np.diff(free)) + 1
    return [run for run in np.split(points, cuts)[0 if free[0] else 1 :: 2] if len(run) > 3]


def draw_sea(ground: Ground, sea: Sea, sparse: bool) -> list[Path]:
    grid, marks = ground.grid, []
    simple = shapely.simplify(sea.water, 0.16)
    for offset, dash in _SHORE_LINES[: 2 if sparse else 4]:
        edge = simple.buffer(-offset, quad_segs=4).boundary
        lines = _in_frame(grid, shapely.simplify(edge, 0.07, preserve_topology=False))
        runs = [run for line in lines for run in _clear_of_words(smoothed(line, 1), ground.room)]
        marks.append(Path(runs, 0.13, dash=dash))
    nibs = []
    for coast in sea.coasts:
        points = resampled(coast, 0.6)
        side = normals(points)
        probe = points + side * 1.5
        seaward = side * np.sign(at(sea.depth, probe[:, 0], probe[:, 1]).sum())
        # The light is from the upper left, so shores that face away from it are heavier.
        nibs.append(ribbon(points, 0.39 + 0.12 * (seaward[:, 0] + seaward[:, 1])))
    return [*marks, solid(*nibs)]
