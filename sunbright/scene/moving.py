"""Puts marks somewhere else on the page."""

from msgspec.structs import replace

from sunbright.scene.marks import Box, Mark, Path, Picture, Stamp, Text


def _box(box: Box, x: float, y: float) -> Box:
    return box[0] + x, box[1] + y, box[2] + x, box[3] + y


def moved(mark: Mark, x: float, y: float) -> Mark:
    if isinstance(mark, Text | Stamp):
        return replace(mark, x=mark.x + x, y=mark.y + y)
    if isinstance(mark, Path):
        return replace(mark, lines=[points + (x, y) for points in mark.lines])  # noqa: RUF005
    if isinstance(mark, Picture):
        return replace(mark, box=_box(mark.box, x, y))
    marks = [moved(inner, x, y) for inner in mark.marks]
    return replace(mark, marks=marks, clip=mark.clip and _box(mark.clip, x, y))
