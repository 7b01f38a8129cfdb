"""The words that a story is dealt from: errands, places and questions, and the cues that keep them apt."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Sort = Literal["errand", "laden", "any"]  # The last two go with a player's own cargo, and own errand.
_Asked = Annotated[tuple[str, ...], Meta(min_length=1)]


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Row(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """`weight` is how many of the die's numbers land on it."""

    text: str
    weight: Annotated[int, Meta(ge=1, le=10**15)] = 1


Table = tuple[Row, ...]


class Prompt(Record, frozen=True):
    """A question. Without `answers`, any row of its use's table answers it. `about` is a kind of trouble."""

    ask: str
    answers: tuple[str, ...] = ()
    about: str = ""


class Errand(Record, frozen=True):
    """`opening` and `closing` are a question and then its answers. `midway` is a thought on the road."""

    title: str
    errand: str
    opening: _Asked = ("",)
    midway: str = ""
    closing: _Asked = ("",)
    season: str = ""


class PlaceKind(Record, frozen=True):
    """The words for one drawing. `called` serves while it has no name."""

    names: tuple[str, ...] = ()
    questions: tuple[Prompt, ...] = ()
    called: str = ""


class Cues(Record, frozen=True, rename="kebab"):
    """Words that give away a season or need water. `*` stands for any ending."""

    seasons: tuple[str, ...] = ()
    only: dict[str, tuple[str, ...]] = {}  # By the seasons, with spaces between, that they may be written in.
    needs_sea: tuple[str, ...] | None = None
    river_names: tuple[str, ...] | None = None
    sea_names: tuple[str, ...] | None = None
    water_names: tuple[str, ...] | None = None
    used_up: tuple[str, ...] = ()


class Lore(Record, frozen=True):
    """A setting's own. `tables` were written to go with the rest, so they stand in for the base's."""

    base_words: bool = True
    errands: dict[Sort, tuple[Errand, ...]] = {}
    places: dict[str, PlaceKind] = {}
    questions: dict[str, tuple[Prompt, ...]] = {}
    cues: Cues = Cues()
    tables: dict[str, Table] = {}
