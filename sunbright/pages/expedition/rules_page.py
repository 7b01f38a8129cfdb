"""Sets the rules in four columns, on one spread."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, groupby, pairwise

from sunbright.pages.expedition import signs
from sunbright.pages.expedition.rulebook import Rule, sections
from sunbright.pages.expedition.sheet import (
    FOOT,
    LEFT,
    LEFTS,
    RIGHT,
    TOP,
    WIDTH,
    Strip,
    height_of,
    label,
    rule,
)
from sunbright.rules.rule_sets import RuleSet
from sunbright.scene.marks import POINT, Mark, Scene, Stamp, Symbol
from sunbright.scene.typeset import Style, Typesetter

_COLUMN = 43.6
_TITLE, _UNDER_TITLE = 12.2, 14.2
_FOOT = FOOT + 0.7  # A paragraph ends in a gap.
_HANG, _TABLE_PITCH = 4.8, 2.9
# The largest that fit, by whether the rules March and whether they Press.
_SIZES = {(True, True): 7.5, (False, True): 7.8, (True, False): 7.7}
_FRAMES = [
    (left + shift, top)
    for left, top in zip(LEFTS, (_UNDER_TITLE, TOP - 1.5), strict=True)
    for shift in (0, WIDTH - _COLUMN)
]

Word = list[tuple[str, Style]]


def _sign(name: str) -> Symbol:
    if name in ("easy", "rough", "harsh"):
        return signs.waymark(name)
    if name in ("mild", "rain", "fog"):
        return signs.sky(name)
    return {"cave": signs.cave, "tent": signs.tent, "stray": signs.stray, "grave": signs.grave}[name]()


def _words(marked: str) -> Iterator[Word]:
    bold = False
    for word in marked.split():
        parts: Word = []
        for n, piece in enumerate(f"{word} ".split("*")):
            bold ^= n > 0
            parts.append((piece, "bold" if bold else "text"))
        yield parts


def _lines(marked: str, size: float, width: float, setter: Typesetter) -> list[Word]:
    lines: list[Word] = []
    room, space = 0.0, setter.width(" ", "text", size)
    for word in _words(marked):
        needs = sum(setter.width(text, style, size) for text, style in word)
        if needs - space > room:
            lines.append([])
            room = width
        lines[-1] += word
        room -= needs
    return [
        [("".join(text for text, _ in run), style) for style, run in groupby(parts, lambda part: part[1])]
        for parts in lines
    ]


def _paragraph(one: Rule, size: float, setter: Typesetter) -> Strip:
    indent, leading = _HANG * bool(one.sign), size * POINT * 1.17
    lines = _lines(one.text, size, _COLUMN - indent, setter)

    def draw(x: float, y: float) -> list[Mark]:
        marks: list[Mark] = [Stamp(_sign(one.sign), x + 1.7, y + leading * 0.6, 0.9)] if one.sign else []
        for n, parts in enumerate(lines):
            marks += setter.set_mixed(parts, x + indent, y + leading * (n + 0.85), size)
        return marks

    return Strip(leading * len(lines) + 0.7, draw)


def _title(text: str, setter: Typesetter, x: float, y: float) -> list[Mark]:
    start = x + setter.width(text.upper(), "bold", 7.5, 0.35) + 0.8
    return [*label(text, x, y + 3.6, setter), rule(start, y + 2.8, x + _COLUMN - start, 0.15)]


def _table(cells: Sequence[Sequence[str]], setter: Typesetter) -> Strip:
    """The top row and the first column name the rest."""
    first = max(setter.width(row[0], "italic", 7) for row in cells) + 0.8
    step = (_COLUMN - first) / (len(cells[0]) - 1)

    def draw(x: float, y: float) -> list[Mark]:
        marks: list[Mark] = [rule(x, y + _TABLE_PITCH + 0.1, _COLUMN, 0.15)]
        for n, (name, *row) in enumerate(cells):
            base = y + _TABLE_PITCH * (n + 0.75) + 0.5 * (n > 0)
            marks += setter.set(name, x, base, "italic", 7)
            for k, text in enumerate(row):
                marks += setter.set(
                    text,
                    x + first + step * (k + 0.5),
                    base,
                    "bold",
                    7,
                    "black" if n else "red",
                    align="centre",
                )
        return marks

    return Strip(_TABLE_PITCH * len(cells) + 1.6, draw)


def _section(title: str, paragraphs: Sequence[Rule], size: float, setter: Typesetter) -> list[Strip]:
    rows = [Strip(4.4, partial(_title, title, setter), leads=True)]
    for one in paragraphs:
        rows += [_paragraph(one, size, setter), *([_table(one.table, setter)] if one.table else [])]
    return rows


def _breaks(heights: Sequence[float]) -> tuple[int, ...]:
    """The sections that begin each column, chosen so that the columns are most nearly level."""

    def feet(breaks: tuple[int, ...]) -> list[float]:
        spans = zip(pairwise(breaks), _FRAMES, strict=True)
        return sorted((top + sum(heights[first:last]) for (first, last), (_, top) in spans), reverse=True)

    inner = combinations(range(1, len(heights)), len(_FRAMES) - 1)
    return min(((0, *middle, len(heights)) for middle in inner), key=feet)


def _camp_scene(x: float, foot: float) -> list[Mark]:
    middle = x + _COLUMN / 2
    return [
        Stamp(signs.sunrise(True), middle + 4, foot, 1.3),
        signs.standing(signs.tent(), middle - 6.5, foot),
        rule(middle - 14, foot, 28, 0.25),
    ]


def _spaced(rows: Sequence[Strip], x: float, y: float) -> tuple[list[Mark], float]:
    """A column, with some of its spare room put above the titles; and where it ends."""
    titles = sum(row.leads for row in rows[1:])
    extra = min(2.5, max(0, _FOOT - y - height_of(rows)) / max(1, titles))
    marks: list[Mark] = []
    for n, row in enumerate(rows):
        y += extra * (row.leads and n > 0)
        marks += row.draw(x, y)
        y += row.height
    return marks, y


def rules_scene(rules: RuleSet, setter: Typesetter) -> Scene:
    """One spread, the same for every journey under these rules."""
    marks: list[Mark] = [
        *setter.set("Rules of the road", LEFT, _TITLE, "italic", 18),
        *setter.set(rules.name, RIGHT, _TITLE, "italic", 9, align="right"),
    ]
    parts = [_section(*one, _SIZES[rules.marches, rules.presses], setter) for one in sections(rules).items()]
    breaks = _breaks([height_of(rows) for rows in parts])
    feet = []
    for (first, last), (x, y) in zip(pairwise(breaks), _FRAMES, strict=True):
        column, foot = _spaced([row for rows in parts[first:last] for row in rows], x, y)
        marks += column
        feet.append((foot, x))
    foot, x = min(feet)
    return Scene(marks + (_camp_scene(x, FOOT - 1) if FOOT - foot > 12 else []))
