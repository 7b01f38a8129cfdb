"""Reads CSV, TSV and their kin. The separator is found from the text, not the file's ending."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise
from pathlib import Path

from sunbright.rules.errors import SunbrightError
from sunbright.tables.grids.grid import Grid, Line, Sought, is_blank, make_line
from sunbright.tables.ranges import die_in, is_range
from sunbright.tables.text_file import at

# The rarest in prose comes first, and wins a tie.
_SEPARATORS = "\t|;,"
_SAMPLE = 200


def _records(lines: Sequence[str], separator: str) -> Iterator[tuple[int, list[str] | None]]:
    """Each record with its first line. None stands for one whose quote is never closed."""
    start = 0
    while start < len(lines):
        rest = (f"{lines[n]}\n" for n in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells: list[str] | None = next(reader)
            length = reader.line_num
        except csv.Error:
            cells, length = _by_hand(lines[start], separator), 1
        yield start + 1, cells
        start += length


def _by_hand(line: str, separator: str) -> list[str] | None:
    """A line that no spreadsheet wrote, such as `3,"Halt!" he cries` or `3, "Rain, then sun" `."""
    if line.count('"') % 2:
        return None
    cells = [""]
    for piece in re.split('("[^"]*")', line):
        first, *others = [piece] if piece.startswith('"') else piece.split(separator)
        cells[-1] += first
        cells += others
    stripped = (cell.strip() for cell in cells)
    return [
        cell[1:-1].replace('""', '"') if re.fullmatch('"([^"]|"")*"', cell) else cell for cell in stripped
    ]


def _are_across(cells: Sequence[str]) -> bool:
    """`1-2, 3-5, 6`, with the rows in the line below."""
    return len(cells) > 1 and all(map(is_range, cells)) and bool(re.search(r"\d[-–]\d", " ".join(cells)))


def _evidence(
    lines: Sequence[str], separator: str, is_header: Callable[[Sequence[str]], bool]
) -> tuple[bool, int, bool]:
    """Whether it splits out a header, how many rows it splits a range from, and whether it splits most."""
    records = (cells for _, cells in _records(lines, separator) if cells and "".join(cells).strip())
    rows = [[cell.strip() for cell in cells] for cells in islice(records, _SAMPLE)]
    split = [cells for cells in rows if len(cells) > 1]
    filled = [[cell for cell in cells if cell] for cells in split]
    # In `11,12 Rain` the comma is part of the range.
    ranged = [c for c in filled if len(c) > 1 and is_range(c[0]) and not re.match(r"\d+\W+\D", c[1])]
    return (
        any(len(cells) > 1 and (is_header(cells) or _are_across(cells)) for cells in filled[:20]),
        len(ranged) if 2 * len(ranged) >= len(rows) else 0,
        2 * len(split) > len(rows),
    )


def _separator(path: Path, lines: Sequence[str], is_header: Callable[[Sequence[str]], bool]) -> str | None:
    sheet = path.suffix.lower() in (".csv", ".tsv", ".tab", ".psv")
    # Outside a sheet, a tab at either end of a line is only an indent.
    sample = [line if sheet else re.sub(r"^\s*([-*•]\t)?", "", line.rstrip()) for line in lines]
    scores = {}
    for separator in _SEPARATORS:
        if any(separator in line for line in sample):
            header, ranged, most = _evidence(sample, separator, is_header)
            if header or (most and (sheet or separator in "\t|")) or (ranged and (sheet or most)):
                scores[separator] = (header, ranged)
    if scores:
        return max(scores, key=lambda separator: scores[separator])
    # One column, as a spreadsheet saves it: only the quotes need undoing.
    return "\0" if sheet and any(line.startswith('"') for line in lines) else None


def _with_prose_commas(path: Path, lines: Sequence[str], sought: Sought) -> list[Line] | None:
    """In a sheet typed by hand, `1,Rain, then sun` has two cells: a comma before a space is punctuation."""
    typed = [(number, line) for number, line in enumerate(lines, 1) if line.strip(" ,")]
    if any('"' in line for _, line in typed) or len({line.count(",") for _, line in typed}) == 1:
        return None
    for _, line in typed[:3]:
        cells = [cell.strip() for cell in line.split(",")]
        if ", " in line and (sought.is_header(cells) or all(map(sought.is_title, cells))):
            return None  # The header has such commas too, so they do part the cells.
    rows = [make_line(path, number, re.split(r",(?! +[^ ,])", line)) for number, line in typed]
    return rows if len({len(row.cells) for row in rows}) == 1 else None


def _aligned(path: Path, lines: Sequence[str], is_header: Callable[[Sequence[str]], bool]) -> Grid | None:
    """Columns lined up with spaces, under a header."""
    typed = [(number, line.rstrip()) for number, line in enumerate(lines, 1) if line.strip(" -=")]
    for n, (_, header) in enumerate(typed[:3]):
        starts = [cell.start() for cell in re.finditer(r"(?:\S| (?=\S))+", header)]
        starts = [start + (header[start] == " ") for start in starts]
        spans = list(pairwise([0, *starts[1:], None]))
        if len(spans) < 2 or not is_header([header[start:end].strip() for start, end in spans]):
            continue
        rows = []
        for number, line in typed[n:]:
            cells = re.split(" {2,}", line.strip())
            if len(cells) != len(spans):
                if any(line[start - 1 : start].strip() for start in starts[1:] if len(line) > start):
                    return None
                cells = [line[start:end] for start, end in spans]
            rows.append(make_line(path, number, cells))
        return Grid("sheet", [*(make_line(path, number, [line]) for number, line in typed[:n]), *rows])
    return None


def _spaced(path: Path, lines: Sequence[str]) -> Grid | None:
    """Columns that only a space parts, as copied from a PDF: ranges that run across, or two dice."""
    typed = [(number, line.strip()) for number, line in enumerate(lines, 1) if line.strip()]
    for n, (_, top) in enumerate(typed[:3]):
        heads, below = top.split(), [line for _, line in typed[n + 1 :]]
        if _are_across(heads[bool(die_in(heads[0])) :]) and len(below) == 1:
            cells = re.split(" {2,}" if "  " in below[0] else " ", below[0])
            rows = [heads[len(heads) > len(cells) and bool(die_in(heads[0])) :], cells]
        elif heads[2:] and die_in(heads[0]) and die_in(heads[1]) and below:
            rows = [line.split(maxsplit=2) for line in (top, *below)]
            rows = rows if all(len(row) == 3 and all(map(is_range, row[:2])) for row in rows[1:]) else []
        else:
            continue
        if len(set(map(len, rows))) == 1:
            rows = [*([title] for _, title in typed[:n]), *rows]
            return Grid(
                "sheet",
                [make_line(path, number, row) for (number, _), row in zip(typed, rows, strict=True)],
                typed[0][1] if n else "",
            )
    return None


def sheet_in(path: Path, text: str, sought: Sought) -> Grid | None:
    """None if the text is not split into columns."""
    lines = text.split("\n")
    if declared := re.fullmatch(r'"?sep=([^\w\s"]|\t)"?[ ,;]*', lines[0], re.IGNORECASE):
        lines[0] = ""
    separator = declared[1] if declared else _separator(path, lines, sought.is_header)
    if separator is None:
        return _spaced(path, lines) or _aligned(path, lines, sought.is_header)
    by_hand = _with_prose_commas(path, lines, sought) if separator == "," else None
    rows = by_hand or []
    for number, cells in () if by_hand else _records(lines, separator):
        if cells is None:
            raise SunbrightError(
                f'{at(path, number)}: a quote is opened and never closed. Add the closing ".'
            )
        rows.append(make_line(path, number, cells))
    rows = [row for row in rows if not is_blank(row)]
    return Grid("sheet", [row for row in rows if not re.match(r"(#+|//) \S", row.cell(0))])
