"""The open journey. Every change goes straight to its save, which another program may be changing too."""

from collections.abc import Callable
from pathlib import Path

from sunbright.cli.options import warn
from sunbright.game.turn import take, words_for
from sunbright.rules import engine
from sunbright.rules.asides import ASIDES
from sunbright.rules.chance import DiceNeeded
from sunbright.rules.choice import Answer, Choice, Policy, Words
from sunbright.rules.drafts import draft_of
from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import Draft, Entry, Journey
from sunbright.rules.state import state_of
from sunbright.rules.text import tidy
from sunbright.store.put_back import NOTICE, keep_seen
from sunbright.store.shelf import create_journey, update_journey


class Refused(Exception):
    """The rules said no, and play goes on. A SunbrightError from OpenSave means that it cannot save."""


class MovedOn(Exception):
    """Another program has changed what the player was answering. OpenSave now holds the journey as it is."""


def _moves(journey: Journey) -> list[Entry]:
    return [entry for entry in journey.log if entry.choice not in ASIDES]


class OpenSave:
    def __init__(self, path: Path, journey: Journey, policy: Policy) -> None:
        self.path, self.journey, self.policy = path, journey, policy
        self._answering = _moves(journey)  # The moves that led to the prompt on the screen.

    def offer(self) -> list[Choice]:
        """The choices for a new turn."""
        self._answering = _moves(self.journey)
        return engine.choices(self.journey, self.policy)

    @property
    def here(self) -> int:
        return state_of(self.journey).step.passage

    def keep_seen(self) -> None:
        """In case the file has been deleted meanwhile, or an older copy put back over it."""
        if not create_journey(self.path, self.journey, again=True) and keep_seen(self.path, self.journey):
            warn(NOTICE)

    def _change(self, change: Callable[[Journey], Journey], still: Callable[[Journey], bool]) -> None:
        def guarded(saved: Journey) -> Journey:
            if not still(saved):
                self.journey = saved
                raise MovedOn
            try:
                return change(saved)
            except DiceNeeded:
                raise
            except SunbrightError as error:
                raise Refused(str(error)) from error

        self.keep_seen()
        self.journey = update_journey(self.path, guarded)

    def take(self, choice: Choice, answer: Answer) -> None:
        """Notes added from elsewhere meanwhile are no obstacle: this goes after them."""
        seen = self.journey

        def still(saved: Journey) -> bool:
            if saved.setup != seen.setup or (choice.id not in ASIDES and _moves(saved) != self._answering):
                return False
            if choice.id == "edit" and len(state_of(saved).notes) <= (answer.pick or 0):
                return False
            return words_for(saved, choice, answer.pick) == words_for(seen, choice, answer.pick)

        self._change(lambda saved: take(saved, choice.id, answer, self.policy), still)
        if choice.id not in ASIDES:
            self._answering = _moves(self.journey)

    def step(self, undo_or_redo: Callable[[Journey], Journey]) -> None:
        """Never over an entry that this player has not seen."""
        seen = self.journey
        self._change(undo_or_redo, lambda saved: (saved.log, saved.undone) == (seen.log, seen.undone))

    def keep_note(self, passage: int, text: str) -> int:
        """Put words on a Passage, whatever has happened meanwhile, and return which one took them."""

        def change(saved: Journey) -> Journey:
            last = state_of(saved).route.passages - 1
            return take(saved, "note", Answer(pick=min(passage, last), text=text))

        self._change(change, lambda saved: True)
        return state_of(self.journey).notes[-1].passage

    def set_aside(self, words: Words, text: str) -> None:
        """Save words that have no place yet, to be offered at their question. A note's is any `/note`."""
        draft = draft_of(state_of(self.journey), words, tidy(text))
        if words.kind == "note":
            draft = Draft(words.kind, words.passage, draft.text)
        self._change(lambda saved: engine.with_draft(saved, draft), lambda saved: True)
