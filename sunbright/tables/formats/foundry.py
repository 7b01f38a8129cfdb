"""Reads Foundry VTT's RollTables: one export, a list of them, or a compendium's .db or source file."""

import html
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path

from sunbright.rules.errors import SunbrightError
from sunbright.rules.text import one_line
from sunbright.tables.formats.tree import Node, whole
from sunbright.tables.grids.grid import LONGEST_CELL, one_cell
from sunbright.tables.ranges import dice_of_formula
from sunbright.tables.rollable import Entry, Rollable, Rolls, in_order
from sunbright.tables.text_file import at, shown

_BREAK = re.compile(r"</?(?:p|br|div|li|tr|td|h\d)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]*>", re.IGNORECASE)
# `@UUID[RollTable.id]{label}`, or an inline roll such as `[[/r 1d4 # geese]]{label}`.
_LINK = re.compile(
    r"(?:[@&](?P<kind>\w{1,20})\[(?P<target>[^\[\]]+)\]|\[\[(?:/\w+ )?(?P<dice>(?:[^\[\]]|\[\w*\])+)\]\])"
    r"(?:\{(?P<label>[^{}]*)\})?"
)


def _roll_tables(node: object) -> Iterator[Node]:
    if isinstance(node, Node) and any(
        one.keys() & {"range", "weight"} or "formula" in node for one in node.parts("results")
    ):
        yield node
    elif isinstance(node, Node | list):
        for child in node.values() if isinstance(node, Node) else node:
            yield from _roll_tables(child)


def _entry(result: Node, where: str, by_id: Mapping[str, Rollable]) -> Entry:
    """Before version 13 a result has `text`. Since then it has a `name`, a `description` or both."""
    typed = one_cell(where, result.words("name") or result.words("text") or result.words("description"))
    text, rolls = one_line(html.unescape(_TAG.sub("", _BREAK.sub(" ", typed)))), Rolls()

    def on_table(uuid: str, name: str) -> str:
        other = by_id.get(id := uuid.rpartition(".")[2])
        return rolls.on(other.heading or id if other else name or id, other)

    def linked(link: re.Match[str]) -> str:
        if link["dice"]:
            return rolls.on(re.sub(r"\[\w*\]|#.*", "", link["dice"]).strip() or link["dice"])
        if "RollTable" in f"{link['kind']}.{link['target']}":
            return on_table(link["target"], link["label"])
        return link["label"] or link["target"].rpartition(".")[2]

    id = result.words("documentuuid") or result.words("documentid") or result.words("resultid")
    kind = result.words("documentcollection") or result.words("collection")
    # A compendium's name does not say what it holds, so there the id must be one of this file's.
    if "RollTable" in f"{kind}.{id}" or id.rpartition(".")[2] in by_id:
        words = on_table(id, text)
    else:
        words = _LINK.sub(linked, text)
    entry = Entry(text or words, where) if rolls else Entry(words, where)
    return rolls.written(entry, words) if rolls else entry


def _ranged(result: Node, entry: Entry) -> Entry:
    ends = [whole(end) for end in result["range"]] if isinstance(result.get("range"), list) else []
    if len(ends) != 2 or ends[0] is None or ends[1] is None or ends[0] > ends[1]:
        raise SunbrightError(f"{entry.where}: this result's range is not a low and a high number. Mend it.")
    return entry._replace(low=ends[0], high=ends[1])


def _drawn_together(rows: Sequence[Entry]) -> Iterator[Entry]:
    """Where ranges overlap, Foundry draws every result that has the number."""
    waiting, here = sorted(rows, key=lambda row: row.low)[::-1], list[Entry]()
    for low, end in pairwise(sorted({end for row in rows for end in (row.low, row.high + 1)})):
        here = [row for row in here if row.high >= low]
        while waiting and waiting[-1].low == low:
            here.append(waiting.pop())
        if len(here) > 20 or sum(len(row.text) for row in here) > LONGEST_CELL:
            raise SunbrightError(f"{here[-1].where}: too many results share the number {low}. Part them.")
        if here[1:]:
            text, drawn = " ".join(row.text for row in here), " ".join(row.drawn for row in here).strip()
            rolls = tuple(roll for row in here for roll in row.rolls)
            yield Entry(text, here[0].where, low, end - 1, instead=drawn, rolls=rolls)
        elif here:
            yield here[0]._replace(low=low, high=end - 1)


def _fill(path: Path, table: Rollable, node: Node, by_id: Mapping[str, Rollable]) -> None:
    results = [(one, _entry(one, at(path, one.line), by_id)) for one in node.parts("results")]
    if not any(one.get("range") for one, _ in results):
        weighed = [row._replace(weight=whole(one.get("weight", 1)) or 0) for one, row in results]
        table.rows = in_order([row for row in weighed if row.text and row.weight > 0])
        return
    rows = list(_drawn_together([_ranged(one, row) for one, row in results if row.text]))
    formula, dice = node.words("formula"), dice_of_formula(node.words("formula"))
    if formula and not dice:
        table.remarks.append(
            f"{table.where}: {shown(formula)} is not worked out, so each number has the same chance."
        )
    table.die = dice.name if dice else ""
    rows = [
        row._replace(weight=dice.weight(row.low, row.high) if dice else row.high - row.low + 1)
        for row in rows
    ]
    table.rows = [row for row in rows if row.weight]
    for row in [row for row in rows if not row.weight][:1]:
        table.remarks.append(f"{row.where}: left out {shown(row.text)}, as {formula} cannot roll it.")
    if dice and sum(row.weight for row in rows) < dice.ways[-1]:
        table.remarks.append(f"{table.where}: some rolls of {formula} have no result, and are rolled again.")


def foundry_tables(path: Path, tree: object) -> list[Rollable]:
    # A .db file adds a line for each change, so the last of an id is the table as it stands.
    nodes = {node.words("_id") or n: node for n, node in enumerate(_roll_tables(tree))}
    tables = {id: Rollable("", at(path, node.line), heading=node.words("name")) for id, node in nodes.items()}
    by_id = {id: table for id, table in tables.items() if isinstance(id, str)}
    for id, table in tables.items():
        try:
            _fill(path, table, nodes[id], by_id)
        except SunbrightError as error:
            table.fault = str(error)
    return list(tables.values())
