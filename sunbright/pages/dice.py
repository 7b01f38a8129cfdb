"""The dice, and the sunburst at the route's end."""

from functools import cache

import numpy as np
import shapely

from sunbright.land.art.kit import hatching
from sunbright.pages.plan import END_RADIUS
from sunbright.scene.marks import Path, Symbol, symbol
from sunbright.scene.shapes import circle, line, outlined, rounded, solid, turned

_CORNERS = [(-1, -1), (1, 1), (1, -1), (-1, 1), (-1, 0), (1, 0)]


@cache
def die_symbol(face: int) -> Symbol:
    """9 mm square, about its centre, with a hatched side and a white halo."""
    top = rounded((-4.4, -4.4, 4.4, 4.4), 1.4)
    block = shapely.MultiPoint(np.concatenate([top, top + np.array([0.95, 1.15])])).convex_hull
    side = shapely.get_coordinates(block)[:-1]
    places = _CORNERS[: face - face % 2] + [(0, 0)] * (face % 2)
    pips = [circle(x * 2.3, y * 2.3, 1.2 if face == 1 else 0.82) for x, y in places]
    halo = Path([side], 1.6, "white", closed=True)
    body = [outlined(side, width=0.36), Path(hatching(side, -50, 0.48), 0.16), outlined(top, width=0.4)]
    return symbol(f"die{face}", [halo, *body, solid(*pips)])


@cache
def sunburst() -> Symbol:
    rays = [
        turned(line((6.9, -0.36), (END_RADIUS - 0.9 * (n % 2), 0), (6.9, 0.36)), n * 360 / 32)
        for n in range(32)
    ]
    return symbol("sunburst", [solid(circle(0, 0, 7.2), ink="white"), solid(*rays, ink="red")])
