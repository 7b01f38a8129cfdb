"""Plays a journey in Firefox and visits the other screens: python tools/firefox.py

It needs Firefox, geckodriver and the `firefox` extra, and leaves a picture of each screen in output/firefox.
"""

import os
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from pypdf import PdfReader
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Firefox, FirefoxOptions, FirefoxService, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from sunbright import load, summary  # noqa: E402
from sunbright.store.shelf import shelf_journeys  # noqa: E402
from tests.browser import MOST_MOVES, server_process  # noqa: E402

PICTURES = ROOT / "output" / "firefox"
WIDE, NARROW = (1440, 985), (500, 900)
PATIENCE_S = 60
FAR_NOTE = "Smoke over the café"
PREFERENCES = {
    "network.dns.disabled": True,  # The server is reached by its number, and nothing else is needed.
    "app.update.disabledForTesting": True,
    "app.normandy.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "extensions.update.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
    "ui.primaryPointerCapabilities": 6,  # A mouse, which a headless Firefox lacks.
    "browser.download.folderList": 2,
    "pdfjs.disabled": True,  # Or a download opens in a tab of its own.
}


@contextmanager
def firefox(downloads):
    browser = shutil.which("firefox-esr") or shutil.which("firefox")
    if not browser or not (geckodriver := shutil.which("geckodriver")):
        sys.exit("Put firefox (or firefox-esr) and geckodriver on PATH.")
    options = FirefoxOptions()
    options.binary_location = browser
    options.add_argument("-headless")
    for name, value in (PREFERENCES | {"browser.download.dir": str(downloads)}).items():
        options.set_preference(name, value)
    with Firefox(options, FirefoxService(geckodriver)) as driver:
        driver.set_window_size(*WIDE)
        yield driver


