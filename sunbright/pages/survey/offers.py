"""Where each town, clearing, name and summit could lie on the open ground, and what each seat would cost.

A cost is in millimetres: a thing would move about that far to save it.
"""

from collections.abc import Sequence
from functools import cache
from math import atan2, ceil, degrees
from typing import Literal

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from sunbright.land.ground import Grid, Ground, Mask, at, cells_of, fitting
from sunbright.pages.plan import END_RADIUS, FULL_HEAD, PITCH, SHORT_HEAD
from sunbright.pages.survey.seating import Offers, offered
from sunbright.pages.survey.ways import Way
from sunbright.rules.route import Die
from sunbright.scene.shapes import turned

# How hard it is to please: with the usual choice, with only the smallest sizes, or with whatever is left.
Room = Literal["usual", "tight", "last"]


class ClearingSize(Struct, frozen=True):
    width: int
    lines: int
    head: float

    @property
    def height(self) -> int:
        return ceil(self.head + self.lines * PITCH + 0.19)


LEAST_CLEARING = ClearingSize(36, 3, SHORT_HEAD)
_WIDE, _NARROW = ClearingSize(44, 3, FULL_HEAD), ClearingSize(37, 3, FULL_HEAD)
# What each number of Passages would like, then what it will settle for and at what price.
_CLEARINGS = {
    1: {ClearingSize(60, 6, FULL_HEAD): 0, _WIDE: 30, LEAST_CLEARING: 50},
    2: {ClearingSize(54, 5, FULL_HEAD): 0, _WIDE: 22, LEAST_CLEARING: 42},
    3: {ClearingSize(50, 4, FULL_HEAD): 0, _WIDE: 14, LEAST_CLEARING: 34},
    4: {ClearingSize(46, 4, FULL_HEAD): 0, _WIDE: 7, _NARROW: 13, LEAST_CLEARING: 26},
    5: {_WIDE: 0, _NARROW: 6, LEAST_CLEARING: 15},
    6: {_WIDE: 0, _NARROW: 4, LEAST_CLEARING: 10},
}
_CRAMPED = {LEAST_CLEARING: 0, ClearingSize(30, 3, SHORT_HEAD): 400, ClearingSize(26, 2, SHORT_HEAD): 800}
CLEARING_SIZES = {
    (size.width, size.height): size for sizes in (*_CLEARINGS.values(), _CRAMPED) for size in sizes
}
_FURTHEST_CLEARING = 52
_AT_AN_EDGE = 3.0  # The worth of each side that lies against the frame or the fold.

TOWN_HEIGHT, RIBBON_HEIGHT = 14, 7
TOWN_WIDTHS = {1.0: 28, 0.85: 24, 0.7: 22}  # By the scale of the drawing.
_TOWN_PRICES = (0, 6, 12)
BY_THE_WATER = 4.5  # mm from a town to its coast or river.

_LONG_STRIP, _STRIP = (34.0, 5.8), (29.0, 5.2)
_BLOCK, _SMALL_BLOCK, _NUMERAL_ONLY = (18.0, 8.0), (14.0, 7.4), (4.0, 3.0)
_STEEPEST_NAME = 50.0  # Degrees. Beside a steeper Passage the name lies level.
_TILE = (6, 4)


def _gaps(x: Offers, y: Offers, width: float, height: float, *spots: Sequence[float]) -> Offers:
    """From each box to each spot, in a row for each spot."""
    to = np.array(spots)
    dx, dy = abs(x - to[:, :1]) - width / 2, abs(y - to[:, 1:]) - height / 2
    dx += abs(dx)  # Twice whatever is above zero, several times quicker than np.maximum finds it.
    dy += abs(dy)
    gaps: Offers = np.sqrt(dx * dx + dy * dy) / 2
    return gaps


def free_centres(shut: Mask, width: int, height: int) -> tuple[Offers, Offers]:
    rows, columns = cells_of(fitting(shut, 0, 0, width, height))
    return columns.astype(np.float64) + width / 2, rows.astype(np.float64) + height / 2


