"""Where everything on the map lies. It depends only on the seed and the undirected route."""

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from sunbright.land.country import Site
from sunbright.rules.page_format import PageFormat, Position
from sunbright.rules.route import Die
from sunbright.scene.marks import Box, Points
from sunbright.scene.shapes import distances_along, rectangle, turned

DIE_RADIUS = 6.6
END_RADIUS = 9.0  # Either end may get the sunburst.
BADGE_RADIUS = 3.2
CORRIDOR = 1.4  # Each side of the road's middle. Words keep a further millimetre away.
PITCH = 5.2  # Between the rules of a clearing.
UNDER_RULES = 2.8  # For ticks and the caption.
FAR_PITCH = 4.3


class Strip(Struct, frozen=True):
    """The room for a Passage's name, about its centre."""

    x: float
    y: float
    width: float
    height: float
    turn: float

    @property
    def corners(self) -> Points:
        half_x, half_y = self.width / 2, self.height / 2
        return turned(rectangle((-half_x, -half_y, half_x, half_y)), self.turn, self.x, self.y)


class Clearing(Struct, frozen=True):
    x: float
    y: float
    width: float
    lines: int

    @property
    def box(self) -> Box:
        return self.x, self.y, self.x + self.width, self.y + self.lines * PITCH + UNDER_RULES


class Lookout(Struct, frozen=True):
    """Two ruled lines for something sensed from afar, under a landmark where there is room for one."""

    box: Box
    landmark: bool

    @property
    def x(self) -> float:
        return (self.box[0] + self.box[2]) / 2

    @property
    def y(self) -> float:
        return (self.box[1] + self.box[3]) / 2

    @property
    def mark(self) -> Position:
        return self.x, self.y


class Plan(Struct, frozen=True):
    """Lists are in route order. Only dice dragged into a huddle can leave a strip or a clearing as None."""

    dice: list[Die]
    turns: list[float]
    roads: list[Points]  # From one die's centre to the next's.
    badges: list[Position]
    strips: list[Strip | None]
    clearings: list[Clearing | None]
    leaders: list[Points | None]  # From the clearing to its Passage.
    flags: list[Box]  # For the words START and END.
    spots: list[Lookout]
    site: Site

    @property
    def page(self) -> PageFormat:
        return self.site.ground.grid.page

    def turned_round(self) -> "Plan":
        return replace(
            self,
            dice=self.dice[::-1],
            turns=self.turns[::-1],
            roads=[road[::-1] for road in self.roads[::-1]],
            badges=self.badges[::-1],
            strips=self.strips[::-1],
            clearings=self.clearings[::-1],
            leaders=self.leaders[::-1],
            flags=self.flags[::-1],
        )

    def point_at(self, along: float) -> Position:
        """0 is the first die, and 1.5 is halfway along the second Passage."""
        passage = max(0, min(int(along), len(self.roads) - 1))
        road = self.roads[passage]
        distances = distances_along(road)
        wanted = (along - passage) * distances[-1]
        return float(np.interp(wanted, distances, road[:, 0])), float(
            np.interp(wanted, distances, road[:, 1])
        )
