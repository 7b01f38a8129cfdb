"""Finds a way across a campaign's world: dice on a spread, and the window that lays them on the land.

Many routes are weighed at once on a coarse chart of the ground. The best are then wound and checked exactly.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

import numpy as np
import shapely
from msgspec import Struct

from sunbright.land.continent import Continent
from sunbright.land.ground import Field, Grid, at, generator
from sunbright.pages.survey.ways import roads_of
from sunbright.plot.between import Routes, routes_spanning
from sunbright.plot.drop import SPACING, drop
from sunbright.plot.field import APART
from sunbright.plot.room import awkwardness, crowding
from sunbright.rules.country import Window
from sunbright.rules.known_world import KnownWorld, Mapped
from sunbright.rules.page_format import A6, PageFormat
from sunbright.rules.route import Die
from sunbright.scene.marks import Points
from sunbright.scene.shapes import grown

FURTHEST = 185.0  # mm. No spread holds two places that lie further apart.
_CELL, _REACH = 3.0, 210.0  # Of the chart, round the start.
_CHART = Grid(PageFormat("chart", _REACH / _CELL, 0, (0, 0, 2 * _REACH / _CELL, 2 * _REACH / _CELL - 8)))
_FROM_SEA, _FROM_PLACE = 7.0, 9.0
_ROOMY, _CLOSE = 19.0, 7.0  # mm from an earlier road: in open country, and where there is no choice.
_BAND = (
    -90.0,
    150.0,
)  # The middle and half the depth of the land that journeys keep to, as a poster is wide.
_FAR = 24.0
_PARTING = 0.3  # Roads that meet must part by this much for each mm.
_UNLIKE = 0.6  # Radians between two turns.
_TURNS, _TRIED, _ROUNDS, _WOUND = 60, 300, 3, 6
# By number of Passages: the share of the frame that may be sea before the writing is squeezed.
_MOST_SEA = {1: 0.34, 2: 0.28, 3: 0.22, 4: 0.16, 5: 0.11, 6: 0.08}
_MIDDLE = complex((A6.frame[0] + A6.frame[2]) / 2, (A6.frame[1] + A6.frame[3]) / 2)
_FRAME = _MIDDLE + (np.linspace(-90, 90, 13)[:, None] + 1j * np.linspace(-44, 44, 7)).ravel()

Complex = np.typing.NDArray[np.complex128]


class Way(Struct, frozen=True):
    dice: tuple[Die, ...]
    window: Window


def _complex(points: Points) -> Complex:
    return (points[..., 0] + 1j * points[..., 1]).astype(np.complex128)


class Bearings:
    """The ways out of one place."""

    def __init__(self, world: KnownWorld, land: Continent, start: Mapped) -> None:
        self.land, self.start, self.origin = land, start, complex(start.x, start.y)
        roads = (
            np.array(leg.road)
            for leg in world.legs
            if abs(complex(*leg.road[0]) - self.origin) < 2.4 * _REACH
        )
        self.roads = list(roads)
        self.places = [
            place
            for place in world.places().values()
            if place.role in ("town", "landmark")
            and 0 < abs(complex(place.x, place.y) - self.origin) < 1.2 * _REACH
        ]
        self.middle = float(np.mean([leg.road[-1][0] for leg in world.legs] or [start.x]))

    @cached_property
    def _wet(self) -> Field:
        x, y = np.broadcast_arrays(*(cells * _CELL - _REACH for cells in (_CHART.x, _CHART.y)))
        return self.land.wet(x.astype(np.float64) + self.start.x, y.astype(np.float64) + self.start.y).astype(
            np.float32
        )

    def _from_lines(self, lines: Collection[Points]) -> Field:
        if not lines:
            return np.full_like(self._wet, _FAR)
        corner = (self.start.x - _REACH, self.start.y - _REACH)
        near = _CHART.from_lines(*((line - corner) / _CELL for line in lines), near_only=True)
        distance: Field = np.minimum(near * _CELL, _FAR).astype(np.float32)
        return distance

    @cached_property
    def _from_roads(self) -> Field:
        return self._from_lines(self.roads)

    @cached_property
    def _from_rivers(self) -> Field:
        x, y = self.start.x, self.start.y
        return self._from_lines(self.land.rivers_in(grown((x, y, x, y), _REACH)).values())

    def _charted(self, field: Field, points: Complex) -> Field:
        cells = (points - self.origin + complex(_REACH, _REACH)) / _CELL
        return at(field, cells.real, cells.imag)

    def _costs(self, routes: Complex, turns: Complex, target: Mapped | None, apart: float) -> Points:
        """Infinite for a route that would cross the sea, a road or a place."""
        dice = self.origin + (routes - routes[:, :1]) * turns[:, None]
        steps = np.linspace(0, 1, 4 + 30 // (routes.shape[1] - 1))[1:]
        along = (dice[:, :-1, None] + np.diff(dice)[:, :, None] * steps).reshape(len(dice), -1)
        from_ends = np.minimum(abs(along - self.origin), abs(along - dice[:, -1:]) if target else np.inf)
        from_roads, wet = self._charted(self._from_roads, along), self._charted(self._wet, along)
        free = np.ones(len(dice), dtype=np.bool_)
        free &= (from_roads > np.minimum(apart, _PARTING * from_ends - 2)).all(axis=1)
        free &= (wet < -np.minimum(_FROM_SEA, 0.3 * from_ends - 2)).all(axis=1)
        free &= (self._charted(self._wet, dice[:, 1 : -1 if target else None]) < -11).all(axis=1)
        cost = np.full(len(dice), np.inf)
        others = [complex(one.x, one.y) for one in self.places if not (target and one.key == target.key)]
        if others and free.any():
            free[free] = abs(along[free][:, :, None] - np.array(others)).min(axis=(1, 2)) > _FROM_PLACE
        frames = self.origin + (_FRAME - routes[free, :1]) * turns[free, None]
        sea = (self._charted(self._wet, frames) > 0).mean(axis=1) / _MOST_SEA[routes.shape[1] - 1]
        mapped = (self._charted(self._from_roads, frames) < 12).mean(axis=1)
        # Some coast but not too much, new ground, and north somewhere near the top of the page.
        cost[free] = 4 * np.maximum(sea - 1, 0) - np.minimum(sea, 0.7) + 7 * mapped - 0.15 * turns[free].real
        cost[free] -= np.minimum(from_roads[free], 20).mean(axis=1) / 20
        cost[free] += abs(routes[free].mean(axis=1) - _MIDDLE) / 45
        cost[free] += 5 * (self._charted(self._from_rivers, along[free]) < 5).mean(axis=1)
        if not target:
            # An end with open land round it, and a world that grows as wide as a poster, not in a line.
            around = dice[free, -1:] + np.outer([30, 60], np.exp(2j * np.pi * np.arange(10) / 10)).ravel()
            open_land = (self._charted(self._wet, around) < -7) & (
                self._charted(self._from_roads, around) > 18
            )
            end = dice[free, -1]
            cost[free] += (
                np.maximum(abs(end.imag - _BAND[0]) - _BAND[1], 0) / 70 + abs(end.real - self.middle) / 900
            )
            cost[free] -= 4 * np.minimum(open_land.mean(axis=1), 0.75)
        return cost

    def _holds(self, way: Way, seed: str, target: Mapped | None) -> bool:
        """Whether the road, as it will be wound, is dry and meets no other but at its ends."""
        road = np.array(
            [way.window.on_world(x, y) for one in roads_of(seed, way.dice) for x, y in one[::2].tolist()]
        )
        from_ends = abs(_complex(road)[:, None] - _complex(road[[0, -1] if target else [0]])).min(axis=1)
        if (self.land.wet(road[:, 0], road[:, 1]) > -np.minimum(2.5, from_ends / 4)).any():
            return False
        if not self.roads:
            return True
        old, apart = shapely.MultiLineString(self.roads), from_ends > 1.5
        shapely.prepare(old)
        return not (
            old.intersects(shapely.LineString(road[apart]))
            or shapely.dwithin(old, shapely.MultiPoint(road[from_ends > 22]), 4.0)
        )

    def _best(
        self, routes: Routes, turns: Complex, seed: str, faces: list[int], target: Mapped | None, apart: float
    ) -> Way | None:
        if not len(routes):
            return None
        cost = self._costs(_complex(routes), turns, target, apart)
        cost += generator(seed, "bearings").random(len(cost)) * 0.5
        best = np.argsort(cost)[: min(3 * _WOUND, np.isfinite(cost).sum())]
        if apart == _CLOSE and len(best):
            page = awkwardness(routes[best], SPACING[len(faces) - 1]) / 4 + crowding(routes[best])
            best = best[np.argsort(cost[best] + page / 2500)]
        for n in best[:_WOUND].tolist():
            corner = complex(self.origin - complex(*routes[n, 0]) * turns[n])
            window = Window(
                round(corner.real, 3), round(corner.imag, 3), round(float(np.angle(turns[n], deg=True)), 4)
            )
            way = Way(
                tuple(Die(face, x, y) for face, (x, y) in zip(faces, routes[n].tolist(), strict=True)), window
            )
            if self._holds(way, seed, target):
                return way
        return None

    def turned(self, seed: str, dice: Sequence[Die]) -> Iterator[Way]:
        """Into the unknown with these very dice, from the first: the best turn, then those unlike it."""
        spots, faces = [(one.x, one.y) for one in dice], [one.face for one in dice]
        turns = np.exp(1j * np.pi * np.arange(2 * _TURNS) / _TURNS)
        for apart in (_ROOMY, _CLOSE):
            while way := self._best(np.repeat([spots], len(turns), axis=0), turns, seed, faces, None, apart):
                yield way
                turns = turns[abs(turns - np.exp(1j * np.radians(way.window.turn))) > _UNLIKE]

    def way(self, seed: str, faces: list[int], target: Mapped | None = None) -> Way | None:
        """To the target, or else into the unknown. None if no route of so many dice can be found."""
        passages, rng = len(faces) - 1, generator(seed, "between")
        if target:
            span = complex(target.x, target.y) - self.origin
            for _ in range(min(passages, _ROUNDS) if APART < abs(span) < FURTHEST else 0):
                routes = routes_spanning(abs(span), passages, _TRIED if passages > 1 else 40, rng)
                turns = span / _complex(routes[:, -1] - routes[:, 0])
                if way := self._best(routes, turns / abs(turns), seed, faces, target, _CLOSE):
                    return way
            return None
        dropped = np.array(drop(seed, passages))
        turns = np.exp(2j * np.pi * np.arange(2 * _TURNS) / _TURNS)
        if way := self._best(
            np.repeat([dropped, dropped[::-1]], _TURNS, axis=0), turns, seed, faces, None, _ROOMY
        ):
            return way
        routes = np.repeat(routes_spanning(None, passages, _TRIED, rng), 8, axis=0)
        return self._best(routes, np.exp(2j * np.pi * rng.random(len(routes))), seed, faces, None, _CLOSE)
