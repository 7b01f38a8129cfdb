"""Joins dice into the shortest line that visits each, which never crosses itself."""

from collections.abc import Sequence
from functools import cache
from itertools import chain, permutations

import numpy as np
from numpy.typing import NDArray
from shapely import LineString

from sunbright.rules.page_format import Position


@cache
def _orders(dice: int) -> NDArray[np.intp]:
    orders = np.fromiter(chain.from_iterable(permutations(range(dice))), np.intp).reshape(-1, dice)
    one_way: NDArray[np.intp] = orders[orders[:, 0] < orders[:, -1]]
    return one_way


@cache
def _links(dice: int) -> NDArray[np.intp]:
    orders = _orders(dice)
    return np.ascontiguousarray((orders[:, :-1] * dice + orders[:, 1:]).T)


def path_lengths(spots: NDArray[np.float64]) -> NDArray[np.int64]:
    """Of every order, in whole micrometres, so that no machine adds them differently."""
    dx, dy = (spots[:, None, axis] - spots[None, :, axis] for axis in (0, 1))
    apart = np.rint(np.sqrt(dx * dx + dy * dy) * 1000).astype(np.int64)
    lengths: NDArray[np.int64] = apart.ravel()[_links(len(spots))].sum(axis=0)
    return lengths


def shortest_order(spots: NDArray[np.float64]) -> NDArray[np.intp]:
    order: NDArray[np.intp] = _orders(len(spots))[path_lengths(spots).argmin()]
    return order


def join(spots: Sequence[Position]) -> list[int]:
    """The order in which the route visits the spots. Shapely settles ties between dice in a row."""
    points = np.array(spots, dtype=np.float64)
    orders, lengths = _orders(len(spots)), path_lengths(points)
    while not LineString(points[orders[best := lengths.argmin()]]).is_simple:
        lengths[best] = np.iinfo(np.int64).max
    return [int(n) for n in orders[best]]
