"""The ledger at the foot of the right-hand page."""

from collections.abc import Sequence
from itertools import accumulate

from sunbright.pages.note_lines import index_of, of_notes
from sunbright.pages.overflow import Overflow
from sunbright.rules.facts import Packed
from sunbright.rules.ledger import LedgerRow, ledger, retries
from sunbright.rules.pack import STEPS
from sunbright.rules.page_format import PageFormat
from sunbright.rules.state import State
from sunbright.rules.text import NUMERALS
from sunbright.rules.words import Words
from sunbright.scene.marks import Mark, Path
from sunbright.scene.shapes import dotted, line
from sunbright.scene.typeset import SMALLEST, Typesetter

# Each with its width. The last, the cost, takes the rest.
_COLUMNS = {"ledger-thing": 22.0, "ledger-start": 13.5, "ledger-end": 11.5}
_TINY_COLUMNS = {"ledger-thing-short": 19.0, "ledger-start-short": 10.0, "ledger-end-short": 10.0}
_WIDER = 1.35  # The most that a column grows by, for a setting's own words.
_USUAL_DEPTH = 20.0
_HANDS = ((4, 10.5), (4, 9.5), (4, 8.6), (5, 8.6), (6, 8.0), (7, 7.4))  # Lines in that depth, and their size.

Cells = list[list[str]]  # A row's four columns, each in lines.


def ledger_sides(page: PageFormat) -> tuple[float, float]:
    return page.fold + page.gutter + (1 if page.tiny else 2), round(page.frame[2] + 1.7 * page.map_scale, 2)


def printed_rows(state: State) -> list[LedgerRow]:
    """A ready pack is not the player's until they have taken it or changed it."""
    theirs = state.setup.own_pack or any(isinstance(fact, Packed) for fact in state.facts)
    started = state.step.name not in ("pack", "route") or (
        state.step.name == "route" and state.setup.rule_set.packs_first
    )
    return ledger(state, state.setup.setting.say) if theirs or started else []


def ending(state: State, row: LedgerRow) -> str:
    """Left for the pencil until the thing changes or the journey ends."""
    return row.end if row.places or state.status != "travelling" else ""


def _cells(
    state: State, row: LedgerRow, worded: bool, size: float, widths: Sequence[float], setter: Typesetter
) -> Cells | None:
    cost = "\n".join(row.account) if worded and row.notes else row.places
    texts = (row.item, row.start, ending(state, row), cost)
    if any(len(text) > 400 for text in texts):
        return None
    cells = [
        setter.fit(text, "hand", size, [width - 2] * 4) for text, width in zip(texts, widths, strict=True)
    ]
    return [cell for cell in cells if cell is not None] if None not in cells else None


def _height(cells: Cells) -> int:
    return max(map(len, cells))


def _set(
    state: State, rows: Sequence[LedgerRow], widths: Sequence[float], depth: float, setter: Typesetter
) -> tuple[int, float, list[Cells], bool]:
    """Lines, size, the rows that fit, and whether they carry the player's words on each cost."""
    hands = [(int(lines * depth / _USUAL_DEPTH + 0.1), size) for lines, size in _HANDS]
    for worded in (True, False):
        for (lines, size), may_wrap in [(hand, False) for hand in hands[:3]] + [
            (hand, True) for hand in hands
        ]:
            table = [_cells(state, row, worded, size, widths, setter) for row in rows[: lines + 1]]
            whole = [cells for cells in table if cells]
            if len(whole) == len(rows) and sum(map(_height, whole)) <= (
                lines if may_wrap else min(lines, len(rows))
            ):
                return lines, size, whole, worded
    lines, size = hands[-2]
    first: list[Cells] = []
    for row in rows:
        cells = _cells(state, row, False, size, widths, setter)
        if cells is None or sum(map(_height, first)) + _height(cells) > lines - 1:
            break
        first.append(cells)
    return lines, size, first, False


