"""The season's track, and the journal of each day."""

from collections import Counter
from functools import partial

from sunbright.pages.expedition import signs
from sunbright.pages.expedition.sheet import Sheet, Strip, rule
from sunbright.pages.note_lines import of_note
from sunbright.pages.writing import handwritten
from sunbright.rules.expedition import report
from sunbright.rules.expedition.facts import JOURNAL_KINDS
from sunbright.rules.expedition.trek import Day, Trek
from sunbright.rules.text import NUMERALS
from sunbright.rules.words import Words
from sunbright.scene.marks import Ink, Mark, Path, Stamp
from sunbright.scene.shapes import dotted, line
from sunbright.scene.typeset import SMALLEST

_MARGIN = 10.5  # For the day's number, and what each note is about.
_PENCIL_PITCH = 5.0
_ROW_NAMES = 6.0


def _day_on_track(trek: Trek, number: int, x: float, y: float, step: float, sheet: Sheet) -> list[Mark]:
    day = next((day for day in trek.days[number - 1 : number] if not day.homeward), None)
    scale = min(1.1, step / 9.2)
    if scale > 0.68:
        marks: list[Mark] = [Stamp(signs.sunrise(day is not None), x, y, scale)]
        ink: Ink = "white" if day else "black"
    else:
        marks, ink = [], "red" if day else "black"
    marks += sheet.setter.set(
        str(number), x, y - 0.55 * max(scale, 1), "bold", max(SMALLEST, 8 * scale), ink, align="centre"
    )
    if day:
        marks.append(Stamp(signs.sky(day.weather), x, y + 2.3, min(0.9, step / 4.2)))
    if day and (day.pace or day.camp):
        pace, points = (
            sheet.say.named("pace", report.pace_of(day)),
            str(day.points_spent) if day.pace == "march" else "",
        )
        whole = f"{pace} ({points})" if points else pace
        short = pace[0] + (points if step > 5.5 else "")
        marks += sheet.setter.set(
            whole if sheet.setter.width(whole, "hand", 9.5) < step - 1 else short,
            x - 0.2,
            y + 7.7,
            "hand",
            9.5,
            "red",
            align="centre",
        )
    return marks


def season_rows(trek: Trek, sheet: Sheet) -> list[Strip]:
    def draw(x: float, y: float) -> list[Mark]:
        step, horizon = (sheet.width - _ROW_NAMES) / max(1, trek.season), y + 6.9
        left, right = x + _ROW_NAMES, x + _ROW_NAMES + step * trek.season
        uprights = [
            line((left + step * n, horizon), (left + step * n, horizon + 8.8)) for n in range(trek.season + 1)
        ]
        marks: list[Mark] = [Path(uprights, 0.1)]
        for name, down in ((sheet.say("sky"), 4.5), (sheet.say("pace"), 8.8)):
            marks += sheet.setter.set(name, x, horizon + down - 1.4, "italic", 7, within=_ROW_NAMES - 0.3)
            marks.append(dotted(line((left, horizon + down), (right, horizon + down))))
        for n in range(trek.season):
            marks += _day_on_track(trek, n + 1, left + step * (n + 0.5), horizon, step, sheet)
        return [*marks, rule(left, horizon, right - left, 0.3)]

    return [sheet.heading(sheet.say("season"), season_of(trek, sheet.say), 4.6), Strip(15.7, draw)]


def season_of(trek: Trek, say: Words) -> str:
    return say("season-of", days=say("days", count=trek.season), legs=say("legs", count=sum(trek.legs)))


