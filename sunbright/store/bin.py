"""The shelf's bin. Each removal has a folder there, with the save and its unfinished words as they were."""

import errno
import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from sunbright.rules.errors import SunbrightError
from sunbright.store.catalogue import Listed, listed
from sunbright.store.files import numbered
from sunbright.store.folder import is_file, is_there, shelf_folder, shelf_name, unfinished_file
from sunbright.store.journey_file import holds_pdf, locked, read_journey
from sunbright.store.save import FORMAT
from sunbright.store.sequels import check_none_follow
from sunbright.store.stems import name_stem
from sunbright.store.windows import patiently

_ORIGIN = ".origin"  # The folder that a save came from, if that was not the shelf.
_HEAD_BYTES = 400
_NANOSECONDS = 10**9


class Binned(Struct, frozen=True):
    save: Path

    @property
    def id(self) -> str:
        """When it was removed, in nanoseconds. Two in the bin may share a name."""
        return self.save.parent.name

    @property
    def home(self) -> Path:
        try:
            return Path(os.fsdecode((self.save.parent / _ORIGIN).read_bytes())) / self.save.name
        except OSError:
            return shelf_folder() / self.save.name

    def listed(self) -> Listed:
        """Dated by its removal."""
        return replace(listed(self.save, int(self.id) / _NANOSECONDS), name=shelf_name(self.home))


def bin_folder() -> Path:
    return shelf_folder() / ".bin"


def in_the_bin() -> list[Binned]:
    """The last one removed comes first."""
    found = []
    for folder in bin_folder().glob("[0-9]*"):
        with suppress(OSError):
            saves = [one for one in folder.iterdir() if one.name != _ORIGIN and not one.is_dir()]
            # A file manager may leave hidden files of its own.
            saves = [one for one in saves if not one.name.startswith(".") or one.suffix == ".json"]
            if saves and folder.name.isdecimal():
                found.append(Binned(min(saves, key=lambda one: one.suffix != ".json")))
    return sorted(found, key=lambda one: -int(one.id))


def _check_removable(save: Path, on_shelf: bool) -> None:
    """Whatever the shelf lists may go, however damaged. A file elsewhere must be a save."""
    if on_shelf and save.suffix == ".json" and is_file(save):
        return
    if holds_pdf(save):
        raise SunbrightError(f"{save} is a PDF, not a save.", "Give its journey's name from sunbright list.")
    with save.open("rb") as file:
        if FORMAT.encode() not in file.read(_HEAD_BYTES):
            read_journey(save)


def _move_file(file: Path, to: Path) -> None:
    """Only to another disk is it copied, or a file that Windows will not let go would be in both places."""
    try:
        patiently(lambda: file.replace(to))
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        try:
            shutil.move(file, to)
        except OSError:
            to.unlink(missing_ok=True)
            raise


def _move(save: Path, to: Path) -> None:
    """Its unfinished words go too, or else neither moves."""
    _move_file(save, to)
    try:
        if is_there(unfinished_file(save)):
            unfinished_file(to).parent.mkdir(exist_ok=True)
            _move_file(unfinished_file(save), unfinished_file(to))
    except OSError:
        _move_file(to, save)
        raise


def _clear_away(folder: Path) -> None:
    with suppress(OSError):
        (folder / ".unfinished").rmdir()
    with suppress(OSError):
        if list(folder.iterdir()) == [folder / _ORIGIN]:
            (folder / _ORIGIN).unlink()
        folder.rmdir()


def _new_folder() -> Path:
    bin_folder().mkdir(parents=True, exist_ok=True)
    stamp = time.time_ns()
    while True:
        with suppress(FileExistsError):
            (bin_folder() / str(stamp)).mkdir()
            return bin_folder() / str(stamp)
        stamp += 1


def remove(save: Path) -> Binned:
    origin = save.parent.resolve()
    on_shelf = origin == shelf_folder().resolve()
    folder = None
    try:
        _check_removable(save, on_shelf)
        with locked(save):  # A move that is being saved finishes first.
            check_none_follow(save)
            folder = _new_folder()
            if not on_shelf:
                (folder / _ORIGIN).write_bytes(os.fsencode(origin))
            _move(save, folder / save.name)
    except OSError as error:
        if folder:
            _clear_away(folder)
        raise SunbrightError(
            f"Cannot move {save} to the bin: {error.strerror}. It is where it was."
        ) from error
    return Binned(folder / save.name)


def restore(binned: Binned) -> Path:
    """Puts it back where it was, under a numbered name if its own has been taken since."""
    for place in numbered(binned.home):
        with locked(place):
            if is_there(place):
                continue
            try:
                _move(binned.save, place)
            except OSError as error:
                raise SunbrightError(f"Cannot bring back {place}: {error.strerror}.") from error
            break
    _clear_away(binned.save.parent)
    return place


def binned_as(typed: str) -> Binned:
    """The last one removed with that name or path, or failing that, with that title."""
    binned, stem = in_the_bin(), name_stem(typed)
    for one in binned:
        if typed in (shelf_name(one.home), one.save.name) or os.path.realpath(typed) == str(one.home):
            return one
    for one in binned:
        if stem == one.save.stem:
            return one
    for one in binned:
        if (card := one.listed().card) and name_stem(card.label) == stem:
            return one
    raise SunbrightError(
        f"There is no journey “{typed}” in the bin.", "sunbright restore lists what is there."
    )
