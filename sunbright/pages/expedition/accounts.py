"""The ledger, with a row for each change, and the reckoning that sums it up."""

from functools import partial
from itertools import accumulate, pairwise

from sunbright.pages.expedition.sheet import Sheet, Strip, gap, height_of, rule
from sunbright.rules import ledger
from sunbright.rules.expedition import report
from sunbright.rules.expedition.trek import Change, Trek
from sunbright.rules.text import NUMERALS
from sunbright.rules.words import Words
from sunbright.scene.marks import Mark, Path
from sunbright.scene.shapes import dotted, line
from sunbright.scene.typeset import SMALLEST

_COLUMNS = (7.0, 10.0, 19.0, None, 13.0)  # The change takes what is left.
_HANDS = ((4.5, 10.0), (4.1, 9.5), (3.6, 9.0), (3.2, 8.2))  # Pitch, and the size that suits it.
_COLUMN_NAMES = ("day", "passage", "cause", "change", "balance")
_LABEL = 14.0


def _edges(sheet: Sheet, x: float) -> list[float]:
    rest = sheet.width - sum(filter(None, _COLUMNS))
    return list(accumulate((width or rest for width in _COLUMNS), initial=x))


def _grid(sheet: Sheet, x: float, y: float, height: float) -> list[Mark]:
    edges = _edges(sheet, x)
    uprights = Path([line((edge, y), (edge, y + height)) for edge in edges[1:-1]], 0.1)
    return [uprights, dotted(line((x, y + height), (edges[-1], y + height)))]


def _ledger_head(remark: str, sheet: Sheet) -> list[Strip]:
    def draw(x: float, y: float) -> list[Mark]:
        marks: list[Mark] = [rule(x, y + 3.3, sheet.width, 0.15)]
        for key, (edge, end) in zip(_COLUMN_NAMES, pairwise(_edges(sheet, x)), strict=True):
            name, start = sheet.say(f"column-{key}"), edge + 0.7 * (edge > x)
            marks += sheet.setter.set(name, start, y + 2.3, "italic", SMALLEST, within=end - start - 0.3)
        return marks

    return [sheet.heading(sheet.say("ledger"), remark), Strip(3.3, draw, leads=True)]


def _what(trek: Trek, change: Change, say: Words) -> str:
    return say.named("gear", change.what) if change in trek.parted else report.what_changed(change, say)


def _entry(trek: Trek, change: Change, pitch: float, size: float, sheet: Sheet) -> list[Strip]:
    texts = (
        str(change.day),
        NUMERALS[change.passage],
        sheet.say.named("cause", change.cause),
        _what(trek, change, sheet.say),
        sheet.say(change.balance) if change.by is None else change.balance,
    )
    cells = [
        sheet.setter.wrap(text, "hand", size, right - left - 2)
        for text, (left, right) in zip(texts, pairwise(_edges(sheet, 0)), strict=True)
    ]

    def draw(n: int, x: float, y: float) -> list[Mark]:
        marks = _grid(sheet, x, y, pitch)
        for cell, edge in zip(cells, _edges(sheet, x + 1), strict=False):
            marks += sheet.setter.set("".join(cell[n : n + 1]), edge, y + pitch * 0.76, "hand", size, "red")
        return marks

    return [Strip(pitch, partial(draw, n)) for n in range(max(map(len, cells)))]


def ledger_rows(trek: Trek, height: float, sheet: Sheet) -> tuple[list[Strip], list[Strip]]:
    """The rows that fill this height, and any that must go on elsewhere."""
    head = _ledger_head(sheet.say("ledger-means"), sheet)
    room = height - height_of(head)
    if room < _HANDS[0][0]:
        return [], head + [row for change in trek.changes for row in _entry(trek, change, *_HANDS[-1], sheet)]
    for wished, size in _HANDS:
        lines = int(room / wished)
        if len(trek.changes) > lines and wished != _HANDS[-1][0]:
            continue
        pitch = room / lines
        rows = [row for change in trek.changes for row in _entry(trek, change, pitch, size, sheet)]
        if len(rows) <= lines:
            empty = Strip(pitch, partial(_grid, sheet, height=pitch))
            return [*head, *rows, *[empty] * (lines - len(rows))], []
    first = _ledger_head(sheet.say("ledger-goes-on"), sheet)
    return first + rows[:lines], _ledger_head(sheet.say("continued"), sheet) + rows[lines:]


def _entered(name: str, entry: str, size: float, sheet: Sheet) -> list[Strip]:
    def draw(name: str, text: str, x: float, y: float) -> list[Mark]:
        base = y + size * 0.3
        written = sheet.setter.set(text, x + _LABEL, base, "hand", size, "red")
        return [*sheet.setter.set(name, x, base, "bold", SMALLEST, within=_LABEL - 0.8), *written]

    lines = sheet.setter.wrap(entry, "hand", size, sheet.width - _LABEL - 0.6) if entry else []
    return [Strip(size * 0.37, partial(draw, "" if n else name, text)) for n, text in enumerate(lines)]


def reckoning_rows(trek: Trek, size: float, sheet: Sheet) -> list[Strip]:
    used = sheet.say(
        "reckoned",
        used=report.days_used(trek),
        days=sheet.say("days", count=trek.season),
        gold=report.gold(trek),
    )
    say = sheet.say
    entries = {
        "so-far" if trek.state.status == "travelling" else "ending": report.ending(trek, say),
        **{name: report.account(trek, name, say) for name in report.resources_in_play(trek)},
        "lost": ", ".join(_what(trek, change, say) for change in trek.parted),
        "learned": ", ".join(ledger.learned(trek.state)),
    }
    rows = [row for key, entry in entries.items() for row in _entered(say(key), entry, size, sheet)]
    return [sheet.heading(sheet.say("reckoning"), used), gap(0.6, leads=True), *rows]
