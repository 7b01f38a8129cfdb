"""Winds each Passage between its dice, harder for a harder one."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from sunbright.rules.route import Die
from sunbright.scene.marks import Box, Points
from sunbright.scene.shapes import from_segment

_STEP = 0.6
_UNDER_DIE = 6.0


def _swung(length: float, difficulty: int, rng: np.random.Generator) -> tuple[Points, Points]:
    """Distances along and beside the straight line. Swinging the heading makes a river's bends."""
    s = np.linspace(0, length, int(length * 1.2 / _STEP))
    bend_every = (34 - 1.6 * (difficulty - 2)) * (1 + length / 400)
    phase = 2 * np.pi * s / bend_every + rng.uniform(0, 7) + 0.9 * np.sin(s / 11 + rng.uniform(0, 7))
    calm = np.clip((np.minimum(s, length - s) - 4) / 10, 0, 1)
    swing = (0.4 + 0.075 * (difficulty - 2)) * (0.85 + 0.25 * np.sin(s / 7.7 + rng.uniform(0, 7)))
    sweep = rng.uniform(-0.3, 0.3) * np.cos(np.pi * s / length) + rng.uniform(-1, 1) * length / 330 * np.cos(
        2 * np.pi * s / length
    )
    walk = np.cumsum(np.exp(1j * (swing * calm * np.sin(phase) + sweep)))
    walk = (walk - walk[0]) / (walk[-1] - walk[0]) * length
    return walk.real, walk.imag


def wind(dice: Sequence[Die], frame: Box, rng: np.random.Generator) -> list[Points]:
    """No road strays halfway to another Passage's straight line, so the route never crosses itself."""
    ends = list(pairwise(np.array([(die.x, die.y) for die in dice])))
    roads = []
    for n, (a, b) in enumerate(ends):
        length = float(np.hypot(*(b - a)))
        along, beside = _swung(length, dice[n].face + dice[n + 1].face, rng)
        ahead = (b - a) / length
        straight = a + np.clip(along, 0, length)[:, None] * ahead
        x, y = straight.T
        leeway = np.minimum.reduce([x - frame[0], frame[2] - x, y - frame[1], frame[3] - y]) - 5
        leeway = np.minimum(leeway, 2.2 + length * (0.065 if len(ends) < 5 else 0.03))
        for other, (c, d) in enumerate(ends):
            if other != n:
                leeway = np.minimum(leeway, from_segment(straight, c, d) * 0.4)
        showing = (along > _UNDER_DIE / 3) & (along < length - _UNDER_DIE / 3)
        tame = min(1.0, float((leeway / (abs(beside) + 1e-9))[showing].min()))
        roads.append(straight + (beside * tame)[:, None] * (-ahead[1], ahead[0]))
    return roads
