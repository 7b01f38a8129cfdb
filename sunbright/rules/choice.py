"""How the engine and a front talk: the choices on offer, and the player's answer to one."""

from typing import Literal, get_args

from msgspec import Struct

from sunbright.rules.chance import Dice, Throw
from sunbright.rules.route import Point, Route
from sunbright.rules.vocabulary import ChoiceId, WordsKind

Policy = Literal["thrifty", "spend", "reroll"]
POLICIES: tuple[Policy, ...] = get_args(Policy)
Stage = Literal["pack", "route", "travel", "tally"]


class Words(Struct, frozen=True):
    """Asks for text. `kind` picks the setting's question and suggestion; `current` stays by default."""

    kind: WordsKind
    passage: int = 0
    item: int | None = None
    about: str = ""
    current: str = ""
    question: str = ""  # A plain question, for kinds that the setting has no words for.
    required: bool = False
    note: int | None = None  # The note that they reword.
    place: int | None = None  # The place that they name.


class Alternative(Struct, frozen=True):
    value: int
    label: str


class Pick(Struct, frozen=True):
    """Asks for one of a list. The values count `of`: "item", "passage", "note", "place", "die" or "other"."""

    question: str
    of: str
    among: tuple[Alternative, ...]
    suggested: int


class Number(Struct, frozen=True):
    question: str
    least: int
    most: int
    suggested: int
    deeds: tuple[str, ...] = ()  # What each number would do, from `least` up.


class MapPoint(Struct, frozen=True):
    """Asks for a point on the map. Unless `required`, it may be left out, or be a `later` Passage."""

    later: tuple[Alternative, ...] = ()
    required: bool = False


class Choice(Struct, frozen=True):
    """Something the player may do now. A front asks for whatever is not None, in the order below."""

    id: ChoiceId
    label: str
    suggested: bool = False
    detail: str = ""  # Odds and costs.
    warning: str = ""
    pick: Pick | None = None
    number: Number | None = None
    words: Words | None = None
    place: MapPoint | None = None
    dice: Dice | None = None  # The first roll it makes; `DiceNeeded` asks for any more.
    meaning: str = ""  # What it does, in plain words. It is shown before `detail`.
    deed: str = ""  # What it does besides keeping the words, for the button under them.


class Closed(Struct, frozen=True):
    """A choice that cannot be taken now. `why` also says what would open it."""

    label: str
    why: str
    first: bool = False  # It would have led the menu, and is missed before the rest are read.


class Answer(Struct, frozen=True):
    """None takes what is suggested. Empty `text` leaves the words out."""

    pick: int | None = None
    number: int | None = None
    text: str | None = None
    at: Point | None = None
    on: int | None = None
    throws: tuple[Throw, ...] = ()
    own_dice: bool = False
    route: Route | None = None  # Plotted by `game`, for the choices that move dice.
    anywhere: bool = False  # An edited far note gives up its place, which otherwise it keeps.
    offered: str = ""  # The player's undone words, if they had them in view as they wrote.
    asked: str | None = None  # The question that they had in view, as `Suggestion.asked` gives it.

    @property
    def placed(self) -> bool:
        return self.anywhere or self.at is not None or self.on is not None


class Gauge(Struct, frozen=True):
    label: str
    value: int


class Situation(Struct, frozen=True):
    """What to show above the choices. `recalled` holds the player's own earlier words."""

    stage: Stage
    heading: str
    lines: tuple[str, ...] = ()
    recalled: tuple[str, ...] = ()
    passage: int | None = None
    # Where the traveller stands: 0 at the first die, 1.5 halfway along the second Passage.
    along: float = 0.0
    gauges: tuple[Gauge, ...] = ()  # Running figures, for a front that has boxes to show them in.
    gauged_line: int | None = None  # Which of the lines says the same.
    caption: tuple[str, ...] = ()  # If the heading names `passage`, what else it says.
    lists_passages: bool = False  # The lines begin with one for each Passage, led by its numeral.
    dangers: tuple[str, ...] = ()  # Those of the lines that must be read before choosing.
    closed: tuple[Closed, ...] = ()
    last_time: tuple[str, ...] = ()  # What opens a campaign's evening.

    @property
    def lines_beside_gauges(self) -> list[str]:
        return [line for n, line in enumerate(self.lines) if n != self.gauged_line]
