"""Reads the things of a pack that is a sheet or a Markdown table."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise

from sunbright.rules.errors import SunbrightError
from sunbright.rules.pack import Item
from sunbright.rules.pack_words import SIZES, is_remark, is_wear, make_item
from sunbright.tables.grids.grid import Grid, Line, within
from sunbright.tables.packs.lines import Reading
from sunbright.tables.ranges import is_range
from sunbright.tables.text_file import shown
from sunbright.tables.uses import singular_words

# The likeliest header comes first, for a sheet that has both `Item` and `Description`.
_HEADERS = {
    "name": ("item name", "item", "name", "thing", "gear", "equipment", "object", "article", "description"),
    "count": ("count", "quantity", "qty", "amount", "how many", "number", "num", "no", "#"),
    "condition": ("condition", "wear", "state", "status", "quality", "cond"),
    "slots": ("slot", "slot each", "size", "bulk", "encumbrance", "load"),
}
_OTHER_HEADER = re.compile(
    "kind|type|category|class|cost|price|value|weight|note|perk|effect|damage|property|tag|rarity|location|id"
)
_MAY_NUMBER_ROWS = ("#", "no", "number", "num", "slot")
_NOTHING = ("", "-", "–", "—", "n/a", "na", "#n/a", "none", "null")
_READ = "Item, Count, Condition and Slots"


def _role_word(cell: str) -> str:
    """`ItemName`, `gear_name` and `Item Qty (each)` give `item name`, `item name` and `qty`."""
    words = singular_words(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", re.sub(r"\(.*", "", cell[:60])))
    words = re.sub(r"^(gear|equipment|thing|object|weapon|product) name$|^itemname$", "item name", words)
    return cell if cell == "#" else re.sub(r"^item (?!name$|number$|no$)", "", words)


def _columns(cells: Sequence[str]) -> dict[str, int]:
    words = [_role_word(cell) for cell in cells]
    found = {}
    for role, names in _HEADERS.items():
        if columns := [words.index(name) for name in names if name in words]:
            found[role] = columns[0]
    return found


def is_header(cells: Sequence[str]) -> bool:
    """`Gear, worn` and `Lamp, no` are rows."""
    columns = _columns(cells)
    words = {_role_word(cells[column]) for column in columns.values()}
    if any(map(is_range, cells)):
        return False
    if words <= {"no"}:
        others = sum(bool(_OTHER_HEADER.fullmatch(_role_word(cell))) for cell in cells)
        return others > 0 and len(cells) > 1 and 2 * others >= len(list(filter(None, cells)))
    return len(columns) > 1 or bool(words & {"item", "name"}) or not any(map(is_remark, cells))


def header_at(grid: Grid) -> int | None:
    """Of the lines that could be the header, the one that names most columns. Those above it are titles."""
    top = grid.lines[: 1 if grid.kind == "table" else 20]
    widest = max(len(line.filled) for line in grid.lines)
    found = [n for n, line in enumerate(top) if is_header(line.cells) and len(line.filled) >= min(2, widest)]
    return max(found, key=lambda n: len(_columns(top[n].cells)), default=None)


def is_surely_a_pack(grid: Grid) -> bool:
    """A column headed only `Name` may as well hold people."""
    start = header_at(grid)
    cells = () if start is None else grid.lines[start].cells
    return any(_role_word(cells[column]) != "name" for column in _columns(cells).values())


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


def _item_of_row(reading: Reading, line: Line, columns: dict[str, int]) -> Iterator[Item]:
    name, count, condition, slots = (line.cell(columns[role]) if role in columns else "" for role in _HEADERS)
    if not name:
        raise SunbrightError("this row has no name. Give it one, or remove the row.")
    # With a column for the condition, a comma in the name is part of the name.
    typed = reading.item(line, name, commas="condition" not in columns)
    slots = reading.whole_slots(line, slots, bare=True)
    number, size = _number(count, "count"), _number(slots, "size")
    if number == 0:
        reading.tell(line, f"left out {shown(name)}, as its count is 0.")
        return
    if number is not None and typed.count not in (1, number):
        raise SunbrightError(f"{shown(name)} has a count of {number} beside it. Give the count once.")
    own = typed.word or ("" if typed.wear == "sound" else typed.wear)
    words = dict.fromkeys(filter(None, [own, "" if condition.casefold() in _NOTHING else condition]))
    yield make_item(
        typed.name, ", ".join(words), number or typed.count, typed.slots if size is None else size
    )


def _without_row_numbers(reading: Reading, header: Line, body: Sequence[Line]) -> list[Line]:
    """A first column of rising figures, headed `#`, `Slot` or `Item`, numbers the rows."""
    figures = [line.cell(0).strip(".") for line in reading.each(body)]
    word = header.cell(0).casefold().strip(".")
    rising = all(re.fullmatch("[0-9]{1,4}", figure) for figure in figures) and all(
        int(above) < int(below) for above, below in pairwise(figures)
    )
    if word not in (*_MAY_NUMBER_ROWS, "item") or len(figures) < 2 or not rising:
        return [header, *body]
    reading.tell(header, f"{shown(header.cell(0))} is read as row numbers. For counts, head it Count.")
    lines = [line._replace(cells=("", *line.cells[1:])) for line in (header, *reading.each(body))]
    return [lines[0], *(line for line in lines[1:] if line.filled)]


def _halves(header: Line, body: Sequence[Line]) -> Iterator[list[Line]]:
    """A long list may be folded into columns side by side, each under the same header."""
    first = next(cell for cell in header.cells if cell)
    starts = [n for n, cell in enumerate(header.cells) if cell == first]
    for start, end in zip([0, *starts[1:]], [*starts[1:], None], strict=True):
        lines = [line._replace(cells=line.cells[start:end]) for line in (header, *body)]
        yield [line for line in lines if line.filled]


def _without_headings(
    reading: Reading, lines: Sequence[Line], count: int | None = None, unread: Sequence[int] = ()
) -> Iterator[Line]:
    """A lone cell among fuller rows heads them, if it stands out, names a kind of thing, or has no price."""
    full = [line for line in lines if line.filled[1:]]
    counted = count is not None and all(line.cell(count) for line in full)
    priced = any(all(re.search(r"\d", line.cell(n)) for line in full) for n in unread)
    grouped = priced and [bool(line.filled[1:]) for line in lines[:3]] == [False, True, True]
    shouts = not any(line.filled[0].isupper() for line in full)
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        text = line.filled[0]
        stands_out = (
            line.stressed or (shouts and text.isupper() and len(text) > 3) or re.search(r":$|^[-=#]{2}", text)
        )
        heads = below and (stands_out or (grouped and below.filled[1:]))
        if full and not line.filled[1:] and (heads or ((counted or priced) and is_kind_of_thing(text))):
            reading.tell(line, f"{shown(text)} is read as a heading. If you carry it, give a count.")
        else:
            yield from reading.each([line])


def _under_header(reading: Reading, header: Line, body: Sequence[Line]) -> Iterator[Item]:
    columns = _columns(header.cells)
    others = [n for n, cell in enumerate(header.cells) if cell and n not in columns.values()]
    reading.line = header.number
    if "name" not in columns:
        if not others:
            raise SunbrightError("no column holds the things' names. Add one headed Item.")
        columns["name"] = min(others, key=lambda n: bool(_OTHER_HEADER.fullmatch(_role_word(header.cell(n)))))
        others.remove(columns["name"])
        reading.tell(
            header, f"no column is headed Item, so names come from {shown(header.cell(columns['name']))}."
        )
    if others:
        names = ", ".join(header.cell(n) for n in others)
        reading.tell(header, f"left out {shown(names)}. The columns read are {_READ}.")
    # The header may come again, with the name of a group in its first cell.
    rows = [line for line in body if (line.filled[1:] or line.filled) != (header.filled[1:] or header.filled)]
    for line in _without_headings(reading, rows, columns.get("count"), others):
        if stray := [cell for n, cell in enumerate(line.cells) if cell and not header.cell(n)]:
            reading.tell(line, f"left out {shown(stray[0])}, as its column has no header.")
        yield from _item_of_row(reading, line, columns)


def is_kind_of_thing(text: str) -> bool:
    kinds = "weapon|armou?r|food|tool|supply|provision|clothe|clothing|consumable|misc|miscellaneous|other"
    return bool(re.fullmatch(rf"({kinds})( (and )?\w+)?", singular_words(text)))


def _headed(reading: Reading, lines: Sequence[Line], start: int) -> Iterator[Item]:
    header, body = lines[start], lines[start + 1 :]
    for line in [line for line in lines[:start] if line.filled[1:]][:1]:
        reading.tell(line, f"left out {shown(', '.join(line.filled))}, as it is above the header.")
    body = [within(reading.path, line, len(header.cells), reading.say) for line in reading.each(body)]
    body = [line for line in body if line.filled]
    if (
        len(_columns(header.cells)) == 1
        and body
        and all(_columns(line.cells[:1]).keys() - {"name"} for line in body)
    ):
        reading.line = header.number
        raise SunbrightError("the headers run down the side. Put them along the top, with one thing a row.")
    for top, *rows in _halves(header, body):
        top, *rows = _without_row_numbers(reading, top, rows)
        yield from _under_header(reading, top, rows)


def _headless(reading: Reading, grid: Grid) -> Iterator[Item]:
    """Each row reads as a typed line. Figures in a Markdown table are more often prices than counts."""
    first, *below = grid.lines
    rolled = any(re.fullmatch(r"\d+[-–]\d+", line.cell(0)) for line in grid.lines)
    plainly_a_row = any(is_range(cell) or is_wear(cell) for cell in first.cells)
    if grid.kind == "sheet" and below and not plainly_a_row:
        if first.filled[1:] and all(any(map(is_range, line.cells)) for line in below):
            reading.line = first.number
            raise SunbrightError(f"these headers are not known. Use {_READ}.")
        text = shown(", ".join(first.filled))
        reading.tell(first, f"{text} is packed, as there is no header. The headers known are {_READ}.")
    for line in _without_headings(reading, grid.lines):
        cells = [cell for cell in line.cells[rolled:] if cell]
        figures = [cell for cell in cells if re.fullmatch(r"[\d.,]+", cell)]
        words = ", ".join(cell for cell in cells if cell not in figures).split(" ### ")[0]
        if figures and grid.kind == "table":
            reading.tell(line, "figures under no header are left out. If they are counts, head them Count.")
            figures = []
        elif len(figures) > 1:
            raise SunbrightError("these figures have no header. Add one, such as Item, Count, Slots.")
        elif figures:
            reading.tell(line, "figures under no header are read as counts. If they are not, add a header.")
        yield from _item_of_row(reading, Line(line.number, (words, *figures)), {"name": 0, "count": 1})


def column_items(reading: Reading, grid: Grid) -> Iterator[Item]:
    start, first = header_at(grid), grid.lines[0]
    # Markdown insists on a header, so some people put their first thing there.
    if start is None and first.marked and not any(map(is_remark, first.filled)):
        start = 0
    return _headless(reading, grid) if start is None else _headed(reading, grid.lines, start)
