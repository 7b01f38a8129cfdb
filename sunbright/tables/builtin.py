"""The tables that lie under a player's own: a built-in world's, or those that go with a setting's lore."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from sunbright.rules.setting import Base, Row, Setting, Table, reference_key
from sunbright.rules.world import WORLDS
from sunbright.tables.worlds import FOLDER

# A blank spread needs only these, so the far longer notes are read when first asked for.
_NAMES = ("title", "place", "cargo", "pack", "wayfinder", "name")


def _flattened(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Table]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, tuple(Row(text) for text in value)


@cache
def part_text(base: Base, part: str) -> str:
    path = FOLDER / base / f"{part}.toml"
    return path.read_text(encoding="utf-8") if path.exists() else ""


@cache
def _read(base: Base, part: str) -> dict[str, Table]:
    tree = tomllib.loads(part_text(base, part))
    lists = {reference_key(name): rows for name, rows in tree.pop("tables", {}).items()}
    return dict(_flattened(tree | lists))


def all_tables(base: Base) -> dict[str, Table]:
    return _read(base, "names") | _read(base, "notes")


def _under(tables: Mapping[str, Table], use: str) -> dict[str, Table]:
    return {key: table for key, table in tables.items() if key == use or key.startswith(f"{use}.")}


def _serving(tables: Mapping[str, Table], use: str) -> dict[str, Table]:
    """Those under a use, or else the narrowest of the wider ones, by the keys that they stand in for."""
    first, *rest = use.split(".")
    if (found := _under(tables, use)) or not rest:
        return found
    if not rest[1:] and (found := _under(tables, f"{first}.any")):
        return {use + key.removeprefix(f"{first}.any"): table for key, table in found.items()}
    wider = (f"{first}.{rest[0]}", f"{first}.{rest[0]}.any", f"{first}.any.{rest[-1]}", f"{first}.any", first)
    return next(({use: tables[key]} for key in wider if key in tables), {})


@cache
def _built_in(base: Base, use: str) -> dict[str, Table]:
    if use.startswith("["):
        table = () if base in WORLDS else _read(base, "names").get(use) or _read(base, "notes").get(use)
        return {use: table} if table else {}
    tables = _read(base, "names" if use.split(".")[0] in _NAMES else "notes")
    return _under(tables, use) if base in WORLDS else _serving(tables, use)


def tables_under(setting: Setting | Base, use: str) -> dict[str, Table]:
    """The table for a use, or those below it: `setback.marsh` gives one for each trouble."""
    if isinstance(setting, str):
        return _built_in(setting, use)
    if setting.lore and ((found := _serving(setting.lore.tables, use)) or not setting.lore.base_words):
        return found
    first, *rest = use.split(".")
    if not (setting.world and rest) or first in ("spend", "lose", "weather"):
        return _built_in(setting.base, use)
    lent = ".".join([first, setting.world.like(rest[0]), *rest[1:]])
    return {use + key.removeprefix(lent): table for key, table in _built_in(setting.base, lent).items()}


def format_1_titles(base: Base) -> Table:
    """A world that came later has only its usual titles."""
    return (_read(base, "format-1") or _read(base, "names")).get("title", ())
