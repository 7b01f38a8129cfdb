"""Reads JSON and YAML into plain lists and mappings that know their line."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sunbright.rules.errors import SunbrightError
from sunbright.rules.text import one_line
from sunbright.tables.grids.grid import Grid, make_line
from sunbright.tables.text_file import DEEPEST_NESTING, at

MOST_OBJECTS = 200_000
LONGEST_YAML = 1_000_000
LONGEST_UNALIASED = 5_000_000

_TOKEN = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?|[{}\[\]\n]')
_SPACE = re.compile(r"\s*")
_OF_ANY_VALUE = 10  # What even an empty value counts for, in characters.


class Node(dict[str, Any]):
    """A mapping whose keys are in lower case. `typed` has them as they were written."""

    def __init__(self, pairs: Iterable[tuple[str, Any]] = (), line: int = 1) -> None:
        self.typed, self.line = dict(pairs), line
        super().__init__((key.casefold(), value) for key, value in self.typed.items())

    def words(self, key: str) -> str:
        return one_line(value) if isinstance(value := self.get(key), str) else ""

    def part(self, key: str) -> "Node":
        return value if isinstance(value := self.get(key), Node) else Node()

    def parts(self, key: str) -> list["Node"]:
        return (
            [one for one in value if isinstance(one, Node)]
            if isinstance(value := self.get(key), list)
            else []
        )


def whole(value: object) -> int | None:
    typed = str(value).strip().removesuffix(".0")
    return int(typed) if re.fullmatch("-?[0-9]{1,9}", typed) else None


def _check_depth(path: Path, line: int, depth: int) -> None:
    if depth > DEEPEST_NESTING:
        raise SunbrightError(f"{at(path, line)}: nested past the limit of {DEEPEST_NESTING}. Flatten it.")


def _object_lines(path: Path, text: str) -> Iterator[int]:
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
            _check_depth(path, line, len(opened))
        elif token[0] in "}]" and opened:
            start = opened.pop()
            if token[0] == "}":
                closed.append(start)
    return iter(closed)


def json_tree(path: Path, text: str) -> object:
    """Several objects in a row, as in Foundry's .db files, are read as a list."""
    lines = _object_lines(path, text)
    decoder = json.JSONDecoder(object_pairs_hook=lambda pairs: Node(pairs, next(lines, 1)), parse_int=float)
    found, end = list[object](), 0
    try:
        while (space := _SPACE.match(text, end)) and space.end() < len(text):
            if found and text[space.end()] != "{":
                raise json.JSONDecodeError("Extra data", text, space.end())
            value, end = decoder.raw_decode(text, space.end())
            found.append(value)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").lower()
        raise SunbrightError(
            f"{at(path, error.lineno)}: this is not valid JSON ({cause}). Mend it, or export it again."
        ) from error
    return found[0] if len(found) == 1 else found


@dataclass
class _Built:
    """A YAML value, with the size and depth that it would have if its aliases were written out."""

    value: Any
    size: int = _OF_ANY_VALUE
    depth: int = 0


@dataclass
class _Open:
    is_mapping: bool
    line: int
    anchor: str | None = None
    inside: list[_Built] = field(default_factory=list)

    def closed(self) -> _Built:
        values = [one.value for one in self.inside]
        size = _OF_ANY_VALUE + sum(one.size for one in self.inside)
        depth = 1 + max((one.depth for one in self.inside), default=0)
        if not self.is_mapping:
            return _Built(values, size, depth)
        pairs = [
            (key, value) for key, value in zip(values[::2], values[1::2], strict=True) if isinstance(key, str)
        ]
        merged = [
            one
            for key, value in pairs
            if key == "<<"
            for one in (value if isinstance(value, list) else [value])
        ]
        inherited = [pair for one in reversed(merged) if isinstance(one, Node) for pair in one.typed.items()]
        return _Built(
            Node([*inherited, *(pair for pair in pairs if pair[0] != "<<")], self.line), size, depth
        )


