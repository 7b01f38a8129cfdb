"""Routes for campaigns: those on the shelf, where each can go next, and setting out."""

from typing import Any

from flask import Blueprint, Response, request
from msgspec import Struct, field

from sunbright.game.campaign import called, recap, way_called, ways_on
from sunbright.game.campaign_shelf import begin_next, campaign_names, last_of, open_campaign
from sunbright.rules.errors import SunbrightError
from sunbright.rules.text import tidy
from sunbright.store.campaign_file import campaign_path
from sunbright.web.wire import reply, sent

routes = Blueprint("campaigns", __name__)


class _Way(Struct, frozen=True):
    """Places by key or by name. `to` may be "unknown"; without it the journey goes where is suggested."""

    start: str | None = field(name="from", default=None)
    to: str | None = None
    traveller: str = ""


def _card(name: str) -> dict[str, Any]:
    named = {"name": tidy(name), "id": campaign_path(name).stem}
    try:
        campaign = open_campaign(name)
    except SunbrightError as error:
        return named | {"error": tidy(error.cause)}
    world, under_way = campaign.world, campaign.under_way
    return named | {
        "journeys": [leg.name for leg in world.legs],
        "here": called(world.places()[world.here]),
        "under_way": under_way.leg.name if under_way else None,
    }


@routes.get("/campaigns")
def cards() -> Response:
    return reply([_card(name) for name in campaign_names()])


@routes.get("/campaigns/<name>/offers")
def offers(name: str) -> Response:
    """Each way's `from` and `to` can be sent back as they are. There are none during a journey."""
    campaign = open_campaign(name)
    world, last = campaign.world, None if campaign.under_way else last_of(campaign)
    places, (start, _) = world.places(), way_called(campaign, request.args.get("from") or None, None)
    return reply(
        _card(campaign.name)
        | {
            "from": start or world.here,
            "last_time": recap(campaign, last),
            "new_traveller": world.legs[-1].status == "dead",
            "ways": ways_on(campaign, start) if last else [],
            "reached": [(one.key, called(one)) for one in reversed(places.values()) if one.visited],
        }
    )


@routes.post("/campaigns/<name>/journeys")
def set_out(name: str) -> Response:
    """A journey that is under way is given instead, so that a second click begins nothing."""
    asked, campaign = sent(_Way), open_campaign(name)
    if under_way := campaign.under_way:
        return reply({"name": under_way.leg.name, "resumed": True})
    setup = {"traveller": asked.traveller} if asked.traveller.strip() else {}
    save, _ = begin_next(campaign, setup, *way_called(campaign, asked.start, asked.to))
    return reply({"name": save.stem, "resumed": False})
