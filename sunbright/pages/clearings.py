"""Finds each Passage its ruled clearing, and the leader line that ties the two together."""

from collections.abc import Sequence
from math import ceil

import numpy as np
import shapely

from sunbright.land.ground import Field, Ground, Sums, X, Y, from_box, from_lines, lowest
from sunbright.pages.plan import (
    BADGE_RADIUS,
    DIE_RADIUS,
    END_RADIUS,
    PITCH,
    UNDER_RULES,
    Clearing,
    Spot,
    Strip,
)
from sunbright.rules.route import Die
from sunbright.scene.marks import Box, Points
from sunbright.scene.shapes import grown

# Width and lines: what each number of Passages would like, then what it will settle for and at what price.
_WISHED = {1: (60, 6), 2: (52, 5), 3: (47, 4), 4: (42, 4), 5: (41, 3), 6: (39, 3)}
_SETTLED = (((42, 3), 5.0), ((36, 3), 8.0), ((30, 3), 70.0), ((26, 2), 110.0))
_MARGIN = 1.5


def gap_to(spot: Spot, width: float, height: float) -> Field:
    """From the spot to a box of this size, for each place that the box's top left corner could be."""
    return from_box((spot[0] + 0.5 - width, spot[1] + 0.5 - height, spot[0] + 0.5, spot[1] + 0.5))


def _costs(shut: Sums, foreign: Sums, badge: Spot, size: tuple[int, int]) -> Field:
    width, height = size[0], ceil(size[1] * PITCH + UNDER_RULES)
    cost = gap_to(badge, width, height) + 1.6 * foreign.over(0, 0, width, height) / (width * height)
    cost += 0.06 * (abs(X + width / 2 - badge[0]) + abs(Y + height / 2 - badge[1]))
    return np.where(shut.over(0, 0, width, height) == 0, cost, np.inf)


def claim_clearings(
    ground: Ground, badges: Sequence[Spot], foreign: Sequence[Field]
) -> list[Clearing | None]:
    """The Passage with the fewest good places chooses first."""
    wished = _WISHED[len(badges)]
    sizes = [(wished, 0.0), *((size, price) for size, price in _SETTLED if size < wished)]
    strangeness = [Sums(field) for field in foreign]
    shut = Sums(ground.closed_to_writing(_MARGIN))
    places = [
        int((_costs(shut, s, badge, (36, 3)) < 16).sum())
        for s, badge in zip(strangeness, badges, strict=True)
    ]
    clearings: list[Clearing | None] = [None] * len(badges)
    for n in sorted(range(len(badges)), key=places.__getitem__):
        best = np.inf
        for size, price in sizes:
            if price + 6 < best:
                column, row, cost = lowest(_costs(shut, strangeness[n], badges[n], size))
                if cost + price < best:
                    best, clearings[n] = cost + price, Clearing(column, row, *size)
        if clearing := clearings[n]:
            ground.claim(from_box(grown(clearing.box, 0.3)))
            shut = Sums(ground.closed_to_writing(_MARGIN))
    return clearings


def _anchors(clearing: Clearing) -> Points:
    """The top rule and the ends of the others, away from the roll boxes."""
    left, top, right, _ = clearing.box
    rules = [top + PITCH * n for n in range(1, clearing.lines + 1)]
    along_top = [(x, top) for x in np.linspace(left, right, 9).tolist()]
    return np.array([*along_top, *((left, y) for y in rules), *((right, y) for y in rules[:-1])])


def claim_leaders(
    ground: Ground,
    dice: Sequence[Die],
    roads: Sequence[Points],
    badges: Sequence[Spot],
    strips: Sequence[Strip | None],
    clearings: Sequence[Clearing | None],
    flags: Sequence[Box],
) -> list[Points | None]:
    """The shortest line to the badge or the road that crosses nothing. Where none does, the numeral must serve."""
    radii = [END_RADIUS, *[DIE_RADIUS] * (len(dice) - 2), END_RADIUS]
    things = [shapely.Point(die.x, die.y).buffer(radius, 3) for die, radius in zip(dice, radii, strict=True)]
    things += [shapely.Polygon(strip.corners) for strip in strips if strip]
    things += [shapely.box(*flag) for flag in flags]
    rings = [shapely.Point(badge).buffer(BADGE_RADIUS - 0.2, 3) for badge in badges]
    ways = [shapely.LineString(road[::3]) for road in roads]
    leaders: list[Points | None] = []
    for n, clearing in enumerate(clearings):
        if clearing is None:
            leaders.append(None)
            continue
        writing = [shapely.box(*grown(one.box, -0.3 if one is clearing else 0.6)) for one in clearings if one]
        anchors, badge = _anchors(clearing), np.array(badges[n])
        to_badge = anchors - badge
        rim = badge + to_badge / np.hypot(*to_badge.T)[:, None] * BADGE_RADIUS
        to_road = np.hypot(*(anchors[:, None] - roads[n][None]).transpose(2, 0, 1)).argmin(axis=1)
        lines = np.stack(
            [np.concatenate([anchors, anchors]), np.concatenate([rim, roads[n][to_road]])], axis=1
        )
        cost = np.hypot(*(lines[:, 0] - lines[:, 1]).T) + np.repeat([0, 6], len(anchors))
        tree = shapely.STRtree([*things, *writing, *rings, *ways[:n], *ways[n + 1 :]])
        cost[tree.query(shapely.linestrings(lines), "intersects")[0]] = np.inf
        leaders.append(lines[cost.argmin()] if cost.min() < 45 else None)
    if found := [leader for leader in leaders if leader is not None]:
        ground.claim(from_lines(*found) + 0.4)
    return leaders
