"""One action on an expedition: the engine's Move, with the Trek kept in step and the common rolls."""

from typing import cast

from sunbright.rules.chance import Dice, Throw
from sunbright.rules.expedition import checks
from sunbright.rules.expedition.facts import Changed, Check, Checked, Resource, Saved, Score, Weighed
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.facts import Noted
from sunbright.rules.journey import AnyFact, Step
from sunbright.rules.move import Move
from sunbright.rules.vocabulary import NoteKind, StepName


class Action:
    """Unless a rule `waits` for the player, `play` carries the day on to the next decision."""

    def __init__(self, move: Move, trek: Trek | None = None) -> None:
        self.move, self.trek, self.tell = move, trek or Trek(move.state), move.tell
        self.waiting = False

    def record(self, fact: AnyFact) -> None:
        self.move.record(fact)
        self.trek.record(fact)
        if self.trek.departed and (load := self.trek.now.load(self.move.state.pack)) != self.trek.load:
            self.record(Weighed(load))

    def change(self, resource: Resource, by: int, cause: str) -> None:
        if by:
            self.record(Changed(resource, by, cause))

    def write(self) -> None:
        """Keep the answer's words, under the kind that was asked for."""
        words, answer = self.move.choice.words, self.move.answer
        if words and self.move.text:
            kind = cast(NoteKind, words.kind)  # On the road, all words are notes.
            self.record(Noted(words.passage, kind, self.move.text, answer.at, answer.on, words.item))

    def wait(
        self, step: StepName, about: str = "", passage: int | None = None, item: int | None = None
    ) -> None:
        self.waiting = True
        self.move.then(Step(step, self.trek.whereabouts if passage is None else passage, item, about))

    def roll(self, what: str, dice: Dice) -> Throw:
        """`what` must differ between the rolls of one day. Undo then gives the same dice again."""
        return self.move.cup.roll(f"day {len(self.trek.days)}/{what}", dice)

    def check(self, check: Check, what: str, purpose: str, target: int) -> tuple[bool, str]:
        """Whether a d6 check succeeds, and the roll in words."""
        face = self.roll(what, Dice(1, f"{purpose}, {target} or under")).total
        self.record(Checked(check, target, face, face <= target))
        return face <= target, f"{face}, needing {target} or under"

    def save(self, what: str, name: Score, score: int, disadvantage: bool) -> tuple[bool, str]:
        """Whether a Save succeeds, and the roll in words."""
        throw = self.roll(what, save_dice(name, score, disadvantage))
        faces = throw.faces or (throw.total,)
        shown = f"{max(faces)}, the worse of {faces[0]} and {faces[1]}," if disadvantage else str(faces[0])
        self.record(saved := Saved(name, score, faces, checks.saves(max(faces), score)))
        return saved.passed, f"{name} Save {shown} against {score}"


def save_dice(name: str, score: int, disadvantage: bool) -> Dice:
    purpose = f"for a {name} Save, {score} or under"
    return Dice(2, f"{purpose} on both", 20, "Disadvantage") if disadvantage else Dice(1, purpose, 20)
