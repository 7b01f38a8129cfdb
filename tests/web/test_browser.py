"""The browser game, played in real Chromium."""

import os
import re
from contextlib import ExitStack
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader
from resvg_py import svg_to_bytes

from sunbright import autoplay, load, new_journey, summary
from sunbright.cli.serve import application
from sunbright.game.turn import take
from sunbright.plot.field import allowed
from sunbright.rules.chance import Throw
from sunbright.rules.choice import Answer
from sunbright.store.shelf import shelf_journeys, shelve, update_journey
from sunbright.web.drafts import unfinished
from sunbright.web.picture import picture
from sunbright.web.server import serving
from tests.browser import box, click_to_the_end, on_map, press, settled, start, visit, write

REQUIRED = os.environ.get("SUNBRIGHT_REQUIRE_BROWSER") == "1"
if not REQUIRED:
    pytest.importorskip("playwright")
from playwright.sync_api import expect  # noqa: E402


def shelved(*choices, roll=None, **setup):
    journey = new_journey(**{"seed": "52", "faces": [3, 4, 2]} | setup)
    for choice in choices:
        journey = take(journey, choice)
    return shelve(take(journey, "roll", Answer(throws=(Throw(roll),))) if roll else journey)


def on_the_road(roll=None, **setup):
    return shelved("take-pack", "start-here", "keep-names", roll=roll, **setup)


def notes(save):
    return [note for passage in summary(load(save))["passages"] for note in passage["notes"]]


def texts(save):
    return [note["text"] for note in notes(save)]


def test_a_whole_journey_by_clicks(page, address, tmp_path, looking_ahead):
    start(page, address, "sunbright", "52", "2")
    page.get_by_label("Three Notes").check()
    page.get_by_label("Alien").check()
    page.get_by_label("A pack list").set_input_files(
        {"name": "pack.txt", "mimeType": "text/plain", "buffer": b"- flute\n- oilskin, worn\n"}
    )
    page.locator("[name=traveller]").fill("Ines Marrow")
    press(page, "Drop the dice")
    press(page, "Add a thing")
    write(page, "kite, torn")
    for choice in ("Take this pack", "Start at the other end", "Start at this end", "Name the Passages"):
        press(page, choice)
    for name in ("Plum Lane", "Eel Fen", "To Ember Sound"):
        write(page, name)
    written = click_to_the_end(page)
    (save,) = shelf_journeys()
    told = summary(load(save))
    assert (told["status"], told["setting"], told["options"]) == ("arrived", "alien", ["three-notes"])
    assert [passage["name"] for passage in told["passages"]] == ["Plum Lane", "Eel Fen"]
    assert texts(save) == written != []
    for words in (*written, "To Ember Sound", "Ines Marrow", "kite", "oilskin"):
        expect(page.locator("#ink")).to_contain_text(words)

    press(page, "Download this journey")
    with page.expect_download() as coming:
        page.get_by_role("button", name="PDF").click()
    assert coming.value.suggested_filename == "to-ember-sound.pdf"
    coming.value.save_as(pdf := tmp_path / "kept.pdf")
    save.unlink()
    page.goto(address)
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a save or a PDF").click()
    chooser.value.set_files(pdf)
    expect(page.get_by_role("heading", name="You have arrived")).to_be_visible()
    assert summary(load(shelf_journeys()[0])) == told


