"""Whether words suit a journey: its season, and the water on its map."""

import re
from collections.abc import Iterable
from itertools import pairwise
from math import hypot

from sunbright.rules.country import Country, Line, Place, points_of
from sunbright.rules.setting import Base
from sunbright.tables.story_tables import cues

_BESIDE_MM = 20.0  # From a drawing's middle, which may be 15 mm from its edge.


def seasons(base: Base) -> list[str]:
    return list(cues()[base]["seasons"])


def out_of_keeping(base: Base, season: str, country: Country | None, land: str = "") -> re.Pattern[str]:
    """Finds the words that would be wrong on this land, in this season and country."""
    world = cues()[base]
    wrong = [cue for when, cue in world["only"].items() if season and season not in when.split()]
    if season and season != world["seasons"][-1] and land != "peaks":
        wrong.append(world["cold"])
    if country and not any(place.role == "sea" and place.kind != "lake" for place in country.places):
        wrong.append(cues()["ground"]["sea"])
    return re.compile(rf"\b(?:{'|'.join(wrong) or '(?!)'})\b", re.IGNORECASE)


def _beside(place: Place, lines: Iterable[Line]) -> bool:
    for (ax, ay), (bx, by) in (stretch for line in lines for stretch in pairwise(points_of(line))):
        dx, dy = bx - ax, by - ay
        along = min(1, max(0, ((place.x - ax) * dx + (place.y - ay) * dy) / (dx * dx + dy * dy or 1)))
        if hypot(ax + along * dx - place.x, ay + along * dy - place.y) <= _BESIDE_MM:
            return True
    return False


def wrong_names(place: Place, country: Country) -> re.Pattern[str]:
    """Finds the names that promise water which this place has not got."""
    river, sea = _beside(place, country.rivers), _beside(place, country.shores)
    has = {"river": river, "sea": sea, "water": river or sea}
    wrong = [cue for ground, cue in cues()["names"].items() if not has[ground]]
    return re.compile("|".join(wrong) or "(?!)", re.IGNORECASE)
