"""The size of a page, and where the map lies on a spread of two. Measures are mm from the top left."""

from msgspec import Struct

Position = tuple[float, float]


class PageFormat(Struct, frozen=True):
    name: str
    page_width: float
    height: float
    frame: tuple[float, float, float, float]  # The map's inner edge: left, top, right, bottom.
    gutter: float = 4.0  # Each side of the fold, kept free of words and dice.
    margin: float = 9.0  # Each side of a column of text.

    @property
    def width(self) -> float:
        return 2 * self.page_width

    @property
    def fold(self) -> float:
        return self.page_width

    @property
    def measure(self) -> float:
        """The width of a column of text."""
        return self.page_width - 2 * self.margin

    @property
    def map_scale(self) -> float:
        """Of its map, against A6's."""
        return (self.frame[2] - self.frame[0]) / (A6.frame[2] - A6.frame[0])

    @property
    def small(self) -> bool:
        """Its map has no room for clearings."""
        return self.page_width < A6.page_width

    @property
    def tiny(self) -> bool:
        """So small that pages leave out what they can do without."""
        return self.page_width < 80

    @property
    def draft(self) -> "PageFormat":
        """The format that its pages are laid out in. Large print is A6, enlarged."""
        return A6 if self.page_width > A6.page_width else self

    @property
    def zoom(self) -> float:
        """From its draft to its printed size."""
        return self.page_width / self.draft.page_width

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x <= self.width and 0 <= y <= self.height

    def mapped(self, x: float, y: float) -> Position:
        """Where a saved point lies here. It keeps its place within the frame."""
        if self.frame == A6.frame:
            return x, y
        scale = self.map_scale
        return self.frame[0] + (x - A6.frame[0]) * scale, self.frame[1] + (y - A6.frame[1]) * scale


# Dice and notes are saved in this format's millimetres, so its measures can never change.
A6 = PageFormat("A6", 105.0, 148.0, (8.7, 8.7, 201.3, 109.3))


def _format(name: str, width: float, height: float, edge: float, gutter: float, margin: float) -> PageFormat:
    """Its frame has the shape of A6's, and lies `edge` from the head and the sides."""
    left, top, right, bottom = A6.frame
    depth = (bottom - top) * 2 * (width - edge) / (right - left)
    return PageFormat(name, width, height, (edge, edge, 2 * width - edge, edge + depth), gutter, margin)


SIZES = {
    "a6": A6,
    "a5": _format("A5", 148.5, 210.0, 12.3, 5.6, 12.7),
    "pocket": _format("pocket", 89.0, 140.0, 7.0, 4.0, 6.5),
    "a7": _format("A7", 74.0, 105.0, 6.5, 3.0, 5.6),
}
# A mini zine's page is an eighth of its paper: A7 on A4, and this on Letter.
LETTER_MINI = "letter-mini"
FORMATS = SIZES | {LETTER_MINI: _format("Letter mini", 69.85, 107.95, 6.4, 2.8, 5.4)}
