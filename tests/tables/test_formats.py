"""Tables as other programs keep them, and as they come out of a PDF."""

import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from sunbright.rules.setting import expand, reference_key, roll_on
from sunbright.tables.formulas import totals_of
from sunbright.tables.setting_file import load_setting
from sunbright.tables.table_file import read_tables
from sunbright.tables.uses import use_named
from sunbright.tables.wording import draw, table_for
from sweeps.readers import sweep
from tests.own_files import pack_in, refusal, tables_in, written

TYPED = Path(__file__).parent / "typed"
SKY = "1-2 Rain; 3 Fog; 4-6 Sun"


def results(paths, use="name", table=None, said=None):
    """All that 300 draws write."""
    setting = load_setting(
        None, paths, [f"{use}={table}"] if table else [], ([] if said is None else said).append
    )
    rng = Random(1)
    return {draw(setting, table_for(setting, [use]), rng) for _ in range(300)}


def odds(path):
    (table,) = read_tables(path)
    assert not table.fault
    total = sum(row.weight for row in table.rows)
    weights = sum((Counter({row.text: row.weight}) for row in table.rows), Counter())
    return {text: round(100 * weight / total) for text, weight in weights.items()}


REEDS = {"Sedge Ford", "Sedge Reach", "Bulrush Ford", "Bulrush Reach"}


@pytest.mark.parametrize(
    ("name", "use", "table", "words"),
    [
        ("obsidian-dice-prefix.md", "name", None, REEDS),
        ("obsidian-block.md", "name", None, REEDS),
        ("inline-dice.md", "setback", None, {"2d6 wasps.", *(f"{n} geese bar the way." for n in "1234")}),
        ("ambiguous-elsewhere.md", "name", None, {"Teal Water", "Gorse Rise"}),
        (
            "prefix-suffix.md",
            "name",
            None,
            {f"{a} {b}" for a in ("Lonely", "Bitter") for b in ("Meadow", "Crossing")},
        ),
        ("stray-cell.md", "name", None, {"Teal Water", "Otter Bend", "Gorse Rise", "Chalk Stair"}),
        ("place.yaml", "place", None, {"Eel Quay", "Reed Mill"}),
        ("same-names.json", "place", "Dry Isle: Huts: Inland", {"Turf hut"}),
        ("same-names.json", "place", "Huts: Inland (2)", {"Turf hut"}),
        ("tracery.json", "name", "origin", {"Teal Reach", "Snipe Reach"}),
    ],
)
def test_what_a_typed_file_writes(name, use, table, words):
    assert results([TYPED / name], use, table) == words


@pytest.mark.parametrize(
    ("name", "chances"),
    [
        ("title-description.txt", {"The causeway floods.": 50, "A heron takes my lunch.": 25, "Fog.": 25}),
        (
            "pdf-wrapped.txt",
            {
                "The causeway floods and I wait out the tide on a post.": 25,
                "A heron takes my lunch.": 25,
                "My boot stays in the mud, and I hop for half a mile.": 25,
                "Fog.": 25,
            },
        ),
        ("across.md", {"Fog": 33, "Leeches": 50, "Floodwater": 17}),
        ("digits.md", {"Fog": 50, "Hail": 25, "Leeches": 25}),
        ("modifier.md", {"Fog": 27, "Hail": 36, "Leeches": 36}),
        ("foundry.json", {"Fog.": 75, "Leeches.": 25}),
    ],
)
def test_the_odds_in_a_typed_file(name, chances):
    assert odds(TYPED / name) == chances and results([TYPED / name], "setback") == set(chances)


@pytest.mark.parametrize(
    ("name", "things"),
    [
        ("comma-names.txt", "Cape, half length; Staff, quarter; Bread, half loaf; Oil, lamp; Net, casting"),
        ("gear-list.md", "Hooks ×40; Net"),
        ("itemname-packed.csv", "Eel spear; Half Cape"),
        ("half-slot.csv", "reed pipe; net"),
    ],
)
def test_a_typed_pack(name, things):
    assert pack_in(name, (TYPED / name).read_bytes()).replace(": sound", "") == things


BIRDS = "## Fowl\n| Bird | Call |\n|-|-|\n| Tern | kee |\n^Fen-birds\n"


