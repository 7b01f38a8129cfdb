"""Rules each clearing, heads it with its questions, and writes the Passage's rolls and notes in it."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from sunbright.pages.dialogue import Exchange, Line, Parts, dialogue
from sunbright.pages.note_lines import of_note, of_notes
from sunbright.pages.overflow import Overflow, with_lead_in
from sunbright.pages.plan import FULL_HEAD, PITCH, Clearing, Plan
from sunbright.pages.tally import TALLY_HEIGHT, tally_marks, tally_width
from sunbright.rules.facts import Noted
from sunbright.rules.state import State
from sunbright.rules.story import in_a_sentence
from sunbright.rules.text import NUMERALS
from sunbright.scene.breaks import indent
from sunbright.scene.marks import Mark, Path, Stamp, Symbol, Text, symbol
from sunbright.scene.shapes import arc, circle, dotted, line, solid
from sunbright.scene.typeset import SMALLEST, Style, Typesetter

_SIZES = (11.5, 10.5, 9.8, 9.0, 8.4)
_RUN_ON_SIZES = (9.0, 8.4)
_QUESTION_SIZES = (8.3, 7.8, 7.4, 7.0, SMALLEST)
_TAB, _EYE = 5.0, 3.4
_LEAST_BEGINNING = 12  # Characters. Less of a long note is not worth starting on the map.
_GOES_ON_ROOM = 9.8
_BETWEEN_NOTES = "•"


@cache
def eye() -> Symbol:
    lids = np.concatenate([arc(0, 0.75, 1.55, 1.55, 209, 331, 8), arc(0, -0.75, 1.55, 1.55, 29, 151, 8)])
    return symbol(
        "eye", [Path([lids], 0.2, "red", "white", closed=True), solid(circle(0, 0, 0.46), ink="red")]
    )


def tab(passage: int, x: float, y: float, setter: Typesetter, deep: float = 4.4) -> list[Mark]:
    """A bookmark with the Passage's numeral, hanging from x, y."""
    ribbon = line((x, y), (x + _TAB, y), (x + _TAB, y + deep), (x + _TAB / 2, y + deep - 0.8), (x, y + deep))
    numeral = setter.set(
        NUMERALS[passage], x + _TAB / 2, y + deep / 2 + 0.45, "bold", 7.5, "white", align="centre"
    )
    return [solid(ribbon, ink="red"), *numeral]


def handwritten(text: str, x: float, y: float, size: float, setter: Typesetter) -> list[Text]:
    """Just above a rule at y, and never quite level."""
    tilt = (sum(map(ord, text)) % 7 - 3.6) * min(0.16, 4 / (len(text) + 1))
    return setter.set(text, x + indent(text), y - 0.75, "hand", size, "red", turn=tilt)


def pointed(question: str, name: str) -> list[tuple[str, Style]]:
    """A question in italics, with the place that it names in bold."""
    for wording in (name, name[:1].upper() + name[1:], name.removeprefix("the ")):
        before, found, after = question.partition(wording) if wording else (question, "", "")
        if found:
            return [(before, "italic"), (found, "bold"), (after, "italic")]
    return [(question, "italic")]


def one_line(
    parts: Sequence[tuple[str, Style]],
    x: float,
    y: float,
    width: float,
    sizes: Sequence[float],
    setter: Typesetter,
) -> list[Text]:
    """At the first of the sizes that fits, or nothing."""
    natural = sum(setter.width(words, style, 10) for words, style in parts) / 10
    size = next((size for size in sizes if natural * size <= width), None)
    return setter.set_mixed(parts, x, y, size) if size else []


class _Written(Struct, frozen=True):
    """`begun` counts the notes in these lines, and `rest` is what the last of them goes on to say."""

    size: float
    lines: list[str]
    begun: int
    short_tally: bool
    rest: str = ""


