"""Exact chances for the plain game, counted with the function that play uses."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import product

from msgspec import Struct

FACES = range(1, 7)


class OddsTable(Struct, frozen=True):
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    note: str = ""


def best_two(faces: Sequence[int]) -> int:
    return sum(sorted(faces)[-2:])


def passes(total: int, difficulty: int) -> bool:
    return total >= difficulty


def with_knack(faces: Sequence[int]) -> tuple[int, ...]:
    """The faces after turning over whichever one die helps most."""
    turnings = [(*faces[:n], 7 - face, *faces[n + 1 :]) for n, face in enumerate(faces)]
    return max(turnings, key=best_two)


def wear_steps(missed_by: int) -> int:
    return 1 if missed_by <= 3 else 2


@cache
def chance_to_pass(difficulty: int, dice: int = 2, knack: bool = False) -> Fraction:
    """Of one roll, keeping the best two of `dice`."""
    rolls = list(product(FACES, repeat=dice))
    totals = (max(best_two(roll), best_two(with_knack(roll)) if knack else 0) for roll in rolls)
    return Fraction(sum(passes(total, difficulty) for total in totals), len(rolls))


def percent(chance: Fraction) -> str:
    """Whole numbers, except where rounding would claim a certainty."""
    value = float(chance) * 100
    if 0 < value < 0.5 or 99.5 <= value < 100:
        return f"{min(max(value, 0.01), 99.99):.2f}%"
    return f"{value:.0f}%"


def in_words(chance: Fraction) -> str:
    if chance in (0, 1):
        return "certain" if chance else "impossible"
    return f"{chance.numerator} in {chance.denominator}, {percent(chance)}"
