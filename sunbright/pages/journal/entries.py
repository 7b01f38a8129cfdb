"""What the journal says, in order, before any of it is measured."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from sunbright.pages.note_lines import index_of
from sunbright.pages.overflow import with_lead_in
from sunbright.rules.chance import shuffled, stream
from sunbright.rules.facts import Noted
from sunbright.rules.setting import Table
from sunbright.rules.state import State
from sunbright.rules.story import in_a_sentence
from sunbright.rules.text import one_line
from sunbright.tables.story_tables import prompts
from sunbright.tables.wording import draw, own_table

_SURE = 2  # No roll is under this Difficulty.


class Asked(Struct, frozen=True):
    """A question, with its label in the margin. `place` is the name in it that is set in bold."""

    label: str
    question: str
    place: str = ""


class Answer(Struct, frozen=True):
    """`note` is its place in `State.notes`. With no `text`, it is written on the map."""

    asked: Asked
    note: int
    text: str


class Entry(Struct, frozen=True):
    """One part of the journal. `waiting` are the questions left for a pencil, which share its lines."""

    kind: Literal["opening", "passage", "continued", "closing"]
    passage: int
    answers: Sequence[Answer] = ()
    waiting: Sequence[Asked] = ()
    again: Asked | None = None  # For a second failure, if there is room.
    sight: int | None = None  # The place in its picture.
    to_come: bool = False  # It has yet to be played, or is being played.


class Questioner:
    """`shown` holds the places that the map draws, which alone a question may name."""

    def __init__(self, state: State, shown: Sequence[int]) -> None:
        self.state, self.shown, self.say = state, shown, state.setup.setting.say
        self.hidden = [
            in_a_sentence(one) for n, one in enumerate(state.places) if n not in shown and one.name
        ]
        self.used = {note.question for note in state.notes}
        for dealt in state.route.story.questions if state.route.story else ():
            self.used |= {dealt.trouble, dealt.afar}

    def _sight(self, passage: int) -> int | None:
        sight = self.state.questions(passage).sight
        return sight if sight in self.shown else None

    def _asked(self, label: str, pattern: str, passage: int, otherwise: str) -> Asked:
        sight, question = self._sight(passage), self.state.filled(pattern, passage)
        if ("[sight]" in pattern and sight is None) or any(name in question for name in self.hidden):
            return Asked(label, otherwise)
        return Asked(label, question, "" if sight is None else in_a_sentence(self.state.places[sight]))

    def _label(self, word: str, passage: int) -> str:
        return self.say(f"journal-{word}", difficulty=self.state.route.difficulties[passage])

    def _fresh(self, use: str, about: str, own: Table, passage: int) -> str:
        """A question with no blank to fill, and nowhere else on the page. The player's own come first."""
        setting, rng = self.state.setup.setting, stream(self.state.route.seed, f"{use}/{passage}")
        if own:
            among = [one_line(draw(setting, own, rng, self.used))]
        else:
            among = [one.ask for one in prompts(setting, use) if one.about == about]
        among = shuffled(rng, [ask for ask in among if ask and "[" not in ask and ask not in self.used])
        self.used |= set(among[:1])
        return among[0] if among else ""

    def _trouble(self, passage: int) -> Asked:
        label, story = self._label("under", passage), self.state.route.story
        if not story:
            return Asked(label, self.say("note-the-trouble"))
        return self._asked(label, story.questions[passage].trouble, passage, self.say("ask-trouble"))

    def _again(self, passage: int) -> Asked | None:
        """It follows on from the kind of trouble that the first question asks about."""
        if not (story := self.state.route.story):
            return None
        among = prompts(self.state.setup.setting, self.state.route.lands[passage])
        about = next((one.about for one in among if one.ask == story.questions[passage].trouble), "")
        own = own_table(self.state.setup.setting, f"question.setback.{self.state.route.lands[passage]}")
        question = self._fresh("again", about, own, passage) or ("" if own else self.say("ask-again"))
        return Asked(self.say("journal-again"), question) if question else None

    def _afar(self, passage: int) -> Asked:
        label, story = self._label("over", passage), self.state.route.story
        if not story:
            return Asked(label, self.say("note-something-afar"))
        asked = self._asked(label, story.questions[passage].afar, passage, "")
        if asked.question:
            return asked
        own = own_table(self.state.setup.setting, "question.afar")
        return Asked(label, self._fresh("afar", "", own, passage) or self.say("ask-afar"))

    def _answer(self, n: int, passage: int, on_map: bool) -> Answer:
        note, label, otherwise = self.state.notes[n], "", ""
        if note.kind == "setback":
            first = next(one for one in self.state.notes_on(note.passage) if one.kind == "setback") is note
            label, otherwise = (
                self._label("under" if first else "later", note.passage),
                self.say("ask-trouble"),
            )
        elif note.kind == "afar":
            label, otherwise = (
                self._label("over", note.passage) if note.passage == passage else "",
                self.say("ask-afar"),
            )
        elif note.kind == "spend":
            label = self.say("journal-spend")
        asked = self._asked(label, note.question, note.passage, otherwise)
        told = asked.question and note.passage == passage  # Its question says what kind of note it is.
        return Answer(
            asked, n, "" if on_map else note.text if told else with_lead_in(note, passage, self.say)
        )

    def passage(self, passage: int, notes: Sequence[int], on_map: Sequence[int]) -> Entry:
        state, rolls = self.state, self.state.rolls[passage]
        answers = [self._answer(n, passage, n in on_map) for n in sorted([*notes, *on_map])]
        written = {note.kind for note in state.notes_on(passage)}
        to_come = state.status == "travelling" and passage not in state.ways
        may_fail = to_come and state.route.difficulties[passage] > _SURE
        waiting, again = [], self._again(passage) if may_fail else None
        if "setback" not in written and (may_fail or (not answers and not all(one.passed for one in rolls))):
            waiting.append(self._trouble(passage))
        elif again:
            waiting, again = [again], None
        if "afar" not in written and (to_come or any(roll.passed for roll in rolls)):
            waiting.append(self._afar(passage))
        again = None if answers else again
        return Entry("passage", passage, answers, waiting, again, self._sight(passage), to_come)

    def end(self, kind: Literal["opening", "closing"], note: Noted | None, question: str) -> Entry:
        state, opening = self.state, kind == "opening"
        passage, label = (0, self.say("journal-opening")) if opening else (state.route.passages - 1, "")
        town = None if opening else next((n for n in self.shown if state.places[n].role == "end"), None)
        if note is None:
            return Entry(
                kind, passage, (), [Asked(label, question)], None, town, state.status == "travelling"
            )
        answer = Answer(Asked(label, state.asked(note) or question), index_of(state, note), note.text)
        return Entry(kind, note.passage, [answer], sight=town)


def entries_of(
    state: State, shown: Sequence[int], by_passage: Sequence[Sequence[int]], on_map: Sequence[int]
) -> list[Entry]:
    """`by_passage` are the notes to print, and `on_map` the far notes that the map has."""
    asker = Questioner(state, shown)
    first, last = [], []
    if state.route.story:
        first.append(asker.end("opening", state.opening_note, state.opening))
        if state.status in ("travelling", "arrived") or state.closing_note:
            last.append(asker.end("closing", state.closing_note, state.closing))
    at_ends = {answer.note for entry in first + last for answer in entry.answers}
    # The ledger may have these too, but a Passage that was paid for does not read without them.
    spent = {n: note.passage for n, note in enumerate(state.notes) if note.kind == "spend" and note.text}
    passages = [
        asker.passage(
            passage,
            list({*notes, *(n for n in spent if spent[n] == passage)} - at_ends),
            [n for n in on_map if state.notes[n].passage == passage],
        )
        for passage, notes in enumerate(by_passage)
    ]
    if len(passages) == 1 and passages[0].to_come:  # A lone Passage has lines on both pages.
        passages.append(Entry("continued", 0, to_come=True))
    return first + passages + last
