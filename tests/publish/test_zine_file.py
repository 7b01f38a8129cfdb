"""A zine's file: reading it, being told of mistakes, and writing it back."""

import tomllib
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from sunbright.publish.description import Image, Map, Prompts, Ruled, Saved, Words, Zine
from sunbright.publish.zine import Press, make_zine
from sunbright.publish.zine_file import read_zine, zine_from_text, zine_text
from sunbright.publish.zine_keys import head_table, part_table, picked, with_options
from sunbright.rules.errors import SunbrightError

FILE = '''\
# Second printing.
title = "Low Water"  # Not High.
qr = false
with = "knack"

[[page]]
words = """
[[page]]
seed = 3
# A heading"""
# The good one.
[[page]]
seed = 52
passages = 3  # Four was cramped.
names = { 2 = "Printer Canal" }

# From the shelf.
[[page]]
journey = "salt-road"

[[page]]
oracles = true
'''


def read(text):
    return zine_from_text(text, Path("z.toml"))


def tables(zine):
    return head_table(zine), [part_table(part) for part in zine.pages]


def test_a_file_gives_its_options_and_its_pages_in_order():
    zine = read(FILE)
    assert (zine.title, zine.setup) == ("Low Water", {"options": ["knack"]})
    assert [type(part) for part in zine.pages] == [Words, Map, Saved, Prompts]
    assert zine.pages[0].words == "[[page]]\nseed = 3\n# A heading"
    assert zine.pages[1].setup == {"seed": "52", "passages": 3, "names": ["", "Printer Canal"]}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_it_reads_the_same_as_windows_saves_it(encoding):
    text = FILE.replace("Low", "Löw")
    Path("z.toml").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert tables(read_zine(Path("z.toml"))) == tables(read(text))


def test_pasted_spaces_and_numbers_in_quotes_are_taken():
    pasted = FILE.replace("passages = 3 ", 'passages\xa0=\xa0"3"\xa0')
    assert tables(read(pasted)) == tables(read(FILE))


def test_writing_back_keeps_each_comment_with_its_page_and_touches_only_what_changed():
    zine = read(FILE)
    assert zine_text(zine).split() == FILE.split()
    words, chart, saved, _ = zine.pages
    chart = replace(chart, setup={**chart.setup, "passages": 4, "title": "Mine"})
    changed = replace(zine, title="Ebb", price="£5", pages=[saved, chart, Ruled(2), words])
    text = zine_text(changed)
    assert 'title = "Ebb"  # Not High.\nqr = false\nwith = "knack"\n' in text
    assert (
        '# From the shelf.\n[[page]]\njourney = "salt-road"\n\n# The good one.\n[[page]]\nseed = 52' in text
    )
    assert "passages = 4  # Four was cramped." in text
    assert tables(read(text)) == tables(changed)


AWKWARD = st.lists(
    st.sampled_from(['"', '"""', "'''", "\\", "\n", "\r", "[[page]]", "#", " ", "é", "\t", "a = 1"])
)


@settings(max_examples=20)
@example("\nA", 'A\n"')
@given(AWKWARD.map("".join), AWKWARD.map("".join))
def test_any_words_survive_being_written_and_read_twice(first, second):
    zine = Zine([Words(words=first), Image("a.png", caption=second, rotate=90)], blurb=second, title=first)
    again = read(zine_text(zine))
    assert tables(again) == tables(zine)
    swapped = replace(again, blurb=first, pages=[again.pages[1], replace(again.pages[0], words=second)])
    assert tables(read(zine_text(swapped))) == tables(swapped)


@pytest.mark.parametrize(
    "text",
    [
        'seeds = ["1", "2"]\nno-duplex = true\nbleed = true\n',
        'page = [{ seed = "1" }, { blank = true }]\n',
        '[[page]]\ntext = """\nTwo\nlines"""\n[[page]]\nseed = "1"\n[page.names]\n3 = "Third"\n',
        'Title = "A"\npage_numbers = true\n[[Pages]]\nSeed = "1"\nitem = "rope"\ndate = 2031-05-01\n',
    ],
)
def test_other_ways_of_saying_it_are_written_back_as_the_same_zine(text):
    zine = read(text)
    assert zine.pages and tables(read(zine_text(zine))) == tables(zine)
    renamed = replace(
        zine, pages=[replace(one, setup={"seed": "9"}) if isinstance(one, Map) else one for one in zine.pages]
    )
    assert tables(read(zine_text(renamed))) == tables(renamed)


