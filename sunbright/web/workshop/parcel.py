"""A zine and the files that it names, in and out of the browser: one TOML file, or a zip."""

import os
import shutil
import zlib
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile, ZipInfo

from msgspec.structs import replace

from sunbright.publish.description import USUAL_COUNT, Saved, Zine
from sunbright.publish.gather import named_files
from sunbright.publish.zine_file import read_zine, zine_text
from sunbright.rules.errors import SunbrightError
from sunbright.store.folder import is_file, is_there
from sunbright.store.stems import file_stem
from sunbright.web.workshop.bench import FILE, Bench, new_folder, write_into

MOST_BYTES = 200_000_000
_MOST_FILES = 2000


def _inside(name: str) -> PurePosixPath | None:
    """None for a name that could lead out of a folder, on any system."""
    path = PurePosixPath(name.replace("\\", "/"))
    odd = path.is_absolute() or ".." in path.parts or ":" in name or "\0" in name
    return None if odd or not path.parts else path


def _unzipped(name: str, data: bytes) -> dict[PurePosixPath, bytes]:
    try:
        with ZipFile(BytesIO(data)) as archive:
            entries = [one for one in archive.infolist() if not one.is_dir()]
            if len(entries) > _MOST_FILES or sum(one.file_size for one in entries) > MOST_BYTES:
                most = f"{_MOST_FILES:,} files or {MOST_BYTES // 10**6} MB"
                raise SunbrightError(f"{name} holds more than {most}. Zip only the zine’s own files.")
            paths = ((_inside(one.filename), one) for one in entries)
            return {path: archive.read(one) for path, one in paths if path and "__MACOSX" not in path.parts}
    except (BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError) as error:
        raise SunbrightError(
            f"{name} is a damaged or locked zip. Make it again, with no password."
        ) from error


def _zine_among(files: Mapping[PurePosixPath, bytes]) -> PurePosixPath:
    """Settings are TOML too, but have no pages."""
    found = [path for path in files if path.suffix.lower() == ".toml"]
    if not found:
        raise SunbrightError("There is no zine here. Choose its .toml file, or a zip that holds it.")
    return min(found, key=lambda one: (one.name != FILE, b"[[page" not in files[one], len(one.parts)))


def missing_files(zine: Zine) -> list[str]:
    """Those that the zine names within its folder, and that are not there."""
    saved = (part.journey for part in zine.pages if isinstance(part, Saved))
    on_shelf = {name for name in saved if isinstance(name, str) and not Path(name).suffix}
    within = (one for one in named_files(zine) if one.is_relative_to(zine.folder))
    names = (_inside(one.relative_to(zine.folder).as_posix()) for one in within)
    wanted = dict.fromkeys(str(name) for name in names if name)
    return [name for name in wanted if name not in on_shelf and not is_there(zine.folder / name)]


def supply(zine: Zine, sent: Mapping[str, bytes]) -> int:
    """A browser sends chosen files with no folder, so each goes wherever one of its name is missing."""
    supplied = 0
    # A text that arrives may name pictures in its turn.
    while found := {name: sent[Path(name).name] for name in missing_files(zine) if Path(name).name in sent}:
        write_into(zine.folder, found)
        supplied += len(found)
    return supplied


def unpack(sent: Mapping[str, bytes]) -> Path:
    """Into a new folder, so that no other zine is touched."""
    files: dict[PurePosixPath, bytes] = {}
    for name, data in sent.items():
        if name.lower().endswith(".zip"):
            files |= _unzipped(name, data)
        elif plain := _inside(name):
            files[plain] = data
    own = _zine_among(files)
    beside = {str(one.relative_to(own.parent)): files[one] for one in files if own.parent in one.parents}
    folder, text = new_folder(), beside.pop(own.name)
    try:
        write_into(folder, beside | {FILE: text})
        zine = read_zine(folder / FILE, sealed=True)
        supply(zine, sent)
        if not zine.pages and zine.count is None and not (zine.week or zine.campaign):
            # A file with no pages means seven maps, and must still mean them once it has a page.
            write_into(folder, {FILE: zine_text(replace(zine, count=USUAL_COUNT)).encode()})
    except SunbrightError as error:
        shutil.rmtree(folder, ignore_errors=True)
        raise SunbrightError(error.cause.replace(str(folder / FILE), own.name), error.hint) from error
    return folder / FILE


def add_picture(bench: Bench, name: str, data: bytes) -> str:
    """Its name in the zine's folder. What is no picture is refused."""
    from sunbright.scene.artwork import Artwork

    given, folder = PurePosixPath(name.replace("\\", "/")), bench.path.parent
    stem, ending = file_stem(given.stem, "picture"), file_stem(given.suffix[1:], "png")
    names = (f"{stem}{f'-{n}' if n > 1 else ''}.{ending}" for n in range(1, _MOST_FILES))
    free = next(one for one in names if not is_there(folder / one))
    write_into(folder, {free: data})
    try:
        Artwork(folder / free)
    except SunbrightError:
        (folder / free).unlink()
        raise
    bench.uploads.append(free)
    return free


def pack(bench: Bench) -> tuple[str, bytes]:
    """A name and bytes. All that came with the zine goes with it, but no picture that was only tried."""
    folder, stem = bench.path.parent, file_stem(bench.head.title, "zine")
    named = {os.path.normpath(one) for one in named_files(bench.zine)}
    tried = {folder / name for name in bench.uploads if os.path.normpath(folder / name) not in named}
    found = (one for one in sorted(folder.rglob("*")) if is_file(one) and not one.is_symlink())
    files = [one for one in found if one not in tried]
    if files == [bench.path]:
        return f"{stem}.toml", bench.path.read_bytes()
    out = BytesIO()
    with ZipFile(out, "w") as archive:
        for file in files:
            entry = ZipInfo(f"{stem}/{file.relative_to(folder).as_posix()}")
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, file.read_bytes())
    return f"{stem}.zip", out.getvalue()
