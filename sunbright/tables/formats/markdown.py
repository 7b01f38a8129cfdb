"""Finds the tables and lists in a Markdown document, each with its heading."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from sunbright.rules.errors import SunbrightError
from sunbright.rules.text import one_line
from sunbright.tables.formats.obsidian import BLOCK_ID, ROLLER
from sunbright.tables.formats.pasted import mended
from sunbright.tables.formats.plain import without_bullet
from sunbright.tables.grids.grid import Grid, Line, Sought, is_blank, make_line, without_strays
from sunbright.tables.ranges import RANGE
from sunbright.tables.text_file import DEEPEST_NESTING, Say, at, shown

MOST_CHARACTERS = 2_000_000
MOST_MARKS = 100_000

_MARKUP = re.compile(r"[*_`<&\\]|\]\(")
_STYLE_TAG = re.compile(
    r"</?(a|b|i|u|em|strong|span|small|sub|sup|mark|code|font|p)\b[^>]*>|<!--.*", re.I | re.S
)
_FRONT_MATTER = re.compile(
    r"\A\s*---[ \t]*\n(?=[\w-]+ ?:)(?:.*\n){1,100}?(?:---|\.\.\.)[ \t]*$", re.MULTILINE
)
_NUMBERED = re.compile(rf"[*_]*(?=(\d{{1,9}})){RANGE}[*_.):]*\s")
_INSTRUCTION = re.compile(r"(roll|pick|choose|use|draw|when|if|here|some|these|the following)\b", re.I)
_CALLOUT = re.compile(r"\[!\w+\][-+]? ?")


@cache
def _parser() -> MarkdownIt:
    # An indented table is still a table, and `[Other table]` must not turn into a link.
    options = {"maxNesting": 2 * DEEPEST_NESTING + 10}
    return MarkdownIt("commonmark", options).enable("table").disable(["code", "reference", "inline"])


def plain_text(markdown: str) -> str:
    """The words without their emphasis and links. `rope <frayed>` is not taken for HTML."""
    if not _MARKUP.search(markdown):
        return markdown
    if bold := re.fullmatch(r"\*\*([^\W_](?:[^*_`<&\\\[]*[^\W_])?)\*\*", markdown):
        return bold[1]  # Far the commonest, and the parser is slow.
    words = []
    for token in _parser().inline.parse(markdown, _parser(), {}, []):
        if token.type in ("softbreak", "hardbreak") or re.fullmatch(r"<br ?/?>", token.content, re.I):
            words.append(" ")
        elif token.type == "code_inline" and ROLLER.fullmatch(roller := f"`{token.content}`"):
            words.append(roller)
        elif token.type != "html_inline" or not _STYLE_TAG.fullmatch(token.content):
            words.append(token.content)
    return "".join(words)


def _cells(row: str) -> list[str]:
    """Split here as well as by the parser, which drops cells past the header's without a word."""
    inner = re.sub(r"^\||(?<!\\)\|$", "", row.strip().lstrip("> "))
    inner = ROLLER.sub(lambda roller: re.sub(r"(?<!\\)\|", r"\\|", roller[0]), inner)
    return [cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|(?![^\[\]|]*\]\])", inner)]


def _number_of(row: str) -> int:
    return int(found[1]) if (found := _NUMBERED.match(row)) else 0


def _is_bold(cell: str) -> bool:
    return bool(re.fullmatch(r"(\*\*|__)[^*_]+\1:?", cell))


