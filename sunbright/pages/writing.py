"""Rules each clearing, and writes the Passage's rolls and notes in it."""

from collections.abc import Sequence

from sunbright.pages.note_lines import of_notes
from sunbright.pages.overflow import Overflow, with_lead_in
from sunbright.pages.plan import PITCH, Clearing, Plan
from sunbright.rules.facts import Rolled
from sunbright.rules.state import State
from sunbright.rules.text import NUMERALS
from sunbright.scene.marks import Mark, Path, Text
from sunbright.scene.shapes import circle, dotted, line, rounded, solid
from sunbright.scene.typeset import SMALLEST, Typesetter

_SIZES = (11.5, 10.5, 9.8, 9.0, 8.4)
_BOX, _BOX_STEP = 4.3, 4.7
_TAB = 5.0
_CAPTION_ROOM = 11.0
_BETWEEN_NOTES = "•"


def tab(passage: int, x: float, y: float, setter: Typesetter) -> list[Mark]:
    """A bookmark with the Passage's numeral, hanging from x, y."""
    ribbon = line((x, y), (x + _TAB, y), (x + _TAB, y + 4.4), (x + _TAB / 2, y + 3.6), (x, y + 4.4))
    numeral = setter.set(NUMERALS[passage], x + _TAB / 2, y + 2.65, "bold", 7.5, "white", align="centre")
    return [solid(ribbon, ink="red"), *numeral]


def handwritten(text: str, x: float, y: float, size: float, setter: Typesetter) -> list[Text]:
    """Just above a rule at y, and never quite level."""
    tilt = (sum(map(ord, text)) % 7 - 3.6) * min(0.16, 4 / (len(text) + 1))
    return setter.set(text, x, y - 0.75, "hand", size, "red", turn=tilt)


def _boxes(clearing: Clearing, rolls: int) -> int:
    return max(3, min(rolls, int((clearing.width - _CAPTION_ROOM) / _BOX_STEP)))


def _widths(clearing: Clearing, rolls: int) -> list[float]:
    widths = [clearing.width - 1] * clearing.lines
    widths[0] -= _TAB + 0.6
    widths[-1] -= _boxes(clearing, rolls) * _BOX_STEP + 0.4
    return widths


def _set(
    state: State, plan: Plan, passage: int, notes: Sequence[int], setter: Typesetter
) -> tuple[float, list[str]] | None:
    """The largest hand in which all these notes fit the clearing, and their lines."""
    clearing = plan.clearings[passage]
    if clearing is None:
        return None
    widths, texts = (
        _widths(clearing, len(state.rolls[passage])),
        [with_lead_in(state.notes[n], passage) for n in notes],
    )
    if sum(map(len, texts)) > 2 * sum(widths):
        return None
    for size in _SIZES:
        for joint in (f"\n{_BETWEEN_NOTES} ", f" {_BETWEEN_NOTES} "):  # A line each reads best.
            if (lines := setter.fit(joint.join(texts), "hand", size, widths)) is not None:
                return size, lines
    return None


def has_room(state: State, plan: Plan, passage: int, notes: Sequence[int], setter: Typesetter) -> bool:
    return _set(state, plan, passage, notes, setter) is not None


def _roll_boxes(clearing: Clearing, rolls: Sequence[Rolled], setter: Typesetter) -> list[Mark]:
    count, bottom = _boxes(clearing, len(rolls)), clearing.y + clearing.lines * PITCH
    lefts = [clearing.x + clearing.width - _BOX - _BOX_STEP * n for n in reversed(range(count))]
    marks: list[Mark] = [
        Path(
            [rounded((x, bottom - _BOX + 0.2, x + _BOX, bottom + 0.2), 0.6) for x in lefts], 0.16, closed=True
        )
    ]
    shown: Sequence[Rolled | None] = rolls if len(rolls) <= count else [*rolls[: count - 2], None, rolls[-1]]
    for x, roll in zip(lefts, shown, strict=False):
        middle, y = x + _BOX / 2, bottom + 1.6
        marks += setter.set(
            str(roll.total) if roll else "…", middle - 0.25, bottom - 1, "hand", 10, "red", align="centre"
        )
        if roll and roll.passed:
            marks.append(
                Path([line((middle - 0.8, y), (middle - 0.2, y + 0.75), (middle + 1, y - 0.8))], 0.28, "red")
            )
        elif roll:
            cross = [
                line((middle - 0.65, y - 0.65 * way), (middle + 0.65, y + 0.65 * way)) for way in (1, -1)
            ]
            marks.append(Path(cross, 0.24, "red"))
    return marks


def _ruled(clearing: Clearing, passage: int, rolls: int, goes_on: bool, setter: Typesetter) -> list[Mark]:
    left, top, right, _ = clearing.box
    rules = [line((left, top + PITCH * n), (right, top + PITCH * n)) for n in range(1, clearing.lines + 1)]
    rules[-1][1, 0] = end = right - _boxes(clearing, rolls) * _BOX_STEP - 0.4
    caption = setter.set(
        "see notes" if goes_on else "rolls", end, rules[-1][0, 1] + 2.1, "italic", SMALLEST, align="right"
    )
    return [
        dotted(*rules),
        Path([line((left, top), (right, top))], 0.22, "red"),
        *tab(passage, left, top, setter),
        *caption,
    ]


def clearing_marks(
    state: State, plan: Plan, passage: int, notes: Sequence[int], setter: Typesetter, overflow: Overflow
) -> list[Mark]:
    """Writes as many of the notes as fit, in order and each whole. The rest go on in the notes pages."""
    clearing, rolls = plan.clearings[passage], state.rolls[passage]
    fitted, size, lines = 0, 0.0, list[str]()
    while fitted < len(notes) and (setting := _set(state, plan, passage, notes[: fitted + 1], setter)):
        fitted, (size, lines) = fitted + 1, setting
    overflow.notes |= dict.fromkeys(notes[fitted:], passage)
    goes_on = fitted < len(notes) or len(rolls) > (_boxes(clearing, len(rolls)) if clearing else 0)
    if goes_on:
        overflow.passages.add(passage)
    if clearing is None:
        return []
    marks = _ruled(clearing, passage, len(rolls), goes_on, setter) + _roll_boxes(clearing, rolls, setter)
    if (leader := plan.leaders[passage]) is not None:
        marks += [Path([leader], 0.2, "red"), solid(circle(leader[0, 0], leader[0, 1], 0.42), ink="red")]
    written: list[Text] = []
    for n, text in enumerate(lines):
        indent = _TAB + 1.0 if n == 0 else 0.4
        written += handwritten(text, clearing.x + indent, clearing.y + PITCH * (n + 1), size, setter)
    run_on = [
        (note, (_BETWEEN_NOTES if n else "") + with_lead_in(state.notes[note], passage))
        for n, note in enumerate(notes[:fitted])
    ]
    return [*marks, *of_notes(written, run_on)]
