"""A setting's own lands, symbols, ink, fonts and story, from the files to the page."""

import json
import re
import shutil
from pathlib import Path

import pypdf
import pytest

import sunbright
from sunbright.land.art import art_for
from sunbright.land.art.kit import drawn
from sunbright.pages.journey import journey_scenes
from sunbright.pages.style import PageStyle
from sunbright.rules.journey import OPTIONS, RULES
from sunbright.rules.state import state_of
from sunbright.scene.marks import Layer, Stamp
from sunbright.scene.typeset import Typesetter
from sunbright.tables.builtin import part_text
from sunbright.tables.setting_file import load_setting
from sunbright.tables.worlds import world_of
from tests.glass_world import glass_world
from tests.own_files import refusal, written
from tests.playing import run

FONTS = 'fonts.hand = "wide.ttf"\n'


def scenes_of(journey):
    return journey_scenes(journey, PageStyle(), Typesetter())


def stamped(marks):
    inner = (one for mark in marks if isinstance(mark, Layer) for one in stamped(mark.marks))
    return {mark.symbol.name.rstrip("0123456789") for mark in marks if isinstance(mark, Stamp)} | set(inner)


def text_of(path):
    return " ".join(" ".join(page.extract_text() for page in pypdf.PdfReader(path).pages).split())


def test_a_world_has_only_its_own_lands_symbols_and_story():
    setting = load_setting(glass_world())
    journey = sunbright.new_journey(seed="1", faces=[6, 5, 1, 2], setting=setting)
    route, art = journey.setup.route, art_for(setting)
    assert route.lands == ("glass", "salt-flats", "salt-flats")
    assert route.names[0] in ("The Shivers", "Green Pane") and route.names[1] == "The Pans"
    towns = {place.role: place.name for place in route.country.places if place.kind == "belfry"}
    assert route.title == f"A Lens for {towns['end']}" and set(towns.values()) < {"Chime", "Knell", "Peal"}
    assert route.story.questions[0].trouble == "What cuts you?"
    assert "Who stokes [sight]?" in [one.afar for one in route.story.questions]
    seen = stamped(scenes_of(journey)[0].marks)
    assert {art.lands["glass"][0].motif.stamp, art.settlements[0].stamp, "druse"} <= seen
    assert not seen & {
        one.motif.name for land in ("woods", "peaks", "hills") for one in art_for("wayfarer").lands[land]
    }


def test_a_drawing_fills_its_size_on_its_foot_and_takes_the_ink_only_as_a_settlement():
    art = art_for(load_setting(glass_world()))
    large, small = (drawn(one.motif) for one in art.lands["glass"])
    assert large.box == pytest.approx((-3, -12, 3, 0)) and small.box[1] > -5
    assert [path.fill for path in drawn(art.settlements[0]).paths] == ["white", "red"]
    assert [path.fill for path in drawn(art.landmarks[0]).paths] == ["white", "white"]


def test_a_redrawn_file_never_prints_as_its_earlier_self():
    before = drawn(art_for(load_setting(glass_world())).settlements[0])
    file = Path("world/art/belfry.svg")
    file.write_text(file.read_text().replace('width="18"', 'width="9"'))
    assert drawn(art_for(load_setting("world/glass.toml")).settlements[0]).name != before.name


def test_a_journey_prints_and_plays_the_same_once_the_files_are_gone():
    journey = sunbright.new_journey(seed="4", setting=glass_world(FONTS), journal=True)
    sunbright.save(journey, "glass.json")
    sunbright.render(sunbright.autoplay(journey), "before.pdf")
    shutil.rmtree("world")
    sunbright.render(sunbright.autoplay(sunbright.load("glass.json")), "after.pdf")
    assert Path("before.pdf").read_bytes() == Path("after.pdf").read_bytes()
    assert sunbright.load("after.pdf").setup.setting == journey.setup.setting


def test_a_font_sets_its_style_no_wider_than_the_games_own():
    played = sunbright.autoplay(sunbright.new_journey(seed="4", setting=glass_world(FONTS)))
    by_style = {}
    for text in scenes_of(played)[0].texts():
        by_style.setdefault(text.font, set()).add(text.shaped.runs[0].face.name[:8])
    assert by_style["hand"] == {"own-hand"} and by_style["italic"] == {"italic"}
    own = Typesetter().with_fonts({"hand": Path("world/wide.ttf").read_bytes()})
    words = "Three herons watched me wade."
    assert own.width(words, "hand", 10) == pytest.approx(Typesetter().width(words, "hand", 10), rel=0.08)


