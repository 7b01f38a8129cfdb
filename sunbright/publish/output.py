"""Where a run's files go: never over what it read, nor over a file that it was not asked to write."""

import os
import re
import struct
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from sunbright.rules.errors import SunbrightError
from sunbright.store.files import numbered, write_whole

Warn = Callable[[str], None]
File = tuple[Path, bytes]

_PNG_START, _PNG_END_BYTES = b"\x89PNG", 12
_LARGEST_PAGE_BYTES = 200_000_000


def _seal(first: bytes, page: bytes) -> tuple[bytes, int]:
    """A comment that ties a later page to its first, and how many of the file's bytes follow it."""
    words = f"Sunbright later page {sha256(first + page).hexdigest()[:16]}".encode()
    if not page.startswith(_PNG_START):
        return b"<!-- " + words + b" -->\n", 0
    chunk = b"tEXtComment\0" + words
    return struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)), _PNG_END_BYTES


def _sealed(first: bytes, page: bytes) -> bytes:
    seal, after = _seal(first, page)
    place = len(page) - after
    return page[:place] + seal + page[place:]


def _follows(first: bytes, data: bytes) -> bool:
    """Whether this was written as a later page of `first`, and neither has been changed since."""
    seal, after = _seal(b"", data[: len(_PNG_START)])
    end = len(data) - after
    return data == _sealed(first, data[: end - len(seal)] + data[end:])


def page_files(path: Path, pages: Iterable[bytes]) -> Iterator[File]:
    """map.png, map-page-2.png and so on, each made only when it is asked for."""
    first = b""
    for n, page in enumerate(pages, 1):
        if n == 1:
            yield path, (first := page)
        else:
            yield path.with_stem(f"{path.stem}-page-{n}"), _sealed(first, page)


def contents_of(path: Path) -> bytes:
    """Nothing, unless it is a file that could be a page."""
    with suppress(OSError, ValueError):
        if path.is_file() and path.stat().st_size < _LARGEST_PAGE_BYTES:
            return path.read_bytes()
    return b""


def _later_pages(path: Path) -> set[Path]:
    """Those that were written with the file now at `path`."""
    first = contents_of(path) if path.suffix.lower() in (".png", ".svg") else b""
    named = re.compile(rf"{re.escape(path.stem)}-page-[-0-9]+{re.escape(path.suffix)}")
    with suppress(OSError):
        beside = path.parent.iterdir() if first else ()
        return {one for one in beside if named.fullmatch(one.name) and _follows(first, contents_of(one))}
    return set()


class Output:
    """One run's files. `inputs` are those that it read."""

    def __init__(self, warn: Warn, inputs: Sequence[Path] = ()) -> None:
        self.warn, self._inputs = warn, inputs
        self._stale: set[Path] = set()

    def check(self, path: Path) -> Path:
        for source in self._inputs:
            with suppress(OSError, ValueError):
                if path.samefile(source):
                    raise SunbrightError(f"Writing {path} would replace {source}, an input. Give a new name.")
        return path

    def pages(self, path: Path, pages: Iterable[bytes]) -> Iterator[File]:
        """Only `path` was asked for, so a later page steps round a file that has its name."""
        earlier = _later_pages(self.check(path))
        self._stale |= earlier
        for name, page in page_files(path, pages):
            free = next(
                one
                for one in numbered(name)
                if one == path or one in earlier or not os.path.lexists(one) or contents_of(one) == page
            )
            if free != name:
                self.warn(f"{name} is another file, and is left as it is. That page is {free}.")
            yield free, page

    def write(self, files: Iterable[File]) -> list[Path]:
        """All of them or none. Pages left over from a longer run under the same name are then removed."""
        written = write_whole((self.check(path), data) for path, data in files)
        for path in self._stale.difference(written):
            with suppress(OSError):
                path.unlink()
        return written
