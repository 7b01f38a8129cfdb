"""A world's words, as named tables."""

import re
from collections.abc import Callable
from random import Random

from msgspec import Struct

from sunbright.rules.errors import SunbrightError
from sunbright.rules.lore import Lore
from sunbright.rules.lore import Row as Row
from sunbright.rules.lore import Table as Table
from sunbright.rules.words import Phrase, Words
from sunbright.rules.world import World

Base = str  # A built-in world's name.
TROUBLES = ("lost", "blocked", "weather", "beast", "weary")
MOST_ROLLS_IN_TURN = 1000
DEEPEST = 50
REFERENCE = re.compile(r"\[([^\[\]\n]{1,200})\]")
# Saves and tables know these lands by the wayfarer's names, but no pine grows on the alien map.
_LANDS_AS_DRAWN = {
    "alien": {
        "farms": "pods",
        "woods": "parasols",
        "hills": "craters",
        "marsh": "vents",
        "pines": "fronds",
        "dunes": "glass",
        "peaks": "crystals",
    }
}


class Setting(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A built-in world, with the player's own tables laid over it. A save holds this whole.

    A table's key is its use (`title`, `name.marsh`, `question.afar`) or, for one that is only
    referred to as `[Other table]`, `reference_key` of its name.
    """

    name: str = "wayfarer"
    base: Base = "wayfarer"  # Gives whatever the rest leaves out.
    difficulty_word: str = "Difficulty"
    tables: dict[str, Table] = {}
    flags: tuple[str, ...] = ()  # The command-line words that made it.
    world: World | None = None  # Its own lands, symbols, ink and fonts, if it has any.
    lore: Lore | None = None
    words: dict[str, Phrase] = {}  # In place of the fixed words of its pages.

    @property
    def say(self) -> Words:
        return Words(self.words, {} if self.world else _LANDS_AS_DRAWN.get(self.base, {}))

    @property
    def own(self) -> bool:
        """Whether a player's files gave it anything."""
        return self != Setting(self.name, self.base, flags=self.flags)


def reference_key(name: str) -> str:
    return f"[{' '.join(name.casefold().split())}]"


def roll_on(table: Table, rng: Random) -> str:
    number = rng.random() * sum(row.weight for row in table)
    for row in table:
        number -= row.weight
        if number < 0:
            break
    return row.text


def expand(text: str, find: Callable[[str], Table | None], rng: Random) -> str:
    """Roll each `[Other table]` in turn. Brackets that name no table are only text."""
    rolls = 0

    def rolled(match: re.Match[str], depth: int) -> str:
        nonlocal rolls
        table = find(match[1])
        if not table:
            return match[0]
        rolls += 1
        if rolls > MOST_ROLLS_IN_TURN or depth > DEEPEST:
            raise SunbrightError(f"The table {match[0]} refers on too far. Look for a loop in your tables.")
        return REFERENCE.sub(lambda inner: rolled(inner, depth + 1), roll_on(table, rng))

    return REFERENCE.sub(lambda match: rolled(match, 1), text)
