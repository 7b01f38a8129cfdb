"""Composes the atlas: one sheet of the whole known world, and detail sheets once its names no longer fit."""

from collections.abc import Iterator, Sequence
from itertools import permutations, product

import numpy as np
import shapely
from msgspec import Struct

from sunbright.land.art import art_for
from sunbright.land.continent import land_of
from sunbright.pages.atlas import ornaments
from sunbright.pages.atlas.country import SheetCountry
from sunbright.pages.atlas.lettering import Lettering
from sunbright.pages.atlas.roads import RoadMap
from sunbright.pages.atlas.seas import sea_marks
from sunbright.pages.atlas.view import Poster, View, centred_on
from sunbright.rules.known_world import KnownWorld
from sunbright.rules.world import World
from sunbright.scene.marks import Box, Layer, Mark, Path, Points, Scene
from sunbright.scene.shapes import grown, rectangle, resampled
from sunbright.scene.typeset import SMALLEST, Typesetter

_LARGEST, _DETAIL = 1.25, 0.5  # Scales.
_ROUND_THE_ROADS = 48.0  # The world's mm that the whole sheet shows past its roads and places.
_OVERLAP = 35.0  # And that a detail sheet shares with the next.
_MOST_ROWS = 5  # Of the list under a map.
_FOOT = 5.0


class Sheet(Struct, frozen=True):
    """`view` is None on a sheet that only lists journeys. `unnamed` places had no room for a name."""

    scene: Scene
    view: View | None = None
    unnamed: frozenset[str] = frozenset()
    boxes: tuple[tuple[str, Box], ...] = ()  # Of each place's drawing and name, with its key.


def roomy_poster(known: KnownWorld) -> Poster:
    """A3, or as much larger as lets one sheet name every place."""
    width, height = (np.ptp(np.concatenate([leg.road for leg in known.legs]), axis=0) * _DETAIL).tolist()
    return Poster(max(420, round(width) + 130), max(297, round(height) + 140))


