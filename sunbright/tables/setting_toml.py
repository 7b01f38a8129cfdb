"""Reads a player's setting file: TOML, in the shape of the built-in settings."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sunbright.rules.lore import Lore
from sunbright.rules.setting import TROUBLES, Base, Setting
from sunbright.rules.text import one_line
from sunbright.rules.words import Phrase
from sunbright.rules.world import World
from sunbright.tables.fitting import seasons
from sunbright.tables.grids.grid import make_line
from sunbright.tables.known_lands import lands_known
from sunbright.tables.lore_toml import LORE_KEYS, LoreReader
from sunbright.tables.remembering import remembering_names
from sunbright.tables.rollable import Entry, Rollable, in_order
from sunbright.tables.story_tables import question_names
from sunbright.tables.text_file import at, shown
from sunbright.tables.toml_file import TomlFile
from sunbright.tables.uses import USES, key_of, nearest, next_parts, spelling, wrong_part
from sunbright.tables.words_toml import read_words
from sunbright.tables.world_toml import WORLD_KEYS, WorldReader
from sunbright.tables.worlds import built_in_world, world_names

LONGEST_WORD = 20
MOST_FILES = 40

_OWN_KEYS = ("base", "base-words", "include", "difficulty-word", "tables", "words", *WORLD_KEYS, *LORE_KEYS)


@dataclass
class SettingFile:
    base: Base | None = None
    difficulty_word: str = "Difficulty"
    uses: dict[str, list[Rollable]] = field(default_factory=dict)
    tables: list[Rollable] = field(default_factory=list)  # Those under `[tables]`, for references.
    world: World | None = None
    lore: Lore | None = None
    words: dict[str, Phrase] = field(default_factory=dict)


class _Rows:
    """Reads one file's lists of rows."""

    def __init__(self, file: TomlFile) -> None:
        self.path, self.lines, self.line, self.refusal = file.path, file.lines, file.line, file.refusal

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


def _entries(path: Path, folder: Path, opened: list[Path]) -> Iterator[tuple[TomlFile, str, Any]]:
    """Each key at the top of this file and of those that it names, with its value."""
    file = TomlFile(path)
    opened.append(path.resolve())
    for typed, value in file.tree.items():
        key = spelling(typed)
        if key == "include":
            names = file.value([key], value, str | tuple[str, ...], 'a list of files, as in ["notes.toml"]')
            for name in [names] if isinstance(names, str) else names:
                other = file.beside([key], name, folder)
                if other.resolve() in opened:
                    raise file.refusal([key], f"{shown(name)} is already part of this setting.", name)
                if len(opened) == MOST_FILES:
                    raise file.refusal([key], f"a setting has at most {MOST_FILES} TOML files.", name)
                yield from _entries(other, folder, opened)
        elif key in LORE_KEYS and isinstance(value, str):
            named = TomlFile(file.beside([key], value, folder), key)
            yield named, key, named.tree
        else:
            yield file, key if key in _OWN_KEYS else typed, value


def _read_rows(file: TomlFile, key: str, value: Any, setting: SettingFile) -> None:
    rows = _Rows(file)
    if key == "tables":
        if not isinstance(value, dict):
            raise file.refusal([key], "tables is a heading. Write [tables], with named lists below it.")
        setting.tables += [rows.table(one_line(n), [key, spelling(n)], listed) for n, listed in value.items()]
        return
    for use, table in rows.uses({key: value}, []):
        if table.rows:
            setting.uses.setdefault(use, []).append(table)


def read_setting(path: Path, usual_base: Base = "wayfarer") -> SettingFile:
    setting, looks, base_words = SettingFile(), WorldReader(path.parent), True
    words = []
    for file, key, value in _entries(path, path.parent, []):
        if key == "base":
            if (base := spelling(str(value))) not in world_names():
                raise file.refusal(
                    [key], f"there is no base {shown(str(value))}. {nearest(base, world_names())}"
                )
            setting.base = base
        elif key == "base-words":
            base_words = file.value([key], value, bool, "true or false")
        elif key == "difficulty-word":
            if not isinstance(value, str) or not 1 <= len(one_line(value)) <= LONGEST_WORD:
                raise file.refusal([key], f'{key} takes 1 to {LONGEST_WORD} characters, as in "Peril".')
            setting.difficulty_word = one_line(value)
        elif key in WORLD_KEYS:
            looks.read(file, key, value)
        else:
            words.append((file, key, value))

    # Words are sorted by land, so they are read once the lands are known.
    under = built_in_world(setting.base or usual_base)
    setting.world = looks.world(one_line(path.stem), under, base_words)
    lands = (setting.world or under).lands
    lent_seasons = seasons(Setting(base=under.name)) if base_words else ()
    lore = LoreReader((*lands, *question_names(), *remembering_names()), lent_seasons, base_words)
    with lands_known(lands):
        for file, key, value in sorted(words, key=lambda entry: entry[1] != "cues"):
            if key in LORE_KEYS:
                lore.read(file, key, value)
            elif key == "words":
                setting.words |= read_words(file, value, lands)
                setting.difficulty_word = str(setting.words.get("difficulty", setting.difficulty_word))
            else:
                _read_rows(file, key, value, setting)
    setting.lore = lore.lore()
    return setting
