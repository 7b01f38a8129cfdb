"""How to fold a mini zine, in pictures."""

import numpy as np

from sunbright.scene.marks import Mark, Path, Points
from sunbright.scene.moving import moved
from sunbright.scene.shapes import arc, line, outlined, rectangle, solid, turned
from sunbright.scene.typeset import SMALLEST, Typesetter

_DRAWN, _PITCH = 12.6, 2.5  # The depth of a picture, and between the lines under it.
FOLDING_DEPTH = 3.2 + _DRAWN + 4 * _PITCH


def _paper(*corners: tuple[float, float]) -> Path:
    return outlined(line(*corners), width=0.22)


def _creases(*creases: Points) -> Path:
    return Path(creases, 0.15, dash=(0.6, 0.5))


def _arrow(shaft: Points) -> list[Path]:
    dx, dy = (shaft[-1] - shaft[-2]).tolist()
    head = turned(
        line((0.7, 0), (-0.6, -0.6), (-0.6, 0.6)), float(np.degrees(np.arctan2(dy, dx))), *shaft[-1]
    )
    return [Path([shaft], 0.25, "red"), solid(head, ink="red")]


def _creased() -> list[Path]:
    upright = (line((x, -4.2), (x, 4.2)) for x in (-3, 0, 3))
    return [outlined(rectangle((-6, -4.2, 6, 4.2)), width=0.22), _creases(line((-6, 0), (6, 0)), *upright)]


def _slit() -> list[Path]:
    """In half, with the fold on the left."""
    half = outlined(rectangle((-0.5, -4.6, 6, 4.6)), width=0.22)
    creases = _creases(line((2.75, -4.6), (2.75, 4.6)), line((2.75, 0), (6, 0)))
    blades = [line((-4.4, way * 1.0), (-0.9, -way * 0.9)) for way in (-1, 1)]
    grips = [arc(-5.1, way * 1.35, 0.8, 0.8, 0, 360, 16) for way in (-1, 1)]
    cut = Path([line((-0.5, 0), (2.75, 0))], 0.55, "red")
    fold = Path([line((-0.5, -4.6), (-0.5, 4.6))], 0.5)
    return [half, creases, fold, cut, Path([*blades, *grips], 0.25)]


def _pushed() -> list[Path]:
    """On its long edge, with the slit gaping."""

    def panel(a: tuple[float, float], b: tuple[float, float]) -> Path:
        return _paper(a, b, (b[0], b[1] + 4.4), (a[0], a[1] + 4.4))

    west, east, far, near = (-2.6, -2.2), (2.6, -2.2), (0.0, -4.2), (0.0, -0.2)
    sides = [(west, far), (far, east), ((-6.0, -2.2), west), (east, (6.0, -2.2)), (west, near), (near, east)]
    arrows = (path for way in (-1, 1) for path in _arrow(line((way * 6, 4.0), (way * 3, 4.0))))
    return [
        *(panel(*side) for side in sides),
        Path([line(west, far, east, near, west)], 0.35, "red"),
        *arrows,
    ]


def _closed() -> list[Path]:
    leaves = [
        _paper((-3, -2.4), (x, top), (x, top + 7), (-3, 4.6)) for x, top in ((0.6, -5), (2.2, -4), (3, -2.9))
    ]
    cover = _paper((-3, -2.4), (2.4, -1.7), (2.4, 5.3), (-3, 4.6))
    sun = solid(arc(-0.3, 1.2, 1.2, 1.2, 0, 360, 16), ink="red")
    return [*leaves, cover, sun, *_arrow(arc(2.6, -2.4, 3, 3, -80, 40, 10))]


def folding_pictures(left: float, top: float, width: float, setter: Typesetter) -> list[Mark]:
    """Four steps side by side, `FOLDING_DEPTH` deep."""
    marks: list[Mark] = [
        *setter.set(
            setter.say("to-fold").upper(), left, top + 2, "bold", SMALLEST, "red", spacing=0.3, within=width
        )
    ]
    steps = zip((_creased(), _slit(), _pushed(), _closed()), setter.say.each("to-fold"), strict=True)
    for n, (picture, step) in enumerate(steps):
        x, y = left + width * (n + 0.5) / 4, top + 3.2
        marks += [moved(path, x, y + _DRAWN / 2 - 0.4) for path in picture]
        words, room = f"{n + 1} {step}", width / 4 - 1
        size = setter.size_within(words, "text", SMALLEST, room, 4)
        for row, text in enumerate(setter.wrap(words, "text", size, room)):
            down = row * _PITCH * (size / SMALLEST)
            marks += setter.set(text, x, y + _DRAWN + 1.5 + down, "text", size, align="centre")
    return marks
