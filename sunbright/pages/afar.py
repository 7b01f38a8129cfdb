"""Things sensed from afar: a numbered mark on the map, with its words beside it where there is room."""

from collections.abc import Callable
from functools import cache
from math import ceil
from typing import Literal

import numpy as np
from msgspec import Struct

from sunbright.land.ground import (
    fitting,
    lowest,
)
from sunbright.pages.note_lines import index_of, of_note
from sunbright.pages.plan import FAR_PITCH, Lookout, Plan
from sunbright.pages.pointing import hit_on
from sunbright.pages.writing import handwritten
from sunbright.rules.facts import Noted
from sunbright.rules.page_format import Position
from sunbright.rules.state import State
from sunbright.rules.text import NUMERALS
from sunbright.scene.marks import Box, Mark, Path, Stamp, Symbol, symbol
from sunbright.scene.shapes import arc, circle, dotted, grown, line, rounded, solid
from sunbright.scene.typeset import SMALLEST, Typesetter

_SIZES = (10.0, 9.2, 8.4, 7.8)
_EYE = 3.2
_NEAR_MM = 9.0  # How far words may shift from the point that the player chose.


@cache
def eye() -> Symbol:
    lids = np.concatenate([arc(0, 0.75, 1.55, 1.55, 209, 331, 8), arc(0, -0.75, 1.55, 1.55, 29, 151, 8)])
    return symbol(
        "eye", [Path([lids], 0.2, "red", "white", closed=True), solid(circle(0, 0, 0.46), ink="red")]
    )


def lookout_marks(spot: Lookout) -> list[Mark]:
    left, top, right, _ = spot.box
    rules = [line((left, top + FAR_PITCH * n), (right, top + FAR_PITCH * n)) for n in (1, 2)]
    return [dotted(*rules), Stamp(eye(), left + 1.4, top + FAR_PITCH - 1.5)]


class Fate(Struct, frozen=True):
    """Where a far note's words print. `passage` is the one whose clearing or notes have them.

    `as_put` is false if the player chose somewhere else, which had no room.
    """

    where: Literal["map", "clearing", "notes"]
    passage: int
    as_put: bool


class FarNotes:
    """Places each in the order written, so that a later note never moves an earlier one."""

    def __init__(self, state: State, plan: Plan, setter: Typesetter) -> None:
        self.state, self.plan, self.setter = state, plan, setter
        self.free, self.grid = list(plan.spots), plan.site.ground.grid
        self.shut = self.grid.off_limits | (plan.site.ground.room < 1.0) | (plan.site.ground.road < 1.4)
        self.marks: list[Mark] = []

    def host(self, note: Noted) -> int:
        """The Passage whose clearing takes the words, unless they are written on the land."""
        if note.on is not None:
            return note.on
        passage = hit_on(self.plan, *wanted).passage if (wanted := self._wanted(note)) else None
        return note.passage if passage is None else passage

    def on_passage(self, note: Noted) -> bool:
        """Whether it was put on a Passage, and not at a point in the country."""
        wanted = self._wanted(note)
        return hit_on(self.plan, *wanted).passage is not None if wanted else False

    def place(self, note: Noted, fits_clearing: Callable[[], bool]) -> bool:
        """Marks the note on the map. False if its words must go to its host's clearing."""
        wanted = self._wanted(note)
        if self.on_passage(note) and fits_clearing():
            return False
        if spot := self._lookout(note, wanted):
            self.free.remove(spot)
            return self._write(note, spot.box, 2)
        aim = wanted or self.plan.badges[note.passage]
        # Words on bare paper are better than a hole in the land, unless the player chose the place.
        if wanted or not fits_clearing():
            for width, lines in ((28, 1), (28, 2), (36, 2), (36, 3), (44, 4)):
                if self._lines(note, width, lines) and (
                    box := self._room(aim, width, lines, _NEAR_MM if wanted else 60)
                ):
                    self._knock_out(box, note, lines)
                    return self._write(note, box, lines)
        if box := self._room(aim, ceil(self._indent(note)), 1, np.inf):
            self._knock_out(box, note, 0)
            self._write(note, box, 0)
        return False

    def _wanted(self, note: Noted) -> Position | None:
        if note.at:
            return self.grid.page.mapped(note.at.x, note.at.y)
        return None if note.on is None else self.plan.badges[note.on]

    def _lookout(self, note: Noted, wanted: Position | None) -> Lookout | None:
        x, y = wanted or self.plan.badges[note.passage]
        near = [
            spot
            for spot in self.free
            if not wanted
            or (abs(x - spot.x) < 16 and spot.box[1] - (12 if spot.landmark else 3) < y < spot.box[3] + 3)
        ]
        return min(near, key=lambda spot: np.hypot(spot.x - x, spot.y - y) - 45 * spot.landmark, default=None)

    def _indent(self, note: Noted) -> float:
        return _EYE + self.setter.width(NUMERALS[note.passage], "bold", SMALLEST) + 0.8

    def _lines(self, note: Noted, width: float, lines: int) -> tuple[float, list[str]] | None:
        widths = [width - self._indent(note), *[width - 0.3] * lines][:lines]
        fitted = (
            (size, self.setter.fit(note.text, "hand", size, widths))
            for size in _SIZES
            if len(note.text) < 300
        )
        return next(((size, text) for size, text in fitted if text), None)

    def _room(self, aim: Position, width: int, lines: int, reach: float) -> Box | None:
        height = ceil(lines * FAR_PITCH + 0.6)
        # The eye should stand on the point, but words near the frame may have to run to its left.
        away = self.grid.from_box((aim[0] - width, aim[1] - height, aim[0], aim[1]))
        cost = np.where(fitting(self.shut, 0, 0, width, height), away, np.inf)
        column, row, _ = lowest(cost + 0.3 * self.grid.from_point(aim[0] - 1, aim[1] - 2.3))
        if not cost[row, column] < reach:
            return None
        self.shut = self.shut.copy()
        self.shut[max(row - 1, 0) : row + height + 1, max(column - 1, 0) : column + width + 1] = True
        return column, row, column + width, row + height

    def _knock_out(self, box: Box, note: Noted, lines: int) -> None:
        left, top, right, _ = box
        size, texts = self._lines(note, right - left, lines) or (_SIZES[0], [""])
        for n, text in enumerate(texts):
            width = self.setter.width(text, "hand", size) + (0.5 if n else self._indent(note))
            patch = (left, top + n * FAR_PITCH + 0.7, left + width, top + (n + 1) * FAR_PITCH + 0.2)
            self.marks.append(solid(rounded(grown(patch, 0.6), 1.6), ink="white"))
        self.marks.append(Stamp(eye(), left + 1.4, top + FAR_PITCH - 1.5))

    def _write(self, note: Noted, box: Box, lines: int) -> bool:
        left, top, right, _ = box
        self.marks += self.setter.set(
            NUMERALS[note.passage], left + _EYE, top + FAR_PITCH - 0.75, "bold", SMALLEST, "red"
        )
        size, texts = self._lines(note, right - left, lines) or (0.0, [])
        for n, text in enumerate(texts):
            indent = 0.2 if n else self._indent(note)
            written = handwritten(text, left + indent, top + FAR_PITCH * (n + 1), size, self.setter)
            self.marks += of_note(written, index_of(self.state, note))
        return bool(texts)
