"""Many journeys to one zine."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from sunbright.export.formats import About
from sunbright.export.paper import on_paper
from sunbright.export.plate import Form, Plate, engrave
from sunbright.game.week import DAYS
from sunbright.pages.journey import journey_scenes
from sunbright.pages.style import PageStyle
from sunbright.pages.zine.back import back_cover
from sunbright.pages.zine.cover import front_cover
from sunbright.pages.zine.imprint import Imprint, default_title
from sunbright.pages.zine.padding import padding
from sunbright.pages.zine.ledger import week_ledger
from sunbright.pages.zine.week import week_opening
from sunbright.publish.binding import Binding, Page, bind, halves
from sunbright.publish.contents import Contents, Source, from_journeys, journey_from
from sunbright.publish.render import Warn, title_of
from sunbright.publish.workers import shared_out
from sunbright.rules.journey import Journey
from sunbright.rules.state import state_of
from sunbright.rules.text import counted, one_line
from sunbright.scene.lock import PRESS_LOCK
from sunbright.scene.marks import Scene
from sunbright.scene.typeset import Typesetter, missing_warning

Made = TypeVar("Made")


class Press(Struct, frozen=True):
    """How a run is made. `tick` is called as each journey is finished."""

    style: PageStyle
    warn: Warn
    jobs: int = 1
    tick: Callable[[], None] = lambda: None

    @contextmanager
    def run(
        self, work: Callable[[Typesetter, Journey], Made], sources: Sequence[Source], setter: Typesetter
    ) -> Iterator[Iterator[Made]]:
        """What `work` makes of each journey. Ends with one warning for all that `setter` and the workers lacked."""

        def noted(results: Iterable[tuple[Made, set[str]]]) -> Iterator[Made]:
            for made, missing in results:
                setter.missing |= missing
                self.tick()
                yield made

        with shared_out(partial(_worked, work, self.style.font), sources, self.jobs) as results:
            yield noted(results)
        if setter.missing:
            self.warn(missing_warning(setter.missing))


class Zine(Struct, frozen=True):
    title: str
    pages: int
    files: list[bytes]  # One; or the fronts and the backs.


def _worked(
    work: Callable[[Typesetter, Journey], Made], font: str | None, source: Source
) -> tuple[Made, set[str]]:
    setter = Typesetter(font)
    return work(setter, journey_from(source)), setter.missing


def _engraved(scenes: Iterable[Scene], bookmark: str, style: PageStyle) -> list[Page]:
    sheets = (on_paper(replace(scene, black=style.ink == "black"), style.paper or "a5") for scene in scenes)
    return [Page(engrave(scene), bookmark="" if n else bookmark) for n, scene in enumerate(sheets)]


def _journey_spreads(style: PageStyle, setter: Typesetter, journey: Journey) -> list[Page]:
    return _engraved(journey_scenes(journey, style, setter), title_of(state_of(journey)), style)


def _sharing_symbols(plate: Plate, known: dict[str, Form]) -> Plate:
    """Every plate from a worker brings its own copy of each tree and peak, and one is enough."""
    return replace(
        plate, symbols={name: known.setdefault(name, form) for name, form in plate.symbols.items()}
    )


def _spreads(contents: Contents, press: Press, setter: Typesetter) -> list[Page]:
    style, days = press.style, [state_of(day) for day in contents.week]
    spreads = _engraved([week_opening(days, setter)], "The week", style) if days else []
    ledger = _engraved(week_ledger(days, setter), "The week’s ledger", style) if days else []
    symbols: dict[str, Form] = {}
    with press.run(partial(_journey_spreads, style), contents.sources, setter) as journeys:
        for pages in journeys:
            spreads += [replace(page, plate=_sharing_symbols(page.plate, symbols)) for page in pages]
    return spreads + ledger


def _pages(contents: Contents, imprint: Imprint, multiple: int, press: Press) -> list[Page]:
    """In reading order. Only the covers are single pages, so every spread starts on a left-hand one."""
    style, setter = press.style, Typesetter(press.style.font)
    front = _engraved([front_cover(imprint, setter)], "Cover", style)
    back, overflow = back_cover(imprint, setter)
    spreads = _spreads(contents, press, setter)
    last = _engraved(overflow, "Make it again", style)
    spare = -(2 + 2 * len(spreads + last)) % multiple // 2
    spreads += _engraved(padding(spare, setter), "Odds and notes", style) + last
    inside = [page for spread in spreads for page in halves(spread)]
    return [*front, *inside, *_engraved([back], "How to play", style)]


def make_zine(
    contents: Contents, binding: Binding, press: Press, title: str = "", author: str = "", command: str = ""
) -> Zine:
    """`command` is printed on the back, as the way to make this zine again."""
    setups = [journey.setup for journey in contents.samples]
    title = one_line(title) or default_title(
        contents.seed, setups[0].setting.base, len(contents.week) == DAYS
    )
    count = len(contents.sources)
    imprint = Imprint(title, one_line(author), contents.seed, count, bool(contents.week), setups, command)
    if binding.layout == "spreads":
        pages = _spreads(contents, press, Typesetter(press.style.font))
    else:
        # The paper is the binding's business here: each spread stays bare.
        pages = _pages(
            contents, imprint, binding.multiple, replace(press, style=replace(press.style, paper=None))
        )
    about = About(title, imprint.author, f"A Sunbright zine of {counted(count, 'journey')}")
    return Zine(title, len(pages), bind(pages, binding, about))


def bound(journeys: Sequence[Journey], title: str, style: PageStyle, warn: Warn, command: str = "") -> bytes:
    """The journeys as a booklet for a two-sided printer, made in this process. Any thread may call it."""
    with PRESS_LOCK:
        binding, press = Binding(paper=style.paper), Press(style, warn)
        return make_zine(from_journeys(journeys), binding, press, title, command=command).files[0]
