"""The map of a small page: A6's whole map made smaller, and lettered again in type that can still be read.

Each name takes the free ground nearest to where it belongs, and the terrain there gives way. A name that has
no room is left off.
"""

from collections.abc import Iterable, Sequence

import numpy as np
import shapely
from msgspec import Struct
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from sunbright.land.art import art_for
from sunbright.land.country import standing
from sunbright.pages.overflow import Overflow
from sunbright.pages.places import (
    along_water,
    bare_end,
    blank_ribbon,
    dots,
    ribbon,
    shown_places,
    under_landmark,
)
from sunbright.pages.plan import BADGE_RADIUS, CORRIDOR, DIE_RADIUS, END_RADIUS, Plan, Strip
from sunbright.pages.route import badge, frame, road_and_dice
from sunbright.pages.scaling import scaled
from sunbright.pages.writing import eye
from sunbright.rules.country import Place
from sunbright.rules.page_format import A6, PageFormat, Position
from sunbright.rules.state import State
from sunbright.rules.story import ENDS
from sunbright.rules.text import NUMERALS
from sunbright.scene.lettering import outline
from sunbright.scene.marks import POINT, Layer, Mark, Path, Points, Stamp, Text
from sunbright.scene.moving import moved
from sunbright.scene.shapes import turned
from sunbright.scene.typeset import SMALLEST, Typesetter

_STEP = 0.6  # mm between the seats that are tried.
_AIR = 0.55  # Round a name.
_OVER_WATER = 5.0  # How far a name would move, sooner than hide a coast or a river.
_LEAST_BADGE = 0.7  # Any smaller, and its figures would be under `SMALLEST`.
_NEAR_TOWN, _NEAR_PLACE, _NEAR_ROAD, _NEAR_WATER, _NEAR_POINT, _ANYWHERE = 4.0, 1.6, 3.2, 2.5, 10.0, 45.0
_UNDER = 2.4  # From a drawing's foot to the middle of its name.
# Widths to letter a name in, smallest first, so that its type is no larger than it need be.
_RIBBONS, _LANDMARK_ROOMS = (15, 17, 19, 21, 23, 26, 30), (14, 18, 23, 28)


class _Label(Struct, frozen=True):
    marks: Sequence[Mark]
    outline: Points
    price: float = 0.0

    @property
    def shape(self) -> BaseGeometry:
        return shapely.Polygon(self.outline)


def _label(marks: Sequence[Mark], price: float = 0.0) -> _Label:
    points = [outline(one, 0.72, 0.2) for one in marks if isinstance(one, Text) and one.text.strip()]
    for mark in marks:
        if isinstance(mark, Stamp):
            points.append(shapely.get_coordinates(_box(mark)))
        elif isinstance(mark, Path):
            # A pencil needs the room over a rule.
            points += [line - (0, rise) for line in mark.lines for rise in (0, 3.6 * bool(mark.dash))]
    hull = shapely.MultiPoint(np.concatenate(points)).convex_hull.buffer(_AIR, quad_segs=2).simplify(0.1)
    return _Label(marks, shapely.get_coordinates(hull), price)


def _flat_and_narrow(fitting: Sequence[Sequence[Mark]]) -> list[_Label]:
    """Of a name in ever wider rooms: the first in which it takes fewest lines, and the first of all."""
    ways = [_label(marks) for marks in fitting]
    flattest = sorted(ways, key=lambda way: round(np.ptp(way.outline[:, 1]) / 2))[:1]
    return flattest + [replace(way, price=1.0) for way in ways[:1] if way is not flattest[0]]


def _longest_first(blanks: Sequence[Sequence[Mark]]) -> list[_Label]:
    return [_label(marks, 2.0 * n) for n, marks in enumerate(reversed(blanks))]


def _box(stamp: Stamp, share: float = 1.0) -> BaseGeometry:
    """Round the stamp, or that share of it about its middle."""
    corners = np.reshape(stamp.symbol.box, (2, 2)) * stamp.scale
    corners = corners.mean(axis=0) + (corners - corners.mean(axis=0)) * share + (stamp.x, stamp.y)
    left, top, right, bottom = map(float, corners.ravel())
    return shapely.box(left, top, right, bottom)


