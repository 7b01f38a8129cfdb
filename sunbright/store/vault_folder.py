"""A vault's folder, which is the player's to edit.

Each file is sealed with what it is about and a digest of itself. So it is known again after a move or a new
name, any edit shows, and there is no list of files for a sync tool to lose.
"""

import os
import re
import struct
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from msgspec import Struct

from sunbright.rules.errors import SunbrightError
from sunbright.store.files import write_whole
from sunbright.store.folder import folded_name
from sunbright.store.windows import check_name

_SEAL = re.compile(rb"sunbright: ['\"]?s([0-9a-f]{12})-([0-9a-f]{8})-([0-9a-f]{12})['\"]?\r?\n")
_FRONT, _PNG_HEAD, _CHUNK = b"---\n", 33, b"tEXtComment\0"
_READ_FOR_A_SEAL = 16_000  # Bytes.


def _digest(data: bytes, length: int) -> bytes:
    return sha256(data).hexdigest()[:length].encode()


def _sealed(data: bytes, about: bytes, source: bytes) -> bytes:
    """As a note's last property, or a PNG's comment."""
    seal = b"sunbright: s%s-%s-%s\n" % (about, source, _digest(data, 12))
    if data.startswith(_FRONT):
        return data.replace(b"\n" + _FRONT, b"\n" + seal + _FRONT, 1)
    chunk = _CHUNK + seal
    framed = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return data[:_PNG_HEAD] + framed + data[_PNG_HEAD:]


class _Held(Struct, frozen=True):
    """A file as it is, less its seal."""

    data: bytes = b""
    source: bytes = b""
    untouched: bool = False


def _held(path: Path) -> _Held:
    try:
        data = path.read_bytes() if path.is_file() else b""
    except OSError:
        return _Held()
    if path.suffix == ".md":
        data = data.replace(b"\r\n", b"\n")  # Git may do that much unasked.
    if not (seal := _SEAL.search(data[:_READ_FOR_A_SEAL])):
        return _Held(data)
    before, after = (0, 0) if path.suffix == ".md" else (4 + len(_CHUNK), 4)
    data = data[: seal.start() - before] + data[seal.end() + after :]
    return _Held(data, seal[2], seal[3] == _digest(data, 12))


def _about(path: Path) -> bytes:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return seal[1] if (seal := _SEAL.search(file.read(_READ_FOR_A_SEAL))) else b""
    return b""


def _files(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]  # Obsidian's bin is .trash.
        yield from (Path(parent, name) for name in names if name.endswith((".md", ".png")))


class VaultFolder:
    """`owner` tells one campaign's files from another's. Give every file a `place`, then `write` each."""

    def __init__(self, folder: Path, owner: str) -> None:
        check_name(folder)
        if os.path.lexists(folder) and not folder.is_dir():
            raise SunbrightError(f"{folder} is a file, and a vault is a folder. Give another name.")
        self.folder, self._owner = folder, owner
        # A copy has a longer name than the note that it was made from.
        self._found = {
            path: _about(path) for path in sorted(_files(folder), key=lambda one: (len(one.name), one))
        }
        self._by_subject = {about: path for path, about in reversed(self._found.items())}
        self._taken = {folded_name(path.name) for path in self._found}
        self._subjects: dict[Path, bytes] = {}
        self.new: list[Path] = []
        self.updated: list[Path] = []
        self.edited: list[Path] = []

    def place(self, subject: str, folder: str, stem: str, ending: str = ".md") -> Path:
        """Where its file already is, so that no link breaks; or else under a name that no other has."""
        about = _digest(f"{self._owner}\n{subject}".encode(), 12)
        path = self._by_subject.get(about)
        if path is None:
            stems = (stem if n == 1 else f"{stem} ({n})" for n in count(1))
            path = next(filter(self._is_free, (self.folder / folder / f"{one}{ending}" for one in stems)))
        self._taken.add(folded_name(path.name))
        self._subjects[path] = about
        return path

    def _is_free(self, path: Path) -> bool:
        """A file with no seal, just where this one would go, is the player's own version of it."""
        rewritten = self._found.get(path) == b"" and path not in self._subjects
        return rewritten or folded_name(path.name) not in self._taken

    def write(self, path: Path, make: Callable[[], bytes], source: str = "") -> None:
        """Unless the player has edited it. What is slow to make is kept while its `source` is the same."""
        there, held, made_from = os.path.lexists(path), _held(path), _digest(source.encode(), 8)
        if source and held.untouched and held.source == made_from:
            return
        if source and there and not held.untouched:
            self.edited.append(path)
            return
        data = make()
        there, held = os.path.lexists(path), _held(path)  # Again, as that may have taken a while.
        # Obsidian mends the links to a note that is renamed, just as they are mended here.
        if there and not held.untouched and held.data != data:
            self.edited.append(path)
        elif held != _Held(data, made_from, True):
            write_whole({path: _sealed(data, self._subjects[path], made_from)})
            if held.data != data:
                (self.updated if there else self.new).append(path)
