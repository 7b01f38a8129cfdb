"""An earthly country's landmarks: things to notice from afar."""

import numpy as np

from sunbright.land.art.details import birds, doorway, figure, ground, ladder, perched, smoke
from sunbright.land.art.kit import Pen, curve, points
from sunbright.land.art.wilds import crown
from sunbright.scene.marks import Points
from sunbright.scene.shapes import arc, circle, line, rectangle, turned


def tower(pen: Pen, width: float, height: float) -> None:
    pen.body("1.5,0 1.5,-3.2 3,-3.2 3,-2.3 4,-2.3 4.2,-1.2 5,-1.2 5,0")
    pen.body(
        "-2.6,0 -2,-7.6 -2.5,-8 -2.5,-9.8 -1.6,-9.8 -1.6,-9 -0.8,-9 -0.8,-9.8"
        " 0.1,-9.8 0.3,-8.4 1,-8.1 1.3,-7 1.7,-6.8 2.2,0",
        0.3,
    )
    pen.hatch("0.6,-8.2 1.3,-7 1.7,-6.8 2.2,0 0.9,0")
    pen.fill(doorway(-0.6, 0, 0.6, 2.1), doorway(-0.6, -5.2, 0.28, 1.4))
    pen.stroke("-2,-7.7 0,-7.7", "-2.2,-3.6 -1.2,-3.6", "-0.6,-4.2 0.3,-4.2", "2.6,-1.2 3.5,-1.2", width=0.14)
    birds(pen, (3.6, -8.6), (5, -7))
    ground(pen, 6)


def arches(pen: Pen, width: float, height: float) -> None:
    pen.body("-5.6,0 -5.6,-6.6 0.6,-6.6 1,-5.8 2.2,-5.6 2.4,-4.6 1.6,-3.8 1.6,0", 0.28)
    for x in (-3.7, -0.5):
        pen.body(doorway(x, 0, 1.05, 4.6), 0.22)
        pen.fill(np.concatenate([doorway(x, 0, 1.05, 4.6)[:7], line((x - 0.45, -3.6), (x - 0.45, 0))]))
    pen.body("3.7,0 3.7,-3.1 4.3,-2.6 4.9,-2.8 4.9,0")
    pen.hatch("4.3,0 4.3,-2.6 4.9,-2.8 4.9,0", gap=0.4)
    pen.stroke(
        "-5.9,-5.7 0.9,-5.7", *(line((x, -6.6), (x, -5.7)) for x in (-4.4, -3, -1.7, -0.4)), width=0.15
    )
    crown(pen, -4.3, -7.3, 1.1, 0.85, 6)
    figure(pen, -0.6, -6.7)
    pen.dots([(2.7, -4.6), (2.9, -3.5), (2.95, -2.3), (2.95, -1)], 0.3)
    ground(pen, 6.8)


def stone_ring(pen: Pen, width: float, height: float) -> None:
    for x, y, tall in (
        (-2.6, -2.6, 2.6),
        (2.9, -2.6, 2.4),
        (-5.2, -1.2, 3),
        (5.2, -1.1, 3.2),
        (-1.2, -0.9, 4.6),
        (1.3, -0.9, 4.6),
        (-3.4, 0, 2.2),
        (3.4, 0, 1.6),
    ):
        stone = points("-0.75,0 -0.65,-0.8 -0.2,-1 0.6,-0.92 0.75,0") * (1, tall) + (x, y)
        pen.body(stone, 0.24)
        pen.fill(np.concatenate([stone[3:], line((x + 0.25, y), (x + 0.2, y - tall * 0.8))]))
        pen.stroke(line((x - 1, y), (x + 1.5, y)), width=0.14)
    pen.body("-2.4,-5.2 -2.3,-6.3 2.3,-6.4 2.5,-5.2")
    pen.hatch("0.8,-5.2 1.2,-6.3 2.3,-6.4 2.5,-5.2", gap=0.4)
    perched(pen, -1, -6.4)
    pen.fill(np.concatenate([arc(4, -8.8, 1.3, 1.3, -90, 150), curve("4,-8.1 4.8,-9 4,-10.1")]))


