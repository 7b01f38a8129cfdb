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
from sunbright.pages.scaling import scaled
from sunbright.pages.zine.column import Column
from sunbright.rules.journey import Journey, Setup
from sunbright.rules.odds import chance_to_pass, percent
from sunbright.rules.page_format import A6, PageFormat
from sunbright.rules.state import state_of
from sunbright.scene.marks import Mark, Path, Scene, Stamp
from sunbright.scene.shapes import circle, dotted, line, outlined, rectangle, solid
from sunbright.scene.typeset import SMALLEST, Typesetter

_PITCH, _CELL = 9.0, 1.12


def _whole(chance: Fraction) -> str:
    return ">99%" if 0.995 <= chance < 1 else percent(chance)


def odds_page(setter: Typesetter, page: PageFormat = A6) -> list[Mark]:
    column, by = Column(setter, page=page), page.measure / A6.measure
    size, ring = (7, 2.5) if page.tiny else (8.5, 3.1)
    column.heading(setter.say("odds"))
    column.paragraph(setter.say("odds-how"), size, floor=column.foot - 70)
    marks, left, top = column.marks, column.left, column.y + (5 if page.tiny else 8)
    pitch = min(_PITCH, (column.foot - top - 1.6) / 11)
    rights = [left + page.measure - 25 * by, left + page.measure - 12.5 * by, left + page.measure]
    for words, x in zip(setter.say.each("odds-rolls"), rights, strict=True):
        marks += setter.set(
            words,
            x,
            top,
            "bold",
            SMALLEST,
            align="right",
            spacing=0.15 * (not page.tiny),
            within=(20 if x == rights[0] else 12) * by,
        )
    marks.append(Path([line((left, top + 1.6), (left + page.measure, top + 1.6))], 0.35))
    for row, difficulty in enumerate(range(2, 13)):
        y, chance = top + 1.6 + (row + 0.5) * pitch, chance_to_pass(difficulty)
        marks.append(outlined(circle(left + ring, y, ring), width=0.5, ink="red"))
        marks += setter.set(
            f"{difficulty}+", left + ring, y + 1.05 * size / 8.5, "bold", size, align="centre"
        )
        starts = [left + ring * 2 + 2.5 * by + n * _CELL * by + n // 6 * 0.3 * by for n in range(36)]
        ways = int(chance * 36)
        marks.append(
            solid(*(rectangle((x, y - 2 * by, x + 0.75 * by, y + 2 * by)) for x in starts[:ways]), ink="red")
        )
        marks.append(
            Path([line((x + 0.37 * by, y - 0.5), (x + 0.37 * by, y + 0.5)) for x in starts[ways:]], 0.15)
        )
        for rolls, x in enumerate(rights, 1):
            marks += setter.set(_whole(1 - (1 - chance) ** rolls), x, y + 1.1, "bold", size, align="right")
        marks.append(dotted(line((left, y + pitch / 2), (left + page.measure, y + pitch / 2))))
    return marks


def own_map(like: Setup, page: PageFormat, setter: Typesetter) -> Scene:
    """An empty frame to drop real dice in. `like` lends its compass, and a route for the blank ledger."""
    foot, by = foot_of(page), page.map_scale
    column = Column(setter, y=foot.below_title(0 if page.tiny else 5.8), page=page)
    column.left = foot.left
    column.paragraph(
        setter.say("own-road-how"),
        SMALLEST if page.tiny else 7.5,
        gap=0.3 if page.tiny else 1.0,
        floor=foot.last,
    )
    ledger, _ = ledger_marks(
        state_of(Journey(Setup(like.route, (), setting=like.setting))), page, setter, Overflow()
    )
    title = setter.set(
        setter.say("own-road"),
        foot.left,
        foot.below_title(-1 if page.tiny else 1.9),
        "italic",
        14 if page.tiny else 22,
        within=foot.width,
    )
    spots = (page.mapped(x, y) for x in range(15, 200, 10) for y in range(14, 110, 10) if x != A6.fold)
    grid = [line((x, y), (x + 0.02, y)) for x, y in spots]
    border = [Stamp(frame(A6), 0, 0)]
    compass = Stamp(drawn(art_for(like.setting).compasses[0]), *page.mapped(190, 19), by)
    return Scene(
        [
            *(scaled(border, by, *page.mapped(0, 0)) if page.small else border),
            Path(grid, 0.3),
            compass,
            *title,
            *column.marks,
            *ledger,
        ],
        page.width,
        page.height,
    )


def padding(spreads: int, like: Setup, setter: Typesetter, page: PageFormat = A6) -> dict[str, list[Scene]]:
    """By their bookmarks: the odds table, an empty map, and then ruled pages."""
    notes = ruled_page(setter, page.fold, page=page)
    kinds = {
        setter.say("odds"): [Scene([*odds_page(setter, page), *notes], page.width, page.height)],
        setter.say("own-road"): [own_map(like, page, setter)],
        setter.say("notes"): [Scene([*ruled_page(setter, 0, page=page), *notes], page.width, page.height)]
        * (spreads - 2),
    }
    return dict(islice(kinds.items(), spreads))
