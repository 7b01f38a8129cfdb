"""Binds a zine: its journeys, its maker's own pages, and its covers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from sunbright.export.formats import About
from sunbright.export.plate import Form, Plate, engrave
from sunbright.game.week import DAYS
from sunbright.pages.book.title import tailpiece
from sunbright.pages.journey import journey_sheets
from sunbright.pages.printers_marks import on_paper
from sunbright.pages.prose.flow import Leaf
from sunbright.pages.scaling import at_size
from sunbright.pages.style import PageStyle, setter_for
from sunbright.pages.zine.back import back_cover, has_room_to_teach, how_to_play_page
from sunbright.pages.zine.cover import front_cover, own_cover
from sunbright.pages.zine.front_matter import fills_its_head
from sunbright.pages.zine.imprint import Imprint, default_title
from sunbright.pages.zine.padding import padding
from sunbright.pages.zine.week import terms_of
from sunbright.publish.binding import Page, halves
from sunbright.publish.book import as_a_book, as_bound, atlas_spreads, number_journeys
from sunbright.publish.contents import Contents, Source, dealing, journey_from
from sunbright.publish.description import HowToPlay, Index, Map, Part, Prompts, Saved, Zine
from sunbright.publish.destinations import delivered, destined, inks_of
from sunbright.publish.extras import (
    Met,
    Sections,
    after_maps,
    before_maps,
    own_scenes,
    prompt_tables,
    rules_met,
)
from sunbright.publish.gather import gather, has_own_layouts
from sunbright.publish.mini import check_length, folded_small
from sunbright.publish.output import Warn
from sunbright.publish.own_pages import OwnPages
from sunbright.publish.running_order import Item, RunningOrder
from sunbright.publish.workers import shared_out
from sunbright.rules.errors import Remark, SunbrightError
from sunbright.rules.ink import BLACK
from sunbright.rules.journey import Journey
from sunbright.rules.rule_sets import WEEK
from sunbright.rules.shell import quoted
from sunbright.rules.state import state_of
from sunbright.rules.text import counted, one_line, tidy
from sunbright.scene.artwork import Artwork
from sunbright.scene.marks import Scene
from sunbright.scene.typeset import Typesetter

__all__ = ["Bound", "Press", "Zine", "make_zine", "setter_of"]

Made = TypeVar("Made")
Work = Callable[[PageStyle, Typesetter, Journey], Made]


class Press(Struct, frozen=True):
    """How a run is made, which changes nothing in it. `tick` is called as each journey is finished."""

    warn: Warn
    jobs: int = 1
    tick: Callable[[], None] = lambda: None

    @contextmanager
    def run(
        self, work: Work[Made], zine: Zine, contents: Contents, setter: Typesetter
    ) -> Iterator[Iterator[Made]]:
        """What `work` makes of each journey. Ends with one warning for all the characters no font had."""

        def noted(results: Iterable[tuple[Made, set[str], set[str]]]) -> Iterator[Made]:
            for made, missing, cramped in results:
                setter.missing |= missing
                setter.cramped |= cramped
                self.tick()
                yield made

        style = replace(zine.style, journal=None) if has_own_layouts(zine) else zine.style
        with shared_out(partial(_worked, work, style), contents.sources, self.jobs, dealing()) as results:
            yield noted(results)
        for warning in setter.warnings():
            self.warn(warning)


class Bound(Struct, frozen=True):
    title: str
    pages: int
    files: list[bytes]
    endings: list[str]  # What follows the zine's name in each file's, such as "-backs.pdf".
    inks: list[str]
    zine: Zine  # With what its destination settled.
    padding: int  # Of its pages.


def setter_of(zine: Zine, contents: Contents) -> Typesetter:
    return setter_for(contents.setting, Typesetter(zine.style.font))


def _worked(work: Work[Made], style: PageStyle, source: Source) -> tuple[Made, set[str], set[str]]:
    setter = Typesetter(style.font)
    return work(style, setter, journey_from(source)), setter.missing, setter.cramped


def _engraved(sections: Sections, style: PageStyle, colour: str) -> list[Page]:
    """Each section's title is a bookmark."""
    paper = style.paper or "a5"
    return [
        Page(
            engrave(on_paper(at_size(replace(scene, colour=colour), style.trim), paper)),
            bookmark="" if n else title,
        )
        for title, scenes in sections.items()
        for n, scene in enumerate(scenes)
    ]


def _journey_spreads(style: PageStyle, setter: Typesetter, journey: Journey) -> tuple[list[Page], Met]:
    scenes = own_scenes(journey, style, setter)
    sheets = journey_sheets(journey, scenes, style, gang=False)
    first, *rest = _engraved({state_of(journey).label: sheets}, replace(style, paper=None), sheets[0].colour)
    # From the end, as the map may share its sheet with its journal.
    later = zip(rest, scenes[len(scenes) - len(rest) :], strict=True)
    rest = [replace(page, high=fills_its_head(scene, style.page)) for page, scene in later]
    return [replace(first, map=True), *rest], rules_met(journey)


