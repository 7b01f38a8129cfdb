"""A zine as a value. Flags, a file and the browser all build one, and `make_zine` binds it.

A field that holds text, a number or a switch is also a key of the zine's file, under its flag's name.
"""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct, field

from sunbright.pages.imposition import Flip
from sunbright.pages.style import PageStyle
from sunbright.publish.binding import Binding, Layout
from sunbright.publish.written import Written, as_keys
from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import Journey
from sunbright.tables.text_file import at, shown

MOST_SPREADS = 2000
USUAL_COUNT = 7


class Part(Struct, frozen=True, kw_only=True):
    """One [[page]] of a file, which may take several pages. `written` carries its comments about with it."""

    written: Written = Written()


class Map(Part, frozen=True):
    """`setup` has `seed` or `map`, and any other set-up options as `game.keywords` takes them."""

    setup: Mapping[str, Any]


class Saved(Part, frozen=True):
    journey: str | Journey  # A name on the shelf, a file, or the journey itself.


class Words(Part, frozen=True):
    """Markdown, from the file `text` or else in `words`. `heading` goes above it."""

    text: str = ""
    words: str = ""
    heading: str = ""


class Image(Part, frozen=True):
    """`rotate` is clockwise, after the camera's own turn. With `fill` it is cropped to cover the page."""

    image: str
    caption: str = ""
    heading: str = ""
    rotate: Literal[0, 90, 180, 270] = 0
    fill: bool = False


class Ruled(Part, frozen=True):
    ruled: int = 1
    heading: str = ""


class Blank(Part, frozen=True):
    blank: int = 1


class Prompts(Part, frozen=True):
    oracles: int = 2  # Spreads.


class Index(Part, frozen=True):
    """The table of contents."""

    contents: bool = True


class HowToPlay(Part, frozen=True):
    """Takes it off the back cover."""

    how_to_play: bool = True


class Zine(Struct, frozen=True):
    """`again` is the words after `sunbright zine` that make it, if flags alone did.

    `setup` holds for every new map. `count` maps are dealt from `seed`, which also draws the cover, and
    follow the `pages`. Prompt tables fill spare pages among blank maps; with `oracles` they are there
    whatever it costs. Files are named from the folder of `path`, and if it is `sealed` must lie within it.
    """

    pages: Sequence[Part] = ()
    style: PageStyle = PageStyle()
    again: Sequence[str] = ()
    title: str = ""
    author: str = ""
    blurb: str = ""
    price: str = ""
    address: str = ""
    qr: bool = False
    credits: str = ""
    cover: str = ""
    cover_words: bool = True  # Without them, the cover's picture fills the page.
    page_numbers: bool = False
    contents: bool = False
    oracles: bool = False
    seed: str = ""
    count: int | None = None
    week: bool = False
    campaign: str = ""  # Its journeys follow the `pages`, as a book.
    min_passages: Literal[1, 2, 3, 4, 5, 6] = 1
    layout: Layout = "booklet"
    flip: Flip | None = None
    duplex: bool = True
    reverse_backs: bool = False  # It implies two files.
    bleed: float = 0.0
    destination: Literal["shop", "riso", "screen", "store"] | None = field(default=None, name="for")
    spot: str = ""  # The shop's name for the second ink.
    setup: Mapping[str, Any] = field(default_factory=dict)
    path: Path | None = None
    sealed: bool = False
    written: Written = Written()

    @property
    def binding(self) -> Binding:
        """One file serves every layout, so each takes only the options that are its own."""
        duplex = self.layout != "booklet" or (self.duplex and not self.reverse_backs)
        bleed, reverse = self.bleed * (self.layout == "pages"), self.reverse_backs and not duplex
        return Binding(self.layout, self.style.paper, self.flip, duplex, bleed, self.style.trim, reverse)

    @property
    def folder(self) -> Path:
        return self.path.parent if self.path else Path()

    def name_for(self, file: str) -> str:
        """Its path from the zine's folder. Windows has none from one drive to another."""
        try:
            return Path(os.path.relpath(file, self.folder)).as_posix()
        except ValueError:
            return Path(file).absolute().as_posix()

    def file(self, name: str, folder: Path | None = None) -> Path:
        """A file that the zine names, or that one of its texts in `folder` does."""
        if not self.path and not folder:
            return Path(name)
        path = (folder or self.folder) / name.replace("\\", "/")
        try:
            within, there = path.resolve().is_relative_to(self.folder.resolve()), path.is_file()
        except (OSError, RuntimeError, ValueError):
            within, there = True, False
        if self.sealed and not within:
            raise SunbrightError(f"{shown(name)} is outside the zine’s folder. Move it in.")
        if not there:
            raise SunbrightError(f"There is no file {shown(name)}. Give its path from this file’s folder.")
        return path

    def where(self, part: Part | None, *keys: str) -> str:
        """The line of the first of these keys that is written, in the part or else above the pages."""
        places = [*([part.written] if part else []), self.written]
        line = next((n for key in keys for written in places if (n := written.line_of(key))), 0)
        line = line or (part.written.heading_line if part else 0)
        if self.path and line:
            return at(self.path, line)
        number = next((n for n, one in enumerate(self.pages, 1) if one is part), 0)
        return f"Page entry {number}" if number and not self.again else str(self.path or "")

    @contextmanager
    def blaming(self, part: Part | None, *keys: str) -> Iterator[None]:
        """A refusal within is led by its line, and names keys rather than flags."""
        try:
            yield
        except SunbrightError as error:
            if self.again:
                raise
            where = self.where(part, error.field, *keys)
            cause = f"{where}: {error.cause}" if where else error.cause
            raise SunbrightError(as_keys(cause), as_keys(error.hint), field=error.field) from error
