"""Binding a zine's file, as a maker or a script does."""

import os
import re
import shutil
import subprocess
import sys
import warnings
from io import BytesIO
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader

import sunbright
from sunbright.rules.errors import SunbrightError
from tests.zines import bookmarks, run, words, zine

ROOT = Path(__file__).parents[2]
MINE = """\
title = "Ebb"
author = "Jo"
blurb = "Bring *dry* socks."
credits = "Pictures by Al."
price = "£5"
address = "example.org/ebb"
contents = true
land = "none"
passages = 1

[[page]]
text = "words/intro.md"
[[page]]
seed = "drown-7"
title = "First Crossing"
passages = 3
names = { 2 = "Printer Canal" }
[[page]]
image = "heron.png"
heading = "The heron"
[[page]]
journey = "salt.json"
[[page]]
ruled = true
heading = "Yours"
[[page]]
blank = true
"""


def mine(folder="mine"):
    Path(folder, "words").mkdir(parents=True)
    Path(folder, "z.toml").write_text(MINE, encoding="utf-8")
    Path(folder, "words/intro.md").write_text("# Hello\n\n" + " ".join(f"w{n}" for n in range(450)))
    Image.new("RGB", (900, 600), "blue").save(f"{folder}/heron.png")
    sunbright.save(sunbright.new_journey(seed=4, passages=1, title="Salt Road"), f"{folder}/salt.json")
    return Path(folder, "z.toml")


def seen(pdf, page):
    return pypdfium2.PdfDocument(pdf)[page - 1].render().to_pil().convert("RGB")


def test_the_pages_come_in_order_with_maps_facing_and_the_contents_find_them():
    pdf = zine(f"{mine()} --layout pages")
    pages = words(pdf)
    listed = {
        title: int(number)
        for title, number in re.findall(r"(\D+?) ?(\d+) ?", pages[1].split("Contents")[1].lstrip())
    }
    expected = {
        "Hello": 3,
        "How to play": 5,
        "First Crossing": 6,
        "The heron": 8,
        "Salt Road": 10,
        "Yours": 12,
    }
    assert listed.items() >= expected.items() and dict(bookmarks(pdf)).items() >= expected.items()
    for title, number in listed.items():
        assert title.replace("Prompts", "Trouble") in pages[number - 1] and pages[number - 1].split()[
            -1
        ] == str(number)
    assert re.findall(r"w\d+", " ".join(pages[2:4])) == [f"w{n}" for n in range(450)]
    assert "Printer Canal" in pages[5] + pages[6] and "NOTES" in pages[8] and pages[12] == ""
    assert seen(pdf, 8).getpixel((150, 120)) == (0, 0, 255)
    for said in (
        "Bring dry socks.",
        "Pictures by Al.",
        "£5",
        "example.org/ebb",
        "Speak the Sky",
        "Rove",
        "Valor",
    ):
        assert said in pages[-1]
    assert len(pages) == 16 and "keywords" not in pages[-1]


def test_the_same_file_gives_the_same_bytes_from_any_folder_process_or_front():
    pdf = zine(str(mine()))
    shutil.copytree("mine", "moved")
    Path("moved/z.toml").rename("moved/other.toml")
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONHASHSEED": "7"}
    command = [sys.executable, "-m", "sunbright", "zine", "other.toml", "-o", "again.pdf"]
    subprocess.run(command, cwd="moved", env=environment, check=True, capture_output=True)
    with pytest.warns(UserWarning, match="Page 9 is ruled"):
        [scripted] = sunbright.bind("mine/z.toml", "script.pdf")
    assert Path("moved/again.pdf").read_bytes() == pdf == scripted.read_bytes()


def test_a_script_binds_journeys_and_its_own_pages():
    journey = sunbright.new_journey(seed=1, passages=1, title="Mine")
    listed = [{"words": "Hello"}, {"ruled": 1}, journey, {"seed": 2, "passages": 1, "title": "Dealt"}]
    [file] = sunbright.bind(listed, "a.pdf", title="Script", layout="pages", land="none")
    pages = words(file.read_bytes())
    assert "Script" in pages[0] and pages[1] == "Hello" and "Mine" in pages[3] and "Dealt" in pages[5]
    with pytest.raises(SunbrightError, match=r"Page entry 2: .*Did you mean passages"):
        sunbright.bind([journey, {"seed": 1, "pasages": 1}], "a.pdf")


@pytest.mark.parametrize(("width", "said"), [(690, []), (670, ["196 dpi"])])
def test_a_picture_under_200_dpi_is_warned_of(width, said):
    Image.new("L", (width, 300)).save("a.png")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        sunbright.bind([{"image": "a.png"}], "a.pdf", layout="spreads")
    assert [
        found for one in caught for found in re.findall(r"a.png prints at (\d+ dpi)", str(one.message))
    ] == said


