"""Founds the towns and raises the landmarks, each of a kind that suits its ground."""

from collections.abc import Collection, Sequence
from math import ceil, floor

import numpy as np
from msgspec.structs import replace

from sunbright.land.art.kit import Motif
from sunbright.land.coast import Sea
from sunbright.land.ground import Field, Ground, Mask, at, cells_of, fitting
from sunbright.pages.plan import FAR_PITCH, Lookout, Strip
from sunbright.pages.survey.offers import BY_THE_WATER, RIBBON_HEIGHT, TOWN_HEIGHT, TOWN_WIDTHS
from sunbright.pages.survey.ways import LaidRoute, Way
from sunbright.rules.country import Place, Role
from sunbright.rules.page_format import PageFormat
from sunbright.scene.marks import Box, Points

_TOWN_WIDTH = 22
_LANDMARK = (14, 11)
_LABELS = {1.0: (22, 6), 0.8: (18, 6)}  # The room for a landmark's name, by the scale of its drawing.
_LOOKOUT = (27, 13)  # One line for the name, and two ruled ones.
_WITHIN_SIGHT = 42.0  # mm from a road.
_BEST_SIGHT = 15.0


def drawing_box(place: Place, page: PageFormat) -> Box:
    """Of a town or a landmark, which stands on its x and y."""
    width, height = _LANDMARK if place.role == "landmark" else (_TOWN_WIDTH, TOWN_HEIGHT)
    x, y = page.mapped(place.x, place.y)
    return x - width * place.scale / 2, y - height * place.scale, x + width * place.scale / 2, y


def label_under(place: Place, page: PageFormat) -> Strip:
    x, y = page.mapped(place.x, place.y)
    if place.role == "landmark":
        width, height = _LABELS[1.0 if place.scale > 0.9 else 0.8]
    else:
        width, height = TOWN_WIDTHS[min(TOWN_WIDTHS, key=lambda one: abs(one - place.scale))], RIBBON_HEIGHT
    return Strip(x, y + height / 2, width, height)


def claim_place(ground: Ground, place: Place) -> None:
    grid = ground.grid
    left, top, right, bottom = drawing_box(place, grid.page)
    ground.claim(grid.from_box((left + 0.5, top + 0.8, right - 0.5, bottom)))
    ground.claim(grid.from_box(label_under(place, grid.page).box))


def has_room(ground: Ground, place: Place) -> bool:
    """For a landmark and its name, just where it stands. It may hide a stretch of river."""
    page, shut = ground.grid.page, (ground.room < 0.4) | (ground.road < 0.4)
    boxes = (
        (drawing_box(place, page), ground.grid.from_frame < 0.5),
        (label_under(place, page).box, ground.grid.off_limits),
    )
    return all(
        min(box) > 0 and not (shut | closed)[floor(box[1]) : ceil(box[3]), floor(box[0]) : ceil(box[2])].any()
        for box, closed in boxes
    )


def town_in(seat: Strip, role: Role) -> Place:
    """Its kind is chosen once the rivers are known."""
    scale = next(scale for scale, width in TOWN_WIDTHS.items() if width == seat.width)
    return Place(role, "", seat.x, seat.box[3] - RIBBON_HEIGHT, scale=scale)


def _nearest(field: Field, box: Box) -> float:
    left, top, right, bottom = map(round, box)
    return float(field[top:bottom, left:right].min())


def _kind(
    motifs: Sequence[Motif], grounds: Sequence[str], taken: Collection[str], rng: np.random.Generator
) -> str:
    """One that suits the first of `grounds` that any does."""
    left = [motif for motif in motifs if motif.name not in taken]
    for ground in grounds:
        anywhere = ground == grounds[-1]
        if suited := [one for one in left if ground in one.suits or (anywhere and not one.suits)]:
            return suited[int(rng.integers(len(suited)))].name
    dry = (one for one in (*left, *motifs) if not {"coast", "river"} >= set(one.suits) or not one.suits)
    return next(dry, motifs[0]).name


def with_kind(
    place: Place,
    laid: LaidRoute,
    motifs: Sequence[Motif],
    waters: dict[str, Field],
    taken: Collection[str],
    rng: np.random.Generator,
) -> Place:
    """`waters` holds the distances from the "coast" and the "river", where the map has them."""
    left, top, right, bottom = drawing_box(place, laid.ground.grid.page)
    landmark = place.role == "landmark"
    box = (left, top, right, bottom + (0 if landmark else RIBBON_HEIGHT))
    grounds = [name for name, field in waters.items() if _nearest(field, box) <= BY_THE_WATER]
    if landmark:
        grounds = [*(grounds if rng.random() < 0.7 else ()), laid.regions.land_at(place.x, place.y)]
    else:
        grounds.append(laid.ways[0 if place.role == "start" else -1].land)
    return replace(place, kind=_kind(motifs, grounds, taken, rng))


