"""What a player may set of an expedition's traveller, in the words that every front offers it in."""

from typing import Literal

from msgspec import Struct

from sunbright.rules.expedition.traveller import LISTS, RANGES, Traveller
from sunbright.rules.rule_sets import RuleSet


class TravellerField(Struct, frozen=True):
    """One of `new_journey`'s keywords. A switch that is ticked gives `ticked`."""

    name: str
    label: str
    kind: Literal["number", "switch", "list", "text"]
    help: str = ""
    among: tuple[str, ...] = ()
    ticked: bool = True


def _field(name: str, purpose: str) -> TravellerField:
    label, usual = name.replace("_", " ").capitalize(), getattr(Traveller(), name)
    if name in RANGES:
        return TravellerField(name, label, "number", f"{purpose}; {usual} by default.")
    if name in LISTS:
        return TravellerField(name, label, "list", f"{purpose}.", tuple(LISTS[name]))
    return TravellerField(name, label, "switch" if usual is False else "text", f"{purpose}.")


FIELDS = (
    _field("might", "health and strength"),
    _field("dexterity", "for sneaking"),
    _field("focus", "for noticing and navigating"),
    _field("ancestry", "a dwarf carries more; a halfling hides well"),
    _field("senses", "-2 to 2, added to noticing and searching"),
    _field("armour", "turns blows, but fills slots"),
    _field("helmet", "wear a helmet"),
    _field("shield", "carry a shield"),
    _field("supplies", "one feeds you for a day"),
    _field("torches", "one lights a cave for an hour"),
    _field("coins", "one buys a Supply"),
    _field("mount", "ride, for one more die"),
    _field("wayfinder", "the thing that gives a heading"),
    _field("tool", "the thing that helps you search"),
    _field("season", "tight (default) allows a day for two legs, long a day for each"),
    TravellerField("weather", "No weather", "switch", ticked=False),
    _field("dry_land", "no foraging and no open water"),
)


def purpose(field: str, rules: RuleSet) -> str:
    """What a field does under these rules, for a player who is packing."""
    return {
        "supplies": "A slot each; you eat one a night",
        "torches": "A slot each; you burn one for each hour in a cave",
        "armour": "Turns blows, but fills slots",
        "helmet": "1 slot; with a shield, blows do 1 less",
        "shield": "2 slots; with a helmet, blows do 1 less",
        "mount": "One more die when you Press; it eats a Supply a night",
        "coins": "One buys a Supply from a stranger. Each 100 after the first takes a slot",
        "wayfinder": "While it lasts, you only stray in fog",
        "tool": "A pole or a mirror, say: it helps you find coins in a cave",
        "might": "Your health, and how much you can carry",
        "dexterity": "Helps you sneak",
        "focus": f"Helps you notice danger{', search' if rules.delves else ''} and keep your way",
        "ancestry": "A dwarf carries more; a halfling hides well",
        "senses": f"Keen ones help you notice danger{' and search' if rules.delves else ''}",
        "season": "Tight allows a day for two legs, and long a day for each",
        "weather": "Rain makes the ground harsh; fog hides the way and freezes water",
        "dry_land": f"No water{' or foraging' if rules.presses else ''}: keep a Supply for every night",
    }[field]
