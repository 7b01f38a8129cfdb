"""Dice, their positions and the route that joins them."""

from collections import Counter
from itertools import combinations, pairwise, permutations
from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shapely import LineString

import sunbright
from sunbright.plot import chart
from sunbright.plot.join import join

# A seed keeps its dice and route in every release. Never change these.
FROZEN = {
    ("52", None): [(3, 180.5, 92.0), (2, 118.5, 27.5), (5, 29.5, 38.0)],
    ("1", 1): [(2, 182.0, 38.5), (4, 27.0, 84.0)],
    ("2", 2): [(3, 184.5, 63.5), (5, 74.5, 92.0), (1, 25.5, 27.0)],
    ("3", 3): [(3, 22.5, 76.5), (2, 65.0, 29.0), (3, 145.0, 29.5), (1, 187.5, 90.0)],
    ("4", 4): [(2, 190.0, 47.0), (3, 150.5, 88.0), (6, 92.0, 26.5), (3, 38.5, 39.5), (6, 20.0, 94.0)],
    ("5", 5): [
        (3, 134.0, 93.0), (6, 188.0, 53.5), (6, 145.0, 28.5), (1, 92.0, 48.0), (5, 50.5, 76.5),
        (5, 20.5, 24.0),
    ],
    ("Ember Sound", 6): [
        (5, 92.0, 25.5), (5, 59.0, 55.5), (6, 29.5, 86.0), (2, 92.0, 98.0), (3, 135.5, 66.5),
        (4, 173.5, 64.5), (2, 190.0, 21.0),
    ],
    ("море", 6): [
        (2, 22.5, 89.0), (2, 44.0, 37.0), (3, 82.5, 45.5), (3, 87.0, 88.0), (3, 145.0, 94.0),
        (2, 181.5, 60.5), (1, 141.0, 23.5),
    ],
}  # fmt: skip


def dice(**setup):
    summary = sunbright.summary(sunbright.new_journey(**setup))
    return [(die["face"], die["x"], die["y"]) for die in summary["dice"]]


def check_lie(spots):
    assert LineString(spots).is_simple
    assert all(dist(a, b) >= 30 for a, b in combinations(spots, 2))
    for x, y in spots:
        assert 18 <= x <= 192 and 18 <= y <= 100 and abs(x - 105) >= 13
        assert x % 0.5 == y % 0.5 == 0


def chi_squared(values):
    counts = Counter(values)
    return sum((counts[face] - len(values) / 6) ** 2 / (len(values) / 6) for face in range(1, 7))


@pytest.mark.parametrize(("seed", "passages"), FROZEN)
def test_a_seed_keeps_its_dice_and_route(seed, passages):
    assert dice(seed=seed, passages=passages) == FROZEN[seed, passages]


@pytest.mark.parametrize("passages", range(1, 7))
def test_dice_lie_apart_and_fill_the_map(passages):
    for seed in range(12):
        spots = [(x, y) for _, x, y in dice(seed=seed, passages=passages)]
        check_lie(spots)
        assert len(spots) == passages + 1
        assert max(spots)[0] - min(spots)[0] > 115


def test_counts_and_faces_are_fair(monkeypatch):
    monkeypatch.setattr(chart, "drop", lambda seed, passages: [(20.0, 20.0)] * (passages + 1))
    seeds = [str(n) for n in range(3000)]
    thrown = [chart.dropped_dice(seed, 6) for seed in seeds]
    # With five degrees of freedom, a fair die passes 20.5 once in a thousand tries.
    assert chi_squared([chart.rolled_passages(seed) for seed in seeds]) < 20.5
    for n in range(7):
        assert chi_squared([throw[n].face for throw in thrown]) < 20.5


def test_given_faces_change_no_position_and_set_the_difficulties():
    summary = sunbright.summary(sunbright.new_journey(seed=3, faces=[1, 6, 6, 2]))
    assert [(die["x"], die["y"]) for die in summary["dice"]] == [(x, y) for _, x, y in FROZEN["3", 3]]
    assert [passage["difficulty"] for passage in summary["passages"]] == [7, 12, 8]


def test_reverse_only_turns_the_route_round():
    assert dice(seed=4, passages=4, reverse=True) == FROZEN["4", 4][::-1]


def test_the_join_is_the_shortest_line():
    spots = [(20, 20), (190, 95), (60, 90), (150, 25), (90, 40)]

    def length(order):
        return sum(dist(spots[a], spots[b]) for a, b in pairwise(order))

    assert length(join(spots)) == pytest.approx(min(map(length, permutations(range(5)))))


@settings(max_examples=40)
@given(st.lists(st.tuples(st.integers(0, 6), st.floats(0, 210), st.floats(0, 148)), min_size=1, max_size=8))
def test_a_dragged_die_snaps_to_a_lawful_place(drags):
    moved = dropped = chart.dropped_dice("drag", 6)
    for which, x, y in drags:
        moved = chart.with_die_moved(moved, which, (x, y))
    check_lie([(die.x, die.y) for die in moved])
    assert sorted(die.face for die in moved) == sorted(die.face for die in dropped)


def test_each_die_keeps_its_face_when_a_drag_joins_them_in_a_new_order():
    dropped = chart.dropped_dice("drag", 4, [1, 2, 3, 4, 5])
    moved = chart.with_die_moved(dropped, 0, (dropped[3].x, 118 - dropped[3].y))
    assert [die.face for die in moved] not in ([1, 2, 3, 4, 5], [5, 4, 3, 2, 1])
    assert {die for die in moved if die.face != 1} == set(dropped[1:])


@pytest.mark.parametrize("reverse", [False, True])
def test_the_land_follows_the_difficulty(reverse):
    for seed in range(6):
        journey = sunbright.new_journey(seed=seed, faces=[2, 1, 6, 3], reverse=reverse)
        lands = {one["difficulty"]: one["land"] for one in sunbright.summary(journey)["passages"]}
        assert (lands[3], lands[9]) == ("farms", "peaks")
        assert lands[7] not in ("farms", "peaks")
