"""Where each clearing, name, flag and summit could lie on the open ground, and what each place would cost."""

from collections.abc import Sequence
from math import atan2, ceil, degrees

import numpy as np
from msgspec import Struct

from sunbright.land.ground import (
    Field,
    Ground,
    Mask,
    at,
    cells_of,
    fitting,
)
from sunbright.pages.plan import END_RADIUS, PITCH, UNDER_RULES
from sunbright.pages.seating import Places, offered
from sunbright.rules.page_format import Position
from sunbright.rules.route import Die
from sunbright.scene.marks import Points
from sunbright.scene.shapes import turned

# Width and lines: what each number of Passages would like, then what it will settle for and at what price.
_WISHED = {1: (60, 6), 2: (52, 5), 3: (47, 4), 4: (42, 4), 5: (41, 3), 6: (40, 3)}
_SETTLED = (((42, 3), 5.0), ((36, 3), 7.0))
_CRAMPED = (((36, 3), 0.0), ((30, 3), 400.0), ((26, 2), 800.0))
_STRIP, _BLOCK, _SMALL_BLOCK, _NUMERAL_ONLY = (29.0, 5.2), (18.0, 8.0), (14.0, 7.4), (4.0, 3.0)
_STEEPEST_NAME = 40.0  # Degrees. Beside a steeper Passage the name lies level.
_FLAG = (15, 4)


class Way(Struct, frozen=True):
    """A Passage on the ground. `foreign` is how much nearer each cell is to some other Passage."""

    road: Points
    badge: Position
    distance: Field
    foreign: Field


def _gap(x: Places, y: Places, width: float, height: float, spot: Sequence[float]) -> Places:
    dx, dy = np.maximum(abs(x - spot[0]) - width / 2, 0), np.maximum(abs(y - spot[1]) - height / 2, 0)
    gap: Places = np.sqrt(dx * dx + dy * dy)
    return gap


def _free(shut: Mask, width: int, height: int) -> tuple[Places, Places]:
    rows, columns = cells_of(fitting(shut, 0, 0, width, height))
    return columns.astype(np.float64) + width / 2, rows.astype(np.float64) + height / 2


def clearing_places(ground: Ground, ways: Sequence[Way], last_resort: bool = False) -> list[Places]:
    grid = ground.grid
    wished = _WISHED[len(ways)]
    sizes = _CRAMPED if last_resort else [(wished, 0.0), *(one for one in _SETTLED if one[0] < wished)]
    shut = ground.closed_to_writing(1.1)
    found: list[list[Places]] = [[] for _ in ways]
    for (width, lines), price in sizes:
        height = ceil(lines * PITCH + UNDER_RULES)
        price += 9 * (wished[1] - lines)
        all_x, all_y = _free(shut, width, height)
        for way, places in zip(ways, found, strict=True):
            gap = _gap(all_x, all_y, width, height, way.badge)
            near = gap < (np.inf if last_resort else 48)
            x, y, gap = all_x[near], all_y[near], gap[near]
            along = [way.road[len(way.road) * share // 10] for share in (3, 5, 7)]
            cost = price + 0.4 * gap + np.minimum.reduce([_gap(x, y, width, height, spot) for spot in along])
            cells = y.astype(np.intp) * grid.wide + x.astype(np.intp)
            probes = np.array([[dy * grid.wide + dx] for dx in (-width // 3, width // 3) for dy in (-5, 5)])
            cost += 1.3 * way.foreign.take(cells + probes).mean(axis=0)
            cost += 0.06 * (abs(x - way.badge[0]) + abs(y - way.badge[1]))
            # The smallest size needs the most choice, being the one that fits a crowded map.
            places.append(offered(x, y, (width, height, 0), cost, (6, 4))[: 44 if width == 36 else 10])
    return [np.concatenate(places) for places in found]


def name_places(ground: Ground, way: Way, last_resort: bool = False) -> Places:
    grid = ground.grid
    dx, dy = (way.road[-1] - way.road[0]).tolist()
    slope = (degrees(atan2(dy, dx)) + 90) % 180 - 90
    shapes = [(*_STRIP, 0.0, 2.5), (*_BLOCK, 0.0, 2.5)]
    if last_resort:
        shapes = [(*_BLOCK, 0.0, 0.0), (*_SMALL_BLOCK, 0.0, 10.0), (*_NUMERAL_ONLY, 0.0, 90.0)]
    elif abs(slope) < _STEEPEST_NAME + 15:
        shapes.insert(0, (*_STRIP, round(min(max(slope, -_STEEPEST_NAME), _STEEPEST_NAME)), 0.0))
    room = np.where(grid.off_limits, 0, ground.clear)
    rows, columns = cells_of((room > 3.2) & (way.distance < (26 if last_resort else 18)))
    from_badge = _gap(columns.astype(np.float64) + 0.5, rows.astype(np.float64) + 0.5, 0, 0, way.badge)
    near = (from_badge < 32) & (last_resort | ((rows + columns) % 2 == 0))
    rows, columns, from_badge = rows[near], columns[near], from_badge[near]
    found = []
    for width, height, turn, price in shapes:
        across, down = (np.linspace(-side / 2, side / 2, int(side / 2.2) + 2) for side in (width, height))
        steps = np.rint(turned(np.stack(np.meshgrid(across, down), axis=2).reshape(-1, 2), turn))
        probes, centres = (
            (steps[:, 1] * grid.wide + steps[:, 0]).astype(np.intp)[:, None],
            rows * grid.wide + columns,
        )
        fits = np.arange(len(centres))
        for some in (probes[::7], probes):  # A few probes rule most places out.
            fits = fits[room.take(some + centres[fits], mode="clip").min(axis=0) > 1.1]
        cells = probes[::3] + centres[fits]
        apart = way.distance.take(cells)
        cost = apart.min(axis=0) + 0.45 * apart.mean(axis=0) + 1.3 * way.foreign.take(cells).mean(axis=0)
        cost += 0.22 * from_badge[fits] + price
        found.append(offered(columns[fits] + 0.5, rows[fits] + 0.5, (width, height, turn), cost, (6, 4)))
    return np.concatenate(found)


def summit_places(ground: Ground, way: Way) -> Places:
    """Room for a real mountain, so that writing cannot crowd a hard Passage's peaks away."""
    grid = ground.grid
    shut = (ground.room < 1.4) | (ground.road < 0.8) | (grid.from_frame < 1) | (way.distance > 22)
    found = []
    for width, height, price in ((19, 13, 0), (15, 10, 5)):
        x, y = _free(shut, width, height)
        cost = 0.6 * at(way.distance, x, y) + at(way.foreign, x, y) + price
        found.append(offered(x, y, (width, height, 0), cost, (6, 4))[:32])
    return np.concatenate(found)


def flag_places(ground: Ground, die: Die, reach: float = 32) -> Places:
    """Above the die if it can be, where a pennant can fly from it."""
    grid = ground.grid
    width, height = _FLAG
    x, y = _free(ground.closed_to_writing(0.9) | (grid.from_point(die.x, die.y) > reach), width, height)
    gap = _gap(x, y, width, height, (die.x, die.y))
    above, below = die.y - END_RADIUS - height / 2, die.y + END_RADIUS + 1 + height / 2
    best = ((die.x + 3.5, above, 0), (die.x - 3.5, above, 0.5), (die.x, below, 2))
    cost = np.minimum.reduce([np.hypot(x - at_x, y - at_y) + extra for at_x, at_y, extra in best])
    return offered(x, y, (width, height, 0), np.minimum(cost, 2 * gap - 11), (3, 2))
