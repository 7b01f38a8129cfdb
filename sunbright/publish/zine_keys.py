"""A zine to and from plain tables: those of its file, of flags, of a script or of the browser."""

import os
import re
from collections.abc import Iterable, Mapping
from datetime import date, time
from difflib import get_close_matches
from functools import cache
from typing import Any, Literal, TypeVar, get_args, get_origin

from msgspec import Struct, ValidationError, convert
from msgspec.structs import FieldInfo, fields, replace

from sunbright.pages.style import PageStyle
from sunbright.publish.description import (
    MOST_SPREADS,
    Blank,
    HowToPlay,
    Image,
    Index,
    Map,
    Part,
    Prompts,
    Ruled,
    Saved,
    Words,
    Zine,
)
from sunbright.publish.written import Written, keyword, spelt
from sunbright.rules.errors import SunbrightError
from sunbright.rules.expedition.traveller_fields import FIELDS
from sunbright.rules.journey import Journey
from sunbright.rules.route import MOST_PASSAGES
from sunbright.rules.text import one_line
from sunbright.tables.text_file import shown

Table = dict[str, Any]
Record = TypeVar("Record", bound=Struct)

# The key that makes a page of each kind.
KINDS: dict[str, type[Part]] = {
    "seed": Map,
    "map": Map,
    "journey": Saved,
    "text": Words,
    "words": Words,
    "image": Image,
    "oracles": Prompts,
    "ruled": Ruled,
    "blank": Blank,
    "contents": Index,
    "how_to_play": HowToPlay,
}
SETUP: dict[str, Any] = {
    **dict.fromkeys(("seed", "map", "title", "traveller", "date", "pack", "setting", "rules", "policy"), str),
    **dict.fromkeys(("reverse", "unnamed", "journal", "played"), bool),
    **dict.fromkeys(("items", "options", "tables", "uses"), list[str]),
    "passages": int,
    "faces": list[int] | str,
    "names": list[str],
    "places": dict[str, str],
    **{one.name: {"number": int, "switch": bool}.get(one.kind, str) for one in FIELDS},
}
_INNER = ("pages", "style", "again", "setup", "path", "sealed", "written", "page")
_LIMITS = {"ruled": (1, 200), "blank": (1, 200), "oracles": (1, 2), "count": (0, MOST_SPREADS)}
_LIMITS |= {"bleed": (0, 10)}
_DESCRIBED = {
    str: "text in quotes",
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    list[str]: 'a list, such as ["one", "two"]',
    dict[str, str]: 'names by role, such as { start = "Home", end = "Away" }',
    list[int]: "a list, such as [1, 3, 4]",
}
_USUAL_BLEED = 3.0


@cache
def _keys(record: type[Struct]) -> dict[str, FieldInfo]:
    return {one.encode_name: one for one in fields(record) if one.name not in _INNER}


def _choices(kind: Any) -> list[Any]:
    return [kind] if get_origin(kind) in (None, list, dict, Literal) else list(get_args(kind))


def _is_number(kind: Any) -> bool:
    return kind in (int, float) or (get_origin(kind) is Literal and type(get_args(kind)[0]) is int)


def _value(key: str, given: Any, kind: Any) -> Any:
    """What is plainly meant is taken: 52 for "52" and back, one thing for a list, true for the usual."""
    first = _choices(kind)[0]
    if first is str and isinstance(given, os.PathLike):
        given = os.fspath(given)
    elif first is str and isinstance(given, int | float | date | time) and not isinstance(given, bool):
        if key == "price":  # 4.50 would lose its nought.
            raise SunbrightError('price takes text in quotes, with its currency, such as "£4.50".', field=key)
        given = str(given)
    elif first == list[str] and isinstance(given, str | list | tuple):
        listed = [given] if isinstance(given, str) else given
        given = [str(one) if type(one) is int or isinstance(one, os.PathLike) else one for one in listed]
    elif isinstance(given, str) and _is_number(first) and re.fullmatch(r"-?[0-9]{1,9}", given.strip()):
        given = int(given)
    elif given is True and first in (int, float):
        given = {"bleed": _USUAL_BLEED, "oracles": 2, "ruled": 1, "blank": 1}.get(key, given)
    elif get_origin(first) is Literal and isinstance(given, str):
        given = given.strip().lower()
    try:
        value = convert(given, kind)
    except ValidationError:
        described = _DESCRIBED.get(first) or f"one of {', '.join(map(repr, get_args(first)))}"
        raise SunbrightError(f"{spelt(key)} takes {described}, not {_typed(given)}.", field=key) from None
    if key in _LIMITS and type(value) in (int, float) and not _LIMITS[key][0] <= value <= _LIMITS[key][1]:
        raise SunbrightError("{} takes {} to {}, not {}.".format(key, *_LIMITS[key], value), field=key)
    return value


