"""Each page's commands and examples, run in order in an empty folder by the command's own `main`.

- `play` gets Enter at every prompt, which finishes the journey.
- `serve` is only parsed, as it never returns; tests/web runs it. So is a command in a sentence.
- The lines that install are left to .ci/run. Only the `sunbright` command in each is run.
- A `console` block must print what it shows.
"""

import re
import shlex
import shutil
from itertools import repeat
from pathlib import Path
from random import Random

import click
import pytest
from PIL import Image

import sunbright
from sunbright.cli.main import cli
from sunbright.store.shelf import locate
from tests.docs.manual import FOR_PLAYERS, ROOT, code_in, name_of
from tests.playing import run

# The journeys that a page supposes its reader to have played.
PLAYED = {"saves.md": ["salt-road"], "zines.md": ["salt-road", "ember-sound"]}
COMMAND = re.compile(r"(?:^(?:\$ )?|\.venv[/\\]\w+[/\\])sunbright( .+)$")
DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 9 4 0 9 9z"/></svg>'


def words_of(line):
    found = COMMAND.search(line)
    return shlex.split(found[1], comments=True) if found else None


def parse(words):
    command = cli.get_command(None, words[0])
    assert command, words
    command.make_context(words[0], words[1:], click.Context(cli, **cli.context_settings))


def carry_out(words):
    """What it printed, warnings first."""
    if words[0] == "serve":
        return parse(words)
    words, redirected = (words[:-2], words[-1]) if ">" in words else (words, None)
    ran = run(*words, typed=repeat("", 500))
    assert ran.code == 0, (words, ran.err)
    assert "does nothing" not in ran.err and "To carry on" not in ran.out, words
    if redirected:
        Path(redirected).write_text(ran.out, encoding="utf-8")
    return ran.err + ran.out


@pytest.fixture(autouse=True)
def same_maps_each_time(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", Random(1).randrange)
    monkeypatch.setenv("COLUMNS", "80")


@pytest.mark.parametrize("page", FOR_PLAYERS, ids=name_of)
def test_a_pages_commands_work_in_order(page):
    shutil.copytree(ROOT / "examples", "examples")
    for name in PLAYED.get(page.name, ()):
        carry_out(["play", name, "--auto", "--passages", "1", "-o", "played.md"])
    for code in code_in(page):
        if code.file:
            Path(code.file).write_text(code.text, encoding="utf-8")
        elif code.language == "python":
            exec(code.text, {})
        elif code.language == "console":
            for line, shown in re.findall(r"^(\$ .*)\n((?:(?!\$ ).*\n)*)", code.text, re.M):
                assert carry_out(words_of(line)) == shown
        elif code.language in ("sh", "bat", "inline"):
            for words in filter(None, map(words_of, code.text.splitlines())):
                (parse if code.language == "inline" else carry_out)(words)


def block(page, language, number=0):
    return [code.text for code in code_in(ROOT / "docs" / page) if code.language == language][number]


def test_the_transcript_is_what_the_game_says():
    shown = block("terminal.md", "text").splitlines()
    typed = ["", "", "", *(line[2:] for line in shown if line.startswith(">"))]
    ran = run("play", "--seed", "52", "--passages", "2", "--rolls", "1+3,6+6", typed=typed)
    said = iter(line.rstrip() for line in ran.out.splitlines())
    for line in shown:
        assert line in said  # Which also moves past it.


@pytest.mark.parametrize("number", [0, 1])
def test_the_example_settings_make_a_page(number):
    text = block("settings.md", "toml", number)
    Path("world.toml").write_text(text, encoding="utf-8")
    Path("art").mkdir()
    for name in re.findall(r"art/[\w-]+\.svg", text):
        Path(name).write_text(DRAWING)
    assert carry_out(["spread", "--setting", "world.toml", "--played", "-o", "map.pdf"]) == "map.pdf\n"


def test_the_example_zine_file_binds():
    Path("zine.toml").write_text(block("zine-file.md", "toml"), encoding="utf-8")
    Path("introduction.md").write_text("# Hello")
    Image.new("RGB", (900, 900)).save("cover.png")
    assert "zine.pdf" in carry_out(["zine", "zine.toml", "-o", "zine.pdf"]).splitlines()


def test_the_python_page_names_all_that_is_public():
    spans = {code.text.partition("(")[0] for code in code_in(ROOT / "docs" / "python.md")}
    assert set(sunbright.__all__) <= spans
    carry_out(["play", "--auto", "--rules", "expedition", "--campaign", "c", "-o", "trip.md"])
    named = {span.partition(".")[0] for span in spans}
    assert set(sunbright.summary(sunbright.load(locate("c-1")))) <= named