def windmill(pen: Pen, width: float, height: float) -> None:
    pen.body("-2,0 -1.1,-6 1.1,-6 2,0", 0.28)
    pen.hatch("0.3,-6 1.1,-6 2,0 0.8,0")
    pen.fill(arc(0, -6, 1.35, 1.5, 180, 360), doorway(-0.4, 0, 0.5, 1.7))
    for angle in (38, 128, 218, 308):
        pen.body(turned(points("1.2,0 4.7,0 4.7,1.15 1.2,0.9"), angle, 0, -6.5), 0.18)
        pen.stroke(*(turned(line((x, 0), (x, 1)), angle, 0, -6.5) for x in (2.1, 3, 3.9)), width=0.13)
        pen.stroke(turned(points("0,0 4.9,0"), angle, 0, -6.5), width=0.28)
    for x in (2.8, 3.9):
        pen.body(
            curve("-0.5,0 -0.6,-0.9 0,-1.3 -0.3,-1.6 0.3,-1.6 0,-1.3 0.6,-0.9 0.5,0") + np.array([x, 0]), 0.17
        )
    birds(pen, (5.6, -6.8), (-5.6, -7))
    ground(pen, 5.8)


def great_tree(pen: Pen, width: float, height: float) -> None:
    pen.body(curve("-2.6,0 -0.9,-0.6 -0.8,-3.4 -2.4,-5.4 2.4,-5.4 0.9,-3.4 1,-0.6 2.8,0"), 0.28)
    pen.hatch("0.2,-4.6 1.5,-4.6 0.9,-3 1.1,-0.9 2,0 0.3,0", 80, 0.35)
    pen.fill(doorway(-0.3, -0.1, 0.35, 1.5))
    for x, y, size in ((0, -8.5, 2.6), (-3.2, -7, 2.3), (3.2, -7, 2.4), (-1.5, -5.9, 1.9), (1.7, -5.8, 1.9)):
        crown(pen, x, y, size, size * 0.78, 10)
    pen.stroke("3.6,-5.2 3.6,-1.6 4.5,-1.6 4.5,-5.3", width=0.14)
    pen.stroke("3.3,-1.6 4.8,-1.6", width=0.36)
    ground(pen, 6)


def barrow(pen: Pen, width: float, height: float) -> None:
    mound = curve("-6.6,0 -4.6,-1.4 -2.6,-5 2.2,-5.2 4.6,-1.6 6.6,0")
    pen.body(mound, 0.3)
    pen.hatch(np.concatenate([mound[13:], line((3, 0), (2.6, -2.8))]), -60)
    pen.fill("-1.2,0 -1.1,-2.3 0.7,-2.3 0.8,0")
    for stone in (
        "-2,0 -1.8,-2.3 -1.1,-2.3 -1.2,0",
        "0.8,0 0.7,-2.3 1.4,-2.3 1.6,0",
        "-2.3,-2.3 -2.1,-3.1 1.7,-3.2 1.9,-2.3",
    ):
        pen.body(stone, 0.22)
    pen.nib(curve("0.4,-5 0.2,-6.6 1,-7.6 3,-8.4"), 0.5, 0.3, 0.1)
    pen.stroke("0.3,-6.4 -0.3,-7.6 0.4,-8.8", "1,-7.5 1.4,-8.9", "0.7,-7.1 2.8,-7.1", width=0.17)
    pen.fill("-0.4,-0.2 -0.4,-1 0,-1 0,-0.2", "-0.2,-1.15 -0.45,-1.45 -0.2,-1.95 0.05,-1.45", ink="white")
    ground(pen, 6.9)


