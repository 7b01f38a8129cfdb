"""Who sets out, with what, and in what season."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from sunbright.rules.errors import SunbrightError, one_of
from sunbright.rules.expedition.load import ARMOURS, Armour, Load, armour_slots, coin_slots, weigh
from sunbright.rules.pack import Item
from sunbright.rules.rule_sets import RULE_SETS
from sunbright.rules.shell import quoted
from sunbright.rules.text import one_line

Ancestry = Literal["human", "dwarf", "halfling"]
ANCESTRIES: tuple[Ancestry, ...] = get_args(Ancestry)
Season = Literal["tight", "long"]
SEASONS: tuple[Season, ...] = get_args(Season)
Score = Annotated[int, Meta(ge=1, le=20)]
Count = Annotated[int, Meta(ge=0, le=9999)]

NOTHING = "none"  # As a wayfinder or a tool.
RANGES = {
    "might": (1, 20),
    "dexterity": (1, 20),
    "focus": (1, 20),
    "senses": (-2, 2),
    "supplies": (0, 99),
    "torches": (0, 99),
    "coins": (0, 9999),
}
LISTS: dict[str, Sequence[str]] = {"ancestry": ANCESTRIES, "armour": ARMOURS, "season": SEASONS}
_NAMED_LIKE = {
    "wayfinder": r"\b(compass|maps?|charts?|lodestone|sextant|astrolabe|atlas|beacon|gyroscope|wayfinder)\b",
    "tool": r"\b(pole|mirror|probe|lens)\b",
}


class Traveller(Struct, frozen=True, forbid_unknown_fields=True):
    """Each field is the flag of that name. `wayfinder` and `tool` name a thing; empty, they are guessed.

    A save states every field, so that tuning a default cannot rewrite an old journey.
    """

    might: Score = 11
    dexterity: Score = 10
    focus: Score = 10
    ancestry: Ancestry = "human"
    senses: Annotated[int, Meta(ge=-2, le=2)] = 0
    armour: Armour = "none"
    helmet: bool = False
    shield: bool = False
    supplies: Count = 4
    torches: Count = 2
    coins: Count = 10
    mount: bool = False
    wayfinder: str = ""
    tool: str = ""
    season: Season = "tight"
    weather: bool = True
    dry_land: bool = False

    def changes(self) -> dict[str, Any]:
        """What differs from the usual traveller."""
        usual = asdict(Traveller())
        return {field: value for field, value in asdict(self).items() if value != usual[field]}

    @property
    def meals(self) -> int:
        """The nights that the Supplies last. A mount eats after its rider."""
        return -(-self.supplies // (1 + self.mount))

    def load(self, pack: Sequence[Item]) -> Load:
        used = armour_slots(self.armour, self.helmet, self.shield) + self.supplies + self.torches
        used += coin_slots(self.coins) + sum(item.load for item in pack)
        return weigh(used, self.might, self.armour, self.ancestry == "dwarf")


def flag(field: str, value: object = None) -> str:
    return f"--{'no-' if field == 'weather' and value is False else ''}{field.replace('_', '-')}"


def marked(traveller: Traveller, pack: Sequence[Item], role: str, or_first: bool = True) -> int | None:
    """Which thing is the "wayfinder" or the "tool". With no likelier one, the first thing finds the way."""
    name: str = getattr(traveller, role).casefold()
    carried = [(n, item.name.casefold()) for n, item in enumerate(pack) if item.wear != "gone"]
    if name:
        return next((n for n, called in carried if called == name != NOTHING), None)
    first = carried[0][0] if carried and or_first and role == "wayfinder" else None
    return next((n for n, called in carried if re.search(_NAMED_LIKE[role], called)), first)


def check_load(traveller: Traveller, pack: Sequence[Item], mend: str, hint: str = "") -> None:
    load = traveller.load(pack)
    if load.room < 0:
        raise SunbrightError(
            f"That load takes {load.used} slots, and Might {traveller.might} carries {load.most}. {mend}",
            hint,
            field="might",
        )


def _at_fault(field: str, fault: str, flagged_mend: str = "") -> SunbrightError:
    message = f"{flag(field)} {fault} {flagged_mend}".strip()
    return SunbrightError(f"{field.capitalize()} {fault}", field=field, message=message)


def _checked(field: str, value: object, pack: Sequence[Item], dealt_by: str) -> object:
    if field in RANGES:
        least, most = RANGES[field]
        if type(value) is not int or not least <= value <= most:
            raise _at_fault(field, f"cannot be {value!r}. Give a number from {least} to {most}.")
    elif field in LISTS:
        one_of(value, LISTS[field], field, field)
    elif field in _NAMED_LIKE:
        names = [*(item.name for item in pack), NOTHING]
        found = [name for name in names if name.casefold() == one_line(str(value)).casefold()]
        if not found:
            mend = f"Add it with --item, or choose from: {', '.join(names)}."
            if dealt_by:
                mend += f" Give --seed {quoted(dealt_by)} to be dealt this pack again, or pick while packing."
            raise _at_fault(field, f"{value!r} is not in the pack.", mend)
        if found[0] != NOTHING and all(item.wear == "gone" for item in pack if item.name == found[0]):
            raise _at_fault(field, f"{value!r} is gone.", f"Name another thing, or {NOTHING}.")
        return found[0]
    elif type(value) is not bool:
        raise SunbrightError(f"{field} cannot be {value!r}. Give True or False.", field=field)
    return value


def outfit(
    rules: str,
    options: Sequence[str],
    pack: Sequence[Item],
    keywords: Mapping[str, object],
    dealt_by: str = "",
) -> Traveller | None:
    """The traveller that `new_journey`'s further keywords describe; None for the plain game.

    `dealt_by` is the seed that dealt the pack, unless the player listed it.
    """
    if unknown := [field for field in keywords if field not in Traveller.__struct_fields__]:
        known = ", ".join(Traveller.__struct_fields__)
        raise SunbrightError(f"There is no option {', '.join(unknown)}. A traveller has: {known}.")
    given = {field: value for field, value in keywords.items() if value is not None}
    rule_set = RULE_SETS[rules]
    if not rule_set.takes_options and (plain := [one for one in options if one not in rule_set.built_in]):
        raise SunbrightError(
            f"Only the plain game has {' and '.join(plain)}.",
            field="options",
            message=f"--with {','.join(plain)} is for the plain game, not --rules {rules}."
            " Leave one of the two out.",
        )
    if not rule_set.has_traveller:
        if given:
            flags = ", ".join(flag(field, value) for field, value in given.items())
            raise SunbrightError(
                "Only an expedition has a traveller to set.",
                field="rules",
                message=f"The plain game has no use for {flags}. Add --rules expedition.",
            )
        return None
    given = {field: _checked(field, value, pack, dealt_by) for field, value in given.items()}
    for field, (fixed, why) in rule_set.fixed.items():
        if given.setdefault(field, fixed) != fixed:
            raise SunbrightError(
                f"These rules have no choice of {field}: {why}.",
                field=field,
                message=f"{flag(field)} makes no sense under --rules {rules}: {why}."
                " Leave it out, or use --rules expedition.",
            )
    traveller = replace(Traveller(), **given)
    check_load(traveller, pack, "Take less.", 'Or give small things no slot: --item "chalk, tiny".')
    return traveller
