"""Text as slices that cannot be parted, and how those are shared among pages."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from sunbright.rules.page_format import A6, PageFormat
from sunbright.scene.marks import Box, Mark, Scene
from sunbright.scene.moving import moved

_BODY, _LEAST_BODY = 9.5, 7.5  # Points: on an A6 page, and on any.


class Slice(Struct, frozen=True):
    """A line or a picture, with its top at 0. `above` is the gap before it, which the top of a page drops."""

    marks: Sequence[Mark]
    depth: float
    above: float = 0.0
    keep: bool = False  # On the same page as the next.
    title: str = ""  # For the table of contents.
    head: Sequence["Slice"] = ()  # Set again before it, if it opens a page.


class Leaf(Struct, frozen=True):
    """A single page, and the titles of what begins on it."""

    scene: Scene
    titles: tuple[str, ...] = ()
    numbered: bool = True


def text_box(page: PageFormat) -> Box:
    """In line with the map's frame."""
    margin = page.frame[0] + 0.3
    return page.margin, page.frame[1] + 0.3, page.page_width - page.margin, page.height - margin + 1.5


def body_size(page: PageFormat) -> float:
    return max(_LEAST_BODY, round(2 * _BODY * page.page_width / A6.page_width) / 2)


def depth_of(slices: Sequence[Slice]) -> float:
    return sum(one.above + one.depth for one in slices) - (slices[0].above if slices else 0.0)


def spaced(slices: Sequence[Slice], above: float) -> list[Slice]:
    return [*(replace(one, above=above) for one in slices[:1]), *slices[1:]]


def stacked(slices: Sequence[Slice], top: float) -> list[Mark]:
    marks: list[Mark] = []
    for n, one in enumerate(slices):
        top += one.above if n else 0.0
        marks += [moved(mark, 0, top) for mark in one.marks]
        top += one.depth
    return marks


def flowed(slices: Sequence[Slice], page: PageFormat) -> list[Leaf]:
    """At least one page. Slices that keep together are parted only if no page could hold them."""
    _, top, _, foot = text_box(page)
    leaves: list[Leaf] = []
    start = 0
    while start < len(slices) or not leaves:
        head = list(slices[start].head) if slices else []
        if depth_of(head) > (foot - top) / 3:
            head = []
        end = start + 1
        while end < len(slices) and depth_of([*head, *slices[start : end + 1]]) <= foot - top + 1e-6:
            end += 1
        if end < len(slices):
            end = next((n for n in range(end, start, -1) if not slices[n - 1].keep), end)
        taken, start = slices[start:end], end
        scene = Scene(stacked([*head, *taken], top), page.page_width, page.height)
        leaves.append(Leaf(scene, tuple(one.title for one in taken if one.title)))
    return leaves
