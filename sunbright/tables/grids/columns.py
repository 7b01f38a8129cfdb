"""Makes random tables of Markdown tables and sheets: one for each column of results."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from sunbright.rules.errors import SunbrightError
from sunbright.tables.grids.blocks import (
    DATE,
    Block,
    first_row,
    is_header,
    is_numbered,
    names_odds,
    names_roll,
)
from sunbright.tables.grids.grid import GENERIC, Grid, Line, within, without_strays
from sunbright.tables.grids.shapes import straight_blocks
from sunbright.tables.ranges import HIGHEST, die_in, is_range, spans_of, without_die
from sunbright.tables.rollable import Entry, Rollable, in_order, set_odds
from sunbright.tables.text_file import Say, at, shown
from sunbright.tables.uses import singular_words, use_named

_ONLY_A_KEY = {"card", "suit"}  # A table drawn on with cards: each row has the same chance.


def _roll_columns(block: Block, columns: Sequence[int]) -> list[int]:
    """Those headed as a roll, and others whose numbers could only be a die's: not years or prices."""
    found: list[int] = []
    top = 0
    for column in columns:
        head, cells = block.header.cell(column), [c for line in block.body if (c := line.cell(column))]
        spans = [span for n, cell in enumerate(cells) for span in spans_of(cell, not n)]
        ranges = any(low != high for low, high in spans)
        if names_roll(head):
            rolled = bool(spans) or column == columns[0]
        elif 2 * sum(map(is_numbered, cells)) < len(cells) or singular_words(head) in _ONLY_A_KEY:
            rolled = False
        elif names_odds(head):
            rolled = ranges
        elif not spans:
            rolled = column == columns[0]  # They are all dates now, which is reported with the row.
        elif column == columns[-1]:
            tiled = spans[0][0] == 1 and all(b[0] == a[1] + 1 for a, b in pairwise(spans))
            rolled = len(columns) > 1 and not found and not head and ranges and tiled
        elif found:  # The far half of a folded table carries on from the near one.
            rolled = head == block.header.cell(found[0]) and spans[0][0] > top and column > found[-1] + 1
        else:
            counts_up = spans == sorted(spans) and spans[0][0] in (0, 1, 2, 3, 11)
            rolled = column == columns[0] and (counts_up or ranges or not head)
        if rolled:
            found.append(column)
            top = max((high for _, high in spans), default=0)
    return found


def _entries(path: Path, block: Block, roll: int, result: int, first_half: bool) -> Iterator[Entry]:
    for n, line in enumerate(block.body):
        typed, text, where = line.cell(roll), line.cell(result), at(path, line.number)
        if DATE.fullmatch(typed) and not (typed.isdigit() and len(block.body) > 1000):
            raise SunbrightError(
                f"{where}: {shown(typed)} looks like a range that a spreadsheet turned into a date."
                " Format the column as text and type it again."
            )
        if typed and not is_range(typed):
            raise SunbrightError(
                f"{where}: {shown(typed)} is not a number or a range. Write it like 3 or 3-4."
            )
        if text and not typed:
            raise SunbrightError(f"{where}: {shown(text)} has no number. Give it one, or remove the row.")
        yield from (Entry(text, where, *span) for span in spans_of(typed, first_half and not n))


def _halves(block: Block, rolls: Sequence[int], results: Sequence[int]) -> list[list[tuple[int, int]]]:
    """For each table, its pairs of roll and result columns. A folded table has several pairs."""
    tables: list[list[tuple[int, int]]] = []
    last: list[list[tuple[int, int]]] = []
    for n, roll in enumerate(rolls):
        end = rolls[n + 1] if n + 1 < len(rolls) else HIGHEST
        mine = [column for column in results if (roll < column or not n) and column < end]
        start = min((span[0] for line in block.body for span in spans_of(line.cell(roll))), default=HIGHEST)
        before = min(
            (s[0] for line in block.body for s in spans_of(line.cell(rolls[n - 1]), True)), default=0
        )
        if not (
            n and len(mine) == len(last) and start > max(before, 1) and _same_die(block, rolls[n - 1], roll)
        ):
            last = [[] for _ in mine]
            tables += last
        for table, column in zip(last, mine, strict=True):
            table.append((roll, column))
    return tables


def _same_die(block: Block, left: int, right: int) -> bool:
    return die_in(block.header.cell(right)) in ("", die_in(block.header.cell(left)))


