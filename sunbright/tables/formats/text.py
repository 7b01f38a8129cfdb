"""Tells Markdown, a sheet and typed lines apart, and reads whichever it is into grids."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from unicodedata import normalize

from sunbright.rules.errors import SunbrightError
from sunbright.tables.formats.delimited import sheet_in
from sunbright.tables.formats.markdown import grids_in, plain_text, without_front_matter
from sunbright.tables.formats.obsidian import ROLLER
from sunbright.tables.formats.pasted import mended
from sunbright.tables.formats.plain import lists_in
from sunbright.tables.formats.unread import refuse_unread
from sunbright.tables.grids.grid import Grid, Sought, comma_list
from sunbright.tables.text_file import Say, at, read_text, shown

MOST_LINES = 50_000
MOST_CELLS = 200_000
LONGEST_LINE = 50_000

_MARKDOWN = (".md", ".markdown", ".mdown", ".mdx")
_YAML = re.compile(
    r"^datasworn_version:|^ *[a-z_]+: *\n +(- \{ ?[a-z_]+: |(- )?[a-z_]+: [^,\n]+\n +[a-z_]+:( [^,\n]+)?$)",
    re.MULTILINE,
)
_TABLE_RULE = re.compile(r"^(?=.*\|)(?=.*-)[-:| \t]+$", re.MULTILINE)
# Foundry's table importer takes a description after a title, in the form of a heading.
_DESCRIBED = re.compile(
    r"^(?<!.\n)(\d*d\d+ \S.*\n)### .*|\A(\w[\w ]*\n)### (?:\S+ ){3}.*(?=\n[^\n#|])", re.MULTILINE
)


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


def _are_rows(grid: Grid) -> bool:
    """Whether lines with no bullets are rows, and not a paragraph or two of prose."""
    texts = [ROLLER.sub("roll", line.cell(0)) for line in grid.lines]
    if len(texts) == 1:
        return len(texts[0].split()) <= 4 or bool(comma_list(texts[0]))
    wrapped = any(len(above) > 50 and below[:1].islower() for above, below in pairwise(texts))
    return not wrapped and max(map(len, texts)) < 200


def _bare_rows(
    path: Path, grids: Sequence[Grid], bare: Sequence[Grid], sought: Sought, say: Say
) -> Iterator[Grid]:
    """Under a heading that the reader wants, and that has no list or table, each bare line is a row."""
    taken = {(grid.parent, grid.heading) for grid in grids}
    above = {grid.parent for grid in grids}
    for grid in bare:
        wanted = sought.is_heading(grid.heading) or sought.is_heading(f"{grid.parent} {grid.heading}")
        if (grid.parent, grid.heading) in taken:
            stray = [line for line in grid.lines if re.fullmatch(r"(\S+ ){0,3}\S*[\w)]", line.cell(0))]
            for line in stray[:1] if wanted or not grid.heading else ():
                say(f"{at(path, line.number)}: left out {shown(line.cell(0))}, as it is in no list or table.")
        elif wanted and grid.heading not in above:
            if _are_rows(grid):
                yield grid
            else:
                where = at(path, grid.lines[0].number)
                say(f"{where}: left out the prose under {shown(grid.heading)}. Give each row a bullet.")


def read_typed(path: Path) -> str:
    """The file's text, without the hard spaces and ligatures that come with copying from a page."""
    return re.sub("[\xa0\u2000-\u200a\u202fﬀ-ﬆ]", lambda found: normalize("NFKC", found[0]), read_text(path))


def syntax_of(path: Path, text: str) -> str:
    """`json`, `yaml`, or nothing for text that is laid out for people."""
    ending = path.suffix.lower()
    if ending == ".json" or re.match(r'\s*(\[\s*)?\{\s*"|\s*\[\s*"[^"\n]*"\s*,', text):
        return "json"
    sure = ending not in _MARKDOWN and _YAML.search(without_front_matter(text[:20_000]))
    return "yaml" if sure or ending in (".yaml", ".yml") else ""


def read_grids(path: Path, text: str, sought: Sought, say: Say) -> list[Grid]:
    _check_size(path, text)
    text = without_front_matter(text)
    ending = path.suffix.lower()
    markdown = ending in _MARKDOWN
    text = _DESCRIBED.sub(r"\1\2", text)
    if not markdown:
        refuse_unread(path, text)
    if markdown or (ending not in (".csv", ".tsv") and _TABLE_RULE.search(text)):
        grids, bare = grids_in(path, text, sought, say)
        if grids:
            found = [*grids, *_bare_rows(path, grids, bare, sought, say)]
            return sorted(found, key=lambda grid: grid.lines[0].number)
    if markdown:
        refuse_unread(path, text)
    if not sought.flat and ending not in (".csv", ".tsv"):
        text = "\n".join(mended(text.split("\n"), lambda n, remark: say(f"{at(path, n + 1)}: {remark}")))
    if sheet := sheet_in(path, text, sought):
        return [sheet] if sheet.lines else []
    lists = lists_in(path, text, sought, say)
    for grid in lists if markdown else ():
        grid.lines = [line._replace(cells=(plain_text(line.cell(0)),)) for line in grid.lines]
    return lists
