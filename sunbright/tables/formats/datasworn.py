"""Reads the oracles of Datasworn, 0.0.10 and 0.1, from its JSON or its YAML sources."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from sunbright.rules.errors import SunbrightError
from sunbright.rules.text import one_line
from sunbright.tables.formats.markdown import plain_text
from sunbright.tables.formats.tree import Node, whole
from sunbright.tables.grids.grid import one_cell
from sunbright.tables.ranges import die_in
from sunbright.tables.rollable import Entry, Rollable, Rolls, set_odds
from sunbright.tables.text_file import at

_COLUMNS = ("text", "text2", "text3")
_TEMPLATE = re.compile(r"\{\{(text[23]?|result)[:>]([^{}]+)\}\}")
_EMBEDDED = re.compile(r" ?\{\{table\w*[:>][^{}]+\}\}")


class _Place(NamedTuple):
    """Where an oracle stands: under these collections' names, and these keys."""

    names: tuple[str, ...] = ("",)
    keys: tuple[str, ...] = ()
    licence: str = ""


def _oracles(node: object, place: _Place) -> Iterator[tuple[Node, _Place]]:
    if isinstance(node, list):
        for child in node:
            yield from _oracles(child, place)
    elif isinstance(node, Node):
        # The package's own `license` is passed over: it often differs from its tables'.
        licence = node.part("_source").words("license") or place.licence
        if ("rows" in node and "collabels" not in node) or node.get("type") == "oracle_rollable":
            yield node, place._replace(licence=licence)
            return
        names = (*place.names, *filter(None, [node.words("name")]))
        for key, child in node.items():
            yield from _oracles(child, _Place(names, (*(place.keys or [node.words("_id")]), key), licence))


def _key(id: str, column: str = "text") -> str:
    """The same for both versions' ids, and for the keys that lead to an oracle in a source file."""
    steps = [
        step
        for step in id.rpartition(":")[2].split("/")
        if step not in ("oracles", "contents", "collections")
    ]
    return "/".join([*steps, *([column] if column in _COLUMNS[1:] else [])])


def _span(row: Node, where: str) -> tuple[int, int] | None:
    """None for a row that is never rolled."""
    roll = row.part("roll") or row
    ends = [roll.get("min"), roll.get("max")]
    if ends == [None, None] and row.get("roll") is None and row.keys() & {"roll", "min"}:
        return None
    low, high = map(whole, ends)
    if low is None or high is None:
        raise SunbrightError(f"{where}: this row's min and max are not both whole numbers. Mend them.")
    return low, high


def _with_rolls(entry: Entry, row: Node, column: str, table: Rollable, by_key: dict[str, Rollable]) -> Entry:
    """A template comes first. Other rolls stand in for the text only if they are automatic."""
    rolls = Rolls()

    def on(key: str) -> str:
        other = by_key.get(key)
        return rolls.on(other.name or other.heading or key if other else key, other)

    if template := row.part("template").words(column):
        words = _TEMPLATE.sub(lambda found: on(_key(found[2], found[1])), one_cell(entry.where, template))
        return rolls.written(entry, plain_text(words))
    automatic = [roll for roll in row.parts("oracle_rolls") if str(roll.get("auto")).lower() == "true"]
    if column != "text" or not automatic:
        return entry
    others = [
        ", ".join([on(key)] * min(max(1, whole(roll.get("number_of_rolls")) or 1), 20))
        for roll in automatic
        if (key := _key(roll.words("oracle"))) and key not in table.keys
    ]
    return rolls.written(entry, " ".join(others))  # With no others it is "Roll twice": another row is drawn.


def _entries(
    path: Path, oracle: Node, column: str, table: Rollable, by_key: dict[str, Rollable]
) -> Iterator[Entry]:
    rows = oracle.get("rows")
    if not isinstance(rows, list) or not all(isinstance(row, Node) for row in rows):
        raise SunbrightError(f"{table.where}: its rows are not a list of min, max and text. Mend them.")
    for row in rows:
        where = at(path, row.line)
        if span := _span(row, where):
            text = one_line(plain_text(_EMBEDDED.sub("", one_cell(where, row.words(column)))))
            if not row.words(column) and column == "text":
                raise SunbrightError(f"{where}: this row has no text. Write some, or remove the row.")
            yield _with_rolls(Entry(text, where, *span), row, column, table, by_key)


def datasworn_tables(path: Path, tree: object) -> list[Rollable]:
    found = []
    for oracle, place in _oracles(tree, _Place()):
        for column in _COLUMNS:
            if column != "text" and not any(row.words(column) for row in oracle.parts("rows")):
                continue
            table = Rollable("", at(path, oracle.line), heading=oracle.words("name"), licence=place.licence)
            table.parent, table.above = place.names[-1], place.names[:-1]
            table.keys = {_key(id, column) for id in (oracle.words("_id"), "/".join(place.keys)) if id}
            if column != "text":  # The oracle's own name stays with its main text.
                table.column = oracle.part("column_labels").words(column) or column
                table.name = table.heading = f"{table.heading}: {table.column}"
            found.append((oracle, column, table))
    by_key = {key: table for _, _, table in found for key in table.keys}
    # Starforged's templates skip a collection: `factions/legacy` stands for `factions/name/legacy`.
    shorter = [(re.sub("/[^/]+(?=/[^/]+$)", "", key), table) for key, table in by_key.items()]
    counts = Counter(key for key, _ in shorter)
    by_key = {key: table for key, table in shorter if counts[key] == 1} | by_key
    for oracle, column, table in found:
        try:
            rows = list(_entries(path, oracle, column, table, by_key))
        except SunbrightError as error:
            table.fault = str(error)
            continue
        if any(row.text for row in rows):
            set_odds(table, rows, die_in(oracle.words("dice")))
            table.rows = [row for row in table.rows if row.text]
    return [table for _, _, table in found]
