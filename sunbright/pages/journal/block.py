"""A part of the journal as it is set, from its own top left corner downwards."""

from collections.abc import Sequence

from msgspec import Struct, field

from sunbright.pages.journal.entries import Answer, Asked
from sunbright.pages.note_lines import of_note
from sunbright.pages.writing import handwritten, one_line, pointed
from sunbright.scene.marks import Mark
from sunbright.scene.shapes import dotted, line
from sunbright.scene.typeset import SMALLEST, Typesetter

PENCIL_PITCH = 6.0
MARGIN = 16.0  # For the labels.
ASKED_DEPTH = 3.1
_ASKED_SIZES = (8.3, 7.9, 7.5, 7.1, 6.8, SMALLEST)
_MOST_ASKED_LINES = 6


class Hand(Struct, frozen=True):
    size: float
    pitch: float


class Block(Struct):
    """`depth` is how far down it is filled. Above `picture_depth`, a picture takes `picture_width`."""

    setter: Typesetter
    width: float
    depth: float = 0.0
    marks: list[Mark] = field(default_factory=list)
    picture_width: float = 0.0
    picture_depth: float = 0.0
    # The answers that go on to the notes pages, and what is left of the first if it was begun here.
    carried: Sequence[Answer] = ()
    rest: str = ""

    def right(self, y: float) -> float:
        return self.width - self.picture_width * (y < self.picture_depth - 0.01)

    def label(self, words: str, y: float) -> None:
        spare = MARGIN - 1.0 - self.setter.width(words, "bold", SMALLEST)
        spacing = max(0.0, min(0.2, spare / max(1, len(words))))
        self.marks += self.setter.set(
            words, 0, y, "bold", SMALLEST, "red", spacing=spacing, within=MARGIN - 0.8
        )

    def ask(self, asked: Asked, margin: float = MARGIN) -> None:
        if not asked.question:
            return
        y, room = self.depth + ASKED_DEPTH - 0.65, self.right(self.depth) - margin
        self.label(asked.label, y)
        words = one_line(pointed(asked.question, asked.place), margin, y, room, _ASKED_SIZES, self.setter)
        self.marks += words
        self.depth += ASKED_DEPTH
        if words:
            return
        lines = self.setter.wrap(asked.question[:600], "italic", 7.1, room - 2)
        if len(lines) > _MOST_ASKED_LINES:  # A very long name, which the notes pages give whole.
            lines[_MOST_ASKED_LINES - 1 :] = [f"{lines[_MOST_ASKED_LINES - 1]}…"]
        for n, text in enumerate(lines):
            self.marks += self.setter.set(text, margin, y + 2.7 * n, "italic", 7.1)
        self.depth += 2.7 * (len(lines) - 1)

    def aside(self, words: str) -> None:
        self.depth += ASKED_DEPTH
        self.marks += self.setter.set(
            words,
            self.right(self.depth - ASKED_DEPTH),
            self.depth - 0.6,
            "italic",
            SMALLEST,
            align="right",
            within=self.width / 2,
        )

    def rule(self, pitch: float = PENCIL_PITCH) -> None:
        right = self.right(self.depth + pitch - 2.9)
        self.depth += pitch
        self.marks.append(dotted(line((0, self.depth), (right, self.depth))))

    def _write(self, answer: Answer, hand: Hand, limit: float, margin: float) -> str | None:
        """What is left of it, or None if not even its first line has room."""
        self.ask(answer.asked, margin)
        if not answer.text:
            self.aside(self.setter.say("on-the-map"))
            return "" if self.depth <= limit else None
        tops = [self.depth + hand.pitch * n for n in range(int((limit - self.depth - 0.7) / hand.pitch))]
        widths = [self.right(top + hand.pitch - 2.9) - 1.2 for top in tops]
        lines, rest = self.setter.fill(answer.text, "hand", hand.size, widths)
        for words in lines:
            self.rule(hand.pitch)
            self.marks += of_note(handwritten(words, 0.4, self.depth, hand.size, self.setter), answer.note)
        self.depth += 0.7
        return rest if lines else None

    def answer(self, answers: Sequence[Answer], hand: Hand, limit: float, margin: float = MARGIN) -> None:
        """Each under its question, down to `limit`."""
        for n, answer in enumerate(answers):
            depth, count = self.depth, len(self.marks)
            rest = self._write(answer, hand, limit, margin)
            if rest is None:
                self.depth, self.marks = depth, self.marks[:count]
            if rest != "":
                self.carried, self.rest = [one for one in answers[n:] if one.text], rest or ""
                if self.carried:
                    self.aside(self.setter.say("see-notes"))
                return
