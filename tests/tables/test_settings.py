"""A player's own setting and tables, from the file to the page."""

import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

import sunbright
from sunbright.cli.main import cli
from sunbright.rules.setting import Row, Setting
from sunbright.tables.builtin import all_tables
from sunbright.tables.setting_file import load_setting
from sunbright.tables.uses import use_named, wrong_part
from sunbright.tables.wording import draw, table_for, trouble_of
from tests.own_files import refusal, written

BOOK = """# Fen oracles
## Passage names
- [Birds] Reach
## Setbacks
| d6 | Result |
|---|---|
| 1-5 | Mud again. |
| 6 | Eels. |
## Prompts
- Who poles the other boat?
## Birds
- Tern
## Inns
- The Pike
"""


def run(*words, typed=None):
    return CliRunner().invoke(cli, words, input=typed, catch_exceptions=False)


def rows(setting, use):
    return {row.text for row in table_for(setting, [use])}


def from_book(*uses, text=BOOK, setting=None, said=None):
    return load_setting(setting, [written("fen.md", text)], uses, ([] if said is None else said).append)


@pytest.mark.parametrize(
    ("name", "use"),
    [
        ("Passage names", "name"),
        ("SWAMP_NAMES (d20)", "name.marsh"),
        ("Complications in the forest", "setback.woods"),
        ("Journal prompts", "question"),
        ("Place names", "place"),
        ("Rumors", "rumour"),
        ("spend.rope", "spend.rope"),
        ("Elf names", None),
        ("Marsh", None),
    ],
)
def test_the_use_that_a_name_asks_for(name, use):
    assert use_named(name) == use


@pytest.mark.parametrize("base", ["wayfarer", "alien"])
def test_a_player_can_replace_every_built_in_table(base):
    assert [key for key in all_tables(base) if wrong_part(key.split(".")) is not None] == []


@pytest.mark.parametrize(
    ("name", "text", "uses"),
    [
        ("x.md", BOOK, {"name", "setback", "question"}),
        ("x.md", "# Prompts\n## Names\n- a\n## Setbacks\n- b", {"name", "setback"}),
        ("x.md", "# Setbacks\n## Marsh\n- a\n## Woods\n- b", {"setback.marsh", "setback.woods"}),
        ("x.md", "# Marsh\n## Names\n- a\n# Woods\n## Names\n- b", {"name.marsh", "name.woods"}),
        ("x.md", "## Marsh names\n| d1 | Name |\n|-|-|\n| 1 | a |", {"name.marsh"}),
        ("x.md", "## Innkeepers\n| d1 | Name |\n|-|-|\n| 1 | a |", set()),
        ("x.csv", "Fen tables,\nNames,Setbacks\na,b", {"name", "setback"}),
        ("prompts.csv", "Names,Setbacks\na,b", {"name", "setback"}),
        ("marsh-names.csv", "d1,Name\n1,a", {"name.marsh"}),
        ("marsh-names.txt", "Eel Ford\nSlakes", {"name.marsh"}),
    ],
)
def test_tables_go_to_their_uses_by_name(name, text, uses):
    assert {key for key in load_setting(None, [written(name, text)]).tables if key[0] != "["} == uses


def test_the_player_is_told_which_tables_were_used():
    said = []
    from_book("place=inns", "question=", said=said)
    assert said == [
        'Using "Passage names" (fen.md) for name.',
        'Using "Setbacks" (fen.md) for setback.',
        'Using "Inns" (fen.md) for place.',
        'Not used from fen.md: "Prompts".',
    ]


def test_any_table_can_be_mapped_to_any_use():
    setting = from_book("name.marsh=Inns", "afar=Birds", "afar=Inns", "title=[Birds] at [Inns]")
    assert rows(setting, "name.marsh") == {"The Pike"} and rows(setting, "afar.hills") == {"Tern", "The Pike"}
    assert sunbright.summary(sunbright.new_journey(setting=setting))["title"] == "Tern at The Pike"


