import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from PIL import Image
from ruamel.yaml import YAML

from sunbright.export.markdown import escaped
from sunbright.game.campaign_shelf import open_campaign
from sunbright.publish import vault as publishing
from sunbright.store.stems import note_stem
from tests.evenings import evening
from tests.playing import refused, run

WORDS = "I met [[Ada|her]] at dusk, *twice*. #ferry <b>no</b>"
VAULT = Path("v")


@pytest.fixture(autouse=True)
def small_pictures(monkeypatch):
    monkeypatch.setattr(publishing, "_DPI", 20)


def vault(name="winter"):
    ran = run("vault", name, "-o", VAULT)
    assert ran.code == 0, ran.err
    return ran


def files():
    return {path: path.read_bytes() for path in VAULT.rglob("*") if path.is_file()}


def journey_note(number):
    (path,) = VAULT.glob(f"Journeys/{number:02} *.md")
    return path


def properties(path):
    return YAML(typ="safe").load(path.read_text("utf-8").split("---\n")[1])


def target(link):
    return re.match(r"\[\[([^|\]\\]+)", link)[1]


def broken_links():
    names = [path.name.removesuffix(".md").casefold() for path in files()]
    assert len(set(names)) == len(names)
    links = (
        one for path in VAULT.rglob("*.md") for one in re.findall(r"\[\[.*?\]\]", path.read_text("utf-8"))
    )
    return {target(link) for link in links if target(link).casefold() not in names}


def test_a_vault_links_every_journey_and_place_and_keeps_the_players_marks_live():
    save, _ = evening(says=[WORDS] * 2, person="Ada, who rows", thread="Whose #ferry is it?", traveller="no")
    world = open_campaign("winter").world
    start = world.places()[world.legs[0].end].name
    evening(says=[f"I miss [[{start}]]."], date="2031-01-02")
    vault()
    world, first, second = open_campaign("winter").world, journey_note(1), journey_note(2)
    assert broken_links() == {"Ada"}
    assert target(properties(first)["next"]) == second.stem
    assert target(properties(second)["previous"]) == first.stem
    assert not {"previous"} & properties(first).keys() and "next" not in properties(second)
    assert (properties(first)["traveller"], properties(second)["date"]) == ("no", "2031-01-02")
    assert {path.stem for path in VAULT.glob("Places/*")} == {one.name for one in world.places().values()}
    assert target(properties(first)["to"]) == target(properties(second)["from"]) == start
    live = r"I met [[Ada|her]] at dusk, *twice*. #ferry \<b\>no\</b\>"
    assert re.sub(r"(?s)```.*?```", "", first.read_text("utf-8")).count(live) == 2
    assert f"> I miss [[{start}]]." in (VAULT / "Places" / f"{start}.md").read_text("utf-8")
    index = (VAULT / "winter.md").read_text("utf-8")
    assert all(words in index for words in ("![[winter atlas.png]]", "- Ada, who rows", "- Whose #ferry"))
    assert "![[winter 01.png]]" in first.read_text("utf-8")
    for path in VAULT.glob("Maps/*"):
        with Image.open(path) as picture:
            assert picture.convert("L").getextrema()[0] < 128
    run("render", save, "-o", "plain.md")
    assert r"\[\[Ada\|her\]\] at dusk, \*twice\*. \#ferry" in Path("plain.md").read_text("utf-8")


def test_running_again_brings_in_new_journeys_and_leaves_every_edit():
    evening()
    vault()
    before = files()
    assert "0 new files, 0 brought up to date." in vault().out and files() == before
    appended, rewritten, drawn = journey_note(1), min(VAULT.glob("Places/*")), VAULT / "Maps/winter 01.png"
    mine = {appended: before[appended] + b"More.\n", rewritten: b"All mine.", drawn: before[drawn] + b"ink"}
    for path, data in mine.items():
        path.write_bytes(data)
    evening()
    said = vault().out
    assert {path: path.read_bytes() for path in mine} == mine
    assert {Path(line.strip()) for line in said.splitlines() if line.startswith("  ")} == set(mine)
    assert journey_note(2).stem in (VAULT / "winter.md").read_text("utf-8")
    assert files()[VAULT / "Maps/winter atlas.png"] != before[VAULT / "Maps/winter atlas.png"]
    assert not broken_links()
    appended.unlink()
    vault()
    assert target(properties(appended)["next"]) == journey_note(2).stem


