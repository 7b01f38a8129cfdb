"""A zine's pages as the files that a print shop, a risograph, a screen or a store needs."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from sunbright.export.formats import About
from sunbright.publish.binding import Page, bind
from sunbright.publish.description import Map, Saved, Zine
from sunbright.publish.mini import folded_small
from sunbright.rules.errors import SunbrightError
from sunbright.rules.ink import BLACK, name_of_ink
from sunbright.rules.text import one_line
from sunbright.scene.lock import PRESS_LOCK

Files = dict[str, bytes]  # By what follows the zine's name, such as "-backs.pdf".

SHOP_BLEED = 3.0
PROOF, WINDOW = "-proof.pdf", "-cover-630x500.png"
_SPREADS_SHOWN = 4
_LONGEST_SPOT = 127  # Bytes, which is PDF's limit.


def destined(zine: Zine) -> Zine:
    """With the options that its destination settles, so that one file serves them all."""
    if zine.destination not in ("shop", "screen", "store"):
        return zine
    bleed = (zine.bleed or SHOP_BLEED) if zine.destination == "shop" else 0.0
    spot = one_line(zine.spot) if zine.destination == "shop" else ""
    if spot.casefold() in ("all", "none", "black") or len(spot.encode()) > _LONGEST_SPOT:
        cause = f"A spot colour cannot be called {spot[:40]!r}."
        with zine.blaming(None):
            raise SunbrightError(cause, "Give the shop’s name for it, such as PANTONE 485 U.", field="spot")
    if zine.layout == "mini":  # It keeps its small pages, and its lone map.
        count = 1 if zine.count is None and not (zine.pages or zine.week or zine.campaign) else zine.count
        maps = sum(isinstance(part, Map | Saved) for part in zine.pages) + (count or 0)
        with zine.blaming(None):
            zine = folded_small(replace(zine, count=count), maps)
    return replace(zine, layout="pages", bleed=bleed, spot=spot)


def inks_of(pages: Sequence[Page]) -> list[str]:
    """Black, then each other colour: journeys of several settings may have several."""
    return list(dict.fromkeys([BLACK, *(page.plate.colour for page in pages)]))


def _named(pdfs: Sequence[bytes], name: str = "") -> Files:
    sides = [""] if len(pdfs) == 1 else ["-fronts", "-backs"]
    return {f"{name}{side}.pdf": pdf for side, pdf in zip(sides, pdfs, strict=True)}


def _shop(pages: Sequence[Page], zine: Zine, about: About) -> Files:
    from sunbright.export.pdf_press import ShopBook

    colour = next(iter(inks_of(pages)[1:]), BLACK)
    kind = partial(ShopBook, spot=zine.spot if colour != BLACK else "", colour=colour)
    return _named(bind(pages, zine.binding, about, kind))


def _riso(pages: Sequence[Page], zine: Zine, about: About) -> Files:
    from sunbright.export.inks import Drum, RisoProof
    from sunbright.export.pdf_press import InkedBook

    files: Files = {}
    for ink in inks_of(pages):
        named = replace(about, title=f"{about.title} ({name_of_ink(ink)} ink)")
        files |= _named(
            bind(pages, zine.binding, named, partial(InkedBook, inks=Drum(ink))), f"-{name_of_ink(ink)}"
        )
    whole = replace(zine.binding, duplex=True, reverse_backs=False)
    return files | {PROOF: bind(pages, whole, about, partial(InkedBook, inks=RisoProof()))[0]}


def _opened(pages: Sequence[Page]) -> list[tuple[int, Page]]:
    """The covers and each whole spread, with its first page's number."""
    return [
        (n, replace(page, half=None, facing=pages[n].bookmark) if page.half else page)
        for n, page in enumerate(pages, 1)
        if page.half != "right"
    ]


def _screen(pages: Sequence[Page], _zine: Zine, about: About) -> Files:
    from sunbright.export.pdf_screen import ScreenBook

    with PRESS_LOCK:
        book = ScreenBook(about)
        for n, page in _opened(pages):
            if page.map or n == 1:
                figure = f"The map of {page.bookmark}" if page.map else f"The cover of {about.title}"
            else:
                figure = "A picture" if page.plate.pictures else ""
            book.show(page.plate, [n] if n in (1, len(pages)) else [n, n + 1], figure, title_first=page.map)
            for title in filter(None, (page.bookmark, page.facing)):
                book.bookmark(title)
        return {".pdf": book.finish()}


def _shown(spreads: list[Page]) -> list[Page]:
    """Maps from first to last, and then the wordiest of the other spreads."""
    maps = [page for page in spreads if page.map]
    others = sorted(
        (page for page in spreads if not page.map),
        key=lambda page: (not page.plate.pictures, -sum(len(text.text) for text in page.plate.texts)),
    )
    count = min(len(maps), _SPREADS_SHOWN - bool(others))
    chosen = [maps[n * (len(maps) - 1) // max(1, count - 1)] for n in range(count)]
    return [*chosen, *others][:_SPREADS_SHOWN]


def _store(pages: Sequence[Page], zine: Zine, about: About) -> Files:
    from sunbright.export.png import DPI, check_pixels, png_bytes, pngs, rasterise
    from sunbright.export.shop_window import shop_window

    cover, *spreads, _ = (page for _, page in _opened(pages))
    (pdf,) = bind([cover, *_shown(spreads)], zine.binding, about)
    dpi, pictures = zine.style.dpi or DPI, rasterise(pdf)
    check_pixels(zine.binding.page.width, zine.binding.page.height, dpi)
    window = shop_window(next(pictures), next(pictures, None), cover.plate.colour)
    files = {WINDOW: png_bytes(window, 72)}
    for n, png in enumerate(pngs(pdf, dpi)):
        files[f"-spread-{n}.png" if n else "-front-cover.png"] = png
    return files


def delivered(pages: Sequence[Page], zine: Zine, about: About) -> Files:
    """`zine` is as `destined` left it."""
    if not zine.destination:
        return _named(bind(pages, zine.binding, about))
    make = {"shop": _shop, "riso": _riso, "screen": _screen, "store": _store}[zine.destination]
    return make(pages, zine, about)
