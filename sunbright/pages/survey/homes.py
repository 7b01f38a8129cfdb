"""Keeps a patch beside each Passage that only its own terrain may use."""

from math import inf

from sunbright.land.ground import Ground, fitting, lowest_among
from sunbright.pages.survey.ways import Way
from sunbright.scene.marks import Box

_PATCHES = ((13, 9), (10, 7), (7, 6))  # Width and height, largest first.
_SUMMIT = (17, 12)
_NEAR_ENOUGH = 5.0  # No patch lies nearer its road than this, so no smaller one need be tried.


def _keep_home(ground: Ground, way: Way) -> Box | None:
    grid = ground.grid
    shut = ground.closed_to_terrain() | (ground.kept < 2.5) | (grid.from_frame < 1)
    away = way.distance + 0.7 * way.foreign
    # With the price of each step down in size.
    sizes, step = ((_SUMMIT, *_PATCHES), 8) if way.summit else (_PATCHES, 4)
    best: tuple[float, Box | None] = (inf, None)
    for n, (width, height) in enumerate(sizes):
        if step * n + _NEAR_ENOUGH < best[0]:
            left, top = -(width // 2), -(height // 2)
            x, y, least = lowest_among(fitting(shut, left, top, left + width, top + height), away)
            if least + step * n < best[0]:
                best = least + step * n, (x + left, y + top, x + left + width, y + top + height)
    if best[1]:
        ground.keep(grid.from_box(best[1]))
    return best[1]


def keep_homes(ground: Ground, ways: list[Way]) -> list[Box | None]:
    """The hardest Passage chooses first."""
    homes = {
        n: _keep_home(ground, ways[n]) for n in sorted(range(len(ways)), key=lambda n: -ways[n].difficulty)
    }
    return [homes[n] for n in range(len(ways))]
