"""Breaks words that change style into lines."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise

from msgspec import Struct
from msgspec.structs import replace

from sunbright.scene.breaks import ends_of, indent, levels_in, word_ends
from sunbright.scene.marks import POINT, Ink, Mark, Path
from sunbright.scene.shapes import line
from sunbright.scene.typeset import Align, Style, Typesetter

_LONGEST_LINE = 400  # Characters, so that a very long word is not measured whole for each line of it.


class Span(Struct, frozen=True):
    text: str
    style: Style = "text"
    struck: bool = False
    link: str = ""


Spans = Sequence[Span]


def plain(spans: Spans) -> str:
    return "".join(span.text for span in spans)


def _between(spans: Spans, start: int, end: int) -> list[Span]:
    edges = pairwise(accumulate((len(span.text) for span in spans), initial=0))
    return [
        replace(span, text=span.text[max(0, start - first) : end - first])
        for span, (first, last) in zip(spans, edges, strict=True)
        if max(first, start) < min(last, end)
    ]


def width_of(spans: Spans, size: float, setter: Typesetter) -> float:
    return sum(setter.width(span.text, span.style, size) for span in spans)


def longest_word(spans: Spans, size: float, setter: Typesetter) -> float:
    words = (_between(spans, *found.span()) for found in re.finditer(r"[^ \n]{1,30}", plain(spans)))
    return max((width_of(word, size, setter) for word in words), default=0.0)


def _paragraph(spans: Spans, size: float, width: float, setter: Typesetter) -> list[Spans]:
    text = plain(spans)
    if levels_in(text):  # Runs are reordered across the whole line, so it takes one style.
        style = spans[0].style if len(spans) == 1 else "text"
        link = spans[0].link if len(spans) == 1 else ""
        return [[Span(words, style, link=link)] for words in setter.wrap(text, style, size, width)]

    edges = list(accumulate((len(span.text) for span in spans), initial=0))

    def line_to(end: int) -> list[Span]:
        first, last = bisect_right(edges, start) - 1, bisect_right(edges, end)
        skipped = start - edges[first]
        return _between(spans[first:last], skipped, skipped + len(text[start:end].rstrip(" ")))

    def furthest(ends: Sequence[int]) -> int:
        found = 0
        for end in ends:
            if end - start > _LONGEST_LINE or width_of(line_to(end), size, setter) > width + 1e-6:
                break
            found = end
        return found

    lines: list[Spans] = []
    start, ends = len(text) - len(text.lstrip(" ")), word_ends(text) if text else ()
    while start < len(text):
        end = furthest(ends[bisect_right(ends, start) :][:_LONGEST_LINE])
        if not end:  # An address breaks at a slash, and any other long word where it must.
            stretch = text[start : start + _LONGEST_LINE]
            letters = [start + at for at in ends_of(stretch, letters=True)]
            end = furthest([start + at for at in ends_of(stretch)]) or furthest(letters) or letters[0]
        lines.append(line_to(end))
        start = end
    return lines or [[]]


def wrapped(spans: Spans, size: float, width: float, setter: Typesetter) -> list[Spans]:
    """All of it. A paragraph is set a little narrower, if that keeps its last word from standing alone."""
    lines: list[Spans] = []
    breaks = [-1, *(found.start() for found in re.finditer("\n", plain(spans))), len(plain(spans))]
    for before, end in pairwise(breaks):
        paragraph = _between(spans, before + 1, end)
        found = _paragraph(paragraph, size, width, setter)
        if len(found) > 1 and " " not in plain(found[-1]) and " " in plain(found[-2]):
            tries = (_paragraph(paragraph, size, width * share, setter) for share in (0.96, 0.92, 0.88))
            found = next((one for one in tries if len(one) == len(found) and " " in plain(one[-1])), found)
        lines += found
    return lines


def set_line(
    spans: Spans,
    across: tuple[float, float],
    y: float,
    size: float,
    setter: Typesetter,
    ink: Ink = "black",
    align: Align = "left",
) -> list[Mark]:
    """Between a left and a right edge, on the baseline `y`."""
    spare = across[1] - across[0] - width_of(spans, size, setter)
    lead = indent(spans[0].text) if spans else 0.0
    x, marks = across[0] + {"left": lead, "centre": spare / 2, "right": spare}[align], list[Mark]()
    for span in spans:
        end = x + setter.width(span.text, span.style, size)
        marks += [
            replace(text, link=span.link) for text in setter.set(span.text, x, y, span.style, size, ink)
        ]
        if span.struck:
            middle = y - 0.23 * size * POINT
            marks.append(Path([line((x, middle), (end, middle))], 0.02 * size, ink))
        x = end
    return marks
