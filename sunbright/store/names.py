"""From what a player types to a journey's file, and back."""

import re
from pathlib import Path

from sunbright.rules.errors import SunbrightError
from sunbright.rules.state import state_of
from sunbright.store.folder import (
    as_spelt,
    is_file,
    reserve,
    reserved_for,
    save_called,
    shelf_folder,
    shelf_name,
)
from sunbright.store.journey_file import read_journey
from sunbright.store.stems import file_stem, first_release_stem, name_stem


def _title_of(save: Path) -> str:
    try:
        return state_of(read_journey(save)).label
    except SunbrightError:
        return ""


def _under_a_plainer_stem(name: str) -> Path | None:
    """A save that was named for this title, or that the first release made for this name.

    That release did not record the name, so the first one to ask for such a save keeps it.
    """
    stem = name_stem(name)
    for plainer in dict.fromkeys([file_stem(name), first_release_stem(name)]):
        save = shelf_folder() / f"{plainer}.json"
        if not is_file(save):
            continue
        title, owner = _title_of(save), reserved_for(save)
        if owner == stem or (title and name_stem(title) == stem):
            return save
        named_for_another_title = title and first_release_stem(title) == plainer != name_stem(title)
        if owner is None and not named_for_another_title:
            reserve(save, stem)
            return save
    return None


def locate(path_or_name: str) -> Path:
    """Where the journey is, or where it would be made. What has a folder or an ending is a path."""
    if not path_or_name.strip():
        raise SunbrightError("The journey's name is empty.", "Give a name from sunbright list, or a path.")
    path, shelf = Path(path_or_name), shelf_folder()
    has_ending = re.fullmatch(r"\.[A-Za-z]\w*", path.suffix)
    by_stem = shelf / f"{name_stem(path_or_name)}.json"
    if path.drive and not has_ending and not re.search(r"[/\\]", path_or_name):
        # Windows takes “I: The Ford” for a file on drive I.
        return _first_file(by_stem) or _under_a_plainer_stem(path_or_name) or by_stem
    if path.name != path_or_name:
        return _first_file(path) or path
    as_typed = shelf / f"{path.name}.json"
    if has_ending:
        found = _first_file(path, shelf / path.name, as_typed) or save_called(path_or_name)
        return found or path
    found = _first_file(as_typed) or save_called(path_or_name) or _first_file(by_stem)
    return found or _under_a_plainer_stem(path_or_name) or _first_file(path) or by_stem


def _first_file(*places: Path) -> Path | None:
    return next(map(as_spelt, filter(is_file, places)), None)


def name_of(path: Path) -> str:
    """What to type to open it again."""
    name = shelf_name(path)
    if path.parent == shelf_folder() and not name.startswith("-") and locate(name) == path:
        return name
    # A bare word would be looked for on the shelf first, and a leading dash read as an option.
    bare = path.name == str(path) and (path.suffix != ".json" or path.name.startswith("-"))
    return f"./{path}" if bare else path.as_posix()
