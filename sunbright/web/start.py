"""Routes for a new journey: what may be chosen, and making it."""

from typing import get_args

from flask import Blueprint, Response, request
from msgspec import field

from sunbright.game.start import new_journey
from sunbright.rules.errors import one_of
from sunbright.rules.expedition.traveller import FIXED, RANGES
from sunbright.rules.expedition.traveller_fields import FIELDS
from sunbright.rules.journey import OPTIONS, RULES, Option, Rules
from sunbright.rules.setting import Base
from sunbright.rules.world import WORLDS
from sunbright.store.shelf import shelve
from sunbright.web.own_files import LARGEST_FILE, LARGEST_FORM, OwnFiles, read_own, report_on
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


class _Setup(OwnFiles, frozen=True):
    rules: str = "sunbright"
    options: tuple[str, ...] = ()
    seed: str = ""
    passages: int | None = None
    faces: tuple[int, ...] = ()
    title: str = ""
    traveller: str = ""
    date: str = ""
    unnamed: bool = False
    expedition: dict[str, bool | int | str] = field(default_factory=dict)


@routes.get("/setup")
def offered() -> Response:
    return reply(
        {
            "rules": [(rules, *RULE_WORDS[rules]) for rules in RULES],
            "options": [(option, *_OPTION_WORDS[option]) for option in OPTIONS],
            "settings": [(base, *_SETTING_WORDS[base]) for base in get_args(Base)],
            "expedition": FIELDS,
            "largest_file": LARGEST_FILE,
            "ranges": RANGES,
            "fixed": {rules: list(fields) for rules, fields in FIXED.items()},
        }
    )


@routes.before_request
def _allow_for_files() -> None:
    request.max_content_length = LARGEST_FORM


@routes.post("/setup/files")
def check_files() -> Response:
    """Reads the files as a new journey would, and makes nothing."""
    return reply(report_on(sent(OwnFiles)))


@routes.post("/journeys")
def start() -> Response:
    asked = sent(_Setup)
    for name in asked.expedition:
        one_of(name, [one.name for one in FIELDS], "choice for a traveller")
    setting, items = read_own(asked)
    journey = new_journey(
        seed=asked.seed.strip() or None,
        passages=asked.passages,
        faces=asked.faces or None,
        rules=asked.rules,
        options=asked.options,
        title=asked.title,
        traveller=asked.traveller,
        date=asked.date,
        unnamed=asked.unnamed,
        items=items,
        setting=setting,
        **asked.expedition,  # type: ignore[arg-type]
    )
    return reply({"name": shelve(journey).stem})
