"""Drafts, undo and far notes, in real Chromium."""

from contextlib import contextmanager

import pytest

from sunbright import load
from sunbright.cli.serve import application
from sunbright.game.turn import take
from sunbright.pages.journey import plan_of
from sunbright.rules.choice import Answer
from sunbright.rules.state import state_of
from sunbright.store.shelf import update_journey
from sunbright.web.drafts import unfinished
from sunbright.web.server import serving
from tests.browser import box, held_back, on_map, press, settled, visit, write
from tests.web.test_browser import expect, on_the_road, shelved, texts

ROUTE = {"seed": "77", "faces": [3, 4, 5, 6, 2, 4, 3]}


def with_notes(*words, **setup):
    save = on_the_road(**ROUTE, **setup)
    for n, text in enumerate(words):
        update_journey(save, lambda saved, n=n, text=text: take(saved, "note", Answer(pick=n, text=text)))
    return save


def aside(page, label, pick=None):
    page.get_by_role("navigation").get_by_role("button", name="Edit").click()
    page.locator("#asides").get_by_role("button", name=label).click()
    expect(page.locator("#asking-title")).to_have_text(label)
    if pick is not None:
        with page.expect_response("**/prompt"):
            page.locator("#prompt select").first.select_option(str(pick))


def slips(page):
    return page.locator("#strays p")


def type_and_save(page, words):
    with page.expect_response(
        lambda reply: reply.url.endswith("/draft") and words in reply.request.post_data
    ):
        box(page).fill(words)


@contextmanager
def slow_move(page):
    """The move's answer is held back until the block ends."""
    with held_back(page, "/move"):
        yield
    settled(page)


def test_an_undone_edit_or_name_comes_back_to_its_own_box_alone(page, address):
    visit(page, address, (save := with_notes("Same words", "Same words")).stem)
    page.locator("#ink [data-notes^='0:'] text").click()
    expect(box(page)).to_be_focused()
    write(page, "Undone words")
    press(page, "Undo")
    page.locator("#ink [data-notes^='1:'] text").click()
    expect(box(page)).to_have_value("Same words")
    page.keyboard.press("End")
    page.keyboard.type(" too")
    press(page, "Write it down")
    assert texts(save) == ["Same words", "Same words too"]
    aside(page, "Edit a note", 0)
    expect(box(page)).to_have_value("Undone words")

    names = state_of(load(save)).names
    aside(page, "Rename a Passage")
    write(page, "Salt Way")
    press(page, "Undo")
    aside(page, "Rename a Passage", 1)
    expect(box(page)).to_have_value(names[1])


def test_a_mended_setback_is_not_offered_again_and_borrow_adds_to_restored_words(page, address):
    visit(page, address, (save := on_the_road(roll=2, **ROUTE)).stem)
    write(page, "The brigde was down.")
    press(page, "Undo")
    press(page, "Borrow")
    assert box(page).input_value().startswith("The brigde was down. ")
    write(page, "The bridge was down.")
    page.get_by_label("I roll my own dice").check()
    press(page, "Roll again")
    page.locator("#prompt input").fill("2")
    press(page, "That is my roll")
    expect(box(page)).to_have_value("")
    assert (texts(save), slips(page).count()) == (["The bridge was down."], 0)


@pytest.mark.parametrize("opened", ["before the typing", "after it"])
def test_a_paragraph_outlasts_a_short_answer_in_another_tab(page, phone, address, opened):
    visit(page, address, (save := on_the_road(roll=2, **ROUTE)).stem)
    if opened == "before the typing":
        visit(phone, address, save.stem)
    type_and_save(page, "A long paragraph about the mud.")
    if opened == "after it":
        visit(phone, address, save.stem)
    write(phone, "Short")
    expect(slips(phone)).to_have_text(["A long paragraph about the mud."])
    page.evaluate("dispatchEvent(new Event('focus'))")
    press(page, "Keep as a note on I")
    assert (texts(save), unfinished(save)) == (["Short", "A long paragraph about the mud."], [])


def test_words_typed_while_the_server_was_down_leave_newer_ones_and_the_notice_goes(page, phone, address):
    save = on_the_road(roll=2, **ROUTE)
    with serving(application()) as brief:
        visit(page, brief, save.stem)
    write(page, "Older, in the dark")
    expect(page.locator("#notice")).to_contain_text("not answering")
    visit(phone, address, save.stem)
    type_and_save(phone, "Newer by far")
    with serving(application(), int(brief.rstrip("/").rpartition(":")[2])):
        expect(page.locator("#notice")).to_be_empty()
        page.reload()
        expect(box(page)).to_have_value("Newer by far")
        expect(slips(page)).to_have_text(["Older, in the dark"])


@pytest.mark.parametrize("label", ["Rename a Passage", "Add a note"])
def test_half_typed_words_reopen_on_their_passage(page, address, label):
    visit(page, address, on_the_road(**ROUTE).stem)
    aside(page, label, 3)
    expect(page.locator("#prompt select")).to_have_value("3")
    type_and_save(page, "Half a wo")
    page.reload()
    expect(box(page)).to_have_value("Half a wo")
    expect(page.locator("#prompt select")).to_have_value("3")
    page.keyboard.press("Escape")
    press(page, "Carry on")
    expect(page.locator("#prompt select")).to_have_value("3")


def test_a_half_typed_edit_waits_on_a_slip_when_its_note_is_undone(page, address):
    visit(page, address, with_notes("First").stem)
    aside(page, "Edit a note")
    box(page).fill("First, and mo")
    press(page, "Undo")
    expect(slips(page)).to_have_text(["First, and mo", "First"])
    aside(page, "Add a note")
    write(page, "A later note")
    aside(page, "Edit a note")
    expect(box(page)).to_have_value("A later note")
    expect(slips(page).first).to_have_text("First, and mo")


