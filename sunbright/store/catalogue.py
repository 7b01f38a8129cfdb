"""A card for each save on the shelf, to list, search and sort without opening them all.

The cards are kept in an index that may be deleted at any time: one is made again whenever its file changes.
"""

import os
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal, get_args

import msgspec
from msgspec import Struct

from sunbright.rules.errors import SunbrightError
from sunbright.rules.facts import Status
from sunbright.rules.journey import Rules
from sunbright.rules.state import state_of
from sunbright.store.files import write_whole
from sunbright.store.folder import change_stamp, shelf_files, shelf_folder, shelf_name
from sunbright.store.journey_file import read_journey, revision
from sunbright.store.save import VERSION

Order = Literal["newest", "oldest", "title", "traveller"]
ORDERS: tuple[Order, ...] = get_args(Order)
_INDEX = f".catalogue-{VERSION}"  # Another version may not be able to open the same saves.


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    revision: str
    title: str
    label: str
    traveller: str
    date: str  # The player's own, in any calendar.
    rules: Rules
    status: Status
    passages: int
    crossed: int
    words: str  # The title, traveller and notes, folded for searching.


class Listed(Struct, frozen=True):
    """A save that cannot be opened has a `fault` in place of a card. `played` is a Unix time."""

    name: str
    played: float
    card: Card | None = None
    fault: SunbrightError | None = None


def folded(text: str) -> str:
    """`Zoë’s` is found by `zoe's`. Other scripts' vowel signs still count."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).casefold()).replace("’", "'")


def listed(save: Path, played: float) -> Listed:
    try:
        journey = read_journey(save)
    except SunbrightError as error:
        return Listed(shelf_name(save), played, fault=error)
    state = state_of(journey)
    traveller = state.headings["traveller"]
    card = Card(
        revision=revision(journey),
        title=state.title,
        label=state.label,
        traveller=traveller,
        date=state.headings["date"],
        rules=state.setup.rules,
        status=state.status,
        passages=state.route.passages,
        crossed=len(state.ways),
        words=folded("\n".join([state.label, traveller, *(note.text for note in state.notes)])),
    )
    return Listed(shelf_name(save), played, card)


def _key(save: Path, stat: os.stat_result) -> str:
    return f"{save.name!a} {change_stamp(stat)}"


def _whole_shelf() -> list[Listed]:
    index = shelf_folder() / _INDEX
    try:
        known = msgspec.json.decode(index.read_bytes(), type=dict[str, Card])
    except (OSError, ValueError, RecursionError, msgspec.DecodeError):
        known = {}
    shelf, cards = [], {}
    for save, stat in shelf_files():
        card = known.get(key := _key(save, stat))
        one = Listed(shelf_name(save), stat.st_mtime, card) if card else listed(save, stat.st_mtime)
        shelf.append(one)
        if one.card:
            cards[key] = one.card
    if cards.keys() != known.keys():
        with suppress(SunbrightError):  # A shelf that cannot be written to is only slower.
            write_whole({index: msgspec.json.encode(cards)})
    return shelf


def _alphabetically(words_of: Callable[[Card], str]) -> Callable[[Listed], tuple[bool, list[str]]]:
    """Day 2 comes before Day 10, and blanks come last."""

    def key(one: Listed) -> tuple[bool, list[str]]:
        words = folded(words_of(one.card)) if one.card else ""
        return not words, [part.zfill(20) if part.isdigit() else part for part in re.split("([0-9]+)", words)]

    return key


def catalogue(words: str = "", order: Order = "newest") -> list[Listed]:
    """Those that hold all the words. A damaged save is known only by its name."""
    sought = folded(words).split()
    found = [
        one
        for one in _whole_shelf()
        if all(word in (one.card.words if one.card else folded(one.name)) for word in sought)
    ]
    if order == "oldest":
        found.reverse()
    elif order == "title":
        found.sort(key=_alphabetically(lambda card: card.label))
    elif order == "traveller":
        found.sort(key=_alphabetically(lambda card: card.traveller))
    return found
