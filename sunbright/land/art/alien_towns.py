"""The alien world's settlements: those that settlers built, and those that they found or were lent."""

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


def _ports(pen: Pen, x: float, y: float, half: float) -> None:
    count = max(1, int(half * 2 / 1.05))
    pen.dots([(x + (n - (count - 1) / 2) * 1.05, y) for n in range(count)], 0.52)


def _hatchway(pen: Pen, x: float, y: float, tall: float = 1.3) -> None:
    pen.fill(arc(x, y, tall * 0.38, tall, 180, 360, 8))


def _dome(pen: Pen, x: float, y: float, radius: float, wall: float = 1.3) -> None:
    """A ribbed cap on a drum with portholes."""
    eaves = y - wall
    cap = arc(x, eaves, radius, radius * 0.9, 180, 360, 18)
    pen.halo(cap)
    form(pen, rectangle((x - radius, eaves, x + radius, y - 0.1)), 0.22, 0.1)
    pen.roof(cap)
    shares = (-0.68, -0.25, 0.25, 0.68) if radius > 2.4 else (-0.45, 0.45)
    ribs = [arc(x, eaves - 0.15, radius * share, radius * 0.9 - 0.3, 0, -78, 6) for share in shares]
    pen.stroke(*ribs, width=0.16, ink="white")
    _ports(pen, x, y - wall / 2, radius - 0.2)


def _cabin(pen: Pen, x: float, y: float, half: float) -> None:
    cap = points("-1,0 -0.85,-0.7 -0.5,-1 0.5,-1 0.85,-0.7 1,0") * (half + 0.2, 1.15) + (x, y - 1.4)
    pen.halo(cap)
    form(pen, rectangle((x - half, y - 1.4, x + half, y - 0.1)), 0.22, 0.1)
    pen.roof(cap)
    _ports(pen, x, y - 0.72, half - 0.1)


def _lattice(pen: Pen, x: float, foot: float, top: float, half: float) -> None:
    ys = np.linspace(foot, top, round((foot - top) / (half * 1.5)) + 1).tolist()
    pen.stroke(line(*((x + half * (-1) ** n, y) for n, y in enumerate(ys))), width=HAIR)
    pen.stroke(line((x - half, foot), (x - half, top), (x + half, top), (x + half, foot)), width=0.22)


def _aerial(pen: Pen, x: float, foot: float, top: float) -> None:
    pen.stroke(line((x, foot), (x, top)), line((x - 0.6, top + 1), (x + 0.6, top + 1)), width=0.18)
    pen.dots([(x, top)], 0.6)


def domes(pen: Pen, width: float, height: float) -> None:
    side, tall = pen.side, (2.6, 3.4, 4.6)[pen.variant]
    x = 6.4 * side
    _aerial(pen, x, -9, -12.2)
    signal(pen, x, -12.2, 0)
    signal(pen, x, -12.2, 180)
    form(pen, rectangle((x - 0.5, -7.6, x + 0.5, -1)))
    _dome(pen, x, -7.4, 1.7, 1.1)
    form(pen, rectangle((-7, -1.5, 7, -0.5)), 0.18, 0.05)
    _dome(pen, -0.8 * side, -tall, 4.6 - tall * 0.15)
    form(pen, rectangle((-0.8 * side - 4.7, -tall, -0.8 * side + 4.7, -0.1)), 0.24, 0.1)
    pen.hatch(rectangle((-0.8 * side + 2.2, -tall, -0.8 * side + 4.7, 0)), gap=0.42)
    pen.body(arc(-0.8 * side, 0, 1.3, 2.2, 180, 360), 0.2)
    _hatchway(pen, -0.8 * side, 0, 1.7)
    _dome(pen, -7.2 * side, 0, 2.6)
    _dome(pen, 7 * side, 0, 2.3)
    moon(pen, -7.4 * side, -9.8, 1)
    ground(pen, 10.9)


def spaceport(pen: Pen, width: float, height: float) -> None:
    side = pen.side
    x, gantry, tower = -2 * side, -5.6 * side, 7.4 * side
    _lattice(pen, gantry, 0, -11.4, 0.7)
    pen.stroke(line((gantry, -9.4), (x, -9.4)), line((gantry, -6), (x, -6)), width=0.3)
    flank = sweep((0.9, -1.8), (2.4, -6), (1.5, -11), (0, -13.7), steps=12)
    at = np.array([x, 0])
    for way in (-1, 1):
        pen.roof(points("1.2,-5 2.7,-2.8 2.7,-0.3 1.9,-1.9 0.9,-2.2") * (way, 1) + at)
    form(pen, joined(flank, flank[::-1] * (-1, 1)) + at, 0.26)
    pen.hatch(joined(flank[:9], flank[8::-1] * (0.45, 1)) + at, gap=0.42)
    pen.roof(joined(flank[8:], flank[:7:-1] * (-1, 1)) + at)
    pen.fill(points("-0.5,-1.8 0.5,-1.8 0.9,-0.8 -0.9,-0.8") + at)
    pen.dots([(x - 0.25, y) for y in (-8.6, -7, -5.4)], 0.8)
    form(pen, rectangle((tower - 0.6, -5.6, tower + 0.6, -0.1)))
    _cabin(pen, tower, -5.4, 1.7)
    _aerial(pen, tower, -8, -10)
    _dome(pen, 3.9 * side, 0, 2.3)
    _cabin(pen, 8.4 * side, 0, 1.6)
    _cabin(pen, -8.3 * side, 0, 1.6)
    ground(pen, 10.9)


