"""Random streams, and the cup that rolled and typed dice both come from."""

import re
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from msgspec import Struct

from sunbright.rules.errors import SunbrightError

T = TypeVar("T")


def stream(seed: str, purpose: str) -> Random:
    """Use only `.random()` on the result: Python promises no other method across versions."""
    return Random(f"{seed}/{purpose}")


def die(rng: Random, sides: int = 6) -> int:
    return 1 + int(rng.random() * sides)


def pick(rng: Random, things: Sequence[T]) -> T:
    return things[int(rng.random() * len(things))]


def shuffled(rng: Random, things: Sequence[T]) -> list[T]:
    return sorted(things, key=lambda _: rng.random())


class Dice(Struct, frozen=True):
    """A roll that is called for. `faces_for` names the rule that a bare total cannot serve."""

    count: int
    purpose: str
    sides: int = 6
    faces_for: str = ""

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}"


class Throw(Struct, frozen=True):
    """What the dice showed. `faces` is None where only a total was typed."""

    total: int
    faces: tuple[int, ...] | None = None

    @property
    def as_typed(self) -> str:
        return "+".join(map(str, self.faces or (self.total,)))

    def __str__(self) -> str:
        return f"{self.as_typed} = {self.total}" if len(self.faces or ()) > 1 else str(self.total)


class WrongThrow(SunbrightError):
    """What was typed is not something that these dice could show."""


def is_throw(typed: str) -> bool:
    return bool(re.fullmatch(r"[0-9]{1,3}((\s*[+,]\s*|\s+)[0-9]{1,3})*", typed.strip()))


def parse_throw(typed: str) -> Throw:
    """Read `8`, `5 3`, `5+3` or `5, 3`."""
    if not is_throw(typed):
        raise WrongThrow(f"{typed.strip()!r} is not a roll. Type a total (8) or the faces (5 3, or 5+3).")
    numbers = tuple(int(number) for number in re.findall(r"[0-9]+", typed))
    return Throw(sum(numbers), numbers if len(numbers) > 1 else None)


def checked(throw: Throw, dice: Dice) -> Throw:
    """The throw, if these dice could have shown it."""
    faces = (throw.total,) if dice.count == 1 and throw.faces is None else throw.faces
    if faces is None:
        if dice.faces_for:
            example = "+".join(str(5 - n % 3) for n in range(dice.count))
            raise WrongThrow(
                f"{dice.faces_for} needs each face, not the total {throw.total}. Type them like {example}."
            )
        if not dice.count <= throw.total <= dice.count * dice.sides:
            raise WrongThrow(
                f"{dice} cannot total {throw.total}. Give {dice.count} to {dice.count * dice.sides}."
            )
        return throw
    if len(faces) != dice.count:
        raise WrongThrow(f"This roll is {dice}, but {throw} has {len(faces)} faces. Give {dice.count}.")
    for face in faces:
        if not 1 <= face <= dice.sides:
            raise WrongThrow(f"A d{dice.sides} has no {face}. Give faces from 1 to {dice.sides}.")
    return Throw(sum(faces), faces)


class DiceNeeded(SunbrightError):
    """The player rolls their own dice and owes a throw. Ask for it, add it to the answer and apply again."""

    def __init__(self, dice: Dice) -> None:
        super().__init__(f"Roll {dice} {dice.purpose}.")
        self.dice = dice
        self.told: tuple[str, ...] = ()  # What the throws so far have brought about.


class Cup:
    """Gives typed throws first; after them it rolls, unless the player uses their own dice."""

    def __init__(self, seed: str, typed: Sequence[Throw] = (), own_dice: bool = False) -> None:
        self.seed, self.typed, self.own_dice = seed, typed, own_dice
        self.used = 0

    @property
    def empty(self) -> bool:
        return self.own_dice and self.used == len(self.typed)

    def roll(self, key: str, dice: Dice) -> Throw:
        """The same `key` always rolls the same faces, so undo cannot fish for better ones."""
        if self.empty:
            raise DiceNeeded(dice)
        if self.used < len(self.typed):
            self.used += 1
            return checked(self.typed[self.used - 1], dice)
        rng = stream(self.seed, f"rolls/{key}")
        faces = tuple(die(rng, dice.sides) for _ in range(dice.count))
        return Throw(sum(faces), faces)
