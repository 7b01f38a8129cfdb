"""The shelf and the form for a new journey, in real Chromium."""

import os
import sys
import time

import pytest

from sunbright import load, new_journey, render
from sunbright.game.turn import take
from sunbright.rules.choice import Answer
from sunbright.store.save import encode
from sunbright.store.shelf import shelf_folder, shelf_journeys, shelve, update_journey
from tests.browser import held_back, press, settled, start, visit

expect = pytest.importorskip("playwright.sync_api").expect

NOON = time.mktime((2024, 3, 9, 12, 0, 0, 0, 0, -1))
DAY = 86_400
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, summary, textarea")]
    .filter((one) => one.checkVisibility())
    .map((one) => [one, (one.closest(".check, .tick") ?? one).getBoundingClientRect()])
    .filter(([, box]) => box.width < 43.5 || box.height < 43.5)
    .map(([one]) => one.outerHTML.slice(0, 90))"""


def stocked(*titles, **setup):
    """The first was played last."""
    saves = [shelve(new_journey(seed="52", faces=[3, 4], title=title, **setup)) for title in titles]
    for age, save in enumerate(saves):
        os.utime(save, (NOON - age * DAY,) * 2)
    return saves


def titles(page):
    return page.locator(".card h3")


def choose(page, label, name, text):
    page.get_by_label(label).set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    )


def test_a_journey_and_a_damaged_save_go_to_the_bin_and_come_back(page, address):
    (save,) = stocked("Salt Road")
    (torn := save.with_name("torn.json")).write_text("{")
    page.goto(address)
    page.get_by_label("Put Salt Road in a zine").check()
    page.get_by_role("button", name="Remove Salt Road").click()
    expect(titles(page)).to_have_text(["torn"])
    expect(page.locator("#binding")).to_be_hidden()
    page.get_by_role("button", name="Undo").click()
    expect(titles(page)).to_have_text(["torn", "Salt Road"])
    page.get_by_role("button", name="Remove torn").click()
    expect(titles(page)).to_have_text(["Salt Road"])
    page.get_by_role("button", name="Remove Salt Road").click()
    expect(page.locator("#empty")).to_be_visible()
    assert shelf_journeys() == []
    page.get_by_role("button", name="The bin (2)").click()
    page.get_by_role("button", name="Restore torn").click()
    expect(titles(page)).to_have_text(["torn"])
    page.get_by_role("button", name="Restore Salt Road").click()
    expect(titles(page)).to_have_text(["torn", "Salt Road"])
    assert shelf_journeys() == [torn, save]


def test_the_shelf_is_searched_and_sorted_and_keeps_ticks_that_are_out_of_sight(page, address):
    saves = stocked("Weir", "Ash", "Moor")
    update_journey(saves[2], lambda journey: take(journey, "note", Answer(text="A heron.")))
    page.goto(address)
    expect(page.locator(".card time").last).to_have_text("Played 8 Mar 2024")
    page.get_by_label("Put Ash in a zine").check()
    page.get_by_label("Search the shelf").fill("HERON")
    expect(titles(page)).to_have_text(["Moor"])
    page.get_by_label("Search the shelf").fill("otter")
    expect(page.locator("#found")).to_contain_text("No journeys with “otter”")
    page.get_by_label("Search the shelf").fill("")
    page.get_by_label("Sort the shelf").select_option("title")
    expect(titles(page)).to_have_text(["Ash", "Moor", "Weir"])
    expect(page.get_by_label("Put Ash in a zine")).to_be_checked()


def test_coming_back_finds_the_scroll_and_the_ticks_as_they_were(page, address, monkeypatch):
    monkeypatch.setattr("sunbright.web.shelf.thumbnail", lambda journey, **_: b"")
    (first,) = stocked("Road")
    for n in range(130):
        first.with_name(f"road-{n}.json").write_bytes(first.read_bytes())
    page.goto(address)
    page.locator(".tick input").nth(1).check()
    page.locator("#more").scroll_into_view_if_needed()
    page.locator(".tick input[value=road]").check()
    (link := page.locator(".card a[href='/journey/road']")).scroll_into_view_if_needed()
    scrolled = page.evaluate("scrollY")
    for go_back in (page.get_by_role("link", name="back to the shelf").click, page.go_back):
        link.click()
        settled(page)
        go_back()
        expect(page.locator(".tick input[value=road] + span")).to_have_text("2")
        assert page.evaluate("scrollY") == scrolled > 1000


def test_an_older_pdf_says_that_it_led_to_the_later_copy(page, address, tmp_path):
    (save,) = stocked("Salt Road")
    render(load(save), pdf := tmp_path / "old.pdf", land="none")
    for later in (False, True):
        page.goto(address)
        page.locator("#file").set_input_files(pdf)
        settled(page)
        assert ("later copy" in page.locator("#notice").text_content()) == later
        update_journey(save, lambda journey: take(journey, "note", Answer(text="Since then.")))
    page.reload()
    settled(page)
    expect(page.locator("#notice")).to_be_empty()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_save_with_a_latin_1_name_is_shown_and_opens(page, address):
    stocked("Plain")
    (shelf_folder() / os.fsdecode(b"caf\xe9.json")).write_bytes(encode(new_journey(seed="1", title="Old")))
    (shelf_folder() / os.fsdecode(b"d\xe9chir\xe9.json")).write_text("{")
    page.goto(address)
    expect(titles(page)).to_have_count(3)
    page.get_by_role("link", name="Old").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Old")


def test_remarks_are_shown_and_a_table_is_put_to_a_use(page, address):
    page.set_viewport_size({"width": 1280, "height": 800})
    start(page, address, "sunbright", "52", "2")
    bar = page.locator(".notice-and-go")
    page.wait_for_function(
        "([box, bar]) => box.getBoundingClientRect().bottom <= bar.getBoundingClientRect().top",
        arg=[page.get_by_label("A pack list").element_handle(), bar.element_handle()],
    )
    choose(page, "A pack list", "kit.toml", "a = 1")
    expect(page.locator(".remarks")).to_contain_text("kit.toml is TOML")
    page.get_by_role("button", name="Remove kit.toml").click()
    choose(page, "Random tables", "Birds.md", "# Birds\n\n- Heron\n")
    expect(page.locator(".remarks .doubt")).to_contain_text("No table in Birds.md is named for a use")
    page.get_by_label("Put the table").select_option("Birds")
    page.get_by_label("To this use").select_option("title")
    expect(page.locator(".remarks")).to_have_text('Using "Birds" (Birds.md) for title.')
    press(page, "Drop the dice")
    assert shelf_journeys()[0].stem == "heron"


def test_a_remark_that_comes_late_stops_the_drop_once(page, address):
    start(page, address, "sunbright", "52", "2")
    with held_back(page, "/setup/files"):
        choose(page, "A pack list", "kit.md", "# Pack\n\n- rope\n\n# Spells\n\n- light\n")
        page.get_by_role("button", name="Drop the dice").click()
    expect(page.locator("#start .notice")).to_contain_text("Read the remarks")
    assert shelf_journeys() == []
    press(page, "Drop the dice")
    assert [item.name for item in load(shelf_journeys()[0]).setup.pack] == ["rope"]


def test_a_refusal_goes_to_its_box(page, address):
    start(page, address, "expedition", "52", "2")
    (fold := page.get_by_text("The expedition's traveller")).click()
    page.locator("[name=own-supplies]").fill("90")
    fold.click()
    page.get_by_role("button", name="Drop the dice").click()
    expect(page.locator("[name=own-might]")).to_be_focused()
    expect(page.locator("#start .notice")).to_contain_text("Take less")


def test_everything_can_be_hit_with_a_finger(page, address):
    page.set_viewport_size({"width": 390, "height": 844})
    save, _ = stocked("Salt Road", "Weir")
    start(page, address, "expedition", "52", "2")
    page.get_by_text("The expedition's traveller").click()
    choose(page, "Random tables", "Birds.md", "# Birds\n\n- Heron\n")
    expect(page.get_by_label("Put the table")).to_be_visible()
    assert page.evaluate(SMALL_TARGETS) == []
    page.keyboard.press("Escape")
    page.get_by_label("Put Salt Road in a zine").check()
    page.get_by_role("button", name="Remove Weir").click()
    page.get_by_role("button", name="The bin").click()
    assert page.evaluate(SMALL_TARGETS) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    visit(page, address, save.stem)
    for _ in range(5):
        assert page.evaluate(SMALL_TARGETS) == []
        page.locator("#prompt .suggested").click()
        settled(page)
    assert page.evaluate(SMALL_TARGETS) == []
