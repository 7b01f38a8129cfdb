"""Whether an expedition's days follow one another, and its stores stay within reason."""

from collections.abc import Iterable

from sunbright.rules import facts as core
from sunbright.rules import setting_out
from sunbright.rules.expedition import facts
from sunbright.rules.expedition.traveller import RANGES, Traveller
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.journey import AnyFact, Entry, Step
from sunbright.rules.state import State

_BEFORE_SETTING_OUT = core.Packed | core.Plotted | core.Reversed | facts.Outfitted | facts.Departed
_BEFORE_THE_FIRST_DAWN = _BEFORE_SETTING_OUT | facts.Dawned | facts.Weighed


def flaw_in_days(state: State, entries: Iterable[tuple[str, Entry]]) -> str:
    """From the `state` before the first of these entries, each of which comes with its place in the save."""
    trek = Trek(state)
    if flaw := _beyond_reason(trek.now):
        return f"its traveller {flaw}"
    for where, entry in entries:
        for fact in entry.facts:
            if flaw := _out_of_order(trek, fact):
                return f"{where} {flaw}"
            state.record(fact)
            trek.record(fact)
            if isinstance(fact, facts.Changed | facts.Outfitted) and (flaw := _beyond_reason(trek.now)):
                return f"{where} {flaw}"
        if entry.then and not _can_wait(trek, entry.then):
            return f"{where} leads to a step out of its turn"
    return ""


def _beyond_reason(traveller: Traveller) -> str:
    """Twice what anyone may set out with is more than anyone can find or carry."""
    for resource in facts.RESOURCES:
        if not 0 <= (count := getattr(traveller, resource)) <= 2 * RANGES[resource][1]:
            return f'has "{resource}" at {count:,}, which no traveller can have'
    return ""


def _out_of_order(trek: Trek, fact: AnyFact) -> str:
    on_the_road = isinstance(fact, facts.ExpeditionFact | core.Rolled | core.Crossed)
    if isinstance(fact, _BEFORE_SETTING_OUT):
        return "gets ready after setting out" if trek.departed else ""
    if on_the_road and not (trek.departed and (trek.days or isinstance(fact, _BEFORE_THE_FIRST_DAWN))):
        return "travels before setting out"
    match fact:
        case facts.Advanced(legs) if trek.leg + legs > trek.legs[trek.passage]:
            return "travels more legs than its Passage has"
        case core.Rolled() | core.Crossed() if not trek.at_crossing:
            return "takes a Crossing before reaching it"
        case facts.Dawned() if trek.days and not trek.today.camp:
            return "begins a day before the last has ended"
    return ""


def _can_wait(trek: Trek, step: Step) -> bool:
    if step.name == "day":
        return bool(trek.days) and trek.leg < trek.legs[trek.passage]
    return not trek.departed if step.name in ("outfit", *setting_out.STEPS) else bool(trek.days)
