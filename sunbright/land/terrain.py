"""Which land lies where, and the symbols that grow on it."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from math import ceil, prod
from string import digits

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from sunbright.land.art.kit import Art, Sowing, drawn, ink_of
from sunbright.land.ground import (
    Field,
    Grid,
    Mask,
    cells_of,
    fitting,
    lowest_among,
)
from sunbright.rules.page_format import Position
from sunbright.rules.route import Land
from sunbright.rules.world import World
from sunbright.scene.marks import Box, Stamp

_BIG_FIRST: tuple[Land, ...] = ("peaks", "farms", "hills", "dunes", "marsh", "woods", "pines")
_BESIDE = 11.0  # mm from a road.
_SPRING = 12.0  # mm round a river's source that is always high ground.


class Stretch(Struct, frozen=True):
    """A Passage as the land sees it."""

    land: Land
    difficulty: int
    distance: Field


class Regions(Struct, frozen=True):
    """For each cell: its land's place among the world's, its Difficulty, and how thinly things grow."""

    world: World
    land: NDArray[np.intp]
    difficulty: NDArray[np.intp]
    thinness: Field

    @property
    def height(self) -> Field:
        """Blurred, so that land slopes from one kind to the next."""
        height = np.array([terrain.height for terrain in self.world.terrains], dtype=np.float32)[self.land]
        for axis, by in ((0, 3), (1, 3), (0, 5), (1, 5)):
            height += np.roll(height, by, axis) + np.roll(height, -by, axis)
            height /= 3
        return height

    def land_at(self, x: float, y: float) -> Land:
        return self.world.lands[int(self.land[int(y), int(x)])]

    def with_springs(self, grid: Grid, sources: Sequence[Position], road: Field) -> "Regions":
        heights = np.array([terrain.height for terrain in self.world.terrains])
        hills = self.world.lands.index(self.world.upland)
        land, thinness = self.land.copy(), self.thinness
        for source in sources:
            away = grid.from_point(*source)
            land[(away < _SPRING) & (road > 3) & (heights[land] < heights[hills])] = hills
            thinness = np.minimum(thinness, away * 0.04)
        return replace(self, land=land, thinness=thinness)

    def with_homes(self, grid: Grid, stretches: Sequence[Stretch], homes: Sequence[Box | None]) -> "Regions":
        """A home is kept for its Passage's own terrain, however crowded the page."""
        land, difficulty, thinness = self.land.copy(), self.difficulty.copy(), self.thinness
        for one, box in zip(stretches, homes, strict=True):
            if box:
                home = grid.from_box(box)
                land[home < 3], difficulty[home < 3] = self.world.lands.index(one.land), one.difficulty
                thinness = np.minimum(thinness, home * 0.07)
        return Regions(self.world, land, difficulty, thinness)


def find_regions(grid: Grid, world: World, stretches: Sequence[Stretch], rng: np.random.Generator) -> Regions:
    warp, clumps = (
        grid.noise(rng, 17),
        grid.noise(rng, 13) * 0.6 + grid.noise(rng, 26) * 0.55 + grid.noise(rng, 5) * 0.22,
    )
    owner, nearest = np.zeros(warp.shape, dtype=np.intp), stretches[0].distance - 2.5 * warp
    for n, one in enumerate(stretches[1:], 1):
        distance = one.distance + (2.5 if n % 2 else -2.5) * warp
        owner[distance < nearest], nearest = n, np.minimum(nearest, distance)
    own = np.array([world.lands.index(one.land) for one in stretches])[owner]
    difficulty = np.array([one.difficulty for one in stretches])[owner]
    # Far from the route the country changes, in patches a few centimetres across.
    patch = ((grid.x + 11 * warp + 50) / 46).astype(np.intp) + 7 * (
        (grid.y + 13 * grid.noise(rng, 21) + 50) / 40
    ).astype(np.intp)
    choices = np.array(
        [[world.lands.index((one.beyond * 12)[n]) for n in range(12)] for one in world.terrains]
    )
    beyond = choices.take(own * 12 + rng.integers(0, 12, 64).take(patch, mode="wrap"))
    far = nearest > 21 + 7 * grid.noise(rng, 24) + np.float32(7) * (own == world.lands.index(world.summit))
    land = np.where(far, beyond, own)
    thinness = 0.42 + 0.55 * clumps + np.where(far, 0.1, (nearest - 14) * 0.008)
    return Regions(world, land, np.where(far, 9, difficulty), thinness.astype(np.float32))


