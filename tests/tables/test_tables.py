"""Random tables as people type them."""

import json

import pytest

from sunbright.tables.table_file import read_tables
from tests.own_files import refusal, tables_in, written

SKY = "1-2 Rain; 3 Fog; 4-6 Sun"
THREE = "1 Ash; 2 Birch; 3 Cedar"


def oracle(rows, **more):
    return {"type": "oracle_rollable", "name": "Sky", "dice": "1d6", "rows": rows, **more}


def datasworn(**contents):
    fen = {"name": "Fen", "_source": {"license": "CC0"}, "contents": contents}
    return json.dumps({"license": "other", "oracles": {"fen": fen}}, indent=1)


@pytest.mark.parametrize(
    "text",
    [
        "## Sky\n| d6 | Result |\n|---|---|\n| 1-2 | Rain |\n| 3 | Fog |\n| 4-6 | Sun |",
        "## Sky\n|d6|Result|\n|-|-|\n|1-2|Rain|\n|3|Fog|\n|4-6|Sun|\n^sky",
        "d6 | Sky\n:-:|:-\n1-2 | Rain\n3 | Fog\n4-6 | Sun",
        "## Sky\n| | |\n|--|--|\n| **d6** | **Result** |\n| **1–2** | _Rain_ |\n|3|[Fog](#f)|\n|4-6|Sun|",
        "## Sky\n| 1-2 | Rain |\n|--|--|\n| 3 | Fog |\n| 4-6 | Sun |",
        "## Sky\n| d6 | Result |\n| 1-2 | Rain |\n| 3 | Fog |\n| 4-6 | Sun |",
        "| d6 | Sky |\n|--|--|\n| 1-2 | Rain |\n\n| 3 | Fog |\n| | |\n| 4-6 | Sun |",
        "| d6 | Sky | d6 | Sky |\n|--|--|--|--|\n| 1-2 | Rain | 4-6 | Sun |\n| 3 | Fog | | |",
        "| Sky | Roll |\n|--|--|\n| Rain | 1-2 |\n| Fog | 3 |\n| Sun | 4-6 |",
        "| d6 | 1-2 | 3 | 4-6 |\n|--|--|--|--|\n| Sky | Rain | Fog | Sun |",
        "| d6 | Sky |\n|--|--|\n| 2 or less | Rain |\n| 3 | Fog |\n| 4+ | Sun |",
        "## Sky\nGood luck\n| d6 | Result |\n|--|--|\n| 1-2 | Rain |\n| 3 | Fog |\n| 4-6 | Sun |",
        "Sky (d6)\n| d6 | Result |\n|--|--|\n| 1-2 | Rain |\n| 3 | Fog |\n| 4-6 | Sun |",
        "> [!note] Sky\n> | d6 | Result |\n> |--|--|\n> | 1-2 | Rain |\n> | 3 | Fog |\n> | 4-6 | Sun |",
        "---\ntitle: Notes\n---\n**Sky**\n\n- 1-2: Rain\n- 3: Fog\n- 4-6: Sun",
        "## Sky\n1-2. Rain\n3. Fog\n4-6. Sun",
        "## Sky\n**1-2** Rain\n\n3. Fog\n\nOr, on a good day.\n\n4-6. Sun",
        "## Sky\nLook up.\n\n```\n1-2 Rain\n\n3 Fog\n4-6 Sun\n```\n",
    ],
)
def test_markdown(text):
    assert tables_in("x.md", text) == {"Sky": SKY}


