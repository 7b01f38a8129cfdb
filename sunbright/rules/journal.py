"""A journey in reading order, for the terminal and for Markdown."""

from itertools import pairwise

from sunbright.rules import format_1
from sunbright.rules.facts import Noted, Status
from sunbright.rules.journey import AnyFact, Entry, Journey, Setup
from sunbright.rules.procedure import procedure_of
from sunbright.rules.state import State, state_of
from sunbright.rules.story import in_a_sentence

Event = Entry | Noted

_LEAD_INS = {
    "rumour": "Heard before leaving",
    "meeting": "A meeting",
    "landmark": "A landmark",
    "learned": "Learned",
    "person": "To remember",
    "thread": "A thread",
}


def chapters(journey: Journey) -> list[list[Event]]:
    """For each Passage, the actions taken there and its notes as they now read, in the order of the log."""
    state = state_of(journey)
    found: list[list[Event]] = [[] for _ in range(state.route.passages)]
    notes, here = iter(state.notes), 0
    for entry in journey.log:
        # Words come before what they lead to: a camp's note, then the night.
        for note in [next(notes) for fact in entry.facts if isinstance(fact, Noted)]:
            if note.text:
                found[note.passage].append(note)
        found[min(here, len(found) - 1)].append(entry)
        here = entry.then.passage if entry.then and entry.choice not in ("name", "name-each") else here
    return found


def sentences(entry: Entry) -> list[tuple[str, tuple[AnyFact, ...]]]:
    """Each sentence told, with the facts that came between it and the one before."""
    ends = entry.told_after if len(entry.told_after) == len(entry.told) else format_1.told_after(entry)
    return [
        (told, entry.facts[start:end])
        for told, (start, end) in zip(entry.told, pairwise((0, *ends)), strict=True)
    ]


def lead_in(state: State, note: Noted) -> str:
    """What a reader needs before a note to know what it is."""
    if note.kind == "afar":
        return "Far off: " if note.on is None else f"Ahead, at {state.name(note.on)}: "
    return f"{_LEAD_INS[note.kind]}: " if note.kind in _LEAD_INS else ""


def ends(state: State) -> str:
    """Where it runs from and to. Empty in format 1, which has no places."""
    return state.filled("From [start] to [end].") if state.place("start") and state.place("end") else ""


def on_the_way(state: State) -> str:
    """The other places that its page shows, in the order that they come into sight."""
    shown = (place for place in state.places if state.setup.journal or not place.journal_only)
    others = [place for place in shown if place.role not in ("start", "end")]
    others.sort(key=lambda place: min(place.seen_from, default=state.route.passages))
    return f"On the map: {', '.join(map(in_a_sentence, others))}." if others else ""


def sequel(setup: Setup) -> str:
    """Its place in a chain of journeys, if it has one."""
    if setup.campaign:
        return f"Campaign {setup.campaign.label}"
    if not setup.follows:
        return ""
    return f"{setup.rule_set.manual.chain.part.title()} {setup.day}, after {setup.follows}"


def byline(state: State) -> str:
    setup, headings = state.setup, state.headings
    parts = [
        headings["traveller"],
        headings["date"],
        sequel(setup),
        f"Knack: {headings['knack']}" if headings["knack"] else "",
        "" if setup.campaign else f"Seed {state.route.seed}",
    ]
    return ". ".join(filter(None, parts))


def progress(state: State) -> str:
    return how_far(state.status, len(state.ways), state.route.passages)


def how_far(status: Status, crossed: int, passages: int) -> str:
    return (
        f"travelling, {crossed} of {passages} crossed" if status == "travelling" else status.replace("-", " ")
    )


def costs(state: State) -> list[str]:
    return procedure_of(state.setup.rule_set).tally(state)
