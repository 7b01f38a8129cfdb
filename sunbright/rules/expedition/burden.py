"""What the pack holds, slot by slot, and dropping it."""

from collections.abc import Sequence

from msgspec import Struct

from sunbright.rules.choice import Alternative, Choice, Pick
from sunbright.rules.errors import SunbrightError
from sunbright.rules.expedition.action import Action
from sunbright.rules.expedition.facts import Changed, Parted
from sunbright.rules.expedition.load import COINS_A_SLOT, armour_slots, coin_slots
from sunbright.rules.expedition.traveller import Traveller
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.facts import Found, Worn
from sunbright.rules.journey import AnyFact
from sunbright.rules.move import Move
from sunbright.rules.pack import Item
from sunbright.rules.text import counted


class Burden(Struct, frozen=True):
    """Something that takes slots, and the fact that `dropping` it, or one of it, would be."""

    name: str
    slots: int
    dropping: Changed | Parted | Worn
    one: str = ""  # What is dropped, where that is not all of it.


def burdens(who: Traveller, pack: Sequence[Item], passage: int = 0) -> list[Burden]:
    odd_coins = who.coins - coin_slots(who.coins) * COINS_A_SLOT
    everything = [
        Burden(who.armour, armour_slots(who.armour, False, False), Parted("armour", "dropped")),
        Burden("helmet", armour_slots("none", who.helmet, False), Parted("helmet", "dropped")),
        Burden("shield", armour_slots("none", False, who.shield), Parted("shield", "dropped")),
        *(Burden(it.label, it.load, Worn(passage, n, "gone", "dropped")) for n, it in enumerate(pack)),
        Burden("Supply", who.supplies, Changed("supplies", -1, "dropped"), "a Supply"),
        Burden("torch", who.torches, Changed("torches", -1, "dropped"), "a torch"),
        Burden(
            "coins",
            coin_slots(who.coins),
            Changed("coins", -odd_coins, "dropped"),
            counted(odd_coins, "coin"),
        ),
    ]
    return [burden for burden in everything if burden.slots]


def _carried(trek: Trek) -> list[Burden]:
    return burdens(trek.now, trek.state.pack, trek.whereabouts)


def _worth(trek: Trek, burden: Burden) -> int:
    match burden.dropping:
        case Changed(resource="torches"):
            return 0
        case Changed(resource="coins"):
            return 1
        case Changed():
            return 2 if trek.now.supplies >= trek.days_left and not trek.homeward else 5
        case Worn(item=item):
            return 6 if item == trek.wayfinder else 3
        case _:
            return 4


def least_needed(trek: Trek) -> int:
    carried = _carried(trek)
    return min(range(len(carried)), key=lambda n: _worth(trek, carried[n]))


def spare_slots(trek: Trek) -> int:
    """How many slots could be freed without giving up a thing, armour or a meal."""
    uneaten = max(0, trek.now.supplies - trek.days_left + 1)
    return trek.now.torches + coin_slots(trek.now.coins) + uneaten


def drop_choices(trek: Trek, suggested: bool = False) -> list[Choice]:
    among = []
    for n, burden in enumerate(_carried(trek)):
        finds_way = isinstance(burden.dropping, Worn) and burden.dropping.item == trek.wayfinder
        frees = counted(1 if burden.one else burden.slots, "slot")
        among.append(
            Alternative(n, f"{burden.one or burden.name} ({frees}{'; your heading' if finds_way else ''})")
        )
    if not among:
        return []
    pick = Pick("Drop what?", "other", tuple(among), least_needed(trek))
    return [
        Choice(
            "drop",
            "Drop something",
            suggested,
            f"You fill {trek.load}",
            pick=pick,
            meaning="Leave it for good, to make room.",
        )
    ]


def drop(action: Action, which: int) -> None:
    burden = _carried(action.trek)[which]
    action.record(burden.dropping)
    action.tell(f"Dropped {burden.one or burden.name}. You fill {action.trek.load}.")


def repack(move: Move, fact: AnyFact) -> None:
    action = Action(move)
    action.record(fact)
    if isinstance(fact, Found) and fact.thing.load and action.trek.load.room < 0:
        raise SunbrightError(
            f"There is no room for {fact.thing.label}. Drop something or give it away first."
        )
