"""Draws words from a setting: the player's own tables first, then the built-in ones."""

from collections.abc import Collection, Sequence
from random import Random

from sunbright.rules.setting import Setting, Table, expand, reference_key, roll_on
from sunbright.rules.text import tidy
from sunbright.tables.builtin import tables_under

_TRIES = 30
# A general journal question, such as "What do you miss?", is no way to ask for these.
_ASKS_FOR_A_NAME = ("question.title", "question.name", "question.knack", "question.place")


def _own_key(setting: Setting, use: str) -> str | None:
    """The narrowest of the player's tables that serves a use: `name.marsh`, or else their `name`."""
    first, _, rest = use.partition(".")
    middle, _, last = rest.rpartition(".")
    keys = [use, f"{first}.{middle}", f"{first}.any.{last}"] if middle else [use]
    keys += [] if use in _ASKS_FOR_A_NAME else [first]
    return next((key for key in keys if key in setting.tables), None)


def own_table(setting: Setting, use: str) -> Table:
    key = _own_key(setting, use)
    return setting.tables[key] if key else ()


def has_own(setting: Setting, use: str) -> bool:
    """Whether any of the player's tables serves this use, or a part of it."""
    general = use.partition(".")[0] + ".any."
    return bool(own_table(setting, use)) or any(
        key.startswith((f"{use}.", general)) for key in setting.tables
    )


def table_for(setting: Setting, uses: Sequence[str]) -> Table:
    """All the rows of these uses together. If the player has tables for only some, those alone."""
    own: dict[str, Table] = {}
    builtin: dict[str, Table] = {}
    for use in uses:
        # A use may have narrower ones under it, and each that the player leaves out stays built in.
        narrowest = tables_under(setting, use) or {use: ()}
        keys = {name: _own_key(setting, name) for name in narrowest}
        builtin |= narrowest
        if any(keys.values()):
            own |= {
                key or name: setting.tables[key] if key else narrowest[name] for name, key in keys.items()
            }
    return tuple(row for table in (own or builtin).values() for row in table)


def trouble_of(setting: Setting, land: str, setback: str) -> str | None:
    """Which trouble a setback is listed under, in the player's tables or the built-in ones."""
    listed = (*setting.tables.items(), *tables_under(setting, f"setback.{land}").items())
    for key, table in listed:
        kind, _, trouble = key.rpartition(".")
        if kind in (f"setback.{land}", "setback.any") and any(row.text == setback for row in table):
            return trouble
    return None


def draw(setting: Setting, table: Table, rng: Random, avoid: Collection[str] = ()) -> str:
    """A row by its odds, and none in `avoid` while the table has others."""

    def referred_to(name: str) -> Table | None:
        if name.casefold() in ("place", "cargo"):
            return table_for(setting, [name.casefold()])
        key = reference_key(name)
        return setting.tables.get(key) or tables_under(setting, key).get(key)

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
