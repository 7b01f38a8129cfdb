"""Inks the roads on an atlas sheet, with their towns, landmarks and names."""

from collections.abc import Iterator, Sequence
from math import cos, radians, sin

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from sunbright.land.art.kit import Art, drawn
from sunbright.pages.atlas.lettering import Lettering
from sunbright.pages.atlas.symbols import reduced
from sunbright.pages.atlas.view import View
from sunbright.pages.dice import sunburst
from sunbright.pages.plan import Strip
from sunbright.rules.known_world import KnownWorld, Mapped
from sunbright.scene.marks import POINT, Box, Mark, Path, Points, Stamp, Symbol
from sunbright.scene.shapes import (
    circle,
    distances_along,
    grown,
    outlined,
    resampled,
    ribbon,
    rounded,
    smoothed,
    solid,
)
from sunbright.scene.typeset import SMALLEST, Style, Typesetter

_BEARINGS = (0, 180, 270, 90, 315, 225, 45, 135, 290, 250, 70, 110, 20, 340, 160, 200)  # Best first.
_SHARES = (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.12, 0.88)  # Along a line, best first.
_LONGEST_NAME = 60.0  # mm. A longer one is set in two lines, or left to its own map.
_SPARSE, _CROWDED = 0.24, 0.4  # Scales: below these only towns are named, and detail sheets take over.
_BOW = 1.1


def _round(x: float, y: float, width: float, height: float, gaps: Sequence[float]) -> Iterator[Box]:
    """Boxes on every side of a point, nearest first."""
    for gap in gaps:
        for bearing in _BEARINGS:
            across, down = cos(radians(bearing)), sin(radians(bearing))
            left = x + across * gap + (max(-1, min(1, across * 2.2)) - 1) * width / 2
            top = y + down * gap + (max(-1, min(1, down * 1.5)) - 1) * height / 2
            yield left, top, left + width, top + height


def along_a_line(
    line: Points, width: float, height: float, gaps: Sequence[float]
) -> Iterator[tuple[BaseGeometry, Strip]]:
    """Strips beside a road or a river, each bowed away from it."""
    points = resampled(line, 1.0)
    along = distances_along(points)
    for gap in gaps if along[-1] > width * 0.75 else ():
        for share in _SHARES:
            ends = [min(max(share * along[-1] + by * width / 2, 0), along[-1]) for by in (-1, 0, 1)]
            before, middle, after = np.searchsorted(along, ends).clip(0, len(points) - 1).tolist()
            dx, dy = (points[after] - points[before]).tolist()
            turn = (np.degrees(np.arctan2(dy, dx)) + 90) % 180 - 90
            centre = (points[before] + 2 * points[middle] + points[after]) / 4
            across = np.array([sin(radians(turn)), -cos(radians(turn))])
            for way in (1, -1) if abs(turn) < 72 else ():
                x, y = (centre + across * way * (gap + height / 2)).tolist()
                strip = Strip(x, y, width, height, float(turn), -way * _BOW * width / 25)
                edges = [strip.curve(-height / 2)[::4], strip.curve(height / 2)[::-4]]
                yield shapely.Polygon(np.concatenate(edges)), strip


