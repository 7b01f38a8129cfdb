"""Where each glyph of a `Text` stands, on a straight line or a curve. Every exporter draws from this."""

from collections.abc import Iterator
from math import cos, radians, sin

import numpy as np
from numpy.typing import NDArray

from sunbright.scene.breaks import levels_in
from sunbright.scene.fonts import EM, face, installed_font_with
from sunbright.scene.marks import POINT, Points, Run, Shaped, Text
from sunbright.scene.shaping import shape

SMALLEST = 6.5  # Points. Anything less does not survive a photocopier.
_CAPITALS = 0.62  # Of the size.

Placed = tuple[int, float, float, float]  # A glyph, the x and y of its origin in mm, and its turn in radians.


def shaped_of(text: Text) -> Shaped:
    """A `Text` that no `Typesetter` made is shaped here."""
    if text.shaped and text.shaped.text == text.text:
        return text.shaped
    return shape(text.text, text.font, (), installed_font_with, levels_in(text.text), bool(text.spacing))


def borrowed_size(style: str, size: float) -> float:
    """The handwriting is small for its size, so type that stands in for it is set smaller."""
    return min(size, max(SMALLEST, size * 0.85)) if style == "hand" else size


def size_of(text: Text, run: Run) -> float:
    first = (text.shaped and text.shaped.lead) or face(text.font)
    return text.size if run.face is first else borrowed_size(text.font, text.size)


def measure(shaped: Shaped, style: str, size: float, spacing: float) -> float:
    """In mm, with the spacing after the last letter."""
    units = shaped.own * size + (shaped.borrowed and shaped.borrowed * borrowed_size(style, size))
    return units * POINT / EM + spacing * shaped.letters


def length(text: Text) -> float:
    """Along the baseline, in mm."""
    shaped = shaped_of(text)
    return measure(shaped, text.font, text.size, text.spacing) - (text.spacing if shaped.letters else 0.0)


def points_along(curve: Points, distances: NDArray[np.float64]) -> Points:
    """Past either end, the curve goes straight on."""
    steps = np.diff(curve, axis=0)
    lengths = np.hypot(steps[:, 0], steps[:, 1])
    if not (real := lengths > 1e-9).any():
        return np.column_stack([curve[0, 0] + distances, np.full(len(distances), curve[0, 1])])
    starts, steps, lengths = curve[:-1][real], steps[real], lengths[real]
    reached = np.cumsum(lengths) - lengths
    on = np.clip(np.searchsorted(reached, distances, "right") - 1, 0, None)
    found: Points = starts[on] + steps[on] * ((distances - reached[on]) / lengths[on])[:, None]
    return found


def _bent(text: Text, distances: NDArray[np.float64]) -> tuple[Points, NDArray[np.float64]]:
    """Points on the baseline and its slope there, taken over a letter's width so that corners are eased."""
    curve, reach = np.array(text.curve or ((0.0, 0.0), (1.0, 0.0))), 0.3 * text.size * POINT
    before, points, after = np.split(
        points_along(curve, np.concatenate([distances - reach, distances, distances + reach])), 3
    )
    return points, np.arctan2(*(after - before).T[::-1])


def _straight(text: Text) -> Iterator[tuple[Run, list[Placed], list[float]]]:
    """Each run as if on a straight line, with the middle of the letter to which each glyph belongs."""
    shaped, pen = shaped_of(text), 0.0
    spacing = text.spacing if shaped.letters else 0.0
    for run in shaped.runs:
        unit = size_of(text, run) * POINT / EM
        offsets = {n: (x * unit, -y * unit) for n, x, y in run.offsets}
        glyphs: list[Placed] = []
        middles: list[float] = []
        start = pen
        for n, glyph in enumerate(run.glyphs):
            x, y = offsets.get(n, (0.0, 0.0))
            glyphs.append((glyph, pen + x, y, 0.0))
            pen += run.advances[n] * unit
            if n + 1 == len(run.glyphs) or run.chars[n + 1]:
                middles += [(start + pen) / 2] * (n + 1 - len(middles))
                start = pen = pen + spacing
        yield run, glyphs, middles


def placed(text: Text) -> Iterator[tuple[Run, list[Placed]]]:
    """Measured from the text's x and y, before its `turn`. A letter and its accents turn as one."""
    for run, glyphs, middles in _straight(text):
        if text.curve and glyphs:
            points, slopes = _bent(text, np.array(middles))
            for n, ((px, py), slope) in enumerate(zip(points.tolist(), slopes.tolist(), strict=True)):
                glyph, x, y, _ = glyphs[n]
                x, c, s = x - middles[n], cos(slope), sin(slope)
                glyphs[n] = glyph, px + x * c - y * s, py + x * s + y * c, slope
        yield run, glyphs


def outline(text: Text, above: float = _CAPITALS, below: float = 0.0, inset: float = 0.0) -> Points:
    """A polygon on the page, from `below` the baseline to `above` it, both as shares of the size.

    It stops `inset` mm short of each end, and leaves out spaces at the end.
    """
    em, last = text.size * POINT, shaped_of(text).runs[-1]
    spaces = len(text.text) - len(text.text.rstrip(" "))
    blank = sum(last.advances[-spaces:]) * em / EM + spaces * text.spacing if spaces else 0.0
    end = max(length(text) - blank - inset, inset + 0.1)
    points, slopes = _bent(text, np.linspace(inset, end, 2 + int(end) if text.curve else 2))
    up = np.column_stack([np.sin(slopes), -np.cos(slopes)]) * em
    c, s = cos(radians(text.turn)), sin(radians(text.turn))
    ring = np.concatenate([points + up * above, (points - up * below)[::-1]])
    on_page: Points = ring @ np.array([[c, s], [-s, c]]) + (text.x, text.y)
    return on_page
