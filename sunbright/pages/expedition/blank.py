"""The log before setting out: all that a pencil keeps, each in one place, and lines for every day."""

from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from sunbright.pages.expedition import days, signs
from sunbright.pages.expedition.pack import pack_rows
from sunbright.pages.expedition.panorama import head_rows, town
from sunbright.pages.expedition.prompts import encounter_rows
from sunbright.pages.expedition.sheet import PITCH, Sheet, Strip, gap, height_of, together
from sunbright.pages.expedition.topics import Topics, applies, topics_of
from sunbright.pages.expedition.traveller import might_rows
from sunbright.rules.expedition import march
from sunbright.rules.expedition.ground import Weather
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.text import NUMERALS
from sunbright.scene.marks import Mark, Path, Scene, Stamp
from sunbright.scene.shapes import circle, line

_WIDEST_PITCH = 6.6
_FEWEST_LINES, _MOST_LINES = 2, 9
_SUN, _SKY, _POINT, _TOWN = 10.5, 4.9, 2.4, 22.0  # Widths.
_PACE_NEEDS = {"march": "march", "press": "press", "forced": "press", "delve": "cave", "rest": ""}


def _day_head(number: int, topics: Topics, sheet: Sheet) -> Strip:
    """A rising sun, and the skies and paces to circle."""
    skies = get_args(Weather) if "weather" in topics else ()
    paces = {pace: sheet.say(f"pace-{pace}") for pace, needs in _PACE_NEEDS.items() if applies(needs, topics)}
    room = sheet.width - _SUN - _SKY * len(skies)
    size, _ = sheet.setter.squeezed("".join(paces.values()), "text", 7.5, room - len(paces))
    widths = [sheet.setter.width(name, "text", size) for name in paces.values()]
    room -= sum(widths)
    points = march.POINTS + 1 if "march" in topics and room > 2 * len(paces) + 10 else 0
    between = min(4.5, (room - _POINT * points) / len(paces))

    def draw(x: float, y: float) -> list[Mark]:
        horizon, right = y + 5.8, x + sheet.width
        marks: list[Mark] = [
            Stamp(signs.sunrise(False), x + 4.4, horizon, 0.95),
            *sheet.setter.set(str(number), x + 4.4, horizon - 0.7, "bold", 7.5, align="centre"),
            Path([line((x, horizon), (right, horizon))], 0.25, "red"),
            *(
                Stamp(signs.sky(sky), x + _SUN + _SKY * (n + 0.5), y + 3.6, 0.85)
                for n, sky in enumerate(skies)
            ),
        ]
        at = right - sum(widths) - _POINT * points - between * (len(paces) - 1) - 0.5
        for pace, width in zip(paces, widths, strict=True):
            marks += sheet.setter.set(paces[pace], at, y + 4.5, "text", size)
            at += width
            if pace == "march" and points:
                rings = [circle(at + _POINT * (n + 0.7), y + 3.7, 0.9) for n in range(points)]
                marks.append(Path(rings, 0.15, closed=True))
                at += _POINT * points
            at += between
        return marks

    return Strip(5.8, draw)


def _errand(trek: Trek, sheet: Sheet) -> list[Strip]:
    state, indent = trek.state, sheet.label_width(sheet.say("errand")) + 2
    if not state.errand:
        return []
    asked = "" if state.opening_note else state.opening
    label = Strip(0, lambda x, y: sheet.label(sheet.say("errand"), x, y + 2.82), leads=True)
    rows = [
        gap(0.8, leads=True),
        label,
        *sheet.plain(f"{state.errand} {asked}".strip(), "italic", 8.4, indent),
    ]
    return sheet.kept_whole([*rows, sheet.writing_line(PITCH), gap(0.4)] if asked else rows)


def _ending(trek: Trek, sheet: Sheet) -> Strip:
    state, end = trek.state, trek.state.place("end")
    width = sheet.width - _TOWN * bool(end)
    named = (
        sheet.say("at-place", place=end.name) if end and 0 < len(end.name) < 60 else sheet.say("at-the-end")
    )
    closing = "" if state.setup.journal or len(state.closing) > 200 else state.closing
    asked = sheet.plain(closing, "italic", 8.3, width=width)
    rows = [
        gap(1.8),
        *sheet.plain(named, "italic", 11.5, width=width),
        *sheet.plain("  ·  ".join(map(sheet.say, ("arrived", "turned-back", "died"))), "text", 7.5),
        gap(0.4),
        *asked,
    ]
    return together(
        [*rows, Strip(0, lambda x, y: town(trek, x + sheet.width - _TOWN / 2, y, 19, 9.2, sheet.page))]
    )


