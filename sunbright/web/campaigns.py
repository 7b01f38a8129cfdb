"""Routes for campaigns: those on the shelf, where each can go next, and setting out."""

from typing import Any

from flask import Blueprint, Response, request
from msgspec import Struct, field
from msgspec.structs import replace

from sunbright.game.campaign import UNKNOWN, Campaign, Way, called, recap, way_called, way_to, ways_on
from sunbright.game.campaign_shelf import begin_next, campaign_names, last_of, open_campaign
from sunbright.plot.chart import rolled_passages
from sunbright.rules.errors import SunbrightError
from sunbright.rules.text import counted, tidy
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


def _towards(campaign: Campaign, ways: list[Way], target: str) -> tuple[list[Way], str]:
    """The ways with one to this place suggested; or else as they were, and why there is none."""
    wanted = next((way for way in ways if way.target == target), None) or way_to(campaign, target)
    if wanted is None:
        passages = counted(rolled_passages(campaign.next_seed()), "Passage")
        return ways, (
            f"This evening’s journey has {passages}, and no such road leads to"
            f" {called(campaign.world.places()[target])} from any place that you have reached."
            " It may be offered another evening."
        )
    listed = ways if wanted in ways else [wanted, *ways]
    return [replace(way, suggested=way is wanted) for way in listed], ""


@routes.get("/campaigns/<name>/offers")
def offers(name: str) -> Response:
    """Each way's `from` and `to` can be sent back as they are. There are none during a journey.

    `no_road` says why none leads to the place that was asked for.
    """
    campaign = open_campaign(name)
    world, last = campaign.world, None if campaign.under_way else last_of(campaign)
    start, target = way_called(campaign, request.args.get("from") or None, request.args.get("to") or None)
    places, ways, no_road = world.places(), ways_on(campaign, start) if last else [], ""
    if last and target and target != UNKNOWN and not places[target].visited:
        ways, no_road = _towards(campaign, ways, target)
    return reply(
        _card(campaign.name)
        | {
            "from": start or world.here,
            "last_time": recap(campaign, last),
            "new_traveller": world.legs[-1].status == "dead",
            "ways": ways,
            "no_road": no_road,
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