class ClearingWriter:
    """`shown` holds the places that the map draws, which alone a question may name."""

    def __init__(self, state: State, plan: Plan, shown: Sequence[int], setter: Typesetter) -> None:
        self.state, self.plan, self.shown, self.setter = state, plan, shown, setter
        self.asked_on_land: set[int] = set()  # Passages whose far question went with its answer.

    def _tally(self, passage: int, short: bool) -> float:
        return tally_width(
            self.state.rolls[passage], self.state.route.difficulties[passage], short, self.setter
        )

    def _many_rolls(self, passage: int) -> bool:
        return len(self.state.rolls[passage]) > 4

    def _widths(self, clearing: Clearing, passage: int, short: bool, spare: float = 0.0) -> list[float]:
        widths = [clearing.width - 1] * clearing.lines
        widths[-1] -= self._tally(passage, short) + spare
        return widths

    def _texts(self, passage: int, notes: Sequence[int]) -> list[str]:
        return [with_lead_in(self.state.notes[n], passage, self.setter.say) for n in notes]

    def _whole(self, clearing: Clearing, passage: int, notes: Sequence[int]) -> _Written | None:
        """The largest hand in which all these notes fit. A long run of rolls gives way to them."""
        texts = self._texts(passage, notes)
        if sum(map(len, texts)) > 2 * clearing.width * clearing.lines:
            return None
        for short in (False, True)[: 1 + (len(self.state.rolls[passage]) > 3)]:
            widths = self._widths(clearing, passage, short)
            for size in _SIZES if widths[-1] > 0 or short else ():
                for joint in ("\n", " ")[: 1 + (len(texts) > 1)]:  # A line each reads best.
                    lines = self.setter.fit(f"{joint}{_BETWEEN_NOTES} ".join(texts), "hand", size, widths)
                    if lines is not None:
                        return _Written(size, lines, len(notes), short)
        return None

    def _running_on(self, clearing: Clearing, passage: int, notes: Sequence[int]) -> _Written:
        """The notes in order, as far as the lines go."""
        widths, texts = self._widths(clearing, passage, True, _GOES_ON_ROOM), self._texts(passage, notes)
        best = _Written(_RUN_ON_SIZES[0], [], 0, True)
        for count, last in enumerate(texts, 1):
            for size in _RUN_ON_SIZES:
                lines, rest = self.setter.fill(
                    f" {_BETWEEN_NOTES} ".join(texts[:count]), "hand", size, widths
                )
                if not rest:
                    best = _Written(size, lines, count, True)
                    break
            else:
                begun = len(" ".join(last.split())) - len(rest) >= _LEAST_BEGINNING
                return _Written(size, lines, count, True, rest) if begun else best
        return best

    def has_room(self, passage: int, notes: Sequence[int]) -> bool:
        clearing = self.plan.clearings[passage]
        return clearing is not None and self._whole(clearing, passage, notes) is not None

    def far_question_of(self, note: Noted) -> Parts:
        """Nothing if it is not known, or is about a place that the map leaves out."""
        sight, question = self.state.questions(note.passage).sight, self.state.asked(note)
        if sight is None or sight not in self.shown or not question:
            return []
        return pointed(question, in_a_sentence(self.state.places[sight]))

    def asks_afar(self, passage: int, notes: Sequence[int]) -> bool:
        """Whether the clearing holds these notes and still has room for its far question."""
        clearing = self.plan.clearings[passage]
        lines = self._dialogue(clearing, passage, notes) if clearing else None
        return any(one.eye for one in lines or ())

    def _far_notes(self, passage: int) -> list[Noted]:
        """But for any sent to a Passage ahead, whose question would look unanswered here."""
        notes = self.state.notes_on(passage)
        return [note for note in notes if note.kind == "afar" and note.on in (None, passage)]

    def _far_question(self, passage: int, x: float, y: float, width: float) -> list[Mark]:
        """The question if it fits, or else just the place to look at."""
        state, asked = self.state, self.state.questions(passage)
        if asked.sight not in self.shown or asked.sight is None:
            return []
        place = state.places[asked.sight]
        answered = (state.asked(note) for note in state.notes_on(passage) if note.kind == "afar")
        question = pointed(next(answered, "") or asked.afar, in_a_sentence(place))
        cue: list[tuple[str, Style]] = [(f"{self.setter.say('afar-cue')} ", "italic"), (place.label, "bold")]
        for parts in (question, cue, cue[1:]):
            if words := one_line(parts, x + _EYE, y, width - _EYE, _QUESTION_SIZES[2:], self.setter):
                return [Stamp(eye(), x + 1.3, y - 0.7, 0.92), *words]
        return []

    def _heading(self, clearing: Clearing, passage: int) -> list[Mark]:
        """The questions that are still open or were answered: trouble first, and then the far one."""
        state, full = self.state, clearing.head == FULL_HEAD
        x, width, rolls = clearing.x + _TAB + 0.9, clearing.width - _TAB - 0.9, state.rolls[passage]
        crossed = passage in state.ways
        troubled = not crossed or any(not roll.passed for roll in rolls)
        answered = (state.asked(note) for note in state.notes_on(passage) if note.kind == "setback")
        trouble = next(answered, "") or state.questions(passage).trouble if troubled else ""
        y, sizes = clearing.y + (3.1 if full else 2.6), _QUESTION_SIZES if full else _QUESTION_SIZES[2:]
        marks: list[Mark] = [*one_line([(trouble, "italic")], x, y, width, sizes, self.setter)]
        looked = not crossed or bool(self._far_notes(passage))
        if looked and passage not in self.asked_on_land and (full or not marks):
            marks += self._far_question(passage, x, y + 3.3 if marks else y, width)
        return marks

    def _exchanges(self, passage: int, notes: Sequence[int]) -> list[Exchange]:
        """Each note under its question. A far question stays though its answer is on the map, or to come."""
        state, sight = self.state, self.state.questions(passage).sight
        name = in_a_sentence(state.places[sight]) if sight is not None and sight in self.shown else ""
        found: list[Exchange] = []
        for n in notes:
            note = state.notes[n]
            far = note.kind == "afar"
            question = state.asked(note) if note.passage == passage and (name or not far) else ""
            words = note.text if question else with_lead_in(note, passage, self.setter.say)
            words = f"{_BETWEEN_NOTES} {words}" if found and not question else words
            found.append(Exchange(pointed(question, name) if question else [], words, n, far))
        answered = [state.asked(note) for note in self._far_notes(passage)]
        still_open = [] if passage in state.ways else [state.questions(passage).afar]
        if name and passage not in self.asked_on_land and not any(one.far and one.question for one in found):
            found += [Exchange(pointed(one, name), far=True) for one in (answered or still_open)[:1] if one]
        return found

    def _dialogue(self, clearing: Clearing, passage: int, notes: Sequence[int]) -> list[Line] | None:
        """With every question if they fit; or else with the far one, whose answer means least by itself."""
        exchanges = self._exchanges(passage, notes)
        if not (notes or passage in self.state.ways) or not any(one.question for one in exchanges):
            return None
        fewer = [
            replace(one, question=[], answer=f"{_BETWEEN_NOTES} {one.answer}" if n else one.answer)
            if one.question and not one.far
            else one
            for n, one in enumerate(exchanges)
        ]
        tally = self._tally(passage, self._many_rolls(passage))
        lines = dialogue(clearing, exchanges, tally, self.setter)
        answered = any(note.kind == "afar" and note.text for note in self.state.notes_on(passage))
        if lines is None and fewer != exchanges and answered and any(one.question for one in fewer):
            lines = dialogue(clearing, fewer, tally, self.setter)
        return lines

    def _frame(self, clearing: Clearing, passage: int, short_tally: bool) -> list[Mark]:
        left, top, right, _ = clearing.box
        tally, last = self._tally(passage, short_tally), clearing.rule(clearing.lines)
        marks: list[Mark] = [
            Path([line((left, top), (right, top))], 0.22, "red"),
            *tab(passage, left, top, self.setter, 4.4 if clearing.head == FULL_HEAD else 3.8),
            *tally_marks(self.state.rolls[passage], right, last + 0.1, tally, short_tally, self.setter),
        ]
        if (leader := self.plan.leaders[passage]) is not None:
            marks += [Path([leader], 0.2, "red"), solid(circle(leader[0, 0], leader[0, 1], 0.42), ink="red")]
        return marks

    def _spoken(self, clearing: Clearing, passage: int, lines: Sequence[Line]) -> list[Mark]:
        left, _, right, bottom = clearing.box
        marks: list[Mark] = []
        for one in lines:
            marks += self.setter.set_mixed(one.question, one.x, one.y, one.size)
            marks += of_note(handwritten(one.answer, one.x, one.y, one.size, self.setter), one.note)
            marks += [Stamp(eye(), one.x - _EYE + 1.3, one.y - 0.7, 0.92)] if one.eye else []
        # What is left is ruled too, for a pencil.
        ruled = [*(one.y for one in lines if one.answer), *np.arange(bottom - 0.2, lines[-1].y + 4.2, -PITCH)]
        beside_tally = right - self._tally(passage, self._many_rolls(passage)) - 0.6
        rules = [
            line((left, y), (beside_tally if y > bottom - TALLY_HEIGHT - 0.4 else right, y)) for y in ruled
        ]
        return [*self._frame(clearing, passage, self._many_rolls(passage)), dotted(*rules), *marks]

    def marks(self, passage: int, notes: Sequence[int], overflow: Overflow) -> list[Mark]:
        """Writes the notes in order. What has no room runs on to the notes pages."""
        setter, clearing = self.setter, self.plan.clearings[passage]
        if clearing is None:
            overflow.carry(passage, notes, "")
            return []
        if lines := self._dialogue(clearing, passage, notes):
            return self._spoken(clearing, passage, lines)
        written = self._whole(clearing, passage, notes) or self._running_on(clearing, passage, notes)
        left_over = notes[written.begun - bool(written.rest) :]
        overflow.carry(passage, left_over, written.rest)
        left, _, right, _ = clearing.box
        tally, last = self._tally(passage, written.short_tally), clearing.rule(clearing.lines)
        end = right - tally - 0.6 - (_GOES_ON_ROOM if left_over else 0)
        rules = [line((left, clearing.rule(n)), (right, clearing.rule(n))) for n in range(1, clearing.lines)]
        marks: list[Mark] = [
            dotted(*rules, line((left, last), (max(end, left), last))),
            *self._frame(clearing, passage, written.short_tally),
            *self._heading(clearing, passage),
        ]
        if left_over and end > left - 1:
            marks += setter.set(
                setter.say("see-notes"),
                right - tally - 0.8,
                last - 0.9,
                "italic",
                SMALLEST,
                align="right",
                within=_GOES_ON_ROOM,
            )
        hand = [
            text
            for n, words in enumerate(written.lines, 1)
            for text in handwritten(words, left + 0.4, clearing.rule(n), written.size, setter)
        ]
        texts = self._texts(passage, notes[: written.begun])
        run_on = [(notes[n], f"{_BETWEEN_NOTES}{text}" if n else text) for n, text in enumerate(texts)]
        return [*marks, *of_notes(hand, run_on)]