@pytest.mark.parametrize(
    ("roller", "words"),
    [
        ("`dice: [[Fen notes^fen-birds]]`", "Tern"),
        ("`dice:[[#^fen-birds]]|nodice|noform`", "Tern"),
        ("`dice+: [[Tables/Fen notes#^fen-birds|birds]]`", "Tern"),
        ("`dice-mod: [](Fen%20notes.md#^fen-birds)`", "Tern"),
        ("`dice: [birds](<../Fen notes.md#^fen-birds>)\\|render`", "Tern"),
        ("`dice: [[Old name#^fen-birds]]|Call|nodice`", "kee"),
        ("`dice: 2d[[Fen notes^fen-birds]]`", "Tern, Tern"),
        ("dice: [[Fen notes^fen-birds]]", "Tern"),
        ("[[Fen notes#^fen-birds]]", "Tern"),
        ("`dice: 2d1 * 10 + 1|avg`", "21"),
        ("`dice: 1d[7, 7]`", "7"),
    ],
)
@pytest.mark.parametrize("shape", ["- {} Ford", "| `dice: 1d1` | Name |\n|-|-|\n| 1 | {} Ford |", "{} Ford"])
def test_an_obsidian_roller(roller, words, shape):
    text = f"## Names\n{shape.format(roller)}\n\n{BIRDS}"
    assert results([written("Fen notes.md", text)]) == {f"{words} Ford"}


@pytest.mark.parametrize(
    "block",
    [
        "- Tern\n^b",
        "- Tern\n\n^b",
        "- Tern ^b",
        "1. Tern\n\n^b",
        "|Bird|\n|-|\n|Tern| ^b",
        "> |A|\n> |-|\n> |Tern|\n\n^b",
    ],
)
def test_a_block_id_names_the_block_above_it(block):
    text = f"## Names\n- `dice: [[x#^b]]`\n## One\n- Shag\n\n^a\n## Two\n{block}\n"
    assert results([written("x.md", text)]) == {"Tern"}


def test_a_roller_above_a_table_is_neither_its_name_nor_a_row():
    text = "# Fen\n**Sky**\n\n`dice: [](x.md#^sky)`\n\n"
    text += "| dice: d6 | Look |\n|-|-|\n|1-2|Rain|\n|3|Fog|\n|4-6|Sun|\n^sky"
    assert tables_in("x.md", text) == {"Sky": SKY}


def test_a_roller_reaches_another_note_and_is_left_out_without_it():
    own = written("a.md", "## Names\n- `dice: [[b#^fen-birds]]` Ford\n- `dice: 1d6!` Oaks\n- Slakes\n")
    assert results([own, written("b.md", BIRDS)]) == {"Tern Ford", "Slakes"}
    said = []
    assert results([own], said=said) == {"Slakes"}
    assert [line[:28] for line in said[1:]] == [
        "a.md, line 2: [b^fen-birds] ",
        "a.md, line 3: [1d6!] is no t",
    ]
    assert "in no file given" in refusal(results, [written("a.md", "## Names\n- `dice: [[b^c]]`")])


@pytest.mark.parametrize(
    ("formula", "ways"),
    [
        ("2d2+1", {3: 1, 4: 2, 5: 1}),
        ("(1d2 * 10) + d2", {11: 1, 12: 1, 21: 1, 22: 1}),
        ("d22%", {11: 1, 12: 1, 21: 1, 22: 1}),
        ("2d3kh", {1: 1, 2: 3, 3: 5}),
        ("2d3dh1", {1: 5, 2: 3, 3: 1}),
        ("1dF", {-1: 1, 0: 1, 1: 1}),
        *((formula, None) for formula in ("7", "d0", "d6/0", "d6**9", "99d9999", "d6+@str", "d", "d6(2)")),
    ],
)
def test_the_odds_of_a_formula(formula, ways):
    assert totals_of(formula) == ways


LONG = "1-2 Rain that falls all day on the causeway; 3 Fog; 4-6 Sun"


