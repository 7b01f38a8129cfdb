"""A choice says what will happen, and certain death is never suggested while there is another way."""

from collections import Counter

import pytest
from msgspec.structs import replace

from sunbright import new_journey
from sunbright.rules import engine
from sunbright.rules.chance import Cup, DiceNeeded, Throw
from sunbright.rules.choice import Answer
from sunbright.rules.expedition import play, steps, trial
from sunbright.rules.expedition.forecast import CERTAIN
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.state import state_of
from sweeps import balance
from tests.expeditions import FOG, HARSH, MILD, RAIN, STRANGER, set_out


def falls(trek, choice, answer, throws=()):
    """Where a choice leads, with each roll at its highest and at its lowest."""
    action = trial.trial(trek, choice, answer, Cup("", throws, own_dice=True))
    try:
        steps.take(action)
    except DiceNeeded as owed:
        for face in (owed.dice.sides, 1):
            throw = Throw(face * owed.dice.count, (face,) * owed.dice.count)
            yield from falls(trek, choice, answer, (*throws, throw))
    else:
        yield action.trek


def survivable(trek, choice, seen):
    """A plain search, with none of the game's short cuts. `seen` holds the positions that led nowhere."""
    answers = [Answer(number=n) for n in range(choice.number.most + 1)] if choice.number else [Answer()]
    for after in (after for answer in answers for after in falls(trek, choice, answer)):
        step, today = after.state.step, after.today
        if step.name in ("arrival", "homecoming"):
            return True
        where = (step, after.passage, after.leg, len(after.state.rolls[after.passage]), after.lurking)
        key = (where, after.now, after.dry_days, today.number, today.pace, today.left, after.points)
        if step.name != "death" and key not in seen:
            seen.add(key)
            menu = [one for one in steps.offered(after, "thrifty")[::-1] if one.id != "drop"]
            if any(survivable(after, one, seen) for one in menu):
                return True
    return False


@pytest.mark.parametrize(
    "setup",
    [
        {"might": 4, "supplies": 1},
        {"might": 3, "supplies": 1, "rules": "rove", "dry_land": True, "coins": 0},
        {"might": 5, "supplies": 2, "rules": "crown-valor", "torches": 4},
        {"might": 20, "supplies": 1, "rules": "crown-valor", "dry_land": True},
    ],
)
def test_certain_death_is_told_and_is_not_suggested_while_another_choice_can_live(setup):
    counts = Counter()

    def checking(state, bare):
        if state.step.name in ("day", "cross", "decide", "cave", "stranger"):
            menu = [one for one in play.choices(state, "thrifty") if one.id != "drop" or one.suggested]
            lives = {one.id: survivable(Trek(state), one, set()) for one in menu}
            assert {one.id: CERTAIN not in one.warning for one in menu} == lives
            assert lives[balance.adapting(state, menu).id] or not any(lives.values())
            counts[frozenset(lives.values())] += 1
        return balance.at_random(state, bare)

    for seed in range(10):
        balance.played(seed, checking, **setup)
    assert counts[frozenset((True, False))] >= 3, "the sample must hold menus with both fates"


def offered(journey):
    return {choice.id: choice for choice in engine.choices(journey)}


def after(journey, *choices):
    for choice in choices:
        journey = engine.apply(journey, choice)
    return journey


def test_a_third_dry_night_is_told_of_every_choice_that_leads_to_it():
    stores = {"might": 20, "supplies": 0, "torches": 4, "dry_land": True, "weather": False}
    journey = new_journey(seed="52", faces=(3, 3, 4), rules="crown-valor", **stores)
    journey = after(journey, "start-here", "keep-names", "set-out", "camp", "camp")
    menu, now = offered(journey), engine.situation(journey)
    assert menu["march"].warning == "Certain death: you will die of thirst tonight."
    assert (
        menu["delve"].warning == "You will die of thirst tonight, unless you meet a stranger who sells food."
    )
    assert (menu["turn-back"].suggested, menu["turn-back"].warning) == (True, "")
    assert ("Dry nights", 2) in [(gauge.label, gauge.value) for gauge in now.gauges]
    assert now.dangers[0] == "You have no Supply, and tonight's thirst would kill you."