def _sharing_symbols(plate: Plate, known: dict[str, Form]) -> Plate:
    """Every plate from a worker brings its own copy of each tree and peak, and one is enough."""
    return replace(
        plate, symbols={name: known.setdefault(name, form) for name, form in plate.symbols.items()}
    )


def _imprint(zine: Zine, contents: Contents) -> Imprint:
    samples = [state_of(journey) for journey in contents.samples]
    seven_days = len(contents.week) == DAYS and terms_of(samples) == WEEK
    if zine.qr and not one_line(zine.address):
        raise SunbrightError("A QR code needs an address to hold. Add one.", field="qr")
    imprint = Imprint(
        one_line(zine.title)
        or (contents.book and contents.book.heading)
        or default_title(contents.seed, contents.setting, seven_days),
        one_line(zine.author),
        contents.seed,
        len(contents.sources),
        bool(contents.week),
        samples,
        contents.dealt,
        zine.style.page,
        blurb=tidy(zine.blurb) and zine.blurb,
        credits=tidy(zine.credits) and zine.credits,
        price=one_line(zine.price),
        address=one_line(zine.address),
        qr=zine.qr,
        again=bool(zine.again),
        mini=zine.layout == "mini",
    )
    return as_a_book(imprint, contents.book) if contents.book else imprint


def _front(imprint: Imprint, own: OwnPages) -> Scene:
    zine = own.zine
    if not zine.cover:
        if not zine.cover_words:
            raise SunbrightError("A cover without words needs a picture. Add cover.", field="cover_words")
        return front_cover(imprint, own.grey, own.setter)
    art = Artwork(zine.file(zine.cover))
    if zine.cover_words:
        return own_cover(imprint, art.shape, partial(own.fitted, None, art), own.setter)
    return own.filled(None, art, right=True)


def _has(parts: Sequence[Part], kind: type[Part]) -> bool:
    return any(isinstance(part, kind) for part in parts)


def _parts(zine: Zine, imprint: Imprint, teach_inside: bool) -> list[Part]:
    """The zine's pages, with those that its options add. A bare `Map` stands for each that is dealt."""
    dealt = imprint.journeys - sum(isinstance(part, Map | Saved) for part in zine.pages)
    parts = [*zine.pages, *[Map({})] * dealt]
    if teach_inside and imprint.journeys and not imprint.played and not _has(parts, HowToPlay):
        parts.insert(next(n for n, part in enumerate(parts) if isinstance(part, Map | Saved)), HowToPlay())
    first = [Index()] if (zine.contents or zine.campaign) and not _has(parts, Index) else []
    return [*first, *parts, *([Prompts()] if zine.oracles and not _has(parts, Prompts) else [])]


