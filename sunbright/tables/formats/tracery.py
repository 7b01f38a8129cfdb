"""Reads a Tracery grammar. Each symbol is a table, and `#bird.capitalize#` rolls on a changed copy of one."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from sunbright.rules.errors import SunbrightError
from sunbright.rules.setting import DEEPEST
from sunbright.rules.text import one_line
from sunbright.tables.formats.tree import Node
from sunbright.tables.grids.grid import one_cell
from sunbright.tables.rollable import Entry, Rollable, Rolls, in_order
from sunbright.tables.text_file import at
from sunbright.tables.uses import use_named

MOST_RETURNS = 2  # How often a symbol may come round to itself in one roll.
MOST_RULES = 200_000  # With the copies that modifiers and returns need.

_SYMBOL = re.compile(r"(?<!\\)#([^\s#\[\]\\]{1,100})#")
_ACTION = re.compile(r"(?<!\\)\[(?:([\w-]+):([^\[\]]*)|#[^\[\]]*#)\]")
_ONLY_ACTIONS = re.compile(rf"(?<!\S)#(?:{_ACTION.pattern}){{1,20}}#")


def _plural(words: str) -> str:
    return re.sub("(?<=[^aeiou])y$", "ie", words) + ("es" if words.endswith(("s", "x", "sh", "ch")) else "s")


def _past(words: str) -> str:
    return re.sub("(?<=[^aeiou])y$", "i", words).removesuffix("e") + "ed"


def _with_article(words: str) -> str:
    return f"an {words}" if re.match("(?!u.i)[aeiou]", words, re.IGNORECASE) else f"a {words}"


# Each changes the first piece of a rule, the last, or all of them.
_MODIFIERS: dict[str, tuple[slice, Callable[[str], str]]] = {
    "capitalize": (slice(1), lambda words: words[:1].upper() + words[1:]),
    "a": (slice(1), _with_article),
    "s": (slice(-1, None), _plural),
    "ed": (slice(-1, None), _past),
    "capitalizeAll": (slice(None), lambda words: re.sub(r"(?<![\w'’])\w", lambda m: m[0].upper(), words)),
    "uppercase": (slice(None), str.upper),
    "lowercase": (slice(None), str.lower),
}

Piece = str | tuple[str, ...]  # Words, or a symbol and its modifiers.


def _rules(value: object) -> list[str] | None:
    rules = value if isinstance(value, list) else [value]
    plain = all(isinstance(rule, str | float) for rule in rules)
    return [rule if isinstance(rule, str) else f"{rule:g}" for rule in rules] if plain else None


def is_grammar(tree: Node) -> bool:
    rules = [rule for value in tree.values() for rule in _rules(value) or ()]
    return bool(_rules(tree.get("origin"))) or any(
        name.split(".")[0] in tree.typed for rule in rules for name in _SYMBOL.findall(rule)
    )


def _pieces(rule: str) -> list[Piece]:
    rule = one_line(f".{rule}.")[1:-1]  # A space at either end counts.
    parts = _SYMBOL.split(_ACTION.sub("", _ONLY_ACTIONS.sub("", rule)))
    return [
        tuple(part.split(".")) if n % 2 else re.sub(r"\\(.)", r"\1", part)
        for n, part in enumerate(parts)
        if part
    ]


def _modified(pieces: list[Piece], modifiers: tuple[str, ...]) -> list[Piece]:
    pieces = list(pieces)
    for modifier in filter(_MODIFIERS.__contains__, modifiers):
        reach, change = _MODIFIERS[modifier]
        for n in range(len(pieces))[reach]:
            piece, before = pieces[n], pieces[n - 1] if n else " "
            if modifier == "capitalizeAll" and not (isinstance(before, str) and before.endswith((" ", "-"))):
                pieces[n] = change(f"x{piece}")[1:] if isinstance(piece, str) else piece  # It ends a word.
            else:
                pieces[n] = change(piece) if isinstance(piece, str) else (*piece, modifier)
    return pieces


class _Grammar:
    def __init__(self, where: str, rules: dict[str, list[str]]) -> None:
        self.where, self.rules = where, rules
        self.made: dict[tuple[tuple[str, ...], int], Rollable] = {}
        self.size = 0

    def table(self, asked: tuple[str, ...], returns: int = 0, trail: tuple[str, ...] = ()) -> Rollable:
        if (asked, returns) not in self.made:
            self.size += len(self.rules[asked[0]])
            if len(trail) >= DEEPEST or self.size > MOST_RULES:
                limit = f"{DEEPEST} tables deep" if self.size <= MOST_RULES else f"{MOST_RULES:,} rules"
                raise SunbrightError(f"{self.where}: #{asked[0]}# goes past the limit of {limit}. Use fewer.")
            rows = in_order(list(self._rows(asked, returns, (*trail, asked[0]))))
            self.made[asked, returns] = Rollable(".".join(asked), self.where, rows, made_from=asked[0])
        return self.made[asked, returns]

    def _rows(self, asked: tuple[str, ...], returns: int, trail: tuple[str, ...]) -> Iterator[Entry]:
        for rule in self.rules[asked[0]]:
            entry, rolls, words = Entry(one_cell(self.where, rule), self.where), Rolls(), []
            for piece in _modified(_pieces(rule), asked[1:]):
                if isinstance(piece, str):
                    words.append(piece)
                elif piece[0] not in self.rules:
                    words.append(rolls.on(piece[0]))
                else:
                    again = returns + (piece[0] in trail)
                    if again > MOST_RETURNS or not (other := self.table(piece, again, trail)).rows:
                        break
                    words.append(rolls.on(other.name, other))
            else:
                yield rolls.written(entry, "".join(words))._replace(blank=not words)


def tracery_tables(path: Path, tree: Node) -> list[Rollable]:
    where = at(path, tree.line)
    own = {symbol: _rules(value) for symbol, value in tree.typed.items()}
    rules = {symbol: list(found) for symbol, found in own.items() if found}
    typed = [rule for found in rules.values() for rule in found]
    actions = [(name, value) for rule in typed for name, value in _ACTION.findall(rule) if name]
    for name, value in dict.fromkeys(actions):
        if value != "POP":
            rules.setdefault(name, []).extend(value.split(","))
    used = [piece for rule in typed for piece in _pieces(rule) if isinstance(piece, tuple)]
    parts = {piece[0] for piece in used} | {
        name.split(".")[0] for _, v in actions for name in _SYMBOL.findall(v)
    }
    grammar, tables = _Grammar(where, rules), []
    for symbol, found in own.items():
        table = Rollable(symbol, where, heading=symbol)
        # A symbol called "name" or "place" is a part of the sentences, not a table for that use.
        table.use = "" if symbol in parts else None
        if symbol.casefold() == "origin":
            table.use = use_named(path.stem) or ""
        try:
            if found is None:
                raise SunbrightError(f"{where}: #{symbol}# is not a list of rules in quotes. Mend it.")
            table.rows = grammar.table((symbol,)).rows if found else []
            if found and not table.rows:
                raise SunbrightError(f"{where}: #{symbol}# makes a loop with no way out. Add a plain rule.")
        except SunbrightError as error:
            table.fault = str(error)
        tables.append(table)
    for name, _ in actions[:1]:
        tables[0].remarks.append(f"{where}: [{name}:…] keeps nothing, so #{name}# is rolled anew each time.")
    for modifier in sorted({one for piece in used for one in piece[1:]} - _MODIFIERS.keys())[:5]:
        tables[0].remarks.append(f"{where}: the modifier .{modifier} is not known, and changes nothing.")
    return tables
