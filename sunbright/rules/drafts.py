"""Words that are not in the log, and the question that each belongs to."""

from hashlib import sha256
from typing import cast

from msgspec.structs import replace

from sunbright.rules import facts
from sunbright.rules.choice import Choice, Words
from sunbright.rules.expedition.facts import JOURNAL_KINDS, Dawned
from sunbright.rules.journey import Draft, Entry, Journey
from sunbright.rules.setting_out import as_typed
from sunbright.rules.state import State, state_of
from sunbright.rules.vocabulary import WordsKind

_ON_ANY_PASSAGE = ("note", "rumour")
_HEADINGS = {"retitle": "title", "sign": "traveller", "date": "date"}
_RUN = 3  # Letters. A typo spoils only the few runs that cross it.


def question_id(state: State, words: Words) -> str:
    """The same whenever this question is asked, after any undo or reload, and different for the next like it.

    A question that rewords something names the present wording, so that an answer meant for one wording never
    replaces another. Passages are counted as first dropped, so that reversing the route moves no words.
    """
    kind, route = words.kind, state.route
    passage = route.passages - 1 - words.passage if route.reversed else words.passage
    if words.note is not None:
        note = state.notes[words.note]
        return f"edit:{words.note}:{_digest(note.kind + note.text)}"
    if kind == "rename":
        return f"rename:{passage}:{_digest(state.names[words.passage])}"
    if words.place is not None:
        return f"place:{words.place}:{_digest(state.places[words.place].name)}"
    if kind == "found":
        return f"found:{len(state.pack)}"
    if kind in _HEADINGS:
        return f"{kind}:{_digest(state.headings[_HEADINGS[kind]])}"
    if kind == "item":
        return f"item:{sum(isinstance(fact, facts.Packed) for fact in state.facts)}"
    if kind in ("title", "knack"):
        return f"{kind}:"
    if kind == "setback":
        return f"setback:{passage}:{len(state.rolls[words.passage])}"
    written = sum((note.kind, note.passage) == (kind, words.passage) for note in state.notes)
    if kind in JOURNAL_KINDS:
        return f"{kind}:{passage}:{written}:{sum(isinstance(fact, Dawned) for fact in state.facts)}"
    return f"{kind}:{passage}:{written}"


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:8]


def drafts_for(journey: Journey, state: State, words: Words) -> list[Draft]:
    """Those to offer at this question, the best first."""
    alike = [draft for draft in reversed(journey.drafts) if draft.kind == words.kind]
    if not alike:
        return []
    question = question_id(state, words)
    # A format 1 draft names no question and no place, but the entry that it came from may still be at hand.
    last_undone = (
        {draft.text: draft for draft in drafts_of(journey, journey.undone[-1])} if journey.undone else {}
    )
    alike = [draft if draft.question else last_undone.get(draft.text, draft) for draft in alike]
    loose = [draft for draft in alike if not draft.question and _suits(draft, words)]
    loose.sort(key=lambda draft: draft.passage != words.passage)
    return [draft for draft in alike if draft.question == question] + loose


def _suits(loose: Draft, words: Words) -> bool:
    return words.kind != "edit" and (loose.passage == words.passage or words.kind in _ON_ANY_PASSAGE)


def undone_pick(journey: Journey, state: State, choice: Choice) -> int | None:
    """The Passage that an undone note or rumour was on, so that it is offered there again."""
    if choice.words is None or choice.words.kind not in _ON_ANY_PASSAGE:
        return None
    waiting = {
        draft.text: passage
        for passage in range(state.route.passages)
        for draft in drafts_for(journey, state, replace(choice.words, passage=passage))
        if draft.question or draft.passage == passage
    }
    return next((waiting[draft.text] for draft in reversed(journey.drafts) if draft.text in waiting), None)


def draft_of(state: State, words: Words, text: str) -> Draft:
    return Draft(words.kind, words.passage, text, question_id(state, words))


def drafts_of(before: Journey, entry: Entry) -> list[Draft]:
    """An entry's words, each with the question that it answered."""
    worded = (
        facts.Noted
        | facts.Named
        | facts.PlaceNamed
        | facts.Headed
        | facts.Edited
        | facts.Packed
        | facts.Found
    )
    if not any(isinstance(fact, worded) for fact in entry.facts):
        return []
    state, found = state_of(before), []
    asked = cast(WordsKind, entry.choice)  # A name or a heading is asked for under its choice's id.
    for fact in entry.facts:
        match fact:
            case facts.Noted(passage, kind, text, at, on):
                found.append(replace(draft_of(state, Words(kind, passage), text), at=at, on=on))
            case facts.Named(passage, text):
                found.append(draft_of(state, Words(asked, passage), text))
            case facts.PlaceNamed(place, text):
                found.append(draft_of(state, Words("place", place=place), text))
            case facts.Found(_, thing):
                found.append(draft_of(state, Words("found"), as_typed(thing)))
            case facts.Headed(_, text):
                found.append(draft_of(state, Words(asked), text))
            case facts.Packed(pack) if entry.choice == "add-item":
                found.append(
                    draft_of(state, Words("item"), "\n".join(map(as_typed, pack[len(state.pack) :])))
                )
            case facts.Edited(index, text):
                note = state.notes[index]
                spot = next((one for one in entry.facts if isinstance(one, facts.Placed)), note)
                draft = draft_of(state, Words("edit", note.passage, note=index), text)
                found.append(replace(draft, at=spot.at, on=spot.on))
    return [draft for draft in found if draft.text]


def is_reworking(old: str, new: str) -> bool:
    """Whether `new` is `old` mended or carried on, and not other words in its place."""
    old, new = (f" {' '.join(text.casefold().split())} " for text in (old, new))
    before, after = ({text[n : n + _RUN] for n in range(len(text) - _RUN + 1)} for text in (old, new))
    return old.strip() in new or 2 * len(before & after) >= len(before)


def after_offer(before: Journey, words: Words, offered: str, answer: str) -> tuple[Draft, ...]:
    """The drafts, once one was seen and answered: it goes if reworked, and is never offered elsewhere."""
    question, kept = question_id(state_of(before), words), []
    for draft in before.drafts:
        # The words of a new note stay in the box while the player picks another Passage for them.
        here = draft.question in ("", question) or words.kind in _ON_ANY_PASSAGE
        if not here or (draft.kind, draft.text) != (words.kind, offered):
            kept.append(draft)
        elif not is_reworking(draft.text, answer):
            kept.append(replace(draft, question=question))
    return tuple(kept)
