"""Every kind of outline font prints, and one that forbids embedding does not."""

from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from sunbright.rules.errors import SunbrightError
from sunbright.scene import fonts, typeset
from sunbright.scene.marks import POINT
from sunbright.scene.typeset import Typesetter
from tests.scripts import darkness, pdf_with, read_by_pdfium

BAR = "\U000f0123"  # For private use, so that no real font has it.
SIZE = 20 / POINT  # 20 mm.


def bar_font(thickness, kind="glyf", rights=0, weight=400, char=BAR):
    """Its one character is a bar, half an em high and `thickness` thousandths wide."""
    builder = FontBuilder(2000, isTTF=kind != "cff")
    pen = T2CharStringPen(2000, None) if kind == "cff" else TTGlyphPen(None)
    pen.moveTo((0, 0))
    for point in ((0, 1000), (2 * thickness, 1000), (2 * thickness, 0)):
        pen.lineTo(point)
    pen.closePath()
    names = [".notdef", "bar"]
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord(char): "bar"})
    if kind == "cff":
        builder.setupCFF("Bar", {}, dict.fromkeys(names, pen.getCharString()), {})
    else:
        builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (2000, 0)))
    builder.setupHorizontalHeader(ascent=1600, descent=-400)
    builder.setupNameTable({"familyName": "Bar", "styleName": str(weight), "psName": f"Bar-{weight}"})
    builder.setupOS2(fsType=rights, usWeightClass=weight)
    builder.setupPost()
    if kind == "variable":  # Thin unless asked, and 200 thousandths wider at weight 400.
        builder.setupFvar([("wght", 100, 100, 700, "Weight")], [])
        moves = [(0, 0), (0, 0), (800, 0), (800, 0), *[(0, 0)] * 4]
        builder.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, moves)]})
    return builder.font


def collection(*members):
    together = TTCollection()
    together.fonts = list(members)
    return together


def printed_thickness(setter):
    pdf = pdf_with(setter.set(BAR, 10, 30, "text", SIZE))
    assert BAR in read_by_pdfium(pdf)
    return darkness(pdf).sum() / 100 / 200 * 1000


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """A folder that stands for all of the machine's fonts."""
    caches = (fonts._installed, fonts._installed_with, fonts.installed_font_with, typeset.shape)
    monkeypatch.setattr(fonts, "_font_folders", lambda: [tmp_path])
    for cache in caches:
        cache.cache_clear()
    yield tmp_path
    for cache in caches:
        cache.cache_clear()


KINDS = {
    "plain.ttf": lambda: bar_font(300),
    "cff.OTF": lambda: bar_font(300, "cff"),
    "variable.ttf": lambda: bar_font(100, "variable", weight=100),
    "many.ttc": lambda: collection(bar_font(50, char="x"), bar_font(600, weight=700), bar_font(300, "cff")),
}


@pytest.mark.parametrize("name", KINDS)
@pytest.mark.parametrize("given", [True, False])
def test_any_outline_font_prints_at_its_regular_weight(installed, name, given):
    file = installed / (f"{name}.given" if given else name)
    KINDS[name]().save(file)
    setter = Typesetter(str(file) if given else None)
    assert printed_thickness(setter) == pytest.approx(300, abs=12)
    assert setter.warnings() == []


@pytest.mark.parametrize("rights", [0x2, 0x100, 0x200])
def test_a_font_that_forbids_embedding_is_passed_over(installed, rights):
    bar_font(600, rights=rights).save(installed / "a.ttf")
    bar_font(300, rights=0x4).save(installed / "b.ttf")
    (installed / "a-broken.ttf").write_bytes((installed / "b.ttf").read_bytes()[:90])
    (installed / "a-empty.ttf").touch()
    setter = Typesetter(str(installed / "a.ttf"))
    assert printed_thickness(setter) == pytest.approx(300, abs=12)
    [warning] = setter.warnings()
    assert "a.ttf forbids embedding" in warning


def test_a_redrawn_font_gives_the_same_bytes_at_any_time(tmp_path, monkeypatch):
    bar_font(300, "cff").save(tmp_path / "bar.otf")
    texts = Typesetter(str(tmp_path / "bar.otf")).set(BAR, 10, 30, "text", 10)
    first = pdf_with(texts)
    monkeypatch.setattr("time.time", lambda: 2e9)
    assert pdf_with(texts) == first


@pytest.mark.parametrize("content", [b"", b"words", fonts.font_file("text").read_bytes()[:200]], ids=len)
def test_a_file_that_is_no_font_is_refused_by_name(tmp_path, content):
    Path("odd.ttf").write_bytes(content)
    with pytest.raises(SunbrightError, match=r"odd\.ttf is not a font"):
        Typesetter(str(tmp_path / "odd.ttf"))
