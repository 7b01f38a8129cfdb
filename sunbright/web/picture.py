"""The printed spreads as SVG, with the land apart so that it is sent and drawn only once."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from sunbright.export.formats import About, pdf_of
from sunbright.export.png import png_bytes, rasterise
from sunbright.export.svg import svg
from sunbright.pages.journey import journey_scenes, land_key, map_scene, plan_of
from sunbright.pages.style import PageStyle
from sunbright.rules.journey import Journey
from sunbright.scene.lock import PRESS_LOCK
from sunbright.scene.marks import Layer, Scene
from sunbright.scene.typeset import Typesetter, missing_warning
from sunbright.store.shelf import revision
from sunbright.web.mends import worded
from sunbright.web.recent import Recent
from sunbright.web.wire import given_font


class Spot(Struct, frozen=True):
    """A place to click, about its centre."""

    x: float
    y: float
    width: float
    height: float


class Picture(Struct, frozen=True):
    """`land` is None when the browser already has it. The first of `spreads` is the ink that lies over it.

    `spots` are the ruled places for far notes that are still blank. Unless it is `whole`, the spreads after
    the first are left out. `warning` names characters that a text box may show and the page cannot.
    """

    land_key: str
    land: str | None
    spreads: list[str]
    spots: list[Spot]
    whole: bool
    warning: str
    journal: bool  # The second spread is one.


_pictures = Recent[tuple[Picture, Scene]]()
_lands = Recent[str]()


def _scenes(journey: Journey, setter: Typesetter, map_only: bool) -> list[Scene]:
    with PRESS_LOCK:
        if map_only:
            return [map_scene(journey, PageStyle(), setter)]
        return journey_scenes(journey, PageStyle(), setter)


def _blank_spots(journey: Journey, chart: Scene) -> Iterator[Spot]:
    written = [text for text in chart.texts() if text.ink == "red"]
    for spot in plan_of(journey).spots:
        left, top, right, bottom = map(float, spot.box)
        if not any(left <= text.x <= right and top <= text.y <= bottom for text in written):
            yield Spot(float(spot.mark[0]), float(spot.mark[1]), right - left, bottom - top)


def _drawn(journey: Journey, whole: bool) -> tuple[Picture, Scene]:
    """The picture without its land, and the land."""
    setter = Typesetter(given_font())
    chart, *further = _scenes(journey, setter, map_only=not whole)
    # Whatever is painted before the land lies under it, so it travels with it.
    split = 1 + next(
        n for n, mark in enumerate(chart.marks) if isinstance(mark, Layer) and mark.name == "land"
    )
    land, ink = replace(chart, marks=chart.marks[:split]), replace(chart, marks=chart.marks[split:])
    return Picture(
        land_key(journey),
        None,
        [svg(scene, "", styled=False) for scene in (ink, *further)],
        list(_blank_spots(journey, chart)),
        whole,
        worded(missing_warning(setter.missing)) if setter.missing else "",
        journey.setup.journal,
    ), land


def picture(journey: Journey, land_held: str = "", whole: bool = True) -> Picture:
    """An expedition's log takes as long as its map, so a move waits for it only if it needs the journal."""
    whole = whole or journey.setup.journal or not journey.setup.rule_set.pages
    key = revision(Journey(journey.setup, journey.log)), whole, given_font()
    made, land = _pictures.get(key, lambda: _drawn(journey, whole))
    if made.land_key == land_held:
        return made
    return replace(made, land=_lands.get(made.land_key, lambda: svg(land, "", styled=False)))


def thumbnail(journey: Journey, dpi: int = 96) -> bytes:
    with PRESS_LOCK:
        scenes = _scenes(journey, Typesetter(given_font()), map_only=True)
        image = next(rasterise(pdf_of(scenes, About("")), dpi))
    return png_bytes(image, dpi)
