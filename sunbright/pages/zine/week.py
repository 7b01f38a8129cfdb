"""The spread that opens a week: its rules, and one road through all of its days."""

from collections.abc import Sequence

import numpy as np

from sunbright.pages.dice import die_symbol, sunburst
from sunbright.pages.plan import END_RADIUS
from sunbright.pages.zine.column import Column
from sunbright.pages.zine.vignette import vignette
from sunbright.rules.page_format import A6, PageFormat
from sunbright.rules.rule_sets import WEEK, Chain
from sunbright.rules.state import State
from sunbright.scene.marks import Mark, Scene, Stamp
from sunbright.scene.shapes import dotted, line, ribbon, solid
from sunbright.scene.typeset import SMALLEST, Align, Typesetter

_DROP, _LABEL_WIDTH = 16.0, 56.0  # On an A6 page.


def terms_of(days: Sequence[State]) -> Chain:
    chains = (day.setup.rule_set.manual.chain for day in days)
    return next((chain for chain in chains if chain != WEEK), WEEK)


def _rules(first: State, terms: Chain, page: PageFormat, setter: Typesetter) -> list[Mark]:
    for size in (10, 9, 8, 7, SMALLEST):
        column = Column(setter, page=page)
        column.heading(setter.say(f"{terms.key}-title"))
        column.paragraph(setter.say(f"{terms.key}-lead"), size, "italic", gap=1.5)
        column.y += 1
        column.steps(setter.say.each(f"{terms.key}-step"), size)
        if column.y < column.foot - 1:
            break
    room = (column.left, column.y + 4, column.left + column.measure, column.foot)
    return [*vignette(f"{first.route.seed}/week", first.setup.setting, room), *column.marks]


def _label(
    day: State, terms: Chain, x: float, y: float, way: int, by: float, setter: Typesetter
) -> list[Mark]:
    """In the mouth of the bend, running `way` from x. A title too long for it is left to its own map."""
    align: Align = "left" if way > 0 else "right"
    about = setter.say("turned-back" if day.status == "turned-back" else "passages", count=day.route.passages)
    part = setter.say(f"{terms.key}-part", day=day.setup.day)
    heading = f"{part}  ·  {about}".upper()
    marks: list[Mark] = [
        *setter.set(
            heading,
            x,
            y - 2 * by,
            "bold",
            SMALLEST,
            "red",
            align=align,
            spacing=0.25,
            within=_LABEL_WIDTH * by,
        )
    ]
    if not day.title:
        marks.append(dotted(line((x, y + 3.6 * by), (x + way * _LABEL_WIDTH * by, y + 3.6 * by))))
    elif size := setter.largest(
        day.title, "italic", (12, 11, 10, 9, 8, 7, SMALLEST)[2 * (by < 1) :], _LABEL_WIDTH * by
    ):
        marks += setter.set(day.title, x, y + 2.6 * by, "italic", size, align=align)
    return marks


def _road(days: Sequence[State], terms: Chain, page: PageFormat, setter: Typesetter) -> list[Mark]:
    """Down the page from side to side. Each die is one day's end and the next day's start."""
    marks: list[Mark] = []
    by = page.page_width / A6.page_width
    inset = page.margin + (6.5 if page == A6 else END_RADIUS * by)
    sides, drop = [page.fold + inset, page.width - inset], _DROP * page.height / A6.height
    along, top = np.linspace(0, 1, 90), page.height / 2 + 1 - len(days) * drop / 2
    for n, day in enumerate(days):
        start, end, y = sides[n % 2], sides[1 - n % 2], top + n * drop
        hardness = sum(day.route.difficulties) / day.route.passages
        wiggle = np.sin(along * np.pi * (6 + hardness)) * np.sin(along * np.pi) * 0.55
        road = np.column_stack([start + (end - start) * along, y + drop * along**9 + wiggle])
        marks.append(solid(ribbon(road, 0.85 + 0.2 * np.cos(along * 25)), ink="red"))
        way = 1 if end > start else -1
        marks += _label(day, terms, start + way * 8 * by, y + drop / 2, way, by, setter)
    faces = [*(day.route.dice[0].face for day in days), days[-1].route.dice[-1].face]
    marks.append(Stamp(sunburst(), sides[len(days) % 2] + 0.3, top + len(days) * drop + 0.3, by))
    for n, face in enumerate(faces):
        marks.append(Stamp(die_symbol(face), sides[n % 2], top + n * drop, by, turn=(n * 37) % 29 - 14))
    return marks


def week_opening(days: Sequence[State], setter: Typesetter, page: PageFormat = A6) -> Scene:
    terms = terms_of(days)
    return Scene(
        [*_rules(days[0], terms, page, setter), *_road(days, terms, page, setter)],
        page.width,
        page.height,
    )