@pytest.mark.parametrize("name", ["x.txt", "x.md"])
@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Sky\n1-2\nRain\n3\nFog\n4-6\nSun", SKY),
        ("d6 Sky\n1-2\nRain that falls all day\non the causeway\n3\nFog\n4-6\nSun", LONG),
        ("Sky\n1-2\n3\n4-6\nRain\nFog\nSun", SKY),
        ("Sky\n1–2\xa0\xa0Rain\n3\u2002Fog\n4–6\xa0Sun", SKY),
        (
            "Sky\nLook up, and roll 1d6, or choose\none that suits.\n\nD6 RESULT\n1-2 Rain\n3 Fog\n4-6 Sun",
            SKY,
        ),
        ("Sky\n### Use these on wet ground\n1-2 Rain\n3 Fog\n4-6 Sun", SKY),
        ("Sky\n1 Fog comes\ndown.\n2 Hail.", "1 Fog comes down.; 2 Hail."),
        ("d6 Sky\n1-2 Rain 3 Fog 4-6 Sun", SKY),
        ("Sky\n1-2 Rain that falls all day on the cause-\nway\n3 Fog\n4-6 Sun", LONG),
        ("Sky\nd6\tResult\n1-2\tRain that falls all\nday on the causeway\n3\tFog\n4-6\tSun", LONG),
        ("Sky\nd6 Result\n1-2 Rain\n3 Fog\n47\nd6 Result\n4-6 Sun", SKY),
        ("d6 Sky\n1-2 Rain\n3 Fog\n4-6 Sun\nThe Fen Book, by Jo", SKY),
        (
            "Sky\nWhen you wake on the fen, look up and roll, and\nroll once more at noon.\nThen walk on.\n"
            "It will not last.\nd6 Result\n1-2 Rain\n3 Fog\n4-6 Sun",
            SKY,
        ),
        (
            "Sky\n1 Rain falls all day for\n20 miles round.\n2 Fog comes in over\nOld Ford.\n3 A ﬂood.",
            "1 Rain falls all day for 20 miles round.; 2 Fog comes in over Old Ford.; 3 A flood.",
        ),
    ],
)
def test_text_pasted_from_a_pdf(name, text, rows):
    assert list(tables_in(name, text).values()) == [rows]
    assert name == "x.md" or "\t" in text or list(tables_in(name, text)) == ["Sky"]


@pytest.mark.parametrize(
    "text",
    [
        "Names\nd2 Name\n1 Ash by the old mill\npond\n2 Birch\n"
        "Setbacks\nRoll on wet ground.\nd2 Result\n1 Rain\n2 Fog",
        "d2 Names\n### For the fen\n1 Ash by the old mill pond\n2 Birch\n\n"
        "d2 Setbacks\n### Wet\n1 Rain\n2 Fog",
    ],
)
def test_pasted_tables_one_below_another(text):
    assert tables_in("x.txt", text) == {
        "Names": "1 Ash by the old mill pond; 2 Birch",
        "Setbacks": "1 Rain; 2 Fog",
    }


def test_a_title_in_lower_case_is_not_the_end_of_a_row():
    text = "names\n1. Ash\n2. Birch by the old mill\nsetbacks\n1. Rain\n2. Fog"
    assert tables_in("x.txt", text) == {
        "names": "1 Ash; 2 Birch by the old mill",
        "setbacks": "1 Rain; 2 Fog",
    }


def test_rows_that_start_with_a_count_are_not_joined():
    rows = ["1 bear asleep in the road", "a pit", "2 wolves in the long grass", "fog", "hail"]
    assert list(odds(written("x.txt", "\n".join(rows)))) == rows


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Sky.csv", "1-2,3,4-6\nRain,Fog,Sun"),
        ("Sky.csv", "Sky\nBy Jo\n1-2,3,4-6\nRain,Fog,Sun"),
        ("x.txt", "Sky\n1-2 3 4-6\nRain Fog Sun"),
        ("Sky.txt", "Sky\n1-2\t3\t4-6\nRain\tFog\tSun"),
        ("x.md", "## Sky\n| 1-2 | 3 |\n|-|-|\n| Rain | Fog |\n| 4-6 | |\n| Sun | |"),
        ("x.md", "## Sky\n| d6 | 1-2 | 3 | 4-6 |\n|-|-|-|-|\n| | Rain | Fog | Sun |"),
    ],
)
def test_ranges_that_run_across(name, text):
    assert tables_in(name, text) == {"Sky": SKY}


