"""The real command in a process of its own: piped, on a pseudo-terminal, killed and out of room."""

import os
import re
import signal
import subprocess
from pathlib import Path

import pytest

import sunbright
from sunbright.store.shelf import shelf_folder
from tests.playing import COMMAND, SET_OUT, notes, play, saved

if os.name != "posix":
    pytest.skip("needs pseudo-terminals and signals", allow_module_level=True)

import resource

import pexpect

LEFT, HOME, ALT_ENTER = "\x1b[D", "\x01", "\x1b\r"
COLOUR = re.compile(r"\x1b\[(?:\d+;)*(?:[123]|3\d)m")


@pytest.fixture
def terminal():
    """Opens `trip` at its first setback."""
    children = []

    def start(**env):
        play(*SET_OUT, "", flags="--rolls 3")
        usual = {key: value for key, value in os.environ.items() if key not in ("NO_COLOR", "COLUMNS")}
        child = pexpect.spawn(
            COMMAND[0],
            [*COMMAND[1:], "play", "trip"],
            env=usual | {"TERM": "xterm"} | env,
            dimensions=(30, 60),
            encoding="utf-8",
            timeout=60,
        )
        children.append(child)
        child.delaybeforesend = None
        return child

    yield start
    for child in children:
        child.close(force=True)


def prompted(child, text):
    """Wait for the prompt that follows this text, and return all that came before it."""
    child.expect_exact(text)
    shown = child.before
    child.expect_exact(">")
    return shown + text + child.before


def exit_code(child):
    child.expect(pexpect.EOF)
    assert "Traceback" not in child.before
    return child.wait()


def test_a_pipe_of_empty_lines_goes_from_an_empty_shelf_to_a_pdf():
    with subprocess.Popen(["yes", ""], stdout=subprocess.PIPE) as yes:
        done = subprocess.run([*COMMAND, "play"], stdin=yes.stdout, capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"\x1b" not in done.stdout
    page = Path(done.stdout.decode().splitlines()[-1])
    assert sunbright.summary(sunbright.load(page))["status"] == "arrived"


def test_a_windows_file_and_bad_bytes_can_be_piped_to_an_ascii_terminal():
    play(*SET_OUT, "", flags="--rolls 3")
    typed = "\ufeffÉté.\r\n".encode() + b"/note bad \xff byte\r\n"
    subprocess.run([*COMMAND, "play", "trip"], input=typed, capture_output=True, check=True)
    subprocess.run([*COMMAND, "note", "trip", "II", "-"], input=b"One.\r\nTwo.\r\n", check=True)
    assert notes() == [["Été.", "bad ÿ byte"], ["One.\nTwo."], []]
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    shown = subprocess.run([*COMMAND, "show", "trip"], capture_output=True, check=True, env=env).stdout
    assert b"---" in shown
    assert b"\\u" not in shown.split(b"bad")[0].replace(b"\\u2019", b"")


def test_lines_are_edited_on_a_terminal_and_ctrl_d_leaves(terminal):
    child = terminal()
    shown = prompted(child, "/skip")
    assert COLOUR.search(shown)
    suggestion = re.search("“(.+)”", shown)[1]
    child.send(f"\t Mud{LEFT}{LEFT}o{HOME}Oh. {ALT_ENTER}\r")
    prompted(child, "Roll again")
    child.send("/no\t \x1b[200~Pasted.\r/quit\x1b[201~\r")
    prompted(child, "Roll again")
    child.sendeof()
    assert exit_code(child) == 0
    assert notes()[0] == [f"Oh.\n{suggestion} Moud", "Pasted.\n/quit"]


def test_no_color_is_obeyed_and_ctrl_c_loses_only_the_line_being_typed(terminal):
    child = terminal(NO_COLOR="1")
    shown = prompted(child, "/skip")
    assert not COLOUR.search(shown)
    assert max(map(len, re.sub(r"\x1b\[[?\d;]*\w", "", shown).splitlines())) < 60
    child.send("Kept.\r")
    assert not COLOUR.search(prompted(child, "Roll again"))
    child.send("half a thought\x03")
    child.expect_exact("sunbright play trip")
    assert exit_code(child) == 130
    assert notes()[0] == ["Kept."]


def test_a_killed_game_resumes_as_if_it_had_never_stopped(terminal):
    child = terminal(TERM="dumb")
    prompted(child, "/skip")
    child.sendline("Kept.")
    prompted(child, "Roll again")
    child.kill(signal.SIGKILL)
    child.wait()
    play(*[""] * 99)
    resumed = saved()
    (shelf_folder() / "trip.json").unlink()
    play(*SET_OUT, "", "Kept.", *[""] * 99, flags="--rolls 3")
    assert resumed == saved()


def noting(name, count):
    """A game that is fed notes as fast as it can save them."""
    Path(name).write_text("".join(f"/note {name} {n}\n" for n in range(count)))
    with Path(name).open() as lines:
        return subprocess.Popen([*COMMAND, "play", "trip"], stdin=lines, stdout=subprocess.PIPE, text=True)


def test_a_kill_in_the_midst_of_saving_leaves_a_whole_save_and_no_lock():
    play(*SET_OUT)
    with noting("a", 2000) as game:
        confirmed = (line for line in game.stdout if line == "Saved.\n")
        for _ in range(10):
            next(confirmed)
        game.kill()
    kept = notes()[0]
    assert len(kept) >= 10
    play("/note After.")
    assert notes()[0] == [*(f"a {n}" for n in range(len(kept))), "After."]


def test_programs_writing_at_once_keep_every_entry():
    play(*SET_OUT)
    for game in [noting(name, 25) for name in "abc"]:
        game.communicate(timeout=120)
        assert game.returncode == 0
    assert sorted(notes()[0]) == sorted(f"{name} {n}" for name in "abc" for n in range(25))


def test_a_disk_with_no_room_keeps_the_save_and_shows_the_line():
    play(*SET_OUT, "", flags="--rolls 3")
    path = shelf_folder() / "trip.json"
    before = path.read_bytes()
    done = subprocess.run(
        [*COMMAND, "play", "trip"],
        input="These words will not fit.\n",
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (len(before), len(before))),
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert f"Cannot write {path}" in done.stderr
    assert "to copy:\n  These words will not fit." in done.stdout
    assert path.read_bytes() == before
    assert list(shelf_folder().glob("*.part")) == []
