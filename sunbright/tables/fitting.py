"""Whether words suit a journey: its season, and the water on its map."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from math import hypot
from typing import Any

from sunbright.rules.country import Country, Line, Place, points_of
from sunbright.rules.lore import Cues
from sunbright.rules.setting import Base, Setting
from sunbright.tables.story_tables import cues
from sunbright.tables.worlds import built_in_cues, world_of

_BESIDE_MM = 20.0  # From a drawing's middle, which may be 15 mm from its edge.


def _listed(source: Setting | Base) -> list[Cues]:
    """The setting's own cues, then its base's if those are lists of words too."""
    if isinstance(source, str):
        return [one for one in [built_in_cues(source)] if one]
    lent = not source.lore or source.lore.base_words
    return [*([source.lore.cues] if source.lore else ()), *(_listed(source.base) if lent else [Cues()])]


def _pattern(words: Iterable[str]) -> str:
    return (
        "|".join(re.escape(word.rstrip("*")) + (r"\w*" if word.endswith("*") else "") for word in words)
        or "(?!)"
    )


def _cue(source: Setting | Base, field: str, usual: str) -> str:
    words = next((words for one in _listed(source) if (words := getattr(one, field)) is not None), None)
    return usual if words is None else rf"\b(?:{_pattern(words)})\b"


def _year(source: Setting | Base) -> dict[str, Any]:
    """In the shape of a world's part of cues.toml."""
    base, listed = source if isinstance(source, str) else source.base, _listed(source)
    if own := next((one for one in listed if one.seasons), None):
        return {"seasons": own.seasons, "only": {when: _pattern(words) for when, words in own.only.items()}}
    lent = isinstance(source, str) or not source.lore or source.lore.base_words
    return cues()[base] if lent and base in cues() else {"seasons": [""], "only": {}}


def seasons(setting: Setting | Base) -> list[str]:
    return list(_year(setting)["seasons"])


def used_up(setting: Setting) -> list[str]:
    """Things that nobody would try to mend."""
    return [*cues()["things"]["used_up"], *(thing for one in _listed(setting) for thing in one.used_up)]


def out_of_keeping(
    setting: Setting | Base, season: str, country: Country | None, land: str = ""
) -> re.Pattern[str]:
    """Finds the words that would be wrong on this land, in this season and country."""
    year, like = _year(setting), land if isinstance(setting, str) else world_of(setting).like(land)
    wrong = [cue for when, cue in year["only"].items() if season and season not in when.split()]
    if "cold" in year and season and season != year["seasons"][-1] and like != "peaks":
        wrong.append(year["cold"])
    if country and not any(place.role == "sea" and place.kind != "lake" for place in country.places):
        wrong.append(_cue(setting, "needs_sea", cues()["ground"]["sea"]))
    return re.compile(rf"\b(?:{'|'.join(wrong) or '(?!)'})\b", re.IGNORECASE)


@lru_cache(maxsize=16)  # A town may be dealt many names before it has a new one.
def _beside(x: float, y: float, lines: tuple[Line, ...]) -> bool:
    for (ax, ay), (bx, by) in (stretch for line in lines for stretch in pairwise(points_of(line))):
        dx, dy = bx - ax, by - ay
        along = min(1, max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy or 1)))
        if hypot(ax + along * dx - x, ay + along * dy - y) <= _BESIDE_MM:
            return True
    return False


def wrong_names(place: Place, country: Country, setting: Setting | Base = "wayfarer") -> re.Pattern[str]:
    """Finds the names that promise water which this place has not got."""
    river, sea = (_beside(place.x, place.y, lines) for lines in (country.rivers, country.shores))
    has = {"river": river, "sea": sea, "water": river or sea}
    wrong = [_cue(setting, f"{one}_names", cue) for one, cue in cues()["names"].items() if not has[one]]
    return re.compile("|".join(wrong) or "(?!)", re.IGNORECASE)
