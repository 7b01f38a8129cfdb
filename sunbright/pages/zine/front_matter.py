"""Page numbers, and the table of contents."""

from collections.abc import Sequence

from msgspec.structs import replace

from sunbright.pages.prose.blocks import Prose
from sunbright.pages.prose.flow import Leaf, Slice, depth_of, flowed
from sunbright.pages.prose.lines import Span
from sunbright.rules.page_format import A6, PageFormat
from sunbright.scene.lettering import length
from sunbright.scene.marks import POINT, Mark, Path, Scene, Text
from sunbright.scene.shapes import dotted, line
from sunbright.scene.typeset import SMALLEST, Typesetter

Entry = tuple[str, int]  # A title and its page.

_ABOVE_FRAME, _HIGHEST = 2.3, 4.4  # mm: a number's baseline from the map's frame, and from the page's edge.


def fills_its_head(scene: Scene, page: PageFormat) -> bool:
    """Whether it has ink where a page's number would stand, as a journal does."""
    tops = [text.y - 0.62 * text.size * POINT for text in scene.texts()]
    tops += [points[:, 1].min() for mark in scene.marks if isinstance(mark, Path) for points in mark.lines]
    return min(tops, default=page.height) * page.height / scene.height < page.frame[1] - _ABOVE_FRAME


def page_number(number: int, page: PageFormat, setter: Typesetter, high: bool = False) -> list[Text]:
    """In the outer corner of the head, and `high` over a page that fills it. Odd ones are on the right."""
    edge, y = page.frame[0] - 1.3, page.frame[1] - _ABOVE_FRAME
    y = min(y, _HIGHEST) if high else y
    size = max(SMALLEST, SMALLEST * page.page_width / A6.page_width)
    x = page.width - edge if number % 2 else edge
    return setter.set(str(number), x, y, "bold", size, "red", align="right" if number % 2 else "left")


def way_back(number: Text, page: int, setter: Typesetter) -> list[Text]:
    """Beside a right-hand page's number, a link to the contents. Apps for a pen often show no bookmarks."""
    texts = setter.set(
        setter.say("contents"), number.x - 3, number.y, "italic", number.size, "red", align="right"
    )
    return [replace(text, link=f"#{page}") for text in texts]


def _entry(title: str, number: int, prose: Prose, gap: float) -> list[Slice]:
    *first, last = replace(prose, right=prose.right - 3 * prose.em).lines([Span(title, link=f"#{number}")])
    text = next(mark for mark in reversed(last.marks) if isinstance(mark, Text))
    [figure] = prose.setter.set(str(number), prose.right, text.y, "bold", prose.size, "red", align="right")
    leader = dotted(
        line((figure.x - 0.4 * prose.em, text.y), (text.x + length(text) + 0.4 * prose.em, text.y))
    )
    marks: list[Mark] = [*last.marks, leader, replace(figure, link=text.link)]
    slices = [*(replace(one, keep=True) for one in first), replace(last, marks=marks)]
    return [replace(slices[0], above=gap * prose.em), *slices[1:]]


def contents_pages(entries: Sequence[Entry], page: PageFormat, setter: Typesetter) -> list[Leaf]:
    """As open as one page allows."""
    prose = Prose.on(page, setter)
    for gap in (0.7, 0.45, 0.2):
        listed = (one for title, number in entries if title for one in _entry(title, number, prose, gap))
        slices = [*prose.heading([Span(setter.say("contents"), "italic")]), *listed]
        if depth_of(slices) <= prose.tallest:
            break
    return flowed(slices, page)
