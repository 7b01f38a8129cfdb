"""Finds the tables and lists in a Markdown document, each with its heading."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from sunbright.rules.errors import SunbrightError
from sunbright.rules.text import one_line
from sunbright.tables.grid import Grid, Line, is_blank, make_line
from sunbright.tables.plain import without_bullet
from sunbright.tables.ranges import RANGE
from sunbright.tables.text_file import DEEPEST_NESTING, Say, at

MOST_CHARACTERS = 2_000_000

_MARKUP = re.compile(r"[*_`<&\\]|\]\(")
_STYLE_TAG = re.compile(
    r"</?(a|b|i|u|em|strong|span|small|sub|sup|mark|code|font|p)\b[^>]*>|<!--.*", re.I | re.S
)
_FRONT_MATTER = re.compile(
    r"\A\s*---[ \t]*\n(?=[\w-]+ ?:)(?:.*\n){1,100}?(?:---|\.\.\.)[ \t]*$", re.MULTILINE
)
_NUMBERED = re.compile(rf"[*_]*{RANGE}[*_.):]*\s")


@cache
def _parser() -> MarkdownIt:
    # An indented table is still a table, and `[Other table]` must not turn into a link.
    options = {"maxNesting": 2 * DEEPEST_NESTING + 10}
    return MarkdownIt("commonmark", options).enable("table").disable(["code", "reference", "inline"])


def plain_text(markdown: str) -> str:
    """The words without their emphasis and links. `rope <frayed>` is not taken for HTML."""
    if not _MARKUP.search(markdown):
        return markdown
    words = []
    for token in _parser().inline.parse(markdown, _parser(), {}, []):
        if token.type in ("softbreak", "hardbreak") or re.fullmatch(r"<br ?/?>", token.content, re.I):
            words.append(" ")
        elif token.type != "html_inline" or not _STYLE_TAG.fullmatch(token.content):
            words.append(token.content)
    return "".join(words)


def _cells(row: str) -> list[str]:
    """Split here as well as by the parser, which drops cells past the header's without a word."""
    inner = re.sub(r"^\||(?<!\\)\|$", "", row.strip().lstrip("> "))
    return [cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", inner)]


def _is_bold(cell: str) -> bool:
    return bool(re.fullmatch(r"(\*\*|__)[^*_]+\1:?", cell))


class _Document:
    """Walks the parser's tokens once, keeping the headings and the lists that are open."""

    def __init__(self, path: Path, text: str, say: Say) -> None:
        self.path, self.source, self.say = path, text.split("\n"), say
        self.grids: list[Grid] = []
        self.paragraphs: list[Grid] = []
        self.headings: list[tuple[int, str]] = []
        self.label = ""  # A bold line, or one that ends in a colon, names what follows it.
        self.lists: list[Grid] = []
        self.parents: set[int] = set()  # The lines of list items that have a list of their own.
        self.item: Token | None = None
        self.table: Grid | None = None  # Rows after an empty line still belong to it.

    def _grid(self, grid: Grid) -> Grid:
        names = ["", "", *(name for _, name in self.headings), *filter(None, [self.label])]
        grid.parent, grid.heading = names[-2:]
        self.label = ""
        return grid

    def _line(self, number: int, cells: Sequence[str], marked: bool = False) -> Line:
        make_line(self.path, number, list(cells))  # Refuses an overlong cell before it is parsed.
        return make_line(self.path, number, [plain_text(cell) for cell in cells], marked)

    def _rows(self, first: int, rows: Sequence[str], headed: bool) -> None:
        if headed or not self.table:
            self.table = self._grid(Grid("table" if headed else "sheet", []))
            self.grids.append(self.table)
        for number, row in enumerate(rows, first):
            cells = _cells(row)
            # Under a blank header, the real one is often the first row, in bold.
            bold = not self.table.lines and all(_is_bold(cell) for cell in cells if cell)
            line = self._line(number, cells, bold or (headed and number == first))
            if "|" in row and not is_blank(line):
                self.table.lines.append(line)

    def _list_item(self, first: int, rows: Sequence[str]) -> None:
        lines = self.lists[-1].lines
        for number, row in enumerate(rows, first):
            if self.item:
                count = f"{self.item.info}. " if self.item.info else ""
                lines.append(self._line(number, [count + without_bullet(row)], marked=True))
                self.item = None
            elif not lines or (_NUMBERED.match(row) and _NUMBERED.match(lines[-1].cell(0))):
                lines.append(self._line(number, [row], marked=True))  # `3-4.` is no list marker.
            else:
                joined = f"{lines[-1].cell(0)} {self._line(number, [row]).cell(0)}"
                lines[-1] = make_line(self.path, lines[-1].number, [joined], marked=True)

    def _paragraph(self, first: int, rows: Sequence[str]) -> None:
        piped = all("|" in row for row in rows)
        if piped and (len(rows) > 1 or (self.table and rows[0].startswith("|"))):
            return self._rows(first, rows, headed=False)
        self.table = None
        if self.lists:
            return self._list_item(first, rows)
        if len(rows) == 1 and len(rows[0]) < 60 and (_is_bold(rows[0]) or rows[0].endswith(":")):
            words = plain_text(rows[0]).strip(": ")
            self.label = words if len(words.split()) <= 4 and not re.match(r"(?i)roll\b", words) else ""
        elif len(rows) > 1:
            lines = [self._line(number, [without_bullet(row)]) for number, row in enumerate(rows, first)]
            numbered = 2 * sum(bool(_NUMBERED.match(row)) for row in rows) > len(rows)
            label = self.label
            (self.grids if numbered else self.paragraphs).append(self._grid(Grid("list", lines)))
            self.label = "" if numbered else label

    def _open_list(self) -> None:
        grid = self._grid(Grid("list", []))
        if self.lists and self.lists[-1].lines:
            above = self.lists[-1].lines[-1]
            self.parents.add(above.number)
            grid.parent, grid.heading = self.lists[-1].heading, above.cell(0).rstrip(":")
        self.lists.append(grid)
        self.grids.append(grid)

    def read(self, tokens: Sequence[Token]) -> None:
        for n, token in enumerate(tokens):
            start, end = token.map or (0, 0)
            if token.level > 2 * DEEPEST_NESTING:
                raise SunbrightError(
                    f"{at(self.path, start + 1)}: nested past the limit of {DEEPEST_NESTING}. Flatten it."
                )
            if token.type == "heading_open":
                level, self.label, self.table = int(token.tag[1]), "", None
                name = self._line(start + 1, [tokens[n + 1].content]).cell(0)
                self.headings = [*(one for one in self.headings if one[0] < level), (level, name)]
            elif token.type == "table_open":
                self._rows(start + 1, self.source[start:end], headed=True)
            elif token.type == "paragraph_open":
                self._paragraph(start + 1, [one_line(row) for row in tokens[n + 1].content.split("\n")])
            elif token.type.endswith("_list_open"):
                self._open_list()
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


def grids_in(path: Path, text: str, say: Say) -> tuple[list[Grid], list[Grid]]:
    """The tables and lists; and the paragraphs of several lines, which may be either rows or prose."""
    if len(text) > MOST_CHARACTERS:
        raise SunbrightError(f"{path} is over Markdown's limit of {MOST_CHARACTERS:,} characters. Split it.")
    document = _Document(path, text, say)
    document.read(_parser().parse(text))
    for grid in document.grids:
        grid.lines = [line for line in grid.lines if line.filled]
    return [grid for grid in document.grids if grid.lines], document.paragraphs


def without_front_matter(text: str) -> str:
    return _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
