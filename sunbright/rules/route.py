"""Dice on the spread, and the Passages between them. Positions are mm from the top left."""

from itertools import pairwise
from math import sqrt
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from sunbright.rules.country import Country
from sunbright.rules.page_format import A6
from sunbright.rules.story import Story, filled

MOST_PASSAGES = 6

Land = str  # One of its world's.
LANDS: tuple[Land, ...] = ("farms", "woods", "hills", "marsh", "pines", "dunes", "peaks")  # Wayfarer's.
Face = Annotated[int, Meta(ge=1, le=6)]


class Point(Struct, frozen=True, forbid_unknown_fields=True):
    x: Annotated[float, Meta(ge=0, le=A6.width)]
    y: Annotated[float, Meta(ge=0, le=A6.height)]


class Die(Struct, frozen=True, forbid_unknown_fields=True):
    face: Face
    x: Annotated[float, Meta(ge=18, le=192)]
    y: Annotated[float, Meta(ge=18, le=100)]


class Route(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Everything is in route order. `title` and `names` are the setting's; a player's own override them."""

    seed: str
    dice: Annotated[tuple[Die, ...], Meta(min_length=2, max_length=MOST_PASSAGES + 1)]
    lands: tuple[Land, ...]
    names: tuple[str, ...]
    title: str
    pinned: Literal["", "passages", "faces"] = ""  # What overrode the seed.
    reversed: bool = False
    moved: bool = False  # Dice were dragged, so the seed no longer gives these positions.
    country: Country | None = None  # None in format 1.
    story: Story | None = None

    def __post_init__(self) -> None:
        if not len(self.lands) == len(self.names) == self.passages:
            raise ValueError("a route needs one land and one name for each Passage")
        places = self.country.places if self.country else ()
        if any(passage >= self.passages for place in places for passage in place.seen_from):
            raise ValueError("a place is seen from a Passage that is not there")
        if self.story and len(self.story.questions) != self.passages:
            raise ValueError("a story needs questions for each Passage")
        if self.story and any(
            one.sight is not None and one.sight >= len(places) for one in self.story.questions
        ):
            raise ValueError("a question is about a place that is not there")

    @property
    def passages(self) -> int:
        return len(self.dice) - 1

    @property
    def difficulties(self) -> tuple[int, ...]:
        return tuple(a.face + b.face for a, b in pairwise(self.dice))

    @property
    def lengths(self) -> tuple[float, ...]:
        return tuple(sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2) for a, b in pairwise(self.dice))

    @property
    def westward(self) -> bool:
        """Whether it starts at its right-hand end. What must ignore direction works on the eastward route."""
        first, last = self.dice[0], self.dice[-1]
        return (first.x, first.y) > (last.x, last.y)

    def turned_round(self) -> "Route":
        country, story = self.country and self.country.turned_round(self.passages), self.story
        return replace(
            self,
            dice=self.dice[::-1],
            lands=self.lands[::-1],
            names=self.names[::-1],
            title=filled(story.title, country.places) if story and country else self.title,
            reversed=not self.reversed,
            country=country,
            story=story and replace(story, questions=story.questions[::-1]),
        )
