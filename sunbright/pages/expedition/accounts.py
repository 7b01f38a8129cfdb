"""The ledger, with a row for each change, and the reckoning that sums it up."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from sunbright.pages.expedition.pack import is_packed, key_for
from sunbright.pages.expedition.sheet import WIDTH, Strip, heading, rule
from sunbright.pages.ledger import printed_rows
from sunbright.rules import ledger
from sunbright.rules.expedition import report
from sunbright.rules.expedition.trek import Change, Trek
from sunbright.rules.text import NUMERALS, counted
from sunbright.scene.marks import Mark, Path
from sunbright.scene.shapes import dotted, line
from sunbright.scene.typeset import SMALLEST, Typesetter

Columns = dict[str, float]

_WHOLE: Columns = {"Day": 7.0, "Passage": 10.0, "Cause": 19.0, "Change": 42.0, "Balance": 13.0}
_HALF: Columns = {"Day": 5.0, "Pass.": 5.8, "Cause": 13.2, "Change": 13.5, "Left": 7.0}
_HANDS = ((4.5, 10.0), (4.1, 9.5), (3.6, 9.0), (3.2, 8.2))  # Pitch, and the size that suits it.
_PENCIL_PITCH = _HANDS[0][0]
_CHANGES_BESIDE_MEALS = 7  # What a pencil should find room for, beyond a row a day.
_LABEL = 14.0


def _edges(columns: Columns, x: float) -> list[float]:
    return list(accumulate(columns.values(), initial=x))


def _grid(columns: Columns, x: float, y: float, height: float) -> list[Mark]:
    edges = _edges(columns, x)
    uprights = Path([line((edge, y), (edge, y + height)) for edge in edges[1:-1]], 0.1)
    return [uprights, dotted(line((x, y + height), (edges[-1], y + height)))]


def _column_heads(columns: Columns, setter: Typesetter, x: float, y: float) -> list[Mark]:
    marks: list[Mark] = [rule(x, y + 3.3, sum(columns.values()), 0.15)]
    for name, edge in zip(columns, _edges(columns, x), strict=False):
        marks += setter.set(name, edge + 0.7 * (edge > x), y + 2.3, "italic", SMALLEST)
    return marks


def _ledger_head(remark: str, setter: Typesetter) -> list[Strip]:
    return [heading("Ledger", remark, setter), Strip(3.3, partial(_column_heads, _WHOLE, setter), leads=True)]


def _entry(change: Change, pitch: float, size: float, setter: Typesetter) -> list[Strip]:
    texts = (
        str(change.day),
        NUMERALS[change.passage],
        change.cause,
        report.what_changed(change),
        change.balance,
    )
    cells = [
        setter.wrap(text, "hand", size, width - 2) for text, width in zip(texts, _WHOLE.values(), strict=True)
    ]

    def draw(n: int, x: float, y: float) -> list[Mark]:
        marks = _grid(_WHOLE, x, y, pitch)
        for cell, edge in zip(cells, _edges(_WHOLE, x + 1), strict=False):
            marks += setter.set("".join(cell[n : n + 1]), edge, y + pitch * 0.76, "hand", size, "red")
        return marks

    return [Strip(pitch, partial(draw, n)) for n in range(max(map(len, cells)))]


def _twin_ledgers(height: float, setter: Typesetter) -> list[Strip]:
    """Two narrow ledgers side by side, for a long season in pencil."""
    shifts, rows = (0.0, WIDTH - sum(_HALF.values())), int(height / _PENCIL_PITCH)

    def heads(x: float, y: float) -> list[Mark]:
        return [mark for shift in shifts for mark in _column_heads(_HALF, setter, x + shift, y)]

    def ruled(x: float, y: float) -> list[Mark]:
        return [mark for shift in shifts for mark in _grid(_HALF, x + shift, y, height / rows)]

    return [Strip(3.3, heads), *[Strip(height / rows, ruled)] * rows]


def ledger_rows(trek: Trek, height: float, setter: Typesetter) -> tuple[list[Strip], list[Strip]]:
    """The rows that fill this height, and any that must go on elsewhere."""
    head = _ledger_head("A row for each change", setter)
    room = height - sum(row.height for row in head)
    if not trek.changes and trek.season + _CHANGES_BESIDE_MEALS > room / _PENCIL_PITCH:
        return [head[0], *_twin_ledgers(room, setter)], []
    for wished, size in _HANDS:
        lines = int(room / wished)
        if len(trek.changes) > lines and wished != _HANDS[-1][0]:
            continue
        pitch = room / lines
        rows = [row for change in trek.changes for row in _entry(change, pitch, size, setter)]
        if len(rows) <= lines:
            return [
                *head,
                *rows,
                *[Strip(pitch, partial(_grid, _WHOLE, height=pitch))] * (lines - len(rows)),
            ], []
    first = _ledger_head("It goes on after the journal", setter)
    return first + rows[:lines], _ledger_head("continued", setter) + rows[lines:]


def _things(trek: Trek, setter: Typesetter) -> str:
    told = []
    for n, row in enumerate(printed_rows(trek.state)):
        marks = [key_for(trek, n, setter), "wayfinder" * (n == trek.wayfinder), "tool" * (n == trek.tool)]
        known_as = f" ({', '.join(filter(None, marks))})" if any(marks) else ""
        told.append(f"{row.item}{known_as} {row.start}{f', then {row.end}' * bool(row.places)}")
    return "; ".join([*told, *(f"{change.what} gone" for change in trek.parted)])


def _entered(name: str, words: str, size: float, setter: Typesetter) -> list[Strip]:
    def draw(name: str, text: str, x: float, y: float) -> list[Mark]:
        base = y + size * 0.3
        words = setter.set(text, x + _LABEL, base, "hand", size, "red")
        return [*setter.set(name, x, base, "bold", SMALLEST), *words]

    lines = setter.wrap(words, "hand", size, WIDTH - _LABEL - 0.6)
    return [Strip(size * 0.37, partial(draw, "" if n else name, text)) for n, text in enumerate(lines)]


def _to_fill(blanks: Sequence[tuple[str, str]], setter: Typesetter) -> Strip:
    """Names side by side, each with its printed opening and a rule to finish it on."""

    def draw(x: float, y: float) -> list[Mark]:
        marks: list[Mark] = []
        share = (WIDTH + 2) / len(blanks)
        for n, (name, opening) in enumerate(blanks):
            left = x + n * share
            start = (
                left + setter.width(f"{name} ", "bold", SMALLEST) + setter.width(f"{opening} ", "italic", 7.5)
            )
            marks += setter.set(name, left, y + 3.8, "bold", SMALLEST)
            marks += setter.set(opening, start - 0.4, y + 3.8, "italic", 7.5, align="right")
            marks.append(dotted(line((start + 0.4, y + 4.1), (left + share - 2, y + 4.1))))
        return marks

    return Strip(4.6, draw)


def reckoning_rows(trek: Trek, size: float, setter: Typesetter) -> list[Strip]:
    resources, things = report.resources_in_play(trek), _things(trek, setter)
    carried = _entered("Things", things, size, setter) if things else []
    gap = Strip(0.6, lambda x, y: [], leads=True)
    if not trek.days:
        chosen = () if is_packed(trek) else ("supplies", "torches")
        blanks = [
            (report.NAMES[name], str(getattr(trek.start, name)) * (name not in chosen)) for name in resources
        ]
        blanks += [("Learned", ""), ("Cost in gold", "")]
        return [
            heading("Reckoning", "Start + gains − losses = end", setter),
            *([gap, *carried] if carried else []),
            _to_fill([("Ending", ""), ("Days used", "")], setter),
            *(_to_fill(blanks[n : n + 2], setter) for n in range(0, len(blanks), 2)),
        ]
    used = f"{report.days_used(trek)} of {counted(trek.season, 'day')} used; cost {report.gold(trek)} gold"
    rows = [heading("Reckoning", used, setter), gap]
    rows += _entered(
        "So far" if trek.state.status == "travelling" else "Ending", report.ending(trek), size, setter
    )
    for name in resources:
        rows += _entered(report.NAMES[name], report.account(trek, name), size, setter)
    learned = ", ".join(ledger.learned(trek.state))
    return rows + carried + (_entered("Learned", learned, size, setter) if learned else [])
