"""What the journey cost."""

from collections.abc import Sequence

from msgspec import Struct

from sunbright.rules.facts import Noted, Worn
from sunbright.rules.state import State
from sunbright.rules.text import NUMERALS, counted


class LedgerRow(Struct, frozen=True):
    """`places` says where it changed; `notes` are the player's words on how.

    `account` has a line for each change, in those words where there are any.
    """

    item: str
    start: str
    end: str
    places: str
    notes: tuple[Noted, ...]
    cost: str
    account: tuple[str, ...]


def _verb(change: Worn) -> str:
    if change.cause == "spent":
        return "worn" if change.to == "worn" else "used up"
    return "given away" if change.cause == "given" else change.cause


def _change(state: State, change: Worn) -> str:
    return f"{_verb(change)} at {state.name(change.passage)}"


def _account(changes: Sequence[Worn], notes: Sequence[Noted]) -> tuple[str, ...]:
    lines = [(note.passage, note.text) for note in notes]
    spoken = {note.passage for note in notes}
    lines += [
        (one.passage, _verb(one)) for one in changes if one.cause != "spent" or one.passage not in spoken
    ]
    return tuple(
        f"{NUMERALS[passage]}. {words}" for passage, words in sorted(lines, key=lambda line: line[0])
    )


def ledger(state: State) -> list[LedgerRow]:
    rows, found = [], state.found
    for n, (start, end) in enumerate(zip(state.things, state.pack, strict=True)):
        changes = [change for change in state.wear if change.item == n]
        notes = tuple(note for note in state.notes if note.item == n and note.text)
        taken_up = [found[n].passage] if n in found else []
        where = [f"taken up at {state.name(passage)}" for passage in taken_up]
        places = ", ".join([*where, *(_change(state, change) for change in changes)])
        account = (*(f"{NUMERALS[passage]}. taken up" for passage in taken_up), *_account(changes, notes))
        cost = f"{places}: {' '.join(note.text for note in notes)}" if notes else places
        rows.append(LedgerRow(start.label, start.condition, end.condition, places, notes, cost, account))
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
        changed = row.start != row.end or "mended at " in places
        wear = f"{row.start} → {row.end}" if changed else row.end
        lines.append(f"{row.item}: {wear} ({places})" if places else f"{row.item}: {wear}")
    return [*lines, f"{totals(state)}."]
