"""An earthly country's settlements, where journeys begin and end."""

import numpy as np

from sunbright.land.art.buildings import capped, cupola, house, hut, rampart, tent, turret, windows
from sunbright.land.art.details import (
    birds,
    doorway,
    figure,
    fir,
    ground,
    ladder,
    pennant,
    perched,
    shade_tree,
    smoke,
    wavelets,
)
from sunbright.land.art.kit import Pen, curve, points
from sunbright.land.art.wilds import crown
from sunbright.scene.shapes import arc, circle, line, rectangle, turned


def parish(pen: Pen, width: float, height: float) -> None:
    side, x = pen.side, (-1.6, 2.2, 0.2)[pen.variant]
    shade_tree(pen, -7.4 * side, -2, 1.8)
    shade_tree(pen, 8.6 * side, -1.4)
    house(pen, x + 2.5 * side, -3.4, 3.2, 2.1, 2.1)
    if pen.variant == 2:
        cupola(pen, x, -2, 1.25, 7.8)
    else:
        turret(pen, x, -2, 1.15, 6.4, 4.1)
    pen.stroke(line((x, -12.3), (x, -13.7)), line((x - 0.7, -13.1), (x + 0.7, -13.1)), width=0.16)
    pen.fill(points("0.4,-13.45 1.05,-13.1 0.4,-12.75") + np.array([x, 0]))
    pen.body(circle(x - 0.2, -5.7, 0.55), 0.16)
    smoke(pen, 5.6 * side + 1, -5.8, 2.8)
    for across, y in ((-4.5, -2.5), (5.6, -2.1), (-7, 0), (-1.7, 0), (3.6, 0)):
        house(pen, across * side, y, pen.between(1.9, 2.7))
    figure(pen, 7.6 * side, 0)
    ground(pen, 10.8)


def borough(pen: Pen, width: float, height: float) -> None:
    side, gate = pen.side, (0, 2.4, -2.4)[pen.variant]
    turret(pen, 3.2 * side, -3, 0.9, 5, 2.4)
    if pen.variant == 2:
        cupola(pen, -0.6, -3, 1.6, 5.8)
    else:
        turret(pen, -0.6 * side, -3, 1.3, 6, 3.3)
    pennant(pen, -0.6 * side, -12.2, "red")
    for x, y in ((-4, -4.4), (5.6, -3.6), (-6.2, -2), (1.4, -3.2), (-2.4, -2.2), (5, -1.6)):
        house(pen, x * side, y, pen.between(1.7, 2.3), 1.9)
    rampart(pen, -8.4, 8.4, 0, 2.4)
    for x in (-8.8, 8.8):
        turret(pen, x, 0, 1, 3.8, 2.4)
    rampart(pen, gate - 1.9, gate + 1.9, 0, 3.6)
    pen.fill(doorway(gate, 0, 0.95, 2.4))
    pen.nib(line((-10.9, 0), (10.9, 0)), 0.08, 0.34, 0.34, 0.08)


def abbey(pen: Pen, width: float, height: float) -> None:
    side = pen.side
    x = -4.4 * side
    shade_tree(pen, -9.2 * side, 0, 1.4)
    turret(pen, 4 * side, -5, 0.7, 3.2, 2.6)
    pen.body(points("-3,0 -3,-5.4 7,-5.4 7,0") * (side, 1), 0.24)
    pen.roof(points("-3,-5.4 -3,-7.2 6,-7.2 7.3,-5.4") * (side, 1))
    pen.fill(*(doorway(across * side, -3.5, 0.28, 1.4) for across in (0.2, 1.6, 3, 4.4, 5.8)))
    pen.body(points("-1,0 -1,-2.1 9.4,-2.1 9.4,0") * (side, 1), 0.22)
    pen.roof(points("-1,-2.1 -1,-3 8.8,-3 9.7,-2.1") * (side, 1))
    pen.fill(*(doorway((0.3 + 1.35 * n) * side, 0, 0.38, 1.5) for n in range(7)))
    pen.body(points("-1.8,0 -1.8,-6.6 0,-8.8 1.8,-6.6 1.8,0") + np.array([x, 0]), 0.24)
    turret(pen, x - 2.4, 0, 0.9, 8.6, 4.6)
    turret(pen, x + 2.4, 0, 0.9, 8.6, 2.2 if pen.variant else 4.6)
    pen.body(circle(x, -5.3, 1.05), 0.22)
    pen.stroke(*(turned(points("-1,0 1,0"), angle, x, -5.3) for angle in (0, 45, 90, 135)), width=0.14)
    pen.body(doorway(x, 0, 1.1, 3.2), 0.15)
    pen.fill(doorway(x, 0, 0.7, 2.7))
    birds(pen, (1 * side, -11.4), (7.2 * side, -10), (8.8 * side, -8.4))
    ground(pen, 10.9)


