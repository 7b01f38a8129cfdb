"""Where everything on the map lies. It depends only on the seed, the undirected route and its country."""

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from sunbright.land.country import Site
from sunbright.rules.country import Country
from sunbright.rules.page_format import PageFormat, Position
from sunbright.rules.route import Die
from sunbright.scene.marks import Box, Points
from sunbright.scene.shapes import distances_along, rectangle, turned

DIE_RADIUS = 6.6
END_RADIUS = 9.0  # Either end may get the sunburst.
BADGE_RADIUS = 3.2
CORRIDOR = 1.4  # Each side of the road's middle. Words keep a further millimetre away.
PITCH = 5.2  # Between the rules of a clearing.
FULL_HEAD, SHORT_HEAD = 7.2, 3.2  # Over a clearing's lines: two rows of type, or one.
FAR_PITCH = 4.3


class Strip(Struct, frozen=True):
    """Room about a centre, turned by degrees. Words in it bow down by `bend` mm in the middle."""

    x: float
    y: float
    width: float
    height: float
    turn: float = 0.0
    bend: float = 0.0

    @property
    def corners(self) -> Points:
        half_x, half_y = self.width / 2, self.height / 2
        return turned(rectangle((-half_x, -half_y, half_x, half_y)), self.turn, self.x, self.y)

    @property
    def box(self) -> Box:
        """As it would lie level."""
        half_x, half_y = self.width / 2, self.height / 2
        return self.x - half_x, self.y - half_y, self.x + half_x, self.y + half_y

    def curve(self, down: float = 0.0) -> Points:
        """Its middle line from left to right, or a line so far below that."""
        along = np.linspace(-1, 1, 17)
        bowed = np.column_stack([along * self.width / 2, down + self.bend * (0.5 - along * along)])
        return turned(bowed, self.turn, self.x, self.y)


class Clearing(Struct, frozen=True):
    x: float
    y: float
    width: float
    lines: int
    head: float

    @property
    def box(self) -> Box:
        return self.x, self.y, self.x + self.width, self.rule(self.lines) + 0.2

    def rule(self, n: int) -> float:
        """How far down the spread its nth rule lies, counting from 1."""
        return self.y + self.head + n * PITCH


class Lookout(Struct, frozen=True):
    """Two ruled lines under a landmark, for what is sensed of it from afar."""

    box: Box
    place: int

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
    """The first seven lists are in route order. A strip or a clearing is None where it has no room."""

    dice: list[Die]
    turns: list[float]
    roads: list[Points]  # From one die's centre to the next's.
    badges: list[Position]
    strips: list[Strip | None]
    clearings: list[Clearing | None]
    leaders: list[Points | None]  # From the clearing to its Passage.
    country: Country  # With no names, and as it is walked eastward.
    labels: dict[int, Strip]  # The room for the name of each of its places that is shown.
    ties: list[Points]  # From a town to its die.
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
