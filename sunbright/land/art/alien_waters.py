"""What floats on the alien sea, and the alien compasses."""

import numpy as np

from sunbright.land.art.alien_growth import tendril
from sunbright.land.art.alien_strokes import HAIR, form, joined, limb, oval, rungs, sweep
from sunbright.land.art.kit import Pen, Shape, curve, points
from sunbright.scene.marks import Points
from sunbright.scene.shapes import arc, circle, line, turned


def _wake(pen: Pen, half: float) -> None:
    pen.stroke(
        arc(0, -0.9, half * 0.8, 0.5, -25, 205, 14),
        arc(0, -0.9, half, 0.95, 5, 75, 5),
        arc(0, -0.9, half, 0.95, 95, 185, 6),
        width=0.15,
    )


def ripple(pen: Pen, width: float, height: float) -> None:
    """Rings, where something has just gone under."""
    rx, gap = width * pen.between(0.36, 0.48), pen.between(230, 310)
    y = -height / 2
    pen.stroke(
        arc(0, y, rx, height * 0.45, gap + 45, gap + 315, 14),
        arc(0, y - 0.1, rx * 0.42, height * 0.17, 0, 360, 10),
        width=HAIR,
    )


def medusa(pen: Pen, width: float, height: float) -> None:
    for x, long in ((-2, 3.4), (-1, 4.5), (0, 4), (1, 4.6), (2, 3.2)):
        pen.nib(sweep((x, -5.4), (x - 1.2, -3.9), (x + 1.4, -3.4), (x * 0.9, long - 5.4)), 0.42, 0.26, HAIR)
    bell = sweep((-3.2, -5.6), (-3.4, -10), (3.4, -10), (3.2, -5.6), steps=16)
    frill = joined(*(arc(2.56 - 1.28 * n, -5.6, 0.64, 0.55, 0, 180, 4) for n in range(5)))
    form(pen, joined(bell, frill), 0.24)
    pen.hatch(joined(bell[9:], bell[:8:-1] * (0.6, 1)), gap=0.4)
    pen.stroke(bell[:8] * (0.6, 1), bell[:8] * (0.2, 1), bell[9:] * (0.6, 1), width=HAIR)
    _wake(pen, 3.9)


def lurker(pen: Pen, width: float, height: float) -> None:
    for x, tall, side in ((-3.7, 4.4, -1), (3.7, 5.4, 1)):
        course = tendril(x, -0.9, tall, side, 1)
        pen.fill(limb(course, 1.15, 0.65, HAIR))
        pen.stroke(*rungs(course[1:12:2], course[1:12:2] + 0.01), width=0.26, ink="white")
    pen.fill(arc(0, -0.8, 2.4, 2.2, 180, 360))
    for x, y in ((-1.4, -4), (0.1, -5.3), (1.4, -3.8)):
        pen.nib(sweep((x * 0.5, -2), (x * 0.5, y + 1), (x, y), steps=4), 0.5, 0.26)
        pen.body(circle(x, y, 0.62), 0.2)
        pen.dots([(x - 0.16, y)], 0.5)
    _wake(pen, 5.9)


def capsule(pen: Pen, width: float, height: float) -> None:
    def bobbing(shape: Shape) -> Points:
        return turned(points(shape), 9, 0, -1.5)

    form(pen, bobbing("-2.5,0 -0.8,-3.5 -0.7,-4.2 0.7,-4.2 0.8,-3.5 2.5,0"), 0.26)
    pen.hatch(bobbing("0.3,-3.5 0.8,-3.5 2.5,0 1,0"), gap=0.4)
    pen.fill(bobbing(circle(-0.4, -1.8, 0.55)), bobbing("0,-6.2 1.9,-5.7 0,-5.2"))
    pen.stroke(bobbing("-0.8,-3.5 0.8,-3.5"), bobbing("0,-4.2 0,-6.2"), width=0.18)
    for x in (-2.4, 2.4, -0.85, 0.85):
        form(pen, oval(x, -1.2 - abs(x) * 0.08 + x * 0.06, 0.9, 0.6), 0.18, 0.1)
    _wake(pen, 4.4)


