"""Reads a player's file of random tables, whatever its kind, and gives each table a name of its own."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path

from sunbright.rules.errors import Remark, SunbrightError
from sunbright.rules.text import one_line
from sunbright.tables.formats.datasworn import datasworn_tables
from sunbright.tables.formats.foundry import foundry_tables
from sunbright.tables.formats.obsidian import follow_rollers
from sunbright.tables.formats.text import read_grids, read_typed, syntax_of
from sunbright.tables.formats.tracery import is_grammar, tracery_tables
from sunbright.tables.formats.tree import Node, json_tree, lists_of, yaml_tree
from sunbright.tables.formats.unread import unread_tree
from sunbright.tables.grids.blocks import is_header
from sunbright.tables.grids.columns import tables_of_columns
from sunbright.tables.grids.grid import GENERIC, Grid, Sought, as_list
from sunbright.tables.grids.lists import tables_of_list
from sunbright.tables.ranges import is_range, without_die
from sunbright.tables.rollable import Rollable
from sunbright.tables.text_file import Say, silent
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


def _tables_of_grids(path: Path, grids: Sequence[Grid], say: Say) -> list[Rollable]:
    _check_count(path, len(grids))
    with_tables = {grid.heading for grid in grids if grid.kind == "table"}
    tables = []
    for grid in grids:
        if _is_instructions(grid, grid.heading in with_tables):
            continue
        parent, above, block = grid.parent, grid.above, grid.block
        if grid.kind == "sheet":
            grid = as_list(grid) or _along_one_row(grid) or grid
        found = (tables_of_list if grid.kind == "list" else tables_of_columns)(path, grid, say)
        for table in found:
            table.parent, table.above, table.block = parent, above, block
            # A lone sheet has the same name with or without a title above its header.
            if grid.kind == "sheet" and not grid.heading and len(found) == len(table.siblings):
                generic = singular_words(table.column) in GENERIC
                table.name = table.column if not generic or (table.column and len(found) > 1) else path.stem
        tables += found
    follow_rollers(path, tables)
    return tables


def _tables_of_tree(path: Path, tree: object, syntax: str, say: Say) -> list[Rollable]:
    if tables := foundry_tables(path, tree) or datasworn_tables(path, tree):
        if len(tables) == 1 and not use_named(tables[0].heading):
            tables[0].use = use_named(path.stem)
        return tables
    if isinstance(tree, Node) and is_grammar(tree):
        return tracery_tables(path, tree)
    if grids := lists_of(path, tree):
        return _tables_of_grids(path, grids, say)
    raise unread_tree(path, tree, syntax)


def _name_for(table: Rollable, path: Path) -> str:
    heading = without_die(table.heading) or table.heading
    if table.name:
        return table.name
    if len(table.siblings) > 1:
        column = table.column or str(table.siblings.index(table) + 1)
        return f"{heading}: {column}" if heading else column
    return heading or (table.column if singular_words(table.column) not in GENERIC else path.stem)


def name_apart(tables: Sequence[Rollable]) -> None:
    """Tables that share a name take the headings above them, or else a number."""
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
    alike = defaultdict(list)
    for table in tables:
        alike[table.name.casefold()].append(table)
    for group in alike.values():
        levels = zip_longest(*(table.above[::-1] for table in group), fillvalue="")
        headings = next((level for level in levels if len(set(level)) > 1), ())
        for n, (table, heading) in enumerate(zip(group, headings, strict=False), 1):
            # It still answers to its number, which a saved command may give.
            table.keys.add(table.name.casefold() + (f" ({n})" if n > 1 else ""))
            table.name = f"{heading}: {table.name}" if heading else table.name
    seen: Counter[str] = Counter()
    for table in tables:
        name = table.name
        while seen[table.name.casefold()]:
            seen[name.casefold()] += 1
            table.name = f"{name} ({seen[name.casefold()]})"
        seen[table.name.casefold()] += 1


def read_tables(path: Path, say: Say = silent) -> list[Rollable]:
    """Every table in the file, in order. One that cannot be rolled on comes with its `fault`."""
    text = read_typed(path)
    if syntax := syntax_of(path, text):
        tables = _tables_of_tree(
            path, (json_tree if syntax == "json" else yaml_tree)(path, text), syntax, say
        )
    else:
        grids = read_grids(path, text, Sought(is_header, _names_a_use, _names_a_use), say)
        tables = _tables_of_grids(path, grids, say)
    for remark in dict.fromkeys(remark for table in tables for remark in table.remarks):
        say(Remark(remark))
    tables = [table for table in tables if table.rows or table.fault]
    if not tables:
        raise SunbrightError(f"{path} has no table with any rows. Give a table or a list, one row a line.")
    _check_count(path, len(tables))
    for table in tables:
        table.name, table.file = one_line(_name_for(table, path)), str(path)
    name_apart(tables)
    return tables
