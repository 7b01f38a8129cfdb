"""The back cover: how to play or the maker's blurb, the credits, and where to find the zine again."""

from typing import get_args

from msgspec.structs import replace

from sunbright.pages.journal.steps import Spacing, rules_block
from sunbright.pages.prose.blocks import AtLineError, Prose
from sunbright.pages.prose.flow import Slice, depth_of, spaced, stacked, text_box
from sunbright.pages.prose.lines import Span
from sunbright.pages.prose.links import link_to
from sunbright.pages.zine.column import Column
from sunbright.pages.zine.folding import FOLDING_DEPTH, folding_pictures
from sunbright.pages.zine.imprint import Imprint
from sunbright.pages.zine.qr import qr_code
from sunbright.pages.zine.vignette import vignette
from sunbright.rules.errors import SunbrightError
from sunbright.rules.optional import OPTIONAL_RULES
from sunbright.scene.marks import Mark, Scene
from sunbright.scene.moving import moved
from sunbright.scene.typeset import SMALLEST, Typesetter

_GAMES = {"dynamo": "Sunbright Dynamo (Speak the Sky)", "rove": "Rove (Olobosk)", "valor": "Crown & Valor"}
_LONGEST_SEED = 60
_RULES_SIZES = (9.5, 9, 8, 7)
_QUIET = 3.0  # mm that are left white round a QR code.


def _how_to_play(
    imprint: Imprint, prompts: str, setter: Typesetter, size: float, brief: bool = False
) -> Column:
    """`brief` leaves out what each journal says for itself."""
    column, setups = Column(setter, page=imprint.page), [state.setup for state in imprint.samples]
    column.heading(setter.say("how-to-play"))
    column.paragraph(setter.say(f"{imprint.manual.noun}-take"), size, "italic")
    column.steps(setter.say.each(f"{imprint.manual.noun}-step", start=setter.say("start")), size)
    if prompts:
        column.paragraph(prompts, size, "italic")
    if brief:
        return column
    small = min(size, max(SMALLEST, size - 1.5))
    for manual in dict.fromkeys(setup.rule_set.manual for setup in setups):
        if manual != imprint.manual and manual.in_brief:
            column.y += 1
            term, meaning = setter.say.each(f"{manual.noun}-in-brief")
            column.defined(term, meaning, small)
    if options := [
        one for one in OPTIONAL_RULES.values() if any(one.id in setup.options for setup in setups)
    ]:
        column.label(setter.say("also-in-play"))
        for option in options:
            column.defined(setter.say(f"{option.id}-name") + ".", setter.say(f"{option.id}-rule"), small)
    return column


def _markdown(text: str, field: str, prose: Prose) -> list[Slice]:
    try:
        return prose.markdown(text)
    except AtLineError as error:
        raise SunbrightError(str(error), field=field) from error


def _shop(imprint: Imprint, prose: Prose) -> list[Slice]:
    """The price over the address, beside its QR code."""
    code, side = qr_code(imprint.address) if imprint.qr else (None, 0.0)
    beside = replace(prose, right=prose.right - side - _QUIET) if code else prose
    price = beside.lines([Span(imprint.price, "bold")], prose.size * 1.4, "red") if imprint.price else []
    address = Span(imprint.address, "italic", link=link_to(imprint.address))
    lines = price + (beside.lines([address]) if imprint.address else [])
    if not lines:
        return []
    depth = max(side, depth_of(lines))
    marks = stacked(lines, depth - depth_of(lines) + 0.3 * prose.em * bool(code))
    marks += [moved(code, prose.right - side, depth - side)] if code else []
    return [Slice([prose.rule(0.35)], 0.0, 2.4), Slice(marks, depth, _QUIET if code else 1.5)]


def _colophon(imprint: Imprint, setter: Typesetter) -> list[Slice]:
    """The three games are always credited."""
    prose = Prose.on(imprint.page, setter)
    small = replace(prose, size=max(SMALLEST, round(prose.size * 0.737, 1)))
    slices = small.label(setter.say("credits")) + spaced(_markdown(imprint.credits, "credits", small), 0.3)
    slices += spaced(
        small.lines([Span(setter.say("credits-games", **_GAMES))]), 1.2 if imprint.credits else 0.3
    )
    if imprint.again and not imprint.page.tiny:
        known = imprint.dealt and len(imprint.seed) <= _LONGEST_SEED
        seed = [setter.say("zine-seed", seed=imprint.seed)] if known else []
        again = small.lines([Span(" ".join([*seed, setter.say("make-it-again-how")]))])
        slices += spaced(small.label(setter.say("make-it-again")), 2.0) + spaced(again, 0.3)
    return slices + _shop(imprint, prose)


