"""A random table as it was read from a player's file, with its odds checked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sunbright.rules.errors import SunbrightError
from sunbright.tables.ranges import HIGHEST, LOWEST, Dice, dice_for, even_dice, spelt

_ROLL_AGAIN = re.compile(
    r"re-?roll(\W*$|[,.;:]| (and|on|twice|if|this|it|with|until)\b)"
    r"|roll (again|twice|two more|three times|thrice)\b",
    re.IGNORECASE,
)

_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]#|]*#)?([^\[\]|]+)(?:\|[^\[\]]*)?\]\]")


class Entry(NamedTuple):
    """`where` is its file and line. `instead` is what is written, where the text is an instruction.

    `rolls` are the names in brackets that the file's own syntax made, each with its table if the reader
    knew it. A `blank` row writes nothing into the row that rolled on it.
    """

    text: str
    where: str
    low: int = 0
    high: int = 0
    weight: int = 1
    instead: str | None = None
    rolls: tuple[tuple[str, "Rollable | None"], ...] = ()
    blank: bool = False

    @property
    def drawn(self) -> str:
        """Empty for a row that is rolled again. After `###` comes a description, by a common convention."""
        if self.instead is not None or _ROLL_AGAIN.match(self.text):
            return self.instead or ""
        if "[" not in self.text:
            return self.text.split(" ### ")[0]
        text = _WIKI_LINK.sub(r"[\1]", self.text.split(" ### ")[0])
        # A name's formula marks the words that may be left out: `[Noun] of (the) [Noun]`.
        return re.sub(r"\(([Tt]he)\)(?= \[)", r"\1", text)


@dataclass(eq=False)
class Rollable:
    """A table with a `fault` is listed and reported, but never rolled on."""

    name: str
    where: str
    rows: list[Entry] = field(default_factory=list)
    die: str = ""
    heading: str = ""
    column: str = ""
    parent: str = ""
    file: str = ""
    siblings: list["Rollable"] = field(default_factory=list, repr=False)  # Its table's result columns.
    licence: str = ""
    fault: str = ""
    remarks: list[str] = field(default_factory=list)
    above: tuple[str, ...] = ()  # The headings over `parent`, outermost first.
    block: str = ""  # Its Obsidian block id.
    keys: set[str] = field(default_factory=set)  # The ids by which its format refers to it, in lower case.
    use: str | None = None  # Where its format settles that, and not its name.
    made_from: str = ""  # The name of the table that this is a changed copy of.


class Rolls(dict[str, Rollable | None]):
    """Gathers the rolls of one row, while a reader rewrites them as names in brackets."""

    def on(self, name: str, table: Rollable | None = None) -> str:
        name = name.replace("[", "(").replace("]", ")")[:150] or "?"
        if self.setdefault(name, table) is not table:
            self[name := f"{name} {len(self)}"] = table
        return f"[{name}]"

    def written(self, row: Entry, words: str) -> Entry:
        return row._replace(instead=words, rolls=tuple(self.items()))


def in_order(rows: Sequence[Entry]) -> list[Entry]:
    """Numbers rows that came with none."""
    numbered, top = [], 0
    for row in rows:
        numbered.append(row._replace(low=top + 1, high=top + row.weight))
        top += row.weight
    return numbered


def _check_cover(rows: Sequence[Entry], dice: Dice) -> None:
    for row in rows:
        if row.low > row.high:
            raise SunbrightError(
                f"{row.where}: {row.low}-{row.high} runs backwards. Put the low number first."
            )
        if not (dice.has(row.low) and dice.has(row.high)):
            raise SunbrightError(
                f"{row.where}: {dice.name} cannot roll {row.high if dice.has(row.low) else row.low}."
                " Mend the number, or the die that the table names."
            )
    top, above = LOWEST, rows[0]
    for row in rows:
        if row.low <= top:
            raise SunbrightError(
                f"{row.where}: {spelt(row.low, row.high)} overlaps {spelt(above.low, above.high)}"
                f" on {above.where.rpartition(', ')[2]}. Give each number to one row."
            )
        _check_gap(row, dice.between(top + 1, row.low - 1), "before")
        top, above = row.high, row
    _check_gap(above, dice.between(top + 1, 2 * HIGHEST), "after")


def _check_gap(row: Entry, missing: Sequence[int], side: str) -> None:
    if missing:
        raise SunbrightError(
            f"{row.where}: there is a gap {side} {spelt(row.low, row.high)}, as no row has"
            f" {spelt(missing[0], missing[-1])}. Add a row or widen a range."
        )


def set_odds(table: Rollable, rows: Sequence[Entry], die: str) -> None:
    """Gives the table these rows in the die's order, each weighed by its chance, or else a fault."""
    plain, ends = (
        die.rstrip("+"),
        [n for row in rows for n in (row.low, row.high) if abs(n) != HIGHEST] or [1],
    )
    dice = dice_for([(row.low, row.high) for row in rows], plain)
    if dice and plain != die and not (dice.has(min(ends)) and dice.has(max(ends))) and max(ends) <= HIGHEST:
        dice = even_dice(die, min(ends), max(ends))
        table.remarks.append(
            f"{table.where}: what is added to {plain} is not known, so each number from"
            f" {min(ends)} to {max(ends)} has the same chance."
        )
    table.rows = sorted(rows, key=lambda row: row.low)
    if dice is None:
        table.fault = f"{table.where}: its dice are past the limits. Use one die of up to {HIGHEST:,} sides."
        return
    table.die = dice.name
    if table.rows[0].low == LOWEST:
        table.rows[0] = table.rows[0]._replace(low=dice.numbers[0])
        if not die:
            table.fault = (
                f"{table.rows[0].where}: its odds depend on the dice. Head the column with them, as 2d6."
            )
    closed = [row._replace(high=dice.numbers[-1]) if row.high == HIGHEST else row for row in table.rows]
    try:
        _check_cover(closed, dice)
    except SunbrightError as error:
        table.fault = str(error)
    table.rows = [row._replace(weight=max(0, dice.weight(row.low, row.high))) for row in closed]
