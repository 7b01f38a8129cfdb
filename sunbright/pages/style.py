"""How a journey is printed."""

from msgspec import Struct

from sunbright.rules.errors import SunbrightError

PAPERS = ("a5", "a4", "letter")
INKS = ("red", "black")
LANDS = ("full", "sparse", "none")


class PageStyle(Struct, frozen=True):
    """`paper` is None where the player has not said: a spread then takes A5, and a booklet A4."""

    paper: str | None = None
    ink: str = "red"
    land: str = "full"
    font: str | None = None

    def __post_init__(self) -> None:
        for what, known in (("paper", (*PAPERS, None)), ("ink", INKS), ("land", LANDS)):
            if getattr(self, what) not in known:
                choices = ", ".join(filter(None, known))
                raise SunbrightError(f"There is no {what} {getattr(self, what)!r}. Choose from: {choices}.")
