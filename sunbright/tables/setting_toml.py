"""Reads a player's setting file: TOML, in the shape of the built-in settings."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_args

from sunbright.rules.errors import SunbrightError
from sunbright.rules.setting import TROUBLES, Base
from sunbright.rules.text import one_line
from sunbright.tables.grids.grid import make_line
from sunbright.tables.rollable import Entry, Rollable, in_order
from sunbright.tables.text_file import at, read_text, shown
from sunbright.tables.uses import USES, key_of, nearest, next_parts, spelling, wrong_part

MOST_CHARACTERS = 1_000_000
LONGEST_WORD = 20

_OWN_KEYS = ("base", "difficulty-word", "tables")
_KEY = re.compile(r"""\s*(?:\[([^\[\]]+)\]\s*(?:#.*)?$|((?:[\w.\- \t]|"[^"]*"|'[^']*')+)=)""")


@dataclass
class SettingFile:
    base: Base | None = None
    difficulty_word: str = "Difficulty"
    uses: dict[str, list[Rollable]] = field(default_factory=dict)
    tables: list[Rollable] = field(default_factory=list)  # Those under `[tables]`, for references.


def _key_lines(lines: Sequence[str]) -> dict[tuple[str, ...], int]:
    """Where each key is first written, since `tomllib` does not say."""
    found: dict[tuple[str, ...], int] = {}
    section: list[str] = []
    for number, line in enumerate(lines, 1):
        if key := _KEY.match(line[:500]):
            parts = [spelling(part.strip(" \t\"'")) for part in (key[1] or key[2]).split(".")]
            section, parts = (parts, parts) if key[1] else (section, section + parts)
            for depth in range(1, len(parts) + 1):
                found.setdefault(tuple(parts[:depth]), number)
    return found


def _parsed(path: Path, text: str) -> dict[str, Any]:
    if len(text) > MOST_CHARACTERS:
        raise SunbrightError(
            f"{path} is over a setting's limit of {MOST_CHARACTERS:,} characters. Shorten it."
        )
    lines = text.split("\n")
    # The parser's work grows with the square of a dotted key's length.
    deep = re.search(r"(?m)^[ \t\[]*+(?:[\w\"' -]++\.){40}", text)
    try:
        if not deep:
            return tomllib.loads(text)
    except RecursionError:
        pass
    except ValueError as error:
        found = re.search(r"(.*) \(at line (\d+)", str(error))
        cause, number = (found[1], int(found[2])) if found else (str(error).split(" (")[0], len(lines) - 1)
        cause = f"{at(path, number)}: this is not TOML ({cause.lower()})."
        if path.suffix.lower() in (".md", ".csv", ".tsv", ".json"):
            raise SunbrightError(cause, "For a file of tables, use --tables.", field="tables_file") from error
        if re.search("[“”]", lines[number - 1]):
            mend = 'Use straight quotes (") round each row.'
        elif re.search("twice|overwrite|redefine", cause):
            mend = "Give each key once; beside single lands, the general list is called any."
        else:
            mend = "Check the quotes, commas and brackets here and on the line above."
        raise SunbrightError(f"{cause} {mend}") from error
    raise SunbrightError(f"{path} is nested past the limit. A setting's keys go three deep.")


class _Reader:
    def __init__(self, path: Path, text: str) -> None:
        self.path, self.lines = path, text.split("\n")
        self.key_lines = _key_lines(self.lines)

    def line(self, parts: Sequence[str]) -> int:
        keys = (tuple(parts[:depth]) for depth in range(len(parts), 0, -1))
        return next((self.key_lines[key] for key in keys if key in self.key_lines), 1)

    def refusal(self, parts: Sequence[str], message: str) -> SunbrightError:
        return SunbrightError(f"{at(self.path, self.line(parts))}: {message}")

    def table(self, name: str, parts: Sequence[str], value: object) -> Rollable:
        if not isinstance(value, list) or not all(isinstance(row, str) for row in value):
            hint = " A setting's own name is that of its file." if name == "name" else ""
            raise self.refusal(parts, f'{name} takes a list of rows, as in ["One", "Another"].{hint}')
        rows, number = [], self.line(parts)
        for row in value:
            nearby = enumerate(self.lines[number - 1 : number + 5], number)
            number = next((n for n, line in nearby if row in line), number)
            rows.append(Entry(make_line(self.path, number, [row]).cell(0), at(self.path, number)))
        rows = in_order([row for row in rows if row.text])
        return Rollable(name, at(self.path, self.line(parts)), rows, file=str(self.path))

    def uses(self, tree: Mapping[str, Any], above: list[str]) -> Iterator[tuple[str, Rollable]]:
        for key, value in tree.items():
            parts = [*above, *map(spelling, key.split("."))]
            if next_parts(above) is None:  # Any thing's name, which may have a full stop in it.
                parts = parts if parts[-1] in TROUBLES else [*above, spelling(key)]
                if parts[-1] in USES and parts[-1] not in ("pack", "cargo", "wayfinder"):
                    raise self.refusal(parts, f"{shown(key)} is no thing. {_mend(parts, len(parts) - 1)}")
            if (wrong := wrong_part(parts)) is not None:
                raise self.refusal(parts, f"there is no key {shown('.'.join(parts))}. {_mend(parts, wrong)}")
            if isinstance(value, dict):
                yield from self.uses(value, parts)
            else:
                yield key_of(parts), self.table(key_of(parts), parts, value)


def _mend(parts: list[str], wrong: int) -> str:
    top = (*(next_parts([]) or ()), *_OWN_KEYS)
    if wrong and parts[wrong] in top:
        return f"Move {parts[wrong]} above the first [heading], or give it a heading of its own."
    known = next_parts(parts[:wrong]) if wrong else top
    return nearest(parts[wrong], known) if known else f"Give {'.'.join(parts[:wrong])} a list of rows."


def read_setting(path: Path) -> SettingFile:
    text = read_text(path)
    tree, reader, setting = _parsed(path, text), _Reader(path, text), SettingFile()
    for key, value in tree.items():
        parts = [spelling(key)]
        if parts == ["base"]:
            base = next((base for base in get_args(Base) if base == spelling(str(value))), None)
            if base is None:
                raise reader.refusal(
                    parts, f"there is no base {shown(str(value))}. {nearest(str(value), get_args(Base))}"
                )
            setting.base = base
        elif parts == ["difficulty-word"]:
            if not isinstance(value, str) or not 1 <= len(one_line(value)) <= LONGEST_WORD:
                raise reader.refusal(parts, f'{key} takes 1 to {LONGEST_WORD} characters, as in "Peril".')
            setting.difficulty_word = one_line(value)
        elif parts == ["tables"]:
            if not isinstance(value, dict):
                raise reader.refusal(parts, "tables is a heading. Write [tables], with named lists below it.")
            setting.tables += [
                reader.table(one_line(n), [*parts, spelling(n)], rows) for n, rows in value.items()
            ]
        else:
            for use, table in reader.uses({key: value}, []):
                if table.rows:
                    setting.uses.setdefault(use, []).append(table)
    return setting
