"""The country on a cover, seen from a hill: a range, rolling ground, and a road with dice on it."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

import numpy as np
from msgspec import Struct

from sunbright.land.art.kit import Art, Motif, drawn
from sunbright.pages.dice import die_symbol
from sunbright.rules.chance import die, pick, shuffled
from sunbright.rules.route import Land
from sunbright.scene.marks import Box, Path, Points, Stamp
from sunbright.scene.shapes import line, outlined, ribbon, solid

_MOST_ENLARGED = 3.0
_CLIMATES: tuple[tuple[Land, Land, Land], ...] = (
    ("pines", "farms", "woods"),
    ("woods", "marsh", "pines"),
    ("pines", "woods", "marsh"),
    ("woods", "farms", "woods"),
    ("hills", "dunes", "pines"),
    ("pines", "hills", "woods"),
)


def standing(motif: Motif, x: float, y: float, scale: float, rng: Random) -> Stamp:
    return Stamp(drawn(motif, int(rng.random() * motif.variants)), x, y, scale)


def _bounds(stamp: Stamp) -> Box:
    left, top, right, bottom = (side * stamp.scale for side in stamp.symbol.box)
    return stamp.x + left, stamp.y + top, stamp.x + right, stamp.y + bottom


def _meet(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


class _View(Struct):
    """`box` runs from the horizon to the foot of the picture; `taken` is where nothing more may stand."""

    box: Box
    road: Points
    widths: Points
    taken: list[Box]

    def scale(self, y: float) -> float:
        return 0.75 + 1.35 * (y - self.box[1]) / (self.box[3] - self.box[1])

    def free(self, box: Box) -> bool:
        x, y, reach = self.road[:, 0], self.road[:, 1], self.widths / 2 + 0.7
        on_road = (x + reach > box[0]) & (x - reach < box[2]) & (y + reach > box[1]) & (y - reach < box[3])
        return not on_road.any() and not any(_meet(box, other) for other in self.taken)


def _view(box: Box, goal: float, rng: Random) -> _View:
    """The road swings less, and narrows, as it nears the horizon."""
    left, top, right, bottom = box
    near = np.linspace(0, 1, 220)
    side = 1 if goal < (left + right) / 2 else -1
    swing = side * np.sin(near**0.85 * np.pi * (2.75 + 0.2 * rng.random())) * (9 + 22 * near)
    x = goal + ((left + right) / 2 - goal) * near + swing
    road = np.column_stack([x, top + (bottom + 5 - top) * near**1.55])
    return _View(box, road, 0.45 + 5.2 * near**1.9, [])


def _range(art: Art, box: Box, gap: float, rng: Random) -> list[Stamp]:
    """Highest at the edges, and falling to a pass where the sun stands."""
    left, horizon, right, _ = box
    motifs = [sowing.motif for sowing in art.playing("peaks")[:3]]
    peaks = []
    for row, (tallest, foot) in enumerate(((27.0, 1.5), (13.0, 3.0))):
        for side, edge in ((-1, left), (1, right)):
            x = edge - side * rng.random() * 7
            while (away := (x - gap) * side) > 7:
                height = min(tallest, 3.5 + away * (0.3 if row else 0.6)) * (0.8 + 0.25 * rng.random())
                motif = min(motifs, key=lambda motif: abs(motif.size[1] * 1.35 - height))
                scale = min(height / motif.size[1], _MOST_ENLARGED)
                peaks.append(standing(motif, x, horizon + foot, scale, rng))
                x -= side * max(4.0, motif.size[0] * scale * (0.42 + 0.2 * rng.random()))
    return peaks


def _crest(view: _View, depth: float, level: bool, rng: Random) -> Points:
    left, top, right, bottom = view.box
    x = np.linspace(left - 1, right + 1, 120)
    roll = np.sin(x / (13 + 6 * rng.random()) + rng.random() * 7) + 0.3 * np.sin(x / 6.5 + rng.random() * 7)
    return np.column_stack([x, top + (bottom - top) * depth + roll * (0 if level else 0.6 + 5 * depth)])


def _slope(view: _View, crest: Points) -> list[Path]:
    """A rise of ground, shaded where it falls away from the light."""
    left, _, right, bottom = view.box
    scale = view.scale(crest[:, 1].mean())
    fall = np.gradient(crest[:, 1], crest[:, 0])
    shade = [
        line((x, y), (x - long * 0.55, y + long))
        for (x, y), long in zip(crest, np.minimum(fall * 11, 2.6) * scale, strict=True)
        if long > 0.3
    ]
    ground = np.concatenate([crest, line((right + 1, bottom + 1), (left - 1, bottom + 1))])
    edge = ribbon(crest, scale * np.clip(0.3 + fall * 0.6, 0.18, 0.5))
    return [outlined(ground, width=0), Path(shade, 0.14), solid(edge)]


def _sown(view: _View, art: Art, land: Land, upper: Points, lower: Points, rng: Random) -> list[Stamp]:
    """The land's symbols between two crests, in clumps."""
    left, _, right, _ = view.box
    stamps: list[Stamp] = []
    phase = rng.random() * 7
    for sowing in (*art.playing(land), art.open_ground[-1]):
        kin: list[Stamp] = []
        for _ in range(150):
            x, depth = left + rng.random() * (right - left), rng.random()
            top, bottom = (float(np.interp(x, *crest.T)) for crest in (upper, lower))
            y = top + 1 + depth * (bottom - top)
            scale = view.scale(y)
            stamp = standing(sowing.motif, x, y, scale, rng)
            bounds, (across, down) = _bounds(stamp), sowing.apart
            clumped = sowing.alone or np.sin(x / 8 + phase + y / 9) < sowing.cover * 1.6 - 0.9
            crowded = any(abs(x - o.x) < across * scale and abs(y - o.y) < down * scale for o in kin)
            # What lies flat, like a field or a pool, cannot stick up over a crest.
            flat = sowing.alone and (bounds[1] < top - 1 or y > bottom - 1)
            if len(kin) == sowing.most or flat or crowded or not clumped or not view.free(bounds):
                continue
            if not (sowing.alone and any(_meet(bounds, _bounds(other)) for other in stamps + kin)):
                kin.append(stamp)
        view.taken += [_bounds(stamp) for stamp in kin if sowing.alone]
        stamps += kin
    return stamps


