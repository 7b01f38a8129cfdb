"""What every kind of file is first read into: lines of cells, under a heading."""

import re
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
    joined = "".join(line.cells)
    return not joined or bool(re.fullmatch(r"[-=_*~+:|─═ ]{3,}", joined))


def check_width(path: Path, line: Line, width: int) -> None:
    if any(line.cells[width:]):
        raise SunbrightError(
            f"{at(path, line.number)}: there are more cells than the table's {width}. If a cell holds the"
            " separator, put it in double quotes (in Markdown, write \\|)."
        )
