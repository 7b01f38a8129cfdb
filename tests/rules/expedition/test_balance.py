"""The balance, on a small sample. `python -m sweeps.balance` takes a large one."""

from functools import cache

import pytest

from sunbright import autoplay, new_journey, summary
from sweeps import balance

JOURNEYS = 150


@cache
def endings(habit=balance.adapting):
    return balance.shares(JOURNEYS, habit=habit)


def arriving(habit=balance.adapting):
    return endings(habit)["arrived"]


def test_the_suggested_choices_arrive_often_and_seldom_die():
    assert 80 <= arriving() <= 92
    assert endings()["dead"] <= 6


@pytest.mark.parametrize("habit", balance.HABITS)
def test_the_suggested_choices_beat_every_fixed_habit(habit):
    assert arriving() > arriving(balance.HABITS[habit])


@pytest.mark.parametrize("rules", ["expedition", "rove", "crown-valor"])
def test_the_simulation_plays_the_game_that_autoplay_does(rules):
    real = autoplay(new_journey(seed="balance-3", rules=rules))
    simulated = balance.played(3, rules=rules)
    assert simulated.status == summary(real)["status"]
    wordless = [fact for entry in real.log for fact in entry.facts if not hasattr(fact, "text")]
    assert simulated.facts == wordless
