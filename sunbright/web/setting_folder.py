"""Lays out the files that came with an uploaded setting where its TOML expects them.

A browser sends chosen files with no folder, or under the chosen folder's name.
"""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from sunbright.tables.toml_file import names_in

_MOST_FILES = 400


def _sent_as(name: PurePosixPath, sent: Mapping[str, bytes]) -> bytes | None:
    """The one whose path ends most like this name."""

    def shared(path: str) -> int:
        pairs = zip(reversed(name.parts), reversed(path.split("/")), strict=False)
        return next(
            (n for n, (a, b) in enumerate(pairs) if a != b), min(len(name.parts), path.count("/") + 1)
        )

    best = max(sent, key=lambda path: (shared(path), -len(path)))
    return sent[best] if shared(best) else None


def lay_out(setting: Path, sent: Mapping[str, bytes]) -> None:
    """Only what the setting names is written, and only within its folder. Its reader refuses the rest."""
    folder, written = setting.parent.resolve(), [setting]
    for file in written:
        for name in names_in(file) if sent and file.suffix.lower() == ".toml" else ():
            with suppress(OSError, ValueError):
                path, data = (file.parent / name).resolve(), _sent_as(PurePosixPath(name), sent)
                if (
                    data is not None
                    and path.is_relative_to(folder)
                    and not path.exists()
                    and len(written) < _MOST_FILES
                ):
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(data)
                    written.append(path)
