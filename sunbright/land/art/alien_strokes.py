"""Strokes that the alien world's drawings share."""

from collections.abc import Sequence
from functools import cache
from math import comb

import numpy as np

from sunbright.land.art.kit import Pen, Shape, points
from sunbright.scene.marks import Points
from sunbright.scene.shapes import arc, circle, line, ribbon, turned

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


def ground(pen: Pen, half: float) -> None:
    pen.nib(line((-half, 0), (half, 0)), HAIR, 0.32, 0.32, HAIR)
    tips = [(0.5 - half, -0.8), (1.1 - half, -1.1), (half - 0.6, -0.9)]
    pen.stroke(*(line((x * 0.97, 0), (x, y)) for x, y in tips), width=HAIR)
    pen.dots(tips, 0.38)


def signal(pen: Pen, x: float, y: float, heading: float) -> None:
    pen.stroke(*(arc(x, y, r, r, heading - 28, heading + 28, 5) for r in (1.1, 1.8, 2.5)), width=0.16)


def moon(pen: Pen, x: float, y: float, radius: float) -> None:
    pen.body(circle(x, y, radius), 0.17)
    pen.fill(
        joined(
            arc(x, y, radius, radius, -70, 110, 8),
            turned(arc(0, 0, radius * 0.4, radius, 90, -90, 8), 20, x, y),
        )
    )


def lamps(pen: Pen, *places: Place, size: float = 0.45) -> None:
    """White spots on something dark."""
    pen.stroke(*(line((x, y), (x + 0.02, y)) for x, y in places), width=size, ink="white")


def ladder(pen: Pen, x: float, foot: float, top: float) -> None:
    steps = [line((x - 0.35, y), (x + 0.35, y)) for y in np.arange(foot - 0.5, top, -0.6).tolist()]
    pen.stroke(*(line((x + by, foot), (x + by, top)) for by in (-0.35, 0.35)), *steps, width=HAIR)


def fliers(pen: Pen, *places: Place) -> None:
    """Small kite-shaped creatures, trailing their tails."""
    pen.fill(*(points("-0.8,-0.35 0,-0.2 0.75,-0.5 0.1,0.3") + place for place in places))
    pen.stroke(*(points("0.1,0.2 0.1,0.65 0.45,0.95") + place for place in places), width=HAIR)
