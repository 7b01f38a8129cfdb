"""Sets questions and their answers one under another, in a clearing that has been written in."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from sunbright.pages.plan import Clearing
from sunbright.pages.tally import TALLY_HEIGHT
from sunbright.scene.typeset import SMALLEST, Style, Typesetter

Parts = list[tuple[str, Style]]

# Points for the hand and for the type, and mm between lines of each. Largest first.
_SIZES = ((11.5, 7.6, 5.0, 3.1), (10.5, 7.2, 4.4, 2.9), (9.5, 6.8, 3.9, 2.7), (8.4, SMALLEST, 3.4, 2.5))
_UNDER_TAB = 5.6  # A baseline nearer the top than this stands beside the tab.
_TAB_ROOM, _EYE_ROOM = 5.9, 3.4


class Exchange(Struct, frozen=True):
    """Either may be empty. `note` is the answer's place in `State.notes`."""

    question: Parts
    answer: str = ""
    note: int | None = None
    far: bool = False


class Line(Struct, frozen=True):
    """`y` is a question's baseline, or the rule under an answer."""

    x: float
    y: float
    size: float
    question: Parts = []
    answer: str = ""
    note: int | None = None
    eye: bool = False


def wrapped(parts: Parts, size: float, widths: Iterator[float], setter: Typesetter) -> list[Parts] | None:
    """Words of several styles in lines, or None if they do not fit. Punctuation keeps to its word."""
    words: list[Parts] = [[]]
    for text, style in parts:
        for n, piece in enumerate(text.split(" ")):
            if n:
                words[-1].append((" ", words[-1][-1][1] if words[-1] else style))
                words.append([])
            words[-1] += [(piece, style)] if piece else []
    lines: list[Parts] = []
    room = 0.0
    for word in words:
        needs = sum(setter.width(text, style, size) for text, style in word)
        if needs - size * 0.06 > room or not lines:
            lines.append([])
            if needs > (room := next(widths, -1)):
                return None
        lines[-1] += word
        room -= needs
    return [
        [("".join(text for text, _ in run), style) for style, run in groupby(line, key=lambda part: part[1])]
        for line in lines
    ]


def _set(
    clearing: Clearing,
    exchanges: Sequence[Exchange],
    tally: float,
    sizes: Sequence[float],
    setter: Typesetter,
) -> list[Line] | None:
    (left, top, right, bottom), (hand, small, hand_pitch, small_pitch) = clearing.box, sizes
    lines: list[Line] = []

    def span(y: float, indent: float) -> tuple[float, float]:
        start = left + (_TAB_ROOM if y < top + _UNDER_TAB + (indent < 1) else 0) + indent
        return start, right - start - (tally + 0.8 if y > bottom - TALLY_HEIGHT - 0.5 else 0.3)

    y = top + 0.1
    for one in exchanges:
        if one.question:
            ys = [y + small_pitch * n for n in range(1, int((bottom - y) / small_pitch) + 1)]
            spans = [span(at, _EYE_ROOM if one.far and not n else 0.4) for n, at in enumerate(ys)]
            asked = wrapped(one.question, small, iter(width for _, width in spans), setter)
            if asked is None:
                return None
            lines += [
                Line(spans[n][0], ys[n], small, parts, eye=one.far and not n) for n, parts in enumerate(asked)
            ]
            y = ys[len(asked) - 1] + 0.9
        ys = [y + hand_pitch * n for n in range(1, int((bottom - y) / hand_pitch) + 1)]
        spans = [span(at - 0.75, 0.4) for at in ys]
        written = (
            setter.fit(one.answer, "hand", hand, [width - 0.4 for _, width in spans]) if one.answer else []
        )
        if written is None or y > bottom + 0.3:
            return None
        lines += [
            Line(spans[n][0], ys[n], hand, answer=words, note=one.note) for n, words in enumerate(written)
        ]
        y = ys[len(written) - 1] + 0.1 if written else y - 0.5
    return lines


def dialogue(
    clearing: Clearing, exchanges: Sequence[Exchange], tally: float, setter: Typesetter
) -> list[Line] | None:
    """In the largest hand that holds them all, if any does. `tally` is the width of that box."""
    letters = sum(len(one.answer) + sum(len(text) for text, _ in one.question) for one in exchanges)
    if letters > clearing.width * clearing.lines * 3:
        return None
    return next(
        (lines for sizes in _SIZES if (lines := _set(clearing, exchanges, tally, sizes, setter))), None
    )
