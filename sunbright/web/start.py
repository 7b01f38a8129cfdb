"""Routes for a new journey: what may be chosen, and making it."""

from pathlib import Path
from typing import Any

from flask import Blueprint, Response, request
from msgspec import field
from msgspec.structs import replace

from sunbright.game.campaign_shelf import begin_next, find_campaign
from sunbright.game.start import new_journey
from sunbright.plot.map_code import read
from sunbright.rules.errors import SunbrightError, one_of
from sunbright.rules.expedition import ready
from sunbright.rules.expedition.traveller import RANGES
from sunbright.rules.expedition.traveller_fields import FIELDS, purpose
from sunbright.rules.optional import OPTIONAL_RULES
from sunbright.rules.rule_sets import PLAIN, RULE_SETS
from sunbright.store.shelf import shelve
from sunbright.tables.worlds import built_in_world, world_names
from sunbright.web.own_files import LARGEST_FILE, LARGEST_FORM, OwnFiles, read_own, report_on
from sunbright.web.wire import reply, sent

routes = Blueprint("start", __name__)


class _Setup(OwnFiles, frozen=True):
    rules: str = PLAIN.id
    options: tuple[str, ...] = ()
    seed: str = ""
    map: str = ""
    campaign: str = ""
    passages: int | None = None
    faces: tuple[int, ...] = ()
    title: str = ""
    traveller: str = ""
    date: str = ""
    unnamed: bool = False
    journal: bool = False
    expedition: dict[str, bool | int | str] = field(default_factory=dict)


@routes.get("/setup")
def offered() -> Response:
    return reply(
        {
            "rules": [(one.id, one.name, one.blurb) for one in RULE_SETS.values()],
            "options": [(one.id, one.name, one.blurb) for one in OPTIONAL_RULES.values()],
            "take_options": [one.id for one in RULE_SETS.values() if one.takes_options],
            "settings": [(one.name, one.label, one.blurb) for one in map(built_in_world, world_names())],
            "expedition": FIELDS,
            "largest_file": LARGEST_FILE,
            "ready": {one.id: ready.travellers(one) for one in RULE_SETS.values()},
            "purposes": {
                one.id: {field.name: purpose(field.name, one) for field in FIELDS}
                for one in RULE_SETS.values()
                if one.has_traveller
            },
            "ranges": RANGES,
            "fixed": {one.id: list(one.fixed) for one in RULE_SETS.values() if one.has_traveller},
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
    code = asked.map.strip() or None
    setting, items = read_own(replace(asked, setting=read(code).world) if code else asked)
    setup: dict[str, Any] = dict(
        seed=asked.seed.strip() or None,
        map=code,
        passages=asked.passages,
        faces=asked.faces or None,
        rules=asked.rules,
        options=asked.options,
        title=asked.title,
        traveller=asked.traveller,
        date=asked.date,
        unnamed=asked.unnamed,
        journal=asked.journal,
        items=items,
        setting=setting,
        **asked.expedition,
    )
    save = _first_of(asked.campaign, setup) if asked.campaign.strip() else shelve(new_journey(**setup))
    return reply({"name": save.stem})


def _first_of(name: str, setup: dict[str, Any]) -> Path:
    campaign = find_campaign(name)
    if campaign.journeys:
        raise SunbrightError(f"There is already a campaign called “{campaign.name}”.", field="campaign")
    return begin_next(campaign, {key: value for key, value in setup.items() if value is not None})[0]
