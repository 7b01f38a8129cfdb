"""Routes for a new journey: what may be chosen, and making it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, get_args

from flask import Blueprint, Response, current_app
from msgspec import Struct

from sunbright.game.start import new_journey
from sunbright.rules.errors import SunbrightError, one_of
from sunbright.rules.expedition.traveller import FIXED, RANGES
from sunbright.rules.journey import OPTIONS, RULES, Option, Rules
from sunbright.rules.setting import Base
from sunbright.rules.world import WORLDS
from sunbright.store.files import file_stem
from sunbright.store.shelf import shelve
from sunbright.tables.pack_file import read_pack
from sunbright.tables.setting_file import load_setting
from sunbright.web.wire import reply, sent

routes = Blueprint("start", __name__)

RULE_WORDS: dict[Rules, tuple[str, str]] = {
    "sunbright": ("Sunbright", "A roll and a few words for each Passage. You always arrive."),
    "expedition": ("Expedition", "Days, weather and Supplies. Choose your pace each dawn."),
    "rove": ("Rove", "Press on with a dwindling pool of dice."),
    "crown-valor": ("Crown & Valor", "March by movement points, and delve in caves."),
}
_OPTION_WORDS: dict[Option, tuple[str, str]] = {
    "wear": ("Wear", "A bad miss costs two steps of wear."),
    "knack": ("Knack", "Once, turn a die to its opposite face."),
    "hearsay": ("Hearsay", "A rumour earns a third die on one Passage."),
    "fellow-traveller": ("Fellow traveller", "The first failed doubles are a meeting."),
    "landmark": ("Landmark", "On a tie, name a landmark and mend a thing."),
    "three-notes": ("Three Notes", "Three notes on a Passage, and you pass."),
}
_SETTING_WORDS = {world.name: (world.label, world.blurb) for world in WORLDS.values()}


class Field(Struct, frozen=True):
    """One of `new_journey`'s keywords for an expedition. A switch that is ticked gives `ticked`."""

    name: str
    label: str
    kind: Literal["number", "switch", "list", "text"]
    help: str = ""
    among: tuple[str, ...] = ()
    ticked: bool = True


class _Upload(Struct, frozen=True):
    name: str
    data: bytes

    def written_in(self, folder: Path) -> Path:
        stem, _, ending = self.name.rpartition(".")
        path = folder / f"{file_stem(stem, 'own')}.{file_stem(ending, 'txt')[:8]}"
        folder.mkdir()
        path.write_bytes(self.data)
        return path


class _Wishes(Struct, frozen=True):
    rules: str = "sunbright"
    options: tuple[str, ...] = ()
    setting: str = "wayfarer"
    setting_file: _Upload | None = None
    tables_file: _Upload | None = None
    pack_file: _Upload | None = None
    seed: str = ""
    passages: int | None = None
    faces: tuple[int, ...] = ()
    title: str = ""
    traveller: str = ""
    date: str = ""
    unnamed: bool = False
    expedition: dict[str, bool | int | str] = {}


@routes.get("/setup")
def offered() -> Response:
    return reply(
        {
            "rules": [(rules, *RULE_WORDS[rules]) for rules in RULES],
            "options": [(option, *_OPTION_WORDS[option]) for option in OPTIONS],
            "settings": [(base, *_SETTING_WORDS[base]) for base in get_args(Base)],
            "expedition": current_app.config["TRAVELLER"],
            "ranges": RANGES,
            "fixed": {rules: list(fields) for rules, fields in FIXED.items()},
        }
    )


@contextmanager
def _on_disk(*uploads: _Upload | None) -> Iterator[list[Path | None]]:
    """The readers take paths. A refusal names the file as the player knows it, not its stand-in."""
    with TemporaryDirectory() as folder:
        paths = [one.written_in(Path(folder) / str(n)) if one else None for n, one in enumerate(uploads)]
        try:
            yield paths
        except SunbrightError as error:
            message = str(error)
            for path, upload in zip(paths, uploads, strict=True):
                message = message.replace(str(path), upload.name) if upload else message
            raise SunbrightError(message) from error


@routes.post("/journeys")
def start() -> Response:
    wishes = sent(_Wishes)
    for name in wishes.expedition:
        one_of(name, [field.name for field in current_app.config["TRAVELLER"]], "choice for a traveller")
    # Checked first, as `load_setting` would take any other word for a path.
    base = one_of(wishes.setting, get_args(Base), "setting")
    with _on_disk(wishes.setting_file, wishes.tables_file, wishes.pack_file) as (own, tables, pack):
        setting = load_setting(own or base, [tables] if tables else [])
        items = read_pack(pack) if pack else None
    journey = new_journey(
        seed=wishes.seed.strip() or None,
        passages=wishes.passages,
        faces=wishes.faces or None,
        rules=wishes.rules,
        options=wishes.options,
        title=wishes.title,
        traveller=wishes.traveller,
        date=wishes.date,
        unnamed=wishes.unnamed,
        items=items,
        setting=setting,
        **wishes.expedition,  # type: ignore[arg-type]
    )
    return reply({"name": shelve(journey).stem})
