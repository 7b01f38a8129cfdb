"""Which rules a route and its traveller can meet. The sheet prints no others."""

from collections.abc import Iterable

from sunbright.rules.expedition.trek import Trek
from sunbright.rules.words import Words

Topics = frozenset[str]
# A key for every sheet, or one with the topics that it needs. "!cave" needs there to be no cave.
Phrase = str | tuple[str, str]


def topics_of(trek: Trek) -> Topics:
    who, rules, cave = trek.start, trek.rules, any(trek.caves)
    encounters = rules.presses or cave
    met = {
        "march": rules.marches,
        "press": rules.presses,
        "forage": rules.presses and not who.dry_land,
        "cave": cave,
        "encounters": encounters,
        "weather": who.weather,
        "harsh": who.weather,
        "dry-land": who.dry_land,
        "thirst": who.weather or who.dry_land or cave,
        "disadvantage": who.weather or rules.presses,
        "mount": who.mount,
        "protection": encounters and (who.armour != "none" or (who.helmet and who.shield)),
        "passages": len(trek.legs) > 1,
    }
    return frozenset({topic for topic, meets in met.items() if meets} | {one.name for one in trek.terrain})


def applies(needs: str, topics: Topics) -> bool:
    return all((need.removeprefix("!") in topics) != need.startswith("!") for need in needs.split())


def said(phrases: Iterable[Phrase], topics: Topics, say: Words, **blanks: object) -> str:
    needing = (("", one) if isinstance(one, str) else one for one in phrases)
    return " ".join(say(key, **blanks) for needs, key in needing if applies(needs, topics))
