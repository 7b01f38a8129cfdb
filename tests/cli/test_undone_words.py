"""At the terminal, undone words come back to their own question, and a far note to its own place."""

import pytest

from sunbright.game.turn import take
from sunbright.rules.choice import Answer
from sunbright.rules.route import Point
from sunbright.rules.state import state_of
from sunbright.store.shelf import locate, read_journey, update_journey
from tests.playing import SET_OUT, run

ROUTE = ("--seed", "77", "--faces", "3,4,5,6,2,4,3")
TWO_NOTES = ["/note", "1", "First words.", "/note", "2", "Second words."]


def play(*typed, rolls="12"):
    return run("play", "trip", *ROUTE, "--rolls", rolls, typed=list(typed))


def saved():
    return read_journey(locate("trip"))


def notes():
    return [(note.passage, note.text, note.on) for note in state_of(saved()).notes]


def test_an_undone_edit_is_offered_for_its_own_note_alone():
    play(*SET_OUT, *TWO_NOTES, "/edit 1 Other words.", "/undo")
    assert "Other words." not in play("/edit 2", "/another", "").said
    play("/edit 1", "/another", "")
    assert notes() == [(0, "Other words.", None), (1, "Second words.", None)]


def test_an_undone_name_is_offered_for_its_own_passage_alone():
    play(*SET_OUT, "/rename 1 Salt Way", "/undo")
    assert "Salt Way" not in play("/rename 2", "/another", "").said
    play("/rename 1", "/another", "")
    assert state_of(saved()).own_names[:2] == ["Salt Way", ""]


def test_an_undone_note_goes_back_on_its_own_passage():
    play(*SET_OUT, *TWO_NOTES, "/undo", "/note", "", "")
    assert notes()[1] == (1, "Second words.", None)


@pytest.mark.parametrize(
    ("again", "kept"), [("The bridge was down.", []), ("Wasps.", ["The brigde was down."])]
)
def test_an_undone_setback_is_not_offered_for_the_next(again, kept):
    play(*SET_OUT, "", "The brigde was down.", "/undo", again, rolls="2")
    assert "brigde" not in play("Roll again", rolls="2").said
    assert [draft.text for draft in saved().drafts] == kept


@pytest.mark.parametrize(("again", "text"), [("", "Smoek."), ("Smoke.", "Smoke.")])
def test_undo_keeps_a_far_notes_place(again, text):
    play(*SET_OUT, "", "/ahead 3 Smoek.", "/undo", again)
    assert notes() == [(0, text, 2)]


def test_edit_moves_a_far_note_and_undo_moves_it_back():
    play(*SET_OUT, "", "/ahead 3 Smoke.", "/edit", "/ahead 5", "")
    assert notes() == [(0, "Smoke.", 4)]
    play("/edit", "More smoke.")
    assert notes() == [(0, "More smoke.", 4)]
    play("/edit", "/ahead", "none", "")
    assert notes() == [(0, "More smoke.", None)]
    play("/undo", "/undo", "/undo")
    assert notes() == [(0, "Smoke.", 2)]


def test_rewording_keeps_a_point_chosen_in_the_browser():
    play(*SET_OUT, "")
    update_journey(locate("trip"), lambda saved: take(saved, "afar", Answer(text="Bells.", at=Point(30, 20))))
    assert "at 30, 20 on the map" in play("/edit", "Far bells.").said
    assert [(note.text, note.at) for note in state_of(saved()).notes] == [("Far bells.", Point(30, 20))]


def test_it_says_at_once_when_a_far_note_cannot_print_where_it_was_put():
    assert "no room" not in play(*SET_OUT, "", "/ahead 3 Smoke.").said
    assert "so it prints on the notes pages" in play("/edit", "Smoke and more smoke. " * 30).said


def test_the_journal_lists_an_undone_note_that_redo_can_no_longer_bring_back():
    play(*SET_OUT, "", "Smoke.", "/note A zebra feather.", "/undo", "/undo", "")
    assert (notes(), saved().undone) == ([(0, "Smoke.", None)], ())
    assert "A zebra feather." in play("/journal").said.partition("Words set aside")[2]