@pytest.mark.parametrize("header", ["d6,d4", "First die,Second die", "Roll,Roll"])
def test_two_dice_columns(header):
    text = f"{header},Sky\n1-3,1-4,Fog\n4-6,1,Hail\n,2-4,Sun"
    assert odds(written("x.csv", text)) == {"Fog": 50, "Hail": 12, "Sun": 38}
    assert "no row has 4 and then 2" in refusal(tables_in, "x.csv", text.replace("2-4", "3-4"))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("x.csv", "Sky,d6,d4\nFog,1-3,1-4\nHail,4-6,1\nSun,4-6,2-4"),
        ("x.txt", "Sky\nd6 d4 Result\n1-3 1-4 Fog\n4-6 1 Hail\n4-6 2-4 Sun"),
        ("x.md", "| d6/d4 | 1 | 2-4 |\n|-|-|-|\n| 1-3 | Fog | Fog |\n| 4-6 | Hail | Sun |"),
    ],
)
def test_two_dice_in_other_shapes(name, text):
    assert odds(written(name, text)) == {"Fog": 50, "Hail": 12, "Sun": 38}


def test_a_header_may_keep_the_highest_die():
    assert odds(written("x.csv", "2d6kh,Sky\n1-5,Fog\n6,Sun")) == {"Fog": 69, "Sun": 31}


@pytest.mark.parametrize("die", ["d6+", "d6 + Wits", "D6+level"])
def test_a_die_with_something_added_is_told(die):
    said = []
    assert tables_in("x.csv", f"{die},Sky\n1-4,Fog\n5-8,Hail\n9+,Sun", said) == {
        "Sky": "1-4 Fog; 5-8 Hail; 9 Sun"
    }
    assert said == [
        "x.csv, line 1: what is added to d6 is not known, so each number from 1 to 9 has the same chance."
    ]


SOURCE = """_id: fen
datasworn_version: "0.0.10"
oracles:
  guilds:
    name: Guilds
    _source: &Source
      <<: &book.licence {license: CC0, date: 2024-05-06}
    contents:
      titles:
        name: Titles
        _source: &Source {<<: *book.licence, page: 4}
        rows:
          - <<: &all {min: 1, max: 100}
            %s
      age:
        name: Age
        rows: [{<<: *all, text: No, text2: Elder}]
      place:
        name: Place
        rows: [{<<: *all, text: 1999}]
"""


@pytest.mark.parametrize(
    ("row", "words"),
    [
        (
            "template: {text: '{{text:fen/oracles/guilds/age}} of *{{text:fen/oracles/guilds/place}}*'}",
            "No of 1999",
        ),
        ("template: {text: 'The {{text2>oracle_rollable:fen/guilds/age}}'}", "The Elder"),
        ("oracle_rolls: [{oracle: fen/oracles/guilds/age, auto: false}]", "Own words"),
        ("template: {text: 'Old {{text:fen/oracles/age}}'}", "Old No"),
        ("oracle_rolls: [{oracle: fen/oracles/guilds/age}]", "Own words"),
        ("oracle_rolls: [{oracle: fen/oracles/guilds/age, auto: true, number_of_rolls: 2}]", "No, No"),
    ],
)
@pytest.mark.parametrize("name", ["x.yaml", "x.txt"])
def test_what_a_datasworn_row_writes(row, words, name):
    path = written(name, SOURCE % f"text: '[Own](id:x) words'\n            {row}")
    assert results([path], "title") == {words} and read_tables(path)[0].licence == "CC0"


def test_a_datasworn_roll_reaches_another_file():
    row = {"min": 1, "max": 6, "text": "Age", "template": {"text": "{{text:fen/oracles/guilds/age}} Ford"}}
    own = written("a.json", json.dumps({"name": "Names", "rows": [row]}))
    assert results([own, written("b.yml", SOURCE % "text: x")]) == {"No Ford"}


def test_distance_is_no_far_note():
    assert (use_named("Distance"), use_named("In the distance")) == (None, "afar")


@pytest.mark.parametrize(
    ("name", "text"),
    [("x.yml", "Sky:\n- 1-2: Rain\n- '3 Fog'\n- 4-6 Sun"), ("Sky.json", '["1-2 Rain", "3 Fog", "4-6 Sun"]')],
)
def test_named_lists(name, text):
    assert tables_in(name, text) == {"Sky": SKY}


