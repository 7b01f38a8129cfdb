"""The ledger at the foot of the right-hand page."""

from collections.abc import Sequence
from itertools import accumulate

from sunbright.pages.note_lines import index_of, of_notes
from sunbright.pages.overflow import Overflow
from sunbright.rules.facts import Packed
from sunbright.rules.ledger import LedgerRow, ledger, retries
from sunbright.rules.state import State
from sunbright.rules.text import NUMERALS, counted
from sunbright.scene.marks import Mark, Path
from sunbright.scene.shapes import dotted, line
from sunbright.scene.typeset import SMALLEST, Typesetter

LEFT, RIGHT = 111.0, 203.0
_HEAD, _TOP, _BOTTOM = 116.3, 117.6, 137.6
_COLUMNS = (("LEDGER · THING", 22.0), ("AT START", 13.5), ("AT END", 11.5), ("COST", 45.0))
_EDGES = list(accumulate((width for _, width in _COLUMNS), initial=LEFT))
_HANDS = ((4, 10.5), (4, 9.5), (4, 8.6), (5, 8.6), (6, 8.0), (7, 7.4))  # Lines, and the size that suits them.

Cells = list[list[str]]  # A row's four columns, each in lines.


def printed_rows(state: State) -> list[LedgerRow]:
    """A ready pack is not the player's until they have taken it or changed it."""
    theirs = state.setup.own_pack or any(isinstance(fact, Packed) for fact in state.facts)
    started = state.step.name not in ("pack", "route") or (
        state.step.name == "route" and state.setup.rule_set.packs_first
    )
    return ledger(state) if theirs or started else []


def ending(state: State, row: LedgerRow) -> str:
    """Left for the pencil until the thing changes or the journey ends."""
    return row.end if row.places or state.status != "travelling" else ""


def _cells(state: State, row: LedgerRow, worded: bool, size: float, setter: Typesetter) -> Cells | None:
    cost = "\n".join(row.account) if worded and row.notes else row.places
    texts = (row.item, row.start, ending(state, row), cost)
    if any(len(text) > 400 for text in texts):
        return None
    cells = [
        setter.fit(text, "hand", size, [width - 2] * 4)
        for text, (_, width) in zip(texts, _COLUMNS, strict=True)
    ]
    return [cell for cell in cells if cell is not None] if None not in cells else None


def _height(cells: Cells) -> int:
    return max(map(len, cells))


def _set(state: State, rows: Sequence[LedgerRow], setter: Typesetter) -> tuple[int, float, list[Cells], bool]:
    """Lines, size, the rows that fit, and whether they carry the player's words on each cost."""
    for worded in (True, False):
        for (lines, size), may_wrap in [(hand, False) for hand in _HANDS[:3]] + [
            (hand, True) for hand in _HANDS
        ]:
            table = [_cells(state, row, worded, size, setter) for row in rows[: lines + 1]]
            whole = [cells for cells in table if cells]
            if len(whole) == len(rows) and sum(map(_height, whole)) <= (
                lines if may_wrap else min(lines, len(rows))
            ):
                return lines, size, whole, worded
    lines, size = _HANDS[-2]
    first: list[Cells] = []
    for row in rows:
        cells = _cells(state, row, False, size, setter)
        if cells is None or sum(map(_height, first)) + _height(cells) > lines - 1:
            break
        first.append(cells)
    return lines, size, first, False


def _account_notes(state: State, row: LedgerRow) -> list[tuple[int | None, str]]:
    """Each line of the row's account, with the note that it gives, if any."""
    notes = {f"{NUMERALS[note.passage]}. {note.text}": index_of(state, note) for note in row.notes}
    return [(notes.get(words), words) for words in row.account]


def _remark(state: State) -> str:
    if not any(state.rolls):
        return "A thing is sound, worn or gone."
    rolls = counted(sum(map(len, state.rolls)), "roll")
    return f"In all: {rolls}, {counted(retries(state), 'retry', 'retries')}"


def ledger_marks(state: State, setter: Typesetter, overflow: Overflow) -> tuple[list[Mark], bool]:
    """The ledger, and whether it holds the words on how each thing helped."""
    rows = printed_rows(state)
    lines, size, table, worded = _set(state, rows, setter)
    pitch = (_BOTTOM - _TOP) / lines
    marks: list[Mark] = [
        Path([line((LEFT, _TOP), (RIGHT, _TOP))], 0.35),
        Path([line((LEFT, _BOTTOM), (RIGHT, _BOTTOM))], 0.2),
        Path([line((x, _HEAD - 2.2), (x, _BOTTOM)) for x in _EDGES[1:-1]], 0.13),
    ]
    starts = [LEFT + 0.2, *(x + 1 for x in _EDGES[1:-1])]
    for (heading, _), x in zip(_COLUMNS, starts, strict=True):
        marks += setter.set(heading, x, _HEAD, "bold", SMALLEST, spacing=0.12)
    marks += setter.set(_remark(state), RIGHT, _HEAD, "italic", SMALLEST, align="right")
    used, inner = 0, set()
    for row, cells in zip(rows, table, strict=False):
        columns = [
            [
                written
                for n, text in enumerate(cell)
                for written in setter.set(text, x, _TOP + (used + n + 0.76) * pitch, "hand", size, "red")
            ]
            for x, cell in zip(starts, cells, strict=True)
        ]
        if worded and row.notes:
            columns[-1] = of_notes(columns[-1], _account_notes(state, row))
        marks += [written for column in columns for written in column]
        inner |= set(range(used + 1, used + _height(cells)))
        used += _height(cells)
    marks.append(
        dotted(
            *(
                line((LEFT, _TOP + n * pitch), (RIGHT, _TOP + n * pitch))
                for n in range(1, lines)
                if n not in inner
            )
        )
    )
    if len(table) < len(rows):
        overflow.ledger = True
        marks += setter.set("The whole ledger is in the notes.", starts[-1], _BOTTOM - 1, "italic", SMALLEST)
    return marks, worded
