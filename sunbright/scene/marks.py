"""The marks that make a page. Every exporter draws these and decides nothing."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from sunbright.rules.ink import BLACK, RED
from sunbright.rules.page_format import A6

if TYPE_CHECKING:
    from sunbright.scene.fonts import Face

Ink = Literal["black", "red", "white"]
Points = NDArray[np.float64]  # One row of x, y for each point.
Box = tuple[float, float, float, float]  # Left, top, right, bottom.

POINT = 25.4 / 72  # mm


class Path(Struct, frozen=True):
    """Lines in one style. A `width` of 0 draws no outline; a fill is even-odd."""

    lines: Sequence[Points]
    width: float = 0.0
    ink: Ink = "black"
    fill: Ink | None = None
    closed: bool = False
    dash: tuple[float, ...] = ()


class Run(Struct, frozen=True, gc=False):
    """Glyphs of one font, from left to right, measured in thousandths of the size."""

    face: "Face"
    glyphs: tuple[int, ...]
    advances: tuple[int, ...]
    chars: Sequence[str]  # What each glyph stands for. Of several that make one letter, the first has it all.
    offsets: tuple[tuple[int, int, int], ...] = ()  # Which glyph is moved, how far right, and how far up.


class Shaped(Struct, frozen=True, gc=False):
    """A line as glyphs, at any size."""

    text: str
    runs: tuple[Run, ...]
    own: int  # The width of what is in the font asked for,
    borrowed: int  # and of what is in others.
    letters: int  # How many take letter-spacing.
    levels: bytes = b""  # See `direction`. Empty if all of it runs left to right.
    missing: str = ""
    lead: "Face | None" = None  # A setting's font, which took the place of the one asked for.


class Text(Struct, frozen=True):
    """A line, from the left end of its baseline. `size` is points; `turn`, degrees clockwise.

    `text` is in reading order, and `font` is the style asked for. `curve` is a bent baseline, measured
    from x, y before the turn.
    """

    x: float
    y: float
    text: str
    font: str
    size: float
    ink: Ink = "black"
    turn: float = 0.0
    spacing: float = 0.0
    shaped: Shaped | None = None
    curve: tuple[tuple[float, ...], ...] = ()
    notes: tuple[tuple[int, float], ...] = ()  # Each note that it sets, and how far along it that ends.
    link: str = ""  # Where it leads on a screen: an address, or # and a page's number.


class Symbol(Struct, frozen=True):
    """A drawing that is stored once and stamped often. One name must always mean one drawing."""

    name: str
    paths: tuple[Path, ...]
    box: Box


class Stamp(Struct, frozen=True):
    symbol: Symbol
    x: float
    y: float
    scale: float = 1.0
    turn: float = 0.0


class Layer(Struct, frozen=True):
    name: str
    marks: Sequence[Path | Stamp]
    clip: Box | None = None


class Pixels(Struct, frozen=True):
    """Grey or sRGB, eight bits each, and opaque. One name must always mean one picture."""

    name: str
    width: int
    height: int
    grey: bool
    jpeg: bool  # Else `data` is the bare rows from the top, compressed by zlib.
    data: bytes


class Picture(Struct, frozen=True):
    """A maker's picture, which fills its box."""

    pixels: Pixels
    box: Box


Mark = Path | Text | Stamp | Layer | Picture


class Scene(Struct, frozen=True):
    """A spread or a single page. Text always lies above the other marks, and no line may cross the fold."""

    marks: Sequence[Mark]
    width: float = A6.width
    height: float = A6.height
    colour: str = RED  # What its red is printed in, as #RRGGBB.

    @property
    def black(self) -> bool:
        return self.colour == BLACK

    def texts(self) -> Iterator[Text]:
        return (mark for mark in self.marks if isinstance(mark, Text))


def symbol(name: str, paths: Sequence[Path]) -> Symbol:
    points = np.concatenate([line for path in paths for line in path.lines])
    (left, top), (right, bottom) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
    return Symbol(name, tuple(path for path in paths if len(path.lines)), (left, top, right, bottom))