def _room_for(built_on: Mask, unwritable: Mask, scale: float, lookout: bool) -> Mask:
    """The cells on whose top left corner a landmark could stand."""
    half, tall = round(_LANDMARK[0] * scale / 2), round(_LANDMARK[1] * scale)
    width, height = _LOOKOUT if lookout else _LABELS[scale]
    return fitting(built_on, -half, -tall, half, 0) & fitting(
        unwritable, -width // 2, 0, (width + 1) // 2, height
    )


def raise_landmark(
    ground: Ground, way: Way, others: Sequence[Place], lookout: bool, wander: Field
) -> Place | None:
    """Within sight of the Passage, and apart from the other places. With `lookout`, over room for lines."""
    grid, clear = ground.grid, ground.clear
    closed = (clear < 0.9) | (ground.kept < 0.5) | (grid.from_frame < 1), ground.closed_to_writing(1.3)
    # Wherever any fits, the smallest does, so only those cells need a price.
    smallest = _room_for(*closed, 0.8, False)
    rows, columns = cells_of(smallest & (way.distance <= _WITHIN_SIGHT - 4))
    if not len(rows):
        return None
    cells = rows * grid.wide + columns
    spots = np.array([way.badge, *((other.x, other.y) for other in others)], dtype=np.float32)
    to_badge, *to_others = np.sqrt(
        (grid.x.take(columns) - spots[:, :1]) ** 2 + (grid.y.take(rows) - spots[:, 1:]) ** 2
    )
    cost = (
        0.5 * abs(way.distance.take(cells) - _BEST_SIGHT) + 0.9 * way.foreign.take(cells) + wander.take(cells)
    )
    cost += 0.12 * to_badge + 0.5 * np.minimum(clear.take(cells), 16)
    for distance in to_others:
        cost += 0.5 * np.maximum(38 - distance, 0)
    best: tuple[float, Place | None] = np.inf, None
    for scale, ruled, price in [*([(1.0, True, -9)] if lookout else []), (1.0, False, 0), (0.8, False, 7)]:
        if float(cost.min()) + price < best[0]:
            fits = _room_for(*closed, scale, ruled) if scale == 1 else smallest
            prices = np.where(fits.take(cells), cost, np.inf)
            n = prices.argmin()
            if (least := float(prices[n]) + price) < best[0]:
                best = least, Place("landmark", "", float(columns[n]), float(rows[n]), scale=scale)
    return best[1]


def rule_lookout(ground: Ground, place: Place, index: int) -> Lookout | None:
    """Lines under a landmark that is not yet claimed, if they have room."""
    (x, y), (width, height) = ground.grid.page.mapped(place.x, place.y), _LOOKOUT
    left, top = round(x) - (width + 1) // 2, round(y)
    if (
        place.scale < 1
        or left < 0
        or ground.closed_to_writing(1.3)[top : top + height, left : left + width + 1].any()
    ):
        return None
    box = (x - width / 2, y, x + width / 2, y + height)
    ground.claim(ground.grid.from_box(box))
    return Lookout((box[0], box[3] - 2 * FAR_PITCH - 1, box[2], box[3]), index)


def with_sightlines(
    places: Sequence[Place], ways: Sequence[Way], sea: Sea | None, river: Points | None
) -> tuple[Place, ...]:
    """Every Passage sees at least one place that the plain spread shows."""

    def away(place: Place, way: Way) -> float:
        if place.role == "sea" and sea:
            return -float(at(sea.depth, *way.road.T).max())
        points = river if place.role == "river" and river is not None else np.array([(place.x, place.y - 4)])
        return float(at(way.distance, *points.T).min())

    distances = np.array([[away(place, way) for way in ways] for place in places])
    seen = distances <= _WITHIN_SIGHT
    shown = np.where([[place.journal_only] for place in places], np.inf, distances)
    seen[shown.argmin(axis=0), np.arange(len(ways))] = True
    return tuple(
        replace(place, seen_from=tuple(n for n in np.argsort(row, kind="stable").tolist() if sees[n]))
        for place, row, sees in zip(places, distances, seen, strict=True)
    )
