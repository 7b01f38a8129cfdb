"""Inks the frame and the route: roads, dice, Difficulties and names."""

from functools import cache
from math import cos, radians, sin

import numpy as np

from sunbright.land.ground import INSIDE
from sunbright.pages.dice import die_symbol, end_marks, start_flag
from sunbright.pages.overflow import Overflow
from sunbright.pages.plan import BADGE_RADIUS, Plan, Spot, Strip
from sunbright.rules.state import State
from sunbright.rules.text import NUMERALS
from sunbright.scene.marks import Mark, Path, Points, Stamp, Symbol, symbol
from sunbright.scene.shapes import (
    circle,
    distances_along,
    dotted,
    grown,
    line,
    outlined,
    rectangle,
    ribbon,
    solid,
)
from sunbright.scene.typeset import SMALLEST, Typesetter

_NAME_SIZES = (10.5, 10, 9.5, 9, 8.5, 8, 7.5)


@cache
def frame() -> Symbol:
    left, top, right, bottom = INSIDE
    bars = []
    xs, ys = np.linspace(left, right, 32).tolist(), np.linspace(top, bottom, 18).tolist()
    for x, next_x in zip(xs[::2], xs[1::2], strict=True):
        bars += [rectangle((x, top - 0.6, next_x, top)), rectangle((x, bottom, next_x, bottom + 0.6))]
    for y, next_y in zip(ys[::2], ys[1::2], strict=True):
        bars += [rectangle((left - 0.6, y, left, next_y)), rectangle((right, y, right + 0.6, next_y))]
    thin = Path([rectangle(INSIDE), rectangle(grown(INSIDE, 0.6))], 0.15, closed=True)
    return symbol("frame", [thin, solid(*bars), Path([rectangle(grown(INSIDE, 1.6))], 0.35, closed=True)])


def _road(road: Points) -> Path:
    along = distances_along(road)
    from_middle = abs(along - along[-1] / 2)  # The same swell whichever way it is travelled.
    return solid(ribbon(road, 0.88 + 0.2 * np.cos(from_middle / 2.9)), ink="red")


def _badge(spot: Spot, road: Points, difficulty: int, setter: Typesetter) -> list[Mark]:
    """The plus says "this or over", and keeps 11 from being read as the numeral II."""
    x, y = spot
    size = 11.5 if difficulty < 10 else 9.5
    width = setter.width(str(difficulty), "bold", size)
    left = x - (width + 1.25) / 2
    plus_x = left + width + 0.7
    plus = Path(
        [line((plus_x - 0.48, y), (plus_x + 0.48, y)), line((plus_x, y - 0.48), (plus_x, y + 0.48))], 0.24
    )
    nearest = road[np.hypot(road[:, 0] - x, road[:, 1] - y).argmin()]
    tie = [Path([line(spot, nearest)], 0.3, "red")] if np.hypot(*(nearest - spot)) > 1 else []
    ring = outlined(circle(x, y, BADGE_RADIUS - 0.2), width=0.45, ink="red")
    return [*tie, ring, plus, *setter.set(str(difficulty), left, y + size * 0.108, "bold", size)]


def _name(
    state: State, passage: int, strip: Strip, badge: Spot, setter: Typesetter
) -> tuple[list[Mark], bool]:
    """The name in its strip, drawn toward the badge; and whether it fitted."""
    c, s = cos(radians(strip.turn)), sin(radians(strip.turn))

    def place(along: float, down: float) -> Spot:
        return strip.x + along * c - down * s, strip.y + along * s + down * c

    name, numeral = state.names[passage], NUMERALS[passage]
    indent = setter.width(numeral, "bold", 8) + 1.3
    room = strip.width - indent
    size = setter.largest(name, "italic", _NAME_SIZES, room)
    lines = [name] if size else None
    for smaller in () if size else (7.0, SMALLEST):
        if not lines:
            size, lines = smaller, setter.fit(name, "italic", smaller, [room, strip.width])
    if not lines:
        shown = ["see notes"] if room > 12 else []
        size = 7.0
    else:
        shown = lines
    assert size is not None
    used = indent + setter.width(shown[0], "italic", size) if name and len(shown) == 1 else strip.width
    spare = (strip.width - used) / 2
    left = min(max((badge[0] - strip.x) * c + (badge[1] - strip.y) * s, -spare), spare) - used / 2
    baselines = (-0.45, 2.0) if len(shown) > 1 else (1.15,)
    marks: list[Mark] = [*setter.set(numeral, *place(left, baselines[0]), "bold", 8, "red", turn=strip.turn)]
    for text, start, down in zip(shown, (left + indent, left), baselines, strict=False):
        marks += setter.set(text, *place(start, down), "italic", size, turn=strip.turn)
    if not name:
        marks.append(dotted(line(place(left + indent, 1.8), place(strip.width / 2, 1.8))))
    return marks, lines is not None


def route_marks(state: State, plan: Plan, setter: Typesetter, overflow: Overflow) -> list[Mark]:
    marks: list[Mark] = [_road(road) for road in plan.roads]
    marks += start_flag(plan.dice[0], plan.flags[0], setter) + end_marks(plan.dice[-1], plan.flags[1], setter)
    marks += [
        Stamp(die_symbol(die.face), die.x, die.y, turn=turn)
        for die, turn in zip(plan.dice, plan.turns, strict=True)
    ]
    for n, difficulty in enumerate(state.route.difficulties):
        marks += _badge(plan.badges[n], plan.roads[n], difficulty, setter)
        strip = plan.strips[n]
        lettering, fitted = (
            _name(state, n, strip, plan.badges[n], setter) if strip else ([], not state.names[n])
        )
        marks += lettering
        if not fitted:
            overflow.passages.add(n)
    return marks
