"""The back cover: how to play, the credits, and how to make the zine again."""

from sunbright.pages.zine.column import FOOT, MARGIN, MEASURE, Column
from sunbright.pages.zine.imprint import Imprint
from sunbright.pages.zine.vignette import vignette
from sunbright.rules.optional import OPTIONAL_RULES
from sunbright.scene.marks import Scene
from sunbright.scene.typeset import SMALLEST, Typesetter

_CREDITS = (
    "Sunbright is an unofficial implementation of Sunbright Dynamo (Speak the Sky), with travel rules from"
    " Rove (Olobosk) and Crown & Valor. Set in Alegreya and Caveat."
)
_SEED = "This zine’s seed is {seed}. "
_AGAIN = "The seed or code at a map’s foot makes that map. The PDF’s keywords say how to make the whole zine."
_PROMPTS = "Short of words? Roll on the tables that follow the maps."
_LONGEST_SEED = 60


def _how_to_play(imprint: Imprint, prompts: bool, setter: Typesetter, size: float) -> Column:
    column, setups = Column(setter), [state.setup for state in imprint.samples]
    column.heading("How to play")
    column.paragraph(f"Take {imprint.manual.dice} and a pencil. Be the first to go this way.", size, "italic")
    column.steps(imprint.manual.steps, size)
    if prompts:
        column.paragraph(_PROMPTS, size, "italic")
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


def _colophon(imprint: Imprint, setter: Typesetter, y: float) -> Column:
    column = Column(setter, y=y)
    column.label("Credits")
    column.paragraph(_CREDITS, 7, gap=0.4)
    column.label("Make it again")
    seed = _SEED.format(seed=imprint.seed) if imprint.dealt and len(imprint.seed) <= _LONGEST_SEED else ""
    column.paragraph(seed + _AGAIN, 7, gap=0.4)
    return column


def back_cover(imprint: Imprint, setter: Typesetter, prompts: bool = False) -> Scene:
    """With `prompts`, it points to the tables inside."""
    top = FOOT - _colophon(imprint, setter, 0).y
    for size in (9.5, 9, 8, 7):
        rules = _how_to_play(imprint, prompts, setter, size)
        if rules.y <= top:
            break
    picture = vignette(imprint.seed, imprint.setting, (MARGIN, rules.y + 4, MARGIN + MEASURE, top))
    marks = [*picture, *rules.marks, *_colophon(imprint, setter, top).marks]
    return Scene(marks, imprint.page.page_width, imprint.page.height)
