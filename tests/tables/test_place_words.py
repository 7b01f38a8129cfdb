"""Each drawing and each water has words that suit it, and that fit where the page prints them."""

import re
import tomllib
from collections import Counter
from importlib.resources import files

import pytest

from sunbright.land.art import art_for
from sunbright.scene.fonts import face
from sunbright.tables.builtin import all_tables
from sunbright.tables.fitting import out_of_keeping, seasons
from sunbright.tables.story_tables import cues, place_kind
from sunbright.tables.worlds import built_in_world

pytestmark = pytest.mark.parametrize("world", ["wayfarer", "alien", "drowned"])

WATERS = ("river", "coast", "estuary", "lake", "strait", "islands")


def kinds(world):
    """Each kind's words, with its fewest names, its longest name and its count of questions."""
    art = art_for(world)
    limits = {
        **{motif.name: (24, 14, 3) for motif in art.settlements},
        **{motif.name: (10, 20, 4) for motif in art.landmarks},
        **{motif.name: (0, 0, 3) for motif in art.afloat},
        **dict.fromkeys(WATERS, (16, 20, 3)),
    }
    return {kind: (place_kind(world, kind), *limit) for kind, limit in limits.items()}


def names(world):
    return [name for words, *_ in kinds(world).values() for name in words.names]


def questions(world):
    return [question for words, *_ in kinds(world).values() for question in words.questions]


def answers(world):
    return [answer for question in questions(world) for answer in question.answers]


def repeated(rows):
    return [
        row for row, count in Counter(row.lower().removeprefix("the ") for row in rows).items() if count > 1
    ]


def test_every_kind_has_enough_words_and_no_table_lacks_a_drawing(world):
    text = (files("sunbright.tables") / "settings" / world / "places.toml").read_text(encoding="utf-8")
    assert set(tomllib.loads(text)) == set(kinds(world))
    assert "'" not in text
    for kind, (words, fewest, _, asked) in kinds(world).items():
        assert len(words.names) >= fewest and len(words.questions) == asked, kind
        assert words.called.startswith("the ") or not fewest, kind


def test_names_fit_their_labels(world):
    long = [name for words, _, most, _ in kinds(world).values() for name in words.names if len(name) > most]
    towns = [name for motif in art_for(world).settlements for name in place_kind(world, motif.name).names]
    assert long + [name for name in towns if max(map(len, name.split())) > 10] == []


def test_nothing_is_said_twice_and_no_place_shares_a_passages_name(world):
    tables = all_tables(world)
    passages = {row.text for key in tables if key.startswith("name") for row in tables[key]}
    assert len(passages) > 100
    assert repeated([*names(world), *passages]) == []
    assert repeated([*answers(world), *(question.ask for question in questions(world))]) == []


def test_a_settlements_name_claims_only_water_that_its_drawing_needs(world):
    if built_in_world(world).foreground == "water":
        pytest.skip("There is water everywhere.")
    allowed = {("coast",): {"sea", "water"}, ("river",): {"river", "water"}}
    assert [
        name
        for motif in art_for(world).settlements
        for name in place_kind(world, motif.name).names
        for water, cue in cues()["names"].items()
        if re.search(cue, name, re.IGNORECASE) and water not in allowed.get(motif.suits, ())
    ] == []


def test_a_question_names_its_sight_once_and_fits_its_line(world):
    asks = [question.ask for question in questions(world)]
    assert [ask for ask in asks if not re.fullmatch(r"[A-Z][^\[]* \[sight\][^\[]*\?", ask)] == []
    assert [ask for ask in asks if len(ask.replace("[sight]", "x" * 16)) > 52] == []


def test_answers_are_short_sentences_that_the_hand_can_write(world):
    assert {len(question.answers) for question in questions(world)} == {3}
    assert [answer for answer in answers(world) if not re.fullmatch(r"[A-Z][^\[]{,42}[.?!]", answer)] == []
    assert face("hand").has("".join(set("".join(answers(world) + names(world)))))


def test_questions_and_answers_hold_in_any_season(world):
    seasonal = [out_of_keeping(world, season, None) for season in seasons(world)]
    rows = [*answers(world), *(question.ask for question in questions(world))]
    assert [row for row in rows if any(cue.search(row) for cue in seasonal)] == []
