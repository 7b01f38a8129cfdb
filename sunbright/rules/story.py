"""What a journey is about, and what it asks.

Its words are patterns. `[start]`, `[end]` and `[sight]` are filled in when read, so that they stay true when
the route is reversed or a place renamed.
"""

import re
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from sunbright.rules.country import Place

_BLANK = re.compile(r"\[(start|end|sight)\]")
_QUOTED = 50
ENDS = ("start", "end")


class Questions(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a Passage asks after a first failure, and after a success. `sight` counts the country's places."""

    trouble: str = ""
    afar: str = ""
    sight: Annotated[int, Meta(ge=0)] | None = None


class Story(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    title: str
    errand: str
    opening: str
    closing: str
    questions: tuple[Questions, ...]  # For each Passage.
    season: str = ""
    # How often the seed's words were dealt again: the errand, the `ENDS`, then each Passage's name, all as
    # they are before the route is reversed.
    deals: Annotated[tuple[Annotated[int, Meta(ge=0, le=10**9)], ...], Meta(max_length=9)] = ()


def quotation(text: str, most: int = _QUOTED) -> str:
    """The start of a note, short enough for a question to quote."""
    words = " ".join(text.split())
    if len(words) > most:
        return words[:most].rsplit(" ", 1)[0].rstrip(",;:") + "…"
    return words if words.rstrip('”’"').endswith((".", "?", "!", "…")) else f"{words}."


def in_a_sentence(place: Place) -> str:
    """Its name as it reads after other words: "the Cold Beacon", "the River Linnet", "Castle Tarry"."""
    if place.role == "river" and place.label.startswith("River "):
        return f"the {place.label}"
    return re.sub("^The ", "the ", place.label)


def filled(pattern: str, places: Sequence[Place], sight: int | None = None) -> str:
    named: dict[str, Place] = {place.role: place for place in places}
    if sight is not None:
        named["sight"] = places[sight]

    def name(blank: re.Match[str]) -> str:
        if blank[1] not in named:
            return blank[0]
        place, before = named[blank[1]], pattern[: blank.start()]
        words = in_a_sentence(place)
        if re.search(r"\b[Tt]he $", before):
            return words.removeprefix("the ")
        opens = not before or re.search(r"[.?!] $", before)
        return words[0].upper() + words[1:] if opens and words.startswith("the ") else words

    return _BLANK.sub(name, pattern)
