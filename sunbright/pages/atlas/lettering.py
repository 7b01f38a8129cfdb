"""Finds room on an atlas sheet for one name after another, clear of the roads and of each other."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from sunbright.pages.atlas.view import Poster
from sunbright.scene.marks import Box, Points

T = TypeVar("T")
_ROAD_CLEARANCE = 1.0  # mm from a road's middle.


class Lettering:
    """`taken` holds the outline of everything placed so far, which the land then keeps off."""

    def __init__(self, frame: Box, poster: Poster, roads: Sequence[Points]) -> None:
        left, top, right, bottom = frame
        self.sheet: BaseGeometry = shapely.box(left + 1, top + 1, right - 1, bottom - 1)
        if poster.folded:
            self.sheet = self.sheet.difference(
                shapely.box(poster.width / 2 - 4.3, 0, poster.width / 2 + 4.3, bottom)
            )
        self.roads = shapely.STRtree([shapely.LineString(road) for road in roads])
        self.taken: list[BaseGeometry] = []
        self._bounds = np.zeros((0, 4))
        shapely.prepare(self.sheet)

    def take(self, outline: BaseGeometry) -> None:
        self.taken.append(outline)
        self._bounds = np.vstack([self._bounds, outline.bounds])

    def release(self, outline: BaseGeometry) -> None:
        n = self.taken.index(outline)
        del self.taken[n]
        self._bounds = np.delete(self._bounds, n, axis=0)

    def is_free(self, outline: BaseGeometry, on_road: bool = False) -> bool:
        if not self.sheet.contains(outline):
            return False
        if not on_road and len(self.roads.query(outline, "dwithin", _ROAD_CLEARANCE)):
            return False
        return not self.is_taken(outline)

    def is_taken(self, outline: BaseGeometry) -> bool:
        left, top, right, bottom = outline.bounds
        near = (self._bounds[:, :2] < (right + 0.5, bottom + 0.5)) & (
            self._bounds[:, 2:] > (left - 0.5, top - 0.5)
        )
        return any(self.taken[n].distance(outline) < 0.4 for n in np.flatnonzero(near.all(axis=1)))

    def first_free(self, offers: Iterable[tuple[BaseGeometry, T]], on_road: bool = False) -> T | None:
        """Takes the first outline that is free, and gives what came with it."""
        for outline, offer in offers:
            if self.is_free(outline, on_road):
                self.take(outline)
                return offer
        return None
