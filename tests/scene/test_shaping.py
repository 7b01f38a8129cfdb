"""Glyphs and their order, against HarfBuzz used directly and another implementation of UAX #9."""

import pickle

import numpy as np
import pytest
import shapely
import uharfbuzz as hb
from bidi import get_display
from hypothesis import given, settings
from hypothesis import strategies as st

from sunbright.scene import lettering, typeset
from sunbright.scene.direction import left_to_right, levels_of
from sunbright.scene.fonts import font_file
from sunbright.scene.marks import POINT
from sunbright.scene.typeset import Typesetter
from tests.scripts import CJK, NOTO, darkness, needs_noto, pdf_with


def line(words, style="text", font=None, **how):
    [text] = Typesetter(font and str(font)).set(words, 10, 30, style, 30, **how)
    return text


def seen(text):
    return "".join(chars for run in text.shaped.runs for chars in run.chars)


def by_harfbuzz(words, file):
    font, buffer = hb.Font(hb.Face(file.read_bytes())), hb.Buffer()
    buffer.add_str(words)
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    pen = 0
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        yield info.codepoint, pen + place.x_offset, -place.y_offset
        pen += place.x_advance


@pytest.mark.parametrize(
    ("words", "file"),
    [
        ("AVATAR office", font_file("text")),
        ("Ọ̀ṣun", font_file("text")),
        pytest.param("เดินทางข้ามน้ำ", NOTO / "NotoSerifThai-Regular.ttf", marks=needs_noto),
        pytest.param("क्षत्रिय की किताब", NOTO / "NotoSansDevanagari-Regular.ttf", marks=needs_noto),
        pytest.param("می\u200cخواهم سلام", NOTO / "NotoNaskhArabic-Regular.ttf", marks=needs_noto),
        pytest.param("שָׁלוֹם", NOTO / "NotoSerifHebrew-Regular.ttf", marks=needs_noto),
        pytest.param("海への「道」", CJK, marks=needs_noto),
    ],
)
def test_glyphs_stand_where_harfbuzz_puts_them(words, file):
    unit = 30 * POINT / 1000
    glyphs = [one for _, run in lettering.placed(line(words, font=file)) for one in run]
    assert [(glyph, round(x / unit), round(y / unit)) for glyph, x, y, _ in glyphs] == list(
        by_harfbuzz(words, file)
    )


@settings(max_examples=400)
@given(st.text("abאבسل12٣ ()[]+,.%!", max_size=14).map(str.strip), st.booleans())
def test_the_order_on_the_line_is_unicodes(words, backwards):
    ordered = "".join(words[n] for n in left_to_right(levels_of(words, backwards)))
    assert ordered == get_display(words, base_dir="R" if backwards else "L")


@needs_noto
def test_numbers_and_latin_words_keep_their_order_among_hebrew():
    assert seen(line("אב 120 old road גד")) == "דג old road 120 בא"


@needs_noto
def test_brackets_face_the_words_inside_them():
    text = line("הדרך (הישנה) לים")
    drawn = [run.face.shaper.glyph_to_string(glyph) for run in text.shaped.runs for glyph in run.glyphs]
    assert [name for name in drawn if "paren" in name] == ["parenleft", "parenright"]


@needs_noto
def test_joined_letters_are_never_spaced_out():
    setter = Typesetter()
    assert setter.width("سلام", "bold", 9, spacing=1) == setter.width("سلام", "bold", 9)
    assert setter.width("Ọ̀ṣ", "bold", 9, spacing=1) == pytest.approx(setter.width("Ọ̀ṣ", "bold", 9) + 2)


@pytest.mark.parametrize("style", ["hand", "italic", "text"])
def test_an_accent_lies_over_its_own_letter(style):
    bare, marked = (darkness(pdf_with([line(words, style)])) > 0.5 for words in ("Ọ", "Ọ̀"))
    rows, columns = np.nonzero(marked & ~bare)
    letter_rows, letter_columns = np.nonzero(bare)
    assert letter_columns.min() < columns.mean() < letter_columns.max()
    assert rows.max() < letter_rows.min()


def test_repeated_handwritten_letters_differ():
    assert len(set(line("eee", "hand").shaped.runs[0].glyphs)) == 3


def test_a_missing_character_leaves_its_gap_in_its_own_place(monkeypatch):
    monkeypatch.setattr(typeset, "installed_font_with", lambda chars: None)
    setter = Typesetter()
    inked = darkness(pdf_with(setter.set("H道道H", 10, 30, "text", 30))).max(axis=0) > 0.5
    start, end = (round(10 * (10 + setter.width(part, "text", 30))) for part in ("H", "H道道"))
    assert end - start > 100 and not inked[start:end].any()
    assert inked[start - 20 : start].any() and inked[end : end + 20].any()
    assert setter.missing == {"道"}


def test_letters_follow_a_curve_and_stay_inside_their_outline():
    angles = np.linspace(-1, 1, 60)
    arc = np.column_stack([50 + 35 * np.sin(angles), 55 - 35 * np.cos(angles)])
    [text] = Typesetter().along("THE LONG WATER", arc, "text", 18, start=7, spacing=0.5)
    assert shapely.LineString(arc).project(shapely.Point(text.x, text.y)) == pytest.approx(7, abs=0.01)
    rows, columns = np.nonzero(darkness(pdf_with([text])) > 0.5)
    x, y = (columns + 0.5) / 10, (rows + 0.5) / 10
    heights = np.hypot(x - 50, y - 55) - 35
    assert heights.min() > -0.3 and 3.8 < heights.max() < 4.5
    assert shapely.contains_xy(shapely.Polygon(lettering.outline(text)).buffer(0.4), x, y).all()


def test_a_line_runs_straight_on_past_a_short_curve():
    setter = Typesetter()
    stub = np.array([[10.0, 30.0], [10.0, 30.0], [12.0, 30.0]])
    curved, straight = setter.along("Far Fell", stub, "text", 20), setter.set("Far Fell", 10, 30, "text", 20)
    assert lettering.outline(curved[0]).max(axis=0) == pytest.approx(
        lettering.outline(straight[0]).max(axis=0), abs=0.01
    )


def test_a_line_survives_the_trip_from_a_worker():
    text = line("Ωmega", "hand")
    assert pickle.loads(pickle.dumps(text)) == text