@pytest.mark.parametrize(
    ("flags", "colour"),
    [
        ((), "#008080"),
        (("--ink", "Dark Orange"), "#ff8c00"),
        (("--ink", "#12AB9f"), "#12ab9f"),
        (("--ink", "red"), "#d63821"),
    ],
)
def test_the_ink_is_the_settings_unless_the_player_gives_one(flags, colour):
    run("spread", "--seed", "1", "--land", "none", "--setting", str(glass_world()), *flags, "-o", "map.svg")
    assert set(re.findall('"(#[0-9a-f]{6})"', Path("map.svg").read_text(encoding="utf-8"))) == {colour}


def test_an_unknown_ink_is_refused():
    assert "no ink 'tael'" in run("spread", "--ink", "tael").err


def test_every_page_of_a_zine_is_in_the_worlds_ink_and_its_tables_are_by_its_lands():
    setting = str(glass_world(FONTS))
    Path("world/words.toml").write_text('[setback]\nglass = ["Splinters."]\nsalt-flats = ["Thirst."]\n')
    run(
        "zine",
        "--setting",
        setting,
        "--count",
        "2",
        "--jobs",
        "2",
        "--oracles",
        "--layout",
        "pages",
        "-o",
        "z.pdf",
    )
    assert re.search(r"Glass .*Splinters\. .*Salt Flats .*Thirst\.", text_of("z.pdf"))
    drawings = b"".join(page.get_contents().get_data() for page in pypdf.PdfReader("z.pdf").pages)
    assert set(re.findall(rb"[\d.]+ [\d.]+ [\d.]+ rg", drawings)) == {b"0.000 0.502 0.502 rg"}


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("bare", [False, True])
def test_with_the_switch_no_word_of_the_base_is_played_or_dealt(rules, bare):
    path = written("bare.toml", "base-words = false") if bare else glass_world("base-words = false\n")
    journey = sunbright.new_journey(
        seed="9", setting=path, rules=rules, options=OPTIONS * (rules == RULES[0]), journal=True
    )
    scenes_of(journey)
    state = state_of(played := sunbright.autoplay(journey))
    scenes_of(played)
    story = state.route.story
    words = [*state.names, story.title, story.errand, story.opening, story.closing]
    words += [*(place.name for place in state.places), *(thing.name for thing in state.pack)]
    words += [text for note in state.notes for text in (note.text, note.question)]
    words += [text for one in story.questions for text in (one.trouble, one.afar)]
    base = "".join(
        part_text("wayfarer", part) for part in ("names", "notes", "errands", "places", "questions")
    )
    assert [text for text in words if text and f'"{text}"' in base] == []
    assert bare or "You carry a lens from [start]." in words


def test_a_zine_can_be_made_with_no_words_at_all():
    written("bare.toml", "base-words = false")
    assert (
        "has none for: errands, title, place"
        in run("zine", "--setting", "bare.toml", "--count", "1", "--oracles", "-o", "z.pdf").err
    )
    assert "Bare" in text_of("z.pdf")


def test_the_check_lists_what_is_thin_and_missing_and_draws_a_proof():
    said = run("setting", str(glass_world("base-words = false\n")), "--check").err
    thin, missing = (re.search(f"{heading}: (.*)", said)[1] for heading in ("Thin", "Missing"))
    assert "name.glass (2 of 12)" in thin and "errands (1 of 8)" in thin
    assert (
        "camp" in missing
        and "places (lighthouse, crater," in missing
        and "setback, afar, going" not in missing
    )
    proof = text_of("output/glass-proof.pdf")
    assert [one for one in ("SALT-FLATS", "kiln", "name.glass (2 of 12)", "seed 6") if one not in proof] == []


@pytest.mark.parametrize("command", [("spread", "--setting"), ("setting", "--check")])
def test_no_page_is_written_over_one_of_the_settings_drawings(command):
    assert "an input" in run(*command, str(glass_world()), "-o", "world/art/shard.svg").err
    assert "sodipodi" in Path("world/art/shard.svg").read_text()


