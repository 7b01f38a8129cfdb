"""A campaign's world: one long land, cut by gulfs from either side in turn, with its lakes and rivers.

What is mapped must never move, so none of these numbers may change. Positions are mm from the first town.
"""

from functools import lru_cache
from math import floor

import numpy as np

from sunbright.land.waters import Waters
from sunbright.rules.chance import stream
from sunbright.rules.world import World
from sunbright.scene.marks import Box, Points

_HALF_DEPTH = 430.0
_GULFS_APART, _GULF_WIDTH = 310.0, 66.0  # Half its width, at the mouth.
_LAKES_APART = 230.0
_FROM_THE_SHORE = 17.0  # Of the first town.
_FLOW_STEP = 2.0
_SHORTEST_RIVER = 45.0


class Continent(Waters):
    """`along` is east and `out` is south. With no `sea` it is dry land throughout."""

    def __init__(self, seed: str, sea: bool = True) -> None:
        super().__init__(seed, "continent")
        self.seed, self.sea, self._origin = seed, sea, (0.0, 0.0)
        self._rivers: dict[int, dict[str, Points]] = {}
        # The first town stands on the first gulf's western shore.
        east = np.arange(0.0, -_GULFS_APART / 2, -1)
        south = np.full_like(east, _HALF_DEPTH * 0.45)
        wet = self.roughly_wet(east, south)
        first = int(np.flatnonzero(wet < max(-_FROM_THE_SHORE, wet.min() + 1)).min())
        self._origin = float(east[first]), float(south[first])

    def _chance(self, a: Points, b: Points) -> Points:
        """From -1 to 1, for each pair of whole numbers."""
        chance: Points = self._knots.take((a.astype(np.intp) * 73 + b.astype(np.intp) * 1291) & 4095)
        return chance

    def _warped(self, along: Points, out: Points) -> tuple[Points, Points]:
        x, y = along + self._origin[0], out + self._origin[1]
        east = 58 * self._noise(x, y, 170) + 24 * self._noise(x, y + 700, 64)
        return x + east, y + 50 * self._noise(x + 900, y, 150) + 20 * self._noise(x + 500, y, 70)

    def _gulf_head(self, gulf: Points) -> Points:
        """How far from the middle of the land, towards its own side."""
        return -40 + 90 * self._chance(gulf, gulf * 0 + 5)

    def _depths(self, along: Points, out: Points) -> tuple[Points, Points, Points]:
        """In the ocean, the nearest gulf and the nearest lake."""
        x, y = self._warped(along, out)
        gulf = np.rint(x / _GULFS_APART)
        inward = y * (1 - 2 * (gulf % 2)) - self._gulf_head(gulf)
        width = _GULF_WIDTH * np.sqrt(np.maximum(inward, 0) / _HALF_DEPTH) + np.minimum(inward, 0)
        column, row = np.rint(x / _LAKES_APART + 0.3), np.rint(y / _LAKES_APART)
        east = x - (column - 0.3 + 0.2 * self._chance(column, row)) * _LAKES_APART
        south = y - (row + 0.2 * self._chance(column + 17, row)) * _LAKES_APART
        radius = 12 + 16 * self._chance(column, row + 29)
        lake = np.where(radius > 12, radius, -60) - np.hypot(east * 0.7, south)
        if not self.sea:
            return (np.full_like(lake, -999),) * 3
        return abs(y) - _HALF_DEPTH, width - abs(x - gulf * _GULFS_APART), lake

    def roughly_wet(self, along: Points, out: Points) -> Points:
        ocean, gulf, lake = self._depths(along, out)
        sea = np.maximum(ocean, gulf)
        bays = self._noise(along + self._origin[0], out + self._origin[1], 34)
        wet: Points = np.maximum(
            sea + (12 + 17 * np.clip(sea / 25, 0, 1) * (sea < 45)) * bays, lake + 4 * bays
        )
        return wet

    def water_at(self, x: float, y: float) -> tuple[str, str]:
        """The key of the water there or nearest, and its kind."""
        here = np.array([x]), np.array([y])
        ocean, gulf, lake = (float(one[0]) for one in self._depths(*here))
        east, south = (float(one[0]) for one in self._warped(*here))
        if lake > max(ocean, gulf):
            return f"lake {round(east / _LAKES_APART + 0.3)} {round(south / _LAKES_APART)}", "lake"
        if gulf > ocean and ocean < 0:
            return f"gulf {round(east / _GULFS_APART)}", "coast"
        return f"sea {floor(east / _GULFS_APART / 2 + 0.5 * (south < 0))} {int(south < 0)}", "coast"

    def _flow(self, key: str, x: float, y: float, heading: float, length: float) -> Points | None:
        """Upstream from a point at sea until the land runs out, given from its source."""
        rng, along = stream(self.seed, f"river/{key}"), np.arange(0, length, _FLOW_STEP)
        bends = ((0.42, 23), (0.42, 9.7), (0.3, 5.3), (0.3, 2.9))
        turn = heading + sum(size * np.sin(along / every + 7 * rng.random()) for size, every in bends)
        course = np.cumsum(np.exp(1j * turn)) * _FLOW_STEP + complex(x - self._origin[0], y - self._origin[1])
        wet = self.wet(course.real, course.imag)
        for run in np.split(np.arange(len(wet)), np.flatnonzero(np.diff(wet > 0)) + 1):
            if wet[run[0]] <= 0 and run[0] and len(run) * _FLOW_STEP >= _SHORTEST_RIVER + 24:
                # It rises well short of any other water.
                kept = course[max(run[0] - 2, 0) : run[-1] - (12 if run[-1] < len(wet) - 1 else 0)][::-1]
                return np.column_stack([kept.real, kept.imag])
        return None

    def _rivers_of(self, gulf: int) -> dict[str, Points]:
        if gulf not in self._rivers:
            side, x, head = (
                1 - 2 * (gulf % 2),
                gulf * _GULFS_APART,
                float(self._gulf_head(np.array([gulf]))[0]),
            )
            mouths = [(head + 60, -side * np.pi / 2, 290.0)]
            mouths += [(head + down, heading, 190.0) for down in (130, 290) for heading in (0.0, np.pi)]
            found: dict[str, Points] = {}
            for n, (inward, heading, length) in enumerate(mouths if self.sea else ()):
                # Undo the warp roughly, so as to start on the gulf's middle line.
                aim = np.array([x - self._origin[0]]), np.array([side * inward - self._origin[1]])
                east, south = (float(one[0]) for one in self._warped(*aim))
                course = self._flow(f"{gulf} {n}", 2 * x - east, 2 * side * inward - south, heading, length)
                found |= {} if course is None else {f"river {gulf} {n}": course}
            self._rivers[gulf] = found
        return self._rivers[gulf]

    def rivers_in(self, box: Box) -> dict[str, Points]:
        """By key, each whole and from its source: those that may touch the box."""
        left, top, right, bottom = box
        first, last = (round((x + self._origin[0]) / _GULFS_APART) for x in (left, right))
        return {
            key: river
            for gulf in range(first - 1, last + 2)
            for key, river in self._rivers_of(gulf).items()
            if ((river > (left, top)) & (river < (right, bottom))).all(axis=1).any()
        }


@lru_cache(maxsize=4)
def continent(seed: str, sea: bool = True) -> Continent:
    return Continent(seed, sea)


def land_of(seed: str, world: World) -> Continent:
    return continent(seed, world.sea != "none")
