"""Finds the header and the rows of each table in a sheet or a Markdown table, however it is laid out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from sunbright.tables.grids.grid import GENERIC, Grid, Line
from sunbright.tables.ranges import die_in, is_range, spans_of
from sunbright.tables.text_file import Say, at, shown
from sunbright.tables.uses import singular_words, use_named

_ROLL = {"roll", "die", "dice", "range", "number", "no", "die roll", "dice roll", "roll range", "d"}
LOW, HIGH = {"min", "from", "low"}, {"max", "to", "high"}
_ODDS = {"weight", "odd", "chance", "probability"}
_WHICH_TABLE = {"table", "table name", "use", "list", "oracle"}
_NTH_DIE = re.compile(
    r"(first|second|1st|2nd) (die|roll)|(die|roll) ?[12ab]$|(tens|ones|units)$", re.IGNORECASE
)
# What a spreadsheet makes of `1-2`: 2-Jan, Jan-02, 1/2/2024 or 45293.
DATE = re.compile(r"\d+[-/ .][^\W\d]{3,4}\.?([-/ ]\d+)?|[^\W\d]{3}[-/ ]\d+|\d+([-/.])\d+\2\d+.*|4\d{4}")


@dataclass
class Block:
    """One table of a grid. A sheet may hold several, stacked or side by side."""

    title: str = ""
    header: Line = field(default_factory=lambda: Line(0, ()))
    body: list[Line] = field(default_factory=list)
    fault: str = ""


def names_roll(cell: str) -> bool:
    if len(cell) > 30:
        return False
    words = singular_words(cell)
    modified = die_in(cell).endswith("+") and len(words.split()) <= 2  # As in `d20 + Wits`.
    return cell == "#" or words in _ROLL or modified or (not words and bool(die_in(cell)))


def names_a_die(cell: str) -> bool:
    return names_roll(cell) or bool(_NTH_DIE.match(cell))


def names_odds(cell: str) -> bool:
    return cell == "%" or singular_words(cell[:30]) in _ODDS


def is_header(cells: Sequence[str]) -> bool:
    """Whether these are surely a table's headers. `3 | 1d6` is a row whose result is a roll."""
    if any(map(is_range, cells[:1])):
        return False
    words = {singular_words(cell) for cell in cells if len(cell) < 30}
    paired = bool(words & LOW and words & HIGH) or bool(words & _ODDS and words & (GENERIC - {""}))
    return paired or any(map(names_a_die, cells))


def is_numbered(cell: str) -> bool:
    return is_range(cell) or bool(re.fullmatch(r"\d\d?-[A-Z][a-z]{2}|[A-Z][a-z]{2}-\d\d?", cell))