def _rules_above(foot: float, imprint: Imprint, prompts: str, setter: Typesetter) -> Column:
    tries = (_how_to_play(imprint, prompts, setter, size) for size in _RULES_SIZES)
    rules = next((one for one in tries if one.y <= foot), None) or _how_to_play(
        imprint, prompts, setter, SMALLEST
    )
    if brief := rules.y > foot and imprint.page.small:
        rules, prompts = _how_to_play(imprint, "", setter, SMALLEST, brief), ""
    for size in (6.0, 5.5, 5.0, 4.5) if setter.say.given else ():
        rules = rules if rules.y <= foot else _how_to_play(imprint, prompts, setter, size, brief)
    return rules


def _with_vignette(marks: list[Mark], top: float, foot: float, imprint: Imprint, salt: str = "") -> Scene:
    left, _, right, _ = text_box(imprint.page)
    picture = vignette(imprint.seed + salt, imprint.setting, (left, top + 4, right, foot - 3))
    return Scene([*picture, *marks], imprint.page.page_width, imprint.page.height)


def has_room_to_teach(imprint: Imprint, setter: Typesetter) -> bool:
    """Whether How to play can be on the back cover. A mini zine has no page to spare for it."""
    if imprint.mini:
        return True
    if imprint.page.small and not imprint.blurb:
        foot = text_box(imprint.page)[3] - depth_of(_colophon(imprint, setter)) - 2
        return _how_to_play(imprint, setter.say("to-prompts"), setter, SMALLEST).y <= foot
    if imprint.blurb or not (imprint.credits or imprint.price or imprint.address):
        return not imprint.blurb
    foot = text_box(imprint.page)[3] - depth_of(_colophon(imprint, setter)) - 3
    return _how_to_play(imprint, setter.say("to-prompts"), setter, _RULES_SIZES[-2]).y <= foot


def how_to_play_page(imprint: Imprint, setter: Typesetter, prompts: str = "") -> Scene:
    foot = text_box(imprint.page)[3]
    rules = _rules_above(foot, imprint, prompts, setter)
    return _with_vignette(rules.marks, rules.y, foot, imprint, "/inside")


def _blurb(imprint: Imprint, room: float, setter: Typesetter) -> list[Slice]:
    prose = Prose.on(imprint.page, setter)
    for share in (1.2, 1.1, 1.0, 0.9, 0.8, 0.0):
        sized = replace(prose, size=max(SMALLEST, round(prose.size * share, 1)))
        slices = _markdown(imprint.blurb, "blurb", sized)
        # The larger sizes are for a short blurb, which leaves room for a picture.
        if depth_of(slices) <= room * (0.7 if share > 1 else 1):
            return slices
    field = "blurb" if len(imprint.blurb) > len(imprint.credits) else "credits"
    cause = f"The back cover cannot hold all of the {field}. Move some of it to a page of text."
    raise SunbrightError(cause, field=field)


def _mini_back(imprint: Imprint, setter: Typesetter) -> Scene:
    """Under the folding pictures, the blurb; or else as much of the rules as has room."""
    (left, top, right, foot), colophon = text_box(imprint.page), _colophon(imprint, setter)
    marks = folding_pictures(left, top, right - left, setter)
    top, foot = top + FOLDING_DEPTH, foot - depth_of(colophon)
    if imprint.blurb or top > foot:
        blurb = _blurb(imprint, foot - top - 3, setter)
        marks, top = marks + stacked(blurb, top + 1), top + 1 + depth_of(blurb)
    else:
        tries = (
            rules_block(imprint.samples[0], right - left, True, options, spacing, setter)
            for options in (True, False)
            for spacing in get_args(Spacing)
        )
        if imprint.journeys and (rules := next((one for one in tries if one.depth < foot - top - 1), None)):
            marks, top = marks + [moved(mark, left, top) for mark in rules.marks], top + rules.depth
    return _with_vignette([*marks, *stacked(colophon, foot)], top - 3, foot + 2, imprint)


def back_cover(imprint: Imprint, setter: Typesetter, prompts: str = "", teach: bool = True) -> Scene:
    """`prompts` points to the tables inside. Unless it is to `teach`, the blurb takes the rules' place."""
    if imprint.mini:
        return _mini_back(imprint, setter)
    _, top, _, foot = text_box(imprint.page)
    colophon = _colophon(imprint, setter)
    foot -= depth_of(colophon)
    if teach:
        rules = _rules_above(foot - 2, imprint, prompts, setter)
        marks, top = rules.marks, rules.y
    else:
        blurb = _blurb(imprint, foot - top - 5, setter)
        marks, top = stacked(blurb, top + 2), top + 2 + depth_of(blurb)
    return _with_vignette([*marks, *stacked(colophon, foot)], top, foot, imprint)
