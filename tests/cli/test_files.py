"""No command replaces a file that it read, or one that it was not asked to write."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier
from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdf import PdfReader

import sunbright
from sunbright.game.turn import take
from sunbright.rules.choice import Answer
from sunbright.store import files, windows
from tests.playing import refused, run
from tests.systems import link

TABLES = "## Titles\n\n1. Fen One\n2. Fen Two\n"


def here(pattern):
    return sorted(path.name for path in Path().glob(pattern))


def with_note(words):
    journey = sunbright.new_journey(seed="1", passages=2)
    return take(journey, "note", Answer(pick=0, text="reed " * words))


@pytest.mark.parametrize(
    "command",
    [
        "spread --tables fen.md -o fen.md",
        "spread --tables fen.md -o link.md",
        "spread --pack kit.md -o ./kit.md",
        "play --auto --tables fen.md -o fen.md",
        "play --auto --after q.pdf -o q.pdf",
        "play q.pdf --auto -o q.pdf",
        "render q.pdf -o q.pdf",
        "zine q.pdf -o q.pdf",
        "zine q-backs.pdf --no-duplex -o q.pdf",
        "zine 01-q.pdf -o ./",
    ],
)
def test_an_output_that_is_an_input_is_refused(command):
    Path("fen.md").write_text(TABLES)
    if "link.md" in command:
        link(Path("link.md"), "fen.md")
    Path("kit.md").write_text("- rope\n- lamp\n")
    for name in {word for word in command.split() if word.endswith(".pdf")}:
        sunbright.render(sunbright.new_journey(seed="1", passages=1, title="Q"), name, land="none")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    ran = run(*command.split())
    assert ran.code == 1
    assert "an input" in ran.err.splitlines()[-1]
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@pytest.mark.parametrize(("ending", "opens"), [("svg", ElementTree.parse), ("png", Image.open)])
def test_later_pages_replace_only_their_own_kind(ending, opens):
    name, other = f"m.{ending}", Path(f"m-page-2.{ending}")
    other.write_text("mine")
    with pytest.warns(UserWarning, match="left as it is"):
        pages = sunbright.render(with_note(2500), name, land="none")
    assert [page.stem for page in pages[:3]] == ["m", "m-page-2-2", "m-page-3"]
    opened = opens(pages[2])
    getattr(opened, "verify", lambda: None)()
    assert sunbright.render(with_note(1), name, land="none") == [Path(name)]
    assert here("m*") == [other.name, name]
    assert other.read_text() == "mine"


def test_a_later_page_is_replaced_unless_its_player_has_changed_it():
    sunbright.render(with_note(2500), "m.svg", land="none")
    again = sunbright.render(with_note(2501), "m.svg", land="none")
    assert here("m*") == sorted(page.name for page in again)
    assert again[1] == Path("m-page-2.svg")
    again[1].write_bytes(again[1].read_bytes().replace(b"reed", b"rush", 1))
    sunbright.render(with_note(1), "m.svg", land="none")
    assert here("m*") == ["m-page-2.svg", "m.svg"]


def test_fronts_and_backs_replace_a_zine_and_nothing_else():
    command = "zine --count 1 --land none --no-duplex -o z.pdf"
    assert run(*command.split()).code == run(*command.split()).code == 0
    Path("z-backs.pdf").write_text("mine")
    assert refused(run(*command.split()), "z-backs.pdf")
    assert Path("z-backs.pdf").read_text() == "mine"


def test_programs_that_want_one_default_name_each_get_their_own(monkeypatch):
    together, replace = Barrier(4), Path.replace

    def all_at_once(part, target):
        together.wait(30)
        return replace(part, target)

    monkeypatch.setattr(Path, "replace", all_at_once)
    with ThreadPoolExecutor(4) as pool:
        names = list(pool.map(lambda n: files.write_new(Path("out/a.pdf"), [b"%d" % n])[0], range(4)))
    assert [name.read_text() for name in names] == ["0", "1", "2", "3"]
    assert here("out/*") == ["a-2.pdf", "a-3.pdf", "a-4.pdf", "a.pdf"]


def test_only_the_parts_of_a_program_long_gone_are_cleared():
    gone, busy = f".sunbright-{'a' * 12}.part", [f".sunbright-{'b' * 12}-{n}.part" for n in (0, 1)]
    for name in (gone, busy[0], "film.part"):
        Path(name).touch()
        os.utime(name, (0, 0))
    Path(busy[1]).touch()
    files.write_whole({Path("a"): b"a"})
    assert here("*") == [*busy, "a", "film.part"]


@pytest.mark.parametrize("refusals", [3, 99])
def test_a_refused_rename_is_tried_again_and_its_folder_then_synced(monkeypatch, refusals):
    events, replace = [], Path.replace

    def held_open(part, target):
        events.append("rename")
        if events.count("rename") <= refusals:
            raise PermissionError(13, "Access is denied")
        return replace(part, target)

    monkeypatch.setattr(Path, "replace", held_open)
    monkeypatch.setattr(windows.time, "sleep", lambda seconds: None)
    monkeypatch.setattr(os, "fsync", lambda handle: events.append(os.fstat(handle).st_ino))
    if refusals == 3:
        files.write_new(Path("a"), [b"new"])
        assert Path("a").read_text() == "new"
        synced = [] if windows.ON_WINDOWS else [Path().stat().st_ino]  # Windows opens no folders.
        assert events[events.index("rename") :] == ["rename"] * 4 + synced
    else:
        with pytest.raises(sunbright.SunbrightError, match=r"Cannot write a: (Access is denied|it is open)"):
            files.write_new(Path("a"), [b"new"])
        assert here("*") == []


def test_no_save_leaves_the_journey_out_of_the_pdf():
    assert run("play", "q", "--auto", "--passages", 1, "--no-save", "-o", "a.pdf").err == ""
    assert run("render", "q", "--no-save", "-o", "b.pdf").err == ""
    sunbright.render(with_note(1), "c.pdf", save=False)
    run("render", "q", "-o", "d.pdf")
    assert run("zine", "q", "--no-save", "--land", "none", "-o", "e.pdf").err == ""
    assert [len(PdfReader(f"{name}.pdf").attachments) for name in "abcde"] == [0, 0, 0, 1, 0]


@pytest.mark.parametrize(
    ("command", "warning"),
    [
        ("spread --policy spend -o a.md", "--policy does nothing"),
        ("spread --paper a4 --ink red -o a.md", "--paper and --ink do nothing"),
        ("play --auto --land none -o a.md", "--land does nothing"),
        ("render q.json --no-save -o a.md", "--no-save does nothing"),
        ("spread --played --policy spend -o a.md", ""),
        ("play --auto --policy spend -o a.md", ""),
    ],
)
def test_an_option_that_does_nothing_is_warned_of(command, warning):
    sunbright.save(with_note(1), "q.json")
    ran = run(*command.split())
    assert (ran.code, here("*.md"), ran.err.count("\n")) == (0, ["a.md"], bool(warning))
    assert warning in ran.err


def test_python_warns_of_page_options_for_markdown():
    with pytest.warns(UserWarning, match="Markdown has no page"):
        sunbright.render(with_note(1), "a.md", paper="a4")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
def test_a_private_save_stays_private_when_it_is_written_again():
    sunbright.save(with_note(1), "mine.json")
    Path("mine.json").chmod(0o600)
    sunbright.save(with_note(2), "mine.json")
    assert Path("mine.json").stat().st_mode & 0o777 == 0o600