class _Document:
    """Walks the parser's tokens once, keeping the headings and the lists that are open."""

    def __init__(self, path: Path, text: str, sought: Sought, say: Say) -> None:
        self.path, self.source, self.sought, self.say = path, text.split("\n"), sought, say
        self.grids: list[Grid] = []
        self.bare: list[Grid] = []
        self.headings: list[tuple[int, str]] = []
        self.label = ""  # A bold line, or one that ends in a colon, names what follows it.
        self.lists: list[Grid] = []
        self.parents: set[int] = set()  # The lines of list items that have a list of their own.
        self.item: Token | None = None
        self.table: Grid | None = None  # Rows after an empty line still belong to it.
        self.counting: Grid | None = None  # A numbered list goes on after a break, if its numbers do.
        self.width = 0  # Of the open table, if it has a header.

    def _grid(self, grid: Grid) -> Grid:
        names = ["", "", *(name for _, name in self.headings), *filter(None, [self.label])]
        grid.above, (grid.parent, grid.heading) = tuple(names[2:-2]), names[-2:]
        self.label = ""
        return grid

    def _list(self, first_number: int) -> Grid:
        above = self.counting
        if (
            above
            and above.lines
            and not self.label
            and 0 < _number_of(above.lines[-1].cell(0)) < first_number
        ):
            return above
        self.counting = self._grid(Grid("list", []))
        self.grids.append(self.counting)
        return self.counting

    def _line(self, number: int, cells: Sequence[str], marked: bool = False) -> Line:
        make_line(self.path, number, list(cells))  # Refuses an overlong cell before it is parsed.
        line = make_line(self.path, number, [plain_text(cell) for cell in cells], marked)
        return line._replace(stressed=all(re.fullmatch(r"([*_]+)[^*_]+\1:?", cell) for cell in cells if cell))

    def _without_block_id(self, row: str, grid: Grid | None) -> str:
        """An id names the table or list that it ends or follows."""
        if not (found := BLOCK_ID.search(row)):
            return row
        if grid:
            grid.block = found[1]
        return row[: found.start()]

    def _rows(self, first: int, rows: Sequence[str], headed: bool) -> None:
        if headed or not self.table:
            self.table = self._grid(Grid("table" if headed else "sheet", []))
            self.grids.append(self.table)
            self.width = len(_cells(rows[0])) if headed else 0
        for number, row in enumerate(rows, first):
            row = self._without_block_id(row.strip(), self.table)
            cells = _cells(row)
            # Under a blank header, the real one is often the first row, in bold.
            bold = not self.table.lines and all(_is_bold(cell) for cell in cells if cell)
            line = self._line(number, cells, bold or (headed and number == first))
            if is_blank(line) or re.fullmatch(r"\{:.*\}", row):
                continue
            if "|" in row:
                self.table.lines.append(without_strays(self.path, line, self.width or len(cells), self.say))
            else:
                self.say(
                    f"{at(self.path, number)}: left out {shown(row)}, as it has no | like the rows above."
                )

    def _list_item(self, first: int, rows: Sequence[str]) -> None:
        lines = self.lists[-1].lines
        for number, row in enumerate(rows, first):
            if not row and not self.item:
                continue
            if self.item:
                count = f"{self.item.info}. " if self.item.info else ""
                lines.append(self._line(number, [count + without_bullet(row)], marked=True))
                self.item = None
            elif not lines or (_NUMBERED.match(row) and _NUMBERED.match(lines[-1].cell(0))):
                lines.append(self._line(number, [row], marked=True))  # `3-4.` is no list marker.
            elif self.source[number - 1][:1].strip() not in ("", ">") and not _number_of(lines[-1].cell(0)):
                lines.append(self._line(number, [row], marked=True))
                self.say(f"{at(self.path, number)}: {shown(row)} is read as a row. If it runs on, indent it.")
            else:
                joined = f"{lines[-1].cell(0)} {self._line(number, [row]).cell(0)}"
                lines[-1] = make_line(self.path, lines[-1].number, [joined], marked=True)

    def _as_label(self, row: str, above_table: bool) -> str | None:
        """None if the line is no label, and nothing if it is one that only gives instructions."""
        words = plain_text(_CALLOUT.sub("", row)).strip(": ")
        few = len(words.split()) <= 4 and not _INSTRUCTION.match(words)
        if _is_bold(row) or row.endswith(":") or _CALLOUT.match(row):
            return words if few else ""
        level, heading = self.headings[-1] if self.headings else (1, "")
        if not few or words.endswith((".", "!", "?")) or self.sought.is_heading(heading):
            return None
        # A section's first table takes the section's name.
        named = level == 1 or any(heading in (grid.heading, grid.parent) for grid in self.grids[-1:])
        return words if (above_table and named) or self.sought.is_title(words) else None

    def _paragraph(self, first: int, rows: Sequence[str], above_table: bool = False) -> None:
        if rows and BLOCK_ID.search(rows[-1]):
            alone = self.grids[-1] if self.grids and not rows[1:] and rows[0][0] == "^" else None
            rows = [*rows[:-1], self._without_block_id(rows[-1], self.lists[0] if self.lists else alone)]
        if not self.lists and not self.sought.flat:
            rows = mended(rows, lambda n, remark: self.say(f"{at(self.path, first + n)}: {remark}"))
        filled = [row for row in rows if row]
        piped = filled and all("|" in ROLLER.sub("", row) for row in filled)
        if piped and (len(filled) > 1 or (self.table and filled[0].startswith("|"))):
            return self._rows(first, rows, headed=False)
        self.table = None
        if self.lists:
            return self._list_item(first, rows)
        lines = [self._line(number, [without_bullet(row)]) for number, row in enumerate(rows, first) if row]
        if 2 * sum(bool(_NUMBERED.match(row)) for row in filled) > len(filled):
            self._list(_number_of(filled[0])).lines += lines
        elif (
            len(rows) == 1
            and 0 < len(rows[0]) < 60
            and not ROLLER.search(rows[0])
            and (label := self._as_label(rows[0], above_table)) is not None
        ):
            self.label = label
        elif lines:
            label, grid = self.label, self._grid(Grid("list", lines))
            self.label = label
            if self.bare and (self.bare[-1].parent, self.bare[-1].heading) == (grid.parent, grid.heading):
                self.bare[-1].lines += lines
            else:
                self.bare.append(grid)

    def _open_list(self, first_number: int) -> None:
        if not self.lists:
            return self.lists.append(self._list(first_number))
        outer = self.lists[-1]
        if not outer.lines or (self.sought.flat and not self.sought.is_title(outer.lines[-1].cell(0))):
            return self.lists.append(outer)
        above = outer.lines.pop() if self.sought.flat else outer.lines[-1]
        self.parents.add(above.number)
        self.lists.append(Grid("list", [], above.cell(0).rstrip(":"), outer.heading))
        self.grids.append(self.lists[-1])

    def read(self, tokens: Sequence[Token]) -> None:
        for n, token in enumerate(tokens):
            start, end = token.map or (0, 0)
            if token.level > 2 * DEEPEST_NESTING:
                raise SunbrightError(
                    f"{at(self.path, start + 1)}: nested past the limit of {DEEPEST_NESTING}. Flatten it."
                )
            if token.type == "heading_open":
                level, self.label, self.table, self.counting = int(token.tag[1]), "", None, None
                name = self._line(start + 1, [tokens[n + 1].content]).cell(0)
                self.headings = [*(one for one in self.headings if one[0] < level), (level, name)]
            elif token.type == "table_open":
                self._rows(start + 1, self.source[start:end], headed=True)
            elif token.type == "paragraph_open":
                rows = [one_line(row) for row in tokens[n + 1].content.split("\n")]
                self._paragraph(
                    start + 1, rows, any(one.type == "table_open" for one in tokens[n + 3 : n + 4])
                )
            elif token.type == "fence" and token.info.strip() in ("", "text", "txt", "md", "markdown"):
                self._paragraph(start + 2, [one_line(row) for row in token.content.split("\n")[:-1]])
            elif token.type.endswith("_list_open"):
                self._open_list(int(token.attrs.get("start", 1)))
            elif token.type.endswith("_list_close"):
                grid = self.lists.pop()
                if all(line.number in self.parents for line in grid.lines):
                    grid.lines = []  # Its items are only the headings of the lists inside it.
            elif token.type == "list_item_open":
                self.item = token
            elif token.type == "html_block" and re.search(r"<table|\|.*\n.*\|", token.content[:2000], re.I):
                self.say(
                    f"{at(self.path, start + 1)}: a table inside HTML is not read. Write it in Markdown."
                )


def grids_in(path: Path, text: str, sought: Sought, say: Say) -> tuple[list[Grid], list[Grid]]:
    """The tables and lists; and each heading's bare lines, which may be either rows or prose."""
    if len(text) > MOST_CHARACTERS:
        raise SunbrightError(f"{path} is over Markdown's limit of {MOST_CHARACTERS:,} characters. Split it.")
    if sum(map(text.count, "*_`[<")) > MOST_MARKS:
        raise SunbrightError(
            f"{path} is over Markdown's limit of {MOST_MARKS:,} marks, such as * and [. Split it."
        )
    document = _Document(path, text, sought, say)
    document.read(_parser().parse(text))
    for grid in document.grids:
        grid.lines = [line for line in grid.lines if line.filled]
    # One paragraph that happens to start with a figure is no list.
    lone = [g for g in document.grids if g.kind == "list" and len(g.lines) == 1 and not g.lines[0].marked]
    kept = {id(grid) for grid in document.grids if grid.lines} - set(map(id, lone))
    return [grid for grid in document.grids if id(grid) in kept], [*document.bare, *lone]


def without_front_matter(text: str) -> str:
    return _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
