"""The map as a grid of square millimetres that knows how far each is from anything claimed."""

from functools import cache
from math import cos, inf, radians, sin

import numpy as np
from numpy.typing import NDArray

from sunbright.rules.chance import stream
from sunbright.rules.page_format import PageFormat
from sunbright.scene.marks import Box, Points
from sunbright.scene.shapes import resampled

Field = NDArray[np.float32]  # A number for each cell, as [y, x].
Mask = NDArray[np.bool_]

_PAST_FRAME = 8.7  # mm. The grid runs on, so that coasts can.
_WINDOW = np.arange(-7, 8)


def generator(seed: str, purpose: str) -> np.random.Generator:
    return np.random.default_rng(int(stream(seed, f"land/{purpose}").random() * 2**53))


class Grid:
    """A page format's map in cells. Its methods give each cell's distance from a shape."""

    def __init__(self, page: PageFormat) -> None:
        left, top, right, bottom = page.frame
        self.page, self.wide, self.deep = page, round(page.width), round(bottom + _PAST_FRAME)
        self.x = x = (np.arange(self.wide, dtype=np.float32) + 0.5)[None, :]
        self.y = y = (np.arange(self.deep, dtype=np.float32) + 0.5)[:, None]
        self.from_frame: Field = np.minimum(np.minimum(x - left, right - x), np.minimum(y - top, bottom - y))
        self._zero = np.zeros_like(self.from_frame)  # np.maximum is four times slower with a plain 0.
        # For words and writing space.
        self.off_limits: Mask = (self.from_frame < 1.5) | (abs(x - page.fold) < page.gutter + 1)

    def from_point(self, x: float, y: float) -> Field:
        distance: Field = np.sqrt((self.x - np.float32(x)) ** 2 + (self.y - np.float32(y)) ** 2)
        return distance

    def from_box(self, box: Box) -> Field:
        left, top, right, bottom = box
        dx, dy = (
            np.maximum(np.maximum(left - self.x, self.x - right), 0),
            np.maximum(np.maximum(top - self.y, self.y - bottom), 0),
        )
        distance: Field = np.sqrt(dx * dx + dy * dy, dtype=np.float32)
        return distance

    def from_turned_box(self, x: float, y: float, width: float, height: float, turn: float) -> Field:
        c, s = cos(radians(turn)), sin(radians(turn))
        along = np.maximum(abs((self.x - x) * c + (self.y - y) * s) - width / 2, self._zero)
        across = np.maximum(abs((self.y - y) * c - (self.x - x) * s) - height / 2, self._zero)
        distance: Field = np.sqrt(along * along + across * across, dtype=np.float32)
        return distance

    def from_lines(self, *lines: Points, near_only: bool = False) -> Field:
        """True within 7 mm of the lines. Further off it is rough, or with `near_only` just large."""
        nearest = np.full((self.deep, self.wide), 1e4, dtype=np.float32)
        if not near_only:
            spots = np.concatenate([resampled(line, 7) for line in lines]).astype(np.float32)
            east, south = (
                (cells - to[:, None, None]) ** 2 for cells, to in zip((self.x, self.y), spots.T, strict=True)
            )
            for row, column in zip(east, south, strict=True):
                np.minimum(nearest, row + column, out=nearest)
        x, y = np.concatenate([resampled(line, 1.2) for line in lines]).T[:, :, None]
        columns = np.minimum(np.maximum(x.astype(np.intp) + _WINDOW, 0), self.wide - 1)
        rows = np.minimum(np.maximum(y.astype(np.intp) + _WINDOW, 0), self.deep - 1)
        across, down = (
            ((cells + 0.5 - to) ** 2).astype(np.float32) for cells, to in ((columns, x), (rows, y))
        )
        cells = rows[:, :, None] * self.wide + columns[:, None]
        np.minimum.at(nearest.ravel(), cells.ravel(), (down[:, :, None] + across[:, None]).ravel())
        return np.sqrt(nearest)

    def noise(self, rng: np.random.Generator, size: float) -> Field:
        """Smooth hills and hollows about `size` mm across, from -1 to 1."""
        (column, east), (row, south) = _blend(self.wide, size), _blend(self.deep, size)
        knots: Field = rng.random((row[-1] + 2, column[-1] + 2), dtype=np.float32) * np.float32(
            2
        ) - np.float32(1)
        across = knots.take(column, axis=1) * (1 - east) + knots.take(column + 1, axis=1) * east
        field: Field = (
            across.take(row, axis=0) + (across[1:] - across[:-1]).take(row, axis=0) * south[:, None]
        )
        return field


