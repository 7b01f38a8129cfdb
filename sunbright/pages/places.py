"""Inks the two towns, and letters every place in the style of its kind."""

from collections.abc import Sequence

import numpy as np

from sunbright.land.art import art_for
from sunbright.land.country import standing
from sunbright.pages.overflow import Overflow
from sunbright.pages.plan import Plan, Strip
from sunbright.rules.country import Place
from sunbright.rules.state import State
from sunbright.rules.story import ENDS
from sunbright.scene.marks import POINT, Mark, Path, Points
from sunbright.scene.shapes import circle, distances_along, dotted, line, outlined, solid
from sunbright.scene.typeset import SMALLEST, Typesetter

_RIBBON_SIZES = (8.0, 7.5, 7.0, SMALLEST)
_LANDMARK_SIZES = (7.4, 7.0, SMALLEST)
_WATER_SIZES = {"sea": (12, 11, 10, 9, 8, 7.5, 7, SMALLEST), "river": (8.5, 8, 7.5, 7, SMALLEST)}
_SQUEEZED = (6.0, 5.5, 5.0)  # Sooner than lose a setting's own word for the start or the end.
_TAIL = 1.7  # Each end of a ribbon, which takes no letters.


def _cloth(room: Strip, width: float, height: float) -> Points:
    left, right, top = room.x - width / 2, room.x + width / 2, room.box[1] + 0.5
    middle, bottom, notch = top + height / 2, top + height, min(1.2, height / 3.4)
    return line(
        (left, top),
        (right, top),
        (right - notch, middle),
        (right, bottom),
        (left, bottom),
        (left + notch, middle),
    )


def _ribbon_lines(
    name: str, lead: str, room: float, setter: Typesetter, squeeze: bool
) -> tuple[float, str, list[str]] | None:
    """Size, lead and lines. One line reads best; the lead is the last thing to go."""
    tries = [(size, lead, 1) for size in _RIBBON_SIZES[:3]] + [(size, lead, 2) for size in _RIBBON_SIZES[1:]]
    tries += [(size, lead, 2) for size in _SQUEEZED if squeeze and lead in map(setter.say.given.get, ENDS)]
    for size, first, count in [*tries, (SMALLEST, "", 2)] if len(name) < 60 else ():
        widths = [room - (setter.width(first, "italic", size) + 0.9 if first else 0), room][:count]
        if widths[0] < -0.9:
            continue
        if lines := setter.fit(name, "bold", size, widths):
            return size, first, lines
        if count == 2 and first and size <= SMALLEST and setter.width(name, "bold", size) <= room:
            return size, first, ["", name]
    return None


def ribbon(name: str, lead: str, room: Strip, setter: Typesetter, squeeze: bool = True) -> list[Mark] | None:
    """With no lead, the name is a `bare_end`, and is printed as it is."""
    if not (
        fitted := _ribbon_lines(name.upper() if lead else name, lead, room.width - 2 * _TAIL, setter, squeeze)
    ):
        return None
    size, lead, lines = fitted
    indents = [setter.width(lead, "italic", size) + 0.9 * bool(lines[0]) if lead else 0.0, 0.0]
    used = max(
        indent + setter.width(words, "bold", size) for indent, words in zip(indents, lines, strict=False)
    )
    spacing = max(0.0, min(0.18, (room.width - 2 * _TAIL - used) / max(map(len, lines))))
    widths = [
        indent + setter.width(words, "bold", size, spacing)
        for indent, words in zip(indents, lines, strict=False)
    ]
    height, pitch = (4.1, 0.0) if len(lines) == 1 else (6.4, 2.7)
    marks: list[Mark] = [
        solid(_cloth(room, min(room.width, max(widths) + 2 * _TAIL + 1.6), height), ink="red")
    ]
    y = room.box[1] + 0.5 + (height - pitch) / 2 + size * POINT * 0.31
    marks += setter.set(lead, room.x - widths[0] / 2, y, "italic", size, "white")
    for n, words in enumerate(lines):
        marks += setter.set(
            words, room.x - widths[n] / 2 + indents[n], y + pitch * n, "bold", size, "white", spacing=spacing
        )
    return marks


def bare_end(start: bool, setter: Typesetter) -> str:
    """What marks a town of a format 1 journey, which has no name for a word to lead to."""
    end = "start" if start else "end"
    return setter.say(end) if end in setter.say.given else end.upper()


