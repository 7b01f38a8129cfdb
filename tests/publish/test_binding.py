from io import BytesIO

import pytest
from pypdf import PdfReader

from sunbright.export.formats import About
from sunbright.export.plate import engrave
from sunbright.pages.imposition import SHEETS, impose
from sunbright.publish.binding import Binding, Page, bind, halves
from sunbright.scene.marks import Scene, Text
from tests.folding import MM, Print, folded, printed_sides

every_paper = pytest.mark.parametrize("paper", SHEETS)
every_flip = pytest.mark.parametrize("flip", ["long", "short"])


def page_count(journeys, sheet):
    return -(-(2 + 2 * journeys) // sheet.pages) * sheet.pages


def centres(side, sheet):
    across, down = 52.5 * sheet.scale, 74 * sheet.scale
    return [Print(slot.page, slot.x + across, slot.y + down, not slot.upside_down) for slot in side]


def read_off(sides, width, height, flip):
    return [[(mark.what, mark.upright) for mark in page] for page in folded(sides, width, height, flip)]


def numbered_pages(count):
    def number(n, x=50):
        return Text(x, 70, str(n), "bold", 20)

    def single(n):
        return Page(engrave(Scene([number(n)], 105)), bookmark=f"page {n}")

    spreads = [
        Page(engrave(Scene([number(n), number(n + 1, 155)])), bookmark=f"page {n}")
        for n in range(2, count, 2)
    ]
    return [single(1), *(page for spread in spreads for page in halves(spread)), single(count)]


@every_paper
@every_flip
@pytest.mark.parametrize("journeys", range(1, 21))
def test_turned_cut_stacked_and_folded_the_pages_read_in_order_and_upright(paper, flip, journeys):
    sheet = SHEETS[paper]
    pages = page_count(journeys, sheet)
    sides = [centres(side, sheet) for both in impose(pages, sheet, flip) for side in both]
    assert read_off(sides, sheet.width, sheet.height, flip) == [[(n, True)] for n in range(1, pages + 1)]


@every_paper
def test_the_wrong_flip_spoils_the_zine(paper):
    sheet = SHEETS[paper]
    sides = [centres(side, sheet) for both in impose(16, sheet, "long") for side in both]
    second_page = folded(sides, sheet.width, sheet.height, "short")[1]
    assert [(mark.what == 2, mark.upright) for mark in second_page] == [(False, False)]


def test_sixteen_pages_on_a4_match_the_binders_table():
    sides = [[slot.page for slot in side] for both in impose(16, SHEETS["a4"], "long") for side in both]
    assert sides == [[16, 1, 12, 5], [2, 15, 6, 11], [14, 3, 10, 7], [4, 13, 8, 9]]


@every_paper
@every_flip
def test_pages_meet_at_the_fold_and_are_centred_between_the_cuts(paper, flip):
    sheet = SHEETS[paper]
    depth = sheet.height / sheet.leaves
    assert 148 * sheet.scale <= depth and 210 * sheet.scale <= sheet.width
    for side in impose(8, sheet, flip)[0]:
        for mark in centres(side, sheet):
            assert abs(mark.x - sheet.width / 2) == pytest.approx(52.5 * sheet.scale)
            assert mark.y % depth == pytest.approx(depth / 2)


@every_paper
@every_flip
@pytest.mark.parametrize("duplex", [True, False])
def test_the_pdf_itself_folds_in_order(paper, flip, duplex):
    files = bind(numbered_pages(24), Binding(paper=paper, flip=flip, duplex=duplex), About("Numbers"))
    sides, width, height = printed_sides(files[0])
    if not duplex:
        sides = [side for both in zip(sides, printed_sides(files[1])[0], strict=True) for side in both]
    assert (width, height) == pytest.approx((SHEETS[paper].width, SHEETS[paper].height), abs=0.01)
    assert read_off(sides, width, height, flip) == [[(str(n), True)] for n in range(1, 25)]
    hint = PdfReader(BytesIO(files[0])).viewer_preferences
    assert hint["/Duplex"] == (f"/DuplexFlip{flip.title()}Edge" if duplex else "/Simplex")
    assert hint["/PrintScaling"] == "/None"


@every_paper
def test_backs_are_upright_unless_a_flip_is_asked_for(paper):
    sides, _, _ = printed_sides(bind(numbered_pages(8), Binding(paper=paper), About("Numbers"))[0])
    assert {mark.upright for side in sides for mark in side} == {True}


def test_a_booklets_bookmarks_are_in_reading_order_and_lead_to_their_sheets():
    pdf = bind(numbered_pages(16), Binding(), About("Numbers"))[0]
    reader, (sides, _, _) = PdfReader(BytesIO(pdf)), printed_sides(pdf)
    assert [entry.title for entry in reader.outline] == [f"page {n}" for n in (1, *range(2, 17, 2))]
    for entry in reader.outline:
        side = sides[reader.get_destination_page_number(entry)]
        assert entry.title.split()[1] in [mark.what for mark in side]


def test_bleed_lies_outside_an_a6_trim_box():
    pdf = bind(numbered_pages(4), Binding("pages", bleed=3), About("Numbers"))[0]
    for page in PdfReader(BytesIO(pdf)).pages:
        assert [side * MM for side in page.mediabox] == pytest.approx([0, 0, 111, 154], abs=0.01)
        assert [side * MM for side in page.trimbox] == pytest.approx([3, 3, 108, 151], abs=0.01)
    marks = [(mark.what, round(mark.x), round(mark.y)) for side in printed_sides(pdf)[0] for mark in side]
    assert marks == [(str(n), 53, 73) for n in range(1, 5)]