MAP = '[[page]]\nseed = "1"\n'


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        ('title = "A"\nauthor = “Jo”\n', 2, "straight quotes"),
        ('title = "A"\nblurb = """\nNever closed\n\n[[page]]\n', 2, "not TOML"),
        ('\ntitel = "A"\n', 2, "Did you mean title?"),
        ("\n\nprice = 4.50\n", 3, "in quotes"),
        ('\nink = "beige-ish"\n', 2, "beige-ish"),
        ('\nlayout = "scroll"\n', 2, "booklet"),
        ('\nfont = "none.ttf"\n', 2, "no file"),
        ('\n[page]\nseed = "1"\n', 2, "two brackets"),
        ('\nimage = "a.png"\n', 2, "Put [[page]] above it"),
        (f"{MAP}\n# Why\n[[page]]\n", 5, "does not say what it holds"),
        (f"{MAP}{MAP}pasages = 3\n", 5, "Did you mean passages?"),
        (f'{MAP}{MAP}passages = "three"\n', 5, "whole number"),
        (f'{MAP}image = "a.png"\n', 3, "Put [[page]] above each"),
        (f'{MAP}author = "Jo"\n', 3, "above the first [[page]]"),
        (f'{MAP}[cover]\nimage = "a.png"\n', 3, "no heading [cover]"),
        (f'{MAP}names = {{ 7 = "Far" }}\n', 3, "1 to 6"),
        (f"{MAP}\npassages = 9\n", 4, "Give passages from 1 to 6"),
        (f'{MAP}passages = 1\nnames = {{ 2 = "Far" }}\n', 4, "no Passage 2, only 1 Passage"),
        (f"pages = 12\n{MAP}", 1, "as long as its pages"),
        (f'passages = 2\n{MAP}with = ["luck"]\n', 4, "no optional rule 'luck'"),
        (f'\nrules = "chess"\n{MAP}', 2, "no set of rules"),
        (f'{MAP}rules = "rove"\n\nmight = 99\n', 5, "99"),
        (f'{MAP}\nsetting = "atlantis"\n', 4, "wayfarer"),
        (f'{MAP}\nitem = ["rope", ""]\n', 4, ""),
        ('\n[[page]]\nmap = "2345-6789"\n', 3, "slip"),
        ('\n[[page]]\njourney = "nowhere"\n', 3, "nowhere"),
        ('[[page]]\nheading = "A"\ntext = "missing.md"\n', 3, "no file"),
        ('[[page]]\ncaption = "A"\nimage = "z.toml"\n', 3, "no picture"),
        (f"{MAP}mount = true\n", 3, "Only an expedition"),
        ('\nseed = ""\n', 2, "seed is empty"),
        (f'[[page]]\nwords = "{"> " * 150}deep"\n', 2, "nested too deeply"),
        ("[[page]]\nruled = 0\n", 2, "1 to 200"),
        ('count = 0\ncover = "missing.png"\n', 2, "no file"),
        ("count = 0\nqr = true\n", 2, "needs an address"),
        (f'\ntitle = "{"Long " * 300}"\ncount = 0', 2, "more than a cover can hold"),
        (f'land = "none"\nblurb = "{"Long " * 900}"\ncount = 0', 2, "cannot hold all of the blurb"),
        (f'land = "none"\ncredits = "{"Long " * 900}"\ncount = 0', 2, "cannot hold all of the credits"),
        (f"\nweek = true\n{MAP}", 2, "A week is seven"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_mistake_is_reported_with_its_line_and_names_no_flag(text, line, says):
    Path("z.toml").write_text(text)
    with pytest.raises(SunbrightError) as refusal:
        make_zine(read_zine(Path("z.toml")), Press(lambda _: None))
    message = str(refusal.value)
    assert message.startswith(f"z.toml, line {line}: ") and says in message and " --" not in message


@pytest.mark.parametrize(
    "page", ['text = "../secret.md"', 'words = "![](../secret.md)"', 'seed = 1\npack = "../secret.md"']
)
def test_a_sealed_zine_reads_nothing_outside_its_folder(page):
    Path("secret.md").write_text("rope")
    Path("zine").mkdir()
    zine = zine_from_text(f"[[page]]\n{page}\n", Path("zine/z.toml"), sealed=True)
    with pytest.raises(SunbrightError, match="outside the zine’s folder"):
        make_zine(zine, Press(pytest.fail))


def test_seeds_and_codes_are_told_apart():
    code = "4KYY-2WVW-TH4D7"
    found = [
        one.setup
        for one in picked([f"52-3, salt road,{code},{code.lower()}", f"seed {code},map {code} · seed x"])
    ]
    assert found == [
        {"seed": "52-3"},
        {"seed": "salt road"},
        {"map": code},
        {"map": code.lower()},
        {"seed": code},
        {"map": code, "seed": "x"},
    ]
    with pytest.raises(SunbrightError, match="slip"):
        picked([code.replace("K", "H")])


def test_every_option_of_the_command_is_a_key_of_the_file():
    from sunbright.cli.zine import command

    for flag in {one.opts[-1] for one in command.params[1:]} - {
        "--output",
        "--new",
        "--jobs",
        "--format",
        "--no-save",
        "--help-all",
    }:
        with pytest.raises(SunbrightError, match=r"takes|numbered") as refusal:
            with_options(Zine(), tomllib.loads(f"{flag[2:]} = {{ wrong = 1 }}"))
        assert "no key" not in str(refusal.value), flag
