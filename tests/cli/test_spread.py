"""`sunbright spread` and the files it writes."""

import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from fontTools.ttLib import TTFont
from PIL import Image
from pypdf import PdfReader

import sunbright
from sunbright.cli.main import main
from sunbright.export.png import rasterise
from sunbright.scene import typeset
from sunbright.scene.fonts import font_file
from sunbright.store.stems import file_stem

AWKWARD = "<b>Salt</b> & [Ash] (1\\2) ]]>"


@pytest.fixture
def spread(monkeypatch, capsys):
    def run(*flags):
        monkeypatch.setattr(sys, "argv", ["sunbright", "spread", *flags])
        with pytest.raises(SystemExit) as exit:
            main()
        return exit.value.code, *capsys.readouterr()

    return run


def text_of(path):
    return "\n".join(page.extract_text() for page in PdfReader(path).pages)


def pixels(path):
    return np.asarray(next(rasterise(Path(path).read_bytes(), 127)).convert("RGB")).astype(int)  # 5 a mm.


def test_the_pdf_is_vector_searchable_and_unscaled(spread):
    assert spread("--seed", "52", "--title", "The Salt Road", "--traveller", "Ada") == (
        0,
        f"{Path('output/the-salt-road.pdf')}\n",
        "",
    )
    pdf = PdfReader("output/the-salt-road.pdf")
    [page] = pdf.pages
    assert [round(float(side) * 25.4 / 72) for side in page.mediabox[2:]] == [210, 148]
    assert (pdf.metadata.title, pdf.metadata.author) == ("The Salt Road", "Ada")
    assert pdf.root_object["/ViewerPreferences"]["/PrintScaling"] == "/None"
    assert "The Salt Road" in page.extract_text()
    assert list(page.images) == []
    fonts = [pdf.get_object(n) for n in range(1, pdf.trailer["/Size"])]
    fonts = [one for one in fonts if isinstance(one, dict) and one.get("/Type") == "/Font"]
    fonts = [font["/DescendantFonts"][0] if "/DescendantFonts" in font else font for font in fonts]
    assert fonts and all("/FontFile2" in font["/FontDescriptor"] for font in fonts)


@pytest.mark.parametrize("ending", ["pdf", "svg"])
def test_another_process_writes_the_same_bytes(spread, ending):
    spread("--seed", "other", "-o", f"other.{ending}")  # Whatever was drawn before must leave no trace.
    spread("--seed", "52", "--played", "-o", f"a.{ending}")
    command = [sys.executable, "-m", "sunbright", "spread", "--seed", "52", "--played", "-o", f"b.{ending}"]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": "7"})
    assert Path(f"a.{ending}").read_bytes() == Path(f"b.{ending}").read_bytes()


def test_png_is_at_300_dpi(spread):
    spread("--seed", "52", "-o", "map.PNG")
    with Image.open("map.PNG") as image:
        assert image.size == (2481, 1749)
        assert round(image.info["dpi"][0]) == 300


def test_black_ink_has_no_colour(spread):
    for ink in ("red", "black"):
        spread("--seed", "52", "--played", "--ink", ink, "-o", f"{ink}.pdf")
    assert np.ptp(pixels("red.pdf"), axis=2).max() > 150
    assert np.ptp(pixels("black.pdf"), axis=2).max() == 0


@pytest.mark.parametrize(("paper", "size"), [("a4", (297, 210)), ("letter", (279.4, 215.9))])
def test_on_larger_paper_the_spread_is_true_size_with_marks(spread, paper, size):
    spread("--seed", "52", "--paper", paper, "-o", "sheet.pdf")
    dark = pixels("sheet.pdf").min(axis=2) < 200
    assert dark.shape[::-1] == pytest.approx([5 * side for side in size], abs=1.5)
    left, top = round((size[0] - 210) * 2.5), round((size[1] - 148) * 2.5)
    frame = np.flatnonzero(dark[top + 300, left : left + 1050])
    assert (frame[-1] - frame[0]) / 5 == pytest.approx(196, abs=0.5)
    above = np.flatnonzero(dark[top - 45 : top - 20].any(axis=0))
    assert {round((x - left) / 5) for x in above} == {0, 105, 210}


