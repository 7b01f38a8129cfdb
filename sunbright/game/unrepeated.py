"""Gives a campaign's journey names and an errand that the campaign has not used."""

from collections.abc import Iterator

from msgspec.structs import replace

from sunbright.game.story import errand_pattern, place_name, with_story
from sunbright.rules.chance import shuffled, stream
from sunbright.rules.known_world import KnownWorld
from sunbright.rules.route import Route
from sunbright.rules.setting import Setting
from sunbright.rules.text import one_line
from sunbright.rules.words import Words
from sunbright.tables.wording import draw, table_for

_DEALS_AN_ERRAND = 14  # Tries for each errand used, so that the last unused one is all but sure to turn up.


def _namesakes(name: str, seed: str, say: Words) -> Iterator[str]:
    """For when a table has run out. Real maps tell namesakes apart this way."""
    yield name
    article, bare = ("The ", name[4:]) if name.startswith("The ") else ("", name)
    others = shuffled(stream(seed, f"namesake/{name}"), say.each("namesake", name=bare))
    yield from (article + other for other in others)
    yield from (f"{name} {n}" for n in range(2, 10_000))


def _claim(name: str, seed: str, taken: set[str], say: Words) -> str:
    taken.add(unused := next(one for one in _namesakes(name, seed, say) if one not in taken) if name else "")
    return unused


def _deal(seed: str, world: KnownWorld, setting: Setting) -> int:
    """One whose errand is new, or else the one least lately run."""
    used = {leg.errand: n for n, leg in enumerate(world.legs)}
    best = (len(world.legs), 0)
    for deal in range(_DEALS_AN_ERRAND * len(used) + 1):
        errand = errand_pattern(seed, setting, deal)
        if errand not in used:
            return deal
        best = min(best, (used[errand], deal))
    return best[1]


def with_new_words(route: Route, world: KnownWorld, setting: Setting, unnamed: bool, journal: bool) -> Route:
    assert route.country
    seed, country, known = route.seed, route.country, world.places()
    taken = {*(place.name for place in known.values()), *(name for leg in world.legs for name in leg.names)}
    rng, places, names = stream(seed, "campaign names"), [], []
    for place in country.places:
        if place.key not in known and not unnamed:
            name = place_name(setting, country, place, rng, taken) or place_name(
                setting, country, place, rng, ()
            )
            place = replace(place, name=_claim(name, seed, taken, setting.say))
        places.append(place)
    for land in route.lands:
        name = "" if unnamed else one_line(draw(setting, table_for(setting, [f"name.{land}"]), rng, taken))
        names.append(_claim(name, seed, taken, setting.say))
    route = replace(route, country=replace(country, places=tuple(places)))
    return replace(
        with_story(route, setting, unnamed, journal, (_deal(seed, world, setting),)), names=tuple(names)
    )
