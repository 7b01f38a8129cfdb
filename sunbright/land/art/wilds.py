"""An earthly country's terrain: peaks, hills, dunes, trees, marsh and farms."""

from math import cos, pi, sin

import numpy as np

from sunbright.land.art.kit import Pen, curve, hatching, points
from sunbright.scene.marks import Points
from sunbright.scene.shapes import arc, line, smoothed, turned


def _slope(pen: Pen, top: tuple[float, float], foot: tuple[float, float], steps: int) -> Points:
    """From a summit down, in ledges and drops."""
    (ax, ay), (fx, fy) = top, foot
    side = [top]
    for n in range(1, steps):
        t = (n + pen.between(-0.25, 0.25)) / steps
        ledge = (0.42 if n % 2 else -0.12) * pen.between(0.4, 1.1) / steps
        side.append((ax + (fx - ax) * t**1.15, ay + (fy - ay) * (t + ledge)))
    return line(*side, foot)


def _crag(pen: Pen, x: float, width: float, height: float, foot: float) -> None:
    top = (x + pen.between(-0.07, 0.07) * width, foot - height)
    steps = max(3, round(height / 1.7))
    left = _slope(pen, top, (x - width / 2, foot - pen.between(0, 0.1) * height), steps)
    right = _slope(pen, top, (x + width / 2, foot - pen.between(0, 0.1) * height), steps)
    ridge = [top]
    turns = max(3, round(height / 2.3))
    for n in range(1, turns + 1):
        t = n / turns
        sway = (-1 if n % 2 else 1) * pen.between(0.025, 0.065) + 0.09 * t * t
        ridge.append((top[0] + sway * width, top[1] + height * 0.88 * (t + pen.between(-0.05, 0.03))))
    pen.body(np.concatenate([left[::-1], right, [(x, foot + 0.2)]]), 0)
    hem = line(
        (right[-2, 0] - 0.08 * width, right[-2, 1] + 0.03 * height), (x + 0.2 * width, foot - 0.24 * height)
    )
    pen.hatch(np.concatenate([right[:-1], hem, line(*ridge)[::-1]]), 58, 0.47)
    weight = 0.3 + height * 0.014
    pen.nib(left, weight, weight * 0.85, 0.1)
    pen.nib(right, weight, weight * 1.25, 0.12)
    pen.nib(line(*ridge), weight * 0.9, weight * 0.7, 0.08)
    gullies = []
    for px, py in left[2:-1:2].tolist():
        run = pen.between(0.09, 0.16) * height
        gullies.append(line((px, py), (px + run * 0.45, py + run * 0.5), (px + run * 0.3, py + run)))
    for _ in range(round(width / 5)):
        px, py = x + pen.between(-0.27, 0) * width, foot - pen.between(0.05, 0.25) * height
        gullies.append(line((px, py), (px - 0.55, py + 0.5)))
    pen.stroke(*gullies, width=0.14)


def peak(pen: Pen, width: float, height: float) -> None:
    side = 1 if pen.rng.random() < 0.5 else -1
    if width > 10:
        _crag(pen, side * width * 0.22, width * 0.52, height * pen.between(0.52, 0.68), -0.05 * height)
    _crag(pen, -side * width * 0.04, width * 0.9, height * pen.between(0.88, 0.98), 0)
    if width > 15:
        _crag(pen, -side * width * 0.24, width * 0.48, height * pen.between(0.34, 0.44), 0.1)