@pytest.mark.parametrize(
    "text",
    [
        "d6,Sky\n1-2,Rain\n3,Fog\n4-6,Sun",
        "sep=;\nRoll;Sky\n01–02;Rain\n03;Fog\n04–06;Sun",
        "Roll\tSky\t\n1 to 2\tRain\t\n\t\t\n3.0\tFog\t\n4-6\tSun\t",
        "d6|Sky\n1-2|Rain ### a wet day\n3|Fog\n4-6|Sun",
        'd6, Sky\n"1,2", "Rain"\n3, Fog\n"4, 5, 6", Sun',
        "d6,Sky\n1,2,Rain\n3,Fog\n4,5,6,Sun",
        "My tables,\n,\nd6,Sky\n1-2,Rain\nd6,Sky\n3,Fog\n4-6,Sun",
        "Sky,Min,Max\nRain,1,2\nFog,3,3\nSun,4,6",
        "Weight,Sky\n2,Rain\n1,Fog\n3,Sun",
        "Table,Roll,Result\nSky,1-2,Rain\n,3,Fog\nSky,4-6,Sun",
        "1-2,Rain\n3,Fog\n4-6,Sun",
        "1,2,Rain\n3,3,Fog\n4,6,Sun",
        "Rain,1-2\nFog,3\nSun,4-6",
    ],
)
def test_sheets(text):
    assert tables_in("Sky.csv", text) == {"Sky": SKY}


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Ash\nBirch\nCedar", THREE),
        ("\n  - Ash\n\n  * Birch\n  • Cedar\n// more later\n", THREE),
        ("a) Ash\nb) Birch\nc) Cedar", THREE),
        ("1.Ash\n2.Birch\n3.Cedar", THREE),
        ("1-Ash\n2-Birch\n3-Cedar", THREE),
        ("#1 Ash\n#2 Birch\n#3 Cedar", THREE),
        ("1. Ash\n1. Birch\n1. Cedar", THREE),
        ("1,2 Rain\n3 Fog\n4-6 Sun", SKY),
        ("1–2: Rain\n3: Fog\n4–6: Sun", SKY),
        ("d6    Result\n1-2   Rain\n3     Fog\n4-6   Sun", SKY),
        ("Rain, then sun\nFog, then hail", "1 Rain, then sun; 2 Fog, then hail"),
        ("3 wolves\n1 bear\nA pit", "1 3 wolves; 2 1 bear; 3 A pit"),
        ("1. Rain that goes on\n   and on\n2. Fog", "1 Rain that goes on and on; 2 Fog"),
        ("1. Lose 3 coins\n2. Find 4 eggs", "1 Lose 3 coins; 2 Find 4 eggs"),
        ("01-50 Rain\n51-95 Fog\n96-00 Sun", "1-50 Rain; 51-95 Fog; 96-100 Sun"),
        ("00-49 Rain\n50-99 Fog", "0-49 Rain; 50-99 Fog"),
        ("1-5 Rain\n6-0 Fog", "1-5 Rain; 6-10 Fog"),
    ],
)
def test_plain_lines_are_read_with_no_remark(text, rows):
    said = []
    assert tables_in("x.txt", text, said) == {"x": rows}
    assert said == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("x.txt", "Names:\nAsh\nBirch\nSetbacks:\nRain\nFog"),
        ("x.txt", "Names\nAsh\nBirch\n\nSetbacks\nRain\nFog"),
        ("x.txt", "Names\n- Ash\n- Birch\nSetbacks\n- Rain\n- Fog"),
        ("x.txt", "d2 Names\n1 Ash\n2 Birch\nd2 Setbacks\n1 Rain\n2 Fog"),
        ("x.md", "# Book\nWords.\n## Names\nAsh\n\nBirch\n## Setbacks\nPick one:\n- Rain\n- Fog"),
        ("x.md", "- Names\n  - Ash\n  - Birch\n- Setbacks\n  - Rain\n  - Fog"),
        ("x.csv", "Names, Setbacks\nAsh, Rain\nBirch, Fog,"),
        ("x.csv", "My tables,\nby Jo,\n,\nNames,Setbacks\nAsh,Rain\nBirch,Fog"),
        ("x.csv", "Names,\n1,Ash\n2,Birch\n,\nSetbacks,\n1,Rain\n2,Fog"),
        ("x.csv", "Names,\nd2,Result\n1,Ash\n2,Birch\nSetbacks,\nd2,Result\n1,Rain\n2,Fog"),
        ("x.csv", "Names,,,Setbacks,\nd2,Result,,d2,Result\n1,Ash,,1,Rain\n2,Birch,,2,Fog"),
        ("x.csv", "Kind,Text\nNames,Ash\nSetbacks,Rain\nNames,Birch\nSetbacks,Fog"),
    ],
)
def test_several_tables_in_a_file(name, text):
    assert tables_in(name, text) == {"Names": "1 Ash; 2 Birch", "Setbacks": "1 Rain; 2 Fog"}


def test_each_result_column_is_a_table_and_may_be_the_shorter():
    text = "## Fen\n| d4 | Bird | Fish |\n|--|--|--|\n| 1-3 | Tern | Eel \\| elver |\n| 4 | Shag | |"
    assert tables_in("x.md", text) == {"Fen: Bird": "1-3 Tern; 4 Shag", "Fen: Fish": "1-3 Eel | elver"}


@pytest.mark.parametrize(
    "text", ['1,"Rain, then sun"\n2,Fog', "1,Rain, then sun\n2,Fog", "1;Rain, then sun\n2;Fog"]
)
def test_a_comma_in_a_cell_is_kept(text):
    assert tables_in("x.csv", text) == {"x": "1 Rain, then sun; 2 Fog"}


