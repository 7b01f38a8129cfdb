"""Which page goes where on which sheet, as plain arithmetic.

A leaf is a piece of paper that is folded once and so carries four pages. A4 and Letter hold two leaves
a sheet: the pile is cut across, and its lower half goes inside its upper half.
"""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from sunbright.rules.page_format import A6, PageFormat

Flip = Literal["long", "short"]


class Sheet(Struct, frozen=True):
    """The paper as it is printed, in mm, and how its leaves are scaled to fit."""

    name: str
    width: float
    height: float
    leaves: int
    scale: float = 1.0
    page: PageFormat = A6

    @property
    def pages(self) -> int:
        return 4 * self.leaves

    @property
    def upright_flip(self) -> Flip:
        """The edge that runs up the page. Turned on that, a back is the same way up as its front."""
        return "long" if self.height > self.width else "short"


SHEETS = {
    "a4": Sheet("A4", 210.0, 297.0, leaves=2),
    "a5": Sheet("A5", 210.0, 148.0, leaves=1),
    "letter": Sheet("Letter", 215.9, 279.4, leaves=2, scale=0.94),
}


class Slot(Struct, frozen=True):
    """A page, counted from 1, and the top left of the space it takes."""

    page: int
    x: float
    y: float
    upside_down: bool = False


Side = list[Slot]


def _side(sheet: Sheet, pairs: list[tuple[int, int]]) -> Side:
    fold, depth = sheet.width / 2, sheet.height / sheet.leaves
    slots = []
    for row, (left, right) in enumerate(pairs):
        y = row * depth + (depth - sheet.page.height * sheet.scale) / 2
        slots += [Slot(left, fold - sheet.page.page_width * sheet.scale, y), Slot(right, fold, y)]
    return slots


def _turned_round(sheet: Sheet, slot: Slot) -> Slot:
    x = sheet.width - slot.x - sheet.page.page_width * sheet.scale
    y = sheet.height - slot.y - sheet.page.height * sheet.scale
    return replace(slot, x=x, y=y, upside_down=True)


def impose(pages: int, sheet: Sheet, flip: Flip) -> list[tuple[Side, Side]]:
    """The front and back of each sheet, outermost first."""
    if pages % sheet.pages:
        raise ValueError(f"{pages} pages do not fill sheets of {sheet.pages}")
    count = pages // sheet.pages
    sheets = []
    for first in range(count):
        leaves = range(first, pages // 4, count)
        front = _side(sheet, [(pages - 2 * leaf, 2 * leaf + 1) for leaf in leaves])
        back = _side(sheet, [(2 * leaf + 2, pages - 2 * leaf - 1) for leaf in leaves])
        if flip != sheet.upright_flip:
            back = [_turned_round(sheet, slot) for slot in back]
        sheets.append((front, back))
    return sheets
