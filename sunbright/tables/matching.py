"""Decides which of a player's tables goes to which use."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from sunbright.rules.errors import SunbrightError
from sunbright.rules.setting import REFERENCE
from sunbright.rules.text import one_line
from sunbright.tables.references import Library
from sunbright.tables.rollable import Entry, Rollable, Rolls
from sunbright.tables.text_file import shown
from sunbright.tables.uses import key_of, nearest, next_parts, singular_words, spelling, use_named, wrong_part

_NAME_PART = re.compile(
    r"adjective|noun|prefix|suffix|descriptor|(first|second|last) (word|part)|(word|part) \w"
)


def _narrowest(table: Rollable, heading: str, parent: str) -> str | None:
    """The narrowest use that the table's names ask for: `Marsh` under `Setbacks` is `setback.marsh`."""
    names = [f"{heading} {table.column}", f"{parent} {heading} {table.column}"]
    if len(table.siblings) <= 1:
        names += [heading, f"{parent} {heading}"]
    # Under "Innkeepers", a lone column of names is not for Passages.
    others = any(use_named(other.column) for other in table.siblings if other is not table)
    if others or table.name == table.column or use_named(table.column) not in ("name", "title"):
        names.append(table.column)
    return max(filter(None, map(use_named, names)), key=lambda use: use.count("."), default=None)


def _asked_for(table: Rollable, titles: Collection[str]) -> str | None:
    """A whole file's title, such as "Fen oracles" or "Prompts", does not change the use of "Setbacks"."""
    if table.use is not None:
        return table.use
    heading = table.heading or Path(table.file).stem
    use = _narrowest(table, heading, table.parent)
    if table.parent in titles:
        use = _narrowest(table, heading, "") or use
    if use and (heading in titles or not table.heading) and (own := use_named(table.column)):
        agrees = (use_named(heading) or "").split(".")[0] == own.split(".")[0]
        return use if agrees else own
    return use


def _titles(tables: Sequence[Rollable]) -> dict[str, set[str]]:
    """For each file, the headings that stand over all its tables."""
    titles: dict[str, set[str]] = {}
    for table in tables:
        over = {table.parent, table.heading}
        titles[table.file] = titles.get(table.file, over) & over
    return titles


def _are_name_parts(tables: Sequence[Rollable]) -> bool:
    return all(_NAME_PART.fullmatch(singular_words(table.column or table.heading)) for table in tables)


def _fitted(part: Rollable, first: bool) -> Rollable:
    """`Eel-` and `-ford` make one word, and `Bitter` and `Crossing` two."""
    rows = []
    for row in part.rows:
        words = row.drawn.strip("-")
        rows.append(row._replace(instead=f" {words}" if row.drawn[:1].isupper() and not first else words))
    return replace(part, rows=rows, made_from=part.name)


def _whole(columns: Sequence[Rollable]) -> Rollable:
    """A table of several columns, taken as one: the parts of a name are joined; otherwise its first."""
    first, rolls = columns[0], Rolls()
    if not _are_name_parts(columns):
        return first
    if singular_words(first.column or first.heading) == "prefix":
        words = "".join(rolls.on(part.name, _fitted(part, part is first)) for part in columns)
    else:
        words = " ".join(rolls.on(part.name, part) for part in columns)
    row = rolls.written(Entry(words, first.where), words)
    name = first.heading if first.column else first.parent
    return Rollable(name or row.text, first.where, [row], file=first.file, siblings=list(columns))


def by_name(tables: Sequence[Rollable]) -> dict[str, list[Rollable]]:
    uses: dict[str, list[Rollable]] = {}
    titles = _titles(tables)
    asked = {table: _asked_for(table, titles[table.file]) for table in tables}
    for table, use in asked.items():
        if use:
            uses.setdefault(use, []).append(table)
        elif table.siblings[1:] and table is table.siblings[0] and not any(map(asked.get, table.siblings)):
            heading = table.heading or Path(table.file).stem
            if use := use_named(f"{table.parent} {heading}") or use_named(heading):
                uses.setdefault(use, []).append(_whole(table.siblings))
    return uses


def _refusal(fault: str, hint: str = "") -> SunbrightError:
    return SunbrightError(
        fault[0].upper() + fault[1:], field="uses", message=f"--use: {fault} {hint}".strip()
    )


def _use(typed: str, unknown: Sequence[str]) -> str:
    if found := use_named(typed):
        return found
    if any(singular_words(typed) == singular_words(name) for name in unknown):
        return f"[{typed.strip('[]')}]"
    parts = [spelling(part) for part in typed.split(".")]
    wrong = wrong_part(parts) or 0
    known = [".".join([*parts[:wrong], part]) for part in next_parts(parts[:wrong]) or ()]
    mend = nearest(typed, known or [key_of(parts[:wrong])])
    raise _refusal(f"there is no use {shown(typed)}. {mend}")


def _table(typed: str, library: Library) -> Rollable:
    found = library.named(typed) or [
        t for t in library.tables if typed in (Path(t.file).name, Path(t.file).stem)
    ]
    found = found or [t for t in library.tables if t.parent and t.parent.casefold() == typed.casefold()]
    if len(found) == 1:
        return found[0]
    if found and (found == found[0].siblings or _are_name_parts(found)):
        return _whole(found)
    if found:
        names = ", ".join(shown(table.name) for table in found[:8])
        raise _refusal(f"{shown(typed)} could be any of {names}. Give the whole name.")
    if REFERENCE.search(typed):
        return Rollable(typed, "--use", [Entry(typed, "--use")])
    if not library.tables:
        raise _refusal(f"there is no table {shown(typed)}.", "Add --tables FILE.")
    mend = nearest(typed, (table.name for table in library.tables))
    raise _refusal(f"there is no table {shown(typed)}. {mend}")


def by_hand(mappings: Sequence[str], library: Library) -> dict[str, list[Rollable]]:
    """Reads each `USE=TABLE`. The key for a name in brackets that no table has is `[Name]`."""
    uses: dict[str, list[Rollable]] = {}
    unknown = list(library.unknown(library.tables)) if mappings else []
    for mapping in mappings:
        use, equals, name = (one_line(part) for part in mapping.partition("="))
        if not equals or not use:
            raise SunbrightError(
                f"{shown(mapping)} is not USE=TABLE.",
                field="uses",
                message=f'--use {shown(mapping)} is not USE=TABLE. Write it like --use "name=Rivers".',
            )
        uses.setdefault(_use(use, unknown), []).extend([_table(name, library)] if name else [])
    return uses
