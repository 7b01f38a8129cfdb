"""Finds the setting that a player asked for. The readers load only when there is a file to read."""

from collections.abc import Callable, Sequence
from pathlib import Path

from sunbright.rules.errors import SunbrightError
from sunbright.rules.setting import Base, Setting
from sunbright.rules.text import one_line
from sunbright.rules.world import WORLDS


def load_setting(
    setting: str | Path | None = None,
    tables: Sequence[str | Path] = (),
    uses: Sequence[str] = (),
    say: Callable[[str], None] = lambda line: None,
    usual_base: Base = "wayfarer",
) -> Setting:
    """`uses` are `USE=TABLE` mappings. `say` is told which table went to which use.

    A file that names no base is laid over `usual_base`.
    """
    asked = "wayfarer" if setting is None else setting
    base = next((base for base in WORLDS if isinstance(asked, str) and base == asked.casefold()), None)
    flags = [] if base == "wayfarer" else ["--setting", base or Path(asked).name]
    if base and not tables and not uses:
        return Setting(base, base, flags=tuple(flags))

    from sunbright.tables.overlay import overlay
    from sunbright.tables.setting_toml import SettingFile, read_setting

    own = SettingFile(base) if base else read_setting(_setting_path(asked))
    found = []
    for path in dict.fromkeys(map(Path, tables)):
        from sunbright.tables.table_file import read_tables

        found += read_tables(path, say)
        flags += ["--tables", path.name]
    flags += [word for use in uses for word in ("--use", use)]
    name = base or one_line(Path(asked).stem)
    return Setting(
        name,
        own.base or usual_base,
        own.difficulty_word,
        overlay(own, found, uses, say),
        tuple(map(one_line, flags)),
    )


def _setting_path(asked: str | Path) -> Path:
    path = Path(asked)
    if isinstance(asked, str) and not (path.suffix or path.parent.name):
        try:
            path.stat()
        except (OSError, ValueError):
            raise SunbrightError(
                f"There is no setting {asked!r}. Choose {' or '.join(WORLDS)}, or give a file, such as"
                " the one that `sunbright setting my-world.toml` writes."
            ) from None
    return path
