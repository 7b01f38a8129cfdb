"""The odds that are shown, against a count of every way that the dice can fall in real play."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from click.testing import CliRunner

from sunbright import SunbrightError
from sunbright.cli.main import cli
from sunbright.rules import engine
from sunbright.rules.chance import DiceNeeded, Throw
from sunbright.rules.choice import Answer
from sunbright.rules.expedition import paces
from sunbright.rules.expedition.odds import odds_tables
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.odds import percent
from sunbright.rules.rule_sets import RULE_SETS
from sunbright.rules.state import state_of
from tests.expeditions import ENEMY, FOG, HARSH, HAZARD, RAIN, STRANGER, set_out


def throws_of(dice):
    """Each throw that can matter, with its chance. Only the worse of two d20s counts."""
    falls = list(product(range(1, dice.sides + 1), repeat=dice.count))
    if dice.faces_for:
        ways = Counter(Throw(2 * max(faces), (max(faces),) * 2) for faces in falls)
    else:
        ways = Counter(Throw(sum(faces)) for faces in falls)
    return [(throw, Fraction(count, len(falls))) for throw, count in ways.items()]


def outcomes(journey, choice, throws=()):
    """Every journey that the choice can lead to, with its chance. Any Encounter is made a stranger."""
    try:
        return [(engine.apply(journey, choice, Answer(throws=throws, own_dice=True)), Fraction(1))]
    except DiceNeeded as owed:
        falls = [(Throw(6), 1)] if "Encounter" in owed.dice.purpose else throws_of(owed.dice)
    return [
        (after, chance * further)
        for throw, chance in falls
        for after, further in outcomes(journey, choice, (*throws, throw))
    ]


def chance_that(holds, journey, choice):
    return sum(chance for after, chance in outcomes(journey, choice) if holds(Trek(state_of(after))))


def shown_fraction(choice):
    return Fraction(*map(int, re.search(r"(\d+) in (\d+)", choice.detail).groups()))


@pytest.mark.parametrize("setup", [{}, {"faces": HARSH}, {"sky": RAIN, "mount": True}, {"supplies": 8}])
def test_each_roll_of_the_pool_has_the_odds_shown(setup):
    outing = set_out(**setup)
    while rolls := [choice for choice in outing.offered.values() if choice.dice]:
        for choice in rolls:
            real = chance_that(lambda trek: trek.today.rolls[-1].passed, outing.journey, choice.id)
            assert shown_fraction(choice) == real
        outing.do(rolls[0].id, "6", STRANGER).do("buy", number=0)
    assert outing.trek.today.forced


@pytest.mark.parametrize("setup", [{"sky": FOG}, {"sky": FOG, "wayfinder": "none", "focus": 14}])
def test_staying_on_course_has_the_odds_shown(setup):
    outing = set_out(HARSH, **setup)
    real = chance_that(lambda trek: trek.leg == 1, outing.journey, "march")
    assert real == outing.trek.on_course
    assert f"on course {percent(real)}" in outing.offered["march"].detail


def pressing_to_the_end(journey):
    """The legs gained on average and the chance of no Encounter, by playing every way the day can go."""
    trek = Trek(state_of(journey))
    if state_of(journey).step.name == "stranger":
        return pressing_to_the_end(engine.apply(journey, "buy", Answer(number=0)))
    if trek.at_crossing and trek.legs_left:
        return pressing_to_the_end(
            engine.apply(engine.apply(journey, "roll", Answer(throws=(Throw(12),))), "afar")
        )
    if trek.dice < 2 or not trek.legs_left:
        return Fraction(trek.today.legs), Fraction(not trek.today.met)
    chances, examples = Counter(), {}
    for after, chance in outcomes(journey, "press"):
        today = Trek(state_of(after)).today
        chances[today.legs, len(today.met)] += chance
        examples[today.legs, len(today.met)] = after
    ends = {way: pressing_to_the_end(examples[way]) for way in chances}
    return tuple(sum(chances[way] * ends[way][n] for way in chances) for n in (0, 1))


@pytest.mark.parametrize(
    "setup", [{"faces": (1, 4, 5), "legs": (1, 4)}, {"legs": (2,)}, {"legs": (1,), "sky": FOG, "supplies": 8}]
)
def test_the_whole_pool_has_the_odds_shown_at_dawn(setup):
    outing = set_out(**setup)
    legs, calm = pressing_to_the_end(outing.journey)
    assert paces.press_outlook(outing.trek, tuple(range(outing.trek.dice, 1, -1))) == (legs, calm)
    assert (
        f"{float(legs):.1f} legs, with an Encounter on {percent(1 - calm)}" in outing.offered["press"].detail
    )


@pytest.mark.parametrize(
    ("kind", "choice", "setup"),
    [
        (HAZARD, "brave", {"might": 4}),
        (HAZARD, "brave", {"might": 7}),
        (ENEMY, "hide", {"might": 5, "ancestry": "halfling"}),
        (ENEMY, "sneak", {"might": 6, "dexterity": 15, "armour": "leather"}),
        (ENEMY, "sneak", {"might": 7}),
    ],
)
def test_a_risk_has_the_odds_shown_and_so_has_death(kind, choice, setup):
    outing = set_out(**setup).do("press", "6", kind, "6")
    offered, ends = outing.offered[choice], outcomes(outing.journey, choice)
    assert shown_fraction(offered) == sum(chance for after, chance in ends if after.log[-1].typed == 1)
    fatal = chance_that(lambda trek: not trek.now.might, outing.journey, choice)
    assert offered.warning == (f"This could kill you: {percent(fatal)}." if fatal else "")


def test_a_crossing_has_the_odds_shown():
    outing = set_out(HARSH, (1,)).do("march")
    real = chance_that(lambda trek: trek.arrived, outing.journey, "roll")
    assert shown_fraction(outing.offered["roll"]) == real == Fraction(5, 18)


def test_a_delve_shows_its_price_and_its_odds():
    delve = set_out((2, 2), tool="rope").offered["delve"]
    assert delve.meaning.endswith("for 2 torches. Expect about 2 Encounters.")
    assert delve.detail == "4 legs; 11% to meet nothing; 3 in 6 to find coins"


def rows_of(title, rules="expedition", party=1):
    (table,) = [table for table in odds_tables(RULE_SETS[rules], party) if table.title.startswith(title)]
    assert all(len(row) == len(table.columns) for row in table.rows)
    return {row[0]: row[1:] for row in table.rows}


def test_the_tables_hold_the_rules_figures():
    assert rows_of("Press: one roll")["3d6"] == ("49/54 = 90.74%", "20/27 = 74.07%")
    assert rows_of("Press: a whole day")["Mounted"] == ("5 4 3 2", "3.48", "21", "52%", "2.96", "18", "19%")
    assert [row[1] for row in rows_of("March").values()] == ["18", "9", "6"]
    assert rows_of("Checks")["Be surprised (Focus)"] == ("3 in 6", "2 in 6", "1 in 6")
    assert rows_of("Load")["9 to 12"] == ("6", "9", "12", "15", "18")
    assert rows_of("Underground: squares")["9″"] == ("18", "90", "720", "360", "1.36")
    assert rows_of("Underground: light", party=7)["2"] == ("3", "48", "28", "14", "16")


def odds(*arguments):
    return CliRunner().invoke(cli, ["odds", *arguments], catch_exceptions=False).output


def test_each_system_prints_its_own_tables():
    rove, valor = odds("--rules", "rove"), odds("--rules", "crown-valor", "--party", "4")
    assert ("Press:" in rove, "March:" in rove, "Underground" in rove) == (True, False, False)
    assert ("Press:" in valor, "March:" in valor, "a party of 4" in valor) == (False, True, True)


def test_a_party_is_refused_where_nobody_goes_underground():
    with pytest.raises(SunbrightError, match="--party"):
        odds("--rules", "rove", "--party", "4")
