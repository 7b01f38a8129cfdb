"""The built-in settings' words."""

from collections import Counter

import pytest

import sunbright
from sunbright.game.suggest import suggest
from sunbright.rules.choice import Words
from sunbright.scene.fonts import face
from sunbright.tables.builtin import all_tables

pytestmark = pytest.mark.parametrize("setting", ["wayfarer", "alien"])


def test_a_hundred_journeys_seldom_repeat_themselves(setting):
    notes = []
    for seed in range(100):
        summary = sunbright.summary(sunbright.autoplay(sunbright.new_journey(seed=seed, setting=setting)))
        own = [note["text"] for passage in summary["passages"] for note in passage["notes"] if note["text"]]
        assert len(set(own)) == len(own) > 0
        notes += own
    assert Counter(notes).most_common(1)[0][1] <= 0.02 * len(notes)
    assert len(set(notes)) >= 0.8 * len(notes)


def test_notes_are_sentences_that_the_hand_can_write(setting):
    tables = all_tables(setting)
    notes = {
        row.text for key in tables if key.startswith(("setback", "afar", "spend")) for row in tables[key]
    }
    assert len(notes) >= 250
    assert [note for note in notes if note[0].islower() or note[-1] not in ".?!”"] == []
    assert face("hand").has("".join(set("".join(notes))))


def test_both_settings_ask_the_same_kinds_of_question(setting):
    def kinds(base):
        return {key for key in all_tables(base) if key.startswith("question")}

    assert kinds(setting) == kinds("wayfarer") | kinds("alien")


def test_no_question_is_asked_twice_running(setting):
    journey = sunbright.new_journey(seed=7, passages=6, setting=setting)
    assert len({suggest(journey, Words("name", n)).question for n in range(6)}) == 6
