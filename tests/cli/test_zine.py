import re
from io import BytesIO
from itertools import islice
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

import sunbright
from sunbright.cli.serve import application
from sunbright.plot.map_code import read
from sunbright.publish.contents import from_seed, journey_from, usable_seeds
from sunbright.rules.errors import SunbrightError
from sunbright.rules.facts import Noted
from sunbright.rules.journey import Entry, Journey
from sunbright.store.shelf import locate
from sunbright.tables.setting_file import load_setting
from tests.folding import folded, printed_sides
from tests.zines import bookmarks, command_on, run, words, zine

NUMBER = re.compile(r"SUNBRIGHT (seed|map) (\S+)")


def test_seven_maps_fold_from_two_sheets_into_the_sixteen_pages_of_the_reading_copy():
    flags = '--seed 52 --title "R&D <b> (1\\2)" --author Ines'
    sides, width, height = printed_sides(zine(flags))
    assert (len(sides), round(width), round(height)) == (4, 210, 297)
    booklet = [
        "".join(sorted("".join(m.what for m in page).replace(" ", "")))
        for page in folded(sides, width, height, "long")
    ]
    pages = words(zine(f"{flags} --layout pages"))
    assert booklet[:15] == ["".join(sorted(page.replace(" ", ""))) for page in pages[:15]]
    assert len(pages) == 16
    assert "R&D <b> (1\\2)" in pages[0] and "Ines" in pages[0]
    assert [seed_on(page) for page in pages[1:15:2]] == from_seed_list("52", 7)
    assert "How to play" in pages[15] and "Speak the Sky" in pages[15]


def seed_on(page):
    label, number = NUMBER.search(page).groups()
    return read(number).seed if label == "map" else number


@pytest.mark.parametrize(
    ("setting", "skipped"),
    [
        ("wayfarer", [138, 185, 250, 342, 366, 370, 450, 566, 581]),
        ("alien", [138, 185, 250, 342, 366, 370, 450, 566, 581]),
    ],
)
def test_a_zine_skips_the_seeds_that_the_first_release_skipped(setting, skipped):
    seeds = set(islice(usable_seeds("52", 1, load_setting(setting)), 600))
    assert [n for n in range(1, 601) if f"52-{n}" not in seeds] == skipped


def from_seed_list(seed, count, **more):
    return [source.setup["seed"] for source in from_seed({"seed": seed}, count, **more).sources]


def pictures(pdf):
    """Each page's drawing, which is named for a hash of its operators."""
    return [sorted(page["/Resources"]["/XObject"]) for page in PdfReader(BytesIO(pdf)).pages]


@pytest.mark.parametrize(
    ("flags", "land"),
    [
        ("--count 2 --min-passages 4", "full"),
        ("--count 1 --passages 2 --reverse --setting alien --with knack", "full"),
        ("--count 1 --faces 6,1,3", "none"),
        ("--count 1 --passages 2 --rules rove --no-weather --might 13", "none"),
    ],
)
def test_a_footer_gives_spread_the_same_map(flags, land):
    pdf = zine(f"--seed foot {flags} --layout spreads --land {land}")
    maps = [(n, found) for n, page in enumerate(words(pdf)) if (found := NUMBER.search(page))]
    assert maps and "--" not in " ".join(words(pdf))
    for n, found in maps[:2]:
        run(f"spread --{found[1]} {found[2]} --land {land} -o again.pdf")
        again = Path("again.pdf").read_bytes()
        assert pictures(again)[0] == pictures(pdf)[n]
        assert words(again)[0].split("SUNBRIGHT")[0] == words(pdf)[n].split("SUNBRIGHT")[0]


@pytest.mark.parametrize(
    "flags",
    [
        "--count 1 --bleed",
        """--seed "two words" --count 1 --title 'It costs $5' --author "Jo O'Neil" --ink black""",
        '--count 1 --played --policy spend --item "rope, worn" --item lamp --with wear,landmark',
        "--count 1 --passages 1 --rules expedition --no-weather --helmet --senses -1",
    ],
)
def test_the_command_in_the_metadata_makes_the_same_bytes(flags):
    first = zine(f"--layout pages {flags}")
    run(f"{command_on(first)} -o again.pdf")
    assert Path("again.pdf").read_bytes() == first


def test_a_long_command_costs_no_page_and_no_page_prints_a_flag():
    items = [f"keepsake-{n}-of-a-very-long-and-winding-road" for n in range(24)]
    pdf = zine(f"--seed 52 --count 3 --layout pages {' '.join(f'--item {item}' for item in items)}")
    assert re.findall(r"--item (\S+)", command_on(pdf)) == items
    assert "seed is 52." in words(pdf)[-1] and "--" not in " ".join(words(pdf))


