"""Drops the dice and moves them until they fill the map.

A seed must give these positions on every machine and in every release. So this uses only + - x / and
square roots, adds in a fixed order, and none of its numbers may change.
"""

from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from sunbright.plot.field import BOTTOM, FOLD, FROM_FOLD, LEFT, RIGHT, TOP, snap
from sunbright.plot.join import join, shortest_order
from sunbright.plot.room import awkwardness, crowding
from sunbright.rules.chance import stream
from sunbright.rules.page_format import Position

Drops = NDArray[np.float64]

# By number of Passages: how far apart dice like to be, and how many drops are weighed.
SPACING = {1: 140.0, 2: 82.0, 3: 64.0, 4: 55.0, 5: 50.0, 6: 44.0}
_DROPS = {1: 2, 2: 3, 3: 6, 4: 12, 5: 24, 6: 32}
_PUSHES = 10
_ROUNDS, _NUDGES = 9, 26
_ROOMY = 260  # A score, for each die, that needs no bettering.
_SEA_ROOM = 34.0


@lru_cache(maxsize=32)  # A week or a campaign asks for one seed's dice several times.
def drop(seed: str, passages: int) -> tuple[Position, ...]:
    """Where the dice lie, in route order."""
    rng = stream(seed, f"positions/{passages}")
    drops, dice = _DROPS[passages], passages + 1
    # Each drop has a die more, for the patch of sea that the others make room for, and a margin.
    thrown = np.array([rng.random() for _ in range(drops * (dice + 2) * 2)]).reshape(drops, dice + 2, 2)
    thrown[::2, :dice, 0] += np.arange(dice) * 0.6  # Every other drop is strung out along the map.
    settled = _spread_out(thrown[:, :dice], thrown[:, dice], thrown[:, dice + 1], SPACING[passages])
    routes = np.array([spots[shortest_order(spots)] for spots in settled])
    calmest = _eased(routes, SPACING[passages], rng).tolist()
    spots: list[Position] = []
    for x, y in calmest:
        spots.append(snap((x, y), spots))
    route = [spots[n] for n in join(spots)]
    return tuple(route[::-1] if rng.random() < 0.5 else route)


def _eased(routes: Drops, spacing: float, rng: Random) -> Drops:
    """The roomiest route, after a few rounds of nudging its dice for more room still."""
    for rounds_left in reversed(range(_ROUNDS)):
        scores = awkwardness(routes, spacing) + crowding(routes)
        # A nudge that joins the dice differently was scored as the wrong route.
        sound = (n for n in np.argsort(scores, kind="stable") if _keeps_order(routes[n]))
        best = next(sound, 0)
        route: Drops = routes[best]
        if scores[best] < _ROOMY * len(route) or not rounds_left:
            break
        chance = np.array([rng.random() for _ in range(_NUDGES * len(route) * 3)]).reshape(_NUDGES, -1, 3)
        nudged = route + (chance[:, :, :2] - 0.5) * (10 + 3 * rounds_left) * (chance[:, :, 2:] < 0.4)
        x = off_fold(np.clip(nudged[:, :, 0], LEFT + 2, RIGHT - 2))
        routes = np.concatenate(
            [route[None], np.stack([x, np.clip(nudged[:, :, 1], TOP + 3, BOTTOM - 2)], 2)]
        )
    return route


def _keeps_order(route: Drops) -> bool:
    return np.array_equal(shortest_order(route), np.arange(len(route)))


def off_fold(x: Drops) -> Drops:
    return np.where(x < FOLD, np.minimum(x, FOLD - FROM_FOLD), np.maximum(x, FOLD + FROM_FOLD))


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
        x, y = off_fold(np.clip(x, left, right)), np.clip(y, top, bottom)
    return np.stack([x, y], axis=2)


def _stretched(values: Drops, low: Drops, high: Drops) -> Drops:
    least, most = values.min(axis=1, keepdims=True), values.max(axis=1, keepdims=True)
    stretched: Drops = low + (values - least) / (most - least + 1e-9) * (high - low)
    return stretched
