"""Turns a seed into dice in route order, and the land of each Passage."""

from collections.abc import Sequence
from itertools import pairwise

from sunbright.plot.drop import drop
from sunbright.plot.field import snap
from sunbright.plot.join import join
from sunbright.rules.chance import die, pick, stream
from sunbright.rules.page_format import Position
from sunbright.rules.route import Die, Land
from sunbright.rules.world import World


def rolled_passages(seed: str) -> int:
    return die(stream(seed, "passages"))


def rolled_faces(seed: str, passages: int) -> list[int]:
    """Faces have their own stream, so nothing about the layout can make them unfair."""
    rng = stream(seed, "faces")
    return [die(rng) for _ in range(passages + 1)]


def dropped_dice(seed: str, passages: int, faces: Sequence[int] | None = None) -> tuple[Die, ...]:
    shown = faces or rolled_faces(seed, passages)
    return tuple(Die(face, x, y) for face, (x, y) in zip(shown, drop(seed, passages), strict=True))


def with_die_moved(dice: Sequence[Die], which: int, wanted: Position) -> tuple[Die, ...]:
    """The dice joined afresh, starting from whichever end came earlier on the old route."""
    spots = [(one.x, one.y) for one in dice]
    spots[which] = snap(wanted, spots[:which] + spots[which + 1 :])
    return tuple(Die(dice[n].face, *spots[n]) for n in join(spots))


def is_dry(seed: str) -> bool:
    return stream(seed, "climate").random() < 0.35


def lands_of(seed: str, dice: Sequence[Die], world: World) -> tuple[Land, ...]:
    """The same whichever end the route starts from."""
    if (dice[0].x, dice[0].y) > (dice[-1].x, dice[-1].y):
        return lands_of(seed, dice[::-1], world)[::-1]
    rng, climate = stream(seed, "lands"), world.dry if is_dry(seed) else world.wet
    return tuple(
        pick(rng, max(row for row in climate if row[0] <= a.face + b.face)[1]) for a, b in pairwise(dice)
    )
