"""The next journey on a campaign's world: where it can go, and its route as a window on that world."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import shapely
from msgspec import Struct
from msgspec.structs import replace

from sunbright.game.bearings import FURTHEST, Bearings, Way
from sunbright.game.unrepeated import with_new_words
from sunbright.land.continent import land_of
from sunbright.land.ground import grid_for
from sunbright.land.waters import bodies_in
from sunbright.pages.survey.revisit import revisit
from sunbright.pages.survey.settle import as_line
from sunbright.pages.survey.ways import lay_route, roads_of
from sunbright.plot.chart import lands_of, rolled_faces, rolled_passages
from sunbright.rules.country import Country, Line, Place, Role, Window
from sunbright.rules.errors import SunbrightError
from sunbright.rules.known_world import KnownWorld, Leg, Mapped, WorldPoint
from sunbright.rules.page_format import A6
from sunbright.rules.route import Route
from sunbright.rules.setting import Setting
from sunbright.rules.state import State
from sunbright.rules.text import counted
from sunbright.scene.marks import Points
from sunbright.scene.shapes import grown
from sunbright.tables.worlds import world_of

_SEEN = grown(A6.frame, 4)
_OTHER_STARTS = 3  # How many are tried for a landmark that cannot be reached from here.
_MOST_OLDER = 5  # Landmarks from before the last journey that are weighed, nearest first.
_MOST_STARTS = 8  # Tried for a way into the unknown, before the traveller takes ship.
_BEYOND = 260.0  # mm east of the known world, where a ship lands.

Sift = Callable[[list[Place]], list[Place]]  # Gives back the places that a spread may keep.


class Offer(Struct, frozen=True):
    start: Mapped
    target: Mapped


def next_seed(world: KnownWorld) -> str:
    """The next journey's, unless the player gives one."""
    return f"{world.seed}-{len(world.legs) + 1}"


def _apart(a: Mapped, b: Mapped) -> float:
    return float(np.hypot(a.x - b.x, a.y - b.y))