def aliases(levels, width):
    return "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * width}]\n" for n in range(levels))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (aliases(12, 9), "line 7: its aliases go past the limit"),
        (aliases(60, 1), "limit of 40"),
        ("a: &a [*a]", "line 1: no &a is complete"),
        ("[" * 50, "limit of 40"),
        ("a:\n  - b\n c: d", "line 3: this is not valid YAML"),
        ("%YAML 1.9\n---\na: b", "not valid YAML"),
        ("a: " + "b" * 1_000_000, "1,000,000 characters"),
        ("a: !!python/object/apply:os.getcwd []", "YAML with no table"),
    ],
    ids=range(8),
)
def test_bad_yaml_is_refused(text, cause):
    assert cause in refusal(tables_in, "x.yaml", text)


def roll_table(name, results, **more):
    return {"name": name, "formula": "1d1", "results": [{"range": [1, 1], **one} for one in results], **more}


@pytest.mark.parametrize(
    ("result", "words"),
    [
        ({"type": 0, "text": "<p>Eel &amp; <b>Pike</b></p>"}, "Eel & Pike"),
        ({"type": "text", "name": "", "description": "<p>Eel</p><p>Ford</p>"}, "Eel Ford"),
        ({"type": "text", "name": "Eel Ford", "description": "<p>Deep.</p>"}, "Eel Ford"),
        ({"type": 1, "text": "Birds", "collection": "RollTable", "resultId": "b1"}, "Tern"),
        (
            {"type": "pack", "text": "Old name", "documentCollection": "fen.tables", "documentId": "b1"},
            "Tern",
        ),
        ({"type": "document", "name": "Birds", "documentUuid": "Compendium.fen.t.RollTable.other"}, "Tern"),
        ({"type": "document", "name": "Heron", "documentUuid": "Actor.a1"}, "Heron"),
        (
            {"text": "[[/r 2d1 # eels]]{some} @UUID[RollTable.b1]{birds} @Actor[a1]{Ford} [[1d1]]"},
            "2 Tern Ford 1",
        ),
    ],
)
@pytest.mark.parametrize("name", ["x.json", "x.db"])
def test_a_foundry_result(result, words, name):
    tables = [roll_table("Names", [result]), roll_table("Birds", [{"text": "Tern"}], _id="b1")]
    assert results(
        [written(name, json.dumps(tables) if name == "x.json" else "\n".join(map(json.dumps, tables)))]
    ) == {words}


@pytest.mark.parametrize(
    ("formula", "ranges", "chances", "remark"),
    [
        ("2d6", [[2, 6], [7, 12]], {"A": 42, "B": 58}, None),
        ("(1d6 * 10) + 1d6", [[11, 26], [31, 66]], {"A": 33, "B": 67}, None),
        ("1d4", [[1, 4], [4, 4]], {"A": 75, "A B": 25}, None),
        ("", [[1, 1], [2, 4]], {"A": 25, "B": 75}, None),
        ("", [[], []], {"A": 20, "B": 80}, None),
        ("1d6", [[1, 1], [4, 6]], {"A": 25, "B": 75}, "are rolled again"),
        ("1d2", [[1, 2], [3, 3]], {"A": 100}, 'left out "B"'),
        ("1d4 + @str", [[1, 1], [2, 4]], {"A": 25, "B": 75}, "is not worked out"),
    ],
)
def test_foundry_odds(formula, ranges, chances, remark):
    rows = [{"text": "A", "range": ranges[0], "weight": 1}, {"text": "B", "range": ranges[1], "weight": 4}]
    path, said = written("x.json", json.dumps(roll_table("Sky", rows, formula=formula))), []
    read_tables(path, said.append)
    assert odds(path) == chances and [remark in line for line in said] == [True] * bool(remark)


@pytest.mark.parametrize(
    ("origin", "words"),
    [
        ("#bird.capitalize# #Bird#", {"Egret Ford"}),
        ("#bird.a.capitalize#, #pair.s#, #verb.ed#", {"An egret, egret and flies, waded"}),
        ("#pair.capitalizeAll# #word.capitalizeAll#", {"Egret And Fly Egretfly"}),
        ("a\x1b\ud800\nb", {"a\ufffd\ufffd b"}),
        ("Eel#maybe#", {"Eel", "Eel Ford"}),
        ("#deep#", {"fen", "far fen", "far far fen"}),
        ("#[hero:#bird#]tale#", {"egret sings"}),
        ("No. \\#1 #place#", {"No. #1 Mere"}),
    ],
)
def test_a_tracery_grammar(origin, words):
    grammar = {
        **{"origin": origin, "bird": ["egret"], "Bird": "Ford", "fly": ["fly"], "pair": ["#bird# and #fly#"]},
        **{"verb": ["wade"], "word": ["#bird##fly#"], "maybe": ["", " Ford"], "deep": ["fen", "far #deep#"]},
        **{"tale": ["#hero# sings"], "place": ["Mere"]},
    }
    assert results([written("names.json", json.dumps(grammar))]) == words


