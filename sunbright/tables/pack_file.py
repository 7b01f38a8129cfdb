"""Reads a pack: a typed list, a spreadsheet export or a Markdown table."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

from sunbright.rules.errors import SunbrightError
from sunbright.rules.pack import MOST_THINGS, SIZES, Item, is_wear, make_item, parse_item
from sunbright.tables.grid import Grid, Line, check_width
from sunbright.tables.layout import read_grids
from sunbright.tables.plain import stands_apart
from sunbright.tables.ranges import is_range
from sunbright.tables.text_file import Say, at, read_text, shown, silent
from sunbright.tables.uses import singular_words

# The likeliest header comes first, for a sheet that has both `Item` and `Description`.
_HEADERS = {
    "name": ("item name", "name", "item", "thing", "gear", "equipment", "object", "article", "description"),
    "count": ("count", "quantity", "qty", "amount", "how many", "number", "num", "no", "#"),
    "condition": ("condition", "wear", "state", "status", "quality", "cond"),
    "slots": ("slot", "slot each", "size", "bulk", "encumbrance", "load"),
}
_PACK_WORD = r"(pack|packing|backpack|inventory|gear|equipment|kit|item|thing|belonging|possession)( list)?"
_NOTHING = ("", "-", "–", "—", "n/a", "na", "#n/a", "none", "null")
_TOTAL = re.compile(r"(grand |sub ?)?totals?( slots| weight| items)?(:.*| \d.*)?|sum", re.IGNORECASE)


def _columns(cells: Sequence[str]) -> dict[str, int]:
    words = [cell if cell == "#" else singular_words(re.sub(r"\(.*", "", cell[:60])) for cell in cells]
    found = {}
    for role, names in _HEADERS.items():
        if columns := [words.index(name) for name in names if name in words]:
            found[role] = columns[0]
    return found


def _is_header(cells: Sequence[str]) -> bool:
    columns = _columns(cells)
    return bool(columns) and not any(is_range(cell) or is_wear(cell) for cell in cells)


def _is_pack_heading(text: str) -> bool:
    return bool(re.search(rf"\b{_PACK_WORD}\b", singular_words(text)))


def _number(cell: str, what: str) -> int | None:
    typed = unicodedata.normalize("NFKC", cell).casefold()
    if typed in _NOTHING:
        return None
    if what == "size" and typed in SIZES:
        return SIZES[typed]
    found = re.fullmatch(
        r"[x×]? ?([0-9]{1,9}|[0-9]{1,3}[, ][0-9]{3})(?:[.,]00?|\.)?(?: ?[x×]| slots?| pcs)?", typed
    )
    if not found:
        raise SunbrightError(f"{shown(cell)} is not a {what}. Give a whole number, or leave it empty.")
    return int(re.sub("[, ]", "", found[1]))


def _item_of_row(line: Line, columns: dict[str, int]) -> Item | None:
    """None for a thing of which there are none."""
    name, count, condition, slots = (line.cell(columns[role]) if role in columns else "" for role in _HEADERS)
    if not name:
        raise SunbrightError("this row has no name. Give it one, or remove the row.")
    # With a column for the condition, a comma in the name is part of the name.
    typed = parse_item(name, commas="condition" not in columns)
    number, size = _number(count, "count"), _number(slots, "size")
    if number == 0:
        return None
    if number is not None and typed.count not in (1, number):
        raise SunbrightError(f"{shown(name)} has a count of {number} beside it. Give the count once.")
    own = typed.word or ("" if typed.wear == "sound" else typed.wear)
    words = dict.fromkeys(filter(None, [own, "" if condition.casefold() in _NOTHING else condition]))
    return make_item(
        typed.name, ", ".join(words), number or typed.count, typed.slots if size is None else size
    )


class _Reader:
    def __init__(self, path: Path, say: Say) -> None:
        self.path, self.say = path, say
        self.told: set[str] = set()
        self.line = 1  # The one being read, for any refusal.

    def tell(self, line: Line, message: str) -> None:
        if message not in self.told:
            self.told.add(message)
            self.say(f"{at(self.path, line.number)}: {message}")

    def each(self, lines: Sequence[Line]) -> Iterator[Line]:
        for line in lines:
            self.line = line.number
            if not _TOTAL.fullmatch(line.filled[0]):
                yield line

    def typed(self, grid: Grid) -> Iterator[Item]:
        lines = grid.lines
        for n, line in enumerate(lines[:2] if not grid.heading else ()):
            title = rf"(my |the |\w+ s |starting |travel )?({_PACK_WORD}|name)"
            if re.fullmatch(title, singular_words(line.cell(0))) and not line.marked and lines[n + 1 :]:
                self.tell(
                    line, f"{shown(line.cell(0))} is read as a title. If you carry it, write 1x before it."
                )
                lines = grid.lines[n + 1 :]
        if lines is grid.lines and re.match(r"\D", lines[0].cell(0)) and lines[1:]:
            if all(re.match(r"\d+[.)] ", line.cell(0)) for line in lines[1:]):
                lines = lines[1:]
            elif stands_apart(grid):
                self.tell(
                    lines[0], f"{shown(lines[0].cell(0))} is packed. If it is a title, end it with a colon."
                )
        for line in self.each(lines):
            item = parse_item(re.sub(r"^\d+[.)] ", "", line.cell(0)))
            if "," in item.word and not any(map(is_wear, item.word.split(","))):
                self.tell(
                    line,
                    f"{shown(item.word)} is read as the condition of {item.name}. Give one thing a line.",
                )
            yield item

    def headed(self, grid: Grid, start: int) -> Iterator[Item]:
        header, body = grid.lines[start], grid.lines[start + 1 :]
        columns = _columns(header.cells)
        if "count" in columns and header.cell(columns["count"]).casefold().strip(".") in (
            "#",
            "no",
            "number",
        ):
            numbers = [line.cell(columns["count"]).strip(".") for line in self.each(body)]
            if len(numbers) > 1 and numbers == [str(n + 1) for n in range(len(numbers))]:
                del columns["count"]  # It only numbers the rows.
        others = [n for n, cell in enumerate(header.cells) if cell and n not in columns.values()]
        if "name" not in columns:
            self.line = header.number
            if not others:
                raise SunbrightError("no column holds the things' names. Add one headed Item.")
            columns["name"] = others.pop(0)
            self.tell(
                header, f"no column is headed Item, so names come from {shown(header.cell(columns['name']))}."
            )
        if others:
            names = ", ".join(header.cell(n) for n in others)
            self.tell(
                header, f"left out {shown(names)}. The columns read are Item, Count, Condition and Slots."
            )
        for line in self.each(body):
            if line.filled == header.filled:
                continue
            check_width(self.path, line, len(header.cells))
            if item := _item_of_row(line, columns):
                yield item
            else:
                self.tell(line, f"left out {shown(line.cell(columns['name']))}, as its count is 0.")

    def headless(self, grid: Grid) -> Iterator[Item]:
        """Each row reads as a typed line. Figures in a Markdown table are more often prices than counts."""
        lines = grid.lines
        if len(lines) > 2 and len(lines[0].filled) == 1 and all(len(line.filled) > 1 for line in lines[1:]):
            self.tell(
                lines[0], f"{shown(lines[0].filled[0])} is packed. If it is a title, add a header below it."
            )
        rolled = any(re.fullmatch(r"\d+[-–]\d+", line.cell(0)) for line in lines)
        figured = [any(map(is_range, line.cells)) for line in lines]
        if (
            grid.kind == "sheet"
            and len(lines[0].filled) > 1
            and not figured[0]
            and figured[1:]
            and all(figured[1:])
        ):
            self.line = lines[0].number
            raise SunbrightError("these headers are not known. Use Item, Count, Condition and Slots.")
        for line in self.each(lines):
            cells = [cell for cell in line.cells[rolled:] if cell]
            figures = [cell for cell in cells if re.fullmatch(r"[\d.,]+", cell)]
            if figures and grid.kind == "table":
                self.tell(line, "figures under no header are left out. If they are counts, head them Count.")
                figures = []
            elif len(figures) > 1:
                raise SunbrightError("these figures have no header. Add one, such as Item, Count, Slots.")
            elif figures:
                self.tell(line, "figures under no header are read as counts. If they are not, add a header.")
            words = ", ".join(cell for cell in cells if not re.fullmatch(r"[\d.,]+", cell))
            row = Line(line.number, (words.split(" ### ")[0], *figures))
            if item := _item_of_row(row, {"name": 0, "count": 1}):
                yield item

    def items(self, grid: Grid) -> Iterator[Item]:
        if grid.kind == "list":
            return self.typed(grid)
        start = _header_at(grid)
        if start is not None:
            return self.headed(grid, start)
        if grid.lines[0].marked:
            return self.headed(grid, 0)
        if all(len(line.filled) == 1 for line in grid.lines):
            return self.typed(Grid("list", [line._replace(cells=(line.filled[0],)) for line in grid.lines]))
        return self.headless(grid)


def _header_at(grid: Grid) -> int | None:
    """Of the lines that could be the header, the one that names most columns. Those above it are titles."""
    top = grid.lines[: 1 if grid.kind == "table" else 20]
    widest = max(len(line.filled) for line in grid.lines)
    found = [n for n, line in enumerate(top) if _is_header(line.cells) and len(line.filled) >= min(2, widest)]
    return max(found, key=lambda n: len(_columns(top[n].cells)), default=None)


def _belongs(grid: Grid, has_table: bool, has_header: bool) -> bool:
    """In a longer document, a list of notes or a table of scores is not part of the pack."""
    if _is_pack_heading(grid.heading) or (_is_pack_heading(grid.parent) and grid.kind != "list"):
        return True
    if grid.kind == "list":
        return not has_table
    return not has_header or _header_at(grid) is not None


def read_pack(path: Path, say: Say = silent) -> list[Item]:
    """`say` is told of anything that was left out, or that could be read another way."""
    text = read_text(path)
    if re.match(r'\s*(\[\s*)?\{\s*"|\s*\[\s*"', text):
        raise SunbrightError(
            f"{path} is JSON. Give a pack as a list, one thing a line, or as CSV or Markdown."
        )
    grids, reader = read_grids(path, text, _is_header, _is_pack_heading, say), _Reader(path, say)
    tables = [grid for grid in grids if grid.kind != "list"]
    has_header = any(_header_at(grid) is not None for grid in tables)
    items: list[Item] = []
    for grid in grids:
        if not _belongs(grid, bool(tables), has_header):
            reader.tell(
                grid.lines[0],
                f"left out {shown(grid.heading or grid.lines[0].filled[0])}. To pack it, head it Pack.",
            )
            continue
        try:
            for item in reader.items(grid):
                items.append(item)
                if len(items) > MOST_THINGS:
                    raise SunbrightError(f"a pack holds at most {MOST_THINGS} things. Leave some behind.")
        except SunbrightError as error:
            where = at(path, reader.line)
            raise SunbrightError(f"{where}: {str(error).removeprefix(f'{where}: ')}") from error
    if not items:
        raise SunbrightError(f'{path} lists nothing to carry. Give one thing a line, as in "rope, worn".')
    return items