def test_writing_of_the_cave_says_that_it_camps_and_at_what_cost():
    outing = set_out((2, 2, 3), (1, 4), supplies=0)
    assert outing.offered["delve"].warning.endswith("tonight takes 6 Might.")
    cave = outing.do("delve", "2+2+2+2+2+2", "6").offered["cave"]
    assert (cave.label, cave.deed) == ("Write of the cave, and camp", "Make camp")
    assert cave.detail == "No Supply and no water, so lose 6 Might"


def test_a_camp_is_fatal_if_the_walk_home_after_it_is_and_foraging_is_suggested():
    outing = set_out((1, 2, 3, 6), (1, 1, 4), might=2, supplies=3)
    outing.do("march").cross().do("march").cross()
    for _ in range(3):
        outing.do("camp", MILD)
    assert outing.trek.days_left == 1
    assert outing.offered["camp"].warning == "Certain death: you will die of hunger on the way home."
    assert outing.offered["forage"].suggested
    assert "Arrive, or find 2 more Supplies." in outing.shown
    assert outing.do("forage", "12").offered["forage"].suggested
    assert not outing.do("forage", "12").offered["camp"].warning.startswith(CERTAIN)


@pytest.mark.parametrize("rules", ["expedition", "rove", "crown-valor"])
def test_the_last_day_promises_no_tomorrow(rules):
    last_days = []

    def reading(state, bare):
        if Trek(state).days and Trek(state).days_left == 1:
            words = [f"{one.label} {one.meaning} {one.detail}" for one in play.choices(state, "reroll")]
            last_days.extend([*words, *(one.why for one in play.situation(state).closed)])
        return balance.at_random(state, bare)

    for seed in range(15):
        balance.played(seed, reading, rules=rules)
    assert any(words.startswith("Linger" if rules == "rove" else "Rest") for words in last_days)
    assert not [words for words in last_days if "tomorrow" in words.lower() or "dawn" in words]


def test_each_number_at_a_stranger_says_what_it_buys_and_if_too_few_would_kill():
    outing = set_out(might=1, supplies=0, dry_land=True, legs=(4,)).do("press", "6", STRANGER)
    trade = outing.offered["buy"]
    assert trade.number.deeds[1:3] == ("Buy 1 Supply for 1 coin", "Buy 2 Supplies for 2 coins")
    outing.do("buy", number=0).do("press", "12").do("press", "12").do("force", "2", STRANGER)
    trade = outing.offered["buy"]
    assert trade.number.deeds[0] == "Buy nothing: certain death"
    assert trade.warning == "Buy at least 1, or you will die."


def test_a_closed_march_says_what_would_open_it_and_that_is_so():
    outing = set_out(HARSH, rules="crown-valor", supplies=8)
    assert outing.closed["March"] == (
        "The next leg costs 3 points, and being slow leaves you 2. To March now, free 1 slot by dropping"
        " something. Or rest, for 3 points tomorrow."
    )
    dawn = outing.journey
    assert "march" in outing.do("drop").offered
    outing.journey = dawn
    assert "march" in outing.do("camp", RAIN).offered


@pytest.mark.parametrize("setup", [{}, {"supplies": 9}, {"dry_land": True}, {"armour": "plate"}])
def test_every_pace_is_either_offered_or_closed_with_a_reason(setup):
    def checking(state, bare):
        if state.step.name == "day":
            labels = [one.label for one in (*bare, *play.situation(state).closed)]
            named = " ".join(labels).replace("Forced March", "Press")
            assert all(pace in named for pace in ("March", "Press"))
            assert ("Delve" in named) == Trek(state).at_cave
        return balance.at_random(state, bare)

    for seed in range(8):
        balance.played(seed, checking, **setup)


def test_looking_ahead_changes_nothing_and_never_sees_the_seeds_dice():
    journey = set_out(might=2, supplies=0, sky=FOG).journey
    state = state_of(journey)
    menu = play.choices(state, "thrifty")
    assert state == state_of(journey)
    state.route = replace(state.route, seed="another")
    assert play.choices(state, "thrifty") == menu
