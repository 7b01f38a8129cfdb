"""The alien world's landmarks that live, grow, sound or keep the shore."""

import numpy as np

from sunbright.land.art.alien_strokes import (
    HAIR,
    fliers,
    form,
    ground,
    joined,
    ladder,
    lamps,
    level,
    limb,
    moon,
    oval,
    rungs,
    signal,
    sweep,
)
from sunbright.land.art.kit import Pen, curve, points
from sunbright.scene.shapes import arc, circle, line, rectangle, rounded, turned


def _sprout(pen: Pen, x: float, y: float, tall: float) -> None:
    pen.stroke(line((x, y), (x, y - tall + 0.5)), width=0.22)
    pen.fill(arc(x, y - tall * 0.62, tall * 0.42, tall * 0.38, 180, 360, 8))


def rover(pen: Pen, width: float, height: float) -> None:
    pen.stroke("-2.2,-4.4 -2.2,-7.8", "2,-4.4 2.4,-6", "-3.4,-3.6 -5,-5 -5.8,-3.6", width=0.3)
    pen.stroke(sweep((3.6, -4.4), (3.6, -8), (4.4, -10.4)), "-5.8,-3.6 -6,-5.6", width=HAIR)
    pen.fill("4.4,-10.5 6,-9.9 4.1,-9.4", circle(-6, -5.9, 0.45))
    form(pen, rounded((-3.8, -9.2, -0.8, -7.6), 0.5), 0.24)
    pen.dots([(-3, -8.4), (-1.8, -8.4)], 0.75)
    panel = "0,-5.4 0.8,-6.9 5,-7.4 4.4,-5.9"
    pen.body(panel, 0.22)
    pen.hatch(panel, -62, 0.7)
    form(pen, "-3.6,-2.4 -3.6,-4.5 3.9,-4.5 4.3,-2.4", 0.26)
    pen.hatch("2,-2.4 2,-4.5 3.9,-4.5 4.3,-2.4", gap=0.42)
    pen.stroke("-2.8,-1.1 -1.4,-3 0.2,-1.1", "-1.4,-3 1.6,-3 3.2,-1.4", width=0.28)
    for x in (-2.8, 0.2):
        pen.fill(circle(x, -1.1, 1.1))
        lamps(pen, (x, -1.1), size=0.7)
    form(pen, "2.3,-0.1 2.6,-1.2 3.6,-1.4 4.2,-0.1")
    pen.fill(oval(5.3, -0.5, 1, 0.45))
    ground(pen, 6.9)


def glasshouse(pen: Pen, width: float, height: float) -> None:
    form(pen, "-4.6,-0.1 -4.6,-3 -2.8,-5.2 2,-5.2 3.8,-3 3.8,-0.1", 0.28)
    bars = (line((x, 0), (x, -3), (x * 0.6 - 0.15, -5.2)) for x in (-2.9, -1.2, 0.5, 2.2))
    pen.stroke("-4.6,-3 3.8,-3", "-4.6,-1.5 3.8,-1.5", *bars, width=HAIR)
    pen.fill("-2.9,0 -2.9,-3 -1.2,-3 -1.2,0")
    pen.nib(sweep((1.2, 0), (2.4, -3), (-1.4, -6), (0.6, -10.4), steps=14), 0.7, 0.5, 0.2)
    leaf = joined(sweep((0, 0), (1.2, -1.2), (3, 0)), sweep((3, 0), (1.4, 1), (0, 0)))
    pen.fill(
        *(
            turned(leaf * size, angle, 0.2, y)
            for size, angle, y in ((1.2, -22, -6.2), (1.1, 205, -7.2), (0.8, -35, -8.6), (0.6, 220, -9.3))
        )
    )
    pen.stroke("3,-7.2 3,-6.4", "-2.4,-8.2 -2.4,-7.4", width=HAIR)
    for x, y in ((3, -6), (-2.4, -6.9)):
        pen.body(circle(x, y, 0.5), 0.18)
    pen.stroke("5.3,0 5.3,-2.6", width=0.18)
    pen.body(rectangle((4.5, -3.6, 6.2, -2.5)), 0.18)
    pen.stroke("4.9,-3.05 5.8,-3.05", width=0.2)
    ground(pen, 6.9)


