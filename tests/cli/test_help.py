"""--help, --help-all and shell completion."""

import re
import subprocess
import sys

import click
import pytest
from click.shell_completion import ShellComplete

from sunbright.cli.main import cli
from tests.playing import run

NAMES = cli.list_commands(click.Context(cli))


@pytest.fixture(autouse=True)
def eighty_columns(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")


def flags_of(name):
    options = [one for one in cli.get_command(None, name).params if isinstance(one, click.Option)]
    return {flag for one in options if not one.hidden for flag in (*one.opts, *one.secondary_opts)}


def listed(text):
    """Each flag in the left-hand column, with the heading that it is under."""
    found, heading = {}, None
    for line in text.splitlines():
        if re.fullmatch(r"\S.*:", line):
            heading = line
        elif heading and line.startswith("  -"):
            found |= dict.fromkeys(re.findall(r"(?<!\S)--?[a-z][a-z-]*", line.split("  ")[1]), heading)
    return found


@pytest.mark.parametrize("name", NAMES)
def test_help_fits_a_window_and_points_to_whatever_it_leaves_out(name):
    brief, full = run(name, "--help"), run(name, "--help-all")
    assert (brief.code, brief.err, full.code, full.err) == (0, "", 0, "")
    lines = brief.out.splitlines()
    assert len(lines) <= 50
    assert max(map(len, lines + full.out.splitlines())) <= 80
    assert set(listed(full.out)) - {"-h", "--help"} == flags_of(name)
    assert lines[-1].endswith(f"sunbright {name} --help-all") == (brief.out != full.out)


@pytest.mark.parametrize("name", ["spread", "play", "zine"])
def test_a_long_commands_options_are_grouped(name):
    common = cli.get_command(None, name).common
    brief, full = listed(run(name, "--help").out), listed(run(name, "--help-all").out)
    assert all(brief[flag] == f"{heading}:" for heading in common for flag in common[heading].split())
    assert "--might" not in brief
    assert full["--might"] == "An expedition's traveller:"
    assert {flag for flag in full if full[flag] == "Other options:"} == {"-h", "--help", "--help-all"}


@pytest.mark.parametrize("name", NAMES)
def test_completion_offers_every_flag(name):
    offered = ShellComplete(cli, {}, "sunbright", "_SUNBRIGHT_COMPLETE").get_completions([name], "-")
    assert {one.value for one in offered} - {"-h", "--help"} == flags_of(name)


@pytest.mark.parametrize("asked", [[], ["-h"], ["--help"], ["--help-all"]])
def test_a_newcomer_meets_print_play_and_zine_first(asked):
    ran = run(*asked)
    assert ran.code == 0
    assert re.findall(r"^(\S.*):$", ran.out, re.M)[:3] == ["Print", "Play", "Make a zine"]
    commands = re.findall(r"^  sunbright (\w+)", ran.out, re.M)
    assert commands[:4] == ["spread", "serve", "play", "zine"]
    assert commands == NAMES
    assert len(ran.out.splitlines()) <= 50


def test_the_first_help_loads_no_command():
    script = (
        "import sys; from sunbright.cli.main import cli; cli.main(['--help'], standalone_mode=False);"
        "print(*sorted(name for name in sys.modules if name.startswith('sunbright.cli.')))"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ran.stdout.splitlines()[-1] == "sunbright.cli.help sunbright.cli.main sunbright.cli.streams"
