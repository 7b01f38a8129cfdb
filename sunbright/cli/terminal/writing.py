"""Asks for words: a question, a suggestion, and for a distant note, the Passage that it lies on."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from sunbright.cli.terminal.prompts import Back, MenuItem, Prompts
from sunbright.cli.terminal.screen import HEADING, QUIET, WARNING, WORDS
from sunbright.game.suggest import Suggestion, suggest
from sunbright.rules.choice import Answer, MapPoint, Words
from sunbright.rules.move import LONGEST_TEXT
from sunbright.rules.route import Point
from sunbright.rules.state import state_of
from sunbright.rules.text import NUMERALS


class Written(NamedTuple):
    """The answer's `text` is empty if skipped, and `typed` is False for a suggestion."""

    answer: Answer
    typed: bool


class Writing:
    """One request for words, which may have a `place` on the map."""

    def __init__(self, prompts: Prompts, words: Words, label: str, place: MapPoint | None = None) -> None:
        self.prompts, self.screen, self.save = prompts, prompts.screen, prompts.save
        self.words, self.label, self.place = words, label, place
        self.later = place.later if place else ()
        self.at: Point | None = None
        self.on: int | None = None
        self._chose_place = False
        if place and words.note is not None:
            note = state_of(self.save.journey).notes[words.note]
            self.at, self.on = note.at, note.on

    @property
    def _put(self) -> str:
        """Where the words are to go, unless that is wherever there is room."""
        ahead = next((one.label for one in self.later if one.value == self.on), "")
        return f"on {ahead}" if ahead else f"at {self.at.x:g}, {self.at.y:g} on the map" if self.at else ""

    def ask(self, revising: bool = False) -> Written:
        """`revising` offers the present words before any others."""
        words, offered = self.words, ""
        turn = -1 if revising and words.current else 0
        first_place = self.at, self.on
        while True:
            offer = self._suggestion(max(turn, 0))
            undone = offer.restored
            if turn < 0:
                offer = replace(offer, text=words.current, draft=None)
            if offer.draft:
                offered = offer.text
            if self.place and not self._chose_place and (offer.draft or words.note is not None):
                self.at, self.on = (offer.draft.at, offer.draft.on) if offer.draft else first_place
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
            answer = Answer(text=text, offered=offered, asked="" if command == "ahead" else offer.asked)
            if text and (self.at, self.on) != first_place:
                answer = replace(answer, at=self.at, on=self.on, anywhere=not self._put)
            return Written(answer, bool(line))

    def _suggestion(self, turn: int) -> Suggestion:
        offer = suggest(self.save.journey, self.words, turn)
        if len(offer.text) > LONGEST_TEXT:  # It was refused and set aside, and Enter has to move on.
            return replace(offer, text="", draft=None)
        # What lies ahead belongs to the land there.
        if self.on is not None and self.words.note is None and not offer.restored:
            return suggest(self.save.journey, replace(self.words, passage=self.on, about="ahead"), turn)
        return offer

    def _look_ahead(self, rest: str) -> str:
        """Settle which Passage `/ahead` means, and return any words that came with it."""
        if not (self.later or self._put):
            self.prompts.misplaced("ahead", rest)
            return ""
        first, *more = rest.split(maxsplit=1) or [""]
        # "I" is no Passage ahead, so it can only begin a note.
        if first.isdecimal() or first in NUMERALS[1:]:
            rest = "".join(more)
        else:
            first = ""
        named = [one for one in self.later if first in (str(one.value + 1), NUMERALS[one.value])]
        self._chose_place = True
        if named or (len(self.later) == 1 and not first and not self._put):
            self.at, self.on = None, (named or self.later)[0].value
            return rest
        if rest:
            self.save.set_aside(self.words, rest)
        rows = [MenuItem(one.value + 1, one.label) for one in self.later]
        if self._put:
            rows.append(MenuItem(rows[-1].key + 1 if rows else 1, "On none: wherever there is room"))
        chosen = self.prompts.menu("On which Passage ahead?", rows, 0)
        self.at, self.on = None, self.later[chosen].value if chosen < len(self.later) else None
        return rest

    def _show(self, offer: Suggestion, undone: bool) -> None:
        screen, words = self.screen, self.words
        if self.label or self._put:
            screen.say(", ".join(filter(None, (self.label or "A distant note", self._put))), QUIET)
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
        if self._chose_place or not (self.later or self._put):
            return
        if words.note is not None:
            screen.say("To move it, type /ahead on an empty line.", QUIET)
        elif self._put:
            screen.say("Type /ahead first to move it.", QUIET)
        else:
            screen.say("Type /ahead first to put it on a later Passage.", QUIET)
