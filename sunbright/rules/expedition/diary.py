"""An expedition told day by day: what the game said, and the player's notes where they were written."""

from collections.abc import Iterator, Sequence

from sunbright.rules.expedition import report
from sunbright.rules.expedition.facts import Dawned
from sunbright.rules.expedition.trek import Day, Trek
from sunbright.rules.facts import Noted
from sunbright.rules.journal import sentences
from sunbright.rules.journey import Entry
from sunbright.rules.procedure import Chapter
from sunbright.rules.state import State
from sunbright.rules.text import counted


def _dated(entry: Entry, day: int) -> Iterator[tuple[int, str]]:
    """Each sentence with its day, for an entry that began on this one."""
    last = day + sum(isinstance(fact, Dawned) for fact in entry.facts)
    for sentence, facts in sentences(entry):
        day = min(last, day + sum(isinstance(fact, Dawned) for fact in facts))
        # Format 1 does not say where among the facts a sentence came.
        if not entry.told_after and sentence.startswith((f"Day {day + 1} ", f"Night {day + 1}:")):
            day = min(last, day + 1)
        yield day, sentence


def _outline(day: Day, over: bool) -> str:
    if day.homeward:
        return "the way home"
    parts: list[str] = [day.weather]
    if day.pace or day.camp or over:
        parts += [report.pace_of(day), counted(day.legs, "leg")] if day.pace else ["no travel"]
    return ", ".join(parts)


def diary(state: State, entries: Sequence[Entry]) -> list[Chapter]:
    """`state` is as it stands after the entries."""
    trek = Trek(state)
    events: list[list[str | int]] = [[] for _ in range(len(trek.days) + 1)]
    today = notes = 0
    for entry in entries:
        written = sum(isinstance(fact, Noted) for fact in entry.facts)
        events[today] += [n for n in range(notes, notes + written) if state.notes[n].text]
        notes += written
        for day, sentence in _dated(entry, today):
            events[day].append(sentence)
        today += sum(isinstance(fact, Dawned) for fact in entry.facts)
    over = state.status != "travelling"
    chapters = [Chapter("Setting out", "", tuple(events[0]))] if events[0] else []
    chapters += [
        Chapter(f"Day {day.number}", _outline(day, over), tuple(events[day.number])) for day in trek.days
    ]
    if over:
        chapters.append(Chapter(report.ending(trek), "", tuple(report.tally(state))))
    return chapters
