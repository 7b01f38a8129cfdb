"""What a format 1 save left unrecorded, worked out as the release that wrote it did.

This repeats some of the rules on purpose. They may be tuned, and nothing here may ever change.
"""

from collections.abc import Sequence
from itertools import pairwise

from sunbright.rules.expedition.facts import Pressed
from sunbright.rules.expedition.ground import TerrainName
from sunbright.rules.expedition.load import Load
from sunbright.rules.expedition.traveller import Traveller
from sunbright.rules.facts import Rolled
from sunbright.rules.journey import Entry
from sunbright.rules.pack import Item
from sunbright.rules.route import Route

_ARMOUR_SLOTS_AND_MOVE = {"none": (0, 12), "leather": (3, 12), "chain": (6, 9), "plate": (9, 6)}
_SLOTS_UP_TO_MIGHT = {2: 12, 8: 15, 12: 18, 18: 21}


def terrain(route: Route) -> tuple[TerrainName, ...]:
    sums = (a.face + b.face for a, b in pairwise(route.dice))
    return tuple("harsh" if total >= 9 else "rough" if total >= 6 else "easy" for total in sums)


def caves(route: Route, rules: str) -> tuple[bool, ...]:
    return tuple(rules != "rove" and a.face == b.face for a, b in pairwise(route.dice))


def load(who: Traveller, pack: Sequence[Item]) -> Load:
    armour, fastest = _ARMOUR_SLOTS_AND_MOVE[who.armour]
    used = armour + who.helmet + 2 * who.shield + who.supplies + who.torches + max(0, who.coins - 1) // 100
    used += sum(item.count * item.slots for item in pack if item.wear != "gone")
    slots = next((slots for might, slots in _SLOTS_UP_TO_MIGHT.items() if who.might <= might), 24)
    move = min(fastest, 3 + max(0, slots - used) // 3 * 3)
    return (
        Load(used, slots, slots + 3, min(move, 9))
        if who.ancestry == "dwarf"
        else Load(used, slots, slots, move)
    )


def told_after(entry: Entry) -> tuple[int, ...]:
    """Only a roll can be paired with its sentence. An expedition's action has at most one of these."""
    through_roll = next(
        (n + 1 for n, fact in enumerate(entry.facts) if isinstance(fact, Rolled | Pressed)), 0
    )
    said = next(
        (n for n, sentence in enumerate(entry.told) if sentence.startswith("Rolled ")), len(entry.told)
    )
    return tuple(through_roll if n >= said else 0 for n in range(len(entry.told)))
