"""What a player may do at any moment without moving the game on: add, edit, rename and repack."""

from typing import Literal

from msgspec.structs import replace

from sunbright.rules import things, threads
from sunbright.rules.choice import Alternative, Choice, MapPoint, Pick, Words
from sunbright.rules.facts import Edited, Headed, Heading, Named, Noted, Placed, PlaceNamed
from sunbright.rules.move import Move
from sunbright.rules.setting_out import passage_label, passage_pick
from sunbright.rules.state import State
from sunbright.rules.text import NUMERALS, one_line

_HEADINGS: dict[Literal["retitle", "sign", "date"], tuple[Heading, str, str]] = {
    "retitle": ("title", "Change the title", "What is this journey called?"),
    "sign": ("traveller", "Name the traveller", "Who travels?"),
    "date": ("date", "Set the date", "When?"),
}
ASIDES = (
    "note",
    "rename",
    "edit",
    *_HEADINGS,
    "place",
    "opening",
    "closing",
    "take-up",
    "give-away",
    *threads.ASIDES,
)
_ROLES = {"start": " (the start)", "end": " (the end)"}


def choices(state: State) -> list[Choice]:
    here = min(state.step.passage, state.route.passages - 1)
    offered = [
        Choice(
            "note",
            "Add a note",
            pick=passage_pick(state, "On which Passage?", here),
            words=Words("note", here, question="What else do you want to remember?", required=True),
        ),
        Choice(
            "rename",
            "Rename a Passage",
            pick=passage_pick(state, "Which Passage?", here),
            words=Words("rename", here, question="What is it called?", required=True),
        ),
    ]
    written = [
        Alternative(n, f"{NUMERALS[note.passage]} {note.text}")
        for n, note in enumerate(state.notes)
        if note.text
    ]
    if written:
        pick = Pick("Which note?", "note", tuple(written), written[-1].value)
        offered.append(
            Choice("edit", "Edit a note", pick=pick, words=Words("edit", question="How should it read?"))
        )
    for choice, (heading, label, question) in _HEADINGS.items():
        current = state.title if heading == "title" else state.headings[heading]
        offered.append(Choice(choice, label, words=Words(choice, current=current, question=question)))
    if state.places:
        among = tuple(
            Alternative(n, place.label + _ROLES.get(place.role, "")) for n, place in enumerate(state.places)
        )
        pick = Pick("Which place?", "place", among, 0)
        offered.append(Choice("place", "Rename a place", pick=pick, words=Words("place", required=True)))
    return [*offered, *_unanswered(state), *things.choices(state), *threads.choices(state)]


def _unanswered(state: State) -> list[Choice]:
    """The errand's two questions. As steps of play, they would put a script's answers out of turn."""
    offered = []
    if state.opening and things.has_set_out(state) and not state.opening_note:
        words = Words("opening", required=True)
        offered.append(Choice("opening", "Answer the opening question", words=words))
    if state.closing and state.status == "arrived" and not state.closing_note:
        words = Words("closing", state.route.passages - 1, required=True)
        offered.append(Choice("closing", "Answer the closing question", words=words))
    return offered


def with_pick(state: State, choice: Choice, pick: int | None) -> Choice:
    """What a choice asks once the player has picked the Passage, place or note that its words are for."""
    if choice.words is None or choice.pick is None:
        return choice
    if pick is None or all(pick != one.value for one in choice.pick.among):
        pick = choice.pick.suggested
    if choice.pick.of == "passage":
        current = state.names[pick] if choice.id == "rename" else ""
        return replace(choice, words=replace(choice.words, passage=pick, current=current))
    if choice.pick.of == "place":
        return replace(choice, words=replace(choice.words, place=pick, current=state.places[pick].name))
    if choice.pick.of != "note":
        return choice
    note = state.notes[pick]
    later = range(note.passage + 1, state.route.passages)
    place = MapPoint(tuple(Alternative(n, passage_label(state, n)) for n in later))
    words = replace(choice.words, passage=note.passage, current=note.text, note=pick)
    return replace(choice, words=words, place=place if note.kind == "afar" else None)


def _edit(move: Move) -> None:
    note, answer = move.state.notes[move.pick], move.answer
    moved = answer.placed and move.choice.place is not None and (answer.at, answer.on) != (note.at, note.on)
    if move.text != note.text or not moved:
        move.record(Edited(move.pick, move.text))
    if moved:
        move.record(Placed(move.pick, answer.at, answer.on))


def apply(move: Move) -> None:
    match move.choice.id:
        case "note":
            move.record(Noted(move.pick, "note", move.text))
        case "rename":
            move.record(Named(move.pick, one_line(move.text)))
        case "edit":
            _edit(move)
        case "retitle" | "sign" | "date" as choice:
            story, text = move.state.route.story, one_line(move.text)
            # The dealt title, kept as it was, must go on following the name of its place.
            dealt = choice == "retitle" and story and text == move.state.filled(story.title)
            move.record(Headed(_HEADINGS[choice][0], "" if dealt else text))
        case "place":
            move.record(PlaceNamed(move.pick, one_line(move.text)))
        case "opening" | "closing" as kind:
            move.record(Noted(0 if kind == "opening" else move.state.route.passages - 1, kind, move.text))
        case "take-up" | "give-away":
            things.apply(move)
        case "person" | "thread" | "close":
            threads.apply(move)
