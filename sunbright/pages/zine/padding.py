"""Useful pages that fill a zine out to whole sheets."""

from fractions import Fraction
from itertools import islice

from sunbright.land.art import art_for
from sunbright.land.art.kit import drawn
from sunbright.pages.foot import foot_of
from sunbright.pages.ledger import ledger_marks
from sunbright.pages.notes import ruled_page
from sunbright.pages.overflow import Overflow
from sunbright.pages.route import frame
from sunbright.pages.zine.column import MEASURE, Column
from sunbright.rules.journey import Journey, Setup
from sunbright.rules.odds import chance_to_pass, percent
from sunbright.rules.page_format import A6, PageFormat
from sunbright.rules.state import state_of
from sunbright.scene.marks import Mark, Path, Scene, Stamp
from sunbright.scene.shapes import circle, dotted, line, outlined, rectangle, solid
from sunbright.scene.typeset import SMALLEST, Typesetter

_PITCH, _CELL = 9.0, 1.12
_ROLLS = {"ONE ROLL": 1, "TWO": 2, "THREE": 3}
_OWN_MAP = (
    "Roll a die, add one, and drop that many dice into the frame. Nudge them apart, and draw each where"
    " it lies. Join them with one line that never crosses itself. On each Passage, ring the sum of the dice"
    " at its ends. Choose an end to start from, name every Passage, and go. Draw the country as you find it."
)


def _whole(chance: Fraction) -> str:
    return ">99%" if 0.995 <= chance < 1 else percent(chance)


def odds_page(setter: Typesetter) -> list[Mark]:
    column = Column(setter)
    column.heading("The odds")
    column.paragraph(
        "Two dice can fall in 36 ways. For each ringed number, the bar shows how many of them get you"
        " through. Beside it is your chance of being through within one, two or three rolls.",
        8.5,
    )
    marks, left, top = column.marks, column.left, column.y + 8
    rights = [left + MEASURE - 25, left + MEASURE - 12.5, left + MEASURE]
    for words, x in zip(_ROLLS, rights, strict=True):
        marks += setter.set(words, x, top, "bold", SMALLEST, align="right", spacing=0.15)
    marks.append(Path([line((left, top + 1.6), (left + MEASURE, top + 1.6))], 0.35))
    for row, difficulty in enumerate(range(2, 13)):
        y, chance = top + 1.6 + (row + 0.5) * _PITCH, chance_to_pass(difficulty)
        marks.append(outlined(circle(left + 3.1, y, 3.1), width=0.5, ink="red"))
        marks += setter.set(f"{difficulty}+", left + 3.1, y + 1.05, "bold", 8.5, align="centre")
        starts = [left + 8.7 + n * _CELL + n // 6 * 0.3 for n in range(36)]
        ways = int(chance * 36)
        marks.append(solid(*(rectangle((x, y - 2, x + 0.75, y + 2)) for x in starts[:ways]), ink="red"))
        marks.append(Path([line((x + 0.37, y - 0.5), (x + 0.37, y + 0.5)) for x in starts[ways:]], 0.15))
        for rolls, x in zip(_ROLLS.values(), rights, strict=True):
            marks += setter.set(_whole(1 - (1 - chance) ** rolls), x, y + 1.1, "bold", 8.5, align="right")
        marks.append(dotted(line((left, y + _PITCH / 2), (left + MEASURE, y + _PITCH / 2))))
    return marks


def own_map(like: Setup, page: PageFormat, setter: Typesetter) -> Scene:
    """An empty frame to drop real dice in. `like` lends its compass, and a route for the blank ledger."""
    column = Column(setter, y=124.5)
    column.left = foot_of(page).left
    column.paragraph(_OWN_MAP, 7.5)
    ledger, _ = ledger_marks(state_of(Journey(Setup(like.route, ()))), page, setter, Overflow())
    title = setter.set("Your own road", foot_of(page).left, 120.6, "italic", 22)
    grid = [
        line((x, y), (x + 0.02, y)) for x in range(15, 200, 10) for y in range(14, 110, 10) if x != page.fold
    ]
    compass = Stamp(drawn(art_for(like.setting).compasses[0]), 190, 19)
    return Scene([Stamp(frame(page), 0, 0), Path(grid, 0.3), compass, *title, *column.marks, *ledger])


def padding(spreads: int, like: Setup, setter: Typesetter, page: PageFormat = A6) -> dict[str, list[Scene]]:
    """By their bookmarks: the odds table, an empty map, and then ruled pages."""
    notes = ruled_page(setter, page.fold)
    kinds = {
        "The odds": [Scene([*odds_page(setter), *notes])],
        "Your own road": [own_map(like, page, setter)],
        "Notes": [Scene([*ruled_page(setter, 0), *notes])] * (spreads - 2),
    }
    return dict(islice(kinds.items(), spreads))
