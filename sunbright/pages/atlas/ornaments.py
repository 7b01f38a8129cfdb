"""What surrounds the atlas's map: its border, cartouche, compass and list of journeys."""

from collections.abc import Sequence

import numpy as np

from sunbright.land.art.kit import Art, drawn, hatching
from sunbright.pages.atlas.view import Poster
from sunbright.rules.known_world import KnownWorld
from sunbright.scene.marks import Box, Mark, Path, Points, Stamp
from sunbright.scene.shapes import arc, circle, grown, line, outlined, rectangle, solid
from sunbright.scene.typeset import SMALLEST, Style, Typesetter

CARTOUCHE, COMPASS = (92.0, 48.0), 44.0  # On A3.
ENTRY_WIDTH, ENTRY_HEIGHT = 64.0, 6.6
_LEAGUE = 20.0  # The world's mm.


def border(frame: Box, unit: float) -> list[Mark]:
    left, top, right, bottom = frame
    bar, bars = 1.1 * unit, []
    xs, ys = (
        np.linspace(a, b, 2 * round((b - a) / 26 / unit)).tolist() for a, b in ((left, right), (top, bottom))
    )
    for x, next_x in zip(xs[::2], xs[1::2], strict=True):
        bars += [rectangle((x, top - bar, next_x, top)), rectangle((x, bottom, next_x, bottom + bar))]
    for y, next_y in zip(ys[::2], ys[1::2], strict=True):
        bars += [rectangle((left - bar, y, left, next_y)), rectangle((right, y, right + bar, next_y))]
    thin = Path([rectangle(frame), rectangle(grown(frame, bar))], 0.16, closed=True)
    return [thin, solid(*bars), Path([rectangle(grown(frame, 2.7 * unit))], 0.7 * unit, closed=True)]


def _notched(box: Box, radius: float) -> Points:
    corners = rectangle(box).tolist()
    return np.concatenate(
        [arc(x, y, radius, radius, 90 + 90 * n, 90 * n, 6) for n, (x, y) in enumerate(corners)]
    )


def _centred(
    words: str, style: Style, sizes: Sequence[float], box: Box, y: float, setter: Typesetter
) -> list[Mark]:
    size = setter.largest(words[:200], style, sizes, (box[2] - box[0]) * 0.86)
    return [*setter.set(words, (box[0] + box[2]) / 2, y, style, size, align="centre")] if size else []


def _scale_bar(x: float, y: float, most: float, scale: float, setter: Typesetter) -> list[Mark]:
    step = next((n for n in (20, 10, 5, 4, 2) if 5 * n * _LEAGUE * scale <= most), 1)
    steps = max(1, min(5, int(most / (step * _LEAGUE * scale))))
    xs = (x + (np.arange(steps + 1) - steps / 2) * step * _LEAGUE * scale).tolist()
    marks: list[Mark] = [
        Path([rectangle((xs[0], y, xs[-1], y + 1))], 0.16, closed=True),
        solid(*(rectangle((a, y, b, y + 1)) for a, b in zip(xs[::2], xs[1::2], strict=False))),
    ]
    for n, tick in enumerate(xs):
        marks += setter.set(str(n * step), tick, y - 0.9, "text", SMALLEST, align="centre")
    return marks + setter.set(
        setter.say("atlas-leagues"), x, y + 3.5, "italic", SMALLEST, align="centre", within=most
    )


