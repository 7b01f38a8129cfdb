"""What lies under a point on the map."""

from typing import Literal

import numpy as np
import shapely
from msgspec import Struct

from sunbright.pages.plan import BADGE_RADIUS, Plan

_ON_A_ROAD = 5.0  # mm


class Hit(Struct, frozen=True):
    """`passage` is None on open country."""

    passage: int | None = None
    part: Literal["clearing", "name", "badge", "road", "country"] = "country"


def hit_on(plan: Plan, x: float, y: float) -> Hit:
    """The point is in the plan's own millimetres."""
    for n, clearing in enumerate(plan.clearings):
        if clearing and shapely.intersects_xy(shapely.box(*clearing.box), x, y):
            return Hit(n, "clearing")
    for n, strip in enumerate(plan.strips):
        if strip and shapely.intersects_xy(shapely.Polygon(strip.corners), x, y):
            return Hit(n, "name")
    for n, badge in enumerate(plan.badges):
        if np.hypot(badge[0] - x, badge[1] - y) <= BADGE_RADIUS:
            return Hit(n, "badge")
    away, nearest = min((np.hypot(*(road - (x, y)).T).min(), n) for n, road in enumerate(plan.roads))
    return Hit(nearest, "road") if away <= _ON_A_ROAD else Hit()
