"""Marking a person or a thread for a campaign to remember, and closing it."""

from sunbright.rules.campaign import OPEN_KINDS, Remembered
from sunbright.rules.choice import Alternative, Choice, Pick, Words
from sunbright.rules.facts import Noted, Settled
from sunbright.rules.move import Move
from sunbright.rules.state import State

ASIDES = ("person", "thread", "close")
LABELS = {"person": "Person", "thread": "Thread", "errand": "Errand left undone"}


def marked(state: State) -> list[Remembered]:
    """On this journey. They are notes, so they print, and can be edited, like any other."""
    number = state.setup.campaign.number if state.setup.campaign else 0
    return [
        Remembered(f"{number}.{n}", "person" if note.kind == "person" else "thread", note.text)
        for n, note in enumerate(state.notes)
        if note.kind in ("person", "thread") and note.text
    ]


def closed(state: State) -> list[str]:
    return [fact.thread for fact in state.facts if isinstance(fact, Settled)]


def still_open(state: State) -> list[Remembered]:
    earlier, done = state.setup.campaign.remembered if state.setup.campaign else (), closed(state)
    return [one for one in (*earlier, *marked(state)) if one.kind in OPEN_KINDS and one.id not in done]


def choices(state: State) -> list[Choice]:
    if state.setup.campaign is None:
        return []
    here = min(state.step.passage, state.route.passages - 1)
    who = Words("person", here, question="Who is to be remembered? Give a name first.", required=True)
    what = Words("thread", here, question="What is left unfinished or unexplained?", required=True)
    offered = [
        Choice("person", "Remember a person", words=who),
        Choice("thread", "Remember a thread", words=what),
    ]
    if threads := still_open(state):
        among = tuple(Alternative(n, f"{LABELS[one.kind]}: {one.text}") for n, one in enumerate(threads))
        offered.append(
            Choice("close", "Close a person or thread", pick=Pick("Close which?", "other", among, 0))
        )
    return offered


def apply(move: Move) -> None:
    if words := move.choice.words:
        move.record(Noted(words.passage, "person" if words.kind == "person" else "thread", move.text))
        return
    thread = still_open(move.state)[move.pick]
    move.record(Settled(thread.id))
    move.tell(f"Closed: {thread.text}")
