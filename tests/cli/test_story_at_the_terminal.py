"""The errand and the places, in the terminal and in Markdown."""

from pathlib import Path

from sunbright.cli.terminal import keyboard
from sunbright.rules.state import state_of
from tests.playing import SET_OUT, notes, play, run, saved, totals


def test_a_script_keeps_its_turn_and_answers_the_errand_by_command():
    typed = [*SET_OUT, "", "Smoke.", "/errand I promised.", "", "Bells.", "/errand We wept."]
    ran = play(*typed, faces="1,1,1", flags="--rolls 6+6,5+5")
    state = state_of(saved())
    assert (totals(), notes()) == ([[12], [10]], [["Smoke.", "I promised."], ["Bells.", "We wept."]])
    assert (state.opening_note.text, state.closing_note.text) == ("I promised.", "We wept.")
    wanted = [state.errand, state.opening, state.closing, state.questions(0).afar]
    wanted += [place.name.removeprefix("The ") for place in state.places if not place.journal_only]
    unprinted = [place.name.removeprefix("The ") for place in state.places if place.journal_only]
    assert unprinted
    for told in (ran.said, run("show", "trip").said, Path("trip.md").read_text(encoding="utf-8")):
        assert [words for words in wanted if words not in told] == []
        assert [name for name in unprinted if name in told] == []


def test_at_a_keyboard_the_errands_questions_are_asked_and_may_be_passed_over(monkeypatch):
    def at_a_keyboard(self, *arguments, begin=keyboard.Keyboard.__init__):
        begin(self, *arguments)
        self.on_terminal, self.read = True, lambda *_: next(lines)

    lines = iter([*SET_OUT, "/place 1 Ely", "I promised.", "", "Smoke.", "/skip", ""])
    monkeypatch.setattr(keyboard.Keyboard, "__init__", at_a_keyboard)
    ran = play(faces="1,1")
    state = state_of(saved())
    assert [(note.kind, note.text) for note in state.notes] == [
        ("opening", "I promised."),
        ("afar", "Smoke."),
    ]
    assert ran.said.count(state.closing) == 1


def test_a_renamed_place_is_in_the_question_at_once():
    play(*SET_OUT, "", faces="1,1")
    sight = state_of(saved()).questions(0).sight
    ran = play(f"/place {sight + 1} Old Nick", faces="1,1")
    question = state_of(saved()).questions(0).afar
    assert "Old Nick" in question
    assert question in ran.said
