"""A far note prints where it was put, or the game can say why not."""

import pytest
import shapely

import sunbright
from sunbright.game.turn import take
from sunbright.pages.journey import far_note_fate, hit, plan_of
from sunbright.pages.writing import eye
from sunbright.rules.chance import parse_throw
from sunbright.rules.choice import Answer
from sunbright.rules.route import Point
from sunbright.rules.state import state_of
from sunbright.rules.text import NUMERALS
from sunbright.scene.marks import Stamp
from tests import audit


def set_out(seed, faces=(3, 4, 5, 6, 2, 4, 3), **setup):
    journey = sunbright.new_journey(seed=seed, faces=faces, **setup)
    for choice in ("take-pack", "start-here", "keep-names"):
        journey = take(journey, choice)
    return journey


def rolled(journey, total):
    return take(journey, "roll", Answer(throws=(parse_throw(total),)))


def written_in(journey, passage):
    box = shapely.box(*plan_of(journey).clearings[passage].box)
    texts = audit.scenes_of(journey)[0].texts()
    return " ".join(t.text for t in texts if t.font == "hand" and shapely.intersects_xy(box, t.x, t.y))


@pytest.mark.parametrize("seed", range(10))
def test_one_put_on_a_passage_ahead_prints_in_its_clearing(seed):
    ahead = 1 + seed % 5
    journey = take(rolled(set_out(seed), "12"), "afar", Answer(text="Smoke, in two threads.", on=ahead))
    assert "From I: Smoke, in two threads." in written_in(journey, ahead)
    assert "Smoke" not in written_in(journey, 0)
    fate = far_note_fate(journey, 0)
    assert (fate.where, fate.passage, fate.as_put) == ("clearing", ahead, True)


def test_one_sent_ahead_leaves_no_question_that_looks_unanswered():
    def has_eye(journey):
        box, marks = shapely.box(*plan_of(journey).clearings[0].box), audit.scenes_of(journey)[0].marks
        eyes = (one for one in marks if isinstance(one, Stamp) and one.symbol is eye())
        return any(shapely.intersects_xy(box, one.x, one.y) for one in eyes)

    journey = rolled(set_out(77, faces=(3, 4, 5)), "12")
    assert has_eye(take(journey, "afar", Answer(text="Smoke.")))
    assert not has_eye(take(journey, "afar", Answer(text="Smoke.", on=1)))


def test_a_click_on_a_clearing_or_a_name_is_on_that_passage():
    journey = rolled(set_out(77), "12")
    plan = plan_of(journey)
    for n, (clearing, strip) in enumerate(zip(plan.clearings, plan.strips, strict=True)):
        inside = Point(clearing.x + 9, clearing.y + 9)
        assert (hit(journey, inside.x, inside.y).passage, hit(journey, strip.x, strip.y).passage) == (n, n)
        assert "Bells." in written_in(take(journey, "afar", Answer(text="Bells.", at=inside)), n)


def test_one_with_no_room_where_it_was_put_says_so():
    journey = take(rolled(set_out(77), "12"), "afar", Answer(text="Rain. " * 80, on=3))
    fate = far_note_fate(journey, 0)
    assert (fate.where, fate.passage, fate.as_put) == ("notes", 3, False)
    assert audit.words_lost(journey, audit.scenes_of(journey)) == []


def test_two_notes_in_a_clearing_are_kept_apart():
    journey = set_out(77)
    for words in ("wet feet", "cold hands"):
        journey = take(journey, "note", Answer(pick=0, text=words))
    assert "wet feet • cold hands" in written_in(journey, 0)


def test_the_ledger_shows_a_mend_beside_a_spend():
    journey = set_out(1, faces=(4, 4, 4), items=["rope"], options=["landmark"])
    journey = take(take(rolled(journey, "3"), "setback"), "spend")
    journey = take(journey, "spent", Answer(text="It held."))
    journey = take(take(rolled(journey, "8"), "landmark"), "mend")
    assert "I.Itheld.II.mended" in audit.printed(audit.scenes_of(journey)[:1])


def played(seed):
    journey = sunbright.autoplay(sunbright.new_journey(seed=seed))
    return journey, state_of(journey), audit.printed(audit.scenes_of(journey)[:1])


@pytest.mark.parametrize(
    ("seed", "passage", "where"),
    [("518601", 0, "clearing"), ("275672", 0, "clearing"), ("649607", 3, "map"), ("118", None, "map")],
)
def test_a_far_answer_follows_its_question_which_is_printed_once(seed, passage, where):
    journey, state, page = played(seed)
    n, note = next(
        (n, note)
        for n, note in enumerate(state.notes)
        if note.kind == "afar" and (note.passage == passage or far_note_fate(journey, n).where == "map")
    )
    question, answer = ("".join(words.split()) for words in (state.asked(note), note.text))
    numeral = NUMERALS[note.passage] if where == "map" else ""
    assert far_note_fate(journey, n).where == where
    assert page.count(question) == 1 and question + numeral + answer in page


def test_a_finished_map_rules_no_lines_for_a_far_note_that_never_came():
    def eyes_under_places(journey):
        boxes = [shapely.box(*spot.box) for spot in plan_of(journey).spots]
        stamps = [mark for mark in audit.scenes_of(journey)[0].marks if isinstance(mark, Stamp)]
        return sum(shapely.intersects_xy(box, one.x, one.y) for box in boxes for one in stamps)

    assert eyes_under_places(sunbright.new_journey(seed="275672")) == 2
    assert eyes_under_places(played("275672")[0]) == 0