def test_the_parts_of_a_name_are_joined():
    setting = from_book(text="## Names\n| d1 | Prefix | Suffix |\n|-|-|-|\n| 1 | Eel | ford |")
    assert draw(setting, table_for(setting, ["name.hills"]), Random(1)) == "Eelford"


def test_a_reference_to_no_table_is_told_and_can_be_mapped():
    text, said = BOOK.replace("[Birds]", "[Fowl]"), []
    assert rows(from_book(text=text, said=said), "name.hills") == {"[Fowl] Reach"}
    assert any(line.startswith("fen.md, line 3: no table is called [Fowl]") for line in said)
    setting = from_book("Fowl=Birds", text=text)
    assert draw(setting, table_for(setting, ["name.hills"]), Random(1)) == "Tern Reach"


@pytest.mark.parametrize(
    ("mapping", "cause"),
    [
        ("Inns", "not USE=TABLE"),
        ("setbak=Inns", "Did you mean setback?"),
        ("name=Innz", "Did you mean Inns?"),
    ],
)
def test_a_wrong_mapping_is_refused(mapping, cause):
    assert cause in refusal(from_book, mapping)


def test_a_faulty_table_stops_only_a_journey_that_needs_it():
    text, said = BOOK + "## Tides\n1. High\n3. Low\n", []
    assert rows(from_book(text=text, said=said), "setback.hills") == {"Mud again.", "Eels."}
    assert any(line.startswith("fen.md, line 17: there is a gap") for line in said)
    assert "line 17" in refusal(lambda: from_book("afar=Tides", text=text))


def test_rows_are_drawn_by_their_odds():
    setting, rng = from_book(), Random(1)
    drawn = Counter(draw(setting, table_for(setting, ["setback.hills"]), rng) for _ in range(1200))
    assert 160 < drawn["Eels."] < 240


def test_a_loop_edited_into_a_save_is_refused():
    setting = Setting(tables={"name": (Row("[a]"),), "[a]": (Row("[a]"),)})
    assert "loop" in refusal(lambda: sunbright.new_journey(setting=setting))


@pytest.mark.parametrize("base", ["wayfarer", "alien"])
def test_what_a_setting_leaves_out_comes_from_its_base(base):
    text = f'base = "{base}"\n[name]\nmarsh = ["Slakes"]\n[setback.marsh]\nbeast = ["Eels."]'
    own, built_in = load_setting(written("w.toml", text)), load_setting(base)
    assert rows(own, "name.marsh") == {"Slakes"} and rows(own, "name.hills") == rows(built_in, "name.hills")
    assert rows(own, "setback.marsh.lost") < rows(own, "setback.marsh") - {"Eels."}
    assert (own.name, own.base, trouble_of(own, "marsh", "Eels.")) == ("w", base, "beast")


def test_tables_come_before_a_setting():
    world = written(
        "w.toml", 'title = ["Home"]\nsetback = ["Gout."]\n[spend]\n"St. Orla\'s bell" = ["Rang."]'
    )
    setting = from_book(setting=world)
    assert rows(setting, "title") == {"Home"} and "Gout." not in rows(setting, "setback.hills")
    assert rows(setting, "spend.st.-orla's-bell.lost") == {"Rang."}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('\n[names]\nany = ["a"]', 2, "Did you mean name?"),
        ('[name]\nswamp = ["a"]', 2, "Did you mean marsh?"),
        ('[name]\nany = ["a"]\ntitle = ["b"]', 3, "Move title above"),
        ('[spend]\noar = ["a"]\ntitle = ["b"]', 3, "Move title above"),
        ('title = "Home"', 1, "takes a list"),
        ("\ntitle = [“Home”]", 2, "straight quotes"),
        ('base = "aliens"', 1, "Did you mean alien?"),
        ('difficulty-word = ""', 1, "1 to 20 characters"),
        ('place = [\n"a",\n"[place]",\n]', 3, "makes a loop"),
        ('pack = [\n"oar",\n"0x net",\n]', 3, "cannot pack 0"),
    ],
)
def test_a_slip_in_a_setting_is_reported_with_its_line(text, line, cause):
    message = refusal(load_setting, written("w.toml", text))
    assert message.startswith(f"w.toml, line {line}: ") and cause in message


