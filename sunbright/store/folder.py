"""The shelf's folder: where it is, which saves are in it, and what is kept beside them."""

import os
import unicodedata
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from sunbright.store.stems import as_text
from sunbright.store.windows import fault_in_name


def shelf_folder() -> Path:
    if home := os.environ.get("SUNBRIGHT_HOME"):
        return Path(home).expanduser()
    from platformdirs import user_data_path

    return user_data_path("sunbright", appauthor=False)


def change_stamp(stat: os.stat_result) -> str:
    """A sync tool can keep a file's size and time of writing, but not its time of change."""
    return f"{stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns} {stat.st_ino}"


def is_there(path: Path) -> bool:
    """Unlike `Path.exists`, this never raises, however odd the name."""
    return not fault_in_name(path) and os.path.lexists(path)


def is_file(path: Path) -> bool:
    try:
        return not fault_in_name(path) and path.is_file()
    except OSError:
        return False


def folded_name(name: str) -> str:
    """Some systems tell neither case nor the two spellings of an accent apart."""
    return unicodedata.normalize("NFC", name).casefold()


def as_spelt(file: Path) -> Path:
    """Windows and macOS open trip.json as Trip.json too, but a campaign knows it by one name."""
    with suppress(OSError):
        if is_there(file.with_name(file.name.swapcase())):
            names = os.listdir(file.parent)  # noqa: PTH208
            if file.name not in names:
                alike = (name for name in names if folded_name(name) == folded_name(file.name))
                return file.with_name(next(alike, file.name))
    return file


def _entries() -> list[os.DirEntry[str]]:
    try:
        with os.scandir(shelf_folder()) as entries:
            return [one for one in entries if one.name.endswith(".json") and not one.name.startswith(".")]
    except OSError:
        return []


def shelf_files() -> list[tuple[Path, os.stat_result]]:
    """The last one played comes first."""
    folder, found = shelf_folder(), []
    for entry in _entries():
        with suppress(OSError):
            if entry.is_file():
                save = folder / entry.name
                found.append((save, save.stat()))  # On Windows, the entry's own lacks the file's number.
    return sorted(found, key=lambda file: (-file[1].st_mtime_ns, file[0].name))


def shelf_journeys() -> list[Path]:
    return [path for path, _ in shelf_files()]


def _is_text(name: str) -> bool:
    return name.encode(errors="replace").decode() == name


def shelf_name(save: Path) -> str:
    """Its file's name, as text that can be shown and typed, even if an old system wrote it in Latin-1."""
    if _is_text(save.stem):
        return save.stem
    name = as_text(save.stem)
    twin = save.with_stem(name)
    taken = is_there(twin)
    return quote(os.fsencode(save.stem)) if taken or not name.isprintable() else name


def save_called(name: str) -> Path | None:
    """The save with just that `shelf_name`."""
    for entry in _entries():
        if entry.name == f"{name}.json" or not _is_text(entry.name):
            save = shelf_folder() / entry.name
            if shelf_name(save) == name and is_file(save):
                return save
    return None


def unfinished_file(save: Path) -> Path:
    """Where the browser keeps the journey's half-typed words."""
    return save.parent / ".unfinished" / save.name


def reserved_for(save: Path) -> str | None:
    """The one name that it answers to besides its own; None for an old save that no name has asked for."""
    try:
        return (save.parent / ".names" / save.stem).read_text(encoding="utf-8")
    except (OSError, ValueError):
        return None


def shelved_at(save: Path) -> int | None:
    """When its name was reserved, which tells it from a deleted journey that had the same name and seed."""
    try:
        return (save.parent / ".names" / save.stem).stat().st_mtime_ns
    except (OSError, ValueError):
        return None


def reserve(save: Path, stem: str) -> None:
    """Without this record the save still opens, so a failure to write it is let pass."""
    if save.parent == shelf_folder():
        with suppress(OSError, ValueError):
            (save.parent / ".names").mkdir(exist_ok=True)
            (save.parent / ".names" / save.stem).write_text(stem, encoding="utf-8")