def chapel(pen: Pen, width: float, height: float) -> None:
    pen.body("-0.2,0 -0.2,-3.8 2,-3.8 2.4,-2.9 3.6,-3.2 4.2,-1.8 5,-1.6 5,0")
    pen.hatch("-0.2,0 -0.2,-3.8 2,-3.8 2.4,-2.9 3.6,-3.2 4.2,-1.8 5,-1.6 5,0")
    pen.body("-4.8,0 -4.8,-4.2 -3.2,-6.8 -3.2,-8.8 -2.4,-9.8 -1.6,-8.8 -1.6,-6.8 0,-4.2 0,0", 0.3)
    pen.fill(doorway(-2.4, 0, 0.7, 2.4), doorway(-2.4, -7.2, 0.35, 1.4), doorway(1.3, -1.1, 0.4, 1.7))
    pen.body(circle(-2.4, -4.4, 0.8), 0.2)
    pen.stroke("-3.2,-4.4 -1.6,-4.4", "-2.4,-5.2 -2.4,-3.6", width=0.15)
    crown(pen, 3.4, -5.4, 1.6, 1.4, 8)
    pen.stroke("3.2,-3.2 3.3,-4.1", width=0.3)
    pen.stroke(
        *(arc(-2.4, -8, r, r, way - 25, way + 25, 4) for r in (1.6, 2.3) for way in (0, 180)), width=0.14
    )
    ground(pen, 6.4)


def beacon(pen: Pen, width: float, height: float) -> None:
    for x, y in (
        (0, -3.3),
        (-0.9, -2.2),
        (0.9, -2.3),
        (-1.8, -1.3),
        (1.8, -1.3),
        (0, -1.4),
        (-2.6, -0.6),
        (2.7, -0.6),
        (-0.9, -0.6),
        (0.9, -0.6),
    ):
        pen.body(arc(x, y, 0.95, 0.62, 0, 324, 9), 0.22)
        pen.stroke(arc(x, y, 0.6, 0.3, -10, 90, 3), width=0.16)
    pen.stroke(
        "0,-3.9 0,-5.2",
        "-1.2,-6.6 -0.7,-5.2 0.7,-5.2 1.2,-6.6",
        "-0.4,-6.6 -0.2,-5.2",
        "0.4,-6.6 0.2,-5.2",
        "-1.1,-6.3 1.1,-6.3",
        width=0.24,
    )
    pen.nib(curve("0,-6.7 -0.6,-7.9 1.4,-8.4 1.6,-9.6 4.6,-9.4 5.6,-10.2"), 0.5, 0.25, 0.08)
    pen.nib(curve("0.7,-6.8 1.2,-7.6 2.6,-7.6 3,-8.6 4.6,-8.4"), 0.25, 0.18, 0.08)
    figure(pen, -4.6, 0)
    ground(pen, 6.4)


def stone_head(pen: Pen, width: float, height: float) -> None:
    def leaning(shape: str) -> Points:
        return turned(points(shape), -9, 0.3, -0.35)

    pen.body(
        leaning("-2.7,0 -3,-6 -3.3,-8.8 -1.9,-7.6 -1,-9.2 0,-7.7 1.1,-9.2 1.9,-7.6 2.8,-8 3,-6 2.7,0.7"), 0.3
    )
    pen.hatch(leaning("1.7,-6.4 3,-6.4 2.7,0.7 1.2,0.5 1.9,-2.5"))
    pen.stroke(
        leaning("-3,-6.4 3,-6.4"),
        leaning("-2.2,-5.2 -0.6,-5.2 -0.9,-2.6 0.3,-2.6"),
        leaning("0.2,-5.2 1.6,-5.2"),
        leaning("-1.3,-1.4 0.7,-1.4"),
        width=0.26,
    )
    pen.stroke(
        curve(leaning("-2.1,-4.5 -1.6,-4 -1,-4.5")),
        curve(leaning("0.3,-4.5 0.9,-4 1.5,-4.5")),
        leaning("-2.8,-2.8 -2.1,-2.2 -2.3,-1.4"),
        width=0.16,
    )
    ladder(pen, 4.7, 0, -6.2, -1.9)
    perched(pen, -0.1, -9.5)
    ground(pen, 6.4)


