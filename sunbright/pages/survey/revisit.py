"""Decides the country of a campaign's journey, where the water and some of the places are already known."""

from collections.abc import Callable, Sequence
from copy import copy

import numpy as np
import shapely
from msgspec.structs import replace

from sunbright.land.ground import Field, generator
from sunbright.pages.survey.discover import add_landmarks, finished, without_clearings
from sunbright.pages.survey.homes import keep_homes
from sunbright.pages.survey.places import claim_place, has_room, town_in
from sunbright.pages.survey.settle import Layout
from sunbright.pages.survey.water import name_river
from sunbright.pages.survey.ways import LaidRoute
from sunbright.rules.country import Country, Place
from sunbright.rules.route import Die

_MOST_NEW = 3  # Landmarks. More would crowd the atlas.
_TILE = 7  # mm
_ELBOW_ROOM = 22.0  # mm from a new landmark to a known place.


def revisit(
    laid: LaidRoute, known: Country, lake: bool, ends_at: Die, sift: Callable[[list[Place]], list[Place]]
) -> Country:
    """`known` holds the water, the earlier roads, both ends, and every landmark within the frame.

    An end that is new has no kind yet. Landmarks that have no room are left out, as are those that
    `sift` does not give back.
    """
    layout = Layout(laid, copy(laid.ground), north=-known.window.turn if known.window else 0.0)
    layout.flood(known.shores, "lake" if lake else "coast")
    seats = layout.seat(known, with_towns=True, with_clearings=True)
    ends = sorted(
        (place for place in known.places if place.role != "landmark"), key=lambda one: one.role != "start"
    )
    places = [
        replace(town_in(seat, end.role), kind=end.kind, key=end.key)
        for seat, end in zip(seats.towns, ends, strict=True)
    ]
    if layout.sea_name:
        places.append(
            Place(
                "sea", "lake" if lake else "coast", layout.sea_name.x, layout.sea_name.y, afloat=layout.afloat
            )
        )
    for n, place in enumerate(places):
        layout.show(n, place)
    ground, others = layout.ground, [place for place in known.places if place.role == "landmark"]
    left_out: list[Place] = []
    for place in others:
        if has_room(ground, place):
            layout.show(len(places), place)
            places.append(place)
        else:
            left_out.append(place)
    keep_homes(ground, laid.ways)
    if layout.rivers and (river := name_river(ground, layout.rivers[0])):
        layout.show(len(places), river)
        places.append(river)
    rng, most = generator(laid.seed, "places"), max(1, _MOST_NEW - (len(others) - len(left_out)) // 2)
    _keep_off(layout, others)
    add_landmarks(layout, places, most, rng, _out_of_the_way(layout, ends_at))
    whole = without_clearings(layout, seats, places)
    for place in left_out:
        if has_room(whole, place):
            claim_place(whole, place)
            places.append(replace(place, journal_only=True))
    return replace(known, places=finished(layout, sift(places), rng))


def _out_of_the_way(layout: Layout, end: Die) -> Field:
    """A cost for landmarks that a later road could hardly get to: hemmed in, or behind a road or the sea."""
    laid, grid = layout.laid, layout.ground.grid
    road = shapely.LineString(np.concatenate([way.road[::4] for way in laid.ways]))
    barriers = shapely.MultiLineString(
        [road.coords, *layout.roads, *(layout.sea.coasts if layout.sea else ())]
    )
    shapely.prepare(barriers)
    x, y = np.broadcast_arrays(grid.x[:, _TILE // 2 :: _TILE], grid.y[_TILE // 2 :: _TILE])
    cells = np.column_stack([x.ravel(), y.ravel()])
    cost = 14.0 * shapely.contains_xy(road.convex_hull, *cells.T)
    hidden = np.ones(len(cells), dtype=np.bool_)
    for die in laid.ends:
        away = cells - (die.x, die.y)
        distance = np.hypot(*away.T)[:, None] + 0.01
        sights = shapely.linestrings(np.stack([(die.x, die.y) + away / distance * 8, cells], axis=1))
        blocked = shapely.intersects(barriers, sights) | (abs(distance[:, 0] - 110) > 65)
        cost += 12 * blocked * ((die.x, die.y) == (end.x, end.y))
        hidden &= blocked
    tiles = (cost + 30 * hidden).reshape(x.shape).astype(np.float32)
    whole: Field = np.pad(tiles, ((0, 1), (0, 1)), "edge").repeat(_TILE, 0).repeat(_TILE, 1)
    return whole[: grid.deep, : grid.wide]


def _keep_off(layout: Layout, places: Sequence[Place]) -> None:
    ground = layout.ground
    for place in places:
        ground.keep(ground.grid.from_point(place.x, place.y) - _ELBOW_ROOM / 2)
    for road in layout.roads:
        ground.keep(ground.grid.from_lines(road, near_only=True) - 4)