class RoadMap:
    """Draws in order of need. `unnamed` then counts the places in the frame that had no room for a name."""

    def __init__(
        self, world: KnownWorld, art: Art, view: View, lettering: Lettering, setter: Typesetter
    ) -> None:
        self.world, self.art, self.view, self.lettering, self.setter = world, art, view, lettering, setter
        frame = shapely.box(*view.frame)
        self.places = [
            place
            for place in world.places().values()
            if place.role in ("town", "landmark") and frame.contains(shapely.Point(view.at(place.x, place.y)))
        ]
        self.weight = min(1.0, 0.5 + 0.62 * view.scale)
        self.under: list[Path | Stamp] = []  # What the frame clips.
        self.marks: list[Mark] = []
        self.unnamed: set[str] = set()
        self.boxes: list[tuple[str, Box]] = []  # Of each place's drawing and name, with its key.

    def roads(self) -> None:
        left, top, right, bottom = self.view.frame
        stops = []
        for leg in self.world.legs:
            roads = [self.view.on_sheet(np.array(road)) for road in leg.roads]
            if not any(((road > (left, top)) & (road < (right, bottom))).all(axis=1).any() for road in roads):
                continue
            if leg.status in ("turned-back", "dead"):
                self.under.append(Path(roads, 0.6 * self.weight, "red", dash=(1.2, 1.3)))
            else:
                wound = [resampled(smoothed(road, 1), 0.7) for road in roads]
                widths = [self.weight * (0.92 + 0.16 * np.cos(distances_along(road) / 2.6)) for road in wound]
                self.under += [solid(ribbon(*one), ink="red") for one in zip(wound, widths, strict=True)]
            stops += [circle(x, y, 0.85 * self.weight) for x, y in (road[0].tolist() for road in roads[1:])]
        self.under += [outlined(*stops, width=0.28, ink="red")] if stops else []

    def _town_marks(self) -> None:
        for place in (one for one in self.places if one.face):
            (x, y), radius = self.view.at(place.x, place.y), 1.7 * self.weight
            first = place.key == self.world.legs[0].start
            self.under += [Stamp(sunburst(), x, y, round(0.46 * self.weight, 2))] if first else []
            self.under.append(outlined(circle(x, y, radius), width=0.36))
            self.under += [solid(circle(x, y, radius * 0.55), ink="red")] if place.visited else []
            self.lettering.take(shapely.Point(x, y).buffer(4.1 * self.weight if first else radius + 0.2, 3))

    def _numbers(self) -> None:
        radius = 2.3 if len(self.world.legs) > 99 or self.view.scale > 0.45 else 2.05
        for number, leg in enumerate(self.world.legs, 1):
            road = shapely.LineString(self.view.on_sheet(np.array(leg.road)))
            spots = (road.interpolate(share, normalized=True) for share in _SHARES)
            if spot := self.lettering.first_free(
                ((one.buffer(radius, 3), one) for one in spots), on_road=True
            ):
                self.marks.append(outlined(circle(spot.x, spot.y, radius), width=0.28, ink="red"))
                self.marks += self.setter.set(
                    str(number), spot.x, spot.y + 0.72, "bold", SMALLEST, "red", align="centre"
                )

    def _lines(self, name: str, style: Style, size: float, most: float) -> tuple[list[str], float, float]:
        """A name in one line or two, with its width and height. None of it if it is too long for that."""
        lines = self.setter.fit(name, style, size, [most] * 2) or [] if len(name) < 120 else []
        width = max((self.setter.width(line, style, size) for line in lines), default=0.0)
        return lines, width, size * POINT * (len(lines) - 0.02)

    def _letter(self, lines: Sequence[str], box: Box, style: Style, size: float, red: bool = False) -> None:
        for n, line in enumerate(lines):
            y = box[1] + size * POINT * (n + 0.74)
            self.marks += self.setter.set(
                line, (box[0] + box[2]) / 2, y, style, size, "red" if red else "black", align="centre"
            )

    def _name_beside(
        self, place: Mapped, style: Style, tries: Sequence[tuple[str, float, float]], gaps: Sequence[float]
    ) -> bool:
        """Each try is a wording, a size and a longest line. A large sheet lets the last ones hide a road."""
        x, y = self.view.at(place.x, place.y)
        for on_road in (False, True)[: 1 + (self.view.scale > _CROWDED)]:
            for name, size, most in tries[-2:] if on_road else tries:
                lines, width, height = self._lines(name, style, size, most)
                offers = ((shapely.box(*box), box) for box in _round(x, y, width, height, gaps))
                if lines and (box := self.lettering.first_free(offers, on_road)):
                    self.under += [solid(rounded(grown(box, 0.3), 0.8), ink="white")] if on_road else []
                    self._letter(lines, box, style, size, red=style == "italic")
                    self.boxes.append((place.key, box))
                    return True
        self.unnamed |= {place.key} if place.name else set()
        return False

    def _town_name(self, place: Mapped, junction: bool) -> None:
        full = min(11.0, max(SMALLEST, 5.2 + 8.6 * self.view.scale))
        gaps = [2.7 * self.weight + by for by in (0, 1.6, 3.2)]
        tries = [(place.name.upper(), max(SMALLEST, full * 0.88), _LONGEST_NAME)] if junction else []
        tries += [
            (place.name, full, _LONGEST_NAME),
            (place.name, SMALLEST, _LONGEST_NAME),
            (place.name, SMALLEST, 12.5),
        ]
        self._name_beside(place, "bold", tries, gaps)

    def _symbol(self, place: Mapped, scale: float) -> Symbol:
        motifs = (*self.art.settlements, *self.art.landmarks)
        motif = next((one for one in motifs if one.name == place.kind), self.art.landmarks[0])
        return reduced(drawn(motif, sum(map(ord, place.key))), scale)

    def _town_drawing(self, place: Mapped) -> None:
        scale = round(self.view.symbol_scale * 0.85, 2)
        symbol = self._symbol(place, scale)
        left, top, right, bottom = (side * scale for side in symbol.box)
        boxes = _round(*self.view.at(place.x, place.y), right - left, bottom - top, (2.6, 4.5, 6.5))
        if box := self.lettering.first_free((shapely.box(*one), one) for one in boxes):
            self.marks.append(Stamp(symbol, box[0] - left, box[1] - top, scale))
            self.boxes.append((place.key, box))

    def _landmark(self, place: Mapped) -> None:
        """Its drawing with the name beneath; or where that has no room, a small mark with the name beside."""
        (x, y), scale = self.view.at(place.x, place.y), round(self.view.symbol_scale * 0.9, 2)
        symbol, size = self._symbol(place, scale), max(SMALLEST, min(8.5, 4.6 + 5.6 * self.view.scale))
        left, top, right, _ = (side * scale for side in symbol.box)
        for most in (size * 2.9, size * 1.9):
            lines, width, height = self._lines(place.name, "italic", size, most)
            half, feet = max(width, right - left) / 2, [(0.0, 0.0), (0, -2), (0, 2), (-2, 0), (2, 0)]
            feet += [(2.4 * across, 2.4 * down) for across in (-1.3, 1.3) for down in (-1.3, 1.3)]
            offers = (
                (
                    shapely.box(x + dx + left, y + dy + top, x + dx + right, y + dy).union(
                        shapely.box(x + dx - half, y + dy - 0.1, x + dx + half, y + dy + 0.6 + max(height, 0))
                    ),
                    (x + dx, y + dy),
                )
                for dx, dy in feet
            )
            if (lines or not place.name) and (foot := self.lettering.first_free(offers)):
                self.marks.append(Stamp(symbol, *foot, scale))
                self.boxes.append((place.key, self.lettering.taken[-1].bounds))
                return self._letter(lines, (foot[0], foot[1] + 0.6, foot[0], 0), "italic", size, red=True)
        mark = np.array([(x - 0.9, y + 0.7), (x + 0.9, y + 0.7), (x, y - 0.9)])
        tries = [(place.name, SMALLEST, most) for most in (size * 2.9, size * 1.9)]
        if self.lettering.is_taken(shapely.Polygon(mark)):  # It may lie by the fold, though no word may.
            self.unnamed.add(place.key)
        elif self._name_beside(place, "italic", tries, (1.7, 2.8, 4.2, 6, 8)):
            self.lettering.take(shapely.Polygon(mark))
            self.marks.append(solid(mark))

    def name_places(self) -> None:
        self._town_marks()
        landmarks = [one for one in self.places if not one.face and self.view.scale > _SPARSE]
        kept = [shapely.Point(self.view.at(one.x, one.y)).buffer(1.2, 2) for one in landmarks]
        for spot in kept:  # So that no other name takes it first.
            self.lettering.take(spot)
        ends = [key for leg in self.world.legs for key in (leg.start, leg.end)]
        towns = sorted((one for one in self.places if one.face), key=lambda one: -ends.count(one.key))
        for place in towns:
            self._town_name(place, ends.count(place.key) > 2 or place.key == ends[0])
        self._numbers()
        for place, spot in zip(landmarks, kept, strict=True):
            self.lettering.release(spot)
            self._landmark(place)
        self.unnamed |= {one.key for one in self.places if not one.face and self.view.scale <= _SPARSE}
        for place in towns if self.view.scale > _SPARSE else ():
            self._town_drawing(place)

    def name_along(self, line: Points, name: str, size: float, spacing: float = 0.0) -> None:
        width = self.setter.width(name[:80], "italic", size, spacing)
        if name and width < _LONGEST_NAME:
            offers = along_a_line(line, width + 0.6, size * POINT * 0.95, (1.5, 2.4, 3.4))
            if strip := self.lettering.first_free(offers):
                self.marks += self.setter.along(
                    name, strip.curve(size * POINT * 0.24), "italic", size, start=0.35, spacing=spacing
                )

    def name_passages(self) -> None:
        size = max(SMALLEST, min(9.0, 4.6 + 5.6 * self.view.scale))
        frame = shapely.box(*self.view.frame)
        for leg in self.world.legs if self.view.scale > _SPARSE else ():
            for road, name in zip(leg.roads, leg.names, strict=True):
                line = self.view.on_sheet(np.array(road))
                if frame.intersects(shapely.LineString(line)):
                    self.name_along(line, name, size)
