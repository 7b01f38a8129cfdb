"""Claims the map's space in order: dice, roads, badges, writing, terrain, sea, lookouts.

Each step weighs every free place at once and takes the best, so nothing is ever laid out twice.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from sunbright.land.coast import open_water
from sunbright.land.country import Site
from sunbright.land.ground import (
    Field,
    Ground,
    at,
    fitting,
    generator,
    grid_for,
    lowest,
)
from sunbright.land.terrain import Stretch
from sunbright.pages.leaders import claim_leaders
from sunbright.pages.offers import Way, clearing_places, flag_places, name_places, summit_places
from sunbright.pages.plan import (
    BADGE_RADIUS,
    CORRIDOR,
    DIE_RADIUS,
    END_RADIUS,
    PITCH,
    UNDER_RULES,
    Clearing,
    Lookout,
    Plan,
    Strip,
)
from sunbright.pages.roads import wind
from sunbright.pages.seating import seat
from sunbright.rules.page_format import PageFormat, Position
from sunbright.rules.route import Die, Land, Route
from sunbright.scene.marks import Box, Points

_LOOKOUT, _LANDMARK = (27, 10), (14, 11)


def plan_for(route: Route, page: PageFormat) -> Plan:
    if route.westward:
        return plan_for(route.turned_round(), page).turned_round()
    return _survey(
        route.seed, tuple(Die(die.face, *page.mapped(die.x, die.y)) for die in route.dice), route.lands, page
    )


@lru_cache(maxsize=8)
def _survey(seed: str, dice: tuple[Die, ...], lands: tuple[Land, ...], page: PageFormat) -> Plan:
    grid = grid_for(page)
    rng, ground = generator(seed, "survey"), Ground(grid)
    turns = (rng.uniform(4, 20, len(dice)) * rng.choice([-1, 1], len(dice))).tolist()
    for n, die in enumerate(dice):
        ground.claim(
            grid.from_point(die.x + 0.3, die.y + 0.3) - (DIE_RADIUS if 0 < n < len(dice) - 1 else END_RADIUS)
        )
    roads = wind(dice, page.frame, rng)
    distances = [grid.from_lines(road) for road in roads]
    nearest = np.minimum.reduce(distances)
    ground.road = nearest - CORRIDOR
    # How much nearer each cell is to some other Passage than to this one.
    foreign = [distance - nearest for distance in distances]
    badges = [_claim_badge(ground, road) for road in roads]
    ways = [Way(*each) for each in zip(roads, badges, distances, foreign, strict=True)]
    hard = [way for way, land in zip(ways, lands, strict=True) if land == "peaks"]
    clearings, strips, flags = _claim_writing(ground, ways, (dice[0], dice[-1]), hard)
    hardest_first = sorted(range(len(roads)), key=lambda n: -dice[n].face - dice[n + 1].face)
    leaders = claim_leaders(ground, dice, roads, badges, strips, clearings, flags)
    homes = {n: _keep_home(ground, lands[n], distances[n], foreign[n]) for n in hardest_first}
    water = open_water(ground, rng)
    spots = _claim_lookouts(ground, max(2, len(roads)), water, rng)
    stretches = [
        Stretch(lands[n], dice[n].face + dice[n + 1].face, distances[n], homes[n]) for n in sorted(homes)
    ]
    landmarks = [(spot.x, spot.box[1] - 0.2) for spot in spots if spot.landmark]
    site = Site(seed, ground, roads, stretches, landmarks, water)
    return Plan(list(dice), turns, roads, badges, strips, clearings, leaders, flags, spots, site)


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
        column, row, _ = lowest(np.where(shut | (grid.from_frame < BADGE_RADIUS + 1), np.inf, away))
        spot = column + 0.5, row + 0.5
    ground.claim(grid.from_point(*spot) - BADGE_RADIUS)
    return spot


def _claim(ground: Ground, place: Sequence[float] | None) -> None:
    grid = ground.grid
    if place:
        x, y, width, height, turn = place
        box = x - width / 2, y - height / 2, x + width / 2, y + height / 2
        ground.claim(grid.from_turned_box(*place) if turn else grid.from_box(box))


def _claim_writing(
    ground: Ground, ways: Sequence[Way], ends: Sequence[Die], hard: Sequence[Way]
) -> tuple[list[Clearing | None], list[Strip | None], list[Box]]:
    """Clearings, names and flags compete for the same ground, so they are seated together."""
    grid = ground.grid
    count = len(ways)
    wishes = [*clearing_places(ground, ways), *(name_places(ground, way) for way in ways)]
    wishes += [flag_places(ground, die) for die in ends]
    summits = [summit_places(ground, way) for way in hard]  # They only hold their ground open.
    places = seat(wishes + summits, [160] * count + [110] * count + [200] * 2 + [24] * len(hard))[
        : len(wishes)
    ]
    for place in places:
        _claim(ground, place)
    for n in reversed(range(len(places))):
        if places[n] is None:
            if n < count:
                left = clearing_places(ground, [ways[n]], last_resort=True)[0]
            elif n < 2 * count:
                left = name_places(ground, ways[n - count], last_resort=True)
            else:
                left = flag_places(ground, ends[n - 2 * count], reach=250)
            places[n] = left[left[:, 5].argmin(), :5].tolist() if len(left) else None
            _claim(ground, places[n])
    clearings = [
        Clearing(p[0] - p[2] / 2, p[1] - p[3] / 2, p[2], int((p[3] - UNDER_RULES) / PITCH)) if p else None
        for p in places[:count]
    ]
    flags = [(x - w / 2, y - h / 2, x + w / 2, y + h / 2) for x, y, w, h, _ in filter(None, places[-2:])]
    for die, flag in zip(ends, flags, strict=True):
        if flag[3] < die.y - 5:
            ground.claim(grid.from_box((die.x - 3, flag[1], die.x + 3, die.y)))  # For the pole.
    return clearings, [Strip(*p) if p else None for p in places[count:-2]], flags


def _keep_home(ground: Ground, land: Land, distance: Field, foreign: Field) -> Box | None:
    """A patch beside the Passage that only its own terrain may use."""
    grid = ground.grid
    shut = (ground.room < 1.4) | (ground.road < 0.8) | (ground.kept < 2.5) | (grid.from_frame < 1)
    away = distance + 0.7 * foreign
    step = 8 if land == "peaks" else 4  # The price of each smaller patch.
    best: tuple[float, Box | None] = (np.inf, None)
    for n, (width, height) in enumerate((*([(17, 12)] if land == "peaks" else []), (13, 9), (10, 7), (7, 6))):
        if step * n + 5 < best[0]:
            left, top = -(width // 2), -(height // 2)
            x, y, least = lowest(np.where(fitting(shut, left, top, left + width, top + height), away, np.inf))
            if least + step * n < best[0]:
                best = least + step * n, (x + left, y + top, x + left + width, y + top + height)
    if best[1]:
        ground.keep(grid.from_box(best[1]))
    return best[1]


def _claim_lookouts(ground: Ground, wanted: int, water: Position, rng: np.random.Generator) -> list[Lookout]:
    """Spread about the map, and tucked against other things so as to leave the land whole."""
    grid = ground.grid
    (width, height), (wide, tall) = _LOOKOUT, _LANDMARK
    from_water = grid.from_point(water[0] - width / 2, water[1] - height / 2)
    crowding = 3 * grid.noise(rng, 30) + 1.2 * np.maximum(50 - 2 * wanted - from_water, 0)
    crowding += 0.25 * abs(np.roll(ground.road, (-height // 2, -width // 2), (0, 1)) - 20)
    afloat = grid.from_point(*water) < 12
    spots: list[Lookout] = []
    while len(spots) < wanted:
        shut = ground.closed_to_writing(1.6) | afloat
        free = fitting(shut, 0, 0, width, height)
        built_on = (ground.clear < 0.9) | (ground.kept < 0.5) | (grid.from_frame < 0.7) | afloat
        crowned = fitting(built_on, (width - wide) // 2, -tall, (width + wide) // 2 + 1, 0)
        wants_landmark = sum(spot.landmark for spot in spots) < 4
        cost = crowding + ~crowned * np.float32(30) if wants_landmark else crowding
        column, row, least = lowest(np.where(free, cost, np.inf))
        if least == np.inf:
            break
        box = (float(column), float(row), float(column + width), float(row + height))
        spots.append(spot := Lookout(box, wants_landmark and bool(crowned[row, column])))
        ground.claim(grid.from_box(box))
        if spot.landmark:
            ground.claim(
                grid.from_box((spot.x - wide / 2 + 0.5, row - tall + 1, spot.x + wide / 2 - 0.5, row))
            )
        crowding = crowding + 0.35 * np.maximum(60 - grid.from_point(column, row), 0)
    return spots
