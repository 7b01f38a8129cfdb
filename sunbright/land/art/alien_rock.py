"""The alien world's bare country: crystal spires, craters, glass barrens and vents."""

from math import cos, dist, radians, sin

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
from sunbright.land.art.kit import Pen, points
from sunbright.scene.marks import Points
from sunbright.scene.shapes import arc, line, outlined


def _prism(pen: Pen, x: float, y: float, long: float, half: float, lean: float) -> None:
    """One crystal, showing three faces and their facets. Like a peak, it has no line at its foot."""
    c, s = cos(radians(lean)), sin(radians(lean))

    def at(across: float, up: float) -> Place:
        return x + across * half * c + up * s, y + across * half * s - up * c

    neck = long - min(half * pen.between(1.3, 2.6), long * 0.42)
    edges, slant = (-1, pen.between(-0.6, -0.35), pen.between(0.2, 0.35), 1), pen.between(-0.5, 0.5)
    tops = [at(edge * 0.86, neck + half * (slant * edge - 0.45 * (abs(edge) < 1))) for edge in edges]
    feet = [(x + edge * half / c, y - half * 0.3 * (abs(edge) == 1)) for edge in edges]
    tip = at(slant * 0.8, long)
    pen.body(line(feet[0], tops[0], tip, tops[3], *feet[:0:-1]), 0)
    pen.stroke(line(feet[0], tops[0], tip, tops[3], feet[3]), width=0.16 + half * 0.04)
    if long < 4.5:
        pen.fill(line(tip, tops[3], feet[3], tops[2]))
    else:
        steps = int(neck / 0.68)
        inner, outer = sweep(tops[2], feet[2], steps=steps), sweep(tops[3], feet[3], steps=steps)
        pen.stroke(*rungs(inner[1:], outer[:-1]), width=HAIR)
        pen.fill(line(tip, tops[3], feet[3], at(0.78, neck - half * 0.3), tops[2]))
    ridges = [line(tip, tops[2], feet[2]), line(*tops[:3])]
    if half > 1:
        ridges.append(line(tip, tops[1], at(edges[1], neck * pen.between(0.25, 0.55))))
    if half > 1.6:
        up = neck * pen.between(0.65, 0.85)
        ridges += [line(at(-0.25, up - down - 0.7), at(0.08, up - down)) for down in (0, 0.7)]
    pen.stroke(*ridges, width=HAIR)


# Each crystal's place across, length, girth and lean, from back to front.
_CLUSTERS = (
    ((0.18, 0.6, 0.75, 11), (-0.01, 1, 1, -1), (-0.17, 0.44, 0.72, -20), (0.22, 0.27, 0.6, 26)),
    ((-0.19, 0.55, 0.75, -11), (-0.06, 1, 1, 5), (0.14, 0.5, 0.75, 20), (-0.04, 0.27, 0.62, -10)),
    ((0.13, 0.62, 0.8, 7), (-0.04, 1, 0.9, 0), (0.16, 0.36, 0.7, 26), (-0.24, 0.3, 0.6, -18)),
)


def spire(pen: Pen, width: float, height: float) -> None:
    side, half = either_way(pen), 0.3 + width * 0.115
    cluster = _CLUSTERS[int(pen.between(0, 3))][: 4 if width > 11 else 3]
    for n, (along, long, girth, lean) in enumerate(cluster):
        foot = -0.025 * height * (len(cluster) - 1 - n)
        reach = long * (height + foot - 0.15) * pen.between(0.9, 1)
        _prism(pen, side * along * width, foot, reach, half * girth, side * lean + pen.between(-3, 3))


