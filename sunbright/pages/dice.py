"""The dice, and the marks at the route's two ends."""

from functools import cache

import numpy as np
import shapely

from sunbright.land.art.kit import hatching
from sunbright.pages.plan import END_RADIUS
from sunbright.rules.route import Die
from sunbright.scene.marks import Box, Mark, Path, Stamp, Symbol, symbol
from sunbright.scene.shapes import circle, line, outlined, rounded, solid, turned
from sunbright.scene.typeset import Typesetter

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


def start_flag(die: Die, box: Box, setter: Typesetter) -> list[Mark]:
    """A pennant on a pole when there is room above the die, or else a banner beside it."""
    left, top, right, bottom = box
    top, middle = top + 0.1, (top + bottom) / 2
    pole = bottom < die.y - 5 and left - 1 < die.x < right + 1
    east = (left + right) / 2 >= die.x
    hoist, fly, inward = (left + 1.2, right, -1.6) if east else (right - 1.2, left, 1.6)
    cloth = line((hoist, top), (fly, top), (fly + inward, middle), (fly, bottom), (hoist, bottom))
    marks: list[Mark] = [solid(cloth, ink="red")]
    if pole:
        foot = min(max(hoist, die.x - 3), die.x + 3)
        marks += [
            Path([line((foot, die.y), (hoist, bottom), (hoist, top - 0.3))], 0.35),
            solid(circle(hoist, top - 0.4, 0.45)),
        ]
    centre = (hoist + fly + inward) / 2
    return marks + setter.set(
        "START", centre, middle + 0.85, "bold", 7.5, "white", align="centre", spacing=0.25
    )


def end_marks(die: Die, box: Box, setter: Typesetter) -> list[Mark]:
    x = min(max(die.x + 0.3, box[0] + 4), box[2] - 4)
    y = box[3] - 0.5 if box[3] < die.y else box[1] + 2.4
    word = setter.set("END", x, y, "bold", 7.5, "red", align="centre", spacing=0.35)
    return [Stamp(sunburst(), die.x + 0.3, die.y + 0.3), *word]
