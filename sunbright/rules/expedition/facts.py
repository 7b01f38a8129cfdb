"""What can happen on an expedition, beyond the facts of the plain game.

Like those, their names and fields are the save format. Each happens where the traveller then stands.
"""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from sunbright.rules.expedition.ground import Compass, TerrainName, Weather
from sunbright.rules.expedition.load import Load
from sunbright.rules.expedition.traveller import Traveller
from sunbright.rules.facts import Fact, Index
from sunbright.rules.route import Face
from sunbright.rules.vocabulary import NoteKind

Resource = Literal["might", "supplies", "torches", "coins"]
RESOURCES: tuple[Resource, ...] = get_args(Resource)
Gear = Literal["armour", "helmet", "shield", "mount"]
Pace = Literal["march", "press", "delve"]
Aim = Literal["leg", "forage", "forced"]
Encounter = Literal["hazard", "enemy", "stranger"]
Score = Literal["Might", "Focus"]
Check = Literal["notice", "surprise", "hide", "sneak", "search"]
Small = Annotated[int, Meta(ge=0, le=99)]

# Notes that belong to a day rather than to a Passage. The log prints these, and the map the rest.
JOURNAL_KINDS: tuple[NoteKind, ...] = (
    "camp",
    "weather",
    "stray",
    "cave",
    *get_args(Encounter),
    "arrival",
    "death",
    "turn-back",
)


class Outfitted(Fact, frozen=True):
    """The traveller as changed while packing."""

    traveller: Traveller


class Departed(Fact, frozen=True):
    """`legs`, `terrain` and `caves` have an entry for each Passage. Format 1 has no terrain, caves or load.

    `wayfinder` and `tool` are things in the pack.
    """

    legs: tuple[Annotated[int, Meta(ge=1, le=9)], ...]
    season: Small
    wayfinder: Index | None = None
    tool: Index | None = None
    terrain: tuple[TerrainName, ...] = ()
    caves: tuple[bool, ...] = ()
    load: Load | None = None

    def __post_init__(self) -> None:
        if any(len(each) not in (0, len(self.legs)) for each in (self.terrain, self.caves)):
            raise ValueError("terrain and caves need an entry for each Passage")


class Weighed(Fact, frozen=True):
    """The load, each time that it changes on the way."""

    load: Load


class Dawned(Fact, frozen=True):
    weather: Weather = "mild"


class Paced(Fact, frozen=True):
    """The day's pace, and its `allowance` of points, dice or hours."""

    pace: Pace
    allowance: Small


class Marched(Fact, frozen=True):
    points: Small


class Pressed(Fact, frozen=True):
    """One roll of the pool. `faces` is None where only a total was typed."""

    aim: Aim
    dice: Small
    target: Small
    faces: tuple[Face, ...] | None
    total: Small
    passed: bool

    @property
    def outcome(self) -> str:
        return (
            "an Encounter"
            if not self.passed
            else "you find a Supply"
            if self.aim == "forage"
            else "a clear way"
        )


class Saved(Fact, frozen=True):
    """A d20 against a score, which then stood at `target`. Two `faces` mean Disadvantage. Not in format 1."""

    score: Score
    target: Small
    faces: Annotated[tuple[Annotated[int, Meta(ge=1, le=20)], ...], Meta(min_length=1, max_length=2)]
    passed: bool


class Checked(Fact, frozen=True):
    """A d6, which passes at `target` or under. Surprise is the enemy's check. Not in format 1."""

    check: Check
    target: Small
    face: Face
    passed: bool


class Delved(Fact, frozen=True):
    """One hour underground."""

    encounters: Small


class Advanced(Fact, frozen=True):
    legs: Small = 1


class Strayed(Fact, frozen=True):
    toward: Compass


class Met(Fact, frozen=True):
    kind: Encounter


class Changed(Fact, frozen=True):
    """`cause` is one word, such as "eaten" or "enemy". The ledger adds up by it."""

    resource: Resource
    by: int
    cause: str


class Parted(Fact, frozen=True):
    gear: Gear
    cause: str


class Camped(Fact, frozen=True):
    """The day is over. `dry` means that nothing was drunk."""

    dry: bool = False


class Retreated(Fact, frozen=True):
    """Turned for home: every camp after this is on the way back."""


ExpeditionFact = (
    Outfitted
    | Departed
    | Weighed
    | Dawned
    | Paced
    | Marched
    | Pressed
    | Saved
    | Checked
    | Delved
    | Advanced
    | Strayed
    | Met
    | Changed
    | Parted
    | Camped
    | Retreated
)
