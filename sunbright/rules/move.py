"""One action in the making: it gathers facts, and keeps the state in step with them."""

from msgspec.structs import replace

from sunbright.rules.chance import Cup
from sunbright.rules.choice import Answer, Choice
from sunbright.rules.errors import SunbrightError
from sunbright.rules.facts import Noted
from sunbright.rules.journey import AnyFact, Entry, Step
from sunbright.rules.page_format import A6
from sunbright.rules.state import State
from sunbright.rules.text import one_line, tidy
from sunbright.rules.vocabulary import NoteKind

LONGEST_TEXT = 200_000
_LONGEST_QUESTION = 2000


class Move:
    """Holds the answer checked against the choice: `pick`, `number` and `text` are safe to use."""

    def __init__(self, state: State, choice: Choice, answer: Answer) -> None:
        self.state, self.choice, self.answer = state, choice, answer
        self.step = state.step
        self.cup = Cup(state.route.seed, answer.throws, answer.own_dice)
        self.pick, self.number, self.text = (
            _pick(choice, answer),
            _number(choice, answer),
            _text(choice, answer),
        )
        _check_place(choice, answer)
        self._facts: list[AnyFact] = []
        self._told: list[str] = []
        self._told_after: list[int] = []
        self._then: Step | None = None

    def record(self, fact: AnyFact) -> None:
        if isinstance(fact, Noted):
            fact = replace(fact, question=one_line(self.answer.asked or "")[:_LONGEST_QUESTION])
        self._facts.append(fact)
        self.state.record(fact)

    def note(self, kind: NoteKind, item: int | None = None) -> None:
        """Put the answer's words, if there are any, on the step's Passage."""
        if self.text:
            self.record(Noted(self.step.passage, kind, self.text, self.answer.at, self.answer.on, item))

    def tell(self, sentence: str) -> None:
        self._told.append(sentence)
        self._told_after.append(len(self._facts))

    @property
    def told(self) -> tuple[str, ...]:
        return tuple(self._told)

    def then(self, step: Step) -> None:
        self._then = self.state.step = step

    def entry(self) -> Entry:
        told, after = tuple(self._told), tuple(self._told_after)
        return Entry(self.choice.id, tuple(self._facts), told, self._then, self.cup.used, after)


def _pick(choice: Choice, answer: Answer) -> int:
    if choice.pick is None:
        return 0
    if answer.pick is None:
        return choice.pick.suggested
    if all(answer.pick != one.value for one in choice.pick.among):
        labels = "; ".join(one.label for one in choice.pick.among)
        raise SunbrightError(f"That is not on offer. Choose from: {labels}.")
    return answer.pick


def _number(choice: Choice, answer: Answer) -> int:
    asked = choice.number
    if asked is None:
        return 0
    if answer.number is None:
        return asked.suggested
    if not asked.least <= answer.number <= asked.most:
        raise SunbrightError(f"{answer.number} is out of range. Give {asked.least} to {asked.most}.")
    return answer.number


def _text(choice: Choice, answer: Answer) -> str:
    if choice.words is None:
        return ""
    text = tidy(choice.words.current if answer.text is None else answer.text)
    if len(text) > LONGEST_TEXT:
        raise SunbrightError(f"That is over {LONGEST_TEXT:,} characters. Split it into several notes.")
    if choice.words.required and not text:
        raise SunbrightError(f"“{choice.label}” needs some words.")
    return text


def _check_place(choice: Choice, answer: Answer) -> None:
    place = choice.place
    if place is None:
        if answer.at is not None or answer.on is not None:
            raise SunbrightError(f"“{choice.label}” has no place on the map.")
    elif place.required and answer.at is None:
        raise SunbrightError(f"“{choice.label}” needs a point on the map.")
    elif answer.at is not None and not A6.holds(answer.at.x, answer.at.y):
        raise SunbrightError(f"That point is off the spread, which is {A6.width:g} by {A6.height:g} mm.")
    elif answer.on is not None and all(answer.on != one.value for one in place.later):
        raise SunbrightError("A distant note can only be put on a Passage that lies ahead.")
