import numpy as np
import pytest

import sunbright
from sunbright.export.formats import About, pdf_of
from sunbright.export.png import rasterise
from sunbright.pages.zine.back import back_cover
from sunbright.pages.zine.cover import front_cover
from sunbright.pages.zine.imprint import Imprint
from sunbright.pages.zine.ledger import week_ledger
from sunbright.pages.zine.padding import odds_page, padding
from sunbright.pages.zine.week import week_opening
from sunbright.publish.contents import from_seed
from sunbright.rules.journey import OPTIONS
from sunbright.rules.state import state_of
from sunbright.rules.words import ENGLISH
from sunbright.scene.lettering import outline
from sunbright.scene.marks import POINT, Text
from sunbright.scene.typeset import SMALLEST, Typesetter

LONG = "The Long and Winding Account of What We Did in the North, and Why We Shall Not Go Back"


def imprint(title="Out", author="", seed="1", **setup):
    state = state_of(sunbright.new_journey(seed=1, passages=1, **setup))
    return Imprint(title, author, seed, 7, False, [state])


def check_text(scene):
    """Every run is legible, 5 mm from the edges, on one side of the fold, and clear of the others."""
    boxes = []
    for text in scene.texts():
        right = outline(text)[:, 0].max()
        top, page = text.y - text.size * POINT * 0.65, 105 * (text.x // 105)
        assert text.size >= SMALLEST
        assert page + 4 <= text.x and right <= page + 101 and top >= 5 and text.y <= 143, text
        for other, (a, b, c, d) in boxes:
            assert not (a < right - 0.1 and text.x < c - 0.1 and b < text.y and top < d), (text, other)
        boxes.append((text, (text.x, top, right, text.y)))
    assert boxes


@pytest.mark.parametrize("setting", ["wayfarer", "alien"])
@pytest.mark.parametrize(("title", "author"), [("Mud", ""), (LONG, LONG), ("W" * 60, "Ζωή")], ids=len)
def test_a_cover_holds_its_whole_title_and_leaves_the_margins_bare(setting, title, author):
    cover = front_cover(imprint(title, author, title, setting=setting), False, Typesetter())
    check_text(cover)
    printed = "".join(text.text for text in cover.texts()).replace(" ", "")
    assert printed.startswith((title + author).replace(" ", ""))
    ink = np.asarray(next(rasterise(pdf_of([cover], About("")), 50.8, grey=True))) < 200  # Two dots a mm.
    assert ink.mean() > 0.15 and ink.sum() == ink[10:-10, 10:-10].sum()


@pytest.mark.parametrize("setup", [{}, {"options": OPTIONS}, {"rules": "rove", "setting": "alien"}])
def test_the_back_cover_explains_the_rules_in_play(setup):
    back = back_cover(imprint(seed="W" * 60, **setup), Typesetter(), prompts=ENGLISH("to-prompts"))
    check_text(back)
    printed = " ".join(text.text for text in back.texts())
    assert ("Hearsay" in printed, "season" in printed) == ("options" in setup, "rules" in setup)


@pytest.mark.parametrize("setup", [{"unnamed": True}, {"rules": "rove"}])
def test_padding_and_week_pages_keep_their_text_apart(setup):
    setter = Typesetter()
    days = [
        state_of(day) for day in from_seed({"seed": 1, "passages": 1, **setup}, 7, "spend", week=True).week
    ]
    pads = [scene for scenes in padding(3, days[0].setup, setter).values() for scene in scenes]
    for scene in [*pads, week_opening(days, setter), *week_ledger(days, setter)]:
        check_text(scene)


def test_the_odds_table():
    rows = {}
    for mark in odds_page(Typesetter()):
        if isinstance(mark, Text):
            rows.setdefault(round(mark.y), []).append(mark.text)
    cells = [text for row in rows.values() for text in row]
    for row in (["2+", "100%", "100%", "100%"], ["3+", "97%", ">99%", ">99%"], ["7+", "58%", "83%", "93%"]):
        assert cells[cells.index(row[0]) :][:4] == row
