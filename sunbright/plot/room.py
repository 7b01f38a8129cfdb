"""How ill a route would suit the page. Like `drop`, none of its numbers may change.

Each function scores many routes at once, given as [route, die, x or y].
"""

import numpy as np
from numpy.typing import NDArray

from sunbright.plot.field import FOLD

Numbers = NDArray[np.float64]
Scores = NDArray[np.int64]

# Half the width and depth, with a margin, of a small clearing and of a name.
_CLEARING, _NAME = (19.5, 10.5), (10.0, 5.0)
_LEFT, _RIGHT, _TOP, _BOTTOM = 9.0, 201.0, 9.0, 109.0
_GUTTER = 3.5
_ALONG = np.array([0.5, 0.5, 0.3, 0.3, 0.7, 0.7, 0.1, 0.1, 0.9, 0.9])
_SIDE = np.array([1.0, -1.0] * 5)
_PRICES = np.array([0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 9.0, 9.0, 9.0, 9.0])
_PINCH = 14.0  # For each millimetre that two things would overlap.
_STEPS, _REACH = np.arange(5) / 5, [6.5, 4.0, 5.0, 5.0, 4.0]


def _total(prices: Numbers) -> Scores:
    """Whole numbers add up the same on every machine."""
    total: Scores = np.rint(prices * 100).astype(np.int64).reshape(len(prices), -1).sum(axis=1)
    return total


def _legs(routes: Numbers) -> tuple[Numbers, Numbers, Numbers, Numbers, Numbers]:
    x, y = routes[:, :-1, :1], routes[:, :-1, 1:]
    dx, dy = routes[:, 1:, :1] - x, routes[:, 1:, 1:] - y
    return x, y, dx, dy, np.sqrt(dx * dx + dy * dy) + 0.001


def awkwardness(routes: Numbers, spacing: float) -> Scores:
    """For short Passages, hairpin bends, and a map left empty."""
    x, _, dx, dy, length = _legs(routes)
    score = _total(np.maximum(spacing - length, 0) * 1.5)
    # A Passage over the fold needs a good stretch on one page for its name and badge.
    stretch = np.maximum(abs(x - FOLD), abs(x + dx - FOLD))
    score += _total(np.where((x < FOLD) != (x + dx < FOLD), np.maximum(40 - stretch, 0), 0))
    turn = (dx[:, 1:] * dx[:, :-1] + dy[:, 1:] * dy[:, :-1]) / (length[:, 1:] * length[:, :-1])
    score += _total(np.maximum(-turn - 0.2, 0) * 50) if turn.size else 0
    span = routes.max(axis=1) - routes.min(axis=1)
    return score + _total(np.maximum(np.array([150.0, 58.0 if len(x[0]) > 3 else 0.0]) - span, 0))


def _beside(routes: Numbers, half: tuple[float, float]) -> tuple[Numbers, Numbers, Numbers]:
    """Ten places for a box by each Passage, and their prices."""
    (wide, deep), (ax, ay, dx, dy, length) = half, _legs(routes)
    nx, ny = -dy / length, dx / length
    away = (abs(nx) * wide + abs(ny) * deep + 7.2) * _SIDE
    wanted_x, wanted_y = ax + dx * _ALONG + nx * away, ay + dy * _ALONG + ny * away
    x = np.clip(wanted_x, _LEFT + wide, _RIGHT - wide)
    x = np.where(x < FOLD, np.minimum(x, FOLD - _GUTTER - wide), np.maximum(x, FOLD + _GUTTER + wide))
    y = np.clip(wanted_y, _TOP + deep, _BOTTOM - deep)
    road_x = np.column_stack([(ax + dx * _STEPS).reshape(len(x), -1), routes[:, -1, 0]])
    road_y = np.column_stack([(ay + dy * _STEPS).reshape(len(x), -1), routes[:, -1, 1]])
    reach = np.array([9.0, *(_REACH * len(x[0]))[1:], 9.0], dtype=np.float32)[:, None, None, None]
    across, down = (
        side - abs(box.astype(np.float32) - road.T.astype(np.float32)[:, :, None, None])
        for side, box, road in ((wide, x, road_x), (deep, y, road_y))
    )
    pinch = np.maximum((np.minimum(across, down) + reach).max(axis=0), 0)
    return x, y, _PRICES + (abs(x - wanted_x) + abs(y - wanted_y)) * 0.3 + _PINCH * pinch


def crowding(routes: Numbers) -> Scores:
    """Zero when a clearing and a name fit squarely beside the middle of every Passage."""
    passages, every = routes.shape[1] - 1, np.arange(len(routes))
    both = zip(_beside(routes, _CLEARING), _beside(routes, _NAME), strict=True)
    x, y, prices = (np.concatenate(pair, axis=1) for pair in both)
    wide, deep = np.repeat([_CLEARING, _NAME], passages, axis=0).T
    waiting, paid = np.tile(np.repeat([0, 2], passages), (len(routes), 1)), []
    for _ in range(2 * passages):
        n = ((prices < 18).sum(axis=2) + waiting).argmin(axis=1)  # Whichever has least choice goes next.
        place = prices[every, n].argmin(axis=1)
        paid.append(prices[every, n, place])
        across = (wide + wide[n, None] - 1)[:, :, None] - abs(x - x[every, n, place][:, None, None])
        down = (deep + deep[n, None] - 1)[:, :, None] - abs(y - y[every, n, place][:, None, None])
        prices += _PINCH * np.maximum(np.minimum(across, down), 0)
        waiting[every, n] = 99
    return _total(np.column_stack(paid))
