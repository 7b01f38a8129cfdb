"""Reads a player's file of random tables, whatever its kind, and gives each table a name of its own."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from sunbright.rules.errors import SunbrightError
from sunbright.rules.text import one_line
from sunbright.tables.formats.datasworn import tables_of_json
from sunbright.tables.formats.text import read_grids
from sunbright.tables.grids.blocks import is_header
from sunbright.tables.grids.columns import tables_of_columns
from sunbright.tables.grids.grid import Grid, Sought, as_list
from sunbright.tables.grids.lists import GENERIC, tables_of_list
from sunbright.tables.ranges import is_range, without_die
from sunbright.tables.rollable import Rollable
from sunbright.tables.text_file import Say, read_text, silent
from sunbright.tables.uses import singular_words, use_named

MOST_TABLES = 5000

_INSTRUCTION = re.compile(r"\broll (on|a|an|\d*d\d+)\b.*\b(tables?|d\d+)\b", re.IGNORECASE)


def _is_instructions(grid: Grid, beside_a_table: bool) -> bool:
    """A list that tells how to roll is not itself a table."""
    steps = sum(bool(_INSTRUCTION.search(line.cell(0)[:300])) for line in grid.lines)
    return grid.kind == "list" and (2 * steps > len(grid.lines) or (beside_a_table and steps > 0))


def _names_a_use(text: str) -> bool:
    return bool(use_named(text))


def _along_one_row(grid: Grid) -> Grid | None:
    """`Ash,Birch,Cedar`, with nothing below it."""
    line, cells = grid.lines[0], grid.lines[0].filled
    if grid.lines[1:] or is_header(cells) or is_range(cells[0]) or any(map(use_named, cells)):
        return None
    return Grid("list", [line._replace(cells=(cell,), marked=True) for cell in cells], grid.heading)


def _check_count(path: Path, tables: int) -> None:
    if tables > MOST_TABLES:
        raise SunbrightError(f"{path} is over the limit of {MOST_TABLES:,} tables. Keep only those you need.")


def _tables_of_text(path: Path, text: str, say: Say) -> list[Rollable]:
    grids = read_grids(path, text, Sought(is_header, _names_a_use, _names_a_use), say)
    _check_count(path, len(grids))
    with_tables = {grid.heading for grid in grids if grid.kind == "table"}
    tables = []
    for grid in grids:
        if _is_instructions(grid, grid.heading in with_tables):
            continue
        if grid.kind == "sheet":
            grid = as_list(grid) or _along_one_row(grid) or grid
        found = (tables_of_list if grid.kind == "list" else tables_of_columns)(path, grid, say)
        for table in found:
            table.parent = grid.parent
            # A lone sheet has the same name with or without a title above its header.
            if grid.kind == "sheet" and not grid.heading and len(found) == len(table.siblings):
                generic = singular_words(table.column) in GENERIC
                table.name = table.column if not generic or (table.column and len(found) > 1) else path.stem
        tables += found
    return tables


def _name_for(table: Rollable, path: Path) -> str:
    heading = without_die(table.heading) or table.heading
    if table.name:
        return table.name
    if len(table.siblings) > 1:
        column = table.column or str(table.siblings.index(table) + 1)
        return f"{heading}: {column}" if heading else column
    return heading or (table.column if singular_words(table.column) not in GENERIC else path.stem)


def name_apart(tables: Sequence[Rollable]) -> None:
    """Tables that share a name take the heading above them, or else a number."""
    counts = Counter(table.name.casefold() for table in tables)
    for table in tables:
        if counts[table.name.casefold()] > 1:
            own_column = (
                table.column and len(table.siblings) == 1 and singular_words(table.column) not in GENERIC
            )
            if own_column and singular_words(table.column) != singular_words(table.name):
                table.name = f"{table.name}: {table.column}"
            elif table.parent:
                table.name = f"{table.parent}: {table.name}"
    seen: Counter[str] = Counter()
    for table in tables:
        name = table.name
        while seen[table.name.casefold()]:
            seen[name.casefold()] += 1
            table.name = f"{name} ({seen[name.casefold()]})"
        seen[table.name.casefold()] += 1


def read_tables(path: Path, say: Say = silent) -> list[Rollable]:
    """Every table in the file, in order. One that cannot be rolled on comes with its `fault`."""
    text = read_text(path)
    is_json = path.suffix.lower() == ".json" or re.match(r'\s*(\[\s*)?\{\s*"', text)
    tables = tables_of_json(path, text) if is_json else _tables_of_text(path, text, say)
    tables = [table for table in tables if table.rows or table.fault]
    if not tables:
        shape = "Datasworn oracles, with a name and rows" if is_json else "a table or a list, one row a line"
        raise SunbrightError(f"{path} has no table with any rows. Give {shape}.")
    _check_count(path, len(tables))
    for table in tables:
        table.name, table.file = one_line(_name_for(table, path)), str(path)
    name_apart(tables)
    return tables
