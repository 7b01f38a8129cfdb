"""The box that takes a Passage's rolls: strokes in pencil, or each total with a tick or a cross."""

from collections.abc import Sequence

import numpy as np

from sunbright.rules.facts import Rolled
from sunbright.rules.words import Words
from sunbright.scene.marks import Mark, Path
from sunbright.scene.shapes import line, rounded
from sunbright.scene.typeset import SMALLEST, Typesetter

TALLY_HEIGHT = 3.9
_LEAST_WIDTH, _HARD_WIDTH = 12.0, 17.0
_HARD = 10  # From this Difficulty a pencil may need a dozen strokes.
_SIZE, _SIGN, _MARGIN = 9.5, 2.3, 0.9


def _entries(rolls: Sequence[Rolled], short: bool, say: Words) -> list[tuple[str, bool | None]]:
    """Words, and whether a tick or a cross follows them. With `short`, the misses are only counted."""
    if short and len(rolls) > 3:
        return [(say("rolls-short", count=len(rolls) - 1), None), (str(rolls[-1].total), rolls[-1].passed)]
    return [(str(roll.total), roll.passed) for roll in rolls]


def _width(words: str, passed: bool | None, setter: Typesetter) -> float:
    return setter.width(words, "hand", _SIZE) + (0.8 if passed is None else _SIGN + 0.5)


def tally_width(rolls: Sequence[Rolled], difficulty: int, short: bool, setter: Typesetter) -> float:
    if not rolls:
        return _HARD_WIDTH if difficulty >= _HARD else _LEAST_WIDTH
    return max(
        8.0,
        sum(_width(*entry, setter) for entry in _entries(rolls[-40:], short, setter.say))
        + 2 * _MARGIN
        + (len(rolls) > 99),
    )


def tally_marks(
    rolls: Sequence[Rolled], right: float, bottom: float, width: float, short: bool, setter: Typesetter
) -> list[Mark]:
    x, y = right - width + _MARGIN, bottom - TALLY_HEIGHT / 2
    marks: list[Mark] = [
        Path([rounded((right - width, bottom - TALLY_HEIGHT, right, bottom), 0.8)], 0.16, closed=True)
    ]
    if not rolls:
        marks += setter.set(setter.say("rolls"), x, y + 0.75, "italic", SMALLEST, within=width - 2 * _MARGIN)
    for words, passed in _entries(rolls, short, setter.say):
        marks += setter.set(words, x, y + 1.0, "hand", _SIZE, "red")
        x += _width(words, passed, setter)
        middle = x - _SIGN / 2 - 0.2
        if passed:
            tick = line((middle - 0.6, y), (middle - 0.15, y + 0.7), (middle + 0.8, y - 0.8))
            marks.append(Path([tick], 0.28, "red"))
        elif passed is not None:
            # Raised and close to its number, since on the line it would read as 7 times 12.
            cross = [
                line((-0.42, -0.42 * way), (0.42, 0.42 * way)) + np.array([middle - 0.5, y - 0.85])
                for way in (1, -1)
            ]
            marks.append(Path(cross, 0.22, "red"))
    return marks
