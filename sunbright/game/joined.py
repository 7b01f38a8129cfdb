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


def joined(days: Sequence[Journey], seed: str) -> tuple[list[Journey], KnownWorld | None]:
    """Where the sea or a road blocks every turn, another land is tried. If all do, the days stay apart."""
    routes = [day.setup.route for day in days]
    for n in range(_MOST_LANDS):
        world = KnownWorld(f"{seed}/week {n}")
        for walk in islice(
            _walks(routes, land_of(world.seed, world_of(days[0].setup.setting))), _MOST_DEAD_ENDS
        ):
            if len(walk) == len(days):
                return _on(world, days, walk)
    return list(days), None
