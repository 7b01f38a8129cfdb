"""Reads the player's lines: with editing on a terminal, and plainly from a pipe."""

import io
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from sunbright.cli.streams import is_terminal, piped_lines
from sunbright.cli.terminal.screen import Screen
from sunbright.rules.asides import ASIDES
from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import Journey

if TYPE_CHECKING:
    from prompt_toolkit import PromptSession

PROMPT = "> "
# From a pipe, in a row. Nobody is watching one, so it could go round for ever.
_MOST_IDLE_LINES, _MOST_REPEATS = 500, 60


def _unless_endless(lines: Iterator[str], journey: Callable[[], Journey]) -> Iterator[str]:
    """Lines are idle while the journey gets no longer, and repeats while it gains only the same aside."""
    longest, idle, repeats, last = 0, 0, 0, ""
    for line in lines:
        log = journey().log
        longer = len(log) > longest
        idle = 0 if longer else idle + 1
        repeats = 0 if line != last or (longer and log[-1].choice not in ASIDES) else repeats + 1
        longest, last = max(longest, len(log)), line
        if idle > _MOST_IDLE_LINES or repeats > _MOST_REPEATS:
            raise SunbrightError("Standard input seems endless: line after line has led nowhere.")
        yield line


class Keyboard:
    def __init__(self, screen: Screen, commands: Sequence[str], journey: Callable[[], Journey]) -> None:
        self._screen, self._commands = screen, commands
        self.on_terminal = is_terminal(sys.stdin) and is_terminal(sys.stdout)
        self.edits = self.on_terminal and os.environ.get("TERM") not in ("dumb", "unknown")
        self._session = self._editor() if self.edits else None
        self._suggestion = ""
        self._piped = _unless_endless(piped_lines(), journey)
        if self.on_terminal and not self.edits and isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")

    def read(self, suggestion: str = "", begun: str = "") -> str:
        """Raises EOFError at the end of input. Tab copies `suggestion` in; `begun` is already typed."""
        self._suggestion = suggestion
        line = self._session.prompt(PROMPT, default=begun) if self._session else self._plain_line()
        self._screen.answered()
        return line.strip()

    def _plain_line(self) -> str:
        if self.on_terminal:
            return input(PROMPT)
        line = next(self._piped, None)
        if line is None:
            raise EOFError
        # Nothing else echoes it, and the output should read as a transcript.
        self._screen.say(line, lead=PROMPT)
        return line

    def _editor(self) -> "PromptSession[str]":
        from prompt_toolkit import PromptSession
        from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

        # Asking where the cursor is stalls on terminals that never answer, and no menu here needs to know.
        os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")
        keys = KeyBindings()

        @keys.add("tab")
        def fill_in(event: KeyPressEvent) -> None:
            typed = event.current_buffer.text
            matches = [command for command in self._commands if command.startswith(typed)]
            if not typed:
                event.current_buffer.insert_text(self._suggestion)
            elif len(matches) == 1:
                event.current_buffer.insert_text(matches[0][len(typed) :])

        @keys.add("escape", "enter")
        def new_line(event: KeyPressEvent) -> None:
            event.current_buffer.insert_text("\n")

        return PromptSession(key_bindings=keys)
