"""What the journey cost."""

from msgspec import Struct

from sunbright.rules.facts import Noted, Worn
from sunbright.rules.state import State
from sunbright.rules.text import counted


class LedgerRow(Struct, frozen=True):
    """`places` says where it changed; `notes` are the player's words on how."""

    item: str
    start: str
    end: str
    places: str
    notes: tuple[Noted, ...]
    cost: str


def _change(state: State, change: Worn) -> str:
    verb = change.cause if change.cause != "spent" else "worn" if change.to == "worn" else "used up"
    return f"{verb} at {state.name(change.passage)}"


def ledger(state: State) -> list[LedgerRow]:
    rows = []
    for n, (start, end) in enumerate(zip(state.start_pack, state.pack, strict=True)):
        changes = [change for change in state.wear if change.item == n]
        notes = tuple(note for note in state.notes if note.item == n and note.text)
        places = ", ".join(_change(state, change) for change in changes)
        cost = f"{places}: {' '.join(note.text for note in notes)}" if notes else places
        rows.append(LedgerRow(start.label, start.condition, end.condition, places, notes, cost))
    return rows


def retries(state: State) -> int:
    return sum(max(0, len(rolls) - 1) for rolls in state.rolls)


def learned(state: State) -> list[str]:
    return [state.name(passage) for passage, way in state.ways.items() if way == "learned"]


def totals(state: State) -> str:
    """The costs that are not things, in one line."""
    rolls = sum(map(len, state.rolls))
    line = f"{counted(rolls, 'roll')}, {counted(retries(state), 'retry', 'retries')}"
    return f"{line}; learned {', '.join(learned(state))}" if learned(state) else line


def tally(state: State) -> list[str]:
    lines = []
    for row in ledger(state):
        places = row.places.removeprefix(f"{row.end} ")
        lines.append(
            f"{row.item}: {row.start} → {row.end} ({places})" if places else f"{row.item}: {row.end}"
        )
    return [*lines, f"{totals(state)}."]
