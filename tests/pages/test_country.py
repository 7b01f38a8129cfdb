"""The country is decided once, saved, and drawn as it was saved."""

from collections import Counter
from functools import cache
from pathlib import Path

import pytest
import shapely
from msgspec.structs import replace

import sunbright
from sunbright.game.turn import take
from sunbright.pages.journey import plan_of
from sunbright.rules.chance import parse_throw
from sunbright.rules.choice import Answer
from sunbright.rules.country import points_of
from sunbright.rules.route import Point
from sunbright.rules.state import state_of
from sunbright.scene.marks import Path as Lines
from sunbright.scene.marks import Stamp
from tests import audit
from tests.reading import spread
from tests.reading.page import from_scene

HIGH = ("alp", "peak", "horn", "crag", "tor", "down", "hill", "knoll", "tump")


@cache
def journeys():
    return [sunbright.new_journey(seed=f"country-{n}") for n in range(48)]


def stamps(scene):
    return [mark for mark in audit.land_of(scene).marks if isinstance(mark, Stamp)]


def test_a_quarter_to_a_half_are_inland_and_the_rest_have_every_kind_of_water():
    seas = ([one.kind for one in j.setup.route.country.places if one.role == "sea"] for j in journeys())
    kinds = Counter(sea[0] if sea else "inland" for sea in seas)
    assert 12 <= kinds["inland"] <= 24
    assert set(kinds) == {"inland", "coast", "estuary", "lake", "strait", "islands"}


def test_a_river_rises_in_high_ground_and_ends_in_the_sea_or_off_the_map():
    wet = [journey for journey in journeys() if journey.setup.route.country.rivers][:12]
    assert len(wet) == 12
    for journey in wet:
        country, [scene] = journey.setup.route.country, audit.scenes_of(journey)
        source, *_, mouth = shapely.points(points_of(country.rivers[0]))
        high = [(one.x, one.y) for one in stamps(scene) if one.symbol.name.rstrip("0123456789") in HIGH]
        assert shapely.MultiPoint(high).distance(source) < 18
        if country.shores:
            assert shapely.Polygon(points_of(country.shores[0])).distance(mouth) < 1
        else:
            assert not shapely.box(8.7, 8.7, 201.3, 109.3).contains(mouth)


def moved_a_little(journey):
    """As a release with other land would have saved it."""
    route = journey.setup.route
    places = tuple(replace(one, x=one.x + 0.2 * (one.role == "end")) for one in route.country.places)
    route = replace(route, country=replace(route.country, places=places))
    return replace(journey, setup=replace(journey.setup, route=route))


@pytest.mark.parametrize("n", range(6))
def test_a_country_saved_by_another_release_is_drawn_as_it_was_saved(n):
    journey = moved_a_little(journeys()[n])
    scenes = audit.scenes_of(journey)
    assert [*audit.map_faults(journey, scenes), *audit.places_amiss(journey, scenes)] == []


def test_the_audit_sees_a_place_that_is_not_drawn():
    journey = journeys()[0]
    [scene] = audit.scenes_of(journey, land="none")
    assert any("is drawn" in fault for fault in audit.places_amiss(journey, [scene]))


def test_a_format_1_journey_gains_no_words():
    journey = sunbright.load(Path(__file__).parents[1] / "saves" / "v1-midway.json")
    page = from_scene(audit.scenes_of(journey)[0])
    assert spread.towns(page) == ["START", "END"]
    assert (spread.errand(page), set(spread.questions(page).values())) == ("", {""})


def test_a_blank_clearing_asks_its_question_and_a_played_one_keeps_it_over_the_answer():
    journey = sunbright.new_journey(seed="asked", faces=[5, 5, 5])
    story = journey.setup.route.story
    blank = spread.questions(from_scene(audit.scenes_of(journey)[0]))
    assert [blank[n].startswith(one.trouble) for n, one in enumerate(story.questions)] == [True, True]
    played = sunbright.autoplay(journey, "spend")
    page = from_scene(audit.scenes_of(played)[0])
    setbacks = [note for note in state_of(played).notes if note.kind == "setback"]
    assert setbacks and all(note.question in spread.questions(page)[note.passage] for note in setbacks)
    assert "Roll2d6" not in audit.printed(audit.scenes_of(played))


@pytest.mark.parametrize("n", range(4))
def test_a_far_note_spares_the_compass(n):
    journey = sunbright.new_journey(seed=f"rose-{n}", passages=2)
    rose = next(one for one in stamps(audit.scenes_of(journey)[0]) if "rose" in one.symbol.name)
    for choice in ("take-pack", "start-here", "keep-names"):
        journey = take(journey, choice)
    journey = take(journey, "roll", Answer(throws=(parse_throw("12"),)))
    journey = take(journey, "afar", Answer(text="A bell, twice.", at=Point(rose.x, rose.y)))
    [scene] = audit.scenes_of(journey)
    patches = [one for one in scene.marks if isinstance(one, Lines) and one.fill == "white" and not one.width]
    assert audit.words_lost(journey, [scene]) == []
    compass = shapely.Point(rose.x, rose.y).buffer(7.5 * rose.scale)
    assert not any(shapely.Polygon(patch.lines[0]).intersects(compass) for patch in patches)


def test_no_leader_cuts_a_sign_on_the_road():
    journey = sunbright.new_journey(seed="pencil", passages=6, rules="expedition")
    signs = [
        one
        for one in audit.scenes_of(journey)[0].marks
        if isinstance(one, Stamp) and one.symbol.name.startswith("leg-")
    ]
    leaders = shapely.MultiLineString([one for one in plan_of(journey).leaders if one is not None])
    assert signs and leaders.distance(shapely.MultiPoint([(one.x, one.y) for one in signs])) > 1.6
