"""What floats on an earthly sea, and the compass roses."""

import numpy as np

from sunbright.land.art.kit import Pen, curve, points
from sunbright.scene.marks import Path, Points
from sunbright.scene.shapes import arc, circle, line, turned


def _waves(x: float, y: float, crests: int, size: float = 0.75) -> Points:
    return np.concatenate(
        [arc(x + (2 * n + 1 - crests) * size, y - 0.3, size, 0.45, 170, 10, 5) for n in range(crests)]
    )


def ripple(pen: Pen, width: float, height: float) -> None:
    pen.stroke(_waves(0, 0, 2 + (pen.rng.random() < 0.4), width / 6), width=0.14)


def ship(pen: Pen, width: float, height: float) -> None:
    for x, top, half in ((-1.6, -7.2, 1.3), (1.4, -8.4, 1.6)):
        pen.stroke(line((x, -1.5), (x, top)), width=0.22)
        pen.fill(line((x, top), (x + 1.4, top + 0.3), (x, top + 0.65)))
        for y, tall, reach in ((top + 1.1, 1.7, half * 0.7), (top + 3.1, -top - 5.4, half)):
            leech = curve(line((0, y), (0.8, y + tall / 2), (0.1, y + tall)))
            pen.body(np.concatenate([leech + (x + reach, 0), leech[::-1] + (x - reach, 0)]), 0.19)  # noqa: RUF005
    pen.stroke("3,-1.7 5,-2.7 1.4,-7.6", width=0.14)
    pen.fill("-4,-2.7 -2.4,-2.5 -2.2,-1.7 2.4,-1.7 3.8,-2.2 2.7,-0.2 -3.1,-0.2")
    pen.stroke("-3,-1.15 2.7,-1.15", width=0.14, ink="white")
    pen.stroke(_waves(0, 0.3, 6), width=0.16)


def skiff(pen: Pen, width: float, height: float) -> None:
    pen.body(np.concatenate([curve("1.6,-6.2 2.8,-3.6 1.9,-1.5"), points("-2.6,-1.8")]), 0.2)
    pen.hatch("1.6,-6 2.3,-3.6 1.9,-1.5 1,-1.6", 80, 0.4)
    pen.stroke("-3,-1.5 2,-6.5", "0,-1 0,-4.4", width=0.24)
    pen.fill(curve("-3.4,-1.5 -2.4,0 2.4,0 3.4,-1.6 2,-1 -2,-1"))
    pen.stroke(_waves(0, 0.3, 5), width=0.16)


def whale(pen: Pen, width: float, height: float) -> None:
    pen.fill(curve("-4.6,0 -4.6,-2.6 -1.6,-2.9 0.8,-1.2 1.6,0"))
    pen.fill(curve("2.2,0 3,-1 3,-2 1.7,-2.6 1.6,-3.5 3.3,-2.6 5,-3.6 4.8,-2.5 3.7,-2 3.9,-1 3.6,0"))
    pen.stroke("-3.1,-1.3 -3.05,-1.3", width=0.4, ink="white")
    pen.stroke(curve("-3,-3 -3.1,-5 -4.4,-4.6"), curve("-2.9,-3 -2.7,-5.3 -1.4,-4.7"), width=0.16)
    pen.stroke(_waves(0, 0.35, 7), width=0.16)


def serpent(pen: Pen, width: float, height: float) -> None:
    for x, size in ((-0.3, 1.7), (3.3, 1.2)):
        hump = np.concatenate(
            [arc(x, 0, size, size * 1.4, 180, 360), arc(x, 0, size - 0.8, size * 1.4 - 0.9, 360, 180)]
        )
        pen.body(hump, 0.22)
        pen.hatch(hump, 60, 0.42)
    pen.nib(curve("-3.2,0 -2.6,-2 -2.6,-4.2 -4,-4.3 -5.4,-3.6"), 1, 0.8, 0.75, 1.15, 0.3)
    pen.stroke("-3.9,-4.25 -3.85,-4.25", width=0.3, ink="white")
    pen.stroke("-3.2,-4.6 -2.6,-5.3", "-2.7,-4.2 -1.9,-4.6", _waves(0, 0.4, 7), width=0.16)


def _point(pen: Pen, angle: float, reach: float, waist: float) -> None:
    pen.body(turned(line((0, 0), (-waist, -waist), (0, -reach), (waist, -waist)), angle), 0.16)
    pen.fill(turned(line((0, 0), (0, -reach), (waist, -waist)), angle), ink="black" if angle else "red")


def _ring(pen: Pen, radius: float, width: float) -> None:
    pen.paths.append(Path([circle(0, 0, radius)], width, closed=True))


def rose(pen: Pen, width: float, height: float) -> None:
    _ring(pen, 5.4, 0.24)
    _ring(pen, 4.6, 0.14)
    pen.stroke(*(turned(points("0,4.6 0,5.4"), n * 11.25) for n in range(32)), width=0.14)
    for angle in (45, 135, 225, 315, 90, 180, 270, 0):
        _point(pen, angle, 4.6 if angle % 90 else 8, 0.8 if angle % 90 else 1.1)
    pen.body(circle(0, 0, 0.5), 0.16)


def star_rose(pen: Pen, width: float, height: float) -> None:
    pen.dots(circle(0, 0, 6.2).tolist()[::2], 0.3)
    for n in range(8):
        _point(pen, 22.5 + 45 * n, 4.2, 0.6)
    for angle in (45, 135, 225, 315, 90, 180, 270, 0):
        _point(pen, angle, 5.7 if angle % 90 else 8, 0.95)


def sun_rose(pen: Pen, width: float, height: float) -> None:
    for n in range(12):
        pen.nib(turned(curve("0,-2.6 0.5,-3.6 -0.5,-4.6 0,-5.8"), 15 + 30 * n), 0.5, 0.3, 0.08)
    for angle in (90, 180, 270, 0):
        _point(pen, angle, 8, 1.4)
    pen.body(circle(0, 0, 2.4), 0.28)
    pen.stroke(
        arc(-0.9, -0.55, 0.45, 0.35, 10, 170, 4),
        arc(0.9, -0.55, 0.45, 0.35, 10, 170, 4),
        arc(0, 0.6, 0.9, 0.7, 30, 150, 5),
        "0,-0.3 0.2,0.5 -0.1,0.5",
        width=0.17,
    )
