"""The zine workshop in Chromium."""

import tomllib
from pathlib import Path

import pytest
from pypdf import PdfReader

from sunbright.store.shelf import shelf_journeys

expect = pytest.importorskip("playwright.sync_api").expect


def open_file(page, address, text):
    Path("mine.toml").write_text(text)
    page.goto(f"{address.rstrip('/')}/workshop/none")
    with page.expect_file_chooser() as asked:
        page.get_by_label("Open a file").click()
    asked.value.set_files("mine.toml")
    page.wait_for_url("**/workshop/1")


def downloaded(page, control):
    with page.expect_download() as coming:
        control.click()
    return coming.value.path()


def test_a_zine_is_dealt_named_ordered_leafed_through_and_printed(page, address):
    open_file(page, address, 'land = "none"\npassages = 2\n[[page]]\nruled = true\nheading = "Notes"')
    titles, dealt = page.locator("#pages h3"), page.locator("#dealt li")
    page.get_by_role("button", name="Deal some maps").click()
    dealt.first.get_by_role("button", name="Keep").click()
    dealt.first.get_by_role("button", name="Rename").click()
    page.get_by_role("textbox", name="Title").fill("Mud")
    page.get_by_role("textbox", name="End").fill("Staple Quay")
    page.keyboard.press("Enter")
    expect(titles).to_have_text(["Cover", "Notes", "Mud"])

    page.get_by_label("Add a text page").click()
    page.get_by_role("textbox", name="Words").fill("# Ebb tide")
    page.reload()  # Sooner than the words are sent.
    expect(titles).to_have_text(["Cover", "Notes", "Mud", "Ebb tide"])
    page.get_by_label("Move Ebb tide").press("Home")
    expect(titles).to_have_text(["Cover", "Ebb tide", "Notes", "Mud"])
    expect(page.get_by_label("Move Ebb tide")).to_be_focused()
    page.get_by_label("Move Mud").drag_to(
        page.get_by_label("Edit Ebb tide"), target_position={"x": 4, "y": 30}
    )
    expect(titles).to_have_text(["Cover", "Mud", "Ebb tide", "Notes"])

    page.set_viewport_size({"width": 390, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.get_by_role("button", name="Leaf through").click()
    expect(page.locator("#folio")).to_have_text("Cover, of 8 pages")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("img", name="Page 2")).to_be_visible()
    page.keyboard.press("Escape")

    page.get_by_role("button", name="Print it").click()
    page.get_by_role("combobox", name="Paper").select_option(label="US Letter")
    pdf = PdfReader(downloaded(page, page.get_by_role("button", name="Download the zine")))
    assert "STAPLE QUAY" in "".join(side.extract_text() for side in pdf.pages).upper()
    expect(page.locator("#steps")).to_contain_text("Letter")
    page.keyboard.press("Escape")

    page.get_by_role("button", name="Deal the rest again").click()
    expect(page.locator("#dealt .kept")).to_have_count(0)
    saved = tomllib.loads(downloaded(page, page.get_by_label("Save the file")).read_text())
    assert (saved["paper"], saved["page"][0]["title"], len(saved["page"])) == ("letter", "Mud", 3)
    assert shelf_journeys() == []


def test_the_shelf_leads_back_to_the_zine_and_words_outlast_a_stopped_server(page, address):
    open_file(page, address, 'land = "none"\n[[page]]\nwords = "One"')
    page.goto(address)
    page.get_by_role("link", name="Zine workshop").click()
    page.get_by_label("Edit One").click()
    page.route("**/edit", lambda route: route.abort())
    page.get_by_role("textbox", name="Words").fill("One two")
    expect(page.locator("#editor .notice")).to_contain_text("not answering")
    page.unroute("**/edit")
    expect(page.locator("#pages h3").last).to_have_text("One two")
