"""A setting's [words] reach every page, and longer ones keep clear of each other."""

import json
import re
import tomllib
from io import BytesIO
from pathlib import Path

import pytest
import shapely
from msgspec.structs import replace
from pypdf import PdfReader

from sunbright import new_journey
from sunbright.game.auto import autoplay
from sunbright.pages.atlas.view import POSTERS
from sunbright.pages.expedition.log import expedition_scenes
from sunbright.pages.style import PageStyle, setter_for
from sunbright.pages.zine.padding import padding
from sunbright.publish import zine as binder
from sunbright.publish.atlas import atlas_scenes
from sunbright.rules.page_format import A6
from sunbright.rules.state import state_of
from sunbright.rules.text import NUMERALS
from sunbright.rules.words import sections
from sunbright.scene.typeset import Typesetter
from sunbright.store.save import decode
from sunbright.tables.setting_file import load_setting
from tests import audit, zines
from tests.campaigns import played_campaign
from tests.playing import run

FRENCH = Path(__file__).with_name("french.toml")
SAVES = Path(__file__).parents[1] / "saves"
LATIN, MARKED = "abcdefghijklmnopqrstuvwxyz", "абсдефгнийклмпорятзчцвшхуэ"
MARKING = str.maketrans(LATIN + LATIN.upper(), MARKED + MARKED.upper())
# The game's name and those it credits, a numeral, a die, a map's code, and the setting's file.
NOT_WORDS = re.compile(
    r"SUNBRIGHT|Sunbright|Dynamo|Speak|the Sky|Rove|Olobosk|Crown|Valor|\b[IV]+\b|\w+(-[0-9A-Z]+)+|\.toml"
)
USES = """title place pack wayfinder knack meeting enemy stranger stray cave camp death turn-back arrival name
setback afar going learned rumour landmark hazard spend lose errand"""


def marked(phrase):
    """In Cyrillic, whose letters are wider, and with a letter more to every long word."""
    if isinstance(phrase, dict):
        return f"{{ {', '.join(f'{form} = {marked(words)}' for form, words in phrase.items())} }}"
    words = re.sub(
        r"\{\w+\}|(\w+)",
        lambda one: one[1].translate(MARKING) + "ы" * (len(one[1]) > 4) if one[1] else one[0],
        phrase,
    )
    return json.dumps(words, ensure_ascii=False)


@pytest.fixture
def world():
    """A setting with no Latin letter in it, made from the list that a translator is given."""
    listed = tomllib.loads(run("setting", "--words").out)["words"] | {"language": None}
    rows = json.dumps([f"Имя {n}" for n in range(9)], ensure_ascii=False)
    lines = ["base-words = false", 'settlements = ["abbey"]', *(f"{use} = {rows}" for use in USES.split())]
    lines += ['places.abbey.called = "обитель"', "[words]"]
    lines += [f"{key} = {marked(phrase)}" for key, phrase in listed.items() if phrase]
    Path("мир.toml").write_text("\n".join(['cover-titles = ["Дорога"]', *lines]), encoding="utf-8")
    return "мир.toml"


def faults(pages):
    """Of scenes or plates."""
    found = set()
    for page in pages:
        texts = [one for one in (page.texts() if callable(page.texts) else page.texts) if one.text.strip()]
        shapes = [audit.outline(text) for text in texts]
        paper = shapely.box(2.5, 2, page.width - 2.5, page.height - 2.5)
        fold = shapely.box(
            page.width / 2 - 2, 0, page.width / 2 + 2, page.height * (page.width > page.height)
        )
        for text, shape in zip(texts, shapes, strict=True):
            if re.search("[A-Za-z{}]", NOT_WORDS.sub("", text.text)):
                found.add(f"English: {text.text}")
            if not paper.contains(shape) or (page.height <= 148 and shape.intersects(fold)):
                found.add(f"clipped: {text.text} at {text.x:.1f}, {text.y:.1f}")
        crossing = shapely.STRtree(shapes).query(shapes, "intersects").T
        found |= {f"overprinted: {texts[a].text} / {texts[b].text}" for a, b in crossing if a < b}
    return sorted(found)


def bound(flags, monkeypatch):
    """A zine's plates, with no time spent on its PDF."""
    plates = {}

    def delivered(pages, zine, about):
        plates.update({id(page.plate): page.plate for page in pages})
        assert not [page.bookmark for page in pages if re.search("[A-Za-z]", page.bookmark)]
        return {".pdf": b""}

    monkeypatch.setattr(binder, "delivered", delivered)
    zines.zine(f"{flags} --jobs 1")
    return plates.values()


