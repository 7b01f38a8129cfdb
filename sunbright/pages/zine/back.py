"""The back cover: how to play, the credits, and the command that makes the zine again."""

import re

from sunbright.pages.notes import ruled_page
from sunbright.pages.zine.column import FOOT, LEADING, MARGIN, MEASURE, TOP, Column
from sunbright.pages.zine.imprint import Imprint
from sunbright.pages.zine.vignette import vignette
from sunbright.rules.optional import OPTIONAL_RULES
from sunbright.rules.page_format import PageFormat
from sunbright.scene.marks import Mark, Scene
from sunbright.scene.typeset import SMALLEST, Typesetter

_CREDITS = (
    "Sunbright is an unofficial implementation of Sunbright Dynamo (Speak the Sky), with travel rules from"
    " Rove (Olobosk) and Crown & Valor. Set in Alegreya and Caveat."
)
_COMMAND_SIZE = 7.0
_WORD_OR_FLAG = re.compile(r"""(?:--\S+ (?!--))?(?:"[^"]*"|'[^']*'|\S)+""")


def _how_to_play(imprint: Imprint, setter: Typesetter, size: float) -> Column:
    column, setups = Column(setter), [state.setup for state in imprint.samples]
    column.heading("How to play")
    column.paragraph(f"Take {imprint.manual.dice} and a pencil. Be the first to go this way.", size, "italic")
    column.steps(imprint.manual.steps, size)
    small = max(SMALLEST, size - 1.5)
    for manual in dict.fromkeys(setup.rule_set.manual for setup in setups):
        if manual != imprint.manual and manual.in_brief:
            column.y += 1
            column.defined(*manual.in_brief, small)
    if options := [
        one for one in OPTIONAL_RULES.values() if any(one.id in setup.options for setup in setups)
    ]:
        column.label("Also in play")
        for option in options:
            column.defined(f"{option.name}.", option.printed, small)
    return column


def _command_lines(command: str, setter: Typesetter) -> list[str]:
    """A flag stays on one line with its value, unless the two are longer than a line."""
    lines: list[str] = []
    for piece in _WORD_OR_FLAG.findall(command):
        if lines and setter.width(f"{lines[-1]} {piece}", "bold", _COMMAND_SIZE) <= MEASURE:
            lines[-1] += f" {piece}"
        else:
            lines += setter.wrap(piece, "bold", _COMMAND_SIZE, MEASURE)
    return lines


def _colophon(lines: list[str], setter: Typesetter, y: float) -> Column:
    column = Column(setter, y=y)
    column.label("Credits")
    column.paragraph(_CREDITS, 7, gap=0.4)
    column.label("Make it again")
    column.y += 0.4
    column.lines(lines, "bold", _COMMAND_SIZE)
    return column


def _command_spreads(lines: list[str], page: PageFormat, setter: Typesetter) -> list[Scene]:
    a_page = int((FOOT - TOP - 12) / (_COMMAND_SIZE * LEADING))
    pages: list[list[Mark]] = []
    for start in range(0, len(lines), a_page):
        column = Column(setter, len(pages) % 2 * page.fold)
        column.heading("Make it again")
        column.y += 1
        column.lines(lines[start : start + a_page], "bold", _COMMAND_SIZE)
        pages.append(column.marks)
    if len(pages) % 2:
        pages.append(ruled_page(setter, page.fold))
    return [
        Scene(left + right, page.width, page.height)
        for left, right in zip(pages[::2], pages[1::2], strict=True)
    ]


def back_cover(imprint: Imprint, setter: Typesetter) -> tuple[Scene, list[Scene]]:
    """The cover, and the spreads that take a command too long for it."""
    command = _command_lines(imprint.command, setter)
    pointer = ["The command is on the last pages inside."]
    for lines, size in ((command, 9.5), (command, 9), (command, 8), (command, 7), (pointer, 8), (pointer, 7)):
        rules, top = _how_to_play(imprint, setter, size), FOOT - _colophon(lines, setter, 0).y
        if rules.y <= top:
            break
    picture = vignette(imprint.seed, imprint.base, (MARGIN, rules.y + 4, MARGIN + MEASURE, top))
    cover = Scene(
        [*picture, *rules.marks, *_colophon(lines, setter, top).marks],
        imprint.page.page_width,
        imprint.page.height,
    )
    return cover, [] if lines is command else _command_spreads(command, imprint.page, setter)
