"""Follows `[Other table]` from row to table, and refuses loops before anything is rolled."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sunbright.rules.errors import SunbrightError
from sunbright.rules.setting import DEEPEST, MOST_ROLLS_IN_TURN, REFERENCE
from sunbright.tables.rollable import Entry, Rollable
from sunbright.tables.text_file import shown
from sunbright.tables.uses import singular_words

LONGEST_RESULT = 20_000
BUILT_IN = ("place", "cargo")


class _Reach(NamedTuple):
    """The worst that one roll on a table can come to."""

    depth: int
    rolls: int
    length: int


class Library:
    """All the tables that a player gave, found by any name that they go by."""

    def __init__(self, tables: Sequence[Rollable]) -> None:
        self.tables = tables
        self.given: dict[str, Rollable] = {}  # By their use, for a name that no table has.
        self._found: dict[tuple[str, str], list[Rollable]] = {}
        self._reach: dict[Rollable, _Reach] = {}
        # Best first: its own name, that name in the singular, a fuller name, its heading, its column.
        self._indexes: list[defaultdict[str, list[Rollable]]] = [defaultdict(list) for _ in range(5)]
        for table in tables:
            fuller = {f"{table.parent} {table.heading}", f"{table.heading} {table.column}"}
            keys = (
                {table.name.casefold()},
                {singular_words(table.name)},
                {singular_words(name) for name in fuller if name == name.strip()},
                {singular_words(table.heading)},
                {singular_words(table.column)},
            )
            for index, names in zip(self._indexes, keys, strict=True):
                for name in filter(None, names):
                    index[name].append(table)

    def named(self, name: str, file: str = "") -> list[Rollable]:
        """The tables that best answer to a name. Those in `file` come before any others."""
        if (name, file) not in self._found:
            keys = [" ".join(name.casefold().split()), *[singular_words(name)] * 4]
            found = [index.get(key, []) for index, key in zip(self._indexes, keys, strict=True)]
            near = [[table for table in tables if table.file == file] for tables in found]
            self._found[name, file] = next(filter(None, [*near, *found]), [])
        return self._found[name, file]

    def referred_to(self, name: str, table: Rollable, row: Entry) -> Rollable | None:
        if name.casefold() in BUILT_IN and name.casefold() in self.given:
            return self.given[name.casefold()]
        found = self.named(name, table.file)
        if len(found) > 1:
            found = [other for other in found if other.parent == table.parent] or found
        if len(found) > 1:
            raise SunbrightError(
                f"{row.where}: [{name}] could be {shown(found[0].name)} or {shown(found[1].name)}."
                " Write the whole name."
            )
        return found[0] if found else self.given.get(singular_words(name))

    def unknown(self, tables: Iterable[Rollable]) -> dict[str, str]:
        """Each name in brackets that is no table's, with where it first stands."""
        names: dict[str, str] = {}
        for table in tables:
            for row in table.rows:
                for name in REFERENCE.findall(row.drawn):
                    if name.casefold() not in BUILT_IN and not self.referred_to(name, table, row):
                        names.setdefault(name, row.where)
        return names

    def check(self, table: Rollable, trail: tuple[Rollable, ...] = ()) -> _Reach:
        if table not in self._reach:
            reaches = [self._row_reach(row, (*trail, table)) for row in table.rows] or [_Reach(0, 0, 0)]
            self._reach[table] = _Reach(*map(max, zip(*reaches, strict=True)))
        return self._reach[table]

    def _row_reach(self, row: Entry, trail: tuple[Rollable, ...]) -> _Reach:
        depth, rolls, length = 0, 0, len(row.drawn)
        for name in REFERENCE.findall(row.drawn):
            other = self.referred_to(name, trail[-1], row)
            if other in trail:
                loop = " > ".join(table.name for table in (*trail[trail.index(other) :], other))
                raise SunbrightError(f"{row.where}: [{name}] makes a loop ({loop}). Remove one reference.")
            if other or name.casefold() in BUILT_IN:
                reach = self.check(other, trail) if other and len(trail) < DEEPEST else _Reach(0, 0, 0)
                depth, rolls, length = (
                    max(depth, reach.depth + 1),
                    rolls + reach.rolls + 1,
                    length + reach.length,
                )
        for over, limit in (
            (depth and len(trail) + depth > DEEPEST, f"{DEEPEST} tables deep"),
            (rolls > MOST_ROLLS_IN_TURN, f"{MOST_ROLLS_IN_TURN:,} rolls"),
            (length > LONGEST_RESULT, f"{LONGEST_RESULT:,} characters"),
        ):
            if over:
                raise SunbrightError(f"{row.where}: its references go past the limit of {limit}. Use fewer.")
        return _Reach(depth, rolls, length)
