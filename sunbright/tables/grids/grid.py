"""What every kind of file is first read into: lines of cells, under a heading."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from sunbright.rules.errors import SunbrightError
from sunbright.rules.text import one_line
from sunbright.tables.text_file import at

MOST_COLUMNS = 200
LONGEST_CELL = 10_000


class Line(NamedTuple):
    """`marked` is a list item with a bullet, or a table's own header."""

    number: int
    cells: tuple[str, ...]
    marked: bool = False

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


class Sought(NamedTuple):
    """What a reader looks for. With `flat`, a list inside another is part of it.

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
    if any(len(cell) > LONGEST_CELL for cell in cells):
        raise SunbrightError(
            f"{at(path, number)}: over the limit of {LONGEST_CELL:,} characters. Shorten it."
        )
    return Line(number, tuple(one_line(cell) if cell else "" for cell in cells[:MOST_COLUMNS]), marked)


def is_blank(line: Line) -> bool:
    """Empty, or only a rule such as `-----` drawn between rows."""
    drawn = " ".join(line.filled)
    return not drawn or bool(re.fullmatch(r"[-=_*~+:|─═ ]{3,}|:?-+:?", drawn))


def as_list(grid: Grid) -> Grid | None:
    """A sheet of one column is only a list."""
    if all(len(line.filled) == 1 for line in grid.lines):
        lines = [line._replace(cells=(line.filled[0],)) for line in grid.lines]
        return Grid("list", lines, grid.heading, grid.parent)
    return None


def comma_list(text: str) -> list[str]:
    """The parts of `Ash, Birch, Cedar`; none if it reads as a sentence."""
    parts = [part.strip() for part in re.split(r"[,;](?![^()]*\))", text[:LONGEST_CELL]) if part.strip()]
    short = all(len(part.split()) <= 5 for part in parts)
    return parts if len(parts) > 2 and short and not text.endswith((".", "?", "!")) else []


def check_width(path: Path, line: Line, width: int) -> None:
    if any(line.cells[width:]):
        raise SunbrightError(
            f"{at(path, line.number)}: there are more cells than the table's {width}. If a cell holds the"
            " separator, put it in double quotes (in Markdown, write \\|)."
        )
