"""Mends numbered rows that were copied from a PDF. Every line keeps its number, so some are left empty."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from sunbright.tables.grids.grid import GENERIC
from sunbright.tables.ranges import NUMBERED, die_in, spans_of
from sunbright.tables.text_file import shown
from sunbright.tables.uses import singular_words

Tell = Callable[[int, str], None]  # A line's index, and a remark on it.

_NARROWEST = 15  # A shorter line would have had room for more.
_MOST_LINES = 12  # Of one row, or of a description.
_STRUCTURE = re.compile(r"[-*+•] |[#>|^]|//|```|[-=_*]{3}|.*\|")
_FINISHED = re.compile(r"""[.!?…]["'”’)]?$""")
_COMPOUND = re.compile(r"\b(half|well|self|ill|non|ex|one|two|three|four|\d+)-$", re.IGNORECASE)


class _Start(NamedTuple):
    """A line that begins with a number or a range."""

    line: int
    low: int
    high: int
    marked: bool
    words: str

    def follows(self, above: "_Start") -> bool:
        """In a d66, 21 follows 16."""
        return self.low == above.high + 1 or (above.high % 10 == 6 and self.low == above.high + 5)


def _runs_on(above: str, below: str, between: bool, wrapped: bool) -> bool:
    """`between` is two rows that count on. `wrapped` is a table where another row has run on."""
    finished, finishes = bool(_FINISHED.search(above)), bool(_FINISHED.search(below))
    header = not finishes and len(below) < 30 and (die_in(below[:5]) or below.endswith(":"))
    if header or _STRUCTURE.match(below):
        return False
    if len(above) < _NARROWEST:
        return below[0].islower() and finishes and not finished
    return between or below[0].islower() or (finishes and (wrapped or not finished))


def _starts(lines: Sequence[str]) -> tuple[list[_Start], list[int]]:
    """The lines that start rows, and those that are page numbers. `20 yards off.` is neither."""
    found: list[_Start] = []
    for n, line in enumerate(lines):
        if match := NUMBERED.fullmatch(line):
            spans = spans_of(match[1], not found)
            found.append(_Start(n, spans[0][0], spans[-1][1], bool(match[2]), match[3]))
    starts, pages = found[:1], []
    for one, below in zip(found[1:], [*found[2:], None], strict=False):
        above, before = starts[-1], lines[one.line - 1]
        odd = not one.marked and (not one.follows(above) or bool(below and below.low == one.low))
        alone = not one.words and one.low == one.high
        mid_sentence = len(before) >= _NARROWEST and not _FINISHED.search(before) and one.words[:1].islower()
        if odd and alone and (below.follows(above) if below else one.low > above.high):
            pages.append(one.line)
        elif not (odd and mid_sentence) or starts[0].words[:1].islower():
            starts.append(one)
    return starts, pages


def _joined(above: str, below: str) -> str:
    if above.endswith("\xad") or (re.search(r"\w-$", above) and below[0].islower()):
        return (above if _COMPOUND.search(above) else above[:-1]) + below
    return f"{above} {below}"


def _pair_columns(lines: list[str], starts: Sequence[_Start]) -> None:
    """A table may be copied column by column: all its numbers, and then all its rows."""
    runs: list[list[_Start]] = []
    for one in starts:
        if runs and not one.words and one.follows(last := runs[-1][-1]) and one.line == last.line + 1:
            runs[-1].append(one)
        elif not one.words:
            runs.append([one])
    for run in runs:
        below = range(run[-1].line + 1, min(len(lines), run[-1].line + 2 * len(run) + 3))
        rows = [n for n in below if lines[n]]
        whole = len(rows) == len(run) or (len(rows) > len(run) and rows[len(run)] > rows[len(run) - 1] + 1)
        if run[1:] and whole:
            for one, n in zip(run, rows, strict=False):
                lines[one.line], lines[n] = f"{lines[one.line]} {lines[n]}", ""


def _drop_description(lines: list[str], start: int, tell: Tell) -> None:
    """Sentences between a table's title and its first row."""
    above = [n for n in range(start - 1, max(-1, start - _MOST_LINES), -1) if lines[n]]
    headed = bool(above and die_in(lines[above[0]]) and len(lines[above[0]].split()) <= 4)
    header = above.pop(0) if headed else start
    prose: list[int] = []
    for n in above:
        if NUMBERED.fullmatch(lines[n]) or (_STRUCTURE.match(lines[n]) and lines[n][0] != "#"):
            return
        if lines[n][0] == "#" or not (_FINISHED.search(lines[n]) or len(lines[n].split()) > 5):
            break
        prose.insert(0, n)
    else:
        return
    named = singular_words(lines[header]) not in (*GENERIC, singular_words(lines[n]))
    if not prose or (headed and named and header > prose[-1] + 1):
        return  # After an empty line, `d4 Setbacks` is a title, and what is above it another table.
    tell(prose[0], f"left out {shown(lines[prose[0]])}, as it describes the table.")
    for n in prose:
        lines[n] = "" if headed else die_in(lines[n])


def _unwrap(
    lines: list[str], one: _Start, below: _Start | None, heads: set[str], wrapped: bool, tell: Tell
) -> bool:
    """Joins to a row the lines that belong to it, and says whether it ran on."""
    between = bool(below and below.follows(one))
    rest = [n for n in range(one.line + 1, below.line if below else len(lines)) if lines[n]]
    if below and below.low <= one.low and rest[not one.words :]:
        rest.pop()  # The next table's title.
    last, ran_on = one.line, False
    for n in rest[:_MOST_LINES]:
        above, line = lines[one.line], lines[n]
        if between and line in heads:  # The header again, on a new page.
            lines[n] = ""
            continue
        if one.words or last != one.line or _STRUCTURE.match(line):
            apart = n > last + 1 and not (between and line[0].islower())
            if apart or not _runs_on(above, line, between, wrapped):
                break
            ran_on = True
            if line[0].isupper():
                tell(n, f"{shown(line)} is joined to the row above. If it is a row, number it.")
        lines[one.line], lines[n], last = _joined(above, line), "", n
    return ran_on


def mended(typed: Sequence[str], tell: Tell) -> list[str]:
    lines = [" ".join(line.split()) for line in typed]
    before = list(lines)
    starts, pages = _starts(lines)
    counts_on = sum(below.follows(above) for above, below in pairwise(starts))
    if not counts_on or 2 * counts_on < len(starts) - 1 or (first := starts[0]).low > 11:
        return list(typed)
    # In a list of "1 bear" and "2 wolves", the figures are part of the rows.
    a_count = first.words[:1].islower() and not first.marked and first.low == first.high
    if a_count and not die_in(" ".join(lines[: first.line][-3:])):
        return list(typed)
    for n in pages:
        tell(n, f"left out {shown(lines[n])}, as it looks like a page number.")
        lines[n] = ""
    _pair_columns(lines, starts)
    heads, wrapped = set[str](), False
    for above, one, below in zip([None, *starts], starts, [*starts[1:], None], strict=False):
        if not above or one.low <= first.low:
            _drop_description(lines, one.line, tell)
            heads = set(lines[max(0, one.line - _MOST_LINES) : one.line])
        if lines[one.line] == before[one.line]:
            wrapped |= _unwrap(lines, one, below, heads, wrapped, tell)
    # A tab after the number is kept, as other rows still have theirs.
    tabbed = any("\t" in typed[one.line].strip() for one in starts)
    return [
        old if new == was else new.replace(" ", "\t", tabbed and new[:1].isdigit())
        for old, was, new in zip(typed, before, lines, strict=True)
    ]
