"""A journey: its set-up and a log of facts."""

from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from sunbright.rules.campaign import Tie
from sunbright.rules.expedition.facts import ExpeditionFact
from sunbright.rules.expedition.traveller import Traveller
from sunbright.rules.facts import Index, JourneyFact
from sunbright.rules.optional import OPTIONAL_RULES, OptionalRule
from sunbright.rules.pack import Item
from sunbright.rules.route import Point, Route
from sunbright.rules.rule_sets import PLAIN, RULE_SETS, RuleSet
from sunbright.rules.setting import Setting
from sunbright.rules.vocabulary import ChoiceId, StepName, WordsKind

RULES, OPTIONS = tuple(RULE_SETS), tuple(OPTIONAL_RULES)
if TYPE_CHECKING:
    Rules = str
    Option = str
else:
    Rules, Option = Literal[RULES], Literal[OPTIONS]  # So that a save which names any other is refused.
AnyFact = JourneyFact | ExpeditionFact


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Setup(Record, frozen=True):
    """`title` and `names` are the player's own; an empty one leaves the route's showing."""

    route: Route
    pack: tuple[Item, ...]
    own_pack: bool = False  # False for a ready pack, which a blank page does not print.
    title: str = ""
    traveller: str = ""
    date: str = ""
    names: tuple[str, ...] = ()
    unnamed: bool = False
    rules: Rules = PLAIN.id
    options: tuple[Option, ...] = ()
    setting: Setting = Setting()
    expedition: Traveller | None = None
    follows: str = ""  # The title of the journey that this one carries on from.
    day: int = 1  # Its place in such a chain.
    journal: bool = False  # The map is left whole, and a journal spread takes the writing.
    dusk: tuple[Item, ...] = ()  # How `pack` began before the night's mend, if anything needed one.
    campaign: Tie | None = None

    @property
    def rule_set(self) -> RuleSet:
        return RULE_SETS[self.rules]

    @property
    def first_step(self) -> StepName:
        """After any night."""
        return "pack" if self.rule_set.packs_first else "route"

    @property
    def optional_rules(self) -> list[OptionalRule]:
        return [OPTIONAL_RULES[option] for option in self.options]


class Step(Record, frozen=True):
    """What the game waits for next. Each step gives `item` and `about` its own meaning."""

    name: StepName
    passage: Index = 0
    item: Index | None = None
    about: str = ""


class Entry(Record, frozen=True):
    """One action, and one step of undo. An aside (an edit, a new name) has no `then`: play stays put."""

    choice: ChoiceId
    facts: tuple[AnyFact, ...] = ()
    told: tuple[str, ...] = ()  # What happened, in sentences that any front can show.
    then: Step | None = None
    typed: int = 0  # How many typed throws it took.
    told_after: tuple[Index, ...] = ()  # For each sentence, how many of the facts had happened by then.


class Draft(Record, frozen=True):
    """Words that were undone or set aside, to be offered again at their `question`.

    Those with no question, as in format 1, are offered at any of their kind.
    """

    kind: WordsKind
    passage: Index
    text: str
    question: str = ""
    at: Point | None = None
    on: Index | None = None


class Journey(Record, frozen=True):
    setup: Setup
    log: tuple[Entry, ...] = ()
    undone: tuple[Entry, ...] = ()
    drafts: tuple[Draft, ...] = ()
