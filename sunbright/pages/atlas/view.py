"""A sheet of the atlas: its measures, and which part of the world it shows."""

import numpy as np
from msgspec import Struct

from sunbright.rules.page_format import Position
from sunbright.scene.marks import Box, Points


class Poster(Struct, frozen=True):
    """The paper in mm. One that is `folded` is a spread in a book, with no words by its fold."""

    width: float
    height: float
    margin: float = 10.0
    folded: bool = False

    @property
    def unit(self) -> float:
        """How large its ornaments are, against A3's."""
        return min(1.0, max(0.5, (self.width / 420) ** 0.85))


POSTERS = {
    "a4": Poster(297, 210),
    "a3": Poster(420, 297),
    "letter": Poster(279.4, 215.9),
    "tabloid": Poster(431.8, 279.4),
}


class View(Struct, frozen=True):
    """The world's origin lies at `x`, `y` on the sheet, and is drawn at this `scale`."""

    frame: Box
    x: float
    y: float
    scale: float

    @property
    def symbol_scale(self) -> float:
        """Symbols shrink more slowly than the world, or they would be specks."""
        return round(min(0.9, 0.3 + 0.75 * self.scale) * 20) / 20

    def on_sheet(self, points: Points) -> Points:
        placed: Points = points * self.scale + (self.x, self.y)
        return placed

    def at(self, x: float, y: float) -> Position:
        return self.x + x * self.scale, self.y + y * self.scale

    def on_world(self, points: Points) -> Points:
        placed: Points = (points - np.array([self.x, self.y])) / self.scale
        return placed

    @property
    def world_box(self) -> Box:
        (left, top), (right, bottom) = self.on_world(np.reshape(self.frame, (2, 2))).tolist()
        return left, top, right, bottom


def centred_on(frame: Box, middle: Points, scale: float) -> View:
    x, y = (np.reshape(frame, (2, 2)).mean(axis=0) - middle * scale).tolist()
    return View(frame, x, y, scale)
