"""Draws words from a setting: the player's own tables first, then the built-in ones."""

from collections.abc import Collection, Sequence
from random import Random

from sunbright.rules.setting import Setting, Table, expand, reference_key, roll_on
from sunbright.rules.text import tidy
from sunbright.tables.builtin import tables_under

_TRIES = 30


def own_table(setting: Setting, use: str) -> Table:
    """The player's table for a use: `name.marsh` if they have one, or else their `name`."""
    parts = use.split(".")
    for depth in range(len(parts), 0, -1):
        key = ".".join(parts[:depth])
        below = [table for name, table in setting.tables.items() if name.startswith(f"{key}.") and key == use]
        if rows := sum(below, setting.tables.get(key, ())):
            return rows
    return ()


def table_for(setting: Setting, uses: Sequence[str]) -> Table:
    """All the rows of these uses together."""
    own = next(filter(None, (own_table(setting, use) for use in uses)), None)
    return own or tuple(
        row for use in uses for table in tables_under(setting.base, use).values() for row in table
    )


def draw(setting: Setting, table: Table, rng: Random, avoid: Collection[str] = ()) -> str:
    """A row by its odds, and none in `avoid` while the table has others."""

    def referred_to(name: str) -> Table | None:
        key = name.casefold()
        builtin = tables_under(setting.base, key).get(key) if key in ("place", "cargo") else None
        return setting.tables.get(reference_key(name)) or setting.tables.get(key) or builtin

    fresh = tuple(row for row in table if row.text not in avoid) or table
    text = ""
    for _ in range(_TRIES if fresh else 0):
        text = tidy(expand(roll_on(fresh, rng), referred_to, rng))
        if text not in avoid:
            break
    return text


def draw_several(setting: Setting, uses: Sequence[str], rng: Random) -> tuple[str, ...]:
    """One line for each use, all different where the tables allow."""
    drawn: list[str] = []
    for use in uses:
        drawn.append(" ".join(draw(setting, table_for(setting, [use]), rng, drawn).split()))
    return tuple(drawn)
