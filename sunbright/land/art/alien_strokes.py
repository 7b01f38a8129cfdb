"""Strokes that the alien world's drawings share."""

from collections.abc import Sequence
from functools import cache
from math import comb

import numpy as np

from sunbright.land.art.kit import Pen, Shape, points
from sunbright.scene.marks import Points
from sunbright.scene.shapes import arc, ribbon

HAIR = 0.14  # The thinnest line that a photocopier keeps.

Place = tuple[float, float]


@cache
def _blend(controls: int, steps: int) -> Points:
    last = controls - 1
    return np.array(
        [
            [comb(last, k) * (n / steps) ** k * (1 - n / steps) ** (last - k) for k in range(controls)]
            for n in range(steps + 1)
        ]
    )


def sweep(*controls: Place, steps: int = 8) -> Points:
    """A Bézier curve: smoother than `curve` for the points it spends."""
    points: Points = _blend(len(controls), steps) @ np.array(controls)
    return points


@cache
def _ring(steps: int) -> Points:
    return arc(0, 0, 1, 1, 0, 360, steps)[:-1]


def oval(x: float, y: float, rx: float, ry: float) -> Points:
    return _ring(min(36, 9 + int((rx + ry) * 3.5))) * (rx, ry) + (x, y)


def joined(*parts: Shape) -> Points:
    return np.concatenate([points(part) for part in parts])


def rungs(starts: Points, ends: Points) -> Points:
    """A stroke from each point of one line to its fellow on another."""
    return np.concatenate([starts, ends], axis=1).reshape(-1, 2, 2)


def limb(course: Points, *widths: float) -> Points:
    """The outline of a stalk that passes through these widths."""
    places = np.arange(len(course)) * ((len(widths) - 1) / (len(course) - 1))
    return ribbon(course, np.interp(places, range(len(widths)), widths))


def form(pen: Pen, shape: Shape, width: float = 0.2, swell: float = 0.16) -> None:
    """A white body whose outline swells on the side away from the light."""
    outline = points(shape)
    pen.fill(outline + np.array([width / 2 + swell, width / 2 + swell / 3]))
    pen.body(outline, width)


def either_way(pen: Pen) -> int:
    return 1 if pen.rng.random() < 0.5 else -1


def level(pen: Pen, *lines: Sequence[float], width: float = HAIR) -> None:
    """Flat strokes for ground or water, each given as left, right and y."""
    pen.stroke(*np.array([((left, y), (right, y)) for left, right, y in lines]), width=width)