def test_words_typed_while_a_move_is_saved_are_kept(page, address):
    visit(page, address, (save := shelved("take-pack", "start-here", **ROUTE)).stem)
    page.get_by_role("button", name="Name the Passages").focus()
    with slow_move(page):
        page.keyboard.press("Enter")
        page.keyboard.type("Plum Lane")
    expect(box(page)).to_have_value("Plum Lane")
    with slow_move(page):
        page.keyboard.press("Enter")
        page.keyboard.type("Eel")
    page.keyboard.type(" Fen")
    expect(box(page)).to_have_value("Eel Fen")
    aside(page, "Add a note")
    box(page).fill("Mud.")
    with slow_move(page):
        page.keyboard.press("Enter")
        page.keyboard.type(" And rain.")
    assert (state_of(load(save)).own_names[0], texts(save)) == ("Plum Lane", ["Mud."])
    expect(slips(page)).to_have_text(["And rain."])
    expect(box(page)).to_have_value("Eel Fen")


def test_a_far_note_keeps_its_place_through_undo_and_edit_moves_it(page, address):
    def click_clearing(passage):
        left, top, right, bottom = plan_of(load(save)).clearings[passage].box
        page.mouse.click(*on_map(page, (left + right) / 2, (top + bottom) / 2))
        expect(page.locator("#hit")).to_contain_text(state_of(load(save)).names[passage])

    def put():
        return [(note.text, note.on) for note in state_of(load(save)).notes]

    visit(page, address, (save := on_the_road(roll=12, **ROUTE)).stem)
    box(page).fill("Smoke")
    click_clearing(2)
    press(page, "Write it down")
    press(page, "Undo")
    press(page, "Write it down")
    assert put() == [("Smoke", 2)]
    page.locator("#ink [data-notes] text").first.click()
    expect(page.locator("#hit")).to_contain_text("III")
    click_clearing(4)
    press(page, "Write it down")
    assert put() == [("Smoke", 4)]
    aside(page, "Edit a note")
    box(page).fill("Smoke and more smoke. " * 20)
    expect(page.locator("#misprint")).to_contain_text("on the notes pages")
    press(page, "Write it down")
    expect(page.locator("#story")).to_contain_text("no room where you put it")
    expect(page.locator("#story .warning")).to_have_count(0)


def test_a_far_notes_controls_the_journal_and_downloads_suit_a_finger(phone, address):
    small = """all => all.filter(one => one.checkVisibility())
        .map(one => [one.outerHTML.slice(0, 80), (one.closest('.check') ?? one).getBoundingClientRect()])
        .filter(([, box]) => Math.min(box.width, box.height) < 43.9).map(([html]) => html)"""
    visit(phone, address, with_notes("One", roll=12).stem)
    phone.get_by_label("Where?").select_option("point")
    found = []
    for then in (lambda: press(phone, "In words"), lambda: press(phone, "Download"), lambda: None):
        found += phone.locator("a, button, select, input, textarea").evaluate_all(small)
        then()
    assert found == []


def test_words_that_the_first_release_left_in_the_browser_come_back(page, address):
    save = on_the_road(**ROUTE)
    page.goto(address)
    left = [["rename", {"slot": "rename", "choice": "rename", "passage": 0, "pick": 2, "text": "Salt W"}]]
    page.evaluate(
        "([key, left]) => localStorage.setItem(key, JSON.stringify(left))", [f"journeys/{save.stem}", left]
    )
    visit(page, address, save.stem)
    expect(box(page)).to_have_value("Salt W")
    expect(page.locator("#prompt select")).to_have_value("2")


def test_undone_words_wait_on_a_slip_though_another_move_rules_redo_out(page, address):
    visit(page, address, (save := on_the_road(roll=2, **ROUTE)).stem)
    write(page, "Mud.")
    aside(page, "Add a note", 1)
    write(page, "A zebra feather.")
    press(page, "Undo")
    expect(slips(page)).to_have_text(["A zebra feather."])
    press(page, "Undo")
    press(page, "Write it down")
    expect(slips(page)).to_have_text(["A zebra feather."])
    press(page, "Carry on")
    expect(box(page)).to_have_value("A zebra feather.")
    assert (page.locator("#prompt select").input_value(), slips(page).count()) == ("1", 0)
    press(page, "Write it down")
    assert (texts(save), slips(page).count()) == (["Mud.", "A zebra feather."], 0)


def test_words_typed_after_a_button_go_in_the_box_and_press_nothing(page, address):
    def typed(words):
        page.keyboard.type(words)
        settled(page)
        return box(page).input_value()

    def pressed(*keys):
        for key in keys:
            page.keyboard.press(key)
            settled(page)

    visit(page, address, (save := on_the_road(roll=2, **ROUTE)).stem)
    write(page, "Mud")
    press(page, "Undo")
    said = "Mud and in my tea"
    assert typed(" and in my tea") == said
    for clicked in ("#zoom", ".ideas .link", ".own-dice", ".own-dice", "#open-rules"):
        page.locator(clicked).click()
        if clicked == "#open-rules":
            page.locator("#rules .close").click()
        expect(box(page)).to_be_focused()
        assert typed(" o") == (said := f"{said} o")

    # The keyboard stays on Undo and Redo, until a word is begun.
    moves = len(load(save).log)
    page.locator("#undo").focus()
    pressed("Space", "Enter", *"no box for 1 word")
    assert len(load(save).log) == moves - 2
    pressed("Tab", "Space", "Enter")
    assert (typed("h no"), len(load(save).log)) == (f"{said}h no", moves)
