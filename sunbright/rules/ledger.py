"""What the journey cost."""

from collections.abc import Sequence

from msgspec import Struct

from sunbright.rules.facts import Noted, Worn
from sunbright.rules.pack import Item
from sunbright.rules.state import State
from sunbright.rules.text import NUMERALS, counted
from sunbright.rules.words import ENGLISH, Words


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


def _cost(change: Worn) -> str:
    """The key of its words."""
    if change.cause == "spent":
        return "cost-worn" if change.to == "worn" else "cost-used-up"
    return "cost-given-away" if change.cause == "given" else f"cost-{change.cause}"


def _account(changes: Sequence[Worn], notes: Sequence[Noted], say: Words) -> list[tuple[int, str]]:
    lines = [(note.passage, note.text) for note in notes]
    spoken = {note.passage for note in notes}
    lines += [
        (one.passage, say(_cost(one))) for one in changes if one.cause != "spent" or one.passage not in spoken
    ]
    return sorted(lines, key=lambda line: line[0])


def condition(item: Item, say: Words) -> str:
    return item.word or say(item.wear)


def ledger(state: State, say: Words = ENGLISH) -> list[LedgerRow]:
    rows, found = [], state.found
    for n, (start, end) in enumerate(zip(state.things, state.pack, strict=True)):
        changes = [change for change in state.wear if change.item == n]
        notes = tuple(note for note in state.notes if note.item == n and note.text)
        taken_up = [(found[n].passage, "cost-taken-up")] if n in found else []
        costs = [*taken_up, *((change.passage, _cost(change)) for change in changes)]
        places = ", ".join(say(f"{key}-at", passage=state.name(passage)) for passage, key in costs)
        lines = [*((passage, say(key)) for passage, key in taken_up), *_account(changes, notes, say)]
        account = tuple(f"{NUMERALS[passage]}. {words}" for passage, words in lines)
        cost = f"{places}: {' '.join(note.text for note in notes)}" if notes else places
        rows.append(
            LedgerRow(start.label, condition(start, say), condition(end, say), places, notes, cost, account)
        )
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
