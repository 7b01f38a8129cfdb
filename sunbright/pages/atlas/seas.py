"""Letters the seas of an atlas sheet, and puts a few vessels on them."""

from collections.abc import Iterator

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from sunbright.land.art.kit import Art, drawn
from sunbright.pages.atlas.country import SheetCountry
from sunbright.pages.atlas.lettering import Lettering
from sunbright.pages.plan import Strip
from sunbright.rules.known_world import Mapped
from sunbright.scene.marks import POINT, Mark, Points, Stamp
from sunbright.scene.typeset import SMALLEST, Typesetter

_SIZES = (15, 12.5, 10.5, 9, 7.5, SMALLEST)
_NAMES_APART = 3  # Ems. Any closer, and two seas would read as one name.
_MOST_VESSELS, _VESSELS_APART = 6, 55.0


def _afloat(country: SheetCountry, points: Points, depth: float) -> bool:
    return bool((country.on_sheet(country.depth, points) > depth).all())


def _strips(
    country: SheetCountry, sea: Mapped, width: float, height: float, depth: float
) -> Iterator[tuple[BaseGeometry, Strip]]:
    """Wholly on the water, near where its name was first lettered, and as level as may be."""
    offsets = np.array([(x, y) for x in range(-60, 61, 10) for y in range(-60, 61, 10)]) * (
        0.3 if sea.kind == "lake" else 1.0
    )
    centres = country.view.on_sheet(offsets[np.argsort(np.hypot(*offsets.T), kind="stable")] + (sea.x, sea.y))
    centres = centres[country.on_sheet(country.depth, centres) > depth + height / country.cell / 2]
    along = np.tile(np.linspace(-width / 2, width / 2, 9), 2) + 1j * np.repeat(
        [-height / 2 - 0.5, height / 2 + 0.5], 9
    )
    for turn in (0, -15, 15, -35, 35, -55, 55, -75, 75):
        probes = (centres @ (1, 1j))[:, None] + along * np.exp(1j * np.radians(turn))
        deep = country.on_sheet(country.depth, np.column_stack([probes.real.ravel(), probes.imag.ravel()]))
        for x, y in centres[(deep.reshape(probes.shape) > depth).all(axis=1)][:6].tolist():
            strip = Strip(x, y, width, height, turn, -width * 0.055)
            yield (
                shapely.Polygon(np.concatenate([strip.curve(-height / 2), strip.curve(height / 2)[::-1]])),
                strip,
            )


def sea_marks(country: SheetCountry, art: Art, lettering: Lettering, setter: Typesetter) -> list[Mark]:
    marks: list[Mark] = []
    named: list[BaseGeometry] = []
    left, top, right, bottom = country.view.world_box
    for sea in country.known.places().values():
        shown = sea.role == "sea" and 0 < len(sea.name) < 60 and left < sea.x < right and top < sea.y < bottom
        for size in (size for size in _SIZES if shown and size <= 6 + 17 * country.cell):
            spacing = size * (0.075 if size > 8 else 0.02)
            width = setter.width(sea.name, "italic", size, spacing)
            gap = size * POINT * (_NAMES_APART if size > SMALLEST else 1)
            strips = _strips(country, sea, width, size * POINT, 5.0 if size > 9 else 0.8)
            if strip := lettering.first_free(
                one for one in strips if not shapely.dwithin(one[0], named, gap).any()
            ):
                named.append(lettering.taken[-1])
                marks += setter.along(
                    sea.name, strip.curve(size * POINT * 0.24), "italic", size, spacing=spacing
                )
                break
    rows, columns = np.nonzero((country.wet[::6, ::6] > 22) & (country.from_roads[::6, ::6] < 95))
    launched: list[tuple[float, float]] = []
    scale = round(min(1.0, country.cell * 1.35), 2)
    for x, y in (country.rng.permutation(np.column_stack([columns, rows]))[:200] * 6 * country.cell).tolist():
        motif = art.afloat[len(launched) % len(art.afloat)]
        hull = shapely.box(
            x - motif.size[0] * scale / 2, y - motif.size[1] * scale, x + motif.size[0] * scale / 2, y + 1
        )
        apart = all(np.hypot(x - a, y - b) > _VESSELS_APART for a, b in launched)
        if (
            apart
            and _afloat(country, shapely.get_coordinates(hull), 6.8)
            and lettering.first_free([(hull, True)])
        ):
            marks.append(Stamp(drawn(motif), x, y, scale))
            launched.append((x, y))
            if len(launched) == _MOST_VESSELS:
                break
    return marks
