"""The settings that ship with the game."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from sunbright.rules.setting import Base, Row, Table

# A blank spread needs only these, so the far longer notes are read when first asked for.
_NAMES = ("title", "place", "cargo", "pack", "wayfinder", "name")


def _flattened(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Table]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, tuple(Row(text) for text in value)


@cache
def _read(base: Base, part: str) -> dict[str, Table]:
    text = (Path(__file__).parent / "settings" / base / f"{part}.toml").read_text(encoding="utf-8")
    return dict(_flattened(tomllib.loads(text)))


def all_tables(base: Base) -> dict[str, Table]:
    return _read(base, "names") | _read(base, "notes")


@cache
def tables_under(base: Base, use: str) -> dict[str, Table]:
    """The table for a use, or those below it: `setback.marsh` gives one for each trouble."""
    tables = _read(base, "names" if use.split(".")[0] in _NAMES else "notes")
    return {key: table for key, table in tables.items() if key == use or key.startswith(f"{use}.")}


def format_1_titles(base: Base) -> Table:
    """A world that came later has only its usual titles."""
    there = (Path(__file__).parent / "settings" / base / "format-1.toml").exists()
    return _read(base, "format-1" if there else "names")["title"]
