"""The route as ground to cover: legs, terrain, caves, weather and the season."""

from math import atan2, ceil, degrees
from typing import Literal, get_args

from msgspec import Struct

from sunbright.rules.route import Route

Weather = Literal["mild", "rain", "fog"]
TerrainName = Literal["easy", "rough", "harsh"]
Compass = Literal["N", "NE", "E", "SE", "S", "SW", "W", "NW"]

LEG_MM = 40
MOST_LEGS = 4
MILES_A_LEG = 6
_CLOCKWISE: tuple[Compass, ...] = get_args(Compass)


class Terrain(Struct, frozen=True):
    """A leg takes `points` on a March, or `target` and over on a Press.

    `toll` is the steps of wear, all from one thing, that pass a failed Crossing.
    """

    name: TerrainName
    points: int
    target: int
    toll: int

    def under(self, weather: Weather) -> "Terrain":
        return HARSH if weather == "rain" else self


EASY, ROUGH, HARSH = TERRAINS = Terrain("easy", 1, 7, 1), Terrain("rough", 2, 7, 1), Terrain("harsh", 3, 9, 2)
BY_NAME = {one.name: one for one in TERRAINS}


def terrain(difficulty: int) -> Terrain:
    return HARSH if difficulty >= 9 else ROUGH if difficulty >= 6 else EASY


def legs_in(length_mm: float) -> int:
    return min(MOST_LEGS, ceil(length_mm / LEG_MM))


def legs_of(route: Route) -> tuple[int, ...]:
    return tuple(map(legs_in, route.lengths))


def has_cave(route: Route, passage: int) -> bool:
    return route.dice[passage].face == route.dice[passage + 1].face


def bearing(route: Route, passage: int) -> Compass:
    """The compass point nearest to the way a Passage runs. North is the top of the page."""
    start, end = route.dice[passage : passage + 2]
    return _CLOCKWISE[round(degrees(atan2(end.x - start.x, start.y - end.y)) / 45) % 8]


def season_days(legs: int, season: str) -> int:
    return legs if season == "long" else ceil(legs / 2) + 1


def weather_on(face: int) -> Weather:
    return "mild" if face <= 3 else "rain" if face <= 5 else "fog"
