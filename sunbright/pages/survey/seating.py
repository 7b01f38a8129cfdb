"""Offers several things at once, so that none overlap and each lies near where it belongs."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from sunbright.pages.plan import Strip

# A row for each seat on offer, with these columns. `X` and `Y` are its centre, and `TURN` is in degrees.
Offers = NDArray[np.float64]
X, Y, WIDTH, HEIGHT, TURN, COST = range(6)
_MOST_OFFERS = 64
_TENTHS, _NEVER = 10, 30_000  # Costs are weighed as short integers, which sort fastest.
_BEAM, _BRANCHES = 24, 32
_SIDE_BY_SIDE, _ONE_ABOVE = 1.9, 0.9  # mm between two things.


def offered(x: Offers, y: Offers, shape: Sequence[float], cost: Offers, tile: tuple[int, int]) -> Offers:
    """The cheapest seat in each tile, since near neighbours are no real choice."""
    order = np.argsort((cost * _TENTHS).astype(np.int16), kind="stable")
    tiles = (x.astype(np.int16) // tile[0] + y.astype(np.int16) // tile[1] * 256)[order]
    kept = order[np.sort(np.unique(tiles, return_index=True)[1])[:_MOST_OFFERS]]
    return np.column_stack([x[kept], y[kept], np.broadcast_to(shape, (len(kept), 3)), cost[kept]])


def clashing(offers: Offers) -> NDArray[np.bool_]:
    """Two boxes are clear of each other if their shadows part along some side of either."""
    x, y, width, height, turn, _ = offers.T
    overlap = np.ones((len(offers), len(offers)), dtype=np.bool_)
    for axis in {0.0, *(turn + 90).tolist()}:
        middle = x * np.cos(np.radians(axis)) + y * np.sin(np.radians(axis))
        slant = np.radians(turn - axis)
        apart = _ONE_ABOVE if axis else _SIDE_BY_SIDE
        reach = (width * abs(np.cos(slant)) + height * abs(np.sin(slant)) + apart) / 2
        low, high = (np.rint((middle + way * reach) * 20).astype(np.int16) for way in (-1, 1))
        overlap &= low[:, None] < high[None, :]
    clashes: NDArray[np.bool_] = overlap & overlap.T
    return clashes


def seat(wanted: Sequence[Offers], forfeits: Sequence[float]) -> list[Strip | None]:
    """A row from each of `wanted`, or None at the price of its forfeit. Earlier ones are weighed first.

    It is a beam search, so it takes the same time however crowded the map is.
    """
    things, each = len(wanted), _MOST_OFFERS + 1
    table = np.zeros((things, each, COST + 1))
    table[:, :, COST] = _NEVER
    for n, offers in enumerate(wanted):
        best = offers[np.argsort(offers[:, COST], kind="stable")[:_MOST_OFFERS]]
        table[n, : len(best)], table[n, -1, COST] = best, forfeits[n]
    clashes = clashing(table.reshape(things * each, -1)).reshape(things, each, things, each)
    clashes[:, -1] = clashes[:, :, :, -1] = False
    # For each arrangement so far: its choices, their cost, and what every seat left would cost.
    chosen, spent = np.zeros((1, 0), dtype=np.intp), np.zeros(1)
    left = np.minimum(table[None, :, :, COST] * _TENTHS, _NEVER).astype(np.int16)
    for n in range(things):
        picks = np.argsort(left[:, 0], axis=1, kind="stable")[:, :_BRANCHES]
        parents, picks = np.repeat(np.arange(len(left)), _BRANCHES), picks.ravel()
        spent = spent[parents] + left[parents, 0, picks]
        left = np.maximum(left[parents, 1:], (clashes[n, :, n + 1 :] * np.int16(_NEVER))[picks])
        ahead = left.min(axis=2).sum(axis=1)
        order = np.argsort(spent + ahead, kind="stable")
        # Arrangements with the same prospects are as good as one, and would fill the beam.
        kept = order[np.sort(np.unique(ahead[order], return_index=True)[1])[:_BEAM]]
        chosen = np.column_stack([chosen[parents[kept]], picks[kept]])
        spent, left = spent[kept], left[kept]
    return [
        Strip(*table[n, pick, :COST].tolist()) if pick < _MOST_OFFERS else None
        for n, pick in enumerate(chosen[0])
    ]


def cheapest(offers: Offers) -> Strip | None:
    return Strip(*offers[offers[:, COST].argmin(), :COST].tolist()) if len(offers) else None
