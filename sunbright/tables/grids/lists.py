"""Makes random tables of lists and typed lines."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from sunbright.rules.setting import REFERENCE
from sunbright.rules.text import counted
from sunbright.tables.formats.plain import runs_of, stands_apart
from sunbright.tables.grids.grid import GENERIC, Grid, Line, comma_list
from sunbright.tables.ranges import NUMBERED, die_in, spans_of, without_die
from sunbright.tables.rollable import Entry, Rollable, in_order, set_odds
from sunbright.tables.text_file import Say, at, shown
from sunbright.tables.uses import singular_words, use_named

_IF_A_TITLE = "If it is a title, end it with a colon."


def _is_numbered(lines: Sequence[Line]) -> bool:
    """`1. Rain` and `1-2 Rain` are. `3 wolves` is only if the lines count upwards from a die's start."""
    found = [match for line in lines if (match := NUMBERED.fullmatch(line.cell(0)))]
    heads = sum(bool(die_in(line.cell(0)[:5])) and line.cell(0)[0] in "dD" for line in lines[:3])
    if 2 * len(found) < len(lines) - 2 * heads or not found:
        return False
    if 2 * sum(bool(match[2]) for match in found) > len(found):
        return True
    spans = [spans_of(match[1], not n) for n, match in enumerate(found)]
    follows = sum(below[0][0] == above[-1][1] + 1 for above, below in pairwise(spans))
    return len(found) > 1 and (spans[0][0][0] in (0, 1, 11) or 2 * follows >= len(found))


def _unfolded(path: Path, grid: Grid, say: Say) -> Grid:
    """`1. Ash  4. Dun` holds two rows, if all such numbers together count on without a gap."""
    first = next(match for line in grid.lines if (match := NUMBERED.fullmatch(line.cell(0))))
    between = re.compile(rf"(?<=[^\d,–-]) (?=\d+(?:[-–]\d+)?{re.escape(first[2] or '')} \D)")
    folded = [line for line in grid.lines if NUMBERED.fullmatch(line.cell(0))]
    parts = [line._replace(cells=(part,)) for line in folded for part in between.split(line.cell(0))]
    found = [match for part in parts if (match := NUMBERED.fullmatch(part.cell(0)))]
    spans = sorted(span for n, match in enumerate(found) for span in spans_of(match[1], not n))
    if 2 * len(parts) <= 3 * len(folded) or any(b[0] != a[1] + 1 for a, b in pairwise(spans)):
        return grid
    say(f"{at(path, folded[0].number)}: read as {len(parts)} rows, side by side.")
    others = [line for line in grid.lines if not NUMBERED.fullmatch(line.cell(0))]
    return Grid("list", sorted([*others, *parts], key=lambda line: line.number), grid.heading)


def _numbered_tables(path: Path, grid: Grid) -> list[Rollable]:
    """A line with no number is the title of a new table, if the count starts again below it."""
    found = [NUMBERED.fullmatch(line.cell(0)) for line in grid.lines]
    tables = [(Rollable("", at(path, grid.lines[0].number), heading=grid.heading), list[Entry]())]
    for n, (line, match) in enumerate(zip(grid.lines, found, strict=True)):
        (table, rows), where, text = tables[-1], at(path, line.number), line.cell(0)
        below = next(filter(None, found[n + 1 : n + 4]), None)
        if match and match[3]:
            rows += [Entry(match[3], where, *span) for span in spans_of(match[1], not rows)]
        elif match:
            table.fault = table.fault or f"{where}: {match[1]} has no result. Write one, or remove the line."
        elif not rows and not line.marked:
            # Under a page's running head comes the table's own title.
            own = not grid.heading and use_named(text) and not use_named(table.heading) and not die_in(text)
            table.heading = text if own or not table.heading else table.heading
            table.die = die_in(text) or table.die
        elif rows and below and spans_of(below[1], True)[0][0] <= rows[0].low:
            tables.append((Rollable("", where, heading=text), []))
        elif rows and not below and die_in(f"{table.die} {table.heading}").endswith(f"d{rows[-1].high}"):
            table.remarks[:] = table.remarks or [
                f"{where}: left out {shown(text)}, as it is below the last row."
            ]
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
    return bool(asks) or generic or text.endswith(":") or (bool(words) and words == singular_words(path.stem))


