"""Where lines end, and that no character is lost between them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sunbright.scene.breaks import indent
from sunbright.scene.typeset import Typesetter
from tests.scripts import needs_noto

MIXED = st.text("aefW -.!\nאבسل1(道。ทิ\u0301\u200c\u00a0", max_size=80)


def squeezed(*parts):
    return "".join("".join(parts).split())


@settings(max_examples=150)
@given(MIXED, st.sampled_from(["hand", "italic"]), st.floats(9, 40))
def test_wrapping_keeps_every_character_inside_the_measure(text, style, width):
    setter = Typesetter()
    lines = setter.wrap(text, style, 10, width)
    assert squeezed(*lines) == squeezed(text)
    assert all(setter.width(line, style, 10) <= width + 1e-5 for line in lines)


@settings(max_examples=150)
@given(MIXED, st.lists(st.floats(0, 40), max_size=4))
def test_filling_hands_back_exactly_the_rest(text, widths):
    setter = Typesetter()
    lines, rest = setter.fill(text, "hand", 10, widths)
    assert squeezed(*lines, rest) == squeezed(text)
    assert all(setter.width(line, "hand", 10) <= width for line, width in zip(lines, widths, strict=False))
    assert setter.fit(text, "hand", 10, widths) == (None if rest else lines)


@pytest.mark.parametrize("style", ["hand", "italic", "text"])
@pytest.mark.parametrize("words", ["A way over the little hill", "To V. Way of Tay", "a a a a a a a a"])
def test_a_line_fits_in_exactly_its_own_width(words, style):
    setter = Typesetter()
    width = setter.width(words, style, 11)
    assert setter.fit(words, style, 11, [width]) == [words]
    assert setter.fit(words, style, 11, [width - 0.01]) is None


@needs_noto
def test_japanese_wraps_and_keeps_its_punctuation_attached():
    note = "朝、川を渡った。「橋は無い」と、船頭が言った。" * 3
    for width in range(14, 40, 3):
        lines = Typesetter().fit(note, "hand", 10, [width] * 40)
        assert "".join(lines) == note
        assert not [line for line in lines if line[0] in "、。」" or line[-1] == "「"]


@needs_noto
def test_thai_breaks_between_words():
    setter, words = Typesetter(), ["เดิน", "ทาง", "ไป", "ทะเล"]
    widths = [setter.width(word, "text", 10) + 2.5 for word in words]  # Room for a letter more.
    assert setter.fit("".join(words), "text", 10, widths) == words


@pytest.mark.parametrize("kept", ["ten\u00a0miles", "enfin !", "well-worn", "--passages"])
def test_what_belongs_together_stays_on_one_line(kept):
    setter = Typesetter()
    width = setter.width(f"and {kept}", "text", 10) - 0.1
    assert setter.wrap(f"and {kept}", "text", 10, width) == ["and", kept]


def test_a_word_longer_than_the_line_breaks_at_a_hyphen_or_between_letters():
    setter = Typesetter()
    assert setter.wrap("Stratford-upon-Avon", "text", 10, 26) == ["Stratford-upon-", "Avon"]
    assert {line[:2] for line in setter.wrap("ọ̀" * 40, "text", 10, 10)} == {"ọ̀"}


@needs_noto
def test_a_paragraph_keeps_its_direction_on_every_line_and_in_its_rest():
    def seen(words):
        [text] = setter.set(words, 0, 0, "text", 10)
        return "".join(chars for run in text.shaped.runs for chars in run.chars)

    setter, note = Typesetter(), "הדרך הישנה Oslo אל!"
    first = setter.width("הדרך הישנה", "text", 10) + 1
    _, second = setter.fit(note, "text", 10, [first, 30])
    [third] = setter.wrap(setter.fill(note, "text", 10, [first])[1], "text", 10, 30)
    assert seen(second) == seen(third) == "!לא Oslo"
    assert seen("Oslo אל!") == "Oslo לא!"
    assert indent(second) + setter.width(second, "text", 10) == pytest.approx(30)
    assert indent(setter.wrap("Oslo אל!", "text", 10, 30)[0]) == 0
