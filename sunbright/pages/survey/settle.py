"""Lays a spread out round a country that is already known."""

from collections.abc import Sequence
from copy import copy

import numpy as np
from msgspec import Struct, field

from sunbright.land.art import art_for
from sunbright.land.coast import Sea, sea_within
from sunbright.land.country import Site, standing
from sunbright.land.fittings import compass_in, put_afloat
from sunbright.land.ground import Field, Ground, generator
from sunbright.land.rivers import rises_within
from sunbright.pages.plan import Lookout, Plan, Strip
from sunbright.pages.survey.homes import keep_homes
from sunbright.pages.survey.leaders import claim_leaders
from sunbright.pages.survey.offers import Room
from sunbright.pages.survey.places import (
    claim_place,
    drawing_box,
    has_room,
    label_under,
    rule_lookout,
    town_in,
)
from sunbright.pages.survey.water import river_name_at, sea_name_room
from sunbright.pages.survey.ways import LaidRoute, stretches_of
from sunbright.pages.survey.writing import Seats, astray, claim, claim_seats
from sunbright.rules.country import Country, Line, Place, points_of
from sunbright.rules.page_format import PageFormat
from sunbright.rules.story import ENDS
from sunbright.scene.marks import Box, Path, Points, Stamp
from sunbright.scene.shapes import grown, rounded

MOST_LOOKOUTS = {1: 2, 2: 3, 3: 3, 4: 2, 5: 1, 6: 1}  # By number of Passages. More would leave no land.
_BANK = 0.5  # mm from a river's middle.


def as_line(points: Points) -> Line:
    return " ".join(["%g,%g"] * len(points)) % tuple((np.round(points, 1) + 0.0).ravel().tolist())


def as_points(line: Line, page: PageFormat) -> Points:
    return np.array([page.mapped(x, y) for x, y in points_of(line)])


class Layout(Struct):
    """A plan in the making. `labels` is keyed by the place's number in its country."""

    laid: LaidRoute
    ground: Ground
    sea: Sea | None = None
    sea_name: Strip | None = None
    afloat: str = ""
    rivers: list[Points] = field(default_factory=list)
    roads: list[Points] = field(default_factory=list)  # Of earlier journeys.
    north: float = 0.0
    overprinted: bool = False  # Words may lie over water or an earlier road, and must hide it.
    fittings: list[Path | Stamp] = field(default_factory=list)
    has_compass: bool = False
    labels: dict[int, Strip] = field(default_factory=dict)
    spots: list[Lookout] = field(default_factory=list)

    def flood(self, shores: Sequence[Line], kind: str, afloat: str | None = None) -> None:
        """Puts in the sea, with its name's room, a vessel and the compass. None lets the vessel be chosen."""
        grid, seed = self.ground.grid, self.laid.seed
        self.sea = sea = sea_within(grid, [as_points(shore, grid.page) for shore in shores])
        if sea is None:
            return
        self.ground.flood(-sea.depth)
        self.sea_name = sea_name_room(grid, sea)
        if self.sea_name:
            self.ground.claim(grid.from_lines(self.sea_name.curve()) - self.sea_name.height / 2)
        art = art_for(self.laid.world)
        self.afloat, self.has_compass, self.fittings = put_afloat(
            self.ground, sea, art, kind == "lake", afloat, self.north, generator(seed, "afloat")
        )

    def run_rivers(self, rivers: Sequence[Line]) -> None:
        grid = self.ground.grid
        self.rivers = [as_points(river, grid.page) for river in rivers]
        if self.rivers:
            self.ground.flood(grid.from_lines(*self.rivers, near_only=True) - _BANK)

    def seat(self, country: Country, with_towns: bool, with_clearings: bool) -> Seats:
        """Round the rivers and earlier roads if there is room; or over them, and at last over the sea."""
        grid, shore = self.ground.grid, self.ground.water
        self.run_rivers(country.rivers)
        self.roads = [as_points(road, grid.page) for road in country.roads]
        if self.roads:
            self.ground.flood(grid.from_lines(*self.roads, near_only=True))
        waters: list[tuple[Field, Room]] = [(self.ground.water, "usual")]
        waters += [(shore, "usual")] if self.rivers or self.roads else []
        waters += [(shore, "tight")]
        waters += [(self.laid.ground.water, "tight")] if self.sea else []
        roomy: list[tuple[float, Ground, Seats]] = []
        for water, room in waters:
            if roomy and water is self.laid.ground.water and self.sea:
                break  # Words far from their road are better than words at sea.
            ground = copy(self.ground)
            ground.water = water
            seats = claim_seats(ground, self.laid, with_towns, with_clearings, room)
            roomy += [(astray(self.laid, seats), ground, seats)] if seats.roomy else []
            if roomy and not roomy[-1][0]:
                break
        if roomy:
            _, ground, seats = min(roomy, key=lambda one: one[0])
        self.overprinted = ground.water is not self.ground.water or country.window is not None
        ground.water, self.ground = self.ground.water, ground
        return seats

    def _covers(self, country: Country, seats: Seats) -> list[Points]:
        page, shown = self.ground.grid.page, [(country.places[n], room) for n, room in self.labels.items()]
        boxes = [one.box for one in seats.clearings if one]
        boxes += [drawing_box(place, page) for place, _ in shown if place.role not in ("sea", "river")]
        strips = [*filter(None, seats.strips), *(room for place, room in shown if place.role != "sea")]
        return [*(rounded(grown(box, 0.6), 1.2) for box in boxes), *(strip.corners for strip in strips)]

    def show(self, index: int, place: Place, lookout: bool = False) -> None:
        page = self.ground.grid.page
        if place.role == "sea":
            self.labels |= {index: self.sea_name} if self.sea_name else {}
        elif place.role == "river":
            if self.rivers:
                self.labels[index] = river_name_at(
                    self.rivers[0], *page.mapped(place.x, place.y), place.scale
                )
                claim(self.ground, self.labels[index])
        else:
            self.labels[index] = label_under(place, page)
            if lookout and (spot := rule_lookout(self.ground, place, index)):
                left, top, right, _ = spot.box
                foot = self.labels[index].box[1]
                self.labels[index] = Strip(spot.x, (foot + top) / 2, right - left, top - foot)
                self.spots.append(spot)
            claim_place(self.ground, place)

    @property
    def wants_lookout(self) -> bool:
        return len(self.spots) < MOST_LOOKOUTS[len(self.laid.ways)]

    def leaders(self, places: Sequence[Place], seats: Seats) -> tuple[list[Points | None], list[Points]]:
        page = self.ground.grid.page
        standing = [places[n] for n in self.labels if places[n].role not in ("sea", "river")]
        boxes = [*(drawing_box(place, page) for place in standing), *(spot.box for spot in self.spots)]
        towns = [
            (drawing_box(place, page), label_under(place, page).box)
            for role in ("start", "end")
            for place in standing
            if place.role == role
        ]
        names = [*seats.strips, *self.labels.values()]
        return claim_leaders(self.ground, self.laid, names, seats.clearings, boxes, towns)

    def plan(
        self,
        country: Country,
        seats: Seats,
        lines: tuple[list[Points | None], list[Points]],
        homes: Sequence[Box | None],
    ) -> Plan:
        laid, ground, art = self.laid, self.ground, art_for(self.laid.world)
        grid, whole = ground.grid, not any(seats.clearings)
        if not self.has_compass:
            room = np.minimum(np.minimum(ground.clear, ground.kept + 2) - 0.5, 9.5 if whole else 7.5)
            self.fittings += compass_in(ground, art, room, self.north, generator(laid.seed, "compass"))
        landmarks = [country.places[n] for n in self.labels if country.places[n].role == "landmark"]
        fittings = [*self.fittings, *(standing(place, art, grid.page) for place in landmarks)]
        roads, stretches = [way.road for way in laid.ways], stretches_of(laid.ways)
        sources = [
            (float(river[0, 0]), float(river[0, 1])) for river in self.rivers if rises_within(river, grid)
        ]
        regions = laid.regions.with_springs(grid, sources, ground.road).with_homes(grid, stretches, homes)
        site = Site(
            laid.seed,
            ground,
            roads,
            stretches,
            homes,
            regions,
            self.sea,
            self.rivers,
            fittings,
            whole,
            self.roads,
            self._covers(country, seats) if self.overprinted else [],
        )
        badges, (leaders, ties) = [way.badge for way in laid.ways], lines
        return Plan(
            laid.dice,
            laid.turns,
            roads,
            badges,
            seats.strips,
            seats.clearings,
            leaders,
            country,
            self.labels,
            ties,
            self.spots,
            site,
        )