def fair(pen: Pen, width: float, height: float) -> None:
    side = pen.side
    for end in ((-7.6 * side, -6.6), (8 * side, -8.6)):
        middle = ((end[0] - side) / 2, end[1] - 0.2)
        cord = curve(line((-side, -11.4), middle, end))
        pen.stroke(cord, width=0.14)
        flags = np.linspace(0, len(cord) - 1, 9)[2:-1]
        at = np.column_stack([np.interp(flags, range(len(cord)), cord[:, n]) for n in (0, 1)])
        pen.fill(*(points("-0.38,0 0.38,0 0,0.95") + place for place in at))
    pen.stroke(points("8,0 8,-9.2") * (side, 1), points("-7.6,-4 -7.6,-6.8") * (side, 1), width=0.22)
    pen.stroke(line((-side, -9), (-side, -12.2)), width=0.22)
    pennant(pen, -side, -12.1, "red")
    tent(pen, -side, -0.9, 4.2, 3, 5.6)
    tent(pen, -7.6 * side, 0, 2.2, 1.9, 3.2)
    x = 6.4 * side
    pen.body(rectangle((x - 2.2, -3.2, x + 2.2, -0.9)), 0.22)
    pen.roof(arc(x, -3.2, 2.6, 1.2, 180, 360))
    windows(pen, x - 1.6, x + 1.6, -2.4)
    for wheel in (x - 1.3, x + 1.3):
        pen.body(circle(wheel, -0.8, 0.75), 0.2)
        pen.dots([(wheel, -0.8)], 0.4)
    ground(pen, 10.9)


def eyrie(pen: Pen, width: float, height: float) -> None:
    side = pen.side
    turret(pen, 1.2 * side, -7, 1, 4.2, 2.5)
    house(pen, -1.7 * side, -7.4, 2, 1.9)
    house(pen, 3.9 * side, -7.2, 1.5, 1.6, 1.6)
    crag = points("-9.6,0 -8.6,-1.4 -8.2,-3.6 -4.4,-3.8 -3.9,-7.4 5.8,-7.2 5,-5.4 5.6,-3.2 8.4,-2.2 9.6,0")
    pen.body(crag * (side, 1), 0.3)
    shade = "5.8,-7.2 5,-5.4 5.6,-3.2 8.4,-2.2 9.6,0 3.4,0 3.8,-3 2.8,-5 3.4,-7.2"
    pen.hatch(
        shade if side > 0 else "3.9,-7.4 4.4,-3.8 8.2,-3.6 8.6,-1.4 9.6,0 4.4,0 2.6,-4 2.8,-7.4", gap=0.42
    )
    house(pen, -6.3 * side, -3.7, 1.8)
    for flight in ("-3.4,0 1.8,-2.6", "1.8,-2.6 -2.6,-4.8", "-2.6,-4.8 1,-7.2"):
        ends = points(flight) * (side, 1)
        treads = np.repeat(np.linspace(ends[0], ends[1], 6), 2, axis=0)
        pen.stroke(np.column_stack([treads[:-1, 0], treads[1:, 1]]), width=0.2)
    pen.stroke(points("5.4,-7.6 7.8,-8.2") * (side, 1), width=0.26)
    pen.stroke(points("7.6,-8.2 7.6,-5.4") * (side, 1), width=0.14)
    pen.fill(points("7,-5.4 8.2,-5.4 8,-4.5 7.2,-4.5") * (side, 1))
    house(pen, -6.6 * side, 0, 1.7, 1.4, 1.6)
    birds(pen, (-6.4 * side, -10.6), (-4.4 * side, -12.4))
    ground(pen, 10.9)


