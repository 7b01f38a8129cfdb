from hashlib import sha256
from itertools import combinations, pairwise

import pytest
import shapely

from sunbright.game import joined
from sunbright.pages.style import PageStyle
from sunbright.publish.contents import from_seed
from sunbright.publish.extras import before_maps
from sunbright.rules.state import state_of
from sunbright.scene.marks import Scene
from sunbright.scene.typeset import Typesetter
from tests.pages.test_zine import check_text
from tests.playing import saved
from tests.zines import run, words, zine

SETUP = {"seed": "w", "reverse": True, "passages": 2}
RELEASED = "1201cca8bcb8"  # Of these days' seeds, dice and lands, as release fcc8d67 deals them.


@pytest.fixture(scope="module")
def week():
    return from_seed(SETUP, 7, week=True)


def digest(days):
    routes = [day.setup.route for day in days]
    dealt = [(one.seed, [(die.face, die.x, die.y) for die in one.dice], one.lands) for one in routes]
    return sha256(repr(dealt).encode()).hexdigest()[:12]


def test_a_blank_week_keeps_its_released_dice_and_is_one_road(week):
    assert digest(week.week) == RELEASED
    for day, following in pairwise(map(state_of, week.week)):
        assert day.place("end").name == following.place("start").name != ""
    for leg, following in pairwise(week.world.legs):
        assert leg.road[-1] == pytest.approx(following.road[0], abs=0.2)
    roads = [shapely.LineString(leg.road[1:-1]) for leg in week.world.legs]
    seen = [one for one in week.world.places().values() if one.role == "landmark"]
    assert min(road.distance(shapely.Point(one.x, one.y)) for one in seen for road in roads) > 6
    assert not any(a.intersects(b) for a, b in combinations(roads, 2))


def test_it_opens_with_its_atlas_and_its_rules(week):
    (opening,) = before_maps(week, [], PageStyle(), Typesetter())["The week"]
    check_text(Scene([text for text in opening.texts() if not text.curve]))  # It takes all text for level.
    printed = " ".join(text.text for text in opening.texts())
    assert all(state_of(day).place("end").name in printed for day in week.week)
    assert "see what the whole week cost" in printed


def test_a_blocked_week_tries_another_land_and_at_worst_stays_apart(monkeypatch):
    tried = []
    monkeypatch.setattr(
        joined.Bearings, "turned", lambda bearings, *_: tried.append(bearings.land.seed) or ()
    )
    apart = from_seed(SETUP, 7, week=True)
    assert len(set(tried)) > 1 and apart.world is None and digest(apart.week) == RELEASED


def test_it_takes_no_more_pages_and_each_foot_names_the_week_and_the_days_dice(week):
    pages = words(zine("--week --seed w --reverse --passages 2 --layout pages"))
    assert len(pages) == 20
    assert all(f"week w, day {n}" in pages[1 + 2 * n] for n in range(1, 8))
    code = pages[7].split("dice as map ")[1].split()[0]
    run(f"play again --map {code} --auto -o again.md")
    assert saved("again").setup.route.dice == week.week[2].setup.route.dice