@cache
def grid_for(page: PageFormat) -> Grid:
    return Grid(page)


def at(field: Field, x: Points, y: Points) -> Field:
    """The field's values at these points."""
    deep, wide = field.shape
    rows, columns = (
        np.asarray(values).clip(0.0, cells - 1.0).astype(np.intp) for values, cells in ((y, deep), (x, wide))
    )
    found: Field = field.take(rows * wide + columns)
    return found


def lowest(cost: Field) -> tuple[int, int, float]:
    """Column, row and cost of the cheapest cell."""
    row, column = divmod(int(cost.argmin()), cost.shape[1])
    return column, row, float(cost[row, column])


def fitting(shut: Mask, left: int, top: int, right: int, bottom: int) -> Mask:
    """For each cell, whether this box is all open. Its sides are counted from the cell's top left corner."""
    deep, wide = shut.shape
    fits = np.zeros((deep, wide), dtype=np.bool_)
    first, last = max(-top, 0), min(deep, deep - bottom + 1)
    if last <= first or right - left > wide:
        return fits
    flat = shut.ravel()
    for size, stride in ((bottom - top, wide), (right - left, 1)):
        covered = 1
        while covered < size:  # Each pass doubles how far a shut cell is felt.
            step = min(covered, size - covered)
            flat = flat[: -step * stride] | flat[step * stride :]
            covered += step
    shift = top * wide + left
    start, stop = max(-shift, 0), min(len(flat) - shift, deep * wide)
    np.logical_not(flat[start + shift : stop + shift], out=fits.ravel()[start:stop])
    # The rows were run together, so a box that passes an edge was measured on the wrong cells.
    fits[:first] = fits[last:] = fits[:, : max(-left, 0)] = fits[:, wide - right + 1 :] = False
    return fits


def lowest_among(cells: Mask, cost: NDArray[np.floating]) -> tuple[int, int, float]:
    """As `lowest`, of these cells alone. The cost is infinite if there are none."""
    among = cells.ravel().nonzero()[0]
    if not len(among):
        return 0, 0, inf
    row, column = divmod(int(among[cost.take(among).argmin()]), cost.shape[1])
    return column, row, float(cost[row, column])


def cells_of(mask: Mask) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Rows and columns, several times quicker than np.nonzero."""
    cells = mask.ravel().nonzero()[0]
    rows = cells // mask.shape[1]
    return rows, cells - rows * mask.shape[1]


class Ground:
    """Distances: `room` to words, dice and places; `road` to the route; `water`; `kept` to reserved land."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.room: Field = np.full((grid.deep, grid.wide), 200, dtype=np.float32)
        self.road: Field = self.room
        self.water: Field = self.room
        self.kept: Field = self.room

    def claim(self, distance: Field) -> None:
        self.room = np.minimum(self.room, distance)

    def flood(self, distance: Field) -> None:
        self.water = np.minimum(self.water, distance)

    def keep(self, distance: Field) -> None:
        self.kept = np.minimum(self.kept, distance)

    @property
    def clear(self) -> Field:
        return np.minimum(np.minimum(self.room, self.road), self.water)

    def closed_to_terrain(self) -> Mask:
        return (self.room < 1.3) | (self.road < 0.7) | (self.water < 1.4)

    def closed_to_writing(self, margin: float) -> Mask:
        return self.grid.off_limits | (self.clear < margin) | (self.kept < 0.5)


@cache
def _blend(cells: int, size: float) -> tuple[NDArray[np.intp], Field]:
    place = np.arange(cells) / size
    part = place % 1
    return place.astype(np.intp), (part * part * (3 - 2 * part)).astype(np.float32)