def _account_notes(state: State, row: LedgerRow) -> list[tuple[int | None, str]]:
    """Each line of the row's account, with the note that it gives, if any."""
    notes = {f"{NUMERALS[note.passage]}. {note.text}": index_of(state, note) for note in row.notes}
    return [(notes.get(words), words) for words in row.account]


def _columns(page: PageFormat, setter: Typesetter) -> dict[str, float]:
    say, columns = setter.say, dict(_TINY_COLUMNS if page.tiny else _COLUMNS)
    if say.given:
        states = max(setter.width(say(wear), "hand", _HANDS[2][1]) for wear in STEPS)
        for key, usual in columns.items():
            needs = max(states, setter.width(say(key), "bold", SMALLEST)) + 2.1
            columns[key] = min(max(usual, needs), usual * _WIDER)
    return columns


def _remarks(state: State, say: Words) -> tuple[str, ...]:
    """The first that has room is printed."""
    if not any(state.rolls):
        return say("ledger-states"), say("ledger-states-short")
    rolls = say("ledger-rolls", count=sum(map(len, state.rolls)))
    both = f"{rolls}, {say('ledger-retries', count=retries(state))}"
    return say("ledger-in-all", totals=both), both, rolls


def ledger_marks(
    state: State, page: PageFormat, setter: Typesetter, overflow: Overflow
) -> tuple[list[Mark], bool]:
    """The ledger, and whether it holds the words on how each thing helped."""
    rows, say = printed_rows(state), setter.say
    (left, right), columns = ledger_sides(page), _columns(page, setter)
    head = round(page.frame[3] + (4.7 if page.tiny else 7), 2)
    top, bottom = round(head + 1.3, 2), round(page.height - (5.4 if page.tiny else 10.4), 2)
    edges = list(accumulate(columns.values(), initial=left))
    widths = [*columns.values(), right - edges[-1]]
    lines, size, table, worded = _set(state, rows, widths, bottom - top, setter)
    pitch = (bottom - top) / lines
    marks: list[Mark] = [
        Path([line((left, top), (right, top))], 0.35),
        Path([line((left, bottom), (right, bottom))], 0.2),
        Path([line((x, head - 2.2), (x, bottom)) for x in edges[1:]], 0.13),
    ]
    starts = [left + 0.2, *(x + 1 for x in edges[1:])]
    for key, x, width in zip([*columns, "ledger-cost"], starts, widths, strict=True):
        marks += setter.set(say(key), x, head, "bold", SMALLEST, spacing=0.12, within=width - 1.3)
    room = widths[-1] - setter.width(say("ledger-cost"), "bold", SMALLEST) - 2
    remark = next((one for one in _remarks(state, say) if setter.width(one, "italic", SMALLEST) <= room), "")
    marks += setter.set(remark, right, head, "italic", SMALLEST, align="right")
    used, inner = 0, set()
    for row, cells in zip(rows, table, strict=False):
        written_in = [
            [
                written
                for n, text in enumerate(cell)
                for written in setter.set(text, x, top + (used + n + 0.76) * pitch, "hand", size, "red")
            ]
            for x, cell in zip(starts, cells, strict=True)
        ]
        if worded and row.notes:
            written_in[-1] = of_notes(written_in[-1], _account_notes(state, row))
        marks += [written for column in written_in for written in column]
        inner |= set(range(used + 1, used + _height(cells)))
        used += _height(cells)
    marks.append(
        dotted(
            *(
                line((left, top + n * pitch), (right, top + n * pitch))
                for n in range(1, lines)
                if n not in inner
            )
        )
    )
    if len(table) < len(rows):
        overflow.ledger = True
        words = say("ledger-in-notes-short" if page.small else "ledger-in-notes")
        marks += setter.set(words, starts[-1], bottom - 1, "italic", SMALLEST, within=widths[-1] - 1)
    return marks, worded
