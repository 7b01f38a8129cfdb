"""An earthly country's landmarks that belong to the shore, the heights or an old tale."""

import numpy as np

from sunbright.land.art.details import (
    birds,
    doorway,
    figure,
    fir,
    ground,
    ladder,
    pennant,
    perched,
    smoke,
    washing,
    wavelets,
)
from sunbright.land.art.kit import Pen, Shape, curve, points
from sunbright.land.art.wilds import crown
from sunbright.scene.marks import Points
from sunbright.scene.shapes import arc, circle, line, rectangle, turned


def _star(pen: Pen, x: float, y: float, size: float) -> None:
    pen.fill(arc(0, 0, size, size, 0, 315, 7) * ([[1], [0.3]] * 4) + (x, y))


def lighthouse(pen: Pen, width: float, height: float) -> None:
    pen.body("0.8,-1.2 0.8,-2.9 3.6,-2.9 3.6,-1", 0.22)
    pen.fill("0.6,-2.8 0.6,-3.9 3.1,-3.9 3.9,-2.8", "2.2,-1.8 2.2,-2.4 2.8,-2.4 2.8,-1.8")
    pen.body("-2,-1.2 -1.4,-7.8 0.4,-7.8 1,-1.2", 0.28)
    pen.fill("-1.8,-3.4 -1.7,-4.4 0.62,-5.2 0.72,-4.2", "-1.6,-5.6 -1.5,-6.6 0.43,-7.4 0.53,-6.4")
    pen.body(rectangle((-1.2, -9.4, 0.2, -7.8)), 0.2)
    pen.fill("-1.6,-9.4 -0.5,-10.7 0.6,-9.4", circle(-0.5, -8.6, 0.33), doorway(-0.6, -1.3, 0.38, 1.4))
    pen.stroke("-1.9,-7.8 0.9,-7.8", width=0.32)
    pen.stroke("0.9,-9 5.6,-10.2", "0.9,-8.5 5.8,-8", "-1.9,-9 -5.2,-9.9", "-1.9,-8.5 -5.4,-8.1", width=0.14)
    pen.body("-4,0 -3.2,-0.9 -2.2,-1.4 3.9,-1.2 5,0", 0.26)
    pen.hatch("1.6,0 2.2,-1.2 3.9,-1.2 5,0", gap=0.4)
    birds(pen, (-4.2, -5), (3.8, -5.8))
    ground(pen, 6.4)


def hulk(pen: Pen, width: float, height: float) -> None:
    """A stranded ship that somebody lives in."""
    pen.stroke("0.4,-3 1.2,-10.4", "-1,-8.9 3.3,-8.2", "4.6,-4.4 6.6,-5.6", width=0.3)
    pen.body("-0.8,-8.8 3.1,-8.2 2.9,-6.6 2.2,-7.2 1.6,-6 0.6,-7 0,-6.4 -0.9,-7.2", 0.17)
    pen.stroke("-4,-4.6 -4,-6.2", width=0.42)
    smoke(pen, -4, -6.4, 2.8)
    pen.body("-4.6,0 -5.8,-2.6 -5.9,-5 -2.8,-4.6 -2.6,-3.4 2,-3.4 5.2,-4.6 4.6,-1.8 3,0", 0.3)
    pen.stroke(curve("-5.7,-2.6 0,-2.1 4.9,-3.2"), curve("-5.1,-1.3 0,-1 4.5,-1.8"), width=0.14)
    pen.hatch("2.2,0 3,-3.7 5.2,-4.6 4.6,-1.8 3,0", gap=0.42)
    pen.fill(doorway(-0.9, 0, 0.65, 2.3), circle(-4.8, -3.7, 0.35), circle(-3.7, -3.55, 0.35))
    pen.stroke("5.9,-5.2 5.9,-1.6", arc(5.9, -2.2, 0.65, 0.65, 0, 180, 6), "5.5,-3 6.3,-3", width=0.18)
    ground(pen, 6.9)


