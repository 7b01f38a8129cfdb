"""Names a new map's places by their roles, which stay the same when its land improves."""

from collections import Counter
from collections.abc import Mapping

from sunbright.rules.choice import Answer
from sunbright.rules.engine import apply
from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import Journey
from sunbright.rules.state import state_of
from sunbright.rules.text import one_line


def place_keys(journey: Journey) -> list[str]:
    """In the order of its places: start, end, landmark, landmark-2 and so on."""
    seen: Counter[str] = Counter()
    keys = []
    for place in state_of(journey).places:
        seen[place.role] += 1
        keys.append(place.role if seen[place.role] == 1 else f"{place.role}-{seen[place.role]}")
    return keys


def with_place_names(journey: Journey, names: Mapping[str, str]) -> Journey:
    keys = place_keys(journey)
    for key, name in names.items():
        if key not in keys:
            raise SunbrightError(f"This map has no place {key!r}. It has {', '.join(keys)}.", field="places")
        if one_line(name):
            journey = apply(journey, "place", Answer(pick=keys.index(key), text=name))
    return journey
