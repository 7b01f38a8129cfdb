"""Things sensed from afar: a numbered mark on the map, with its words beside it where there is room."""

from functools import cached_property
from math import ceil
from typing import Literal

import numpy as np
from msgspec import Struct

from sunbright.land.ground import (
    Field,
    fitting,
    lowest_among,
)
from sunbright.pages.dialogue import Parts, wrapped
from sunbright.pages.note_lines import index_of, of_note
from sunbright.pages.plan import FAR_PITCH, Lookout, Plan
from sunbright.pages.pointing import hit_on
from sunbright.pages.writing import eye, handwritten
from sunbright.rules.facts import Noted
from sunbright.rules.page_format import Position
from sunbright.rules.state import State
from sunbright.rules.text import NUMERALS
from sunbright.scene import breaks
from sunbright.scene.marks import Box, Layer, Mark, Stamp
from sunbright.scene.shapes import dotted, grown, line, outlined, rounded
from sunbright.scene.typeset import SMALLEST, Typesetter

_SIZES = (10.0, 9.2, 8.4, 7.8)
_SHAPES = ((28, 1), (28, 2), (22, 3), (36, 2), (17, 4), (36, 3), (44, 4))  # Width and lines, best first.
_EYE = 3.2
_QUESTION_PITCH = 2.6
_NEAR_MM = 9.0  # How far words may shift from the point that the player chose.
_ANYWHERE_MM = 70.0  # And from what they tell of, where the player chose no point.
_OVER_SYMBOLS = 30.0  # How far they would go to hide none of the land.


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

    def __init__(self, state: State, plan: Plan, land: Layer, setter: Typesetter) -> None:
        self.land = land
        self.state, self.plan, self.setter = state, plan, setter
        self.free, self.grid = list(plan.spots) if land.marks else [], plan.site.ground.grid
        self.shut = self.grid.off_limits | (plan.site.ground.room < 1.4) | (plan.site.ground.road < 1.4)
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

    def place(self, note: Noted, fits_clearing: bool) -> bool:
        """Marks the note on the map. False if its words must go to its host's clearing."""
        wanted = self._wanted(note)
        if self.on_passage(note) and fits_clearing:
            return False
        if (spot := self._lookout(note, wanted)) and (
            wanted or self._lines(note, spot.box[2] - spot.box[0], 2)
        ):
            self.free.remove(spot)
            return self._write(note, spot.box, 2)
        aim = wanted or self._sight(note)
        # Words on bare paper are better than a hole in the land, unless the player chose the place.
        if wanted or not fits_clearing:
            for width, lines in _SHAPES:
                if self._lines(note, width, lines) and (
                    box := self._room(aim, width, lines, _NEAR_MM if wanted else _ANYWHERE_MM)
                ):
                    self._lay_slip(box, note, lines)
                    return self._write(note, box, lines)
        if wanted and (box := self._room(aim, ceil(self._indent(note)), 1, np.inf)):
            self._lay_slip(box, note, 0)
            self._write(note, box, 0)
        return False

    def has_lookout(self, note: Noted) -> bool:
        return self._lookout(note, None) is not None

    def place_with(self, note: Noted, question: Parts) -> bool:
        """Writes the note near what it tells of, under its question. False if there is no room."""
        for width, lines in _SHAPES:
            asked = wrapped(question, SMALLEST, iter([width - 0.3] * 3), self.setter)
            if not asked or not self._lines(note, width, lines):
                continue
            head = len(asked) * _QUESTION_PITCH
            if box := self._room(self._sight(note), width, lines, _ANYWHERE_MM, head):
                left, top, right, bottom = box
                wide = max(sum(self.setter.width(*part, SMALLEST) for part in parts) for parts in asked)
                self._lay_slip(box, note, lines, (wide + 0.2, head))
                for n, parts in enumerate(asked, 1):
                    self.marks += self.setter.set_mixed(
                        parts, left + 0.2, top + n * _QUESTION_PITCH, SMALLEST
                    )
                return self._write(note, (left, top + head, right, bottom), lines)
        return False

    def _wanted(self, note: Noted) -> Position | None:
        if note.at:
            return self.grid.page.mapped(note.at.x, note.at.y)
        return None if note.on is None else self.plan.badges[note.on]

    def _sight(self, note: Noted) -> Position:
        sight = self.state.questions(note.passage).sight
        room = None if sight is None else self.plan.labels.get(sight)
        return (room.x, room.y) if room else self.plan.badges[note.passage]

    def _lookout(self, note: Noted, wanted: Position | None) -> Lookout | None:
        """The one that was clicked, or else the one under the place that was asked about."""
        if wanted:
            x, y = wanted
            near = [one for one in self.free if abs(x - one.x) < 16 and one.box[1] - 15 < y < one.box[3] + 3]
        else:
            (x, y), sight = self._sight(note), self.state.questions(note.passage).sight
            near = [one for one in self.free if sight in (None, one.place)]
        return min(near, key=lambda spot: np.hypot(spot.x - x, spot.y - y), default=None)

    @cached_property
    def _drawn(self) -> Field:
        """1 where a symbol stands."""
        drawn = np.zeros((self.grid.deep, self.grid.wide), dtype=np.float32)
        for mark in self.land.marks:
            if isinstance(mark, Stamp):
                left, top, right, bottom = (side * mark.scale for side in mark.symbol.box)
                drawn[
                    max(0, int(mark.y + top)) : ceil(mark.y + bottom),
                    max(0, int(mark.x + left)) : ceil(mark.x + right),
                ] = 1
        drawn[abs(self.plan.site.ground.water) < 2] = 2  # A coast or a river is worse to hide.
        return drawn

    def _hidden(self, width: int, height: int) -> Field:
        """For each top left corner, the share of such a box that lies over the land's drawing."""
        sums = np.pad(self._drawn, ((1, height), (1, width))).cumsum(axis=0).cumsum(axis=1)
        inside: Field = (
            sums[height:, width:] - sums[:-height, width:] - sums[height:, :-width] + sums[:-height, :-width]
        )
        return (inside[:-1, :-1] / (width * height)).astype(np.float32)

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

    def _room(self, aim: Position, width: int, lines: int, reach: float, head: float = 0.0) -> Box | None:
        height = ceil(head + lines * FAR_PITCH + 0.6)
        # The eye should stand on the point, but words near the frame may have to run to its left.
        away = self.grid.from_box((aim[0] - width, aim[1] - height, aim[0], aim[1]))
        cost = np.where(fitting(self.shut, 0, 0, width, height), away, np.inf)
        bare = _OVER_SYMBOLS * self._hidden(width, height) if reach == _ANYWHERE_MM else 0
        nearness = 0.3 * self.grid.from_point(aim[0] - 1, aim[1] - 2.3)
        column, row, _ = lowest_among(cost < reach, cost + nearness + bare)
        if not cost[row, column] < reach:
            return None
        self.shut = self.shut.copy()
        self.shut[max(row - 2, 0) : row + height + 2, max(column - 2, 0) : column + width + 2] = True
        return column, row, column + width, row + height

    def _lay_slip(self, box: Box, note: Noted, lines: int, question: tuple[float, float] = (0, 0)) -> None:
        """A slip of paper just large enough for the note, under a question of this width and height.

        Rubbing out the land line by line would leave scraps of trees among the words.
        """
        (left, top, right, _), (wide, head) = box, question
        size, texts = self._lines(note, right - left, lines) or (_SIZES[0], [""])
        for n, text in enumerate(texts):
            indent = breaks.indent(text) + 0.4 + (0.2 if n else self._indent(note))
            wide = max(wide, indent + self.setter.width(text, "hand", size))
        words = (left, top + 0.7, min(left + wide, right), top + head + len(texts) * FAR_PITCH + 0.3)
        self.marks.append(outlined(rounded(grown(words, 0.75), 1.0), width=0.13, ink="red"))
        self.marks.append(Stamp(eye(), left + 1.4, top + head + FAR_PITCH - 1.5))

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