def sea_arch(pen: Pen, width: float, height: float) -> None:
    pen.body(
        "-5.8,0 -5,-2.4 -5.2,-5 -4.2,-7.4 1,-7.8 2.6,-6.6 2.4,-3.6 3.2,0 0.8,0 0.6,-3 -0.4,-4.8"
        " -1.8,-4.6 -2.6,-2.6 -2.6,0",
        0.3,
    )
    pen.hatch("1,-7.8 2.6,-6.6 2.4,-3.6 3.2,0 1.6,0 1.2,-3.6 0.4,-5.6", gap=0.42)
    pen.fill("-0.4,-4.8 -1.8,-4.6 -2.6,-2.6 -2.6,0 -3.3,0 -3.2,-3 -2.1,-5.2")
    pen.stroke("-5,-5.4 -3.6,-5.7", "-3.6,-6.6 -1,-6.7", "-5,-2.4 -4,-2.6", "-0.9,-4.7 -0.9,-3.4", width=0.15)
    pen.fill("-1.55,-2.3 -1.2,-3.4 -0.6,-3.4 -0.25,-2.3")
    pen.body("4.2,0 4.5,-3.6 5.2,-4.2 5.7,-2 6.2,0", 0.24)
    perched(pen, 5, -4.1, -1)
    birds(pen, (-3, -9.6), (0.2, -10.2), (3.4, -8.8))
    wavelets(pen, (-0.9, 0))
    for way in ("-6.9,0 -2.6,0", "6.9,0 0.8,0"):
        pen.nib(way, 0.08, 0.3, 0.3)


def dovecote(pen: Pen, width: float, height: float) -> None:
    pen.body("-2.5,0 -2.2,-6 2.2,-6 2.5,0", 0.28)
    pen.hatch("1.3,0 1.2,-6 2.2,-6 2.5,0")
    pen.body(rectangle((-0.55, -9.2, 0.55, -8)), 0.18)
    pen.fill("-2.9,-5.9 -0.8,-8.2 0.8,-8.2 2.9,-5.9", "-1,-9.1 0,-10.3 1,-9.1")
    pen.fill(*(doorway(x, y, 0.26, 0.8) for x in (-1.4, -0.45, 0.5) for y in (-4.5, -3.1)))
    pen.fill(doorway(-0.5, 0, 0.55, 1.9))
    pen.stroke("-3.4,-4.4 1.2,-4.4", "-2.6,-3 1.2,-3", width=0.16)
    ladder(pen, 4.2, 0, -5, -1.4)
    birds(pen, (-3.4, -8.6), (-5.2, -7), (-4.8, -10), (3.2, -9.6), (4.8, -7.8))
    ground(pen, 6)


def scarecrow(pen: Pen, width: float, height: float) -> None:
    pen.stroke("0,0 0,-4", "-4.8,-6 4.8,-6.6", width=0.36)
    pen.body(
        "-3.6,-6.7 3.5,-7.1 3.6,-5.6 1.5,-5.5 2.4,-2 1.3,-2.7 0.7,-1.8"
        " -0.1,-2.6 -1.5,-1.9 -1.3,-5.3 -3.5,-5.2"
    )
    pen.hatch("0.6,-6.8 1.5,-5.5 2.4,-2 1.3,-2.7 0.7,-1.8", gap=0.42)
    pen.stroke("-3.6,-6.3 -4.6,-6.7", "-3.6,-5.6 -4.4,-5.1", "3.6,-5.9 4.5,-5.6", width=0.14)
    pen.dots([(0, -5.7), (0, -4.8), (0.05, -3.9)], 0.36)
    pen.body(circle(0, -7.9, 1.1), 0.24)
    pen.dots([(-0.45, -8), (0.35, -8.05)], 0.3)
    pen.stroke(arc(0, -7.7, 0.5, 0.35, 20, 160, 4), width=0.14)
    pen.fill("-2,-8.3 -1,-8.9 -0.9,-10.6 0.7,-10.8 0.9,-9.1 1.9,-8.9 0,-8.5")
    pen.nib(curve("-0.2,-6.8 -1.6,-7 -2.6,-8 -4,-7.6"), 0.5, 0.5, 0.2)
    perched(pen, 3.9, -6.7, -1)
    perched(pen, -3, 0)
    ground(pen, 5.8)


def fingerpost(pen: Pen, width: float, height: float) -> None:
    pen.body("-0.4,0 -0.35,-9.2 0.35,-9.2 0.4,0", 0.24)
    for y, way, tilt in ((-8.1, 1, -6), (-6.6, -1, 4), (-5, 1, 16)):
        arm = points("-0.5,-0.6 3.7,-0.6 4.6,0 3.7,0.6 -0.5,0.6") * (way, 1)
        pen.body(turned(arm, tilt, 0, y), 0.22)
        words = (points(word) * (way, 1) for word in ("0.4,0 1.5,0", "2,0 3.4,0"))
        if tilt < 10:  # The drooping arm is blank.
            pen.stroke(*(turned(word, tilt, 0, y) for word in words), width=0.26)
    pen.stroke("-2.2,-6.1 -2.2,-4.8", "-3.4,-6.2 -3.4,-5.2", width=0.14)
    boot = points("-0.3,0 0.4,0 0.4,1.5 -0.9,1.5 -0.9,1.1 -0.3,0.85")
    pen.fill(*(boot + place for place in ((-2.2, -4.8), (-3.6, -5.3))))
    perched(pen, 0, -9.3)
    pen.body(doorway(2.6, 0, 0.9, 2.1), 0.24)
    pen.stroke("2.2,-1.3 3,-1.3", "2.2,-0.7 3,-0.7", width=0.15)
    ground(pen, 5.8)


