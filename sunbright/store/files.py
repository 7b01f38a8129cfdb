"""Writes files whole or not at all, under names that any system takes."""

import os
import re
import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from sunbright.rules.errors import SunbrightError
from sunbright.rules.text import one_line

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")
_LONGEST_NAME_BYTES = 120


def file_stem(title: str, fallback: str = "journey") -> str:
    """`The "Salt" Road: 1/2?` becomes `the-salt-road-1-2`."""
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", one_line(title).lower()))
    stem = "-".join(words).encode()[:_LONGEST_NAME_BYTES].decode(errors="ignore").strip("-") or fallback
    return f"{stem}-{fallback}" if _WINDOWS_DEVICE.fullmatch(stem) else stem


def numbered(path: Path) -> Iterator[Path]:
    """map.pdf, map-2.pdf, map-3.pdf and so on."""
    yield path
    yield from (path.with_stem(f"{path.stem}-{n}") for n in count(2))


def unclaimed(path: Path, data: bytes) -> Path:
    """The first numbered name that is free, or that already holds these very bytes."""
    try:
        return next(
            name
            for name in numbered(path)
            if not name.exists() or (name.is_file() and name.read_bytes() == data)
        )
    except OSError as error:
        raise cannot_write(path, error) from error


def cannot_write(path: Path, error: OSError) -> SunbrightError:
    cause = "part of its path is a file" if isinstance(error, FileExistsError) else error.strerror or error
    return SunbrightError(
        f"Cannot write {path}: {cause}. Choose a folder that you can write to and that has room."
    )


def write_whole(files: Mapping[Path, bytes] | Iterable[tuple[Path, bytes]]) -> list[Path]:
    """Nothing takes its name until every file is safely on the disk. Returns the paths as given."""
    drafts: dict[Path, Path] = {}
    written: list[Path] = []
    new_folders: list[Path] = []
    path = Path()
    try:
        for path, data in files.items() if isinstance(files, Mapping) else files:
            if path.is_dir():
                raise SunbrightError(f"Cannot write {path}: it is a folder. Give a file name.")
            target = Path(os.path.realpath(path))  # Write through a link, not over it.
            written.append(path)
            new_folders += [folder for folder in target.parents if not folder.exists()]
            target.parent.mkdir(parents=True, exist_ok=True)
            drafts[target] = draft = target.with_name(f".sunbright-{secrets.token_hex(6)}.part")
            with draft.open("xb") as out:
                out.write(data)
                out.flush()
                os.fsync(out.fileno())
            with suppress(OSError):
                draft.chmod(target.stat().st_mode & 0o777)
        for path, draft in drafts.items():
            draft.replace(path)
        drafts, new_folders = {}, []
    except OSError as error:
        raise cannot_write(path, error) from error
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
        for folder in new_folders:
            with suppress(OSError):
                folder.rmdir()
    return written
