"""Rivers: from high ground to the sea, by the easiest way round the writing."""

from collections.abc import Sequence
from heapq import heappop, heappush
from math import atan2, degrees, inf

import numpy as np
import shapely

from sunbright.land.coast import Sea
from sunbright.land.ground import (
    Field,
    Ground,
    at,
)
from sunbright.scene.marks import Path, Points
from sunbright.scene.shapes import distances_along, line, normals, resampled, ribbon, smoothed, solid, turned

_STEP = 3  # mm between the cells that a river may run through.
_SHORTEST = 8  # Cells.


def _drainage(cost: Field, sea: Field) -> list[int]:
    """For each cell, the next one downstream; -1 in the sea and where no river can reach it."""
    across, prices = cost.shape[1], cost.ravel().tolist()
    steps = [
        (dy * across + dx, (dx * dx + dy * dy) ** 0.5) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy
    ]
    best, downstream = [inf] * len(prices), [-1] * len(prices)
    queue = [(0.0, cell) for cell in np.flatnonzero((sea > 0) & np.isfinite(cost)).tolist()]
    for _, cell in queue:
        best[cell] = 0.0
    while queue:
        spent, cell = heappop(queue)
        if spent <= best[cell]:
            for step, length in steps:
                if (total := spent + prices[cell + step] * length) < best[cell + step]:
                    best[cell + step], downstream[cell + step] = total, cell
                    heappush(queue, (total, cell + step))
    return downstream


def find_rivers(ground: Ground, sea: Sea, height: Field, rng: np.random.Generator) -> list[Points]:
    """Each runs from its source. The first reaches the sea; the others reach it or an earlier river."""
    grid = ground.grid
    room = np.minimum(ground.room, ground.kept + 1.5)
    cost = 1 + 2.2 * (grid.noise(rng, 11) + 1) ** 2 + 5 * height + 9 * (ground.road < 3)
    cost += 1.6 * np.maximum(6 - room, 0) + 1.5 * np.maximum(9 - grid.from_frame, 0)
    cost = np.where((room < 2.6) | (grid.from_frame < 2.5) | (sea.depth > 5), np.inf, cost)[::_STEP, ::_STEP]
    depth = sea.depth[::_STEP, ::_STEP]
    downstream = _drainage(cost, depth)
    liking = (
        34 * height
        + np.minimum(-sea.depth, 55) * 0.5
        + 7 * grid.noise(rng, 23)
        + np.minimum(ground.clear, 6) * 2
    )
    liking = np.where(ground.road < 4, -99, liking)[::_STEP, ::_STEP].ravel()
    rivers: list[Points] = []
    flowing: dict[int, int] = {}
    south, east = np.indices(cost.shape).reshape(2, -1) * _STEP + 0.5
    places = np.column_stack([east, south])
    liking[np.array(downstream) < 0] = -99
    for _ in range(7):
        source = int(liking.argmax())
        if liking[source] < 12 or len(rivers) == 3:
            break
        cells = [source]
        while downstream[cells[-1]] >= 0 and cells[-1] not in flowing:
            cells.append(downstream[cells[-1]])
        course = places[cells]
        liking[(east - course[0, 0]) ** 2 + (south - course[0, 1]) ** 2 < 18**2] = -99
        if not _SHORTEST <= len(cells) <= 46 or (at(ground.road, *course.T) < 2).sum() > 4:
            continue
        if (at(grid.from_frame, *course.T) < 7).mean() > 0.5:  # It would read as a second frame.
            continue
        if cells[-1] in flowing:
            trunk = rivers[flowing[cells[-1]]]
            course[-1] = trunk[np.hypot(*(trunk - course[-1]).T).argmin()]
        flowing |= dict.fromkeys(cells[:-1], len(rivers))
        rivers.append(_meandering(course, ground, rng))
        for row, column in (divmod(cell, cost.shape[1]) for cell in cells[::2]):
            liking.reshape(cost.shape)[max(row - 4, 0) : row + 5, max(column - 4, 0) : column + 5] = -99
    return rivers


def _meandering(course: Points, ground: Ground, rng: np.random.Generator) -> Points:
    points = resampled(smoothed(course, 2), 0.55)
    along = distances_along(points)
    phase = along / rng.uniform(1.7, 2.3) + 1.6 * np.sin(along / 5.3 + rng.uniform(0, 6))
    sway = np.clip(
        np.minimum(at(ground.room, *points.T) - 2.2, at(ground.road, *points.T) - 1) * 0.4, 0, 0.95
    )
    sway = np.convolve(np.pad(sway, 4, mode="edge"), np.ones(9) / 9, "valid") * np.minimum(
        1, (along[-1] - along) / 4
    )
    wound: Points = points + normals(points) * (sway * np.sin(phase))[:, None]
    return wound


def draw_rivers(rivers: Sequence[Points], sea: Sea) -> list[Path]:
    """A thread that opens into two banks, so that even in black it cannot be taken for the route."""
    banks, water = [], []
    for river in rivers:
        afloat = np.flatnonzero(shapely.intersects_xy(sea.water, *river.T))
        course = river[: max(afloat[0] + 1, 3)] if len(afloat) else river
        along = distances_along(course)
        width = np.minimum(0.1 + along * 0.017, 0.95)
        if len(afloat):
            width += 0.9 * np.exp((along - along[-1]) / 2.5)
        banks.append(solid(ribbon(course, width)))
        if (wide := width > 0.42).sum() > 2:
            stream = np.concatenate(
                [course[wide], [course[-1] + (course[-1] - course[-2]) * (len(afloat) > 0)]]
            )
            inner = np.minimum(width[wide] - 0.34, (width[wide] - 0.42) * 3)
            water.append(solid(ribbon(stream, [*inner, inner[-1]]), ink="white"))
    return banks + water


def draw_bridges(rivers: Sequence[Points], roads: Sequence[Points]) -> list[Path]:
    if not rivers:
        return []
    waters = shapely.MultiLineString([shapely.LineString(river) for river in rivers])
    rail = line((-2.1, 1.7), (-1.4, 1.05), (1.4, 1.05), (2.1, 1.7))
    decks, rails = [], []
    for road in roads:
        for x, y in shapely.get_coordinates(shapely.LineString(road).intersection(waters)).tolist():
            n = int(np.clip(np.hypot(road[:, 0] - x, road[:, 1] - y).argmin(), 2, len(road) - 3))
            turn = degrees(atan2(*(road[n + 2] - road[n - 2])[::-1]))
            rails += [turned(rail, turn, x, y), turned(rail, turn + 180, x, y)]
            decks.append(np.concatenate(rails[-2:]))
    return [solid(*decks, ink="white"), Path(rails, 0.3)]