def hill(pen: Pen, width: float, height: float) -> None:
    lean, half = pen.between(-0.12, 0.1) * width, width / 2
    top = height * pen.between(0.95, 1.1)
    back = curve(
        line(
            (-half, 0),
            (-half * 0.62, -top * 0.3),
            (lean - half * 0.25, -top),
            (lean + half * 0.22, -top),
            (half * 0.62, -top * 0.32),
            (half, 0),
        )
    )
    pen.body(back, 0)
    pen.nib(back, 0.08, 0.3, 0.42, 0.34, 0.08)
    strokes = []
    for x in np.arange(lean + 0.5, half * 0.8, 0.55).tolist():
        y = float(np.interp(x, back[:, 0], back[:, 1]))
        run = -y * pen.between(0.45, 0.75) * min(1, 0.4 + (x - lean) / 2)
        strokes.append(
            line((x, y + 0.35), (x - run * 0.15, y + 0.35 + run * 0.55), (x - run * 0.5, y + 0.3 + run))
        )
    pen.stroke(*strokes, line((-half * 0.45, -0.3), (-half * 0.2, -0.45)), width=0.14)


def dune(pen: Pen, width: float, height: float) -> None:
    half, x = width / 2, pen.between(-0.05, 0.14) * width
    windward = curve(
        line((-half, 0), (-half * 0.5, -height * 0.25), (x - half * 0.25, -height * 0.92), (x, -height))
    )
    lee = curve(
        line((x, -height), (x + half * 0.3, -height * 0.72), (half * 0.7, -height * 0.22), (half, -0.2))
    )
    crest = curve(line((x, -height), (x + 1.0, -height * 0.68), (x - 1.5, -height * 0.32), (x + 0.4, 0.1)))
    pen.body(np.concatenate([windward, lee]), 0)
    pen.nib(windward, 0.08, 0.22, 0.34)
    pen.nib(lee, 0.34, 0.24, 0.08)
    pen.nib(crest, 0.3, 0.36, 0.08)
    grains = []
    for start, end in hatching(np.concatenate([lee, crest[::-1]]), 0, 0.42):
        along = start[0] + 0.3
        while along < end[0] - 0.2:
            grains.append((along, start[1] + pen.between(-0.14, 0.14)))
            along += 0.36 + (along - start[0]) * pen.between(0.1, 0.45)
    pen.dots(grains, 0.2)
    pen.stroke(*(windward[3 : 10 - n] * (0.85, 0.75 - 0.3 * n) + (0.6 * n, 0.2) for n in (0, 1)), width=0.12)


def crown(pen: Pen, x: float, y: float, rx: float, ry: float, lobes: int) -> None:
    """A leafy head about x, y, shaded underneath on the right."""
    start = pen.between(0, 1)
    angles = [2 * pi * (start + (n + pen.between(-0.18, 0.18)) / lobes) for n in range(lobes)]
    angles.append(angles[0] + 2 * pi)
    edge = []
    for n in range(lobes):
        for step in range(5):
            angle = angles[n] + (angles[n + 1] - angles[n]) * step / 5
            reach = 1 - 1.4 / lobes * (1 - sin(pi * step / 5))
            edge.append((x + rx * reach * cos(angle), y + ry * reach * sin(angle)))
    pen.body(line(*edge), 0.22)
    shade = np.concatenate(
        [
            arc(x, y, rx * 0.84, ry * 0.84, -35, 125, 7),
            arc(x - rx * 0.25, y - ry * 0.3, rx * 0.85, ry * 0.8, 100, -5, 5),
        ]
    )
    pen.hatch(shade, -55, 0.36)
    pen.stroke(arc(x - rx * 0.2, y - ry * 0.15, rx * 0.25, ry * 0.2, 20, 150, 4), width=0.13)


def tree(pen: Pen, width: float, height: float) -> None:
    rx, ry = width / 2 * pen.between(0.85, 1), (height - 0.9) / 2 * pen.between(0.88, 1)
    pen.nib(line((0, 0), (0, -1.4)), 0.48, 0.3)
    pen.stroke("-0.3,0 0.9,0", width=0.14)
    crown(pen, 0, -0.8 - ry, rx, ry, 7 + int(pen.between(0, 2.5)))


