"""A country laid out by hand, so that a test knows what is in sight of what."""

from msgspec.structs import replace

import sunbright
from sunbright.game.story import with_story
from sunbright.rules.country import Country, Place

PLACES = (
    Place("start", "village", 30, 30, seen_from=(0,)),
    Place("end", "village", 180, 90, seen_from=(2,)),
    Place("landmark", "tower", 70, 40, seen_from=(0, 1)),
    Place("landmark", "stones", 60, 80, seen_from=(0,)),
    Place("landmark", "castle", 150, 30, seen_from=(2,), journal_only=True),
    Place("river", "river", 150, 60, seen_from=(1, 2)),
)
INLAND = Country(PLACES, rivers=("140,20 185,100",))


def storied(seed=1, country=INLAND, journal=False, deals=(), **setup):
    """Three Passages. The river runs by the end, and there is no sea."""
    journey = sunbright.new_journey(seed=seed, passages=3, **setup)
    begun = journey.setup
    route = replace(begun.route, country=country, story=None)
    route = with_story(route, begun.setting, begun.unnamed, journal, deals)
    return replace(journey, setup=replace(begun, route=route))
