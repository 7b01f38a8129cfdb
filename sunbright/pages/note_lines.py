"""Tags handwriting with the notes that it sets, so that the browser knows which one was clicked."""

import unicodedata
from collections.abc import Sequence
from itertools import accumulate, pairwise

from msgspec.structs import replace

from sunbright.rules.facts import Noted
from sunbright.rules.state import State
from sunbright.scene.marks import Text


def index_of(state: State, note: Noted) -> int:
    """By identity, as two notes may read alike."""
    return next(n for n, one in enumerate(state.notes) if one is note)


def of_note(lines: Sequence[Text], note: int | None) -> list[Text]:
    """`note` is a place in `State.notes`."""
    return [line if note is None else replace(line, notes=((note, 1.0),)) for line in lines]


def _letters(text: str) -> int:
    """Those that no line break adds or drops."""
    return sum(not char.isspace() and unicodedata.category(char) != "Cf" for char in text)


def of_notes(lines: Sequence[Text], run_on: Sequence[tuple[int | None, str]]) -> list[Text]:
    """For lines that set these texts one after another, each a note's or none's."""
    bounds = list(pairwise(accumulate((_letters(text) for _, text in run_on), initial=0)))
    tagged, start = [], 0
    for line in lines:
        end = start + _letters(line.text)
        shares = tuple(
            (note, round(min(1.0, (last - start) / (end - start)), 2))
            for (note, _), (first, last) in zip(run_on, bounds, strict=True)
            if note is not None and max(first, start) < min(last, end)
        )
        tagged.append(replace(line, notes=shares))
        start = end
    return tagged
