"""`serve --font`, and the warning when a text box shows what the page cannot."""

import pytest
from click.testing import CliRunner

from sunbright import new_journey
from sunbright.cli.serve import application, command
from sunbright.game.turn import take
from sunbright.store.shelf import shelve
from tests.browser import box, visit
from tests.scene.test_fonts import BAR, bar_font
from tests.scripts import read_by_pdfium


@pytest.mark.parametrize("given", [True, False])
def test_the_given_font_reaches_the_screen_and_the_download(tmp_path, given):
    bar_font(300).save(tmp_path / "bar.ttf")
    client = application(str(tmp_path / "bar.ttf") if given else None).test_client()
    path = f"/api/journeys/{shelve(new_journey(seed=1, passages=1, title=f'Road {BAR}')).stem}"
    picture = client.get(path).json["view"]["picture"]
    download = client.post(f"{path}/download", json={"land": "none"}, headers={"Origin": "http://localhost"})
    assert ('href="#other-' in picture["spreads"][0]) == given
    assert ("U+F0123" in picture["warning"]) != given
    assert ("F0123" in download.headers["Sunbright-Warning"]) != given
    assert f"Road {BAR}" in read_by_pdfium(download.data)


def test_a_bad_font_is_refused_before_the_server_starts():
    assert "nowhere.ttf" in str(CliRunner().invoke(command, ["--no-open", "--font", "nowhere.ttf"]).exception)


def test_typing_a_character_in_no_font_warns_until_it_is_deleted(page, address):
    from playwright.sync_api import expect

    journey = new_journey(seed="52", faces=[3, 4, 2])
    for choice in ("take-pack", "start-here", "keep-names", "roll"):
        journey = take(journey, choice)
    visit(page, address, shelve(journey).stem)
    box(page).fill(f"A sign: {BAR}")
    expect(page.locator("#unprintable")).to_contain_text("U+F0123")
    box(page).fill("A sign")
    expect(page.locator("#unprintable")).to_be_hidden()
    words = page.locator("#ink text:text-is('A sign')")
    unseen, inked = words.bounding_box(), words.locator("xpath=following-sibling::*/*").bounding_box()
    assert (inked["x"], inked["width"]) == pytest.approx((unseen["x"], unseen["width"]), rel=0.01, abs=5)