def walking_house(pen: Pen, width: float, height: float) -> None:
    for leg, toes in (
        ("-1,-4 -2,-2.3 -1.4,-0.2", "-2.7,-0.1 -1.4,-0.4 -0.3,-0.1"),
        ("1,-4 2.9,-3 2.2,-1.4", "1.3,-1 2.2,-1.4 3.2,-0.8"),
    ):
        pen.nib(leg, 0.9, 0.42, 0.3)
        pen.stroke(toes, width=0.26)
    pen.body("-2.4,-3.9 -2.6,-7 0,-9.4 2.6,-7 2.4,-3.9", 0.28)
    pen.stroke(*(line((-2.8, y), (2.8, y)) for y in (-4.7, -5.5, -6.3)), width=0.14)
    pen.nib("-3.5,-6.4 -1.6,-7.9 0,-9.8", 0.4, 0.8)
    pen.nib("3.5,-6.4 1.6,-7.9 0,-9.8", 0.5, 0.9)
    pen.fill(doorway(-0.9, -3.9, 0.55, 2.2), circle(0, -7.6, 0.42), "1.6,-8 1.6,-9.4 2.3,-9.4 2.3,-7.4")
    pen.body(rectangle((0.6, -6.1, 1.7, -5)), 0.2)
    pen.nib(curve("2,-9.6 2.8,-10.6 4,-9.6 5.6,-10.6"), 0.1, 0.3, 0.08)
    pen.stroke("-3.3,-6.4 -3.3,-5.3", width=0.14)
    pen.fill("-3.7,-4.3 -3.7,-5.1 -3.3,-5.5 -2.9,-5.1 -2.9,-4.3")
    fir(pen, 5.2, 0, 5)
    ground(pen, 6.6)


def sunken_spire(pen: Pen, width: float, height: float) -> None:
    def leaning(shape: Shape) -> Points:
        placed = turned(points(shape), 14, -1.4, 0)
        placed[:, 1] = np.minimum(placed[:, 1], 0)
        return placed

    pen.body(leaning("-1.9,0.6 -1.9,-4.8 1.9,-4.8 1.9,0"), 0.28)
    pen.hatch(leaning("1.1,0 1.1,-4.8 1.9,-4.8 1.9,0"), gap=0.42)
    pen.body(leaning("-2.3,-4.8 0,-9.4 2.3,-4.8"), 0.26)
    pen.fill(leaning("0,-9.4 2.3,-4.8 0.6,-4.8"), leaning(doorway(-0.3, -1.2, 1.05, 3)))
    pen.fill(leaning("-1,-1.8 -0.7,-2.3 -0.6,-3.2 0,-3.2 0.1,-2.3 0.4,-1.8"), ink="white")
    pen.stroke(leaning("0,-9.4 0,-10.8"), leaning("-0.9,-10.2 1,-10.2"), width=0.17)
    pen.fill(leaning("0.5,-10.55 1.3,-10.2 0.5,-9.85"))
    pen.fill("1.6,0 2,-1.3 4.6,-0.6 5,0")
    pen.stroke("-4.9,0 -4.9,-1.6", curve("-4.5,-2.2 -4.1,-2.9 -4.8,-3.4 -4.6,-3.9 -3.7,-3.6"), width=0.2)
    pen.fill("-6,-1.4 -5.2,-2.4 -4.4,-2.4 -4.5,-1.6")
    ground(pen, 6.8)


def pyramid(pen: Pen, width: float, height: float) -> None:
    pen.body("-4.4,0 0.3,-7.4 1.9,-7.4 6.6,0", 0.3)
    pen.hatch("1.2,-7.4 1.9,-7.4 6.6,0 2.8,0", gap=0.42)
    courses = (line((-4.4 - y * 0.635, y), (2.8 + y * 0.216, y)) for y in (-1.5, -3, -4.5, -6))
    pen.stroke("1.2,-7.4 2.8,0", *courses, width=0.15)
    pen.fill("-1,0 -0.8,-2.3 0.4,-2.3 0.6,0")
    figure(pen, 0.9, -7.5)
    pen.body(circle(-4, -8, 1), 0.2)
    pen.stroke(*(turned(points("1.4,0 2,0"), n * 45, -4, -8) for n in range(8)), width=0.15)
    pen.body("-6,0 -5.8,-2.8 -5.4,-3.5 -5,-2.8 -4.8,0", 0.22)
    pen.nib(line((-6.9, 0), (6.9, 0)), 0.08, 0.3, 0.3, 0.08)