def test_tables_are_matched_to_a_worlds_own_lands():
    book = written("book.md", "# Salt flat names\n\n- Lick\n")
    journey = sunbright.new_journey(seed="1", faces=[1, 1], setting=load_setting(glass_world(), [book]))
    assert journey.setup.route.names == ("Lick",)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("[lands.a]\ndifficulty = [2, 11]", "line 1: no land has Difficulty 12"),
        ("[lands.a]\ndifficulty = [0, 12]", "line 2: difficulty takes from and to"),
        ("[lands.a]\n\nsymbol = []", 'line 3: lands.a has no key "symbol". Did you mean symbols?'),
        ('[lands.glass]\n[name]\nmarsh = ["Fen"]', 'line 3: there is no key "name.marsh"'),
        ('[lands.glass]\nbeside = ["glas"]', "Did you mean glass?"),
        ('[lands.a]\nsymbols = [\n"pine",\n"gone.svg"]', 'line 4: there is no file "gone.svg"'),
        ('landmarks = ["../tower.svg"]', "outside the setting's folder"),
        ('landmarks = ["tower.png"]', "is not an SVG file"),
        ('landmarks = [{ symbol = [""] }]', "is not an SVG file"),
        ('landmarks = ["towr"]', "Did you mean tower?"),
        ('include = ["w.toml"]', "already part of this setting"),
        ('fonts.hand = "w.toml"', "is not a font"),
        ('ink = "tael"', "line 1: There is no ink 'tael'"),
        ('sea = "lots"', 'sea takes "none", "coast" or "islands"'),
        (
            '[[errands.errand]]\ntitle = "A"\nerrand = "B"\n[[errands.errand]]\ntitle = "Second"',
            "line 5: errands.errand needs errand",
        ),
        ('[[questions.marhs]]\nask = "Why?"', "Did you mean marsh?"),
        ('[cues.only]\nmonsoon = ["rain*"]', "not among cues.seasons"),
    ],
)
def test_a_slip_is_refused_by_its_cause(text, says):
    assert says in refusal(lambda: sunbright.new_journey(setting=written("w.toml", text)))


def test_a_settings_seasons_keep_its_words_in_their_time():
    rows = 'setback = ["Rains again.", "Dust."]\n[cues]\nseasons = ["wet", "dry"]\nonly.wet = ["rain*"]\n'
    rows += (
        '[[errands.errand]]\ntitle = "T"\nerrand = "E"\nseason = "dry"\n[[questions.setback]]\nask = "What?"'
    )
    setting = load_setting(written("w.toml", f"base-words = false\n{rows}"))
    journeys = (sunbright.new_journey(seed=seed, faces=[6, 6], setting=setting) for seed in range(3))
    firsts = [
        next(one.text for one in state_of(sunbright.autoplay(j)).notes if one.kind == "setback")
        for j in journeys
    ]
    assert firsts == ["Dust."] * 3


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ('"base": "wayfarer"', '"base": "lunar"', "does not match its base"),
        ('"lands": ["glass"', '"lands": ["woods"', "has no land 'woods'"),
        ('"built_in": "lighthouse"', '"built_in": "pharos"', "a symbol that this release lacks"),
        ('"built_in": "lighthouse"', '"files": ["../x.svg"]', "has no drawing"),
    ],
)
def test_a_save_whose_world_does_not_hold_together_is_refused(old, new, says):
    sunbright.save(sunbright.new_journey(seed="1", faces=[6, 6], setting=glass_world()), "g.json")
    Path("g.json").write_text(json.dumps(json.loads(Path("g.json").read_bytes())).replace(old, new))
    assert says in refusal(sunbright.load, "g.json")


def test_a_setting_of_words_alone_keeps_its_bases_world():
    setting = load_setting(written("w.toml", 'base = "alien"\ntitle = ["Mud"]'))
    assert (setting.world, setting.lore, world_of(setting).name) == (None, None, "alien")


@pytest.mark.parametrize(
    ("sea", "kinds"), [("none", set()), ("coast", {"coast", "estuary"}), ("islands", {"islands", "coast"})]
)
def test_a_world_has_as_much_water_as_it_says(sea, kinds):
    setting = load_setting(written("w.toml", f'sea = "{sea}"\nrivers = false'))
    countries = [
        sunbright.new_journey(seed=n, passages=2, setting=setting).setup.route.country for n in range(6)
    ]
    waters = [place.kind for one in countries for place in one.places if place.role in ("sea", "river")]
    assert set(waters) <= kinds and len(waters) == 6 * bool(kinds) and (sea in waters) == bool(kinds)
    assert not any(one.rivers for one in countries)