def _flooded(laid: LaidRoute, country: Country) -> Layout:
    layout = Layout(laid, copy(laid.ground), north=-country.window.turn if country.window else 0.0)
    sea = next((place for place in country.places if place.role == "sea"), None)
    layout.flood(country.shores, sea.kind if sea else "", sea.afloat if sea else "")
    return layout


def _as_first_seated(laid: LaidRoute, country: Country) -> tuple[Layout, Seats] | None:
    """A campaign's landmarks were fitted round one seating of the writing, which is the roomiest."""
    layout = _flooded(laid, country)
    seats = layout.seat(country, with_towns=True, with_clearings=True)
    found = town_in(seats.towns[0], "start"), town_in(seats.towns[1], "end")
    towns = {(one.role, one.x, one.y) for one in found}
    for n, place in enumerate(country.places):
        if place.journal_only:
            continue
        if place.role in ENDS:
            fits = (place.role, place.x, place.y) in towns
        else:
            fits = place.role != "landmark" or has_room(layout.ground, place)
        if not fits:
            return None
        layout.show(n, place)
    return layout, seats


def _round_the_places(laid: LaidRoute, country: Country, journal: bool) -> tuple[Layout, Seats]:
    layout = _flooded(laid, country)
    layout.rivers = [as_points(river, laid.ground.grid.page) for river in country.rivers]
    for n, place in enumerate(country.places):
        if journal or not place.journal_only:
            layout.show(n, place)
    return layout, layout.seat(country, with_towns=False, with_clearings=not journal)


def settle(laid: LaidRoute, country: Country, journal: bool) -> Plan:
    as_before = _as_first_seated(laid, country) if country.window and not journal else None
    layout, seats = as_before or _round_the_places(laid, country, journal)
    lines = layout.leaders(country.places, seats)
    return layout.plan(country, seats, lines, keep_homes(layout.ground, laid.ways))
