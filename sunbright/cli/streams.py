"""Standard input and arguments as text, however they were encoded."""

import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from sunbright.rules.errors import SunbrightError

# Well over the longest note in any encoding, so that the note's own limit is the one that players meet.
_MOST_BYTES = 2_000_000
_SOURCE = "Standard input"


def _endless() -> SunbrightError:
    return SunbrightError(
        f"{_SOURCE} goes on past {_MOST_BYTES // 10**6} MB, which is more than a note can hold."
    )


def _text_of(data: bytes, source: str, local: str) -> str:
    """As a file is read. Where the `local` code page is not UTF-8, it is the next best guess."""
    from sunbright.tables.text_file import decoded, wide_encoding

    for encoding in () if wide_encoding(data) else ("utf-8", local):
        with suppress(UnicodeError):
            return data.decode(encoding).removeprefix("\ufeff")
    return decoded(data, Path(source)).removeprefix("\ufeff")


def _undecoded(text: str) -> bool:
    """Python stands these in for bytes that it could not read."""
    return bool(re.search("[\udc80-\udcff]", text))


def typed_words(argument: str) -> str:
    """An argument that is the player's words, even if the locale could not read it."""
    return _text_of(os.fsencode(argument), "An argument", "utf-8") if _undecoded(argument) else argument


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SunbrightError(f"Cannot read standard input: {error.strerror or error}.") from error


def all_input() -> str:
    if sys.stdin is None:
        raise SunbrightError(f"{_SOURCE} is closed.", "Give the words in place of the -.")
    with _reading():
        data = sys.stdin.buffer.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise _endless()
    return _text_of(data, _SOURCE, sys.stdin.encoding)


@cache
def _made_ready(stream: "io.TextIOWrapper[Any]") -> str:
    """Its local code page. Its encoding can only be set once, before the first read."""
    from sunbright.tables.text_file import wide_encoding

    local = stream.encoding
    wide = isinstance(stream.buffer, io.BufferedReader) and wide_encoding(stream.buffer.peek())
    stream.reconfigure(encoding=wide or "utf-8", errors="replace" if wide else "surrogateescape")
    return local


def piped_lines() -> Iterator[str]:
    """Each as soon as it comes, since the program at the other end may be waiting for the reply."""
    stream, local = sys.stdin, "utf-8"
    if stream is None:
        return
    with _reading():
        if isinstance(stream, io.TextIOWrapper):
            local = _made_ready(stream)
        while line := stream.readline(_MOST_BYTES):
            if len(line) == _MOST_BYTES:
                raise _endless()
            if _undecoded(line):
                line = _text_of(line.encode(errors="surrogateescape"), _SOURCE, local)
            yield line.removeprefix("\ufeff")
