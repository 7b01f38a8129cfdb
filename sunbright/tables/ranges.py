"""Dice and the ranges that people type for them: `1-2`, `01–04`, `11,12`, `96-00`."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, product
from typing import NamedTuple

from sunbright.tables.formulas import totals_of

Span = tuple[int, int]

HIGHEST = 1_000_000
LOWEST = -HIGHEST  # Where `6 or less` starts, until the die is known.
_MOST_SUMMED = 1000  # The highest total of several dice, whose odds are counted out.

_DASH = r"(?: ?(?:[-‐-―−~]|--|\.\.\.?|…) ?| to )"
_AND = r"(?: ?[,/&] ?| or )"
_SPAN = rf"\d{{1,9}}(?:{_DASH}\d{{1,9}}|\+)?"
RANGE = rf"{_SPAN}(?:{_AND}{_SPAN}){{0,99}}"
# A range, the mark after it if there is one, and the row's words.
NUMBERED = re.compile(
    rf"[(#]?({RANGE})(?:([.):,;|]+(?!\d)| [-–—:=|](?= )|[-–—](?= )) ?| |[-–—](?=[^\W\d])|$)(.*)"
)
_WHOLE_RANGE = re.compile(rf"""(?:'|="|[(\[])?({RANGE})(?:\.0+|[.:)\]"%])?""")
_OR_LESS = re.compile(r"(?:≤|<=|up to) ?([0-9]{1,6})|([0-9]{1,6})(?:[-–−]| or (?:less|lower|under))", re.I)
_OR_MORE = re.compile(r"(?:≥|>=) ?([0-9]{1,6})|([0-9]{1,6}) or (?:more|higher|over)", re.I)
DIE = r"\d{0,2}[dDW](?:\d{1,7}|%)(?:[kd][hl]\d?)?(?: ?\+ ?\d{0,2}[dD]\d{1,7}){0,9}(?: ?[+-] ?\d{1,3})?"
_DIE_IN_TEXT = re.compile(rf"(?<!\w){DIE}(?!\w)")


class Dice(NamedTuple):
    """The numbers that can come up, and a running total of the ways to roll them."""

    name: str
    numbers: Sequence[int]
    ways: Sequence[int]

    def between(self, low: int, high: int) -> Sequence[int]:
        return self.numbers[bisect_left(self.numbers, low) : bisect_right(self.numbers, high)]

    def weight(self, low: int, high: int) -> int:
        return self.ways[bisect_right(self.numbers, high)] - self.ways[bisect_left(self.numbers, low)]

    def has(self, number: int) -> bool:
        return bool(self.between(number, number))


def _range_in(cell: str) -> re.Match[str] | None:
    return _WHOLE_RANGE.fullmatch(cell if cell.isascii() else unicodedata.normalize("NFKC", cell))


def _open_span(cell: str) -> Span | None:
    if found := _OR_LESS.fullmatch(cell):
        return LOWEST, int(found[1] or found[2])
    if found := _OR_MORE.fullmatch(cell):
        return int(found[1] or found[2]), HIGHEST
    return None


def is_range(cell: str) -> bool:
    return bool(_range_in(cell) or _open_span(cell))


def spans_of(cell: str, first_row: bool = False) -> list[Span]:
    """`00` is 100 and `0` is 10, unless the table starts from there. `6+` runs to `HIGHEST`."""
    if len(cell) < 10 and cell.isdecimal() and int(cell):
        return [(int(cell), int(cell))]
    if span := _open_span(cell):
        return [span]
    match = _range_in(cell)
    spans: list[Span] = []
    for part in re.split(_AND, match[1]) if match else ():
        ends = re.findall(r"\d+", part)
        low, high = int(ends[0]), int(ends[-1])
        if high == 0 and (low or spans or not first_row):
            high = 10 ** len(ends[-1])
            low = low or high
        spans.append((low, HIGHEST if part.endswith("+") else high))
    joined = spans[:1]
    for low, high in spans[1:]:
        if low == joined[-1][1] + 1 and low <= high:
            joined[-1] = (joined[-1][0], high)
        else:
            joined.append((low, high))
    return joined


def die_in(text: str) -> str:
    """The die that a header or a heading names, as in `Roll (d20)`. That of `d6+Wits` ends in a plus."""
    found = _DIE_IN_TEXT.search(text := unicodedata.normalize("NFKC", text))
    if not found:
        return ""
    plus = "+" if re.match(r" ?[+±]", text[found.end() :]) else ""
    return found[0].lower().replace("w", "d").replace("%", "100").replace(" ", "") + plus


def without_die(text: str) -> str:
    return " ".join(re.sub(rf"\({DIE}\)|{_DIE_IN_TEXT.pattern}\+?(?!\w)", " ", text).split()).strip(" :-–—")


def even_dice(name: str, low: int, high: int) -> Dice:
    return Dice(name, range(low, high + 1), range(high - low + 2))


@lru_cache(maxsize=64)
def dice_named(name: str) -> Dice | None:
    """None if the dice are past the limits."""
    if digits := re.fullmatch(r"1?d(([468])\2{1,2})", name):
        faces = "12345678"[: int(digits[2])]
        numbers = [int("".join(roll)) for roll in product(faces, repeat=len(digits[1]))]
        return Dice(name, numbers, range(len(numbers) + 1))
    if re.search("[kd][hl]", name):
        return dice_of_formula(name)
    sides = [int(die) for count, die in re.findall(r"(\d*)d(\d+)", name) for _ in range(int(count or 1))]
    bonus = int(found[0]) if (found := re.search(r"[+-]\d+$", name)) else 0
    if not sides or 0 in sides or len(sides) > 10:
        return None
    if len(sides) == 1:
        return even_dice(name, 1 + bonus, sides[0] + bonus) if sides[0] <= HIGHEST else None
    return dice_of_formula(name) if sum(sides) <= _MOST_SUMMED and len(sides) <= 6 else None


def dice_of_formula(formula: str) -> Dice | None:
    """As a program rolls it: `1d66` has 66 sides."""
    if (one := re.fullmatch("1?d([1-9][0-9]{0,6})", formula)) and int(one[1]) <= HIGHEST:
        return even_dice(formula, 1, int(one[1]))
    totals = dict(totals_of(formula) or {})
    numbers = sorted(totals)
    return Dice(formula, numbers, [0, *accumulate(totals[n] for n in numbers)]) if totals else None


def dice_for(spans: Sequence[Span], name: str) -> Dice | None:
    """The named dice, or else the ones that these ranges must mean."""
    ends = [end for span in spans for end in span if end not in (LOWEST, HIGHEST)] or [1]
    low, high = min(ends), max(ends)
    if name:
        dice = dice_named(name)
        # A d100 may be read from 00 to 99, and a d66 table may be a plain list of 66.
        if dice and low == 0 and re.fullmatch("1?d10+", name) and high < dice.numbers[-1]:
            return even_dice(name, 0, dice.numbers[-1] - 1)
        if dice and low == 1 and re.fullmatch(r"1?d([468])\1+", name):
            return even_dice(name, 1, dice.numbers[-1])
        return dice
    for guess in ("2d6", "3d6", "d66", "d666"):
        dice = dice_named(guess)
        if dice and (low, high) == (dice.numbers[0], dice.numbers[-1]) and all(map(dice.has, ends)):
            return dice
    if low == 11 and all(re.fullmatch("[1-6]{2}", str(end)) for end in ends):
        return dice_named("d66")
    return even_dice(f"d{high + (low == 0)}", min(low, 1), high) if high <= HIGHEST else None


def spelt(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"