def captown(pen: Pen, width: float, height: float) -> None:
    """Rooms cut in living mushrooms."""
    side = pen.side
    pen.stroke(
        curve("-7,-3.4 -3.6,-3.4 0,-5.4") * (side, 1), curve("0,-4.2 3.4,-2.8 7,-3.8") * (side, 1), width=0.3
    )
    pen.stroke(
        curve("-7,-4.2 -3.6,-4.2 0,-6.2") * (side, 1), curve("0,-5 3.4,-3.6 7,-4.6") * (side, 1), width=HAIR
    )
    for across, tall, reach in ((-0.4, 9.8, 5), (-7.2, 5, 3.2), (7, 6.2, 3.5)):
        x, girth = across * side, reach * 0.3
        stem = sweep((girth * 1.4, -0.1), (girth * 0.8, -tall * 0.4), (girth * 0.8, -tall))
        form(pen, joined(stem, stem[::-1] * (-1, 1)) + np.array([x, 0]), 0.24, 0.14)
        rim = arc(x, -tall, reach, reach * 0.2, 0, 180, 14)
        pen.body(rim, 0.2)
        pen.stroke(*rungs(rim[1:-1], (rim[1:-1] - (x, 0)) * (0.5, 0) + (x, -tall)), width=HAIR)
        pen.roof(arc(x, -tall, reach, reach * 0.72, 180, 360, 20))
        spots = points("-0.6,-0.2 -0.25,-0.48 0.05,-0.2 0.35,-0.45 0.66,-0.18") * reach + (x, -tall)
        lamps(pen, *spots.tolist(), size=reach * 0.19)
        _hatchway(pen, x, 0, 1.7)
        pen.dots(
            [(x + 0.3 * (-1) ** n, y) for n, y in enumerate(np.arange(-2.9, 1.5 - tall, -1.4).tolist())], 0.66
        )
    for x, y in ((3.2 * side, -9), (-4 * side, -9.2)):
        pen.stroke(line((x, y), (x, y + 1.4)), width=HAIR)
        pen.body(circle(x, y + 1.7, 0.4), 0.18)
    ground(pen, 10.9)


def hive(pen: Pen, width: float, height: float) -> None:
    side = pen.side
    for span in ("-5,-5.6 -2.6,-8 0,-6.4", "0,-4.8 2.4,-7 5,-5"):
        pen.body(limb(curve(span) * (side, 1), 0.9, 0.5, 0.9), 0.18)
    for across, tall, girth in (
        (-4.9, 8.2, 2),
        (4.7, 7.4, 2),
        (0, 10.6, 2.6),
        (-8.2, 3.6, 1.5),
        (8.2, 4.2, 1.5),
    ):
        x, tiers = across * side, round(tall / 1.9)
        for n in reversed(range(tiers)):
            half, y = girth * (1 - 0.62 * n / tiers), -tall * n / tiers - 0.15
            form(pen, rounded((x - half, y - tall / tiers, x + half, y), 0.7), 0.2, 0.14)
            for by in (-0.4, 0.4) if half > 1.5 else (0,):
                _hatchway(pen, x + by * half, y - 0.3, 1.05)
        bud = sweep((0.5, 0), (1.9, -0.9), (0.2, -1.5), (0, -2.6)) * girth * 0.45
        pen.roof(joined(bud, bud[::-1] * (-1, 1)) + np.array([x, -tall - 0.1]))
    fliers(pen, (-8.2 * side, -10.4), (3.6 * side, -12.4), (8 * side, -10))
    ground(pen, 10.9)


