"""A campaign's own file: its world, and what it needs of each journey without opening that journey's save."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from sunbright.rules.campaign import Remembered
from sunbright.rules.errors import SunbrightError
from sunbright.rules.known_world import Leg
from sunbright.rules.setting import Setting
from sunbright.rules.text import one_line, tidy
from sunbright.store.files import write_whole
from sunbright.store.folder import change_stamp, is_file, shelf_folder
from sunbright.store.stems import name_stem
from sunbright.store.versions import check_version
from sunbright.store.windows import opened

FORMAT = "sunbright-campaign"
VERSION = 1
LONGEST_NAME = 60


class Travelled(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One journey. `stamp` tells whether its save has changed since the rest was read from it."""

    leg: Leg
    after: str  # As in the save's `Tie`.
    over: bool
    remembered: tuple[Remembered, ...] = ()
    closed: tuple[str, ...] = ()
    stamp: str = ""

    @property
    def path(self) -> Path:
        return shelf_folder() / f"{self.leg.name}.json"


class Stored(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    seed: str
    setting: Setting
    journeys: tuple[Travelled, ...] = ()


def checked_name(typed: str) -> str:
    name = one_line(typed)
    if not name:
        raise SunbrightError("The campaign’s name is empty.", "Give one, such as winter.", field="campaign")
    if len(name) > LONGEST_NAME:
        raise SunbrightError(
            f"A campaign’s name is printed on every page, so it has at most {LONGEST_NAME} characters.",
            "Give a shorter one.",
            field="campaign",
        )
    return name


def campaign_path(name: str) -> Path:
    return shelf_folder() / "campaigns" / f"{name_stem(name)}.json"


def campaign_paths() -> list[Path]:
    with suppress(OSError):
        return sorted(path for path in (shelf_folder() / "campaigns").glob("[!.]*.json") if is_file(path))
    return []


def stamp_of(save: Path) -> str:
    """Empty if it is not there."""
    try:
        return change_stamp(save.stat())
    except (OSError, ValueError):
        return ""


def _damaged(path: Path, cause: str) -> SunbrightError:
    return SunbrightError(
        f"{path} is damaged: {tidy(cause)[:300]}. Its journeys are safe. Mend it, or move it away and the"
        " campaign is gathered again from them."
    )


def _flaw_in(stored: Stored) -> str:
    for n, one in enumerate(stored.journeys):
        leg, keys = one.leg, {place.key for place in one.leg.places}
        if Path(leg.name).name != leg.name or "\0" in leg.name or not leg.name:
            return f"journeys[{n}] has no name on the shelf"
        if not {leg.start, leg.end} <= keys:
            return f"journeys[{n}] starts or ends at no place"
        counts = {len(leg.roads), len(leg.lands), len(leg.names), len(leg.faces) - 1}
        if len(counts) > 1 or not leg.roads or any(len(road) < 2 for road in leg.roads):
            return f"journeys[{n}] does not have a road, a land and a name for each Passage"
    return ""


def read_campaign(path: Path) -> Stored | None:
    """None if there is no such file."""
    try:
        with opened(path) as file:
            tree: Any = msgspec.json.decode(file.read().removeprefix(b"\xef\xbb\xbf"))
        if not isinstance(tree, dict) or tree.pop("format", None) != FORMAT:
            raise _damaged(path, f'it has no "format": "{FORMAT}"')
        check_version(tree.pop("version", None), VERSION, "campaign", str(path), partial(_damaged, path))
        stored = msgspec.convert(tree, Stored)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise SunbrightError(f"Cannot read {path}: {error.strerror}. Check its permissions.") from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise _damaged(path, str(error).replace("`", "")) from None
    if flaw := _flaw_in(stored):
        raise _damaged(path, flaw)
    return stored


def write_campaign(path: Path, stored: Stored) -> None:
    """A journey to a line. The caller holds the file's lock."""
    head = {"format": FORMAT, "version": VERSION, **msgspec.structs.asdict(stored)}
    journeys = b",\n".join(map(msgspec.json.encode, head.pop("journeys")))
    write_whole({path: msgspec.json.encode(head)[:-1] + b',"journeys":[\n' + journeys + b"\n]}\n"})
