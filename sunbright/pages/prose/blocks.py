"""Headings, paragraphs, lists, quotations, tables and pictures, as slices."""

import re
from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from sunbright.pages.prose.flow import Slice, body_size, text_box
from sunbright.pages.prose.lines import Span, Spans, longest_word, plain, set_line, width_of, wrapped
from sunbright.pages.prose.markup import Node, parsed, pictures_in, source_of, spans_of
from sunbright.rules.errors import SunbrightError
from sunbright.rules.page_format import PageFormat
from sunbright.rules.text import one_line
from sunbright.scene.marks import POINT, Ink, Mark, Path, Picture
from sunbright.scene.shapes import circle, dotted, line, rectangle, solid
from sunbright.scene.typeset import SMALLEST, Align, Style, Typesetter

# A picture's name and the most room that it may take, to the picture with its top left at 0, 0.
Illustrate = Callable[[str, float, float], Picture]

_LEADING, _BASELINE = 1.3, 0.74  # Of the size, and of that depth.
_DEEPEST = 90  # A little further in, the parser drops words.
_TICK_BOX = re.compile(r"\[([ xX])\] ")
_ALIGNED: dict[object, Align] = {"text-align:center": "centre", "text-align:right": "right"}


class AtLineError(SunbrightError):
    """`line` counts from 1 in the text that was being set."""

    def __init__(self, cause: str, line: int) -> None:
        super().__init__(cause)
        self.line = line


def _opened(slices: Sequence[Slice], above: float, *marks: Mark, title: str = "") -> list[Slice]:
    first, *rest = slices or [Slice([], 0.0)]
    return [replace(first, marks=[*marks, *first.marks], above=above, title=title or first.title), *rest]


def _kept(slices: Sequence[Slice], with_next: bool = True) -> list[Slice]:
    return [replace(one, keep=with_next or n < len(slices)) for n, one in enumerate(slices, 1)]


def _shared_out(least: list[float], most: list[float], room: float) -> list[float]:
    """The widths of a table's columns, from those of their longest words and their longest lines."""
    if sum(least) > room:
        fair = [min(one, room / len(least)) for one in least]
        least, most = fair, least
    wants = [b - a for a, b in zip(least, most, strict=True)]
    if sum(most) > room:
        return [one + (room - sum(least)) * want / sum(wants) for one, want in zip(least, wants, strict=True)]
    # A column of numbers stays narrow.
    weights = [one * one for one in most]
    return [one + (room - sum(most)) * w / sum(weights) for one, w in zip(most, weights, strict=True)]


