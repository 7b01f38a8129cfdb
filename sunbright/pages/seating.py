"""Places several things at once, so that none overlap and each lies near where it wishes."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

# A row for each place: its centre's x and y, width, height, turn in degrees, and cost.
Places = NDArray[np.float64]

_OFFERS = 64
_BEAM, _BRANCHES = 24, 32
_SIDE_BY_SIDE, _ONE_ABOVE = 1.9, 0.9  # mm between two things.


def offered(x: Places, y: Places, shape: Sequence[float], cost: Places, tile: tuple[int, int]) -> Places:
    """The cheapest place in each tile, since near neighbours are no real choice."""
    order = np.argsort((cost * 10).astype(np.int16), kind="stable")  # Short integers sort fastest.
    tiles = (x.astype(np.int16) // tile[0] + y.astype(np.int16) // tile[1] * 256)[order]
    kept = order[np.sort(np.unique(tiles, return_index=True)[1])[:_OFFERS]]
    return np.column_stack([x[kept], y[kept], np.broadcast_to(shape, (len(kept), 3)), cost[kept]])


def _clashes(places: Places) -> NDArray[np.bool_]:
    """Two boxes are clear of each other if their shadows part along some side of either."""
    x, y, width, height, turn, _ = places.T
    overlap = np.ones((len(places), len(places)), dtype=np.bool_)
    for axis in {0.0, *(turn + 90).tolist()}:
        middle = x * np.cos(np.radians(axis)) + y * np.sin(np.radians(axis))
        slant = np.radians(turn - axis)
        apart = _ONE_ABOVE if axis else _SIDE_BY_SIDE
        reach = (width * abs(np.cos(slant)) + height * abs(np.sin(slant)) + apart) / 2
        low, high = (np.rint((middle + way * reach) * 20).astype(np.int16) for way in (-1, 1))
        overlap &= low[:, None] < high[None, :]
    clashes: NDArray[np.bool_] = overlap & overlap.T
    return clashes


def seat(wishes: Sequence[Places], forfeits: Sequence[float]) -> list[list[float] | None]:
    """A row from each of `wishes`, or None at the price of its forfeit. Earlier ones are weighed first.

    It is a beam search, so it takes the same time however crowded the map is.
    """
    things, each = len(wishes), _OFFERS + 1
    table = np.zeros((things, each, 6))
    table[:, :, 5] = 1e6
    for n, places in enumerate(wishes):
        best = places[np.argsort(places[:, 5], kind="stable")[:_OFFERS]]
        table[n, : len(best)], table[n, -1, 5] = best, forfeits[n]
    clashes = _clashes(table.reshape(-1, 6)).reshape(things, each, things, each)
    clashes[:, -1] = clashes[:, :, :, -1] = False
    # For each arrangement so far: its choices, their cost, and what every place left would cost.
    chosen, spent = np.zeros((1, 0), dtype=np.intp), np.zeros(1)
    left = np.minimum(table[None, :, :, 5] * 10, 30_000).astype(np.int16)
    for n in range(things):
        picks = np.argsort(left[:, 0], axis=1, kind="stable")[:, :_BRANCHES]
        parents, picks = np.repeat(np.arange(len(left)), _BRANCHES), picks.ravel()
        spent = spent[parents] + left[parents, 0, picks]
        left = np.maximum(left[parents, 1:], (clashes[n, :, n + 1 :] * np.int16(30_000))[picks])
        ahead = left.min(axis=2).sum(axis=1)
        order = np.argsort(spent + ahead, kind="stable")
        # Arrangements with the same prospects are as good as one, and would fill the beam.
        kept = order[np.sort(np.unique(ahead[order], return_index=True)[1])[:_BEAM]]
        chosen = np.column_stack([chosen[parents[kept]], picks[kept]])
        spent, left = spent[kept], left[kept]
    return [table[n, pick, :5].tolist() if pick < _OFFERS else None for n, pick in enumerate(chosen[0])]