def test_a_cover_and_a_picture_that_fill_their_pages_reach_the_edge_of_the_bleed(monkeypatch):
    monkeypatch.setattr("sunbright.scene.artwork._LINE_DPI", 200)
    Path("a.svg").write_text('<svg viewBox="0 0 105 148"><rect width="105" height="148" fill="blue"/></svg>')
    listed, options = [{"image": "a.svg", "fill": True}, {"blank": True}], {"layout": "pages", "bleed": True}
    [file] = sunbright.bind(listed, "a.pdf", cover="a.svg", cover_words=False, page_numbers=True, **options)
    pdf = file.read_bytes()
    for page, corners in ((1, [(1, 1), (-2, -2)]), (2, [(1, 1), (1, -2)])):
        assert [seen(pdf, page).getpixel(corner) for corner in corners] == [(0, 0, 255)] * 2
    assert words(pdf)[:3] == ["", "", ""] and seen(pdf, 3).getpixel((12, 200)) == (255, 255, 255)


def test_the_qr_code_on_the_back_has_the_modules_of_the_address():
    import segno

    [file] = sunbright.bind(
        [{"blank": 2}], "a.pdf", address="example.org/ebb", qr=True, blurb="Hi", layout="pages"
    )
    expected = segno.make_qr("https://example.org/ebb", error="m", encoding="utf-8").matrix
    page = (
        pypdfium2.PdfDocument(file.read_bytes())[3]
        .render(scale=6, crop=(200, 0, 0, 355))
        .to_pil()
        .convert("L")
    )
    code = page.crop(page.point(lambda level: level < 128).getbbox())
    found = code.resize((len(expected),) * 2, Image.Resampling.BOX).point(lambda level: level < 128)
    assert found.tobytes() == b"".join(expected)


def test_seeds_binds_those_very_maps_in_order():
    dealt = words(zine("--seed 52 --count 2 --passages 1 --layout spreads"))
    first, second = (re.search(r"SUNBRIGHT map (\S+)", page)[1] for page in dealt)
    assert words(zine(f"--seeds {second},{first} --layout spreads")) == dealt[::-1]
    assert "seed salt" in words(zine("--seeds salt --layout spreads"))[0]
    with pytest.raises(SunbrightError, match="Leave out --count"):
        zine("--seeds 1,2 --count 2")


def test_a_new_file_binds_as_it_is_takes_the_flags_and_replaces_nothing():
    run("zine --new plain.toml")
    run('zine --new mine.toml --seeds 7,8 --title "Sea & Sky" --passages 1')
    text = Path("mine.toml").read_text(encoding="utf-8")
    assert re.findall("(?m)^#.*", text) == re.findall(
        "(?m)^#.*", Path("plain.toml").read_text(encoding="utf-8")
    )
    pdf = zine("mine.toml --layout pages")
    assert PdfReader(BytesIO(pdf)).metadata.title == "Sea & Sky" and len(words(pdf)) == 8
    with pytest.raises(SunbrightError, match="left as it is"):
        run("zine --new mine.toml")
    assert Path("mine.toml").read_text(encoding="utf-8") == text


def test_a_contact_sheet_never_replaces_one_of_the_zine_s_pictures():
    with pytest.raises(SunbrightError, match="an input"):
        run(f"zine {mine()} -o mine/heron.png")


def test_the_example_is_24_full_pages_and_draws_no_warning(monkeypatch):
    monkeypatch.setattr("sunbright.scene.artwork._LINE_DPI", 200)  # Its pictures are most of the time.
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        [file] = sunbright.bind(
            ROOT / "examples/low-water/low-water.toml", "a.pdf", layout="pages", land="none"
        )
    pages = words(file.read_bytes())
    assert len(pages) == 24 and "To the next rower" in pages[22] and "Canals" in pages[19]
    assert not [page for page in pages if "NOTES" in page]


@pytest.mark.parametrize("size", ["a6", "a7"])
def test_a_page_s_number_touches_nothing_on_a_map_or_a_journal(size):
    def inked(numbers):
        listed = [{"seed": 7, "journal": True}]
        [file] = sunbright.bind(
            listed, "a.pdf", layout="spreads", land="none", size=size, page_numbers=numbers
        )
        return [
            np.asarray(page.render(scale=3).to_pil().convert("L")) < 200
            for page in pypdfium2.PdfDocument(file.read_bytes())
        ]

    for bare, numbered in zip(inked(False), inked(True), strict=True):
        rows = np.flatnonzero((bare != numbered).any(axis=1))
        assert len(rows) and rows[-1] + 1 < np.flatnonzero(bare.any(axis=1))[0]