class Atlas:
    def __init__(
        self, name: str, known: KnownWorld, world: World, poster: Poster, setter: Typesetter
    ) -> None:
        self.name, self.known, self.world, self.poster, self.setter = name, known, world, poster, setter
        self.roads = [np.array(leg.road) for leg in known.legs]
        standing = [(one.x, one.y) for one in known.places().values() if one.role in ("town", "landmark")]
        self.points: Points = np.concatenate([*(resampled(road, 12) for road in self.roads), standing])
        # A book has its own contents.
        self.most_listed = 0 if poster.folded else _MOST_ROWS * ornaments.list_columns(poster)

    def _frame(self, listed: int) -> Box:
        poster, rows = self.poster, -(-listed // ornaments.list_columns(self.poster))
        inset = poster.margin + 2.7 * poster.unit
        foot = _FOOT + (rows * ornaments.ENTRY_HEIGHT + 2.5 if rows else 0)
        return inset, inset, poster.width - inset, poster.height - inset - foot

    def _corners(self, frame: Box, width: float, height: float) -> list[Box]:
        left, top, right, bottom = grown(frame, -5 * self.poster.unit)
        xs, ys = (right - width, left), (bottom - height, top)
        return [(x, y, x + width, y + height) for y, x in product(ys, xs)]

    def _fitted(self, frame: Box) -> tuple[View, Box, Box]:
        """The largest view that leaves one corner for the cartouche and another for the compass."""
        unit, low, high = self.poster.unit, self.points.min(axis=0), self.points.max(axis=0)
        sides = np.array([frame[2] - frame[0], frame[3] - frame[1]])
        scale = min(_LARGEST, float((sides / (high - low + 2 * _ROUND_THE_ROADS)).min()))
        titles = self._corners(frame, *(side * unit for side in ornaments.CARTOUCHE))
        roses = self._corners(frame, ornaments.COMPASS * unit * 0.9, ornaments.COMPASS * unit)
        while True:
            slack = np.maximum(sides / scale - (high - low) - 2 * _ROUND_THE_ROADS, 0) / 2
            for shift in sorted(
                product((0, -0.5, 0.5, -1, 1), repeat=2), key=lambda by: np.abs(slack * by).sum()
            ):
                view = centred_on(frame, (low + high) / 2 + slack * shift, scale)
                placed = view.on_sheet(self.points)
                clear = [
                    [
                        not ((placed > wide[:2]) & (placed < wide[2:])).all(axis=1).any()
                        for wide in (grown(box, 7 + 22 * scale) for box in boxes)
                    ]
                    for boxes in (titles, roses)
                ]
                for title, rose in permutations(range(4), 2):
                    if clear[0][title] and clear[1][rose]:
                        return view, titles[title], roses[rose]
            scale *= 0.95

    def _map(self, view: View, ornament_boxes: Sequence[Box]) -> tuple[list[Mark], RoadMap]:
        art, roads = art_for(self.world), [view.on_sheet(road) for road in self.roads]
        frame = shapely.box(*grown(view.frame, 5))
        roads = [road for road in roads if frame.intersects(shapely.LineString(road))]
        lettering = Lettering(view.frame, self.poster, roads)
        for box in ornament_boxes:
            lettering.take(shapely.box(*grown(box, 1.5)))
        country = SheetCountry(self.known, land_of(self.known.seed, self.world), self.world, view)
        named = RoadMap(self.known, art, view, lettering, self.setter)
        named.roads()
        named.name_places()
        seas = sea_marks(country, art, lettering, self.setter)
        named.name_passages()
        places = self.known.places()
        for key, river in country.known_rivers() if view.scale > 0.3 else ():
            named.name_along(river, places[key].name if key in places else "", SMALLEST, 0.25)
        land = Layer("land", [*country.draw(art, roads, lettering.taken), *named.under], view.frame)
        return [land, *ornaments.border(view.frame, self.poster.unit), *named.marks, *seas], named

    def _scene(self, marks: Sequence[Mark], remark: str = "") -> Scene:
        poster, setter = self.poster, self.setter
        if not self.name:  # A week's, which has its rules for a foot.
            return Scene([*marks], poster.width, poster.height)
        y, brand = poster.height - poster.margin + 1.5, setter.width("SUNBRIGHT", "bold", 7, 0.4) + 2
        foot = setter.set("SUNBRIGHT", poster.margin, y, "bold", 7, "red", spacing=0.4)
        if setter.width(self.name[:200], "text", 7) < poster.width / 2 - 50:
            foot += setter.set(f"{setter.say('campaign')} {self.name}", poster.margin + brand, y, "text", 7)
        foot += setter.set(
            remark,
            poster.width - poster.margin,
            y,
            "italic",
            8,
            align="right",
            within=poster.width / 2 - 2 * poster.margin,
        )
        return Scene([*marks, *foot], poster.width, poster.height)

    def _listed(self, numbers: Sequence[int], frame: Box) -> list[Mark]:
        return ornaments.journey_list(
            self.known, numbers, self.poster, frame[3] + 2.7 * self.poster.unit + 3, self.setter
        )

    def whole(self) -> Sheet:
        count = len(self.known.legs)
        numbers = range(1, count + 1) if count <= self.most_listed else range(0)
        view, title, rose = self._fitted(self._frame(len(numbers)))
        marks, named = self._map(view, (title, rose))
        first = self.known.places()[self.known.legs[0].start].name
        marks += ornaments.cartouche(title, first, count, view.scale, self.setter)
        marks += ornaments.compass(rose, art_for(self.world), sum(map(ord, self.known.seed)), self.setter)
        scene = self._scene([*marks, *self._listed(numbers, view.frame)])
        return Sheet(scene, view, frozenset(named.unnamed), tuple(named.boxes))

    def _detail_views(self) -> list[View]:
        """As few as cover every road, each centred on its share of them."""
        frame, low, high = self._frame(0), self.points.min(axis=0), self.points.max(axis=0)
        sides = np.array([frame[2] - frame[0], frame[3] - frame[1]]) / _DETAIL - 2 * _OVERLAP
        counts = np.maximum(np.ceil((high - low) / sides), 1)
        tiles = np.minimum((self.points - low) / (high - low + 1e-6) * counts, counts - 1).astype(np.intp)
        shares = (
            self.points[(tiles == tile[::-1]).all(axis=1)] for tile in np.unique(tiles[:, ::-1], axis=0)
        )
        return [centred_on(frame, (share.min(axis=0) + share.max(axis=0)) / 2, _DETAIL) for share in shares]

    def _key(self, views: Sequence[View], which: int) -> tuple[list[Mark], Box]:
        """A small plan of all the roads and sheets, in the corner that has fewest roads."""
        view, unit = views[which], self.poster.unit
        placed = view.on_sheet(self.points)
        box = min(
            self._corners(view.frame, 46 * unit, 32 * unit),
            key=lambda one: int(
                ((placed > grown(one, 8)[:2]) & (placed < grown(one, 8)[2:])).all(axis=1).sum()
            ),
        )
        corners = np.reshape([one.world_box for one in views], (-1, 2))
        low, high = corners.min(axis=0), corners.max(axis=0)
        small = centred_on(
            box,
            (low + high) / 2,
            float(((np.diff(np.reshape(box, (2, 2)), axis=0) - 4) / (high - low)).min()),
        )
        return [
            Path([rectangle(box)], 0.35, fill="white", closed=True),
            Path([small.on_sheet(road[::3]) for road in self.roads], 0.16, "red"),
            Path([small.on_sheet(rectangle(view.world_box))], 0.4, closed=True),
        ], box

    def _lists(self) -> Iterator[Sheet]:
        poster, count = self.poster, len(self.known.legs)
        each = ornaments.list_columns(poster) * int(
            (poster.height - 2 * poster.margin - 24) / ornaments.ENTRY_HEIGHT
        )
        for first in range(1, count + 1, each) if 0 < self.most_listed < count else ():
            heading = self.setter.set(
                self.setter.say("atlas-journeys"),
                poster.margin,
                poster.margin + 9,
                "italic",
                26,
                within=poster.width / 2 - 2 * poster.margin,
            )
            numbers = range(first, min(first + each, count + 1))
            yield Sheet(
                self._scene(
                    [
                        *heading,
                        *ornaments.journey_list(self.known, numbers, poster, poster.margin + 16, self.setter),
                    ]
                )
            )

    def sheets(self) -> Iterator[Sheet]:
        yield (whole := self.whole())
        views = (
            self._detail_views() if whole.unnamed and whole.view and whole.view.scale < _DETAIL * 0.8 else []
        )
        for n, view in enumerate(views):
            key, box = self._key(views, n)
            marks, named = self._map(view, [box])
            yield Sheet(
                self._scene([*marks, *key], self.setter.say("atlas-detail", sheet=n + 1, sheets=len(views))),
                view,
                frozenset(named.unnamed),
            )
        yield from self._lists()
