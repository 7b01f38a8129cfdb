"""Checks a finished page against the promises in docs/dev/checks.md, by its geometry and its pixels.

It uses none of the layout's own masks, so a mistake in those shows here.
"""

from bisect import bisect_left
from collections import Counter

import numpy as np
import shapely
from msgspec.structs import replace
from PIL import Image, ImageDraw

import sunbright
from sunbright.export.formats import About, pdf_of
from sunbright.export.png import rasterise
from sunbright.land.art import art_for
from sunbright.pages.journey import journey_scenes, plan_of
from sunbright.pages.scaling import scaled
from sunbright.pages.style import PageStyle
from sunbright.rules.country import points_of
from sunbright.rules.state import state_of
from sunbright.scene import lettering
from sunbright.scene.marks import Layer, Path, Scene, Stamp, Text
from sunbright.scene.shapes import rectangle, turned
from sunbright.scene.typeset import Typesetter
from tests.reading import journal
from tests.reading.page import from_scene

DPI = 150
PIXEL = 25.4 / DPI
GUTTER = shapely.box(101, 0, 109, 148)
# By a page's height: its width, how near the fold words may come, and the least type.
PROMISED = {
    148: (105, 4, 6.5),
    210: (148.5, 5.6, 9.1),
    140: (89, 4, 6.5),
    105: (74, 3, 6.5),
    107.95: (69.85, 2.8, 6.5),
}


def gutter_of(scene):
    fold, each_side, _ = PROMISED.get(scene.height, PROMISED[148])
    return shapely.box(fold - each_side, 0, fold + each_side, scene.height)


def on_page(scene, shape):
    """A shape on A6's map, where the scene's own frame puts it."""
    left, top, right, _ = land_of(scene).clip
    by = (right - left) / 192.6
    return shapely.transform(shape, lambda points: (points - 8.7) * by + (left, top))


def scenes_of(journey, **style):
    return journey_scenes(journey, PageStyle(**style), Typesetter())


def picture(scene, dpi):
    return next(rasterise(pdf_of([scene], About("audit")), dpi, grey=True))


def ink(scene):
    """Mean darkness at 300 dpi, as a percentage of the sheet."""
    return 100 - np.asarray(picture(scene, 300)).mean() / 2.55


def outline(text):
    """From the baseline to the top of the capitals."""
    return shapely.Polygon(lettering.outline(text, inset=0.1))


def _inked(dark, shape):
    left, top, right, bottom = (round(side / PIXEL) for side in shape.bounds)
    stencil = Image.new("1", (right - left + 1, bottom - top + 1))
    for n, ring in enumerate(shapely.get_rings(shapely.get_parts(shape)[0])):
        corners = shapely.get_coordinates(ring) / PIXEL - (left, top)
        ImageDraw.Draw(stencil).polygon([tuple(corner) for corner in corners], fill=int(not n))
    return (dark[top : bottom + 1, left : right + 1] & np.asarray(stencil)).sum() > 2


def _is_rule(mark):
    return isinstance(mark, Path) and bool(mark.dash) and mark.dash[0] < 0.02


def page_faults(scene, spaces=()):
    """What is wrong with any page. `spaces` are shapes that must be left for a pencil."""
    texts = [text for text in scene.texts() if text.text.strip()]
    shapes = [outline(text) for text in texts]
    gutter, least = gutter_of(scene), PROMISED.get(scene.height, PROMISED[148])[2]
    printable = shapely.box(5, 5, scene.width - 5, scene.height - (5.6 if scene.height == 148 else 5))
    for text, shape in zip(texts, shapes, strict=True):
        if text.size < least:
            yield f"small text: {text.text}"
        if shape.intersects(gutter):
            yield f"text by the fold: {text.text}"
        if not printable.contains(shape):
            yield f"text by the edge: {text.text}"
            return
    dark = _dark(scene)
    yield from _crowding(texts, shapes, dark)
    for text, shape in zip(texts, shapes, strict=True):
        if _inked(~dark if text.ink == "white" else dark, shape.buffer(-0.12, join_style="mitre") or shape):
            yield f"ink under text: {text.text}"
    if any(_inked(dark, space) for space in spaces):
        yield "ink in writing space"


def _dark(scene):
    drawing = [mark for mark in scene.marks if not isinstance(mark, Text) and not _is_rule(mark)]
    return np.asarray(picture(replace(scene, marks=drawing, colour="#000000"), DPI)) < 160


def _crowding(texts, shapes, dark):
    for a, b in shapely.STRtree(shapes).query(shapes, "intersects").T:
        if a < b:
            yield f"text on text: {texts[a].text} / {texts[b].text}"
    margin = round(5 / PIXEL)
    if dark.sum() != dark[margin:-margin, margin:-margin].sum():
        yield "ink by the edge"


