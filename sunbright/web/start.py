"""Routes for a new journey: what may be chosen, and making it."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, get_args

from flask import Blueprint, Response, current_app
from msgspec import Struct

from sunbright.game.start import new_journey, one_of
from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import OPTIONS, RULES, Option, Rules
from sunbright.rules.setting import Base, Setting
from sunbright.store.files import file_stem
from sunbright.store.shelf import shelve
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
_SETTING_WORDS: dict[Base, tuple[str, str]] = {
    "wayfarer": ("Wayfarer", "Fens, fells and old roads."),
    "alien": ("Alien", "A survey of another world."),
}


class Field(Struct, frozen=True):
    """One of `new_journey`'s keywords for an expedition. A switch that is ticked gives `ticked`."""

    name: str
    label: str
    kind: Literal["number", "switch", "list", "text"]
    help: str = ""
    among: tuple[str, ...] = ()
    ticked: bool = True


class _SettingFile(Struct, frozen=True):
    name: str
    data: bytes


class _Wishes(Struct, frozen=True):
    rules: str = "sunbright"
    options: tuple[str, ...] = ()
    setting: str = "wayfarer"
    setting_file: _SettingFile | None = None
    seed: str = ""
    passages: int | None = None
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
        }
    )


def _setting(wishes: _Wishes) -> Setting:
    if wishes.setting_file is None:
        # Checked first, as `load_setting` would take any other word for a path.
        return load_setting(one_of(wishes.setting, get_args(Base), "setting"))
    stem, _, ending = wishes.setting_file.name.rpartition(".")
    with TemporaryDirectory() as folder:
        path = Path(folder) / f"{file_stem(stem, 'setting')}.{file_stem(ending, 'toml')[:8]}"
        path.write_bytes(wishes.setting_file.data)
        try:
            return load_setting(path)
        except SunbrightError as error:
            raise SunbrightError(str(error).replace(str(path), wishes.setting_file.name)) from error


@routes.post("/journeys")
def start() -> Response:
    wishes = sent(_Wishes)
    for name in wishes.expedition:
        one_of(name, [field.name for field in current_app.config["TRAVELLER"]], "choice for a traveller")
    journey = new_journey(
        seed=wishes.seed.strip() or None,
        passages=wishes.passages,
        rules=wishes.rules,
        options=wishes.options,
        title=wishes.title,
        traveller=wishes.traveller,
        date=wishes.date,
        unnamed=wishes.unnamed,
        setting=_setting(wishes),
        **wishes.expedition,  # type: ignore[arg-type]
    )
    return reply({"name": shelve(journey).stem})
