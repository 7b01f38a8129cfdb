"""Many journeys to one zine."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from sunbright.export.formats import About
from sunbright.export.plate import Form, Plate, engrave
from sunbright.game.week import DAYS
from sunbright.pages.imposition import Flip
from sunbright.pages.journey import journey_sheets
from sunbright.pages.printers_marks import on_paper
from sunbright.pages.style import PageStyle, setter_for
from sunbright.pages.zine.back import back_cover
from sunbright.pages.zine.cover import front_cover
from sunbright.pages.zine.imprint import Imprint, default_title
from sunbright.pages.zine.padding import padding
from sunbright.pages.zine.week import terms_of
from sunbright.publish.binding import Binding, Layout, Page, bind, halves
from sunbright.publish.contents import Contents, Source, journey_from
from sunbright.publish.extras import (
    Met,
    Sections,
    after_maps,
    before_maps,
    own_scenes,
    prompt_tables,
    rules_met,
)
from sunbright.publish.output import Warn
from sunbright.publish.workers import shared_out
from sunbright.rules.ink import BLACK
from sunbright.rules.journey import Journey
from sunbright.rules.rule_sets import WEEK
from sunbright.rules.state import state_of
from sunbright.rules.text import counted, one_line, quoted
from sunbright.scene.typeset import Typesetter

Made = TypeVar("Made")
Work = Callable[[PageStyle, Typesetter, Journey], Made]


class Zine(Struct, frozen=True):
    """What every front builds. `again` is the words after `sunbright zine` that make it.

    Prompt tables fill spare pages among blank maps. With `oracles` they are there whatever it costs.
    """

    contents: Contents
    style: PageStyle
    again: Sequence[str]
    title: str = ""
    author: str = ""
    layout: Layout = "booklet"
    flip: Flip | None = None
    duplex: bool = True
    bleed: float = 0.0
    oracles: bool = False

    @property
    def binding(self) -> Binding:
        return Binding(self.layout, self.style.paper, self.flip, self.duplex, self.bleed, self.style.page)

    @property
    def colour(self) -> str:
        """Of the pages that are no journey's own, which take after the first journey."""
        return self.style.colour(self.contents.samples[0].setup.setting)

    def setter(self) -> Typesetter:
        return setter_for(self.contents.samples[0].setup.setting, Typesetter(self.style.font))


class Press(Struct, frozen=True):
    """How a run is made, which changes nothing in it. `tick` is called as each journey is finished."""

    warn: Warn
    jobs: int = 1
    tick: Callable[[], None] = lambda: None

    @contextmanager
    def run(self, work: Work[Made], zine: Zine, setter: Typesetter) -> Iterator[Iterator[Made]]:
        """What `work` makes of each journey. Ends with one warning for all the characters no font had."""

        def noted(results: Iterable[tuple[Made, set[str]]]) -> Iterator[Made]:
            for made, missing in results:
                setter.missing |= missing
                self.tick()
                yield made

        with shared_out(partial(_worked, work, zine.style), zine.contents.sources, self.jobs) as results:
            yield noted(results)
        for warning in setter.warnings():
            self.warn(warning)


class Bound(Struct, frozen=True):
    title: str
    pages: int
    files: list[bytes]  # One; or the fronts and the backs.


def _worked(work: Work[Made], style: PageStyle, source: Source) -> tuple[Made, set[str]]:
    setter = Typesetter(style.font)
    return work(style, setter, journey_from(source)), setter.missing


def _engraved(sections: Sections, style: PageStyle, colour: str) -> list[Page]:
    """Each section's title is a bookmark."""
    paper = style.paper or "a5"
    return [
        Page(engrave(on_paper(replace(scene, colour=colour), paper)), bookmark="" if n else title)
        for title, scenes in sections.items()
        for n, scene in enumerate(scenes)
    ]


def _journey_spreads(style: PageStyle, setter: Typesetter, journey: Journey) -> tuple[list[Page], Met]:
    sheets = journey_sheets(journey, own_scenes(journey, style, setter), style)
    return _engraved(
        {state_of(journey).label: sheets}, replace(style, paper=None), sheets[0].colour
    ), rules_met(journey)


def _sharing_symbols(plate: Plate, known: dict[str, Form]) -> Plate:
    """Every plate from a worker brings its own copy of each tree and peak, and one is enough."""
    return replace(
        plate, symbols={name: known.setdefault(name, form) for name, form in plate.symbols.items()}
    )


def _spreads(zine: Zine, press: Press, setter: Typesetter) -> list[Page]:
    spreads: list[Page] = []
    met: list[Met] = []
    asked = prompt_tables(zine.contents, zine.style, setter) if zine.oracles else {}
    after = _engraved(after_maps(zine.contents, setter) | asked, zine.style, zine.colour)
    symbols: dict[str, Form] = {}
    with press.run(_journey_spreads, zine, setter) as journeys:
        for pages, meets in journeys:
            met.append(meets)
            spreads += [replace(page, plate=_sharing_symbols(page.plate, symbols)) for page in pages]
        before = _engraved(before_maps(zine.contents, met, zine.style, setter), zine.style, zine.colour)
    return before + spreads + after


def _pages(zine: Zine, imprint: Imprint, press: Press) -> list[Page]:
    """In reading order. Only the covers are single pages, so every spread starts on a left-hand one."""
    # The paper is the binding's business here: each spread stays bare.
    style, setter = replace(zine.style, paper=None), zine.setter()
    front = _engraved({"Cover": [front_cover(imprint, zine.colour == BLACK, setter)]}, style, zine.colour)
    spreads = _spreads(replace(zine, style=style), press, setter)
    spare = -(2 + 2 * len(spreads)) % zine.binding.multiple // 2
    rest = {} if zine.oracles or imprint.played else prompt_tables(zine.contents, style, setter, spare)
    back = back_cover(imprint, setter, zine.oracles or bool(rest))
    rest |= padding(spare - sum(map(len, rest.values())), imprint.samples[0].setup, setter, style.page)
    inside = [page for spread in spreads + _engraved(rest, style, zine.colour) for page in halves(spread)]
    return [*front, *inside, *_engraved({"How to play": [back]}, style, zine.colour)]


def make_zine(zine: Zine, press: Press) -> Bound:
    contents, style = zine.contents, zine.style
    samples = [state_of(journey) for journey in contents.samples]
    seven_days = len(contents.week) == DAYS and terms_of(samples) == WEEK
    title = one_line(zine.title) or default_title(contents.seed, samples[0].setup.setting, seven_days)
    command = " ".join(["sunbright zine", *(quoted(one_line(word)) for word in zine.again)])
    count, author = len(contents.sources), one_line(zine.author)
    dealt = contents.dealt
    imprint = Imprint(title, author, contents.seed, count, bool(contents.week), samples, dealt, style.page)
    pages = _spreads(zine, press, zine.setter()) if zine.layout == "spreads" else _pages(zine, imprint, press)
    about = About(title, author, f"A Sunbright zine of {counted(count, 'journey')}", command)
    return Bound(title, len(pages), bind(pages, zine.binding, about))
