"""The plain game's chances, against figures that were worked out apart from this code."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

import sunbright
from sunbright.rules import odds
from sunbright.rules.chance import Cup, Dice
from tests.playing import Game, refused, run

VECTORS = json.loads(Path(__file__).with_name("plain_vectors.json").read_text())


def cases(name):
    return [(case["given"], case["expect"]) for case in VECTORS[name]]


@pytest.mark.parametrize(
    ("name", "chance"),
    [
        ("passage_success_chance", odds.chance_to_pass),
        ("passage_tie_chance", odds.chance_to_tie),
        ("difficulty_distribution", lambda d: odds.over_routes(1, lambda other: Fraction(other == d))),
        ("expected_rolls_never_spending", odds.mean_rolls),
        ("chance_of_ten_or_more_rolls", lambda d: odds.chance_of_rolls(d, 10)),
        ("knack_first_roll_success_chance", lambda d: odds.chance_to_pass(d, knack=True)),
        ("hearsay_first_roll_success_chance", lambda d: odds.chance_to_pass(d, 3)),
    ],
)
def test_chances_at_each_difficulty(name, chance):
    expected = {given["difficulty"]: Fraction(expect) for given, expect in cases(name)}
    assert {difficulty: chance(difficulty) for difficulty in range(2, 13)} == expected


def test_three_notes():
    for given, expect in cases("three_notes_option"):
        expected = Fraction(expect["expected_rolls"]), Fraction(expect["chance_crossed_by_notes"])
        assert odds.with_three_notes(**given) == expected


def test_whole_routes():
    for given, expect in cases("route_odds"):
        counts = range(1, 7) if given["passages"] == "d6" else [given["passages"]]
        found = {
            "expected_rolls_never_spending": [n * odds.over_routes(1, odds.mean_rolls) for n in counts],
            "chance_no_failed_roll": [odds.over_routes(n, odds.chance_to_pass) for n in counts],
            "chance_any_difficulty_11_or_12": [1 - odds.over_routes(n, lambda d: d < 11) for n in counts],
        }
        for key, values in found.items():
            assert sum(values) / len(counts) == Fraction(expect[key])


def test_a_passage_taken_at_random():
    [(_, expect)] = cases("random_passage")
    assert odds.over_routes(1, odds.chance_to_pass) == Fraction(expect["first_roll_success"])
    assert odds.over_routes(1, odds.chance_to_tie) == Fraction(expect["first_roll_tie"])


def test_difficulties_come_from_the_faces():
    for given, expect in cases("route_from_faces"):
        passages = sunbright.summary(sunbright.new_journey(seed=1, **given))["passages"]
        assert [passage["difficulty"] for passage in passages] == expect["difficulties"]


def test_wear_steps():
    for given, expect in cases("wear_option_steps"):
        assert odds.wear_steps(**given) == expect


@pytest.mark.parametrize(
    ("name", "option", "dice"),
    [
        ("passage_success_chance", None, 2),
        ("knack_first_roll_success_chance", "knack", 2),
        ("hearsay_first_roll_success_chance", "hearsay", 3),
    ],
)
def test_play_itself_passes_as_often_over_every_throw(name, option, dice):
    for given, expect in cases(name):
        difficulty = given["difficulty"]
        game = Game([difficulty // 2, (difficulty + 1) // 2], [option] if option else [])
        if option:
            game.do(game.offered[0], "x")
        start, through = game.journey, 0
        for faces in product("123456", repeat=dice):
            game.journey = start
            through += game.roll("+".join(faces)).offered[0] in ("afar", "turn")
        assert Fraction(through, 6**dice) == Fraction(expect)


def test_the_games_own_dice_are_fair():
    counts = Counter(Cup("fair").roll(str(n), Dice(2, "")).faces for n in range(7200))
    # With 35 degrees of freedom, fair dice pass 66.6 once in a thousand tries.
    assert len(counts) == 36
    assert sum((count - 200) ** 2 / 200 for count in counts.values()) < 66.6


def test_rounding_never_claims_a_certainty():
    shown = [odds.percent(Fraction(n, 100_000)) for n in (0, 1, 100, 50_000, 99_600, 99_999, 100_000)]
    assert shown == ["0%", "<0.01%", "0.10%", "50%", "99.60%", "99.99%", "100%"]


def test_the_command_prints_exact_chances():
    said = run("odds", "--with", "wear,knack,hearsay,fellow-traveller,landmark,three-notes").said
    assert "7 7/12 (58%) 1.71" in said
    for name in ("passage_success_chance", "knack_first_roll_success_chance", "passage_tie_chance"):
        assert all(f" {given['difficulty']} {expect} (" in said for given, expect in cases(name))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [("--with luck", "'luck'"), ("--party 3", "underground"), ("--rules rove --with wear", "plain game")],
)
def test_the_command_refuses_what_it_cannot_count(flags, cause):
    assert refused(run("odds", *flags.split()), cause)