def clearing_cost(grid: Grid, way: Way, x: Offers, y: Offers, width: int, height: int) -> Offers:
    """Least beside the middle of its own Passage, and against an edge, where it cuts no land in two."""
    along = [way.road[len(way.road) * share // 10] for share in (3, 5, 7)]
    gaps = _gaps(x, y, width, height, way.badge, *along)
    cost: Offers = gaps[1:].min(axis=0) + 0.4 * gaps[0]
    cells = y.astype(np.intp) * grid.wide + x.astype(np.intp)
    probes = np.array([[dy * grid.wide + dx] for dx in (-width // 3, width // 3) for dy in (-5, 5)])
    cost += 1.3 * way.foreign.take(cells + probes).mean(axis=0)
    cost += 0.06 * (abs(x - way.badge[0]) + abs(y - way.badge[1]))
    left, top, right, bottom = grid.page.frame
    beside = np.minimum(np.minimum(x - left, right - x), abs(x - grid.page.fold) - grid.page.gutter)
    for spare in (beside - width / 2, np.minimum(y - top, bottom - y) - height / 2):
        cost += _AT_AN_EDGE * (spare > 2)
    return cost


def _well_spread(x: Offers, y: Offers, width: int, height: int, cost: Offers) -> Offers:
    """Seats pressed into corners, where they leave the most room for others."""
    columns, rows = x.astype(np.intp), y.astype(np.intp)
    seats = np.zeros((rows.max(initial=0) + 2, columns.max(initial=0) + 2), dtype=np.bool_)
    seats[rows, columns] = True
    free = [seats[rows + down, columns + across] for across, down in ((-1, 0), (1, 0), (0, -1), (0, 1))]
    corner = ~(free[0] & free[1]) & ~(free[2] & free[3])
    return offered(x[corner], y[corner], (width, height, 0), cost[corner] * 0.5, (4, 3))


def clearing_offers(ground: Ground, ways: Sequence[Way], room: Room) -> list[Offers]:
    shut = ground.closed_to_writing(1.1)
    found: list[list[Offers]] = [[] for _ in ways]
    sizes = {"usual": _CLEARINGS[len(ways)], "tight": {LEAST_CLEARING: 0}, "last": _CRAMPED}[room]
    for size, price in sizes.items():
        width, height = size.width, size.height
        all_x, all_y = free_centres(shut, width, height)
        gaps = _gaps(all_x, all_y, width, height, *(way.badge for way in ways))
        for way, offers, gap in zip(ways, found, gaps, strict=True):
            near = gap < (_FURTHEST_CLEARING if room == "usual" else np.inf)
            x, y = all_x[near], all_y[near]
            cost = price + clearing_cost(ground.grid, way, x, y, width, height)
            # The smallest size needs the most choice, being the one that fits a crowded map.
            most = 64 - 10 * (len(sizes) - 1) if size == LEAST_CLEARING else 10
            offers.append(
                _well_spread(x, y, width, height, cost)[:most]
                if room == "tight"
                else offered(x, y, (width, height, 0), cost, _TILE)[:most]
            )
    return [np.concatenate(offers) for offers in found]


def town_offers(ground: Ground, die: Die, dice: Sequence[Die], room: Room) -> Offers:
    """Beside its own die and no other, or its ribbon would seem to name that one; on the coast if it can."""
    shut, found = ground.closed_to_writing(1.0), []
    sizes = list(zip(TOWN_WIDTHS.items(), _TOWN_PRICES, strict=True))
    for (scale, width), price in sizes if room == "usual" else sizes[-1:]:
        height = round(TOWN_HEIGHT * scale) + RIBBON_HEIGHT
        x, y = free_centres(shut, width, height)
        (gap,) = _gaps(x, y, width, height, (die.x, die.y))
        near = gap < gap.min(initial=np.inf) + 26
        x, y, gap = x[near], y[near], gap[near]
        other = _gaps(x, y, width, height, *((one.x, one.y) for one in dice if one is not die)).min(axis=0)
        cost = price + 1.6 * abs(gap - END_RADIUS - 2.5) + 1.5 * np.maximum(gap + 5 - other, 0)
        cost += 0.25 * np.minimum(abs(x - die.x), abs(y - die.y))
        sides = np.array([(-11 * scale, -3), (11 * scale, -3), (0, -height / 2), (0, height / 2)])
        cost += 7 * (at(ground.water, x + sides[:, :1], y + sides[:, 1:]).min(axis=0) > BY_THE_WATER)
        if room == "tight":
            return _well_spread(x, y, width, height, 2 * cost)
        found.append(
            offered(x, y, (width, height, 0), cost, (4, 3))[: 36 if price == _TOWN_PRICES[-1] else 14]
        )
    return np.concatenate(found)


def slope_of(way: Way) -> float:
    dx, dy = (way.road[-1] - way.road[0]).tolist()
    return (degrees(atan2(dy, dx)) + 90) % 180 - 90


@cache
def _chequer(grid: Grid) -> Mask:
    every_other: Mask = (grid.x + grid.y) % 2 == 1
    return every_other


@cache
def _probes(grid: Grid, width: float, height: float, turn: float) -> NDArray[np.intp]:
    """Cells all over a strip, counted from the one at its middle."""
    across, down = (np.linspace(-side / 2, side / 2, int(side / 2.2) + 2) for side in (width, height))
    steps = np.rint(turned(np.stack(np.meshgrid(across, down), axis=2).reshape(-1, 2), turn))
    probes: NDArray[np.intp] = (steps[:, 1:] * grid.wide + steps[:, :1]).astype(np.intp)
    return probes


def name_offers(ground: Ground, way: Way, last_resort: bool = False, roomy: bool = False) -> Offers:
    grid, slope = ground.grid, slope_of(way)
    shapes = [(*_STRIP, 0.0, 4.0), (*_BLOCK, 0.0, 4.0)]  # With a turn and a price.
    if last_resort:
        shapes = [(*_BLOCK, 0.0, 0.0), (*_SMALL_BLOCK, 0.0, 10.0), (*_NUMERAL_ONLY, 0.0, 90.0)]
    elif abs(slope) < _STEEPEST_NAME + 15:
        turn = round(min(max(slope, -_STEEPEST_NAME), _STEEPEST_NAME), 0)
        shapes += [(*_STRIP, turn, 1.0), *([(*_LONG_STRIP, turn, 0.0)] if roomy else [])]
    clear, on_page = ground.clear, ~grid.off_limits
    is_open, near = on_page & (clear > 1.1), way.distance < (26 if last_resort else 18)
    rows, columns = cells_of(on_page & (clear > 3.2) & (near if last_resort else near & _chequer(grid)))
    x, y = columns.astype(np.float64) + 0.5, rows.astype(np.float64) + 0.5
    from_badge = np.sqrt((x - way.badge[0]) ** 2 + (y - way.badge[1]) ** 2)
    near = from_badge < 32
    x, y, from_badge = x[near], y[near], from_badge[near]
    centres, found = (rows * grid.wide + columns)[near], []
    for width, height, turn, price in shapes:
        probes = _probes(grid, width, height, turn)
        # A few probes rule most places out.
        fits = np.flatnonzero(is_open.take(probes[::7] + centres, mode="clip").all(axis=0))
        fits = fits[is_open.take(probes + centres[fits], mode="clip").all(axis=0)]
        cells = probes[::3] + centres[fits]
        apart = way.distance.take(cells)
        cost = apart.min(axis=0) + 0.45 * apart.mean(axis=0) + 1.3 * way.foreign.take(cells).mean(axis=0)
        cost += 0.22 * from_badge[fits] + price
        found.append(offered(x[fits], y[fits], (width, height, turn), cost, _TILE))
    return np.concatenate(found)


def summit_offers(ground: Ground, way: Way) -> Offers:
    """Room for a real mountain, so that writing cannot crowd a hard Passage's peaks away."""
    grid = ground.grid
    shut = ground.closed_to_terrain() | (grid.from_frame < 1) | (way.distance > 22)
    found = []
    for width, height, price in ((19, 13, 0), (15, 10, 5)):
        x, y = free_centres(shut, width, height)
        cost = 0.6 * at(way.distance, x, y) + at(way.foreign, x, y) + price
        found.append(offered(x, y, (width, height, 0), cost, _TILE)[:32])
    return np.concatenate(found)