def test_a_row_that_reads_like_a_header_is_still_a_row():
    assert (
        tables_in("x.csv", "Answer,Mood\nYes,calm\nNo,cross\nMaybe,shy")["Answer"] == "1 Yes; 2 No; 3 Maybe"
    )


def test_cards_and_prices_are_no_results():
    assert tables_in("x.md", "| Card | Sky |\n|-|-|\n| A | Rain |\n| 2 | Fog |") == {"Sky": "1 Rain; 2 Fog"}
    assert tables_in("x.md", "## Shop\n| | |\n|-|-|\n| Oar | 5 |\n| Net | 9 |") == {"Shop": "1 Oar; 2 Net"}


@pytest.mark.parametrize(
    ("text", "weights"),
    [
        ("d6,Sky\n1-2,A\n3,B\n4-6,C", [2, 1, 3]),
        ("2d6,Sky\n6-,A\n7-9,B\n10 or more,C", [15, 15, 6]),
        ("2d6+1,Sky\n3-7,A\n8-12,B\n13,C", [15, 20, 1]),
        ("d6+2,Sky\n3-4,A\n5-8,B", [2, 4]),
        ("Roll,Sky\n2,A\n3-11,B\n12,C", [1, 34, 1]),
        ('Roll,Sky\n"11,12",A\n13-26,B\n31-66,C', [2, 10, 24]),
        ("d66,1,2,3,4,5,6\n" + "".join(f"{n},a,b,c,d,e,f\n" for n in range(1, 7)), [1] * 36),
        ("d%,Sky\n01–04,A\n05-95,B\n96-00,C", [4, 91, 5]),
        ("Sky,Chance\nA,12.5%\nB,87.5%", [125, 875]),
    ],
)
def test_rows_keep_their_odds(text, weights):
    (table,) = read_tables(written("x.csv", text))
    assert not table.fault and [row.weight for row in table.rows] == weights


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("Roll twice", ""),
        ("Reroll", ""),
        ("Reroll the barrel", "Reroll the barrel"),
        ("[[Notes#Birds|a bird]] calls", "[Birds] calls"),
        ("(The) [Bird] of (the) [Fish]", "The [Bird] of the [Fish]"),
    ],
)
def test_what_a_row_writes(text, drawn):
    assert tables_in("x.md", f"| d2 | Sky |\n|-|-|\n| 1 | Fog |\n| 2 | {text} |") == {
        "Sky": f"1 Fog; 2 {drawn}"
    }


@pytest.mark.parametrize(
    ("name", "text", "line", "cause"),
    [
        ("x.csv", "d6,Sky\n1-2,Rain\n4-6,Sun", 3, "no row has 3"),
        ("x.csv", "d6,Sky\n1-2,Rain\n3-5,Sun", 3, "no row has 6"),
        ("x.csv", "d6,Sky\n1-3,Rain\n\n3-6,Sun", 4, "3-6 overlaps 1-3 on line 2"),
        ("x.csv", "d6,Sky\n1-3,Rain\n6-4,Sun", 3, "runs backwards"),
        ("x.csv", "d6,Sky\n1-3,Rain\n4-7,Sun", 3, "d6 cannot roll 7"),
        ("x.csv", "d66,Sky\n11-17,Rain\n21-66,Sun", 2, "d66 cannot roll 17"),
        ("x.csv", "d6,Sky\n1-3,Rain\n4-6,", 3, "has no result"),
        ("x.csv", "d6,Sky\n1-6,Rain\n,Sun", 3, "has no number"),
        ("x.csv", "d6,Sky\n1-3,Rain\nfour,Sun", 3, "not a number"),
        ("x.csv", "Roll,Sky\n6-,Rain\n7-9,Fog\n10+,Sun", 2, "odds depend on the dice"),
        ("x.csv", "Roll,Sky\n2-Jan,Rain\n6-Mar,Sun", 2, "turned into a date"),
        ("x.csv", "2-Jan,Rain\n3,Fog\n6-Apr,Sun", 1, "turned into a date"),
        ("x.csv", "d6,Sky\n1-3,Rain,hail\n4-6,Sun", 2, "more cells"),
        ("x.csv", "1,Rain,hail\n2,Fog,mist\n3,Sun", 1, "more cells"),
        ("x.csv", 'd6,Sky\n1-3,"Rain\n4-6,Sun', 2, "never closed"),
        ("x.csv", "Sky,Weight\nRain,often\nSun,2", 2, "is no weight"),
        ("x.md", "## Sky\n1. Rain\n2. Fog\n4. Sun", 4, "no row has 3"),
        ("x.md", "## Sky\n- [Sea] mist\n## Sea\n- [Sky] blue", 4, "loop (Sky > Sea > Sky)"),
        ("x.txt", "1. Rain\nFog\n2. Sun", 2, "has no number"),
        ("x.json", '{"rows": [\n{"min": 1,}]}', 2, "not valid JSON"),
        ("x.json", '{"rows": [\n{"min": 1, "max": 1.5, "text": "a"}]}', 2, "whole numbers"),
        (
            "x.json",
            '{"rows": [{"min": 1, "max": 1, "text": "a"},\n{"min": 3, "max": 4, "text": "b"}]}',
            2,
            "gap",
        ),
    ],
)
def test_a_fault_is_reported_with_its_line(name, text, line, cause):
    message = refusal(tables_in, name, text)
    assert message.startswith(f"{name}, line {line}: ") and cause in message


