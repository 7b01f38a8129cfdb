"""Puts a zine's plates into PDFs: as a booklet, as pages, as spreads, or on one sheet."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from sunbright.export.formats import About
from sunbright.export.pdf import Book, Half
from sunbright.export.plate import Plate, engrave
from sunbright.pages.imposition import Flip, Sheet, Side, impose, impose_mini, sheet_for
from sunbright.pages.printers_marks import booklet_marks, mini_marks
from sunbright.rules.page_format import A6, PageFormat
from sunbright.scene.lock import PRESS_LOCK

Layout = Literal["booklet", "pages", "spreads", "mini"]
MINI_PAGES = 8


class Binding(Struct, frozen=True):
    """`flip` is None where the player has not said. Without `duplex`, fronts and backs are two files.

    `reverse_backs` puts the last sheet's back first.
    """

    layout: Layout = "booklet"
    paper: str | None = None
    flip: Flip | None = None
    duplex: bool = True
    bleed: float = 0.0
    page: PageFormat = A6
    reverse_backs: bool = False

    @property
    def sheet(self) -> Sheet:
        return sheet_for(self.paper or "a4", self.page)

    def check(self) -> None:
        """Refuses a paper that cannot hold the pages."""
        if self.layout == "booklet":
            sheet_for(self.paper or "a4", self.page)

    @property
    def edge(self) -> Flip:
        return self.flip or self.sheet.upright_flip

    @property
    def multiple(self) -> int:
        """The number of pages must divide by this."""
        return self.sheet.pages if self.layout == "booklet" else MINI_PAGES if self.layout == "mini" else 4


class Page(Struct, frozen=True):
    """A whole plate, or one `half` of a spread. `facing` is a bookmark for a spread's right-hand page."""

    plate: Plate
    half: Half | None = None
    bookmark: str = ""
    facing: str = ""
    map: bool = False  # It is a journey's first spread.
    high: bool = False  # Its number must stand above the usual place.
    padding: bool = False  # It is there only to fill the last sheet.


def halves(spread: Page) -> list[Page]:
    return [
        Page(spread.plate, "left", spread.bookmark, map=spread.map, padding=spread.padding),
        Page(spread.plate, "right", spread.facing, padding=spread.padding),
    ]


def _print_side(book: Book, side: Side, pages: Sequence[Page], sheet: Sheet) -> None:
    book.page(sheet.width, sheet.height)
    for slot in sorted(side, key=lambda slot: (slot.y, slot.x)):
        page = pages[slot.page - 1]
        book.place(
            page.plate, slot.x, slot.y, half=page.half, scale=sheet.scale, upside_down=slot.upside_down
        )
        if page.bookmark:
            book.bookmark(page.bookmark, order=slot.page)


def _book(about: About) -> Book:
    return Book(about.title, about.author, about.subject, about.command, about.language)


def _booklet(pages: Sequence[Page], binding: Binding, new_book: Callable[[], Book]) -> list[Book]:
    books = [new_book() for _ in range(1 if binding.duplex else 2)]
    for book in books:
        if binding.duplex:
            book.duplex("DuplexFlipLongEdge" if binding.edge == "long" else "DuplexFlipShortEdge")
        else:
            book.duplex("Simplex")
    marks = engrave(booklet_marks(binding.sheet))
    fronts, backs = zip(*impose(len(pages), binding.sheet, binding.edge), strict=True)
    for front, back in zip(fronts, backs[::-1] if binding.reverse_backs else backs, strict=True):
        _print_side(books[0], front, pages, binding.sheet)
        # On the fronts alone, as no printer puts a back exactly behind its front.
        books[0].guides(marks)
        _print_side(books[-1], back, pages, binding.sheet)
    return books


def _mini(pages: Sequence[Page], binding: Binding, book: Book) -> Book:
    book.duplex("Simplex")
    _print_side(book, impose_mini(binding.sheet), pages, binding.sheet)
    book.guides(engrave(mini_marks(binding.sheet)))
    return book


def _in_order(pages: Sequence[Page], binding: Binding, book: Book) -> Book:
    bleed = binding.bleed
    if binding.layout == "pages":
        book.facing_pages()
    trim = (bleed, bleed, bleed + binding.page.page_width, bleed + binding.page.height) if bleed else None
    for page in pages:
        width = binding.page.page_width if page.half else page.plate.width
        book.page(width + 2 * bleed, page.plate.height + 2 * bleed, trim)
        book.place(page.plate, bleed, bleed, half=page.half, bleed=bleed)
        for title in filter(None, (page.bookmark, page.facing)):
            book.bookmark(title)
    return book


def bind(
    pages: Sequence[Page], binding: Binding, about: About, kind: Callable[[About], Book] = _book
) -> list[bytes]:
    """One PDF of pages given in reading order; or two, the fronts and the backs."""
    with PRESS_LOCK:
        if binding.layout == "booklet":
            return [book.finish() for book in _booklet(pages, binding, lambda: kind(about))]
        return [(_mini if binding.layout == "mini" else _in_order)(pages, binding, kind(about)).finish()]
