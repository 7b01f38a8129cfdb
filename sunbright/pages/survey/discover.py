"""Decides a new route's country, and lays out its plain spread on the way."""

from copy import copy

import numpy as np
import shapely
from msgspec.structs import replace

from sunbright.land.art import art_for
from sunbright.land.ground import Field, Ground, generator
from sunbright.land.rivers import find_rivers
from sunbright.pages.plan import Plan
from sunbright.pages.survey.attempts import best_seated, shores_of
from sunbright.pages.survey.homes import keep_homes
from sunbright.pages.survey.places import (
    claim_place,
    drawing_box,
    raise_landmark,
    town_in,
    with_kind,
    with_sightlines,
)
from sunbright.pages.survey.settle import Layout, as_line
from sunbright.pages.survey.water import Water, name_river, river_name_at
from sunbright.pages.survey.ways import LaidRoute
from sunbright.pages.survey.writing import Seats, claim
from sunbright.rules.country import Country, Line, Place
from sunbright.scene.marks import Points

# By number of Passages: the most landmarks on the plain spread, and on the whole map of a journal.
_LANDMARKS = {1: (3, 4), 2: (3, 4), 3: (3, 5), 4: (4, 5), 5: (4, 5), 6: (4, 6)}
_WANDER = 3  # mm that chance may move a landmark from its best spot.


def _rivers(layout: Layout, towns: list[Place], water: Water | None) -> tuple[Line, ...]:
    laid, grid = layout.laid, layout.ground.grid
    if not laid.world.rivers:
        return ()
    from_towns = np.minimum(*(grid.from_box(drawing_box(town, grid.page)) for town in towns))
    rng, mouth = generator(laid.seed, "rivers"), water.mouth if water else None
    rivers = find_rivers(layout.ground, layout.sea, mouth, laid.regions.height, from_towns, rng)
    return tuple(
        as_line(shapely.get_coordinates(shapely.LineString(one).simplify(0.06, preserve_topology=False)))
        for one in rivers
    )


def _off_the_lines(ground: Ground, lines: tuple[list[Points | None], list[Points]]) -> Ground:
    """A leader is so thin that it could run through a slanted name, between the points that are tried."""
    wider, drawn = copy(ground), [line for some in lines for line in some if line is not None]
    if drawn:
        wider.claim(ground.grid.from_lines(*drawn, near_only=True) - 0.4)
    return wider


def without_clearings(layout: Layout, seats: Seats, places: list[Place]) -> Ground:
    ground = copy(layout.laid.ground)
    ground.water, ground.kept = layout.ground.water, layout.ground.kept
    for strip in (*seats.strips, *layout.labels.values()):
        claim(ground, strip)
    for place in places:
        if place.role not in ("sea", "river"):
            claim_place(ground, place)
    return ground


def add_landmarks(
    layout: Layout, places: list[Place], most: int, rng: np.random.Generator, shunned: Field | float = 0.0
) -> list[int]:
    """Each Passage in turn gets one, for as long as the plain spread has room. Returns those that did."""
    ways, served = layout.laid.ways, list[int]()
    wander = _WANDER * layout.ground.grid.noise(rng, 25) + shunned
    for n in (rng.permutation(len(ways)).tolist() * most)[: max(most, len(ways))]:
        if len(served) < most and (
            landmark := raise_landmark(layout.ground, ways[n], places, layout.wants_lookout, wander)
        ):
            layout.show(len(places), landmark, layout.wants_lookout)
            places.append(landmark)
            served.append(n)
    return served


def finished(layout: Layout, places: list[Place], rng: np.random.Generator) -> tuple[Place, ...]:
    """Each with a kind that suits its ground, and the Passages that it is seen from."""
    laid, art = layout.laid, art_for(layout.laid.world)
    waters = {"coast": -layout.sea.depth} if layout.sea else {}
    waters |= {"river": laid.ground.grid.from_lines(*layout.rivers, near_only=True)} if layout.rivers else {}
    for n, place in enumerate(places):
        if not place.kind:
            motifs = art.landmarks if place.role == "landmark" else art.settlements
            places[n] = with_kind(place, laid, motifs, waters, [one.kind for one in places], rng)
    return with_sightlines(places, laid.ways, layout.sea, layout.rivers[0] if layout.rivers else None)


def discover(laid: LaidRoute) -> Plan:
    layout, seats, water = best_seated(laid)
    ground, grid, ways = layout.ground, layout.ground.grid, laid.ways
    rng = generator(laid.seed, "places")
    places = [town_in(seats.towns[0], "start"), town_in(seats.towns[1], "end")]
    if water and layout.sea_name:
        places.append(Place("sea", water.kind, layout.sea_name.x, layout.sea_name.y, afloat=layout.afloat))
    for n, place in enumerate(places):
        layout.show(n, place)
    lines = layout.leaders(places, seats)
    homes = keep_homes(ground, ways)
    rivers = _rivers(layout, places[:2], water)
    layout.run_rivers(rivers)
    if layout.rivers and (river := name_river(_off_the_lines(ground, lines), layout.rivers[0])):
        layout.show(len(places), river)
        places.append(river)
    named = not layout.rivers or places[-1].role == "river"

    in_plain, in_all = _LANDMARKS[len(ways)]
    served = add_landmarks(layout, places, in_plain, rng)
    whole = without_clearings(layout, seats, places)
    for tie in lines[1]:
        whole.claim(grid.from_lines(tie, near_only=True))
    if not named and (river := name_river(whole, layout.rivers[0])):
        claim(whole, river_name_at(layout.rivers[0], river.x, river.y, river.scale))
        places.append(replace(river, journal_only=True))
    wander = _WANDER * grid.noise(rng, 25)
    for _ in range(in_all - len(served)):
        n = min(rng.permutation(len(ways)).tolist(), key=served.count)
        served.append(n)
        if landmark := raise_landmark(whole, ways[n], places, False, wander):
            claim_place(whole, landmark)
            places.append(replace(landmark, journal_only=True))
    return layout.plan(Country(finished(layout, places, rng), shores_of(water), rivers), seats, lines, homes)