def _told(trek: Trek, day: Day, say: Words) -> str:
    """What the dice made of the day."""
    if day.homeward:
        return (
            say("day-homeward", passage=trek.state.name(day.camp.passage)) if day.camp else say("day-turned")
        )
    parts = [say(f"day-{day.weather}")] if trek.start.weather else []
    if day.pace == "press" and not day.rolls:
        parts.append(say("day-press-no-roll"))
    elif day.pace:
        rolls = ", ".join(str(roll.total) for roll in day.rolls)
        parts.append(say(f"day-{'forced' if day.forced else day.pace}", count=day.legs, rolls=rolls))
    elif day.camp:
        parts.append(say("day-rest"))
    if day.strays:
        parts.append(say("day-strayed", ways=", ".join(say.named("compass", way) for _, way in day.strays)))
    written = Counter[str](note.kind for n in day.notes if (note := trek.state.notes[n]).text)
    if untold := Counter[str](day.met) - written:
        parts.append(say("day-met", whom=", ".join(say(f"met-{kind}") for kind in untold.elements())))
    if day.camp:
        parts.append(say("day-camp", numeral=NUMERALS[day.camp.passage]))
    return " ".join(parts)


def _day_number(number: int, x: float, y: float, sheet: Sheet) -> list[Mark]:
    return [
        *sheet.setter.set(sheet.say("day", day=number), x, y, "bold", 7, spacing=0.15, within=_MARGIN - 0.6)
    ]


def _day_rows(trek: Trek, day: Day, pitch: float, sheet: Sheet) -> list[Strip]:
    def draw(n: int, text: str, x: float, y: float) -> list[Mark]:
        base = y + (2.3 if n else pitch * 0.74)
        printed = sheet.setter.set(text, x + _MARGIN, base, "italic", 7.5)
        return [*printed, *([] if n else _day_number(day.number, x, base, sheet))]

    lines = sheet.setter.wrap(_told(trek, day, sheet.say), "italic", 7.5, sheet.width - _MARGIN)
    return [
        Strip(2.9 if n else pitch * 0.74 + 0.6, partial(draw, n, text), leads=bool(day.notes))
        for n, text in enumerate(lines)
    ]


def _rule_at(x: float, y: float, sheet: Sheet) -> Mark:
    return dotted(line((x + _MARGIN, y), (x + sheet.width, y)))


def _note_rows(trek: Trek, index: int, pitch: float, size: float, sheet: Sheet) -> list[Strip]:
    note = trek.state.notes[index]

    def draw(about: str, text: str, x: float, y: float) -> list[Mark]:
        margin = sheet.setter.set(
            about, x + _MARGIN - 1.3, y + pitch - 0.9, "italic", SMALLEST, align="right", within=_MARGIN
        )
        written = of_note(handwritten(text, x + _MARGIN, y + pitch, size, sheet.setter), index)
        return [_rule_at(x, y + pitch, sheet), *margin, *written]

    lines = sheet.setter.wrap(note.text, "hand", size, sheet.width - _MARGIN - 0.8) if note.text else []
    about = sheet.say.named("kind", note.kind)
    return [Strip(pitch, partial(draw, "" if n else about, text)) for n, text in enumerate(lines)]


def journal_rows(trek: Trek, pitch: float, size: float, sheet: Sheet) -> list[Strip]:
    notes, dated = trek.state.notes, {n for day in trek.days for n in day.notes}
    rows = []
    for n, note in enumerate(notes):
        if note.kind in JOURNAL_KINDS and n not in dated:
            rows += _note_rows(trek, n, pitch, size, sheet)
    for day in trek.days:
        rows += _day_rows(trek, day, pitch, sheet)
        rows += [row for n in day.notes for row in _note_rows(trek, n, pitch, size, sheet)]
    return rows


def ruled_rows(height: float, days: range, sheet: Sheet) -> list[Strip]:
    """Rules that fill the height, shared out among the days to come if each can have two."""
    lines = int(height / _PENCIL_PITCH)
    pitch = min(height / max(1, lines), _PENCIL_PITCH + 0.5)
    starts = {-(-n * lines // len(days)): day for n, day in enumerate(days)} if lines >= 2 * len(days) else {}

    def draw(n: int, x: float, y: float) -> list[Mark]:
        number = _day_number(starts[n], x, y + pitch - 1, sheet) if n in starts else []
        return [
            *number,
            rule(x, y + pitch, sheet.width, 0.13) if n + 1 in starts else _rule_at(x, y + pitch, sheet),
        ]

    spare = Strip(height - pitch * lines, lambda x, y: [])
    return [*(Strip(pitch, partial(draw, n)) for n in range(lines)), spare]
