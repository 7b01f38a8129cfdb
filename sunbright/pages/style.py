"""How a journey is printed."""

from msgspec import Struct

from sunbright.rules.errors import one_of
from sunbright.rules.page_format import A6, PageFormat

PAPERS = ("a5", "a4", "letter")
INKS = ("red", "black")
LANDS = ("full", "sparse", "none")


class PageStyle(Struct, frozen=True):
    """`paper` is None where the player has not said: a spread then takes A5, and a booklet A4."""

    paper: str | None = None
    ink: str = "red"
    land: str = "full"
    font: str | None = None
    page: PageFormat = A6
    journal: bool | None = None  # None prints a journey as it was set up.

    def __post_init__(self) -> None:
        if self.paper is not None:
            one_of(self.paper, PAPERS, "paper")
        one_of(self.ink, INKS, "ink")
        one_of(self.land, LANDS, "land")
