"""Lays a blank week's days end to end on one land. Each keeps its seed and dice, and gets a new country."""

from collections.abc import Sequence

from msgspec.structs import replace

from sunbright.game.onward import leg_of, route_through
from sunbright.game.story import with_story
from sunbright.game.unrepeated import with_new_words
from sunbright.rules.journey import Journey
from sunbright.rules.known_world import KnownWorld
from sunbright.rules.state import state_of

_MOST_LANDS = 12  # Tried under the same days.


def _laid(day: Journey, world: KnownWorld) -> Journey | None:
    setup, old = day.setup, day.setup.route
    route = route_through(world, setup.setting, old.seed, old.dice)
    if route is None:
        return None
    route = with_new_words(route, world, setup.setting, setup.unnamed, setup.journal)
    # The week has dealt its titles and its Passages' names already, and repeats none.
    route = with_story(
        route, setup.setting, setup.unnamed, setup.journal, old.story.deals[:1] if old.story else ()
    )
    route = replace(route, names=old.names, pinned=old.pinned, reversed=old.reversed, moved=old.moved)
    follows = (world.legs[-1].title or setup.follows) if world.legs else ""
    return replace(day, setup=replace(setup, route=route, follows=follows))


def _on(world: KnownWorld, days: Sequence[Journey]) -> tuple[list[Journey], KnownWorld] | None:
    laid: list[Journey] = []
    for day in days:
        if (one := _laid(day, world)) is None:
            return None
        laid.append(one)
        state = state_of(laid[-1])
        state.status = "arrived"  # As the next day takes for granted.
        world = replace(world, legs=(*world.legs, leg_of("", state)))
    return laid, world


def joined(days: Sequence[Journey], seed: str) -> tuple[list[Journey], KnownWorld | None]:
    """Where the sea or a road blocks a day, another land is tried. If all do, the days stay apart."""
    lands = (KnownWorld(f"{seed}/week {n}") for n in range(_MOST_LANDS))
    return next(filter(None, (_on(world, days) for world in lands)), (list(days), None))