def _rolled(path: Path, block: Block, table: Rollable, pairs: Sequence[tuple[int, int]], alone: bool) -> None:
    rows = [row for n, pair in enumerate(pairs) for row in _entries(path, block, *pair, first_half=not n)]
    if alone and (empty := next((row for row in rows if not row.text), None)):
        raise SunbrightError(f"{empty.where}: {empty.low} has no result. Write one, or remove the row.")
    set_odds(table, rows, die_in(block.header.cell(pairs[0][0])) or die_in(block.title))
    table.rows = [row for row in table.rows if row.text]  # One column of several may be the shorter.


def _weights(path: Path, lines: Sequence[Line], column: int | None) -> list[int]:
    """Whole numbers, in the same proportion as those typed: 12.5% and 87.5% give 125 and 875."""
    typed = []
    for line in lines:
        cell = (line.cell(column) if column is not None else "") or "1"
        if not (number := re.fullmatch(r"([0-9]{1,6})(?:[.,]([0-9]{1,2}))?(?: ?%)?", cell)):
            raise SunbrightError(
                f"{at(path, line.number)}: {shown(cell)} is no weight. Write it like 3 or 12.5%."
            )
        typed.append((number[1], (number[2] or "").rstrip("0")))
    places = max(len(decimals) for _, decimals in typed)
    return [int(whole + decimals.ljust(places, "0")) for whole, decimals in typed]


def _width(block: Block) -> int:
    if block.header.cells:
        return len(block.header.cells)
    # A spreadsheet gives every row the same cells, so a longer one has a separator in its text.
    return max(2, min(len(line.cells) for line in block.body))


def _trim(path: Path, block: Block, say: Say) -> int:
    """Leaves out stray cells, and gives the table's width."""
    width = padded = _width(block)
    # A spreadsheet pads every row out to a note in its margin.
    while block.header.filled[1:] and not block.header.cell(width - 1):
        if (
            3 * sum(bool(line.cell(width - 1)) for line in block.body) > max(3, len(block.body))
            or not block.body[1:]
        ):
            break
        width -= 1
    try:
        trim = without_strays if all(len(line.cells) <= padded for line in block.body) else within
        block.body = [
            row for line in block.body if (row := trim(path, line, width, say)).filled
        ] or block.body
    except SunbrightError as error:
        block.fault = str(error)
    return width


def _tables_of_block(path: Path, block: Block, say: Say) -> list[Rollable]:
    head, width = block.header.cell, _trim(path, block, say)
    columns = [n for n in range(width) if any(line.cell(n) for line in block.body)]
    rolls = _roll_columns(block, columns)
    odds = next((n for n in columns if names_odds(head(n)) and not rolls), None)
    results = [n for n in columns if n not in rolls and n != odds]
    # Bare figures with no header, such as prices, are nothing to write on a map.
    worded = [
        n for n in results if head(n) or any(re.search(r"[^\d\W]", line.cell(n)) for line in block.body)
    ]
    worded = [n for n in worded if singular_words(head(n)) not in _ONLY_A_KEY]
    results = worded or results
    layouts = _halves(block, rolls, results) if rolls else [[(-1, column)] for column in results]
    tables = []
    for pairs in layouts:
        (roll, column), where = pairs[0], at(path, block.header.number or block.body[0].number)
        # In `d6 Weather`, one header names both the die and the table.
        name = head(column) or (without_die(head(roll)) if roll >= 0 and die_in(head(roll)) else "")
        table = Rollable("", where, heading=block.title, column=name)
        try:
            if block.fault:
                raise SunbrightError(block.fault)
            if rolls:
                _rolled(path, block, table, pairs, alone=len(layouts) == 1)
            else:
                weighed = zip(block.body, _weights(path, block.body, odds), strict=True)
                rows = [Entry(line.cell(column), at(path, line.number), weight=n) for line, n in weighed]
                table.rows = in_order([row for row in rows if row.text and row.weight])
        except SunbrightError as error:
            table.fault = str(error)
        tables.append(table)
    for table in tables:
        table.siblings = tables
    return tables


def tables_of_columns(path: Path, grid: Grid, say: Say) -> list[Rollable]:
    tables = []
    for block in straight_blocks(path, grid, say):
        cells = block.header.filled
        known = is_header(cells) or any(use_named(cell) or singular_words(cell) in GENERIC for cell in cells)
        if cells and grid.kind == "sheet" and not known and first_row(block.body) is None:
            where = at(path, block.header.number)
            say(f"{where}: {shown(', '.join(cells))} is read as the header. If it is a row, add a header.")
        if (
            not cells
            and grid.kind == "sheet"
            and not is_numbered(block.body[0].filled[0])
            and all(line.filled[-1].isdecimal() for line in block.body)
        ):
            where = at(path, block.body[0].number)
            say(f"{where}: figures under no header are left out. If they are odds, head them Weight.")
        tables += _tables_of_block(path, block, say)
    return tables
