"""What an earthly settlement is built from. Each part stands with the middle of its foot at x, y."""

import numpy as np

from sunbright.land.art.details import doorway
from sunbright.land.art.kit import Pen, curve, points
from sunbright.scene.marks import Points
from sunbright.scene.shapes import line, rectangle


def windows(pen: Pen, left: float, right: float, y: float, apart: float = 0.95) -> None:
    count = max(1, int((right - left) / apart))
    xs = [(left + right) / 2 + (n - (count - 1) / 2) * apart for n in range(count)]
    pen.fill(*(rectangle((x - 0.19, y - 0.3, x + 0.19, y + 0.3)) for x in xs))


def house(pen: Pen, x: float, y: float, long: float = 2.2, wall: float = 1.6, gable: float = 1.8) -> None:
    """A lit gable on the left, and `long` of roof running away to the right."""
    left = x - (gable + long) / 2
    corner, right, eaves = left + gable, left + gable + long, y - wall
    apex, ridge = left + gable / 2, eaves - gable * 0.8
    roof = line(
        (apex, ridge), (apex + long, ridge), (right + 0.25, eaves + 0.1), (corner + 0.05, eaves + 0.1)
    )
    pen.halo(roof)
    pen.body(line((left, y), (left, eaves), (apex, ridge), (corner, eaves), (right, eaves), (right, y)), 0.22)
    pen.roof(roof)
    pen.stroke(line((corner, y), (corner, eaves)), line((left - 0.2, eaves + 0.3), (apex, ridge)))
    pen.stroke(line((apex + long - 0.5, ridge - 0.1), (apex + long - 0.5, ridge - 0.5)), width=0.36)
    pen.fill(doorway(apex, y, 0.3, 1.1))
    for level in np.arange(eaves + 0.8, y - 0.5, 1.2).tolist():
        windows(pen, corner + 0.1, right - 0.1, level)
    if wall > 2.2:
        windows(pen, apex, apex, eaves + 0.3)


def capped(pen: Pen, x: float, y: float, half: float, tall: float, cap: Points) -> None:
    """A shaded shaft with one window, under a roof that is drawn about the middle of its eaves."""
    top = y - tall
    roof = cap + np.array([x, top])
    pen.halo(roof)
    pen.body(rectangle((x - half, top, x + half, y)), 0.24)
    pen.hatch(rectangle((x + half * 0.4, top, x + half, y)), gap=0.42)
    pen.roof(roof)
    pen.fill(doorway(x - half * 0.2, top + 1.6, 0.24, 1.05))


def turret(pen: Pen, x: float, y: float, half: float, tall: float, spire: float) -> None:
    eaves = half + 0.35
    cap = line(
        (-eaves, 0), (-eaves * 0.55, -spire * 0.3), (0, -spire), (eaves * 0.55, -spire * 0.3), (eaves, 0)
    )
    capped(pen, x, y, half, tall, cap)


def cupola(pen: Pen, x: float, y: float, half: float, tall: float) -> None:
    side = curve("0.85,0 1.3,-0.6 0.9,-1.3 0.2,-1.55 0,-2.1") * half
    capped(pen, x, y, half, tall, np.concatenate([side, side[::-1] * (-1, 1)]))


def rampart(pen: Pen, left: float, right: float, y: float, tall: float) -> None:
    edges = np.linspace(left, right, 2 * round((right - left) / 1.5)).tolist()
    top = [(x, y - tall + 0.55 * (n % 2)) for n in range(len(edges) - 1) for x in edges[n : n + 2]]
    pen.body(line((left, y), *top, (right, y)), 0.22)
    courses = [(x, y - 0.5 - 0.6 * (n % 2)) for n, x in enumerate(edges[1:-1:2])]
    pen.stroke(*(line((x, level), (x + 0.7, level)) for x, level in courses), width=0.13)


def hut(pen: Pen, x: float, y: float, half: float, thatch: float) -> None:
    roof = curve("-1,0 -0.75,-0.5 0,-1.1 0.75,-0.5 1,0") * (half + 0.55, thatch) + (x, y - 1.6)
    pen.halo(roof)
    pen.body(rectangle((x - half, y - 1.6, x + half, y)), 0.22)
    pen.hatch(rectangle((x + half * 0.3, y - 1.6, x + half, y)), 90, 0.36)
    pen.roof(roof)
    pen.fill(doorway(x - half * 0.3, y, 0.32, 1.2))


def tent(pen: Pen, x: float, y: float, half: float, wall: float, peak: float) -> None:
    def gore(a: float, b: float) -> Points:
        sag = curve("0,-1 0.35,-0.4 1,0")
        seams = np.concatenate([sag * (a * (half + 0.3), peak), sag[::-1] * (b * (half + 0.3), peak)])
        placed: Points = seams + np.array([x, y - wall])
        return placed

    pen.body(rectangle((x - half, y - wall, x + half, y)), 0.22)
    pen.hatch(rectangle((x + half * 0.5, y - wall, x + half, y)), 90, 0.36)
    pen.body(gore(-1, 1), 0.2)
    for a in (-1, -0.2, 0.6):
        pen.roof(gore(a, a + 0.4))
    pen.fill(points("-0.35,0 0,-0.9 0.35,0") * (half * 0.8, wall) + (x, y))
