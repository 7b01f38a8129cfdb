"""Routes for a campaign's home: its atlas as one sheet, what can be clicked on it, and the poster."""

from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from typing import Any

import numpy as np
from flask import Blueprint, Response, send_file
from msgspec import json
from msgspec.structs import replace

from sunbright.export.formats import About, pdf_of
from sunbright.export.svg import svg
from sunbright.game.campaign import called
from sunbright.game.campaign_shelf import open_campaign
from sunbright.pages.atlas.sheets import Atlas, Sheet, roomy_poster
from sunbright.pages.atlas.view import POSTERS
from sunbright.pages.style import PageStyle
from sunbright.publish.atlas import atlas_scenes
from sunbright.rules.known_world import KnownWorld
from sunbright.rules.text import tidy
from sunbright.rules.words import Words
from sunbright.rules.world import World
from sunbright.scene.lock import PRESS_LOCK
from sunbright.scene.typeset import Typesetter
from sunbright.store.stems import file_stem
from sunbright.tables.worlds import world_of
from sunbright.web.wire import given_font, reply

routes = Blueprint("atlas", __name__)


@lru_cache(maxsize=2)
def _sheet(name: str, known: KnownWorld, world: World, font: str | None, words: bytes) -> Sheet:
    """A screen can be zoomed, so its one sheet is as large as the names need."""
    # The words come as JSON, which the cache can hash.
    with PRESS_LOCK:
        setter = Typesetter(font).with_fonts(
            {one.style: one.data for one in world.fonts}, json.decode(words, type=Words)
        )
        sheet = Atlas(name, known, world, roomy_poster(known), setter).whole()
    return replace(sheet, scene=replace(sheet.scene, colour=world.ink))


@routes.get("/campaigns/<name>/atlas")
def hotspots(name: str) -> Response:
    """Positions are mm on the picture."""
    campaign = open_campaign(name)
    known = campaign.world
    sheet, places = (
        _sheet(
            campaign.name, known, world_of(campaign.setting), given_font(), json.encode(campaign.setting.say)
        ),
        known.places(),
    )
    assert sheet.view
    journeys: list[dict[str, Any]] = [
        {
            "name": leg.name,
            "title": tidy(leg.title) or f"Journey {number}",
            "detail": f"From {called(places[leg.start])} to {called(places[leg.end])}",
            "road": sheet.view.on_sheet(np.array(leg.road)).round(1).tolist(),
        }
        for number, leg in enumerate(known.legs, 1)
    ]
    return reply(
        {
            "name": tidy(campaign.name),
            "revision": sha256(repr(known).encode()).hexdigest()[:16],
            "size": (sheet.scene.width, sheet.scene.height),
            "under_way": campaign.under_way is not None,
            "journeys": journeys,
            "places": [
                {
                    "key": one.key,
                    "name": called(one),
                    "at": sheet.view.at(one.x, one.y),
                    "boxes": [list(map(float, box)) for key, box in sheet.boxes if key == one.key],
                    "visited": one.visited,
                    "here": one.key == known.here,
                }
                for one in places.values()
                if one.role in ("town", "landmark")
            ],
        }
    )


@routes.get("/campaigns/<name>/atlas.svg")
def picture(name: str) -> Response:
    campaign = open_campaign(name)
    sheet = _sheet(
        campaign.name,
        campaign.world,
        world_of(campaign.setting),
        given_font(),
        json.encode(campaign.setting.say),
    )
    return Response(svg(sheet.scene, campaign.name, styled=False), mimetype="image/svg+xml")


@routes.get("/campaigns/<name>/atlas.pdf")
def poster(name: str) -> Response:
    campaign = open_campaign(name)
    with PRESS_LOCK:
        scenes = list(atlas_scenes(campaign, POSTERS["a3"], PageStyle(), Typesetter(given_font())))
        pdf = pdf_of(scenes, About(f"An atlas of {campaign.name}", language=campaign.setting.say.language))
    called_so = f"{file_stem(campaign.name)}-atlas.pdf"
    return send_file(BytesIO(pdf), "application/pdf", as_attachment=True, download_name=called_so)
