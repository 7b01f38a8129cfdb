"""Fits a table of any length and odds to two dice, and sets it in a column."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate

from msgspec import Struct

from sunbright.rules.setting import Row, Table
from sunbright.scene.marks import POINT, Mark, Stamp, Symbol, symbol
from sunbright.scene.shapes import circle, outlined, rounded, solid
from sunbright.scene.typeset import SMALLEST, Typesetter

THROWS = 36
_LEADING = 1.13 * POINT  # Within a row that runs to several lines.
_LEAST_GAP, _MOST_GAP = 0.12, 2.6  # Between rows.
_DIE = 4.7
_CORNERS = [(-1, -1), (1, 1), (1, -1), (-1, 1), (-1, 0), (1, 0)]


class Entry(Struct, frozen=True):
    """A row, and the throws that give it: 0 is 1 and 1, and 35 is 6 and 6."""

    first: int
    last: int
    text: str


class Space(Struct, frozen=True):
    """Columns of one size, each given by its left edge."""

    lefts: tuple[float, ...]
    top: float
    width: float
    depth: float
    size: float
    die: float = 1.0  # The scale of the dice beside its rows.

    def holds(self, lines: Sequence[int]) -> bool:
        return sum(lines) * self.size * _LEADING + len(lines) * _LEAST_GAP <= self.depth


def entries(rows: Table) -> list[Entry]:
    """Up to 36 rows, each with at least one throw, and as near its own odds as that allows."""
    total, shares = sum(row.weight for row in rows), [1] * len(rows)
    for _ in range(THROWS - len(rows)):
        shares[max(range(len(rows)), key=lambda n: rows[n].weight * THROWS - shares[n] * total)] += 1
    return [
        Entry(end - share, end - 1, row.text)
        for row, share, end in zip(rows, shares, accumulate(shares), strict=True)
    ]


def _by_first_die(table: Sequence[Entry]) -> bool:
    return all(one.first // 6 == one.last // 6 for one in table)


def one_die(table: Sequence[Entry]) -> bool:
    return len(table) == 6 and _by_first_die(table)


def _number(entry: Entry, pictured: bool) -> str:
    """Beside a picture of the first die, only the second is in figures."""
    ends = dict.fromkeys((entry.first, entry.last))
    return "–".join(f"{'' if pictured else throw // 6 + 1}{throw % 6 + 1}" for throw in ends)


@cache
def flat_die(face: int) -> Symbol:
    square = outlined(rounded((-1.6, -1.6, 1.6, 1.6), 0.6), width=0.22)
    pips = [circle(x * 0.85, y * 0.85, 0.33) for x, y in _CORNERS[: face - face % 2] + [(0, 0)] * (face % 2)]
    return symbol(f"flatdie{face}", [square, solid(*pips)])


_Margin = tuple[float, set[str]]  # The room for a table's dice, and its different numbers.


def _margin(table: Sequence[Entry]) -> _Margin:
    if one_die(table):
        return _DIE, set()
    pictured = _by_first_die(table)
    return _DIE * pictured + 1.3, {_number(entry, pictured) for entry in table}


def _indent_for(margin: _Margin, setter: Typesetter) -> float:
    dice, numbers = margin
    return dice + max((setter.width(number, "bold", SMALLEST) for number in numbers), default=0)


def _indent(table: Sequence[Entry], setter: Typesetter) -> float:
    return _indent_for(_margin(table), setter)


def _columns(table: Sequence[Entry], space: Space) -> list[Sequence[Entry]]:
    """Two columns part between a first die's 3 and 4, if the table has a break there."""
    if len(space.lefts) == 1:
        return [table]
    half = sum(one.first < THROWS / 2 for one in table) if _by_first_die(table) else (len(table) + 1) // 2
    return [table[:half], table[half:]]


def _fits(rows: Table, space: Space, setter: Typesetter) -> bool:
    table = entries(rows)
    width = space.width - _indent(table, setter)
    return all(
        space.holds([len(setter.wrap(one.text, "text", space.size, width)) for one in column])
        for column in _columns(table, space)
    )


def on_one_line(text: str, rows: int, space: Space, setter: Typesetter) -> bool:
    """Whether it would be, in an even table of so many rows."""
    return setter.width(text, "text", space.size) <= space.width - _indent_for(_even(rows), setter)


@cache
def _even(rows: int) -> _Margin:
    return _margin(entries((Row(""),) * rows))


def chosen(rows: Table, order: Sequence[int], most: int, space: Space, setter: Typesetter) -> Table:
    """As many whole rows as there is room for, preferring those early in `order`, and in their own order."""
    kept: list[int] = []
    for n in order:
        if len(kept) < most and _fits(tuple(rows[k] for k in sorted([*kept, n])), space, setter):
            kept.append(n)
    return tuple(rows[n] for n in sorted(kept))


def table_marks(table: Sequence[Entry], space: Space, setter: Typesetter) -> list[Mark]:
    """Rows spread down the space, with a little more between one first die and the next."""
    if not table:
        return []
    marks: list[Mark] = []
    pictured, indent, line = _by_first_die(table), _indent(table, setter), space.size * _LEADING
    grouped = pictured and not one_die(table)
    for left, column in zip(space.lefts, _columns(table, space), strict=True):
        wrapped = [setter.wrap(one.text, "text", space.size, space.width - indent) for one in column]
        pause = (1.6 if len(table) > 12 else 0.9) * grouped
        gaps = len(column) + pause * sum(one.first % 6 == 0 for one in column[1:])
        gap = min(_MOST_GAP, (space.depth - sum(map(len, wrapped)) * line) / (gaps or 1))
        y = space.top + gap / 2
        for n, (entry, lines) in enumerate(zip(column, wrapped, strict=True)):
            if pictured and entry.first % 6 == 0:
                y += pause * gap * bool(n)
                marks.append(Stamp(flat_die(entry.first // 6 + 1), left + 1.7, y + line * 0.55, space.die))
            if not one_die(table):
                number, x = _number(entry, pictured), left + indent - 1.3
                marks += setter.set(number, x, y + line * 0.8, "bold", SMALLEST, "red", align="right")
            for words in lines:
                marks += setter.set(words, left + indent, y + line * 0.8, "text", space.size)
                y += line
            y += gap
    return marks
