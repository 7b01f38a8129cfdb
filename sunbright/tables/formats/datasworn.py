"""Reads the oracles of Datasworn JSON, 0.0.10 and 0.1."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sunbright.rules.errors import SunbrightError
from sunbright.rules.text import one_line
from sunbright.tables.formats.markdown import plain_text
from sunbright.tables.grids.grid import make_line
from sunbright.tables.ranges import die_in
from sunbright.tables.rollable import Entry, Rollable, set_odds
from sunbright.tables.text_file import DEEPEST_NESTING, at

MOST_OBJECTS = 200_000

_TOKEN = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?|[{}\[\]\n]')


class _Object(dict[str, Any]):
    """A JSON object that knows the line it starts on."""

    line = 1

    def words(self, key: str) -> str:
        return one_line(value) if isinstance(value := self.get(key), str) else ""

    def part(self, key: str) -> "_Object":
        return value if isinstance(value := self.get(key), _Object) else _Object()


def _object_lines(path: Path, text: str) -> list[int]:
    """The first line of each object, in the order that they close, which is the order `json` makes them."""
    line, count, opened, closed = 1, 0, [], []
    for token in _TOKEN.finditer(text):
        if token[0] == "\n":
            line += 1
        elif token[0] in "{[":
            opened.append(line)
            count += 1
            if count > MOST_OBJECTS:
                raise SunbrightError(
                    f"{path} is over the limit of {MOST_OBJECTS:,} JSON objects and lists. Split it."
                )
            if len(opened) > DEEPEST_NESTING:
                raise SunbrightError(
                    f"{at(path, line)}: nested past the limit of {DEEPEST_NESTING}. Flatten it."
                )
        elif token[0] in "}]" and opened:
            start = opened.pop()
            if token[0] == "}":
                closed.append(start)
    return closed


def _parsed(path: Path, text: str) -> object:
    lines = iter(_object_lines(path, text))

    def located(pairs: list[tuple[str, Any]]) -> _Object:
        made = _Object((key.casefold(), value) for key, value in pairs)
        made.line = next(lines, 1)
        return made

    try:
        return json.loads(text, object_pairs_hook=located, parse_int=float)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").lower()
        raise SunbrightError(
            f"{at(path, error.lineno)}: this is not valid JSON ({cause}). Mend it, or export it again."
        ) from error


def _oracles(node: object, parent: str, licence: str) -> Iterator[tuple[_Object, str, str]]:
    if isinstance(node, list):
        for child in node:
            yield from _oracles(child, parent, licence)
    elif isinstance(node, _Object):
        # The package's own `license` is passed over: it often differs from its tables'.
        licence = node.part("_source").words("license") or licence
        if "rows" in node or node.get("type") == "oracle_rollable":
            yield node, parent, licence
        else:
            yield from _oracles(list(node.values()), node.words("name") or parent, licence)


def _span(row: _Object, where: str) -> tuple[int, int] | None:
    """None for a row that is never rolled."""
    roll = row.part("roll") or row
    ends = [roll.get("min"), roll.get("max")]
    if ends == [None, None] and row.get("roll") is None and row.keys() & {"roll", "min"}:
        return None
    typed = [str(end).strip().removesuffix(".0") for end in ends]
    if not all(re.fullmatch("-?[0-9]{1,9}", end) for end in typed):
        raise SunbrightError(f"{where}: this row's min and max are not both whole numbers. Mend them.")
    return int(typed[0]), int(typed[1])


def _entries(path: Path, oracle: _Object, key: str, names: dict[str, str]) -> Iterator[Entry]:
    rows = oracle.get("rows")
    if not isinstance(rows, list) or not all(isinstance(row, _Object) for row in rows):
        raise SunbrightError(
            f"{at(path, oracle.line)}: its rows are not a list of min, max and text. Mend them."
        )
    for row in rows:
        where = at(path, row.line)
        if span := _span(row, where):
            text = one_line(plain_text(make_line(path, row.line, [row.words(key)]).cell(0)))
            if not text and key == "text":
                raise SunbrightError(f"{where}: this row has no text. Write some, or remove the row.")
            rolls = row.get("oracle_rolls") if key == "text" else None
            ids = (
                [roll.words("oracle") for roll in rolls if isinstance(roll, _Object)]
                if isinstance(rolls, list)
                else []
            )
            others = [names[id] for id in ids if id in names and id != oracle.words("_id")]
            yield Entry(text, where, *span, instead=" ".join(f"[{name}]" for name in others))


def tables_of_json(path: Path, text: str) -> list[Rollable]:
    oracles = list(_oracles(_parsed(path, text), "", ""))
    # A row that sends you to another oracle names it by its collection too, as many share a name.
    names = {o.words("_id"): f"{parent}: {o.words('name')}" for o, parent, _ in oracles if o.words("_id")}
    tables = []
    for oracle, parent, licence in oracles:
        for key in ("text", "text2", "text3"):
            column = "" if key == "text" else oracle.part("column_labels").words(key) or key
            table = Rollable("", at(path, oracle.line), [], "", oracle.words("name"), column, parent)
            table.licence = licence
            try:
                rows = list(_entries(path, oracle, key, names))
            except SunbrightError as error:
                table.fault = str(error)
                tables.append(table)
                break
            if any(row.text for row in rows):
                set_odds(table, rows, die_in(oracle.words("dice")))
                table.rows = [row for row in table.rows if row.text]
                if column:  # The oracle's own name stays with its main text.
                    table.name = table.heading = f"{table.heading}: {column}"
                tables.append(table)
    return tables