def hand(pen: Pen, width: float, height: float) -> None:
    """It has three fingers and a thumb, and holds nothing that it touches."""
    for finger in (
        "-1.6,-3.4 -4,-4.6 -4.2,-7",
        "1.6,-3.4 4.4,-4.8 4,-7.8",
        "0.8,-4 2.8,-6.2 2.4,-9.4",
        "-0.8,-4 -2.6,-6 -2.4,-9",
    ):
        course = curve(finger)
        outline = limb(course, 1.5, 1.2, 0.6)
        form(pen, outline, 0.22, 0.12)
        pen.stroke(*(line(outline[n], outline[-n - 1]) for n in (5, 8)), width=HAIR)
    form(pen, curve("-1.6,-0.1 -1.2,-2 -3,-3.8 -1.4,-4.8 1.4,-4.8 3,-3.8 1.3,-2 1.7,-0.1"), 0.26)
    pen.hatch("0.5,0 0.4,-2.2 1.4,-4.5 2.4,-3.7 1.4,-2 1.7,0", gap=0.4)
    pen.stroke("-1.4,-1 1.4,-1", width=0.3)
    pen.fill(circle(0, -8, 1.15))
    lamps(pen, (-0.4, -8.4))
    pen.stroke("0,-9.7 0,-10.7", "-0.9,-9.5 -1.3,-10.3", "0.9,-9.5 1.3,-10.3", width=HAIR)
    ladder(pen, -3.4, 0, -3.9)
    ground(pen, 6)


def orrery(pen: Pen, width: float, height: float) -> None:
    pen.stroke(turned(arc(0, 0, 5.8, 1.9, 0, 360, 36), -14, 0, -7), width=0.2)
    pen.stroke(turned(arc(0, 0, 3.5, 2.9, 0, 360, 28), 20, 0, -7), width=0.16)
    pen.stroke("0,-2 0,-7", width=0.42)
    pen.body(circle(-0.3, -7.2, 1.25), 0.26)
    pen.fill(circle(1, -6.5, 0.7), circle(-5.2, -5.1, 0.55))
    moon(pen, 5.2, -8.8, 0.95)
    moon(pen, -2.2, -9.6, 0.6)
    pen.stroke("1,-1.7 3.2,-1.7 3.2,-2.8 4.2,-2.8", width=0.26)
    form(pen, "-2.2,-0.1 -1.2,-2.8 1.2,-2.8 2.2,-0.1", 0.26)
    pen.fill(arc(0, 0, 1, 1, 0, 345, 23) * ([[0.95], [0.95], [0.6]] * 8) + (0, -1.35))
    lamps(pen, (0, -1.35))
    pen.body(circle(-3.7, -0.7, 0.6), 0.2)
    ground(pen, 6.2)


def harp(pen: Pen, width: float, height: float) -> None:
    bow = sweep((-3.6, -0.6), (-6.6, -8), (-1.4, -12.4), (3.8, -9), steps=18)
    strings = bow[8:]
    tops = line(
        *((x, float(np.interp(x, strings[:, 0], strings[:, 1]))) for x in (-2.4, -1.4, -0.4, 0.6, 1.6))
    )
    pen.stroke(*rungs(tops, tops * (1, 0)), curve("2.8,-9.4 2.8,-7 4,-6 3,-5.2 3.2,-6.2"), width=HAIR)
    outline = limb(bow, 1.9, 1.3, 0.9, 0.2)
    form(pen, outline, 0.24)
    pen.stroke(*(line(outline[n], outline[-n - 1]) for n in range(2, 15, 2)), width=HAIR)
    form(pen, "-5,-0.1 -4.6,-1.3 2.6,-1.1 3.6,-0.1", 0.24)
    pen.dots([(-1.4, -5), (0.6, -6.6), (-0.4, -3.4)], 0.6)
    signal(pen, 2, -3.4, 0)
    fliers(pen, (5.4, -7.8))
    ground(pen, 6.6)


