"""The pages that a maker adds: text, a picture, or rules to write on."""

from collections.abc import Callable

from msgspec.structs import replace

from sunbright.pages.plan import PITCH
from sunbright.pages.prose.blocks import Illustrate, Prose
from sunbright.pages.prose.flow import Leaf, Slice, depth_of, flowed, text_box
from sunbright.pages.prose.lines import Span
from sunbright.pages.prose.markup import parsed, spans_of
from sunbright.rules.page_format import PageFormat
from sunbright.scene.marks import Picture
from sunbright.scene.shapes import dotted, line
from sunbright.scene.typeset import Typesetter


def _headed(heading: str, prose: Prose) -> list[Slice]:
    return prose.heading([Span(heading, "italic")]) if heading else []


def text_pages(
    markdown: str,
    page: PageFormat,
    setter: Typesetter,
    heading: str = "",
    illustrate: Illustrate | None = None,
) -> list[Leaf]:
    """As many as it takes."""
    prose = Prose.on(page, setter, illustrate)
    slices = prose.markdown(markdown)
    if heading and slices:
        slices = [replace(one, title="") for one in (replace(slices[0], above=0.25 * prose.em), *slices[1:])]
    return flowed([*_headed(heading, prose), *slices], page)


def picture_pages(
    fitted: Callable[[float, float], Picture],
    heading: str,
    caption: str,
    page: PageFormat,
    setter: Typesetter,
) -> list[Leaf]:
    """All of the picture, as large as the words leave room for. A very long caption runs on."""
    prose = Prose.on(page, setter)
    tree, _ = parsed(caption)
    said = [spans_of(node, "italic") for node in tree.children]
    simple = all(node.type == "paragraph" for node in tree.children)
    under = [
        one for spans in (said if simple else [[Span(caption, "italic")]]) for one in prose.caption(spans)
    ]
    over, gap = _headed(heading, prose), 0.6 * prose.em
    room = prose.tallest - depth_of([*over, Slice([], 0, gap), *under])
    picture = fitted(prose.width, max(room, prose.tallest / 2))
    _, _, width, depth = picture.box
    x, y = prose.left + (prose.width - width) / 2, 0.0 if over else max(0.0, room - depth) * 0.45
    placed = Slice([replace(picture, box=(x, y, x + width, y + depth))], y + depth, gap)
    return flowed([*over, placed, *under], page)


def headed_rules(heading: str, page: PageFormat, setter: Typesetter) -> list[Leaf]:
    """A page to write on."""
    prose, (left, _, right, _) = Prose.on(page, setter), text_box(page)
    over = _headed(heading, prose)
    rule = Slice([dotted(line((left, PITCH), (right, PITCH)))], PITCH)
    return flowed([*over, *[rule] * int((prose.tallest - depth_of(over)) / PITCH)], page)
