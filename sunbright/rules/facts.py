"""What can happen on a journey. The log holds these, so their names and fields are the save format.

Passages and things are counted from 0, in route and pack order.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from sunbright.rules.pack import Item, Wear
from sunbright.rules.route import Face, Point, Route
from sunbright.rules.vocabulary import NoteKind

Index = Annotated[int, Meta(ge=0)]
Status = Literal["travelling", "arrived", "turned-back", "dead"]
Heading = Literal["title", "traveller", "date", "knack"]
Way = Literal["rolled", "knack", "spent", "led", "learned", "delved"]


class Fact(
    Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="fact", tag=str.lower
):
    pass


class Packed(Fact, frozen=True):
    """The pack as it stands before setting out."""

    pack: tuple[Item, ...]


class Plotted(Fact, frozen=True):
    route: Route


class Reversed(Fact, frozen=True):
    pass


class Named(Fact, frozen=True):
    passage: Index
    text: str


class PlaceNamed(Fact, frozen=True, tag="place-named"):
    """`place` counts the country's places."""

    place: Index
    text: str


class Headed(Fact, frozen=True):
    heading: Heading
    text: str


class Rolled(Fact, frozen=True):
    """One attempt at a Passage. With Hearsay, `faces` holds all three dice and `total` the best two."""

    passage: Index
    faces: tuple[Face, ...] | None
    total: int
    passed: bool


class Turned(Fact, frozen=True):
    """The Knack: the Passage's last roll now reads like this, and passes."""

    passage: Index
    faces: tuple[Face, ...]
    total: int


class Noted(Fact, frozen=True):
    """Words on a Passage. A far note may lie `at` a point and `on` a later Passage; a spend has an `item`.

    `question` is what they answered, as a pattern for `State.asked` to fill.
    """

    passage: Index
    kind: NoteKind
    text: str
    at: Point | None = None
    on: Index | None = None
    item: Index | None = None
    question: str = ""


class Edited(Fact, frozen=True):
    """`note` counts the journey's notes in the order written."""

    note: Index
    text: str


class Placed(Fact, frozen=True):
    """A far note was moved. With neither `at` nor `on`, it goes wherever there is room."""

    note: Index
    at: Point | None = None
    on: Index | None = None


class Found(Fact, frozen=True):
    """A thing taken up on the road. It comes last in the pack."""

    passage: Index
    thing: Item


class Worn(Fact, frozen=True):
    """A thing changed condition: down when spent, dropped or given away, up when mended."""

    passage: Index
    item: Index
    to: Wear
    cause: Literal["spent", "mended", "dropped", "given"] = "spent"


class Crossed(Fact, frozen=True):
    passage: Index
    way: Way


class Settled(Fact, frozen=True):
    """A campaign's person or thread was closed. `thread` is its `Remembered.id`."""

    thread: str


class Ended(Fact, frozen=True):
    status: Status


JourneyFact = (
    Packed
    | Plotted
    | Reversed
    | Named
    | PlaceNamed
    | Headed
    | Rolled
    | Turned
    | Noted
    | Edited
    | Placed
    | Found
    | Worn
    | Crossed
    | Settled
    | Ended
)
