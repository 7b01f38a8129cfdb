"""The built-in settings' words."""

import re
from collections import Counter

import pytest

import sunbright
from sunbright.game.suggest import suggest
from sunbright.rules.choice import Words
from sunbright.rules.setting import TROUBLES
from sunbright.scene.fonts import face
from sunbright.tables.builtin import all_tables
from sunbright.tables.story_tables import cues, errand_at, errand_count, prompts
from sunbright.tables.worlds import built_in_world

pytestmark = pytest.mark.parametrize("setting", ["wayfarer", "alien", "drowned"])


def test_thirty_journeys_seldom_repeat_themselves(setting):
    notes = []
    for seed in range(30):
        summary = sunbright.summary(sunbright.autoplay(sunbright.new_journey(seed=seed, setting=setting)))
        own = [note["text"] for passage in summary["passages"] for note in passage["notes"] if note["text"]]
        assert len(set(own)) == len(own) > 0
        notes += own
    assert Counter(notes).most_common(1)[0][1] <= 0.025 * len(notes)
    assert len(set(notes)) >= 0.85 * len(notes)


def test_notes_are_sentences_that_the_hand_can_write(setting):
    tables = all_tables(setting)
    notes = {
        row.text for key in tables if key.startswith(("setback", "afar", "spend")) for row in tables[key]
    }
    assert len(notes) >= 250
    assert [note for note in notes if note[0].islower() or note[-1] not in ".?!”"] == []
    assert face("hand").has("".join(set("".join(notes))))


def errands(setting):
    return [errand_at(setting, n) for n in range(errand_count(setting))]


def printed(pattern):
    """With a name of ordinary length."""
    return re.sub(r"\[(start|end)\]", "Tumbledown Bay", pattern)


def test_there_are_a_hundred_errands_with_their_own_questions_and_they_fit_the_page(setting):
    every = errands(setting)
    for part in (lambda one: one.title, lambda one: one.errand, lambda one: (one.opening, one.closing)):
        assert len(set(map(part, every))) == len(every) >= 100
    assert [one.title for one in every if "[end]" not in one.title] == []
    lengths = sorted(len(printed(one.errand)) for one in every)
    assert lengths[-1] <= 105
    assert lengths[len(lengths) // 2] < 70
    for ask, *answers in (part for one in every for part in (one.opening, one.closing)):
        assert (ask[-1], len(answers)) == ("?", 2)
        assert len(printed(ask)) <= 56
        assert all(len(answer) <= 48 and face("hand").has(answer) for answer in answers)


def test_each_land_asks_of_every_trouble_in_a_line_that_fits_a_clearing(setting):
    for land in built_in_world(setting).lands:
        among = prompts(setting, land)
        assert {prompt.about for prompt in among if not prompt.answers} == set(TROUBLES)
        assert [prompt.ask for prompt in among if len(prompt.ask) > 34] == []


def test_no_passage_is_named_for_water_that_may_not_be_there(setting):
    if built_in_world(setting).foreground == "water":
        pytest.skip("There is water everywhere.")
    lands = built_in_world(setting).lands
    watery = re.compile("|".join(cues()["names"].values()), re.IGNORECASE)
    names = [row.text for land in lands for row in all_tables(setting)[f"name.{land}"]]
    titles = [*(one.title for one in errands(setting)), *(row.text for row in all_tables(setting)["title"])]
    assert [name for name in names if watery.search(name.removesuffix(" Sands"))] == []
    assert [one for one in titles if re.search(r"\b(Ford|Quay|Ferry|Harbour|Sea|Tide|River)\b", one)] == []


def test_no_question_is_asked_twice_running(setting):
    journey = sunbright.new_journey(seed=7, passages=6, setting=setting)
    assert len({suggest(journey, Words("name", n)).question for n in range(6)}) == 6
