"""Claims the map's space in order: dice, roads, badges, flags, names, clearings, terrain, sea, lookouts.

Each step weighs every free place at once and takes the best, so nothing is ever laid out twice.
"""

from functools import lru_cache
from math import atan2, degrees

import numpy as np

from sunbright.land.coast import open_water
from sunbright.land.country import Site
from sunbright.land.ground import (
    FOLD,
    FROM_FRAME,
    GUTTER,
    OFF_LIMITS,
    Field,
    Ground,
    Sums,
    X,
    Y,
    at,
    from_box,
    from_lines,
    from_point,
    from_turned_box,
    generator,
    lowest,
    noise,
)
from sunbright.land.terrain import Stretch
from sunbright.pages.clearings import claim_clearings, claim_leaders, gap_to
from sunbright.pages.plan import BADGE_RADIUS, CORRIDOR, DIE_RADIUS, END_RADIUS, Lookout, Plan, Spot, Strip
from sunbright.pages.roads import wind
from sunbright.rules.route import Die, Land, Route
from sunbright.scene.marks import Box, Points
from sunbright.scene.shapes import turned

_FLAG = (15, 4)
_STRIPS = ((30.0, 5.4), (22.0, 5.4), (8.0, 4.0))
_STEEPEST_NAME = 40.0  # Degrees. Beside a steeper Passage the name lies level.
_LOOKOUT, _LANDMARK = (27, 10), (14, 11)


def plan_for(route: Route) -> Plan:
    if route.westward:
        return plan_for(route.turned_round()).turned_round()
    return _survey(route.seed, route.dice, route.lands)


@lru_cache(maxsize=8)
def _survey(seed: str, dice: tuple[Die, ...], lands: tuple[Land, ...]) -> Plan:
    rng, ground = generator(seed, "survey"), Ground()
    turns = (rng.uniform(4, 20, len(dice)) * rng.choice([-1, 1], len(dice))).tolist()
    for n, die in enumerate(dice):
        ground.claim(
            from_point(die.x + 0.3, die.y + 0.3) - (DIE_RADIUS if 0 < n < len(dice) - 1 else END_RADIUS)
        )
    roads = wind(dice, rng)
    distances = [from_lines(road) for road in roads]
    nearest = np.minimum.reduce(distances)
    ground.road = nearest - CORRIDOR
    # How much nearer each cell is to some other Passage than to this one.
    foreign = [distance - nearest for distance in distances]
    badges = [_claim_badge(ground, road) for road in roads]
    flags = [_claim_flag(ground, die) for die in (dice[0], dice[-1])]
    strips = [_claim_strip(ground, *each) for each in zip(roads, badges, distances, foreign, strict=True)]
    hardest_first = sorted(range(len(roads)), key=lambda n: -dice[n].face - dice[n + 1].face)
    clearings = claim_clearings(ground, badges, foreign)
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


