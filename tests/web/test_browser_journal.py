"""A journey with a journal, in real Chromium."""

import os

import pytest
from pypdf import PdfReader

from sunbright import load
from sunbright.rules.state import state_of
from sunbright.store.shelf import shelf_journeys
from tests.browser import click_to_the_end, press, start

if os.environ.get("SUNBRIGHT_REQUIRE_BROWSER") != "1":
    pytest.importorskip("playwright")
from playwright.sync_api import expect


def test_a_journal_is_kept_edited_and_downloaded(page, address):
    start(page, address, "sunbright", "52", "2")
    page.get_by_label("Keep a journal").check()
    press(page, "Drop the dice")
    written = click_to_the_end(page)
    (save,) = shelf_journeys()
    page.locator("#tabs").get_by_role("button", name="Journal").click()
    for words in (state_of(load(save)).closing, *written):
        expect(page.locator("#further")).to_contain_text(words)

    press(page, "Download")
    page.get_by_label("Paper").select_option("a4")
    for writing, upright in (("As set up", True), ("On the map", False)):
        page.get_by_label("Writing").select_option(label=writing)
        with page.expect_download() as download:
            page.locator("[value=pdf]").click()
        sheet = PdfReader(download.value.path()).pages[0].mediabox
        assert (sheet.height > sheet.width) == upright
        press(page, "Download")

    page.keyboard.press("Escape")
    page.locator("#further [data-notes]").last.click()
    expect(page.locator("#prompt textarea")).to_have_value(written[-1])