class _Edition(Struct, frozen=True):
    """A zine with its journeys gathered, being laid out."""

    zine: Zine
    contents: Contents
    imprint: Imprint
    own: OwnPages
    order: RunningOrder

    def engraved(self, sections: Sections) -> list[Page]:
        return _engraved(sections, self.order.style, self.order.colour)

    def items(self, part: Part, prompts: str) -> list[Item]:
        """Of any part but a journey."""
        setter = self.own.setter
        if isinstance(part, Prompts):
            return [*self.engraved(prompt_tables(self.contents, self.order.style, setter, part.oracles))]
        if isinstance(part, HowToPlay):
            return [Leaf(how_to_play_page(self.imprint, setter, prompts), (setter.say("how-to-play"),))]
        return [part] if isinstance(part, Index) else [*self.own.of(part)]

    def maps(self, journeys: Iterable[tuple[list[Page], Met]]) -> list[list[Page]]:
        """Each journey's spreads. The first also has what goes before them all, and the last what follows."""
        runs: list[list[Page]] = []
        met: list[Met] = []
        symbols: dict[str, Form] = {}
        for pages, meets in journeys:
            met.append(meets)
            runs.append([replace(page, plate=_sharing_symbols(page.plate, symbols)) for page in pages])
        style, setter, atlas, details = self.order.style, self.own.setter, Sections(), Sections()
        if book := self.contents.book:
            number_journeys(book, runs)
            atlas, details = atlas_spreads(book, style.page, setter)
        if runs:
            runs[0][:0] = self.engraved(atlas | before_maps(self.contents, met, style, setter))
            runs[-1] += self.engraved(details | after_maps(self.contents, setter, self.order.style.page))
        return runs

    def padded(self, items: list[Item], may_prompt: bool) -> tuple[list[Item], bool]:
        """Out to whole sheets, and whether prompt tables did some of that. The contents may grow by it."""
        style, setter, multiple = self.order.style, self.own.setter, self.zine.binding.multiple
        spare = -(2 + 2 * self.order.count(items)) % multiple // 2
        while True:
            prompts = prompt_tables(self.contents, style, setter, spare) if may_prompt else {}
            left = spare - sum(map(len, prompts.values()))
            rest = self.engraved(prompts | padding(left, self.imprint.samples[0].setup, setter, style.page))
            if (2 + 2 * self.order.count([*items, *rest])) % multiple == 0:
                return [*items, *(replace(page, padding=True) for page in rest)], bool(prompts)
            spare += 1

    def pages(self, press: Press) -> list[Page]:
        """In reading order. Whatever a maker may have got wrong is laid out before the long work."""
        zine, imprint, setter, covered = (
            self.zine,
            self.imprint,
            self.own.setter,
            self.zine.layout != "spreads",
        )
        with zine.blaming(None, "cover"):
            front = self.engraved({setter.say("cover"): [_front(imprint, self.own)]} if covered else {})
            teach = not covered or (not _has(zine.pages, HowToPlay) and has_room_to_teach(imprint, setter))
        parts = _parts(zine, imprint, not teach)
        asked = _has(parts, Prompts)
        pointer = (
            setter.say("to-prompts-inside")
            if _has(zine.pages, Prompts)
            else (setter.say("to-prompts") if asked else "")
        )
        laid = [None if isinstance(part, Map | Saved) else self.items(part, pointer) for part in parts]
        with press.run(
            _journey_spreads, replace(zine, style=self.order.style), self.contents, setter
        ) as journeys:
            maps = iter(self.maps(journeys))
            items = [item for found in laid for item in (next(maps) if found is None else found)]
            if book := self.contents.book:
                multiple = zine.binding.multiple if covered else 2
                items = as_bound(book, imprint.title, items, self.order, self.own.notes(), multiple)
            for number in () if book else self.order.fillers(items):
                cause = f"Page {number} is ruled for notes, so that the spread after it has facing pages."
                press.warn(Remark(cause, "To use it, add a page there.", "pages"))
            if not covered:
                return self.order.spreads(items, zine.page_numbers or _has(parts, Index))
            if imprint.mini:
                with zine.blaming(None):
                    check_length(self.order.count(items))
            items, prompted = self.padded(items, not asked and not imprint.played and imprint.journeys > 0)
            if zine.destination == "screen" and not _has(parts, Index):
                items, parts = self.order.with_contents(items), [Index(), *parts]
            with zine.blaming(None):
                back = back_cover(
                    imprint, setter, pointer or (setter.say("to-prompts") if prompted else ""), teach
                )
            spreads = self.order.spreads(items, zine.page_numbers or _has(parts, Index))
        last = self.engraved({setter.say("how-to-play") if teach else setter.say("back-cover"): [back]})
        return [*front, *(page for spread in spreads for page in halves(spread)), *last]


def cover_of(zine: Zine, contents: Contents, warn: Warn) -> tuple[str, Scene]:
    """Its title, and its front cover alone."""
    imprint, grey = _imprint(zine, contents), zine.style.colour(contents.setting) == BLACK
    return imprint.title, _front(imprint, OwnPages(zine, setter_of(zine, contents), grey, warn))


def laid_out(zine: Zine, press: Press, contents: Contents | None = None) -> tuple[Zine, list[Page], About]:
    """With what its destination and layout settle; and its pages, in reading order."""
    zine = destined(zine)
    contents = contents or gather(zine, press.warn)
    with zine.blaming(None):
        zine = folded_small(zine, len(contents.sources)) if zine.layout == "mini" else zine
        zine.binding.check()
        imprint = _imprint(zine, contents)
    with zine.blaming(None, "font"):
        setter, colour = setter_of(zine, contents), zine.style.colour(contents.setting)
    # Between covers, the paper is the binding's business: each spread stays bare.
    style = zine.style if zine.layout == "spreads" else replace(zine.style, paper=None)
    own = OwnPages(zine, setter, colour == BLACK, press.warn)
    filler = tailpiece(contents.book, style.page) if contents.book else own.notes()
    order = RunningOrder(style, colour, setter, filler, zine.destination == "screen")
    pages = _Edition(zine, contents, imprint, own, order).pages(press)
    command = (
        " ".join(["sunbright zine", *(quoted(one_line(word)) for word in zine.again)]) if zine.again else ""
    )
    subject = f"A Sunbright zine of {counted(imprint.journeys, 'journey')}"
    return zine, pages, About(imprint.title, imprint.author, subject, command, setter.say.language)


def make_zine(zine: Zine, press: Press, contents: Contents | None = None) -> Bound:
    """`contents` is what `gather` gave, if it has been asked already."""
    zine, pages, about = laid_out(zine, press, contents)
    files = delivered(pages, zine, about)
    spare = sum(page.padding for page in pages)
    return Bound(about.title, len(pages), list(files.values()), list(files), inks_of(pages), zine, spare)
