"""Makes random tables of lists and typed lines."""

import re
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from sunbright.tables.grid import Grid, Line
from sunbright.tables.plain import stands_apart
from sunbright.tables.ranges import RANGE, die_in, spans_of, without_die
from sunbright.tables.rollable import Entry, Rollable, in_order, set_odds
from sunbright.tables.text_file import Say, at, shown
from sunbright.tables.uses import singular_words, use_named

# A header that says only "here are the results", and so is no name for the table.
GENERIC = {"", "result", "text", "entry", "outcome", "value", "description", "roll result"}

_NUMBERED = re.compile(rf"\(?({RANGE})(?:([.):,;|]+(?!\d)| [-–—:=|](?= )|[-–—](?= )) ?| |$)(.*)")


def _is_numbered(lines: Sequence[Line]) -> bool:
    """`1. Rain` and `1-2 Rain` are. `3 wolves` is only if the lines count upwards from a die's start."""
    found = [match for line in lines if (match := _NUMBERED.fullmatch(line.cell(0)))]
    if 2 * len(found) < len(lines) or not found:
        return False
    if 2 * sum(bool(match[2]) for match in found) > len(found):
        return True
    spans = [spans_of(match[1], not n) for n, match in enumerate(found)]
    follows = sum(below[0][0] == above[-1][1] + 1 for above, below in pairwise(spans))
    return len(found) > 1 and (spans[0][0][0] in (0, 1, 11) or 2 * follows >= len(found))


def _numbered_tables(path: Path, grid: Grid) -> list[Rollable]:
    """A line with no number is the title of a new table, if the count starts again below it."""
    found = [_NUMBERED.fullmatch(line.cell(0)) for line in grid.lines]
    tables = [(Rollable("", at(path, grid.lines[0].number), heading=grid.heading), list[Entry]())]
    for line, match, below in zip(grid.lines, found, [*found[1:], None], strict=True):
        (table, rows), where = tables[-1], at(path, line.number)
        if match and match[3]:
            rows += [Entry(match[3], where, *span) for span in spans_of(match[1], not rows)]
        elif match:
            table.fault = table.fault or f"{where}: {match[1]} has no result. Write one, or remove the line."
        elif not rows and not line.marked:
            table.heading = table.heading or line.cell(0)
            table.die = die_in(line.cell(0)) or table.die
        elif rows and below and spans_of(below[1], True)[0][0] <= rows[0].low:
            tables.append((Rollable("", where, heading=line.cell(0)), []))
        else:
            mend = "Number it, or join it to the line above."
            table.fault = table.fault or f"{where}: {shown(line.cell(0))} has no number. {mend}"
    for table, rows in tables:
        if len({(row.low, row.high) for row in rows}) == 1 and rows[0].low == rows[0].high == 1:
            table.rows = in_order(rows)  # Markdown lets every item be `1.`
        elif rows and not table.fault:
            set_odds(table, rows, table.die or die_in(table.heading))
    return [table for table, _ in tables]


def _is_title(path: Path, text: str) -> bool:
    words = singular_words(text)
    # One word, such as "Cave", is as likely a row as a title, unless it is plural or a column's name.
    asks = use_named(text) and (
        " " in words or words != text.casefold() or words in ("name", "title", "place")
    )
    generic = words in GENERIC and any(map(str.isalnum, text))
    return bool(asks) or generic or (bool(words) and words == singular_words(path.stem))


def tables_of_list(path: Path, grid: Grid, say: Say) -> list[Rollable]:
    if _is_numbered(grid.lines):
        return _numbered_tables(path, grid)
    lines, heading = grid.lines, grid.heading
    first = lines[0].cell(0)
    if len(lines) > 1 and not heading and not lines[0].marked:
        # `d6 Weather` over six lines is a title; `1d6 wolves` over three is a row.
        counted = die_in(first).removeprefix("1") == f"d{len(lines) - 1}" and without_die(first)
        if counted or _is_title(path, first):
            lines, heading = lines[1:], "" if singular_words(first) in GENERIC else first
        elif _is_title(path, lines[1].cell(0)) and len(lines) > 2:
            lines, heading = (
                lines[2:],
                first if singular_words(lines[1].cell(0)) in GENERIC else lines[1].cell(0),
            )
        elif stands_apart(grid):
            where = at(path, lines[0].number)
            say(f"{where}: {shown(first)} is read as a row. If it is a title, end it with a colon.")
    rows = in_order([Entry(line.cell(0), at(path, line.number)) for line in lines])
    return [Rollable("", rows[0].where, rows, heading=heading)]
