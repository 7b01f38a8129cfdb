"""`list`, `show`, `note` and `render`, and how a name finds a journey."""

import json
import os
from pathlib import Path

import pytest
from pypdf import PdfReader

import sunbright
from sunbright.rules.journey import OPTIONS
from sunbright.store.shelf import locate, shelf_folder, shelf_journeys
from tests.playing import SET_OUT, notes, play, refused, run, saved

CODES = "\x1b[2J\x1b]0;title\x07\x9b31m\x08\u202e"


def test_list_puts_the_last_played_first_and_names_what_it_cannot_open():
    assert "empty" in run("list").out
    play(*SET_OUT, flags="--title Slow")
    run("play", "done", "--auto", "--title", "Quick", "-o", "a.md")
    (shelf_folder() / "bad.json").write_text("{")
    for age, name in enumerate(["trip", "bad", "done"]):
        os.utime(shelf_folder() / f"{name}.json", (1000 - age,) * 2)
    ran = run("list")
    assert ran.said.endswith("trip Slow travelling, 0 of 3 crossed bad cannot be opened done Quick arrived")
    assert "bad.json is damaged" in ran.err


def test_two_journeys_with_one_title_both_stay_on_the_shelf():
    for seed in "12":
        run("play", "--seed", seed, "--title", "../The Road?")
    assert sorted(path.name for path in shelf_journeys()) == ["the-road-2.json", "the-road.json"]


def test_a_name_is_on_the_shelf_and_a_path_is_where_it_says():
    assert locate("Salt Road") == shelf_folder() / "salt-road.json"
    assert (locate("a.json"), locate("saves/a")) == (Path("a.json"), Path("saves/a"))
    play()
    assert locate("trip.json") == locate("Trip") == shelf_folder() / "trip.json"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["show", "nobody"], "sunbright list"),
        (["show", " "], "name is empty"),
        (["show", "./shelf"], "is a folder"),
        (["play", "map.png"], ".json"),
        (["note", "trip", "4", "Words."], "1 to 3"),
        (["note", "trip", "0", "Words."], "1 to 3"),
        (["note", "trip", "1", " "], "needs some words"),
        (["render", "trip", "-o", "map.doc"], ".pdf, .png, .svg or .md"),
    ],
)
def test_slips_get_one_line(arguments, cause):
    play()
    assert refused(run(*arguments), cause)


def test_a_note_can_be_added_after_the_end_and_show_gives_it():
    play(flags="--auto")
    run("note", "trip", "iii", "-5", "and", "[bold]falling[/bold]", ":smile:")
    assert "-5 and [bold]falling[/bold] :smile:" in run("show", "trip").out
    shown = json.loads(run("show", "trip", "--json").out)
    assert (shown, shown["status"]) == (sunbright.summary(saved()), "arrived")
    assert notes()[2][-1].startswith("-5 and")


def test_the_next_journey_starts_on_the_last_die():
    play(flags="--auto --title Monday")
    assert "Day 2, after Monday." in run("play", "next", "--after", "trip").out
    assert saved("next").setup.route.dice[0].face == 1


def test_auto_warns_of_an_expedition_that_is_badly_packed():
    assert "In plate" in play(flags="--auto --rules expedition --armour plate --supplies 1").err


@pytest.mark.parametrize(("ending", "mark"), [("png", b"\x89PNG"), ("svg", b"<svg"), ("md", b"Half way.")])
def test_a_half_played_journey_is_rendered(ending, mark):
    play(*SET_OUT, "", "Half way.", flags="--rolls 3")
    assert run("render", "trip", "--land", "none", "-o", f"half.{ending}").out == f"half.{ending}\n"
    assert mark in Path(f"half.{ending}").read_bytes()


def test_the_page_reminds_a_pencil_player_of_the_optional_rules():
    play(flags=f"--with {','.join(OPTIONS)}")
    run("render", "trip", "--land", "none", "-o", "map.pdf")
    text = " ".join(" ".join(page.extract_text() for page in PdfReader("map.pdf").pages).split())
    assert all(option.replace("-", " ") + ":" in text.lower() for option in OPTIONS)


def test_control_codes_never_reach_the_terminal():
    flags = [part for flag in ("title", "traveller", "item", "seed") for part in (f"--{flag}", f"a{CODES}")]
    runs = [run("play", "trip", *flags, typed=[f"/note b{CODES}", f"/{CODES}", CODES, "/journal", "/undo"])]
    tree = json.loads(locate("trip").read_text())
    tree["setup"]["route"]["names"][0] = f"c{CODES}"
    tree["log"].append({"choice": CODES, "told": [CODES]})
    name = "d\x9b31m\u202e" if os.name == "nt" else f"d{CODES}"  # Windows allows no others in a name.
    (shelf_folder() / f"{name}.json").write_text(json.dumps(tree))
    (shelf_folder() / "e.json").write_text(json.dumps(tree | {CODES: 1}))
    for command in (["show"], ["show", "--json"], ["note", "1", "x"], ["play"], ["render", "-o", "a.md"]):
        runs.append(run(command[0], name, *command[1:], typed=["/undo", "/undo", "/redo"]))
    runs.append(run("list"))
    assert [ran.code for ran in runs] == [0] * len(runs)
    everything = "".join(ran.out + ran.err for ran in runs) + Path("a.md").read_text("utf-8")
    assert set(everything) & set("\x1b\x07\x9b\x08\u202e") == set()
    assert "c\ufffd[2J" in everything
