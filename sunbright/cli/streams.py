"""The standard streams and the arguments as text, however they were encoded."""

import glob
import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, TextIO

from sunbright.rules import shell
from sunbright.rules.errors import SunbrightError

# Well over the longest note in any encoding, so that the note's own limit is the one that players meet.
_MOST_BYTES = 2_000_000
_SOURCE = "Standard input"


def prepare_output() -> None:
    """Windows would write a file or a pipe in a code page that has few of the world's letters."""
    encoding = "utf-8" if shell.ON_WINDOWS and not os.environ.get("PYTHONIOENCODING") else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def is_terminal(stream: TextIO | None) -> bool:
    """Windows says that NUL is one, but opens it as a plain file."""
    if stream is None or not stream.isatty():
        return False
    return not (shell.ON_WINDOWS and isinstance(getattr(stream.buffer, "raw", stream.buffer), io.FileIO))


def _as_paths(word: str) -> list[str]:
    if re.match(r"~[/\\]", word):
        word = os.path.expanduser(word)  # noqa: PTH111
    pattern = re.search(r"[*?].*\.[A-Za-z]+$|[/\\][^ ]*\*$", word)
    return (sorted(glob.glob(word)) if pattern else []) or [word]  # noqa: PTH207


def arguments() -> list[str]:
    """Windows' shells leave ~/ and *.json to the program.

    Click would fill those in, and with them any $NAME, %NAME%, ~ or * among a player's words.
    """
    words = sys.argv[1:]
    if not shell.ON_WINDOWS:
        return words
    paths = words[:2] if words[:1] == ["note"] else words
    return [one for word in paths for one in _as_paths(shell.unnumbered(word))] + words[len(paths) :]


def _endless() -> SunbrightError:
    return SunbrightError(
        f"{_SOURCE} goes on past {_MOST_BYTES // 10**6} MB, which is more than a note can hold."
    )


def _text_of(data: bytes, source: str, local: str) -> str:
    """As a file is read. Where the `local` code page is not UTF-8, it is the next best guess."""
    from sunbright.cli.code_pages import likeliest, system_pages
    from sunbright.cli.options import warn
    from sunbright.tables.text_file import decoded, wide_encoding

    if not wide_encoding(data):
        with suppress(UnicodeError):
            return data.decode().removeprefix("\ufeff")
        if readings := likeliest(data, [local, *system_pages()]):
            if len(readings) > 1:
                one, other = (re.findall(r"\S*[^\0-\x7f]\S*", text)[0][:40] for text in readings[:2])
                warn(
                    f"{source} is not UTF-8, and was read as {one}. If it was {other}, run chcp 65001 first."
                )
            return readings[0]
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