def test_seeds_are_skipped_for_short_routes_and_repeated_titles_and_never_altered():
    journeys = [sunbright.summary(sunbright.new_journey(seed=f"s-{k}")) for k in range(1, 13)]
    long = [one["seed"] for one in journeys if len(one["passages"]) >= 4]
    assert 0 < len(long) < 12
    assert from_seed_list("s", len(long), least_passages=4) == long

    Path("few.toml").write_text('title = ["North", "South", "East", "north"]\n')
    setup = {"seed": "s", "setting": "few.toml", "passages": 1}
    titles = [journey_from(source).setup.route.title.lower() for source in from_seed(setup, 3).sources]
    assert sorted(titles) == ["east", "north", "south"]
    with pytest.raises(SunbrightError, match="only 3 different titles"):
        from_seed(setup, 4)


@pytest.mark.parametrize(
    ("count", "flags", "padding", "pages"),
    [
        (3, "", [], 8),
        (2, "", ["Prompts"], 8),
        (1, "", ["Prompts"], 8),
        (4, "", ["Prompts", "The odds"], 16),
        (4, "--played", ["The odds", "Your own road", "Notes"], 16),
        (3, "--oracles", ["Prompts", "The odds", "Your own road"], 16),
        (1, "--played --oracles", ["Prompts"], 8),
    ],
)
def test_prompt_tables_and_then_padding_fill_whole_sheets(count, flags, padding, pages):
    pdf = zine(f"--seed 2 --count {count} --faces 1,1 {flags}")
    assert [title for title, _ in bookmarks(pdf)][1 + count :] == [*padding, "How to play"]
    assert len(words(pdf)) * 4 == pages
    assert ("Roll on the tables" in words(pdf)[0]) == ("Prompts" in padding)


def test_prompt_tables_can_be_asked_for_without_a_binding():
    assert bookmarks(zine("--count 1 --passages 1 --layout spreads --oracles"))[1:] == [("Prompts", 2)]
    run("zine --count 1 --passages 1 --land none --oracles -o maps/")
    assert "WHEN YOU ROLL UNDER" in words(Path("maps/prompts.pdf").read_bytes())[0]


def test_blank_expeditions_share_one_rules_spread_and_played_ones_need_none():
    flags = "--seed 1 --count 2 --passages 1 --rules rove --layout spreads"
    blank, played = zine(flags), zine(f"{flags} --played")
    assert [page for _, page in bookmarks(blank)] == [1, 2, 4]
    assert bookmarks(blank)[0][0] == "Rules: rove" and len(words(blank)) == 5
    assert [title for title, _ in bookmarks(played)] == [title for title, _ in bookmarks(blank)][1:]


def test_a_hopeless_traveller_is_warned_of_once():
    setup = {"seed": 1, "passages": 1, "rules": "expedition", "wayfinder": "none"}
    (caution,) = from_seed(setup, 7, week=True).cautions()
    assert "no wayfinder" in caution


def shelved(name, note=""):
    journey = sunbright.autoplay(sunbright.new_journey(seed=name, passages=1, title=name.title()))
    if note:
        journey = Journey(journey.setup, (*journey.log, Entry("note", (Noted(0, "note", note),))))
    sunbright.save(journey, locate(name))
    return journey


def test_saved_journeys_keep_their_order_their_words_and_their_facing_pages():
    long = [f"word{n}" for n in range(700)]
    shelved("wordy", " ".join(long))
    shelved("brief")
    pdf = zine("wordy brief --layout pages")
    marks, pages = dict(bookmarks(pdf)), words(pdf)
    assert marks["Wordy"] == 2 and marks["Brief"] > 4 and marks["Brief"] % 2 == 0
    assert re.findall(r"word\d+", " ".join(pages[: marks["Brief"] - 1])) == long
    assert "as first travelled" in pages[0]
    assert command_on(pdf) == "zine wordy brief --layout pages --land none"


def test_the_browsers_zine_is_the_one_that_its_command_makes():
    shelved("one")
    order = {"names": ["one"], "title": "Ours", "paper": "a5", "land": "none"}
    made = application().test_client().post("/api/zine", json=order, headers={"Origin": "http://localhost"})
    assert made.data == zine("one --title Ours --paper a5")


