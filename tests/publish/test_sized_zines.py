"""Zines in each size, and the mini zine, folded as a person would."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from sunbright.export.formats import About
from sunbright.export.plate import engrave
from sunbright.pages.zine.ledger import week_ledger
from sunbright.pages.zine.padding import padding
from sunbright.pages.zine.week import week_opening
from sunbright.pages.zine.week_atlas import week_atlas
from sunbright.publish.binding import Binding, Page, bind, halves
from sunbright.publish.contents import from_seed
from sunbright.rules.page_format import FORMATS
from sunbright.rules.state import state_of
from sunbright.scene.marks import Scene, Text
from sunbright.scene.typeset import Typesetter
from tests import audit, playing
from tests.folding import folded, folded_mini, printed_sides
from tests.reading.page import from_pdf
from tests.zines import run, words, zine

# The parts that each sheet is cut into.
BOOKLETS = {
    ("a5", "a4"): 1,
    ("a5", "letter"): 1,
    ("pocket", "a4"): 2,
    ("pocket", "letter"): 2,
    ("pocket", "a5"): 1,
    ("a7", "a4"): 4,
    ("a7", "letter"): 2,
    ("a7", "a5"): 2,
}


def numbered(count, page):
    def number(n, right=False):
        return Text(page.page_width * (0.5 + right), page.height / 2, str(n), "bold", 20)

    def plate(*texts):
        return Page(engrave(Scene(texts, page.page_width * len(texts), page.height)))

    spreads = [plate(number(n), number(n + 1, True)) for n in range(2, count, 2)]
    return [plate(number(1)), *(half for spread in spreads for half in halves(spread)), plate(number(count))]


def read_off(pages):
    return [[(mark.what, mark.upright) for mark in page] for page in pages]


@pytest.mark.parametrize(("size", "paper"), BOOKLETS)
@pytest.mark.parametrize("flip", ["long", "short"])
def test_each_size_folds_in_order_with_its_backs_behind_its_fronts(size, paper, flip):
    page = FORMATS[size]
    [pdf] = bind(numbered(32, page), Binding(paper=paper, flip=flip, page=page), About("Numbers"))
    sides, width, height = printed_sides(pdf)
    pages = folded(sides, width, height, flip, BOOKLETS[size, paper])
    assert read_off(pages) == [[(str(n), True)] for n in range(1, 33)]
    for [front], [back] in zip(pages[::2], pages[1::2], strict=True):
        assert (front.x, front.y) == pytest.approx((back.x, back.y), abs=0.01)


@pytest.mark.parametrize(("size", "paper"), [("a7", "a4"), ("letter-mini", "letter")])
def test_a_mini_zine_folds_in_order_from_one_side(size, paper):
    [pdf] = bind(numbered(8, FORMATS[size]), Binding("mini", paper, page=FORMATS[size]), About("Numbers"))
    [side], width, height = printed_sides(pdf)
    assert read_off(folded_mini(side, width, height)) == [[(str(n), True)] for n in range(1, 9)]
    for mark in side:  # In the middle of its panel.
        assert (mark.x % (width / 4), mark.y % (height / 2)) == pytest.approx(
            (width / 8, height / 4), abs=0.2
        )


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_mini_zine_has_a_map_its_journal_and_how_to_fold_it(paper):
    pdf = zine(f"--layout mini --paper {paper} --seed 2 --passages 6 --title Crumb")
    [side], width, height = printed_sides(pdf)
    pages = [" ".join(mark.what for mark in page) for page in folded_mini(side, width, height)]
    assert "Crumb" in pages[0] and "First travelled by" in pages[1] and "THING" in pages[2]
    assert "ERRAND" in pages[3] and "VI" in pages[6]
    assert "TO FOLD" in pages[7] and "Sunbright Dynamo" in pages[7]
    assert PdfReader(BytesIO(pdf)).viewer_preferences["/Duplex"] == "/Simplex"


def test_three_maps_fill_a_mini_zine_and_its_back_has_the_rules():
    [side], width, height = printed_sides(zine("--layout mini --count 3 --seed 2"))
    pages = [" ".join(mark.what for mark in page) for page in folded_mini(side, width, height)]
    assert ["First travelled by" in page for page in pages[1:7]] == [True, False] * 3
    assert "Roll 2d6" in pages[7]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--layout mini --count 4", "holds 3 spreads"),
        ("--layout mini --count 2 --journal", "holds 3 spreads"),
        ("--layout mini --paper a5", "larger sheet"),
        ("--layout mini --size pocket", "eighth of its paper"),
        ("--size a5 --paper a5", "too small"),
    ],
)
def test_what_cannot_be_folded_is_refused(flags, cause):
    playing.refused(playing.run("zine", *flags.split(), "--land", "none"), cause)


@pytest.mark.parametrize("size", ["a5", "pocket", "a7"])
def test_every_page_of_a_zine_is_its_size_and_printable(size, monkeypatch):
    scenes = []
    monkeypatch.setattr(
        "sunbright.publish.zine.engrave", lambda scene: scenes.append(scene) or engrave(scene)
    )
    pdf, page = zine(f"--count 1 --passages 1 --oracles --seed 3 --size {size} --layout pages"), FORMATS[size]
    assert {(round(one.width, 1), round(one.height, 1)) for one in from_pdf(pdf)} == {
        (page.page_width, page.height)
    }
    assert "Sunbright Dynamo" in words(pdf)[-1]
    assert [fault for scene in scenes[1:] for fault in audit.page_faults(scene)] == []
    assert min(text.size for text in scenes[0].texts()) >= 6.5


@pytest.mark.parametrize("size", ["pocket", "a7"])
def test_a_weeks_pages_and_the_padding_are_printable_when_small(size):
    page, setter = FORMATS[size], Typesetter()
    week = from_seed({"seed": "3", "passages": 1}, 7, None, 1, True)
    days = [state_of(day) for day in week.week]
    scenes = [week_opening(days, setter, page), week_atlas(days, week.world, page, setter)]
    scenes += week_ledger(days, setter, page)
    scenes += [scene for part in padding(3, days[0].setup, setter, page).values() for scene in part]
    assert {(scene.width, scene.height) for scene in scenes} == {(page.width, page.height)}
    faults = [list(audit.page_faults(scene)) for scene in scenes]
    assert faults == [[]] * 6


def test_the_steps_say_how_to_trim_and_stack():
    common = "--count 1 --land none -o zine.pdf"
    assert "Trim the waste" in run(f"zine --size pocket {common}")
    assert "Cut in four" in run(f"zine --size a7 {common}")
    assert "Cut" not in run(f"zine --size a5 {common}")
