"""The size of a page, and where the map lies on a spread of two. Measures are mm from the top left."""

from msgspec import Struct

Position = tuple[float, float]


class PageFormat(Struct, frozen=True):
    name: str
    page_width: float
    height: float
    frame: tuple[float, float, float, float]  # The map's inner edge: left, top, right, bottom.
    gutter: float = 4.0  # Each side of the fold, kept free of words and dice.

    @property
    def width(self) -> float:
        return 2 * self.page_width

    @property
    def fold(self) -> float:
        return self.page_width

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x <= self.width and 0 <= y <= self.height

    def mapped(self, x: float, y: float) -> Position:
        """Where a saved point lies here. It keeps its place within the frame."""
        if self.frame == A6.frame:
            return x, y
        (left, top, right, bottom), (west, north, east, south) = self.frame, A6.frame
        across, down = (x - west) / (east - west), (y - north) / (south - north)
        return left + across * (right - left), top + down * (bottom - top)


# Dice and notes are saved in this format's millimetres, so its measures can never change.
A6 = PageFormat("A6", 105.0, 148.0, (8.7, 8.7, 201.3, 109.3))