def crater(pen: Pen, width: float, height: float) -> None:
    """The light comes over the left rim, so the bowl is dark on the left and the flank on the right."""
    rx, ry, y = width * pen.between(0.31, 0.35), height * 0.29, -height * 0.66
    steps = 2 * int(6 + width * 0.75)
    ring = arc(0, 0, 1, 1, 0, 360, steps)
    rough = np.array([[1 + pen.between(-0.1, 0.1) / rx, 1 + pen.between(-0.14, 0.14) / ry] for _ in ring])
    rough[-1] = rough[0]
    rim = ring * rough * (rx, ry) + (0, y)
    half = steps // 2
    right = sweep((rx, y), (rx * 1.14, y * 0.6), (width * 0.49, y * 0.42), steps=4)
    pen.body(joined(right, arc(0, y * 0.42, width * 0.46, -y * 0.4, 20, 160, 5), right[::-1] * (-1, 1)), 0)
    pen.body(rim, 0.2)
    far = rim[half - half // 4 : steps - half // 5]
    inward = np.sin(np.linspace(0.15, np.pi, len(far)) ** 0.8 * np.pi**0.2)[:, None]
    floor = far + inward * (rx * 0.17, ry * 0.48)
    pen.fill(joined(far, floor[::-1]))
    if width > 6:
        wall = arc(0, y, rx * 0.97, ry * 0.95, 265, 352, int(width * 0.55))
        pen.stroke(*rungs(wall, (wall - (0, y)) * (0.8, 0.75) + (0, y + ry * 0.45)), width=HAIR)
    pen.fill(limb(rim[: half + 1], 0.3, 0.24 + width * 0.014, 0.26, 0.2))
    pen.fill(limb(right, 0.4, 0.3, HAIR))
    pen.fill(limb(right * (-1, 1), 0.28, HAIR))
    flank, angle = [], 16.0
    while angle < 165:
        c, s = cos(radians(angle)), sin(radians(angle))
        reach = pen.between(0.65, 1) * (1 if angle < 90 else 0.65)
        a, b = rx * c, y + ry * s + 0.1
        flank.append(
            sweep(
                (a, b),
                (a + c * rx * 0.08, b + height * 0.2 * reach),
                (a + c * rx * 0.4 * reach, b + height * 0.34 * reach),
                steps=2,
            )
        )
        angle += (36 if angle < 85 else 90) / rx
    pen.stroke(*flank, width=HAIR)
    if width > 14 and pen.rng.random() < 0.7:
        peak = points("-1.7,0 -0.8,-0.6 -0.3,-1.6 0.2,-0.9 0.6,-1 1,-0.4 1.8,0") + np.array(
            (rx * 0.15, y + ry * 0.5)
        )
        pen.body(peak, 0)
        pen.stroke(peak)
        pen.fill(joined(peak[2:], peak[:1] - (-1.7, 0.2)))


def pock(pen: Pen, width: float, height: float) -> None:
    rx, ry = width * pen.between(0.3, 0.36), height * 0.36
    pen.body(oval(0, -height * 0.6, rx, ry), 0.17)
    pen.fill(
        joined(arc(0, -height * 0.6, rx, ry, 150, 330, 7), arc(rx * 0.2, -height * 0.42, rx, ry, 290, 190, 4))
    )
    pen.stroke(arc(0, -height * 0.5, width * 0.48, height * 0.5, -5, 80, 4), width=HAIR)


def _glint(x: float, y: float, size: float) -> list[Points]:
    return [
        line((x + a - b, y + b * 0.8), (x + a + b, y - b * 0.8))
        for a, b in ((-0.3, size), (0.35, size * 0.55))
    ]


def _shard(pen: Pen, x: float, y: float, wide: float, tall: float) -> None:
    """A thin blade of glass, leaning with the wind and standing on its reflection."""
    tip, heel = (x + wide * 0.3 + tall * 0.5, y - tall), (x + wide * 0.5, y)
    chip = (x - wide * 0.3 + tall * 0.22, y - tall * pen.between(0.5, 0.68))
    pen.body(line((x - wide * 0.5, y), chip, tip, heel), 0.18)
    pen.fill(line(tip, heel, (x + wide * 0.08, y)))
    if tall > 3:
        pen.stroke(line((x - wide * 0.22, y - 0.5), (chip[0] + 0.55, chip[1] + 0.5)), width=HAIR)
    rows = range(1, 2 + int(tall / 1.8))
    level(pen, *((x - wide * (0.5 - 0.25 * n), x + wide * 0.5 + 0.12 * n, y + 0.42 * n) for n in rows))


def shards(pen: Pen, width: float, height: float) -> None:
    ground = -height * 0.22
    blades = (
        ((-0.04, 1.0), (0.27, pen.between(0.3, 0.5)), (-0.33, pen.between(0.35, 0.7)))
        if width > 6
        else ((0, 1.0), (-0.3, 0.5))
    )
    level(pen, (-width * 0.49, width * 0.49, ground - 0.4))
    for along, size in blades:
        tall = (height + ground) * size * pen.between(0.78, 0.98)
        _shard(pen, along * width, ground, height * (0.14 + 0.32 * size), tall)


def _cracked(pen: Pen, plate: list[Place]) -> tuple[list[Place], list[Place]]:
    """A plate in two, parted from its longest side to one across from it."""
    count = len(plate)
    first = max(range(count), key=lambda n: dist(plate[n], plate[(n + 1) % count]))
    plate = [*plate[first:], *plate[: first + 1]]
    other = (count + (pen.rng.random() < 0.5)) // 2

    def along(side: int, share: float) -> Place:
        (a, b), (c, d) = plate[side : side + 2]
        return a + (c - a) * share, b + (d - b) * share

    start, end = along(0, pen.between(0.35, 0.65)), along(other, pen.between(0.3, 0.7))
    return [start, *plate[1 : other + 1], end], [end, *plate[other + 1 :], start]


def pane(pen: Pen, width: float, height: float) -> None:
    """Ground fused to glass, and broken into plates that have drifted a little apart."""
    angles = [pen.between(-0.3, 0.3) + n * 1.257 for n in range(5)]
    side = either_way(pen)
    pieces = [[(side * cos(angle), sin(angle)) for angle in angles]]
    for _ in range(int(width / 3)):
        pieces += _cracked(pen, pieces.pop(0))
    plates, glints = [], []
    for piece in pieces:
        outline = line(*piece) * (width * 0.47, height * 0.45)
        middle = outline.sum(axis=0) / len(piece)
        plates.append(outline * (0.9, 0.84) + middle * (0.14, 0.24) - (0, height / 2 + 0.1))
        if np.ptp(outline, axis=0).prod() > 11:
            glints += _glint(middle[0] * 1.04, middle[1] * 1.08 - height / 2 - 0.1, 0.5)
    pen.fill(*(plate + np.array([0.14, 0.28]) for plate in plates))
    pen.paths.append(outlined(*plates, width=HAIR))
    pen.stroke(*glints, width=HAIR)


def ribs(pen: Pen, width: float, height: float) -> None:
    """Something long dead, lying open to the suns."""
    for n in range(4):
        x, tall = width * (0.3 - 0.22 * n), height * (0.98 - 0.09 * (n - 1) ** 2) * pen.between(0.9, 1)
        bone = sweep((x, -0.2), (x - tall * 0.32, -tall * 0.7), (x + tall * 0.28, -tall + 0.1), steps=7)
        form(pen, limb(bone, 0.8, 0.8, 0.55, 0.05), 0.16, 0.12)
    level(pen, (-width * 0.49, width * 0.49, -0.1))


def _steam(pen: Pen, x: float, y: float, tall: float, drift: float) -> None:
    """Billows that grow as they rise. Round-ended dots make each one from two points."""
    billows = []
    for n in range(9):
        up = (n / 8) ** 1.25
        size = tall * (0.09 + 0.27 * up) * pen.between(0.85, 1.1)
        along = drift * (up**2 * 1.1 - 0.3 * sin(up * 4)) + (-1) ** n * size * 0.32
        billows.append((x + along, y - 0.2 - up * tall * 0.72, size))
    for a, b, size in billows:
        pen.dots([(a + 0.05, b + 0.03)], size + 0.42)
    for a, b, size in billows:
        pen.stroke(line((a, b), (a + 0.02, b)), width=size, ink="white")
    pen.stroke(*(arc(a, b, size / 2, size / 2, 10, 110, 4) for a, b, size in billows[5::3]), width=HAIR)


def _chimney(pen: Pen, x: float, y: float, half: float, tall: float, tiers: int) -> None:
    """A cone of crust, laid down in terraces."""
    for n in range(tiers):
        low, high = half * 0.62**n, half * 0.62 ** (n + 1) * 1.12
        foot, top = y - tall * n / tiers, y - tall * (n + 1) / tiers
        right = sweep((x + high, top), (x + high, foot - 0.3), (x + low, foot), steps=3)
        left = sweep((x - low, foot), (x - high, foot - 0.3), (x - high, top), steps=3)
        outline = joined(left, arc(x, top, high, high * 0.25, 180, 360, 6), right)
        pen.body(outline, 0)
        pen.stroke(outline)
        pen.fill(joined(right, line((x + low * 0.55, foot + 0.1), (x + high * 0.55, top + 0.15))))
        runnel = line((x + high * 0.2, top + 0.3), (x + low * 0.2, foot))
        pen.stroke(arc(x, top, high, high * 0.25, 0, 180, 6), runnel, width=HAIR)
    pen.fill(oval(x, top, high, high * 0.3))


def vent(pen: Pen, width: float, height: float) -> None:
    tall, side = height * pen.between(0.24, 0.42), either_way(pen)
    x = -side * width * 0.12
    _steam(pen, x, -tall - 0.9, height - tall - 0.9, side * width * 0.24)
    _chimney(pen, x, -0.8, width * 0.33, tall, 2 + (tall > 3.5))
    if width > 7 and pen.rng.random() < 0.6:
        _chimney(pen, side * width * 0.27, -0.4, width * 0.15, tall * 0.55, 2)
    level(pen, (-width * 0.49, width * 0.05, -0.4), (-width * 0.2, width * 0.35, 0))


def adrift(pen: Pen, width: float, height: float) -> None:
    """A stone that hangs over its own shadow."""
    rock = points(
        "-0.45,-0.72 -0.3,-0.92 0.05,-0.98 0.36,-0.88 0.45,-0.66 0.26,-0.56 "
        "0.14,-0.32 -0.02,-0.42 -0.14,-0.38 -0.28,-0.58"
    )
    rock = (rock + [(pen.between(-0.04, 0.04), pen.between(0, 0.06)) for _ in rock]) * (width, height)
    pen.body(rock, 0.2)
    pen.fill(joined(rock[4:8], line((width * 0.08, -height * 0.66))))
    pen.stroke(joined(rock[:1], line((-width * 0.1, -height * 0.64)), rock[4:5]), width=HAIR)
    level(pen, (-width * 0.25, width * 0.4, -0.35), (-width * 0.08, width * 0.25, 0))
