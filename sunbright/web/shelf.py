"""Routes for the shelf: what is on it, and adding a save or a PDF."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, request

from sunbright.game.auto import autoplay
from sunbright.game.start import new_journey
from sunbright.rules.errors import SunbrightError
from sunbright.rules.state import state_of
from sunbright.rules.text import one_line
from sunbright.store.shelf import journey_from_bytes, read_journey, revision, shelf_journeys, shelve_once
from sunbright.web.picture import thumbnail
from sunbright.web.start import RULE_WORDS
from sunbright.web.wire import reply, shelved

routes = Blueprint("shelf", __name__)


def _card(save: Path) -> dict[str, Any]:
    try:
        journey = read_journey(save)
    except SunbrightError as error:
        return {"name": save.stem, "error": str(error)}
    state = state_of(journey)
    return {
        "name": save.stem,
        "revision": revision(journey),
        "title": state.label,
        "traveller": state.headings["traveller"],
        "rules": RULE_WORDS[state.setup.rules][0] if state.setup.expedition else "",
        "status": state.status,
        "passages": state.route.passages,
        "crossed": len(state.ways),
    }


@routes.get("/journeys")
def cards() -> Response:
    return reply([_card(save) for save in shelf_journeys()])


@lru_cache(maxsize=256)
def _thumbnail(save: Path, revision: str) -> bytes:
    return thumbnail(read_journey(save))


@routes.get("/journeys/<name>/thumbnail.png")
def picture(name: str) -> Response:
    save = shelved(name)
    return Response(_thumbnail(save, revision(read_journey(save))), mimetype="image/png")


@cache
def _example() -> bytes:
    return thumbnail(autoplay(new_journey(seed="52", passages=4, traveller="Ines Marrow")), dpi=170)


@routes.get("/example.png")
def example() -> Response:
    """What an empty shelf shows."""
    return Response(_example(), mimetype="image/png")


@routes.post("/open")
def open_file() -> Response:
    journey = journey_from_bytes(request.get_data(), one_line(request.args.get("file", "")) or "That file")
    return reply({"name": shelve_once(journey).stem})
