"""A world's water, as a function of its seed and a position; and the window on it that a spread shows."""

from math import degrees

import numpy as np
import shapely
from contourpy import contour_generator
from msgspec.structs import replace

from sunbright.land.ground import Field, Grid, generator
from sunbright.rules.country import Window
from sunbright.rules.page_format import Position
from sunbright.scene.marks import Points
from sunbright.scene.shapes import resampled

_LAP = 400  # mm along the coast, each way from the world's origin.
_SLACK = 11.0  # mm. Further than this from the shore, its small bays and rocks change nothing.
_CANDIDATES = 120
_LEAST_SHARE = 0.05  # Of the frame. Less sea than this has no room for its name.
_NEAR_AN_END = 24.0
_FURTHEST_IN = 3.5  # mm that water may reach into the land kept dry round a route.
_LEAST_OUTLINE = 12  # Points, about a millimetre apart. Anything smaller is a speck.


class Waters:
    """`along` runs with the coast and `out` runs out to sea, in mm. A lake lies about the origin."""

    def __init__(self, seed: str, kind: str, reach: Position = (0, 0)) -> None:
        """`reach` is half a lake's length and breadth."""
        rng = generator(seed, "waters")
        self.kind, self.reach = kind, reach
        self._knots = rng.uniform(-1, 1, 64 * 64)
        along = np.arange(-_LAP, _LAP + 1.0)
        gulfs, bays = self._noise(along, along * 0, 58), self._noise(along, along * 0 + 99, 21)
        self._shore = 34 * gulfs + 7 * bays
        if kind == "estuary":
            self._shore = 0.5 * self._shore - 40 * np.exp(-abs(along) / 12)
        self._slope = np.diff(self._shore, append=0)
        self._far_shore = self._shore + 25 + 5 * self._noise(along, along * 0 - 99, 25)
        middles = np.arange(-_LAP, _LAP, 21) + rng.uniform(-5, 5, 39)
        self._isles = np.column_stack(
            [middles, self.shore(middles) + rng.uniform(11, 25, 39), rng.uniform(2.2, 5.6, 39)]
        )

    def _noise(self, along: Points, out: Points, size: float) -> Points:
        (across, column), (down, row) = np.modf(along / size + 640), np.modf(out / size + 640)
        across, down = (part * part * (3 - 2 * part) for part in (across, down))
        first = column.astype(np.intp) + row.astype(np.intp) * 64
        a, b, c, d = (self._knots.take((first + step) & 4095) for step in (0, 1, 64, 65))
        top = a + (b - a) * across
        hills: Points = top + (c + (d - c) * across - top) * down
        return hills

    def shore(self, along: Points) -> Points:
        """How far out the coast lies, less its small bays."""
        place = (along + _LAP).clip(0.0, 2.0 * _LAP)
        cells = place.astype(np.intp)
        out: Points = self._shore.take(cells) + self._slope.take(cells) * (place - cells)
        return out

    def roughly_wet(self, along: Points, out: Points) -> Points:
        """Above zero on the water, and about the distance from the shore."""
        if self.kind == "lake":
            long, broad = self.reach
            wet: Points = broad * (1 - np.sqrt((along / long) ** 2 + (out / broad) ** 2))
            return wet
        cells = np.clip(along + _LAP + 0.5, 0, 2 * _LAP).astype(np.intp)
        wet = out - self._shore.take(cells)
        return np.minimum(wet, self._far_shore.take(cells) - out) if self.kind == "strait" else wet

    def wet(self, along: Points, out: Points) -> Points:
        if self.kind == "estuary":
            along = along + 3.5 * np.sin(out / 8)
        wet = self.roughly_wet(along, out)
        if self.kind == "islands":
            isles, at_sea = self._isles, wet > -_SLACK
            isles = isles[(along.min() < isles[:, 0]) & (isles[:, 0] < along.max())]
            middle, offshore, radius = isles.T[:, :, None]
            apart = np.sqrt(((along[at_sea] - middle) * 0.62) ** 2 + (out[at_sea] - offshore) ** 2) - radius
            wet[at_sea] = np.minimum(wet[at_sea], apart.min(axis=0, initial=np.inf))
        near = abs(wet) < _SLACK
        along, out = along[near], out[near]
        coves = 3.8 * self._noise(along, out, 10) + 1.9 * self._noise(along, out, 4.3)
        wet[near] += (coves + 0.8 * self._noise(along, out, 2.1)) * (
            1 - np.square(np.square(wet[near] / _SLACK))
        )
        return wet


def _window(x: float, y: float, turn: float) -> Window:
    """From where the world's origin lies on the spread, and how far the world is turned there, in radians."""
    back = Window(0, 0, -degrees(turn))
    return Window(*back.on_world(-x, -y), back.turn)


def _seaward(window: Window, by: float) -> Window:
    """With the sea drawn back from the spread."""
    return replace(window, y=window.y - by)


