"""What the player is asked, or warned of, before the first roll."""

import pytest

from sunbright import new_journey
from sunbright.game.turn import take
from sunbright.rules import engine
from sunbright.rules.choice import Answer
from sunbright.rules.state import state_of
from tests.playing import play


def offered(journey):
    return {choice.id: choice for choice in engine.choices(journey)}


def packing(rules, *items):
    journey = new_journey(seed="1", rules=rules, items=["map", *items])
    while "add-item" not in offered(journey):
        journey = take(journey, next(one.id for one in offered(journey).values() if one.suggested))
    return journey


@pytest.mark.parametrize("rules", ["sunbright", "expedition"])
@pytest.mark.parametrize(
    ("typed", "things"),
    [
        ("bread, cheese, knife", ["bread: sound", "cheese: sound", "knife: sound"]),
        ("bread, cheese", ["bread: sound", "cheese: sound"]),
        ("2x bread, stale, knife, rusty", ["bread ×2: stale", "knife: rusty"]),
    ],
)
def test_things_typed_on_one_line_are_asked_about(rules, typed, things):
    journey = take(packing(rules), "add-item", Answer(text=typed))
    question = offered(journey)["split-item"]
    assert (f"{len(things)} things?" in question.label, question.suggested) == (True, False)
    journey = take(journey, "split-item")
    assert [f"{item.label}: {item.condition}" for item in state_of(journey).pack[1:]] == things
    assert "split-item" not in offered(journey)


@pytest.mark.parametrize(
    "typed", ["rope", "rope, worn", "lamp, cracked, nearly empty", "tent, 2 slots", "cup, 0x rusty"]
)
def test_a_thing_and_its_condition_are_not(typed):
    assert "split-item" not in offered(take(packing("sunbright"), "add-item", Answer(text=typed)))


def test_a_pack_that_was_given_is_asked_about_only_for_a_longer_list():
    assert "split-item" not in offered(packing("sunbright", "lamp, sooty"))
    assert "split-item" in offered(packing("sunbright", "bread, cheese, knife"))


def test_a_new_drop_warns_that_typed_faces_will_go():
    assert "Warning: This rolls new faces in place of your 3 4 5 1." in play("").said
    journey = take(new_journey(seed="1", faces=[3, 4]), "take-pack")
    assert offered(take(journey, "drop-again"))["drop-again"].warning == ""
