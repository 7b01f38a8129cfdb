"""What grows on the alien world: fungus caps, coiled fronds, pods, polyps and tendrils."""

from math import pi

import numpy as np

from sunbright.land.art.alien_strokes import (
    HAIR,
    Place,
    either_way,
    form,
    joined,
    level,
    limb,
    oval,
    rungs,
    sweep,
)
from sunbright.land.art.kit import Pen, curve, points
from sunbright.scene.marks import Points
from sunbright.scene.shapes import arc, line, normals, outlined, turned

_SEPALS = "-0.1,0 -0.24,-0.08 -0.34,-0.23 -0.08,-0.11 0,-0.32 0.08,-0.11 0.34,-0.23 0.24,-0.08 0.1,0"


def _stem(pen: Pen, foot: Place, head: Place, girth: float) -> None:
    (a, b), (x, y) = foot, head
    course = sweep(foot, (a, b * 0.6 + y * 0.4), (x + (x - a) * 0.3, b * 0.4 + y * 0.6), head, steps=6)
    outline = limb(course, girth * 1.9, girth * 1.3, girth * 0.95, girth * 0.8, girth * 1.1)
    pen.body(outline, 0)
    pen.stroke(outline[7:], width=0.17)
    pen.fill(limb(outline[:7], 0.16, 0.16 + girth * 0.24, 0.2 + girth * 0.14))


