"""Travellers who are ready to go, so that a first expedition needs no form."""

from typing import Any

from msgspec import Struct

from sunbright.rules.expedition.traveller import Traveller
from sunbright.rules.rule_sets import RuleSet


class Ready(Struct, frozen=True):
    """`keywords` are `new_journey`'s."""

    name: str
    blurb: str
    keywords: dict[str, Any]


_READY = (
    Ready("The wanderer", "Middling at everything. A good first traveller.", {}),
    Ready(
        "The scout",
        "A halfling who slips past enemies and keeps to the way, but is easily hurt.",
        {"might": 9, "dexterity": 14, "focus": 13, "ancestry": "halfling"},
    ),
    Ready(
        "The guard",
        "Strong, and in leather, but slow to notice danger.",
        {"might": 14, "focus": 8, "armour": "leather"},
    ),
    Ready("The rider", "Quick, with a mount to feed.", {"mount": True, "supplies": 7}),
    Ready(
        "The delver",
        "A keen-eyed dwarf, with torches enough for a long cave.",
        {"might": 13, "ancestry": "dwarf", "senses": 1, "torches": 4, "supplies": 5},
    ),
)
# The rest is the land's, or names a thing in the pack.
_NOT_THEIRS = ("wayfinder", "tool", "season", "weather", "dry_land")


def travellers(rules: RuleSet) -> list[Ready]:
    return [one for one in _READY if rules.has_traveller and not one.keywords.keys() & rules.fixed.keys()]


def fields_of(ready: Ready, rules: RuleSet) -> dict[str, Any]:
    """Everything that makes them who they are, to put in place of another traveller's."""
    whole = Traveller(**ready.keywords)
    theirs = [field for field in whole.__struct_fields__ if field not in (*_NOT_THEIRS, *rules.fixed)]
    return {field: getattr(whole, field) for field in theirs}
