"""A setting's errands, questions and places. Of a built-in world's, only the entries asked for are parsed."""

import re
import tomllib
from functools import cache
from typing import Any

from msgspec import convert

from sunbright.rules.lore import Errand as Errand
from sunbright.rules.lore import Lore
from sunbright.rules.lore import PlaceKind as PlaceKind
from sunbright.rules.lore import Prompt as Prompt
from sunbright.rules.lore import Sort as Sort
from sunbright.rules.setting import Base, Setting
from sunbright.tables.builtin import part_text
from sunbright.tables.worlds import FOLDER, world_names, world_of

_HEADING = re.compile(r"^\[\[?([\w-]+)[\].]", re.MULTILINE)
_NO_LORE, _NO_ERRAND = Lore(), Errand("", "")


@cache
def _sections(base: Base, part: str) -> dict[str, list[str]]:
    """A file's text, cut at each heading and gathered by the heading's first word."""
    text = part_text(base, part)
    headings = list(_HEADING.finditer(text))
    ends = [*(heading.start() for heading in headings[1:]), len(text)]
    found: dict[str, list[str]] = {}
    for heading, end in zip(headings, ends, strict=False):
        found.setdefault(heading[1], []).append(text[heading.start() : end])
    return found


def _section(base: Base, part: str, name: str) -> Any:
    return tomllib.loads("".join(_sections(base, part).get(name, ()))).get(name)


def _errand(entry: Errand | str) -> Errand:
    return convert(tomllib.loads(entry.partition("\n")[2]), Errand) if isinstance(entry, str) else entry


def _parts(source: Setting | Base) -> tuple[Setting, Lore]:
    setting = Setting(source, source) if isinstance(source, str) else source
    return setting, setting.lore or _NO_LORE


def _errands(source: Setting | Base, sort: Sort) -> tuple[Errand, ...] | list[str]:
    """The base's are still text."""
    setting, lore = _parts(source)
    lent = _sections(setting.base, "errands").get(sort) if lore.base_words else None
    return lore.errands.get(sort) or lent or (_NO_ERRAND,)


def errand_count(setting: Setting | Base, sort: Sort = "errand") -> int:
    return len(_errands(setting, sort))


def errand_at(setting: Setting | Base, number: int, sort: Sort = "errand") -> Errand:
    return _errand(_errands(setting, sort)[number])


def errand_reading(setting: Setting | Base, words: str) -> Errand:
    """The errand that a save holds, found by its words, since the file's order may change."""
    for entry in (*_errands(setting, "errand"), *_errands(setting, "laden")):
        if f'errand = "{words}"\n' in entry if isinstance(entry, str) else entry.errand == words:
            return _errand(entry)
    return errand_at(setting, 0, "any")


@cache
def _prompts(base: Base, use: str) -> tuple[Prompt, ...]:
    return convert(_section(base, "questions", use) or (), tuple[Prompt, ...])


def prompts(source: Setting | Base, use: str) -> tuple[Prompt, ...]:
    """`use` may be a land, for the questions about its trouble."""
    setting, lore = _parts(source)
    if use in lore.questions:
        return lore.questions[use]
    # Another land's questions, with their answers, would not suit the setting's own setbacks.
    apart = not lore.base_words or any(key.startswith("setback") for key in lore.tables)
    if apart and use in world_of(setting).lands:
        return prompts(setting, "setback")
    lent = setting.world.like(use) if setting.world else use
    return _prompts(setting.base, lent) if lore.base_words else ()


def question_names() -> tuple[str, ...]:
    """What questions are listed under, besides lands."""
    lands = world_of(Setting()).lands
    return tuple(name for name in _sections("wayfarer", "questions") if name not in lands)


@cache
def _place_kind(base: Base, kind: str) -> PlaceKind:
    return convert(_section(base, "places", kind) or {}, PlaceKind)


def place_kind(source: Setting | Base, kind: str) -> PlaceKind:
    """A built-in symbol brings its words from its own world. A setting's drawing has only the setting's."""
    setting, lore = _parts(source)
    own, world = lore.places.get(kind), setting.world
    if not lore.base_words or not (own or world):
        return (own or PlaceKind()) if not lore.base_words else _place_kind(setting.base, kind)
    figures = (*world.settlements, *world.landmarks, *world.afloat) if world else ()
    home, _, name = next((one.built_in for one in figures if one.name == kind), kind).rpartition("/")
    homes = (
        one
        for one in (setting.base, *world_names())
        if home in ("", one) and name in _sections(one, "places")
    )
    lent = next((_place_kind(one, name) for one in homes), PlaceKind())
    own = own or lent
    return PlaceKind(own.names or lent.names, own.questions or lent.questions, own.called or lent.called)


def is_built_in(source: Setting | Base, row: str) -> bool:
    """Whether it is among the setting's lore, or the base's words."""
    setting, lore = _parts(source)
    asked = [*lore.questions.values(), *(place.questions for place in lore.places.values())]
    errands = (one for entries in lore.errands.values() for one in entries)
    return (
        any(row in prompt.answers for among in asked for prompt in among)
        or any(row in (*one.opening, one.midway, *one.closing) for one in errands)
        or any(row == one.text for table in lore.tables.values() for one in table)
        or any(
            f'"{row}"' in part_text(setting.base, part)
            for part in ("notes", "questions", "errands", "places")
        )
    )


@cache
def cues() -> dict[str, dict[str, Any]]:
    return tomllib.loads((FOLDER / "cues.toml").read_text(encoding="utf-8"))