def blank_ribbon(lead: str, room: Strip, setter: Typesetter) -> list[Mark]:
    left, top, right, _ = room.box
    size, _ = setter.squeezed(lead, "italic", 7, room.width / 2)
    start = left + _TAIL + setter.width(lead, "italic", size) + 0.5
    return [
        outlined(_cloth(room, room.width - 0.3, 6.2), width=0.25, ink="red"),
        dotted(line((start, top + 5.6), (right - _TAIL, top + 5.6))),
        *setter.set(lead, left + _TAIL, top + 4.6, "italic", size, "red"),
    ]


def under_landmark(name: str, room: Strip, setter: Typesetter) -> list[Mark] | None:
    left, top, right, bottom = room.box
    if not name:
        return [dotted(line((left, bottom - 0.3), (right, bottom - 0.3)))]
    tries = [(size, 1) for size in _LANDMARK_SIZES[:2]] + [
        (size, 2 if room.height > 5 else 1) for size in _LANDMARK_SIZES[1:]
    ]
    for size, count in tries if len(name) < 60 else ():
        if lines := setter.fit(name, "bold", size, [room.width] * count):
            return [
                text
                for n, words in enumerate(lines)
                for text in setter.set(words, room.x, top + 2.8 + 2.55 * n, "bold", size, align="centre")
            ]
    return None


def along_water(name: str, sizes: Sequence[float], room: Strip, setter: Typesetter) -> list[Mark] | None:
    if not name:
        return [dotted(room.curve(1.0))]
    for size in (size for size in sizes if size * POINT * 0.9 < room.height):
        natural = setter.width(name, "italic", size)
        spacing = min(size * 0.065, (room.width - natural) / len(name))
        if spacing >= (size * 0.03 if size > 7 else 0):
            curve = room.curve(size * POINT * 0.24)
            start = (distances_along(curve)[-1] - setter.width(name, "italic", size, spacing) + spacing) / 2
            return [*setter.along(name, curve, "italic", size, start=start, spacing=spacing)]
    return None


def _lettered(place: Place, name: str, room: Strip, setter: Typesetter) -> list[Mark] | None:
    """None if the name has no room."""
    if place.role in ENDS:
        lead = setter.say(place.role)
        return ribbon(name, lead, room, setter) if name else blank_ribbon(lead, room, setter)
    if place.role == "landmark":
        return under_landmark(name, room, setter)
    return along_water(name, _WATER_SIZES[place.role], room, setter)


def dots(tie: Points) -> Path:
    length = distances_along(tie)[-1]
    shares = np.arange(0.9, length - 0.4, 1.3)[:, None] / length
    return solid(*(circle(x, y, 0.33) for x, y in (tie[0] + (tie[1] - tie[0]) * shares).tolist()), ink="red")


def shown_places(state: State, plan: Plan, with_land: bool) -> list[int]:
    """Which of the journey's places its map draws and names."""
    return [
        n for n, place in enumerate(state.places) if n in plan.labels and (with_land or place.role in ENDS)
    ]


def place_marks(
    state: State, plan: Plan, with_land: bool, setter: Typesetter, overflow: Overflow
) -> list[Mark]:
    art = art_for(state.setup.setting)
    towns = {n: place for n, place in enumerate(plan.country.places) if place.role in ENDS}
    marks: list[Mark] = [standing(town, art, plan.page) for town in towns.values()]
    marks += map(dots, plan.ties)
    if not state.places:  # A format 1 journey has no names for them, and gains none.
        for n, town in towns.items():
            start = (town.role == "start") != state.route.westward
            marks += ribbon(bare_end(start, setter), "", plan.labels[n], setter) or []
    for n in shown_places(state, plan, with_land):
        place = state.places[n]
        lettering = _lettered(place, place.name, plan.labels[n], setter)
        if lettering is None:
            overflow.headings.append(
                (setter.say(place.role) if place.role in ENDS else place.called or place.kind, place.name)
            )
            lettering = _lettered(place, setter.say("see-notes"), plan.labels[n], setter) or []
        marks += lettering
    for n, place in enumerate(state.places):
        # A name that the player gave is printed even where its place is not.
        if (
            n not in shown_places(state, plan, with_land)
            and place.name in state.own_places.values()
            and place.name
        ):
            overflow.headings.append((place.called or place.kind, place.name))
    return marks
