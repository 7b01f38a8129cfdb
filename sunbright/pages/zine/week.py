"""The spread that opens a week: its rules, and one road through all of its days."""

from collections.abc import Sequence

import numpy as np

from sunbright.pages.dice import die_symbol, sunburst
from sunbright.pages.zine.column import FOOT, MARGIN, MEASURE, Column
from sunbright.pages.zine.vignette import vignette
from sunbright.rules.state import State
from sunbright.rules.text import counted
from sunbright.scene.marks import PAGE_WIDTH, Mark, Scene, Stamp
from sunbright.scene.shapes import ribbon, solid
from sunbright.scene.typeset import SMALLEST, Align, Typesetter

_SIDES = (PAGE_WIDTH + 15.5, PAGE_WIDTH + 89.5)
_TOP, _DROP = 19.0, 16.0
_LABEL_WIDTH = 56.0


def _rules(first: State, setter: Typesetter) -> list[Mark]:
    column = Column(setter)
    column.heading("The week")
    column.paragraph("One traveller, one pack, and a map for every day.", 10, "italic", gap=1.5)
    column.y += 1
    column.steps(
        [
            "Pack once. List your things in the first map’s ledger, and in the week’s ledger, which follows"
            " the last map.",
            "Play a map a day, in order. Each begins on the face that the day before ended on: the dice"
            " opposite are where you sleep.",
            "At dusk, copy how each thing stands into the week’s ledger.",
            "Each night, mend one thing by one step: worn becomes sound, or gone becomes worn. Start the"
            " next map with the pack as it now is.",
            "After the last day, see what the whole week cost.",
        ],
        10,
    )
    room = (MARGIN, column.y + 4, MARGIN + MEASURE, FOOT)
    return [*vignette(f"{first.route.seed}/week", first.setup.setting.base, room), *column.marks]


def _label(day: State, x: float, y: float, eastward: bool, setter: Typesetter) -> list[Mark]:
    """In the mouth of the bend. A title that is too long for it is left to its own map."""
    align: Align = "right" if eastward else "left"
    heading = f"DAY {day.setup.day}  ·  {counted(day.route.passages, 'Passage').upper()}"
    marks: list[Mark] = [*setter.set(heading, x, y - 2, "bold", SMALLEST, "red", align=align, spacing=0.25)]
    if size := setter.largest(day.title, "italic", (12, 11, 10, 9, 8, 7, SMALLEST), _LABEL_WIDTH):
        marks += setter.set(day.title, x, y + 2.6, "italic", size, align=align)
    return marks


def _road(days: Sequence[State], setter: Typesetter) -> list[Mark]:
    """Down the page from side to side. Each die is one day's end and the next day's start."""
    marks: list[Mark] = []
    along = np.linspace(0, 1, 90)
    for n, day in enumerate(days):
        start, end, y = _SIDES[n % 2], _SIDES[1 - n % 2], _TOP + n * _DROP
        hardness = sum(day.route.difficulties) / day.route.passages
        wiggle = np.sin(along * np.pi * (6 + hardness)) * np.sin(along * np.pi) * 0.55
        road = np.column_stack([start + (end - start) * along, y + _DROP * along**9 + wiggle])
        marks.append(solid(ribbon(road, 0.85 + 0.2 * np.cos(along * 25)), ink="red"))
        inward = 1 if end > start else -1
        marks += _label(day, start + inward * 7, y + _DROP / 2, inward < 0, setter)
    faces = [days[0].route.dice[0].face, *(day.route.dice[-1].face for day in days)]
    marks.append(Stamp(sunburst(), _SIDES[len(days) % 2] + 0.3, _TOP + len(days) * _DROP + 0.3))
    for n, face in enumerate(faces):
        marks.append(Stamp(die_symbol(face), _SIDES[n % 2], _TOP + n * _DROP, turn=(n * 37) % 29 - 14))
    return marks


def week_opening(days: Sequence[State], setter: Typesetter) -> Scene:
    return Scene([*_rules(days[0], setter), *_road(days, setter)])
