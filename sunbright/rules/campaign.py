"""What a journey knows of its campaign. It is part of the set-up, so the save still stands alone."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from sunbright.rules.story import quotation

OPEN_KINDS = ("person", "thread", "errand")  # These last until the player closes them.


def within_quotes(text: str, most: int) -> str:
    return quotation(text, most).replace("“", "‘").replace("”", "’")


class Remembered(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Words from an earlier journey. `id` is that journey's number and the note's, as in "3.5".

    A "place" is about the place with that `key`. Someone "met" was not marked, and soon fades.
    """

    id: str
    kind: Literal["place", "person", "thread", "errand", "met"]
    text: str
    key: str = ""
    own: bool = False  # The player wrote it, and did not take a suggestion.

    @property
    def quoted(self) -> str:
        """Short enough for a question. A name takes no full stop."""
        words = within_quotes(self.text, 70)
        return words.removesuffix(".") if self.kind == "person" else words


class Tie(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """`seed` is the world's. `after` is a digest of the roads that were mapped before this one."""

    name: str
    seed: str
    number: Annotated[int, Meta(ge=1)]
    after: str
    last_time: tuple[str, ...] = ()
    remembered: tuple[Remembered, ...] = ()

    @property
    def label(self) -> str:
        return f"{self.name}, journey {self.number}"