def _typed(given: object) -> str:
    if isinstance(given, list | dict):
        return "this list" if isinstance(given, list) else "a table"
    return shown(given) if isinstance(given, str) else str(given).lower()[:60]


def _names(given: Any) -> Any:
    """{ 2 = "Printer Canal" } names only the second Passage."""
    if not isinstance(given, Mapping):
        return given
    named, numbers = {str(n): name for n, name in given.items()}, [str(n + 1) for n in range(MOST_PASSAGES)]
    if wrong := [n for n in named if n not in numbers]:
        raise SunbrightError(f"Passages are numbered 1 to 6, not {shown(wrong[0])}.", field="names")
    return [named.get(n, "") for n in numbers[: int(max(named, default=0))]]


def _set_up(key: str, given: Any) -> Any:
    return _value(key, _names(given) if key == "names" else given, SETUP[key])


def _by_keyword(table: Mapping[str, Any]) -> Table:
    found: Table = {}
    for key, value in table.items():
        name = keyword(key)
        if name in ("no_duplex", "no_journal", "no_weather"):
            name, value = name.removeprefix("no_"), not _value(name, value, bool)
        if name in found:
            raise SunbrightError(f"{spelt(name)} is given twice. Keep one.", field=name)
        if value is not None:
            found[name] = value
    return found


def _unknown(key: str, known: list[str], whose: str, mend: str) -> SunbrightError:
    if close := get_close_matches(key, known, 1, 0.7):
        mend = f"Did you mean {spelt(close[0])}?"
    return SunbrightError(f"{whose} has no key {shown(spelt(key))}. {mend}", field=key)


def part_from(table: Mapping[str, Any], written: Written = Written()) -> Part:  # noqa: B008
    given = _by_keyword(table)
    kinds = [key for key in given if key in KINDS]
    if not kinds:
        known = [*SETUP, *(key for kind in KINDS.values() for key in _keys(kind))]
        mend = f"Give it one of: {', '.join(map(spelt, KINDS))}."
        for key in given.keys() - known:
            raise _unknown(key, known, "A page", mend)
        raise SunbrightError(f"This page does not say what it holds. {mend}")
    kind = KINDS[kinds[0]]
    known = list(SETUP if kind is Map else _keys(kind))
    for key in given:
        if key in KINDS and key != kinds[0] and (kind is not Map or KINDS[key] is not Map):
            both = f"{spelt(kinds[0])} and {spelt(key)}"
            raise SunbrightError(f"One page has both {both}. Put [[page]] above each.", field=key)
        if key not in known:
            if key in _keys(Zine) or key in _keys(PageStyle):
                moved = "A key of the whole zine goes above the first [[page]]."
                raise SunbrightError(f"This page takes no {spelt(key)}. {moved}", field=key)
            listed = "any set-up option" if kind is Map else ", ".join(map(spelt, known))
            raise _unknown(key, known, "This page", f"It takes {listed}.")
    if given[kinds[0]] is False or (given[kinds[0]] == "" and kinds[0] != "words"):
        raise SunbrightError(f"{spelt(kinds[0])} is empty. Fill it in, or take the page out.", field=kinds[0])
    if kind is Map:
        return Map({key: _set_up(key, value) for key, value in given.items()}, written=written)
    if kind is Saved:
        journey = given["journey"]
        return Saved(
            journey if isinstance(journey, Journey) else _value("journey", journey, str), written=written
        )
    values = {key: _value(key, value, _keys(kind)[key].type) for key, value in given.items()}
    if "\n" in values.get("text", ""):  # No file is called that.
        values["words"] = values.pop("text")
    return kind(**values, written=written)


