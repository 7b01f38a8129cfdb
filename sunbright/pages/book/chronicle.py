"""What a book tells of a campaign."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from sunbright.pages.book.words import WORDS
from sunbright.rules.campaign import Remembered
from sunbright.rules.known_world import KnownWorld
from sunbright.rules.setting import Setting
from sunbright.rules.state import State


class Chronicle(Struct, frozen=True):
    """Journeys go by their numbers, from 1. One whose save is lost has a road, but no state."""

    name: str
    world: KnownWorld
    setting: Setting
    states: Mapping[int, State]
    remembered: Sequence[Remembered] = ()

    @property
    def heading(self) -> str:
        """A name that was typed in small letters opens with a capital."""
        return self.name.capitalize() if self.name.islower() else self.name

    def title(self, number: int) -> str:
        return self.world.legs[number - 1].title or WORDS["journey"].format(number=number)

    def headings(self, which: str) -> list[str]:
        """Its travellers or its dates, each once."""
        return list(dict.fromkeys(filter(None, (state.headings[which] for state in self.states.values()))))


def journey_of(memory: Remembered) -> int:
    return int(memory.id.partition(".")[0])


def joined(words: Sequence[str]) -> str:
    if len(words) < 2:
        return "".join(words)
    return WORDS["and"].format(first=", ".join(words[:-1]), last=words[-1])