def _far_questions(trek: Trek, sheet: Sheet) -> list[Strip]:
    def numeral(n: int) -> Strip:
        text = NUMERALS[n]
        return Strip(
            0, lambda x, y: sheet.setter.set(text, x + 1.7, y + 2.6, "bold", 7, "red", align="centre")
        )

    asked = [(n, trek.state.questions(n).afar) for n in range(len(trek.legs))]
    rows = [together([numeral(n), *sheet.plain(text, "italic", 7.8, 4.6)]) for n, text in asked if text]
    head = [sheet.heading(sheet.say("far-off"), sheet.say("far-off-means"), 5.6), gap(0.6, leads=True)]
    return sheet.kept_whole([*head, *rows]) if rows else []


def _ruled(page: Sequence[Strip], sheet: Sheet) -> list[Strip]:
    """The page's spare room goes to lines for a pencil, and what is left of it to wider ones."""
    room, places = sheet.depth - height_of(page), [n for n, row in enumerate(page) if row.lines]
    if page and not places:
        return _spread_out(page, room)
    lines = int(room / PITCH + 1e-6)
    rule = sheet.writing_line(min(_WIDEST_PITCH, room / lines))
    counts = {n: page[n].lines for n in places}
    for _ in range(lines - sum(counts.values()) if counts else 0):
        counts[min(counts, key=counts.__getitem__)] += 1
    return [one for n, row in enumerate(page) for one in [row, *[rule] * counts.get(n, 0)]] or [rule] * lines


def _roominess(pages: Sequence[Sequence[Strip]], sheet: Sheet) -> tuple[int, list[float]]:
    """The best layout uses every page, and gives most room to the days that have least."""
    days_on = [sum(bool(row.lines) for row in page) for page in pages]
    shares = ((sheet.depth - height_of(page)) / n for page, n in zip(pages, days_on, strict=True) if n)
    return len(pages), sorted(shares)


def _spread_out(page: Sequence[Strip], spare: float) -> list[Strip]:
    """Some of the room goes above each heading."""
    heads = [n for n in range(1, len(page)) if page[n].leads and not page[n - 1].leads and page[n].height > 5]
    extra = gap(min(3.0, spare / max(1, len(heads))))
    return [one for n, row in enumerate(page) for one in [*([extra] if n in heads else []), row]]


def blank_scenes(trek: Trek, sheet: Sheet) -> list[Scene]:
    """As few spreads as give each day two lines. The far questions come only if they cost no more paper."""
    topics = topics_of(trek)
    kept = [*head_rows(trek, sheet), *might_rows(trek, topics, sheet), *pack_rows(trek, topics, sheet)]
    kept += [*encounter_rows(trek, topics, sheet), *days.journal_rows(trek, PITCH, 11, sheet)]
    far: list[Strip] = []
    if not trek.state.setup.journal:  # A journal spread asks these itself.
        kept, far = kept + _errand(trek, sheet), _far_questions(trek, sheet)
    first, *later = (_day_head(n + 1, topics, sheet) for n in range(trek.season))
    first = together(
        [
            sheet.heading(
                sheet.say("log-journal"),
                f"{days.season_of(trek, sheet.say)}. {sheet.say('log-each-night')}",
                5.6,
            ),
            first,
        ]
    )
    ending = _ending(trek, sheet)

    def paged(before: list[Strip], lines: int) -> list[list[Strip]]:
        heads = [replace(head, lines=lines) for head in (first, *later)]
        return sheet.paged([*before, *heads, replace(ending, lines=lines - 1)])

    most = len(paged(kept, _FEWEST_LINES))
    most += most % 2
    if len(paged(kept + far, _FEWEST_LINES)) <= most:
        kept += far
    layouts = (paged(kept, lines) for lines in range(_FEWEST_LINES, _MOST_LINES + 1))
    pages = max((one for one in layouts if len(one) <= most), key=lambda one: _roominess(one, sheet))
    return sheet.scenes([_ruled(page, sheet) for page in pages + [[]] * (len(pages) % 2)])
