"""Drops the dice and moves them until they fill the map.

A seed must give these positions on every machine and in every release. So this uses only + - x / and
square roots, adds in a fixed order, and none of its numbers may change.
"""

from itertools import pairwise
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from sunbright.plot.field import BOTTOM, FOLD, FROM_FOLD, LEFT, RIGHT, TOP, Spot, snap
from sunbright.plot.join import join, shortest_order
from sunbright.rules.chance import stream

Drops = NDArray[np.float64]

# By number of Passages: how far apart dice like to be, and how many drops are weighed.
_SPACING = {1: 140.0, 2: 82.0, 3: 64.0, 4: 55.0, 5: 50.0, 6: 46.0}
_DROPS = {1: 2, 2: 3, 3: 6, 4: 10, 5: 16, 6: 24}
_PUSHES = 24
_SEA_ROOM = 40.0


def drop(seed: str, passages: int) -> list[Spot]:
    """Where the dice lie, in route order."""
    rng = stream(seed, f"positions/{passages}")
    drops, dice = _DROPS[passages], passages + 1
    # Each drop has a die more, for the patch of sea that the others make room for, and a margin.
    thrown = np.array([rng.random() for _ in range(drops * (dice + 2) * 2)]).reshape(drops, dice + 2, 2)
    settled = _spread_out(thrown[:, :dice], thrown[:, dice], thrown[:, dice + 1], _SPACING[passages])
    routes = [spots[shortest_order(spots)].tolist() for spots in settled]
    calmest = min(routes, key=lambda route: _awkwardness(route, _SPACING[passages]))
    spots: list[Spot] = []
    for x, y in calmest:
        spots.append(snap((x, y), spots))
    route = [spots[n] for n in join(spots)]
    return route[::-1] if rng.random() < 0.5 else route


def _spread_out(thrown: Drops, sea: Drops, margin: Drops, spacing: float) -> Drops:
    left, right = LEFT + 3 + 9 * margin[:, :1], RIGHT - 3 - 9 * margin[:, :1]
    slack = 22 if thrown.shape[1] == 2 else 12 if thrown.shape[1] < 5 else 5
    top, bottom = TOP + 4 + slack * margin[:, 1:], BOTTOM - 3 - slack * margin[:, 1:]
    sea_x = LEFT + (RIGHT - LEFT) * np.clip(sea[:, :1] * 2 - 0.5, 0, 1)
    sea_y = np.where(sea[:, 1:] < 0.5, TOP - 6, BOTTOM + 6)
    x, y = thrown[:, :, 0], thrown[:, :, 1]
    nudge = np.arange(x.shape[1]) * 0.03  # Two dice pressed into one corner need a direction to part in.
    for _ in range(_PUSHES):
        x, y = _stretched(x, left, right) + nudge, _stretched(y, top, bottom) + nudge[::-1]
        others = [(x[:, n : n + 1], y[:, n : n + 1], spacing) for n in range(x.shape[1])]
        for other_x, other_y, room in [*others, (sea_x, sea_y, _SEA_ROOM)]:
            dx, dy = x - other_x, y - other_y
            distance = np.sqrt(dx * dx + dy * dy) + 0.001
            push = np.where(distance < 0.01, 0, np.maximum(room - distance, 0) / distance * 0.4)
            x, y = x + dx * push, y + dy * push
        x, y = np.clip(x, left, right), np.clip(y, top, bottom)
        x = np.where(x < FOLD, np.minimum(x, FOLD - FROM_FOLD), np.maximum(x, FOLD + FROM_FOLD))
    return np.stack([x, y], axis=2)


def _stretched(values: Drops, low: Drops, high: Drops) -> Drops:
    least, most = values.min(axis=1, keepdims=True), values.max(axis=1, keepdims=True)
    stretched: Drops = low + (values - least) / (most - least + 1e-9) * (high - low)
    return stretched


def _awkwardness(route: list[list[float]], spacing: float) -> float:
    """How little room a route leaves to name its Passages and write beside them."""
    score = 0.0
    legs = [(bx - ax, by - ay) for (ax, ay), (bx, by) in pairwise(route)]
    lengths = [sqrt(dx * dx + dy * dy) + 0.001 for dx, dy in legs]
    middles = [((ax + bx) / 2, (ay + by) / 2) for (ax, ay), (bx, by) in pairwise(route)]
    for n, ((ax, _), (bx, _)) in enumerate(pairwise(route)):
        score += max(0.0, spacing - lengths[n]) * 1.5
        if (ax < FOLD) != (bx < FOLD):  # Its name and badge need a good stretch on one page.
            score += max(0.0, 40 - max(abs(ax - FOLD), abs(bx - FOLD)))
        if n:
            turn = (legs[n][0] * legs[n - 1][0] + legs[n][1] * legs[n - 1][1]) / (lengths[n] * lengths[n - 1])
            score += max(0.0, -turn - 0.1) * 50
        for ox, oy in middles[:n]:
            dx, dy = middles[n][0] - ox, middles[n][1] - oy
            score += max(0.0, 42 - sqrt(dx * dx + dy * dy)) * 0.6
    return score
