"""The spread that opens a week: its rules, and one road through all of its days."""

from collections.abc import Sequence

import numpy as np

from sunbright.pages.dice import die_symbol, sunburst
from sunbright.pages.zine.column import FOOT, MARGIN, MEASURE, Column
from sunbright.pages.zine.vignette import vignette
from sunbright.rules.page_format import A6
from sunbright.rules.rule_sets import WEEK, Chain
from sunbright.rules.state import State
from sunbright.rules.text import counted
from sunbright.scene.marks import Mark, Scene, Stamp
from sunbright.scene.shapes import dotted, line, ribbon, solid
from sunbright.scene.typeset import SMALLEST, Align, Typesetter

_SIDES = (A6.fold + 15.5, A6.fold + 89.5)
_MIDDLE, _DROP = 75.0, 16.0
_LABEL_WIDTH = 56.0


def terms_of(days: Sequence[State]) -> Chain:
    chains = (day.setup.rule_set.manual.chain for day in days)
    return next((chain for chain in chains if chain != WEEK), WEEK)


def _rules(first: State, terms: Chain, setter: Typesetter) -> list[Mark]:
    column = Column(setter)
    column.heading(terms.whole)
    column.paragraph(f"One traveller, one pack, and a map for every {terms.part}.", 10, "italic", gap=1.5)
    column.y += 1
    column.steps(terms.steps, 10)
    room = (MARGIN, column.y + 4, MARGIN + MEASURE, FOOT)
    return [*vignette(f"{first.route.seed}/week", first.setup.setting, room), *column.marks]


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