def stilts(pen: Pen, width: float, height: float) -> None:
    side = pen.side
    pen.stroke(points("-7,-2.8 -0.6,-5.2") * (side, 1), points("2,-5.2 6,-3.4") * (side, 1), width=0.26)
    for across, deck, half, thatch in ((-0.2, -5.4, 2.1, 4.4), (-6.8, -2.8, 1.7, 3.2), (6.4, -3.4, 1.8, 3.4)):
        x = across * side
        pen.stroke(*(line((x + by * 0.85, deck), (x + by, -0.2)) for by in (-half, half)), width=0.3)
        pen.stroke(*(line((x + by * 0.85, deck), (x - by, deck * 0.4)) for by in (-half, half)), width=0.14)
        hut(pen, x, deck, half, thatch)
        pen.stroke(line((x - half - 0.8, deck), (x + half + 0.8, deck)), width=0.36)
    x = -0.2 * side
    pen.fill(points("-1,-11.5 1,-11.5 0.6,-10.9 -0.6,-10.9") + np.array([x, 0]))
    perched(pen, x, -11.5, side)
    ladder(pen, -3.5 * side, -0.8, -4.1)
    pen.fill(points("-1.9,-1.1 3.6,-1.1 2.8,-0.3 -1.2,-0.3") * (side, 1))
    for x in (-10, 9.9):
        pen.stroke(*(line((x + by * 0.4, 0), (x + by, -2.4 + abs(by))) for by in (-0.7, 0, 0.7)), width=0.15)
        pen.stroke(line((x, -2.2), (x, -2.9)), width=0.4)
    wavelets(pen, *((x, 0.1) for x in (-7.4, -3.7, 0.6, 4.2, 7.6)))


def _palm(pen: Pen, x: float, tall: float, lean: float) -> None:
    pen.nib(curve(line((x, 0), (x, -tall * 0.6), (x + lean, -tall))), 0.55, 0.3)
    for leaf in ("0,0 1.4,-0.4 2.1,1.2", "0,0 1,-1.4 2.2,-0.6", "0,0 0.2,-1.3 0.9,-1.9"):
        for way in (-1, 1):
            pen.nib(curve(leaf) * (way, 1) + (x + lean, -tall), 0.15, 0.55, 0.08)


def oasis(pen: Pen, width: float, height: float) -> None:
    side = pen.side
    _palm(pen, -7.8 * side, 7.8, -0.7 * side)
    _palm(pen, 7.8 * side, 6, 0.7 * side)
    cupola(pen, 3.6 * side, -1, 0.85, 10.6)
    pen.stroke(line((3.6 * side - 1.25, -9.4), (3.6 * side + 1.25, -9.4)), width=0.34)
    cupola(pen, -1.2 * side, -1, 2.5, 4.8)
    windows(pen, -1.2 * side - 2.2, -1.2 * side + 1, -4.7)
    for across, half, tall in ((-5.6, 1.6, 2.8), (5.2, 1.7, 3)):
        capped(pen, across * side, 0, half, tall, arc(0, 0, half * 0.85, half * 0.95, 180, 360))
    rampart(pen, -3.8, 3.6, 0, 2.2)
    pen.body(rectangle((-1.4, -3.3, 1.4, 0)), 0.22)
    pen.fill(curve("-0.6,0 -0.6,-1.2 -1.1,-1.8 0,-2.9 1.1,-1.8 0.6,-1.2 0.6,0"))
    pen.nib(line((-10.6, 0), (10.6, 0)), 0.08, 0.3, 0.3, 0.08)


