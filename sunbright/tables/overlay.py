"""Lays a player's setting file and tables over a built-in setting."""

import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from sunbright.rules.errors import Remark, SunbrightError
from sunbright.rules.pack_words import parse_item
from sunbright.rules.setting import REFERENCE, Row, Table, reference_key
from sunbright.tables.matching import by_hand, by_name
from sunbright.tables.references import Library
from sunbright.tables.rollable import Entry, Rollable
from sunbright.tables.setting_toml import SettingFile
from sunbright.tables.text_file import Say, shown
from sunbright.tables.uses import singular_words, use_named

HOW_TO_MAP = 'Put one to a use with --use "name=TABLE"; `sunbright tables --help` lists the uses.'


class Placed(Remark):
    """Says which use a table went to. Unlike other remarks, it is no sign of a slip."""


class _Keeper:
    """Copies tables into the form that a save holds, along with those that they refer to."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.kept: dict[str, Table] = {}
        self.labels: dict[Rollable, str] = {}
        self.used: dict[Rollable, None] = {}

    def rows(self, table: Rollable) -> Table:
        self.used[table] = None
        return tuple(Row(self._text(table, row), row.weight) for row in self.library.usable(table))

    def drew_on(self) -> set[Rollable]:
        """The tables that were used, as they stand or in a changed copy."""
        copied = {table.made_from for table in self.used}
        return {*self.used, *(table for table in self.library.tables if table.name in copied)}

    def _text(self, table: Rollable, row: Entry) -> str:
        def label(reference: re.Match[str]) -> str:
            other = self.library.referred_to(reference[1], table, row)
            if other and other not in self.labels:
                # Numbered, so that two files' tables of one name, and plain brackets, are never confused.
                self.labels[other] = f"{singular_words(other.name)[:40]} #{len(self.labels) + 1}".strip()
                self.kept[reference_key(self.labels[other])] = self.rows(other)
            return f"[{self.labels[other]}]" if other else reference[0]

        return REFERENCE.sub(label, row.drawn)


def _pooled(use: str, tables: Sequence[Rollable]) -> Rollable:
    if len(tables) == 1:
        return tables[0]
    rows = [row for table in tables for row in table.rows]
    fault = next((table.fault for table in tables if table.fault), "")
    return Rollable(use, tables[0].where, rows, file=tables[0].file, fault=fault)


def _tell(chosen: Mapping[str, Sequence[Rollable]], say: Say) -> None:
    for use, tables in chosen.items():
        for table in tables:
            source = ", ".join(filter(None, [Path(table.file).name, table.licence]))
            say(Placed(f"Using {shown(table.name)}{f' ({source})' if source else ''} for {use}."))


def _say_unknown(names: Mapping[str, Entry], say: Say) -> None:
    for name, row in names.items():
        if name in dict(row.rolls):
            cause = (
                f"{row.where}: [{name}] is no table or dice known here, so a row that rolls it is left out."
            )
            say(Remark(cause, "If it is in another file, give that with --tables too.", "uses"))
        else:
            cause = f"{row.where}: no table is called [{name}], so it stays as text."
            say(Remark(cause, f'Try --use "{name}=TABLE".', "uses"))


def _say_unused(tables: Sequence[Rollable], used: Collection[Rollable], say: Say) -> None:
    for file in dict.fromkeys(table.file for table in tables):
        names = [shown(t.name) for t in tables if t.file == file and t not in used and not t.fault]
        listed = ", ".join(names[:5]) + (f" and {len(names) - 5} more" if len(names) > 5 else "")
        if names and any(table.file == file for table in used):
            say(Remark(f"Not used from {Path(file).name}: {listed}.", field="uses"))
        elif names:
            cause = f"No table in {file} is named for a use, so none is used. It has {listed}."
            say(Remark(cause, HOW_TO_MAP, "uses"))


def _say_unreferred(own: SettingFile, library: Library, used: Collection[Rollable], say: Say) -> None:
    """A use typed at the end of a setting's file falls under `[tables]`, where nothing would draw on it."""
    referred = {
        library.referred_to(name, table, row)
        for tables in (own.tables, *own.uses.values())
        for table in tables
        for row in table.rows
        if not table.fault
        for name in REFERENCE.findall(row.drawn)
    }
    for table in own.tables:
        if table not in used and table not in referred:
            mend = " For that use, move it above the first [heading]." if use_named(table.name) else ""
            say(f"{table.where}: no row refers to [{table.name}], so it is not used.{mend}")


def _check_references(library: Library, uses: Mapping[str, Sequence[Rollable]]) -> None:
    library.given = {singular_words(use): _pooled(use, found) for use, found in uses.items()}
    for table in [*library.tables, *(table for found in uses.values() for table in found)]:
        library.check(table)


def _check_things(tables: Sequence[Rollable]) -> None:
    """Refuses now what would otherwise fail only for the seeds that deal it."""
    for row in (row for table in tables for row in table.rows if row.drawn):
        try:
            parse_item(row.drawn)
        except SunbrightError as error:
            raise error.at(row.where) from error


def survey(tables: Sequence[Rollable], say: Say) -> dict[Rollable, list[str]]:
    """The uses that each table would go to by its name alone."""
    library, named = Library(tables), by_name(tables)
    _check_references(library, named)
    uses: dict[Rollable, list[str]] = {table: [] for table in tables}
    for use, found in named.items():
        for table in found:
            for column in [table] if table in uses else table.siblings:
                uses[column].append(use)
    _say_unknown(library.unknown(tables), say)
    if not named and not any(table.fault for table in tables):
        say(f"No table is named for a use. {HOW_TO_MAP}")
    return uses


def overlay(
    own: SettingFile, tables: Sequence[Rollable], mappings: Sequence[str], say: Say
) -> dict[str, Table]:
    """`--use` comes before a table's name, and that before the setting file."""
    library = Library([*tables, *own.tables])
    mapped = by_hand(mappings, library)
    placed = {table for found in mapped.values() for table in found}
    named = {use: [table for table in found if table not in placed] for use, found in by_name(tables).items()}
    chosen = {use: found for use, found in (named | mapped).items() if found}
    _check_references(library, own.uses | chosen)
    # A table that was only matched by its name gives way, while there are others to play with.
    flawed = {table for use in chosen.keys() - mapped.keys() for table in chosen[use] if library.flaw(table)}
    sound = {use: rest for use, found in chosen.items() if (rest := [t for t in found if t not in flawed])}
    chosen = sound or chosen
    uses = own.uses | chosen
    needed = [table for found in uses.values() for table in found]
    for table in [*needed, *(tables if all(table.fault for table in tables) and not needed else ())]:
        if flaw := library.flaw(table):
            raise SunbrightError(flaw)
    _check_things([*uses.get("pack", ()), *uses.get("wayfinder", ())])
    keeper = _Keeper(library)
    kept = {
        use: tuple(row for table in found for row in keeper.rows(table))
        for use, found in uses.items()
        if not use.startswith("[")
    }
    _tell(chosen, say)
    _say_unknown(library.unknown(keeper.used), say)
    stopped = [
        *(table for table in tables if table.fault),
        *(t for found in named.values() for t in found if t in flawed),
    ]
    for flaw in dict.fromkeys(map(library.flaw, stopped)):
        say(f"{flaw} That table is not used.")
    _say_unused(tables, keeper.drew_on(), say)
    _say_unreferred(own, library, keeper.used, say)
    return kept | keeper.kept
