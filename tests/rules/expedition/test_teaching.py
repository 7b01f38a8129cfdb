"""What a player with no manual is told."""

import re
from collections import Counter

import msgspec
import pytest

from sunbright import SunbrightError, new_journey
from sunbright.rules import engine
from sunbright.rules.chance import DiceNeeded, parse_throw
from sunbright.rules.choice import Answer
from sunbright.rules.expedition import play, ready, terms
from sunbright.rules.expedition.diary import diary
from sunbright.rules.rule_sets import RULE_SETS
from sweeps import balance
from tests.expeditions import ENEMY, FOG, HAZARD, MILD, Outing, set_out


def lessons(outing):
    return [term.name for term in engine.lessons(outing.journey)]


def test_a_term_is_explained_when_it_first_matters_and_not_again():
    assert "Slots" in lessons(Outing())
    outing = set_out()
    assert lessons(outing) == ["March", "The pool", "Encounters"]
    assert "A Save" in lessons(outing.do("press", "6", HAZARD, "6"))
    assert lessons(outing.do("brave", "1")) == []
    assert lessons(outing.do("press", "12").do("press", "12")) == ["Forced March", "Disadvantage"]
    assert lessons(outing.do("camp", FOG)) == ["Straying"]
    assert lessons(outing.do("note", text="An aside takes no lesson away.")) == ["Straying"]


def words_of(thing):
    """Only what is shown: ids are not."""
    if isinstance(thing, dict):
        return [words for key, value in thing.items() if key != "id" for words in words_of(value)]
    if isinstance(thing, list | tuple):
        return [words for value in thing for words in words_of(value)]
    return [thing] if isinstance(thing, str) else []


@pytest.mark.parametrize(
    ("rules", "foreign"),
    [
        ("rove", r"(?<!Forced )March\b|Delve|torch|\bcave|\bpoints?\b|search"),
        ("crown-valor", r"Press|pool|[Ff]orag|mount\b|Forced|[Tt]ight"),
    ],
)
def test_a_rule_set_offers_and_explains_only_what_it_has(rules, foreign):
    shown = [terms.sections(RULE_SETS[rules])]
    for page in ("change-gear", "change-traveller", "change-land"):
        shown.append(list(Outing(rules=rules).do(page).offered.values()))

    def reading(state, bare):
        shown.extend([play.choices(state, "thrifty"), play.situation(state)])
        return balance.at_random(state, bare)

    for seed in range(6):
        balance.played(seed, reading, rules=rules, supplies=(1, 11)[seed % 2])
    words = set(words_of(msgspec.to_builtins(shown)))
    assert not [one for one in words if re.search(foreign, one)]
    assert not [one for one in words if "″" in one]


def test_a_choice_with_odds_leads_with_a_meaning_that_has_none():
    seen = Counter()

    def reading(state, bare):
        for choice in play.choices(state, "thrifty"):
            if "%" in choice.detail:
                seen[choice.id] += 1
                assert choice.meaning
                assert not re.search(r"%|\dd\d|\d in \d", choice.meaning)
        return balance.at_random(state, bare)

    for seed in range(20):
        balance.played(seed, reading)
    assert {"press", "forage", "force", "hide", "brave", "roll", "linger"} <= set(seen)


@pytest.mark.parametrize("rules", ["expedition", "rove", "crown-valor"])
def test_each_ready_traveller_can_set_out_unwarned_and_is_the_same_from_the_menu(rules):
    everyone = ready.travellers(RULE_SETS[rules])
    assert len(everyone) >= 4
    for n, one in enumerate(everyone):
        outing = Outing(rules=rules, might=20, armour="plate").do("ready-traveller", pick=n)
        assert outing.now == new_journey(seed="1", faces=(1, 2), rules=rules, **one.keywords).setup.expedition
        assert outing.offered["ready-traveller"].pick.suggested == n
        assert not outing.offered["set-out"].warning


def test_the_packing_menu_keeps_its_released_numbers():
    assert list(Outing().offered)[:8] == [
        *("set-out", "set-supplies", "set-torches", "add-item", "remove-item"),
        *("change-gear", "change-traveller", "change-land"),
    ]


@pytest.mark.parametrize(
    ("sky", "choice", "throws"),
    [(MILD, "press", ("6", ENEMY, "1")), (MILD, "press", ("6", HAZARD)), (FOG, "press", ("12", "20"))],
)
def test_with_real_dice_each_throw_is_told_before_the_next_is_asked_for(sky, choice, throws):
    journey, heard = set_out(sky=sky).journey, []
    for n in range(len(throws) + 1):
        with pytest.raises(DiceNeeded) as owed:
            engine.apply(journey, choice, Answer(throws=tuple(map(parse_throw, throws[:n])), own_dice=True))
        heard.append(len(owed.value.told))
    assert heard == sorted(set(heard))


@pytest.mark.parametrize("format_1", [False, True])
def test_the_diary_puts_each_night_in_its_own_day_even_on_the_way_home(format_1):
    outing = set_out((1, 2, 1, 5), (1, 1, 4)).do("march").cross().do("march").cross()
    log = outing.do("camp", MILD, text="Cold.").do("turn-back").do("homecoming").journey.log
    entries = [msgspec.structs.replace(entry, told_after=()) for entry in log] if format_1 else log
    days = {one.heading: one.events for one in diary(outing.trek.state, entries)}
    assert days["Day 1"][-2:] == (0, "Night 1: you eat a Supply, and have 3 left.")
    assert days["Day 2"][0].startswith("Day 2 dawns")
    assert days["Day 2"][-1].startswith("Night 2")
    assert days["Day 3"] == ("Night 3: you eat a Supply, and have 1 left.", "You are home.")
    assert list(days)[-1].startswith("Turned back")


def test_a_refused_wayfinder_names_the_seed_that_deals_the_same_pack_again():
    with pytest.raises(SunbrightError) as refusal:
        new_journey(rules="rove", passages=1, wayfinder="parrot")
    things, seed = re.search(r"choose from: (.*), none. Give --seed (\d+)", str(refusal.value)).groups()
    last = things.split(", ")[-1]
    assert new_journey(rules="rove", passages=1, seed=seed, wayfinder=last).setup.expedition.wayfinder == last
