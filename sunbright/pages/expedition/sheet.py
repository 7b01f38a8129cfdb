"""The measures and small type that the log and the rules share."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from sunbright.rules.page_format import A6
from sunbright.scene.marks import Mark, Path
from sunbright.scene.shapes import line
from sunbright.scene.typeset import SMALLEST, Typesetter

WIDTH, TOP, FOOT = 91.0, 6.5, 141.8
LEFTS = (7.0, A6.fold + 7.0)
LEFT, RIGHT = LEFTS[0], LEFTS[0] + WIDTH  # Of the left-hand page.


class Strip(Struct, frozen=True):
    """A band across a page. `draw` is given its left and top. One that `leads` never ends a page."""

    height: float
    draw: Callable[[float, float], Sequence[Mark]]
    leads: bool = False


def height_of(rows: Sequence[Strip]) -> float:
    return sum(row.height for row in rows)


def stacked(rows: Sequence[Strip], x: float, y: float) -> list[Mark]:
    marks: list[Mark] = []
    for row in rows:
        marks += row.draw(x, y)
        y += row.height
    return marks


def rule(x: float, y: float, width: float = WIDTH, weight: float = 0.35) -> Path:
    return Path([line((x, y), (x + width, y))], weight)


def label(text: str, x: float, y: float, setter: Typesetter) -> list[Mark]:
    return [*setter.set(text.upper(), x, y, "bold", 7.5, "red", spacing=0.35)]


def aside(text: str, right: float, y: float, width: float, setter: Typesetter) -> list[Mark]:
    """A remark that ends at `right`. It is only for words that are printed elsewhere too, or sure to fit."""
    size = setter.largest(text, "italic", (7.5, 7, SMALLEST), width)
    return [*setter.set(text, right, y, "italic", size, align="right")] if size else []


def heading(text: str, remark: str, setter: Typesetter, height: float = 6.4) -> Strip:
    def draw(x: float, y: float) -> list[Mark]:
        base, room = y + height - 1.5, WIDTH - setter.width(text.upper(), "bold", 7.5, 0.35) - 3
        words = label(text, x, base, setter) + aside(remark, x + WIDTH, base, room, setter)
        return [*words, rule(x, base + 1.3)]

    return Strip(height, draw, leads=True)
