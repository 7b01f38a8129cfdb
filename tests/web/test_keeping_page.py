"""In a real browser: a save that is put back, and a PDF that carries none."""

from playwright.sync_api import expect
from pypdf import PdfReader

from sunbright.store.put_back import NOTICE
from sunbright.store.shelf import locate
from tests.browser import press, visit, write
from tests.playing import SET_OUT, notes, play


def test_words_outlast_an_older_save_and_the_player_is_told(page, address):
    play(*SET_OUT, "", flags="--rolls 3")
    older = locate("trip").read_bytes()
    visit(page, address, "trip")
    write(page, "Mud to the knee.")
    locate("trip").write_bytes(older)
    page.reload()
    expect(page.get_by_text(NOTICE)).to_be_visible()
    expect(page.locator("#ink")).to_contain_text("Mud to the knee.")
    assert notes()[0] == ["Mud to the knee."]

    press(page, "Download")
    page.get_by_label("Leave the journey out").check()
    with page.expect_download() as coming:
        page.get_by_role("button", name="PDF").click()
    assert not PdfReader(coming.value.path()).attachments
