"""The spread that opens a week on one land: its atlas, with the week's rules beneath."""

from collections.abc import Sequence

from sunbright.pages.atlas.sheets import Atlas
from sunbright.pages.atlas.view import Poster
from sunbright.pages.zine.column import Column
from sunbright.pages.zine.week import terms_of
from sunbright.rules.known_world import KnownWorld
from sunbright.rules.page_format import PageFormat
from sunbright.rules.state import State
from sunbright.scene.marks import Scene
from sunbright.scene.typeset import SMALLEST, Typesetter
from sunbright.tables.worlds import world_of

_SIZE = 7.5


def _rules(days: Sequence[State], page: PageFormat, top: float, setter: Typesetter) -> list[Column]:
    terms, size = terms_of(days), SMALLEST if page.tiny else _SIZE
    left, right = (Column(setter, x, top, page) for x in (0, page.fold))
    left.y -= 2
    left.label(setter.say(f"{terms.key}-title"))
    steps = setter.say.each(f"{terms.key}-step")
    half = len(steps) // 2
    left.steps(steps[:half], size)
    right.steps(steps[half:], size, first=half + 1)
    return [left, right]


def week_atlas(days: Sequence[State], known: KnownWorld, page: PageFormat, setter: Typesetter) -> Scene:
    margin = max(page.frame[0] - 1.5, 5.4)
    top = page.height - margin - max(column.y for column in _rules(days, page, 0, setter))
    poster = Poster(page.width, top + margin + 4, margin, folded=True)
    sheet = Atlas("", known, world_of(days[0].setup.setting), poster, setter).whole()
    rules = [mark for column in _rules(days, page, top, setter) for mark in column.marks]
    return Scene([*sheet.scene.marks, *rules], page.width, page.height)