def pine(pen: Pen, width: float, height: float) -> None:
    tall, tiers = height * pen.between(0.82, 1), 3 + (pen.rng.random() < 0.5)
    side = [(0.0, -tall)]
    for n in range(1, tiers + 1):
        reach, y = (
            width / 2 * (0.25 + 0.75 * n / tiers) * pen.between(0.88, 1),
            -tall + (tall - 0.7) * n / tiers,
        )
        side += [(reach, y), (reach * 0.42 if n < tiers else 0.0, y - 0.12)]
    right = line(*side)
    pen.stroke("0,0 0,-1", width=0.32)
    pen.body(np.concatenate([right, right[::-1] * (-1, 1)]), 0.19)
    pen.fill(np.concatenate([right, [(0.15, -tall * 0.5)]]))


def reeds(pen: Pen, width: float, height: float) -> None:
    blades = 5 + 2 * (pen.rng.random() < 0.5)
    for n in range(blades):
        lean = (n - (blades - 1) / 2) / blades * 2
        tall = min(height, 2.2) * (1 - 0.55 * abs(lean)) * pen.between(0.75, 1)
        pen.nib(line((lean * 0.9, 0), (lean * 1.05, -tall * 0.6), (lean * 1.6, -tall)), 0.24, 0.17, 0.08)
    if height > 2.6:
        for x, tall in ((0.3, height), (-0.5, height * 0.8)):
            pen.stroke(line((x * 0.3, 0), (x, -tall)), width=0.13)
            pen.stroke(line((x * 0.85, -tall + 0.95), (x * 0.95, -tall + 0.4)), width=0.42)
    half, slip = width / 2, pen.between(-0.5, 0.5)
    pen.stroke(line((-half * pen.between(0.7, 1), 0), (half * pen.between(0.7, 1), 0)), width=0.17)
    pen.stroke(line((slip - half * 0.5, 0.45), (slip + half * 0.45, 0.45)), width=0.13)


def pool(pen: Pen, width: float, height: float) -> None:
    bays = [[pen.between(0.45, 0.7) if n in (3, 7) else pen.between(0.85, 1.05)] for n in range(10)]
    rim = arc(0, 0, width * 0.5, height * 0.44, 0, 324, 9) * bays
    edge = curve(rim + np.array([0, -height * 0.42]), closed=True)
    pen.body(edge, 0.18)
    pen.nib(edge[17:39], 0.15, 0.45, 0.4, 0.15)  # The far bank shades the water.
    pen.stroke(
        *(
            s + np.array([[pen.between(0.7, 2), 0], [-pen.between(0.7, 2.2), 0]])
            for s in hatching(edge, 0, 0.8)
            if s[1, 0] - s[0, 0] > 4.6
        ),
        width=0.13,
    )
    x, y = edge[int(pen.between(22, 34))]
    pen.stroke(
        *(
            line((x + lean * 0.4, y), (x + lean, y - 1.3 + abs(lean) * 0.6))
            for lean in (-0.7, -0.25, 0.2, 0.7)
        ),
        width=0.15,
    )


def tuft(pen: Pen, width: float, height: float) -> None:
    leans = (-0.8, -0.1, 0.7) if pen.rng.random() < 0.6 else (-0.9, -0.35, 0.25, 0.9)
    pen.stroke(
        *(
            line((lean * 0.5, 0), (lean * width / 2, -height * pen.between(0.6, 1) * (1 - abs(lean) * 0.35)))
            for lean in leans
        ),
        width=0.14,
    )


def stones(pen: Pen, width: float, height: float) -> None:
    for x, size in ((-0.15, 1.0), (0.3, 0.55)):
        rock = points("-0.32,0 -0.26,-0.6 -0.02,-1 0.24,-0.7 0.34,0") * (
            width * size,
            height * size * pen.between(0.7, 1),
        ) + (x * width, 0)
        pen.body(rock, 0.17)
        pen.hatch(np.concatenate([rock[2:], [(x * width + 0.1, 0)]]), 70, 0.3)