def _counts(text: str, rows: int) -> bool:
    """`d6 Weather` over six lines is a title; `1d6 wolves` over three is a row."""
    return die_in(text).removeprefix("1") == f"d{rows}" and bool(without_die(text))


def _titled(path: Path, grid: Grid, say: Say) -> Grid:
    """Lifts a title off the top of its rows."""
    lines, first = grid.lines, grid.lines[0].cell(0)
    if len(lines) < 2 or grid.heading or lines[0].marked:
        return grid
    if _counts(first, len(lines) - 1) or _is_title(path, first):
        return Grid("list", lines[1:], "" if singular_words(first) in GENERIC else first)
    where = at(path, lines[0].number)
    if len(lines) > 2 and _is_title(path, second := lines[1].cell(0)):
        say(f"{where}: {shown(first)} is read as a title, above the header {shown(second)}.")
        return Grid("list", lines[2:], first if singular_words(second) in GENERIC else second)
    # A spreadsheet's one column may well have a header.
    if stands_apart(grid) or path.suffix.lower() in (".csv", ".tsv"):
        say(f"{where}: {shown(first)} is read as a row. {_IF_A_TITLE}")
    return grid


def _parted(path: Path, grid: Grid, say: Say) -> Iterator[Grid]:
    """Below an empty row, a use's name or one that a row refers to starts another table."""
    referred = {singular_words(name) for line in grid.lines for name in REFERENCE.findall(line.cell(0))}
    first, *runs = runs_of(grid.lines)
    part = Grid("list", first, grid.heading)
    for run in runs:
        top = run[0].cell(0)
        may_be = len(run) > 1 and not run[0].marked
        if may_be and (_is_title(path, top) or singular_words(top) in referred or _counts(top, len(run) - 1)):
            yield part
            part = Grid("list", run[1:], top)
            continue
        if may_be and len(part.lines) > 1 and len(top.split()) <= 3:
            say(f"{at(path, run[0].number)}: {shown(top)} is read as a row. {_IF_A_TITLE}")
        part.lines += run
    yield part


def _plain_table(path: Path, grid: Grid, say: Say) -> Rollable:
    where = at(path, grid.lines[0].number)
    rows = [Entry(line.cell(0), at(path, line.number)) for line in grid.lines]
    if len(rows) == 1 and not grid.lines[0].marked and (parts := comma_list(rows[0].text)):
        say(f"{where}: read as {len(parts)} rows, parted at the commas. If it is one, give it a bullet.")
        rows = [Entry(part, where) for part in parts]
    sides = re.fullmatch(r"1?d(\d+)\+?", die_in(grid.heading))
    if sides and len(rows) != (36 if sides[1] == "66" else int(sides[1])):
        say(f"{where}: {shown(grid.heading)} has {counted(len(rows), 'row')}, so each has the same chance.")
    return Rollable("", where, in_order(rows), heading=grid.heading)


def tables_of_list(path: Path, grid: Grid, say: Say) -> list[Rollable]:
    tables = []
    for part in [grid] if _is_numbered(grid.lines) else _parted(path, grid, say):
        across = len(part.lines) <= 3 and re.match(r"0?1\b(.* \d+\S* ){2}", part.lines[-1].cell(0)[:500])
        if _is_numbered(part.lines) or (across and NUMBERED.fullmatch(part.lines[-1].cell(0))):
            part = _unfolded(path, part, say)
        if _is_numbered(part.lines):
            tables += _numbered_tables(path, part)
        else:
            tables.append(_plain_table(path, _titled(path, part, say), say))
    return tables
