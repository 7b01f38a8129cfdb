"""Pairs a zine's single pages between its spreads, and numbers them."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from sunbright.export.plate import engrave
from sunbright.pages.printers_marks import on_paper
from sunbright.pages.prose.flow import Leaf
from sunbright.pages.scaling import at_size
from sunbright.pages.style import PageStyle
from sunbright.pages.zine.front_matter import Entry, contents_pages, page_number, way_back
from sunbright.publish.binding import Page
from sunbright.publish.description import Index
from sunbright.publish.own_pages import Bleeding
from sunbright.scene.marks import Picture, Scene, Text
from sunbright.scene.moving import moved
from sunbright.scene.typeset import Typesetter

FIRST_INSIDE = 2
_ON_SCREEN = 3.6  # mm down to a page's number. No printer reaches there, so no page uses it.

# A spread that is engraved already, a single page, or the place of the contents.
Item = Page | Leaf | Bleeding | Index


class RunningOrder(Struct, frozen=True):
    """A spread always has facing pages. Where it would not, the `filler` goes before it.

    If it is `linked`, each numbered spread has a way back to the contents, which begin on page `home`.
    """

    style: PageStyle
    colour: str
    setter: Typesetter
    filler: Leaf
    linked: bool = False
    home: int = 0

    def _placed(
        self, items: Sequence[Item], contents: list[Leaf]
    ) -> list[tuple[int, Page | Leaf | Bleeding]]:
        placed: list[tuple[int, Page | Leaf | Bleeding]] = []
        number = FIRST_INSIDE
        for item in items:
            if isinstance(item, Page) and number % 2:
                placed.append((number, self.filler))
                number += 1
            for one in contents if isinstance(item, Index) else [item]:
                placed.append((number, one))
                number += 2 if isinstance(one, Page) else 1
        return placed + [(number, self.filler)] * (number % 2)

    def _entries(self, items: Sequence[Item], contents: list[Leaf]) -> list[Entry]:
        return [
            (title, number)
            for number, one in self._placed(items, contents)
            for title in (
                one.titles if isinstance(one, Leaf) else [one.bookmark] if isinstance(one, Page) else []
            )
            if title and not any(one is leaf for leaf in contents)
        ]

    def _contents(self, items: Sequence[Item]) -> list[Leaf]:
        """Its length is found first, as that moves every page after it."""
        if not any(isinstance(item, Index) for item in items):
            return []
        draft = contents_pages(self._entries(items, []), self.style.page, self.setter)
        return contents_pages(self._entries(items, draft), self.style.page, self.setter)

    def _numbers(self, *numbers: int, high: bool = False) -> list[Text]:
        texts = [text for one in numbers for text in page_number(one, self.style.page, self.setter, high)]
        if self.home and numbers and numbers[-1] % 2 and numbers[-1] // 2 != self.home // 2:
            texts += way_back(texts[-1], self.home, self.setter)
        return [replace(text, y=_ON_SCREEN) for text in texts] if self.linked else texts

    def with_contents(self, items: Sequence[Item]) -> list[Item]:
        """On whole spreads of their own, so that the other pages face each other as they do in print."""
        odd = len(self._contents([Index(), *items])) % 2
        return [Index(), *[replace(self.filler)] * odd, *items]

    def _printed(self, spread: Scene) -> Scene:
        return on_paper(at_size(spread, self.style.trim), self.style.paper or "a5")

    def _numbered(self, spread: Page, number: int) -> Page:
        plate, page = spread.plate, self.style.page
        if plate.height > plate.width:  # A map above its journal, on one sheet, is no pair of pages.
            return spread
        numbers = self._numbers(number, number + 1, high=spread.high)
        texts = self._printed(Scene(numbers, page.width, page.height)).texts()
        return replace(spread, plate=replace(plate, texts=(*plate.texts, *texts)))

    def _paired(self, left: Leaf, right: Leaf, number: int | None) -> Page:
        page = self.style.page
        marks = [*left.scene.marks, *(moved(mark, page.fold, 0) for mark in right.scene.marks)]
        if number:
            marks += self._numbers(*(n for n, leaf in enumerate((left, right), number) if _has_head(leaf)))
        scene = self._printed(Scene(marks, page.width, page.height, self.colour))
        first, second = (next(iter(leaf.titles), "") for leaf in (left, right))
        return Page(engrave(scene), bookmark=first, facing=second)

    def fillers(self, items: Sequence[Item]) -> list[int]:
        """The pages that had to be filled before a spread."""
        placed = self._placed(items, self._contents(items))
        return [number for number, one in placed[:-1] if one is self.filler]

    def map_pages(self, items: Sequence[Item]) -> list[int]:
        """Where each journey begins."""
        placed = self._placed(items, self._contents(items))
        return [number for number, one in placed if isinstance(one, Page) and one.map]

    def count(self, items: Sequence[Item]) -> int:
        """Of spreads."""
        placed = self._placed(items, self._contents(items))
        return placed[-1][0] // 2 if placed else 0

    def spreads(self, items: Sequence[Item], numbered: bool) -> list[Page]:
        spreads: list[Page] = []
        left, contents = self.filler, self._contents(items)
        placed = self._placed(items, contents)
        if self.linked and contents and not self.home:
            home = next(number for number, one in placed if one is contents[0])
            return replace(self, home=home).spreads(items, numbered)
        for number, one in placed:
            leaf = one.on(bool(number % 2)) if isinstance(one, Bleeding) else one
            if isinstance(leaf, Page):
                spreads.append(self._numbered(leaf, number) if numbered else leaf)
            elif number % 2:
                spreads.append(self._paired(left, leaf, number - 1 if numbered else None))
            else:
                left = leaf
        return spreads


def _has_head(leaf: Leaf) -> bool:
    """A blank page stays blank, and no number is printed over a picture."""
    marks = leaf.scene.marks
    return (
        leaf.numbered
        and bool(marks)
        and not any(isinstance(mark, Picture) and mark.box[1] <= 0 for mark in marks)
    )