def treetown(pen: Pen, width: float, height: float) -> None:
    side = pen.side
    for across, top in ((-5.2, -11), (5.6, -9.4)):
        x = across * side
        for by, drop, size in ((0, -0.6, 2.7), (-2.8, 1.2, 2.4), (2.7, 1.3, 2.4)):
            crown(pen, x + by, top + drop, size, size * 0.8, 10)
        trunk = curve("-2.4,0 -0.9,-0.5 -0.9,-3 -1,-7 1,-7 0.9,-3 0.9,-0.5 2.4,0") + np.array([x, 0])
        pen.body(trunk, 0.28)
        pen.hatch(points("0.2,-6 0.9,-6 0.9,-1 1.8,0 0.3,0") + np.array([x, 0]), 80, 0.35)
        deck = top + 5.2
        pen.stroke(*(line((x + by * 2.2, deck), (x + by * 0.9, deck + 1.5)) for by in (-1, 1)), width=0.22)
        house(pen, x, deck, 2.6, 1.7, 2)
        pen.stroke(line((x - 2.9, deck), (x + 2.9, deck)), width=0.38)
    walk = curve("-2.3,-5.8 0.4,-3.7 2.7,-4.2") * (side, 1)
    rail = walk - (0, 1)
    pen.stroke(walk, width=0.32)
    pen.stroke(rail, *(line(a, b) for a, b in zip(walk[1::2], rail[1::2], strict=True)), width=0.14)
    ladder(pen, -8.4 * side, 0, -5.8, 0.7 * side)
    pen.fill(doorway(5.6 * side - 0.25, 0, 0.4, 1.6))
    hut(pen, 0.2 * side, 0, 1.2, 1.6)
    ground(pen, 10.8)


def stockade(pen: Pen, width: float, height: float) -> None:
    side = pen.side
    x = -1.4 * side
    fir(pen, -8.6 * side, -1, 8)
    fir(pen, 5 * side, -2, 8.4)
    for eaves, half, rise in ((-10.2, 1.3, 3.4), (-7.5, 2.6, 1.8), (-4.6, 3.9, 2)):
        pen.body(rectangle((x - half * 0.65, eaves, x + half * 0.65, -1)), 0.22)
        windows(pen, x - half * 0.55, x + half * 0.55, eaves + 0.5, 0.8)
        ridge = 0 if half < 2 else half * 0.55
        pen.roof(
            line((x - half, eaves), (x - ridge, eaves - rise), (x + ridge, eaves - rise), (x + half, eaves))
        )
        for way in (-1, 1) if ridge else ():
            pen.nib(curve("0,0 0.9,-0.1 1.1,-1") * (way, 1) + (x + way * ridge, eaves - rise), 0.4, 0.12)
    house(pen, 6.4 * side, -1.4, 2.6, 2)
    house(pen, -6.6 * side, -1.2, 1.8, 1.9)
    for stake in np.linspace(-9.4, 9.4, 21).tolist():
        tall = pen.between(0.92, 1.1)
        pen.body(points("-0.47,0 -0.47,-1.6 0,-2.3 0.47,-1.6 0.47,0") * (1, tall) + (stake, 0), 0.17)
    pen.body(rectangle((x - 1.4, -2.8, x + 1.4, 0)), 0.26)
    pen.fill(doorway(x, 0, 0.85, 2.2))
    pen.nib(line((-10.9, 0), (10.9, 0)), 0.08, 0.3, 0.3, 0.08)


