"""Searching and sorting the shelf, and the index that makes it quick."""

import os
import time

import pytest

from sunbright import new_journey
from sunbright.game.turn import take
from sunbright.rules.choice import Answer
from sunbright.store import catalogue as module
from sunbright.store.catalogue import catalogue
from sunbright.store.shelf import locate, shelf_folder, shelve, update_journey
from tests.playing import run

NOON = time.mktime((2024, 3, 9, 12, 0, 0, 0, 0, -1))
DAY = 86_400


@pytest.fixture(autouse=True)
def three_journeys(own_shelf):
    journeys = [
        ("Day 10", "Zoë", "A heron’s shadow."),
        ("Day 2", "", "दिन"),
        ("ash", "Bo", "The heron left."),
    ]
    for age, (title, traveller, note) in enumerate(journeys):
        save = shelve(
            take(new_journey(seed="1", title=title, traveller=traveller), "note", Answer(text=note))
        )
        os.utime(save, (NOON - age * DAY,) * 2)


def names(*arguments):
    return [line.split()[0] for line in run("list", *arguments).out.splitlines()[1:]]


@pytest.mark.parametrize(
    ("arguments", "found"),
    [
        (["HERON"], ["day-10", "ash"]),
        (["heron's", "zoe"], ["day-10"]),
        (["day"], ["day-10", "day-2"]),
        (["दिन"], ["day-2"]),
        (["दान"], []),
        (["--sort", "oldest"], ["ash", "day-2", "day-10"]),
        (["--sort", "title"], ["ash", "day-2", "day-10"]),
        (["--sort", "traveller"], ["ash", "day-10", "day-2"]),
    ],
)
def test_list_searches_and_sorts(arguments, found):
    assert names(*arguments) == found


def test_list_gives_the_day_last_played_and_says_when_nothing_is_found():
    assert run("list", "ash").out.split()[-1] == "2024-03-07"
    assert "hold “otter”" in run("list", "otter").err


def test_only_present_words_are_found():
    assert names("left") == ["ash"]
    update_journey(locate("ash"), lambda journey: take(journey, "edit", Answer(pick=0, text="It stayed.")))
    assert (names("left"), names("stayed")) == ([], ["ash"])


def test_only_a_save_that_changed_is_opened_again(monkeypatch):
    catalogue()
    opened, read = [], module.read_journey
    monkeypatch.setattr(module, "read_journey", lambda save: opened.append(save.stem) or read(save))
    save = locate("ash")
    when, other = save.stat().st_mtime_ns, save.with_suffix(".tmp")
    other.write_bytes(save.read_bytes().replace(b"heron", b"otter"))
    os.utime(other, ns=(when, when))
    other.replace(save)
    assert ([one.name for one in catalogue("otter")], opened) == (["ash"], ["ash"])


@pytest.mark.parametrize("damage", [b"", b"\xff", b'{"a": {"title": 1}}'])
def test_a_damaged_index_changes_nothing(damage):
    before = catalogue()
    (index,) = shelf_folder().glob(".catalogue*")
    index.write_bytes(damage)
    assert catalogue() == before
