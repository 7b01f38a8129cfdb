"""An expedition's signs along the road. They keep to its corridor, so they meet no words."""

from collections.abc import Iterator
from typing import get_args

import numpy as np

from sunbright.pages.expedition import signs
from sunbright.pages.plan import BADGE_RADIUS, DIE_RADIUS, END_RADIUS, Plan
from sunbright.rules.expedition import ground
from sunbright.rules.expedition.trek import Spot, Trek
from sunbright.rules.page_format import Position
from sunbright.rules.state import State
from sunbright.scene.marks import Mark, Points, Stamp, Symbol
from sunbright.scene.shapes import from_box, from_segment, resampled
from sunbright.scene.typeset import Typesetter

_HALF, _REACH = 1.6, 2.2  # Of a sign: its body, and the furthest that its halo goes.
_APART = (3.9, 3.1)  # Between two signs: with room to breathe, and then only just clear.
_STEP = 0.3


def legs_gained(trek: Trek, passage: int) -> int:
    return trek.legs[passage] if passage < trek.passage else trek.leg * (passage == trek.passage)


def printed_signs(trek: Trek, passage: int) -> list[Symbol]:
    """What lies along a Passage before anyone travels it: its cave, and a waymark for each leg."""
    terrain = trek.terrain[passage].name
    legs = [signs.waymark(terrain, n < legs_gained(trek, passage)) for n in range(trek.legs[passage])]
    return [signs.cave(), *legs] if trek.caves[passage] else legs


def _open_road(plan: Plan, passage: int) -> Points:
    """The points of the road where a sign is clear of the dice and the ring, and if it can be, the fold.

    A clearing's corner may come a little into a bend, and its line may end on the road, so those
    are avoided too.
    """
    road = resampled(plan.roads[passage], _STEP)
    last = len(plan.dice) - 1
    discs = [
        (die.x + 0.3, die.y + 0.3, END_RADIUS if n == last else DIE_RADIUS - 0.5)
        for n, die in enumerate(plan.dice)
    ]
    x, y, radius = np.array([*discs, *((*badge, BADGE_RADIUS) for badge in plan.badges)]).T
    room = (np.hypot(road[:, :1] - x, road[:, 1:] - y) - radius).min(axis=1)
    free = room >= min(_HALF, room.max())
    roomy = free & (abs(road[:, 0] - plan.page.fold) > _HALF + 1)
    for box in (clearing.box for clearing in plan.clearings if clearing):
        roomy &= from_box(road, box) > _REACH
    for leader in (one for one in (*plan.leaders, *plan.ties) if one is not None):
        roomy &= from_segment(road, *leader) > _REACH
    chosen: Points = road[roomy if roomy.sum() * 3 > free.sum() else free]
    return chosen


def _happenings(trek: Trek) -> Iterator[tuple[Spot, Symbol, float]]:
    """Where, which sign, and its turn. What matters most comes first, as a short road may not hold it all."""
    dead = [trek.spot] if trek.days and not trek.now.might else []
    yield from ((spot, signs.grave(), 0.0) for spot in dead)
    camps = dict.fromkeys(day.camp for day in trek.days if day.camp and day.camp not in dead)
    yield from ((spot, signs.tent(), 0.0) for spot in camps)
    for spot, toward in dict.fromkeys(stray for day in trek.days for stray in day.strays):
        yield spot, signs.stray(), 45.0 * get_args(ground.Compass).index(toward)


class _Roadside:
    """The printed signs never move. What happens on the way takes the nearest gap between them."""

    def __init__(self, trek: Trek, plan: Plan) -> None:
        self.roads = [_open_road(plan, n) for n in range(len(plan.roads))]
        self.stamps: list[Stamp] = []
        self.posts: list[list[int]] = []  # For each Passage, where on its road the waymarks stand.
        for passage, road in enumerate(self.roads):
            printed = printed_signs(trek, passage)
            posts = self._posts(road, len(printed), trek.caves[passage])
            self.stamps += [Stamp(sign, *road[n].tolist()) for sign, n in zip(printed, posts, strict=True)]
            self.posts.append(posts[-trek.legs[passage] :])

    @staticmethod
    def _posts(road: Points, count: int, cave: bool) -> list[int]:
        last = len(road) - 1
        if cave:
            return [
                round(last * n / (count - (0.5 if last * _STEP > 5 * count else 1))) for n in range(count)
            ]
        return [round(last * (n + 0.5) / count) for n in range(count)]

    def add(self, spot: Spot, sign: Symbol, turn: float) -> None:
        road, posts = self.roads[spot.passage], self.posts[spot.passage]
        first, last = [0, *posts, len(road) - 1][spot.leg : spot.leg + 2]
        stretch = road[first : last + 1]
        wanted = stretch[len(stretch) // 2 if spot.leg else 0]
        if spot.passage and not spot.leg:  # Either side of the die is the same place.
            stretch = np.concatenate(
                [stretch, self.roads[spot.passage - 1][self.posts[spot.passage - 1][-1] :]]
            )
        # With no gap there, the sign stands in for the waymark, which the log shows too.
        place = (
            self._gap(stretch, wanted)
            or self._take_waymark(road[posts[max(0, spot.leg - 1)]])
            or self._gap(road, wanted)
        )
        if place:
            self.stamps.append(Stamp(sign, *place, turn=turn))

    def _gap(self, stretch: Points, wanted: Points) -> Position | None:
        taken = np.array([(stamp.x, stamp.y) for stamp in self.stamps])
        room = np.hypot(stretch[:, :1] - taken[:, 0], stretch[:, 1:] - taken[:, 1]).min(axis=1)
        for apart in _APART:
            if len(gaps := stretch[room >= apart]):
                x, y = gaps[np.hypot(*(gaps - wanted).T).argmin()].tolist()
                return x, y
        return None

    def _take_waymark(self, post: Points) -> Position | None:
        for stamp in self.stamps:
            if [stamp.x, stamp.y] == post.tolist() and stamp.symbol.name.startswith("leg-"):
                self.stamps = [other for other in self.stamps if other is not stamp]
                return stamp.x, stamp.y
        return None


def map_marks(state: State, plan: Plan, setter: Typesetter) -> list[Mark]:
    trek = Trek(state)
    roadside = _Roadside(trek, plan)
    for happening in _happenings(trek):
        roadside.add(*happening)
    return [*roadside.stamps]