def grazer(pen: Pen, width: float, height: float) -> None:
    """So slow that things have grown on it."""
    for x, y, tall in ((-1, -6.6, 2.6), (1.2, -7, 3.6), (3.3, -6, 2.2)):
        _sprout(pen, x, y, tall)
    for x in (-2, 0.8, 3.7):
        form(pen, points("-0.6,-3 0.6,-3 0.8,-0.1 -0.8,-0.1") + np.array([x, 0]), 0.22, 0.14)
    form(pen, limb(sweep((-2.6, -3.2), (-5.2, -3), (-4.8, -6)), 1.5, 1, 0.9), 0.22, 0.1)
    form(pen, oval(-5.4, -6.3, 1.25, 0.8), 0.22, 0.1)
    pen.stroke(arc(-5.5, -6.55, 0.35, 0.25, 0, 180, 4), "-5,-7 -4.6,-8.2", "-5.6,-7.1 -5.9,-8.2", width=0.16)
    pen.dots([(-4.6, -8.2), (-5.9, -8.2)], 0.42)
    shell = arc(1, -2.5, 4.7, 4.7, 180, 360, 16)
    form(pen, shell, 0.3)
    pen.hatch(joined(shell[10:], "3.4,-2.5"), gap=0.42)
    inner = arc(1, -2.5, 2.7, 2.7, 180, 360, 4)
    pen.stroke(inner, *rungs(inner[1:-1], shell[4:-1:4]), width=0.17)
    fliers(pen, (5.4, -9.4))
    ground(pen, 6.9)


def bloom(pen: Pen, width: float, height: float) -> None:
    pen.nib(sweep((0.4, -0.1), (1.8, -3), (-0.4, -6)), 0.9, 0.5)
    leaf = joined(sweep((0, 0), (1.6, -1.7), (4.2, 0)), sweep((4.2, 0), (2, 0.8), (0, 0)))
    pen.fill(turned(leaf, -24, 0.8, -0.5), turned(leaf * (-1, 1), 14, 0.4, -0.4))
    petal = joined(sweep((1.2, -0.5), (2.8, -1.4), (3.9, 0)), sweep((3.9, 0), (2.8, 1.4), (1.2, 0.5)))
    for angle in (0, 40, 120, 160, 200, 240, 280, 320):
        form(pen, turned(petal, angle, -0.6, -6.8), 0.2, 0.08)
    pen.body(circle(-0.6, -6.8, 1.7), 0.28)
    pen.fill(circle(-0.8, -6.7, 0.95))
    lamps(pen, (-1.15, -7.05), size=0.5)
    pen.body(turned(petal * 0.7, 70, 4.6, -5.8), 0.18)
    fliers(pen, (-5.6, -9.6), (4.8, -9.4))
    ground(pen, 6)


