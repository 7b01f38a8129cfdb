"""Rivers: downhill from high ground, by the easiest way round the writing, to the sea or off the map."""

from collections.abc import Sequence
from heapq import heappop, heappush
from math import atan2, degrees, inf

import numpy as np
import shapely
from msgspec import Struct

from sunbright.land.coast import Sea
from sunbright.land.ground import Field, Grid, Ground, Mask, at, fitting, lowest_among
from sunbright.rules.page_format import Position
from sunbright.scene.marks import Path, Points
from sunbright.scene.shapes import distances_along, line, normals, resampled, ribbon, smoothed, solid, turned

_STEP = 3  # mm between the cells that a river may run through.
_SHORTEST, _LONGEST = 9, 46  # Cells.
_MOST_RIVERS = 3
_APART = 4  # Cells round a river where no other rises.
_DIP = 0.22  # How much lower than the ground downstream a river's own may be: a wood is no hill.
_FULL_GROWN = 60.0  # mm from its source, as a river is taken to be when it flows in over the frame.
_SHUNNED = -99.0


class _Drainage(Struct, frozen=True):
    """For each cell: the next one downstream, or -1; how many there are to the outlet; and its tolls."""

    downstream: list[int]
    length: list[int]
    tolls: list[float]


def _drain(cost: Field, outlets: Mask, height: Field, toll: Field) -> _Drainage:
    across, prices, heights, tolls = cost.shape[1], *(one.ravel().tolist() for one in (cost, height, toll))
    steps = [
        (dy * across + dx, (dx * dx + dy * dy) ** 0.5) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy
    ]
    found = _Drainage([-1] * len(prices), [0] * len(prices), [0.0] * len(prices))
    # A closed cell counts as reached, so that it is passed over at once.
    best, level = np.where(np.isfinite(cost), inf, 0).ravel().tolist(), [0.0] * len(prices)
    queue = [(0.0, cell) for cell in np.flatnonzero(outlets & np.isfinite(cost)).tolist()]
    for _, cell in queue:
        best[cell] = 0.0
    while queue:
        spent, cell = heappop(queue)
        if spent > best[cell]:
            continue
        if (below := found.downstream[cell]) >= 0:
            level[cell] = max(level[below], heights[cell])
            found.length[cell], found.tolls[cell] = found.length[below] + 1, found.tolls[below] + tolls[cell]
        least = level[cell] - _DIP
        for step, length in steps:
            above = cell + step
            if (
                (known := best[above]) > spent
                and heights[above] > least
                and (total := spent + prices[above] * length) < known
            ):
                best[above], found.downstream[above] = total, cell
                heappush(queue, (total, above))
    return found


def _outlets(ground: Ground, sea: Sea | None, mouth: Position | None, height: Field) -> tuple[Mask, Mask]:
    """Where rivers end, and where they may not run."""
    grid = ground.grid
    if sea:
        outlets = sea.depth > 0
        if mouth:
            away = np.where(outlets, grid.from_point(*mouth), np.inf)
            outlets &= away < away.min() + 5
        beside = ~fitting(outlets, -5, -5, 6, 6)
        return outlets, (grid.from_frame < 2.5) | (sea.depth > 5) | ((sea.depth > -3) & ~beside)
    at_edge = (grid.from_frame > 2) & (grid.from_frame < 4)
    column, row, _ = lowest_among(at_edge, 22 * height - np.minimum(ground.clear, 14))
    gate = grid.from_point(column, row) < 9
    return gate & (grid.from_frame < -1), (grid.from_frame < 2.5) & ~gate | (grid.from_frame < -4.5)


def find_rivers(
    ground: Ground,
    sea: Sea | None,
    mouth: Position | None,
    height: Field,
    towns: Field,
    rng: np.random.Generator,
) -> list[Points]:
    """Each runs from its source, and the later ones may join an earlier. `mouth` is an estuary's head.

    `towns` is the distance from them: a river likes to pass one.
    """
    grid, room = ground.grid, np.minimum(ground.room, ground.kept + 2.5)
    outlets, closed = _outlets(ground, sea, mouth, height)
    cost = 1 + 2.2 * (grid.noise(rng, 11) + 1) ** 2 + 4 * height + 9 * (ground.road < 3)
    cost += 1.6 * np.maximum(6 - room, 0) * (towns > 5) + 1.5 * np.maximum(9 - grid.from_frame, 0)
    cost = np.where(closed | (room < 2.6), np.inf, cost)
    # Running beside the road or the frame would read as a second one.
    toll = 4.0 * (ground.road < 2) + 2.2 * (grid.from_frame < 7) - 1.6 * (towns < 5)
    liking = 30 * height + 6 * grid.noise(rng, 23) + 1.5 * np.minimum(ground.clear, 7)
    liking = np.where((ground.road < 7) | (grid.from_frame < 7) | (room < 4), _SHUNNED, liking)
    some = np.s_[::_STEP, ::_STEP]
    drainage = _drain(cost[some], outlets[some], height[some], toll[some].astype(np.float32))
    length = np.array(drainage.length)
    liking = liking[some].ravel() + np.minimum(length, 32) - drainage.tolls
    liking[(length < _SHORTEST) | (length > _LONGEST)] = _SHUNNED
    places = np.indices(cost[some].shape).reshape(2, -1)[::-1].T * _STEP + 0.5
    rivers: list[Points] = []
    flowing: dict[int, int] = {}
    across = cost[some].shape[1]
    for _ in range(2 * _MOST_RIVERS):
        cells = [int(liking.argmax())]
        if liking[cells[0]] < (34 if rivers else 14) or len(rivers) == _MOST_RIVERS:
            break
        while drainage.downstream[cells[-1]] >= 0 and cells[-1] not in flowing:
            cells.append(drainage.downstream[cells[-1]])
        course = places[cells].astype(np.float64)
        for row, column in (divmod(cell, across) for cell in cells[::2]):
            near = np.s_[
                max(row - _APART, 0) : row + _APART + 1, max(column - _APART, 0) : column + _APART + 1
            ]
            liking.reshape(-1, across)[near] = _SHUNNED
        if len(cells) < _SHORTEST or (at(ground.road, *course.T) < 2).sum() > 4:
            continue
        if cells[-1] in flowing:
            trunk = rivers[flowing[cells[-1]]]
            course[-1] = trunk[np.hypot(*(trunk - course[-1]).T).argmin()]
        flowing |= dict.fromkeys(cells[:-1], len(rivers))
        rivers.append(_meandering(course, ground, rng))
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


def rises_within(river: Points, grid: Grid) -> bool:
    return bool(at(grid.from_frame, river[:1, 0], river[:1, 1])[0] > 0)


def draw_rivers(grid: Grid, rivers: Sequence[Points], sea: Sea | None) -> list[Path]:
    """A thread that opens into two banks, so that even in black it cannot be taken for the route."""
    banks, water = [], []
    for river in rivers:
        river = resampled(smoothed(river, 1), 0.55)
        afloat = np.flatnonzero(shapely.intersects_xy(sea.water if sea else None, *river.T))
        course = river[: max(afloat[0] + 1, 3)] if len(afloat) else river
        along = distances_along(course) + (0 if rises_within(river, grid) else _FULL_GROWN)
        width = np.minimum(0.1 + along * 0.02, 1.25)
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
