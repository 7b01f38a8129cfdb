"""What a set of rules does, from setting out to the tally. Nothing else needs to know which set it is."""

from collections.abc import Callable, Sequence
from pkgutil import resolve_name
from typing import Any

from msgspec import Struct

from sunbright.rules.chance import Throw
from sunbright.rules.choice import Choice, Policy, Situation
from sunbright.rules.guide import Section, Term, from_manual
from sunbright.rules.journey import AnyFact, Entry, Setup
from sunbright.rules.move import Move
from sunbright.rules.odds import OddsTable
from sunbright.rules.rule_sets import RuleSet
from sunbright.rules.state import State
from sunbright.rules.vocabulary import NoteKind, StepName


class Chapter(Struct, frozen=True):
    """Part of a journey, as it was played. Each event is a sentence, or the index of a note."""

    heading: str
    outline: str
    events: tuple[str | int, ...]


class Procedure(Struct, frozen=True):
    steps: tuple[StepName, ...]  # Play begins at the first.
    choices: Callable[[State, Policy], list[Choice]]
    apply: Callable[[Move], None]
    situation: Callable[[State], Situation]
    tally: Callable[[State], list[str]]
    odds: Callable[[RuleSet, int], list[OddsTable]]  # For a party of so many.
    counts: dict[str, Callable[[State], int]]  # What the ledger of a chain of journeys adds up.
    log_kinds: tuple[NoteKind, ...] = ()  # Notes that its own pages print, and so the map does not.
    repack: Callable[[Move, AnyFact], None] = Move.record  # Records a thing taken up or given away.
    guide: Callable[[Setup], list[Section]] = from_manual
    # The terms that matter for the first time after these entries, given the state before them.
    lessons: Callable[[State, Sequence[Entry]], list[Term]] = lambda state, entries: []
    # For rules that count days: the journey day by day, given the state after these entries.
    diary: Callable[[State, Sequence[Entry]], list[Chapter]] = lambda state, entries: []
    summary: Callable[[State], dict[str, Any]] = lambda state: {}  # Further keys.
    flags: Callable[[State], list[str]] = lambda state: []  # Further flags that set it up.
    cautions: Callable[[State], list[str]] = lambda state: []  # What would make it near hopeless.
    carried_over: Callable[[State], dict[str, Any]] = lambda state: {}  # Keywords for the next journey.
    # What a slip in editing has spoilt, given the first state, and each entry with its place in the save.
    flaw: Callable[[State, Sequence[tuple[str, Entry]]], str] = lambda state, entries: ""
    # Refuses a typed throw ahead of play, where the dice are known in advance.
    check_throw: Callable[[Sequence[str], Throw], object] = lambda options, throw: None


def procedure_of(rules: RuleSet) -> Procedure:
    found: Procedure = resolve_name(rules.procedure)
    return found