LONG = "слово " * 60


@pytest.mark.parametrize("style", [{}, {"journal": True}, {"size": "a7"}])
def test_no_english_is_left_on_a_journey(world, style):
    crowded = {"title": LONG, "traveller": LONG, "items": [f"вещь {n}" for n in range(12)]}
    for setup in (
        {"options": ["wear", "knack", "landmark"], **crowded},
        {"rules": "expedition", "armour": "chain", "mount": True, "unnamed": True},
    ):
        blank = new_journey(seed=3, faces=[4, 4, 5], setting=world, **setup)
        for journey in (blank, autoplay(blank)):
            assert faults(audit.scenes_of(journey, land="none", **style)) == []


@pytest.mark.parametrize(
    "flags",
    [
        "--week --passages 1 --oracles --for screen",
        "--count 1 --with wear --size a7",
        "--layout mini --passages 1",
    ],
)
def test_no_english_is_left_in_a_zine(world, flags, monkeypatch):
    assert faults(bound(f"--seed 3 --setting {world} {flags}", monkeypatch)) == []


def test_no_english_is_left_in_a_book(world, monkeypatch):
    zines.run(f"play --campaign зима --auto --seed 1 --traveller Оля --setting {world} -o one.md")
    assert faults(bound("--campaign зима", monkeypatch)) == []


def test_no_english_is_left_on_an_atlas_or_the_pages_that_pad_a_zine(world):
    setting = load_setting(world)
    campaign, [journey] = played_campaign(1, setting=setting, name="зима", policy=None)
    setter = setter_for(setting, Typesetter())
    atlas = atlas_scenes(campaign, POSTERS["a4"], PageStyle(), setter)
    assert faults(atlas) == []
    assert faults(page for pages in padding(3, journey.setup, setter).values() for page in pages) == []


@pytest.mark.parametrize("ending", ["dead", "turned-back"])
def test_an_old_expeditions_log_has_only_its_own_words_in_english(world, ending):
    saved = (SAVES / f"v1-expedition-{ending}.json").read_bytes()
    old = decode(saved, "old")
    state = state_of(replace(old, setup=replace(old.setup, setting=load_setting(world))))
    own = [state.title, *state.names, *(one.text for one in state.notes), *(one.name for one in state.things)]
    log = expedition_scenes(state, A6, setter_for(state.setup.setting, Typesetter()))
    english = set(re.findall("[a-z]+", " ".join(text.text for page in log for text in page.texts()).lower()))
    assert english - set(re.findall("[a-z]+", " ".join([*own, *NUMERALS]).lower())) == set()


def test_a_word_left_in_english_is_found(world):
    Path(world).write_text(re.sub("(?m)^ledger-cost .*", "", Path(world).read_text("utf-8")), "utf-8")
    journey = new_journey(seed=3, faces=[4, 4, 5], setting=world)
    assert faults(audit.scenes_of(journey, land="none")) == ["English: COST"]


def test_no_key_is_in_two_sections():
    keys = [key for section in sections().values() for key in section]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize("size", ["a6", "a7"])
def test_the_start_is_marked_as_given(size):
    Path("mine.toml").write_text('[words]\nstart = "Départ"', encoding="utf-8")
    old = decode((SAVES / "v1-plain.json").read_bytes(), "old")
    old = replace(old, setup=replace(old.setup, setting=load_setting("mine.toml")))
    for journey, end in ((old, "END"), (new_journey(seed=3, faces=[4, 4, 5], setting="mine.toml"), "to")):
        texts = {text.text for text in audit.scenes_of(journey, land="none", size=size)[0].texts()}
        assert {"Départ", end} <= texts and "from" not in texts


def test_a_journey_keeps_its_words_and_language_once_the_file_is_gone():
    Path("fr.toml").write_bytes(FRENCH.read_bytes())
    zines.run("play trip --auto --seed 3 --faces 4,4,5 --setting fr.toml --land none -o first.pdf")
    Path("fr.toml").unlink()
    zines.run("render trip --land none -o again.pdf")
    first, again = Path("first.pdf").read_bytes(), Path("again.pdf").read_bytes()
    assert zines.words(first) == zines.words(again) and "DÉPART" in zines.words(again)[0]
    assert PdfReader(BytesIO(again)).root_object["/Lang"] == "fr"
