"""Half-typed words. They are kept on disk, as a browser forgets its own store when the port changes."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from threading import Lock

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from sunbright.rules import engine
from sunbright.rules.asides import with_pick
from sunbright.rules.choice import Choice, Words
from sunbright.rules.drafts import is_reworking, question_id
from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import Journey
from sunbright.rules.route import Point
from sunbright.rules.state import State, state_of
from sunbright.store.files import cannot_write, write_whole
from sunbright.store.folder import unfinished_file

_LOCK = Lock()


class Version(Struct, frozen=True):
    """A draft as a tab last saw it."""

    id: str
    typed_at: float


class Unfinished(Struct, frozen=True):
    """`slot` is the id of the question that the words were for; `passage` is where they go if it has passed.

    Each tab types under an `id` of its own, so none overwrites another's words. `journey` is a `stamp`, and
    `offered` the undone words that the box began with. A draft from the first release has none of these.
    """

    slot: str
    choice: str
    text: str
    passage: int = 0
    pick: int | None = None
    at: Point | None = None
    on: int | None = None
    id: str = ""
    journey: str = ""
    typed_at: float = 0.0
    offered: str = ""


def stamp(journey: Journey) -> str:
    """Tells a journey from another that had its file's name."""
    route = journey.setup.route
    dice = [(die.face, die.x, die.y) for die in route.dice]
    return sha256(msgspec.json.encode((route.seed, dice, journey.setup.rules))).hexdigest()[:12]


def open_questions(journey: Journey) -> dict[str, tuple[Choice, int | None, Words]]:
    """Every request for words that can be answered now, by its id, with the choice and pick that ask it."""
    state, found = state_of(journey), {}
    for choice in (*engine.asides(journey), *engine.choices(journey)):
        picks = [one.value for one in choice.pick.among] if choice.pick else [None]
        for pick in picks:
            if words := with_pick(state, choice, pick).words:
                found[question_id(state, words)] = (choice, pick, words)
    return found


def _first_release_slot(state: State, choice: Choice, pick: int | None, words: Words) -> str:
    if words.note is not None:
        return f"{choice.id}/{pick}"
    if choice.pick or words.question:
        return choice.id
    return f"{choice.id}/{words.kind}/{words.passage}/{len(state.rolls[words.passage])}"


def _tied(journey: Journey, draft: Unfinished) -> Unfinished:
    """A draft from the first release, tied to the question that it would have been shown at."""
    if ":" in draft.slot:
        return draft
    state = state_of(journey)
    for slot, (choice, pick, words) in open_questions(journey).items():
        picked = choice.pick.suggested if choice.pick and draft.pick is None else draft.pick
        if draft.slot == _first_release_slot(state, choice, pick, words) and pick == picked:
            return replace(draft, slot=slot, pick=pick, passage=words.passage)
    # Its note has gone, and the next one written would take the same number.
    return replace(draft, slot="edit:gone") if draft.choice == "edit" else draft


def _claimed(journey: Journey, draft: Unfinished) -> Unfinished:
    if draft.journey not in ("", stamp(journey)):
        return draft
    return replace(_tied(journey, draft), journey=stamp(journey), id=draft.id or draft.slot)


def unfinished(save: Path) -> list[Unfinished]:
    """Oldest first."""
    try:
        return msgspec.json.decode(unfinished_file(save).read_bytes(), type=list[Unfinished])
    except (OSError, ValueError, msgspec.DecodeError):
        return []


def _change(save: Path, change: Callable[[list[Unfinished]], list[Unfinished]]) -> list[Unfinished]:
    with _LOCK:
        before = unfinished(save)
        after = sorted(change(before), key=lambda draft: draft.typed_at)
        if after and after != before:
            write_whole({unfinished_file(save): msgspec.json.encode(after)})
        elif after != before:
            try:
                unfinished_file(save).unlink(missing_ok=True)
            except OSError as error:
                raise cannot_write(unfinished_file(save), error) from error
    return after


def unfinished_in(save: Path, journey: Journey) -> list[Unfinished]:
    """This journey's own. Any from the first release are tied to their questions, once and for all."""
    drafts = [_claimed(journey, draft) for draft in unfinished(save)]
    # A shelf that cannot be written to can still be read.
    with suppress(SunbrightError):
        drafts = _change(save, lambda kept: [_claimed(journey, draft) for draft in kept])
    return [draft for draft in drafts if draft.journey == stamp(journey)]


def _outdone(old: Unfinished, began_with: Version | None, text: str) -> bool:
    """Another tab's draft, or this tab's before a reload, goes only if these words carry it on."""
    return Version(old.id, old.typed_at) == began_with and is_reworking(old.text, text)


def keep(save: Path, journey: Journey, draft: Unfinished, began_with: Version | None) -> list[Unfinished]:
    """It takes the place of earlier words with its id. Empty words clear them. Returns all that are kept."""
    draft = _claimed(journey, draft)

    def change(kept: list[Unfinished]) -> list[Unfinished]:
        if any(old.id == draft.id and old.typed_at > draft.typed_at for old in kept):
            return kept  # It was overtaken on the way.
        others = [old for old in kept if old.id != draft.id and not _outdone(old, began_with, draft.text)]
        return [*others, draft] if draft.text.strip() else others

    return _change(save, change)


def finish(save: Path, draft_id: str, began_with: Version | None, text: str) -> None:
    """The words have gone into the journey."""
    _change(
        save, lambda kept: [old for old in kept if old.id != draft_id and not _outdone(old, began_with, text)]
    )
