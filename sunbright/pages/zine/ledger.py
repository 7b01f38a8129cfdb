"""One ledger for a whole week: a row for each thing, and a column for each day."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise, zip_longest

from sunbright.pages.zine.column import FOOT, Column
from sunbright.pages.zine.week import terms_of
from sunbright.rules.pack import Item
from sunbright.rules.page_format import A6
from sunbright.rules.procedure import procedure_of
from sunbright.rules.rule_sets import shared_by
from sunbright.rules.state import State
from sunbright.scene.marks import Mark, Path, Scene
from sunbright.scene.shapes import dotted, line
from sunbright.scene.typeset import SMALLEST, Typesetter

Key = tuple[str, int]  # A thing's name, and which of that name it is.
Cells = list[str]  # The thing, its state at the start, seven days, and the whole week.

_LEFT_EDGES = (9.0, 36.0, 51.0, 66.0, 81.0, 96.0)
_RIGHT_EDGES = (114.0, 129.0, 144.0, 159.0, 174.0, 201.0)
_CELLS = [*pairwise(_LEFT_EDGES), *pairwise(_RIGHT_EDGES)]
_HEAD, _PITCH, _HAND = 31.0, 6.1, 10.5
_LINES = round((FOOT - _HEAD) / _PITCH)
_TOTAL_LINES = 4  # What is mended gets two, as its name may be long.


def _keyed(pack: Iterable[Item]) -> dict[Key, Item]:
    seen: Counter[str] = Counter()
    things = {}
    for item in pack:
        things[item.name, seen[item.name]] = item
        seen[item.name] += 1
    return things


def _over(day: State) -> bool:
    return day.status != "travelling"


def thing_rows(days: Sequence[State]) -> list[Cells]:
    """A day's cell is the thing's state at dusk. A pack that was dealt but never carried is left out."""
    rows: dict[Key, Cells] = {}
    for n, day in enumerate(days):
        if day.setup.own_pack or any(day.rolls) or _over(day):
            dusk = _keyed(day.pack)
            for key, item in _keyed(day.things).items():
                row = rows.setdefault(key, [item.label, item.condition, *[""] * 8])
                if _over(day):
                    row[2 + n] = dusk[key].condition
    for row in rows.values() if all(map(_over, days)) else ():
        last = next(filter(None, reversed(row)))
        changed = any(cell not in ("", last) for cell in row[1:])
        row[-1] = f"{row[1]} to {last}" if last != row[1] else "worn and mended" if changed else "no change"
    return list(rows.values())


def total_rows(days: Sequence[State]) -> list[Cells]:
    rows = []
    for title, count in procedure_of(shared_by(day.setup.rule_set for day in days)).counts.items():
        cells = [str(count(day)) if _over(day) else "" for day in days]
        whole = str(sum(map(int, cells))) if all(cells) else ""
        rows.append([title, "", *cells, *[""] * (7 - len(days)), whole])
    mended = ["Then mended", *[""] * 9]
    for n, (day, following) in enumerate(pairwise(days)):
        dawn = _keyed(following.start_pack) if _over(day) else {}
        better = (a for key, a in _keyed(day.pack).items() if dawn.get(key, a).steps_left > a.steps_left)
        mended[2 + n] = ", ".join(item.name for item in better)
    return [*rows, mended]


def _in_lines(row: Cells, setter: Typesetter) -> list[Cells]:
    cells = [
        setter.wrap(words, "hand", _HAND, right - left - 1.8)
        for words, (left, right) in zip(row, _CELLS, strict=True)
    ]
    return [list(words) for words in zip_longest(*cells, fillvalue="")]


def _grid(days: Sequence[State], setter: Typesetter) -> list[Mark]:
    terms, left, right = terms_of(days), Column(setter), Column(setter, A6.fold)
    left.heading(terms.ledger)
    right.heading("")
    left.paragraph(
        f"After each {terms.part}, write how every thing stands: sound, worn or gone.", 8.5, "italic"
    )
    right.paragraph(
        f"Then mend one thing a step, and carry them all into the next {terms.part}.", 8.5, "italic"
    )
    marks = left.marks + right.marks
    first = days[0].setup.day
    heads = ["THING", "AT FIRST", *(f"{terms.part.upper()} {first + n}" for n in range(7)), "IN ALL"]
    for words, (x, _) in zip(heads, _CELLS, strict=True):
        marks += setter.set(words, x + 1, _HEAD - 1.5, "bold", SMALLEST, spacing=0.15)
    for edges in (_LEFT_EDGES, _RIGHT_EDGES):
        rules = [line((edges[0], y), (edges[-1], y)) for y in (_HEAD + n * _PITCH for n in range(_LINES + 1))]
        marks.append(Path([rules[0], rules[-1]], 0.35))
        marks.append(dotted(*rules[1:-1]))
        marks.append(Path([line((x, _HEAD - 4.5), (x, _HEAD + _LINES * _PITCH)) for x in edges[1:-1]], 0.13))
    return marks


def week_ledger(days: Sequence[State], setter: Typesetter) -> list[Scene]:
    """As many spreads as the pack needs. The totals close the last."""
    things = [words for row in thing_rows(days) for words in _in_lines(row, setter)]
    sums = total_rows(days)
    totals = [words for row in sums for words in _in_lines(["", *row[1:]], setter)]
    totals += [[""] * len(_CELLS)] * (_TOTAL_LINES - len(totals))
    lines = [*things, *[[""] * len(_CELLS)] * (-len(things + totals) % _LINES), *totals]
    spreads = [_grid(days, setter) for _ in range(len(lines) // _LINES)]
    first_total = len(lines) - len(totals)
    for n, row in enumerate(lines):
        marks, y = spreads[n // _LINES], _HEAD + (n % _LINES + 1) * _PITCH
        for words, (x, _) in zip(row, _CELLS, strict=True):
            marks += setter.set(words, x + 1, y - 1.3, "hand", _HAND, "red")
        if 0 <= n - first_total < len(sums):
            marks += setter.set(sums[n - first_total][0], _LEFT_EDGES[0] + 1, y - 1.6, "italic", 9)
        if n == first_total:
            rules = [
                line((edges[0], y - _PITCH), (edges[-1], y - _PITCH)) for edges in (_LEFT_EDGES, _RIGHT_EDGES)
            ]
            marks.append(Path(rules, 0.35))
    return [Scene(marks) for marks in spreads]
