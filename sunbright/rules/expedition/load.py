"""Crown & Valor's slots: how much can be carried, and how fast."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

Armour = Literal["none", "leather", "chain", "plate"]
ARMOURS: tuple[Armour, ...] = get_args(Armour)

SLOTS_A_CONTAINER = 3
COINS_A_SLOT = 100
SLOW = 6  # Inches. At this move or less, a day has one point or one die fewer.
CRAWL = 3  # At this move there is no Pressing.
_ARMOURED_MOVE = {"none": 12, "leather": 12, "chain": 9, "plate": 6}
Slots = Annotated[int, Meta(ge=SLOTS_A_CONTAINER, le=60)]


class Load(Struct, frozen=True, forbid_unknown_fields=True):
    """`most` is `slots`, plus a dwarf's last container. `move` is in inches."""

    used: Annotated[int, Meta(ge=0)]
    slots: Slots
    most: Slots
    move: Annotated[int, Meta(ge=1, le=99)]

    @property
    def open(self) -> int:
        return max(0, self.slots - self.used)

    @property
    def full(self) -> bool:
        """A full pack loses a Dexterity bonus."""
        return not self.open

    @property
    def room(self) -> int:
        """Below 0 when it cannot all be carried."""
        return self.most - self.used

    @property
    def slow(self) -> bool:
        return self.move <= SLOW

    def __str__(self) -> str:
        spare = f"+{self.most - self.slots}" if self.most > self.slots else ""
        return f"{self.used} of {self.slots}{spare} slots{', and you are slow' if self.slow else ''}"


def modifier(score: int) -> int:
    return -1 if score <= 8 else 1 if score >= 13 else 0


def containers(might: int) -> int:
    return 4 if might < 3 else 8 if might > 18 else 6 + modifier(might)


def coin_slots(coins: int) -> int:
    """The first hundred go in the pockets."""
    return max(0, coins - 1) // COINS_A_SLOT


def armour_slots(armour: Armour, helmet: bool, shield: bool) -> int:
    return ARMOURS.index(armour) * SLOTS_A_CONTAINER + helmet + 2 * shield


def protection(armour: Armour, helmet: bool, shield: bool) -> int:
    return ARMOURS.index(armour) + (helmet and shield)


def move_with(open_slots: int) -> int:
    return min(12, 3 + open_slots // 3 * 3)


def weigh(used: int, might: int, armour: Armour, dwarf: bool) -> Load:
    """`used` includes the armour's own slots."""
    slots = containers(might) * SLOTS_A_CONTAINER
    move = min(move_with(max(0, slots - used)), _ARMOURED_MOVE[armour], 9 if dwarf else 12)
    return Load(used, slots, slots + SLOTS_A_CONTAINER * dwarf, move)
