"""Which way each character runs, by Unicode's bidirectional algorithm (UAX #9).

A level is even for left to right and odd for right to left. Overrides and isolates are not obeyed, as
`rules.text.tidy` lets none through. The libraries at hand give reordered text, and shaping needs the levels.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
# One letter for each class, so that a rule is a regular expression. Every other class is neutral: "o".
_CLASSES = {"L": "L", "R": "R", "AL": "A", "EN": "1", "AN": "2", "ES": "+", "ET": "$", "CS": ","}
_CLASSES |= {"NSM": "m", "BN": "x"}
_DEEPEST_BRACKETS = 63


@cache
def _class(char: str) -> str:
    return _CLASSES.get(unicodedata.bidirectional(char), "o")


def is_mixed(text: str) -> bool:
    """Whether any of it may run from right to left."""
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


def starts_right(text: str) -> bool:
    """A paragraph runs the way its first letter does."""
    return is_mixed(text) and next((kind for kind in map(_class, text) if kind in "LRA"), "L") != "L"


def _weak(kinds: str, base: str) -> str:
    """Rules W1 to W7: marks, and numbers with their signs."""
    kinds = re.sub("(.)m+", lambda found: found[1] * len(found[0]), base + kinds)
    kinds = re.sub("A[^LR]*", lambda found: found[0].replace("1", "2").replace("A", "R"), kinds)
    kinds = re.sub("(?<=2),(?=2)", "2", re.sub("(?<=1)[+,](?=1)", "1", kinds))
    kinds = re.sub("[$1]+", lambda found: "1" * len(found[0]) if "1" in found[0] else found[0], kinds)
    return re.sub("L[^R]*", lambda found: found[0].replace("1", "L"), re.sub("[+$,]", "o", kinds))[1:]


@cache
def _closer(opener: str) -> str:
    following = (chr(ord(opener) + step) for step in (1, 2))
    return next((char for char in following if unicodedata.category(char) == "Pe"), "")


def _bracket_pairs(text: str) -> Iterator[tuple[int, int]]:
    waiting: list[tuple[str, int]] = []
    mirrored = {char for char in set(text) if unicodedata.mirrored(char)}
    for at, char in enumerate(text if mirrored else ""):
        if char not in mirrored:
            continue
        if unicodedata.category(char) == "Ps":
            if len(waiting) == _DEEPEST_BRACKETS:
                return
            waiting.append((_closer(char), at))
        elif depths := [depth for depth, (closer, _) in enumerate(waiting) if closer == char]:
            yield waiting[depths[-1]][1], at
            del waiting[depths[-1] :]


def _neutral(text: str, kinds: str, base: str) -> str:
    """Rules N0 to N2: a pair of brackets runs one way, and other signs follow their neighbours."""
    ways = re.sub("[12]", "R", kinds)
    for start, end in sorted(_bracket_pairs(text)):
        if inside := set(ways[start:end]) - {"o"}:
            way = base if base in inside else (base + ways[:start]).rstrip("o")[-1]
            for at in (start, end):
                after = at + 1
                while after < len(text) and _class(text[after]) == "m":
                    after += 1
                ways = ways[:at] + way * (after - at) + ways[after:]
    ways = re.sub(r"(?<=([LR]))o+(?=\1)", lambda found: found[1] * len(found[0]), base + ways + base)
    return ways[1:-1].replace("o", base)


@lru_cache(maxsize=4096)
def levels_of(text: str, right_to_left: bool) -> bytes:
    """The level of each character of a paragraph."""
    base = "R" if right_to_left else "L"
    seen = "".join([char for char in text if _class(char) != "x"])
    kinds = _weak("".join(map(_class, seen)), base)
    left = 2 if right_to_left else 0
    levels = [
        2 if kind in "12" else 1 if way == "R" else left
        for kind, way in zip(kinds, _neutral(seen, kinds, base), strict=True)
    ]
    if len(seen) < len(text):  # A joiner stays with the letter before it.
        for at, char in enumerate(text):
            if _class(char) == "x":
                levels.insert(at, levels[at - 1] if at else int(right_to_left))
    return bytes(levels)


def left_to_right(levels: Sequence[int]) -> list[int]:
    """The order in which things at these levels stand on the line."""
    order = list(range(len(levels)))
    for pattern in (b"\2+", b"[\1\2]+"):
        for found in re.finditer(pattern, bytes(levels)):
            order[found.start() : found.end()] = order[found.start() : found.end()][::-1]
    return order
