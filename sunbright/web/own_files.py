"""Reads the setting, tables and pack that a player chose in the browser, and says what came of them."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from sunbright.land.art import art_for
from sunbright.rules.errors import SunbrightError, one_of
from sunbright.rules.pack import Item
from sunbright.rules.setting import Base, Setting
from sunbright.rules.text import counted, one_line
from sunbright.store.stems import file_stem
from sunbright.tables.known_lands import lands_known
from sunbright.tables.overlay import Placed
from sunbright.tables.pack_file import read_pack
from sunbright.tables.references import Library
from sunbright.tables.setting_file import load_setting
from sunbright.tables.setting_toml import SettingFile, read_setting
from sunbright.tables.table_file import read_tables
from sunbright.tables.text_file import MOST_MEGABYTES, Say, silent
from sunbright.tables.uses import USES, next_parts
from sunbright.tables.worlds import built_in_world, world_names, world_of
from sunbright.web.mends import worded
from sunbright.web.setting_folder import lay_out

LARGEST_FILE = MOST_MEGABYTES * 1_000_000
# Three files and a setting's parts, a third larger in base64, so that only the readers' limits are met.
LARGEST_FORM = 16 * LARGEST_FILE // 3 + 1_000_000


class Upload(Struct, frozen=True):
    name: str
    data: bytes


class OwnFiles(Struct, frozen=True):
    """`uses` are `USE=TABLE` mappings."""

    setting: str = "wayfarer"
    setting_file: Upload | None = None
    setting_parts: tuple[Upload, ...] = ()  # Its drawings, fonts and further TOML files.
    tables_file: Upload | None = None
    pack_file: Upload | None = None
    uses: tuple[str, ...] = ()


class Said(Struct, frozen=True):
    text: str
    doubt: bool  # False if it only tells what was understood.


class Report(Struct, frozen=True):
    """`references` are names in brackets that no table has; a table may be put to one, as to a use."""

    remarks: list[Said]
    tables: list[str]
    references: list[str]
    uses: list[str]


class _StandIns:
    """The readers take paths, so each upload is written to a file for as long as it is being read."""

    def __init__(self, folder: Path, files: OwnFiles) -> None:
        self._names = {f"{folder / 'setting'}{os.sep}": ""}
        # Checked first, as `load_setting` would take any other word for a path.
        self.base = one_of(files.setting, world_names(), "setting", "setting")
        self.uses = files.uses
        self.setting = self._written(folder / "setting", files.setting_file)
        self._parts = {one.name: one.data for one in files.setting_parts}
        self.tables = self._written(folder / "tables", files.tables_file)
        self.pack = self._written(folder / "pack", files.pack_file)

    def _written(self, folder: Path, upload: Upload | None) -> Path | None:
        if upload is None:
            return None
        stem, dot, ending = upload.name.rpartition(".")
        stem, ending = (stem, ending) if dot else (ending, "")
        path = folder / f"{file_stem(stem, 'own')}.{file_stem(ending, 'txt')[:8]}"
        folder.mkdir()
        path.write_bytes(upload.data)
        self._names |= dict.fromkeys([str(path), path.name], one_line(upload.name))
        return path

    def renamed(self, line: str) -> str:
        """With each file named as the player knows it."""
        longest_first = sorted(self._names, key=len, reverse=True)
        pattern = "|".join(map(re.escape, longest_first))
        return re.sub(pattern, lambda found: self._names[found[0]], line) if pattern else line

    def read(self, say: Say) -> tuple[Setting, list[Item] | None]:
        tables = [self.tables] if self.tables else []
        if self.setting:
            lay_out(self.setting, self._parts)
        setting = load_setting(self.setting or self.base, tables, self.uses, say, self.base)
        if setting.world:
            art_for(setting)  # It refuses a symbol that no built-in world has.
        return setting, read_pack(self.pack, say) if self.pack else None


@contextmanager
def _on_disk(files: OwnFiles) -> Iterator[_StandIns]:
    with TemporaryDirectory() as folder:
        stand_ins = _StandIns(Path(folder), files)
        try:
            yield stand_ins
        except SunbrightError as error:
            raise SunbrightError(stand_ins.renamed(error.cause), error.hint, field=error.field) from error


def read_own(files: OwnFiles) -> tuple[Setting, list[Item] | None]:
    with _on_disk(files) as stand_ins:
        return stand_ins.read(silent)


def _on_its_base(path: Path, named: Base | None, ticked: Base) -> Iterator[str]:
    if named is None:
        yield Placed(f"{path} names no base, so it is laid over {built_in_world(ticked).label}.")
    elif named != ticked:
        used, unused = built_in_world(named).label, built_in_world(ticked).label
        yield f"{path} names {used} as its base, so that is used, not {unused}."


def _uses_in(setting: Setting) -> list[str]:
    """Each use, followed by its narrower ones for a single land."""
    lands = world_of(setting).lands
    return [
        one
        for use in USES
        for one in (use, *(f"{use}.{part}" for part in lands if "marsh" in (next_parts([use]) or ())))
    ]


def report_on(files: OwnFiles) -> Report:
    """The remarks are those that the command line makes of the same files."""
    lines: list[str] = []
    with _on_disk(files) as stand_ins:
        setting, items = stand_ins.read(lines.append)
        own = read_setting(stand_ins.setting, stand_ins.base) if stand_ins.setting else SettingFile()
        if stand_ins.setting:
            lines += _on_its_base(stand_ins.setting, own.base, stand_ins.base)
        with lands_known(world_of(setting).lands):
            tables = [*(read_tables(stand_ins.tables) if stand_ins.tables else ()), *own.tables]
    if items:
        lines.append(Placed(f"{stand_ins.pack} packs {counted(sum(item.count for item in items), 'thing')}."))
    return Report(
        remarks=[Said(stand_ins.renamed(worded(line)), not isinstance(line, Placed)) for line in lines],
        tables=[table.name for table in tables if not table.fault],
        references=list(Library(tables).unknown(tables)),
        uses=_uses_in(setting),
    )