class Tab:
    def __init__(self, driver):
        self.driver = driver

    def until(self, what, test):
        wait = WebDriverWait(self.driver, PATIENCE_S, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _: test(), f"Waited in vain for {what}.")

    def all(self, selector):
        return self.driver.find_elements(By.XPATH if selector[0] == "/" else By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(
            selector, lambda: next((one for one in self.all(selector) if one.is_displayed()), None)
        )

    def settled(self):
        self.until("an answer", lambda: not self.all("[aria-busy=true]"))

    def press(self, name):
        named = f"starts-with(normalize-space(), '{name}') or starts-with(@aria-label, '{name}')"
        self.find(f"//*[self::button or self::a or self::summary][{named}]").click()
        self.settled()

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()
        self.settled()

    def shows(self, words):
        ink = self.find("#ink")
        self.until(f"“{words}” on the map", lambda: words in ink.get_property("textContent"))

    def point(self, x, y):
        """Moves the mouse to a point on the spread, given in mm."""
        sheet = self.find("#sheet")
        px = sheet.rect["width"] / 210
        return ActionChains(self.driver).move_to_element_with_offset(sheet, (x - 105) * px, (y - 74) * px)

    def picture(self, name):
        still = """return !document.getAnimations().length
            && [...document.images].every((one) => one.complete || !one.checkVisibility())"""
        self.until(f"{name} to be drawn", lambda: self.driver.execute_script(still))
        self.driver.save_screenshot(PICTURES / f"{name}.png")

    def pictures(self, name):
        self.picture(name)
        self.driver.set_window_size(*NARROW)
        self.picture(f"{name}-narrow")
        self.driver.set_window_size(*WIDE)


def saved():
    (save,) = shelf_journeys()
    return summary(load(save))


def notes():
    return [note for passage in saved()["passages"] for note in passage["notes"]]


def set_out(tab, folder):
    tab.picture("shelf-empty")
    tab.press("Start a new journey")
    tab.find("[name=traveller]").send_keys("Ines Marrow")
    Select(tab.find("[name=passages]")).select_by_value("4")
    tab.press("Title, seed")
    tab.find("[name=seed]").send_keys("52")
    (pack := folder / "my-pack.txt").write_text("- flute\n- oilskin\n")
    tab.find("[name=pack_file]").send_keys(str(pack))
    tab.pictures("start")
    tab.press("Drop the dice")
    tab.press("Take this pack")
    die = saved()["dice"][1]
    tab.point(die["x"], die["y"]).click_and_hold().move_by_offset(20, 30).perform()
    tab.picture("dragging-a-die")
    ActionChains(tab.driver).release().perform()
    tab.until("the dragged die to move", lambda: die not in saved()["dice"])
    tab.settled()
    for choice in ("Undo", "Start at this end", "Keep these names", "Go on without words"):
        tab.press(choice)


def far_note(tab):
    """Half typed, reloaded, put on the map, undone, and written again."""
    tab.find("#own-dice").click()
    tab.find("#prompt input").send_keys("6 6", Keys.ENTER)
    tab.find("#words-box").send_keys(FAR_NOTE[:8])
    tab.driver.refresh()
    tab.find("#words-box").send_keys(FAR_NOTE[8:])
    tab.shows(FAR_NOTE[:10])
    tab.point(30, 95).click().perform()
    tab.find("#hit:not(:empty)")
    tab.pictures("far-note")
    tab.type(Keys.ENTER)
    tab.press("Undo")
    assert notes() == [], "Undo left the note in the save."
    tab.press("Write it down")
    (note,) = notes()
    assert note["text"] == FAR_NOTE, note
    assert abs(note["at"]["x"] - 30) <= 1 and abs(note["at"]["y"] - 95) <= 1, note
    ActionChains(tab.driver).click(tab.find("#ink [data-notes]")).perform()
    assert tab.find("#words-box").get_property("value") == FAR_NOTE, "A click on the note did not open it."
    tab.type(Keys.ESCAPE)
    tab.find("#own-dice").click()


def finish(tab, downloads):
    written = [FAR_NOTE]
    for n in range(MOST_MOVES):
        if tab.all("#words-box"):
            written.append(f"Mud and rain, {n}.")
            tab.type(written[-1], Keys.ENTER)
        elif tab.all("#leaf[data-stage=tally]"):
            break
        else:
            tab.find("#prompt .suggested").click()
            tab.settled()
    assert (saved()["status"], [note["text"] for note in notes()]) == ("arrived", written), notes()
    tab.pictures("finished")
    tab.press("In words")
    tab.picture("in-words")
    tab.press("Download this journey")
    tab.picture("download")
    tab.press("PDF")
    pdf = tab.until(
        "the PDF",
        lambda: next((one for one in downloads.glob("*.pdf") if b"%%EOF" in one.read_bytes()), None),
    )
    printed = " ".join(" ".join(page.extract_text() for page in PdfReader(pdf).pages).split())
    lost = [words for words in (*written, "Ines Marrow", "oilskin") if words not in printed]
    assert not lost, f"{pdf.name} does not print {lost}."
    assert summary(load(pdf)) == saved(), f"{pdf.name} does not carry the journey."
    return written


def expedition_and_atlas(tab):
    tab.press("Sunbright: back")
    tab.press("Start a new journey")
    tab.find("[name=campaign]").send_keys("Winter")
    tab.find("[name=rules][value=expedition]").click()
    tab.press("Title, seed")
    tab.find("[name=seed]").send_keys("4")
    tab.press("Drop the dice")
    while not tab.all("[data-choice=press]"):
        tab.find("#prompt .suggested").click()
        tab.settled()
    tab.pictures("expedition")
    tab.press("Pages 3")
    tab.picture("log")
    tab.press("Sunbright: back")
    tab.find(".card")
    tab.pictures("shelf")
    tab.press("Atlas of")
    whole = tab.find("#chart img").rect["width"]
    tab.pictures("atlas")
    tab.press("Zoom in")
    assert tab.find("#chart img").rect["width"] > whole * 1.2, "The atlas did not zoom."


def workshop(tab):
    def order():
        return [card.get_attribute("data-id") for card in tab.all("#pages li")]

    tab.press("Sunbright: back")
    tab.press("Zine workshop")
    for count in (2, 3):
        tab.find("#dealt li:not(.kept) .choice").click()
        tab.until("a kept map", lambda count=count: len(order()) == count)
    tab.settled()
    cover, first, second = order()
    held, onto = (tab.find(f"#pages [data-id='{page}'] .proof") for page in (second, first))
    ActionChains(tab.driver).click_and_hold(held).move_to_element_with_offset(onto, -40, 20).perform()
    tab.picture("dragging-a-page")
    ActionChains(tab.driver).release().perform()
    tab.until("the dragged page to move", lambda: order() == [cover, second, first])
    tab.pictures("workshop")
    tab.press("Edit Cover")
    tab.picture("editor")
    tab.type(Keys.ESCAPE)
    tab.press("Leaf through")
    tab.find("#opening img")
    tab.press("Next pages")
    tab.find("#opening img + img")
    tab.picture("leaves")


def main():
    PICTURES.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as folder:
        home, files = Path(folder, "shelf"), Path(folder)
        os.environ["SUNBRIGHT_HOME"] = str(home)
        with server_process(home) as address, firefox(files) as driver:
            tab = Tab(driver)
            driver.get(address)
            tab.find("#empty")
            set_out(tab, files)
            far_note(tab)
            written = finish(tab, files)
            version = driver.capabilities["browserVersion"]
            print(f"Firefox {version}: {len(written)} notes are saved and printed.")
            expedition_and_atlas(tab)
            workshop(tab)
    print(f"Look at the pictures in {PICTURES.relative_to(ROOT)}.")


if __name__ == "__main__":
    main()
