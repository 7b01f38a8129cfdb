"""Routes for the shelf: what is on it and in its bin, and adding a save or a PDF."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, request

from sunbright.game.auto import autoplay
from sunbright.game.start import new_journey
from sunbright.rules.errors import one_of
from sunbright.rules.page_format import A6
from sunbright.rules.rule_sets import PLAIN, RULE_SETS
from sunbright.rules.text import one_line, tidy
from sunbright.store.bin import in_the_bin, remove, restore
from sunbright.store.catalogue import ORDERS, Listed, catalogue
from sunbright.store.shelf import journey_from_bytes, name_of, read_journey, revision, shelf_name, shelve_once
from sunbright.web.picture import thumbnail
from sunbright.web.wire import reply, shelved

routes = Blueprint("shelf", __name__)


def _card(one: Listed) -> dict[str, Any]:
    named, card = {"name": one.name, "played": one.played}, one.card
    if card is None:
        return named | {"error": tidy(one.fault.cause if one.fault else "")}
    return named | {
        "revision": card.revision,
        "title": card.label,
        "traveller": card.traveller,
        "date": card.date,
        "rules": "" if card.rules == PLAIN.id else RULE_SETS[card.rules].name,
        "status": card.status,
        "passages": card.passages,
        "crossed": card.crossed,
        "size": (A6.width, A6.height),
    }


@routes.get("/journeys")
def cards() -> Response:
    order = one_of(request.args.get("sort", "newest"), ORDERS, "order")
    return reply([_card(one) for one in catalogue(request.args.get("words", ""), order)])


@routes.post("/journeys/<name>/remove")
def to_the_bin(name: str) -> Response:
    return reply({"id": remove(shelved(name)).id})


@routes.get("/bin")
def bin_cards() -> Response:
    return reply([_card(one.listed()) | {"id": one.id} for one in in_the_bin()])


@routes.post("/bin/<removal>/restore")
def from_the_bin(removal: str) -> Response:
    for one in in_the_bin():
        if one.id == removal:
            save = restore(one)
            return reply({"name": shelf_name(save), "where": tidy(name_of(save))})
    abort(404, "That journey is no longer in the bin. It may have been brought back already.")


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
    """`later` is there if the shelf's copy has gone further than the file's."""
    journey = journey_from_bytes(request.get_data(), one_line(request.args.get("file", "")) or "That file")
    save = shelve_once(journey)
    later = {"later": True} if len(read_journey(save).log) > len(journey.log) else {}
    return reply({"name": shelf_name(save)} | later)
