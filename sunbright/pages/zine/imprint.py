"""What a zine says of itself on its covers."""

from collections.abc import Sequence

from msgspec import Struct

from sunbright.rules.chance import pick, stream
from sunbright.rules.setting import Base
from sunbright.rules.state import State

_TITLES: dict[Base, tuple[str, ...]] = {
    "wayfarer": (
        "Boots and Weather",
        "The Far Side of the Hill",
        "Roads Out of Town",
        "Gone Before Breakfast",
        "Mud on the Map",
        "Beyond the Last Milestone",
        "Not Far Now",
        "Ask at the Next Farm",
        "While the Light Lasts",
        "Ways and Byways",
        "A Pocketful of Miles",
        "Leave the Gate Open",
        "Wet Socks, Good Views",
        "Over the Next Ridge",
        "No Signposts",
        "Bread for the Road",
        "The Long Way Round",
        "Dry by Morning",
        "Left at the Old Oak",
        "Further Than It Looks",
        "Smoke on the Skyline",
        "Weather Permitting",
        "Stiles and Fords",
        "Out by the Back Lane",
    ),
    "alien": (
        "Under Other Suns",
        "First Footprints",
        "Out of Signal",
        "Nothing Here Has a Name",
        "Beyond the Landing Site",
        "Strange Weather",
        "Two Shadows Each",
        "A Long Way from Rain",
        "Do Not Lick the Rocks",
        "The Air Seems Fine",
        "Third Moon Rising",
        "Past the Last Beacon",
    ),
}
_WEEK_TITLES = ("Seven Days Out", "A Week on Foot", "Back by Sunday", "Six Nights Away")


class Imprint(Struct, frozen=True):
    """`samples` stand for the journeys inside; `command` makes the zine again."""

    title: str
    author: str
    seed: str
    journeys: int
    week: bool
    samples: Sequence[State]
    command: str

    @property
    def base(self) -> Base:
        return self.samples[0].setup.setting.base

    @property
    def played(self) -> bool:
        return all(state.status != "travelling" for state in self.samples)

    @property
    def expeditions(self) -> bool:
        return all(state.setup.expedition for state in self.samples)


def default_title(seed: str, base: Base, whole_week: bool) -> str:
    return pick(stream(seed, "zine/title"), _WEEK_TITLES if whole_week else _TITLES[base])
