"""Draws the whole country, on ground where the places and the words have already been put."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from sunbright.land.art import art_for
from sunbright.land.art.kit import Art, drawn
from sunbright.land.coast import Sea, draw_sea
from sunbright.land.ground import Field, Ground, generator
from sunbright.land.rivers import draw_bridges, draw_rivers, rises_within
from sunbright.land.terrain import Regions, Stretch, sow_land
from sunbright.rules.country import Place
from sunbright.rules.page_format import PageFormat
from sunbright.scene.marks import Box, Path, Points, Stamp
from sunbright.scene.shapes import solid

# Square mm of symbols, by `ink_of`, less so much for each Passage. They keep a played page under 12% ink.
_MOST_INK, _PASSAGE_INK = 2050, 45
_TOWN_AFAR = 14 / 22
_SPARSE, _USUAL, _WHOLE = 0.3, 1.12, 1.3  # How thickly the land is sown.


class Site(Struct, frozen=True):
    """All that the land depends on. `fittings` are landmarks, vessels and the compass.

    On a `whole` map no clearing takes any of the ground.
    """

    seed: str
    ground: Ground
    roads: Sequence[Points]
    stretches: Sequence[Stretch]
    homes: Sequence[Box | None]
    regions: Regions
    sea: Sea | None
    rivers: Sequence[Points]
    fittings: Sequence[Path | Stamp]
    whole: bool
    earlier_roads: Sequence[Points]
    covers: Sequence[Points]  # Outlines within which words hide the water and those roads.


def standing(place: Place, art: Art, page: PageFormat) -> Stamp:
    """A town or a landmark. One of a kind that this world lacks is drawn as its first.

    In a campaign a journey may end at a landmark, and a town that is only seen is drawn a landmark's size.
    """
    own = art.landmarks if place.role == "landmark" else art.settlements
    motif = next((one for one in (*art.settlements, *art.landmarks) if one.name == place.kind), own[0])
    scale = place.scale * (_TOWN_AFAR if place.role == "landmark" and motif in art.settlements else 1)
    variant = sum(map(ord, place.key)) if place.key else int(place.x + place.y)
    return Stamp(drawn(motif, variant), *page.mapped(place.x, place.y), round(scale, 2))


def _ripples(art: Art, room: Field, rng: np.random.Generator) -> list[Stamp]:
    cells = np.argwhere(room > 2.6)
    ripples: list[tuple[int, int]] = []
    for row, column in rng.permutation(cells)[: len(cells) // 18].tolist():
        if all(abs(column - x) > 11 or abs(row - y) > 6 for x, y in ripples):
            ripples.append((column, row))
    return [Stamp(drawn(art.ripple, n % art.ripple.variants), x, y) for n, (x, y) in enumerate(ripples)]


def draw_country(site: Site, sparse: bool) -> list[Path | Stamp]:
    ground, grid, sea, art = site.ground, site.ground.grid, site.sea, art_for(site.regions.world)
    marks: list[Path | Stamp] = [*draw_sea(ground, sea, sparse)] if sea else []
    marks += [*draw_rivers(grid, site.rivers, sea), *draw_bridges(site.rivers, site.roads)]
    if site.earlier_roads:
        marks.append(Path(site.earlier_roads, 0.5, "red", dash=(1.3, 1.2)))
    marks += [solid(cover, ink="white") for cover in site.covers]
    if sea and not sparse:
        room = np.minimum(np.minimum(sea.depth - 4, ground.room - 1), grid.from_frame)
        marks += _ripples(art, room, generator(site.seed, "ripples"))
    thrift = _SPARSE if sparse else _WHOLE if site.whole else _USUAL
    ink, rng = _MOST_INK - _PASSAGE_INK * len(site.roads), generator(site.seed, "terrain")
    springs = [(float(river[0, 0]), float(river[0, 1])) for river in site.rivers if rises_within(river, grid)]
    closed = ground.closed_to_terrain()
    marks += sow_land(grid, art, site.stretches, springs, site.homes, site.regions, closed, rng, thrift, ink)
    return [*marks, *site.fittings]
