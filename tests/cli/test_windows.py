"""What differs on Windows. Most of it is acted out on any system; tools/wine.py runs the rest."""

import io
import os
import shutil
import subprocess
import sys
from ntpath import relpath as ntpath_relpath
from pathlib import Path
from types import SimpleNamespace

import pytest

import sunbright
from sunbright.cli import code_pages, streams
from sunbright.rules import shell
from sunbright.scene import fonts
from sunbright.store import files, windows
from sunbright.store.bin import in_the_bin
from sunbright.store.shelf import locate, shelf_folder, shelf_journeys
from tests.playing import COMMAND, SET_OUT, notes, play, refused, run

windows_only = pytest.mark.skipif(os.name != "nt", reason="needs Windows")
SPELLINGS = {
    "1,2,3": "1,2,3",
    "Onward!": '"Onward!"',
    "it's A & B": '"it\'s A & B"',
    "@home": '"@home"',
    r"C:\My maps\a.toml": r'"C:\My maps\a.toml"',
    "maps\\": '"maps{U+005C}"',
    'The "Salt" “Road”': '"The {U+0022}Salt{U+0022} {U+201C}Road{U+201D}"',
    "$5, 9% of %PATH%": '"{U+0024}5, 9% of {U+0025}PATH%"',
    "{U+0022}": '"{U+007B}U+0022}"',
}


@pytest.fixture(autouse=True)
def as_on_windows(monkeypatch):
    monkeypatch.setattr(shell, "ON_WINDOWS", True)
    monkeypatch.setattr(windows, "ON_WINDOWS", True)
    monkeypatch.setattr(windows.time, "sleep", lambda seconds: None)


def received(monkeypatch, *words):
    monkeypatch.setattr(sys, "argv", ["sunbright", *words])
    return streams.arguments()


@pytest.mark.parametrize(("word", "typed"), SPELLINGS.items())
def test_a_printed_word_has_one_spelling_for_both_shells(monkeypatch, word, typed):
    assert shell.quoted(word) == typed
    assert received(monkeypatch, typed.strip('"')) == [word]


@windows_only
def test_cmd_hands_over_each_printed_word():
    Path("echo.py").write_text("from sunbright.cli.streams import arguments; print(ascii(arguments()))")
    line = " ".join(map(shell.quoted, [sys.executable, "echo.py", *SPELLINGS]))
    assert subprocess.check_output(line, shell=True, text=True).strip() == ascii([*SPELLINGS])


def test_patterns_are_filled_in_but_not_a_players_words(monkeypatch):
    for name in ("a.json", "b.json", "Why!"):
        Path(name).touch()
    words = ["*", "Why?", "%PATH%", "$PATH", "~", "c*.json"]
    assert received(monkeypatch, "zine", "*.json", *words) == ["zine", "a.json", "b.json", *words]
    assert Path(received(monkeypatch, "~/map.pdf")[0]) == Path.home() / "map.pdf"
    play(*SET_OUT)
    run("note", "trip", 1, "*.json", "{U+0022}", *words)
    assert notes()[0] == [" ".join(["*.json", "{U+0022}", *words])]


def test_redirected_text_keeps_every_letter(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", file := io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True))
    monkeypatch.setattr(sys, "stderr", None)
    streams.prepare_output()
    print("Ζωή → 海", end="")
    assert file.buffer.getvalue().decode() == "Ζωή → 海"


def piped(monkeypatch, data, local, console):
    monkeypatch.setattr(code_pages, "system_pages", lambda: [local, console])
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), local))
    return streams.all_input()


@pytest.mark.parametrize(
    ("words", "pages"),
    [
        ("Café noir, 5 £", ("cp1252", "cp437")),
        ("Schöne Bäume", ("cp1252", "cp850")),
        ("¿Mañana, señor?", ("cp1252", "cp850")),
        ("Болото у реки", ("cp1251", "cp866")),
    ],
)
def test_piped_words_may_be_in_either_code_page(monkeypatch, capsys, words, pages):
    assert [piped(monkeypatch, words.encode(page), *pages) for page in pages] == [words, words]
    assert capsys.readouterr().err == ""


