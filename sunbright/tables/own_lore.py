"""Tells the rows that go with a setting's own errands, places and questions from those laid over a base.

A player's rows usually override the story: own titles replace the errands', and only the widest questions are
asked of own setbacks. Where the setting wrote the story too, its rows are treated as a built-in world's are.
"""

import re

from msgspec.structs import replace

from sunbright.rules.lore import Lore
from sunbright.rules.setting import REFERENCE, Row, Setting, Table, reference_key
from sunbright.tables.setting_toml import SettingFile
from sunbright.tables.worlds import world_of


def _storied(lore: Lore, lands: tuple[str, ...]) -> set[str]:
    uses = set(lore.questions) - {"title", "place", "arrival"}
    if "errand" in lore.errands:
        uses |= {"title", "cargo", *({"arrival"} & set(lore.questions))}
    if uses & set(lands):
        uses.add("setback")
    if any(place.names for place in lore.places.values()):
        uses.add("place")
    if any(place.questions for place in lore.places.values()) or "sight" in uses:
        uses.add("afar")
    return uses


def _from_file(own: SettingFile, use: str, kept: Table) -> bool:
    """Whether no `--tables` or `--use` took its place."""
    written = [row.drawn for table in own.uses.get(use, ()) for row in table.rows if row.drawn]
    return [REFERENCE.sub("", text) for text in written] == [REFERENCE.sub("", row.text) for row in kept]


def with_lore_tables(setting: Setting, own: SettingFile) -> Setting:
    assert setting.lore
    storied, kept = _storied(setting.lore, world_of(setting).lands), setting.tables
    moved = {use for use in kept if use.split(".")[0] in storied and _from_file(own, use, kept[use])}

    def by_its_use(reference: re.Match[str]) -> str:
        table = kept.get(reference_key(reference[1]))
        return next(
            (f"[{use}]" for use in ("place", "cargo") if use in moved and kept[use] == table), reference[0]
        )

    tables = {
        use: tuple(Row(REFERENCE.sub(by_its_use, row.text), row.weight) for row in table)
        for use, table in kept.items()
    }
    return replace(
        setting,
        tables={use: table for use, table in tables.items() if use not in moved},
        lore=replace(setting.lore, tables={use: table for use, table in tables.items() if use in moved}),
    )
