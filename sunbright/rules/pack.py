"""The things a traveller carries, and how they wear."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from sunbright.rules.errors import SunbrightError
from sunbright.rules.text import one_line

Wear = Literal["sound", "worn", "gone"]
STEPS: tuple[Wear, ...] = ("sound", "worn", "gone")
MOST_THINGS = 500
MOST_OF_ONE = 9999

_GONE = "gone lost broken destroyed spent empty missing ruined eaten stolen dead"
_WORN = """worn used old frayed torn cracked damaged dented rusty rusted blunt dull bent chipped battered
    patched tattered leaky leaking stale damp wet low threadbare scuffed faded ragged poor half holed
    hoarse tired"""
_SOUND = "sound new good fine fresh sharp full whole mint intact sturdy excellent perfect ok"
_WEAR_WORDS: dict[str, Wear] = {
    word: wear for wear, words in zip(STEPS, (_SOUND, _WORN, _GONE), strict=True) for word in words.split()
}


class Item(Struct, frozen=True, omit_defaults=True):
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
    def steps_left(self) -> int:
        return 2 - STEPS.index(self.wear)

    def at(self, wear: Wear) -> "Item":
        return replace(self, wear=wear, word="")


def worse(item: Item) -> Wear:
    return STEPS[STEPS.index(item.wear) + 1]


def better(item: Item) -> Wear:
    return STEPS[STEPS.index(item.wear) - 1]


def wear_of(condition: str) -> Wear:
    """The step that a player's words mean: "frayed" and "nearly empty" are worn. Unknown words are sound."""
    words = re.findall(r"\w+", condition.casefold())
    known = [_WEAR_WORDS[word] for word in words if word in _WEAR_WORDS]
    if not known or {"not", "never", "no"} & set(words):
        return "sound"
    worst = max(known, key=STEPS.index)
    return "worn" if worst == "gone" and {"half", "nearly", "almost", "mostly"} & set(words) else worst


def make_item(name: str, condition: str = "", count: int = 1, slots: int = 1) -> Item:
    name, condition = one_line(name), one_line(condition)
    if not name:
        raise SunbrightError('A thing needs a name, as in "rope, worn".')
    if not 1 <= count <= MOST_OF_ONE:
        raise SunbrightError(f"You cannot pack {count} of {name}. Give a count from 1 to {MOST_OF_ONE}.")
    if not 0 <= slots <= 99:
        raise SunbrightError(f"{name} cannot take {slots} slots. Give a size from 0 to 99.")
    word = "" if condition.casefold() in STEPS else condition
    return Item(name, wear_of(condition), word, count, slots)


def parse_item(typed: str) -> Item:
    """Read `rope`, `rope, worn`, `Rope (frayed)`, `2x torch`, `torch x2` or `tent, 2 slots`."""
    name, count, slots = one_line(typed), 1, 1
    remarks: list[str] = []
    if bracketed := re.fullmatch(r"([^()]+)\(([^()]*)\)(.*)", name):
        name, remarks = bracketed[1].strip() + bracketed[3], bracketed[2].split(",")
    name, *after_commas = re.split(r",(?![0-9]{3})", name)
    if leading := re.fullmatch(r"([0-9]{1,9}) ?[x×] (.+)", name.strip(), re.IGNORECASE):
        count, name = int(leading[1]), leading[2]
    elif trailing := re.fullmatch(r"(.+) [x×] ?([0-9]{1,9})", name.strip(), re.IGNORECASE):
        count, name = int(trailing[2]), trailing[1]
    words = []
    for remark in filter(None, (part.strip() for part in remarks + after_commas)):
        if size := re.fullmatch(r"([0-9]{1,9}) ?slots?", remark, re.IGNORECASE):
            slots = int(size[1])
        elif times := re.fullmatch(r"[x×] ?([0-9]{1,9})", remark, re.IGNORECASE):
            count = int(times[1])
        elif remark.casefold() in ("tiny", "bulky"):
            slots = 0 if remark.casefold() == "tiny" else 2
        else:
            words.append(remark)
    return make_item(name, ", ".join(words), count, slots)