def sailback(pen: Pen, width: float, height: float) -> None:
    tips = arc(0.6, -1.6, 4, 5, 215, 340, 5)
    roots = tips * (0.4, 0) + (0.2, -1.6)
    web = [
        sweep(tuple(a), tuple((a + b) * 0.4 + (0.1, -0.3)), tuple(b), steps=4)
        for a, b in rungs(tips[:-1], tips[1:])
    ]
    pen.body(joined(roots[:1], *web, roots[-1:]), 0.18)
    for root, tip in rungs(roots, tips):
        pen.fill(limb(line(root, tip), 0.42, 0.16))
    pen.fill(
        curve("-5.4,-0.8 -4.2,-2.6 -0.6,-2.7 2.6,-1.6 3.6,-0.8"),
        "3.8,-0.8 4.6,-1.7 4.5,-2.8 5.1,-2 5.9,-2.2 5,-1.3 4.7,-0.8",
    )
    pen.stroke(*(line((x, -1.65), (x + 0.02, -1.65)) for x in (-3.9, -3.2, -2.5)), width=0.36, ink="white")
    _wake(pen, 5.9)


def _needle(pen: Pen, angle: float, root: float, tip: float, half: float) -> None:
    """A crystal that points outward; the north one is red."""
    side = line((0, -root), (half, -root - (tip - root) * 0.3), (0, -tip))
    pen.body(turned(joined(side, side[1:2] * (-1, 1)), angle), 0.16)
    pen.fill(turned(side, angle), ink="black" if angle else "red")


def planet_rose(pen: Pen, width: float, height: float) -> None:
    pen.dots(arc(0, 0, 6, 6, 0, 350, 35).tolist(), 0.24)
    for angle in (0, 90, 180, 270):
        _needle(pen, angle, 2.8, 7.9, 0.95)
    band = [
        turned(
            joined(arc(0, 0, 6.3, 1.9, start, start + 180, 18), arc(0, 0, 4.6, 1.15, start + 180, start, 14)),
            -32,
        )
        for start in (180, 0)
    ]
    pen.body(band[0], 0)
    pen.stroke(band[0][:19], band[0][19:], width=0.18)
    form(pen, circle(0, 0, 3), 0.24)
    pen.hatch(joined(arc(0, 0, 3, 3, -50, 140), arc(-0.9, -0.9, 3, 3, 115, -25)), -32, 0.38)
    pen.body(band[1], 0)
    pen.stroke(turned(arc(0, 0, 5.45, 1.52, -50, 230, 28), -32), width=HAIR)
    pen.stroke(band[1][:19], band[1][19:], width=0.22)


def twin_rose(pen: Pen, width: float, height: float) -> None:
    """The two suns, the lesser crossing the greater."""
    flame = points("-0.3,-3.9 0,-6.3 0.3,-3.9")
    pen.fill(
        *(
            turned(flame * (1, 1 if n % 2 else 0.9) - (0, 0 if n % 2 else 0.4), n * 15)
            for n in range(24)
            if n % 6 and n > 5
        )
    )
    for angle in (0, 90, 180, 270):
        _needle(pen, angle, 3.2, 7.9, 0.85)
    pen.body(circle(0, 0, 3.4), 0.3)
    pen.stroke(arc(0, 0, 2.85, 2.85, 0, 360, 32), width=HAIR)
    pen.hatch(joined(arc(0, 0, 2.85, 2.85, -20, 150), arc(-0.5, -1, 3, 3, 125, 5)), 60, 0.38)
    pen.body(circle(3.1, -3.1, 1.9), 0)
    pen.fill(circle(3.1, -3.1, 1.35))
    corona = arc(0, 0, 1.7, 1.7, 202.5, 427.5, 10)
    pen.stroke(*rungs(corona, corona * 1.35) + np.array([3.1, -3.1]), width=0.18)


def orbit_rose(pen: Pen, width: float, height: float) -> None:
    pen.stroke(arc(0, 0, 6, 6, 0, 360, 48), width=0.26)
    pen.stroke(arc(0, 0, 4.2, 4.2, 0, 360, 36), arc(0, 0, 2.6, 2.6, 0, 360, 24), width=HAIR)
    ticks = arc(0, 0, 6, 6, 0, 345, 23)
    pen.stroke(*rungs(ticks, ticks * 0.91), width=HAIR)
    for n in range(4):
        x, y = (6 * np.sin(np.pi / 4 + n * np.pi / 2), -6 * np.cos(np.pi / 4 + n * np.pi / 2))
        pen.body(circle(x, y, 1.05), 0.2)
        if n:  # A moon, waning as it goes round.
            pen.fill(
                joined(
                    arc(x, y, 1.05, 1.05, -90, 90, 8), arc(x, y, (0.45, 0, -1.05)[n - 1], 1.05, 90, -90, 8)
                )
            )
    for angle in (90, 270, 180, 0):
        _needle(pen, angle, 0, 6.9 if angle % 180 else 7.9, 0.75 if angle % 180 else 1.2)
    pen.dots([(2.97, -2.97), (-1.84, 1.84)], 0.8)
    pen.body(circle(0, 0, 0.7), 0.2)