def _writing_space(plan, blank):
    """The rules of each clearing, less its tally, and of each lookout, less its eye."""
    for clearing in filter(None, plan.clearings):
        left, top, right, _ = clearing.box
        last = clearing.rule(clearing.lines - 1)
        yield shapely.box(left + 0.7, top + clearing.head + 1.1, right - 0.7, last + 0.6)
        if blank:  # A long run of rolls may fill the last line.
            yield shapely.box(left + 0.7, last, left + 4, last + 4.8)
    for spot in plan.spots:
        left, top, right, bottom = spot.box
        yield shapely.box(left + 3.2, top + 0.4, right, bottom - 1)


def land_of(scene):
    return next(mark for mark in scene.marks if isinstance(mark, Layer) and mark.name == "land")


def _own_symbols(art, land):
    """Names of the symbols that tell this land from the others."""
    shared = Counter(
        sowing.motif.stamp for sowings in (*art.lands.values(), art.open_ground) for sowing in sowings
    )
    motifs = [sowing.motif for sowing in art.lands[land]]
    return {motif.stamp for motif in motifs if shared[motif.stamp] == 1 or motif.draw is motifs[0].draw}


def lands_missing(journey, scene, size="a6"):
    """Passages with none of their own terrain within 15 mm of the road."""
    state, stamps = state_of(journey), [mark for mark in land_of(scene).marks if isinstance(mark, Stamp)]
    art = art_for(state.setup.setting.base)
    reach = 15 * max(1, scene.height / 148)
    for n, (land, road) in enumerate(
        zip(state.route.lands, plan_of(journey, PageStyle(size=size)).roads, strict=True)
    ):
        names = _own_symbols(art, land)
        own = [(one.x, one.y - 1) for one in stamps if one.symbol.name.rstrip("0123456789") in names]
        if not own or shapely.MultiPoint(own).distance(on_page(scene, shapely.LineString(road))) > reach:
            yield f"no {land} beside Passage {n + 1}"


def map_faults(journey, scenes, size="a6"):
    plan = plan_of(journey, PageStyle(size=size))
    # On a played page a far question, with its eye, stands among the lines.
    eyes = shapely.union_all(
        [
            shapely.Point(one.x, one.y).buffer(2 * max(1, one.scale / 0.92))
            for one in scenes[0].marks
            if isinstance(one, Stamp) and one.symbol.name == "eye"
        ]
    )
    ruled = (on_page(scenes[0], space) for space in _writing_space(plan, not any(state_of(journey).rolls)))
    spaces = [part for space in ruled for part in shapely.get_parts(space.difference(eyes))]
    yield from page_faults(scenes[0], spaces)
    for mark in scenes[0].marks:
        if isinstance(mark, Stamp) and mark.symbol.name.startswith("die"):
            corners = turned(rectangle(mark.symbol.box) * mark.scale, mark.turn, mark.x, mark.y)
            if shapely.Polygon(corners).intersects(gutter_of(scenes[0])):
                yield "a die by the fold"
    if not shapely.LineString([(die.x, die.y) for die in plan.dice]).is_simple:
        yield "the route crosses itself"
    for scene in scenes[1:]:
        yield from page_faults(scene)


def has_room_to_write(journey, scenes, size="a6"):
    """A clearing of 36 mm by 3 lines for each Passage; or in a blank journal, lines for 30 or 15 words."""
    if not journey.setup.journal and size in ("a6", "a5"):
        return all(one and one.width >= 36 and one.lines >= 3 for one in plan_of(journey).clearings)
    # The reader knows A6's type, so large print is read at that size.
    by = 105 / 148.5 if size == "a5" else 1
    spreads = [
        Scene(scaled(one.marks, by), one.width * by, one.height * by, one.colour)
        for one in scenes[1:]
        if not is_notes(one)
    ]
    parts = [part for one in spreads for part in journal.passages(from_scene(one))]
    rooms, words = (
        [sum(length for _, length in part.blank_lines) for part in parts],
        30 - 15 * (scenes[0].height < 120),
    )
    return len(rooms) == state_of(journey).route.passages and (bool(journey.log) or min(rooms) >= words * 12)


def is_notes(scene):
    return any(text.text == "NOTES" for text in scene.texts())


def printed(scenes):
    """All the text in the order it was set, without spaces, since a line may break at any of them."""
    return "".join("".join(text.text for scene in scenes for text in scene.texts()).split())


