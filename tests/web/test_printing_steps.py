"""In a real browser: a zine for a one-sided printer or a shop, and the steps that stay beside it."""

from pathlib import Path
from zipfile import ZipFile

from PIL import Image
from playwright.sync_api import expect

from sunbright import new_journey
from sunbright.store.shelf import shelve
from tests.browser import press, visit


def downloaded(page, button):
    with page.expect_download() as coming:
        page.get_by_role("button", name=button).click()
    return coming.value.suggested_filename, Path(coming.value.path())


def test_the_steps_for_a_one_sided_printer_stay_and_go_with_the_files(page, address):
    shelve(new_journey(seed="52", passages=1, title="Mud"))
    page.goto(address)
    page.get_by_label("Put Mud in a zine").check()
    page.get_by_role("button", name="Make a zine").click()
    form = page.locator("#zine")
    expect(form.get_by_label("Spot colour")).to_be_hidden()
    form.get_by_label("Title").fill("Roads")
    form.get_by_label("Land").select_option("none")
    form.get_by_label("It prints").select_option("face-up")
    name, path = downloaded(page, "Download the zine")
    with ZipFile(path) as archive:
        assert (name, *archive.namelist()) == (
            "roads.zip",
            "roads-fronts.pdf",
            "roads-backs.pdf",
            "read-me.txt",
        )
        assert "Print roads-backs.pdf on the blank sides" in archive.read("read-me.txt").decode()
    expect(page.locator("#steps")).to_contain_text("the last goes in first")
    page.reload()
    page.get_by_role("button", name="Make a zine").click()
    expect(page.get_by_text("Print roads-fronts.pdf on one side")).to_be_visible()

    form.get_by_role("combobox", name="For", exact=True).select_option("shop")
    expect(form.get_by_label("It prints")).to_be_hidden()
    form.get_by_label("Spot colour").fill("Rust")
    name, path = downloaded(page, "Download the zine")
    assert name == "zine-shop.pdf" and b"/Separation /Rust" in path.read_bytes()
    expect(page.locator("#steps")).to_contain_text("the spot colour Rust")


def test_a_png_takes_a_resolution(page, address):
    visit(page, address, shelve(new_journey(seed="52", passages=1)).stem)
    press(page, "Download")
    page.get_by_label("A PNG’s detail").select_option("150")
    assert Image.open(downloaded(page, "PNG")[1]).width == 1241
