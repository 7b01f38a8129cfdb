"""Exact chances for the plain game, counted with the function that play uses."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from itertools import product

from msgspec import Struct

FACES = range(1, 7)
DIFFICULTIES = range(2, 13)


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
    if 0 < value < 0.005:
        return "<0.01%"
    if 0 < value < 0.5 or 99.5 <= value < 100:
        return f"{min(max(value, 0.01), 99.99):.2f}%"
    return f"{value:.0f}%"


def in_words(chance: Fraction) -> str:
    if chance in (0, 1):
        return "certain" if chance else "impossible"
    return f"{chance.numerator} in {chance.denominator}, {percent(chance)}"


def share(outcome: Callable[[int, int], bool]) -> Fraction:
    """Of the 36 ways that two dice fall."""
    return Fraction(sum(outcome(a, b) for a, b in product(FACES, FACES)), 36)


def chance_to_tie(difficulty: int) -> Fraction:
    return share(lambda a, b: a + b == difficulty)


def mean_rolls(difficulty: int) -> Fraction:
    """For a traveller who never spends."""
    return 1 / chance_to_pass(difficulty)


def chance_of_rolls(difficulty: int, at_least: int) -> Fraction:
    return (1 - chance_to_pass(difficulty)) ** (at_least - 1)


def with_three_notes(difficulty: int, notes_already: int) -> tuple[Fraction, Fraction]:
    """The mean number of rolls, and the chance of crossing by notes, for a traveller who never spends."""
    miss, most = 1 - chance_to_pass(difficulty), 3 - notes_already
    return sum((miss**n for n in range(most)), Fraction()), miss**most


def over_routes(passages: int, chance: Callable[[int], Fraction]) -> Fraction:
    """That something holds on every Passage of a dropped route, given its chance at each Difficulty.

    Neighbouring Passages share a die, so this goes die by die.
    """
    ending_on = dict.fromkeys(FACES, Fraction(1, 6))
    for _ in range(passages):
        ending_on = {b: sum((ending_on[a] * chance(a + b) for a in FACES), Fraction()) / 6 for b in FACES}
    return sum(ending_on.values(), Fraction())


def exact(chance: Fraction) -> str:
    return f"{chance} ({percent(chance)})" if chance else "0"


def mean(value: Fraction) -> str:
    return f"{float(value):.2f}"


def by_difficulty(title: str, columns: dict[str, Callable[[int], str]], note: str = "") -> OddsTable:
    rows = tuple((str(d), *(cell(d) for cell in columns.values())) for d in DIFFICULTIES)
    return OddsTable(title, ("Difficulty", *columns), rows, note)


def _routes_table() -> OddsTable:
    rows = tuple(
        (
            str(passages),
            percent(over_routes(passages, chance_to_pass)),
            percent(1 - over_routes(passages, lambda difficulty: Fraction(difficulty < 11))),
            mean(passages * over_routes(1, mean_rolls)),
        )
        for passages in range(1, 7)
    )
    columns = ("Passages", "No setback", "Has an 11 or 12", "Mean rolls")
    return OddsTable("A whole route", columns, rows, "Before the dice are dropped, and never spending.")


def odds_tables() -> list[OddsTable]:
    one_passage = by_difficulty(
        "One Passage, on 2d6",
        {
            "A roll passes": lambda d: exact(chance_to_pass(d)),
            "Mean rolls": lambda d: mean(mean_rolls(d)),
            "10+ rolls": lambda d: percent(chance_of_rolls(d, 10)),
        },
        "A tie passes. The number of rolls is for a traveller who never spends.",
    )
    return [one_passage, _routes_table()]
