"""Reads a pack: a typed list, a spreadsheet export or a Markdown table."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from sunbright.rules.errors import SunbrightError
from sunbright.rules.pack import MOST_THINGS, Item
from sunbright.tables.formats.text import read_grids, read_typed, syntax_of
from sunbright.tables.grids.grid import Grid, Sought, as_list
from sunbright.tables.packs.columns import (
    column_items,
    header_at,
    is_header,
    is_kind_of_thing,
    is_surely_a_pack,
)
from sunbright.tables.packs.lines import PACK_WORD, Reading, typed_items
from sunbright.tables.text_file import Say, at, shown, silent
from sunbright.tables.uses import singular_words

_NOT_CARRIED = re.compile(r"\b(note|stat|skill|ability|attribute|trait|journal|log|goal|quest|bond)\b")


def _names_a_pack(heading: str) -> bool:
    return bool(re.search(rf"\b{PACK_WORD}\b", singular_words(heading)))


def _is_title(text: str) -> bool:
    """`Mira's pack` is a title, and `First aid kit` is not."""
    return bool(re.fullmatch(rf"(\w+ s |my |starting )?{PACK_WORD}", singular_words(text))) or (
        " " not in text and is_kind_of_thing(text)
    )


def _carried(reading: Reading, grids: Sequence[Grid]) -> Iterator[Grid]:
    """In a longer document, a list of notes or a table of scores is not part of the pack."""
    has_table = any(grid.kind != "list" for grid in grids)
    has_header = any(grid.kind != "list" and is_surely_a_pack(grid) for grid in grids)
    has_heading = any(_names_a_pack(grid.heading) for grid in grids)
    for grid in grids:
        if _names_a_pack(grid.heading) or is_kind_of_thing(grid.heading):
            belongs = True
        elif grid.kind != "list":
            belongs = not has_header or is_surely_a_pack(grid) or _names_a_pack(grid.parent)
        else:
            other = grids[1:] and _NOT_CARRIED.search(singular_words(grid.heading))
            belongs = not (other or has_table) and (_names_a_pack(grid.parent) or not has_heading)
        if belongs:
            yield grid
        else:
            name = shown(grid.heading or grid.lines[0].filled[0])
            reading.tell(grid.lines[0], f"left out {name}. To pack it, head it Pack.")


def _items(reading: Reading, grid: Grid) -> Iterator[Item]:
    first = grid.lines[0]
    if grid.kind == "sheet" and not grid.lines[1:] and header_at(grid) is None and first.filled[2:]:
        grid = Grid("list", [first._replace(cells=(", ".join(first.filled),))])
    elif grid.kind != "list" and header_at(grid) is None and not first.marked:
        grid = as_list(grid) or grid
    return typed_items(reading, grid) if grid.kind == "list" else column_items(reading, grid)


def read_pack(path: Path, say: Say = silent) -> list[Item]:
    """`say` is told of anything that was left out, or that could be read another way."""
    text = read_typed(path)
    syntax = "json" if re.match(r'\s*\[\s*"', text) else syntax_of(path, text)
    # YAML that is only a list with bullets reads as one.
    if syntax == "json" or (
        syntax and re.search(r"^(?!- )[ -]*\w+: \S|^ *- (name|item):|[{}]", text, re.MULTILINE)
    ):
        raise SunbrightError(
            f"{path} is {syntax.upper()}. Give a pack as a list, one thing a line, or as CSV or Markdown."
        )
    grids, reading = (
        read_grids(path, text, Sought(is_header, _names_a_pack, _is_title, flat=True), say),
        Reading(path, say),
    )
    items: list[Item] = []
    try:
        for grid in _carried(reading, grids):
            for item in _items(reading, grid):
                items.append(item)
                if len(items) > MOST_THINGS:
                    raise SunbrightError(f"a pack holds at most {MOST_THINGS} things. Leave some behind.")
    except SunbrightError as error:
        raise error.at(at(path, reading.line)) from error
    if not items:
        raise SunbrightError(f'{path} lists nothing to carry. Give one thing a line, as in "rope, worn".')
    return items