class _Letterer:
    """Its measures are the small page's own."""

    def __init__(self, state: State, plan: Plan, page: PageFormat, setter: Typesetter) -> None:
        self.state, self.plan, self.page, self.setter, self.by = state, plan, page, setter, page.map_scale
        self.origin = page.mapped(0, 0)
        self.roads = [shapely.LineString(self.points(road[::2])) for road in plan.roads]
        self.rings = [shapely.Point(page.mapped(*spot)) for spot in plan.badges]
        self.taken: list[BaseGeometry] = [
            *(road.buffer(CORRIDOR * self.by, 2) for road in self.roads),
            *(ring.buffer(BADGE_RADIUS * max(self.by, _LEAST_BADGE), 3) for ring in self.rings),
            *(
                shapely.Point(page.mapped(die.x + 0.3, die.y + 0.3)).buffer(
                    self.by * (END_RADIUS if die is plan.dice[-1] else DIE_RADIUS), 3
                )
                for die in plan.dice
            ),
        ]
        waters = [*plan.site.rivers, *(plan.site.sea.coasts if plan.site.sea else ())]
        self.waters = shapely.MultiLineString([self.points(line) for line in waters])
        shapely.prepare(self.waters)
        self.labels: list[_Label] = []

    def points(self, on_a6: Points) -> Points:
        return on_a6 * self.by + self.origin

    def reduced(self, marks: Sequence[Mark]) -> list[Mark]:
        return scaled(marks, self.by, *self.origin)

    def keep_clear(self, drawings: Iterable[Mark]) -> None:
        for one in drawings:
            if isinstance(one, Stamp):
                self.taken.append(_box(one, 0.94))
            elif isinstance(one, Path):
                self.taken += map(shapely.LineString, one.lines)

    def seat(self, ways: Iterable[_Label], aim: Position, owner: BaseGeometry, reach: float) -> _Label | None:
        """One of these ways to letter a name: within `reach` of its `owner`, and centred near `aim`."""
        (left, top, right, bottom), fold = self.page.frame, self.page.fold
        taken = shapely.STRtree([*self.taken, *(label.shape for label in self.labels)])
        best: tuple[float, _Label | None, Points] = (np.inf, None, np.zeros(2))
        for way in ways:
            low, high = way.outline.min(axis=0), way.outline.max(axis=0)
            half, bounds = (high - low) / 2, np.reshape(owner.bounds, (2, 2))
            first, last = bounds[0] - half - reach, bounds[1] + half + reach
            step = _STEP * (2 if reach == _ANYWHERE else 1)
            xs, ys = (
                aim[n] + step * np.arange(*(np.array([first[n], last[n]]) - aim[n]) // step) for n in (0, 1)
            )
            x, y = (one.ravel() for one in np.meshgrid(xs, ys))
            cost = way.price + 0.3 * np.hypot(x - aim[0], y - aim[1])
            inside = (x - half[0] > left + 0.2) & (x + half[0] < right - 0.2) & (cost < best[0])
            inside &= (y - half[1] > top + 0.2) & (y + half[1] < bottom - 0.2)
            inside &= abs(x - fold) - half[0] > self.page.gutter
            shifts, cost = np.column_stack([x, y])[inside] - (low + half), cost[inside]
            shapes = shapely.polygons(way.outline[None] + shifts[:, None])
            free = np.ones(len(shapes), dtype=np.bool_)
            free[taken.query(shapes, "intersects")[0]] = False
            shapes, shifts, cost = shapes[free], shifts[free], cost[free]
            gap = shapely.distance(shapes, owner)
            cost = np.where(
                gap > reach, np.inf, cost + gap + _OVER_WATER * shapely.intersects(self.waters, shapes)
            )
            if cost.min(initial=np.inf) < best[0]:
                best = cost.min(), way, shifts[cost.argmin()]
        _, chosen, shift = best
        if chosen is None:
            return None
        label = _Label([moved(mark, *shift.tolist()) for mark in chosen.marks], chosen.outline + shift)
        self.labels.append(label)
        return label

    def name_town(self, name: str, lead: str, town: Stamp) -> bool:
        """On a ribbon, however far off that must be. Its lead is left out only if nothing else will do."""
        rooms = [Strip(0, 0, width, 7.0) for width in _RIBBONS]
        if name:
            fitting = [
                marks
                for room in rooms
                if (marks := ribbon(name, lead, room, self.setter, squeeze=room is rooms[-1]))
            ]
            led = [marks for marks in fitting if any(isinstance(m, Text) and m.text == lead for m in marks)]
            ways = _flat_and_narrow(led or fitting)
        else:
            ways = _longest_first([blank_ribbon(lead, room, self.setter) for room in rooms[2:5]])
        under = (town.x, town.y + _UNDER)
        return any(self.seat(ways, under, _box(town), reach) for reach in (_NEAR_TOWN, _ANYWHERE))

    def name_landmark(self, name: str, landmark: Stamp) -> bool:
        tries = (under_landmark(name, Strip(0, 0, width, 6.0), self.setter) for width in _LANDMARK_ROOMS)
        fitting = list(filter(None, tries))
        ways = _flat_and_narrow(fitting) if name else _longest_first(fitting[:2])
        return bool(self.seat(ways, (landmark.x, landmark.y + _UNDER), _box(landmark), _NEAR_PLACE))

    def standing(self, place: Place) -> Stamp:
        stamp = standing(place, art_for(self.state.setup.setting), self.page)
        return replace(stamp, scale=stamp.scale * self.by)

    def name_water(self, name: str, room: Strip, largest: float) -> bool:
        ways, aim = [], self.page.mapped(room.x, room.y)
        for size in dict.fromkeys((largest, 7.0, SMALLEST)) if len(name) < 60 else ():
            needs = self.setter.width(name, "italic", size, size * 0.035) + 0.1
            strip = Strip(0, 0, max(needs, room.width * self.by), 4.0, room.turn, room.bend * self.by)
            if marks := along_water(name, (size,), strip, self.setter):
                ways.append(_label(marks, largest - size))
        return bool(self.seat(ways, aim, shapely.Point(aim), _NEAR_WATER))

    def _beside_road(self, passage: int, ways: Sequence[_Label], reach: float) -> _Label | None:
        ring, strip = self.rings[passage], self.plan.strips[passage]
        aim = self.page.mapped(strip.x, strip.y) if strip and len(ways) > 1 else (ring.x, ring.y)
        return self.seat(ways, aim, ring.buffer(BADGE_RADIUS * self.by + 2 * (len(ways) > 1), 2), reach)

    def number(self, passage: int) -> _Label | None:
        numeral = [_label(self.setter.set(NUMERALS[passage], 0, 0, "bold", 7.5, "red"))]
        return self._beside_road(passage, numeral, _NEAR_ROAD) or self._beside_road(
            passage, numeral, _ANYWHERE
        )

    def name_passage(self, passage: int, numeral: _Label | None) -> bool:
        """In place of its `numeral`, which stays if the name has no room."""
        setter, name, strip = self.setter, self.state.names[passage], self.plan.strips[passage]
        size, indent = 7.0 if self.page.tiny else 8.0, setter.width(NUMERALS[passage], "bold", 7) + 1.1
        if not name or (width := setter.width(name[:200], "italic", size)) > 40:
            return False
        shapes = [([name], strip.turn if strip else 0.0, 0.0), ([name], 0.0, 1.0)]
        if lines := setter.fit(name, "italic", size, [width * 0.7] * 2):
            shapes.append((lines, 0.0, 1.5))
        ways = []
        for lines, turn, price in shapes:
            marks = setter.set(NUMERALS[passage], 0, 0, "bold", 7, "red", turn=turn)
            starts = turned(np.array([(indent, n * size * POINT) for n in range(len(lines))]), turn)
            for words, (x, y) in zip(lines, starts.tolist(), strict=True):
                marks += setter.set(words, x, y, "italic", size, turn=turn)
            ways.append(_label(marks, price))
        others = self.labels
        self.labels = [label for label in others if label is not numeral]
        if not (named := self._beside_road(passage, ways, _NEAR_ROAD)):
            self.labels = others
        return bool(named)

    def mark_far_notes(self) -> None:
        """Where the player put them. Their words are under that Passage in the journal."""
        for note in self.state.notes:
            if note.kind == "afar" and note.text and note.at:
                numeral = self.setter.set(NUMERALS[note.passage], 1.8, 0.75, "bold", SMALLEST, "red")
                aim = self.page.mapped(note.at.x, note.at.y)
                self.seat([_label([Stamp(eye(), 0, 0), *numeral])], aim, shapely.Point(aim), _NEAR_POINT)

    def cleared(self, land: Layer, fittings: Sequence[Mark]) -> Layer:
        """Less the symbols that a name would cut up, and with bare paper under each name."""
        names = shapely.union_all([label.shape for label in self.labels])
        shapely.prepare(names)
        kept = [
            one
            for one in land.marks[: len(land.marks) - len(fittings)]
            if isinstance(one, Path) or not names.intersects(_box(one, 0.6))
        ]
        covers = [Path([label.outline], fill="white", closed=True) for label in self.labels]
        return replace(land, marks=[*kept, *covers, *land.marks[len(land.marks) - len(fittings) :]])


def _name_places(
    letterer: _Letterer, towns: dict[int, Stamp], with_land: bool, overflow: Overflow
) -> list[int]:
    state, plan = letterer.state, letterer.plan
    named = []
    order = ("start", "end", "landmark", "sea", "river")
    for n in sorted(shown_places(state, plan, with_land), key=lambda n: order.index(state.places[n].role)):
        place = state.places[n]
        if n in towns:
            if not letterer.name_town(place.name, letterer.setter.say(place.role), towns[n]):
                overflow.headings.append((letterer.setter.say(place.role), place.name))
                letterer.name_town(
                    letterer.setter.say("see-notes"), letterer.setter.say(place.role), towns[n]
                )
            named.append(n)
        elif place.role == "landmark":
            if letterer.name_landmark(place.name, letterer.standing(plan.country.places[n])):
                named.append(n)
        else:
            size = 9 if place.role == "sea" else 7
            if letterer.name_water(place.name, plan.labels[n], size):
                named.append(n)
    for n, place in enumerate(state.places):
        if n not in named and place.name and place.name in state.own_places.values():
            overflow.headings.append((place.called or place.kind, place.name))
    return sorted(named)


def small_map(
    state: State,
    plan: Plan,
    land: Layer,
    signs: Sequence[Mark],
    page: PageFormat,
    setter: Typesetter,
    overflow: Overflow,
) -> tuple[list[Mark], list[int], list[int]]:
    """Its marks, the places that it names, and the Passages that it only numbers.

    `land`, and the `signs` along the road, are A6's.
    """
    letterer, by = _Letterer(state, plan, page, setter), page.map_scale
    places = {n: place for n, place in enumerate(plan.country.places) if place.role in ENDS}
    towns = {n: letterer.standing(place) for n, place in places.items()}
    fittings, signs = letterer.reduced(plan.site.fittings if land.marks else ()), letterer.reduced(signs)
    letterer.keep_clear([*towns.values(), *fittings, *signs])
    numerals = [letterer.number(n) for n in range(len(plan.roads))]
    named = _name_places(letterer, towns, bool(land.marks), overflow)
    for n, town in () if state.places else places.items():  # A format 1 journey has no names for them.
        start = (town.role == "start") != state.route.westward
        letterer.name_town(bare_end(start, setter), "", towns[n])
    letterer.mark_far_notes()
    numbered = [n for n, numeral in enumerate(numerals) if not letterer.name_passage(n, numeral)]
    names = shapely.union_all([label.shape for label in letterer.labels])
    ties = [dots(tie) for tie in plan.ties if not names.intersects(shapely.LineString(letterer.points(tie)))]
    [ground] = letterer.reduced([land])
    assert isinstance(ground, Layer)
    marks: list[Mark] = [letterer.cleared(ground, fittings), *towns.values()]
    marks += letterer.reduced([Stamp(frame(A6), 0, 0), *road_and_dice(plan), *ties])
    for n, difficulty in enumerate(state.route.difficulties):
        (x, y), ring = plan.badges[n], max(by, _LEAST_BADGE)
        here = letterer.rings[n]
        marks += scaled(
            badge((x, y), plan.roads[n], difficulty, setter), ring, here.x - x * ring, here.y - y * ring
        )
    return [*marks, *signs, *(mark for label in letterer.labels for mark in label.marks)], named, numbered
