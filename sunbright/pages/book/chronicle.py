"""What a book tells of a campaign."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from sunbright.rules.campaign import Remembered
from sunbright.rules.known_world import KnownWorld
from sunbright.rules.setting import Setting
from sunbright.rules.state import State
from sunbright.rules.words import Words


class Chronicle(Struct, frozen=True):
    """Journeys go by their numbers, from 1. One whose save is lost has a road, but no state."""

    name: str
    world: KnownWorld
    setting: Setting
    states: Mapping[int, State]
    remembered: Sequence[Remembered] = ()

    @property
    def say(self) -> Words:
        return self.setting.say

    @property
    def heading(self) -> str:
        """A name that was typed in small letters opens with a capital."""
        return self.name.capitalize() if self.name.islower() else self.name

    def title(self, number: int) -> str:
        return self.world.legs[number - 1].title or self.say("untitled", name=number)

    def headings(self, which: str) -> list[str]:
        """Its travellers or its dates, each once."""
        return list(dict.fromkeys(filter(None, (state.headings[which] for state in self.states.values()))))


def journey_of(memory: Remembered) -> int:
    return int(memory.id.partition(".")[0])
