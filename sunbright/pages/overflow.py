"""What had no room on the spread, gathered for the notes pages."""

from msgspec import Struct, field

from sunbright.rules.facts import Noted
from sunbright.rules.text import NUMERALS

_LEAD_INS = {"afar": "Afar: ", "rumour": "Heard: ", "landmark": "Landmark: ", "learned": "Learned: "}


class Overflow(Struct):
    headings: list[tuple[str, str]] = field(default_factory=list)  # A label, and the words that it labels.
    passages: set[int] = field(default_factory=set)  # Those whose name, rolls or notes go on.
    notes: dict[int, int] = field(default_factory=dict)  # From a place in `State.notes` to its Passage here.
    ledger: bool = False


def with_lead_in(note: Noted, passage: int) -> str:
    """A note's words on this Passage, with what kind they are where the place does not show it."""
    if note.passage != passage:
        return f"From {NUMERALS[note.passage]}: {note.text}"
    return _LEAD_INS.get(note.kind, "") + note.text
