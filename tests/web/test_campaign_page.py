import shutil

import pytest

from sunbright.game.campaign_shelf import open_campaign
from sunbright.store.shelf import shelf_folder
from sunbright.web.app import create_app
from tests.browser import click_to_the_end, press, settled
from tests.cli.test_campaign import FROZEN

expect = pytest.importorskip("playwright.sync_api").expect


def test_a_campaign_is_begun_in_the_form_and_carried_on_from_the_shelf(page, address):
    page.goto(address)
    page.get_by_role("button", name="Start a new journey").first.click()
    page.get_by_label("Campaign", exact=True).fill("Long <b>Winter")
    page.get_by_text("Title, seed and your own files").click()
    page.fill('[name="seed"]', "5")
    page.get_by_role("button", name="Drop the dice").click()
    page.wait_for_url("**/journey/*")
    first = page.url
    page.goto(address)
    page.get_by_role("button", name="Carry on: Long <b>Winter").click()
    page.wait_for_url(first)
    settled(page)
    press(page, "Edit")
    press(page, "Remember a person")
    page.fill("#words-box", "Ada")
    press(page, "Write it down")
    click_to_the_end(page)
    page.get_by_role("button", name="Carry the campaign on").click()
    expect(page.locator("#onward")).to_contain_text("You remember: “Ada”")
    page.locator("#onward .choice").first.click()
    page.wait_for_url("**/journey/*-2")
    expect(page.locator("#story")).to_contain_text("Last time, in")
    before, after = open_campaign("long <b>winter").world.legs
    assert after.end in {place.key for place in before.places}


def test_a_second_click_begins_nothing_and_an_end_that_is_followed_stays():
    shutil.copytree(FROZEN / "shelf", shelf_folder())
    client = create_app().test_client()
    client.environ_base["HTTP_ORIGIN"] = "http://localhost"
    way = client.get("/api/campaigns/winter/offers").json["ways"][0]
    assert client.post("/api/campaigns/winter/journeys", json={"to": "Atlantis"}).json["field"] == "to"
    replies = [client.post("/api/campaigns/winter/journeys", json=way).json for _ in range(2)]
    assert replies == [{"name": "winter-4", "resumed": resumed} for resumed in (False, True)]
    assert "already a campaign" in client.post("/api/journeys", json={"campaign": "Winter"}).json["error"]
    assert "follows" in client.post("/api/journeys/winter-3/remove").json["error"]
    for _ in range(3):
        undone = client.post(
            "/api/journeys/winter-3/undo", json=client.get("/api/journeys/winter-3/revision").json
        )
    assert "cannot be undone" in undone.json["error"]