def parachute(pen: Pen, width: float, height: float) -> None:
    pen.nib(sweep((-4.2, -0.1), (-5.6, -8), (-4, -11.4), (0.4, -10), steps=14), 0.8, 0.5, 0.2)
    pen.stroke(
        *(line((-4.7, y), (-4.7 + way, y - 0.8)) for y in (-2, -3.4, -4.8) for way in (-1, 1)), width=0.2
    )
    hem = line((-2.4, -7.4), (-0.7, -7.1), (1, -6.9), (2.7, -6.8), (4.4, -6.8))
    pen.stroke(*rungs(hem, hem * 0 + (0.8, -3.6)), width=HAIR)
    seams = [sweep((1.2, -10.5), (x * 1.05, -10.3), (x, y)) for x, y in hem.tolist()]
    form(pen, joined(seams[0], hem, seams[-1][::-1]), 0.22, 0.08)
    pen.fill(*(joined(seams[n], seams[n + 1][::-1]) for n in (1, 3)))
    form(pen, turned(rectangle((-1.2, 0, 1.2, 2)), 7, 0.8, -3.6), 0.24)
    pen.stroke(
        turned(points("-1.2,0 1.2,2"), 7, 0.8, -3.6), turned(points("1.2,0 -1.2,2"), 7, 0.8, -3.6), width=HAIR
    )
    pen.fill(arc(3.9, -0.5, 0.9, 1.1, 180, 360))
    pen.stroke("3.3,-0.6 3.1,0", "4.5,-0.6 4.7,0", "3.6,-1.4 3.1,-2.4", "4.1,-1.4 3.9,-2.6", width=0.18)
    pen.dots([(3.1, -2.4), (3.9, -2.6)], 0.45)
    ground(pen, 6.4)


def geode(pen: Pen, width: float, height: float) -> None:
    pen.fill("-4.7,-3.6 -3.6,-5.6 -1,-6.2 2.4,-5.6 3.7,-3.6 0,-2")
    for x, lean, long in ((-2.2, -28, 4.6), (1.2, 26, 5.2), (-0.5, -3, 7.8)):
        crystal = points("-0.7,0 -0.9,-0.78 0,-1 0.9,-0.78 0.7,0") * (1, long)
        pen.body(turned(crystal, lean, x, -2.4), 0.22)
        pen.hatch(turned(joined(crystal[2:], "0.1,0"), lean, x, -2.4), gap=0.36)
        pen.stroke(turned(line((0.1, 0), (0, -long)), lean, x, -2.4), width=HAIR)
    form(
        pen,
        "-2.8,-0.1 -4.4,-1.6 -4.8,-3.8 -3,-2.7 -1.8,-3.3 -0.4,-2.3"
        " 1.2,-3.2 2.2,-2.7 3.8,-3.8 3.4,-1.5 2,-0.1",
        0.3,
    )
    pen.hatch("1.2,-3.2 2.2,-2.7 3.8,-3.8 3.4,-1.5 2,-0.1 0.6,-0.1", gap=0.42)
    pen.dots([(-3.2, -1.7), (-2.1, -1), (-1.4, -1.9)], 0.32)
    for x, y in ((3.6, -9.4), (-4, -9)):
        pen.fill(arc(0, 0, 1, 1, 0, 315, 7) * ([[1], [0.28]] * 4) + (x, y))
    pen.stroke("5.2,0 5.5,-2.8", width=0.26)
    pen.nib(curve("4.4,-2.5 5.5,-3.2 6.6,-2.3"), HAIR, 0.45, HAIR)
    ground(pen, 6.9)


def lamp_tree(pen: Pen, width: float, height: float) -> None:
    pen.nib(sweep((0, -0.1), (-0.8, -3), (0.2, -5.6)), 1.4, 0.7, 0.6)
    for n, (x, y) in enumerate(((-5.2, -6.2), (-2.9, -8.6), (1.8, -9.4), (5, -7.2), (3, -5), (-2.8, -4.6))):
        pen.nib(
            sweep((0, -3.4 if y > -6 else -5), (x * 0.2, y - 1.6), (x, y - 1.8), (x, y), steps=10),
            0.5,
            0.3,
            HAIR,
        )
        bulb = joined(line((x, y)), arc(x, y + 1.2, 0.7, 0.7, -30, 210, 10))
        if n == 4:
            pen.fill(bulb)
        else:
            pen.body(bulb, 0.2)
            pen.dots([(x, y + 1.2)], 0.4)
    pen.stroke("1.6,0 1.6,-1 3.8,-1 3.8,0", "1.3,-1 4.1,-1", width=0.26)
    fliers(pen, (5.4, -10.2))
    ground(pen, 6)


