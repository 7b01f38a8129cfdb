"""Plain geometry for drawing with."""

from collections.abc import Sequence
from math import cos, radians, sin

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sunbright.scene.marks import Box, Ink, Path, Points


def line(*points: Sequence[float]) -> Points:
    return np.array(points, dtype=np.float64)


def paired(x: Points, y: Points) -> Points:
    """As np.column_stack, in a third of the time."""
    points = np.empty((len(x), 2))
    points[:, 0], points[:, 1] = x, y
    return points


def rectangle(box: Box) -> Points:
    left, top, right, bottom = box
    return line((left, top), (right, top), (right, bottom), (left, bottom))


def grown(box: Box, by: float) -> Box:
    return box[0] - by, box[1] - by, box[2] + by, box[3] + by


def arc(x: float, y: float, rx: float, ry: float, start: float, end: float, steps: int = 12) -> Points:
    """Angles are degrees clockwise from east."""
    angles = np.radians(start + (end - start) / steps * np.arange(steps + 1))
    return paired(x + rx * np.cos(angles), y + ry * np.sin(angles))


def circle(x: float, y: float, radius: float) -> Points:
    return arc(x, y, radius, radius, 0, 360, min(64, 14 + int(radius * 9)))[:-1]


def rounded(box: Box, radius: float) -> Points:
    corners = rectangle(grown(box, -radius)).tolist()
    return np.concatenate(
        [arc(x, y, radius, radius, 180 + 90 * n, 270 + 90 * n, 5) for n, (x, y) in enumerate(corners)]
    )


def turned(points: Points, degrees: float, x: float = 0.0, y: float = 0.0) -> Points:
    """Turned clockwise about the origin, then moved to x, y."""
    c, s = cos(radians(degrees)), sin(radians(degrees))
    return paired(x + points[:, 0] * c - points[:, 1] * s, y + points[:, 0] * s + points[:, 1] * c)


def smoothed(points: Points, times: int = 2, closed: bool = False) -> Points:
    """Corners cut off, again and again. An open line keeps its ends."""
    for _ in range(times):
        ring = np.concatenate([points, points[:1]]) if closed else points
        cut = np.empty((2 * len(ring) - 2, 2))
        cut[0::2], cut[1::2] = ring[:-1] * 0.75 + ring[1:] * 0.25, ring[:-1] * 0.25 + ring[1:] * 0.75
        points = cut if closed else np.concatenate([points[:1], cut, points[-1:]])
    return points


def distances_along(points: Points) -> Points:
    steps = points[1:] - points[:-1]
    steps *= steps
    along = np.zeros(len(points))
    np.sqrt(steps[:, 0] + steps[:, 1]).cumsum(out=along[1:])
    return along


def nearest_on(line: Points, points: Points) -> NDArray[np.intp]:
    """For each of `points`, which of the line's own is nearest."""
    across, down = points[:, :1] - line[:, 0], points[:, 1:] - line[:, 1]
    nearest: NDArray[np.intp] = (across * across + down * down).argmin(axis=1)
    return nearest


def from_box(points: Points, box: Box) -> Points:
    distance: Points = np.hypot(*(points - points.clip(box[:2], box[2:])).T)
    return distance


def from_segment(points: Points, a: Points, b: Points) -> Points:
    t = np.clip(((points - a) * (b - a)).sum(axis=1) / (((b - a) ** 2).sum() or 1), 0, 1)
    distance: Points = np.hypot(*(points - a - t[:, None] * (b - a)).T)
    return distance


def resampled(points: Points, step: float) -> Points:
    along = distances_along(points)
    steps = max(1, int(along[-1] / step))
    wanted = np.arange(steps + 1) * (along[-1] / steps)
    return paired(np.interp(wanted, along, points[:, 0]), np.interp(wanted, along, points[:, 1]))


def normals(points: Points) -> Points:
    """Unit vectors to the right of the line as it runs."""
    ahead = np.concatenate([points[1:], points[-1:]]) - np.concatenate([points[:1], points[:-1]])
    ahead /= np.hypot(ahead[:, 0], ahead[:, 1])[:, None] + 1e-12
    return paired(-ahead[:, 1], ahead[:, 0])


def ribbon(points: Points, widths: ArrayLike) -> Points:
    """The outline of a line that swells and tapers like a nib's."""
    side = normals(points) * (np.asarray(widths, dtype=np.float64).reshape(-1, 1) / 2)
    return np.concatenate([points + side, (points - side)[::-1]])


def solid(*outlines: Points, ink: Ink = "black") -> Path:
    return Path(outlines, fill=ink, closed=True)


def outlined(*outlines: Points, width: float, ink: Ink = "black") -> Path:
    """Filled with white, so that it hides what lies behind it."""
    return Path(outlines, width, ink, "white", closed=True)


def dotted(*lines: Points) -> Path:
    """A rule to write on."""
    return Path(lines, 0.22, dash=(0.01, 0.8))
