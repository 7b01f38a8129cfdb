"""Small things that an earthly country's settlements and landmarks share."""

import numpy as np

from sunbright.land.art.kit import Pen, curve, points
from sunbright.land.art.wilds import crown
from sunbright.scene.marks import Ink, Points
from sunbright.scene.shapes import arc, circle, line


def ground(pen: Pen, half: float) -> None:
    pen.nib(line((-half, 0), (half, 0)), 0.08, 0.3, 0.3, 0.08)
    for x in (-half + 0.9, half - 0.7):
        pen.stroke(*(line((x + lean * 0.4, 0), (x + lean, -0.8)) for lean in (-0.45, 0, 0.45)), width=0.13)


def doorway(x: float, y: float, half: float, tall: float) -> Points:
    return np.concatenate(
        [[(x - half, y)], arc(x, y - tall + half, half, half, 180, 360, 8), [(x + half, y)]]
    )


def birds(pen: Pen, *places: tuple[float, float]) -> None:
    pen.stroke(
        *(points("-0.7,-0.2 -0.3,-0.3 0,0 0.3,-0.35 0.7,-0.3") + place for place in places), width=0.15
    )


def perched(pen: Pen, x: float, y: float, facing: int = 1) -> None:
    """A crow, standing at x, y."""
    crow = points("-1,-0.25 -0.2,-0.85 0.1,-1.3 0.45,-1.3 0.9,-1.05 0.5,-0.95 0.4,-0.5 0,-0.25")
    pen.fill(crow * (facing, 1) + (x, y))
    pen.stroke(line((x, y), (x, y - 0.4)), width=0.14)


def smoke(pen: Pen, x: float, y: float, tall: float = 3) -> None:
    wisp = curve("0,0 -0.18,-0.3 0.36,-0.48 0.2,-0.8 0.75,-1") * tall + (x, y)
    pen.nib(wisp, 0.1, 0.3, 0.08)


def pennant(pen: Pen, x: float, y: float, ink: Ink = "black") -> None:
    pen.stroke(line((x, y), (x, y - 1.5)), width=0.15)
    pen.fill(points("0,-1.55 1.6,-1.2 0,-0.75") + np.array([x, y]), ink=ink)


def figure(pen: Pen, x: float, y: float) -> None:
    """Somebody in a cloak, with a staff."""
    pen.fill(points("-0.45,0 -0.2,-1.25 0.2,-1.25 0.42,0") + np.array([x, y]), circle(x, y - 1.55, 0.28))
    pen.stroke(line((x + 0.7, y), (x + 0.75, y - 1.9)), width=0.14)


def shade_tree(pen: Pen, x: float, y: float, size: float = 1.5) -> None:
    pen.stroke(line((x, y), (x, y - 1.4)), width=0.36)
    crown(pen, x, y - 0.9 - size, size, size, 8)


def fir(pen: Pen, x: float, y: float, tall: float) -> None:
    right = points("0,-1 0.13,-0.7 0.06,-0.72 0.2,-0.42 0.09,-0.44 0.26,-0.12 0,-0.14") * tall
    at = np.array([x, y])
    pen.stroke(line((x, y), (x, y - 1)), width=0.32)
    pen.body(np.concatenate([right, right[::-1] * (-1, 1)]) + at, 0.19)
    pen.fill(right + at)


def ladder(pen: Pen, x: float, foot: float, top: float, lean: float = 0) -> None:
    rail = np.linspace((x - 0.35, foot), (x - 0.35 + lean, top), round((foot - top) / 0.62) + 1)
    across = np.array([0.7, 0])
    pen.stroke(rail, rail + across, *(line(step, step + across) for step in rail[1:-1]), width=0.14)


def wavelets(pen: Pen, *places: tuple[float, float]) -> None:
    wave = np.concatenate([arc(x, -0.3, 0.55, 0.32, 170, 10, 4) for x in (-1.1, 0, 1.1)])
    pen.stroke(*(wave + place for place in places), width=0.15)


def washing(pen: Pen, left: float, right: float, y: float) -> None:
    pen.stroke(line((left, y), (right, y)), width=0.13)
    for n, x in enumerate(np.arange(left + 0.35, right - 0.7, 0.95).tolist()):
        pen.body(points("0,0 0.6,0 0.7,1 0.1,1") * (1, 0.7 if n % 2 else 1) + (x, y), 0.14)
