"""Opens one of a setting's TOML files, and refuses what is wrong in it by its line."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec import ValidationError, convert

from sunbright.rules.errors import SunbrightError
from sunbright.rules.text import one_line
from sunbright.tables.text_file import at, read_text, shown
from sunbright.tables.uses import nearest, spelling

MOST_CHARACTERS = 1_000_000

Parts = Sequence[str]  # A key, with the headings above it.
Keys = Mapping[str, tuple[Any, str]]  # For each key, its type and how to describe that.

_NAMED = re.compile(r"""(["'])((?:(?!\1).){1,200}\.(?:svg|ttf|otf|ttc|toml))\1""", re.IGNORECASE)
_KEY = re.compile(r"""\s*(?:\[\[?([^\[\]]+)\]\]?\s*(?:#.*)?$|((?:[\w.\- \t]|"[^"]*"|'[^']*')+)=)""")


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


def _tidied(value: Any) -> Any:
    if isinstance(value, list):
        return [_tidied(one) for one in value]
    return one_line(value) if isinstance(value, str) else value


class TomlFile:
    """`under` is the key that named this file, which its own headings leave off."""

    def __init__(self, path: Path, under: str = "") -> None:
        text = read_text(path)
        self.path, self.under, self.lines, self.tree = path, under, text.split("\n"), _parsed(path, text)

    @cached_property
    def _key_lines(self) -> dict[tuple[str, ...], int]:
        """Where each key is first written, since `tomllib` does not say."""
        found: dict[tuple[str, ...], int] = {}
        section = top = [self.under] if self.under else []
        for number, line in enumerate(self.lines, 1):
            if key := _KEY.match(line[:500]):
                parts = [spelling(part.strip(" \t\"'")) for part in (key[1] or key[2]).split(".")]
                section, parts = (top + parts, top + parts) if key[1] else (section, section + parts)
                for depth in range(1, len(parts) + 1):
                    found.setdefault(tuple(parts[:depth]), number)
        return found

    def line(self, parts: Parts, near: str = "") -> int:
        """`near` is text that tells one entry of a list from the others."""
        keys = (tuple(parts[:depth]) for depth in range(len(parts), 0, -1))
        first = next((self._key_lines[key] for key in keys if key in self._key_lines), 1)
        later = enumerate(self.lines[first - 1 :] if near else (), first)
        return next((number for number, line in later if near in line), first)

    def refusal(self, parts: Parts, message: str, near: str = "") -> SunbrightError:
        return SunbrightError(f"{at(self.path, self.line(parts, near))}: {message}")

    def value(self, parts: Parts, given: object, kind: Any, described: str, near: str = "") -> Any:
        try:
            return convert(_tidied(given), kind)
        except ValidationError:
            raise self.refusal(parts, f"{parts[-1]} takes {described}.", near) from None

    def headings(self, parts: Parts, given: object, example: str) -> Iterator[tuple[str, Any]]:
        if not isinstance(given, dict):
            raise self.refusal(parts, f"{parts[-1]} is a heading, as in {example}.")
        return ((spelling(one_line(key)), value) for key, value in given.items())

    def fields(self, parts: Parts, given: object, keys: Keys, needed: Sequence[str] = ()) -> dict[str, Any]:
        """A table's values, by their keys as Python spells them."""
        if not isinstance(given, dict):
            raise self.refusal(parts, f"{parts[-1]} takes a table with keys from: {', '.join(keys)}.")
        near = next((one for one in given.values() if isinstance(one, str)), "") if needed else ""
        found = {}
        for key, value in self.headings(parts, given, ""):
            if key not in keys:
                mend = f"{nearest(key, keys)} A key of the whole setting goes above the first [heading]."
                raise self.refusal([*parts, key], f"{'.'.join(parts)} has no key {shown(key)}. {mend}")
            found[key.replace("-", "_")] = self.value([*parts, key], value, *keys[key], near)
        if lacking := [key for key in needed if not found.get(key)]:
            raise self.refusal(parts, f"{'.'.join(parts)} needs {lacking[0]}: {keys[lacking[0]][1]}.", near)
        return found

    def beside(self, parts: Parts, name: str, folder: Path) -> Path:
        """A file that this one names. A setting from a stranger must not copy other files into a journey."""
        path = self.path.parent / name.replace("\\", "/")
        try:
            within, there = path.resolve().is_relative_to(folder.resolve()), path.is_file()
        except (OSError, RuntimeError, ValueError):
            within, there = True, False
        if not within:
            raise self.refusal(parts, f"{shown(name)} is outside the setting's folder. Move it in.", name)
        if not there:
            raise self.refusal(parts, f"there is no file {shown(name)} beside the setting.", name)
        return path


def names_in(path: Path) -> list[str]:
    """The files that this one seems to name, whether or not it is sound."""
    return [re.sub(r"\\+", "/", name) for _, name in _NAMED.findall(read_text(path))]


def files_of(setting: Path) -> list[Path]:
    """The setting's file, and those there are of the ones that it names."""
    found = [setting]
    for file in found:
        with suppress(SunbrightError, OSError, ValueError, RuntimeError):
            names = names_in(file) if file is setting or file.suffix.lower() == ".toml" else ()
            paths = dict.fromkeys((file.parent / name).resolve() for name in names)
            found += [path for path in paths if path not in found and path.is_file()]
    return found
