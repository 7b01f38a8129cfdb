"""What the workshop's page is told of a zine."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from sunbright.publish.description import Map, Part, Saved, Zine
from sunbright.publish.zine_keys import part_table
from sunbright.rules.text import tidy
from sunbright.store.folder import is_file, save_called
from sunbright.web.workshop.bench import Bench, zines_folder
from sunbright.web.workshop.edits import part_called, table_of
from sunbright.web.workshop.held import key_of
from sunbright.web.workshop.parcel import missing_files

_FILE_KEYS = ("setting", "tables", "pack")


def plainly(message: str) -> str:
    """Without the folders that the maker never sees."""
    before, *rest = message.split(f"{zines_folder()}{os.sep}")
    return tidy(before + "".join(one.partition(os.sep)[2] for one in rest))


def _stamps(*paths: Path | None) -> list[tuple[str, int]]:
    return [(str(path), path.stat().st_mtime_ns) for path in paths if path and is_file(path)]


def _saves(*parts: Part) -> list[tuple[str, int]]:
    return _stamps(*(save_called(str(part.journey)) for part in parts if isinstance(part, Saved)))


def one_of_each(parts: Iterable[Part]) -> list[Part]:
    """The journeys that a cover's words depend on: the first of each world and rules, played and blank."""
    kinds: dict[str, Part] = {}
    for part in parts:
        if isinstance(part, Map | Saved):
            kinds.setdefault(_kind(part), part)
    return list(kinds.values())


def _kind(part: Part) -> str:
    return repr([part_table(part).get(key) for key in ("setting", "rules", "played", "map", "journey")])


class Looks:
    """Keys that change whenever a picture would, and seldom otherwise."""

    def __init__(self, bench: Bench) -> None:
        self._bench, head = bench, bench.head
        files = _stamps(*(path for path in sorted(bench.path.parent.rglob("*")) if path != bench.path))
        self._files, self._common = files, (str(bench.path), replace(head.style, paper=None), head.setup)
        self._journeys = [part for part in bench.pages.values() if isinstance(part, Map | Saved)]
        self._first = [part_table(part).get("setting") for part in self._journeys[:1]]

    def of(self, page: str) -> str:
        if page == "cover":
            head = replace(self._bench.head, written=Zine().written, blurb="", credits="", price="")
            kinds, files = list(map(_kind, one_of_each(self._journeys))), head.cover and self._files
            return key_of(head, kinds, len(self._journeys), files, _saves(*self._journeys))
        part = part_called(self._bench, page)
        table = part_table(part)
        if isinstance(part, Map):
            reads = any("." in str({**self._bench.head.setup, **table}.get(key, "")) for key in _FILE_KEYS)
            return key_of(self._common, table, self._files if reads else None)
        return key_of(self._common, table, self._first, self._files, _saves(part))

    def whole(self) -> str:
        return key_of(self._common, self._bench.read.text, self._files, _saves(*self._journeys))


def view(bench: Bench) -> dict[str, Any]:
    looks = Looks(bench)

    def card(page: str) -> dict[str, Any]:
        kind = type(part_called(bench, page)).__name__.lower()
        return {"id": page, "kind": kind, "table": table_of(bench, page), "look": looks.of(page)}

    return {
        "cover": {"id": "cover", "kind": "cover", "table": table_of(bench, ""), "look": looks.of("cover")},
        "pages": [card(page) for page in bench.pages],
        "dealt": [card(page) for page in bench.dealt],
        "missing": missing_files(bench.zine),
        "can_undo": bool(bench.before),
        "can_redo": bool(bench.after),
    }
