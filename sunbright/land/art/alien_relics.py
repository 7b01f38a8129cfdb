"""The alien world's landmarks: what explorers left, and what was there before them."""

import numpy as np

from sunbright.land.art.alien_strokes import (
    HAIR,
    fliers,
    form,
    ground,
    joined,
    ladder,
    level,
    moon,
    oval,
    rungs,
    signal,
    sweep,
)
from sunbright.land.art.kit import Pen, Shape, curve, points
from sunbright.scene.marks import Points
from sunbright.scene.shapes import arc, circle, line, turned


def wreck(pen: Pen, width: float, height: float) -> None:
    def tipped(shape: Shape) -> Points:
        placed = turned(points(shape), 36, -2.9, 0.2)
        placed[:, 1] = np.minimum(placed[:, 1], 0)  # The nose is buried.
        return placed

    side = sweep((1, 0.8), (2.7, -3.6), (1.1, -8.2), steps=12)
    fin = points("1.7,-5.2 3.2,-7.2 3.1,-9.9 2.3,-8.2 1.1,-7.8")
    pen.body(tipped(fin * (-1, 1)))
    pen.fill(tipped(fin), tipped("-0.7,-8.2 -1.1,-9.2 1.1,-9.2 0.7,-8.2"))
    form(pen, tipped(joined(side, side[::-1] * (-1, 1))), 0.28)
    pen.hatch(tipped(joined(side, side[::-1] * (0.42, 1))), 25, 0.42)
    pen.stroke(
        tipped(curve("-1.8,-5.2 0,-4.7 1.8,-5.2")), tipped(curve("-1.7,-1.9 0,-1.4 1.7,-1.9")), width=0.16
    )
    pen.stroke(tipped("0,-6.2 0,-8.9"), width=0.34)
    pen.body(tipped(circle(-0.35, -3.3, 0.85)), 0.18)
    pen.fill(tipped(circle(-0.35, -3.3, 0.52)))
    form(pen, "-5.6,0 -4.7,-1 -4.1,-0.7 -3.4,-1.3 -2.6,-0.5 -1.6,-0.8 -0.6,-0.4 0.2,-0.9 1.2,0")
    pen.fill("3,0 3.9,-1.5 4.2,-0.6 4.9,0")
    pen.nib(curve("-2.2,-5 -3.6,-6.2 -2,-7.6 -3.6,-8.8 -2.6,-10.4"), HAIR, 0.34, HAIR)
    ground(pen, 6.8)


def ribcage(pen: Pen, width: float, height: float) -> None:
    spine = sweep((-3.4, -2.6), (-2.6, -11.6), (4.4, -9.6), (6.5, -0.4), steps=14)
    pen.body(joined(spine, "-3.4,0"), 0)
    for x, y in spine[3:12:2].tolist():
        long = -y * (0.98 if x < 2 else 0.85)
        pen.nib(sweep((x, y), (x + 1, y + long * 0.55), (x - 1.1, y + long)), 0.5, 0.85, 0.6, HAIR)
    pen.nib(spine, 0.5, 0.7, HAIR)
    for n in range(1, 13):
        (x, y), (dx, dy) = spine[n], spine[n + 1] - spine[n - 1]
        bone = points("-0.45,0.4 -0.45,-0.4 0.2,-1.35 0.45,-0.4 0.45,0.4") * (1.15 - abs(n - 4) * 0.06)
        pen.body(turned(bone, np.degrees(np.arctan2(dy, dx)), x, y), 0.18)
    pen.nib(curve("-4.4,-3 -6,-3.8 -5.6,-6.2"), 0.8, 0.5, HAIR)
    form(pen, "-6.8,0 -6.7,-1.2 -5.2,-2.2 -4.5,-3.5 -3.2,-3.8 -2.2,-2.9 -2.3,-1.5 -3.2,-0.9 -3.3,0", 0.24)
    pen.fill(oval(-3.4, -2.5, 0.55, 0.6), oval(-4.6, -1.8, 0.34, 0.4), oval(-5.5, -1.3, 0.22, 0.26))
    pen.stroke("-6.4,0 -6,-0.7 -5.6,0 -5.2,-0.7 -4.8,0 -4.4,-0.7 -4,0", width=HAIR)
    pen.nib(line((-6.9, 0), (6.9, 0)), HAIR, 0.32, 0.32, HAIR)


