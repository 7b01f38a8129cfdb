"""What the page shows, and that it never drops a word."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sunbright
from sunbright.export.svg import svg
from sunbright.game.auto import auto_moves
from sunbright.game.turn import take
from sunbright.rules.chance import parse_throw
from sunbright.rules.choice import Answer
from sunbright.rules.journey import OPTIONS
from sunbright.rules.route import Point
from sunbright.scene.marks import Scene
from tests import audit

NAMES = ["Llanfairpwllgwyngyll Gogerychwyrndrobwll", "The Long Grey Stair of the Weeping Kings", "W" * 40]


def whole(journey):
    """The pages, once they are known to be sound and complete."""
    scenes = audit.scenes_of(journey)
    assert list(audit.map_faults(journey, scenes)) == []
    assert audit.words_lost(journey, scenes) == []
    return scenes


def handwriting(scenes):
    return [text.text for scene in scenes for text in scene.texts() if text.font == "hand"]


def test_a_blank_spread_reveals_nothing():
    assert handwriting(whole(sunbright.new_journey(seed=4, passages=4))) == []


def test_a_blank_ledger_has_only_the_things_given():
    journey = sunbright.new_journey(seed=4, items=["rope, worn", "lamp"])
    assert handwriting(whole(journey)) == ["rope", "worn", "lamp", "sound"]


def test_unnamed_leaves_out_the_title_and_names():
    named = sunbright.summary(sunbright.new_journey(seed=4, passages=4))
    page = audit.printed(whole(sunbright.new_journey(seed=4, passages=4, unnamed=True)))
    for words in (named["title"], *(passage["name"] for passage in named["passages"])):
        assert words.replace(" ", "") not in page


def test_renaming_reversing_and_playing_leave_the_land_alone():
    def land(journey):
        return svg(Scene([audit.land_of(audit.scenes_of(journey)[0])]), "", styled=False)

    for seed in range(5):
        plain = sunbright.new_journey(seed=seed, passages=3)
        changed = sunbright.new_journey(seed=seed, passages=3, reverse=True, names=NAMES, title="Other")
        assert land(sunbright.autoplay(changed)) == land(plain)
    assert land(plain) != land(sunbright.new_journey(seed=0, passages=3))


def test_less_land_is_less_ink_and_no_land_names_only_the_towns():
    journey = sunbright.new_journey(seed=2, passages=2)
    full, sparse, none = (audit.scenes_of(journey, land=land)[0] for land in ("full", "sparse", "none"))
    assert audit.ink(full) > audit.ink(sparse) + 0.5 > audit.ink(none) + 1
    assert audit.land_of(none).marks == []
    assert list(full.texts()) == list(sparse.texts())
    page = audit.printed([none]).casefold()
    named = [
        one["role"]
        for one in sunbright.summary(journey)["places"]
        if one["name"].replace(" ", "").casefold() in page
    ]
    assert sorted(named) == ["end", "start"]


def test_forty_character_names_are_printed_whole():
    whole(sunbright.new_journey(seed=6, passages=6, names=NAMES * 2, title=NAMES[0], traveller=NAMES[2]))


def test_a_600_word_note_begins_on_the_map_and_runs_on():
    note = " ".join(f"word{n}" for n in range(600))
    journey = take(sunbright.new_journey(seed=6, passages=6), "note", Answer(pick=2, text=note))
    scenes = whole(sunbright.autoplay(journey))
    assert "seenotes" in audit.printed(scenes[:1])
    begun, rest = (re.findall(r"word\d+", " ".join(handwriting(some))) for some in (scenes[:1], scenes[1:]))
    assert len(begun) > 5 and " ".join(begun + rest) == note


def test_25_things_are_all_in_the_ledger():
    things = [f"keepsake {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXY"]
    scenes = whole(sunbright.autoplay(sunbright.new_journey(seed=1, faces=[6, 6, 6], items=things), "spend"))
    assert [thing for thing in things if thing.replace(" ", "") not in audit.printed(scenes[1:])] == []


def test_39_rolls_are_counted_and_cost_no_notes_page():
    throws = [parse_throw(total) for total in ["5"] * 20 + ["11"] * 18 + ["12"]]
    *_, journey = auto_moves(sunbright.new_journey(seed=1, faces=[6, 6]), "reroll", throws)
    assert "38short,12" in audit.printed(whole(journey)[:1])
    assert len(whole(journey)) == 1


def test_every_optional_rule_fits_the_reminder():
    page = audit.printed(
        whole(sunbright.new_journey(seed=1, faces=[1, 2, 3], options=OPTIONS, setting="alien"))
    )
    for name in ("Wear:", "Knack:", "Hearsay:", "Fellowtraveller:", "Landmark:", "ThreeNotes:"):
        assert name in page


@pytest.mark.parametrize("at", [Point(0, 0), Point(105, 60), Point(210, 148), Point(60, 50)])
def test_a_far_note_can_be_put_anywhere(at):
    journey = sunbright.new_journey(seed=8, faces=[1, 1, 1, 1])
    for choice in ("take-pack", "start-here", "keep-names"):
        journey = take(journey, choice)
    for _ in range(3):
        journey = take(take(journey, "roll"), "afar", Answer(text="A bell under the water, twice.", at=at))
    assert "".join(" ".join(handwriting(whole(journey))).split()).count("Abellunderthewater,twice.") == 3


WORDS = st.lists(st.text("aeWM<&é’Жλ.", min_size=1, max_size=70), min_size=1, max_size=25).map(" ".join)


@settings(max_examples=10)
@given(WORDS, WORDS, WORDS, WORDS, WORDS)
def test_any_words_are_printed_whole(seed, title, name, thing, note):
    journey = sunbright.new_journey(seed=seed, title=title, date=name, names=[name], items=[thing[:150]])
    whole(sunbright.autoplay(take(journey, "note", Answer(pick=0, text=note)), "spend"))