def _on_worlds(points: Points, x: Points, y: Points, turn: Points) -> tuple[Points, Points]:
    """A row for each of many windows."""
    dx, dy, c, s = points[:, 0] - x[:, None], points[:, 1] - y[:, None], np.cos(turn), np.sin(turn)
    return dx * c[:, None] + dy * s[:, None], dy * c[:, None] - dx * s[:, None]


def _frame_samples(grid: Grid) -> Points:
    left, top, right, bottom = grid.page.frame
    across, down = np.meshgrid(np.linspace(left + 4, right - 4, 22), np.linspace(top + 4, bottom - 4, 12))
    return np.column_stack([across.ravel(), down.ravel()])


def coastal_window(
    waters: Waters, grid: Grid, dry: Points, ends: Points, share: float, rng: np.random.Generator
) -> Window | None:
    """One that keeps the outline `dry` on land and shows about `share` of sea, by an end if it can."""
    left, top, right, bottom = grid.page.frame
    turn = rng.uniform(0, 2 * np.pi, _CANDIDATES)
    x, y = rng.uniform(left, right, _CANDIDATES), rng.uniform(top, bottom, _CANDIDATES)
    if waters.kind != "estuary":  # An estuary lies at the origin; any other coast goes on and on.
        slide = rng.uniform(-200, 200, _CANDIDATES)
        x, y = x + slide * np.cos(turn), y + slide * np.sin(turn)
    depths = [
        out - waters.shore(along)
        for along, out in (_on_worlds(points, x, y, turn) for points in (dry, _frame_samples(grid), ends))
    ]
    # Each window is slid out to sea until the route is dry, and the sea no larger than its share.
    deepest = np.sort(depths[1], axis=1)
    back = np.maximum(depths[0].max(axis=1), deepest[:, -int(share * deepest.shape[1])])
    depth = depths[1] - back[:, None]
    shown = (depth > 0).mean(axis=1)
    score = shown / share + 0.2 * (back - depths[2].max(axis=1) < _NEAR_AN_END)
    score += 0.012 * np.minimum(depth.max(axis=1), 30) + rng.uniform(0, 0.15, _CANDIDATES)
    if waters.kind == "strait":
        score[(depth > 31).mean(axis=1) < 0.02] = -1
    if waters.kind == "estuary":
        head = waters.shore(np.zeros(1)) + back
        head_x, head_y = x - np.sin(turn) * head, y + np.cos(turn) * head
        inside = np.minimum.reduce([head_x - left, right - head_x, head_y - top, bottom - head_y])
        score[inside < 24] = -1
    score[shown < _LEAST_SHARE] = -1
    best = int(score.argmax())
    if score[best] < 0:
        return None
    window = _seaward(_window(x[best], y[best], turn[best]), float(back[best]))
    for _ in range(2):
        window = _seaward(window, max(0.0, float(waters.wet(*window.on_world(*dry.T)).max())))
    if waters.kind == "estuary":  # Its head is thin enough to slip between the outline's points.
        reach = float(waters.wet(*window.on_world(*resampled(dry, 0.5).T)).max())
        return _seaward(window, reach) if reach > _FURTHEST_IN else window
    return window


def lake_window(waters: Waters, grid: Grid, dry: Points, rng: np.random.Generator) -> Window | None:
    """One with the whole lake in the frame, on one page or nearly, and clear of the outline `dry`."""
    (left, top, right, bottom), (long, broad) = grid.page.frame, waters.reach
    count = 2 * _CANDIDATES
    x = rng.uniform(left + long + 3, right - long - 3, count)
    y = rng.uniform(top + broad + 5, bottom - broad - 5, count)
    turn = rng.uniform(-0.35, 0.35, count)
    wettest = waters.roughly_wet(*_on_worlds(dry, x, y, turn)).max(axis=1)
    fits = (wettest < -1) & (abs(x - grid.page.fold) > 20) & ~shapely.contains_xy(shapely.Polygon(dry), x, y)
    best = int(np.where(fits, abs(wettest + 5), np.inf).argmin())
    return _window(x[best], y[best], turn[best]) if fits[best] else None


def bodies_in(waters: Waters, window: Window, grid: Grid, most: int = 8) -> list[Points]:
    """The outline of each water that the window shows, largest first, and after each those of its islands."""
    x, y = grid.x.astype(np.float64), grid.y.astype(np.float64)
    wet: Field = waters.wet(*window.on_world(x, y)).astype(np.float32)
    tracer = contour_generator(grid.x[0], grid.y[:, 0], wet, fill_type="OuterOffset")
    bodies = []
    for points, offsets in zip(*tracer.filled(0, np.inf), strict=True):
        outline, *isles = np.split(points, offsets[1:-1])
        if len(outline) > _LEAST_OUTLINE:
            body = shapely.Polygon(outline, [isle for isle in isles if len(isle) > _LEAST_OUTLINE])
            bodies.append((shapely.clip_by_rect(body, *grid.page.frame).area, body))
    shown = [body for area, body in sorted(bodies, key=lambda one: -one[0])[:most] if area]
    return [
        shapely.get_coordinates(ring) for body in shown for ring in shapely.get_rings(body.simplify(0.08))
    ]