class Prose(Struct, frozen=True):
    """How text is set between two edges. `tallest` is what a page can hold."""

    setter: Typesetter
    left: float
    right: float
    size: float
    tallest: float
    illustrate: Illustrate | None = None
    style: Style = "text"
    source: Sequence[str] = ()
    top_heading: str = "h1"  # Those at this level are listed in the contents.

    @classmethod
    def on(cls, page: PageFormat, setter: Typesetter, illustrate: Illustrate | None = None) -> "Prose":
        left, top, right, foot = text_box(page)
        return cls(setter, left, right, body_size(page), foot - top, illustrate)

    @property
    def em(self) -> float:
        return self.size * POINT

    @property
    def width(self) -> float:
        return self.right - self.left

    def markdown(self, text: str) -> list[Slice]:
        tree, source = parsed(text)
        top = min((node.tag for node in tree.children if node.type == "heading"), default="h1")
        return replace(self, source=source, top_heading=top)._blocks(tree)

    def lines(
        self,
        spans: Spans,
        size: float = 0.0,
        ink: Ink = "black",
        align: Align = "left",
        leading: float = _LEADING,
    ) -> list[Slice]:
        """Neither the first line nor the last is left alone on a page."""
        size = size or self.size
        found, depth = wrapped(spans, size, self.width, self.setter), size * POINT * leading
        across, y = (self.left, self.right), depth * _BASELINE
        return [
            Slice(
                set_line(one, across, y, size, self.setter, ink, align),
                depth,
                keep=0 < left < 2 or n == 0 < left,
            )
            for n, one in enumerate(found)
            for left in [len(found) - 1 - n]
        ]

    def rule(self, width: float, ink: Ink = "black", y: float = 0.0) -> Path:
        return Path([line((self.left, y), (self.right, y))], width, ink)

    def heading(self, spans: Spans, listed: bool = True) -> list[Slice]:
        """A page's own, as large as sets it in one line, or else in several."""
        sizes = [round(self.size * share, 1) for share in (2.2, 2.0, 1.8, 1.65)]
        size = next((one for one in sizes if width_of(spans, one, self.setter) <= self.width), sizes[-1])
        under = Slice([self.rule(0.35, "red", 0.2 * self.em)], 0.5 * self.em)
        slices = _kept([*self.lines(spans, size, leading=1.04), under])
        return _opened(slices, 1.8 * self.em, title=one_line(plain(spans)) if listed else "")

    def label(self, text: str) -> list[Slice]:
        size = max(SMALLEST, round(self.size * 0.76, 1))
        if (
            self.setter.width(text.upper(), "bold", size, 0.3) > self.width
            or not text.isascii()
            or "\n" in text
        ):
            return _kept(self.lines([Span(text.upper(), "bold")], size, "red"))
        depth = size * POINT * _LEADING
        marks = self.setter.set(text.upper(), self.left, depth * _BASELINE, "bold", size, "red", spacing=0.3)
        return [Slice(marks, depth, keep=True)]

    def caption(self, spans: Spans) -> list[Slice]:
        size = max(SMALLEST, round(self.size * 0.88, 1))
        return _opened(self.lines(spans, size, align="centre"), 0.5 * self.em) if plain(spans).strip() else []

    def _blocks(self, parent: Node) -> list[Slice]:
        slices: list[Slice] = []
        for node in parent.children:
            if node.level > _DEEPEST:
                raise AtLineError(
                    "Lists or quotations are nested too deeply here.", (node.map or (0,))[0] + 1
                )
            block = self._block(node)
            if block and slices and slices[-1].keep:  # Close under its heading.
                block = _opened(
                    block,
                    min(
                        block[0].above, (0.8 if block[0].keep and node.type == "heading" else 0.25) * self.em
                    ),
                )
            elif (
                block
                and node.previous_sibling
                and node.previous_sibling.type in ("table", "blockquote", "hr")
            ):
                block = _opened(block, max(block[0].above, 0.8 * self.em))
            slices += block
        return slices

    def _block(self, node: Node) -> list[Slice]:
        match node.type:
            case "heading":
                return [*self._heading(node), *self._pictures(node)]
            case "paragraph":
                spans = spans_of(node, self.style)
                words = _opened(self.lines(spans), 0.5 * self.em) if plain(spans).strip() else []
                return [*words, *self._pictures(node)]
            case "bullet_list" | "ordered_list":
                return self._list(node)
            case "blockquote":
                return self._quotation(node)
            case "table":
                return [*self._table(node), *self._pictures(node)]
            case "hr":
                middle, y = (self.left + self.right) / 2, 0.3 * self.em
                pips = (circle(middle + n * self.em, y, 0.14 * self.em) for n in (-1, 0, 1))
                return [Slice([solid(*pips, ink="red")], 2 * y, 0.8 * self.em)]
        # Code is a note in a traveller's hand, line for line.
        note = self._indented(self.em).lines(
            [Span(node.content.rstrip("\n"), "hand")], self.size * 1.2, leading=1.1
        )
        return _opened(note, 0.5 * self.em)

    def _heading(self, node: Node) -> list[Slice]:
        spans, listed = spans_of(node, "italic"), node.tag == self.top_heading
        if node.tag == "h1":
            return self.heading(spans, listed)
        slices = (
            _kept(self.lines(spans, round(self.size * 1.4, 1), leading=1.1))
            if node.tag == "h2"
            else self.label(plain(spans))
        )
        return _opened(slices, 1.1 * self.em, title=one_line(plain(spans)) if listed else "")

    def _indented(self, by: float) -> "Prose":
        """Past half the page, deeper lists are told apart by their marks alone."""
        return replace(self, left=self.left + by) if self.width - by > 10 * self.em else self

    def _list(self, node: Node) -> list[Slice]:
        numbers = [item.info for item in node.children] if node.type == "ordered_list" else []
        if len(set(numbers)) == 1:  # Other numbers stay as typed, as they may be rolls: 15, 16, 21.
            numbers = [str(int(numbers[0]) + n) for n in range(len(numbers))] if numbers[1:] else numbers
        widest = max((self.setter.width(one, "bold", self.size) for one in numbers), default=0.0)
        inner, slices = self._indented(max(1.25 * self.em, widest + 0.7 * self.em)), list[Slice]()
        y, x = self.em * _LEADING * _BASELINE, inner.left - max(1.25 * self.em, widest + 0.7 * self.em)
        for n, item in enumerate(node.children):
            marks: list[Mark] = [
                solid(circle(x + 0.3 * self.em, y - 0.25 * self.em, 0.14 * self.em), ink="red")
            ]
            words = next((one for one in item.walk() if one.type == "text"), None)
            if numbers:
                marks = [*self.setter.set(numbers[n], x + widest, y, "bold", self.size, "red", align="right")]
            elif words and words.token and (box := _TICK_BOX.match(words.content)):
                words.token.content = words.content[box.end() :]
                corners = rectangle((x, y - 0.66 * self.em, x + 0.72 * self.em, y + 0.06 * self.em))
                marks = [Path([corners], 0.22, "red", closed=True)]
                marks += [Path([corners[::2], corners[1::2]], 0.22)] * (box[1] != " ")
            body = inner._blocks(item) or [Slice([], self.em * _LEADING)]
            slices += _opened(body, (0.22 if n or node.level else 0.5) * self.em, *marks)
        return slices

    def _quotation(self, node: Node) -> list[Slice]:
        slices = _opened(replace(self._indented(self.em), style="italic")._blocks(node), 0.8 * self.em)
        gaps, x = [*(one.above for one in slices[1:]), 0.0], self.left + 0.2
        return [
            replace(
                one,
                marks=[Path([line((x, 0), (x, one.depth + min(gap, self.em / 2)))], 0.35, "red"), *one.marks],
            )
            for one, gap in zip(slices, gaps, strict=True)
        ]

    def _pictures(self, node: Node) -> list[Slice]:
        slices: list[Slice] = []
        for image in pictures_in(node):
            try:
                if not self.illustrate:
                    raise SunbrightError("A picture cannot go here. Give it a page of its own.")
                found = self.illustrate(source_of(image), self.width, 0.62 * self.tallest)
            except SunbrightError as error:
                raise AtLineError(str(error), (node.map or (0,))[0] + 1) from error
            _, _, width, depth = found.box
            x = self.left + (self.width - width) / 2
            title = [Span(str(image.attrs["title"]), "italic")] if image.attrs.get("title") else []
            picture = Slice([replace(found, box=(x, 0, x + width, depth))], depth, 0.8 * self.em)
            under = self.caption(title or spans_of(image, "italic"))
            *first, last = _kept([picture, *under], with_next=False)
            slices += [*first, replace(last, depth=last.depth + 0.3 * self.em)]
        return slices

    def _cells(self, row: Node, style: Style) -> list[list[Span]]:
        """Markdown would drop a cell that has no heading."""
        number = (row.map or (0,))[0]
        typed = re.split(r"(?<!\\)\|", self.source[number].strip(" \t>").removeprefix("|"))
        if row.children[0].type == "td" and "".join(typed[len(row.children) :]).strip():
            cause = "This row has more cells than the table has headings. Add one, or write \\| for a bar."
            raise AtLineError(cause, number + 1)
        return [spans_of(cell, style) for cell in row.children]

    def _table(self, node: Node) -> list[Slice]:
        found = [row for part in node.children for row in part.children]
        rows = [self._cells(row, self.style if n else "bold") for n, row in enumerate(found)]
        aligns = [_ALIGNED.get(cell.attrs.get("style"), "left") for cell in found[0].children]
        for share in (0.92, 0.84, 0.76, 0.68):
            size = max(SMALLEST, round(self.size * share, 1))
            gap = size * POINT * share
            room, columns = self.width - gap * (len(aligns) - 1), list(zip(*rows, strict=True))
            least = [max(1.0, *(longest_word(cell, size, self.setter) for cell in one)) for one in columns]
            if sum(least) <= room:
                break
        if room / len(aligns) < size * POINT:
            cause = f"A page is too narrow for a table of {len(aligns)} columns. Split the table."
            raise AtLineError(cause, (node.map or (0,))[0] + 1)
        most = [
            # A column that is left empty is there to be written in.
            max(
                a,
                *(width_of(cell, size, self.setter) for cell in one),
                0 if any(one[1:]) else room / len(aligns),
            )
            for a, one in zip(least, columns, strict=True)
        ]
        widths = _shared_out(least, most, room)
        lefts = [self.left + sum(widths[:n]) + gap * n for n in range(len(widths))]
        boxes = [
            replace(self, left=x, right=x + width, size=size) for x, width in zip(lefts, widths, strict=True)
        ]
        head = _kept(self._row(rows[0], boxes, aligns, heading=True))
        body = [replace(one, head=head) for row in rows[1:] for one in self._row(row, boxes, aligns)]
        return _opened([*head, *body] if body else _kept(head, with_next=False), 0.8 * self.em)

    def _row(
        self, cells: list[list[Span]], boxes: list["Prose"], aligns: list[Align], heading: bool = False
    ) -> list[Slice]:
        columns = []
        for n, (cell, box, align) in enumerate(zip(cells, boxes, aligns, strict=True)):
            roll = not n and not heading and re.fullmatch(r"\d[\d\s–+-]*", plain(cell))
            spans = [Span(plain(cell), "bold")] if roll else cell
            columns.append(box.lines(spans, ink="red" if roll else "black", align=align, leading=1.2))
        slices = [
            Slice(
                [mark for column in columns for one in column[n : n + 1] for mark in one.marks],
                columns[0][0].depth,
            )
            for n in range(max(map(len, columns)) if any(cells) or not heading else 0)
        ]
        pad = (0.22 if all(cells) or heading else 0.4) * self.em
        rule = self.rule(0.35, y=pad) if heading else dotted(line((self.left, pad), (self.right, pad)))
        return _opened(_kept([*slices, Slice([rule], pad)], with_next=False), pad)
