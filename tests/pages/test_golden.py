"""A few whole pages, compared with how they last looked. `pytest --refresh-golden` redraws them."""

from itertools import islice
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageOps
from pypdf import PdfWriter, Transformation

import sunbright
from sunbright.game.auto import auto_moves
from tests.zines import zine

GOLDEN = Path(__file__).parent / "golden"
FAILURES = Path(__file__).parents[2] / "output" / "golden"
# Drawn fine and then reduced, so that an edge which rounds the other way changes a pixel only a little.
DPI, REDUCED_BY = 400, 4
TOLERANCE = 110  # Of 255, in any one pixel.


def picture(pdf, page=0):
    with pypdfium2.PdfDocument(pdf) as document:
        return document[page].render(scale=DPI / 72).to_pil().convert("RGB").reduce(REDUCED_BY)


def played(land="full", **setup):
    sunbright.render(sunbright.autoplay(sunbright.new_journey(seed="golden", **setup)), "page.pdf", land=land)
    return Path("page.pdf").read_bytes()


def half_played():
    journey = sunbright.new_journey(seed="golden", faces=[1, 4, 6, 6, 3, 2], journal=True)
    sunbright.render(list(islice(auto_moves(journey, "thrifty"), 8))[-1], "page.pdf", land="sparse")
    return Path("page.pdf").read_bytes()


def blank_expedition():
    sunbright.render(sunbright.new_journey(seed=52, rules="expedition"), "page.pdf", land="none")
    return Path("page.pdf").read_bytes()


PAGES = {
    "journal": lambda: picture(half_played(), 1),
    "played-map": lambda: picture(played(faces=[1, 4, 6, 3], traveller="Ines", date="3 Thaw")),
    "expedition-sheet": lambda: picture(blank_expedition(), 1),
    "expedition-log": lambda: picture(played("none", faces=[2, 2, 6, 5], rules="expedition"), 1),
    "front-cover": lambda: picture(zine("--seed golden --count 1 --layout pages --title Golden --author Jo")),
    "back-cover": lambda: picture(zine("--seed golden --count 1 --layout pages --with knack"), 3),
}


def matches(expected, actual, stem):
    """If not, it leaves three pictures whose names begin with `stem`."""
    expected, actual = expected.convert("RGB"), actual.convert("RGB")
    difference = ImageChops.difference(expected, actual)
    if expected.size == actual.size and np.asarray(difference).max() <= TOLERANCE:
        return True
    stem.parent.mkdir(parents=True, exist_ok=True)
    for name, image in {
        "expected": expected,
        "actual": actual,
        "difference": ImageOps.invert(difference),
    }.items():
        image.save(f"{stem}-{name}.png")
    return False


@pytest.mark.parametrize("name", PAGES)
def test_a_page_looks_as_it_did(name, request):
    actual, file = PAGES[name](), GOLDEN / f"{name}.png"
    if file.exists() and matches(Image.open(file), actual, FAILURES / name):
        return
    if not request.config.getoption("--refresh-golden"):
        pytest.fail(f"See {FAILURES / name}-*.png. If the change is meant, run pytest with --refresh-golden.")
    actual.quantize(64, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(file, optimize=True)


def test_one_wrong_figure_is_noticed_and_a_hairs_shift_is_not(tmp_path):
    pdf = played("none", faces=[1, 4], date="3 Thaw")
    shifted = PdfWriter(clone_from="page.pdf")
    shifted.pages[0].add_transformation(Transformation().translate(0.03, 0.03))  # Points: 0.01 mm.
    shifted.write("shifted.pdf")
    assert matches(picture(pdf), picture("shifted.pdf"), tmp_path / "shift")
    assert not matches(picture(pdf), picture(played("none", faces=[1, 4], date="8 Thaw")), tmp_path / "date")
    left = sorted(file.name for file in tmp_path.glob("*.png"))
    assert left == ["date-actual.png", "date-difference.png", "date-expected.png"]
