"""The uses that a table can be put to, and the names that ask for each."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from sunbright.rules.setting import TROUBLES
from sunbright.tables.known_lands import known_lands
from sunbright.tables.ranges import without_die

_BY_LAND = ("name", "afar", "going", "learned", "rumour", "landmark", "hazard")
_BY_THING = ("spend", "lose")
_NOTES = ("knack", "meeting", "enemy", "stranger", "stray", "cave", "camp", "death", "turn-back", "arrival")
_ASKED = ("title", "setback", *_BY_LAND, *_BY_THING, "weather", "opening", *_NOTES)
USES = (*_ASKED, "errand", "place", "cargo", "pack", "wayfinder", "question")

_FILLER = {"a", "the", "my", "our", "own", "of", "for", "in", "on", "and", "any", "random", "table", "list"}
_FILLER |= {"oracle", "passage", "journey", "travel", "sunbright", "result", "roll", "entry", "text"}
_ALSO_CALLED = {
    "place": "destination|place name|destination name",
    "question": "prompt|journal prompt|writing prompt|journaling prompt",
    "setback": "complication|mishap|trouble|failure",
    "afar": "far off|far note|in the distance|distant|distant sight|distant thing",
    "rumour": "rumor",
    "turn-back": "turn back|turning back",
    "farms": "farm|farmland|field",
    "woods": "wood|forest|woodland",
    "hills": "hill",
    "marsh": "swamp|bog|fen|wetland",
    "pines": "pine|pine forest",
    "dunes": "dune|desert",
    "peaks": "peak|mountain",
}
_MEANING = {other: word for word, others in _ALSO_CALLED.items() for other in others.split("|")}


@lru_cache(maxsize=4096)
def singular_words(name: str) -> str:
    """`Marsh_Names (d20)` gives `marsh name`, so that names match as people mean them."""
    words = re.findall(r"[^\W_]+", without_die(name.replace("_", " ")).casefold())
    endings = ((r"(?<=..)ies$", "y"), (r"(?<=sh|ch|ss)es$|(?<=..[^s])s$", ""))
    for ending, singular in endings:
        words = [re.sub(ending, singular, word) for word in words]
    return " ".join(words)


def next_parts(parts: list[str]) -> tuple[str, ...] | None:
    """What may follow these parts of a use. None means the name of any thing."""
    match parts:
        case []:
            return USES
        case ["question"]:
            return (*_ASKED, "any")
        case ["weather"]:
            return ("rain", "fog", "any")
        case [use] if use in _BY_THING:
            return None
        case [use] if use in (*_BY_LAND, "setback"):
            return (*known_lands.get(), "any")
        case ["question", "setback"]:
            return (*known_lands.get(), "any")
        case [use, _] if use in (*_BY_THING, "setback"):
            return (*TROUBLES, "any")
    return ()


def spelling(part: str) -> str:
    return "-".join(part.casefold().replace("_", " ").split())


def wrong_part(parts: list[str]) -> int | None:
    for n, part in enumerate(parts):
        allowed = next_parts(parts[:n])
        if not part or (allowed is not None and part not in allowed):
            return n
    return None


def key_of(parts: Iterable[str]) -> str:
    """`name.any` is the general table, `name`."""
    return re.sub(r"(\.any)+$", "", ".".join(parts))


def nearest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the likeliest of `known`, or else lists them."""
    by_spelling = {name.casefold(): name for name in known}
    meant = _MEANING.get(singular_words(word), word).casefold()
    if close := get_close_matches(meant[:100], by_spelling, 1, 0.65):
        return f"Did you mean {by_spelling[close[0]]}?"
    names = list(by_spelling.values())
    return f"Choose from: {', '.join(names[:30])}{', …' if len(names) > 30 else '.'}"


@lru_cache(maxsize=8)
def _other_words(lands: tuple[str, ...]) -> tuple[dict[str, str], re.Pattern[str]]:
    meaning = _MEANING | {singular_words(land): land for land in lands}
    others = map(re.escape, sorted(filter(None, meaning), key=len, reverse=True))
    return meaning, re.compile(rf"\b({'|'.join(others)})\b")


def use_named(name: str) -> str | None:
    """The use that a table's name asks for. Every word must count, so `Elf names` asks for none."""
    exact = [spelling(part) for part in name.split(".")]
    if wrong_part(exact) is None:
        return key_of(exact)
    meaning, others = _other_words(known_lands.get())
    plain = others.sub(lambda found: meaning[found[0]], singular_words(name))
    words = set(plain.split()) - _FILLER
    if len(words) > 1 and words & {"landmark", "place", "title"}:
        words.discard("name")
    parts: list[str] = []
    while words:
        found = [part for part in next_parts(parts) or () if part in words]
        if not found:
            return None
        parts.append("question" if "question" in found else found[0])
        words.remove(parts[-1])
    return key_of(parts) or None
