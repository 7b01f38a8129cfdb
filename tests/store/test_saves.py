"""Saves that are sound, damaged, foreign, too new and too large; and the PDFs that carry them."""

import errno
import io
import json
import os
from functools import cache
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from pypdf import PdfReader, PdfWriter

import sunbright
from sunbright import SunbrightError
from sunbright.export.markdown import markdown
from sunbright.rules import engine
from sunbright.rules.journey import OPTIONS, Entry
from sunbright.store import save, shelf
from sunbright.store.save import MOST_BYTES, MOST_ENTRIES, decode, encode
from tests.playing import SET_OUT, Game, notes, play, refused, run, saved


def sound():
    return encode(Game([3, 4, 5]).fail(text="Crème brûlée,\nand 雨.").journey)


def swapped(old, new):
    def change(data):
        assert old in data
        return data.replace(old, new, 1)

    return change


def test_a_save_is_readable_and_versioned():
    text = sound().decode()
    assert text.startswith('{\n  "format": "sunbright-journey",\n  "version": 2,\n')
    assert '{"fact": "rolled", "passage": 0, "faces": [1, 2], "total": 3, "passed": false}' in text
    assert "Crème brûlée,\\nand 雨." in text


@settings(max_examples=40)
@given(st.text(st.characters()))
def test_any_text_that_the_rules_take_comes_back_the_same(text):
    game = Game([3, 4]).do("note", f"a{text}").do("retitle", text).do("sign", text)
    journey = engine.undo(game.journey)
    assert decode(encode(journey), "save") == journey


def test_opening_a_save_never_judges_a_roll_again():
    journey = decode(swapped(b'"total": 3', b'"total": 12')(sound()), "save")
    assert sunbright.summary(journey)["passages"][0]["rolls"][0]["passed"] is False


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_again_by_notepad_opens_and_can_be_added_to(encoding):
    Path("a.json").write_bytes(sound().decode().replace("\n", "\r\n").encode(encoding))
    assert run("note", "a.json", "2", "More.").code == 0
    assert notes("a.json") == [["Crème brûlée,\nand 雨."], ["More."]]


SPOILT = {
    "empty": (lambda data: b"", "empty"),
    "cut short": (lambda data: data[:-40], "breaks off"),
    "cut very short": (lambda data: data[:9], "damaged"),
    "ANSI": (lambda data: data.decode().encode("cp1252", "replace"), "not UTF-8"),
    "newer": (swapped(b'"version": 2', b'"version": 3, "moons": 3'), "newer Sunbright"),
    "no version": (swapped(b'"version": 2', b'"version": true'), '"version"'),
    "a seven": (swapped(b'"face": 3', b'"face": 7'), "dice[0].face"),
    "not a number": (swapped(b'"x": ', b'"x": NaN, "y": 20}, {"face": 1, "x": '), "dice[0].x"),
    "a long number": (swapped(b'"total": 3', b'"total": ' + b"9" * 5000), "too long"),
    "unknown fact": (swapped(b'"rolled"', b'"sung"'), "'sung'"),
    "unknown step": (swapped(b'"decide"', b'"dance"'), "'dance'"),
    "stray key in an entry": (swapped(b'"told"', b'"said"'), "said"),
    "stray key in a thing": (swapped(b'"rope"', b'"rope", "waer": "worn"'), "waer"),
    "stray key in a die": (swapped(b'"face": 3', b'"face": 3, "memo": "mine"'), "memo"),
    "no such Passage": (swapped(b'"passage": 0', b'"passage": 5'), "not there"),
    "out of turn": (swapped(b'"passage": 0', b'"passage": 1'), "out of its turn"),
    "other JSON": (lambda data: b'{"name": "left-pad"}', "not a Sunbright journey"),
    "a list": (lambda data: b"[1, 2]", "not a Sunbright journey"),
    "prose": (lambda data: b"Dear diary", "not a Sunbright journey"),
    "a picture": (lambda data: b"\x89PNG\r\n\x1a\n\xff\x00", "not a Sunbright journey"),
    "deep": (lambda data: b"[" * 200_000, "too deeply"),
    "a broken PDF": (lambda data: b"%PDF-1.4\nnothing", "damaged or locked PDF"),
}


@pytest.mark.parametrize("case", SPOILT)
def test_a_bad_file_is_named_for_its_fault_and_left_untouched(case):
    spoil, cause = SPOILT[case]
    data, path = spoil(sound()), Path("a.json")
    path.write_bytes(data)
    for command in (["play"], ["play", "--auto"], ["show"], ["render"], ["note", "1", "Words."]):
        assert refused(run(command[0], path, *command[1:], typed=[""]), "a.json", cause)
        assert path.read_bytes() == data


@cache
def played(n):
    kind = [{}, {"options": OPTIONS}, {"rules": "expedition"}][n]
    return sunbright.autoplay(sunbright.new_journey(seed=3, faces=[3, 4, 6], **kind))


def places(tree):
    for key in tree if isinstance(tree, dict) else range(len(tree)):
        yield tree, key
        if isinstance(tree[key], dict | list):
            yield from places(tree[key])


