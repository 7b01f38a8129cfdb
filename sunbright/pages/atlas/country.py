"""An atlas sheet's land and water, thick beside the roads and fading out where nobody has been."""

from collections.abc import Iterator, Sequence

import numpy as np
import shapely
from contourpy import contour_generator
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from sunbright.land.art.kit import Art, Sowing, drawn
from sunbright.land.continent import Continent
from sunbright.land.ground import Field, Grid, Mask, at, cells_of, generator
from sunbright.land.terrain import Stretch, find_regions, sow_land
from sunbright.pages.atlas.symbols import reduced
from sunbright.pages.atlas.view import View
from sunbright.rules.known_world import KnownWorld
from sunbright.rules.page_format import A6, PageFormat
from sunbright.rules.world import World
from sunbright.scene.marks import Path, Points, Stamp
from sunbright.scene.shapes import distances_along, resampled, ribbon, smoothed, solid

# In the world's mm from a road: how far terrain, coast, its dashes and stipple reach.
_TERRAIN, _COAST, _DASHES, _STIPPLE = 58.0, 72.0, 104.0, 92.0
_SHORE_LINES = ((1.2, ()), (2.4, ()), (3.7, (3.2, 0.8)), (5.1, (1.8, 1.1)), (6.4, (0.7, 1.5)))  # In cells.
_MOST_INK = 0.24  # Of the open land. A world of dark symbols would otherwise bury its towns.
_COARSE = 4  # Cells. The distance from the roads needs no finer grain.
_SPREAD_AREA = (A6.frame[2] - A6.frame[0]) * (A6.frame[3] - A6.frame[1])


def _runs(line: Points, kept: Mask) -> list[Points]:
    parts = np.split(line, np.flatnonzero(np.diff(kept)) + 1)
    return [run for run in parts[0 if kept[0] else 1 :: 2] if len(run) > 2]