def test_a_whole_expedition_by_clicks(page, address):
    start(page, address, "expedition", "3", "2")
    page.get_by_text("The expedition's traveller").click()
    page.locator("[name=own-might]").fill("14")
    page.locator("[name=own-supplies]").fill("5")
    press(page, "Drop the dice")
    while not page.locator(".gauges").count():
        page.locator("#prompt .suggested").click()
        settled(page)
    expect(page.locator(".gauges")).to_contain_text("Might14Supplies5")
    written = click_to_the_end(page)
    journey = load(save := shelf_journeys()[0])
    assert summary(journey)["status"] != "travelling"
    assert journey.setup.expedition.might == 14
    assert texts(save) == written != []
    press(page, "Pages 3–4")
    # The log comes after each move has been shown, and has caught up with the last.
    expect(page.locator("#further")).to_contain_text(written[-1])
    # Mended move by move, the ink is what a fresh page draws.
    drawn = "ink => [...ink.querySelectorAll('path, use, text')].map(one => one.outerHTML)"
    mended = [re.sub(' class="[^"]*"', "", one) for one in page.locator("#ink").evaluate(drawn)]
    page.reload()
    settled(page)
    assert mended == [re.sub(' class="[^"]*"', "", one) for one in page.locator("#ink").evaluate(drawn)]


def test_a_whole_journey_by_keyboard_alone(page, address):
    def keys(*names):
        for name in names:
            page.keyboard.press(name)
            settled(page)

    def tab_to(target):
        target.wait_for()
        node = target.element_handle()
        for _ in range(40):
            if node.evaluate("node => node === document.activeElement"):
                return
            page.keyboard.press("Tab")
        pytest.fail("Tab never came to it.")

    page.goto(address)
    tab_to(page.get_by_role("button", name="Start a new journey"))
    page.keyboard.press("Enter")
    tab_to(page.get_by_label("Passages"))
    page.keyboard.press("1")
    tab_to(page.get_by_text("Title, seed and your own files"))
    page.keyboard.press("Enter")
    tab_to(page.get_by_label("Seed"))
    page.keyboard.type("52")
    keys("Enter", "Enter", "4", "Escape", "ArrowUp", "Enter")
    before = summary(load(save := shelf_journeys()[0]))["dice"][0]
    tab_to(page.get_by_role("slider", name="Down"))
    keys("PageUp" if before["y"] < 60 else "PageDown")
    tab_to(page.get_by_role("button", name="Move a die"))
    keys("Enter")
    assert before not in summary(load(save))["dice"]
    keys("Control+z")
    assert before in summary(load(save))["dice"]
    keys("Enter", "Enter")
    tab_to(page.get_by_label("I roll my own dice"))
    keys("Space", "Shift+Tab", "Shift+Tab", "Shift+Tab", "6", "Space", "6", "Enter")
    expect(page.get_by_role("status")).to_contain_text("Rolled 6+6 = 12")
    page.keyboard.type("Smoke")
    keys("Shift+Enter", "a")
    tab_to(page.get_by_label("Where?"))
    keys("End")
    tab_to(page.get_by_role("button", name="Write it down"))
    keys("Enter")
    expect(page.locator("#leaf[data-stage=tally]")).to_be_visible()
    assert [(note["text"], note["at"]) for note in notes(save)] == [("Smoke\na", {"x": 60, "y": 60})]


def test_a_dragged_die_lands_where_the_rules_allow(page, address):
    visit(page, address, (save := shelved("take-pack")).stem)
    before = summary(load(save))["dice"]
    land = page.locator("#country > svg").inner_html()
    page.mouse.move(*on_map(page, before[0]["x"], before[0]["y"]))
    page.mouse.down()
    page.mouse.move(*on_map(page, 103, 125), steps=3)  # On the fold, and below the map.
    page.mouse.up()
    settled(page)
    after = summary(load(save))["dice"]
    (moved,) = [die for die in after if die not in before]
    assert moved["face"] == before[0]["face"]
    assert moved["y"] > 70
    assert allowed((moved["x"], moved["y"]), [(die["x"], die["y"]) for die in before[1:]])
    assert page.locator("#country > svg").inner_html() != land


