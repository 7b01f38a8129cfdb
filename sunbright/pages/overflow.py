"""What had no room on the spread, gathered for the notes pages."""

from msgspec import Struct, field

from sunbright.rules.facts import Noted

_LEAD_INS = {"afar": "Afar: ", "rumour": "Heard: ", "landmark": "Landmark: ", "learned": "Learned: "}


class Overflow(Struct):
    headings: list[tuple[str, str]] = field(default_factory=list)  # A label, and the words that it labels.
    passages: set[int] = field(default_factory=set)  # Those whose name, rolls or notes go on.
    notes: set[int] = field(default_factory=set)  # Places in `State.notes`.
    ledger: bool = False


def with_lead_in(note: Noted) -> str:
    """A note's words, with what kind they are where the place does not show it."""
    return _LEAD_INS.get(note.kind, "") + note.text
