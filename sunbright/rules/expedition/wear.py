"""Wearing a thing to get by, where one of the things finds the way."""

from msgspec.structs import replace

from sunbright.rules.choice import Alternative, Pick
from sunbright.rules.crossing import thing_pick
from sunbright.rules.expedition.action import Action
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.facts import Worn
from sunbright.rules.pack import worse

LOSES_HEADING = "That is the last of your wayfinder. Without a heading, about half your legs will go astray."


def spare_steps(trek: Trek) -> int:
    """Steps of wear that can be afforded without losing the heading."""
    return sum(item.steps_left for item in trek.state.pack) - trek.carries(trek.wayfinder)


def wear_pick(trek: Trek) -> Pick | None:
    pick = thing_pick(trek.state, "Use which?")
    if pick is None:
        return None
    pack = trek.state.pack
    last = trek.wayfinder if trek.wayfinder is not None and pack[trek.wayfinder].steps_left == 1 else None
    among = tuple(
        Alternative(one.value, f"{one.label}: you would lose your heading") if one.value == last else one
        for one in pick.among
    )
    best = max((one.value for one in among), key=lambda n: (pack[n].steps_left, n != trek.wayfinder))
    return replace(pick, among=among, suggested=best)


def wear(action: Action, item: int) -> None:
    trek = action.trek
    thing = trek.state.pack[item]
    action.record(Worn(trek.passage, item, worse(thing)))
    action.tell(f"{thing.label}: {thing.condition} → {worse(thing)}.")
    if item == trek.wayfinder and not trek.carries(item):
        action.tell("You have no heading now.")