def test_a_guess_between_code_pages_is_owned_up_to(monkeypatch, capsys):
    assert piped(monkeypatch, b"Et voil\x85", "cp1252", "cp437") == "Et voil…"
    assert "read as voil…. If it was voilà" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("play nul.json --auto", "name nul for a device"),
        ("show CON.json", "name CON for a device"),
        ("spread -o aux.md", "name aux for a device"),
        ("spread -o com1/map.md", "name com1 for a device"),
        ("spread -o maps./map.md", "drops a dot"),
        ("spread -o day:1.md", "allows no :"),
        ("spread -o why?.md", "allows no ?"),
        ("setting prn.toml", "name prn for a device"),
        ("zine --new nul.toml", "name nul for a device"),
    ],
)
def test_a_name_that_windows_keeps_is_refused(command, cause):
    assert refused(run(*command.split()), cause)
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("name", ["nul", "Con.", "conin$", "aux ", "I: The Ford", "Why?"])
def test_any_word_can_name_a_journey(name):
    assert run("play", name, "--passages", 1, "--unnamed").code == 0
    assert shelf_journeys() == [locate(name)]
    assert windows.fault_in_name(locate(name)) == ""


@pytest.mark.parametrize("name", ["TRIP", "Trip.json"])
def test_a_save_has_one_name_in_whatever_case_it_is_typed(name):
    play(*SET_OUT)
    if name.endswith(".json") and not (shelf_folder() / name).exists():
        pytest.skip("needs a disk that ignores case")
    assert run("remove", name).out.endswith("sunbright restore trip\n")
    run("restore", "tRIP")
    assert [save.name for save in shelf_journeys()] == ["trip.json"]


@pytest.fixture
def hold(monkeypatch):
    """Keeps a file open, as a viewer would. Other systems are made to mind."""
    held, replace = [], Path.replace

    def minding(file, to):
        if {file.name, to.name} & {Path(one.name).name for one in held}:
            raise PermissionError(13, "Access is denied")
        return replace(file, to)

    if os.name != "nt":
        monkeypatch.setattr(Path, "replace", minding)
    yield lambda path: held.append(path.open("rb"))
    for file in held:
        file.close()


def test_if_one_file_is_open_elsewhere_none_is_replaced(hold):
    fronts, backs = files.write_whole({Path("fronts"): b"old", Path("backs"): b"old"})
    hold(backs)
    with pytest.raises(sunbright.SunbrightError, match="backs: it is open in another program"):
        files.write_whole({fronts: b"new", backs: b"new"})
    assert [path.read_bytes() for path in Path().iterdir()] == [b"old", b"old"]


def test_a_save_that_is_open_elsewhere_stays_out_of_the_bin(hold):
    play(*SET_OUT)
    hold(locate("trip"))
    assert refused(run("remove", "trip"), "It is where it was")
    assert (in_the_bin(), len(shelf_journeys())) == ([], 1)


@windows_only
def test_nul_is_no_terminal():
    nowhere = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    done = subprocess.run([*COMMAND, "play", "trip"], **nowhere, stderr=subprocess.PIPE, timeout=120)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(
    ("system", "folder"),
    [
        ("win32", "Windows/Fonts"),
        ("win32", "home/AppData/Local/Microsoft/Windows/Fonts"),
        ("darwin", "home/Library/Fonts/Mine"),
    ],
)
def test_installed_fonts_are_found(monkeypatch, tmp_path, system, folder):
    (tmp_path / folder).mkdir(parents=True)
    font = shutil.copy(fonts.font_file("hand"), tmp_path / folder / "HAND.TTF")
    monkeypatch.setenv("WINDIR", str(tmp_path / "Windows"))
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "home")
    monkeypatch.setattr(fonts, "sys", SimpleNamespace(platform=system))
    assert str(font) in [face.font for face in fonts._installed.__wrapped__()]


def test_a_zines_file_names_a_journey_on_another_drive(monkeypatch):
    sunbright.save(sunbright.new_journey(seed="1", passages=1), "far.json")
    monkeypatch.setattr(os.path, "relpath", lambda *paths: ntpath_relpath("D:/far.json", "C:/"))
    assert run("zine", "--new", "mine.toml", "far.json").code == 0
    assert Path("far.json").absolute().as_posix() in Path("mine.toml").read_text("utf-8")
