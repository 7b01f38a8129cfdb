"""Makes random tables of Markdown tables and sheets: one for each column of results."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from sunbright.rules.errors import SunbrightError
from sunbright.tables.grid import Grid, Line, check_width
from sunbright.tables.list_tables import GENERIC
from sunbright.tables.ranges import HIGHEST, die_in, is_range, spans_of, without_die
from sunbright.tables.rollable import Entry, Rollable, in_order, set_odds
from sunbright.tables.text_file import Say, at, shown
from sunbright.tables.uses import singular_words, use_named

_ROLL = {"roll", "die", "dice", "range", "number", "no", "die roll", "dice roll", "roll range", "d"}
_LOW, _HIGH = {"min", "from", "low"}, {"max", "to", "high"}
_ODDS = {"weight", "odd", "chance"}
_DATE = re.compile(r"\d+[-/ .][^\W\d]{3,4}\.?([-/ ]\d+)?|[^\W\d]{3}[-/ ]\d+|\d+([-/.])\d+\2\d+.*|4\d{4}")


def _names_roll(cell: str) -> bool:
    if len(cell) > 30:
        return False
    words = singular_words(cell)
    return cell == "#" or words in _ROLL or (not words and bool(die_in(cell)))


def is_header(cells: Sequence[str]) -> bool:
    """Whether these are surely a table's headers. `3 | 1d6` is a row whose result is a roll."""
    if any(map(is_range, cells[:1])):
        return False
    words = {singular_words(cell) for cell in cells if len(cell) < 30}
    paired = bool(words & _LOW and words & _HIGH) or bool(words & _ODDS and words & (GENERIC - {""}))
    return paired or any(map(_names_roll, cells))


@dataclass
class _Block:
    """One table of a grid. A sheet may stack several, each under its own header."""

    title: str = ""
    header: Line = field(default_factory=lambda: Line(0, ()))
    body: list[Line] = field(default_factory=list)


