"""Reads the rolls of Obsidian's Dice Roller, such as `dice: [[Note#^block]]` and `dice: 1d4`."""

import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from sunbright.tables.rollable import Rollable, Rolls

ROLLER = re.compile(r"`\s?dice(?:-mod|[+-])?:([^`]{1,300})`")
BLOCK_ID = re.compile(r"(?:^| )\^([A-Za-z0-9-]+)$")

_LINK = r"\[\[([^\[\]]+)\]\]|\[[^\[\]]*\]\(<?([^()<>]+)>?\)"
# Outside backticks, the end of anything longer could only be guessed.
_ANY_ROLLER = re.compile(
    rf"{ROLLER.pattern}|\bdice: ?((?:\d*d)?\[\[[^\[\]]+\]\](?:\|\w+)*|\d*d\d+(?:[+-]\d+)?)"
)
_ON_A_TABLE = re.compile(rf"(?:(\d{{1,2}}) ?d? ?)?(?:{_LINK})(.*)")
_FLAG = re.compile(
    r"(no)?(dice|form|render|round|paren)|avg|none|floor|ceil|signed|line|link|text\(.*|lookup=.*",
    re.IGNORECASE,
)


def _options(typed: str) -> list[str]:
    return [
        one
        for one in map(str.strip, typed.replace("\\|", "|").split("|"))
        if one and not _FLAG.fullmatch(one)
    ]


def _name_rolled(formula: str) -> tuple[str, int]:
    """The key, name or dice that a roller stands for, and how many times it is rolled."""
    link = _ON_A_TABLE.fullmatch(formula.strip())
    if not link:
        return next(iter(_options(formula)), "dice"), 1
    target = re.split(r"\\?\|", link[2])[0] if link[2] else unquote(link[3])
    note, mark, part = target.replace("#^", "^").partition("^" if "^" in target else "#")
    note, times = PurePosixPath(note.strip()).name.removesuffix(".md"), max(1, int(link[1] or 1))
    if mark != "^":
        return part.rpartition("#")[2] or note or target, times
    return "|".join([f"{note}^{part.strip()}", *_options(link[4])[:1]]), times


def follow_rollers(path: Path, tables: Sequence[Rollable]) -> None:
    """Gives each block id's tables their keys, and makes each roller in a row a roll."""
    for table in tables:
        columns = [f"|{table.column}"] + ([""] if table is (table.siblings or [table])[0] else [])
        keys = [f"{note}^{table.block}{column}" for note in (path.stem, "") for column in columns]
        table.keys = {key.casefold() for key in keys if table.block}
    if len(tables) == 1:
        tables[0].keys.add(path.stem.casefold())
    for table in tables:
        for n, row in enumerate(table.rows):
            rolls = Rolls()

            def rolled(roller: re.Match[str], rolls: Rolls = rolls) -> str:
                name, times = _name_rolled(roller[1] or roller[2])
                return ", ".join([rolls.on(name)] * times)

            if "dice" in row.text and row.drawn:
                words = _ANY_ROLLER.sub(rolled, row.text)
                if rolls:
                    table.rows[n] = rolls.written(row, row._replace(text=words).drawn)
