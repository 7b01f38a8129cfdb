"""Useful pages that fill a zine out to whole sheets."""

from sunbright.pages.notes import ruled_page
from sunbright.pages.zine.column import MEASURE, Column
from sunbright.rules.odds import chance_to_pass, percent
from sunbright.scene.marks import PAGE_WIDTH, Mark, Path, Scene
from sunbright.scene.shapes import circle, dotted, line, outlined, rectangle, solid
from sunbright.scene.typeset import SMALLEST, Typesetter

_PITCH, _CELL = 9.0, 1.12
_ROLLS = {"ONE ROLL": 1, "TWO": 2, "THREE": 3}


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
        marks.append(outlined(circle(left + 3.1, y, 2.85), width=0.5, ink="red"))
        marks += setter.set(str(difficulty), left + 3.1, y + 1.25, "bold", 10.5, align="centre")
        starts = [left + 8.5 + n * _CELL + n // 6 * 0.3 for n in range(36)]
        ways = int(chance * 36)
        marks.append(solid(*(rectangle((x, y - 2, x + 0.75, y + 2)) for x in starts[:ways]), ink="red"))
        marks.append(Path([line((x + 0.37, y - 0.5), (x + 0.37, y + 0.5)) for x in starts[ways:]], 0.15))
        for rolls, x in zip(_ROLLS.values(), rights, strict=True):
            marks += setter.set(percent(1 - (1 - chance) ** rolls), x, y + 1.1, "bold", 8.5, align="right")
        marks.append(dotted(line((left, y + _PITCH / 2), (left + MEASURE, y + _PITCH / 2))))
    return marks


def padding(spreads: int, setter: Typesetter) -> list[Scene]:
    """The odds table, and then ruled pages."""
    return [
        Scene([*(ruled_page(setter, 0) if n else odds_page(setter)), *ruled_page(setter, PAGE_WIDTH)])
        for n in range(spreads)
    ]
