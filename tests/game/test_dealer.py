from collections import Counter

import pytest
from msgspec.structs import replace

import sunbright
from sunbright.game.dealer import Dealer
from sunbright.game.story import title_pattern
from sunbright.plot.coding import code_of
from sunbright.plot.map_code import written
from sunbright.publish.contents import dealing, from_seed, journey_from
from sunbright.rules.setting import Row, Setting
from sunbright.rules.state import state_of


def routes(count, policy=None, week=False, **setup):
    contents = from_seed({"seed": "fresh", **setup}, count, policy, week=week)
    return [journey_from(source).setup.route for source in map(dealing().amended, contents.sources)]


def words(route):
    towns = [place.name for place in route.country.places if place.role in ("start", "end")]
    return [route.story.title, *route.names, *towns]


def repeats(among):
    return [word for word, times in Counter(w for route in among for w in words(route)).items() if times > 1]


@pytest.mark.parametrize("setup", [{}, {"setting": "alien", "reverse": True}])
def test_a_zine_repeats_no_title_or_name_and_changes_nothing_else(setup):
    dealt = routes(14, **setup)
    plain = [sunbright.new_journey(seed=route.seed, **setup) for route in dealt]
    assert repeats(journey.setup.route for journey in plain) and not repeats(dealt)
    earlier = set()
    for route, journey in zip(dealt, plain, strict=True):
        first = journey.setup.route
        assert (route.dice, route.lands, route.country.shores) == (
            first.dice,
            first.lands,
            first.country.shores,
        )
        assert all(
            new == old or old in earlier | {*words(route)}
            for new, old in zip(words(route), words(first), strict=True)
        )
        earlier |= {*words(route)}


@pytest.mark.parametrize("policy", [None, "spend"])
def test_a_week_repeats_none_and_each_days_code_gives_its_words(policy):
    days = from_seed({"seed": "fresh", "passages": 5 if policy else 3}, 7, policy, week=True).week
    # On a blank week's joined land, each day sets out from the town where the last one ended.
    shared = [] if policy else [state_of(day).place("end").name for day in days[:-1]]
    assert sorted(repeats(day.setup.route for day in days)) == sorted(shared)
    assert [day.setup.follows for day in days[1:]] == [day.setup.route.title for day in days[:-1]]
    redealt = [day for day in days if day.setup.route.story.deals]
    assert redealt
    for day in redealt[:2] if policy else ():  # A blank week is on a land of its own.
        assert sunbright.new_journey(map=written(code_of(state_of(day)))).setup.route == day.setup.route


def test_a_hundred_maps_have_a_hundred_errands():
    dealer, setup = Dealer(), sunbright.new_journey(seed=1, unnamed=True).setup
    setups = [replace(setup, route=replace(setup.route, seed=f"many-{n}")) for n in range(100)]
    titles = {title_pattern(one.route.seed, Setting(), *dealer.deals(one)) for one in setups}
    assert len(titles) == 100


def test_a_players_short_tables_are_used_up_before_any_row_comes_again():
    names, places = [f"Way {n}" for n in range(8)], ["Ash", "Elm", "Oak", "Yew"]
    own = Setting(tables={"name": tuple(map(Row, names)), "place": tuple(map(Row, places))})
    dealt = routes(5, setting=own, passages=2)
    assert sorted(name for route in dealt[:4] for name in route.names) == names
    assert sorted(town for route in dealt[:2] for town in words(route)[-2:]) == places
    assert set(dealt[4].names) < set(names)