def monolith(pen: Pen, width: float, height: float) -> None:
    moon(pen, 4.3, -8.4, 1.3)
    moon(pen, -4.2, -6.6, 0.7)
    pen.body("-2.3,-0.7 -2.1,-10 -1.2,-10.5 -1.3,-0.7", 0.24)
    pen.fill("-1.3,-0.7 -1.2,-10.6 2,-10.2 2.2,-0.7")
    pen.stroke(
        arc(0.4, -8.2, 0.8, 0.8, 0, 360),
        "0.4,-7.4 0.4,-2",
        "-0.4,-6.2 1.2,-5.6",
        "-0.4,-4.8 0.4,-4.2 1.2,-4.8",
        "-0.2,-3.1 1,-3.1",
        "0.4,-8.2 0.42,-8.2",
        width=0.22,
        ink="white",
    )
    pen.body("-3.6,0 -3.3,-0.8 3.2,-0.8 3.6,0", 0.22)
    pen.hatch("0.8,0 1,-0.8 3.2,-0.8 3.6,0", gap=0.4)
    ground(pen, 6)


def mast(pen: Pen, width: float, height: float) -> None:
    right = sweep((1.9, 0), (0.5, -3.6), (0.2, -8.4), steps=7)
    lacing = right * [((-1) ** n, 1) for n in range(8)]
    pen.stroke(lacing, lacing * (-1, 1), "-0.3,-7 -5,0", "0.3,-7 5.4,0", width=HAIR)
    pen.nib(right, 0.44, 0.26)
    pen.nib(right * (-1, 1), 0.3, 0.2)
    pen.stroke("0,-8.4 0,-10.7", "-1.2,-7 1.2,-7", "-1.6,-4.6 1.6,-4.6", width=0.24)
    pen.fill(circle(0, -9.2, 0.55))
    signal(pen, 0.2, -9.2, 0)
    signal(pen, -0.2, -9.2, 180)
    form(pen, "2.4,0 2.4,-1.6 2.9,-2.1 4.4,-2.1 4.9,-1.6 4.9,0")
    pen.fill("3,0 3,-1.3 3.7,-1.3 3.7,0")
    ground(pen, 6.6)


def gate(pen: Pen, width: float, height: float) -> None:
    """A standing ring, with another night inside it."""
    pen.fill(circle(0, -5.2, 3.6))
    stars = ((-1.8, -6.4), (-0.4, -7.6), (1.9, -4), (-2.2, -4.2), (0.2, -3), (2.2, -6.2), (-0.9, -5))
    pen.stroke(*(line((x, y), (x + 0.02, y)) for x, y in stars), width=0.3, ink="white")
    pen.fill("0.7,-6.8 0.9,-6 1.7,-5.8 0.9,-5.6 0.7,-4.8 0.5,-5.6 -0.3,-5.8 0.5,-6", ink="white")
    outer, inner = (arc(0, -5.2, r, r, 110, 430, 36) for r in (5, 3.6))
    form(pen, joined(outer, inner[::-1]), 0.26)
    pen.stroke(*rungs(outer[:25:3], inner[:25:3]), *rungs(outer[25:], inner[25:]), width=0.16)
    pen.dots(arc(0, -5.2, 4.3, 4.3, 150, 310, 6).tolist(), 0.4)
    form(pen, "-2.4,-0.8 -2.2,-1.7 2.2,-1.7 2.4,-0.8")
    form(pen, "-3.6,0 -3.4,-0.8 3.4,-0.8 3.6,0")
    ground(pen, 6.6)


def dish(pen: Pen, width: float, height: float) -> None:
    def aimed(shape: Shape) -> Points:
        return turned(points(shape), -32, -0.2, -6.4)

    form(pen, "-1.4,0 0.3,-5 1.5,-5 3.2,0", 0.26)
    pen.hatch("1.5,0 1,-5 1.5,-5 3.2,0")
    pen.fill("-0.2,0 -0.1,-1.6 0.8,-1.6 0.8,0")
    back = arc(0, 0, 4.6, 2.7, 0, 180, 16)
    form(pen, aimed(back), 0.26)
    pen.hatch(aimed(joined(back[:9], "1,0")), 70, 0.42)
    pen.body(aimed(oval(0, 0, 4.6, 1.3)), 0.28)
    spokes = arc(0, 0, 4.6, 1.3, 180, 360, 8)[1:-1]
    pen.stroke(*rungs(aimed(spokes), aimed(spokes * (0.35, 0) + (0, 1.15))), width=HAIR)
    pen.stroke(aimed("-3.2,0.8 0,-3.4 3.2,0.8"), width=0.22)
    pen.fill(aimed(circle(0, -3.4, 0.5)))
    ladder(pen, 3.5, 0, -6.4)
    fliers(pen, (-5.2, -8.8), (5.2, -9.6))
    ground(pen, 6)


