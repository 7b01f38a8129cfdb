"""`remove` and `restore`."""

import os
from pathlib import Path

import pytest

from sunbright.store.bin import in_the_bin
from sunbright.store.shelf import locate, shelf_folder, shelf_journeys, unfinished_file
from sunbright.web.app import create_app
from tests.playing import notes, play, refused, run


def test_a_removed_journey_comes_back_whole_with_its_date_and_unfinished_words():
    play(flags="--title Slow")
    save, words = locate("trip"), unfinished_file(locate("trip"))
    words.parent.mkdir(exist_ok=True)
    words.write_text("half a thought")
    os.utime(save, (1000, 1000))
    before = save.read_bytes()
    assert run("remove", "trip").out.splitlines()[-1] == "sunbright restore trip"
    assert (shelf_journeys(), words.exists()) == ([], False)
    assert refused(run("show", "trip"), "sunbright restore")
    assert "trip Slow travelling" in run("restore").said
    assert run("restore", "trip").out == "It is back as trip.\n"
    assert (save.read_bytes(), save.stat().st_mtime, words.read_text()) == (before, 1000, "half a thought")
    assert run("restore").out == "The bin is empty.\n"
    assert list((shelf_folder() / ".bin").iterdir()) == []


def test_journeys_of_one_name_never_replace_each_other():
    for words in ("First.", "Second.", "Third."):
        run("remove", "trip")
        play()
        run("note", "trip", "1", words)
    assert "back as trip-2, as another journey has its old name" in run("restore", "trip").out
    run("restore", "trip")
    assert [notes(name)[0] for name in ("trip", "trip-2", "trip-3")] == [["Third."], ["Second."], ["First."]]


@pytest.mark.parametrize("damage", [b"", b"{", b"%PDF-1.4", b"\xff\x00"])
def test_a_damaged_save_goes_and_comes_back_untouched(damage):
    shelf_folder().mkdir()
    (shelf_folder() / "torn.json").write_bytes(damage)
    assert run("remove", "torn").code == 0
    assert "torn cannot be opened" in run("restore").said
    run("restore", "torn")
    assert (shelf_folder() / "torn.json").read_bytes() == damage


@pytest.mark.parametrize("typed", ["saves/q.json", "./q", "Salt Road"])
def test_the_line_that_remove_prints_puts_it_back_where_it_was(typed):
    run("play", typed)
    save = locate(typed).resolve()
    _, *command = run("remove", typed).out.splitlines()[-1].split()
    assert not save.exists()
    assert (run(*command).code, save.exists()) == (0, True)


def test_a_journey_is_restored_by_its_title_too():
    play(flags="--title Slow")
    run("remove", "trip")
    assert run("restore", "slow").out == "It is back as trip.\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["remove", "nobody"], "no journey “nobody”"),
        (["remove", "list.json"], "not a Sunbright journey"),
        (["remove", "map.pdf"], "is a PDF"),
        (["remove", "./shelf"], "is a folder"),
        (["restore", "trip"], "no journey “trip” in the bin"),
    ],
)
def test_only_a_save_is_moved(arguments, cause):
    play()
    Path("list.json").write_text("[]")
    Path("map.pdf").write_text("%PDF-1.4")
    assert refused(run(*arguments), cause)
    assert (in_the_bin(), Path("list.json").exists(), Path("map.pdf").exists()) == ([], True, True)


def test_a_bin_that_cannot_be_made_leaves_the_journey_on_the_shelf():
    play()
    (shelf_folder() / ".bin").write_text("")
    assert refused(run("remove", "trip"), "It is where it was")
    assert shelf_journeys() == [locate("trip")]


def test_a_running_server_does_not_put_a_removed_journey_over_its_successor():
    play()
    run("note", "trip", "1", "First try.")
    client = create_app().test_client()
    client.get("/api/journeys/trip")
    run("remove", "trip")
    play()
    client.get("/api/journeys/trip")
    assert notes()[0] == []