def harbour(pen: Pen, width: float, height: float) -> None:
    side = pen.side
    x = -7.6 * side
    house(pen, -2.6 * side, -5, 2.2, 2)
    at = np.array([x, 0])
    pen.body(points("-1.5,-1.6 -0.9,-9.6 0.9,-9.6 1.5,-1.6") + at, 0.26)
    for band in ("-1.36,-3.4 -1.26,-4.8 1.26,-4.8 1.36,-3.4", "-1.14,-6.4 -1.03,-7.8 1.03,-7.8 1.14,-6.4"):
        pen.roof(points(band) + at)
    pen.body(rectangle((x - 0.7, -11.2, x + 0.7, -9.6)), 0.2)
    pen.dots([(x, -10.4)], 0.6)
    pen.roof(points("-1.1,-11.2 0,-12.6 1.1,-11.2") + at)
    pen.stroke(line((x - 1.4, -9.6), (x + 1.4, -9.6)), width=0.32)
    rays = [
        points(ray) * (way, 1) + at for ray in ("1.4,-10.8 2.8,-11.3", "1.5,-10.3 3,-10.1") for way in (-1, 1)
    ]
    pen.stroke(*rays, width=0.14)
    house(pen, 1.2 * side, -1.6, 2, 3.8, 2)
    house(pen, -3.4 * side, -1.6, 2.4, 1.8)
    pen.body(points("-10,0 -9.8,-1.6 4,-1.6 4,0") * (side, 1), 0.26)
    pen.fill(*(doorway((n * 2.4 - 7.6) * side, 0, 0.55, 1) for n in range(5)))
    pen.stroke(points("7.2,-1 7.2,-9.6") * (side, 1), width=0.22)
    pennant(pen, 7.2 * side, -9.4, "red")
    pen.body(np.concatenate([curve("7.6,-8.8 9.8,-5.6 10.2,-2.4"), points("7.6,-2.4")]) * (side, 1), 0.19)
    pen.body(points("6.8,-8 4.8,-2.4 6.8,-2.6") * (side, 1), 0.19)
    pen.fill(points("4.4,-1.9 6,-1.6 10.6,-1.8 9.7,-0.3 5.4,-0.3") * (side, 1))
    wavelets(pen, (5.8 * side, 0.15), (9.1 * side, 0.15))
    birds(pen, (2.6 * side, -10.2), (0.2 * side, -11.8))


def ford(pen: Pen, width: float, height: float) -> None:
    side = pen.side
    shade_tree(pen, 8 * side, -3.4, 2.2)
    turret(pen, -4.4 * side, -3.8, 1.05, 6, 3.2)
    house(pen, -7.4 * side, -3.8, 2.2, 2)
    house(pen, -1.2 * side, -3.8, 2.2)
    house(pen, 4.2 * side, -3.8, 2.2, 2.4)
    smoke(pen, 4.2 * side + 0.7, -8.4, 3)
    pen.stroke("-7,-3.8 7,-3.8", width=0.22)
    house(pen, -7.2 * side, -0.6, 2.6)
    house(pen, 7.8 * side, -0.6, 2.2)
    for way in (-1, 1):
        pen.nib(curve("10.8,-0.6 5.2,-0.7 4.4,-0.4 4,0.1") * (way, 1), 0.08, 0.34, 0.2)
    for x in (-3, -1, 1, 3):
        pen.body(arc(x, -0.6, 0.72, 0.75, 180, 360, 6), 0.22)
    figure(pen, -side, -1.3)
    wavelets(pen, (-1.8, 0.15), (1.8, 0.15))


def milltown(pen: Pen, width: float, height: float) -> None:
    side = pen.side
    shade_tree(pen, -8.4 * side, -2.4, 1.8)
    house(pen, -5.2 * side, -3.2, 2.2, 2.2)
    turret(pen, 0.8 * side, -8, 0.7, 3.4, 1.8)
    house(pen, 0.8 * side, 0, 4.4, 6.8, 3.2)
    house(pen, -7.6 * side, 0, 2.2)
    x = 6.4 * side
    pen.halo(circle(x, -3.5, 3.1))
    pen.stroke(*(turned(points("2.6,0 3.4,0"), 22.5 * n, x, -3.5) for n in range(16)), width=0.3)
    pen.body(circle(x, -3.5, 2.8), 0.28)
    pen.body(circle(x, -3.5, 2.15), 0.18)
    pen.stroke(*(turned(points("-2.1,0 2.1,0"), angle, x, -3.5) for angle in (15, 60, 105, 150)), width=0.2)
    pen.dots([(x, -3.5)], 0.9)
    pen.nib(points("-10.8,0 4.4,0") * (side, 1), 0.08, 0.3, 0.3)
    wavelets(pen, (5.9 * side, 0.15), (9.2 * side, 0.15))
    birds(pen, (5.6 * side, -11.6), (7.8 * side, -10))
