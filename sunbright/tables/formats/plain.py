"""Reads typed lines: one row a line, with or without bullets, under optional headings."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from pathlib import Path

from sunbright.tables.grids.grid import Grid, Line, Sought, is_blank, make_line
from sunbright.tables.text_file import Say, at, shown

_BULLET = re.compile(r"(?:[-*+–—] |[•·‣◦▪●☐☑] ?|-(?=[^\W\d_])|[a-z]\) )?(?:\[[ xX]?\] )?")
_HEADING = re.compile(r"#+ ?([^\d #].*?|(?<= )\d.*?)[ #]*|([^:]{1,60}):|\*\*([^*]+?):?\*\*:?|==+ ?(.+?) ?==+")


def without_bullet(text: str) -> str:
    return _BULLET.sub("", text, count=1)


def runs_of(lines: Sequence[Line]) -> list[list[Line]]:
    """The lines, parted at each empty row."""
    runs = groupby(enumerate(lines), key=lambda pair: pair[1].number - pair[0])
    return [[line for _, line in run] for _, run in runs]


def _unwrapped(path: Path, source: Sequence[str]) -> Iterator[Line]:
    """A long row with a bullet or a number may run on, indented, in the next line."""
    held, indent = Line(0, ()), 0
    for number, typed in enumerate(source, 1):
        line, depth = make_line(path, number, [typed]), len(typed) - len(typed.lstrip())
        above, words = held.cell(0), line.cell(0)
        led = above[:1].isdigit() or without_bullet(above) != above
        runs_on = depth > indent and words[:1].islower() and without_bullet(words) == words
        if led and runs_on and above.count(" ") > 3:
            held = make_line(path, held.number, [f"{above} {words}"])
            continue
        yield held
        held, indent = line, depth
    yield held


def lists_in(path: Path, text: str, sought: Sought, say: Say) -> list[Grid]:
    lines = list(_unwrapped(path, text.split("\n")))
    grids = [Grid("list", [])]
    for (above, line), below in zip(pairwise(lines), lines[2:], strict=False):
        typed = line.cell(0)
        words = without_bullet(typed)
        if is_blank(line) or not words or typed.startswith("//") or typed in ("-", "*", "#"):
            continue
        heading = _HEADING.fullmatch(typed) if words == typed and len(typed) < 200 else None
        underlined = not above.cell(0) and words == typed and re.fullmatch("[-=]{3,}", below.cell(0))
        if heading or underlined:
            title = next(filter(None, heading.groups())) if heading else typed
            grids.append(Grid("list", [], title, "" if grids[-1].lines else grids[-1].heading))
        else:
            grids[-1].lines.append(line._replace(cells=(words,), marked=words != typed))
    parted = [part for grid in grids for part in _under_titles(path, grid, sought, say)]
    return [part for grid in parted if grid.lines for part in _labelled(grid, sought)]


def _under_titles(path: Path, grid: Grid, sought: Sought, say: Say) -> list[Grid]:
    """Where every row has a bullet, a line with none above some of them is their title."""
    lines = grid.lines
    titles = [n for n, line in enumerate(lines) if not line.marked]
    if not titles or not all(n + 1 < len(lines) and lines[n + 1].marked for n in titles):
        return [grid]
    parts = [Grid("list", [], grid.heading, grid.parent)]
    opening = {run[0] for run in runs_of(lines)}
    for n, line in enumerate(lines):
        text = line.cell(0)
        sure = not line.marked and sought.is_title(text)
        # In `2x torch` above `- lamp, worn`, only the bullets are untidy.
        likely = line in opening and not line.marked and not re.search(r"^\d|[,;]|\((?!\d*d\d)", text)
        if sure or (likely and lines[n + 2 :] and lines[n + 2].marked):
            parts.append(Grid("list", [], text, grid.heading))
            if not sure:
                say(f"{at(path, line.number)}: {shown(text)} is read as a title, as it has no bullet.")
        else:
            parts[-1].lines.append(line)
    return parts


def _labelled(grid: Grid, sought: Sought) -> list[Grid]:
    """Lines that each hold a whole list, as in `Names: Ash, Birch, Cedar`."""
    found = [re.fullmatch(r"([^:,]{1,40}): (.+[,;].+)", line.cell(0)) for line in grid.lines]
    if not all(found) or not any(match and sought.is_heading(match[1]) for match in found):
        return [grid]
    return [
        Grid("list", [line._replace(cells=(match[2],))], match[1], grid.heading)
        for line, match in zip(grid.lines, found, strict=True)
        if match
    ]


def stands_apart(grid: Grid) -> bool:
    """Whether the only empty row is under the first line, which may then be a title."""
    lengths = [len(run) for run in runs_of(grid.lines)]
    return len(lengths) == 2 and lengths[0] == 1 < lengths[1] and not (grid.heading or grid.lines[0].marked)
