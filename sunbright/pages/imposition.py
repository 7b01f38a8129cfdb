"""Which page goes where on which sheet, as plain arithmetic.

A leaf is a piece of paper that is folded once and so carries four pages. Where a sheet holds several, the
pile is cut apart, and each part goes inside the one before it, in the order that one reads.
"""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from sunbright.rules.errors import SunbrightError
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
    across: int = 1  # How many of its leaves lie side by side.

    @property
    def down(self) -> int:
        return self.leaves // self.across

    @property
    def cell(self) -> tuple[float, float]:
        """The width and depth that each leaf takes. Those that must be trimmed lie edge to edge."""
        if self.trimmed:
            return self.page.width, self.page.height
        return self.width / self.across, self.height / self.down

    @property
    def trimmed(self) -> bool:
        """Whether there is paper to cut away round the leaves."""
        return self.page.small and self.width - self.across * self.page.width > 2

    def middle(self, leaf: int) -> tuple[float, float]:
        """Of the nth leaf on its front."""
        (width, depth), (row, column) = self.cell, divmod(leaf, self.across)
        left, top = (self.width - self.across * width) / 2, (self.height - self.down * depth) / 2
        return left + (column + 0.5) * width, top + (row + 0.5) * depth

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


def sheet_for(paper: str, page: PageFormat) -> Sheet:
    """The paper, turned the way that holds most leaves of this page."""
    sheet = replace(SHEETS[paper], page=page)
    on_its_side = replace(sheet, width=sheet.height, height=sheet.width)
    if page.draft != page:
        if paper == "a5":
            cause = f"A sheet of A5 is too small for two {page.name} pages."
            raise SunbrightError(cause, "Use --paper a4 or letter.", field="paper")
        return replace(on_its_side, leaves=1)
    if not page.small:
        return sheet
    # A leaf may overhang by a hair of its blank margin: 140 mm is the pocket page's 5.5 inches.
    ways = []
    for one in (sheet, on_its_side):
        across, down = int((one.width + 1) / page.width), int((one.height + 1) / page.height)
        ways.append(replace(one, leaves=across * down, across=across, scale=1.0))
    return max(ways, key=lambda one: one.leaves)


class Slot(Struct, frozen=True):
    """A page, counted from 1, and the top left of the space it takes."""

    page: int
    x: float
    y: float
    upside_down: bool = False


Side = list[Slot]


def _side(sheet: Sheet, pairs: list[tuple[int, int]], back: bool = False) -> Side:
    slots = []
    for leaf, (left, right) in enumerate(pairs):
        fold, y = sheet.middle(leaf)
        fold, y = sheet.width - fold if back else fold, y - sheet.page.height * sheet.scale / 2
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
        back = _side(sheet, [(2 * leaf + 2, pages - 2 * leaf - 1) for leaf in leaves], back=True)
        if flip != sheet.upright_flip:
            back = [_turned_round(sheet, slot) for slot in back]
        sheets.append((front, back))
    return sheets


def impose_mini(sheet: Sheet) -> Side:
    """The one side of a sheet that is folded in eight and slit along its middle. `sheet` has four leaves."""
    front = _side(sheet, [(5, 4), (3, 2), (6, 7), (8, 1)])
    return [replace(slot, upside_down=slot.page in (2, 3, 4, 5)) for slot in front]
