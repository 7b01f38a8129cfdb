"""One ledger for a whole week: a row for each thing, and a column for each day."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise, zip_longest

from sunbright.pages.zine.column import Column
from sunbright.pages.zine.week import terms_of
from sunbright.rules.ledger import condition
from sunbright.rules.pack import Item
from sunbright.rules.page_format import A6, PageFormat
from sunbright.rules.procedure import procedure_of
from sunbright.rules.rule_sets import shared_by
from sunbright.rules.state import State
from sunbright.scene.marks import Mark, Path, Scene
from sunbright.scene.shapes import dotted, line
from sunbright.scene.typeset import SMALLEST, Typesetter

Key = tuple[str, int]  # A thing's name, and which of that name it is.
Cells = list[str]  # The thing, its state at the start, seven days, and the whole week.

_EDGES = ((0.0, 27.0, 42.0, 57.0, 72.0, 87.0), (0.0, 15.0, 30.0, 45.0, 60.0, 87.0))  # On each A6 page.
_TOTAL_LINES = 4  # What is mended gets two, as its name may be long.


class _Table:
    """Its measures on one format."""

    def __init__(self, page: PageFormat) -> None:
        self.page, by = page, page.measure / A6.measure
        self.edges = [[n * page.fold + page.margin + x * by for x in edges] for n, edges in enumerate(_EDGES)]
        self.cells = [cell for edges in self.edges for cell in pairwise(edges)]
        self.head, self.pitch, self.hand = (25.0, 5.3, 8.6) if page.tiny else (31.0, 6.1, 10.5)
        self.lines = int((page.height - 6 - self.head) / self.pitch)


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
    say = days[0].setup.setting.say
    for n, day in enumerate(days):
        if day.setup.own_pack or any(day.rolls) or _over(day):
            dusk = _keyed(day.pack)
            for key, item in _keyed(day.things).items():
                row = rows.setdefault(key, [item.label, condition(item, say), *[""] * 8])
                if _over(day):
                    row[2 + n] = condition(dusk[key], say)
    for row in rows.values() if all(map(_over, days)) else ():
        last = next(filter(None, reversed(row)))
        changed = any(cell not in ("", last) for cell in row[1:])
        told = "week-changed" if last != row[1] else "week-changed-back" if changed else "week-unchanged"
        row[-1] = say(told, first=row[1], last=last)
    return list(rows.values())


def total_rows(days: Sequence[State]) -> list[Cells]:
    rows, say = [], days[0].setup.setting.say
    for title, count in procedure_of(shared_by(day.setup.rule_set for day in days)).counts.items():
        cells = [str(count(day)) if _over(day) else "" for day in days]
        whole = str(sum(map(int, cells))) if all(cells) else ""
        rows.append([say.named("count", title), "", *cells, *[""] * (7 - len(days)), whole])
    mended = [say("week-mended"), *[""] * 9]
    for n, (day, following) in enumerate(pairwise(days)):
        dawn = _keyed(following.start_pack) if _over(day) else {}
        better = (a for key, a in _keyed(day.pack).items() if dawn.get(key, a).steps_left > a.steps_left)
        mended[2 + n] = ", ".join(item.name for item in better)
    return [*rows, mended]


def _in_lines(row: Cells, table: _Table, setter: Typesetter) -> list[Cells]:
    cells = [
        setter.wrap(words, "hand", table.hand, right - left - 1.8)
        for words, (left, right) in zip(row, table.cells, strict=True)
    ]
    return [list(words) for words in zip_longest(*cells, fillvalue="")]


def _grid(days: Sequence[State], table: _Table, setter: Typesetter) -> list[Mark]:
    terms, size = terms_of(days), 7 if table.page.small else 8.5
    left, right = (Column(setter, x, page=table.page) for x in (0, table.page.fold))
    left.heading(setter.say(f"{terms.key}-ledger"))
    right.heading("")
    left.paragraph(setter.say(f"{terms.key}-ledger-write"), size, "italic", floor=table.head - 4.5)
    right.paragraph(setter.say(f"{terms.key}-ledger-mend"), size, "italic", floor=table.head - 4.5)
    marks = left.marks + right.marks
    first = days[0].setup.day
    heads = [
        setter.say("week-thing"),
        setter.say("week-first-short" if table.page.small else "week-first"),
        *(setter.say(f"{terms.key}-part", day=first + n).upper() for n in range(7)),
        setter.say("week-in-all"),
    ]
    for words, (x, end) in zip(heads, table.cells, strict=True):
        marks += setter.set(
            words,
            x + 1,
            table.head - 1.5,
            "bold",
            SMALLEST,
            spacing=0.15 * (not table.page.small),
            within=end - x - 1.3,
        )
    for edges in table.edges:
        rules = [
            line((edges[0], y), (edges[-1], y))
            for y in (table.head + n * table.pitch for n in range(table.lines + 1))
        ]
        marks.append(Path([rules[0], rules[-1]], 0.35))
        marks.append(dotted(*rules[1:-1]))
        marks.append(
            Path(
                [
                    line((x, table.head - 4.5), (x, table.head + table.lines * table.pitch))
                    for x in edges[1:-1]
                ],
                0.13,
            )
        )
    return marks


def week_ledger(days: Sequence[State], setter: Typesetter, page: PageFormat = A6) -> list[Scene]:
    """As many spreads as the pack needs. The totals close the last."""
    table = _Table(page)
    things = [words for row in thing_rows(days) for words in _in_lines(row, table, setter)]
    sums = total_rows(days)
    totals = [words for row in sums for words in _in_lines(["", *row[1:]], table, setter)]
    totals += [[""] * len(table.cells)] * (_TOTAL_LINES - len(totals))
    lines = [*things, *[[""] * len(table.cells)] * (-len(things + totals) % table.lines), *totals]
    spreads = [_grid(days, table, setter) for _ in range(len(lines) // table.lines)]
    first_total = len(lines) - len(totals)
    for n, row in enumerate(lines):
        marks, y = spreads[n // table.lines], table.head + (n % table.lines + 1) * table.pitch
        for words, (x, _) in zip(row, table.cells, strict=True):
            marks += setter.set(words, x + 1, y - 1.3, "hand", table.hand, "red")
        if 0 <= n - first_total < len(sums):
            marks += setter.set(
                sums[n - first_total][0],
                page.margin + 1,
                y - 1.6,
                "italic",
                7.5 if page.tiny else 9,
                within=table.edges[0][1] - page.margin - 1.3,
            )
        if n == first_total:
            rules = [line((edges[0], y - table.pitch), (edges[-1], y - table.pitch)) for edges in table.edges]
            marks.append(Path(rules, 0.35))
    return [Scene(marks, page.width, page.height) for marks in spreads]
