"""Half-typed words. They are kept on disk, as a browser forgets its own store when the port changes."""

from pathlib import Path
from threading import Lock

import msgspec
from msgspec import Struct

from sunbright.rules.choice import Choice, Words
from sunbright.rules.route import Point
from sunbright.rules.state import State
from sunbright.store.files import cannot_write, write_whole

_LOCK = Lock()


class Unfinished(Struct, frozen=True):
    """`slot` names the prompt that the words were for; `passage` is where they go if it has passed."""

    slot: str
    choice: str
    text: str
    passage: int = 0
    pick: int | None = None
    at: Point | None = None
    on: int | None = None


def slot_of(state: State, choice: Choice, words: Words, pick: int | None) -> str:
    """The same for as long as the same question stands, and different for the next one like it."""
    if choice.pick:
        return f"{choice.id}/{pick}" if choice.pick.of == "note" else choice.id
    if words.question:
        return choice.id
    return f"{choice.id}/{words.kind}/{words.passage}/{len(state.rolls[words.passage])}"


def _file(save: Path) -> Path:
    return save.parent / ".unfinished" / save.name


def unfinished(save: Path) -> list[Unfinished]:
    """Oldest first."""
    try:
        return msgspec.json.decode(_file(save).read_bytes(), type=list[Unfinished])
    except (OSError, ValueError, msgspec.DecodeError):
        return []


def keep(save: Path, draft: Unfinished) -> None:
    """It takes the place of its slot's earlier words. Empty words clear the slot."""
    with _LOCK:
        before = unfinished(save)
        after = [one for one in before if one.slot != draft.slot] + ([draft] if draft.text.strip() else [])
        if after == before:
            return
        if after:
            write_whole({_file(save): msgspec.json.encode(after)})
            return
        try:
            _file(save).unlink(missing_ok=True)
        except OSError as error:
            raise cannot_write(_file(save), error) from error
