import re
import shutil
from itertools import pairwise
from pathlib import Path

import pytest
import shapely
from msgspec.structs import replace

import sunbright
from sunbright.game.campaign_shelf import open_campaign
from sunbright.pages.book.chronicle import Chronicle
from sunbright.pages.book.index import index_leaves
from sunbright.pages.book.ledger import ledger_leaves
from sunbright.pages.book.title import title_leaves
from sunbright.rules.campaign import Remembered
from sunbright.rules.page_format import SIZES
from sunbright.rules.state import state_of
from sunbright.scene.lettering import outline
from sunbright.scene.typeset import SMALLEST, Typesetter
from tests.evenings import evening
from tests.playing import refused, run
from tests.zines import bookmarks, words, zine


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    home = tmp_path_factory.mktemp("book")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SUNBRIGHT_HOME", str(home))
        evening(thread="Who rang the bell?", traveller="Ines", items=["rope", "lamp, worn"])
        evening(person="Ada Crane, who rows", close=True)
        evening(says=["I thought of Ada."])
    return home


@pytest.fixture
def winter(played, tmp_path):
    shutil.copytree(played, tmp_path / "shelf")
    return open_campaign("winter")


def squeezed(text):
    return re.sub(r"\s", "", text).casefold()


def test_the_contents_ledger_and_index_say_what_the_pages_do(winter):
    pdf = zine("--campaign winter --layout pages --land sparse")
    pages, marks = words(pdf), dict(bookmarks(pdf))
    days = [sunbright.summary(sunbright.load(path)) for path in winter.paths]
    starts = [marks[f"{n}. {day['title']}"] for n, day in enumerate(days, 1)]
    assert len(pages) % 4 == 0 and "Winter" in pages[0] and "Ines" in pages[1]
    assert marks["The atlas"] < starts[0] and starts[-1] < marks["The ledger"] < marks["Index"]
    for title in marks.keys() - {"Cover", "Contents", "Back cover"}:
        assert f"{title} {marks[title]}" in pages[marks["Contents"] - 1]
        assert str(marks[title]) in pages[marks[title] - 1].split()
    assert all(day["title"] in pages[start - 1] for day, start in zip(days, starts, strict=True))

    ledger = " ".join(pages[marks["The ledger"] - 1 : marks["Index"] - 1])
    passages = [one for day in days for one in day["passages"]]
    rolls, retries = sum(len(one["rolls"]) for one in passages), sum(day["retries"] for day in days)
    assert f"In all {len(passages)} {rolls} {retries}" in ledger
    assert "Who rang the bell? From journey 1, closed in journey 2" in ledger
    for n, (day, after) in enumerate(pairwise(days), 2):
        (mended,) = (
            a["item"] for a, b in zip(day["ledger"], after["ledger"], strict=True) if a["end"] != b["start"]
        )
        assert re.search(rf"{n} {after['title']} [\d ]+{mended} mended", ledger)

    index = pages[marks["Index"] - 1]
    assert f"Ada Crane {starts[1]}, {starts[2]}" in index.replace(" ,", ",")
    for place in winter.world.places().values():
        filed = re.sub("^The (.*)", r"\1, the", place.name)
        numbers = re.findall(r"\d+", re.search(rf"{filed} ([\d, ]+)", index)[1])
        assert len(numbers) == sum(place.key in {one.key for one in leg.places} for leg in winter.world.legs)
        assert all(squeezed(place.name) in squeezed(pages[int(n) - 1]) for n in numbers), place
    assert "How to play" not in " ".join(pages) and "seed" not in pages[-1]


def test_a_file_adds_a_preface_and_a_lost_save_leaves_the_others_their_numbers(winter):
    winter.paths[0].unlink()
    Path("book.toml").write_text(
        'campaign = "winter"\ntitle = "Frost"\n[[page]]\nwords = "# Preface\\nFor Jo."\n'
    )
    ran = run("zine", "book.toml", "--layout", "spreads", "--land", "none", "-o", "book.pdf")
    assert "only its road" in ran.err and "ruled" not in ran.err
    titles = [title.split(".")[0] for title, _ in bookmarks(Path("book.pdf").read_bytes())]
    assert titles[:5] == ["Contents", "Preface", "The atlas", "2", "3"]


def test_a_journey_under_way_is_bound_as_it_stands(winter):
    evening(finish=False)
    pages = words(zine("--campaign winter --layout pages"))
    assert "as first travelled" in pages[0] and "under way" in " ".join(pages)


@pytest.mark.parametrize("size", ["a6", "pocket", "a7"])
def test_a_long_books_own_pages_lose_no_word_and_keep_their_text_apart(winter, size):
    page, setter, long = SIZES[size], Typesetter(), " ".join(f"word{n}" for n in range(300))
    states = [state_of(sunbright.load(path)) for path in winter.paths] * 12
    states[5] = state_of(sunbright.autoplay(sunbright.new_journey(seed=1, passages=1, rules="expedition")))
    states[6] = replace(states[6], headings=states[6].headings | {"traveller": long})
    world = replace(winter.world, legs=winter.world.legs * 12)
    book = Chronicle(
        "winter", world, winter.setting, dict(enumerate(states, 1)), [Remembered("1.0", "thread", long)]
    )
    ledger = ledger_leaves(book, page, setter)
    index = index_leaves(book, {n: 100 + 2 * n for n in book.states}, page, setter)
    assert set(long.split()) <= {
        word for leaf in ledger for text in leaf.scene.texts() for word in text.text.split()
    }
    for leaf in (*title_leaves(book, "W" * 60, page, setter), *ledger, *index):
        texts = list(leaf.scene.texts())
        shapes = [shapely.Polygon(outline(text)) for text in texts]
        assert all(text.size >= SMALLEST for text in texts)
        for n, shape in enumerate(shapes):
            left, top, right, bottom = shape.bounds
            assert min(left, top, page.page_width - right, page.height - bottom) > 4
            assert not any(
                shape.intersection(other).area > 0.3 * min(shape.area, other.area) for other in shapes[:n]
            )


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["summer"], "There is: winter"),
        ([" "], "empty"),
        (["winter", "winter-1"], "no others"),
        (["winter", "--week"], "Leave out --week"),
        (["winter", "--count", "2"], "Leave out --count"),
    ],
)
def test_refusals(winter, flags, cause):
    assert refused(run("zine", "--campaign", *flags), cause)
