"""What holds for every reader: the same result however a file was saved, no crash, and limits."""

import csv
import io
import json
import re
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sunbright import SunbrightError, new_journey
from sunbright.tables.pack_file import read_pack
from sunbright.tables.setting_file import load_setting
from sunbright.tables.table_file import read_tables
from tests.own_files import pack_in, refusal, tables_in, written

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
WORDS = st.sampled_from(["Heron", "café", "Orla’s", "ford", "Größe", "eel", "O'Hare", "well-fed", "£", "&"])
NAMES = st.builds(lambda first, rest: " ".join([first, *rest]), st.just("Ash"), st.lists(WORDS, max_size=3))
TEXTS = st.builds(
    str.join, st.sampled_from([", ", "; ", ' "so" ', " – "]), st.lists(NAMES, min_size=1, max_size=2)
)


def setting_in(name, text):
    return load_setting(written(name, text))


def as_sheet(rows, separator, title):
    out = io.StringIO()
    blank = [""] * (len(rows[0]) - 1)
    above = [["Fen book", *blank], ["", *blank]] if title else []
    csv.writer(out, delimiter=separator, lineterminator="\n").writerows([*above, *rows])
    return out.getvalue()


def as_markdown(rows):
    lines = [rows[0], ["-"] * len(rows[0]), *rows[1:]]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


@st.composite
def saved(draw, text):
    """With an empty row anywhere below the first two, and any line end and encoding."""
    lines = text.split("\n")
    lines.insert(draw(st.integers(2, len(lines))), "")
    return draw(st.sampled_from(["\n", "\r\n", "\r"])).join(lines).encode(draw(st.sampled_from(ENCODINGS)))


@settings(max_examples=200)
@given(st.data(), st.sets(st.integers(1, 99), min_size=1, max_size=8), st.sampled_from("-–"))
def test_a_table_comes_back_the_same_from_any_kind_of_file(data, cuts, dash):
    rows = [(a + 1, b, data.draw(TEXTS)) for a, b in pairwise([0, *sorted(cuts), 100])]
    typed = [[f"{a % 100:02}" + (f"{dash}{b % 100:02}" if b > a else ""), text] for a, b, text in rows]
    headed, half = [["d100", "Sky"], *typed], (len(typed) + 1) // 2
    folded = [left + right for left, right in zip(typed[:half], [*typed[half:], ["", ""]], strict=False)]
    sheet = as_sheet(headed, data.draw(st.sampled_from(",;\t|")), data.draw(st.booleans()))
    oracle = {"name": "Sky", "rows": [{"min": a, "max": b, "text": text} for a, b, text in rows]}
    files = [
        ("x.csv", sheet),
        ("x.md", as_markdown(headed)),
        ("x.md", as_markdown([headed[0] * 2, *folded])),
        ("x.txt", "Sky:\n" + "".join(f"{span} {text}\n" for span, text in typed)),
        ("x.json", json.dumps(oracle, indent=1, ensure_ascii=False)),
    ]
    name, text = data.draw(st.sampled_from(files))
    (table,) = read_tables(written(name, data.draw(saved(text))))
    assert (table.name, table.fault) == ("Sky", "")
    assert [(r.low, r.high, r.text, r.weight) for r in table.rows] == [
        (a, b, t, b - a + 1) for a, b, t in rows
    ]


@settings(max_examples=150)
@given(
    st.data(),
    st.lists(
        st.tuples(NAMES, st.integers(1, 999), st.sampled_from(["sound", "worn", "frayed", "émoussé"])),
        min_size=1,
        max_size=5,
    ),
    st.permutations(range(3)),
    st.sampled_from([str.upper, str.lower, str.title]),
)
def test_a_pack_comes_back_the_same_from_any_kind_of_file(data, things, order, case):
    rows = [[str(row[n]) for n in order] for row in [[*map(case, ["item", "qty", "condition"])], *things]]
    files = [
        ("k.csv", as_sheet(rows, data.draw(st.sampled_from(",;\t|")), data.draw(st.booleans()))),
        ("k.md", as_markdown(rows)),
        ("k.txt", "".join(f"{count}x {name} ({word})\n" for name, count, word in things)),
        ("k.md", "".join(f"- {name} x{count}, {word}\n" for name, count, word in things)),
    ]
    name, text = data.draw(st.sampled_from(files))
    items = read_pack(written(name, data.draw(saved(text))))
    assert [(item.name, item.count, item.condition) for item in items] == things


@settings(max_examples=30)
@given(st.data(), st.lists(TEXTS, min_size=1, max_size=4))
def test_a_setting_comes_back_the_same_however_it_was_saved(data, rows):
    text = f"[name]\nany = {json.dumps(rows, indent=2, ensure_ascii=False)}\n"
    assert [row.text for row in setting_in("w.toml", data.draw(saved(text))).tables["name"]] == rows


