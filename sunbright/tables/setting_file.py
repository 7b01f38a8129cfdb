"""Finds the setting that a player asked for. The readers load only when there is a file to read."""

from collections.abc import Callable, Sequence
from pathlib import Path

from sunbright.rules.errors import Remark, SunbrightError
from sunbright.rules.setting import Base, Setting
from sunbright.rules.text import one_line
from sunbright.tables.known_lands import lands_known
from sunbright.tables.worlds import built_in_world, world_names


class Missing(Remark):
    """Lists what a setting lacks, once its base lends no words."""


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
    base = next((base for base in world_names() if isinstance(asked, str) and base == asked.casefold()), None)
    flags = [] if base == "wayfarer" else ["--setting", base or Path(asked).name]
    if base and not tables and not uses:
        return Setting(base, base, flags=tuple(flags))

    from sunbright.tables.overlay import overlay
    from sunbright.tables.setting_toml import SettingFile, read_setting

    own = SettingFile(base) if base else read_setting(_setting_path(asked), usual_base)
    under, found = own.base or usual_base, []
    with lands_known((own.world or built_in_world(under)).lands):
        for path in dict.fromkeys(map(Path, tables)):
            from sunbright.tables.table_file import read_tables

            found += read_tables(path, say)
            flags += ["--tables", path.name]
        kept = overlay(own, found, uses, say)
    flags += [word for use in uses for word in ("--use", use)]
    name = base or one_line(Path(asked).stem)
    loaded = Setting(
        name, under, own.difficulty_word, kept, tuple(map(one_line, flags)), own.world, own.lore, own.words
    )
    if own.lore is None:
        return loaded
    from sunbright.tables.own_lore import with_lore_tables
    from sunbright.tables.stocktake import listed, missing

    loaded = with_lore_tables(loaded, own)
    if not own.lore.base_words and (keys := missing(loaded)):
        say(
            Missing(
                f"{Path(asked).name} takes no words from its base, and has none for: {listed(keys, 4)}.",
                "`sunbright setting FILE --check` lists them all.",
            )
        )
    return loaded


def _setting_path(asked: str | Path) -> Path:
    path = Path(asked)
    if isinstance(asked, str) and not (path.suffix or path.parent.name):
        try:
            path.stat()
        except (OSError, ValueError):
            raise SunbrightError(
                f"There is no setting {asked!r}. Choose {', '.join(world_names())}, or give a file, such as"
                " the one that `sunbright setting my-world.toml` writes."
            ) from None
    return path
