"""Marks made larger or smaller."""

from collections.abc import Sequence

from msgspec.structs import replace

from sunbright.rules.page_format import PageFormat
from sunbright.scene.marks import Box, Layer, Mark, Path, Picture, Scene, Stamp, Text
from sunbright.scene.shapes import turned

_WIDEST_STAMP = 60.0  # A file gives a stamp's scale in hundredths, so a wider one would miss its place.


def _box(box: Box, by: float, x: float, y: float) -> Box:
    return x + box[0] * by, y + box[1] * by, x + box[2] * by, y + box[3] * by


def _path(path: Path, by: float, x: float, y: float) -> Path:
    lines = [points * by + (x, y) for points in path.lines]
    return replace(path, lines=lines, width=path.width * by, dash=tuple(length * by for length in path.dash))


def scaled_drawing(mark: Path | Stamp, by: float, x: float = 0.0, y: float = 0.0) -> list[Path | Stamp]:
    if isinstance(mark, Path):
        return [_path(mark, by, x, y)]
    x, y = x + mark.x * by, y + mark.y * by
    if mark.symbol.box[2] - mark.symbol.box[0] < _WIDEST_STAMP:
        return [replace(mark, x=x, y=y, scale=mark.scale * by)]
    paths = (replace(one, lines=[turned(line, mark.turn) for line in one.lines]) for one in mark.symbol.paths)
    return [_path(path, mark.scale * by, x, y) for path in paths]


def scaled(marks: Sequence[Mark], by: float, x: float = 0.0, y: float = 0.0) -> list[Mark]:
    """About the origin, which then goes to x, y. Type and the weight of lines change too."""
    done: list[Mark] = []
    for mark in marks:
        if isinstance(mark, Text):
            curve = tuple(tuple(number * by for number in point) for point in mark.curve)
            place = {"x": x + mark.x * by, "y": y + mark.y * by}
            done.append(replace(mark, **place, size=mark.size * by, spacing=mark.spacing * by, curve=curve))
        elif isinstance(mark, Layer):
            clip = mark.clip and _box(mark.clip, by, x, y)
            inner = [one for drawing in mark.marks for one in scaled_drawing(drawing, by, x, y)]
            done.append(replace(mark, marks=inner, clip=clip))
        elif isinstance(mark, Picture):
            done.append(replace(mark, box=_box(mark.box, by, x, y)))
        else:
            done += scaled_drawing(mark, by, x, y)
    return done


def at_size(scene: Scene, size: PageFormat) -> Scene:
    """A page or a spread that was laid out in the size's draft, enlarged. Any other is left as it is."""
    draft = size.draft
    if draft == size or scene.height != draft.height:
        return scene
    by = size.zoom
    marks = scaled(scene.marks, by, 0, (size.height - draft.height * by) / 2)
    return replace(scene, marks=marks, width=round(scene.width * by, 3), height=size.height)