def test_users_text_stays_text(spread):
    for ending in ("pdf", "svg"):
        spread("--seed", "1", "--title", AWKWARD, "--item", "<i>rope", "-o", f"map.{ending}")
    drawing = ElementTree.parse("map.svg")
    assert {AWKWARD, "<i>rope"} <= {text.text for text in drawing.findall(".//{*}text")}
    assert AWKWARD in text_of("map.pdf")


def test_latin_greek_and_cyrillic_need_no_other_font(spread, monkeypatch):
    monkeypatch.setattr(typeset, "installed_font_with", lambda char: None)
    assert spread("--title", "Ελλάδα Москва Łódź", "--traveller", "Ωμέγα", "-o", "map.pdf")[2] == ""
    assert "Ελλάδα Москва Łódź" in text_of("map.pdf")
    assert "Ωμέγα" in text_of("map.pdf")


def test_a_character_in_no_font_is_named_until_a_font_is_given(spread, monkeypatch):
    monkeypatch.setattr(typeset, "installed_font_with", lambda char: None)
    code, _, warning = spread("--title", "Road 道", "-o", "map.pdf")
    assert code == 0 and "道 (U+9053" in warning and "--font" in warning
    with TTFont(font_file("text")) as font:
        for table in font["cmap"].tables:
            table.cmap[ord("道")] = "W"
        for record in font["name"].names:
            record.string = str(record).replace("Alegreya", "Other")
        font.save("other.ttf")
    assert spread("--title", "Road 道", "--font", "other.ttf", "-o", "map.pdf") == (0, "map.pdf\n", "")


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ('The "Salt" Road: 1/2?', "the-salt-road-1-2"),
        ("CON", "con-journey"),
        ("../..", "journey"),
        ("Ж" * 99, "ж" * 60),
    ],
)
def test_a_title_makes_a_name_that_windows_takes(title, stem):
    assert file_stem(title) == stem


def test_a_default_name_never_overwrites_a_different_page(spread):
    names = [Path(spread("--seed", seed, "--title", "Home")[1].strip()).name for seed in "121"]
    assert names == ["home.pdf", "home-2.pdf", "home.pdf"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--passages 9", "9 Passages"),
        ("--passages many", "'many'"),
        ("--faces 0,7", "no 0 or 7"),
        ("--faces 3", "2 to 7 dice"),
        ("--faces a,b", "'a,b'"),
        ("--faces 1,2,3 --passages 4", "--passages is 4"),
        ("--passages 1 --passage-name a --passage-name b", "2 Passage names"),
        ("--with luck", "'luck'"),
        ("--paper a3", "'a3'"),
        ("--font nowhere.ttf", "nowhere.ttf"),
        ("--font taken", "not a font"),
        ("-o map.doc", "ending .doc"),
        ("-o taken/map.pdf", "Cannot write"),
    ],
)
def test_bad_input_gets_one_line_and_leaves_nothing(spread, flags, cause):
    Path("taken").write_text("mine")
    code, out, error = spread(*flags.split())
    assert code != 0 and out == ""
    assert error.count("\n") == 1 and cause in error
    assert [path.name for path in Path().iterdir()] == ["taken"]


def test_a_full_disk_leaves_the_old_file_whole(spread, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    Path("map.pdf").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in spread("-o", "map.pdf")[2]
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"map.pdf": "old"}


def test_the_python_surface():
    assert sunbright.__all__ == [
        "SunbrightError",
        "autoplay",
        "bind",
        "load",
        "new_journey",
        "render",
        "save",
        "summary",
    ]
    journey = sunbright.autoplay(
        sunbright.new_journey(seed=52, passages=4, rules="sunbright"), policy="spend"
    )
    sunbright.save(journey, "j.json")
    assert sunbright.render(journey, "j.pdf", paper="a4", ink="black", land="sparse") == [Path("j.pdf")]
    assert sunbright.load("j.json") == sunbright.load("j.pdf") == journey
    assert sunbright.summary(journey)["status"] == "arrived"
    with pytest.raises(sunbright.SunbrightError, match="thrifty, spend, reroll"):
        sunbright.autoplay(journey, policy="bold")
