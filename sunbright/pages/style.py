"""How a journey is printed."""

from typing import TYPE_CHECKING

from msgspec import Struct

from sunbright.rules.errors import one_of
from sunbright.rules.ink import ink_named
from sunbright.rules.page_format import A6, PageFormat
from sunbright.rules.setting import Setting
from sunbright.tables.worlds import world_of

if TYPE_CHECKING:  # Slow to load, and every command's options need this module.
    from sunbright.scene.typeset import Typesetter

PAPERS = ("a5", "a4", "letter")
LANDS = ("full", "sparse", "none")


class PageStyle(Struct, frozen=True):
    """`paper` is None where the player has not said: a spread then takes A5, and a booklet A4."""

    paper: str | None = None
    ink: str | None = None  # None is the setting's own.
    land: str = "full"
    font: str | None = None
    page: PageFormat = A6
    journal: bool | None = None  # None prints a journey as it was set up.

    def __post_init__(self) -> None:
        if self.paper is not None:
            one_of(self.paper, PAPERS, "paper")
        if self.ink is not None:
            ink_named(self.ink)
        one_of(self.land, LANDS, "land")

    def colour(self, setting: Setting) -> str:
        return world_of(setting).ink if self.ink is None else ink_named(self.ink)


def setter_for(setting: Setting, setter: "Typesetter") -> "Typesetter":
    """The same typesetter, in the setting's fonts."""
    return setter.with_fonts({font.style: font.data for font in world_of(setting).fonts})