def _cap(pen: Pen, foot: Place, x: float, top: float, rx: float) -> None:
    """Seen from below, so that its gills show."""
    tilt, dome, ry = (x - foot[0]) * 6 + pen.between(-6, 6), rx * pen.between(0.5, 0.66), rx * 0.22
    y, steps = top + dome + 0.15, 8 + int(rx * 1.8)

    def hung(shape: Points) -> Points:
        return turned(shape, tilt, x, y)

    roof = sweep(
        (-rx, 0),
        (-rx * 0.75, -dome * 0.55),
        (0, -dome * 1.9),
        (rx * 0.75, -dome * 0.55),
        (rx, 0),
        steps=steps,
    )
    hem, brim = arc(0, 0, rx, ry, 0, 180, steps), arc(0, 0, rx, -ry, 0, 180, steps)
    outline = hung(joined(roof, hem[1:-1]))
    if rx > 2.4:  # A white margin parts it from the caps behind.
        pen.stroke(outline[::2], width=1.0, ink="white")
    pen.body(outline, 0.15 + rx * 0.02)
    pen.fill(hung(joined(brim, brim[::-1] * (1, 0.4 if rx > 2.4 else -0.2))))
    shade = roof[steps * 3 // 5 : -1]
    hairs = [*rungs(hung(shade), hung(shade * (0.92, 0.3) - (0, ry * 0.5)))]
    if rx > 2.4:
        gills = hung(arc(0, 0, rx, ry, 8, 172, int(rx * 2.3)))
        hairs += [*rungs(gills, gills * 0.3 + (x * 0.7, y * 0.7 - ry * 0.4))]
    if rx > 4:  # Threads of spores hang from the oldest.
        roots = hung(hem[[2, 4, -3, -5]])
        beads = roots + [(0, rx * pen.between(0.2, 0.6)) for _ in roots]
        hairs += [*rungs(roots, beads)]
        pen.dots(
            beads.tolist() + hung(line((-0.45, -0.55), (-0.16, -0.74), (-0.1, -0.52)) * (rx, dome)).tolist(),
            0.45,
        )
    pen.stroke(*hairs, width=HAIR)
    _stem(pen, foot, (x, y - ry * 0.3), 0.3 + rx * 0.15)


def parasol(pen: Pen, width: float, height: float) -> None:
    x = pen.between(-0.02, 0.02) * width
    foot = x + pen.between(-0.12, 0.12) * width
    _cap(pen, (foot, -0.15), x, 0.4 - height * pen.between(0.86, 1), width * 0.45 - 0.1)
    level(pen, (foot - 0.4 - width * 0.1, foot + 0.6 + width * 0.14, -0.1))


def pagoda(pen: Pen, width: float, height: float) -> None:
    """One cap that sprouts from another."""
    lean = either_way(pen) * width * 0.06
    _cap(pen, (lean, -0.15), 0, -height * 0.6, width * 0.44)
    _cap(pen, (0, -height * 0.54), -lean, -height * 0.98, width * 0.3)
    level(pen, (lean - 1.1, lean + 1.6, -0.1))


def frond(pen: Pen, width: float, height: float) -> None:
    side, radius = either_way(pen), width * pen.between(0.3, 0.37)
    x, y = side * width * 0.07, radius + 0.2 - height * pen.between(0.8, 0.98)
    t = np.linspace(0, 1, int(15 + radius * 12))
    angle, reach = pi + 2 * pi * (1.3 + radius * 0.35) * t**1.15, radius * (1 - 0.88 * t)
    coil = np.column_stack([reach * np.cos(angle), y + reach * np.sin(angle)])
    stalk = sweep(
        (-width * 0.1, -0.1),
        (radius * 0.3, y * 0.4),
        (-radius, y * 0.62),
        (-radius, y),
        steps=int(3 - y * 0.75),
    )
    course = joined(stalk[:-1], coil) * (side, 1) + (x, 0)
    weight = 0.2 + radius * 0.13
    # A white margin keeps one black stalk from running into the next.
    pen.fill(oval(x - side * radius * 0.08, y - radius * 0.06, radius + 0.3, radius + 0.15), ink="white")
    pen.stroke(course[2 : len(stalk)], width=weight + radius * 0.9, ink="white")
    pen.fill(limb(course, weight * 0.8, weight, weight * 1.1, weight * 0.55, 0.17))
    pen.dots([course[-1].tolist()], weight * 1.2)
    roots, out = course[1 : len(stalk) - 1], normals(course[: len(stalk)])[1:-1]
    up = out[:, ::-1] * (1, -1)
    long = radius * np.linspace(0.85, 0.4, len(roots))[:, None]
    for way in (out, -out):
        bend, thick = roots + (way * 0.6 + up * 0.3) * long, up * long * 0.1
        leaflets = (
            roots - up * 0.08,
            bend - thick * 1.6,
            roots + (way + up * 0.85) * long,
            bend + thick,
            roots + up * 0.08,
        )
        pen.fill(*np.concatenate(leaflets, axis=1).reshape(-1, 5, 2))


def _pod(pen: Pen, x: float, y: float, tall: float, lean: float) -> None:
    """A ribbed gourd with a crown of sepals."""
    rx, mouth = tall * 0.5, tall * 0.1
    right = sweep(
        (rx * 0.3, 0),
        (rx * 1.45, -tall * 0.1),
        (rx * 1.3, -tall * 0.75),
        (-rx * 0.1, -tall * 0.72),
        (mouth, -tall * 0.84),
        steps=6 + int(rx * 2.5),
    )
    bow = np.column_stack([x + lean * right[:, 1] ** 2 / tall, np.full(len(right), y)])

    def seam(share: float) -> Points:
        placed: Points = right * (share, 1) + bow
        return placed

    pen.body(joined(seam(1), seam(-1)[::-1]), 0.16 + rx * 0.04)
    pen.fill(joined(seam(1), seam(0.8 if rx > 1.6 else 0.62)[::-1]))
    pen.fill(turned(points(_SEPALS) * tall, lean * 70, x + lean * tall * 0.66, y - tall * 0.8))
    if rx > 1.6:
        pen.stroke(seam(-0.45), seam(0.25), *rungs(seam(0.82)[2:-4], seam(0.25)[1:-5]), width=HAIR)
        pen.dots([*seam(-0.1)[2:-4].tolist(), *seam(-0.73)[2:-5].tolist()], 0.26)
    else:
        pen.stroke(seam(-0.2), width=HAIR)


def pods(pen: Pen, width: float, height: float) -> None:
    side = either_way(pen)
    level(pen, (-width * 0.49, width * 0.49, -0.6), (-width * 0.1, width * 0.4, 0))
    clutch = (
        [(0.28, 0.45, -0.7), (-0.03, 0.68, -0.45), (-0.32, 0.34, -0.1)]
        if width > 6
        else [(0.1, 0.82, -0.3), (-0.26, 0.5, -0.1)]
    )
    for along, size, y in clutch:
        _pod(pen, side * along * width, y, (height - 0.3) * size * pen.between(0.9, 1), side * along * 0.5)
    if width > 6:  # Seed, going up like smoke.
        pen.dots(
            [(side * (n * 0.45 + (-1) ** n * 0.4 - 0.5), -height * (0.87 + 0.027 * n)) for n in range(5)],
            0.32,
        )


def _polyp(pen: Pen, foot: float, x: float, y: float, tall: float) -> None:
    """A trumpet with a fringe of feelers."""
    mouth, top = 0.3 + tall * 0.15, y - tall * 0.72
    course = sweep((foot, y), (foot, (y + top) / 2), (x, top), steps=4)
    form(pen, limb(course, mouth * 1.1, mouth * 0.8, mouth * 0.9, mouth * 1.9), 0.16, 0.1)
    tilt = (x - foot) * 60 / tall
    tips = turned(arc(0, -0.1, mouth * 1.35, tall * 0.24, 205, 335, 3 + (tall > 4)), tilt, x, top)
    pen.stroke(*rungs(tips * 0.4 + (x * 0.6, top * 0.6), tips), width=HAIR)
    pen.dots(tips.tolist(), 0.34)
    pen.fill(turned(oval(0, 0, mouth, mouth * 0.36), tilt, x, top))


def polyps(pen: Pen, width: float, height: float) -> None:
    side = either_way(pen)
    level(pen, (-width * 0.4, width * 0.45, -0.1))
    for along, size in ((0, 0.96), (0.29, 0.62), (-0.3, 0.45)):
        x = side * along * width
        _polyp(pen, x * 0.55, x + pen.between(-0.1, 0.1), -0.1, height * size * pen.between(0.9, 1))


def bed(pen: Pen, width: float, height: float) -> None:
    """Pods that nod in curving rows, ripening towards the front."""
    rows, bow, side = round(height / 3.1), pen.between(0.3, 0.7), either_way(pen)
    bud = arc(0, 0, 0.85, 1, -70, 250, 10)
    bud, cheek = joined(bud, "0,-1.4"), joined("0,-1.4", bud[:6], bud[4:0:-1] * (0.4, 0.9))
    for row in range(rows):
        near = row / (rows - 1)
        half, slip = width * (0.43 - 0.2 * abs(near - 0.55)), side * (near - 0.5) * width * 0.14
        y = (near - 1) * (height - 3.5) - 0.2
        ends = (slip - half, y - bow * (side > 0)), (slip + half, y - bow * (side < 0))
        furrow = sweep(ends[0], (slip, y - 1), ends[1], steps=round(half / 1.1))
        pen.fill(limb(furrow, HAIR, 0.26, HAIR))
        heads = [
            ((0.68 + 0.2 * near) * pen.between(0.8, 1.1), pen.between(-10, 32), a, b - pen.between(1.15, 1.6))
            for a, b in furrow[1:-1].tolist()
        ]
        pen.stroke(*rungs(furrow[1:-1] - (0.25, 0), np.array(heads)[:, 2:]), width=0.2)
        pen.paths.append(outlined(*(turned(bud * size, *place) for size, *place in heads), width=0.16))
        pen.fill(*(turned(cheek * size, *place) for size, *place in heads))


def tendril(x: float, y: float, tall: float, side: int, waves: float) -> Points:
    """A course that writhes upward, and hooks over at its tip."""
    t = np.linspace(0, 1, 11 + int(tall * 2.2))
    heading = side * (0.75 * np.sin((t - 1) * waves * 2 * pi + 0.6) * (0.45 + t) + 3.6 * t**7)
    pace = 1.45 - t
    course = np.column_stack([np.sin(heading) * pace, -np.cos(heading) * pace]).cumsum(axis=0)
    course -= course[0]
    placed: Points = course * (tall / -course[:, 1].min()) + (x, y)
    return placed


def pool(pen: Pen, width: float, height: float) -> None:
    rx, ry = width * 0.5, height * 0.22
    rim = arc(0, 0, rx, ry, 0, 324, 9) * [
        (pen.between(0.85, 1), pen.between(0.55, 0.75) if n % 3 == 0 else pen.between(0.8, 1.25))
        for n in range(10)
    ]
    edge = curve(rim, closed=True)
    pen.body(edge - (0, ry + 0.2), 0.16)
    pen.fill(edge * (0.88, 0.72) - (0, ry + 0.35))
    sheen = ((-0.6, -0.25, 0.85), (0.15, 0.55, 0.9), (-0.15, 0.2, 0.65))
    pen.stroke(
        *(line((a * rx, -c * ry - 0.2), (b * rx, -c * ry - 0.2)) for a, b, c in sheen),
        width=0.16,
        ink="white",
    )
    count, side = 2 + (width > 10), either_way(pen)
    for n, size in enumerate((0.62, 1, 0.74)[:count]):
        x, y = side * ((n + 0.5) / count - 0.5) * width * 0.62, -ry * 1.25
        tall = (height + y - 0.2) * size * pen.between(0.9, 1)
        course = tendril(x, y, tall, side if n else -side, pen.between(1, 1.3))
        form(pen, limb(course, 0.5 + tall * 0.09, 0.3 + tall * 0.04, 0.05), 0.16, 0.08)


def feelers(pen: Pen, width: float, height: float) -> None:
    side = either_way(pen)
    for along, size in ((-0.2, 0.55), (0, 1), (0.2, 0.68)):
        course = tendril(
            side * along * width,
            -0.45,
            (height - 0.6) * size,
            side if along >= 0 else -side,
            pen.between(1, 1.3),
        )
        pen.fill(limb(course, 0.4, 0.24, HAIR))
    level(pen, (-width * 0.48, width * pen.between(0.35, 0.48), -0.45), (-width * 0.2, width * 0.25, 0))


def sprig(pen: Pen, width: float, height: float) -> None:
    leans = (-0.4, 0.02, 0.4) if pen.rng.random() < 0.6 else (-0.2, 0.3)
    tips = [(lean * width, -(height - 0.2) * (1 - abs(lean)) * pen.between(0.8, 1)) for lean in leans]
    pen.stroke(*(line((x * 0.3, 0), (x, y)) for x, y in tips), width=HAIR)
    pen.dots(tips, 0.4)
