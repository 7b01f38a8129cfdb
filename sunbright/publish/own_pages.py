"""Reads the texts and pictures that a zine names, and has them laid out."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from sunbright.pages.notes import ruled_page
from sunbright.pages.prose.blocks import AtLineError
from sunbright.pages.prose.flow import Leaf
from sunbright.pages.zine.own import headed_rules, picture_pages, text_pages
from sunbright.publish.description import Blank, Image, Part, Ruled, Words, Zine
from sunbright.publish.output import Warn
from sunbright.rules.errors import Remark, SunbrightError
from sunbright.rules.text import one_line
from sunbright.scene.artwork import LEAST_DPI, Artwork
from sunbright.scene.marks import Box, Mark, Picture, Scene
from sunbright.scene.typeset import Typesetter
from sunbright.tables.text_file import at, read_text

_MUCH_CUT = 0.15


class Bleeding(Struct, frozen=True):
    """A page that a picture covers. It is cut once its side is known: left, or right."""

    on: Callable[[bool], Leaf]


class OwnPages(Struct, frozen=True):
    """With `grey`, the zine has one ink."""

    zine: Zine
    setter: Typesetter
    grey: bool
    warn: Warn

    def _remark(self, part: Part | None, cause: str) -> None:
        where = self.zine.where(part, *(("image", "text", "words") if part else ("cover",)))
        self.warn(Remark(f"{where}: {cause}" if where else cause, field="pages" if part else "cover"))

    def _covering(self, part: Part | None, art: Artwork, box: Box) -> Picture:
        zoom = self.zine.style.trim.zoom
        width, height = (box[2] - box[0]) * zoom, (box[3] - box[1]) * zoom
        printed = box if zoom == 1 else (0, 0, width, height)
        dpi = art.dpi(printed)
        if round(dpi) < LEAST_DPI:
            needs = " x ".join(f"{side / 25.4 * 300:.0f}" for side in (width, height))
            soft = f"{art.name} prints at {dpi:.0f} dpi, and under {LEAST_DPI} dpi looks soft."
            self._remark(part, f"{soft} At this size, {needs} pixels would be sharp.")
        whole = art.within(width, height)
        if (cut := 1 - whole[0] * whole[1] / (width * height)) > _MUCH_CUT:
            self._remark(part, f"{cut:.0%} of {art.name} is cut off, as it has another shape than the page.")
        return replace(art.covering(printed, self.grey), box=box)

    def fitted(self, part: Part | None, art: Artwork, width: float, height: float) -> Picture:
        return self._covering(part, art, (0, 0, *art.within(width, height)))

    def filled(self, part: Part | None, art: Artwork, right: bool) -> Scene:
        """It bleeds off the three edges that are trimmed, and a cover off its spine too."""
        page, bleed = self.zine.style.page, self.zine.binding.bleed
        inner = bleed if part is None else 0.0
        left, beyond = (inner, bleed) if right else (bleed, inner)
        trim = self.zine.style.trim
        above = (
            bleed + (trim.height / trim.zoom - page.height) / 2
        )  # Large print is a hair taller than its draft.
        box = (-left, -above, page.page_width + beyond, page.height + above)
        return self._single([self._covering(part, art, box)])

    def _single(self, marks: list[Mark]) -> Scene:
        return Scene(marks, self.zine.style.page.page_width, self.zine.style.page.height)

    def notes(self) -> Leaf:
        return Leaf(self._single(ruled_page(self.setter, 0, page=self.zine.style.page)))

    def _text(self, part: Words) -> list[Leaf]:
        path = self.zine.file(part.text) if part.text else None

        def illustrate(name: str, width: float, height: float) -> Picture:
            return self.fitted(
                part, Artwork(self.zine.file(name, path.parent if path else None)), width, height
            )

        markdown = read_text(path) if path else part.words
        try:
            return text_pages(markdown, self.zine.style.page, self.setter, one_line(part.heading), illustrate)
        except AtLineError as error:
            where = at(path, error.line) if path else f"In line {error.line} of these words"
            raise SunbrightError(f"{where}: {error}") from error

    def _picture(self, part: Image) -> list[Leaf | Bleeding]:
        art, heading = Artwork(self.zine.file(part.image), part.rotate), one_line(part.heading)
        if not part.fill:
            fitted = partial(self.fitted, part, art)
            return [*picture_pages(fitted, heading, part.caption, self.zine.style.page, self.setter)]
        if part.caption or heading:
            cause = "A picture that fills its page leaves no room for words. Take out fill, or the words."
            raise SunbrightError(cause, field="fill")
        return [Bleeding(lambda right: Leaf(self.filled(part, art, right)))]

    def of(self, part: Part) -> list[Leaf | Bleeding]:
        """Nothing, for a part that is not the maker's own."""
        with self.zine.blaming(part, "text", "words", "image"):
            match part:
                case Words():
                    return [*self._text(part)]
                case Image():
                    return self._picture(part)
                case Ruled(heading=heading) if one_line(heading):
                    first = headed_rules(one_line(heading), self.zine.style.page, self.setter)
                    return [*first, *headed_rules("", self.zine.style.page, self.setter) * (part.ruled - 1)]
                case Ruled():
                    return [self.notes()] * part.ruled
                case Blank():
                    return [Leaf(self._single([]))] * part.blank
        return []
