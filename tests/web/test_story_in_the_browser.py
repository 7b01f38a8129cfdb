"""The errand, the places and the pack, in real Chromium."""

from sunbright import load
from sunbright.game.suggest import offers
from sunbright.rules.choice import Words
from sunbright.rules.state import state_of
from tests.browser import box, press, visit, write
from tests.web.test_browser import expect, on_the_road, shelved


def test_an_errand_from_its_first_question_to_its_last(page, address):
    save = shelved("take-pack", "start-here", faces=[1, 1])
    state = state_of(load(save))
    visit(page, address, save.stem)
    expect(page.locator("#story")).to_contain_text(state.errand)
    press(page, "Keep these names")
    expect(page.locator("#prompt .question")).to_have_text(state.opening)
    write(page, "I promised.")
    press(page, "Undo")
    expect(box(page)).to_have_value("I promised.")
    press(page, "Write it down")
    for choice, words in (("Take up a thing", "a feather"), ("Rename a place", "Ely")):
        press(page, "Edit")
        press(page, choice)
        write(page, words)
    press(page, "Roll")
    write(page, "Smoke.")
    expect(page.locator("#prompt .question")).to_have_text(state_of(load(save)).closing)
    press(page, "Go on without words")
    expect(page.get_by_role("button", name="Download this journey")).to_be_visible()
    state = state_of(load(save))
    assert [(state.asked(note), note.text) for note in state.notes] == [
        (state.opening, "I promised."),
        (state.questions(0).afar, "Smoke."),
    ]
    assert (state.places[0].name, state.pack[-1].name) == ("Ely", "a feather")


def test_another_idea_always_answers_the_question_above_it(page, address):
    save = on_the_road(roll=2)
    pairs = offers(state_of(load(save)), Words("setback"), [])
    answers = {(prompt.ask, text) for _, (prompt, text) in zip(range(60), pairs, strict=False)}
    question, idea = page.locator("#prompt .question"), page.locator("#prompt .idea span")

    def another():
        before = idea.inner_text()
        page.get_by_role("button", name="Another idea").click()
        expect(idea).not_to_have_text(before)
        assert (question.inner_text(), idea.inner_text()) in answers
        return question.inner_text()

    visit(page, address, save.stem)
    first, second = question.inner_text(), another()
    box(page).fill("My own words.")
    assert first != second == another()
    press(page, "Write it down")
    assert load(save).log[-1].facts[0].question == second