def zine_of_pages(pages: Iterable[object]) -> Zine:
    """Each is a journey, or a page's table."""
    if isinstance(pages, Journey | Mapping) or not isinstance(pages, Iterable):
        raise SunbrightError("A zine takes a file, or a list of pages.")
    parts: list[Part] = []
    for n, page in enumerate(pages, 1):
        try:
            if not isinstance(page, Journey | Mapping):
                raise SunbrightError('A page is a journey, or a dict such as {"seed": "52"}.')
            parts.append(Saved(page) if isinstance(page, Journey) else part_from(page))
        except SunbrightError as error:
            raise error.at(f"Page entry {n}") from error
    return Zine(parts)


def picked(seeds: list[str]) -> list[Map]:
    """Each is a map's code if it is written as a map's foot has it, and else a seed."""
    from sunbright.game.from_code import seed_or_code

    typed = [one_line(word) for words in seeds for word in words.split(",") if one_line(word)]
    if not typed:
        raise SunbrightError("There are no seeds in the list.", "Give --seeds like 52-1,52-7.", field="seeds")
    return [Map(seed_or_code(word)) for word in typed]


def _changed(record: Record, key: str, given: Any) -> Record:
    known = _keys(type(record))[key]
    try:
        changed = replace(record, **{known.name: _value(key, given, known.type)})
        getattr(changed, "__post_init__", lambda: None)()
    except SunbrightError as error:
        raise SunbrightError(error.cause, error.hint, field=key) from error
    return changed


def with_options(zine: Zine, table: Mapping[str, Any]) -> Zine:
    """With these keys of a file's head in place of its own. Any `seeds` are maps after its pages."""
    for key, given in _by_keyword(table).items():
        if key == "seeds":
            zine = replace(zine, pages=[*zine.pages, *picked(_value(key, given, list[str]))])
        elif key == "seed" and not one_line(str(given)):
            hint = "Give any text, or leave --seed out for a new one."
            raise SunbrightError("The seed is empty.", hint, field=key)
        elif key in _keys(Zine):
            zine = _changed(zine, key, given)
        elif key in _keys(PageStyle):
            if key == "font" and zine.path:
                given = _font(zine, _value(key, given, str))
            zine = replace(zine, style=_changed(zine.style, key, given))
        elif key in SETUP and key not in ("map", "places"):
            zine = replace(zine, setup={**zine.setup, key: _set_up(key, given)})
        elif key == "places":
            raise SunbrightError("places names those of one map. Put it under that map’s seed.", field=key)
        elif key in KINDS:
            raise SunbrightError(f"{spelt(key)} makes a page. Put [[page]] above it.", field=key)
        else:
            known = [*_keys(Zine), *_keys(PageStyle), *SETUP, "seeds", "page"]
            raise _unknown(key, known, "A zine", "It takes title, author and the options of sunbright zine.")
    return zine


def _font(zine: Zine, name: str) -> str:
    try:
        return str(zine.file(name))
    except SunbrightError as error:
        raise SunbrightError(error.cause, field="font") from error


def _own(record: Struct, always: str = "") -> Table:
    values = ((key, getattr(record, one.name), one.default) for key, one in _keys(type(record)).items())
    return {key: value for key, value, usual in values if value != usual or key == always}


def _as_spelt(table: Mapping[str, Any]) -> Table:
    found = {spelt(key): value for key, value in table.items()}
    if not all(found.get("names", ())):
        found["names"] = {str(n): name for n, name in enumerate(found["names"], 1) if name}
    return found


def part_table(part: Part) -> Table:
    """What `part_from` takes."""
    if isinstance(part, Map):
        return _as_spelt(part.setup)
    first = "words" if isinstance(part, Words) and not part.text else next(iter(_keys(type(part))))
    table = _own(part, first)
    if isinstance(part, Ruled | Blank | Prompts) and table[first] == _keys(type(part))[first].default:
        table[first] = True
    return _as_spelt(table)


def head_table(zine: Zine) -> Table:
    """What `with_options` takes: all but the pages, less whatever is as usual."""
    style = _own(zine.style)
    if zine.style.font and zine.path:
        style["font"] = zine.name_for(zine.style.font)
    return _as_spelt({**_own(zine), **style, **zine.setup})
