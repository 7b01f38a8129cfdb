"""Asks for one thing at a time: one of a list, a number, a roll or a point."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sunbright.cli.terminal.keyboard import Keyboard
from sunbright.cli.terminal.open_save import OpenSave
from sunbright.cli.terminal.screen import HEADING, QUIET, WARNING, Screen
from sunbright.rules.chance import Dice, Throw, WrongThrow, checked, parse_throw
from sunbright.rules.choice import Closed, Number, Words
from sunbright.rules.page_format import A6
from sunbright.rules.route import Point
from sunbright.rules.state import state_of
from sunbright.rules.text import NUMERALS

_A_WORD = re.compile(r"[^\W\d_]{3}")
_ASSENT = ("y", "yes", "ok", "okay", "done", "ready", "next", "go", "continue")
_CRIES = ("help", "quit", "exit", "undo", "redo", "back", "skip", "another", "q", "?")


class Back(Exception):
    """Drop the half-made answer, and ask afresh from where the journey stands."""


class MenuItem(NamedTuple):
    """A line of a menu. `key` is the number that picks it."""

    key: int
    label: str
    detail: str = ""
    warning: str = ""
    meaning: str = ""


def is_prose(line: str) -> bool:
    """Whether it reads as something written, and not as a slip of the hand."""
    words = re.findall(r"[^\W\d_]+", line)
    return len(words) > 1 or (bool(words) and (not line.isascii() or line[-1] in ".!?"))


def has_words(line: str) -> bool:
    return line.casefold() not in _CRIES and (is_prose(line) or bool(_A_WORD.search(line)))


def row_meant(line: str, rows: Sequence[MenuItem], suggested: int) -> int | None:
    typed = line.casefold()
    if not typed or typed in _ASSENT:
        return suggested
    if typed in _CRIES:
        return None
    if re.fullmatch(r"[0-9]{1,4}\.?", typed):
        return next((n for n, row in enumerate(rows) if row.key == int(typed.rstrip("."))), None)
    labels = [row.label.casefold() for row in rows]
    for pattern in (r"{}$", r"{}\b", r".*\b{}\b" if len(typed) > 2 else r"{}"):
        found = [n for n, label in enumerate(labels) if re.match(pattern.format(re.escape(typed)), label)]
        if len(found) == 1:
            return found[0]
    return None


@dataclass
class Prompts:
    screen: Screen
    keyboard: Keyboard
    save: OpenSave
    obey: Callable[[str], str]  # Runs a command, or returns its name if it is for the prompt to answer.
    written: str = ""  # The player's last words, to be shown if they cannot be saved.

    def line(self, show: Callable[[], None], suggestion: str = "", begun: str = "") -> tuple[str, str]:
        """The next line. If it is a command for this prompt to answer: what follows it, and its name."""
        while True:
            self.screen.gap()
            show()
            line = self.written = self.keyboard.read(suggestion, begun)
            if not line.startswith("/") or line.startswith("//"):
                return line.removeprefix("/"), ""
            if command := self.obey(line):
                return "".join(line.split(maxsplit=1)[1:]), command

    def _answer(self, show: Callable[[], None]) -> str:
        """A line at a prompt that wants no words."""
        while True:
            line, command = self.line(show)
            if not command:
                return line
            self.misplaced(command, line)

    def misplaced(self, command: str, rest: str) -> None:
        if command == "ahead":
            why = "is for a distant note, while a Passage lies ahead. To move one, /edit it first."
        else:
            why = "is for when you are asked for words."
        self.screen.say(f"/{command} {why}", WARNING)
        if is_prose(rest):
            self.keep(self.save.here, rest)

    def stray(self, line: str, wanted: str) -> None:
        """Words that came where none were wanted are still the player's words."""
        if line.casefold() in _CRIES:
            self.screen.say("Commands start with /, as in /undo and /quit. /help lists them.", WARNING)
        elif is_prose(line):
            self.keep(self.save.here, line)
            self.screen.say(wanted, WARNING)
        elif _A_WORD.search(line):
            self.save.set_aside(Words("note", self.save.here), line)
            self.screen.say(f"{wanted} If “{line}” was a note, /note offers it again.", WARNING)
        else:
            self.screen.say(wanted, WARNING)

    def keep(self, passage: int, text: str) -> None:
        passage = self.save.keep_note(passage, text)
        place = f"{NUMERALS[passage]} {state_of(self.save.journey).names[passage]}".strip()
        self.screen.say(f"Your words are kept as a note on {place}; /undo takes them back.")

    def menu(
        self,
        question: str,
        rows: Sequence[MenuItem],
        suggested: int,
        also: Callable[[str], int | None] = lambda line: None,
        hint: str = "",
        closed: Sequence[Closed] = (),
    ) -> int:
        """Which row, counted from 0. `also` may make sense of a line that names none."""

        def show() -> None:
            if question:
                self.screen.say(question, HEADING)
            for n, row in enumerate(rows):
                label = f"{row.label} [Enter]" if n == suggested else row.label
                lead = f"{row.key:>3}  " if len(rows) > 1 else ""
                self.screen.say(label, HEADING if n == suggested else "", lead)
                self.remarks(row.detail, row.warning, " " * len(lead), row.meaning)
            self.closed(closed)
            if hint:
                self.screen.say(hint, QUIET)

        keys = f"a number from {rows[0].key} to {rows[-1].key}"
        wanted = f"Type {keys}, or press Enter." if len(rows) > 1 else "Press Enter to go on."
        while True:
            line = self._answer(show)
            try:
                for meant in (lambda line: row_meant(line, rows, suggested), also):
                    if (row := meant(line)) is not None:
                        return row
            except WrongThrow as error:
                self.screen.say(str(error), WARNING)
            else:
                self.stray(line, wanted)

    def remarks(self, detail: str, warning: str, lead: str = "", meaning: str = "") -> None:
        if meaning:
            self.screen.say(meaning, lead=lead)
        if detail:
            self.screen.say(detail, QUIET, lead)
        if warning:
            self.screen.say(f"Warning: {warning}", WARNING, lead)

    def closed(self, choices: Sequence[Closed]) -> None:
        """They have no numbers, so that those of the open ones stay as they are."""
        for one in choices:
            self.screen.say(f"{one.label} is closed. {one.why}", QUIET, "  -  ")

    def number(self, asked: Number) -> int:
        span = f"{asked.least} to {asked.most}"
        question = f"{asked.question} ({span}; Enter for {asked.suggested})"
        while line := self._answer(lambda: self.screen.say(question, HEADING)):
            if re.fullmatch(r"[-+]?[0-9]{1,9}", line) and asked.least <= int(line) <= asked.most:
                return int(line)
            self.stray(line, f"Type a number from {span}.")
        return asked.suggested

    def throw(self, dice: Dice, detail: str = "") -> Throw | None:
        """None leaves the roll to the game."""
        call = f"{dice} {dice.purpose}"
        example = " ".join(str(5 - n % 3) for n in range(dice.count))
        wanted = "Type the face" if dice.count == 1 else f"Type the faces, as in {example}"
        wanted += "" if dice.faces_for or dice.count == 1 else ", or the total"

        def show() -> None:
            self.screen.say(f"Roll {detail if detail.startswith(call) else call}.", HEADING)
            self.remarks("" if detail.startswith(call) else detail, "")
            self.screen.say(f"{wanted} · Enter rolls for you", QUIET)

        while line := self._answer(show):
            if is_prose(line) or _A_WORD.search(line):
                self.stray(line, f"That is not a roll. {wanted}.")
                continue
            try:
                return checked(parse_throw(line), dice)
            except WrongThrow as error:
                self.screen.say(str(error), WARNING)
        return None

    def point(self) -> Point:
        question = (
            f"Where to? Give mm across (0 to {A6.width:g}) and down (0 to {A6.height:g}), as in 60 40."
            " Enter goes back."
        )
        while line := self._answer(lambda: self.screen.say(question, HEADING)):
            if typed := re.fullmatch(r"([0-9]{1,3}(?:\.[0-9]+)?)[\s,]+([0-9]{1,3}(?:\.[0-9]+)?)", line):
                return Point(float(typed[1]), float(typed[2]))
            self.stray(line, "Type two numbers.")
        raise Back
