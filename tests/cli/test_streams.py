"""Standard input and output that are full, closed, endless or oddly encoded."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import sunbright
from sunbright.rules.shell import quoted
from tests.playing import COMMAND, SET_OUT, notes, play, refused, run

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's shell, locales and /dev/full")


def shell(line, typed=b"", **env):
    line = line.replace("sunbright", " ".join(map(quoted, COMMAND)))
    return subprocess.run(
        line, shell=True, input=typed, capture_output=True, timeout=120, env=os.environ | env
    )


@pytest.fixture(autouse=True)
def trip(own_shelf):
    play(*SET_OUT)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("sunbright show trip > /dev/full", b"No space left"),
        ("sunbright show trip --json > /dev/full", b"No space left"),
        ("sunbright play trip >&-", b"output is closed"),
        ("sunbright list >&-", b"output is closed"),
        ("sunbright note trip 1 - <&-", b"input is closed"),
        ("sunbright play trip 0> /dev/null", b"Cannot read standard input"),
        ("yes | sunbright note trip 1 -", b"more than a note can hold"),
        ("sunbright play trip < /dev/zero", b"more than a note can hold"),
        ("yes The same words. | sunbright play trip", b"seems endless"),
    ],
)
@linux_only
def test_a_stream_that_fails_gives_one_line(line, cause):
    done = shell(line)
    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1), done.stderr
    assert cause in done.stderr


@linux_only
def test_a_page_is_made_though_nothing_can_be_said_of_it():
    assert shell("sunbright render trip --ink red -o a.md >&- 2> /dev/full").returncode == 0
    assert Path("a.md").exists()


def test_input_that_undoes_and_redoes_for_ever_is_stopped(monkeypatch):
    monkeypatch.setattr("sunbright.cli.terminal.keyboard._MOST_IDLE_LINES", 20)
    assert "seems endless" in run("play", "trip", typed=["/undo", "/redo"] * 20).err


@pytest.mark.parametrize(
    ("encoding", "local"),
    [
        ("cp1252", "utf-8"),
        ("utf-16", "utf-8"),
        ("utf-16-be", "cp1252"),
        ("utf-8-sig", "cp1252"),
        ("utf-8", "cp1252"),
    ],
)
def test_piped_words_are_decoded_as_files_are(encoding, local):
    words = "Café “noir”."
    shell("sunbright note trip 2 -", words.encode(encoding), PYTHONIOENCODING=local)
    shell("sunbright play trip", f"/note {words}\r\n".encode(encoding), PYTHONIOENCODING=local)
    assert notes() == [[words], [words], []]


@linux_only
def test_words_in_an_unknown_encoding_are_refused_and_not_garbled():
    assert refused(run("note", "trip", 1, os.fsdecode("Болото".encode("cp1251"))), "not UTF-8")
    assert run("note", "trip", 1, os.fsdecode(b"Caf\xe9")).code == 0
    assert notes()[0] == ["Café"]


def test_a_title_that_the_locale_cannot_spell_is_kept():
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = shell("sunbright play --auto --passages 1 --land none --title Болото", **ascii_only)
    assert (done.returncode, done.stderr) == (0, b"")
    [page] = Path("output").iterdir()
    assert sunbright.summary(sunbright.load(page))["title"] == "Болото"