def lander(pen: Pen, width: float, height: float) -> None:
    for side in (-1, 1):
        pen.stroke(
            points("2,-4.2 3.6,-3.4 4.6,-0.3") * (side, 1),
            points("3.9,-0.25 5.3,-0.25") * (side, 1),
            width=0.34,
        )
        pen.stroke(points("2,-2.6 4.1,-1.8") * (side, 1), width=0.18)
    pen.fill("-0.6,-2.6 0.6,-2.6 1.2,-1.1 -1.2,-1.1")
    hull = "-1.9,-4.6 -2.4,-6.2 -1.2,-8.2 1.2,-8.2 2.4,-6.2 1.9,-4.6"
    form(pen, hull, 0.26)
    pen.hatch("0.7,-8.2 1.2,-8.2 2.4,-6.2 1.9,-4.6 1,-4.6 1.2,-6.2", gap=0.42)
    pen.fill("-1.6,-6.1 -0.9,-7.4 -0.5,-6.1", "-0.1,-6.1 0.1,-7.4 0.7,-6.1")
    form(pen, "-2.6,-2.5 -2.6,-4.6 2.6,-4.6 2.6,-2.5", 0.26)
    pen.hatch("1,-2.5 1,-4.6 2.6,-4.6 2.6,-2.5", gap=0.42)
    pen.stroke(
        "-1,-4.6 -1,-2.5",
        "1,-4.6 1,-2.5",
        "-2.6,-4.6 -1,-2.5",
        "-2.6,-2.5 -1,-4.6",
        "-0.6,-8.2 -0.6,-10.6",
        "0.8,-8.2 1.6,-9.3",
        width=0.16,
    )
    pen.fill(turned(arc(0, 0, 0.95, 0.55, 0, 180, 6), 35, 1.9, -9.7))
    pen.stroke("5.9,0 5.7,-5.4", width=0.18)
    pen.fill("5.7,-5.4 4,-5 4.6,-4.7 4.1,-4.2 5.75,-4.2")
    ground(pen, 6.8)


def tethered_rock(pen: Pen, width: float, height: float) -> None:
    pen.stroke(
        sweep((-2.8, -6), (-3.2, -2), (-5, -0.4)), sweep((2.6, -5.8), (3.2, -2), (4.9, -0.4)), width=0.17
    )
    pen.stroke("-4.8,0 -5.2,-0.9", "4.7,0 5.1,-0.9", width=0.34)
    form(
        pen,
        "-4.4,-8 -3,-9.2 -0.4,-9.5 2.8,-9.2 4.3,-8.1 3.2,-6.2 2.2,-5.6 1.6,-4.2 "
        "0.9,-4.6 0,-2.4 -1.2,-4.8 -2,-4.5 -2.7,-6.2 -3.6,-6.6",
        0.28,
    )
    pen.hatch("1,-7.2 4.3,-8.1 3.2,-6.2 2.2,-5.6 1.6,-4.2 0.9,-4.6 0,-2.4 0,-5.4", gap=0.4)
    pen.stroke("-4.4,-8 -2,-7.2 1,-7.2 4.3,-8.1", "1,-7.2 0,-5.4 0,-2.4", "-2,-7.2 -1.5,-5.8", width=0.2)
    pen.body(arc(-0.8, -8.3, 1.4, 2, 180, 360), 0.22)
    pen.fill(
        "-1.3,-8.3 -1.3,-9.2 -0.6,-9.2 -0.6,-8.3",
        "1.8,-3.2 2.4,-3.3 2.1,-2.3",
        "-1.7,-3.3 -1.2,-3.1 -1.5,-2.5",
    )
    pen.stroke("1.7,-8.3 1.7,-10.7 3,-10.3 1.7,-9.9", width=0.17)
    level(pen, (-1.8, 2.6, -0.9), (-1, 3.2, -0.5))
    ground(pen, 6.7)


def station(pen: Pen, width: float, height: float) -> None:
    pen.stroke("4.4,-2 4.4,-7.6", "3.9,-6.6 4.9,-6.6", "3.7,-5.9 5.1,-5.9", "3.5,-5.2 5.3,-5.2", width=0.18)
    pen.dots([(4.4, -7.7)], 0.6)
    form(pen, arc(4, 0, 2.2, 2.7, 180, 360), 0.24)
    pen.hatch(joined(arc(4, 0, 2.2, 2.7, 285, 360, 5), "4.8,0"), gap=0.4)
    form(pen, arc(-1.4, 0, 4.4, 5.8, 180, 360, 24), 0.3)
    tiers = [
        line(
            *(
                (-1.4 + 4.4 * np.cos(up) * np.sin(a), -5.8 * np.sin(up) + 0.3 * np.cos(a) * (up > 0))
                for a in np.linspace(-1.57, 1.57, 11)
            )
        )
        for up in (0, 0.36, 0.74, 1.15)
    ]
    struts = [line(*(tiers[n + (k + n) % 2][k] for k in range(11))) for n in range(3)]
    pen.stroke(*tiers[1:], *struts, width=HAIR)
    pen.fill(
        *(
            line(tiers[n][k], tiers[n][k + 2], tiers[m][k + 1])
            for n, m, k in ((1, 2, 7), (2, 3, 6), (0, 1, 8), (1, 0, 7), (2, 1, 2))
        )
    )
    pen.body(arc(-2.4, 0, 1.2, 2.4, 180, 360), 0.22)
    pen.fill(arc(-2.4, 0, 0.7, 1.8, 180, 360))
    ground(pen, 6.9)


