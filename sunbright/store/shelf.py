"""Where saves are kept, and how two programs share one."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path

import msgspec

from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import Journey
from sunbright.rules.state import state_of
from sunbright.store.carried import carried_save, is_pdf
from sunbright.store.check import flaw_in
from sunbright.store.files import cannot_write, file_stem, numbered, write_whole
from sunbright.store.save import MOST_BYTES, decode, encode, too_large

LOCK_WAIT_SECONDS = 15.0


def shelf_folder() -> Path:
    if home := os.environ.get("SUNBRIGHT_HOME"):
        return Path(home).expanduser()
    from platformdirs import user_data_path

    return user_data_path("sunbright", appauthor=False)


def shelf_journeys() -> list[Path]:
    """The last one played comes first."""
    found = []
    for path in shelf_folder().glob("*.json"):
        with suppress(OSError):
            if path.is_file() and not path.name.startswith("."):
                found.append((-path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(found)]


def is_there(path: Path) -> bool:
    """Unlike `Path.exists`, this never raises, however odd the name."""
    return os.path.lexists(path)


def locate(path_or_name: str) -> Path:
    """Where the journey is, or where it would be made. What has a folder or an ending is a path."""
    if not path_or_name.strip():
        raise SunbrightError("The journey's name is empty. Give a name from sunbright list, or a path.")
    path, shelf = Path(path_or_name), shelf_folder()
    if path.name != path_or_name:
        return path
    by_title = shelf / f"{file_stem(path_or_name)}.json"
    if re.fullmatch(r"\.[A-Za-z]\w*", path.suffix):
        places = [path, shelf / path.name, shelf / f"{path.name}.json"]
    else:
        places = [shelf / f"{path.name}.json", by_title, path]
    for place in places:
        with suppress(OSError):
            if place.is_file():
                return place
    return path if places[0] == path else by_title


def name_of(path: Path) -> str:
    """What to type to open it again."""
    return path.stem if path.parent == shelf_folder() and locate(path.stem) == path else str(path)


def _read(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise SunbrightError(f"{path} is a folder, not a journey. Give a save or a PDF.")
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        missing = f"“{path.stem}” on the shelf" if path.parent == shelf_folder() else f"at {path}"
        raise SunbrightError(f"There is no journey {missing}. sunbright list shows the shelf.") from None
    except OSError as error:
        raise SunbrightError(
            f"Cannot read {path}: {error.strerror}. Check the name and its permissions."
        ) from None
    return data


def journey_from_bytes(data: bytes, source_name: str) -> Journey:
    """From a save, or a PDF that carries one."""
    if len(data) > MOST_BYTES:
        raise too_large(source_name)
    return decode(carried_save(data, source_name) if is_pdf(data) else data, source_name)


def read_journey(path: Path) -> Journey:
    return journey_from_bytes(_read(path), str(path))


def holds_pdf(path: Path) -> bool:
    return is_pdf(_read(path))


def revision(journey: Journey) -> str:
    """Changes whenever the journey does."""
    return sha256(msgspec.json.encode(journey)).hexdigest()[:16]


@contextmanager
def _locked(path: Path) -> Iterator[None]:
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


def _check_ending(path: Path) -> None:
    if path.suffix.lower() in (".pdf", ".png", ".svg", ".md"):
        raise SunbrightError(
            f"A journey cannot be saved as {path}, which names a page. End the name in .json."
        )


def write_journey(path: Path, journey: Journey) -> None:
    """Replaces whatever is there. To add to a journey, use `update_journey`."""
    _check_ending(path)
    data = encode(journey)
    with _locked(path):
        write_whole({path: data})


def create_journey(path: Path, journey: Journey) -> bool:
    """False, with nothing written, if the name is taken."""
    _check_ending(path)
    if is_there(path):
        return False
    with _locked(path):
        if is_there(path):
            return False
        write_whole({path: encode(journey)})
    return True


def update_journey(path: Path, change: Callable[[Journey], Journey]) -> Journey:
    """Read, change and write under one lock, so that no other program's entry is overwritten."""
    if holds_pdf(path):
        raise SunbrightError(f"{path} is a PDF, which is never changed. Put its journey on the shelf first.")
    with _locked(path):
        before = read_journey(path)
        after = change(before)
        if after != before:
            if flaw := flaw_in(after):
                raise SunbrightError(f"That would leave {path} damaged ({flaw}), so it was not done.")
            write_whole({path: encode(after)})
    return after


def shelve(journey: Journey) -> Path:
    """Save it under a new name, made from its title."""
    stem = file_stem(state_of(journey).label)
    return next(path for path in numbered(shelf_folder() / f"{stem}.json") if create_journey(path, journey))


def shelve_once(journey: Journey) -> Path:
    """Like `shelve`, unless the shelf has this journey already, at this point or further on."""
    for path in shelf_journeys():
        with suppress(SunbrightError):
            known = read_journey(path)
            if known.setup == journey.setup and known.log[: len(journey.log)] == journey.log:
                return path
    return shelve(journey)
