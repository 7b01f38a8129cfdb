"""A small picture to fill the room that a page of text leaves."""

import numpy as np

from sunbright.land.art import art_for
from sunbright.pages.zine.landscape import standing
from sunbright.pages.zine.sky import rays
from sunbright.rules.chance import pick, stream
from sunbright.rules.setting import Setting
from sunbright.scene.marks import Box, Mark
from sunbright.scene.shapes import circle, rectangle, ribbon, solid

_NATURAL_WIDTH, _NATURAL_HEIGHT = 62.0, 17.0
_LEAST_SCALE, _TALLEST = 0.75, 15.0


def vignette(seed: str, setting: Setting, room: Box) -> list[Mark]:
    """A sun setting between peaks and a landmark, or nothing if the room is too low for it."""
    left, top, right, bottom = room
    scale = min((right - left) / _NATURAL_WIDTH, (bottom - top) / _NATURAL_HEIGHT)
    if scale < _LEAST_SCALE:
        return []
    rng, art = stream(seed, "vignette"), art_for(setting)
    x, y = (left + right) / 2, (top + bottom + (_NATURAL_HEIGHT - 4) * scale) / 2
    sun = (x, y - 0.8 * scale, 5.2 * scale)
    marks: list[Mark] = [
        solid(circle(*sun), *rays(sun, 28, 6.5 * scale, 3.5 * scale, 0.8 * scale), ink="red")
    ]
    marks.append(solid(rectangle((x - 14 * scale, y, x + 14 * scale, y + 12 * scale)), ink="white"))
    trees = art.playing(pick(rng, ("woods", "pines")))[-1].motif
    side = pick(rng, (-1, 1))
    row = [(art.nth("peaks", 1), -19.0), (art.nth("peaks", 3), -11.0), (art.nth("peaks", 3), -26.0)]
    row += [(pick(rng, art.inland), 17.5), (trees, 26.0), (trees, 28.6)]
    for motif, place in row:
        fit = min(1, _TALLEST / motif.size[1], 2 * (_NATURAL_WIDTH / 2 + 0.5 - abs(place)) / motif.size[0])
        marks.append(standing(motif, x + side * place * scale, y, scale * fit, rng))
    along = np.linspace(-1, 1, 40)
    for half, down, width in ((31, 0, 0.4), (7, 1.0, 0.5), (3.5, 2.0, 0.4)):
        stroke = np.column_stack([x + along * half * scale, np.full_like(along, y + down * scale)])
        marks.append(solid(ribbon(stroke, (1.1 - along**2) * width * scale), ink="red" if down else "black"))
    return marks