def well(pen: Pen, width: float, height: float) -> None:
    pen.stroke("-1.8,-2 -1.8,-5.6", "1.8,-2 1.8,-5.6", "-1.8,-4.5 2.7,-4.5 2.7,-3.7 3.3,-3.7", width=0.3)
    pen.body("-2.9,-5.4 -1.7,-7.4 1.7,-7.4 2.9,-5.4")
    pen.hatch("-2.9,-5.4 -1.7,-7.4 1.7,-7.4 2.9,-5.4", 80, 0.45)
    pen.body("-2.3,0 -2.3,-2.2 2.3,-2.2 2.3,0", 0.28)
    pen.stroke(
        "0,-4.5 0,-3.4",
        "-2.3,-1.1 2.3,-1.1",
        "-1,-2.2 -1,-1.1",
        "0.6,-2.2 0.6,-1.1",
        "-0.2,-1.1 -0.2,0",
        "-1.6,-1.1 -1.6,0",
        width=0.15,
    )
    pen.hatch("1.2,0 1.2,-2.2 2.3,-2.2 2.3,0", gap=0.4)
    pen.fill("-0.5,-3.5 0.5,-3.5 0.35,-2.7 -0.35,-2.7")
    perched(pen, -0.6, -7.5)
    pen.body(curve("-3.9,0 -4.3,-1 -3.7,-1.5 -3.9,-1.9 -3,-1.9 -3.2,-1.5 -2.6,-1 -3,0"), 0.18)
    ground(pen, 5)


def keep(pen: Pen, width: float, height: float) -> None:
    pen.body(
        "-3,0 -3,-4.4 -2,-4.4 -2,-3.8 -1.2,-3.8 -1.2,-4.4 -0.4,-4.4 -0.4,-3.8"
        " 0.4,-3.8 0.4,-4.4 1.2,-4.4 1.2,-3.8 3,-3.8 3,0"
    )
    for x, tall in ((-3.7, 6.2), (3.4, 5)):
        pen.body(line((x - 1.2, 0), (x - 1.1, -tall), (x + 1.1, -tall), (x + 1.2, 0)), 0.28)
        pen.hatch(line((x + 0.3, 0), (x + 0.3, -tall), (x + 1.1, -tall), (x + 1.2, 0)), gap=0.42)
        pen.fill(
            line((x - 1.5, -tall), (x, -tall - 2.6), (x + 1.5, -tall)),
            doorway(x - 0.3, 2.2 - tall, 0.22, 1.1),
        )
    pen.fill(doorway(-0.1, 0, 0.9, 2.6))
    pen.stroke("-0.45,-2.4 -0.45,-1", "0.25,-2.4 0.25,-1", "-0.9,-1.5 0.7,-1.5", width=0.14, ink="white")
    figure(pen, -0.1, -4.4)
    pen.stroke("-3.7,-8.6 -3.7,-10.3 -1.9,-9.9 -3.7,-9.4", width=0.17)
    ground(pen, 6.6)


def inn(pen: Pen, width: float, height: float) -> None:
    pen.body("-4.6,0 -4.6,-2.7 2.4,-2.7 2.4,0")
    pen.body(rectangle((-5, -5.2, 2.8, -2.7)))
    pen.stroke("-3.6,-5.2 -3.6,-2.7 -5,-5.2", "1.4,-5.2 1.4,-2.7 2.8,-5.2", "-1.1,-5.2 -1.1,-2.7", width=0.16)
    pen.fill("-5.6,-5.1 -4.2,-7.6 2,-7.6 3.4,-5.1", doorway(-1.1, 0, 0.6, 2.1))
    pen.fill(*(rectangle((x - 0.4, -4.4, x + 0.4, -3.5)) for x in (-2.5, 0.3)))
    pen.fill(rectangle((-3.7, -1.9, -2.7, -1)), rectangle((0.5, -1.9, 1.5, -1)))
    pen.body("-1.8,-5.8 -1.8,-6.6 -1.1,-7.2 -0.4,-6.6 -0.4,-5.8", 0.14)
    pen.dots([(-1.1, -6.35)], 0.5)
    pen.stroke("0.9,-7.5 0.9,-8.2", width=0.7)
    smoke(pen, 0.9, -8.6, 2.2)
    pen.stroke("2.8,-4.7 5.8,-4.7", "4,-4.7 4,-4.2", "5.3,-4.7 5.3,-4.2", width=0.2)
    pen.body(rectangle((3.7, -4.2, 5.6, -2.4)), 0.2)
    pen.dots([(4.65, -3.3)], 0.8)
    pen.body(curve("3,0 2.7,-0.8 3,-1.6 4,-1.6 4.3,-0.8 4,0"), 0.18)
    pen.stroke("2.9,-0.5 4.1,-0.5", "2.9,-1.1 4.1,-1.1", width=0.13)
    ground(pen, 6.6)
