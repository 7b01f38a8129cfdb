"""Straightens the odd shapes of a table into one column of ranges or weights, beside its results."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise, product, takewhile
from pathlib import Path

from sunbright.tables.grids.blocks import HIGH, LOW, Block, blocks_of, names_a_die
from sunbright.tables.grids.grid import Grid, Line
from sunbright.tables.ranges import DIE, die_in, is_range, spans_of
from sunbright.tables.text_file import Say, at
from sunbright.tables.uses import singular_words


def _turned(block: Block) -> Block:
    """Straightens a table whose numbers run along the top: one row of results, or a square for two dice."""
    corner, *across = block.header.cells or ("",)
    if len(across) < 2 or not all(map(is_range, across)):
        return block
    if not any(is_range(line.cell(0)) for line in block.body):
        header = Line(block.header.number, (corner, *(line.cell(0) for line in block.body)))
        cells = [(top, *(line.cell(n) for line in block.body)) for n, top in enumerate(across, 1)]
        return Block(block.title, header, [Line(header.number, row) for row in cells])
    if all(re.fullmatch("[1-6]", cell) for cell in [*across, *(line.cell(0) for line in block.body)]):
        body = [
            Line(line.number, (line.cell(0) + units, line.cell(n)))
            for line in block.body
            for n, units in enumerate(across, 1)
        ]
        return Block(block.title, Line(block.header.number, ("d66", "")), body)
    if len(dice := re.findall(DIE, corner)) == 2:
        body = [
            Line(line.number, (line.cell(0), top, line.cell(n)))
            for line in block.body
            for n, top in enumerate(across, 1)
        ]
        return Block(block.title, Line(block.header.number, (*dice, "")), body)
    return block


def _banded(grid: Grid) -> Grid:
    """Ranges that run across with no corner cell, or in several bands, become one header for `_turned`."""
    titles = list(takewhile(lambda line: len(line.filled) == 1, grid.lines))
    lines = grid.lines[len(titles) :]
    corner = int(bool(lines) and not is_range(lines[0].cell(0)))
    bands: list[list[Line]] = []
    for line in lines:
        if any(line.cells[corner:]) and all(map(is_range, filter(None, line.cells[corner:]))):
            bands.append([])
        elif not bands or is_range(line.cell(0)):
            return grid
        bands[-1].append(line)
    spans = [s for band in bands for cell in band[0].cells[corner:] for s in spans_of(cell, band is bands[0])]
    heights = {len(band) for band in bands}
    if (
        len(heights) != 1
        or heights == {1}
        or not spans[1:]
        or spans != sorted(set(spans))
        or (corner and not bands[1:] and bands[0][1].cell(0))
    ):
        return grid
    joined = []
    for n, line in enumerate(bands[0]):
        cells = [
            band[n].cell(c) for band in bands for c, top in enumerate(band[0].cells) if top and c >= corner
        ]
        label = (line.cell(0) if corner else "") or (
            "Roll" if not n else "Result" if n == 1 else f"Result {n}"
        )
        joined.append(Line(line.number, (label, *cells), marked=not n))
    return replace(
        grid, kind="table", lines=joined, heading=grid.heading or "".join(t.filled[0] for t in titles[:1])
    )


def _dice_first(block: Block) -> list[Line]:
    """The header and rows, led by a column for each of two dice. None at all if there are not two."""
    header, body = block.header, block.body
    if all(re.fullmatch(r"[^;]+;[^;]+", line.cell(0)) for line in body):
        return [
            line._replace(cells=(*map(str.strip, [*line.cell(0).split(";"), ""][:2]), *line.cells[1:]))
            for line in (header, *body)
        ]
    dice = [n for n, cell in enumerate(header.cells) if names_a_die(cell) or die_in(cell)]
    if len(dice) != 2:
        return []
    return [
        Line(line.number, (*map(line.cell, dice), *(c for n, c in enumerate(line.cells) if n not in dice)))
        for line in (header, *body)
    ]


def _two_dice(path: Path, block: Block) -> Block:
    """A row's chance is that of its first die times that of its second: `1-3;1-6`, or a column for each."""
    if not (lines := _dice_first(block))[1:]:
        return block
    header, *body = lines
    firsts = [body[0].cell(0)]
    for line in body[1:]:
        firsts.append(line.cell(0) or firsts[-1])  # A merged cell is typed once.
    dice = [list(map(spans_of, firsts)), [spans_of(line.cell(1)) for line in body]]
    if not all(spans and all(0 < low <= high <= 100 for low, high in spans) for die in dice for spans in die):
        return block
    faces = [[[n for low, high in spans for n in range(low, high + 1)] for spans in die] for die in dice]
    # Where each number of a die comes once, that die is rolled alone.
    if len(body) > 400 or any(sum(map(len, die)) == len(set().union(*die)) for die in faces):
        return block
    named = [re.fullmatch(r"1?d(\d\d?|100)", die_in(header.cell(n))) for n in (0, 1)]
    sides = [max(int(die[1]) if die else 0, *map(max, rows)) for die, rows in zip(named, faces, strict=True)]
    throws = Counter(throw for row in zip(*faces, strict=True) for throw in product(*row))
    odd = next((throw for throw in product(*(range(1, n + 1) for n in sides)) if throws[throw] != 1), None)
    rows = [
        Line(line.number, (str(len(first) * len(second)), *line.cells[2:]))
        for line, first, second in zip(body, *faces, strict=True)
    ]
    made = Block(block.title, Line(header.number, ("Weight", *(header.cells[2:] or [""]))), rows)
    if odd:
        wrong = "an overlap, as two rows have" if throws[odd] else "a gap, as no row has"
        made.fault = f"{at(path, body[0].number)}: there is {wrong} {odd[0]} and then {odd[1]}. Mend a range."
    return made


def _joined_ends(block: Block) -> Block:
    """Makes one column of ranges from `Min` and `Max`."""
    words = [singular_words(cell) for cell in block.header.cells]
    low, high = (next((n for n, word in enumerate(words) if word in end), None) for end in (LOW, HIGH))
    if low is None or high is None or not any(is_range(line.cell(low)) for line in block.body):
        return block

    def joined(line: Line, first: str) -> Line:
        return Line(
            line.number, (first, *(cell for n, cell in enumerate(line.cells) if n not in (low, high)))
        )

    body = [joined(line, "-".join(filter(None, (line.cell(low), line.cell(high))))) for line in block.body]
    return Block(block.title, joined(block.header, "Roll"), body)


def _joined_figures(block: Block) -> Block:
    """In `11,12,Rain` the first comma belongs to the range, if no header gives it a column."""
    runs = [list(takewhile(str.isdecimal, (cell[:9] for cell in line.cells))) for line in block.body]
    if not all(runs) or all(len(run) == 1 for run in runs):
        return block
    figures = [[int(figure) for figure in run] for run in runs]
    if any(run != sorted(run) for run in figures) or any(b[0] <= a[-1] for a, b in pairwise(figures)):
        return block
    body = [
        Line(line.number, (("-" if len(run) == 2 else ",").join(run), *line.cells[len(run) :]))
        for line, run in zip(block.body, runs, strict=True)
    ]
    fits = not block.header.cells or all(len(line.cells) == len(block.header.cells) for line in body)
    return Block(block.title, block.header, body) if fits and all(line.filled[1:] for line in body) else block


def straight_blocks(path: Path, grid: Grid, say: Say) -> list[Block]:
    blocks = blocks_of(path, _banded(grid), say)
    return [_joined_figures(_two_dice(path, _joined_ends(_turned(block)))) for block in blocks]
