"""What heads each part of the journal: the errand, a Passage's name and tally, or the last town."""

from functools import cache

import numpy as np

from sunbright.land.art import art_for
from sunbright.land.art.kit import drawn
from sunbright.land.country import standing
from sunbright.pages.dice import sunburst
from sunbright.pages.journal.block import MARGIN, Block
from sunbright.pages.journal.entries import Entry
from sunbright.pages.overflow import Overflow
from sunbright.pages.tally import tally_marks, tally_width
from sunbright.pages.writing import tab
from sunbright.rules.country import Place
from sunbright.rules.page_format import A6
from sunbright.rules.state import State
from sunbright.rules.story import in_a_sentence
from sunbright.scene.marks import Path, Stamp, Symbol, symbol
from sunbright.scene.shapes import circle, dotted, line, outlined, solid
from sunbright.scene.typeset import SMALLEST

INDENT = 7.0  # Of a name, after its tab.
_DEPTH, _BASELINE = 5.3, 4.2
_NAME_SIZES = (11.5, 10.5, 9.5, 8.5, 7.5)
_PICTURE_WIDTH, _TOWN_WIDTH, _PICTURE_DEPTH = 12.0, 16.0, 11.4
_RING = 2.3
# By Difficulty. A gate of five strokes takes 4.5 mm, and a 12 takes 36 rolls on average.
_TALLY_WIDTHS, _USUAL_TALLY, _WIDEST_TALLY = {10: 24.0, 11: 32.0, 12: 40.0}, 19.5, 40.0
_NARROW, _NARROW_TALLY = 90.0, 24.0  # In a narrower part the name needs some of the tally's room,
_NO_PICTURES = 70.0  # and in one narrower than this, the picture's.


@cache
def _waves() -> Symbol:
    along = np.linspace(0, 1, 49)
    rows = ((-3, 3, -4.4, 2), (-4.5, 4.5, -2.2, 3), (-3, 3, 0, 2))
    lines = [
        np.column_stack([left + (right - left) * along, y + 0.9 * abs(np.sin(along * np.pi * crests))])
        for left, right, y, crests in rows
    ]
    return symbol("journal-waves", [Path(lines, 0.24)])


@cache
def _river() -> Symbol:
    along = np.linspace(-1, 1, 40)
    banks = [np.column_stack([5.5 * along, y + 0.7 * np.sin(along * 3.4)]) for y in (-3.6, 0)]
    ripples = [
        np.column_stack([x + 1.2 * along, y + 0.18 * np.sin(along * 6)])
        for x, y in ((-3, -2.4), (-0.2, -1.7), (3, -1.2))
    ]
    reeds = [
        line((x, -4.3), (x + lean, y))
        for x, lean, y in ((-3.4, -0.6, -6.6), (-2.8, 0, -7.4), (-2.2, 0.7, -6.8))
    ]
    heads = [
        line(reed[1] + (reed[0] - reed[1]) * 0.4, reed[1] + (reed[0] - reed[1]) * 0.12) for reed in reeds
    ]
    return symbol("journal-river", [Path(banks, 0.26), Path([*ripples, *reeds], 0.15), Path(heads, 0.45)])


def _drawing(state: State, place: Place) -> Symbol:
    art = art_for(state.setup.setting)
    if place.role == "river":
        return _river()
    if place.role == "sea":
        return next((drawn(motif) for motif in art.afloat if motif.name == place.afloat), _waves())
    return standing(place, art, A6).symbol


def _picture(block: Block, drawing: Symbol, width: float) -> None:
    left, top, right, bottom = drawing.box
    scale = min(1.0, width / (right - left), (_PICTURE_DEPTH - 1.8) / (bottom - top))
    x, y = block.width - width / 2, (_PICTURE_DEPTH + 0.6) / 2
    block.marks.append(Stamp(drawing, x - scale * (left + right) / 2, y - scale * (top + bottom) / 2, scale))
    # In a narrow part most answers reach the picture, so their tall letters must clear it too.
    block.picture_width, block.picture_depth = width + 1.2, _PICTURE_DEPTH + (block.width < _NARROW)


