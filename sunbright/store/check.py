"""Whether a journey from a file holds together, so that nothing later trips over a slip in editing it."""

from sunbright.rules import engine, facts
from sunbright.rules.expedition.facts import Departed
from sunbright.rules.journey import AnyFact, Entry, Journey, Step
from sunbright.rules.pack import MOST_THINGS
from sunbright.rules.procedure import procedure_of
from sunbright.rules.state import State, state_of
from sunbright.store.world_check import flaw_in_world

# Steps whose answer rolls for their Passage or crosses it.
_AT_HAND = ("roll", "rolling", "decide", "setback", "turn", "meeting", "learned", "cross")


def flaw_in(journey: Journey) -> str:
    """The first thing wrong with it, or nothing. It never asks whether a roll was judged rightly."""
    setup = journey.setup
    if setup.rule_set.has_traveller != (setup.expedition is not None):
        return f"its rules ({setup.rules}) and its traveller do not match"
    if flaw := flaw_in_world(journey):
        return flaw
    if len(setup.pack) > MOST_THINGS:
        return f"its pack holds over {MOST_THINGS} things"
    state = state_of(Journey(setup))
    logged = [(f"log[{n}]", entry) for n, entry in enumerate(journey.log)]
    undone = [(f"undone[{n}]", entry) for n, entry in enumerate(journey.undone)]
    for where, entry in (*logged, *reversed(undone)):
        if flaw := _flaw_in_entry(state, entry):
            return f"{where} {flaw}"
    try:
        if flaw := procedure_of(setup.rule_set).flaw(state_of(Journey(setup)), (*logged, *reversed(undone))):
            return flaw
        engine.situation(journey)
        engine.choices(journey)
    except (LookupError, ValueError, TypeError, StopIteration):
        return "its last step does not follow from its log"
    return ""


def _flaw_in_entry(state: State, entry: Entry) -> str:
    for fact in entry.facts:
        if flaw := _out_of_range(state, fact) or _out_of_turn(state, fact):
            return flaw
        state.record(fact)
    if entry.then is None:
        return ""
    if not engine.knows_step(state, entry.then.name):
        return f"leads to an unknown step, {entry.then.name!r}"
    if entry.then.name in _AT_HAND and entry.then.passage != len(state.ways):
        return "leads to a Passage out of its turn"
    return _out_of_range(state, entry.then)


def _out_of_range(state: State, record: AnyFact | Step) -> str:
    passages = ("Passage", state.route.passages)
    things = ("thing", len(state.pack))
    counts = {"passage": passages, "on": passages, "item": things, "wayfinder": things, "tool": things}
    if isinstance(record, facts.PlaceNamed):
        counts["place"] = ("place", len(state.places))
    if isinstance(record, facts.Edited | facts.Placed):
        counts["note"] = ("note", len(state.notes))
    for field, (noun, count) in counts.items():
        index = getattr(record, field, None)
        if isinstance(index, int) and index >= count:
            return f'names a {noun} that is not there ("{field}": {index})'
    return ""


def _out_of_turn(state: State, fact: AnyFact) -> str:
    match fact:
        case facts.Rolled(passage) | facts.Crossed(passage) if passage != len(state.ways):
            return "takes a Passage out of its turn"
        case Departed(legs) if len(legs) != state.route.passages:
            return "does not count the legs of each Passage"
        case facts.Turned(passage) if not state.rolls[passage]:
            return "turns a die that was never rolled"
        case facts.Packed(pack) if len(pack) > MOST_THINGS:
            return f"packs over {MOST_THINGS} things"
        case facts.Found() if len(state.pack) >= MOST_THINGS:
            return f"packs over {MOST_THINGS} things"
        case facts.Packed() if (
            state.wear or state.found or any(note.item is not None for note in state.notes)
        ):
            return "packs again after setting out"
        case facts.Plotted(route) if state.ways or any(
            max(note.passage, note.on or 0) >= route.passages for note in state.notes
        ):
            return "plots a new route after setting out"
    return ""
