"""Words can be found in a PDF and an SVG, and both draw the same."""

import subprocess
from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageFilter

import sunbright
from sunbright.export.svg import svg
from sunbright.game.turn import take
from sunbright.pages.overflow import with_lead_in
from sunbright.rules.choice import Answer
from sunbright.rules.facts import Noted
from sunbright.scene.marks import Path, Scene
from sunbright.scene.typeset import Typesetter
from tests import audit
from tests.scripts import (
    WORDS,
    darkness,
    needs_noto,
    needs_poppler,
    needs_rsvg,
    pdf_with,
    read_by_pdfium,
    read_by_poppler,
)

pytestmark = needs_noto
ACROSS = np.linspace(0, 80, 40)
WAYS = {
    "level": lambda setter, words, y: setter.set(words, 10, y, "text", 12),
    "spaced": lambda setter, words, y: setter.set(words, 10, y, "bold", 9, spacing=1.5),
    "written": lambda setter, words, y: setter.set(words, 10, y, "hand", 12, turn=0.5),
    "slanted": lambda setter, words, y: setter.set(words, 10, y, "italic", 12, turn=-28),
    "steep": lambda setter, words, y: setter.set(words, 10, y - 25, "italic", 12, turn=70),
    "curved": lambda setter, words, y: setter.along(
        words, np.column_stack([10 + ACROSS, y - 6 * np.sin(ACROSS / 14)]), "italic", 12, spacing=0.6
    ),
}


@needs_poppler
@pytest.mark.parametrize("script", WORDS)
def test_words_are_found_whole_and_once_however_they_are_set(script):
    for way, setting in WAYS.items():
        pdf = pdf_with(setting(Typesetter(), WORDS[script], 30))
        assert (way, read_by_poppler(pdf).strip(), read_by_pdfium(pdf)) == (way, WORDS[script], WORDS[script])


@pytest.mark.parametrize("words", ["אל Oslo Fjord 12 הים", "We saw הדרך הישנה at last", "سلام (2024) بكم."])
def test_pdfium_reads_mixed_directions_in_order(words):
    assert read_by_pdfium(pdf_with(Typesetter().set(words, 10, 30, "text", 12))) == words


def test_a_font_may_give_hundreds_of_characters():
    words = "".join(map(chr, range(0x4E00, 0x4E00 + 300)))
    setter = Typesetter()
    lines = setter.wrap(words, "text", 8, 90)
    texts = [text for n, line in enumerate(lines) for text in setter.set(line, 5, 8 + 4 * n, "text", 8)]
    assert "".join(read_by_pdfium(pdf_with(texts)).split()) == words


@needs_poppler
@pytest.mark.parametrize("script", ["thai", "hebrew", "persian", "japanese", "devanagari"])
def test_a_journey_in_another_script_is_sound_and_searchable(script, tmp_path):
    words = WORDS[script]
    journey = sunbright.new_journey(seed=3, passages=2, names=[words], title=words)
    journey = take(journey, "note", Answer(pick=1, text=" ".join([words] * 3)))
    scenes = audit.scenes_of(journey, land="none")
    assert list(audit.map_faults(journey, scenes)) == audit.words_lost(journey, scenes) == []
    sunbright.render(journey, "map.pdf", land="none")
    for read in (read_by_poppler, read_by_pdfium):
        assert read((tmp_path / "map.pdf").read_bytes()).count(words) >= 3


def test_a_hebrew_note_runs_from_the_right_after_a_latin_lead_in():
    setter, note = Typesetter(), Noted(passage=0, kind="afar", text="עשן עולה.")
    [line] = setter.wrap(with_lead_in(note, 0, setter.say), "hand", 10, 60)
    [text] = setter.set(line, 0, 0, "hand", 10)
    assert "".join(chars for run in text.shaped.runs for chars in run.chars) == ".הלוע ןשע :Afar\u200f"


def every_script():
    setter = Typesetter()
    ways = [WAYS["written"], WAYS["curved"]] * len(WORDS)
    texts = [ways[n](setter, words, 12 + 11 * n)[0] for n, words in enumerate(WORDS.values())]
    zigzag = np.array([[70.0, 10.0], [90.5, 30.25], [70.0, 30.25], [70.4, 50.0]])
    return [*texts, Path([zigzag, zigzag + 9], 0.5), Path([zigzag + np.array([0, 60])], fill="black")]


def blurred(dark):
    return (
        np.asarray(Image.fromarray(np.uint8(dark[:1400, :1000] * 255)).filter(ImageFilter.BoxBlur(2))) / 255
    )


@needs_rsvg
def test_an_svg_looks_like_the_pdf_with_no_font_installed(tmp_path, monkeypatch):
    (tmp_path / "fonts.conf").write_text("<fontconfig/>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    drawing = svg(Scene(every_script(), 105, 148), "").encode()
    command = ["rsvg-convert", "--dpi-x", "254", "--dpi-y", "254"]
    png = subprocess.run(command, input=drawing, capture_output=True, check=True).stdout
    drawn = blurred(1 - np.asarray(Image.open(BytesIO(png)).convert("L")) / 255)
    assert drawn.sum() > 20_000
    assert np.abs(drawn - blurred(darkness(pdf_with(every_script(), 105, 148)))).max() < 0.35


def test_an_svg_keeps_its_words_as_text():
    root = ElementTree.fromstring(svg(Scene(every_script(), 105, 148), ""))
    assert [one.text for one in root.iterfind(".//{*}text")] == list(WORDS.values())