def _errand(block: Block, errand: str, overflow: Overflow) -> None:
    setter, room = block.setter, block.width - MARGIN
    block.label(block.setter.say("journal-errand"), 2.5)
    tries = ((9.3, 1), (8.8, 1), (9.0, 2), (8.3, 2), (7.5, 2), (7.5, 4))
    fitted = ((size, setter.fit(errand, "italic", size, [room] * count)) for size, count in tries)
    size, lines = next((one for one in fitted if one[1]), (8.3, None))
    if lines is None:
        overflow.headings.append((setter.say("errand"), errand))
    elif len(lines) == 2:  # Of even length, so that no word is left by itself.
        even = min(room, setter.width(errand, "italic", size) / 2 + 9)
        lines = setter.fit(errand, "italic", size, [even] * 2) or lines
    for words in lines or [block.setter.say("see-notes")]:
        block.marks += setter.set(words, MARGIN, block.depth + 2.5, "italic", size, within=room)
        block.depth += 3.3
    block.depth += 0.3


def _tally(block: Block, state: State, entry: Entry) -> float:
    """The box and the ring. Returns where they begin."""
    setter, rolls = block.setter, state.rolls[entry.passage]
    difficulty, right = state.route.difficulties[entry.passage], block.right(0)
    for_pencil = 12.0 * bool(rolls and entry.to_come)
    widest = _NARROW_TALLY if block.width < _NARROW else _WIDEST_TALLY
    short = tally_width(rolls, difficulty, False, setter) + for_pencil > widest
    least = _TALLY_WIDTHS.get(difficulty, _USUAL_TALLY) if entry.to_come else _USUAL_TALLY
    width = max(min(least, widest), tally_width(rolls, difficulty, short, setter) + for_pencil)
    x, y = right - width - 1.2 - _RING, 2.9
    block.marks += [
        *tally_marks(rolls, right, 4.85, width, short, setter),
        outlined(circle(x, y, _RING), width=0.35, ink="red"),
        *setter.set(
            f"{difficulty}+", x, y + 0.75, "bold", 7.5 if difficulty < 10 else SMALLEST, align="centre"
        ),
    ]
    return x - _RING - 1.2


def _name(block: Block, state: State, passage: int, end: float, overflow: Overflow) -> None:
    setter, name, room = block.setter, state.names[passage], end - INDENT
    land = setter.say.land(state.route.lands[passage])
    land_width = setter.width(land, "text", 7.2) + 2
    if not name:
        used = room - land_width * (room - land_width > 28)
        block.marks.append(dotted(line((INDENT, _BASELINE + 0.5), (INDENT + used, _BASELINE + 0.5))))
    elif size := setter.largest(name[:200], "italic", _NAME_SIZES, room):
        used = setter.width(name, "italic", size)
        block.marks += setter.set(name, INDENT, _BASELINE, "italic", size)
    else:
        used, lines = room, setter.fit(name, "italic", SMALLEST, [room] * 2)
        if lines is None:
            overflow.passages.add(passage)
        for n, words in enumerate(reversed(lines or [block.setter.say("see-notes")])):
            block.marks.insert(
                len(block.marks) - n,
                *setter.set(words, INDENT, 4.6 - 2.3 * n, "italic", SMALLEST, within=room),
            )
    if used + land_width <= room + 0.01:
        block.marks += setter.set(land, INDENT + used + 2, _BASELINE, "text", 7.2)


def _town(block: Block, state: State) -> None:
    town, room = state.place("end"), block.right(0) - INDENT
    words = (
        block.setter.say("at-place", place=in_a_sentence(town)[:200])
        if town
        else block.setter.say("at-the-end")
    )
    size = block.setter.largest(words, "italic", _NAME_SIZES, room)
    block.marks += [
        Stamp(sunburst(), 2.5, 3.1, 0.26),
        solid(circle(2.5, 3.1, 1.3), ink="red"),
        *block.setter.set(
            words if size else block.setter.say("at-the-end"),
            INDENT,
            _BASELINE,
            "italic",
            size or _NAME_SIZES[0],
            within=room,
        ),
    ]


def head(block: Block, state: State, entry: Entry, overflow: Overflow) -> None:
    if entry.kind == "opening":
        _errand(block, state.errand, overflow)
        return
    block.marks.append(Path([line((0, 0), (block.width, 0))], 0.3, "red"))
    block.depth = _DEPTH
    if entry.sight is not None and (entry.kind == "closing" or block.width > _NO_PICTURES):
        width = _TOWN_WIDTH if entry.kind == "closing" else _PICTURE_WIDTH
        _picture(block, _drawing(state, state.places[entry.sight]), width)
    if entry.kind == "closing":
        _town(block, state)
        return
    block.marks += tab(entry.passage, 0, 0, block.setter, 4.8)
    if entry.kind == "continued":
        block.marks += block.setter.set(block.setter.say("continued"), INDENT, _BASELINE - 0.6, "italic", 8.3)
    else:
        _name(block, state, entry.passage, _tally(block, state, entry), overflow)