@cache
def _oval(rx: float, ry: float) -> Mask:
    x, y = np.arange(-ceil(rx), ceil(rx) + 1), np.arange(-ceil(ry), ceil(ry) + 1)
    inside: Mask = (x[None, :] / rx) ** 2 + (y[:, None] / ry) ** 2 < 1
    return inside


@cache
def _framed(grid: Grid, size: tuple[float, float], crops: bool) -> Mask:
    """Where a symbol's foot may stand for it to show within the frame."""
    (width, height), (left, top, right, bottom) = size, grid.page.frame
    edge = 2.5 if crops else -0.8  # How far it may run under the frame.
    across = (grid.x - width / 2 > left - edge) & (grid.x + width / 2 < right + edge)
    inside: Mask = across & (grid.y - height > top - edge) & (bottom + min(edge, height * 0.3) > grid.y)
    return inside


@cache
def _tiers(sowing: Sowing) -> list[tuple[int, int, int, int]]:
    """Boxes that cover the symbol, counted in cells from the one at its foot."""
    width, height = sowing.motif.size
    steps = (
        ((1.0, 0.0, 0.36), (0.68, 0.36, 0.7), (0.3, 0.7, 1.0))
        if sowing.pointed and height > 3
        else ((1.0, 0.0, 1.0),)
    )
    halves = [
        (round(width * share / 2 - 0.3), round(low * height), round(high * height))
        for share, low, high in steps
    ]
    return [(-half, -high, half + 1, 1 - low) for half, low, high in halves]


@cache
def _body(sowing: Sowing) -> NDArray[np.intp]:
    """The rows and the columns of the cells in those boxes."""
    boxes = (np.mgrid[top:bottom, left:right].reshape(2, -1) for left, top, right, bottom in _tiers(sowing))
    return np.concatenate(list(boxes), axis=1)


class _Plot:
    """The ground being sown. `bodies` marks what this land's symbols already cover."""

    def __init__(
        self, grid: Grid, closed: Mask, regions: Regions, rng: np.random.Generator, thrift: float
    ) -> None:
        self.closed, self.regions, self.rng, self.thrift = closed, regions, rng, thrift
        self.grid, self.taken = grid, closed
        self.inks: dict[str, float] = {}
        self.bodies: Mask = np.zeros_like(closed)

    def next_land(self, shunned: Mask) -> None:
        """`shunned` is closed to this land alone."""
        self.taken = self.taken | self.bodies
        self.closed = self.taken | shunned
        self.bodies = np.zeros_like(self.closed)

    def fits(self, sowing: Sowing) -> Mask:
        fits = _framed(self.grid, sowing.motif.size, sowing.crops) & ~self.bodies
        shut = self.closed | self.bodies if sowing.alone else self.closed
        for tier in _tiers(sowing):
            fits &= fitting(shut, *tier)
        return fits

    def sow(self, sowing: Sowing, region: Mask) -> list[Stamp]:
        grid, thinness = self.grid, self.regions.thinness
        wanted = region & (thinness < sowing.cover * self.thrift)
        if sowing.from_difficulty:
            wanted &= self.regions.difficulty >= sowing.from_difficulty
        if not wanted.any():
            return []
        rows, columns = cells_of(wanted & self.fits(sowing))
        order = np.argsort(thinness[rows, columns] + self.rng.random(len(rows)) * 0.35)
        oval = _oval(*sowing.apart)
        down, across = oval.shape
        near = np.zeros((grid.deep + down, grid.wide + across), dtype=np.bool_)
        # Read as bytes, since indexing an array one cell at a time is slow.
        crowded, middle = near.ravel().data, down // 2 * (grid.wide + across) + across // 2
        cells: list[tuple[int, int]] = []
        for cell in (rows * (grid.wide + across) + columns + middle)[order].tolist():
            if not crowded[cell]:
                row, column = divmod(cell - middle, grid.wide + across)
                near[row : row + down, column : column + across] |= oval
                cells.append((column, row))
                if len(cells) >= sowing.most * self.thrift:
                    break
        if sowing.flocks and cells:
            places = np.array(cells, dtype=np.int16)
            dx, dy = (abs(places[:, None, axis] - places[None, :, axis]) for axis in (0, 1))
            company = ((dx <= 4) & (dy <= 4)).sum(axis=1).tolist()
            cells = [cell for cell, count in zip(cells, company, strict=True) if count > 2]
        return self.stamp(sowing, cells)

    def stamp(self, sowing: Sowing, cells: Sequence[tuple[int, int]]) -> list[Stamp]:
        if not cells:
            return []
        motif, stamps, (down, across) = sowing.motif, [], _body(sowing)
        columns, rows = np.array(cells).T[:, :, None]
        self.bodies[
            np.minimum(np.maximum(rows + down, 0), self.grid.deep - 1),
            np.minimum(np.maximum(columns + across, 0), self.grid.wide - 1),
        ] = True
        chances = self.rng.random((len(cells), 4))
        variants = (chances[:, 0] * motif.variants).astype(np.intp).tolist()
        symbols = {variant: drawn(motif, variant) for variant in set(variants)}
        self.inks |= dict.fromkeys((symbol.name for symbol in symbols.values()), ink_of(motif))
        for (column, row), variant, (b, c, d) in zip(cells, variants, chances[:, 1:].tolist(), strict=True):
            symbol = symbols[variant]
            stamps.append(
                Stamp(symbol, column + 0.15 + 0.7 * b, row + 0.15 + 0.7 * c, round(0.9 + 0.12 * d, 2))
            )
        return stamps

    def settle(self, sowings: Sequence[Sowing], distance: Field, grown: Sequence[Stamp]) -> list[Stamp]:
        """One symbol for a Passage or a spring that chance left without any of its own."""
        kinds = {one.motif.stamp for one in sowings if one.motif.draw is sowings[-1].motif.draw}
        kinds.add(sowings[0].motif.stamp)
        names = {name for name in self.inks if name.rstrip(digits) in kinds}
        own = (one for one in grown if one.symbol.name in names)
        if any(distance[int(one.y), int(one.x)] < _BESIDE for one in own):
            return []
        column, row, cost = lowest_among(self.fits(replace(sowings[-1], alone=True)), distance)
        return self.stamp(sowings[-1], [(column, row)]) if cost < 2 * _BESIDE else []

    def within(self, ink: float, stamps: Sequence[Stamp], thinness: Field) -> list[Stamp]:
        """Woods and ranges draw in from their edges until the page is no darker than a copier likes."""
        thickest = sorted(stamps, key=lambda one: thinness[int(one.y), int(one.x)])
        used = accumulate(self.inks[one.symbol.name] for one in thickest)
        return [one for one, total in zip(thickest, used, strict=True) if total <= ink]


