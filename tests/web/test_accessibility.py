"""axe-core's default rules, on each screen and dialog."""

from pathlib import Path

import pytest

from sunbright import autoplay, new_journey
from sunbright.game.turn import take
from sunbright.rules.choice import Answer
from sunbright.store.shelf import shelve, update_journey
from tests.browser import box, press, visit, write
from tests.expeditions import HARSH, RAIN, Outing, set_out
from tests.web.conftest import missing
from tests.web.test_browser import shelved
from tests.web.test_browser_drafts import aside
from tests.web.test_shelf_page import choose, stocked
from tests.web.test_workshop_page import open_file
from tests.zines import run

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"width": 390, "height": 750}
# A spread is one picture to a screen reader, and its thousands of strokes would be most of axe's work.
AUDIT = """async () => {
    const drawings = [...document.querySelectorAll("#sheet > div > svg")].map((one) => [one.parentNode, one]);
    for (const [, one] of drawings) one.remove();
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    for (const [layer, one] of drawings) layer.append(one);
    return violations.flatMap(({ nodes }) => nodes.map((one) => `${one.target}: ${one.failureSummary}`));
}"""


@pytest.fixture
def audit(page):
    """Checks what is on show, once `part` is. The test ends by failing on all that was found."""
    if not AXE.exists():
        missing("there is no axe-core; run npm install")
    found = []

    def check(part):
        page.locator(part).first.wait_for()
        if not page.evaluate("'axe' in window"):
            page.evaluate(f"() => {{ {AXE.read_text(encoding='utf-8')} }}")
        found.extend(f"At {part}: {fault}" for fault in page.evaluate(AUDIT))

    yield check
    assert not found, "\n".join(found)


def test_the_shelf_its_bin_and_its_forms(page, address, audit):
    page.goto(address)
    audit("#empty")
    page.get_by_role("button", name="Start a new journey").click()
    page.locator("[name=rules][value=expedition]").check()
    for fold in page.locator("summary").all():
        fold.click()
    choose(page, "Random tables", "Birds.md", "# Birds\n\n- Heron\n")
    audit(".uses select")

    save, _ = stocked("Salt Road", "Weir")
    save.with_name("torn.json").write_text("{")
    page.reload()
    page.get_by_label("Put Salt Road in a zine").check()
    page.get_by_role("button", name="Remove Weir").click()
    audit("#bin-opener")
    page.set_viewport_size(PHONE)
    audit(".card.damaged")
    for opener, part in (("The bin", "#binned li"), ("Make a zine", "#zine")):
        page.get_by_role("button", name=opener).click()
        audit(part)
        page.keyboard.press("Escape")


def test_each_kind_of_leaf_and_the_dialogs_of_play(page, address, audit):
    visit(page, address, (save := shelved("take-pack")).stem)
    audit(".grip")
    press(page, "Move a die")
    audit(".sliders")
    page.keyboard.press("Escape")
    press(page, "Start at this end")
    press(page, "Keep these names")
    box(page).fill("Half a thought")
    page.keyboard.press("Escape")
    page.get_by_label("I roll my own dice").check()
    audit("#throw-hint")
    page.locator("#prompt input").fill("2")
    press(page, "That is my roll")
    write(page, "Mud.")
    press(page, "Use something you carry")
    audit("#pick-question")
    update_journey(save, lambda journey: take(journey, "note", Answer(text="From the terminal")))
    page.locator("#prompt .choice").first.click()
    audit("#notice p")
    aside(page, "Add a note")
    press(page, "In words")
    audit(".stray")
    for opener, part in (("Rules", "#rule-sections li"), ("Edit", "#asides"), ("Download", "#order")):
        page.get_by_role("navigation").get_by_role("button", name=opener).click()
        audit(part)
        page.keyboard.press("Escape")


def test_a_far_note_on_a_phone(page, address, audit):
    page.set_viewport_size(PHONE)
    visit(page, address, shelved("take-pack", "start-here", "keep-names", roll=12).stem)
    page.get_by_label("Where?").select_option("point")
    audit("#hit:not(:empty)")


def test_an_expedition_from_packing_to_its_end(page, address, audit):
    def show(journey):
        update_journey(save, lambda _: journey)
        page.evaluate("dispatchEvent(new Event('focus'))")

    visit(page, address, (save := shelve(Outing().journey)).stem)
    audit("[data-choice=set-out]")
    show(set_out(HARSH, rules="crown-valor", supplies=8, sky=RAIN).journey)
    audit(".dangers")
    show(set_out().do("press", "5", "6").journey)
    press(page, "Pages 3")
    audit("#prompt input[type=number]")
    show(autoplay(new_journey(seed="52", rules="expedition", passages=1)))
    press(page, "In words")
    audit("#leaf[data-stage=tally]")


def test_a_campaign_on_the_shelf_its_atlas_and_where_to_go(page, address, audit):
    run("play --campaign fen --auto --seed 4")
    page.goto(address)
    audit("#campaigns li")
    page.get_by_role("link", name="Atlas of fen").click()
    audit("#chart circle")
    page.get_by_role("button", name="Set out", exact=True).click()
    audit("#onward")


def test_the_workshop_and_its_dialogs(page, address, audit):
    open_file(page, address, 'land = "none"\n[[page]]\nwords = "One"\n[[page]]\nseed = "52"\npassages = 1')
    page.get_by_role("button", name="Deal some maps").click()
    audit("#dealt li")
    dialogs = {
        "Edit Cover": "#editor",
        "Edit One": "#editor textarea",
        "Rename": "#editor input",
        "Leaf through": "#opening img",
        "Print it": "#printing",
        "Zines": "#zines li",
    }
    for opener, part in dialogs.items():
        page.get_by_role("button", name=opener).first.click()
        audit(part)
        page.keyboard.press("Escape")
    page.set_viewport_size(PHONE)
    audit("#pages li")
