"""What every kind of file is first read into: lines of cells, under a heading."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple

from sunbright.rules.errors import SunbrightError
from sunbright.rules.text import one_line
from sunbright.tables.text_file import Say, at, shown

MOST_COLUMNS = 200
LONGEST_CELL = 10_000
# A header that says only "here are the results", and so is no name for the table.
GENERIC = {"", "result", "text", "entry", "outcome", "value", "description", "roll result"}


class Line(NamedTuple):
    """`marked` is a list item with a bullet, or a table's own header. `stressed` is in bold or italics."""

    number: int
    cells: tuple[str, ...]
    marked: bool = False
    stressed: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass
class Grid:
    """A Markdown table says which line is its header; a sheet does not; a list has one cell a line."""

    kind: Literal["table", "sheet", "list"]
    lines: list[Line]
    heading: str = ""
    parent: str = ""  # The heading above that one.
    above: tuple[str, ...] = ()  # And those above that.
    block: str = ""  # Its Obsidian block id.


class Sought(NamedTuple):
    """What a reader looks for. With `flat`, as for a pack, inner lists join the outer and no row runs on.

    `is_heading` is asked of what is surely a heading, and `is_title` of a line that could also be a row.
    """

    is_header: Callable[[Sequence[str]], bool]
    is_heading: Callable[[str], bool]
    is_title: Callable[[str], bool]
    flat: bool = False


def make_line(path: Path, number: int, cells: list[str], marked: bool = False) -> Line:
    if any(cell.strip() for cell in cells[MOST_COLUMNS:]):
        raise SunbrightError(
            f"{at(path, number)}: over the limit of {MOST_COLUMNS} columns. Split the table."
        )
    where = at(path, number)
    return Line(number, tuple(one_cell(where, cell) if cell else "" for cell in cells[:MOST_COLUMNS]), marked)


def one_cell(where: str, text: str) -> str:
    if len(text) > LONGEST_CELL:
        raise SunbrightError(f"{where}: over the limit of {LONGEST_CELL:,} characters. Shorten it.")
    return one_line(text)


def is_blank(line: Line) -> bool:
    """Empty, or only a rule such as `-----` drawn between rows."""
    drawn = " ".join(line.filled)
    return not drawn or bool(re.fullmatch(r"[-=_*~+:|─═ ]{3,}|:?-+:?|[,; ]+", drawn))


def as_list(grid: Grid) -> Grid | None:
    """A sheet of one column is only a list."""
    if all(len(line.filled) == 1 for line in grid.lines):
        lines = [line._replace(cells=(line.filled[0],)) for line in grid.lines]
        return replace(grid, kind="list", lines=lines)
    return None


def comma_list(text: str) -> list[str]:
    """The parts of `Ash, Birch, Cedar`; none if it reads as a sentence."""
    parts = [part.strip() for part in re.split(r"[,;](?![^()]*\))", text[:LONGEST_CELL]) if part.strip()]
    short = all(len(part.split()) <= 5 for part in parts)
    return parts if len(parts) > 2 and short and not text.endswith((".", "?", "!")) else []


def within(path: Path, line: Line, width: int, say: Say) -> Line:
    """Words or a number next to the last column may be the rest of a row. Any other cell is a stray."""
    if re.search(r"[^\W\d]|^\d+$", line.cell(width)):
        raise SunbrightError(
            f"{at(path, line.number)}: there are more cells than the table's {width}. If a cell holds the"
            " separator, put it in double quotes (in Markdown, write \\|)."
        )
    return without_strays(path, line, width, say)


def without_strays(path: Path, line: Line, width: int, say: Say) -> Line:
    if strays := [cell for cell in line.cells[width:] if cell]:
        say(f"{at(path, line.number)}: left out {shown(', '.join(strays))}, as it is in no column.")
    return line._replace(cells=line.cells[:width])
