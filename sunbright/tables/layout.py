"""Tells Markdown, a sheet and typed lines apart, and reads whichever it is into grids."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from sunbright.rules.errors import SunbrightError
from sunbright.tables.delimited import sheet_in
from sunbright.tables.grid import Grid
from sunbright.tables.markdown import grids_in, plain_text, without_front_matter
from sunbright.tables.plain import lists_in
from sunbright.tables.text_file import Say, at

MOST_LINES = 50_000
MOST_CELLS = 500_000
LONGEST_LINE = 50_000

_TABLE_RULE = re.compile(r"^(?=.*\|)(?=.*--)[-:| \t]+$", re.MULTILINE)


def _check_size(path: Path, text: str) -> None:
    if text.count("\n") > MOST_LINES:
        raise SunbrightError(
            f"{path} is over the limit of {MOST_LINES:,} lines. Keep only the part you need."
        )
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE:
            raise SunbrightError(
                f"{at(path, number)}: over the limit of {LONGEST_LINE:,} characters in a line. Break it up."
            )
    if max(map(text.count, "\t|;,")) > MOST_CELLS:
        raise SunbrightError(
            f"{path} is over the limit of {MOST_CELLS:,} cells. Keep only the part you need."
        )


def read_grids(
    path: Path,
    text: str,
    is_header: Callable[[Sequence[str]], bool],
    is_wanted: Callable[[str], bool],
    say: Say,
) -> list[Grid]:
    """`is_header` knows the reader's headers; under a heading that `is_wanted`, bare lines are rows."""
    _check_size(path, text)
    text = without_front_matter(text)
    ending = path.suffix.lower()
    markdown = ending in (".md", ".markdown", ".mdown", ".mdx")
    if markdown or (ending not in (".csv", ".tsv") and _TABLE_RULE.search(text)):
        grids, paragraphs = grids_in(path, text, say)
        if grids:
            taken = {(grid.parent, grid.heading) for grid in grids}
            bare = [p for p in paragraphs if (p.parent, p.heading) not in taken and is_wanted(p.heading)]
            return sorted([*grids, *bare], key=lambda grid: grid.lines[0].number)
    if sheet := sheet_in(path, text, is_header):
        return [sheet] if sheet.lines else []
    lists = lists_in(path, text)
    for grid in lists if markdown else ():
        grid.lines = [line._replace(cells=(plain_text(line.cell(0)),)) for line in grid.lines]
    return lists
