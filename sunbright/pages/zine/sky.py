"""The sky of a cover, cut like a woodblock: at dawn, at dusk or by night."""

from collections.abc import Sequence
from math import cos, sin
from random import Random
from typing import Literal

import numpy as np

from sunbright.rules.world import World
from sunbright.scene.marks import Box, Ink, Path, Points
from sunbright.scene.shapes import arc, circle, line, outlined, rectangle, ribbon, smoothed, solid, turned

Hour = Literal["dawn", "dusk", "night"]
Disc = tuple[float, float, float]  # x, y and radius.


def rays(sun: Disc, count: int, long: float, short: float, width: float) -> list[Points]:
    """Spikes round a disc, long and short by turns."""
    x, y, radius = sun
    foot = radius * 1.12
    return [
        turned(
            line((foot, -width / 2), (foot + (short if n % 2 else long), 0), (foot, width / 2)),
            360 * n / count,
            x,
            y,
        )
        for n in range(count)
    ]


def _rising(box: Box, sun: Disc, below: float, black: bool) -> list[Path]:
    """A spiked sun in dotted rings, which stop short of the title."""
    x, y, radius = sun
    dots = []
    for ring in np.arange(radius + 3.5, box[2] - box[0], 1.9):
        around = arc(x, y, ring, ring, 170, 370, int(ring * 3.5 / (0.7 + ring / 45)))
        dots += [line(dot, (dot[0] + 0.02, dot[1])) for dot in around[around[:, 1] > below].tolist()]
    spikes = rays(sun, 32, 11, 6, radius * 0.17)
    return [
        Path(dots, 0.36, "red"),
        Path(spikes, 1.2, "white", "white", closed=True),
        solid(*spikes, ink="red"),
        outlined(circle(*sun), width=0.7) if black else solid(circle(*sun), ink="red"),
    ]


def _fading(box: Box, solid_to: float, ink: Ink, rng: Random) -> list[Path]:
    """Solid behind the title, then in lines that thin towards the horizon."""
    left, top, right, bottom = box
    xs, pitch, phase = np.linspace(left - 1, right + 1, 40), 1.45, rng.random() * 6
    ys = np.arange(solid_to, bottom, pitch)
    strokes = []
    for n, y in enumerate(ys):
        weight = (1 - n / len(ys)) ** 1.7
        swell = np.sin(xs / 11 + phase + n * 0.5) * 0.2 + np.sin(xs / 4.7 + n * 1.9) * 0.07
        widths = np.clip(pitch * (weight * (1 + swell) + 0.06), 0.14, pitch * 0.98)
        strokes.append(ribbon(np.column_stack([xs, np.full_like(xs, y)]), widths))
    return [solid(rectangle((left - 1, top - 1, right + 1, solid_to)), ink=ink), solid(*strokes, ink=ink)]


def _stars(box: Box, words: Sequence[Box], rng: Random) -> list[Path]:
    left, top, right, bottom = box
    sparkle = np.concatenate([turned(line((1, 0), (0.2, 0.2)), 90 * n) for n in range(4)])
    stars = []
    for n in range(120):
        x, y = left + rng.random() * (right - left), top + rng.random() * (bottom - top)
        if not any(box[0] < x < box[2] and box[1] < y < box[3] for box in words):
            size = rng.random()
            stars.append(circle(x, y, 0.18 + size * 0.16) if n % 5 else sparkle * (0.8 + size) + (x, y))
    return [solid(star, ink="white") for star in stars]


def _birds(sun: Disc, rng: Random) -> list[Path]:
    """A skein that climbs across the sun. Three birds abreast would give it a face."""
    x, y, radius = sun
    wings = smoothed(line((-2, 0.1), (-0.9, -0.9), (0, 0.3)))
    way = 1 if rng.random() < 0.5 else -1
    flock = []
    for across, up, size in ((-0.52, 0.1, 1.25), (-0.06, 0.4, 0.95), (0.3, 0.2, 0.75), (0.3, 0.62, 0.6)):
        at, tilt = (x + way * across * radius, y - up * radius), -way * (6 + 14 * rng.random())
        both = [turned(wings * (side * size, size), tilt, *at) for side in (1, -1)]
        flock.append(Path(both, 0.12 + 0.24 * size))
    return flock


def _ringed_planet(x: float, y: float, radius: float, tilt: float) -> list[Path]:
    def ring(start: float) -> Points:
        outer, inner = (arc(0, 0, radius * r, radius * r * 0.27, start, start + 180, 24) for r in (2.0, 1.4))
        return turned(np.concatenate([outer, inner[::-1]]), tilt, x, y)

    latitudes = [
        turned(arc(0, radius * sin(a), radius * cos(a), radius * 0.2 * cos(a), 0, 180), tilt, x, y)
        for a in (-0.9, -0.65, -0.4)
    ]
    return [
        solid(circle(x, y, radius + 1), ink="white"),
        outlined(ring(180), width=0.3),
        outlined(circle(x, y, radius), width=0.4),
        Path(latitudes, 0.16),
        outlined(ring(0), width=0.3),
    ]


def sky(
    box: Box, hour: Hour, sun: Disc, words: Sequence[Box], world: World, black: bool, rng: Random
) -> list[Path]:
    """`box` ends at the horizon. Except at dawn, the sky behind the `words` is solid.

    In `black` ink the sun is left white, as a solid one would be an eclipse.
    """
    x, y, radius = sun
    below = words[-1][3]
    if hour == "dawn":
        paths = _rising(box, sun, below, black)
    else:
        paths = _fading(box, below + 1, "red" if hour == "dusk" else "black", rng)
        if hour == "night":
            paths += _stars((*box[:3], below + 2), words, rng)
            paths.append(solid(circle(x, y, radius + 1.3), ink="white"))
            paths.append(outlined(circle(*sun), width=0.4) if black else solid(circle(*sun), ink="red"))
        else:
            paths.append(solid(*rays((x, y, radius * 0.85), 32, 12, 7.5, radius * 0.18), ink="white"))
            paths.append(solid(circle(*sun), ink="white"))
            paths.append(Path([circle(x, y, radius - 1)], 0.5, "red", closed=True))
    aside = box[0] + 17 if x > (box[0] + box[2]) / 2 else box[2] - 17
    if world.sky == "ringed-planet":
        paths += _ringed_planet(aside, below + 10, 4 + rng.random() * 1.5, rng.random() * 50 - 25)
    elif hour != "night":
        paths += _birds(sun, rng)
    return paths
