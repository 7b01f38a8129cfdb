"""The parts of a world's art, and the pen that draws its symbols."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import pairwise, starmap
from math import dist
from random import Random

import numpy as np
from msgspec import Struct

from sunbright.rules.route import Land
from sunbright.scene.marks import Ink, Path, Points, Symbol, symbol
from sunbright.scene.shapes import line, outlined, resampled, ribbon, smoothed, solid, turned

Shape = Points | str  # A string is points as "x,y x,y".


def points(shape: Shape) -> Points:
    if isinstance(shape, str):
        return np.array(shape.replace(",", " ").split(), dtype=np.float64).reshape(-1, 2)
    return shape


def curve(shape: Shape, closed: bool = False) -> Points:
    return smoothed(points(shape), 2, closed)


def hatching(shape: Shape, angle: float, gap: float) -> list[Points]:
    """Parallel strokes that fill an outline."""
    a = turned(points(shape), -angle)
    b = np.roll(a, -1, axis=0)
    levels = np.arange(a[:, 1].min() + gap / 2, a[:, 1].max(), gap)[:, None]
    crosses = (a[:, 1] <= levels) != (b[:, 1] <= levels)
    xs = a[:, 0] + (levels - a[:, 1]) / (b[:, 1] - a[:, 1] + 1e-12) * (b[:, 0] - a[:, 0])
    ends = np.sort(np.where(crosses, xs, np.inf), axis=1)
    found = np.isfinite(ends)
    strokes = turned(np.column_stack([ends[found], np.broadcast_to(levels, ends.shape)[found]]), angle)
    return [stroke for stroke in strokes.reshape(-1, 2, 2) if abs(stroke[0] - stroke[1]).sum() > 0.15]


@cache
def _shares(count: int) -> Points:
    return np.linspace(0, 1, count)


class Pen:
    """Collects one symbol's paths, back to front."""

    def __init__(self, rng: Random, variant: int = 0) -> None:
        self.rng = rng
        self.variant = variant
        self.side = -1 if variant % 2 else 1  # Turns a plan about, while the light stays on the left.
        self.paths: list[Path] = []

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.rng.random()

    def stroke(self, *shapes: Shape, width: float = 0.2, ink: Ink = "black") -> None:
        self.paths.append(Path([points(shape) for shape in shapes], width, ink))

    def body(self, shape: Shape, width: float = 0.26) -> None:
        """A white shape that hides what is behind it; a `width` of 0 leaves it unlined."""
        self.paths.append(outlined(points(shape), width=width))

    def fill(self, *shapes: Shape, ink: Ink = "black") -> None:
        self.paths.append(solid(*map(points, shapes), ink=ink))

    def roof(self, shape: Shape) -> None:
        """Red, which only a settlement may use."""
        self.paths.append(Path([points(shape)], 0.18, fill="red", closed=True))

    def halo(self, shape: Shape) -> None:
        """White round the place of a dark shape, to part it from another when red prints as black."""
        self.paths.append(outlined(points(shape), width=0.6, ink="white"))

    def nib(self, shape: Shape, *widths: float) -> None:
        """A line that passes through these widths from end to end."""
        course = points(shape)
        course = resampled(course, 0.3) if len(course) < len(widths) else course
        swell = np.interp(_shares(len(course)), _shares(len(widths)), widths)
        self.fill(ribbon(course, swell))

    def hatch(self, shape: Shape, angle: float = 60, gap: float = 0.5) -> None:
        self.stroke(*hatching(shape, angle, gap), width=0.14)

    def dots(self, places: Sequence[Sequence[float]], size: float = 0.22) -> None:
        self.stroke(*(line((x, y), (x + 0.02, y)) for x, y in places), width=size)


class Motif(Struct, frozen=True):
    """A kind of symbol. `draw` is given a pen and `size`, and varies by the pen's chance."""

    name: str
    draw: Callable[[Pen, float, float], None]
    size: tuple[float, float]  # Width and height in mm, which the drawing must keep within.
    variants: int = 1
    suits: tuple[str, ...] = ()  # Lands, or else "coast" or "river". Empty means anywhere.
    tag: str = ""  # Names its drawing in a file, where `name` is a player's and might mean another.

    @property
    def stamp(self) -> str:
        return self.tag or self.name


def drawn(motif: Motif, variant: int = 0) -> Symbol:
    return _drawn(motif, variant % motif.variants)


@cache
def _drawn(motif: Motif, variant: int) -> Symbol:
    name = f"{motif.stamp}{variant}"
    pen = Pen(Random(name), variant)
    motif.draw(pen, *motif.size)
    return symbol(name, pen.paths)


@cache
def ink_of(motif: Motif) -> float:
    """Roughly how many square millimetres one of these blackens."""
    area = 0.0
    for path in drawn(motif).paths:
        for stroke in path.lines if path.width else ():
            area += path.width * sum(starmap(dist, pairwise(stroke.tolist())))
        for outline in path.lines if path.fill == "black" else ():
            x, y = (outline - outline[0]).T
            area += abs(float(x[:-1] @ y[1:] - x[1:] @ y[:-1])) / 2
    return area


class Sowing(Struct, frozen=True):
    """How a motif is scattered over its land."""

    motif: Motif
    apart: tuple[float, float]  # Least distance between two of them, across and down.
    cover: float = 0.6  # The share of the land that it grows on, thickest first.
    pointed: bool = False  # It narrows upward, so fits where its box would not.
    crops: bool = False  # It may run under the frame.
    flocks: bool = False  # One left standing alone is removed.
    alone: bool = False  # It must not touch even its own land's other symbols.
    most: int = 2000
    from_difficulty: int = 0


class Art(Struct, frozen=True):
    lands: Mapping[Land, Sequence[Sowing]]  # Largest first. Each land's last must fit in 5 by 5 mm.
    open_ground: Sequence[Sowing]
    # Saved journeys hold the names of these two kinds of motif, so none may be renamed or removed.
    settlements: Sequence[Motif]  # At most 22 by 14 mm.
    landmarks: Sequence[Motif]  # At most 14 by 11 mm.
    afloat: Sequence[Motif]
    ripple: Motif
    compasses: Sequence[Motif]  # Drawn about their centre, 16 mm across.
    stand_ins: Mapping[Land, Land] = {}  # Pictures are composed in wayfarer's lands. These play their parts.
    flooded: bool = False  # Its pictures stand in level water, and not on hills.

    def playing(self, land: Land) -> Sequence[Sowing]:
        return self.lands[self.stand_ins.get(land, land)]

    def nth(self, land: Land, n: int) -> Motif:
        """Of the land that plays this one, counting from its largest symbol; or else its smallest."""
        sowings = self.playing(land)
        return sowings[min(n, len(sowings) - 1)].motif

    @property
    def inland(self) -> list[Motif]:
        """The landmarks for a picture that has no water."""
        dry = [motif for motif in self.landmarks if not {"coast", "river"} & set(motif.suits)]
        return dry or list(self.landmarks)
