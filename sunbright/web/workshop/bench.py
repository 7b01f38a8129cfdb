"""Keeps the workshop's zines. Each is a folder on the shelf whose zine.toml the command line binds too.

What is no part of a zine lies in a file apart: the maps on the table, and the steps that Undo takes back.
"""

import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from sunbright.publish.description import Part, Zine
from sunbright.publish.zine_file import zine_from_text, zine_text
from sunbright.publish.zine_keys import Table
from sunbright.rules.errors import SunbrightError
from sunbright.store.files import cannot_write, write_whole
from sunbright.store.folder import is_file, shelf_folder
from sunbright.store.journey_file import locked
from sunbright.tables.text_file import decoded, read_text

FILE = "zine.toml"
_MOST_STEPS = 60
_MUCH_CUT = 20  # Characters.


class Step(Struct, frozen=True):
    """A zine at one moment. `ids` tell its pages apart, however another tab has moved them."""

    text: str = ""
    ids: list[str] = []
    dealt: dict[str, Table] = {}
    texts: dict[str, str] = {}  # The text files that differ in the step beside it.
    doing: str = ""  # What led from it to the next step.

    @property
    def length(self) -> int:
        return len(self.text) + sum(map(len, self.texts.values()))


class _Apart(Struct, frozen=True):
    now: Step = Step()
    before: list[Step] = []
    after: list[Step] = []
    uploads: list[str] = []


def zines_folder() -> Path:
    return shelf_folder() / "zines"


def zine_files() -> list[Path]:
    """The last one changed comes first."""
    found = [path for path in zines_folder().glob(f"*/{FILE}") if is_file(path)]
    return sorted(found, key=lambda path: -path.stat().st_mtime_ns)


def new_id() -> str:
    return secrets.token_hex(4)


def write_into(folder: Path, files: Mapping[str, bytes]) -> None:
    try:
        for name in files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(folder, error) from error
    write_whole({folder / name: data for name, data in files.items()})


def new_folder() -> Path:
    for number in count(1):
        folder = zines_folder() / str(number)
        try:
            folder.mkdir(parents=True)
        except FileExistsError as error:
            if not zines_folder().is_dir():
                raise cannot_write(folder, error) from error
            continue
        except OSError as error:
            raise cannot_write(folder, error) from error
        _apart_file(folder / FILE).unlink(missing_ok=True)  # That of a zine whose folder was deleted.
        return folder
    raise AssertionError


def _apart_file(path: Path) -> Path:
    return zines_folder() / ".workshop" / f"{path.parent.name}.json"


@dataclass
class Bench:
    """A zine being worked on. `head` has all but its pages. `dealt` is the maps on the table, kept or not."""

    path: Path
    head: Zine
    pages: dict[str, Part]
    dealt: dict[str, Table]
    before: list[Step]
    after: list[Step]
    uploads: list[str]
    read: Step
    texts: dict[str, str] = field(default_factory=dict)  # To be written.
    notice: str = ""

    @property
    def zine(self) -> Zine:
        return replace(self.head, pages=list(self.pages.values()))

    def text_of(self, name: str) -> str:
        """As it was typed, which `read_text` would tidy."""
        path = self.head.file(name)
        return decoded(path.read_bytes(), path).replace("\r\n", "\n")

    def _as_read(self, texts: Iterable[str], doing: str = "") -> Step:
        return replace(self.read, texts={one: self.text_of(one) for one in texts}, doing=doing)

    def keep(self, doing: str) -> None:
        """Writes what has changed. A run of typing in one box is one step to undo, until it cuts much out."""
        now, old = (
            Step(zine_text(self.zine), list(self.pages), self.dealt, self.texts),
            self._as_read(self.texts),
        )
        zine_from_text(now.text, self.path, sealed=True)  # Never write what would not open again.
        if now == old:
            return
        typing = doing.startswith("set ") and self.before and self.before[-1].doing == doing
        if doing and (self.notice or not typing or old.length - now.length > _MUCH_CUT):
            self.before = [*self.before, replace(old, doing=doing)][-_MOST_STEPS:]
        self.after = []
        self._write(now)

    def step(self, way: str) -> None:
        """Undo, or redo."""
        source, other = (self.before, self.after) if way == "undo" else (self.after, self.before)
        if not source:
            raise SunbrightError(f"There is nothing to {way}.")
        last = source.pop()
        other.append(self._as_read(last.texts))
        self._write(last)

    def _write(self, now: Step) -> None:
        files = {self.head.file(name): text.encode() for name, text in now.texts.items()}
        apart = msgspec.json.encode(_Apart(now, self.before, self.after, self.uploads))
        write_whole(files | {self.path: now.text.encode(), _apart_file(self.path): apart})


def _read(path: Path) -> Bench:
    apart = _Apart()
    with suppress(OSError, msgspec.DecodeError):
        apart = msgspec.json.decode(_apart_file(path).read_bytes(), type=_Apart)
    ours = path.read_bytes() == apart.now.text.encode()
    text = apart.now.text if ours else read_text(path)
    zine, ids = zine_from_text(text, path, sealed=True), apart.now.ids
    if not ours or len(ids) != len(zine.pages):
        # It was opened or edited by hand, and Undo must not take that back unseen.
        ids = [f"{sha256(text.encode()).hexdigest()[:6]}-{n}" for n in range(len(zine.pages))]
        apart = replace(apart, before=[], after=[])
    pages, now = dict(zip(ids, zine.pages, strict=True)), Step(text, ids, apart.now.dealt)
    head = replace(zine, pages=())
    return Bench(path, head, pages, dict(now.dealt), apart.before, apart.after, apart.uploads, now)


@contextmanager
def at_bench(path: Path) -> Iterator[Bench]:
    """No other tab or server changes it meanwhile."""
    with locked(_apart_file(path)):
        yield _read(path)
