"""Where a line may end, by Unicode's rules (UAX #14) and ICU's dictionaries for Thai and its neighbours."""

import re
from functools import lru_cache
from itertools import accumulate

from icu4py.breakers import CharacterBreaker, LineBreaker

from sunbright.scene.direction import is_mixed, levels_of, starts_right

_SPACES = re.compile("[^\\S\u00a0\u2007\u202f\u3000]+")  # Not those that forbid a break, nor the wide one.


class Line(str):
    """Words cut from a paragraph that has right-to-left text, with what only the whole paragraph can tell.

    `slack` is the room left on the line, in mm.
    """

    right_to_left = False
    levels = b""
    slack = 0.0


def cut(words: str, right_to_left: bool, levels: bytes = b"", slack: float = 0.0) -> Line:
    line = Line(words)
    line.right_to_left, line.levels, line.slack = right_to_left, levels, slack
    return line


def runs_right(text: str) -> bool:
    return text.right_to_left if isinstance(text, Line) else starts_right(text)


def levels_in(text: str) -> bytes:
    """Empty if all of it runs left to right."""
    if isinstance(text, Line):
        return text.levels or levels_of(str(text), text.right_to_left)
    return levels_of(text, starts_right(text)) if is_mixed(text) else b""


def indent(line: str) -> float:
    """What to add to its x so that a right-to-left line begins at the right end of its rule."""
    return line.slack if isinstance(line, Line) and line.right_to_left else 0.0


@lru_cache(maxsize=4096)
def single_spaced(paragraph: str) -> str:
    return _SPACES.sub(" ", paragraph).strip()


def ends_of(text: str, *, letters: bool = False) -> list[int]:
    """Every place where Unicode allows a break, or else the end of each letter with its accents."""
    return list(accumulate(map(len, (CharacterBreaker if letters else LineBreaker)(text, "und"))))


@lru_cache(maxsize=4096)
def word_ends(paragraph: str) -> tuple[int, ...]:
    """Names, flags and addresses stay whole at their hyphens and slashes, and no soft hyphen is taken."""

    def inside(end: int) -> bool:
        pair = paragraph[end - 1 : end + 1]
        return len(pair) == 2 and (pair[0] == "\u00ad" or (pair[0] != " " and max(pair) < "\u0530"))

    return tuple(end for end in ends_of(paragraph) if not inside(end))