class _Search:
    """The seed fixes the number of Passages before any way is sought, so that it stays a fair d6."""

    def __init__(self, world: KnownWorld, setting: Setting, seed: str) -> None:
        self.world, self.land, self.seed = world, land_of(world.seed, world_of(setting)), seed
        self.has_rivers = world_of(setting).rivers
        self.places, self.passages = world.places(), rolled_passages(seed)
        self.reached = [place for place in self.places.values() if place.visited]
        self._bearings: dict[str, Bearings] = {}

    def way(self, start: Mapped, target: Mapped | None) -> Way | None:
        if start.key not in self._bearings:
            self._bearings[start.key] = Bearings(self.world, self.land, start)
        first, *middle, last = rolled_faces(self.seed, self.passages)
        faces = [start.face or first, *middle, (target and target.face) or last]
        return self._bearings[start.key].way(self.seed, faces, target)

    def starts_for(self, target: Mapped) -> list[Mapped]:
        """Here; then the start of the last journey, and other reached places near it."""
        near = [one for one in self.reached if one.key != target.key and _apart(one, target) < FURTHEST]
        first = (self.world.here, self.world.legs[-1].start)
        near.sort(
            key=lambda one: first.index(one.key) if one.key in first else 2 + abs(_apart(one, target) - 80)
        )
        return near[: 1 + _OTHER_STARTS]

    def starts_afresh(self) -> Iterator[Mapped]:
        """Here; then the places furthest out; and at last new shores, where there is always room."""
        key = f"{len(self.world.legs) + 1} start"
        if not self.world.legs:
            yield Mapped(key, "town", "", "", 0.0, 0.0)
        else:
            yield (here := self.places[self.world.here])
            x, y = np.mean([(one.x, one.y) for one in self.reached], axis=0)
            others = (one for one in self.reached if one is not here)
            yield from sorted(
                others, key=lambda one: 0.3 * _apart(one, here) - np.hypot(one.x - x, one.y - y)
            )[:_MOST_STARTS]
        edge = max((one.x for one in self.places.values()), default=0.0) + _BEYOND
        for n in range(1000):
            east, south = edge + 40 * (n // 9), -50.0 * (n % 9)
            if self.land.wet(np.array([east]), np.array([south]))[0] < -20:
                yield Mapped(key, "town", "", "", east, south)


def destinations(world: KnownWorld, setting: Setting, seed: str, start: str | None = None) -> list[Offer]:
    """The landmarks, seen but not yet reached, that this seed's journey can set out for.

    Without a `start`, one of the last journey's may be offered from another place than here.
    """
    if not world.legs:
        return []
    search = _Search(world, setting, seed)
    here, latest = search.places[start or world.here], {place.key for place in world.legs[-1].places}
    seen = [one for one in search.places.values() if one.role in ("town", "landmark") and not one.visited]
    seen.sort(key=lambda one: _apart(one, here))
    older = [one for one in seen if one.key not in latest and _apart(one, here) < FURTHEST]
    offers = []
    for target in (*(one for one in seen if one.key in latest), *older[:_MOST_OLDER]):
        starts = search.starts_for(target) if start is None and target.key in latest else [here]
        if found := next((one for one in starts if search.way(one, target)), None):
            offers.append(Offer(found, target))
    return offers


def offer_of(world: KnownWorld, setting: Setting, seed: str, key: str) -> Offer | None:
    """A road to this landmark from here, or else from the nearest reached place that has one."""
    search = _Search(world, setting, seed)
    target = search.places[key]
    starts = sorted(search.reached, key=lambda one: (one.key != world.here, _apart(one, target)))
    near = (one for one in starts if _apart(one, target) < FURTHEST)
    return next((Offer(one, target) for one in near if search.way(one, target)), None)


def leads_on(world: KnownWorld, setting: Setting, seed: str, start: str) -> bool:
    """Whether this seed's journey can head into the unknown from there."""
    search = _Search(world, setting, seed)
    return search.way(search.places[start], None) is not None


def _on_spread(window: Window, points: Points) -> Points:
    return np.array([window.on_spread(x, y) for x, y in points.tolist()])


def _within_frame(line: Points) -> list[Points]:
    parts = shapely.get_parts(shapely.clip_by_rect(shapely.LineString(line), *_SEEN))
    return [shapely.get_coordinates(part.simplify(0.05)) for part in parts if part.length > 3]


def _known_country(
    search: _Search, way: Way, start: Mapped, target: Mapped | None
) -> tuple[Country, str, bool]:
    """What the window shows of the world; the key of its first river; and whether its water is a lake."""
    window, land = way.window, search.land
    x, y = window.on_world((_SEEN[0] + _SEEN[2]) / 2, (_SEEN[1] + _SEEN[3]) / 2)
    rivers = [
        (key, part)
        for key, river in land.rivers_in(grown((x, y, x, y), 125)).items()
        for part in _within_frame(_on_spread(window, river))
        if search.has_rivers
    ]
    rivers.sort(key=lambda river: -shapely.LineString(river[1]).length)
    roads: list[Line] = [
        as_line(part)
        for leg in search.world.legs
        if np.hypot(leg.road[0][0] - x, leg.road[0][1] - y) < 2 * FURTHEST
        for part in _within_frame(_on_spread(window, np.array(leg.road)))
    ]
    places = [Place("start", start.kind, 0, 0, key=start.key), Place("end", "", 0, 0)]
    places[1:] = [Place("end", target.kind, 0, 0, key=target.key)] if target else places[1:]
    for one in search.places.values():
        across, down = window.on_spread(one.x, one.y)
        inside = _SEEN[0] < across < _SEEN[2] and _SEEN[1] < down < _SEEN[3]
        if inside and one.role in ("town", "landmark") and all(one.key != place.key for place in places):
            places.append(
                Place("landmark", one.kind, round(across, 1), round(down, 1), scale=0.8, key=one.key)
            )
    shores = bodies_in(land, window, grid_for(A6))
    lake = bool(shores) and land.water_at(*window.on_world(*shores[0].mean(axis=0)))[1] == "lake"
    country = Country(
        tuple(places[:30]),
        tuple(map(as_line, shores[:40])),
        tuple(as_line(part) for _, part in rivers[:10]),
        tuple(roads[:40]),
        window,
    )
    return country, rivers[0][0] if rivers else "", lake


def _mostly_reachable(
    search: _Search, setting: Setting, way: Way, start: Mapped, places: list[Place]
) -> list[Place]:
    """Less some landmarks, if over half of them could not be set out for on tomorrow's deal."""
    roads = world_roads(search.seed, way)
    ends = (
        replace(start, face=way.dice[0].face, visited=True),
        Mapped("end", "town", "", "", *roads[-1][-1], way.dice[-1].face, visited=True),
    )
    seen = [
        one for one in places if one.role == "landmark" and not (one.key and search.places[one.key].visited)
    ]
    targets = {
        one: Mapped(one.key or f"seen {n}", "landmark", "", "", *_rounded(*way.window.on_world(one.x, one.y)))
        for n, one in enumerate(sorted(seen, key=lambda one: bool(one.key)))
    }
    leg = Leg(
        "", "", "", "arrived", start.key, "end", way.window, (), roads, (), (), (*ends, *targets.values())
    )
    world = replace(search.world, legs=(*search.world.legs, leg))
    tomorrow = _Search(world, setting, next_seed(world))
    sure: list[Place] = []
    doubtful: list[Place] = []
    for place, target in targets.items():
        starts = tomorrow.starts_for(target)
        if 2 * len(sure) >= len(seen) or not any(tomorrow.way(one, target) for one in starts):
            doubtful.append(place)
        elif not place.journal_only:  # The plain spread does not show it, so it makes up for no other.
            sure.append(place)
    return [place for place in places if place not in doubtful[len(sure) :]]


def _route(
    search: _Search,
    way: Way,
    start: Mapped,
    target: Mapped | None,
    setting: Setting,
    sift: Sift | None = None,
) -> Route:
    """With every place keyed, and those that are known named."""
    seed, number, world = search.seed, len(search.world.legs) + 1, world_of(setting)
    lands = lands_of(seed, way.dice, world)
    known, river, lake = _known_country(search, way, start, target)
    route = Route(seed, way.dice, lands, ("",) * len(lands), "", country=known)
    east = route.turned_round() if route.westward else route
    assert east.country
    country = revisit(
        lay_route(seed, east.dice, east.lands, world, A6),
        east.country,
        lake,
        way.dice[-1],
        sift or partial(_mostly_reachable, search, setting, way, start),
    )
    places = []
    for n, place in enumerate((country.turned_round(route.passages) if route.westward else country).places):
        key = river if place.role == "river" else place.key or f"{number} {n}"
        if place.role == "sea":
            key, kind = search.land.water_at(*way.window.on_world(place.x, place.y))
            place = replace(place, kind=kind)
        places.append(replace(place, key=key, name=search.places[key].name if key in search.places else ""))
    return replace(route, country=replace(country, places=tuple(places)), pinned="faces", moved=True)


def route_along(world: KnownWorld, setting: Setting, seed: str, way: Way, sift: Sift) -> Route:
    """Onward from here by a way that is chosen already. It has no words yet."""
    search = _Search(world, setting, seed)
    return _route(search, way, next(search.starts_afresh()), None, setting, sift)


def next_route(
    world: KnownWorld,
    setting: Setting,
    seed: str,
    *,
    start: str | None = None,
    target: str | None = None,
    unnamed: bool = False,
    journal: bool = False,
) -> Route:
    """`start` and `target` are keys. With no target it heads into the unknown; with neither it can't fail."""
    search = _Search(world, setting, seed)
    goal = search.places[target] if target else None
    starts = [search.places[start]] if start else search.starts_for(goal) if goal else search.starts_afresh()
    for origin in starts:
        if origin is not goal and (way := search.way(origin, goal)):
            return with_new_words(
                _route(search, way, origin, goal, setting), world, setting, unnamed, journal
            )
    here = search.places[start or world.here].name or "here"
    there = f"to {goal.name}" if goal else "into the unknown"
    raise SunbrightError(
        f"No road of {counted(search.passages, 'Passage')} leads from {here} {there}: the sea, the distance"
        " or an earlier road is in the way.",
        "Choose another place to set out from or for.",
        field="to" if goal else "from",
    )


def _rounded(x: float, y: float) -> WorldPoint:
    return round(x, 1) + 0.0, round(y, 1) + 0.0


def world_roads(seed: str, way: Way) -> tuple[tuple[WorldPoint, ...], ...]:
    return tuple(
        tuple(_rounded(*way.window.on_world(x, y)) for x, y in shapely.LineString(road).simplify(0.08).coords)
        for road in roads_of(seed, way.dice)
    )


def leg_of(name: str, state: State) -> Leg:
    route, country = state.route, state.route.country
    assert country and country.window and route.story
    window, own = country.window, set(state.own_places.values())
    roads = world_roads(route.seed, Way(route.dice, window))
    ends: dict[Role, tuple[WorldPoint, int]] = {
        "start": (roads[0][0], route.dice[0].face),
        "end": (roads[-1][-1], route.dice[-1].face),
    }
    places = []
    for place in (one for one in state.places if state.setup.journal or not one.journal_only):
        (x, y), face = ends.get(place.role) or (_rounded(*window.on_world(place.x, place.y)), 0)
        visited = place.role == "start" or (place.role == "end" and state.status == "arrived")
        role = "town" if place.role == "start" or place.role == "end" else place.role
        places.append(Mapped(place.key, role, place.kind, place.name, x, y, face, visited, place.name in own))
    start, end = (next(place.key for place in state.places if place.role == role) for role in ends)
    return Leg(
        name,
        state.title,
        route.story.errand,
        state.status,
        start,
        end,
        window,
        tuple(die.face for die in route.dice),
        roads,
        route.lands,
        tuple(state.names),
        tuple(places),
    )
