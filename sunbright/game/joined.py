"""Lays a blank week's days end to end on one land. Each keeps its seed and dice, and gets a new country."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

import shapely
from msgspec.structs import replace

from sunbright.game.bearings import Bearings, Way
from sunbright.game.onward import leg_of, route_along, world_roads
from sunbright.game.story import with_story
from sunbright.game.unrepeated import with_new_words
from sunbright.land.continent import Continent, land_of
from sunbright.rules.country import Place
from sunbright.rules.journey import Journey
from sunbright.rules.known_world import KnownWorld, Leg, Mapped
from sunbright.rules.route import Route
from sunbright.rules.state import state_of
from sunbright.tables.worlds import world_of

_MOST_LANDS, _MOST_DEAD_ENDS = 60, 8  # Lands tried under the same days, and how long each is tried.
_WEIGHED = 3  # Of the lands that fit, for the one whose atlas can be drawn largest.
_FROM_A_ROAD = 12.0  # mm between a landmark and a later day's road.


def _walks(routes: Sequence[Route], land: Continent, legs: tuple[Leg, ...] = ()) -> Iterator[tuple[Leg, ...]]:
    """Roads alone, as far as each choice of turns gets before it is blocked."""
    if len(legs) < len(routes):
        route, start = (
            routes[len(legs)],
            Mapped("", "town", "", "", *(legs[-1].road[-1] if legs else (0.0, 0.0))),
        )
        for way in Bearings(KnownWorld(land.seed, legs), land, start).turned(route.seed, route.dice):
            leg = Leg("", "", "", "arrived", "", "", way.window, (), world_roads(route.seed, way), (), (), ())
            yield from _walks(routes, land, (*legs, leg))
    yield legs


def _clear_of(later: Sequence[Leg], today: Leg, places: list[Place]) -> list[Place]:
    roads = shapely.MultiLineString([leg.road for leg in later])
    return [
        one
        for one in places
        if one.role != "landmark"
        or one.key
        or not shapely.dwithin(roads, shapely.Point(today.window.on_world(one.x, one.y)), _FROM_A_ROAD)
    ]


def _laid(day: Journey, world: KnownWorld, ahead: Sequence[Leg]) -> Journey:
    setup, old, (today, *later) = day.setup, day.setup.route, ahead
    route = route_along(
        world, setup.setting, old.seed, Way(old.dice, today.window), partial(_clear_of, later, today)
    )
    route = with_new_words(route, world, setup.setting, setup.unnamed, setup.journal)
    # The week has dealt its titles and its Passages' names already, and repeats none.
    deals = old.story.deals[:1] if old.story else ()
    route = with_story(route, setup.setting, setup.unnamed, setup.journal, deals)
    route = replace(route, names=old.names, pinned=old.pinned, reversed=old.reversed, moved=old.moved)
    follows = (world.legs[-1].title or setup.follows) if world.legs else ""
    return replace(day, setup=replace(setup, route=route, follows=follows))


def _on(world: KnownWorld, days: Sequence[Journey], walk: Sequence[Leg]) -> tuple[list[Journey], KnownWorld]:
    laid: list[Journey] = []
    for n, day in enumerate(days):
        laid.append(_laid(day, world, walk[n:]))
        state = state_of(laid[-1])
        state.status = "arrived"  # As the next day takes for granted.
        world = replace(world, legs=(*world.legs, leg_of("", state)))
    return laid, world


def _lands(days: Sequence[Journey], seed: str) -> Iterator[tuple[KnownWorld, tuple[Leg, ...]]]:
    """Those that hold the whole week, each with its roads."""
    routes, world = [day.setup.route for day in days], world_of(days[0].setup.setting)
    for known in (KnownWorld(f"{seed}/week {n}") for n in range(_MOST_LANDS)):
        walks = islice(_walks(routes, land_of(known.seed, world)), _MOST_DEAD_ENDS)
        if whole := next((walk for walk in walks if len(walk) == len(days)), None):
            yield known, whole


def _sprawl(walk: Sequence[Leg]) -> float:
    """How far the atlas must shrink it, on a spread twice as wide as its map is deep."""
    west, north, east, south = shapely.MultiLineString([leg.road for leg in walk]).bounds
    return float(max(east - west, 2 * (south - north)))


def joined(days: Sequence[Journey], seed: str) -> tuple[list[Journey], KnownWorld | None]:
    """Where the sea or a road blocks every turn, another land is tried. If all do, the days stay apart."""
    best = min(islice(_lands(days, seed), _WEIGHED), key=lambda one: _sprawl(one[1]), default=None)
    return _on(best[0], days, best[1]) if best else (list(days), None)