@pytest.mark.parametrize(
    ("name", "text", "rows", "remark"),
    [
        ("x.txt", "Ash, Birch, Cedar", THREE, "line 1: read as 3 rows"),
        ("x.txt", "1. Ash   3. Cedar\n2. Birch   4. Dun", f"{THREE}; 4 Dun", "line 1: read as 4 rows"),
        ("x.txt", "Ash\n\nBirch\nCedar", THREE, 'line 1: "Ash" is read as a row'),
        ("x.txt", "Ash\nBirch\n\nCedar\nDun", f"{THREE}; 4 Dun", 'line 4: "Cedar" is read as a row'),
        ("x.txt", "Trees\n- Ash\n- Birch\n- Cedar", THREE, 'line 1: "Trees" is read as a title'),
        ("x.csv", "Ash\nBirch\nCedar", THREE, 'line 1: "Ash" is read as a row'),
        ("x.csv", "Oak,Eel\nAsh,Pike", "1 Ash", 'line 1: "Oak, Eel" is read as the header'),
        ("x.csv", "Ash,9\nBirch,2\nCedar,5", THREE, "line 1: figures under no header are left out"),
        ("x.csv", "By,Jo\nd1,Tree\n1,Ash", "1 Ash", 'line 1: left out "By, Jo"'),
        ("x.md", "---\nby: Jo\n---\n\n| d1 | Sky |\n|-|-|\n| 1 | Ash | b |", "1 Ash", 'line 7: left out "b"'),
        ("x.csv", "d3,Tree,,\n1,Ash,,check\n2,Birch,,\n3,Cedar,,", THREE, 'line 2: left out "check"'),
        ("x.csv", "d3,Tree\n1,Ash,,check\n2,Birch\n3,Cedar", THREE, 'line 2: left out "check"'),
        ("x.md", "- Ash\n- Birch\nCedar", THREE, 'line 3: "Cedar" is read as a row'),
        ("x.md", "| Tree |\n|-|\n| Ash |\nBirch", "1 Ash", 'line 4: left out "Birch"'),
        ("x.md", "## Names\nOak\n\n- Ash", "1 Ash", 'line 2: left out "Oak"'),
        ("x.md", "## d6 trees\n- Ash\n- Birch\n- Cedar", THREE, 'line 2: "d6 trees" has 3 rows'),
        (
            "x.md",
            "- Ash\n## Weather\nIt is said to be bad in the fens.",
            "1 Ash",
            "line 3: left out the prose",
        ),
        ("x.md", "- Ash\n\n<table><tr><td>Oak</td></tr></table>", "1 Ash", "line 3: a table inside HTML"),
    ],
)
def test_a_guess_is_told(name, text, rows, remark):
    said = []
    assert next(iter(tables_in(name, text, said).values())) == rows
    assert len(said) == 1 and said[0].startswith(f"{name}, {remark}")


@pytest.mark.parametrize("nested", [False, True])
def test_datasworn_in_both_versions(nested):
    typed = [(1, 2, "[Rain](id:fen/rain)"), (3, 3, "__Fog__"), (None, None, "Never"), (4, 6, "Sun")]
    rolls = [({"min": low, "max": high}, text) for low, high, text in typed]
    rows = [({"roll": roll if roll["min"] else None} if nested else roll) | {"text": t} for roll, t in rolls]
    assert tables_in("x.json", datasworn(sky=oracle(rows))) == {"Sky": SKY}
    assert read_tables(written("x.json", datasworn(sky=oracle(rows))))[0].licence == "CC0"
