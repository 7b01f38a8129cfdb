"""The map as a grid of square millimetres that knows how far each is from anything claimed."""

from functools import cache
from math import cos, radians, sin

import numpy as np
from numpy.typing import NDArray

from sunbright.rules.chance import stream
from sunbright.scene.marks import Box, Points
from sunbright.scene.shapes import resampled

Field = NDArray[np.float32]  # A number for each cell, as [y, x].
Mask = NDArray[np.bool_]

WIDE, DEEP = 210, 118  # It runs past the frame, so that coasts can.
INSIDE: Box = (8.7, 8.7, 201.3, 109.3)  # The frame's inner edge.
FOLD, GUTTER = 105.0, 4.0
X = (np.arange(WIDE, dtype=np.float32) + 0.5)[None, :]
Y = (np.arange(DEEP, dtype=np.float32) + 0.5)[:, None]
FROM_FRAME: Field = np.minimum(
    np.minimum(X - INSIDE[0], INSIDE[2] - X), np.minimum(Y - INSIDE[1], INSIDE[3] - Y)
)
OFF_LIMITS: Mask = (FROM_FRAME < 1.5) | (abs(X - FOLD) < GUTTER + 1)  # For words and writing space.
_WINDOW = np.arange(-7, 8)


def generator(seed: str, purpose: str) -> np.random.Generator:
    return np.random.default_rng(int(stream(seed, f"land/{purpose}").random() * 2**53))


def from_point(x: float, y: float) -> Field:
    distance: Field = np.sqrt((X - np.float32(x)) ** 2 + (Y - np.float32(y)) ** 2)
    return distance


def from_box(box: Box) -> Field:
    left, top, right, bottom = box
    dx, dy = np.maximum(np.maximum(left - X, X - right), 0), np.maximum(np.maximum(top - Y, Y - bottom), 0)
    distance: Field = np.sqrt(dx * dx + dy * dy, dtype=np.float32)
    return distance


def from_turned_box(x: float, y: float, width: float, height: float, turn: float) -> Field:
    c, s = cos(radians(turn)), sin(radians(turn))
    along = np.maximum(abs((X - x) * c + (Y - y) * s) - width / 2, 0)
    across = np.maximum(abs((Y - y) * c - (X - x) * s) - height / 2, 0)
    distance: Field = np.sqrt(along * along + across * across, dtype=np.float32)
    return distance


def from_lines(*lines: Points, near_only: bool = False) -> Field:
    """True within 7 mm of the lines. Further off it is rough, or with `near_only` just large."""
    nearest = np.full((DEEP, WIDE), 1e4, dtype=np.float32)
    for line in () if near_only else lines:
        for x, y in resampled(line, 7).tolist():
            np.minimum(nearest, (X - x) ** 2 + (Y - y) ** 2, out=nearest)
    x, y = np.concatenate([resampled(line, 1.2) for line in lines]).T[:, :, None]
    columns = np.clip(x.astype(np.intp) + _WINDOW, 0, WIDE - 1)
    rows = np.clip(y.astype(np.intp) + _WINDOW, 0, DEEP - 1)
    across, down = (((cells + 0.5 - to) ** 2).astype(np.float32) for cells, to in ((columns, x), (rows, y)))
    cells = rows[:, :, None] * WIDE + columns[:, None]
    np.minimum.at(nearest.ravel(), cells.ravel(), (down[:, :, None] + across[:, None]).ravel())
    return np.sqrt(nearest)


def at(field: Field, x: Points, y: Points) -> Field:
    """The field's values at these points."""
    return field[np.clip(y, 0, DEEP - 1).astype(np.intp), np.clip(x, 0, WIDE - 1).astype(np.intp)]


def lowest(cost: Field) -> tuple[int, int, float]:
    """Column, row and cost of the cheapest cell."""
    row, column = divmod(int(cost.argmin()), cost.shape[1])
    return column, row, float(cost[row, column])


def fitting(shut: Mask, left: int, top: int, right: int, bottom: int) -> Mask:
    """For each cell, whether this box is all open. Its sides are counted from the cell's top left corner."""
    west, north = max(-left, 0), max(-top, 0)
    padded = np.ones((north + DEEP + max(bottom, 0), west + WIDE + max(right, 0)), dtype=np.bool_)
    padded[north : north + DEEP, west : west + WIDE] = shut
    flat = padded.ravel()
    for size, stride in ((right - left, 1), (bottom - top, padded.shape[1])):
        covered = 1
        while covered < size:  # Each pass doubles how far a shut cell is felt.
            step = min(covered, size - covered)
            flat[: -step * stride] |= flat[step * stride :]
            covered += step
    return ~padded[north + top : north + top + DEEP, west + left : west + left + WIDE]


def cells_of(mask: Mask) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Rows and columns, several times quicker than np.nonzero."""
    cells = np.flatnonzero(mask)
    rows = cells // WIDE
    return rows, cells - rows * WIDE


class Ground:
    """Distances: `room` to words, dice and writing space; `road` to the route; `kept` to reserved land."""

    def __init__(self) -> None:
        self.room: Field = np.full((DEEP, WIDE), 200, dtype=np.float32)
        self.road: Field = self.room.copy()
        self.kept: Field = self.room.copy()

    def claim(self, distance: Field) -> None:
        self.room = np.minimum(self.room, distance)

    def keep(self, distance: Field) -> None:
        self.kept = np.minimum(self.kept, distance)

    @property
    def clear(self) -> Field:
        return np.minimum(self.room, self.road)

    def closed_to_writing(self, margin: float) -> Mask:
        return OFF_LIMITS | (self.clear < margin) | (self.kept < 0.5)


@cache
def _blend(cells: int, size: float) -> tuple[NDArray[np.intp], Field]:
    place = np.arange(cells) / size
    part = place % 1
    return place.astype(np.intp), (part * part * (3 - 2 * part)).astype(np.float32)


def noise(rng: np.random.Generator, size: float) -> Field:
    """Smooth hills and hollows about `size` mm across, from -1 to 1."""
    (column, east), (row, south) = _blend(WIDE, size), _blend(DEEP, size)
    knots: Field = rng.random((row[-1] + 2, column[-1] + 2), dtype=np.float32) * np.float32(2) - np.float32(1)
    across = knots[:, column] * (1 - east) + knots[:, column + 1] * east
    field: Field = across[row] + np.diff(across, axis=0)[row] * south[:, None]
    return field
