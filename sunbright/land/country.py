"""Draws the whole country on ground where the words have already claimed their places."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from sunbright.land.art import art_for
from sunbright.land.art.kit import Art, drawn
from sunbright.land.coast import Sea, draw_sea, find_sea
from sunbright.land.ground import (
    Field,
    Grid,
    Ground,
    generator,
    lowest,
)
from sunbright.land.rivers import draw_bridges, draw_rivers, find_rivers
from sunbright.land.terrain import Stretch, find_regions, sow_land
from sunbright.rules.world import World
from sunbright.scene.marks import Path, Points, Stamp
from sunbright.scene.shapes import line

_SEA_AREA = {1: 4300, 2: 3700, 3: 3100, 4: 2500, 5: 1900, 6: 1600}  # Square mm, by number of Passages.


class Site(Struct, frozen=True):
    """All that the land depends on. `landmarks` are the feet of those that have room."""

    seed: str
    ground: Ground
    roads: Sequence[Points]
    stretches: Sequence[Stretch]
    landmarks: Sequence[tuple[float, float]]
    open_water: tuple[float, float]


def _compass(grid: Grid, art: Art, room: Field, rng: np.random.Generator) -> tuple[list[Path | Stamp], Field]:
    """In the widest of `room`, with its distance field. The N is drawn, as it belongs to the picture."""
    column, row, lack = lowest(
        -np.minimum(np.minimum(room, grid.from_frame - 0.5), abs(grid.x - grid.page.fold) + 1)
    )
    radius = min(-lack, 10.5)
    if radius < 5:
        return [], np.full_like(room, 99)
    scale = round((radius - 1.5) / 8.6, 2)
    x, y = column + 0.5, row + 1.9
    top = y - 8 * scale - 0.6
    letter = line((x - 0.7, top), (x - 0.7, top - 1.8), (x + 0.7, top), (x + 0.7, top - 1.8))
    rose = Stamp(drawn(art.compasses[int(rng.integers(len(art.compasses)))]), x, y, scale)
    return [rose, Path([letter], 0.26)], grid.from_point(x, row + 0.5) - radius


def _sea_life(grid: Grid, art: Art, room: Field, rng: np.random.Generator) -> list[Stamp]:
    stamps = []
    room = np.minimum(room, grid.from_frame)
    chance = grid.noise(rng, 9)
    for n in rng.permutation(len(art.afloat))[:2].tolist():
        column, row, lack = lowest(np.where(room > 6, chance - np.minimum(room, 9), np.inf))
        if lack < np.inf:
            stamps.append(Stamp(drawn(art.afloat[n]), column + 0.5, row + 0.5 + art.afloat[n].size[1] / 2))
            room = np.minimum(room, grid.from_point(column, row) - 6)
            chance += 6 * (grid.from_point(column, row) < 30)
    places = np.argwhere(room > 2.6)
    ripples: list[tuple[int, int]] = []
    for row, column in rng.permutation(places)[: len(places) // 18].tolist():
        if all(abs(column - x) > 9 or abs(row - y) > 5 for x, y in ripples):
            ripples.append((column, row))
    return stamps + [
        Stamp(drawn(art.ripple, n % art.ripple.variants), x, y) for n, (x, y) in enumerate(ripples)
    ]


def draw_country(site: Site, world: World, sparse: bool) -> list[Path | Stamp]:
    ground, grid, seed, art = site.ground, site.ground.grid, site.seed, art_for(world.name)
    regions = find_regions(grid, world, site.stretches, generator(seed, "regions"))
    rng = generator(seed, "water")
    area = _SEA_AREA[len(site.roads)] * rng.uniform(0.75, 1.2)
    sea: Sea | None = find_sea(ground, site.open_water, area, rng)
    marks: list[Path | Stamp] = []
    closed = (ground.room < 1.3) | (ground.road < 0.7)
    dry_room = np.minimum(ground.clear, ground.kept) - 0.5
    rose, from_rose = _compass(grid, art, sea.depth - 2.6, rng) if sea else ([], dry_room)
    rivers: list[Points] = []
    if sea:
        rivers = find_rivers(ground, sea, regions.height, rng)
        marks += [*draw_sea(grid, sea, sparse), *draw_rivers(rivers, sea), *draw_bridges(rivers, site.roads)]
        closed |= sea.depth > -1.5
        dry_room = np.minimum(dry_room, -sea.depth - 1)
        if not sparse:
            marks += _sea_life(grid, art, np.minimum(sea.depth - 4, from_rose), rng)
    if rivers:
        from_rivers = grid.from_lines(*rivers, near_only=True)
        closed |= from_rivers < 1.25
        dry_room = np.minimum(dry_room, from_rivers - 1)
    if not rose:
        rose, from_rose = _compass(grid, art, np.minimum(dry_room, 7.5), rng)
        closed |= from_rose < 0.5
    marks += sow_land(grid, art, site.stretches, regions, closed, generator(seed, "terrain"), sparse)
    which = generator(seed, "landmarks").permutation(len(art.landmarks))
    marks += [Stamp(drawn(art.landmarks[n]), x, y) for n, (x, y) in zip(which, site.landmarks, strict=False)]
    return marks + rose
