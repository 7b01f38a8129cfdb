"""Reads typed lines: one row a line, with or without bullets, under optional headings."""

import re
from itertools import pairwise
from pathlib import Path

from sunbright.tables.grid import Grid, is_blank, make_line

_BULLET = re.compile(r"(?:[-*+–—] |[•·‣◦▪●☐☑] ?|-(?=[^\W\d_]))?(?:\[[ xX]?\] )?")
_HEADING = re.compile(r"#+ ?([^\d #].*?|(?<= )\d.*?)[ #]*|([^:]{1,60}):|\*\*([^*]+?):?\*\*:?|==+ ?(.+?) ?==+")


def without_bullet(text: str) -> str:
    return _BULLET.sub("", text, count=1)


def lists_in(path: Path, text: str) -> list[Grid]:
    lines = [make_line(path, n, [line]) for n, line in enumerate(text.split("\n"), 1)]
    grids = [Grid("list", [])]
    for line, below in pairwise(lines):
        typed = line.cell(0)
        words = without_bullet(typed)
        if is_blank(line) or typed.startswith("//") or typed in ("-", "*", "#"):
            continue
        heading = _HEADING.fullmatch(typed) if words == typed and len(typed) < 200 else None
        opens = line.number == 1 or not lines[line.number - 2].cell(0)
        if heading or (opens and words == typed and re.fullmatch("[-=]{3,}", below.cell(0))):
            title = next(filter(None, heading.groups())) if heading else typed
            grids.append(Grid("list", [], title, "" if grids[-1].lines else grids[-1].heading))
        else:
            grids[-1].lines.append(line._replace(cells=(words,), marked=words != typed))
    for grid in grids:
        _lift_title(grid)
    return [grid for grid in grids if grid.lines]


def _lift_title(grid: Grid) -> None:
    """A line with no bullet, above lines that all have one, is their title."""
    if len(grid.lines) > 1 and not grid.lines[0].marked and all(line.marked for line in grid.lines[1:]):
        grid.parent, grid.heading = grid.heading, grid.lines.pop(0).cell(0)


def stands_apart(grid: Grid) -> bool:
    """Whether the only empty row is under the first line, which may then be a title."""
    numbers = [line.number for line in grid.lines]
    unbroken = len(numbers) > 2 and numbers[-1] - numbers[1] == len(numbers) - 2
    return unbroken and numbers[1] - numbers[0] > 1 and not grid.heading and not grid.lines[0].marked