def strider(pen: Pen, width: float, height: float) -> None:
    for leg in ("-1.2,-7 -4.2,-5.8 -5,0", "0.2,-7 1.4,-3.8 0.5,0", "1.4,-7 4.4,-6.2 4.9,0"):
        hip, knee, foot = points(leg)
        pen.nib(line(hip, knee), 0.36, 0.5)
        pen.nib(line(knee, foot), 0.6, 0.2)
        pen.body(circle(knee[0], knee[1], 0.45), 0.2)
    pen.nib(curve("-0.8,-7 -1.8,-5 -0.6,-3.8 -1.6,-2.6 -2.2,-3.2"), 0.34, HAIR)
    pen.fill(arc(0, -7.8, 2.4, 1.3, 0, 180))
    hood = sweep((-3.5, -7.8), (-2.6, -11.2), (2.6, -11.2), (3.5, -7.8), steps=14)
    form(pen, hood, 0.28)
    pen.hatch(joined(hood[8:], "1.5,-7.8"), gap=0.42)
    pen.body(circle(-1, -8.9, 0.7), 0.2)
    pen.dots([(-1.15, -8.85)], 0.65)
    ground(pen, 6.6)


def eggshell(pen: Pen, width: float, height: float) -> None:
    right = sweep((1.4, 0), (4.2, -0.8), (4.2, -4.6), (2.7, -7.8), steps=10) - (0.8, 0)
    left = sweep((-3.9, -5.6), (-4.9, -2.6), (-4.2, -0.6), (-2.2, 0), steps=8)
    pen.fill("-3.9,-5.6 -3.2,-8.4 -2.3,-7.9 -1.6,-10.2 -0.5,-8.9 0.5,-9.8 1.9,-7.8 1,-4 -3,-3.6")
    crack = points("1.9,-7.8 1,-5.8 0.2,-6.6 -0.6,-4.4 -1.6,-5.6 -2.6,-4.2 -3.9,-5.6")
    form(pen, joined(right, crack, left), 0.28)
    pen.hatch(joined(right, right[::-1] * (0.55, 0.9)), gap=0.42)
    pen.stroke("-0.6,-4.4 -0.9,-3.2 -0.3,-2.5 -0.7,-1.5", width=0.17)
    pen.dots([(-3.3, -3), (-2.4, -2.3), (-3, -1.5), (-1.8, -1)], 0.36)
    pen.fill(
        oval(-1.7, -7.1, 0.32, 0.42), oval(-0.7, -7.3, 0.32, 0.42), oval(-1.3, -8.1, 0.24, 0.3), ink="white"
    )
    form(pen, joined(arc(4.6, -1.5, 1.6, 1.4, -10, 170, 8), "3.8,-1 4.2,-2 4.9,-1.2 5.5,-2.3"))
    ground(pen, 6.9)


def stair(pen: Pen, width: float, height: float) -> None:
    """Steps that rest on nothing, and a door at the top."""
    for n in range(6):
        x, y = -5 + 1.35 * n, -0.9 - 1.02 * n
        long = 3.9 if n == 5 else 2.1
        form(pen, line((x, y), (x + long, y), (x + long - 0.2, y + 0.6), (x + 0.1, y + 0.6)), 0.19)
    pen.fill("2.6,-5.3 5.2,-5.3 4.4,-4.2 4,-2.6 3.3,-4.4")
    form(pen, joined("2.3,-6.1", arc(3.8, -9.1, 1.5, 1.6, 180, 360), "5.3,-6.1"), 0.24)
    pen.fill(joined("2.9,-6.1", arc(3.8, -9, 0.9, 1.05, 180, 360), "4.7,-6.1"))
    moon(pen, -3, -8, 1.2)
    level(pen, (1.6, 5.2, -0.85), (0.4, 4.6, -0.45))
    ground(pen, 6.6)
