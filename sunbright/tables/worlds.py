"""Finds a setting's world. A built-in one is in `rules.world`, or is a folder of a player's kind of files."""

from functools import cache
from hashlib import sha256
from pathlib import Path

import msgspec

from sunbright.rules.errors import SunbrightError
from sunbright.rules.figure import Drawing
from sunbright.rules.lore import Cues
from sunbright.rules.setting import Setting
from sunbright.rules.world import WORLDS, World

FOLDER = Path(__file__).parent / "settings"
TRACED = FOLDER / "traced.json"  # Written by tools/trace_symbols.py.


@cache
def world_names() -> tuple[str, ...]:
    folders = sorted(path.stem for path in FOLDER.glob("*/*.toml") if path.stem == path.parent.name)
    return (*WORLDS, *folders)


@cache
def _from_folder(name: str) -> tuple[World, Cues]:
    """Only its first file is read. The others are named as wayfarer's are, and are read as those are."""
    from sunbright.tables.lore_toml import read_cues
    from sunbright.tables.toml_file import TomlFile
    from sunbright.tables.world_toml import WORLD_KEYS, WorldReader

    if name not in world_names():
        raise SunbrightError(f"There is no built-in world {name[:40]!r}. It may be from a later release.")
    file, reader = TomlFile(FOLDER / name / f"{name}.toml"), WorldReader(FOLDER / name, built_in=True)
    for key, value in file.tree.items():
        if key in WORLD_KEYS:
            reader.read(file, key, value)
    world = reader.world(name, WORLDS[file.tree.get("base", "wayfarer")], base_words=False)
    assert world
    return world, read_cues(file, file.tree.get("cues", {}))


def built_in_world(name: str) -> World:
    return WORLDS.get(name) or _from_folder(name)[0]


def built_in_cues(name: str) -> Cues | None:
    return None if name in WORLDS else _from_folder(name)[1]


def traced_key(path: Path) -> str:
    return sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()[:16]


@cache
def _traced() -> dict[str, msgspec.Raw]:
    return msgspec.json.decode(TRACED.read_bytes(), type=dict[str, msgspec.Raw])


@cache
def built_in_drawing(file: str) -> Drawing:
    """Parsing a spread's worth would add half to its time. A file changed since it was traced is parsed."""
    if traced := _traced().get(traced_key(FOLDER / file)):
        return msgspec.json.decode(traced, type=Drawing)
    from sunbright.tables.svg_file import read_svg

    return read_svg(FOLDER / file)


def world_of(setting: Setting) -> World:
    return setting.world or built_in_world(setting.base)