def cave(pen: Pen, width: float, height: float) -> None:
    fir(pen, -2.4, -6.6, 4)
    pen.body("-6.2,0 -5.2,-3.6 -4,-4.4 -3.4,-6.6 -0.6,-7 0.8,-8.4 3,-7.2 3.8,-4.8 5.2,-3.6 6.2,0", 0.3)
    pen.hatch("0.8,-8.4 3,-7.2 3.8,-4.8 5.2,-3.6 6.2,0 3.4,0 2.8,-3.6 1.4,-5.6", gap=0.45)
    pen.fill("-3,0 -2.7,-2.8 -1.8,-4.4 -1.4,-3.6 -0.9,-5 0.2,-4.9 0.6,-3.9 1.1,-4.4 2,-2.6 2.2,0")
    pen.fill(circle(-1.1, -2.2, 0.45), circle(0.3, -2.2, 0.45), ink="white")
    pen.dots([(-1.25, -2.15), (0.15, -2.15)], 0.36)
    pen.stroke("-4,-4.4 -3.6,-3.2", "-0.6,-7 -1.2,-5.9", width=0.15)
    pen.body(curve("-4.6,0 -5,-1 -4.4,-1.5 -4.6,-1.9 -3.7,-1.9 -3.9,-1.5 -3.3,-1 -3.7,0"), 0.18)
    birds(pen, (4, -9.4), (5.6, -7.6))
    ground(pen, 6.9)


def rope_bridge(pen: Pen, width: float, height: float) -> None:
    pen.body("-6.6,0 -6,-3 -6.3,-6.4 -3.4,-6.4 -4,-4 -3.2,0", 0.28)
    pen.body("3,0 3.9,-3.6 3.3,-6.8 6.2,-6.8 5.9,-3 6.6,0", 0.28)
    pen.hatch("-4.6,-6.4 -3.4,-6.4 -4,-4 -3.2,0 -4.8,0", gap=0.42)
    pen.hatch("5,-6.8 6.2,-6.8 5.9,-3 6.6,0 4.8,0", gap=0.42)
    t = np.linspace(0, 1, 11)
    deck = np.column_stack([-3.6 + 7.1 * t, -6.4 - 0.4 * t + 6 * t * (1 - t)])
    rail = deck - (0, 1.6)
    pen.stroke(deck[:6], deck[7:], "-3.6,-6.4 -3.6,-8.3", "3.5,-6.8 3.5,-8.7", width=0.36)
    pen.stroke(
        rail, *(line(deck[n], rail[n]) for n in (1, 2, 3, 4, 5, 7, 8, 9)), "0,-5.1 0.3,-3.8", width=0.14
    )
    pen.stroke("0.3,-3.8 0.6,-2.7", width=0.36)
    pen.fill("-6.2,-8.2 -4.9,-8.1 -4.7,-8.9 -4,-8.5 -4.5,-8.2 -4.7,-7.3 -6.1,-7.3")
    pen.stroke("-6,-7.4 -6,-6.4", "-4.85,-7.4 -4.85,-6.4", curve("-4.6,-8.8 -4.8,-9.6 -5.4,-9.3"), width=0.18)
    pennant(pen, 5, -6.8)
    birds(pen, (-1.2, -2))
    ground(pen, 6.9)


def observatory(pen: Pen, width: float, height: float) -> None:
    pen.body(arc(-1, -4, 3, 3.2, 180, 360, 16), 0.28)
    pen.fill("-1,-7.2 0.4,-6.8 1.2,-4 -0.2,-4")
    pen.body(
        turned(points("0,-0.4 2.4,-0.45 2.4,-0.65 4.6,-0.7 4.6,0.7 2.4,0.65 2.4,0.45 0,0.4"), -40, 0.3, -5.4),
        0.24,
    )
    pen.stroke(arc(-1, -4, 1.6, 3.2, 180, 270, 6), width=0.14)
    pen.body(rectangle((-3.8, -4, 1.8, 0)), 0.28)
    pen.hatch(rectangle((0.6, -4, 1.8, 0)))
    pen.stroke("-4.3,-4 2.3,-4", width=0.4)
    pen.fill(doorway(-0.8, 0, 0.55, 2), doorway(-2.6, -1.7, 0.28, 1.2))
    pen.stroke("5.6,0 5.6,-3.2", width=0.22)
    washing(pen, 1.9, 5.6, -2.9)
    for star in ((5.6, -9.9, 0.95), (-4.8, -8.6, 0.7), (-1.8, -9.8, 0.55)):
        _star(pen, *star)
    ground(pen, 6.6)


