import pytest

from sunbright import load, new_journey
from sunbright.plot.map_code import MapCode, written
from sunbright.store.shelf import shelf_journeys

expect = pytest.importorskip("playwright.sync_api").expect


def test_a_printed_code_starts_its_map_whatever_else_was_ticked(page, address):
    code = written(MapCode("52", passages=2, reverse=True, world="alien", options=("knack",)))
    page.goto(address)
    page.get_by_role("button", name="Start a new journey").first.click()
    page.check('[name="rules"][value="rove"]')
    page.select_option('[name="passages"]', "5")
    page.get_by_text("Title, seed and your own files").click()
    box = page.get_by_label("Map code")
    box.fill(code[:-1])
    box.press("Enter")
    expect(page.get_by_text("has a slip in it")).to_be_visible()
    expect(box).to_be_focused()
    assert "--" not in page.inner_text("body") and not shelf_journeys()
    box.fill(code.lower())
    box.press("Enter")
    page.wait_for_url("**/journey/*")
    wanted = new_journey(seed=52, passages=2, reverse=True, setting="alien", options=["knack"])
    assert load(shelf_journeys()[0]).setup == wanted.setup