def test_words_appear_as_typed_and_a_click_places_them(page, address):
    visit(page, address, (save := on_the_road(roll=12)).stem)
    page.locator("#country > svg").evaluate("land => land.dataset.first = 'yes'")
    box(page).fill("Bells")
    expect(page.locator("#ink text[font-family^=sunbright-hand]", has_text="Bells")).to_be_visible()
    assert notes(save) == []
    # No ruled place lies over a die, to draw the click to its own middle.
    at = {axis: summary(load(save))["dice"][0][axis] for axis in "xy"}
    page.mouse.click(*on_map(page, **at))
    page.keyboard.press("Enter")
    settled(page)
    assert notes(save)[0]["at"] == pytest.approx(at, abs=0.5)
    expect(page.locator("#country > svg")).to_have_attribute("data-first", "yes")

    press(page, "In words")
    page.get_by_role("button", name="Edit “Bells”").click()
    expect(box(page)).to_have_value("Bells")
    write(page, "Far bells")
    assert texts(save) == ["Far bells"]
    press(page, "Undo")
    assert texts(save) == ["Bells"]
    press(page, "Redo")
    assert texts(save) == ["Far bells"]
    press(page, "Map")
    page.locator("#ink text", has_text="Far bells").click()
    expect(box(page)).to_have_value("Far bells")


def test_the_page_turns_to_where_the_words_go_and_back(page, address):
    visit(page, address, on_the_road(roll=2).stem)
    box(page).fill("On and on. " * 80 + "Lastword")
    expect(page.locator("#further")).to_contain_text("Lastword")
    expect(page.locator("#tabs [aria-pressed=true]")).to_contain_text("Pages")
    press(page, "Write it down")
    expect(page.locator("#tabs [aria-pressed=true]")).to_have_text("Map")


def test_spending_a_thing_changes_the_ledger(page, address):
    visit(page, address, (save := on_the_road(roll=2, items=["rope", "lamp, worn"])).stem)
    page.get_by_role("button", name="Borrow").click()
    idea = box(page).input_value()
    press(page, "Write it down")
    expect(page.locator("#ink")).not_to_contain_text("gone")
    press(page, "Use something you carry")
    press(page, "lamp")
    expect(page.locator("#ink")).to_contain_text("gone")
    assert [row["end"] for row in summary(load(save))["ledger"]] == ["sound", "gone"]
    assert texts(save) == [idea]


def test_a_half_typed_note_survives_a_reload_and_a_new_port(page, address):
    save = on_the_road(roll=2)
    with ExitStack() as first:
        visit(page, first.enter_context(serving(application())), save.stem)
        box(page).fill("The bridge wa")
        page.reload()
        expect(box(page)).to_have_value("The bridge wa")
        with page.expect_response("**/draft"):
            box(page).fill("The bridge was dow")
    visit(page, address, save.stem)
    expect(box(page)).to_have_value("The bridge was dow")
    write(page, "The bridge was down")
    assert (texts(save), unfinished(save)) == (["The bridge was down"], [])


def test_words_typed_while_the_server_is_away_wait_for_it(page, address):
    save = on_the_road(roll=2)
    with serving(application()) as brief:
        visit(page, brief, save.stem)
    write(page, "Into the void")
    expect(page.locator("#notice")).to_contain_text("not answering")
    with serving(application(), int(brief.rstrip("/").rpartition(":")[2])):
        press(page, "Write it down")
    assert texts(save) == ["Into the void"]


def test_a_stale_tab_overwrites_nothing_and_keeps_its_words(page, address):
    visit(page, address, (save := on_the_road(roll=2)).stem)
    update_journey(save, lambda journey: take(journey, "setback", Answer(text="From the terminal")))
    write(page, "From the tab")
    expect(page.locator("#notice")).to_contain_text("moved on elsewhere")
    assert texts(save) == ["From the terminal"]
    press(page, "Keep as a note")
    assert (texts(save), unfinished(save)) == (["From the terminal", "From the tab"], [])


def test_a_double_click_makes_one_move(page, address):
    visit(page, address, (save := shelved()).stem)
    page.locator("#prompt .suggested").dblclick()
    settled(page)
    # The second half of a slow double click lands on the next prompt.
    page.locator("#prompt .suggested").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    settled(page)
    assert [entry.choice for entry in load(save).log] == ["take-pack"]


