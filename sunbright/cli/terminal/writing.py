"""Asks for words: a question, a suggestion, and for a distant note, the Passage that it lies on."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from sunbright.cli.terminal.prompts import Back, MenuItem, Prompts
from sunbright.cli.terminal.screen import HEADING, QUIET, WARNING, WORDS
from sunbright.game.suggest import Suggestion, suggest
from sunbright.rules.choice import Alternative, Words
from sunbright.rules.move import LONGEST_TEXT
from sunbright.rules.text import NUMERALS


class Written(NamedTuple):
    """`text` is empty if skipped, `typed` is False for a suggestion, and `on` is a Passage ahead."""

    text: str
    typed: bool
    on: int | None = None


class Writing:
    """One request for words. `later` holds the Passages that they may be put on."""

    def __init__(self, prompts: Prompts, words: Words, label: str, later: Sequence[Alternative] = ()) -> None:
        self.prompts, self.screen, self.save = prompts, prompts.screen, prompts.save
        self.words, self.label, self.later = words, label, later
        self.ahead: Alternative | None = None

    def ask(self, revising: bool = False) -> Written:
        """`revising` offers the present words before any others."""
        words = self.words
        turn = -1 if revising and words.current else 0
        while True:
            offer = self._suggestion(max(turn, 0))
            undone = offer.restored
            if turn < 0:
                offer = Suggestion(offer.question, words.current)
            begun = offer.text if turn < 0 and words.kind == "edit" else ""
            line, command = self.prompts.line(partial(self._show, offer, undone), offer.text, begun)
            if command == "another":
                turn += 1
                if not offer.text:
                    self.screen.say("There is nothing to suggest here.", WARNING)
                continue
            if command == "ahead" and not (line := self._look_ahead(line)):
                continue
            text = "" if command == "skip" else line or offer.text
            if words.required and not text:
                raise Back
            return Written(text, bool(line), self.ahead.value if self.ahead and text else None)

    def _suggestion(self, turn: int) -> Suggestion:
        offer = suggest(self.save.journey, self.words, turn)
        if len(offer.text) > LONGEST_TEXT:  # It was refused and set aside, and Enter has to move on.
            return Suggestion(offer.question, "")
        if self.ahead and not offer.restored:  # What lies ahead belongs to the land there.
            return suggest(self.save.journey, replace(self.words, passage=self.ahead.value), turn)
        return offer

    def _look_ahead(self, rest: str) -> str:
        """Settle which Passage `/ahead` means, and return any words that came with it."""
        if not self.later:
            self.prompts.misplaced("ahead", rest)
            return ""
        first, *more = rest.split(maxsplit=1) or [""]
        # "I" is no Passage ahead, so it can only begin a note.
        if first.isdecimal() or first in NUMERALS[1:]:
            rest = "".join(more)
        else:
            first = ""
        named = [one for one in self.later if first in (str(one.value + 1), NUMERALS[one.value])]
        if named or (len(self.later) == 1 and not first):
            self.ahead = (named or self.later)[0]
            return rest
        if rest:
            self.save.set_aside(self.words, rest)
        rows = [MenuItem(one.value + 1, one.label) for one in self.later]
        self.ahead = self.later[self.prompts.menu("On which Passage ahead?", rows, 0)]
        return rest

    def _show(self, offer: Suggestion, undone: bool) -> None:
        screen, words = self.screen, self.words
        if self.label:
            screen.say(f"{self.label}, on {self.ahead.label}" if self.ahead else self.label, QUIET)
        screen.say(offer.question or "What do you write?", HEADING)
        if offer.text:
            screen.say(f"“{offer.text}”", WORDS, "  ", hang=1)
        if words.kind == "edit":
            hints = ["Enter keeps it", "/skip removes it", "/back"]
        elif offer.text:
            whose = "your earlier words" if offer.restored else "this"
            hints = [f"Write, or Enter for {whose}", "/another", "/skip"]
        else:
            hints = ["Write, or Enter to go back" if words.required else "Write, or Enter to leave it out"]
        if undone and not offer.restored:
            hints.append("/another has your undone words")
        screen.say(" · ".join(hints), QUIET)
        if self.later and not self.ahead:
            screen.say("Type /ahead first to put it on a later Passage.", QUIET)
