"""Shares out the map's ground: sea, route, places, writing, and last the terrain.

Each step weighs every free spot at once and takes the best. `discover` decides a new route's country, which
is then saved; `settle` lays a spread out round a country that is already known.
"""

from functools import lru_cache

from msgspec.structs import replace

from sunbright.pages.plan import Plan
from sunbright.pages.survey.discover import discover
from sunbright.pages.survey.settle import settle
from sunbright.pages.survey.ways import lay_route
from sunbright.rules.country import Country
from sunbright.rules.page_format import A6, PageFormat
from sunbright.rules.route import Route
from sunbright.rules.world import World


def bare(route: Route) -> Route:
    """All of a route that its map depends on: no words, and walked eastward."""
    east = route.turned_round() if route.westward else route
    country = east.country and replace(
        east.country, places=tuple(replace(place, name="", called="") for place in east.country.places)
    )
    return Route(east.seed, east.dice, east.lands, ("",) * east.passages, "", country=country)


@lru_cache(maxsize=8)
def _discovered(route: Route, world: World) -> Plan:
    return discover(lay_route(route.seed, route.dice, route.lands, world, A6))


def find_country(route: Route, world: World) -> Country:
    """The water and the places round a route that has none yet. They have no names."""
    country = _discovered(replace(bare(route), country=None), world).country
    return country.turned_round(route.passages) if route.westward else country


@lru_cache(maxsize=8)
def _plan(route: Route, world: World, page: PageFormat, journal: bool) -> Plan:
    country = route.country
    if country is None or (page == A6 and not journal and not country.window):
        # Discovery seats the towns and the clearings together, so its own plan is the roomiest.
        plan = _discovered(replace(route, country=None), world)
        if country in (None, plan.country) and page == A6 and not journal:
            return plan
        country = country or plan.country
    return settle(lay_route(route.seed, route.dice, route.lands, world, page), country, journal)


def plan_for(route: Route, world: World, page: PageFormat, journal: bool) -> Plan:
    """With `journal` the map has no clearings, and shows every place."""
    plan = _plan(bare(route), world, page, journal)
    return plan.turned_round() if route.westward else plan