def crawler(pen: Pen, width: float, height: float) -> None:
    """A town on tracks."""
    side = pen.side
    for x, top in ((-5.6 * side, -10.2), (-7.2 * side, -9)):
        form(pen, rectangle((x - 0.4, top, x + 0.4, -4)), 0.2, 0.1)
        pen.fill(rectangle((x - 0.55, top, x + 0.55, top + 0.6)))
    for x, y, size in ((-6, -11.1, 0.45), (-7.1, -11.9, 0.65), (-8.7, -12.5, 0.85)):
        pen.body(circle(x * side, y, size), 0.16)
    _aerial(pen, 4.6 * side, -7, -11.4)
    _dome(pen, -0.6 * side, -7, 2.8, 1.5)
    for x, half in ((-4.6, 2), (0.2, 2), (5.2, 2.2)):
        _cabin(pen, x * side, -4.8, half)
    form(pen, points("-8.6,-4.9 9.8,-4.9 8,-2.9 -8,-2.9") * (side, 1), 0.26)
    _ports(pen, 0, -3.9, 7)
    for x in (-4.5, 4.3):
        pen.fill(rounded((x - 4, -2.6, x + 4, 0), 1.25))
        for by in (-2.7, -0.9, 0.9, 2.7):
            pen.fill(circle(x + by, -1.3, 0.75), ink="white")
            pen.dots([(x + by, -1.3)], 0.45)
    ladder(pen, -9.1 * side, -1, -4.9)
    ground(pen, 10.9)


def moorings(pen: Pen, width: float, height: float) -> None:
    """Houses that hang from balloons."""
    side = pen.side
    for across, y, radius in ((-6.9, -8.6, 2.5), (7, -9.6, 2.4), (0, -10.6, 3.1)):
        x, floor = across * side, y + radius + 3
        pen.stroke(sweep((x, floor), (x, -1.6), (x * 0.3, -1)), width=0.16)
        pen.stroke(
            *(line((x + way * radius * 0.8, y + 1.2), (x + way * 1.3, floor - 1.4)) for way in (-1, 1)),
            width=HAIR,
        )
        edge = joined(arc(0, 0, radius, radius, -90, 45, 10), line((0.4, radius * 1.25)))
        at = np.array([x, y])
        pen.roof(joined(edge, edge[::-1] * (-1, 1)) + at)
        pen.body(joined(edge * (0.62, 1), edge[::-1] * (-0.62, 1)) + at, HAIR)
        pen.roof(joined(edge * (0.24, 1), edge[::-1] * (-0.24, 1)) + at)
        form(pen, rounded((x - 1.7, floor - 1.4, x + 1.7, floor), 0.5), 0.22, 0.1)
        _ports(pen, x, floor - 0.7, 1.6)
    ladder(pen, 0, -2, -4.5)
    _cabin(pen, 0, 0, 2.2)
    ground(pen, 9)


def shelltown(pen: Pen, width: float, height: float) -> None:
    """A whorled shell that its maker has left."""
    side = pen.side
    x = -1.2 * side
    pen.roof(points("-1.1,-11 0.2,-13.7 1.1,-11.3") + np.array([x, 0]))
    for y, rx, ry in ((-10.6, 1.9, 1.1), (-8.5, 3.2, 1.4), (-5.8, 4.6, 1.7), (-2.5, 6, 2.1)):
        whorl = turned(oval(0, 0, rx, ry), -6, x, y)
        pen.halo(whorl)
        form(pen, whorl, 0.24, 0.16)
        band = joined(arc(0, 0, rx, ry, 180, 360), arc(0, 0, rx, ry * 0.3, 360, 180))
        pen.roof(turned(band, -6, x, y))
        row = arc(0, 0, rx * 0.8, ry * 0.2, 30, 150, max(1, int(rx * 1.2)))
        pen.dots(turned(row, -6, x, y).tolist(), 0.55)
    pen.body(arc(x - 1.6, 0, 1.6, 2.7, 180, 360), 0.24)
    _hatchway(pen, x - 1.6, 0, 2.2)
    for across, size in ((7.4, 2.2), (-8.7, 1.4)):
        middle = (across * side, -size - 0.1)
        pen.halo(circle(*middle, size))
        pen.roof(circle(*middle, size))
        coil = arc(0, 0, 1, 1, 0, 720, 30) * np.linspace(0.05, size * 0.85, 31)[:, None]
        pen.stroke(coil + middle, width=0.2, ink="white")
    _aerial(pen, 7.4 * side, -4.5, -7.6)
    fliers(pen, (5 * side, -11.6), (-7.6 * side, -9.4))
    ground(pen, 10.9)


