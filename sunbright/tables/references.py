"""Follows `[Other table]` from row to table, and finds loops before anything is rolled."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from sunbright.rules.errors import SunbrightError
from sunbright.rules.setting import DEEPEST, MOST_ROLLS_IN_TURN, REFERENCE
from sunbright.tables.formulas import totals_of
from sunbright.tables.rollable import Entry, Rollable, in_order
from sunbright.tables.text_file import shown
from sunbright.tables.uses import singular_words

LONGEST_RESULT = 20_000
BUILT_IN = ("place", "cargo")


class _Reach(NamedTuple):
    """The worst that one roll on a table can come to."""

    depth: int
    rolls: int
    length: int


@lru_cache(maxsize=256)
def _numbers(formula: str) -> Rollable | None:
    """A table of the totals of `[2d6]`."""
    totals = sorted((totals_of(formula) or {}).items())
    rows = in_order([Entry(str(total), "", weight=ways) for total, ways in totals])
    return Rollable(formula, "", rows) if rows else None


class Library:
    """All the tables that a player gave, found by any name that they go by."""

    def __init__(self, tables: Sequence[Rollable]) -> None:
        self.tables = tables
        self.given: dict[str, Rollable] = {}  # By their use, for a name that no table has.
        self._found: dict[tuple[str, str], list[Rollable]] = {}
        self._reach: dict[Rollable, _Reach] = {}
        self._flaws: dict[Rollable, str] = {}
        self._loops: dict[Rollable, str] = {}
        # Best first: its own name, an id, that name in the singular, a fuller name, its heading, its column.
        self._indexes: list[defaultdict[str, list[Rollable]]] = [defaultdict(list) for _ in range(6)]
        for table in tables:
            fuller = {f"{table.parent} {table.heading}", f"{table.heading} {table.column}"}
            keys = (
                {table.name.casefold()},
                table.keys,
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
            keys = [" ".join(name.casefold().split())] * 2 + [singular_words(name)] * 4
            _, mark, block = keys[0].partition("^")
            if mark:  # A block's id is no word, and its note may have been renamed.
                keys[1:] = [keys[0] if keys[0] in self._indexes[1] else mark + block, *[""] * 4]
            found = [index.get(key, []) for index, key in zip(self._indexes, keys, strict=True)]
            near = [[table for table in tables if table.file == file] for tables in found]
            self._found[name, file] = next(filter(None, [*near, *found]), [])
        return self._found[name, file]

    def referred_to(self, name: str, table: Rollable, row: Entry) -> Rollable | None:
        if known := next((other for label, other in row.rolls if label == name), None):
            return known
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
        return found[0] if found else self.given.get(singular_words(name)) or _numbers(name)

    def missing(self, table: Rollable, row: Entry) -> list[str]:
        """The row's names in brackets that are no table's."""
        try:
            names = (name for name in REFERENCE.findall(row.drawn) if name.casefold() not in BUILT_IN)
            return [name for name in names if not self.referred_to(name, table, row)]
        except SunbrightError:  # A name that could be two tables' is that table's fault.
            return []

    def unknown(self, tables: Iterable[Rollable]) -> dict[str, Entry]:
        """Each of those names, with the row where it first stands."""
        names: dict[str, Entry] = {}
        for table in tables:
            for row in table.rows:
                for name in self.missing(table, row):
                    names.setdefault(name, row)
        return names

    def usable(self, table: Rollable) -> list[Entry]:
        """A format's own syntax must not reach the page, so a row whose roll cannot be made is left out."""
        rows = (row for row in table.rows if row.drawn or row.blank)
        return [
            row
            for row in rows
            if not row.rolls or dict(row.rolls).keys().isdisjoint(self.missing(table, row))
        ]

    def check(self, table: Rollable) -> None:
        """A loop, a doubtful name or a limit passed becomes the table's fault."""
        try:
            self._reach_of(table, ())
        except SunbrightError as error:
            table.fault = table.fault or str(error)
            self._loops[table] = str(error)

    def flaw(self, table: Rollable) -> str:
        """Why a checked table cannot be rolled on: its own fault, or that of a table that it needs."""
        if table not in self._flaws:
            rows = [] if table.fault else self.usable(table)
            others = (
                self.referred_to(name, table, row) for row in rows for name in REFERENCE.findall(row.drawn)
            )
            flaw = table.fault or next(filter(None, (self.flaw(other) for other in others if other)), "")
            if not flaw and not rows:
                name = next(iter(self.unknown([table])), "")
                flaw = (
                    f"{table.where}: {shown(table.name)} rolls on [{name}], which is in no file given."
                    if name
                    else f"{table.where}: {shown(table.name)} has no row to write. Add one."
                )
            self._flaws[table] = flaw
        return self._flaws[table]

    def _reach_of(self, table: Rollable, trail: tuple[Rollable, ...]) -> _Reach:
        if table in self._loops:
            raise SunbrightError(self._loops[table])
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
                reach = self._reach_of(other, trail) if other and len(trail) < DEEPEST else _Reach(0, 0, 0)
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
