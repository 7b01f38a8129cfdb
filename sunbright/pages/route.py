"""Inks the frame and the route: roads, dice, Difficulties and names."""

from functools import cache
from math import cos, radians, sin

import numpy as np

from sunbright.pages.dice import die_symbol, sunburst
from sunbright.pages.overflow import Overflow
from sunbright.pages.plan import BADGE_RADIUS, Plan, Strip
from sunbright.rules.page_format import A6, PageFormat, Position
from sunbright.rules.state import State
from sunbright.rules.text import NUMERALS
from sunbright.scene.marks import POINT, Mark, Path, Points, Stamp, Symbol, symbol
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

_NAME_SIZES = (10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, SMALLEST)
_LEADING = 1.06


@cache
def frame(page: PageFormat) -> Symbol:
    left, top, right, bottom = page.frame
    bars = []
    xs, ys = np.linspace(left, right, 32).tolist(), np.linspace(top, bottom, 18).tolist()
    for x, next_x in zip(xs[::2], xs[1::2], strict=True):
        bars += [rectangle((x, top - 0.5, next_x, top)), rectangle((x, bottom, next_x, bottom + 0.5))]
    for y, next_y in zip(ys[::2], ys[1::2], strict=True):
        bars += [rectangle((left - 0.5, y, left, next_y)), rectangle((right, y, right + 0.5, next_y))]
    thin = Path([rectangle(page.frame), rectangle(grown(page.frame, 0.5))], 0.13, closed=True)
    return symbol(
        "frame" if page == A6 else f"frame-{page.name}",
        [thin, solid(*bars), Path([rectangle(grown(page.frame, 1.5))], 0.3, closed=True)],
    )


def _road(road: Points) -> Path:
    along = distances_along(road)
    from_middle = abs(along - along[-1] / 2)  # The same swell whichever way it is travelled.
    return solid(ribbon(road, 0.88 + 0.2 * np.cos(from_middle / 2.9)), ink="red")


def badge(spot: Position, road: Points, difficulty: int, setter: Typesetter) -> list[Mark]:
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


def _lettered(name: str, strip: Strip, indent: float, setter: Typesetter) -> tuple[float, list[str]] | None:
    """The largest size at which the name fits the strip, and its lines."""
    for size in _NAME_SIZES if len(name) < 100 else ():
        lines = int((strip.height + 0.1) / (size * POINT * _LEADING))
        if fitted := setter.fit(name, "italic", size, [strip.width - indent, *[strip.width] * lines][:lines]):
            return size, fitted
        # A long first word may stand under the numeral.
        if (
            lines > 1
            and size < 9
            and (fitted := setter.fit(name, "italic", size, [strip.width] * (lines - 1)))
        ):
            return size, ["", *fitted]
    return None


def _name(
    state: State, passage: int, strip: Strip, badge: Position, setter: Typesetter
) -> tuple[list[Mark], bool]:
    """The name in its strip, drawn toward the badge; and whether it fitted."""
    c, s = cos(radians(strip.turn)), sin(radians(strip.turn))

    def place(along: float, down: float) -> Position:
        return strip.x + along * c - down * s, strip.y + along * s + down * c

    name, numeral = state.names[passage], NUMERALS[passage]
    indent = setter.width(numeral, "bold", 8) + 1.2
    fitted = _lettered(name, strip, indent, setter)
    elsewhere = setter.say("see-notes") if name and strip.width > 15 else ""
    size, lines = fitted or (setter.squeezed(elsewhere, "italic", 7.0, strip.width - indent)[0], [elsewhere])
    widths = [setter.width(text, "italic", size) + indent * (n == 0) for n, text in enumerate(lines)]
    used = max(widths) if name else strip.width
    spare = (strip.width - used) / 2
    middle = min(max((badge[0] - strip.x) * c + (badge[1] - strip.y) * s, -spare), spare)
    pitch = size * POINT * _LEADING
    first = size * POINT * 0.27 - pitch * (len(lines) - 1) / 2
    if not name and strip.width > 15:
        first = -0.6 if strip.height > 7 else 1.7
    if strip.bend and name and len(lines) == 1:
        curve = strip.curve(first)
        start = distances_along(curve)[-1] / 2 + middle - used / 2
        return [
            *setter.along(numeral, curve, "bold", min(size, 8), "red", start=start),
            *setter.along(lines[0], curve, "italic", size, start=start + indent),
        ], bool(fitted)
    lefts = [middle - (width if name else used) / 2 for width in widths]
    marks: list[Mark] = [
        *setter.set(numeral, *place(lefts[0], first), "bold", min(size, 8), "red", turn=strip.turn)
    ]
    for n, (text, left) in enumerate(zip(lines, lefts, strict=True)):
        marks += setter.set(
            text, *place(left + indent * (n == 0), first + pitch * n), "italic", size, turn=strip.turn
        )
    if not name and strip.width > 15:
        rules = [(indent, first + 0.3), (0, strip.height / 2)][: 1 + (strip.height > 7)]
        marks.append(
            dotted(*(line(place(lefts[0] + start, y), place(strip.width / 2, y)) for start, y in rules))
        )
    return marks, bool(fitted or not name)


def road_and_dice(plan: Plan) -> list[Mark]:
    marks: list[Mark] = [_road(road) for road in plan.roads]
    marks.append(Stamp(sunburst(), plan.dice[-1].x + 0.3, plan.dice[-1].y + 0.3))
    marks += [
        Stamp(die_symbol(die.face), die.x, die.y, turn=turn)
        for die, turn in zip(plan.dice, plan.turns, strict=True)
    ]
    return marks


def route_marks(state: State, plan: Plan, setter: Typesetter, overflow: Overflow) -> list[Mark]:
    marks = road_and_dice(plan)
    for n, difficulty in enumerate(state.route.difficulties):
        marks += badge(plan.badges[n], plan.roads[n], difficulty, setter)
        strip = plan.strips[n]
        lettering, fitted = (
            _name(state, n, strip, plan.badges[n], setter) if strip else ([], not state.names[n])
        )
        marks += lettering
        if not fitted:
            overflow.passages.add(n)
    return marks