SCRAPS = [
    *'\n\n\n\n,,;\t||"-[]():>#*=',
    *[
        "  ",
        "\n- ",
        "\n  - ",
        "\n1. ",
        "\n## ",
        "\n|-|-|\n",
        "\n```\n",
        "**",
        "~~",
        "²",
        "٣",
        "00",
        "0",
        "1",
        "2",
    ],
    *["1-2", "3-6", "6-", "4+", "2-Jan", "2x ", "d6", "2d6", "d66", "Roll", "Min", "Max", "Weight", "Table"],
    *["Names", "[Names]", "Setbacks", "Item", "Qty", "Slot", "Pack", "Total", "Tools", "worn", "oar", "Ash"],
]


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from(SCRAPS), max_size=40).map("".join), st.sampled_from(["x.md", "x.csv", "x.txt"])
)
def test_any_jumble_is_read_or_refused_by_name(text, name):
    path = written(name, text)
    try:
        assert all(item.name for item in read_pack(path))
    except SunbrightError as error:
        assert str(error).startswith(name)
    try:
        tables = load_setting(None, [path]).tables.values()
        assert all(table and all(row.text and row.weight > 0 for row in table) for table in tables)
    except SunbrightError as error:
        assert str(error).startswith(name)


@pytest.mark.parametrize("read", [tables_in, pack_in, setting_in])
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "x.txt is empty"),
        (b"PK\x03\x04rest", "x.txt is a workbook"),
        (b"%PDF-1.7", "x.txt is a PDF"),
        ("oar\nБолото".encode("cp1251"), "x.txt, line 2: this is not UTF-8, UTF-16 or Windows-1252"),
        ("café\n".encode() + "café".encode("cp1252"), "x.txt, line 2: this is not UTF-8, but other parts"),
        ("oar\nnet".encode("utf-16")[:-1], "x.txt, line 2: the UTF-16 text is damaged"),
        (b"oar\n\x07net", "x.txt, line 2: there is a control character"),
    ],
)
def test_what_is_not_text_is_refused(read, data, cause):
    assert refusal(read, "x.txt", data).startswith(cause)


def test_a_file_of_another_kind_is_refused():
    assert "--setting" in refusal(tables_in, "w.toml", 'title = ["Home"]')
    assert "is HTML" in refusal(tables_in, "x.html", "<table><tr><td>Ash</td></tr></table>")
    assert "is JSON" in refusal(pack_in, "k.json", '{"items": []}')
    assert "is a folder" in refusal(read_pack, Path())
    assert "Cannot read" in refusal(read_tables, Path("missing.md"))


def chain(length, row):
    links = "".join(f"T{n}:\n{row.format(f'[T{n + 1}]')}\n" for n in range(length))
    return f"Names:\n[T0]\n{links}T{length}:\nEnd\n"


@pytest.mark.parametrize(
    ("read", "name", "make", "limit"),
    [
        (tables_in, "x.txt", lambda: "a" * 20_000_001, "20 MB"),
        (tables_in, "x.txt", lambda: "a\n" * 50_001, "50,000 lines"),
        (tables_in, "x.txt", lambda: "a" * 50_001, "50,000 characters in a line"),
        (tables_in, "x.txt", lambda: "a" * 10_001, "10,000 characters"),
        (tables_in, "x.csv", lambda: ("a," * 101 + "\n") * 2000, "200,000 cells"),
        (tables_in, "x.csv", lambda: ("a," * 201 + "\n") * 2, "200 columns"),
        (tables_in, "x.txt", lambda: "T:\na\n" * 5001, "5,000 tables"),
        (tables_in, "x.md", lambda: ("a" * 999 + "\n") * 2001, "2,000,000 characters"),
        (tables_in, "x.md", lambda: ("[" * 101 + "\n") * 1000, "100,000 marks"),
        (tables_in, "x.md", lambda: "".join(f"{'  ' * n}- a\n" for n in range(45)), "limit of 40"),
        (tables_in, "x.json", lambda: '{"a":' * 100_000, "limit of 40"),
        (tables_in, "x.json", lambda: "[" + "[]," * 200_000, "200,000 JSON objects"),
        (tables_in, "x.csv", lambda: "Roll,Sky\n1-999999999,Rain", "1,000,000 sides"),
        (tables_in, "x.txt", lambda: chain(3000, "{}"), "50 tables deep"),
        (tables_in, "x.txt", lambda: chain(30, "{0}{0}{0}"), "1,000 rolls"),
        (tables_in, "x.txt", lambda: chain(3, "{}" + "a" * 9000), "20,000 characters"),
        (pack_in, "k.txt", lambda: "oar\n" * 501, "at most 500 things"),
        (setting_in, "w.toml", lambda: "#" * 1_000_001, "1,000,000 characters"),
        (setting_in, "w.toml", lambda: "title = " + "[" * 100_000, "nested past the limit"),
    ],
)
def test_a_limit_is_named_when_it_is_passed(read, name, make, limit):
    assert re.match(rf"{name}.*{limit}", refusal(read, name, make()))


def test_references_within_the_limits_are_rolled_to_the_end():
    setting = load_setting(None, [written("x.txt", chain(48, "{}"))])
    assert new_journey(seed=1, passages=1, setting=setting).setup.route.names == ("End",)