def test_markup_stays_text_and_ticked_journeys_make_a_zine(page, address):
    markup = "<b id=x>R&D</b>"
    save = on_the_road(title=markup, traveller=markup, items=[markup], names=[markup], roll=2)
    visit(page, address, save.stem)
    write(page, markup)
    for place in ("h1", "#ink", "#journal", "#story"):
        expect(page.locator(place)).to_contain_text(markup)
    assert page.locator("#x").count() == 0
    shelve(autoplay(new_journey(seed="52", faces=[3, 4, 2], title="Second Road")))
    page.goto(address)
    page.get_by_label(f"Put {markup} in a zine").check()
    page.get_by_label("Put Second Road in a zine").check()
    assert page.locator("#x").count() == 0
    assert page.locator(".card img").first.evaluate("img => img.decode().then(() => img.naturalWidth)") > 400
    page.get_by_role("button", name="Make a zine").click()
    page.locator("#zine").get_by_label("Title").fill("Two Roads")
    with page.expect_download() as coming:
        page.get_by_role("button", name="Download the zine").click()
    printed = " ".join(sheet.extract_text() for sheet in PdfReader(coming.value.path()).pages)
    assert coming.value.suggested_filename == "two-roads.pdf"
    expect(page.locator("#steps")).to_contain_text("flipping on the long edge")
    assert all(words in printed for words in ("Two Roads", "Second Road", markup))


def test_a_phone_shows_map_and_prompt_together(page, address):
    page.set_viewport_size({"width": 390, "height": 750})
    visit(page, address, on_the_road(roll=12).stem)
    for part in ("#marker", ".news", "#prompt textarea", "nav"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.95)
    box(page).fill("Bells")
    for part in (page.locator("#ink text", has_text="Bells"), page.locator("#prompt .suggested")):
        expect(part).to_be_in_viewport(ratio=0.95)
    assert page.locator("#sheet").bounding_box()["width"] > 700
    page.goto(address)
    expect(page.locator(".card")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def rasterised(*drawings):
    """Each laid over the last, in grey."""
    whole = Image.new("RGBA", (630, 444), "white")
    for drawing in drawings:
        bare = re.sub(r'<rect width="210"[^>]*>|<text.*?</text>|width="210mm" height="148mm"', "", drawing)
        png = svg_to_bytes(svg_string=bare, width=630, skip_system_fonts=True)
        whole.alpha_composite(Image.open(BytesIO(png)))
    return np.asarray(whole.convert("L"), int)


def test_new_land_is_laid_out_ahead_and_the_sheet_shows_what_the_server_drew(page, address, looking_ahead):
    save = shelved(rules="expedition", setting="alien")
    visit(page, address, save.stem)
    page.locator("#next-country > svg").evaluate("land => land.dataset.early = 'yes'")
    press(page, "Drop the dice again")
    expect(page.locator("#country > svg")).to_have_attribute("data-early", "yes")
    shown = [page.locator(layer).inner_html() for layer in ("#country", "#ink")]
    drawn = picture(load(save))
    assert abs(rasterised(*shown) - rasterised(drawn.land, drawn.spreads[0])).max() < 64
    # A part of the drawing with the id of a part of the page would take that part's style.
    inside, own = (
        set(page.locator(where).evaluate_all("(all) => all.map((one) => one.id)"))
        for where in ("svg [id]", "[id]:not(svg *)")
    )
    assert "land" in inside and "sheet" in own
    assert inside & own == set()


def test_the_dice_drop_unless_motion_is_reduced(page, address):
    visit(page, address, shelved("take-pack").stem)
    page.evaluate(
        """() => new MutationObserver(() => { window.moving = document.getAnimations().length; })
            .observe(document.body, { attributeFilter: ["data-revision"] })"""
    )
    for motion, moves in (("reduce", False), ("no-preference", True)):
        page.emulate_media(reduced_motion=motion)
        press(page, "Drop the dice again")
        assert (page.evaluate("window.moving") > 0) == moves
