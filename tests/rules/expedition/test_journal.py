"""An expedition is still a journal: whatever happens asks for words, and keeps them."""

import pytest

from sunbright import autoplay, new_journey, summary
from sunbright.game.suggest import suggest
from sunbright.game.week import journey_after
from sunbright.rules.choice import Words
from sunbright.rules.expedition.facts import JOURNAL_KINDS
from sunbright.rules.state import state_of
from tests.expeditions import ENEMY, FOG, HAZARD, MILD, QUIET_HOUR, RAIN, STRANGER, set_out


@pytest.mark.parametrize("setting", ["wayfarer", "alien"])
def test_each_setting_has_its_own_question_and_idea_for_everything_that_happens(setting):
    journey = new_journey(seed=1, passages=1, rules="expedition", setting=setting)
    asked = [Words(kind) for kind in JOURNAL_KINDS if kind != "weather"]
    asked += [Words("weather", about=sky) for sky in ("rain", "fog")]
    ideas = [suggest(journey, words) for words in asked]
    assert len({idea.text for idea in ideas} - {""}) == len(asked)
    assert suggest(journey, Words("no-such-kind")).question not in {idea.question for idea in ideas}


def test_each_days_words_are_kept_under_what_marked_it():
    outing = set_out((1, 2, 2), (4, 2), season="long")
    outing.do("press", "6", HAZARD, "6").do("spend", pick=1, text="A pit.")
    outing.do("press", "6", ENEMY, "6").do("hide", "1", text="Wolves.")
    outing.do("press", "6", STRANGER).do("buy", number=1, text="A pedlar.").do("camp", RAIN, text="Stars.")
    outing.do("march").do("camp", FOG, text="Wet.")
    outing.do("march", "1", "1", "20", "1").do("camp", MILD, text="Lost.")
    outing.do("march").cross().do("camp", MILD).do("delve", QUIET_HOUR, "6").do("cave", text="Bats.")
    outing.do("arrival", text="Home.")
    notes = [(note["kind"], note["text"]) for one in outing.summary["passages"] for note in one["notes"]]
    assert notes == [
        ("hazard", "A pit."),
        ("enemy", "Wolves."),
        ("stranger", "A pedlar."),
        ("camp", "Stars."),
        ("weather", "Wet."),
        ("stray", "Lost."),
        ("cave", "Bats."),
        ("arrival", "Home."),
    ]
    assert [len(day.notes) for day in outing.trek.days] == [4, 1, 1, 0, 2]
    for line in (
        "Supplies: 4 + 1 bought − 4 eaten = 1",
        "rope: sound → worn",
        "5 of 6 days used. The food eaten was worth 4 gold.",
    ):
        assert line in outing.shown


def test_the_words_of_a_fatal_choice_are_kept():
    outing = set_out(might=1).do("press", "6", ENEMY, "6").do("hide", "6", "1", text="It has my scent.")
    assert [note.text for note in state_of(outing.journey).notes] == ["It has my scent."]


@pytest.mark.parametrize("rules", ["expedition", "rove", "crown-valor"])
def test_automatic_play_writes_something_for_every_day_on_the_road(rules):
    journey = autoplay(new_journey(seed=5, passages=3, rules=rules))
    whole = summary(journey)
    entries = [note for one in whole["passages"] for note in one["notes"] if note["kind"] in JOURNAL_KINDS]
    assert len(entries) >= whole["expedition"]["days_used"] > 0


def test_the_next_journey_has_the_same_traveller_without_what_was_lost():
    outing = set_out((4, 5), (2,), mount=True, supplies=1, focus=14, wayfinder="rope")
    outing.do("march").do("camp", MILD).do("march").do("roll", "2").do("setback").do("spend", pick=1)
    who = journey_after(outing.do("spent").do("arrival").journey, seed=2).setup.expedition
    assert (who.focus, who.supplies, who.mount) == (14, 1, False)
