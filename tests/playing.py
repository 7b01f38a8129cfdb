"""Ways for a test to play: by the engine with rigged dice, and by the command."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

import sunbright
from sunbright.cli.main import main
from sunbright.game.turn import take
from sunbright.rules import engine
from sunbright.rules.chance import parse_throw
from sunbright.rules.choice import Answer
from sunbright.rules.state import state_of
from sunbright.store.shelf import locate

COMMAND = [sys.executable, "-m", "sunbright"]
SET_OUT = ["", "", ""]  # Take the pack, start at this end, keep the names.


class Game:
    """A plain journey, taken as far as its first roll unless an optional rule asks something before it."""

    def __init__(self, faces, options=(), items=("rope", "lamp"), seed="rigged"):
        self.journey = sunbright.new_journey(seed=seed, faces=faces, options=options, items=items)
        self.do("take-pack").do("start-here").do("keep-names")

    def do(self, choice, text=None, **answer):
        self.journey = take(self.journey, choice, Answer(text=text, **answer))
        return self

    def roll(self, *throws, choice="roll"):
        return self.do(choice, throws=tuple(map(parse_throw, throws)), own_dice=True)

    def fail(self, throw="1+2", text="Mud."):
        return self.roll(throw).do("setback", text)

    @property
    def state(self):
        return state_of(self.journey)

    @property
    def offered(self):
        return [choice.id for choice in engine.choices(self.journey)]

    @property
    def wear(self):
        return [item.wear for item in self.state.pack]


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def said(self):
        """Standard output, whatever its line breaks."""
        return " ".join(self.out.split())


class _Typist(io.StringIO):
    """Gives a line at a time. A function among the lines is called while the game waits at that prompt."""

    def __init__(self, lines):
        super().__init__()
        self._lines = iter(lines)

    def readline(self, most=-1):
        for line in self._lines:
            if not callable(line):
                return f"{line}\n"
            line()
        return ""


def run(*arguments, typed=()):
    """The command's own `main`, in this process, which is many times quicker than starting another."""
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", newline="\n", write_through=True) for _ in range(2))
    with (
        patch.object(sys, "argv", ["sunbright", *map(str, arguments)]),
        patch.object(sys, "stdin", _Typist(typed)),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as stop:
            code = stop.code
    return Ran(code, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())


def play(*typed, faces="3,4,5,1", flags=""):
    """Start or resume the journey `trip`. Its page is Markdown, which is quick to make."""
    setup = f"--seed 1 --faces {faces} --item rope --item lamp -o trip.md {flags}"
    return run("play", "trip", *setup.split(), typed=typed)


def saved(name="trip"):
    return sunbright.load(locate(name))


def notes(name="trip"):
    """Each Passage's words."""
    passages = sunbright.summary(saved(name))["passages"]
    return [[note["text"] for note in passage["notes"]] for passage in passages]


def totals(name="trip"):
    return [[roll.total for roll in rolls] for rolls in state_of(saved(name)).rolls]


def refused(ran, *causes):
    """Whether it failed with one line that has each of these in it."""
    one_line = ran.code != 0 and ran.err.startswith("Error: ") and ran.err.count("\n") == 1
    return one_line and all(cause in ran.err for cause in causes)