def test_a_note_is_followed_when_it_is_moved_and_kept_when_its_save_is_lost():
    save, _ = evening(says=["The only copy."])
    vault()
    first = journey_note(1)
    moved = first.rename(VAULT / "How it began.md")
    for path in VAULT.rglob("*.md"):
        # As Obsidian mends links, and as Git may end lines.
        path.write_bytes(
            path.read_text("utf-8")
            .replace(f"[[{first.stem}|", "[[How it began|")
            .replace("\n", "\r\n")
            .encode()
        )
    assert "Left alone" not in vault().out and not first.exists()
    evening()
    save.unlink()
    assert "left as it is" in vault().err
    assert "The only copy." in moved.read_text("utf-8")
    assert target(properties(journey_note(2))["previous"]) == "How it began"


def test_two_campaigns_and_the_players_own_notes_share_a_folder():
    evening("a/b", title="CON")
    evening("a:b c", title="CON")
    town = next(iter(open_campaign("a/b").world.places().values())).name
    VAULT.mkdir()
    (own := VAULT / f"{town.upper()}.md").write_text("Mine.")
    vault("a/b")
    before = files()
    assert "Left alone" not in vault("a:b c").out
    assert before.items() <= files().items() and own.read_text("utf-8") == "Mine."
    assert not broken_links()


def test_unnamed_and_unfinished_journeys_have_notes():
    evening(unnamed=True, finish=False)
    vault()
    assert properties(journey_note(1))["status"] == "travelling"
    assert len(list(VAULT.glob("Places/Unnamed *"))) == len(open_campaign("winter").world.places())
    assert not broken_links()


def test_refusals():
    assert refused(run("vault", "winter", "-o", VAULT), "no campaign")
    evening(finish=False)
    VAULT.write_text("mine")
    assert refused(run("vault", "winter", "-o", VAULT), "is a file") and VAULT.read_text("utf-8") == "mine"


@given(
    st.text('aé .\n\0\u202e<>:"/\\|?*#^[]%')
    | st.sampled_from(["CON", "nul. x", "../..", "a.md", ". .", "é" * 300, "a#b^c|d]]", "%%x"])
)
def test_any_title_makes_a_name_that_is_safe_as_a_file_and_a_link(title):
    stem = note_stem(title, "place")
    assert stem and stem == stem.strip(". ") and len(stem.encode()) < 140
    assert not re.search(r'[\x00-\x1f<>:"/\\|?*#^\[\]%]|\.\w', stem)
    assert stem.split(".")[0].upper() not in ("CON", "NUL")


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("**bold [[a#b]]** _it_ ~~no~~", "**bold [[a#b]]** _it_ ~~no~~"),
        ("==lit== #a/b_c", "==lit== #a/b_c"),
        ("# no heading, #1, a#b", r"\# no heading, \#1, a\#b"),
        ("* no list, 2 * 3, snake_case_name", r"\* no list, 2 \* 3, snake\_case\_name"),
        ("*<i>* [[<i>]] %%hidden%%", r"*\<i\>* \[\[\<i\>\]\] \%\%hidden\%\%"),
    ],
)
def test_only_links_tags_and_emphasis_are_live(typed, written):
    assert escaped(typed, live=True) == written


@given(st.text("ab *_~=#[]<>`|\\\n-!()1.", max_size=30))
def test_live_words_never_become_anything_but_paragraphs(typed):
    html = MarkdownIt().render(escaped(typed, live=True))
    assert set(re.findall(r"<(\w+)", html)) <= {"p", "br", "em", "strong"}
