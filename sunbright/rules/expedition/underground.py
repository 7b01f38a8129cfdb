"""Crown & Valor's time, distance and light below ground. A move is in inches."""

from fractions import Fraction
from math import ceil

from msgspec import Struct

FEET_A_SQUARE = 10
FEET_A_MILE = 5280
TURNS_AN_HOUR = 6  # One of them is rest.
HOURS_A_DAY = 8
SQUARES_A_LEG = 60
PEOPLE_A_LIGHT = 3
COINS_A_PIP = 100  # A hoard is a d6 of these.


class Needs(Struct, frozen=True):
    """`fuel` is torches, or pints of oil."""

    lights: int
    fuel: int
    waterskins: int
    rations: int


def squares_a_turn(move: int) -> int:
    return 2 * move


def squares_an_hour(move: int) -> int:
    return squares_a_turn(move) * (TURNS_AN_HOUR - 1)


def squares_a_day(move: int) -> int:
    return squares_an_hour(move) * HOURS_A_DAY


def squares_each_way(move: int) -> int:
    """For a party that must be out again by the day's end."""
    return squares_a_day(move) // 2


def miles(squares: int) -> Fraction:
    return Fraction(squares * FEET_A_SQUARE, FEET_A_MILE)


def hours_through(legs: int, move: int) -> int:
    return ceil(legs * SQUARES_A_LEG / squares_an_hour(move))


def needs(people: int, days: int = 1) -> Needs:
    lights = -(-people // PEOPLE_A_LIGHT)
    return Needs(lights, lights * HOURS_A_DAY * days, 2 * people * days, people * days)


def encounters_expected(hours: int) -> Fraction:
    return Fraction(hours * TURNS_AN_HOUR, 6)


def chance_of_quiet(hours: int) -> Fraction:
    """Each Turn brings an Encounter on a 1 in 6."""
    return Fraction(5, 6) ** (hours * TURNS_AN_HOUR)
