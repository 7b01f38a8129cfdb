"""An expedition in the browser, for a player with no manual."""

from playwright.sync_api import expect

from sunbright import autoplay, load, new_journey
from sunbright.rules.state import state_of
from sunbright.store.shelf import shelf_journeys, shelve
from tests.browser import press, start, visit
from tests.expeditions import HARSH, RAIN, set_out
from tests.web.test_browser import shelved


def test_a_ready_traveller_needs_no_form_and_suits_the_rules(page, address):
    start(page, address, "expedition", "52", "2")
    page.get_by_label("The rider").check()
    page.locator("[name=rules][value=crown-valor]").check()
    expect(page.get_by_label("The rider")).to_be_hidden()
    expect(page.get_by_label("The wanderer")).to_be_checked()
    assert not page.locator("[name=own-wayfinder]").count()
    page.get_by_label("The delver").check()
    press(page, "Drop the dice")
    assert load(shelf_journeys()[0]).setup.expedition.ancestry == "dwarf"


def test_on_a_phone_dangers_and_a_closed_march_come_before_the_choices(page, address):
    page.set_viewport_size({"width": 390, "height": 844})
    visit(page, address, shelve(set_out(HARSH, rules="crown-valor", supplies=8, sky=RAIN).journey).stem)
    parts = [page.locator(part).first for part in (".dangers", ".lessons", ".closed", "#prompt .choice")]
    for part, words in zip(parts, ("Rain", "3 points a day", "free 1 slot", "Go nowhere"), strict=True):
        expect(part).to_contain_text(words)
    tops = [part.bounding_box()["y"] for part in parts]
    assert tops == sorted(tops)
    assert page.evaluate("document.querySelector('nav').getBoundingClientRect().right") <= 390
    press(page, "Rules")
    expect(page.locator("#rules")).to_contain_text("Disadvantage")


def test_real_dice_are_told_one_by_one_and_the_strangers_button_says_what_it_buys(page, address):
    visit(page, address, shelve(set_out().journey).stem)
    page.get_by_label("I roll my own dice").check()
    page.locator("[data-choice=press]").click()
    page.locator("#prompt input").fill("5")
    press(page, "That is my roll")
    expect(page.locator("#prompt")).to_contain_text("Rolled 5 against 7: an Encounter.")
    page.locator("#prompt input").fill("6")
    press(page, "That is my roll")
    for number, deed in (("0", "Buy nothing"), ("2", "Buy 2 Supplies for 2 coins")):
        page.locator("#prompt input").fill(number)
        expect(page.locator("#prompt .suggested")).to_have_text(deed)


def test_in_words_tells_every_day_with_its_notes(page, address):
    journey = autoplay(new_journey(seed="52", rules="expedition"))
    visit(page, address, shelve(journey).stem)
    press(page, "In words")
    words = page.locator("#journal").inner_text()
    told = [sentence for entry in journey.log for sentence in entry.told]
    assert page.locator("#journal .happened").all_inner_texts()[: len(told)] == told
    assert all(words.count(note.text) >= 1 for note in state_of(journey).notes)
    assert words.index("Night 1:") < words.index("Day 2 ") < words.index("Day 2 dawns")


def test_set_out_stays_in_view_under_the_packing_lessons(page, address):
    page.set_viewport_size({"width": 1280, "height": 760})
    visit(page, address, shelved("start-here", rules="expedition", seed="5", faces=None, passages=2).stem)
    press(page, "Keep these names")
    expect(page.locator("#story h2")).to_be_in_viewport()
    expect(page.locator("[data-choice=set-out]")).to_be_in_viewport(ratio=1)
    press(page, "Set out")
    press(page, "Go on without words")
    expect(page.locator("#story h2")).to_be_in_viewport()