def _big_first(art: Art) -> Sequence[Land]:
    """Small symbols can fill in round large ones, but large ones find no room among small."""
    if set(art.lands) == set(_BIG_FIRST):
        return _BIG_FIRST
    return sorted(art.lands, key=lambda land: -prod(art.lands[land][0].motif.size))


def sow_land(
    grid: Grid,
    art: Art,
    stretches: Sequence[Stretch],
    springs: Sequence[Position],
    homes: Sequence[Box | None],
    regions: Regions,
    closed: Mask,
    rng: np.random.Generator,
    thrift: float,
    ink: float,
) -> list[Stamp]:
    """Symbols from back to front, so that they overlap into ranges and woods.

    `thrift` is 1 for the usual cover. `ink` is the most square millimetres that they may blacken.
    """
    # Symbols in every gap make wallpaper, so narrow ground stays bare.
    narrow = fitting(fitting(closed, -3, -3, 4, 3), -3, -2, 4, 4) & (regions.thinness > 0.2)
    plot = _Plot(grid, closed, regions, rng, thrift)
    stamps: list[Stamp] = []
    for land in _big_first(art):
        region = (regions.land == regions.world.lands.index(land)) & (grid.from_frame > -4)
        if region.any():
            shunned = narrow.copy()
            others = (home for one, home in zip(stretches, homes, strict=True) if home and one.land != land)
            for left, top, right, bottom in others:
                shunned[int(top) : int(bottom), int(left) : int(right)] = True
            plot.next_land(shunned)
            stamps += [stamp for sowing in art.lands[land] for stamp in plot.sow(sowing, region)]
    stamps = plot.within(ink, stamps, regions.thinness)
    plot.next_land(np.zeros_like(narrow))
    for one in stretches:
        stamps += plot.settle(art.lands[one.land], one.distance, stamps)
    for spring in springs:
        stamps += plot.settle(art.lands[regions.world.upland], grid.from_point(*spring) * 1.3, stamps)
    plot.next_land(narrow)
    bare = fitting(plot.closed, -2, -2, 3, 2)
    plot.regions = replace(regions, thinness=0.5 + 0.5 * grid.noise(rng, 15))
    stamps += [stamp for sowing in art.open_ground for stamp in plot.sow(sowing, bare)]
    return sorted(stamps, key=lambda stamp: stamp.y)
