"""The line that ties each clearing to its Passage."""

from collections.abc import Sequence

import numpy as np
import shapely

from sunbright.land.ground import (
    Ground,
)
from sunbright.pages.plan import BADGE_RADIUS, DIE_RADIUS, END_RADIUS, PITCH, Clearing, Strip
from sunbright.rules.page_format import Position
from sunbright.rules.route import Die
from sunbright.scene.marks import Box, Points
from sunbright.scene.shapes import grown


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
    badges: Sequence[Position],
    strips: Sequence[Strip | None],
    clearings: Sequence[Clearing | None],
    flags: Sequence[Box],
) -> list[Points | None]:
    """The shortest line to badge or road that crosses nothing. Where none does, the numeral must serve."""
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
        ground.claim(ground.grid.from_lines(*found, near_only=True) + 0.4)
    return leaders
