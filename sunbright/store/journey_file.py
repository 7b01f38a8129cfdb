"""Reads and writes one journey's file, which two programs may share."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path

import msgspec

from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import Journey
from sunbright.store.attachment import attached_save, is_pdf
from sunbright.store.check import flaw_in
from sunbright.store.files import cannot_write, write_whole
from sunbright.store.folder import is_there, reserve, shelf_folder, shelf_name, unfinished_file
from sunbright.store.save import MOST_BYTES, decode, encode, too_large
from sunbright.store.windows import check_name, opened

LOCK_WAIT_SECONDS = 15.0
MOST_PDF_BYTES = 8 * MOST_BYTES  # It holds the pages as well as the save.


def _read(path: Path) -> bytes:
    check_name(path)
    try:
        if path.is_dir():
            raise SunbrightError(f"{path} is a folder, not a journey. Give a save or a PDF.")
        with opened(path) as file:
            data = file.read(MOST_BYTES + 1)
            if len(data) > MOST_BYTES and is_pdf(data):
                data += file.read(MOST_PDF_BYTES - MOST_BYTES)
    except FileNotFoundError:
        missing = f"“{shelf_name(path)}” on the shelf" if path.parent == shelf_folder() else f"at {path}"
        hint = "sunbright list shows the shelf, and sunbright restore its bin."
        raise SunbrightError(f"There is no journey {missing}.", hint) from None
    except OSError as error:
        raise SunbrightError(
            f"Cannot read {path}: {error.strerror}. Check the name and its permissions."
        ) from None
    return data


def journey_from_bytes(data: bytes, source_name: str) -> Journey:
    """From a save, or a PDF that carries one."""
    if len(data) > (MOST_PDF_BYTES if is_pdf(data) else MOST_BYTES):
        raise too_large(source_name)
    return decode(attached_save(data, source_name) if is_pdf(data) else data, source_name)


def read_journey(path: Path) -> Journey:
    return journey_from_bytes(_read(path), str(path))


def holds_pdf(path: Path) -> bool:
    return is_pdf(_read(path))


def revision(journey: Journey) -> str:
    """Changes whenever the journey does."""
    return sha256(msgspec.json.encode(journey)).hexdigest()[:16]


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """The system lets go of the lock if its holder is killed."""
    from filelock import FileLock, Timeout

    target = Path(os.path.realpath(path))
    with ExitStack() as stack:
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(target.parent / f".{target.name}.lock", timeout=LOCK_WAIT_SECONDS))
        except Timeout:
            raise SunbrightError(f"Another program is holding {path}. Close it, and try again.") from None
        except OSError as error:
            raise cannot_write(path, error) from error
        yield


def _check_fit_for_a_save(path: Path) -> None:
    check_name(path)
    if path.suffix.lower() in (".pdf", ".png", ".svg", ".md"):
        raise SunbrightError(
            f"A journey cannot be saved as {path}, which names a page. End the name in .json."
        )


def write_journey(path: Path, journey: Journey) -> None:
    """Replaces whatever is there. To add to a journey, use `update_journey`."""
    _check_fit_for_a_save(path)
    data = encode(journey)
    with locked(path):
        write_whole({path: data})


def create_journey(path: Path, journey: Journey, *, again: bool = False) -> bool:
    """False, with nothing written, if the name is taken. `again` puts back a file that went during play."""
    _check_fit_for_a_save(path)
    if is_there(path):
        return False
    with locked(path):
        if is_there(path):
            return False
        write_whole({path: encode(journey)})
        reserve(path, path.stem)
        if not again:
            # Any half-typed words under this name were a deleted journey's.
            with suppress(OSError):
                unfinished_file(path).unlink()
    return True


def update_journey(path: Path, change: Callable[[Journey], Journey]) -> Journey:
    """Read, change and write under one lock, so that no other program's entry is overwritten."""
    if holds_pdf(path):
        raise SunbrightError(f"{path} is a PDF, which is never changed. Put its journey on the shelf first.")
    with locked(path):
        before = read_journey(path)
        after = change(before)
        if after != before:
            if flaw := flaw_in(after):
                raise SunbrightError(f"That would leave {path} damaged ({flaw}), so it was not done.")
            write_whole({path: encode(after)})
    return after
