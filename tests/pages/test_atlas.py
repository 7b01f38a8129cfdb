"""The atlas keeps the page's promises, and shows what the campaign knows."""

import json
from pathlib import Path

import numpy as np
import pytest
import shapely
from msgspec.structs import replace

from sunbright.pages.atlas.sheets import Atlas
from sunbright.pages.atlas.view import POSTERS, Poster
from sunbright.rules.world import WAYFARER
from sunbright.scene.marks import POINT, Stamp
from sunbright.scene.typeset import Typesetter
from sunbright.tables.setting_file import load_setting
from sunbright.tables.worlds import world_of
from sweeps.campaigns import travel
from tests import audit
from tests.game.test_onward import campaign
from tests.zines import run, words


def sheets_of(poster, journeys=10):
    world = campaign()[0]
    world = replace(world, legs=world.legs[:journeys])
    return world, list(Atlas("winter", world, WAYFARER, poster, Typesetter()).sheets())


@pytest.mark.parametrize(
    ("poster", "journeys"), [(POSTERS["a3"], 10), (POSTERS["letter"], 1), (Poster(210, 148, 6, True), 10)]
)
def test_every_place_is_named_by_its_spot_and_no_word_is_overprinted(poster, journeys):
    world, sheets = sheets_of(poster, journeys)
    assert [fault for sheet in sheets for fault in audit.atlas_faults(sheet.scene, poster.folded)] == []
    assert audit.places_not_in_atlas(world, sheets) == []
    assert (len(sheets) > 1) == poster.folded


def test_a_landmark_on_a_books_fold_is_still_named():
    world, _ = travel("b5", load_setting("wayfarer"), 2)
    [sheet] = Atlas("b5", world, WAYFARER, Poster(210, 148, 6, True), Typesetter()).sheets()
    seen = [one for one in world.places().values() if one.role == "landmark"]
    assert any(abs(sheet.view.at(one.x, one.y)[0] - 105) < 3 for one in seen)
    assert (audit.places_not_in_atlas(world, [sheet]), list(audit.atlas_faults(sheet.scene, True))) == (
        [],
        [],
    )


def test_it_is_blank_where_nobody_has_been():
    world, [sheet] = sheets_of(POSTERS["a4"], 3)
    roads = shapely.MultiLineString([leg.road for leg in world.legs])
    feet = [(one.x, one.y) for one in audit.land_of(sheet.scene).marks if isinstance(one, Stamp)]
    away = shapely.distance(roads, shapely.points(sheet.view.on_world(np.array(feet))))
    assert len(feet) > 200 and away.max() < 125 and np.median(away) < 45


def test_a_world_of_dark_symbols_leaves_open_ground():
    drowned = load_setting("drowned")
    world, _ = travel("roofs", drowned, 2)
    [sheet] = Atlas("roofs", world, world_of(drowned), POSTERS["a4"], Typesetter()).sheets()
    assert 5 < audit.ink(sheet.scene) < 9.8


def test_two_names_on_one_water_stand_apart():
    world = campaign()[0]
    sea = [one for one in world.places().values() if one.role == "sea"][-1]
    twin = replace(sea, key="twin", name="Twin Sea")
    legs = (replace(world.legs[0], places=(*world.legs[0].places, twin)), *world.legs[1:])
    [sheet] = Atlas("winter", replace(world, legs=legs), WAYFARER, POSTERS["a3"], Typesetter()).sheets()
    first, second = (text for text in sheet.scene.texts() if text.text in (sea.name, twin.name))
    assert audit.outline(first).distance(audit.outline(second)) > 2.5 * second.size * POINT


def test_the_command_gives_the_roads_and_places_that_were_played():
    for _ in range(2):
        run("play --campaign fen --auto")
    known = json.loads(run("atlas fen --json"))
    first, second = known["journeys"]
    shown = json.loads(run(f"show {second['name']} --json"))
    ends = {place["role"]: place["name"] for place in shown["places"]}
    assert (second["title"], second["from"], second["to"]) == (shown["title"], ends["start"], ends["end"])
    spots = {place["name"]: [place["x"], place["y"]] for place in known["places"] if place["visited"]}
    assert (first["road"][0], second["road"][-1]) == (
        pytest.approx([0, 0], abs=0.2),
        pytest.approx(spots[second["to"]], abs=0.2),
    )
    run("atlas fen --paper a4 -o fen.pdf")
    [page] = words(Path("fen.pdf").read_bytes())
    assert first["title"] in page and "after 2 journeys" in page
