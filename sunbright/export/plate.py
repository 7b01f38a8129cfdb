"""Turns a scene's drawing into compressed PDF operators: the slow half of a PDF, which workers can do."""

import zlib
from collections.abc import Iterable
from functools import lru_cache
from math import cos, radians, sin

import numpy as np
from msgspec import Struct

from sunbright.rules.ink import BLACK
from sunbright.scene.marks import Ink, Layer, Mark, Path, Picture, Pixels, Scene, Stamp, Symbol, Text
from sunbright.scene.shapes import grown

UNITS = 100  # To a millimetre. Whole numbers are quicker to write, and a hundredth is finer than any printer.


class Form(Struct, frozen=True):
    operators: bytes  # Compressed.
    box: tuple[int, ...]


class Plate(Struct, frozen=True):
    """A scene ready for a `Book`. Text stays as runs, as glyph codes belong to one document."""

    drawing: Form
    symbols: dict[str, Form]
    texts: tuple[Text, ...]
    width: float
    height: float
    colour: str
    pictures: tuple[Pixels, ...] = ()


@lru_cache(maxsize=64)
def colour(ink: Ink, red: str, stroke: bool = False) -> str:
    """Black is grey level 0, not RGB, so that a press uses its black plate alone."""
    parts = " ".join(f"{part / 255:.3f}" for part in bytes.fromhex(red[1:]))
    operator = f"{parts} rg" if ink == "red" and red != BLACK else "1 g" if ink == "white" else "0 g"
    return operator.upper() if stroke else operator


def _path(path: Path, red: str) -> str:
    if not len(path.lines):
        return ""
    close = "h\n" if path.closed else ""
    pattern = "".join(["%d %d m\n" + "%d %d l\n" * (len(line) - 1) + close for line in path.lines])
    numbers = np.rint(np.concatenate(path.lines) * UNITS).astype(np.int64).ravel().tolist()
    style = f"{colour(path.fill, red)} " if path.fill else ""
    if path.width:
        dash = " ".join(f"{length * UNITS:.0f}" for length in path.dash)
        style += f"{colour(path.ink, red, stroke=True)} {path.width * UNITS:.0f} w [{dash}] 0 d "
    paint = "B*" if path.fill and path.width else "f*" if path.fill else "S"
    return f"{style}{pattern % tuple(numbers)}{paint}\n"


def _form(operators: str, box: Iterable[float]) -> Form:
    return Form(
        zlib.compress(f"1 J 1 j\n{operators}".encode("ascii"), 4), tuple(round(side * UNITS) for side in box)
    )


_symbol_forms: dict[str, Form] = {}


def _symbol_form(name: str, symbol: Symbol, red: str) -> Form:
    if name not in _symbol_forms:
        operators = "".join(_path(path, red) for path in symbol.paths)
        _symbol_forms[name] = _form(operators, grown(symbol.box, 2))
    return _symbol_forms[name]


@lru_cache(maxsize=1024)
def _matrix(scale: float, turn: float) -> str:
    c, s = scale * cos(radians(turn)), scale * sin(radians(turn))
    return f"{c:.3f} {s:.3f} {-s:.3f} {c:.3f}" if turn else f"{c:.2f} 0 0 {c:.2f}"


def _operators(marks: Iterable[Mark], red: str, used: dict[str, Form]) -> str:
    parts = []
    ending = f".{red[1:]}"
    for mark in marks:
        if isinstance(mark, Stamp):
            name = mark.symbol.name + ending
            if name not in used:
                used[name] = _symbol_form(name, mark.symbol, red)
            # Rounded to what is written, so that a forest shares a few matrices.
            matrix = _matrix(int(mark.scale * 100 + 0.5) / 100, mark.turn)
            parts.append(f"q {matrix} {int(mark.x * UNITS)} {int(mark.y * UNITS)} cm /{name} Do Q\n")
        elif isinstance(mark, Path):
            parts.append(_path(mark, red))
        elif isinstance(mark, Picture):
            left, top, right, bottom = (round(side * UNITS) for side in mark.box)
            parts.append(f"q {right - left} 0 0 {top - bottom} {left} {bottom} cm /{mark.pixels.name} Do Q\n")
        elif isinstance(mark, Layer):
            clip = ""
            if mark.clip:
                left, top, right, bottom = (round(side * UNITS) for side in mark.clip)
                clip = f"{left} {top} {right - left} {bottom - top} re W n\n"
            parts.append(f"q {clip}{_operators(mark.marks, red, used)}Q\n")
    return "".join(parts)


def engrave(scene: Scene) -> Plate:
    used: dict[str, Form] = {}
    # The box leaves room for a cover's bleed.
    drawing = _form(
        _operators(scene.marks, scene.colour, used), (-20, -20, scene.width + 20, scene.height + 20)
    )
    pictures = tuple(mark.pixels for mark in scene.marks if isinstance(mark, Picture))
    return Plate(drawing, used, tuple(scene.texts()), scene.width, scene.height, scene.colour, pictures)
