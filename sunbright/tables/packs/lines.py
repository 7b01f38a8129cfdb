"""Reads the things of a pack that is typed as a list."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil
from pathlib import Path
from unicodedata import normalize

from sunbright.rules.pack import MOST_THINGS, Item
from sunbright.rules.pack_words import LONGEST_TYPED, is_remark, is_wear, parse_item
from sunbright.tables.formats.plain import runs_of, stands_apart
from sunbright.tables.grids.grid import Grid, Line
from sunbright.tables.text_file import Say, at, shown
from sunbright.tables.uses import singular_words

PACK_WORD = (
    "(pack|packing|backpack|inventory|gear|equipment|kit|item|thing|stuff|belonging|possession)( list)?"
)

_TITLE = re.compile(rf"(my |the |\w+ s |starting |travel )?({PACK_WORD}|name)")
_TOTAL = re.compile(r"(grand |sub ?)?totals?( slots| weight| items)?(:.*| \d.*)?", re.IGNORECASE)
_FRACTION = r"[0-9]{0,2}\.[0-9]{1,3}|[0-9]{1,2},[0-9]{1,2}|(?:[0-9] )?[0-9]/[1-9][0-9]?|[0-9]?½|[¼¾⅓]"
_NUMBER = re.compile(r"^\d+[.)] ")


class Reading:
    """Keeps the place in a pack's file, for whatever must be said of it."""

    def __init__(self, path: Path, say: Say) -> None:
        self.path, self.say = path, say
        self.told: set[str] = set()
        self.told_of_commas = False
        self.line = 1  # The one being read, for any refusal.

    def tell(self, line: Line, message: str) -> None:
        if message not in self.told:
            self.told.add(message)
            self.say(f"{at(self.path, line.number)}: {message}")

    def whole_slots(self, line: Line, typed: str, bare: bool = False) -> str:
        """Rounds `0.5 slots` up. A `bare` figure is a size by its column."""

        def rounded(found: re.Match[str]) -> str:
            parts = normalize("NFKC", found[0].replace("½", " ½")).replace("⁄", "/").replace(",", ".").split()
            size = sum(map(Fraction, parts))
            if size != ceil(size):
                self.tell(line, f"a size of {found[0]} is rounded up to {ceil(size)}, as slots are whole.")
            return str(ceil(size))

        return re.sub(
            rf"^(?:{_FRACTION})(?= ?slots?$|$)" if bare else rf"(?<![\w.])(?:{_FRACTION})(?= ?slots?\b)",
            rounded,
            typed,
        )

    def item(self, line: Line, typed: str, commas: bool = True) -> Item:
        # A tilde or an arrow only indents a thing under its heading.
        typed = self.whole_slots(line, re.sub("^[~↳└>]+ ", "", typed))
        item = parse_item(typed, commas, catalogue=True)
        if (
            commas
            and not self.told_of_commas
            and (plain := parse_item(typed)).name != item.name
            and plain.word
        ):
            self.told_of_commas = True
            self.tell(line, f"{shown(item.name)} is read as one name. Put an unusual condition in brackets.")
        return item

    def each(self, lines: Sequence[Line]) -> Iterator[Line]:
        """All but the totals."""
        for line in lines:
            self.line = line.number
            first, *others = line.filled
            if not (_TOTAL.fullmatch(first) or (first.casefold() == "sum" and others)):
                yield line


def _without_title(reading: Reading, grid: Grid) -> Sequence[Line]:
    lines = grid.lines
    for n, line in reversed(list(enumerate(lines[:-1][:2] if not grid.heading else ()))):
        if _TITLE.fullmatch(words := singular_words(line.cell(0))) and not line.marked:
            if n or words not in ("item", "name"):
                titles = shown(", ".join(title.cell(0) for title in lines[: n + 1]))
                reading.tell(lines[0], f"{titles} is read as a title. If you carry it, write 1x before it.")
            return lines[n + 1 :]
    first = lines[0].cell(0)
    if lines[1:] and first.endswith(":"):
        return lines[1:]
    if lines[1:] and not first[:1].isdigit():
        if all(_NUMBER.match(line.cell(0)) for line in lines[1:]):
            reading.tell(lines[0], f"{shown(first)} is read as a title, as it has no number.")
            return lines[1:]
        if stands_apart(grid):
            reading.tell(lines[0], f"{shown(first)} is packed. If it is a title, end it with a colon.")
    return lines


def _several(typed: str, alone: bool) -> list[str]:
    """`rope (frayed), 2x torch` is two things; `lamp, cracked, sooty` is one."""
    if len(typed) > LONGEST_TYPED:
        return [typed]
    things: list[str] = []
    for part in filter(None, map(str.strip, re.split(r"[,;](?![0-9]{3}|[^()]*\))", typed))):
        if things and (is_remark(part) or (is_wear(part) and parse_item(part).name == part)):
            things[-1] += f", {part}"
        else:
            things.append(part)
    counted = any(re.search(r"^\d+ ?[x×] |\w [x×]\d+\b", thing) for thing in things[1:])
    bracketed = sum("(" in thing for thing in things) > 1
    return things if counted or bracketed or (alone and len(things) > 2) else [typed]


def _say_doubts(reading: Reading, line: Line, item: Item) -> None:
    first, _, rest = item.name.partition(" ")
    if rest and item.condition == "sound" and first.casefold() in ("worn", "broken", "frayed", "damaged"):
        reading.tell(
            line, f"{shown(item.name)} counts as sound. For a condition, write {shown(f'{rest}, {first}')}."
        )


def typed_items(reading: Reading, grid: Grid) -> Iterator[Item]:
    things: list[tuple[Line, str]] = []
    lines = _without_title(reading, grid)
    openers = {
        run[0] for run in runs_of(lines) if run[1:] and not run[0].marked and not run[1].cell(0).isupper()
    }
    shouted = {
        line
        for line in openers
        if re.fullmatch(r"[^\W\d][^\d(,]{3,}", line.cell(0)) and line.cell(0).isupper()
    }
    for line in reading.each(lines):
        if line in shouted or (line.cell(0).endswith(":") and line != lines[-1]):
            reading.tell(
                line, f"{shown(line.cell(0))} is read as a heading. If you carry it, write 1x before it."
            )
            continue
        typed = re.sub(r"\*\*([^*]+)\*\*", r"\1", _NUMBER.sub("", line.cell(0)))
        if len(things) > MOST_THINGS:
            break  # Enough for the refusal.
        if things and len(things[-1][1]) < 200 and is_remark(typed) and not typed.isdigit():
            reading.tell(line, f"{shown(typed)} is read as a remark on {shown(things[-1][1])}, above it.")
            things[-1] = (things[-1][0], f"{things[-1][1]}, {typed}")
            continue
        parts = _several(typed, alone=len(lines) == 1 and not line.marked)
        if parts[1:]:
            reading.tell(line, f"read as {len(parts)} things, parted at the commas.")
        things += [(line, part) for part in parts]
    for line, typed in things:
        reading.line = line.number
        item = reading.item(line, typed)
        _say_doubts(reading, line, item)
        yield item
