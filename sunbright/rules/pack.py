"""The things a traveller carries, and how they wear."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

Wear = Literal["sound", "worn", "gone"]
STEPS: tuple[Wear, ...] = ("sound", "worn", "gone")
MOST_THINGS = 500
MOST_OF_ONE = 9999


class Item(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One line of the pack. `word` is the player's own word for its wear; `slots` is the size of one."""

    name: str
    wear: Wear = "sound"
    word: str = ""
    count: Annotated[int, Meta(ge=1, le=MOST_OF_ONE)] = 1
    slots: Annotated[int, Meta(ge=0, le=99)] = 1

    @property
    def condition(self) -> str:
        return self.word or self.wear

    @property
    def label(self) -> str:
        return self.name if self.count == 1 else f"{self.name} ×{self.count}"

    @property
    def load(self) -> int:
        """The slots that all of it fills. What is gone fills none."""
        return 0 if self.wear == "gone" else self.count * self.slots

    @property
    def steps_left(self) -> int:
        return 2 - STEPS.index(self.wear)

    def at(self, wear: Wear) -> "Item":
        return replace(self, wear=wear, word="")


def worse(item: Item) -> Wear:
    return STEPS[STEPS.index(item.wear) + 1]


def better(item: Item) -> Wear:
    return STEPS[STEPS.index(item.wear) - 1]
