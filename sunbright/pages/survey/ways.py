"""Lays the route on the ground: dice, roads and the badge on each."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from msgspec import Struct

from sunbright.land.ground import Field, Ground, at, generator, grid_for, lowest_among
from sunbright.land.terrain import Regions, Stretch, find_regions
from sunbright.pages.plan import BADGE_RADIUS, CORRIDOR, DIE_RADIUS, END_RADIUS
from sunbright.pages.survey.roads import wind
from sunbright.rules.page_format import A6, PageFormat, Position
from sunbright.rules.route import Die, Land
from sunbright.rules.world import World
from sunbright.scene.marks import Points

_LEAST_TURN, _MOST_TURN = 4, 20  # Of a die, in degrees.
_SHADOW = 0.3  # A die's side shows to its lower right, which moves its middle this far.


class Way(Struct, frozen=True):
    """A Passage on the ground. `foreign` is how much nearer each cell is to some other Passage."""

    road: Points
    badge: Position
    land: Land
    difficulty: int
    distance: Field
    foreign: Field
    summit: bool  # Its land is the world's tallest, and needs the most room.


class LaidRoute(Struct, frozen=True):
    """What every layout of one route shares. Claim on a copy of `ground`."""

    seed: str
    world: World
    dice: list[Die]
    turns: list[float]
    ways: list[Way]
    ground: Ground
    regions: Regions

    @property
    def ends(self) -> tuple[Die, Die]:
        return self.dice[0], self.dice[-1]


def stretches_of(ways: list[Way]) -> list[Stretch]:
    return [Stretch(way.land, way.difficulty, way.distance) for way in ways]


def _turns_and_roads(seed: str, dice: Sequence[Die], page: PageFormat) -> tuple[list[float], list[Points]]:
    rng = generator(seed, "survey")
    turns = (rng.uniform(_LEAST_TURN, _MOST_TURN, len(dice)) * rng.choice([-1, 1], len(dice))).tolist()
    return turns, wind(dice, page.frame, rng)


def roads_of(seed: str, dice: Sequence[Die]) -> list[Points]:
    """As the A6 spread winds them, in route order."""
    if (dice[0].x, dice[0].y) > (dice[-1].x, dice[-1].y):
        return [road[::-1] for road in roads_of(seed, dice[::-1])[::-1]]
    return _turns_and_roads(seed, dice, A6)[1]


@lru_cache(maxsize=4)
def lay_route(
    seed: str, stored: tuple[Die, ...], lands: tuple[Land, ...], world: World, page: PageFormat
) -> LaidRoute:
    dice = [Die(die.face, *page.mapped(die.x, die.y)) for die in stored]
    grid = grid_for(page)
    ground, (turns, roads) = Ground(grid), _turns_and_roads(seed, dice, page)
    for n, die in enumerate(dice):
        radius = DIE_RADIUS if 0 < n < len(dice) - 1 else END_RADIUS
        ground.claim(grid.from_point(die.x + _SHADOW, die.y + _SHADOW) - radius)
    distances = [grid.from_lines(road) for road in roads]
    nearest = np.minimum.reduce(distances)
    ground.road = nearest - CORRIDOR
    ways = [
        Way(
            road,
            _claim_badge(ground, road),
            land,
            a.face + b.face,
            distance,
            distance - nearest,
            land == world.summit,
        )
        for road, land, distance, a, b in zip(roads, lands, distances, dice, dice[1:], strict=False)
    ]
    regions = find_regions(grid, world, stretches_of(ways), generator(seed, "regions"))
    return LaidRoute(seed, world, dice, turns, ways, ground, regions)


def _claim_badge(ground: Ground, road: Points) -> Position:
    """Midway along the road's longer stretch on one page; beside the road if that is all under dice."""
    grid = ground.grid
    x, y = road.T
    free = (abs(x - grid.page.fold) > grid.page.gutter + BADGE_RADIUS + 0.3) & (
        at(ground.room, x, y) > BADGE_RADIUS + 0.9
    )
    left = free & (x < grid.page.fold)
    choices = np.flatnonzero(left if left.sum() * 2 > free.sum() else free & ~left)
    if len(choices):
        middle = choices[abs(choices - (np.median(choices) * 2 + len(road) / 2) / 3).argmin()]
        spot = float(x[middle]), float(y[middle])
    else:
        shut = (ground.clear < BADGE_RADIUS + 0.5) | (
            abs(grid.x - grid.page.fold) < grid.page.gutter + BADGE_RADIUS + 0.3
        )
        away = grid.from_point(*road[len(road) // 2])
        column, row, _ = lowest_among(~shut & (grid.from_frame >= BADGE_RADIUS + 1), away)
        spot = column + 0.5, row + 0.5
    ground.claim(grid.from_point(*spot) - BADGE_RADIUS)
    return spot
