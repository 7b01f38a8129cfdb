"""A campaign's journeys lie on one world."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest
import shapely
from msgspec.structs import replace

import sunbright
from sunbright.game.onward import destinations, leg_of, next_route, next_seed
from sunbright.game.unrepeated import with_new_words
from sunbright.land.continent import continent
from sunbright.plot.chart import rolled_passages
from sunbright.rules.country import points_of
from sunbright.rules.known_world import KnownWorld
from sunbright.rules.setting import Row, Setting
from sunbright.rules.state import state_of
from sunbright.scene.marks import Stamp
from sunbright.tables.setting_file import load_setting
from sweeps.campaigns import travel
from tests import audit

SETTING = Setting()


@cache
def campaign():
    """Ten journeys, of which every third heads for a landmark; and what was offered before each."""
    world, journeys, offered = KnownWorld("winter"), [], []
    blank = sunbright.new_journey(seed=1)
    for n in range(10):
        offered.append(offers := destinations(world, SETTING, next_seed(world)))
        target = offers[0].target.key if offers and n % 3 == 2 else None
        route = next_route(world, SETTING, next_seed(world), target=target)
        journeys.append(replace(blank, setup=replace(blank.setup, route=route)))
        leg = leg_of(f"winter-{n + 1}", replace(state_of(journeys[-1]), status="arrived"))
        assert target in (None, leg.end)
        world = replace(world, legs=(*world.legs, leg))
    return world, journeys, offered


def test_the_land_of_a_seed_never_changes():
    land = continent("winter")
    x, y = np.array([0.0, 60, -300, 500, 90]), np.array([0.0, 10, -200, -400, 330])
    assert land.wet(x, y).round(1).tolist() == [-17.6, 1.0, -64.3, -83.0, 80.6]
    assert {
        key: river[0].round().tolist() for key, river in land.rivers_in((-150, -150, 150, 0)).items()
    } == {"river 0 4": [-43.0, 3.0]}


def test_roads_keep_off_the_sea_and_meet_only_at_places():
    world, *_ = campaign()
    places = shapely.MultiPoint([(one.x, one.y) for one in world.places().values() if one.visited])
    for leg in world.legs:
        assert continent("winter").wet(*np.array(leg.road).T).max() < 0
    for a, b in combinations(world.legs, 2):
        met = shapely.LineString(a.road).intersection(shapely.LineString(b.road))
        assert all(point.distance(places) < 2 for point in shapely.points(shapely.get_coordinates(met)))


def test_a_place_keeps_its_spot_its_name_and_its_face():
    world, *_ = campaign()
    known = world.places()
    assert sum(place.key in known for leg in world.legs for place in leg.places) > len(known) + 10
    for place in (place for leg in world.legs for place in leg.places):
        first = known[place.key]
        assert (place.name, place.face or first.face) == (first.name, first.face)
        assert place.role in ("sea", "river") or np.hypot(place.x - first.x, place.y - first.y) < 0.3


def test_the_seed_alone_gives_the_number_of_passages():
    world, *_ = campaign()
    assert [len(leg.roads) for leg in world.legs] == [rolled_passages(f"winter-{n}") for n in range(1, 11)]


def test_half_of_the_landmarks_last_seen_are_offered():
    world, _, offered = campaign()
    seen_in_all = 0
    for n, offers in enumerate(offered[1:]):
        known = replace(world, legs=world.legs[: n + 1]).places()
        seen = {
            one.key for one in world.legs[n].places if one.role == "landmark" and not known[one.key].visited
        }
        assert 2 * len(seen & {offer.target.key for offer in offers}) >= len(seen)
        seen_in_all += len(seen)
    assert seen_in_all > 12


def test_a_landmark_that_only_a_journal_shows_makes_up_for_no_other():
    _, counts = travel("sweep-1", load_setting("alien"), 10)  # The ninth spread has such a one.
    assert counts["seen"] and not counts["under_half"]


def test_a_spread_is_a_window_on_the_world():
    world, journeys, _ = campaign()
    for n, journey in enumerate(journeys[1:6], 1):
        country, scenes = journey.setup.route.country, audit.scenes_of(journey)
        assert list(audit.map_faults(journey, scenes)) == []
        earlier = shapely.MultiLineString([leg.road for leg in world.legs[:n]])
        shown = [country.window.on_world(*point) for road in country.roads for point in points_of(road)]
        assert shown and shapely.distance(earlier, shapely.points(shown)).max() < 0.3
        coast = [
            point
            for shore in country.shores
            for point in points_of(shore)
            if 9 < point[0] < 201 and 9 < point[1] < 109
        ]
        assert (
            not coast or abs(continent("winter").wet(*country.window.on_world(*np.array(coast).T))).max() < 1
        )
        [rose] = [
            one
            for one in audit.land_of(scenes[0]).marks
            if isinstance(one, Stamp) and "rose" in one.symbol.name
        ]
        tip = np.sin(np.radians(rose.turn)), -np.cos(np.radians(rose.turn))
        assert np.subtract(country.window.on_world(*tip), country.window.on_world(0, 0)) == pytest.approx(
            (0, -1), abs=0.01
        )


def test_no_name_or_errand_is_repeated_even_from_short_tables():
    world, journeys, _ = campaign()
    names = [
        *(place.name for place in world.places().values()),
        *(name for leg in world.legs for name in leg.names),
    ]
    assert len(set(names)) == len(names) and len({leg.errand for leg in world.legs}) == 10
    meagre = Setting(tables={"name": (Row("The Slakes"),)})
    route = max((journey.setup.route for journey in journeys), key=lambda route: route.passages)
    named = with_new_words(route, world, meagre, unnamed=False, journal=False).names
    assert len(set(named)) == route.passages > 2 and all(name.endswith("Slakes") for name in named)


def test_a_place_out_of_reach_is_refused_by_name():
    world, *_ = campaign()
    here = world.places()[world.here]
    far = max(
        (one for one in world.places().values() if one.role == "town"), key=lambda one: abs(one.x - here.x)
    )
    with pytest.raises(sunbright.SunbrightError, match=f"from {here.name} to {far.name}"):
        next_route(world, SETTING, "x", start=here.key, target=far.key)