def sword(pen: Pen, width: float, height: float) -> None:
    def leaning(shape: Shape) -> Points:
        return turned(points(shape), 9, -0.8, -0.2)

    pen.body(leaning("-0.8,0 -1,-7 1,-7 0.8,0"), 0.26)
    pen.hatch(leaning("0,0 0,-7 1,-7 0.8,0"), gap=0.4)
    pen.stroke(leaning("0,0 0,-7"), width=0.15)
    pen.nib(leaning(curve("-3.2,-6.5 -2.4,-7.3 2.4,-7.3 3.2,-6.5")), 0.7, 0.5, 0.8, 0.5, 0.7)
    pen.stroke(leaning("0,-7.4 0,-9.3"), width=0.7)
    pen.body(leaning(circle(0, -9.9, 0.65)), 0.24)
    pen.nib(curve("0.8,-8.6 2.4,-9.6 3.8,-8.4 5.6,-9.4"), 0.2, 0.42, 0.1)
    pen.body("-3.4,0 -2.4,-1.1 -1.4,-0.8 -0.6,-1.4 0.8,-0.9 1.8,0", 0.24)
    figure(pen, 3.4, 0)
    ground(pen, 6)


def lookout(pen: Pen, width: float, height: float) -> None:
    fir(pen, -4.7, 0, 6)
    pen.stroke("-2.3,0 -1.3,-6 -1.5,-8.8", "2.3,0 1.3,-6 1.5,-8.8", width=0.32)
    pen.stroke("-2.2,-0.4 1.8,-3.1 -1.3,-6", "2.2,-0.4 -1.8,-3.1 1.3,-6", "-1.8,-3.1 1.8,-3.1", width=0.15)
    pen.body(rectangle((-2, -7.1, 2, -5.9)), 0.24)
    pen.hatch(rectangle((-2, -7.1, 2, -5.9)), 90, 0.55)
    pen.fill("-2.6,-8.7 0,-10.7 2.6,-8.7", circle(-0.2, -8, 0.36), "-0.8,-7.1 -0.6,-7.6 0.2,-7.6 0.4,-7.1")
    pen.stroke("0,-8 1,-8.1", "2,-6.9 4.2,-7.4", width=0.24)
    pen.stroke("4,-7.3 4,-3.7", arc(4, -3.1, 0.55, 0.6, 180, 360, 6), width=0.14)
    pen.fill("3.3,-3.1 4.7,-3.1 4.45,-2.2 3.55,-2.2")
    ground(pen, 6.6)


def gates(pen: Pen, width: float, height: float) -> None:
    """A great house's gates, with no house and no wall."""
    pen.stroke(curve("-3,-6.6 -1.6,-8.8 1.6,-8.8 3,-6.6"), "0,-8.8 0,-7.9", width=0.26)
    pen.fill("-0.4,-6.9 -0.4,-7.7 0,-8.1 0.4,-7.7 0.4,-6.9", "-0.35,-8.8 0,-10 0.35,-8.8")
    pen.stroke(
        *(line((x, 0), (x, -5.9 - x * 0.3)) for x in (-2.25, -1.5, -0.75, 0)),
        "-3,-4.4 0,-4.4",
        "-3,-1 0,-1",
        width=0.18,
    )
    pen.stroke("2.3,-0.1 2.3,-5.4", "1.7,0 1.7,-6", "3,-4.4 1.7,-4.8", "3,-1 1.7,-0.7", width=0.18)
    for x in (-3.7, 3.7):
        pen.body(rectangle((x - 0.75, -6.4, x + 0.75, 0)), 0.26)
        pen.hatch(rectangle((x + 0.15, -6.4, x + 0.75, 0)), gap=0.42)
        pen.stroke(line((x - 1, -6.5), (x + 1, -6.5)), width=0.36)
    pen.body(circle(-3.7, -7.4, 0.7), 0.22)
    pen.body(circle(5.5, -0.8, 0.7), 0.22)
    crown(pen, -4.8, -1.3, 1.3, 1.2, 7)
    ground(pen, 6.9)
