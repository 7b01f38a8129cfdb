"""Pictures of a zine in the making: its cover, each entry, and the pages in reading order."""

from collections.abc import Callable

from msgspec.structs import replace

from sunbright.export.formats import About, pdf_of
from sunbright.export.png import png_bytes, rasterise
from sunbright.game.place_names import place_keys
from sunbright.pages.journey import map_scene
from sunbright.publish.binding import Binding, bind
from sunbright.publish.contents import Contents, journey_from
from sunbright.publish.description import Map, Part, Saved, Zine
from sunbright.publish.gather import gather
from sunbright.publish.own_pages import Bleeding, OwnPages
from sunbright.publish.zine import Press, cover_of, laid_out, setter_of
from sunbright.rules.ink import BLACK
from sunbright.rules.state import state_of
from sunbright.rules.text import NUMERALS
from sunbright.scene.marks import Scene
from sunbright.web.workshop.held import Proof
from sunbright.web.workshop.view import one_of_each

_DPI = 130
_ROLES = {"start": "Start", "end": "End", "sea": "Sea", "river": "River"}


def page_picture(pdf: bytes, page: int = 0, dpi: int = _DPI) -> bytes | None:
    image = next(rasterise(pdf, dpi, first=page), None)
    return png_bytes(image, dpi) if image else None


def _picture(scene: Scene, colour: str) -> bytes:
    return page_picture(pdf_of([replace(scene, colour=colour)], About(""))) or b""


def _first_journey(zine: Zine, parts: list[Part], warn: Callable[[str], None]) -> Contents:
    """A text takes after the first journey, so the rest need not be made."""
    first = [part for part in parts if isinstance(part, Map | Saved)][:1]
    return gather(replace(zine, pages=first, count=0, week=False, campaign=""), warn)


def of_cover(zine: Zine) -> Proof:
    warnings: list[str] = []
    journeys = sum(isinstance(part, Map | Saved) for part in zine.pages) + (zine.count or 0)
    if zine.week or zine.campaign:
        contents = gather(zine, warnings.append)
    else:
        contents = gather(
            replace(zine, pages=one_of_each(zine.pages), count=min(zine.count or 0, 1)), lambda _: None
        )
        contents = replace(contents, sources=[contents.samples[0]] * journeys)
    title, scene = cover_of(zine, contents, warnings.append)
    return Proof(_picture(scene, zine.style.colour(contents.setting)), {"title": title, "warnings": warnings})


def _of_map(zine: Zine, part: Part) -> Proof:
    warnings: list[str] = []
    contents = _first_journey(zine, [part], warnings.append)
    journey, setter = journey_from(contents.sources[0]), setter_of(zine, contents)
    state, scene = state_of(journey), map_scene(journey, zine.style, setter)
    boxes = [("title", "Title", state.title)]
    boxes += [(f"names.{n}", f"Passage {NUMERALS[n - 1]}", name) for n, name in enumerate(state.names, 1)]
    boxes += [
        (f"places.{key}", _ROLES.get(place.role, "Landmark"), place.name)
        for key, place in zip(place_keys(journey), state.places, strict=True)
    ]
    facts = {"title": state.label, "passages": state.route.passages, "boxes": boxes}
    return Proof(_picture(scene, scene.colour), facts | {"warnings": [*warnings, *setter.warnings()]})


def of_part(zine: Zine, part: Part) -> Proof:
    """Its first page or spread. Those that the binding makes, such as the contents, have no picture."""
    if isinstance(part, Map | Saved):
        return _of_map(zine, part)
    warnings: list[str] = []
    contents = _first_journey(zine, list(zine.pages), lambda _: None)
    colour, setter = zine.style.colour(contents.setting), setter_of(zine, contents)
    pages = OwnPages(zine, setter, colour == BLACK, warnings.append).of(part)
    leaves = [one.on(False) if isinstance(one, Bleeding) else one for one in pages]
    facts = {"pages": len(leaves), "warnings": [*warnings, *setter.warnings()]}
    return Proof(_picture(leaves[0].scene, colour) if leaves else b"", facts)


def of_whole(zine: Zine) -> Proof:
    """The very pages that will be bound, padding and all, one after another."""
    warnings: list[str] = []
    zine, pages, about = laid_out(zine, Press(warnings.append))
    spreads = zine.layout == "spreads"
    (pdf,) = bind(pages, Binding("spreads" if spreads else "pages", page=zine.binding.page), about)
    return Proof(pdf, {"pages": len(pages), "spreads": spreads, "warnings": warnings})