def words_lost(journey, scenes):
    """The player's words that are not on the pages, whole and in order."""
    summary = sunbright.summary(journey)
    words = [summary["title"], summary["traveller"], summary["date"]]
    for passage in summary["passages"]:
        words += [passage["name"], *(note["text"] for note in passage["notes"])]
    heading = "".join(f"NOTES{summary['title']}".split())
    pages = printed(scenes).replace(heading, "").replace("NOTES", "") + printed(scenes)
    later = printed(scenes[1:]).replace(heading, "").replace("NOTES", "")
    return [text for text in words if not _found("".join(text.split()), pages, later)]


def _found(text, pages, later):
    """Whole; or begun, and run on to the notes and past the headings of their pages."""
    begun = bisect_left(range(len(text) + 1), True, key=lambda end: text[:end] not in pages) - 1
    return begun == len(text) or any(text[cut:] in later for cut in range(max(1, begun - 3), begun + 1))


def places_amiss(journey, scenes, size="a6"):
    """Places that a page names and its map does not show, and drawings that their ground contradicts."""
    state, plan, art = (
        state_of(journey),
        plan_of(journey, PageStyle(size=size)),
        art_for(state_of(journey).setup.setting.base),
    )
    stamps = [mark for mark in (*scenes[0].marks, *land_of(scenes[0]).marks) if isinstance(mark, Stamp)]
    country, suits = state.route.country, {one.name: one.suits for one in (*art.settlements, *art.landmarks)}
    stamped_as = {one.name: one.stamp for one in (*art.settlements, *art.landmarks, *art.afloat)}
    waters = {
        name: shapely.MultiLineString([points_of(one) for one in lines])
        for name, lines in (("coast", country.shores), ("river", country.rivers))
    }
    foot = land_of(scenes[0]).clip[3]
    on_map = printed([replace(scenes[0], marks=[t for t in scenes[0].texts() if t.y < foot])]).casefold()
    small, later = scenes[0].height < 148, printed(scenes[1:]).casefold()
    asked = {state.questions(n).sight for n in range(state.route.passages)}
    for n, place in enumerate(state.places):
        if place.journal_only and not (state.setup.journal or small) and n not in asked:
            continue
        name = "".join(place.name.split()).casefold()
        # A small map may leave off a name that no question uses. A player's answer still may.
        wanted_name = not small or place.role in ("start", "end") or (name in later and not journey.log)
        if (wanted_name and name not in on_map) or not place.name:
            yield f"no name on the {place.kind}"
        here, wanted = shapely.Point(place.x, place.y), place.afloat or place.kind
        drawings = [one for one in stamps if one.symbol.name.rstrip("0123456789") == stamped_as.get(wanted)]
        if (place.kind in suits or place.afloat) and not any(
            place.afloat or on_page(scenes[0], here).distance(shapely.Point(one.x, one.y)) < 0.1
            for one in drawings
        ):
            yield f"no {wanted} is drawn"
        for ground, lines in waters.items():
            needed = ground in suits.get(place.kind, ()) or place.role == ground
            if needed and not here.distance(lines) < 24:
                yield f"{place.name} has no {ground}"
        if (
            place.role == "sea"
            and not sum(shapely.Polygon(one.coords).contains(here) for one in waters["coast"].geoms) % 2
        ):
            yield f"{place.name} is named on dry land"
    for n, road in enumerate(plan.roads):
        if shapely.LineString(road).intersects(waters["coast"]):
            yield f"Passage {n + 1} crosses the sea"


def atlas_faults(scene, folded=False):
    """Small type, words on words or on ink, and ink by the edge."""
    texts = [text for text in scene.texts() if text.text.strip()]
    shapes = [outline(text) for text in texts]
    yield from (f"small text: {text.text}" for text in texts if text.size < 6.5)
    dark = _dark(scene)
    yield from _crowding(texts, shapes, dark)
    gutter = shapely.box(scene.width / 2 - 4, 0, scene.width / 2 + 4, scene.height)
    for text, shape in zip(texts, shapes, strict=True):
        if _inked(dark, shape.buffer(-0.12, join_style="mitre") or shape):
            yield f"ink under text: {text.text}"
        if folded and shape.intersects(gutter):
            yield f"text by the fold: {text.text}"


def places_not_in_atlas(world, sheets):
    """Towns and landmarks whose name is on no sheet within 40 mm of where they lie."""
    missing = []
    for place in (one for one in world.places().values() if one.role in ("town", "landmark")):
        near = (
            "".join(
                text.text
                for text in sheet.scene.texts()
                if np.hypot(*np.subtract((text.x, text.y), sheet.view.at(place.x, place.y))) < 40
            )
            for sheet in sheets
            if sheet.view
        )
        if not any(
            "".join(place.name.casefold().split()) in "".join(words.casefold().split()) for words in near
        ):
            missing.append(place.name)
    return missing
