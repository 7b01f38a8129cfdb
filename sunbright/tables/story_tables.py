"""The built-in errands, questions and places. A blank spread parses only the few entries that it prints."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct, convert

from sunbright.rules.setting import Base

Sort = Literal["errand", "laden", "any"]  # The errands' file says what each is for.

_FOLDER = Path(__file__).parent / "settings"
_HEADING = re.compile(r"^\[\[?([\w-]+)[\].]", re.MULTILINE)


class Prompt(Struct, frozen=True, forbid_unknown_fields=True):
    """A question. Without `answers`, any row of its use's table answers it. `about` is a kind of trouble."""

    ask: str
    answers: tuple[str, ...] = ()
    about: str = ""


class Errand(Struct, frozen=True, forbid_unknown_fields=True):
    """`opening` and `closing` are a question and then its answers. `midway` is a thought on the road."""

    title: str
    errand: str
    opening: tuple[str, ...]
    midway: str
    closing: tuple[str, ...]
    season: str = ""


class PlaceKind(Struct, frozen=True):
    """The words for one drawing. `called` serves while it has no name."""

    names: tuple[str, ...] = ()
    questions: tuple[Prompt, ...] = ()
    called: str = ""


@cache
def _text(base: Base, part: str) -> str:
    return (_FOLDER / base / f"{part}.toml").read_text(encoding="utf-8")


@cache
def _sections(base: Base, part: str) -> dict[str, list[str]]:
    """A file's text, cut at each heading and gathered by the heading's first word."""
    text = _text(base, part)
    headings = list(_HEADING.finditer(text))
    ends = [*(heading.start() for heading in headings[1:]), len(text)]
    found: dict[str, list[str]] = {}
    for heading, end in zip(headings, ends, strict=False):
        found.setdefault(heading[1], []).append(text[heading.start() : end])
    return found


def _section(base: Base, part: str, name: str) -> Any:
    return tomllib.loads("".join(_sections(base, part).get(name, ()))).get(name)


def _errand(entry: str) -> Errand:
    return convert(tomllib.loads(entry.partition("\n")[2]), Errand)


def errand_count(base: Base, sort: Sort = "errand") -> int:
    return len(_sections(base, "errands")[sort])


def errand_at(base: Base, number: int, sort: Sort = "errand") -> Errand:
    return _errand(_sections(base, "errands")[sort][number])


@cache
def errand_reading(base: Base, words: str) -> Errand:
    """The errand that a save holds, found by its words, since the file's order may change."""
    entries = _sections(base, "errands")
    saved = (one for one in (*entries["errand"], *entries["laden"]) if f'errand = "{words}"\n' in one)
    return _errand(next(saved, entries["any"][0]))


@cache
def prompts(base: Base, use: str) -> tuple[Prompt, ...]:
    return convert(_section(base, "questions", use) or (), tuple[Prompt, ...])


@cache
def place_kind(base: Base, kind: str) -> PlaceKind:
    return convert(_section(base, "places", kind) or {}, PlaceKind)


def is_built_in(base: Base, row: str) -> bool:
    return any(f'"{row}"' in _text(base, part) for part in ("notes", "questions", "errands", "places"))


@cache
def cues() -> dict[str, dict[str, Any]]:
    return tomllib.loads((_FOLDER / "cues.toml").read_text(encoding="utf-8"))
