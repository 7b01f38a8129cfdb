"""Seats a new map's writing again, with other water or none, until each thing lies by what it belongs to."""

from collections.abc import Iterator
from copy import copy

from sunbright.pages.survey.offers import Room
from sunbright.pages.survey.settle import Layout, as_line
from sunbright.pages.survey.water import Water, choose_water
from sunbright.pages.survey.ways import LaidRoute
from sunbright.pages.survey.writing import Seats, astray, claim_seats
from sunbright.rules.country import Line

Seated = tuple[Layout, Seats, Water | None]

_ROOMY_MAP = 3  # Passages. With more, a second water would seldom leave room either.


def shores_of(water: Water | None) -> tuple[Line, ...]:
    return tuple(map(as_line, water.shores if water else ()))


def _waters(laid: LaidRoute) -> Iterator[tuple[Water | None, Room]]:
    """Best first, and made only when wanted. Where a setting asks for a sea, its clearings shrink first."""
    if water := choose_water(laid):
        yield water, "usual"
        if laid.world.sea:
            yield water, "tight"
        if len(laid.ways) <= _ROOMY_MAP and (other := choose_water(laid, again=True)):
            yield other, "usual"
    yield None, "usual"
    yield None, "tight"


def best_seated(laid: LaidRoute) -> Seated:
    """The first attempt with room for everything, near at hand; or else the nearest that has room."""
    roomy: list[tuple[float, Seated]] = []
    for water, room in _waters(laid):
        if roomy and laid.world.sea and roomy[0][1][2] and not water:
            break  # It keeps its sea.
        layout = Layout(laid, copy(laid.ground))
        if water:
            layout.flood(shores_of(water), water.kind)
            if not layout.sea_name:
                continue
        seats = claim_seats(layout.ground, laid, with_towns=True, with_clearings=True, room=room)
        seated = layout, seats, water
        if seats.roomy:
            roomy.append((astray(laid, seats), seated))
            if not roomy[-1][0]:
                break
    return min(roomy, key=lambda one: one[0])[1] if roomy else seated
