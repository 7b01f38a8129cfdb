"""Which file a typed name leads to."""

import os
import sys

import pytest

from sunbright import new_journey
from sunbright.store.save import encode
from sunbright.store.shelf import locate, shelf_folder, shelf_journeys, shelve
from sunbright.store.stems import file_stem
from tests.playing import notes, run

LOOK_ALIKE = [
    ("दिन", "दान"),
    ("ป่า", "ป้า"),
    ("🐉", "🌊"),
    ("journey", "🐉"),
    ("road", "road 🐉"),
    ("👍🏻", "👍🏿"),
    ("c++", "c#"),
    ("a<b", "a>b"),
    ("???", "!!!"),
    ("caf\udce9", "caf\udce8"),
    ("long " * 30 + "one", "long " * 30 + "two"),
]


def left_by_the_first_release(stem, title):
    shelf_folder().mkdir(exist_ok=True)
    save = shelf_folder() / f"{stem}.json"
    save.write_bytes(encode(new_journey(seed="1", title=title)))
    return save


@pytest.mark.parametrize("names", LOOK_ALIKE)
def test_different_names_are_different_journeys(names):
    for n, name in enumerate(names):
        run("play", name)
        run("note", name, "1", f"Note {n}")
    assert [notes(name)[0] for name in names] == [["Note 0"], ["Note 1"]]
    assert not any(set(save.name) & set('<>:"/\\|?*') for save in shelf_journeys())


@pytest.mark.parametrize(
    ("stem", "name", "other"), [("द-न", "दिन", "दान"), ("journey", "🐉", "🌊"), ("c", "c++", "c#")]
)
def test_an_old_save_is_found_by_its_name_and_then_by_no_other(stem, name, other):
    save = left_by_the_first_release(stem, "Any Title")
    assert locate(name) == save
    assert locate(other) != save
    assert locate(name) == locate(stem) == save


def test_an_old_save_named_for_its_title_answers_only_to_that_title():
    save = left_by_the_first_release("द-न", "दिन")
    assert locate("दान") != save == locate("दिन")


@pytest.mark.parametrize("title", ["Salt & Iron", "Road 🐉", "Whither, Now?", "दिन"])
def test_a_save_named_for_its_title_is_found_by_it(title):
    save = shelve(new_journey(seed="1", title=title))
    assert locate(title) == save


def test_a_file_name_keeps_its_vowel_signs():
    assert [file_stem(title) for title in ("दिन की राह", "❤️ Road")] == ["दिन-की-राह", "road"]


@pytest.mark.parametrize("typed", ["./q", "./-q.json", "./q.1", "q.json", "q"])
def test_the_resume_line_leads_to_the_same_file(typed):
    run("play", "q", "--title", "On the shelf")
    _, *command = run("play", typed).out.splitlines()[-1].split()
    assert locate(command[1]) == locate(typed)
    assert run(*command).code == 0


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_save_with_a_latin_1_name_is_listed_opened_and_removed():
    left_by_the_first_release(os.fsdecode(b"caf\xe9"), "Old")
    assert "café Old" in run("list").said
    assert "Old" in run("show", "café").out
    left_by_the_first_release("café", "New")
    assert "caf%E9 Old" in run("list").said
    assert "“Old” is in the bin" in run("remove", "caf%E9").out
    assert "caf%E9" in run("restore", "caf%E9").out
