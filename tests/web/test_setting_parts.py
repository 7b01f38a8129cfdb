"""The start form takes a setting together with its drawings, fonts and further files."""

import pytest
from pypdf import PdfReader

from sunbright import load
from sunbright.store.shelf import shelf_journeys
from sunbright.tables.setting_file import load_setting
from tests.glass_world import files, glass_world
from tests.web.test_own_files import post, upload


def uploads(named):
    parts = [upload(named(name), text) for name, text in files().items()]
    return {"setting_file": upload("glass.toml", files()["glass.toml"]), "setting_parts": parts}


@pytest.mark.parametrize("named", [lambda name: f"world/{name}", lambda name: name.split("/")[-1]])
def test_a_folder_or_loose_files_give_the_same_world_as_the_command_line(named):
    post("journeys", seed="1", **uploads(named))
    (save,) = shelf_journeys()
    assert load(save).setup.setting == load_setting(glass_world())


def test_a_file_that_was_not_sent_is_named():
    answer = post("setup/files", **uploads(lambda name: name.replace("shard", "sherd")))
    assert 'glass.toml, line 9: there is no file "art/shard.svg"' in str(answer)


def test_a_world_is_started_from_its_folder_and_printed_in_another_ink(page, address):
    setting = glass_world()
    page.goto(address)
    page.get_by_role("button", name="Start a new journey").first.click()
    page.get_by_text("Title, seed and your own files").click()
    page.get_by_label("A setting file").set_input_files(setting)
    page.get_by_text('there is no file "words.toml"').wait_for()
    page.get_by_label("Or its whole folder").set_input_files(setting.parent)
    page.get_by_text("so it is laid over Wayfarer").wait_for()
    page.get_by_label("Map code").press("Enter")
    page.wait_for_url("**/journey/*")
    page.locator('#ink [stroke="#008080"]').first.wait_for(state="attached")
    page.get_by_role("button", name="Download").first.click()
    page.select_option('[name="ink"]', label="Other")
    page.get_by_label("The ink’s colour").fill("#7a2a8c")
    with page.expect_download() as download:
        page.locator('#order [value="pdf"]').click()
    assert b"0.478 0.165 0.549 rg" in PdfReader(download.value.path()).pages[0].get_contents().get_data()