@pytest.mark.parametrize(
    ("flags", "files", "says"),
    [
        ("", ["t.pdf"], ["8 pages on 1 sheet of A4", "long edge", "Cut across"]),
        ("--paper a5", ["t.pdf"], ["4 pages on 1 sheet of A5", "short edge"]),
        ("--paper letter --flip short", ["t.pdf"], ["scaled to 94%", "short edge"]),
        ("--no-duplex", ["t-fronts.pdf", "t-backs.pdf"], ["Print t-fronts.pdf", "Print t-backs.pdf"]),
        ("--no-duplex --flip short", ["t-fronts.pdf", "t-backs.pdf"], ["over on their short edge"]),
        ("--layout pages --bleed 5", ["t.pdf"], ["4 A6 pages", "5 mm of bleed"]),
        ("--layout spreads --paper a4", ["t.pdf"], ["1 spread, one to a sheet of A4", "Cut at"]),
    ],
)
def test_it_names_its_files_and_says_how_to_print_them(flags, files, says):
    said = run(f"zine --count 1 --passages 1 --land none --title T {flags}")
    assert said.splitlines()[: len(files)] == [str(Path("output", name)) for name in files]
    assert sorted(path.name for path in Path("output").iterdir()) == sorted(files)
    assert [phrase for phrase in says if phrase not in said] == []


def test_another_zine_of_the_same_title_overwrites_nothing():
    for seed in "aba":
        run(f"zine --seed {seed} --count 1 --passages 1 --land none --title T --layout spreads")
    assert sorted(path.name for path in Path("output").iterdir()) == ["t-2.pdf", "t.pdf"]


@pytest.mark.parametrize(("form", "start"), [("pdf", b"%PDF"), ("png", b"\x89PNG"), ("svg", b"<")])
def test_a_folder_gets_a_file_a_spread_and_a_contact_sheet(form, start):
    run(f"zine --seed f --count 2 --passages 1 --unnamed --land none --format {form} -o maps/")
    *spreads, contact = sorted(Path("maps").iterdir())
    assert [path.name for path in spreads] == [f"0{n}-journey-f-{n}.{form}" for n in (1, 2)]
    assert all(path.read_bytes().startswith(start) for path in spreads)
    with Image.open(contact) as sheet:
        assert contact.name == "contact-sheet.png" and sheet.width > 2 * sheet.height


def test_a_full_contact_sheet_starts_another(monkeypatch):
    monkeypatch.setattr("sunbright.publish.loose.PER_SHEET", 2)
    said = run("zine --count 3 --passages 1 --land none -o seeds.png")
    assert said.splitlines()[:2] == ["seeds.png", "seeds-page-2.png"]
    with Image.open("seeds.png") as first, Image.open("seeds-page-2.png") as second:
        assert first.width > 1.9 * second.width


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        ("--count 2001", "1 to 2000"),
        ("--count 0", "1 to 2000"),
        ("--week --count 5", "Leave out --count"),
        ("--week --faces 1,2", "--faces"),
        ("--policy spend", "Without --played"),
        ("--passages 2 --min-passages 3", "fewer than --min-passages"),
        ("--bleed", "Only --layout pages"),
        ("--layout pages --bleed 11", "up to 10 mm"),
        ("--layout pages --bleed nan", "up to 10 mm"),
        ("--layout pages --flip long", "Leave out --flip"),
        ("--layout pages --paper a4", "each sheet is one page"),
        ("--oracles -o seeds.png", "Leave out --oracles"),
        ("--format png", "Only a folder"),
        ("--title T -o maps/", "no cover"),
        ("-o zine.svg", "End the name in .pdf"),
        ("-o plain/zine.pdf", "plain is a file"),
        ("-o folder.pdf/ --flip long", "no cover or binding"),
        ("nowhere", "nowhere"),
        ("nowhere --seed 1", "bound as they are"),
        (f"--title {'long' * 900}", "more than a cover can hold"),
    ],
    ids=lambda text: text[:30],
)
def test_bad_input_is_refused_before_any_map_is_drawn(flags, says, monkeypatch):
    monkeypatch.setattr("sunbright.publish.zine.shared_out", lambda *_: pytest.fail("drew a map"))
    Path("plain").touch()
    with pytest.raises(SunbrightError, match=says):
        run(f"zine {flags}")
    assert [path.name for path in Path().iterdir() if path.name != "shelf"] == ["plain"]


def test_the_padding_is_owned_up_to():
    assert "The 4 pages before the back cover are padding" in run("zine --count 1 --seed 1 -o a.pdf")
    assert "padding" not in run("zine --count 1 --seed 1 --for shop -o b.pdf")
