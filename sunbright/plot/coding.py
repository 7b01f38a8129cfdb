"""From a journey to its map code, and from a code back to dice."""

from sunbright.plot.drop import drop
from sunbright.plot.field import allowed
from sunbright.plot.map_code import TRAVELLER_VALUES, MapCode
from sunbright.rules.route import Die
from sunbright.rules.state import State


def code_of(state: State) -> MapCode:
    setup, route = state.setup, state.route
    dice = route.dice[::-1] if route.reversed else route.dice
    spots = [(one.x, one.y) for one in dice] if route.moved else []
    dropped = list(drop(route.seed, route.passages)) if route.moved else []
    changes = setup.expedition.changes() if setup.expedition else {}
    return MapCode(
        route.seed,
        passages=route.passages if route.pinned == "passages" and not route.moved else None,
        faces=tuple(one.face for one in dice) if route.pinned == "faces" or route.moved else (),
        moved=tuple(dropped.index(spot) if spot in dropped else spot for spot in spots),
        reverse=route.reversed,
        world=setup.setting.base,
        rules=setup.rules,
        options=setup.options,
        # A wayfinder or tool by name is left out, with the pack that holds it.
        traveller={
            field: value
            for field, value in changes.items()
            if field not in setup.rule_set.fixed and value in TRAVELLER_VALUES[field]
        },
        deals=route.story.deals if route.story else (),
        own_words=setup.setting.own,
    )


def moved_dice(code: MapCode) -> tuple[Die, ...] | None:
    """None if no dice could lie so, as when a slip got past the code's check."""
    dropped = drop(code.seed, len(code.faces) - 1)
    spots = [dropped[spot] if isinstance(spot, int) else spot for spot in code.moved]
    if not all(allowed(spot, spots[:n]) for n, spot in enumerate(spots)):
        return None
    return tuple(Die(face, *spot) for face, spot in zip(code.faces, spots, strict=True))
