"""The mini zine: eight pages on one side of one sheet."""

from msgspec.structs import replace

from sunbright.publish.binding import MINI_PAGES
from sunbright.publish.description import Zine
from sunbright.rules.errors import SunbrightError
from sunbright.rules.page_format import LETTER_MINI

INSIDE = MINI_PAGES // 2 - 1  # Spreads.


def check_length(spreads: int) -> None:
    if spreads > INSIDE:
        cause = (
            f"A mini zine holds {INSIDE} spreads between its covers, and this one needs at least {spreads}."
        )
        raise SunbrightError(cause, "Put less in it, or use --layout booklet --size a7.", field="layout")


def folded_small(zine: Zine, maps: int) -> Zine:
    """With the size that its paper gives. A lone map has its journal; two or three have room for none."""
    style = zine.style
    if style.paper == "a5":
        raise SunbrightError(
            "A mini zine needs a larger sheet than A5.", "Use --paper a4 or letter.", field="paper"
        )
    if style.size not in ("a6", "a7", LETTER_MINI):
        cause = "A mini zine’s pages are an eighth of its paper, and have no other size."
        raise SunbrightError(cause, "Leave out --size.", field="size")
    check_length(maps)
    journal = maps < 2 if style.journal is None else style.journal
    size = LETTER_MINI if style.paper == "letter" else "a7"
    return replace(zine, style=replace(style, size=size, journal=journal))