@settings(max_examples=120)
@given(
    st.integers(0, 2), st.randoms(use_true_random=True), st.sampled_from(["cut", 0, 1, 9, "", [], {}, None])
)
def test_a_slip_anywhere_in_a_save_is_refused_or_harmless(n, rng, slip):
    whole = played(n)
    tree = json.loads(encode(replace(whole, log=whole.log[: rng.randint(4, len(whole.log))])))
    holder, key = rng.choice(list(places(tree)))
    if slip == "cut":
        del holder[key]
    else:
        holder[key] = slip
    try:
        finished = sunbright.autoplay(decode(json.dumps(tree).encode(), "a.json"))
    except SunbrightError as error:
        assert str(error).startswith("a.json is ")
    else:
        assert markdown(finished).count("\n### S") == len(sunbright.summary(finished)["passages"])


@pytest.mark.parametrize(
    ("fact", "change", "cause"),
    [
        ("departed", {"legs": [1]}, "each Passage"),
        ("departed", {"wayfinder": 9}, "thing that is not there"),
        ("advanced", {"legs": 50}, "more legs"),
    ],
)
def test_an_expedition_that_does_not_add_up_is_refused(fact, change, cause):
    tree = json.loads(encode(played(2)))
    at = next(n for n, entry in enumerate(tree["log"]) if f'"{fact}"' in json.dumps(entry.get("facts")))
    del tree["log"][at + 1 :]
    next(one for one in tree["log"][at]["facts"] if one["fact"] == fact).update(change)
    with pytest.raises(SunbrightError, match=cause):
        decode(json.dumps(tree).encode(), "a.json")


def test_files_past_the_limits_are_refused():
    with Path("huge.json").open("wb") as file:
        # Far too much to read whole. It is sparse, except on Windows.
        file.truncate((2 if os.name == "nt" else 100) * MOST_BYTES)
    assert refused(run("show", "huge.json"), "too large", "32 MB")
    Path("long.json").write_text(json.dumps(json.loads(sound()) | {"log": [0] * (MOST_ENTRIES + 1)}))
    assert refused(run("show", "long.json"), "too large", "50,000")


def test_a_journey_far_longer_than_any_real_one_opens():
    journey = Game([3, 4]).do("note", "word " * 30_000).journey
    journey = replace(journey, log=journey.log + (Entry("note"),) * 5000)
    assert decode(encode(journey), "save") == journey


def test_no_save_is_written_that_could_not_be_opened(monkeypatch):
    play(*SET_OUT)
    monkeypatch.setattr(save, "MOST_ENTRIES", len(SET_OUT))
    assert refused(run("note", "trip", "1", "One too many."), "at most")
    assert len(saved().log) == len(SET_OUT)


def test_a_disk_that_fills_at_the_last_moment_keeps_the_old_save(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    play(*SET_OUT)
    monkeypatch.setattr(os, "fsync", full)
    assert refused(run("note", "trip", "1", "Words."), "No space left")
    assert len(saved().log) == len(SET_OUT)


def test_a_lock_that_is_never_let_go_is_reported(monkeypatch):
    play()
    monkeypatch.setattr("sunbright.store.journey_file.LOCK_WAIT_SECONDS", 0.01)
    with FileLock(shelf.shelf_folder() / ".trip.json.lock"):
        assert refused(run("note", "trip", "1", "Words."), "Another program")


def test_a_pdf_carries_its_journey_to_another_shelf_without_what_was_undone(monkeypatch):
    play(*SET_OUT, "", "Kept.", "/note A secret.", "/undo", flags="--rolls 3")
    original = saved()
    assert b"A secret." in encode(original)
    assert run("render", "trip", "-o", "map.pdf", "--land", "none").out == "map.pdf\n"
    pdf = Path("map.pdf").read_bytes()
    [carried] = PdfReader("map.pdf").attachments["journey.json"]
    assert b"secret" not in carried
    assert decode(carried, "map.pdf") == replace(original, undone=(), drafts=())

    monkeypatch.setenv("SUNBRIGHT_HOME", "elsewhere")
    assert "Kept." in run("show", "map.pdf").out
    [path] = shelf.shelf_journeys()
    assert "on the shelf as" in run("play", "map.pdf", typed=["/note Later."]).err
    assert "gone further" in run("play", "map.pdf").err
    assert (shelf.shelf_journeys(), notes(path.stem)[0]) == ([path], ["Kept.", "Later."])
    assert Path("map.pdf").read_bytes() == pdf


def test_a_pdf_with_no_journey_says_so():
    writer, blank = PdfWriter(), io.BytesIO()
    writer.add_blank_page(100, 100)
    writer.write(blank)
    Path("other.pdf").write_bytes(blank.getvalue())
    assert refused(run("play", "other.pdf"), "no journey inside", "--seed")
    assert refused(run("play", "missing.pdf"), "no journey at missing.pdf")
    assert shelf.shelf_journeys() == []


def test_the_save_in_the_manual_opens():
    manual = Path(__file__).parents[2].joinpath("docs", "dev", "save-format.md").read_text(encoding="utf-8")
    journey = decode(manual.split("```json")[1].split("```")[0].encode(), "save-format.md")
    assert [choice.id for choice in engine.choices(journey)] == ["spend", "roll"]


@pytest.mark.parametrize(("own", "other"), [(0, 1), (1, 0)])
def test_a_roll_for_a_passage_behind_or_ahead_is_refused(own, other):
    tree = json.loads(encode(played(0)))
    facts = (fact for entry in tree["log"] for fact in entry.get("facts", ()))
    next(fact for fact in facts if fact["fact"] == "rolled" and fact["passage"] == own)["passage"] = other
    with pytest.raises(SunbrightError, match="out of its turn"):
        decode(json.dumps(tree).encode(), "a.json")