def _from_events(path: Path, events: Iterable[Any]) -> list[Any]:
    """Only text, lists and mappings are made: a tag builds nothing, and `No` stays a word."""
    from ruamel.yaml import events as kinds

    opened, size = [_Open(False, 1)], 0
    anchors: dict[str, _Built] = {}
    for event in events:
        line, anchor = event.start_mark.line + 1, getattr(event, "anchor", None)
        if isinstance(event, kinds.CollectionStartEvent):
            _check_depth(path, line, len(opened))
            opened.append(_Open(isinstance(event, kinds.MappingStartEvent), line, anchor))
            continue
        if isinstance(event, kinds.CollectionEndEvent):
            anchor, built = opened[-1].anchor, opened.pop().closed()
        elif isinstance(event, kinds.ScalarEvent):
            null = not event.style and event.value in ("", "~", "null", "Null", "NULL")
            built = _Built(None if null else event.value, _OF_ANY_VALUE + len(event.value))
        elif not isinstance(event, kinds.AliasEvent):
            continue
        elif anchor in anchors:
            built = anchors[anchor]
            size += built.size
            _check_depth(path, line, len(opened) + built.depth - 1)
        else:
            raise SunbrightError(
                f"{at(path, line)}: no &{anchor} is complete above *{anchor}. Mend the alias."
            )
        if size > LONGEST_UNALIASED:
            raise SunbrightError(
                f"{at(path, line)}: its aliases go past the limit of {LONGEST_UNALIASED:,} characters."
                " Use fewer."
            )
        if anchor:
            anchors[anchor] = built
        opened[-1].inside.append(built)
    return [one.value for one in opened[0].inside if one.value is not None]


def yaml_tree(path: Path, text: str) -> object:
    # Datasworn's own files put full stops in anchors and reuse their names. PyYAML refuses both.
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    if len(text) > LONGEST_YAML:
        raise SunbrightError(f"{path} is over YAML's limit of {LONGEST_YAML:,} characters. Split it.")
    try:
        found = _from_events(path, YAML(typ="safe", pure=True).parse(text))
    # The parser meets an unknown version with an assertion, and an impossible escape with `chr`'s errors.
    except (YAMLError, AssertionError, ValueError, OverflowError) as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", None)
        cause = f" ({one_line(problem)[:100]})" if problem else ""
        raise SunbrightError(
            f"{at(path, mark.line + 1) if mark else path}: this is not valid YAML{cause}."
            " Check the indents and quotes."
        ) from error
    return found[0] if len(found) == 1 else found


def lists_of(path: Path, tree: object, names: tuple[str, ...] = ("", ""), line: int = 1) -> list[Grid] | None:
    """Lists of words under their keys, as in `Names: [Ash, Birch]`. None if there is anything else."""
    if (
        isinstance(tree, Node) and tree.words("name") and "entries" in tree
    ):  # As Foundry's importer takes them.
        return lists_of(path, tree["entries"], (*names, tree.words("name")), tree.line)
    if isinstance(tree, Node):
        found = [lists_of(path, one, (*names, one_line(key)), tree.line) for key, one in tree.typed.items()]
        return None if None in found else [grid for grids in found for grid in grids or ()]
    if not isinstance(tree, list):
        return None if tree else []
    # YAML takes `- 1-2: Rain` and `- Ambush: wolves` for mappings.
    pairs = [
        next(iter(one.typed.items())) if isinstance(one, Node) and len(one) == 1 else (one,) for one in tree
    ]
    if not all(isinstance(part, str) for pair in pairs for part in pair):
        return None
    lines = [make_line(path, line, [": ".join(pair)], marked=True) for pair in pairs]
    lines = [one for one in lines if one.filled]
    return [Grid("list", lines, names[-1], names[-2], names[2:-2])] if lines else []
