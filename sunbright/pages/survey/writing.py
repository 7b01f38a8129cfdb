"""Seats the towns, clearings and Passage names, which all compete for the ground beside the road."""

from collections.abc import Sequence
from math import cos, radians, sin

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple, replace

from sunbright.land.ground import Ground
from sunbright.pages.plan import Clearing, Strip
from sunbright.pages.survey.offers import (
    CLEARING_SIZES,
    LEAST_CLEARING,
    Room,
    clearing_cost,
    clearing_offers,
    name_offers,
    slope_of,
    summit_offers,
    town_offers,
)
from sunbright.pages.survey.seating import X, Y, cheapest, clashing, seat
from sunbright.pages.survey.ways import LaidRoute, Way
from sunbright.scene.shapes import from_box, line

# What it costs to leave a thing for last, when it must take whatever ground remains.
_NO_TOWN, _NO_CLEARING, _NO_NAME, _NO_SUMMIT = 900, 170, 110, 20
_STACKING = 11.0  # How much dearer a seat a clearing will take, to lie over or under another.
_TOWN_REACH, _CLEARING_REACH = 22.0, 32.0  # mm from its die, and from its road.
_BOW = 0.05  # A name's bend, as a share of its strip's length.


class Seats(Struct, frozen=True):
    towns: list[Strip]
    clearings: list[Clearing | None]
    strips: list[Strip | None]

    @property
    def roomy(self) -> bool:
        return all(one and one.width >= LEAST_CLEARING.width for one in self.clearings) and all(
            strip and strip.width > 15 for strip in self.strips
        )


def astray(laid: LaidRoute, seats: Seats) -> float:
    """How many mm too far off its towns and clearings lie, in all."""
    towns = zip(seats.towns, laid.ends, strict=False)
    clearings = zip(seats.clearings, laid.ways, strict=True)
    over = [from_box(line((die.x, die.y)), town.box).min() - _TOWN_REACH for town, die in towns]
    over += [
        from_box(way.road, clearing.box).min() - _CLEARING_REACH for clearing, way in clearings if clearing
    ]
    return float(sum(max(one, 0) for one in over))


def claim(ground: Ground, strip: Strip | None) -> None:
    if strip and strip.turn:
        height = strip.height + abs(strip.bend) * (strip.height < 5)
        ground.claim(ground.grid.from_turned_box(strip.x, strip.y, strip.width, height, strip.turn))
    elif strip:
        ground.claim(ground.grid.from_box(strip.box))


def _is_stacked(a: Strip, b: Strip) -> bool:
    return abs(a.x - b.x) == abs(a.width - b.width) / 2 and abs(a.y - b.y) <= (a.height + b.height) / 2 + 1


def _stacked(ground: Ground, way: Way, own: Strip, piles: Sequence[Strip], others: Sequence[Strip]) -> Strip:
    """The clearing moved over or under one of `piles`, if that is free and not much further off."""
    if any(_is_stacked(own, pile) for pile in piles):
        return own
    seats = [own] + [
        replace(
            own,
            x=pile.x + side * (pile.width - own.width) / 2,
            y=pile.y + up * ((pile.height + own.height) / 2 + 1),
        )
        for pile in piles
        for side in (-1, 1)
        for up in (-1, 1)
    ]
    shut = ground.closed_to_writing(1.1)
    boxes = [tuple(map(round, one.box)) for one in seats]
    seats = [
        one
        for one, (left, top, right, bottom) in zip(seats, boxes, strict=True)
        if min(left, top) >= 0 and not shut[top:bottom, left:right].any()
    ]
    table = np.array([astuple(one) for one in (*seats, *others)])
    cost = clearing_cost(
        ground.grid, way, table[: len(seats), X], table[: len(seats), Y], int(own.width), int(own.height)
    )
    cost[1:] -= _STACKING
    cost[1:][clashing(table)[1 : len(seats), len(seats) :].any(axis=1)] = np.inf
    return seats[int(cost.argmin())]


def _bowed(strip: Strip, way: Way) -> Strip:
    """A name that runs with its road arches over the badge, or hangs under it."""
    if strip.height > 7 or strip.width < 15 or abs(strip.turn - slope_of(way)) > 30:
        return strip
    turn = radians(strip.turn)
    below = (strip.y - way.badge[1]) * cos(turn) > (strip.x - way.badge[0]) * sin(turn)
    return replace(strip, bend=strip.width * (_BOW if below else -_BOW))


def _clearing(seat: Strip) -> Clearing:
    size = CLEARING_SIZES[round(seat.width), round(seat.height)]
    return Clearing(*seat.box[:2], size.width, size.lines, size.head)


def claim_seats(
    ground: Ground, laid: LaidRoute, with_towns: bool, with_clearings: bool, room: Room = "usual"
) -> Seats:
    ways, count = laid.ways, len(laid.ways)
    towns = [town_offers(ground, die, laid.dice, room) for die in laid.ends] if with_towns else []
    boxes = clearing_offers(ground, ways, room) if with_clearings else []
    names = [name_offers(ground, way, roomy=not with_clearings) for way in ways]
    # These only hold their ground open.
    summits = [summit_offers(ground, way) for way in ways if way.summit and room == "usual"]
    groups = ((towns, _NO_TOWN), (boxes, _NO_CLEARING), (names, _NO_NAME), (summits, _NO_SUMMIT))
    seats = seat(
        [one for group, _ in groups for one in group], [cost for group, cost in groups for _ in group]
    )
    first_box, first_name = len(towns), len(towns) + len(boxes)
    for n, way in enumerate(ways if boxes else (), first_box):
        if own := seats[n]:
            piles = [one for one in seats[first_box:first_name] if one and one is not own]
            seats[n] = _stacked(ground, way, own, piles, [one for one in seats if one and one is not own])
    del seats[first_name + count :]
    for one in seats:
        claim(ground, one)
    for n in (*range(first_box), *reversed(range(first_box, len(seats)))):
        if seats[n] is None:
            if n < first_box:
                left = town_offers(ground, laid.ends[n], laid.dice, "last")
            elif n < first_name:
                left = clearing_offers(ground, [ways[n - first_box]], "last")[0]
            else:
                left = name_offers(ground, ways[n - first_name], last_resort=True)
            seats[n] = cheapest(left)
            claim(ground, seats[n])
    return Seats(
        [town for town in seats[:first_box] if town],
        [_clearing(one) if one else None for one in seats[first_box:first_name]] or [None] * count,
        [strip and _bowed(strip, way) for strip, way in zip(seats[first_name:], ways, strict=True)],
    )
