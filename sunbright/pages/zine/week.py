"""The spread that opens a week: its rules, and one road through all of its days."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from sunbright.pages.dice import die_symbol, sunburst
from sunbright.pages.zine.column import FOOT, MARGIN, MEASURE, Column
from sunbright.pages.zine.vignette import vignette
from sunbright.rules.page_format import A6
from sunbright.rules.state import State
from sunbright.rules.text import counted
from sunbright.scene.marks import Mark, Scene, Stamp
from sunbright.scene.shapes import dotted, line, ribbon, solid
from sunbright.scene.typeset import SMALLEST, Align, Typesetter

_SIDES = (A6.fold + 15.5, A6.fold + 89.5)
_MIDDLE, _DROP = 75.0, 16.0
_LABEL_WIDTH = 56.0


class Terms(Struct, frozen=True):
    """An expedition has days of its own, so a chain of them is a long road in stages."""

    whole: str
    part: str
    ledger: str
    steps: tuple[str, ...]


_WEEK = Terms(
    "The week",
    "day",
    "The week’s ledger",
    (
        "Pack once. List your things in the first map’s ledger, and in the week’s ledger, which follows the"
        " last map.",
        "Play a map a day, in order. Each begins on the face that the day before ended on. The dice on the"
        " facing page are where you sleep.",
        "At dusk, turn to the week’s ledger and write how each of your things stands.",
        "Each night, mend one thing by one step: worn becomes sound, or gone becomes worn. Start the next map"
        " with the pack as it now is.",
        "After the last day, see what the whole week cost.",
    ),
)
_LONG_ROAD = Terms(
    "The long road",
    "stage",
    "The long road’s ledger",
    (
        "Pack once. List your things in the long road’s ledger, which follows the last map.",
        "Play the maps in order. Each is a stage, with a season of its own, and begins on the face that the"
        " last one ended on.",
        "After each stage, write how your things stand. Then rest: Might, Supplies, torches and coins are"
        " what they were at first.",
        "Mend one thing by one step: worn becomes sound, or gone becomes worn. Lost armour and a lost mount"
        " stay lost.",
        "After the last stage, see what it all cost.",
    ),
)


def terms_of(days: Sequence[State]) -> Terms:
    return _LONG_ROAD if any(day.setup.expedition for day in days) else _WEEK


def _rules(first: State, terms: Terms, setter: Typesetter) -> list[Mark]:
    column = Column(setter)
    column.heading(terms.whole)
    column.paragraph(f"One traveller, one pack, and a map for every {terms.part}.", 10, "italic", gap=1.5)
    column.y += 1
    column.steps(terms.steps, 10)
    room = (MARGIN, column.y + 4, MARGIN + MEASURE, FOOT)
    return [*vignette(f"{first.route.seed}/week", first.setup.setting.base, room), *column.marks]


def _label(day: State, part: str, x: float, y: float, way: int, setter: Typesetter) -> list[Mark]:
    """In the mouth of the bend, running `way` from x. A title too long for it is left to its own map."""
    align: Align = "left" if way > 0 else "right"
    about = "turned back" if day.status == "turned-back" else counted(day.route.passages, "Passage")
    heading = f"{part} {day.setup.day}  ·  {about}".upper()
    marks: list[Mark] = [*setter.set(heading, x, y - 2, "bold", SMALLEST, "red", align=align, spacing=0.25)]
    if not day.title:
        marks.append(dotted(line((x, y + 3.6), (x + way * _LABEL_WIDTH, y + 3.6))))
    elif size := setter.largest(day.title, "italic", (12, 11, 10, 9, 8, 7, SMALLEST), _LABEL_WIDTH):
        marks += setter.set(day.title, x, y + 2.6, "italic", size, align=align)
    return marks


def _road(days: Sequence[State], part: str, setter: Typesetter) -> list[Mark]:
    """Down the page from side to side. Each die is one day's end and the next day's start."""
    marks: list[Mark] = []
    along, top = np.linspace(0, 1, 90), _MIDDLE - len(days) * _DROP / 2
    for n, day in enumerate(days):
        start, end, y = _SIDES[n % 2], _SIDES[1 - n % 2], top + n * _DROP
        hardness = sum(day.route.difficulties) / day.route.passages
        wiggle = np.sin(along * np.pi * (6 + hardness)) * np.sin(along * np.pi) * 0.55
        road = np.column_stack([start + (end - start) * along, y + _DROP * along**9 + wiggle])
        marks.append(solid(ribbon(road, 0.85 + 0.2 * np.cos(along * 25)), ink="red"))
        way = 1 if end > start else -1
        marks += _label(day, part, start + way * 8, y + _DROP / 2, way, setter)
    faces = [*(day.route.dice[0].face for day in days), days[-1].route.dice[-1].face]
    marks.append(Stamp(sunburst(), _SIDES[len(days) % 2] + 0.3, top + len(days) * _DROP + 0.3))
    for n, face in enumerate(faces):
        marks.append(Stamp(die_symbol(face), _SIDES[n % 2], top + n * _DROP, turn=(n * 37) % 29 - 14))
    return marks


def week_opening(days: Sequence[State], setter: Typesetter) -> Scene:
    terms = terms_of(days)
    return Scene([*_rules(days[0], terms, setter), *_road(days, terms.part, setter)])
