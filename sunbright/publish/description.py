"""A zine as one value. Every front builds this, and `make_zine` binds it."""

from collections.abc import Sequence

from msgspec import Struct

from sunbright.pages.imposition import Flip
from sunbright.pages.style import PageStyle
from sunbright.publish.binding import Binding, Layout
from sunbright.publish.contents import Contents


class Zine(Struct, frozen=True):
    """`again` is printed on the back: the words after `sunbright zine` that make this zine."""

    contents: Contents
    style: PageStyle
    again: Sequence[str]
    title: str = ""
    author: str = ""
    layout: Layout = "booklet"
    flip: Flip | None = None
    duplex: bool = True
    bleed: float = 0.0

    @property
    def binding(self) -> Binding:
        return Binding(self.layout, self.style.paper, self.flip, self.duplex, self.bleed, self.style.page)
