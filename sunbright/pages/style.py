"""How a journey is printed."""

from typing import TYPE_CHECKING

from msgspec import Struct

from sunbright.rules.errors import SunbrightError, one_of
from sunbright.rules.ink import ink_named
from sunbright.rules.page_format import FORMATS, SIZES, PageFormat
from sunbright.rules.setting import Setting
from sunbright.tables.worlds import world_of

if TYPE_CHECKING:  # Slow to load, and every command's options need this module.
    from sunbright.scene.typeset import Typesetter

PAPERS = ("a5", "a4", "letter")
LANDS = ("full", "sparse", "none")
LEAST_DPI, MOST_DPI = 20, 1200


class PageStyle(Struct, frozen=True):
    """`paper` is None where the player has not said: a spread is then bare, and a booklet takes A4."""

    paper: str | None = None
    ink: str | None = None  # None is the setting's own.
    land: str = "full"
    font: str | None = None
    size: str = "a6"
    journal: bool | None = None  # None prints a journey as it was set up.
    dpi: int | None = None  # Of a PNG. None is the usual for its kind.

    def __post_init__(self) -> None:
        if self.paper is not None:
            one_of(self.paper, PAPERS, "paper")
        if self.ink is not None:
            ink_named(self.ink)
        one_of(self.land, LANDS, "land")
        if self.size not in FORMATS:
            one_of(self.size, tuple(SIZES), "size")
        if self.dpi is not None and not (
            isinstance(self.dpi, int | float) and LEAST_DPI <= self.dpi <= MOST_DPI
        ):
            raise SunbrightError(f"A PNG takes {LEAST_DPI} to {MOST_DPI} dpi, not {self.dpi!r}.", field="dpi")

    @property
    def trim(self) -> PageFormat:
        """The page as it is printed."""
        return FORMATS[self.size]

    @property
    def page(self) -> PageFormat:
        """The page as it is laid out. `scaling.at_size` brings that to the `trim`."""
        return self.trim.draft

    def colour(self, setting: Setting) -> str:
        return world_of(setting).ink if self.ink is None else ink_named(self.ink)


def setter_for(setting: Setting, setter: "Typesetter") -> "Typesetter":
    """The same typesetter, with the setting's fonts and words."""
    return setter.with_fonts({font.style: font.data for font in world_of(setting).fonts}, setting.say)
