"""Rove's travel: a pool of dice that shrinks with each roll, and finding the way."""

from collections import Counter
from fractions import Fraction
from functools import cache
from typing import Literal

from sunbright.rules.expedition.checks import save_chance
from sunbright.rules.expedition.ground import Compass

Navigation = Literal["none", "save", "disadvantage"]

FORAGE_TARGET = 7
FORCED_DICE = 2
# By a d8. Rove's own order, which is not clockwise.
STRAYS: tuple[Compass, ...] = ("N", "E", "S", "W", "NE", "SE", "NW", "SW")


def pool_size(mounted: bool, slow: bool) -> int:
    return 4 + mounted - slow


def rolls_from(dice: int, forced: bool = False) -> tuple[int, ...]:
    """How many dice each of the day's rolls has. One die cannot reach 7, so it is never rolled."""
    return (*range(dice, 1, -1), *([FORCED_DICE] if forced else []))


@cache
def chance(dice: int, target: int) -> Fraction:
    ways = Counter({0: 1})
    for _ in range(dice):
        ways = sum(
            (Counter({total + face: n for total, n in ways.items()}) for face in range(1, 7)), Counter()
        )
    return Fraction(sum(n for total, n in ways.items() if total >= target), 6**dice)


@cache
def outlook(
    rolls: tuple[int, ...], targets: tuple[int, ...], on_course: Fraction = Fraction(1)
) -> tuple[Fraction, Fraction]:
    """The legs that these rolls gain on average, and the chance that none of them misses.

    `targets` has one number for each leg ahead; `on_course` is the chance of not straying from one.
    """
    if not rolls or not targets:
        return Fraction(0), Fraction(1)
    hit = chance(rolls[0], targets[0])
    legs_on, calm_on = outlook(rolls[1:], targets[1:], on_course)
    legs_here, calm_here = outlook(rolls[1:], targets, on_course)
    gain = hit * on_course
    return gain * (1 + legs_on) + (1 - gain) * legs_here, gain * calm_on + (hit - gain) * calm_here


def navigation(heading: bool, darkness: bool, sleepless: bool) -> Navigation:
    if heading and not darkness:
        return "none"
    return "disadvantage" if sleepless or (darkness and not heading) else "save"


@cache
def chance_on_course(focus: int, needs: Navigation) -> Fraction:
    """A failed Save still goes the right way on one face of the d8."""
    if needs == "none":
        return Fraction(1)
    saved = save_chance(focus, needs == "disadvantage")
    return saved + (1 - saved) / len(STRAYS)
