"""A campaign's home in the browser."""

import pytest

from sunbright.cli.serve import application
from sunbright.game.campaign_shelf import open_campaign
from tests.zines import run

expect = pytest.importorskip("playwright.sync_api").expect


def test_the_atlas_zooms_opens_a_road_and_sets_out_from_a_place(page, address):
    for _ in range(2):
        run("play --campaign fen --auto --seed 4")
    world = open_campaign("fen").world
    page.goto(address)
    page.get_by_role("link", name="Atlas of fen").click()
    page.locator("#chart img").evaluate("picture => picture.decode()")
    whole = page.locator("#chart").bounding_box()["width"]
    page.get_by_role("button", name="Zoom in").click()
    assert page.locator("#chart").bounding_box()["width"] == pytest.approx(whole * 1.5, rel=0.05)
    page.get_by_role("button", name="Zoom out").click()
    page.set_viewport_size({"width": 800, "height": 700})
    expect(page.locator("#chart")).to_be_in_viewport(ratio=0.99)

    x, y = page.locator("#chart polyline").first.evaluate(
        "road => { const at = road.getPointAtLength(road.getTotalLength() / 2)"
        ".matrixTransform(road.getScreenCTM());"
        " return [at.x, at.y] }"
    )
    page.mouse.click(x, y)
    page.wait_for_url("**/journey/fen-1")
    page.go_back()

    first = world.places()[world.legs[0].start]
    page.get_by_role("button", name=f"Set out from {first.name}").click()
    page.locator("#onward .choice").last.click()
    page.wait_for_url("**/journey/fen-3")
    assert open_campaign("fen").world.legs[2].start == first.key


def test_a_landmarks_drawing_and_name_set_out_for_it_or_say_why_not(page, address):
    for _ in range(2):
        run("play --campaign fen --auto --seed 2")
    no_road, unlisted = "The Smoke Watch", "The Gospel Beech"
    api = application().test_client()
    atlas = api.get("/api/campaigns/fen/atlas").json
    seen = {one["name"]: one for one in atlas["places"] if not one["visited"]}
    page.goto(f"{address}campaign/fen")
    page.locator("#chart img").evaluate("picture => picture.decode()")
    chart = page.locator("#chart").bounding_box()
    scale = chart["width"] / atlas["size"][0]

    def click(name, across, down):
        x, y = seen[name]["at"]
        page.mouse.click(chart["x"] + (x + across) * scale, chart["y"] + (y + down) * scale)

    click(no_road, 0, -6)  # The top of its drawing.
    expect(page.locator("#onward .notice")).to_contain_text(f"no such road leads to {no_road} from any")
    expect(page.locator("#onward .notice")).to_contain_text("another evening")
    page.keyboard.press("Escape")
    listed = [way["to"] for way in api.get("/api/campaigns/fen/offers").json["ways"]]
    assert seen[unlisted]["key"] not in listed
    click(unlisted, 5, 2)  # The end of its name.
    page.locator("#onward .suggested", has_text=unlisted).click()
    page.wait_for_url("**/journey/fen-3")
    assert open_campaign("fen").world.legs[2].end == seen[unlisted]["key"]
