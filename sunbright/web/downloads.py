"""Routes that hand over files: one journey, or several as a zine."""

from pathlib import Path
from typing import Literal

from flask import Blueprint, Response
from msgspec import Struct
from msgspec.structs import replace

from sunbright.pages.style import PageStyle
from sunbright.publish.output import page_files
from sunbright.publish.render import FORMATS, rendered
from sunbright.rules.errors import SunbrightError, one_of
from sunbright.rules.state import state_of
from sunbright.rules.text import one_line
from sunbright.scene.lock import PRESS_LOCK
from sunbright.store.shelf import read_journey
from sunbright.store.stems import file_stem
from sunbright.web.wire import given_font, sent, shelved
from sunbright.web.zine_download import Printer, file_response, zine_response, zipped

routes = Blueprint("downloads", __name__)


class _Order(Struct, frozen=True):
    paper: str | None = None
    ink: str = ""  # Empty is the setting's own.
    land: str = "full"
    size: str = "a6"
    writing: Literal["", "journal", "map"] = ""  # Empty prints a journey as it was set up.

    def style(self) -> PageStyle:
        journal = self.writing == "journal" if self.writing else None
        return PageStyle(self.paper, self.ink or None, self.land, given_font(), self.size, journal)


class _Spread(_Order, frozen=True):
    format: str = "pdf"
    no_save: bool = False
    dpi: int | None = None


class _Zine(_Order, frozen=True):
    names: tuple[str, ...] = ()
    title: str = ""

    def as_typed(self) -> list[str]:
        """The words after `sunbright zine` that ask for the same."""
        words, usual = list(self.names), _Zine()
        for key in ("title", "size", "paper", "ink", "land"):
            if (value := one_line(getattr(self, key) or "")) and value != getattr(usual, key):
                words += [f"--{key}", value]
        return words + {"": [], "journal": ["--journal"], "map": ["--no-journal"]}[self.writing]


@routes.post("/journeys/<name>/download")
def spread(name: str) -> Response:
    order, journey = sent(_Spread), read_journey(shelved(name))
    form = one_of(order.format, FORMATS, "format")
    warnings: list[str] = []
    with PRESS_LOCK:
        pages = list(
            rendered(journey, form, replace(order.style(), dpi=order.dpi), warnings.append, not order.no_save)
        )
    stem = file_stem(state_of(journey).label)
    if len(pages) == 1:
        return file_response(f"{stem}.{form}", pages[0], warnings)
    files = ((path.name, page) for path, page in page_files(Path(f"{stem}.{form}"), pages))
    return file_response(f"{stem}.zip", zipped(files), warnings)


@routes.post("/zine")
def zine() -> Response:
    from sunbright.publish.description import Saved, Zine

    order = sent(_Zine)
    if not order.names:
        raise SunbrightError("A zine needs at least one journey. Tick some on the shelf.")
    pages = [Saved(read_journey(shelved(name))) for name in order.names]
    return zine_response(sent(Printer).applied(Zine(pages, order.style(), order.as_typed(), order.title)))
