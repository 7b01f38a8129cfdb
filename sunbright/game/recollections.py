"""What one journey of a campaign leaves to the next, and the questions that bring it back."""

import re
from collections.abc import Iterator, Sequence
from math import hypot

from msgspec.structs import replace

from sunbright.game.memories import is_own
from sunbright.rules import threads
from sunbright.rules.campaign import Remembered, within_quotes
from sunbright.rules.country import Place
from sunbright.rules.facts import Noted
from sunbright.rules.route import Route
from sunbright.rules.state import State
from sunbright.tables.remembering import remembering
from sunbright.tables.story_tables import Prompt

_BESIDE = 14.0  # mm from a place, within which a far note is about it.
_MOST_OF_A_PLACE = 2
_MET_LATELY = 2  # Journeys.
_MOST_RECAPPED = 3
_MOMENTS = {"afar": "afar", "setback": "trouble", "camp": "rest", "going": "rest"}


def _about(state: State, note: Noted, own: bool) -> Iterator[Place | None]:
    if note.kind in ("opening", "closing", "arrival"):
        yield state.place("start" if note.kind == "opening" else "end") if own else None
    elif note.kind == "afar" and note.on is None:
        sight = state.questions(note.passage).sight
        if at := note.at:
            yield from (one for one in state.places if hypot(one.x - at.x, one.y - at.y) < _BESIDE)
        if "[end]" in note.question:
            yield state.place("end")
        elif sight is not None and ("[sight]" in note.question or "[memory" not in note.question):
            yield state.places[sight]
    if own:
        text = note.text.casefold()
        yield from (
            one for one in state.places if one.name and one.name.casefold().removeprefix("the ") in text
        )


def left_by(state: State) -> Iterator[Remembered]:
    """Its notes on places, those of the player's own last; whom it met; and what it left open."""
    assert state.setup.campaign
    number = state.setup.campaign.number
    notes = [(is_own(state, note), n, note) for n, note in enumerate(state.notes) if note.text]
    for own, n, note in sorted(notes, key=lambda one: one[:2]):
        for key in dict.fromkeys(place.key for place in _about(state, note, own) if place):
            yield Remembered(f"{number}.{n}", "place", note.text, key, own)
        if note.kind in ("meeting", "stranger"):
            yield Remembered(f"{number}.{n}", "met", note.text, own=own)
    yield from threads.marked(state)
    if state.status in ("turned-back", "dead") and state.errand:
        yield Remembered(f"{number}.errand", "errand", state.errand)


def brought_back(
    route: Route, remembered: Sequence[Remembered], still_open: Sequence[Remembered], number: int
) -> tuple[Remembered, ...]:
    """What bears on this route. Suggested words count only of the place ahead, failing the player's own."""
    assert route.country
    found: list[Remembered] = []
    for place in route.country.places:
        notes = [one for one in reversed(remembered) if one.kind == "place" and one.key == place.key]
        suggested = notes[-1:] if place.role == "end" else []
        found += [one for one in notes if one.own][:_MOST_OF_A_PLACE] or suggested
    lately = tuple(f"{number - back}." for back in range(1, _MET_LATELY + 1))
    met = [one for one in remembered if one.kind == "met" and one.id.startswith(lately)]
    return (*found, *still_open, *sorted(met, key=lambda one: one.own)[-1:])


def last_time(state: State, still_open: Sequence[Remembered]) -> tuple[str, ...]:
    who = state.headings["traveller"]
    told = {
        "arrived": "went from [start] to [end].",
        "turned-back": "set out for [end], and turned back to [start].",
        "dead": "died on the road to [end]. A new traveller takes up the map at [start].",
    }.get(state.status, "set out from [start] for [end].")
    lines = [f"Last time, in “{state.label}”, {who or 'you'} {state.filled(told)}"]
    written = [note for note in state.notes if note.text and note.kind not in ("person", "thread")]
    if written := [note for note in written if is_own(state, note)] or written:
        lines.append(f"The journal ends: “{within_quotes(written[-1].text, 200)}”")
    for kind, lead in (("person", "You remember"), ("thread", "Still open"), ("errand", "Left undone")):
        texts = [f"“{one.quoted}”" for one in still_open if one.kind == kind]
        more = f" and {len(texts) - _MOST_RECAPPED} more" if len(texts) > _MOST_RECAPPED else ""
        lines += [f"{lead}: {', '.join(texts[-_MOST_RECAPPED:])}{more}"] if texts else []
    return tuple(lines)


def _due(state: State, moment: str, passage: int) -> Iterator[tuple[str, int]]:
    """Each use and the memory for it. People and threads take turns, one of each to a journey."""
    tie, sight = state.setup.campaign, state.questions(passage).sight
    assert tie
    asked = {int(n) for note in state.notes for n in re.findall(r"\[memory ([0-9]+)\]", note.question)}
    done = [one for n, one in enumerate(tie.remembered) if n in asked]
    end, left = state.place("end"), state.route.passages - 1 - passage
    places = {"ahead": end if left <= 1 else None, "sight": None if sight is None else state.places[sight]}
    for use, place in places.items():
        if place and moment == "afar" and all(one.key != place.key for one in done):
            yield from [(use, n) for n, one in enumerate(tie.remembered) if one.key == place.key][:1]
    closed = threads.closed(state)
    for kinds in (("thread", "errand"), ("person", "met"))[:: 1 if tie.number % 2 else -1]:
        among = [n for n, one in enumerate(tie.remembered) if one.kind in kinds and one.id not in closed]
        marked = [n for n in among if tie.remembered[n].kind == kinds[0]]
        among = marked if marked and tie.number % 3 else among
        if among and not any(one.kind in kinds for one in done):
            n = among[tie.number // 2 % len(among)]
            yield f"{tie.remembered[n].kind}-{moment}", n


def remembered_at(state: State, kind: str, passage: int) -> list[Prompt]:
    """Questions about earlier journeys, for a note of this kind."""
    if state.setup.campaign is None or kind not in _MOMENTS:
        return []
    found = []
    for use, n in _due(state, _MOMENTS[kind], passage):
        if among := remembering(state.setup.setting, use):
            prompt = among[(state.setup.campaign.number + n) % len(among)]
            found.append(replace(prompt, ask=prompt.ask.replace("[words]", f"[memory {n}]")))
    return found