def _landmark(view: _View, motif: Motif, crest: Points, rng: Random) -> list[Stamp]:
    for x, y in shuffled(rng, crest[14:-14].tolist()):
        stamp = standing(motif, x, y + 2.5, view.scale(y) * 1.1, rng)
        if view.free(_bounds(stamp)):
            view.taken.append(_bounds(stamp))
            return [stamp]
    return []


def _dice(view: _View, rng: Random) -> list[Stamp]:
    """Between the road's bends, so that its curves still show."""
    heading = np.sign(np.diff(view.road[:, 0]))
    bends = np.flatnonzero(heading[1:] != heading[:-1]).tolist()
    straights = [round(a * 0.45 + b * 0.55) for a, b in pairwise([*bends, len(view.road)])]
    dice = []
    for n, face in zip(straights[:3], shuffled(rng, range(1, 7)), strict=False):
        x, y = view.road[n]
        scale = 0.2 + 2.1 * n / len(view.road)
        if y > view.box[3] - 6 * scale:
            break
        dice.append(Stamp(die_symbol(face), x, y, scale, pick(rng, (-1, 1)) * (7 + 2.5 * die(rng))))
    view.taken += map(_bounds, dice)
    return dice


def landscape(box: Box, sun_x: float, art: Art, rng: Random) -> Sequence[Path | Stamp]:
    """Back to front. The top of `box` is the horizon, and the road makes for the sun."""
    view = _view(box, sun_x, rng)
    crests = [_crest(view, depth, art.flooded, rng) for depth in (0.0, 0.24, 0.56)]
    crests.append(line((box[0], box[3] + 4), (box[2], box[3] + 4)))
    dice = _dice(view, rng)
    landmarks = _landmark(view, pick(rng, art.inland), crests[1], rng)
    marks: list[Path | Stamp] = []
    for n, land in enumerate(pick(rng, _CLIMATES)):
        if n == 0 or not art.flooded:  # Water has no edge but the horizon.
            marks += _slope(view, crests[n])
        if n == 0:
            marks += _range(art, box, sun_x, rng)
        stamps = _sown(view, art, land, crests[n] + (0, 3 * (n == 0)), crests[n + 1], rng)
        marks += sorted(stamps + (landmarks if n == 1 else []), key=lambda stamp: stamp.y)
    road = [
        solid(ribbon(view.road, view.widths + 1), ink="white"),
        solid(ribbon(view.road, view.widths), ink="red"),
    ]
    return [*marks, *road, *dice]