def test_a_use_added_under_the_last_heading_is_not_lost_in_silence():
    said = []
    load_setting(written("w.toml", '[tables]\ntitle = ["Home"]'), say=said.append)
    assert len(said) == 1 and said[0].startswith("w.toml, line 2:") and "move it above" in said[0]


def test_a_list_is_not_called_unused_because_tables_replace_its_rows():
    said = []
    from_book(setting=written("w.toml", 'name = ["[Fish] Ford"]\n[tables]\nFish = ["Eel"]'), said=said)
    assert said and not any("Fish" in line for line in said)


def test_an_unknown_setting_names_those_that_there_are():
    assert "wayfarer, alien" in refusal(load_setting, "lunar")


def test_the_starter_works_with_every_example_switched_on_and_is_never_overwritten():
    assert run("setting", "w.toml").stdout == "w.toml\n"
    said, starter = [], Path("w.toml").read_text(encoding="utf-8")
    as_written = load_setting("w.toml", say=said.append)
    text = re.sub(r"(?m)^# (?!difficulty|symbols)(?=\S+ = \[)", "", starter)
    in_full = load_setting(written("w.toml", text), say=said.append)
    assert said == [] and {"spend.boathook", "weather.fog"} < in_full.tables.keys() - as_written.tables.keys()
    assert "already exists" in refusal(run, "setting", "w.toml")
    assert Path("w.toml").read_text(encoding="utf-8") == text


def test_the_tables_command_shows_what_was_understood():
    written("fen.md", BOOK)
    assert (
        "Setbacks (d6, 2 rows, line 5): used for setback\n  1-5   83.3%  Mud again.\n"
        in run("tables", "fen.md").stdout
    )
    setbacks = json.loads(run("tables", "fen.md", "--json").stdout)[1]
    assert (setbacks["name"], setbacks["uses"]) == ("Setbacks", ["setback"])
    assert setbacks["rows"][0] == {"min": 1, "max": 5, "text": "Mud again.", "weight": 5}
    assert "line 2: there is a gap" in refusal(run, "tables", str(written("gap.txt", "1. High\n3. Low")))


def test_the_pack_command_shows_what_is_carried():
    written("kit.txt", "2x torch\nRope (frayed)")
    assert run("pack", "kit.txt").stdout.endswith(
        "Rope: frayed (counts as worn)\n3 things, 3 slots in all.\n"
    )
    rope = {"name": "Rope", "count": 1, "condition": "frayed", "wear": "worn", "slots": 1}
    assert json.loads(run("pack", "kit.txt", "--json").stdout)["items"][1] == rope


def test_a_journey_prints_and_plays_on_the_same_after_its_files_are_gone():
    files = {
        "--setting": written("w.toml", 'difficulty-word = "Peril"\ntitle = ["Home by Dark"]'),
        "--tables": written("fen.md", BOOK),
        "--pack": written("kit.csv", "Item,Condition,Note\nRope,frayed,long"),
    }
    flags = [str(word) for pair in files.items() for word in pair]
    started = run("play", "fen.json", "--seed", "3", "--faces", "6,6", *flags, typed="")
    assert 'left out "Note"' in started.stderr and 'Using "Setbacks"' in started.stderr

    def pages():
        run("render", "fen.json", "--land", "none", "-o", "page.pdf")
        played = sunbright.autoplay(sunbright.load("fen.json"), "reroll")
        sunbright.render(played, "page.md")
        return Path("page.pdf").read_bytes(), Path("page.md").read_text(encoding="utf-8")

    before = pages()
    for path in (*files.values(), Path("page.pdf"), Path("page.md")):
        path.unlink()
    assert pages() == before
    assert all(
        words in before[1] for words in ("Home by Dark", "Tern Reach", "Peril", "frayed", "Mud again.")
    )