def cableway(pen: Pen, width: float, height: float) -> None:
    side = pen.side
    pen.stroke(points("-5.4,-10.4 6.8,-7") * (side, 1), width=0.18)
    for across, tall in ((-6.4, 8.6), (6.8, 5)):
        at = np.array([across * side, 0])
        rock = line(
            (-2.3, -0.1), (-1.4, -tall * 0.6), (-2.5, -tall), (2.5, -tall), (1.5, -tall * 0.55), (2.3, -0.1)
        )
        form(pen, rock + at, 0.26)
        pen.hatch(joined(rock[3:], line((0.6, 0), (0.3, -tall * 0.6), (0.8, -tall))) + at, gap=0.42)
        ladder(pen, at[0] - 0.6, 0, -tall)
        _dome(pen, at[0], -tall, 2.4, 1.4)
        pen.stroke(line((-3.1, -tall), (3.1, -tall)) + at, width=0.36)
    _aerial(pen, 6.8 * side, -8.6, -11.4)
    pen.stroke(line((0.4 * side, -8.8), (0.4 * side, -7.4)), width=0.22)
    pen.dots([(0.4 * side, -8.8)], 0.6)
    _cabin(pen, 0.4 * side, -5, 1.3)
    _cabin(pen, 0.2 * side, 0, 2.4)
    moon(pen, 2 * side, -12.2, 1)
    ground(pen, 10.9)


def seadock(pen: Pen, width: float, height: float) -> None:
    side = pen.side
    for x in (-8.6, -5, -1.4, 2.2):
        pen.stroke(line((x * side, -3.4), (x * side, -0.4)), width=0.55)
    pen.stroke(
        points("-8.6,-3.4 -6.8,-1.2 -5,-3.4 -3.2,-1.2 -1.4,-3.4 0.4,-1.2 2.2,-3.4") * (side, 1), width=HAIR
    )
    x = -7.6 * side
    form(pen, rectangle((x - 0.6, -9.4, x + 0.6, -4)))
    _dome(pen, x, -9.2, 1.3, 1.2)
    _aerial(pen, x, -11.6, -13.4)
    _dome(pen, -2.4 * side, -4.2, 3, 1.5)
    _cabin(pen, -7.4 * side, -4.2, 1.7)
    _lattice(pen, 2.2 * side, -4.2, -10.6, 0.55)
    pen.stroke(points("0.6,-10.2 7.4,-11.8") * (side, 1), width=0.36)
    pen.stroke(
        points("0.6,-10.2 2.2,-12.8 7.4,-11.8 7.4,-6") * (side, 1),
        points("2.2,-12.8 2.2,-10.6") * (side, 1),
        width=0.16,
    )
    form(pen, rectangle((-9.8, -4.2, 3.4, -3.4)) * (side, 1), 0.22, 0.1)
    x = 7.4 * side
    pen.roof(rectangle((x - 0.7, -6, x + 0.7, -4.8)))
    form(pen, oval(x, -3.8, 2.6, 1.4), 0.24)
    _ports(pen, x, -3.8, 1.8)
    pen.dots([(x - 0.9, -1.7), (x + 0.2, -1.2), (x + 1, -1.8)], 0.3)
    level(pen, (-10.4, -3, -0.4), (-2.2, 5, -0.4), (5.8, 10.4, -0.4), (-7.4, -0.6, 0.05), (1.4, 8.6, 0.05))


def pumpworks(pen: Pen, width: float, height: float) -> None:
    side = pen.side
    x = -3.4 * side
    for way in (-1, 1):
        pen.stroke(line((x + way * 1.8, -8), (x + way * 2.6, -0.2)), width=0.3)
        pen.stroke(line((x + way * 1.9, -7), (x - way * 2.25, -3.6)), width=HAIR)
    pipe = curve("-1,-9.4 3,-9.4 7.6,-9.4 7.6,-6 7.6,-3.4") * (side, 1)
    form(pen, limb(pipe, 1, 1), 0.2, 0.1)
    pen.fill(rectangle((6.8, -3.8, 8.4, -3.2)) * (side, 1))
    pen.stroke(
        *(points("7.6,-2.9 7.6,-0.7") * (side, 1) + [(by * 0.6, 0), (by * 1.5, 0)] for by in (-0.5, 0, 0.5)),
        width=HAIR,
    )
    form(pen, circle(x, -9.8, 2.9), 0.26)
    pen.roof(arc(x, -9.8, 2.9, 2.9, 188, 352))
    _ports(pen, x, -9.1, 2.2)
    valve = 2.8 * side
    pen.body(circle(valve, -9.4, 1.25), 0.3)
    pen.stroke(*(turned(points("-1.2,0 1.2,0"), angle, valve, -9.4) for angle in (0, 60, 120)), width=0.18)
    pen.stroke(line((valve, -8.1), (valve, -3)), width=0.3)
    _dome(pen, 2.4 * side, 0, 2.5)
    _cabin(pen, -3.2 * side, 0, 1.9)
    _dome(pen, -8.2 * side, 0, 1.9)
    pen.nib(points("-10.8,0 5.4,0") * (side, 1), HAIR, 0.32, 0.32)
    pen.stroke(arc(7.6 * side, -0.5, 1.9, 0.5, -40, 220), width=HAIR)