def fields(pen: Pen, width: float, height: float) -> None:
    """A patchwork seen from a height, each field ploughed its own way."""
    columns, rows, skew = round(width / 4.4), round(height / 3), pen.between(-0.3, 0.3)

    def corner(column: int, row: int) -> tuple[float, float]:
        x, y = (column / columns - 0.5) * (width - 2.6), (row / rows - 1) * (height - 1.4) - 0.5
        return x + skew * (y + height / 2) + pen.between(-0.6, 0.6), y + pen.between(-0.45, 0.45)

    grid = [[corner(column, row) for column in range(columns + 1)] for row in range(rows + 1)]
    missing = (int(pen.between(0, 2)) * (columns - 1), int(pen.between(0, 2)) * (rows - 1))
    for row in range(rows):
        for column in range(columns):
            if (column, row) == missing and rows * columns > 3:
                continue
            plot = line(
                grid[row][column], grid[row][column + 1], grid[row + 1][column + 1], grid[row + 1][column]
            )
            inner = plot.mean(axis=0) + (plot - plot.mean(axis=0)) * 0.8
            pen.body(plot, 0.17)
            angle = pen.between(-12, 12) + (0 if (row + column) % 2 else 70)
            if pen.rng.random() < 0.3:
                furrows = hatching(inner, 0, 0.65)
                pen.dots([(x, a[1]) for a, b in furrows for x in np.arange(a[0] + 0.1, b[0], 0.65).tolist()])
            else:
                pen.stroke(*hatching(inner, angle, 0.62), width=0.13)
    for x, y in sorted(
        (grid[int(pen.between(0, rows + 1))][n] for n in range(0, columns + 1, 2)), key=lambda p: p[1]
    ):
        crown(pen, x, y - 0.2, 0.8, 0.7, 6)


def house(pen: Pen, x: float, y: float, long: float) -> None:
    def at(shape: str) -> Points:
        placed: Points = points(shape) * (1.0, 1.0) + (x - (1.5 + long) / 2, y)
        placed[placed[:, 0] > x + 5, 0] += long - 10  # Points written at x = 10 and over are the far end.
        return placed

    pen.body(at("0,0 0,-1.3 0.75,-2.3 1.5,-1.3 11.5,-1.3 11.5,0"), 0.2)
    pen.fill(at("0.7,-2.4 10.85,-2.4 11.8,-1.2 1.45,-1.2"), at("0.5,0 0.5,-0.85 1,-0.85 1,0"))
    pen.stroke(at("10.3,-2.3 10.3,-2.85"), width=0.34)
    pen.hatch(at("1.5,0 1.5,-1.2 11.5,-1.2 11.5,0"), 90, 0.4)
    pen.stroke(at("-0.5,0 12.1,0"), width=0.15)


def cottage(pen: Pen, width: float, height: float) -> None:
    house(pen, 0, 0, pen.between(1.2, width - 2.7))


def village(pen: Pen, width: float, height: float) -> None:
    side = 1 if pen.rng.random() < 0.5 else -1
    crown(pen, side * 3.9, -height + 3.4, 1.3, 1.2, 7)
    pen.body(points("-0.8,-2.2 -0.8,-5.2 0.8,-5.2 0.8,-2.2"), 0.2)
    pen.fill(line((-1.05, -5.2), (0, -height), (1.05, -5.2)), "-0.2,-4 -0.2,-4.7 0.2,-4.7 0.2,-4")
    for x, y in ((-side * 2.8, -2.2), (side * 1.9, -1.7), (-side * 1.2, 0), (side * 3.6, 0.2)):
        house(pen, x, y, pen.between(1.1, 1.8))


def haystack(pen: Pen, width: float, height: float) -> None:
    stack = smoothed(points("-0.5,0 -0.48,-0.5 0,-1.05 0.48,-0.5 0.5,0") * (width * 0.8, height * 0.85), 2)
    pen.body(stack, 0.19)
    pen.hatch(np.concatenate([stack[len(stack) // 2 :], [(0.1, 0)]]), 75, 0.3)
    pen.stroke(
        turned(line((0, 0), (0, -0.5)), pen.between(-15, 15), 0, -height * 0.75),
        line((-width / 2, 0), (width / 2, 0)),
        width=0.15,
    )