def first_row(lines: Sequence[Line]) -> int | None:
    """Where the rows start, if most of them have a range in the first column, or all in the last."""
    column = min(next(n for n, cell in enumerate(line.cells) if cell) for line in lines[len(lines) // 2 :])
    ranged = [n for n, line in enumerate(lines) if is_numbered(line.cell(column)) and len(line.filled) > 1]
    if ranged and 2 * len(ranged) >= len(lines) - ranged[0]:
        return ranged[0]
    return 0 if all(len(line.filled) > 1 and is_range(line.filled[-1]) for line in lines) else None


def _heads_figures(lines: Sequence[Line], n: int) -> bool:
    """A row that reads `No` or `Dice` is no header: a roll's header has figures below it."""
    columns = [column for column, cell in enumerate(lines[n].cells) if cell]
    return any(line.cell(column)[:1].isdigit() for line in lines[n + 1 : n + 4] for column in columns)


def _header_at(grid: Grid) -> int | None:
    lines, first = grid.lines, first_row(grid.lines)
    if grid.kind == "table" and first != 0:
        return 0 if lines[0].marked or is_header(lines[0].filled) else None
    top = lines[: 20 if first is None else first]
    wide = [n for n, line in enumerate(top) if len(line.filled) > 1]
    sure = [n for n in wide if is_header(top[n].filled) and _heads_figures(lines, n)]
    if sure or first is not None:
        return sure[0] if sure else wide[-1] if wide else None
    named = [n for n in wide if sum(bool(use_named(cell)) for cell in top[n].filled) > 1]
    widest = max(len(line.filled) for line in top)
    return min([*named, next(n for n, line in enumerate(top) if len(line.filled) == widest)])


def _starts_again(block: Block, title: Line, below: Line) -> bool:
    """Whether a lone cell is the title of another table, as the numbers below it begin anew."""
    if len(title.filled) > 1 or is_range(title.filled[0]) or len(block.body) < 2:
        return False
    before, after = spans_of(block.body[0].filled[0], True), spans_of(below.filled[0], True)
    return bool(before and after) and after[0][0] <= before[0][0]


def _stacked(first: Block, lines: Sequence[Line], heading: str) -> list[Block]:
    blocks = [first]
    rolled = next((n for n, cell in enumerate(first.header.cells) if names_roll(cell)), None)
    for line in lines:
        block = blocks[-1]
        if block.body and _starts_again(block, block.body[-1], line):
            blocks.append(Block(block.body.pop().filled[0], Line(0, ()), [line]))
        elif rolled is None or not block.body or not names_roll(line.cell(rolled)):
            block.body.append(line)
        elif len(block.body[-1].filled) == 1 and not is_range(block.body[-1].filled[0]):
            blocks.append(Block(block.body.pop().filled[0], line))
        elif line.filled != block.header.filled:  # The same header again only marks a new page.
            blocks.append(Block(heading, line))
    return [block for block in blocks if block.body]


def _side_by_side(titles: Line, header: Line, body: Sequence[Line]) -> list[Block]:
    """Tables that each have a title above their roll column."""
    starts = [n for n, cell in enumerate(titles.cells) if cell]
    if len(starts) < 2 or not all(names_roll(header.cell(n)) for n in starts):
        return []
    blocks = []
    for start, end in zip(starts, [*starts[1:], None], strict=True):
        top, *rows = (line._replace(cells=line.cells[start:end]) for line in (header, *body))
        blocks.append(Block(titles.cell(start), top, [row for row in rows if row.filled]))
    return [block for block in blocks if block.body]


def _by_table_column(block: Block) -> list[Block]:
    """One long sheet, with a column that says which table each row is in."""
    for column, head in enumerate(block.header.cells):
        names = {line.cell(column) for line in block.body} - {""}
        named = singular_words(head) in _WHICH_TABLE or (len(names) > 1 and all(map(use_named, names)))
        if not named or not block.body[0].cell(column) or len(names) == len(block.body):
            continue
        if len(block.header.filled) < 2 or use_named(head):
            continue
        header, *body = (
            line._replace(cells=line.cells[:column] + line.cells[column + 1 :])
            for line in (block.header, *block.body)
        )
        blocks: dict[str, Block] = {}
        name = ""
        for line, row in zip(block.body, body, strict=True):
            name = line.cell(column) or name
            blocks.setdefault(name, Block(name, header)).body.extend([row] if row.filled else [])
        return [block for block in blocks.values() if block.body]
    return [block]


def blocks_of(path: Path, grid: Grid, say: Say) -> list[Block]:
    lines, header = grid.lines, _header_at(grid)
    start = header + 1 if header is not None else 0 if grid.kind == "table" else first_row(lines) or 0
    if header and (beside := _side_by_side(lines[header - 1], lines[header], lines[start:])):
        return beside
    titles = [line.filled[0] for line in lines[:start] if len(line.filled) == 1]
    first = Block(grid.heading or (titles[0] if titles and grid.kind == "sheet" else ""))
    if header is not None:
        first.header = lines[header]
    for line in [line for line in lines[: header or 0] if len(line.filled) > 1][:1]:
        say(f"{at(path, line.number)}: left out {shown(', '.join(line.filled))}, as it is above the header.")
    stacked = _stacked(first, lines[start:], grid.heading)
    return [block for whole in stacked for block in _by_table_column(whole)]