def _first_row(lines: Sequence[Line]) -> int | None:
    """Where the rows start, if most of them have a range in the first column."""
    column = min(next(n for n, cell in enumerate(line.cells) if cell) for line in lines[len(lines) // 2 :])
    ranged = [n for n, line in enumerate(lines) if is_range(line.cell(column)) and len(line.filled) > 1]
    return ranged[0] if ranged and 2 * len(ranged) >= len(lines) - ranged[0] else None


def _header_at(grid: Grid) -> int | None:
    lines, first_row = grid.lines, _first_row(grid.lines)
    if grid.kind == "table" and first_row != 0:
        return 0 if lines[0].marked or is_header(lines[0].filled) else None
    top = lines[: 20 if first_row is None else first_row]
    wide = [n for n, line in enumerate(top) if len(line.filled) > 1]
    sure = [n for n in wide if is_header(top[n].filled)]
    if sure or first_row is not None:
        return sure[0] if sure else wide[-1] if wide else None
    widest = max(len(line.filled) for line in top)
    return next(n for n, line in enumerate(top) if len(line.filled) == widest)


def _blocks(grid: Grid) -> list[_Block]:
    lines, header = grid.lines, _header_at(grid)
    start = header + 1 if header is not None else 0 if grid.kind == "table" else _first_row(lines) or 0
    titles = [line.filled[0] for line in lines[:start] if len(line.filled) == 1]
    blocks = [_Block(grid.heading or (titles[0] if titles and grid.kind == "sheet" else ""))]
    if header is not None:
        blocks[0].header = lines[header]
    rolled = next((n for n, cell in enumerate(blocks[0].header.cells) if _names_roll(cell)), None)
    for line in lines[start:]:
        block = blocks[-1]
        if rolled is None or not block.body or not _names_roll(line.cell(rolled)):
            block.body.append(line)
        elif len(block.body[-1].filled) == 1 and not is_range(block.body[-1].filled[0]):
            blocks.append(_Block(block.body.pop().filled[0], line))
        elif line.filled != block.header.filled:  # The same header again only marks a new page.
            blocks.append(_Block(grid.heading, line))
    return [block for block in blocks if block.body]


def _turned(block: _Block) -> _Block:
    """Straightens a table whose numbers run along the top: one row of results, or a d66 square."""
    corner, *across = block.header.cells or ("",)
    if len(across) < 2 or not all(map(is_range, across)):
        return block
    if not any(is_range(line.cell(0)) for line in block.body):
        header = Line(block.header.number, (corner, *(line.cell(0) for line in block.body)))
        cells = [(top, *(line.cell(n) for line in block.body)) for n, top in enumerate(across, 1)]
        return _Block(block.title, header, [Line(header.number, row) for row in cells])
    if all(re.fullmatch("[1-6]", cell) for cell in [*across, *(line.cell(0) for line in block.body)]):
        body = [
            Line(line.number, (line.cell(0) + units, line.cell(n)))
            for line in block.body
            for n, units in enumerate(across, 1)
        ]
        return _Block(block.title, Line(block.header.number, ("d66", "")), body)
    return block


def _joined_ends(block: _Block) -> _Block:
    """Makes one column of ranges from `Min` and `Max`."""
    words = [singular_words(cell) for cell in block.header.cells]
    low, high = (next((n for n, word in enumerate(words) if word in end), None) for end in (_LOW, _HIGH))
    if low is None or high is None or not any(is_range(line.cell(low)) for line in block.body):
        return block

    def joined(line: Line, first: str) -> Line:
        return Line(
            line.number, (first, *(cell for n, cell in enumerate(line.cells) if n not in (low, high)))
        )

    body = [joined(line, "-".join(filter(None, (line.cell(low), line.cell(high))))) for line in block.body]
    return _Block(block.title, joined(block.header, "Roll"), body)


def _roll_columns(block: _Block, columns: Sequence[int]) -> list[int]:
    """Those headed as a roll, and others whose numbers could only be a die's: not years or prices."""
    found: list[int] = []
    top = 0
    for column in columns:
        head, cells = block.header.cell(column), [c for line in block.body if (c := line.cell(column))]
        spans = [span for n, cell in enumerate(cells) for span in spans_of(cell, not n)]
        if _names_roll(head):
            rolled = bool(spans) or column == columns[0]
        elif 2 * sum(map(is_range, cells)) < len(cells) or column == columns[-1]:
            rolled = False
        elif found:  # The far half of a folded table carries on from the near one.
            rolled = head == block.header.cell(found[0]) and spans[0][0] > top and column > found[-1] + 1
        else:
            counts_up = spans == sorted(spans) and spans[0][0] in (0, 1, 2, 3, 11)
            ranges = any(low != high for low, high in spans)
            rolled = column == columns[0] and (counts_up or ranges or not head)
        if rolled:
            found.append(column)
            top = max((high for _, high in spans), default=0)
    return found


def _entries(path: Path, block: _Block, roll: int, result: int, first_half: bool) -> Iterator[Entry]:
    for n, line in enumerate(block.body):
        typed, text, where = line.cell(roll), line.cell(result), at(path, line.number)
        if _DATE.fullmatch(typed) and not (typed.isdigit() and len(block.body) > 1000):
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


def _halves(block: _Block, rolls: Sequence[int], results: Sequence[int]) -> list[list[tuple[int, int]]]:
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


def _same_die(block: _Block, left: int, right: int) -> bool:
    return die_in(block.header.cell(right)) in ("", die_in(block.header.cell(left)))


def _rolled(
    path: Path, block: _Block, table: Rollable, pairs: Sequence[tuple[int, int]], alone: bool
) -> None:
    rows = [row for n, pair in enumerate(pairs) for row in _entries(path, block, *pair, first_half=not n)]
    if alone and (empty := next((row for row in rows if not row.text), None)):
        raise SunbrightError(f"{empty.where}: {empty.low} has no result. Write one, or remove the row.")
    set_odds(table, rows, die_in(block.header.cell(pairs[0][0])) or die_in(block.title))
    table.rows = [row for row in table.rows if row.text]  # One column of several may be the shorter.


def _weight(path: Path, line: Line, column: int | None) -> int:
    typed = line.cell(column) if column is not None else ""
    if not typed:
        return 1
    if not (number := re.fullmatch(r"([0-9]{1,6})(\.0| ?%)?", typed)):
        raise SunbrightError(f"{at(path, line.number)}: {shown(typed)} is no weight. Give a whole number.")
    return int(number[1])


def _width(block: _Block) -> int:
    if block.header.cells:
        return len(block.header.cells)
    widths = Counter(len(line.cells) for line in block.body)
    return max(sorted(widths), key=lambda width: widths[width])


def _tables_of_block(path: Path, block: _Block) -> list[Rollable]:
    head = block.header.cell
    columns = [n for n in range(_width(block)) if any(line.cell(n) for line in block.body)]
    rolls = _roll_columns(block, columns)
    odds = next((n for n in columns if singular_words(head(n)) in _ODDS and not rolls), None)
    results = [n for n in columns if n not in rolls and n != odds]
    # Bare figures with no header, such as prices, are nothing to write on a map.
    worded = [
        n for n in results if head(n) or any(re.search(r"[^\d\W]", line.cell(n)) for line in block.body)
    ]
    results = worded or results
    layouts = _halves(block, rolls, results) if rolls else [[(-1, column)] for column in results]
    tables = []
    for pairs in layouts:
        (roll, column), where = pairs[0], at(path, block.header.number or block.body[0].number)
        # In `d6 Weather`, one header names both the die and the table.
        name = head(column) or (without_die(head(roll)) if roll >= 0 and die_in(head(roll)) else "")
        table = Rollable("", where, heading=block.title, column=name)
        try:
            for line in block.body:
                check_width(path, line, _width(block))
            if rolls:
                _rolled(path, block, table, pairs, alone=len(layouts) == 1)
            else:
                rows = [
                    Entry(n.cell(column), at(path, n.number), weight=_weight(path, n, odds))
                    for n in block.body
                ]
                table.rows = in_order([row for row in rows if row.text and row.weight])
        except SunbrightError as error:
            table.fault = str(error)
        tables.append(table)
    for table in tables:
        table.siblings = tables
    return tables


def tables_of_columns(path: Path, grid: Grid, say: Say) -> list[Rollable]:
    tables = []
    for block in _blocks(grid):
        cells = block.header.filled
        known = is_header(cells) or any(use_named(cell) or singular_words(cell) in GENERIC for cell in cells)
        if cells and grid.kind == "sheet" and not known and _first_row(block.body) is None:
            where = at(path, block.header.number)
            say(f"{where}: {shown(', '.join(cells))} is read as the header. If it is a row, add a header.")
        tables += _tables_of_block(path, _joined_ends(_turned(block)))
    return tables
