"""The text of a zine's file, cut into its head and its pages so that each knows its lines and comments."""

import re
import tomllib
from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

# How a file spells the keywords whose flags have other names, and what else it may call them.
SPELT = {"items": "item", "options": "with", "uses": "use"}
_ALSO = {key: keyword for keyword, key in SPELT.items()} | {"passage_name": "names", "picture": "image"}
_HEADING = re.compile(r"""(?i)\s*\[\[\s*["']?pages?["']?\s*\]\]""")
_KEY = re.compile(r"""\s*(?:\[\s*(?:page\.)?)?["']?([\w -]+?)["']?\s*[=.\]]""")


def keyword(key: str) -> str:
    """Whatever its case, and with hyphens, spaces or underscores."""
    plain = re.sub(r"[\s_-]+", "_", key.strip(" _-").lower())
    return _ALSO.get(plain, plain)


def spelt(name: str) -> str:
    return SPELT.get(name, name.replace("_", "-"))


def as_keys(message: str) -> str:
    return re.sub(r"(?<=[\s(])--(?=[a-z]{2})", "", message)


def _statements(lines: list[str]) -> Iterator[int]:
    """The lines on which a key or a heading begins, and not those within a long string or list."""
    start = 0
    for end, line in enumerate(lines):
        if end > start and not re.search(r"""["'\]}]""", line):
            continue
        try:
            tomllib.loads("\n".join(lines[start : end + 1]))
        except tomllib.TOMLDecodeError:
            continue
        if lines[start].strip()[:1] not in ("", "#"):
            yield start
        start = end + 1


class Written(Struct, frozen=True):
    """A stretch of a file, and the number of its first line."""

    text: str = ""
    line: int = 0

    def _found(self) -> Iterator[tuple[int, str]]:
        lines = self.text.split("\n")
        return ((self.line + n, lines[n]) for n in _statements(lines) if self.line)

    @property
    def heading_line(self) -> int:
        return next((n for n, _ in self._found()), self.line)

    def line_of(self, key: str) -> int:
        """0 if it is not here."""
        keys = ((n, _KEY.match(line[:200])) for n, line in self._found())
        return next((n for n, found in keys if found and keyword(found[1]) == keyword(key)), 0)


def cut_up(text: str) -> list[Written]:
    """Of valid TOML: the head, then each page with the comment that stands on it."""
    lines, starts = text.split("\n"), [0]
    for n in _statements(lines):
        if _HEADING.match(lines[n]):
            while n > starts[-1] and lines[n - 1].lstrip().startswith("#") and not _ends_string(lines[n - 1]):
                n -= 1
            starts.append(n)
    return [
        Written("".join(f"{line}\n" for line in lines[start:end]), start + 1)
        for start, end in pairwise([*starts, len(lines) - text.endswith("\n")])
    ]


def _ends_string(line: str) -> bool:
    """A Markdown heading may be the last line of a long string, and looks like a comment."""
    return '"""' in line or "'''" in line
