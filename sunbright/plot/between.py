"""Routes on the spread whose ends are a given distance apart, for a journey between two known places."""

from functools import cache
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from sunbright.plot.drop import SPACING, off_fold
from sunbright.plot.field import APART, BOTTOM, FOLD, FROM_FOLD, LEFT, RIGHT, TOP

Routes = NDArray[np.float64]  # As [route, die, x or y].
_PUSHES = 6
_PAST_A_DIE = 15.0  # mm from a road to any die that it does not join.


@cache
def _orders(dice: int) -> NDArray[np.intp]:
    return np.array([(0, *middle, dice - 1) for middle in permutations(range(1, dice - 1))])


def _ends(span: float | None, count: int, rng: np.random.Generator) -> Routes:
    low, high = np.array([LEFT + 2, TOP + 2]), np.array([RIGHT - 2, BOTTOM - 2])
    turn = rng.uniform(0, 2 * np.pi, 8 * count)
    spans = rng.uniform(45, 170, len(turn)) if span is None else span
    step = np.column_stack([np.cos(turn) * spans, np.sin(turn) * spans])
    spare = high - low - abs(step)
    first = low - np.minimum(step, 0) + spare * rng.random(step.shape)
    ends = np.stack([first, first + step], axis=1)
    fits = (spare >= 0).all(axis=1) & (abs(ends[:, :, 0] - FOLD) >= FROM_FOLD + 0.1).all(axis=1)
    found: Routes = ends[fits][:count]
    return found


def _sound(routes: Routes) -> NDArray[np.bool_]:
    """Dice well apart, and no road brushing past one."""
    a, step = routes[:, :-1, None], np.diff(routes, axis=1)[:, :, None]
    to_dice = routes[:, None] - a
    along = np.clip((to_dice * step).sum(axis=3) / ((step * step).sum(axis=3) + 0.01), 0, 1)
    past = np.hypot(*np.moveaxis(to_dice - along[..., None] * step, 3, 0))
    legs, dice = np.indices(past.shape[1:])
    apart = np.hypot(*np.moveaxis(routes[:, :, None] - routes[:, None], 3, 0)) + 99 * np.eye(routes.shape[1])
    joined = (dice == legs) | (dice == legs + 1)
    sound: NDArray[np.bool_] = ((past > _PAST_A_DIE) | joined).all(axis=(1, 2)) & (apart >= APART + 0.2).all(
        axis=(1, 2)
    )
    return sound


def routes_spanning(span: float | None, passages: int, count: int, rng: np.random.Generator) -> Routes:
    """Up to `count` of them. With no `span`, the ends lie at any distance."""
    ends = _ends(span, count, rng)
    if not len(ends):
        return np.zeros((0, passages + 1, 2))
    shares = np.linspace(0, 1, passages + 1)[None, :, None]
    routes = ends[:, :1] + shares * (ends[:, 1:] - ends[:, :1])
    # Some keep near the straight line and some roam, so that there is a way round whatever lies between.
    roam = rng.random((len(routes), 1, 1)) * np.array([80.0, 45.0])
    bow = rng.uniform(-1, 1, (len(routes), 1, 2)) + rng.uniform(-0.6, 0.6, routes.shape)
    routes[:, 1:-1] += (roam * bow)[:, 1:-1]
    spacing = rng.uniform(38, min(SPACING[passages], 58), (len(routes), 1, 1))
    for _ in range(_PUSHES if passages > 1 else 0):
        away = routes[:, 1:-1, None] - routes[:, None]
        distance = np.hypot(away[..., 0], away[..., 1]) + 0.01
        push = np.maximum(spacing - distance, 0) / distance * 0.45
        middle = np.clip(
            routes[:, 1:-1] + (away * push[..., None]).sum(axis=2),
            (LEFT + 2, TOP + 2),
            (RIGHT - 2, BOTTOM - 2),
        )
        routes[:, 1:-1, 0], routes[:, 1:-1, 1] = off_fold(middle[..., 0]), middle[..., 1]
    orders = _orders(passages + 1)
    apart = np.hypot(*np.moveaxis(routes[:, :, None] - routes[:, None], 3, 0)).astype(np.float32)
    shortest = orders[apart[:, orders[:, :-1], orders[:, 1:]].sum(axis=2).argmin(axis=1)]
    routes = np.round(np.take_along_axis(routes, shortest[:, :, None], axis=1), 1)
    return routes[_sound(routes)]
