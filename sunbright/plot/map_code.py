"""The code at a map's foot, which holds its seed and whatever overrode the seed.

Codes are on paper, so every later release must read them: no number here may change, and a list may only
grow at its end. A code is one whole number, read from its low end as tagged parts and then the seed.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar
from zlib import crc32

from msgspec import Struct

from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import OPTIONS, RULES
from sunbright.rules.page_format import Position
from sunbright.tables.worlds import world_names

T = TypeVar("T")

# No vowels, so that no word is spelled, and only one of each set of look-alikes.
LETTERS = "23456789CDFHJKMNPRTVWXY"
_MISREAD = str.maketrans("BGSUZ", "865V2")
# A prime just under two letters' worth: it catches any one wrong letter, and any two that changed places.
_CHECK, _CHECK_ROOM = 523, len(LETTERS) ** 2
_LONGEST_SEED = len(LETTERS) ** 20  # Past this, the seed is easier to type as itself.
_LONGEST_CODE = 400

SLIP = "has a slip in it. Compare it with the foot of the map."

_TAGS = 12
_END, _PASSAGES, _FACES, _REVERSE, _WORLD, _RULES, _OPTION, _TRAVELLER, _DEAL, _MOVED, _OWN = range(11)
_SEED_ALPHABETS = ("0123456789-", "0123456789- abcdefghijklmnopqrstuvwxyz", bytes(range(32, 127)).decode())
_UTF_8, _SEED_APART, _SEED_KINDS = 3, 4, 5
_ACROSS, _DOWN, _CORNER = 349, 165, 18.0  # Where a die may lie, in half millimetres.
_DEALT_PARTS = 9
_LISTED, _CHECKSUMS = 42, 9000

WORLD_NAMES = ("wayfarer", "alien", "drowned")
RULE_NAMES = ("sunbright", "rove", "crown-valor", "expedition")
OPTION_NAMES = ("wear", "knack", "hearsay", "fellow-traveller", "landmark", "three-notes")
TRAVELLER_VALUES: dict[str, Sequence[object]] = {
    "might": range(21),
    "dexterity": range(21),
    "focus": range(21),
    "ancestry": ("human", "dwarf", "halfling"),
    "senses": range(-2, 3),
    "armour": ("none", "leather", "chain", "plate"),
    "helmet": (False, True),
    "shield": (False, True),
    "supplies": range(10_000),
    "torches": range(10_000),
    "coins": range(10_000),
    "mount": (False, True),
    "wayfinder": ("none",),
    "tool": ("none",),
    "season": ("tight", "long"),
    "weather": (False, True),
    "dry_land": (False, True),
}


class MapCode(Struct, frozen=True):
    """Dice are in the order that they have before `reverse`. A long `seed` is printed apart."""

    seed: str
    passages: int | None = None
    faces: tuple[int, ...] = ()
    moved: tuple[int | Position, ...] = ()  # For each face: which of the seed's spots it has, or its own.
    reverse: bool = False
    world: str = WORLD_NAMES[0]
    rules: str = RULE_NAMES[0]
    options: tuple[str, ...] = ()
    traveller: dict[str, object] = {}
    deals: tuple[int, ...] = ()
    own_words: bool = False  # A player's files gave some of its words, and no code can hold those.

    @property
    def only_a_seed(self) -> bool:
        return self == MapCode(self.seed, own_words=self.own_words)

    @property
    def holds_seed(self) -> bool:
        return _packed_seed(self.seed)[0] != _SEED_APART


Digit = tuple[int, int]  # Its value, and how many values it could have had.


def _number(value: int) -> Iterator[Digit]:
    """Of any size, with small ones short."""
    while value >= 6:
        value, low = divmod(value - 6, 6)
        yield 6 + low, 12
    yield value, 12


def _numbered(name: str, known: Sequence[str]) -> int:
    """A name in no list is known by its checksum, so a new record has a code, if a longer one."""
    return known.index(name) if name in known else _LISTED + crc32(name.encode()) % _CHECKSUMS


def _parts(code: MapCode) -> Iterator[Digit]:
    if code.passages:
        yield from ((_PASSAGES, _TAGS), (code.passages - 1, 6))
    if code.faces:
        yield from ((_FACES, _TAGS), (len(code.faces) - 2, 6), *((face - 1, 6) for face in code.faces))
    if code.moved:
        yield _MOVED, _TAGS
        for spot in code.moved:
            yield spot + 1 if isinstance(spot, int) else 0, len(code.faces) + 1
            if not isinstance(spot, int):
                yield round((spot[0] - _CORNER) * 2), _ACROSS
                yield round((spot[1] - _CORNER) * 2), _DOWN
    for tag, given in ((_REVERSE, code.reverse), (_OWN, code.own_words)):
        if given:
            yield tag, _TAGS
    for tag, known, name in ((_WORLD, WORLD_NAMES, code.world), (_RULES, RULE_NAMES, code.rules)):
        if name != known[0]:
            yield from ((tag, _TAGS), *_number(_numbered(name, known)))
    for option in code.options:
        yield from ((_OPTION, _TAGS), *_number(_numbered(option, OPTION_NAMES)))
    for n, (field, values) in enumerate(TRAVELLER_VALUES.items()):
        if field in code.traveller:
            yield from ((_TRAVELLER, _TAGS), *_number(n), *_number(values.index(code.traveller[field])))
    for part, deal in enumerate(code.deals):
        if deal:
            yield from ((_DEAL, _TAGS), (part, _DEALT_PARTS), *_number(deal - 1))
    yield _END, _TAGS


def _packed_seed(seed: str) -> tuple[int, int]:
    """Its kind, and its letters as digits counted from one, so that 007 is not 7."""
    kind = next((n for n, letters in enumerate(_SEED_ALPHABETS) if set(seed) <= set(letters)), _UTF_8)
    digits = seed.encode() if kind == _UTF_8 else [_SEED_ALPHABETS[kind].index(one) for one in seed]
    base, number = 256 if kind == _UTF_8 else len(_SEED_ALPHABETS[kind]), 0
    for digit in reversed(digits[:100]):
        number = number * base + digit + 1
    return (kind, number) if 0 < number < _LONGEST_SEED else (_SEED_APART, 0)


def written(code: MapCode) -> str:
    kind, number = _packed_seed(code.seed)
    for value, values in reversed([*_parts(code), (kind, _SEED_KINDS)]):
        number = number * values + value
    number *= _CHECK_ROOM
    number += (1 - number) % _CHECK
    letters = ""
    while number:
        number, digit = divmod(number, len(LETTERS))
        letters = LETTERS[digit] + letters
    groups = -(-len(letters) // 5)
    return "-".join(
        letters[n * len(letters) // groups : (n + 1) * len(letters) // groups] for n in range(groups)
    )


class _Reader:
    def __init__(self, rest: int) -> None:
        self.rest = rest

    def digit(self, values: int) -> int:
        self.rest, value = divmod(self.rest, values)
        return value

    def number(self) -> int:
        value = self.digit(12)
        return value if value < 6 else value + 6 * self.number()

    def among(self, known: Sequence[T]) -> T:
        return known[self.number()]

    def name(self, known: Sequence[str], today: Iterable[str]) -> str:
        number = self.number()
        for name in today:
            if number in (_numbered(name, known), _numbered(name, ())):
                return name
        raise IndexError(number)

    def spot(self, dice: int) -> int | Position:
        if which := self.digit(dice + 1):
            return which - 1
        return _CORNER + self.digit(_ACROSS) / 2, _CORNER + self.digit(_DOWN) / 2

    def seed(self) -> str:
        kind = self.digit(_SEED_KINDS)
        if kind == _SEED_APART:
            return ""
        base, digits = 256 if kind == _UTF_8 else len(_SEED_ALPHABETS[kind]), []
        while self.rest:
            self.rest -= 1
            digits.append(self.digit(base))
        return bytes(digits).decode() if kind == _UTF_8 else "".join(_SEED_ALPHABETS[kind][n] for n in digits)

    def code(self) -> MapCode:
        """Raises IndexError at anything that is not in this release's lists."""
        passages, world, rules = None, WORLD_NAMES[0], RULE_NAMES[0]
        options: tuple[str, ...] = ()
        faces: tuple[int, ...] = ()
        moved: tuple[int | Position, ...] = ()
        traveller: dict[str, object] = {}
        deals, seen = [0] * _DEALT_PARTS, set()
        while (tag := self.digit(_TAGS)) != _END:
            seen.add(tag)
            if tag == _PASSAGES:
                passages = self.digit(6) + 1
            elif tag == _FACES:
                faces = tuple(self.digit(6) + 1 for _ in range(self.digit(6) + 2))
            elif tag == _MOVED:
                moved = tuple(self.spot(len(faces)) for _ in faces)
            elif tag == _WORLD:
                world = self.name(WORLD_NAMES, world_names())
            elif tag == _RULES:
                rules = self.name(RULE_NAMES, RULES)
            elif tag == _OPTION:
                options += (self.name(OPTION_NAMES, OPTIONS),)
            elif tag == _TRAVELLER:
                field = self.among(list(TRAVELLER_VALUES))
                traveller[field] = self.among(TRAVELLER_VALUES[field])
            elif tag == _DEAL:
                part = self.digit(_DEALT_PARTS)
                deals[part] = self.number() + 1
            elif tag not in (_REVERSE, _OWN):
                raise IndexError(tag)
        while deals and not deals[-1]:
            deals.pop()
        reverse, own = _REVERSE in seen, _OWN in seen
        return MapCode(
            self.seed(), passages, faces, moved, reverse, world, rules, options, traveller, tuple(deals), own
        )


def refused(typed: str, fault: str, hint: str = "", field: str = "map") -> SunbrightError:
    return SunbrightError(f"The map code {typed.strip()[:80]!r} {fault}", hint, field=field)


def read(typed: str) -> MapCode:
    """In either case, with or without its hyphens and the word before it."""
    letters = re.sub(r"^\s*MAP\s|[\s\-‐-―]", "", typed.upper()).translate(_MISREAD)
    number = 0
    if len(letters) <= _LONGEST_CODE and set(letters) <= set(LETTERS):
        for letter in letters:
            number = number * len(LETTERS) + LETTERS.index(letter)
    if number % _CHECK != 1:
        raise refused(typed, SLIP, "If the foot says “seed”, use --seed.")
    try:
        return _Reader(number // _CHECK_ROOM).code()
    except (IndexError, UnicodeDecodeError):
        raise refused(typed, "has a slip in it, or comes from a later release of Sunbright.") from None
