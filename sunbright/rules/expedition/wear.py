"""Wearing a thing to get by, where one of the things finds the way."""

from sunbright.rules.choice import Alternative, Pick
from sunbright.rules.expedition.action import Action
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.facts import Worn
from sunbright.rules.pack import STEPS, Item, Wear

LOSES_HEADING = "That is the last of your wayfinder. Without a heading, about half your legs will go astray."


def _after(item: Item, steps: int) -> Wear:
    return STEPS[STEPS.index(item.wear) + steps]


def _able(trek: Trek, steps: int) -> list[int]:
    return [n for n, item in enumerate(trek.state.pack) if item.steps_left >= steps]


def _loses_heading(trek: Trek, item: int, steps: int) -> bool:
    return item == trek.wayfinder and trek.state.pack[item].steps_left == steps and trek.legs_left > 0


def spare_things(trek: Trek, steps: int) -> list[int]:
    """The things that can take so many steps of wear without the heading being lost."""
    return [n for n in _able(trek, steps) if not _loses_heading(trek, n, steps)]


def wear_pick(trek: Trek, steps: int) -> Pick | None:
    """Suggests the thing with least to lose, as only a sound one will serve at a hard Crossing."""
    pack, able = trek.state.pack, _able(trek, steps)
    if not able:
        return None
    among = []
    for n in able:
        heading = ": you would lose your heading" if _loses_heading(trek, n, steps) else ""
        among.append(
            Alternative(n, f"{pack[n].label} ({pack[n].condition} → {_after(pack[n], steps)}){heading}")
        )
    best = min(spare_things(trek, steps) or able, key=lambda n: (pack[n].steps_left, n != trek.wayfinder))
    return Pick("Use which?", "item", tuple(among), best)


def wear(action: Action, item: int, steps: int) -> None:
    trek = action.trek
    thing, lost = trek.state.pack[item], _loses_heading(trek, item, steps)
    action.record(Worn(trek.passage, item, _after(thing, steps)))
    astray = " You have no heading now." if lost else ""
    action.tell(f"{thing.label}: {thing.condition} → {_after(thing, steps)}.{astray}")
