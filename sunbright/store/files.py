"""Writes files whole or not at all."""

import os
import re
import secrets
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path

from sunbright.rules.errors import SunbrightError
from sunbright.store import windows

_PART = re.compile(r"\.sunbright-([0-9a-f]{12})(-[0-9]+)?\.part")
_STALE_SECONDS = 3600


def numbered(path: Path) -> Iterator[Path]:
    """map.pdf, map-2.pdf, map-3.pdf and so on."""
    yield path
    yield from (path.with_stem(f"{path.stem}-{n}") for n in count(2))


def cannot_write(path: Path, error: OSError) -> SunbrightError:
    cause = "part of its path is a file" if isinstance(error, FileExistsError) else error.strerror or error
    return SunbrightError(
        f"Cannot write {path}: {cause}. Choose a folder that you can write to and that has room."
    )


def write_whole(files: Mapping[Path, bytes] | Iterable[tuple[Path, bytes]]) -> list[Path]:
    """Nothing takes its name until every file is safely on the disk. Returns the paths as given."""
    with _parts(files.items() if isinstance(files, Mapping) else files) as parts:
        _rename(parts)
    return list(parts)


def write_new(path: Path, files: Sequence[bytes], endings: Sequence[str] = ("",)) -> list[Path]:
    """At the first numbered name that is free, or that holds these very bytes. No two programs get one name.

    Each file has its own of the `endings` after that one number.
    """
    with _parts((path.with_name(f".{path.name}.{n}"), data) for n, data in enumerate(files)) as parts:
        for choice in numbered(path):
            names = [choice.with_stem(choice.stem + ending) for ending in endings]
            if _reserve(dict(zip(names, files, strict=True))):
                break
        try:
            _rename(dict(zip(names, parts.values(), strict=True)))
        except BaseException:
            _remove(name for name in names if name.is_file() and not name.stat().st_size)
            raise
    return names


def _reserve(files: Mapping[Path, bytes]) -> bool:
    """Take all these names, by making an empty file at each, or none of them."""
    taken: list[Path] = []
    for path, data in files.items():
        try:
            path.touch(exist_ok=False)
            taken.append(path)
        except OSError as error:
            with suppress(OSError):
                if path.is_file() and path.read_bytes() == data:
                    continue
            _remove(taken)
            if not os.path.lexists(path):
                raise cannot_write(path, error) from error
            return False
    return True


@contextmanager
def _parts(files: Iterable[tuple[Path, bytes]]) -> Iterator[dict[Path, Path]]:
    """Each file, on the disk under a passing name. Any that the block does not rename is cleared away."""
    run = secrets.token_hex(6)
    parts: dict[Path, Path] = {}
    made: list[Path] = []
    new_folders: list[Path] = []
    try:
        for path, data in files:
            windows.check_name(path)
            try:
                if path.is_dir():
                    raise SunbrightError(f"Cannot write {path}: it is a folder. Give a file name.")
                target = _target(path)
                new_folders += [folder for folder in target.parents if not folder.exists()]
                target.parent.mkdir(parents=True, exist_ok=True)
                if not made:
                    _clear_stale_parts(target.parent)
                parts[path] = part = target.with_name(f".sunbright-{run}-{len(made)}.part")
                made.append(part)
                with part.open("xb") as out:
                    out.write(data)
                    out.flush()
                    os.fsync(out.fileno())
                if not windows.ON_WINDOWS:  # There, a read-only part could not be cleared away.
                    with suppress(OSError):
                        part.chmod(target.stat().st_mode & 0o777)
            except OSError as error:
                raise cannot_write(path, error) from error
        yield parts
        new_folders = []
    finally:
        _remove(made)
        for folder in new_folders:
            with suppress(OSError):
                folder.rmdir()


def _target(path: Path) -> Path:
    """A file is written through a link, not over it."""
    try:
        return Path(os.path.realpath(path))
    except ValueError:
        raise SunbrightError(
            f"Cannot write {path}: this system cannot spell that name. Give another."
        ) from None


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()


def _clear_stale_parts(folder: Path) -> None:
    """Those of a program that was killed. One still at work, on a long zine, keeps adding to its own."""
    runs: dict[str, list[Path]] = {}
    with suppress(OSError):
        for part in folder.glob(".sunbright-*.part"):
            if named := _PART.fullmatch(part.name):
                runs.setdefault(named[1], []).append(part)
        for parts in runs.values():
            if max(part.stat().st_mtime for part in parts) < time.time() - _STALE_SECONDS:
                _remove(parts)


def _replace(part: Path, path: Path) -> None:
    try:
        windows.patiently(partial(part.replace, _target(path)))
    except OSError as error:
        if windows.ON_WINDOWS and isinstance(error, PermissionError):
            raise SunbrightError(
                f"Cannot write {path}: it is open in another program, or read-only. Close it, and try again."
            ) from error
        raise cannot_write(path, error) from error


def _rename(parts: Mapping[Path, Path]) -> None:
    if windows.ON_WINDOWS and len(parts) > 1:
        # Moving a file onto itself finds one that is open elsewhere, before any other is replaced.
        for path in filter(Path.exists, parts):
            _replace(_target(path), path)
    for path, part in parts.items():
        _replace(part, path)
    # Until its folder is on the disk too, a power cut could take back a rename. Windows opens no folders.
    for folder in {part.parent for part in parts.values()}:
        with suppress(OSError):
            handle = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(handle)
            finally:
                os.close(handle)
