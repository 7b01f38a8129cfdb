"""A maker's Markdown on the page."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sunbright.pages.prose.blocks import AtLineError
from sunbright.pages.prose.flow import text_box
from sunbright.pages.zine.own import text_pages
from sunbright.rules.page_format import A6, FORMATS
from sunbright.scene.lettering import SMALLEST, length
from sunbright.scene.typeset import Typesetter


def pages(markdown, page=A6):
    return [list(leaf.scene.texts()) for leaf in text_pages(markdown, page, Typesetter())]


def printed(markdown):
    return [(text.text, text.font) for page in pages(markdown) for text in page]


def test_emphasis_changes_the_type_and_its_marks_are_not_printed():
    assert printed("Go *now*, **not** later.") == [
        ("Go ", "text"),
        ("now", "italic"),
        (", ", "text"),
        ("not", "bold"),
        (" later.", "text"),
    ]


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("rope <frayed> R&D a<b (c) <img src=x>", "rope <frayed> R&D a<b (c) <img src=x>"),
        ('It\'s "wet"', "It’s “wet”"),
        ("[My shop](https://example.org/é)", "My shop (example.org/é)"),
        ("---\ntags: zine\n---\nOne <!-- not this -->two", "One two"),
        ("[Password]: swordfish", "[Password]: swordfish"),
        ("Wet[^1]\n\n[^1]: Very.", "Wet[^1][^1]: Very."),
        ("11. Eel\n12. Pike\n21. Carp", "11Eel12Pike21Carp"),
        ("#\xa0Eel\n\n-\xa0Pike\xa0pie", "EelPike\xa0pie"),
        ("[Shop][a]\n\n[a]: example.org", "Shop (example.org)"),
        ("1. Eel\n1. Pike", "1Eel2Pike"),
        ("1. Eel\n2. Pike\n\n- [ ] Oars", "1Eel2PikeOars"),
    ],
)
def test_what_a_maker_typed_is_printed(typed, seen):
    assert "".join(text for text, _ in printed(typed)) == seen


def test_a_long_table_has_its_headings_on_every_page_and_each_row_level():
    rows = "".join(f"| {n} | Row{n} |\n" for n in range(1, 61))
    found = pages(f"| d60 | Flotsam |\n|--|--|\n{rows}")
    assert len(found) > 1 and all([text.text for text in page[:2]] == ["d60", "Flotsam"] for page in found)
    cells = [text for page in found for text in page[2:]]
    assert [text.text for text in cells] == [word for n in range(1, 61) for word in (str(n), f"Row{n}")]
    assert all(a.y == b.y and a.x < b.x for a, b in zip(cells[::2], cells[1::2], strict=True))


def test_a_cell_that_markdown_would_drop_is_refused_by_its_line():
    with pytest.raises(AtLineError, match="more cells") as refusal:
        pages("Words\n\n| a | b |\n|--|--|\n| 1 | 2 |\n| 1 | 2 | lost |\n")
    assert refusal.value.line == 6


def test_no_heading_or_first_line_is_left_at_the_foot_of_a_page():
    for before in range(17, 24):
        found = pages("Line\n\n" * before + "## Heading\n\n" + "word " * 60)
        page = next(page for page in found if any(text.text == "Heading" for text in page))
        assert sum(text.text.startswith("word") for text in page) >= 2
        assert all(len(page) > 1 for page in found)


WORDS = st.lists(
    st.sampled_from(["tide", "*ebb*", "**flood**", "~~dry~~", "Ferryman", "é", "w" * 90, "a/b" * 30]),
    min_size=1,
    max_size=60,
).map(" ".join)
SHAPES = [
    "{0}",
    "# {0}",
    "## {0}",
    "#### {0}",
    "- {0}\n  - {1}",
    "> {0}",
    "> " * 30 + "{0}",
    "|{0}|{1}|x|\n|-|-|-|\n|{1}|{0}|x|",
]
BLOCKS = st.builds(str.format, st.sampled_from(SHAPES), WORDS, WORDS)


@settings(max_examples=15)
@given(st.lists(BLOCKS, min_size=1, max_size=4).map("\n\n".join), st.sampled_from(list(FORMATS.values())))
def test_every_letter_is_printed_inside_the_margins(markdown, page):
    left, top, right, foot = text_box(page)
    texts = [text for one in pages(markdown, page) for text in one]
    for text in texts:
        assert left - 0.01 <= text.x and text.x + length(text) <= right + 0.01 and top < text.y < foot
        assert text.size >= SMALLEST
    seen = Counter("".join(text.text for text in texts).lower())
    assert not Counter(filter(str.isalpha, markdown.lower())) - seen
