"""A setting's symbols, in the form that a save holds."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

GRID = 2000  # A drawing's longer side, in its own units.
MOST_POINTS = 5000

# A strong colour takes the journey's ink where that is allowed. A tint is pale, but not so pale as paper.
Tone = Literal["dark", "paper", "tint", "dark-colour", "pale-colour"]
Share = Annotated[float, Meta(ge=0, le=1)]
Mm = Annotated[float, Meta(ge=0.5, le=60)]
Difficulty = Annotated[int, Meta(ge=2, le=12)]
Name = Annotated[str, Meta(min_length=1, max_length=40)]
_Length = Annotated[float, Meta(ge=0, le=100 * GRID)]
_Line = Annotated[
    str, Meta(pattern=r"\A[0-9]{1,4},[0-9]{1,4}( [0-9]{1,4},[0-9]{1,4})+\Z", max_length=100_000)
]


class Stroke(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Lines as "x,y x,y", from the drawing's top left. The fill is even-odd."""

    lines: Annotated[tuple[_Line, ...], Meta(min_length=1, max_length=MOST_POINTS)]
    fill: Tone | None = None
    ink: Tone | None = None
    width: _Length = 0
    dash: Annotated[tuple[_Length, ...], Meta(max_length=8)] = ()


Drawing = Annotated[tuple[Stroke, ...], Meta(min_length=1, max_length=2 * MOST_POINTS)]


class Figure(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One of `built_in`, `drawings` and `files` gives its look. What is None is left to the look.

    `files` are a built-in world's, which are read only if drawn. The rest is as in `land.art.kit.Sowing`.
    """

    name: Name
    built_in: str = ""
    drawings: tuple[Drawing, ...] = ()
    files: tuple[str, ...] = ()
    size: tuple[Mm, Mm] | None = None
    suits: tuple[str, ...] | None = None
    apart: tuple[Mm, Mm] | None = None
    cover: Share | None = None
    most: Annotated[int, Meta(ge=1, le=2000)] | None = None
    pointed: bool | None = None
    crops: bool | None = None
    flocks: bool | None = None
    alone: bool | None = None
    from_difficulty: Difficulty | None = None
