"""The lines that tie each clearing to its Passage, and each town to its die."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from sunbright.land.ground import Ground
from sunbright.pages.plan import BADGE_RADIUS, DIE_RADIUS, END_RADIUS, Clearing, Strip
from sunbright.pages.survey.ways import LaidRoute
from sunbright.rules.page_format import Position
from sunbright.scene.marks import Box, Points
from sunbright.scene.shapes import arc, grown, nearest_on

_DISC = arc(0, 0, 1, 1, 0, 330, 11)
_LONGEST = 45.0
_TO_THE_ROAD = 6.0  # How much longer a line to the badge may be, and still be taken.


def _anchors(clearing: Clearing) -> Points:
    """The top rule, less its tab, and the ends of the others that meet no tally."""
    left, top, right, _ = clearing.box
    rules = [clearing.rule(n) for n in range(1, clearing.lines + 1)]
    along_top = [(x, top) for x in np.linspace(left, right, 9).tolist()[2:]]
    along_foot = [(x, rules[-1] + 0.2) for x in np.linspace(left, right - 17, 4).tolist()]
    return np.array([*along_top, *along_foot, *((x, y) for y in rules[:-1] for x in (left, right))])


def _to_rim(anchors: Points, centre: Position, radius: float) -> Points:
    outward = anchors - centre
    return np.stack([anchors, centre + outward / np.hypot(*outward.T)[:, None] * radius], axis=1)


def _shortest(lines: Points, extra: Points | float, obstacles: Sequence[BaseGeometry]) -> Points | None:
    cost = np.hypot(*(lines[:, 0] - lines[:, 1]).T) + extra
    cost[shapely.STRtree(obstacles).query(shapely.linestrings(lines), "intersects")[0]] = np.inf
    return lines[cost.argmin()] if cost.min() < _LONGEST else None


def claim_leaders(
    ground: Ground,
    laid: LaidRoute,
    names: Sequence[Strip | None],
    clearings: Sequence[Clearing | None],
    drawings: Sequence[Box],
    towns: Sequence[tuple[Box, Box]],
) -> tuple[list[Points | None], list[Points]]:
    """The shortest lines that cross nothing. Where a clearing has none, its numeral must serve.

    `towns` holds each end's drawing and ribbon; `drawings` holds those of all the places.
    """
    dice, ways = laid.dice, laid.ways
    radii = [END_RADIUS - 0.1, *[DIE_RADIUS] * (len(dice) - 2), END_RADIUS - 0.1]
    middles = np.array([*((die.x, die.y) for die in dice), *(way.badge for way in ways)])
    radii += [BADGE_RADIUS - 0.2] * len(ways)
    things = [*shapely.polygons(middles[:, None] + _DISC * np.array(radii)[:, None, None])]
    things += [shapely.Polygon(strip.corners) for strip in names if strip]
    things += [*shapely.box(*np.reshape(drawings, (-1, 4)).T)]
    roads = [shapely.LineString(way.road[::3]) for way in ways]
    boxes = [shapely.box(*grown(one.box, 0.6)) if one else shapely.Point() for one in clearings]
    ties = []
    for end, (drawing, ribbon) in zip((0, -1), towns, strict=True):
        left, top, right, foot = grown(drawing, 0.1)
        west, _, east, bottom = grown(ribbon, 0.1)
        middle = (left + right) / 2
        anchors = [(left, foot - 2.5), (right, foot - 2.5), (middle, top), (middle, bottom)]
        anchors += [(left, top + 4), (right, top + 4), (west, foot + 2), (east, foot + 2)]
        lines = _to_rim(np.array(anchors), (dice[end].x, dice[end].y), END_RADIUS)
        if (tie := _shortest(lines, 0.0, [*things, *roads, *boxes])) is not None:
            ties.append(tie)
    things += [shapely.LineString(tie).buffer(0.6, 1) for tie in ties]
    leaders: list[Points | None] = [None] * len(ways)
    for n, (way, clearing) in enumerate(zip(ways, clearings, strict=True)):
        if clearing:
            points, road = _anchors(clearing), way.road
            nearest = road[nearest_on(road, points)]
            lines = np.concatenate([_to_rim(points, way.badge, BADGE_RADIUS), np.stack([points, nearest], 1)])
            own = shapely.box(*grown(clearing.box, -0.1))
            others = [*things, own, *boxes[:n], *boxes[n + 1 :], *roads[:n], *roads[n + 1 :]]
            leaders[n] = _shortest(lines, np.repeat([0, _TO_THE_ROAD], len(points)), others)
    if found := [line for line in (*leaders, *ties) if line is not None]:
        ground.claim(ground.grid.from_lines(*found, near_only=True) + 0.4)
    return leaders, ties
