"""Where dice may lie, in mm. These measures are fixed: a seed's route depends on them."""

from collections.abc import Sequence

import numpy as np

from sunbright.rules.page_format import A6, Position

LEFT, RIGHT, TOP, BOTTOM = 18.0, 192.0, 18.0, 100.0
FOLD, FROM_FOLD = A6.fold, 13.0
APART = 30.0


def allowed(spot: Position, others: Sequence[Position]) -> bool:
    x, y = spot
    return (
        LEFT <= x <= RIGHT
        and TOP <= y <= BOTTOM
        and abs(x - FOLD) >= FROM_FOLD
        and all((x - ox) * (x - ox) + (y - oy) * (y - oy) >= APART * APART for ox, oy in others)
    )


def snap(wanted: Position, others: Sequence[Position]) -> Position:
    """The nearest allowed spot on the half-millimetre grid. Six other dice can never cover the field."""
    nearest = (round(wanted[0] * 2) / 2, round(wanted[1] * 2) / 2)
    if allowed(nearest, others):
        return nearest
    x, y = np.meshgrid(np.arange(LEFT, RIGHT + 0.1, 0.5), np.arange(TOP, BOTTOM + 0.1, 0.5))
    free = abs(x - FOLD) >= FROM_FOLD
    for ox, oy in others:
        free &= (x - ox) * (x - ox) + (y - oy) * (y - oy) >= APART * APART
    dx, dy = x - nearest[0], y - nearest[1]
    best = np.where(free, dx * dx + dy * dy, np.inf).argmin()
    return float(x.flat[best]), float(y.flat[best])
