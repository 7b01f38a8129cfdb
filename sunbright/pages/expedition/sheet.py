"""The measures and small type that the log and the rules share."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby

from msgspec import Struct

from sunbright.rules.page_format import PageFormat
from sunbright.rules.words import Words
from sunbright.scene.marks import POINT, Mark, Path, Scene, Stamp, Symbol
from sunbright.scene.shapes import dotted, line
from sunbright.scene.typeset import SMALLEST, Style, Typesetter

PITCH = 5.2  # The closest that lines for a pencil may be.
_MARGIN = 7.0
_LEADING = 1.16 * POINT  # mm a line, for each point of type.
_TABLE_PITCH = 3.1

Parts = list[tuple[str, Style]]


class Strip(Struct, frozen=True):
    """A band across a page. `draw` is given its left and top. One that `leads` never ends a page."""

    height: float
    draw: Callable[[float, float], Sequence[Mark]]
    leads: bool = False
    lines: int = 0  # Paging keeps room under it for so many lines for a pencil.


def gap(height: float, leads: bool = False) -> Strip:
    return Strip(height, lambda x, y: [], leads)


def height_of(rows: Sequence[Strip]) -> float:
    return sum(row.height for row in rows)


def stacked(rows: Sequence[Strip], x: float, y: float) -> list[Mark]:
    marks: list[Mark] = []
    for row in rows:
        marks += row.draw(x, y)
        y += row.height
    return marks


def together(rows: Sequence[Strip], leads: bool = False) -> Strip:
    return Strip(height_of(rows), partial(stacked, rows), leads)


def rule(x: float, y: float, width: float, weight: float = 0.35) -> Path:
    return Path([line((x, y), (x + width, y))], weight)


def _words(marked: str) -> Iterator[Parts]:
    bold = False
    for word in marked.split(" "):
        parts: Parts = []
        for n, piece in enumerate(f"{word} ".split("*")):
            bold ^= n > 0
            parts.append((piece, "bold" if bold else "text"))
        yield parts


class Sheet(Struct, frozen=True):
    """A page's one column, and the type that goes in it."""

    page: PageFormat
    setter: Typesetter
    top: float = 6.5

    @property
    def margin(self) -> float:
        return min(_MARGIN, self.page.margin)

    @property
    def say(self) -> Words:
        return self.setter.say

    @property
    def width(self) -> float:
        return self.page.page_width - 2 * self.margin

    @property
    def depth(self) -> float:
        return self.page.height - 6.2 - self.top

    def paged(self, rows: Sequence[Strip], running_head: Sequence[Strip] = ()) -> list[list[Strip]]:
        pages: list[list[Strip]] = [[]]
        for row in rows:
            needed = sum(one.height + one.lines * PITCH for one in (*pages[-1], row))
            if pages[-1] and needed > self.depth + 1e-6:
                carried: list[Strip] = []
                while len(pages[-1]) > 1 and pages[-1][-1].leads and len(carried) < 4:
                    carried.insert(0, pages[-1].pop())
                pages.append([*running_head, *carried])
            pages[-1].append(row)
        return pages

    def kept_whole(self, rows: Sequence[Strip]) -> list[Strip]:
        """As one strip, unless a player's words have made it too deep to move."""
        return [together(rows)] if height_of(rows) < self.depth / 3 else list(rows)

    def scenes(self, pages: Sequence[Sequence[Strip]]) -> list[Scene]:
        return [
            Scene(
                stacked(left, self.margin, self.top) + stacked(right, self.page.fold + self.margin, self.top),
                self.page.width,
                self.page.height,
            )
            for left, right in zip(pages[::2], pages[1::2], strict=True)
        ]

    def label(self, text: str, x: float, y: float) -> list[Mark]:
        return [*self.setter.set(text.upper(), x, y, "bold", 7.5, "red", spacing=0.35, within=self.width)]

    def label_width(self, text: str) -> float:
        return self.setter.width(text.upper(), "bold", 7.5, 0.35)

    def aside(self, text: str, right: float, y: float, width: float) -> list[Mark]:
        """A remark that ends at `right`. It is left out if it has no room."""
        sizes = (7.5, 7, SMALLEST, *((6.0, 5.5) if self.say.given else ()))
        size = self.setter.largest(text[:300], "italic", sizes, width)
        return [*self.setter.set(text, right, y, "italic", size, align="right")] if size else []

    def title(self, text: str, *remarks: str) -> Strip:
        """With the first of the remarks that has room."""

        def draw(x: float, y: float) -> list[Mark]:
            room = self.width - self.setter.width(text, "italic", 18) - 3
            fitted = (self.aside(remark, x + self.width, y + 5.7, room) for remark in remarks)
            return [
                *self.setter.set(text, x, y + 5.7, "italic", 18, within=self.width),
                *next(filter(None, fitted), []),
            ]

        return Strip(7.5, draw, leads=True)

    def heading(self, text: str, remark: str = "", height: float = 6.4) -> Strip:
        def draw(x: float, y: float) -> list[Mark]:
            base, room = y + height - 1.5, self.width - self.label_width(text) - 3
            words = self.label(text, x, base) + self.aside(remark, x + self.width, base, room)
            return [*words, rule(x, base + 1.3, self.width)]

        return Strip(height, draw, leads=True)

    def marked(self, text: str, size: float, indent: float = 0.0) -> list[Strip]:
        """A strip for each line of the game's own words. Stars mark what is bold."""
        lines: list[Parts] = []
        room, space = 0.0, self.setter.width(" ", "text", size)
        pieces = (self.setter.pieces(word, "bold", size, self.width - indent) for word in text.split(" "))
        for word in _words(" ".join(piece for some in pieces for piece in some)):
            needs = sum(self.setter.width(piece, style, size) for piece, style in word)
            if needs - space > room:
                lines.append([])
                room = self.width - indent
            lines[-1] += word
            room -= needs

        def draw(parts: Parts, x: float, y: float) -> Sequence[Mark]:
            runs = [
                ("".join(p for p, _ in run), style) for style, run in groupby(parts, lambda part: part[1])
            ]
            return self.setter.set_mixed(runs, x + indent, y + size * _LEADING * 0.82, size)

        return [Strip(size * _LEADING, partial(draw, parts)) for parts in lines]

    def plain(
        self, text: str, style: Style, size: float, indent: float = 0.0, width: float | None = None
    ) -> list[Strip]:
        """A strip for each line of anyone's words."""

        def draw(words: str, x: float, y: float) -> Sequence[Mark]:
            return self.setter.set(words, x + indent, y + size * _LEADING * 0.82, style, size)

        lines = self.setter.wrap(text, style, size, width or self.width - indent) if text else []
        return [Strip(size * _LEADING, partial(draw, words)) for words in lines]

    def table(
        self, cells: Sequence[Sequence[str]], ruled: Sequence[int] = (0,), signs: Sequence[Symbol] = ()
    ) -> Strip:
        """The top row and the first column name the rest. A line goes under each of the `ruled` rows."""
        first = max(self.setter.width(row[0], "italic", 7.5) for row in cells) + 1.5
        first = min(first, self.width * 0.55) if self.say.given else first
        step = min(24.0, (self.width - first) / (len(cells[0]) - 1))
        width = first + step * (len(cells[0]) - 1)

        def draw(x: float, y: float) -> list[Mark]:
            marks: list[Mark] = []
            for n, (name, *row) in enumerate(cells):
                y += _TABLE_PITCH
                marks += self.setter.set(name, x, y - 0.6, "italic", 7.5, within=first - 1)
                for k, text in enumerate(row):
                    size = self.setter.largest(text, "bold", (7.5, 7), step - 0.5) or SMALLEST
                    size, _ = self.setter.squeezed(text, "bold", size, step - (3.8 if signs else 0.5))
                    middle = x + first + step * (k + 0.5)
                    if signs and not n:
                        half = self.setter.width(text, "bold", size) / 2
                        marks.append(Stamp(signs[k], middle - half - 1.9, y - 1.4, 0.75))
                    marks += self.setter.set(
                        text, middle, y - 0.6, "bold", size, "black" if n else "red", align="centre"
                    )
                if n in ruled:
                    marks.append(rule(x, (y := y + 0.3), width, 0.15))
            return marks

        return Strip(_TABLE_PITCH * len(cells) + 0.3 * len(ruled) + 0.5, draw)

    def writing_line(self, pitch: float, indent: float = 0.0) -> Strip:
        return Strip(pitch, lambda x, y: [dotted(line((x + indent, y + pitch), (x + self.width, y + pitch)))])