def colossus(pen: Pen, width: float, height: float) -> None:
    """A machine that sat down."""
    form(pen, rounded((-4, -6.2, 0.4, -0.1), 0.8), 0.28)
    pen.hatch(rectangle((-0.7, -5.8, 0.3, -0.4)), gap=0.42)
    for part in ("-0.8,-1 2.2,-4", "2.2,-4 3.8,-0.8"):
        form(pen, limb(points(part), 1.4, 1.2), 0.24, 0.1)
    pen.fill("3,0 3,-1.1 4.6,-1.1 5.6,0")
    pen.body(circle(2.2, -4, 0.85), 0.24)
    pen.stroke("-1.6,-5 0.6,-4.8 3.2,-6.2 4.8,-6.2", width=0.55)
    pen.body(circle(-1.8, -5, 0.8), 0.24)
    form(pen, turned(rounded((-1.8, -2.6, 1.8, 0), 0.7), 12, -1.6, -6.3), 0.26)
    pen.dots([(-1.5, -7.8)], 0.85)
    pen.body(circle(-0.3, -7.5, 0.36), 0.16)
    pen.stroke("-1.7,-6.9 -0.4,-6.6", "4.4,-6.4 4.4,-8", width=0.16)
    pen.fill(*(circle(x, y, 0.3) for x, y in arc(4.4, -8.4, 0.6, 0.6, 0, 288, 4).tolist()))
    _sprout(pen, -1.6, -8.9, 1.8)
    pen.fill(arc(-2.7, -0.1, 0.55, 1.9, 180, 360))
    ground(pen, 6.8)


def conch(pen: Pen, width: float, height: float) -> None:
    spine = sweep((-5.4, -7.6), (-6.4, -1), (-1.6, -1.4), (1.6, -4.4), steps=14)
    outline = limb(spine, 0.2, 1.6, 3, 3.6, 5.6)
    outline[:, 1] = np.minimum(outline[:, 1], -0.15)
    form(pen, outline, 0.28)
    pen.stroke(*(line(outline[n], outline[-n - 1]) for n in (2, 4, 6, 8, 10, 12)), width=0.17)
    pen.dots((spine[7:13:2]).tolist(), 0.45)
    pen.body(turned(oval(0, 0, 1.7, 3.3), -38, 1.6, -4.4), 0.28)
    pen.fill(turned(oval(0, 0, 1.1, 2.6), -38, 1.7, -4.5))
    lamps(pen, (1.3, -4.9), (2.1, -4.3))
    signal(pen, 3, -6.2, -38)
    fliers(pen, (-2, -9), (1, -10.2))
    ground(pen, 6.6)


def tide_gauge(pen: Pen, width: float, height: float) -> None:
    form(pen, rectangle((-0.7, -8, 0.7, -0.1)), 0.24, 0.08)
    pen.fill(*(rectangle((-0.7, y - 0.9, 0.7, y)) for y in (-0.9, -2.7, -4.5, -6.3)))
    ladder(pen, -1.6, 0, -8)
    form(pen, arc(0, -8, 2, 2.2, 180, 360), 0.26)
    pen.dots([(-0.7, -8.9), (0.5, -8.9)], 0.6)
    pen.stroke("-2.8,-8 4.2,-8", width=0.34)
    pen.stroke("2.2,-8 2.2,-6.6", "3.9,-8 3.9,-7", "4.4,-8 4.4,-7", width=HAIR)
    pen.fill("1.6,-6.8 5.8,-7.2 5.1,-6.1 2.3,-5.9")
    for x, long in ((-2.6, 2.6), (-2.2, 1.5)):
        pen.nib(
            sweep((x, -8), (x - 0.9, -8 + long / 3), (x + 0.3, -8 + long * 0.6), (x - 0.6, -8 + long)),
            0.36,
            HAIR,
        )
    moon(pen, -4.9, -9.3, 1.1)
    level(pen, (1.4, 4.6, -0.9), (-5.4, -2.8, -0.9), (2.6, 5.2, -1.5))
    ground(pen, 6.6)