class SheetCountry:
    """Works on a grid whose cells are a millimetre of a symbol, so that symbols are sown as on a spread."""

    def __init__(self, known: KnownWorld, land: Continent, world: World, view: View) -> None:
        self.known, self.land, self.world, self.view, self.cell = known, land, world, view, view.symbol_scale
        left, top, right, bottom = (side / self.cell for side in view.frame)
        self.grid = grid = Grid(PageFormat("atlas", (right + 9) / 2, bottom + 9, (left, top, right, bottom)))
        self.rng, self.to_world = generator(known.seed, "atlas"), self.cell / view.scale
        self.stretches = list(self._stretches())
        nearest = np.minimum.reduce([one.distance for one in self.stretches]) * self.to_world
        ragged = 13 * grid.noise(self.rng, 55 / self.to_world) + 5 * grid.noise(self.rng, 18 / self.to_world)
        self.from_roads: Field = (nearest + ragged).astype(np.float32)
        rows, columns = cells_of(self.from_roads < _DASHES + 30)
        self.wet: Field = np.full_like(self.from_roads, np.nan)
        self.wet[rows, columns] = land.wet(
            *view.on_world(np.column_stack([columns + 0.5, rows + 0.5]) * self.cell).T
        )
        self.coasts = [line for line in self._contours(self.wet, 0) if len(line) > 8]
        shore = grid.from_lines(*self.coasts, near_only=True) if self.coasts else np.full_like(self.wet, 99)
        self.depth: Field = np.where(self.wet > 0, shore, -shore)
        self.rivers = {
            key: view.on_sheet(river) for key, river in land.rivers_in(view.world_box).items() if world.rivers
        }

    def _contours(self, field: Field, level: float) -> list[Points]:
        tracer = contour_generator(
            self.grid.x[0], self.grid.y[:, 0], np.ma.masked_invalid(field), line_type="Separate"
        )
        return [np.asarray(line) for line in tracer.lines(level)]

    def _stretches(self) -> Iterator[Stretch]:
        """All the Passages of one land as one."""
        grid, by_land = self.grid, dict[str, list[Points]]()
        for leg in self.known.legs:
            for road, land in zip(leg.roads, leg.lands, strict=True):
                by_land.setdefault(land, []).append(
                    resampled(self.view.on_sheet(np.array(road)) / self.cell, 6)
                )
        x, y = (cells.ravel()[_COARSE // 2 :: _COARSE] for cells in (grid.x, grid.y))
        reach = (_DASHES + 60) / self.to_world
        for land, roads in by_land.items():
            squares = np.full((len(y), len(x)), reach**2, dtype=np.float32)
            for across, down in np.concatenate(roads).tolist():
                near = np.s_[
                    slice(*np.searchsorted(y, (down - reach, down + reach))),
                    slice(*np.searchsorted(x, (across - reach, across + reach))),
                ]
                np.minimum(
                    squares[near],
                    (x[near[1]] - across) ** 2 + (y[near[0], None] - down) ** 2,
                    out=squares[near],
                )
            fine = np.pad(np.sqrt(squares), ((0, 1), (0, 1)), "edge").repeat(_COARSE, 0).repeat(_COARSE, 1)
            yield Stretch(land, 10 if self.view.scale > 0.45 else 9, fine[: grid.deep, : grid.wide])

    def on_sheet(self, field: Field, points: Points) -> Field:
        return at(field, points[:, 0] / self.cell, points[:, 1] / self.cell)

    def known_rivers(self) -> Iterator[tuple[str, Points]]:
        for key, river in self.rivers.items():
            runs = _runs(river, self.on_sheet(self.from_roads, river) < _COAST)
            yield from ((key, run) for run in sorted(runs, key=len)[-1:])

    def _covered(self, outlines: Sequence[BaseGeometry]) -> Mask:
        covered = np.zeros(self.wet.shape, dtype=np.bool_)
        for outline in outlines:
            grown = outline.buffer(0.35 + self.cell / 2, quad_segs=1)
            left, top, right, bottom = (max(0, round(side / self.cell)) for side in grown.bounds)
            x, y = self.grid.x[:, left : right + 1] * self.cell, self.grid.y[top : bottom + 1] * self.cell
            covered[top : bottom + 1, left : right + 1] |= shapely.contains_xy(grown, x, y)
        return covered

    def _shown(self, lines: Sequence[Points], hidden: Field, near: float, far: float) -> list[Points]:
        """Of lines in cells, the parts that lie between these distances from a road, on the sheet."""
        found = []
        for line in lines:
            away = at(self.from_roads, *line.T)
            runs = _runs(line, (away >= near) & (away < far) & (at(hidden, *line.T) == 0))
            found += [smoothed(run, 1) * self.cell for run in runs]
        return [shapely.get_coordinates(shapely.LineString(line).simplify(0.03)) for line in found]

    def _water(self, hidden: Field) -> list[Path]:
        marks = []
        depth = np.where(np.isnan(self.wet), np.nan, np.minimum(self.depth, 9))
        for n, (offset, dash) in enumerate(_SHORE_LINES):
            lines = self._shown(self._contours(depth, offset), hidden, -99, _COAST - 5 * n)
            marks.append(Path(lines, 0.12, dash=tuple(length * self.cell for length in dash)))
        marks.append(Path(self._shown(self.coasts, hidden, -99, _COAST + 1), 0.26 + 0.25 * self.cell))
        marks.append(Path(self._shown(self.coasts, hidden, _COAST, _DASHES), 0.2, dash=(0.9, 0.9)))
        for river in self.rivers.values():
            course = resampled(smoothed(river, 2), 0.4)
            widths = np.minimum(
                0.14 + distances_along(course) / self.view.scale * 0.004, 0.25 + 0.5 * self.view.scale
            )
            kept = (self.on_sheet(self.from_roads, course) < _COAST) & (self.on_sheet(hidden, course) == 0)
            kept &= ~(self.on_sheet(self.wet, course) > 0.5)
            for run in _runs(np.column_stack([course, widths]), kept):
                marks.append(solid(ribbon(run[:, :2], run[:, 2])))
        return marks

    def _scattered(self, mask: Mask, chance: Field | float) -> Points:
        rows, columns = cells_of(mask & (self.rng.random(mask.shape, dtype=np.float32) < chance))
        points: Points = (np.column_stack([columns, rows]) + self.rng.random((len(rows), 2))) * self.cell
        return points

    def _terrain(self, art: Art, closed: Mask) -> list[Stamp]:
        regions = find_regions(self.grid, self.world, self.stretches, self.rng)
        fading = np.maximum(self.from_roads - _TERRAIN * 0.55, 0) / _TERRAIN * 1.1
        regions = replace(regions, thinness=(regions.thinness * 0.8 + fading).astype(np.float32))
        closed = closed | (self.from_roads > _TERRAIN + 12)

        def for_area(sowings: Sequence[Sowing], cells: int) -> list[Sowing]:
            return [
                replace(one, most=round(one.most * max(1, 2.2 * cells / _SPREAD_AREA))) for one in sowings
            ]

        areas = {land: int((~closed & (regions.land == n)).sum()) for n, land in enumerate(self.world.lands)}
        lands = {land: for_area(sowings, areas[land]) for land, sowings in art.lands.items()}
        art = replace(art, lands=lands, open_ground=for_area(art.open_ground, int((~closed).sum()) // 4))
        ink = _MOST_INK * int((~closed & (self.from_roads < _TERRAIN)).sum())
        return sow_land(self.grid, art, [], [], [], regions, closed, self.rng, 1.15, ink)

    def draw(self, art: Art, roads: Sequence[Points], taken: Sequence[BaseGeometry]) -> list[Path | Stamp]:
        """Round the roads, and round the outlines of all that has `taken` its place."""
        grid, cell, covered = self.grid, self.cell, self._covered(taken)
        rivers = [river / cell for _, river in self.known_rivers()]
        from_lines = grid.from_lines(*(road / cell for road in roads), near_only=True) - 0.9 / cell
        from_lines = (
            np.minimum(from_lines, grid.from_lines(*rivers, near_only=True) - 0.5) if rivers else from_lines
        )
        closed = covered | (from_lines < 0.8) | (self.depth > -1.5)
        stamps = self._terrain(art, closed)
        afloat = ~covered & (self.depth > 8) & (self.from_roads < _DASHES)
        ripples = self._scattered(afloat & np.roll(afloat, 4, 1) & np.roll(afloat, -4, 1), 0.0016).tolist()
        stamps += [Stamp(drawn(art.ripple, n), x / cell, y / cell) for n, (x, y) in enumerate(ripples)]
        fringe = np.clip(1 - abs(self.from_roads - _TERRAIN - 4) / (_STIPPLE - _TERRAIN), 0, 1)
        dots = self._scattered(~closed & (grid.from_frame > 1), 0.2 * cell * fringe**2)
        stipple = Path(list(np.stack([dots, dots + np.array([0.02, 0])], axis=1)), 0.17)
        symbols = [
            Stamp(reduced(one.symbol, cell), one.x * cell, one.y * cell, round(one.scale * cell, 2))
            for one in stamps
        ]
        return [stipple, *self._water(covered.astype(np.float32)), *symbols]
