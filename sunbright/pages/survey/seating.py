"""Offers several things at once, so that none overlap and each lies near where it belongs."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from sunbright.pages.plan import Strip

# A row for each seat on offer, with these columns. `X` and `Y` are its centre, and `TURN` is in degrees.
Offers = NDArray[np.float64]
X, Y, WIDTH, HEIGHT, TURN, COST = range(6)
Bits = NDArray[np.uint64]  # A bit for each of a thing's seats.
_MOST_OFFERS = 64
_BITS, _ALL = np.uint64(1) << np.arange(_MOST_OFFERS, dtype=np.uint64), ~np.uint64(0)
_TENTHS, _NEVER = 10, 30_000  # Costs are weighed as short integers, which sort fastest.
_BEAM, _BRANCHES = 24, 32
_SIDE_BY_SIDE, _ONE_ABOVE = 1.9, 0.9  # mm between two things.


def _firsts(values: NDArray[np.integer]) -> NDArray[np.intp]:
    """Where each value first comes, in order."""
    order = values.argsort(kind="stable")
    ranked, first = values[order], np.ones(len(values), dtype=np.bool_)
    first[order[1:]] = ranked[1:] != ranked[:-1]
    return first.nonzero()[0]


def offered(x: Offers, y: Offers, shape: Sequence[float], cost: Offers, tile: tuple[int, int]) -> Offers:
    """The cheapest seat in each tile, since near neighbours are no real choice."""
    order = (cost * _TENTHS).astype(np.int16).argsort(kind="stable")
    tiles = (x.astype(np.int16) // tile[0] + y.astype(np.int16) // tile[1] * 256)[order]
    kept = order[_firsts(tiles)[:_MOST_OFFERS]]
    offers = np.empty((len(kept), COST + 1))
    offers[:, X], offers[:, Y], offers[:, WIDTH:COST], offers[:, COST] = x[kept], y[kept], shape, cost[kept]
    return offers


def _shadows(offers: Offers) -> tuple[NDArray[np.int16], NDArray[np.int16]]:
    """The ends of each box's shadow, in a row for each way that some box's sides run."""
    x, y, width, height, turn, _ = offers.T
    turns, which = np.unique(turn, return_inverse=True)
    axes = np.array([0.0, *(turns + 90)])[:, None]
    middle = x * np.cos(np.radians(axes)) + y * np.sin(np.radians(axes))
    slant = np.radians(turns - axes)
    across, down = (abs(part).take(which, axis=1) for part in (np.cos(slant), np.sin(slant)))
    reach = (width * across + height * down + np.where(axes, _ONE_ABOVE, _SIDE_BY_SIDE)) / 2
    low, high = (np.rint((middle + way * reach) * 20).astype(np.int16) for way in (-1, 1))
    return low, high


def clashing(offers: Offers) -> NDArray[np.bool_]:
    """Two boxes are clear of each other if their shadows part along some side of either."""
    low, high = _shadows(offers)
    overlap = np.logical_and.reduce(low[:, :, None] < high[:, None])
    clashes: NDArray[np.bool_] = overlap & overlap.T
    return clashes


def _left_free(table: Offers) -> Bits:
    """As `clashing`, but for [thing, seat, other thing]: which of the other's seats it leaves free."""
    things, count = len(table), table.shape[0] * _MOST_OFFERS
    low, high = _shadows(table.reshape(count, -1))
    free, rows = np.zeros((count, things), dtype=np.uint64), np.arange(1, count + 1)
    for ends, starts in zip((*high, *-low), (*low, *-high), strict=True):
        order, ranks = ends.argsort(kind="stable"), starts.argsort(kind="stable")
        # Row n holds the n seats that end soonest.
        ended = np.zeros((count + 1, things), dtype=np.uint64)
        ended[rows, order // _MOST_OFFERS] = _BITS[order % _MOST_OFFERS]
        np.bitwise_or.accumulate(ended, out=ended)
        before = np.empty(count, dtype=np.intp)
        before[ranks] = ends[order].searchsorted(starts[ranks], "right")
        free |= ended.take(before, axis=0)
    return free.reshape(things, _MOST_OFFERS, things)


def seat(wanted: Sequence[Offers], forfeits: Sequence[float]) -> list[Strip | None]:
    """A row from each of `wanted`, or None at the price of its forfeit. Earlier ones are weighed first.

    It is a beam search, so it takes the same time however crowded the map is.
    """
    things, each = len(wanted), _MOST_OFFERS + 1
    table = np.zeros((things, each, COST + 1))
    table[:, :, COST] = _NEVER
    for n, offers in enumerate(wanted):
        best = offers[offers[:, COST].argsort(kind="stable")[:_MOST_OFFERS]]
        table[n, : len(best)], table[n, -1, COST] = best, forfeits[n]
    leaves = np.full((things, each, things), _ALL)
    leaves[:, :-1] = _left_free(table[:, :-1])
    prices = np.minimum(table[:, :, COST] * _TENTHS, _NEVER).astype(np.int16)
    # Seats are in order of price, so a thing's lowest free bit is the least that it can cost.
    least, first_seats = np.minimum(prices, prices[:, -1:]).astype(np.int32).ravel(), np.arange(things) * each
    # For each arrangement so far: its choices, their cost, and the seats that it leaves free.
    chosen, spent = np.zeros((1, things), dtype=np.intp), np.zeros(1, dtype=np.int32)
    free = np.full((1, things), _ALL)
    for n in range(things):
        asked = np.full((len(free), each), prices[n])
        asked[:, :-1][free[:, :1] & _BITS == 0] = _NEVER
        picks = asked.argsort(axis=1, kind="stable")[:, :_BRANCHES].ravel()
        parents = np.arange(len(picks)) // _BRANCHES
        paid = asked[parents, picks]
        open_to_it = (paid < _NEVER).nonzero()[0]
        parents, picks = parents[open_to_it], picks[open_to_it]
        spent = spent[parents] + paid[open_to_it]
        free = free[:, 1:].take(parents, axis=0) & leaves[n, :, n + 1 :].take(picks, axis=0)
        lowest_bits = np.bitwise_count(~free & (free - np.uint64(1)))
        ahead = np.einsum("ij->i", least.take(lowest_bits + first_seats[n + 1 :]))
        order = (spent + ahead).argsort(kind="stable")
        # Arrangements with the same prospects are as good as one, and would fill the beam.
        kept = order[_firsts(ahead[order])[:_BEAM]]
        chosen, spent, free = chosen[parents[kept]], spent[kept], free[kept]
        chosen[:, n] = picks[kept]
    return [
        Strip(*table[n, pick, :COST].tolist()) if pick < _MOST_OFFERS else None
        for n, pick in enumerate(chosen[0])
    ]


def cheapest(offers: Offers) -> Strip | None:
    return Strip(*offers[offers[:, COST].argmin(), :COST].tolist()) if len(offers) else None