def test_a_part_of_a_grammar_goes_to_no_use_and_keeps_its_odds():
    text = '{"origin": "#place.s#", "place": ["fen", "fen", "fen", "mere"]}'
    tables, rng = load_setting(None, [written("titles.json", text)]).tables, Random(1)
    assert "place" not in tables
    drawn = Counter(
        expand(roll_on(tables["title"], rng), lambda name: tables[reference_key(name)], rng)
        for _ in range(400)
    )
    assert 270 < drawn["fens"] < 330


@pytest.mark.parametrize(
    ("name", "text", "called"),
    [
        ("x.perchance", "bird\n  Teal", "Perchance"),
        ("x.txt", (TYPED / "names.perchance").read_text(encoding="utf-8"), "Perchance"),
        ("x.txt", "title = Fen\n\nbird\n  Teal", "Perchance"),
        ("x.txt", '{origin: ["Teal"]}', "source"),
        ("x.md", "bird\n\tTeal^2\n\tSnipe", "Perchance"),
        ("x.txt", "Table: Names\n[@bird] Ford\n\nTable: bird\nTeal", "Inspiration Pad"),
        ("x.tab", "# Fen\n:Start\n1,[Bird] Ford", "TableSmith"),
        ("x.txt", ";main\n1,[bird] Ford", "Abulafia"),
        ("x.txt", "$bird\nTeal\n$name\n[bird] Ford", "RandomGen"),
        ("x.txt", "!import-table --Birds --show", "Roll20"),
        ("x.txt", "\\begin{tabular}{ll}\n1 & Teal \\\\", "LaTeX"),
        ("x.txt", '{| class="wikitable"\n|-\n| 1 || Teal\n|}', "MediaWiki"),
        ("x.txt", 'const birds = [\n"Teal",\n]', "source"),
        ("x.txt", '[name]\nany = ["Teal"]', "TOML"),
        ("x.txt", "birds:\n  - name: Teal\n    size: 2", "YAML"),
        ("x.json", '[{"$id": "a", "Table": [{"Floor": 1, "Ceiling": 2, "Result": "Teal"}]}]', "Dataforged"),
        ("x.json", '{"table": [{"colLabels": ["d2", "Bird"], "rows": [["1", "Teal"]]}]}', "5etools"),
        ("x.json", '{"name": "Jo", "prototypeToken": {}}', "no RollTable"),
    ],
)
def test_a_format_that_is_not_read_is_refused_by_name(name, text, called):
    assert re.match(rf"{name} is [^.]*{called}", refusal(tables_in, name, text))
    assert refusal(pack_in, name, text).startswith(f"{name} is ")


@pytest.mark.parametrize(
    ("flawed", "cause"),
    [
        ("- [Setbacks] again", "makes a loop"),
        ("- [Bells] ring\n## A\n### Bells\n- tin\n## B\n### Bells\n- brass", "could be"),
        ("1. Rain\n3. Fog", "gap"),
        ("- [Tides]\n## Tides\n1. High\n3. Low", "gap"),
    ],
)
def test_a_flaw_stops_only_the_table_that_has_it(flawed, cause):
    path, said = written("x.md", f"## Names\n- Slakes\n## Setbacks\n{flawed}"), []
    assert load_setting(None, [path], say=said.append).tables.keys() == {"name"}
    assert sum(cause in line and line.endswith("That table is not used.") for line in said) == 1
    assert cause in refusal(load_setting, None, [path], ["setback=Setbacks"])
    assert cause in refusal(load_setting, None, [written("y.md", f"## Setbacks\n{flawed}")])


def test_the_hyphens_of_a_prefix_and_a_suffix_go():
    assert results([written("names.csv", "Prefix,Suffix\nEel-,-ford")]) == {"Eelford"}


def test_a_damaged_file_is_read_or_refused_by_name():
    assert sweep(range(500), Path()).keys() == {"read", "refused"}
