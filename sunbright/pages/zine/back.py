"""The back cover: how to play, the credits, and the command that makes the zine again."""

import re

from sunbright.pages.notes import ruled_page
from sunbright.pages.zine.column import FOOT, LEADING, MARGIN, MEASURE, TOP, Column
from sunbright.pages.zine.imprint import Imprint
from sunbright.pages.zine.vignette import vignette
from sunbright.rules.journey import OPTIONS, Option
from sunbright.rules.page_format import PageFormat
from sunbright.scene.marks import Mark, Scene
from sunbright.scene.typeset import SMALLEST, Typesetter

_CREDITS = (
    "Sunbright is an unofficial implementation of Sunbright Dynamo (Speak the Sky), with travel rules from"
    " Rove (Olobosk) and Crown & Valor. Set in Alegreya and Caveat."
)
_STEPS = (
    "In the ledger, list three things that you carry, and whether each is sound or worn.",
    "Begin at the flag. The road from one die to the next is a Passage. Roll both dice against the number"
    " in its ring.",
    "Equal or over, you are through. By an eye, or anywhere else on the map, write something that you see,"
    " hear or smell from afar.",
    "Under, there is trouble. Write it beside the Passage. Then roll again, or get through by using a"
    " thing: sound becomes worn, and worn becomes gone.",
    "At the last die, finish the ledger. What has changed is what the journey cost.",
)
_EXPEDITION_STEPS = (
    "Look over the route, then pack. The log that follows each map keeps your days and your Supplies.",
    "Each dawn, choose a pace, and cover what legs of the road you can. Each night, eat or go hungry.",
    "After a Passage’s last leg, roll two dice against its ring. Equal or over, you are through: write"
    " something that you sense from afar.",
    "Under, write the trouble beside the Passage. Then pay with the things you carry, or lose the day.",
    "Reach the last die before the season ends, and count what the journey cost.",
)
_OPTIONAL: dict[Option, tuple[str, str]] = {
    "wear": ("Wear.", "Getting through costs one step if you missed by 1 to 3, and two if by more."),
    "knack": ("Knack.", "Name a skill. Once a journey, turn a rolled die to its opposite face."),
    "hearsay": ("Hearsay.", "Write a rumour on one Passage. Its first roll is the best two of 3d6."),
    "fellow-traveller": (
        "Fellow traveller.",
        "Your first failed double is a meeting: they lead you through.",
    ),
    "landmark": ("Landmark.", "On a tie, name a landmark and mend one thing a step."),
    "three-notes": (
        "Three Notes.",
        "When a failure makes a Passage’s third note, say what they share and pass.",
    ),
}
_COMMAND_SIZE = 7.0
_WORD_OR_FLAG = re.compile(r"""(?:--\S+ (?!--))?(?:"[^"]*"|'[^']*'|\S)+""")


def _how_to_play(imprint: Imprint, setter: Typesetter, size: float) -> Column:
    column, setups = Column(setter), [state.setup for state in imprint.samples]
    column.heading("How to play")
    dice = "some d6s, a d8, a d20" if imprint.expeditions else "two dice"
    column.paragraph(f"Take {dice} and a pencil. Be the first to go this way.", size, "italic")
    column.steps(_EXPEDITION_STEPS if imprint.expeditions else _STEPS, size)
    small = max(SMALLEST, size - 1.5)
    if not imprint.expeditions and any(setup.expedition for setup in setups):
        column.y += 1
        column.defined("An expedition", "adds days, supplies and danger. Its log follows its map.", small)
    if options := [one for one in OPTIONS if any(one in setup.options for setup in setups)]:
        column.label("Also in play")
        for option in options:
            column.defined(*_OPTIONAL[option], small)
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