def cartouche(box: Box, title: str, journeys: int, scale: float, setter: Typesetter) -> list[Mark]:
    left, top, right, bottom = box = grown(box, -1.5)
    unit, height, middle = (right - left) / CARTOUCHE[0], bottom - top, (left + right) / 2
    shadow = _notched(box, 4 * unit) + 1.5 * unit
    marks: list[Mark] = [
        outlined(shadow, width=0.22),
        Path(hatching(shadow, -50, 0.6), 0.16),
        outlined(_notched(box, 4 * unit), width=0.65 * unit),
        Path([_notched(grown(box, -1.5 * unit), 3.8 * unit)], 0.16, "red", closed=True),
    ]
    lead, roomy = setter.say("atlas-lead"), unit > 0.6
    spacing = max(0.0, 0.9 * unit - 0.38)
    marks += setter.set(
        lead,
        middle,
        top + height * (0.2 if roomy else 0.27),
        "bold",
        max(SMALLEST, 8.5 * unit),
        "red",
        align="centre",
        spacing=spacing,
        within=(right - left) * 0.86,
    )
    sizes = [size * unit for size in range(36, 8, -2) if size * unit >= SMALLEST]
    y = top + height * (0.47 if roomy else 0.6)
    name = _centred(title, "italic", [*sizes, SMALLEST], box, y, setter) if title else []
    marks += name or [Path([line((left + 9 * unit, y), (right - 9 * unit, y))], 0.22, dash=(0.01, 0.8))]
    known = setter.say("atlas-known", count=journeys)
    least, _ = setter.squeezed(known, "italic", SMALLEST, (right - left) * 0.85)
    marks += _centred(
        known,
        "italic",
        (max(SMALLEST, 10 * unit), least),
        box,
        top + height * (0.62 if roomy else 0.82),
        setter,
    )
    return marks + (
        _scale_bar(middle, top + height * 0.78, (right - left) * 0.68, scale, setter) if roomy else []
    )


def compass(box: Box, art: Art, choice: int, setter: Typesetter) -> list[Mark]:
    left, top, right, bottom = box
    scale = round((bottom - top - 5) / 16.5, 2)
    x, y = (left + right) / 2, bottom - 8.2 * scale
    rose = drawn(art.compasses[choice % len(art.compasses)])
    rings = Path([circle(x, y, radius * scale) for radius in (6.6, 6.9)], 0.16, closed=True)
    north = setter.set(
        setter.say("compass-n"), x, y - 8 * scale - 1, "bold", max(8, 5 * scale), align="centre"
    )
    return [rings, Stamp(rose, x, y, scale), *north]


def list_columns(poster: Poster) -> int:
    return 2 if poster.folded else int((poster.width - 2 * poster.margin) / ENTRY_WIDTH)


def journey_list(
    world: KnownWorld, numbers: Sequence[int], poster: Poster, top: float, setter: Typesetter
) -> list[Mark]:
    """Down each column in turn. A title too long for its line is left to the journey's own map."""
    columns, places = list_columns(poster), world.places()
    rows, width = (
        -(-len(numbers) // columns),
        (poster.width - 2 * poster.margin + 12 * poster.folded) / columns,
    )
    marks: list[Mark] = []
    for n, number in enumerate(numbers):
        leg = world.legs[number - 1]
        x, y = poster.margin + n // rows * width, top + n % rows * ENTRY_HEIGHT
        marks.append(outlined(circle(x + 2.4, y + 2.8, 2.4), width=0.28, ink="red"))
        marks += setter.set(str(number), x + 2.4, y + 3.55, "bold", SMALLEST, "red", align="centre")
        room, count = width - 8 - 12 * poster.folded, setter.say("passages", count=len(leg.roads))
        start = places[leg.start].name
        about = " · ".join(
            [
                *([setter.say("atlas-from", start=start)] if start else []),
                count,
                *map(
                    setter.say, {"turned-back": ["turned-back"], "dead": ["atlas-dead"]}.get(leg.status, [])
                ),
            ]
        )
        size = (
            setter.largest(leg.title[:200], "italic", (9.5, 8.5, 7.5, SMALLEST), room) if leg.title else None
        )
        title = leg.title if size else setter.say("untitled", name=number)
        marks += setter.set(title, x + 6, y + 2.6, "italic", size or 9.5, within=room)
        marks += setter.set(
            about if setter.width(about[:200], "text", SMALLEST) <= room else count,
            x + 6,
            y + 5.4,
            "text",
            SMALLEST,
        )
    return marks
