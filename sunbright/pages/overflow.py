"""What had no room on the spread, gathered for the notes pages."""

from collections.abc import Sequence

from msgspec import Struct, field

from sunbright.rules.facts import Noted
from sunbright.rules.text import NUMERALS
from sunbright.rules.words import Words
from sunbright.scene.direction import starts_right

_LED_IN = ("afar", "rumour", "landmark", "learned")


class Overflow(Struct):
    headings: list[tuple[str, str]] = field(default_factory=list)  # A label, and the words that it labels.
    passages: set[int] = field(default_factory=set)  # Those whose name or notes go on.
    notes: dict[int, int] = field(default_factory=dict)  # From a place in `State.notes` to its Passage here.
    rests: dict[int, str] = field(default_factory=dict)  # What is left of the notes that were begun.
    asked: dict[int, str] = field(default_factory=dict)  # The questions to print over a journal's notes.
    ledger: bool = False

    def carry(self, passage: int, notes: Sequence[int], rest: str) -> None:
        """Take these notes on. With a `rest`, that is all that remains of the first."""
        self.notes |= dict.fromkeys(notes, passage)
        self.rests |= {notes[0]: rest} if rest else {}
        self.passages |= {passage} if notes else set()


def with_lead_in(note: Noted, passage: int, say: Words) -> str:
    """A note's words on this Passage, with what kind they are where the place does not show it."""
    if note.passage == passage and note.kind not in _LED_IN:
        return note.text
    kind = note.kind if note.passage == passage else "from"
    words = say(f"note-{kind}", note=note.text, numeral=NUMERALS[note.passage])
    # The mark keeps a Hebrew or Arabic note running from the right, though its lead-in is in Latin letters.
    return ("\u200f" if starts_right(note.text) else "") + words