def _claim_badge(ground: Ground, road: Points) -> Spot:
    """Midway along the road's longer stretch on one page; beside the road if that is all under dice."""
    x, y = road.T
    free = (abs(x - FOLD) > GUTTER + BADGE_RADIUS + 0.3) & (at(ground.room, x, y) > BADGE_RADIUS + 0.9)
    left = free & (x < FOLD)
    choices = np.flatnonzero(left if left.sum() * 2 > free.sum() else free & ~left)
    if len(choices):
        middle = choices[abs(choices - (np.median(choices) * 2 + len(road) / 2) / 3).argmin()]
        spot = float(x[middle]), float(y[middle])
    else:
        shut = (ground.clear < BADGE_RADIUS + 0.5) | (abs(X - FOLD) < GUTTER + BADGE_RADIUS + 0.3)
        away = from_point(*road[len(road) // 2])
        column, row, _ = lowest(np.where(shut | (FROM_FRAME < BADGE_RADIUS + 1), np.inf, away))
        spot = column + 0.5, row + 0.5
    ground.claim(from_point(*spot) - BADGE_RADIUS)
    return spot


def _claim_flag(ground: Ground, die: Die) -> Box:
    """Above the die if it can be, where a pennant can fly from it."""
    width, height = _FLAG
    free = Sums(ground.closed_to_writing(0.7)).over(0, 0, width, height) == 0
    above, below = die.y - END_RADIUS - height, die.y + END_RADIUS + 1
    wishes = ((die.x - 4, above, 0), (die.x - 11, above, 0.5), (die.x - 7.5, below, 2))
    cost = np.minimum.reduce([from_point(x + 0.5, y + 0.5) + extra for x, y, extra in wishes])
    cost = np.minimum(cost, gap_to((die.x, die.y), width, height) - 3)
    column, row, _ = lowest(np.where(free, cost, np.inf))
    box = (float(column), float(row), float(column + width), float(row + height))
    ground.claim(from_box(box))
    if box[3] < die.y - 5:
        ground.claim(from_box((die.x - 3, box[1], die.x + 3, die.y)))
    return box


def _claim_strip(ground: Ground, road: Points, badge: Spot, distance: Field, foreign: Field) -> Strip | None:
    dx, dy = (road[-1] - road[0]).tolist()
    slope = (degrees(atan2(dy, dx)) + 90) % 180 - 90
    turns = [(slope, 0.0), (0.0, 3.0)] if abs(slope) <= _STEEPEST_NAME else [(0.0, 0.0)]
    if _STEEPEST_NAME < abs(slope) < 62:
        turns.append((_STEEPEST_NAME * slope / abs(slope), 0.0))
    room = np.where(OFF_LIMITS, 0, ground.clear)
    across, down = np.meshgrid(np.arange(-30, 31, 1.5), np.arange(-24, 25, 1.2))
    x, y = (badge[0] + across).ravel(), (badge[1] + down).ravel()
    open_centre = at(room, x, y) > 3
    x, y = x[open_centre], y[open_centre]
    for width, height in _STRIPS if len(x) else ():
        grid = np.meshgrid(np.linspace(-width / 2, width / 2, 15), np.linspace(-height / 2, height / 2, 3))
        best: tuple[float, Strip | None] = (np.inf, None)
        for turn, penalty in turns:
            probes = turned(np.stack(grid, axis=2).reshape(-1, 2), turn)
            px, py = x[:, None] + probes[:, 0], y[:, None] + probes[:, 1]
            fits = np.flatnonzero(at(room, px, py).min(axis=1) > 1.0)
            if len(fits):
                px, py = px[fits, ::4], py[fits, ::4]
                apart = at(distance, px, py)
                cost = apart.min(axis=1) + 0.45 * apart.mean(axis=1) + 1.3 * at(foreign, px, py).mean(axis=1)
                cost += 0.22 * np.hypot(x[fits] - badge[0], y[fits] - badge[1]) + penalty
                if cost.min() < best[0]:
                    n = fits[cost.argmin()]
                    best = float(cost.min()), Strip(float(x[n]), float(y[n]), width, height, turn)
        if strip := best[1]:
            ground.claim(from_turned_box(strip.x, strip.y, width, height, strip.turn))
            return strip
    return None


def _keep_home(ground: Ground, land: Land, distance: Field, foreign: Field) -> Box | None:
    """A patch beside the Passage that only its own terrain may use."""
    shut = Sums((ground.room < 1.4) | (ground.road < 0.8) | (ground.kept < 2.5) | (FROM_FRAME < 1))
    away = Sums(distance + 0.7 * foreign)
    best: tuple[float, Box | None] = (np.inf, None)
    for n, (width, height) in enumerate(((17, 12) if land == "peaks" else (14, 10), (11, 8), (7, 6))):
        cost = away.over(0, 0, width, height) / (width * height) + 3.5 * n
        column, row, least = lowest(np.where(shut.over(0, 0, width, height) == 0, cost, np.inf))
        if least < best[0]:
            best = least, (float(column), float(row), float(column + width), float(row + height))
    if best[1]:
        ground.keep(from_box(best[1]))
    return best[1]


def _claim_lookouts(ground: Ground, wanted: int, water: Spot, rng: np.random.Generator) -> list[Lookout]:
    """Spread about the map, and tucked against other things so as to leave the land whole."""
    (width, height), (wide, tall) = _LOOKOUT, _LANDMARK
    from_water = from_point(water[0] - width / 2, water[1] - height / 2)
    crowding = 3 * noise(rng, 30) + 1.2 * np.maximum(50 - 2 * wanted - from_water, 0)
    crowding += 0.25 * abs(np.roll(ground.road, (-height // 2, -width // 2), (0, 1)) - 20)
    spots: list[Lookout] = []
    while len(spots) < wanted:
        shut = Sums(ground.closed_to_writing(1.6) | (from_point(*water) < 12))
        free = shut.over(0, 0, width, height) == 0
        crowned = shut.over((width - wide) // 2, -tall, (width + wide) // 2 + 1, 0) == 0
        wants_landmark = sum(spot.landmark for spot in spots) < 4
        cost = crowding + np.where(crowned, 0, 30) if wants_landmark else crowding
        column, row, least = lowest(np.where(free, cost, np.inf))
        if least == np.inf:
            break
        box = (float(column), float(row), float(column + width), float(row + height))
        spots.append(spot := Lookout(box, wants_landmark and bool(crowned[row, column])))
        ground.claim(from_box(box))
        if spot.landmark:
            ground.claim(from_box((spot.x - wide / 2 + 0.5, row - tall + 1, spot.x + wide / 2 - 0.5, row)))
        crowding = crowding + 0.35 * np.maximum(60 - from_point(column, row), 0)
    return spots
