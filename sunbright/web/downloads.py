"""Routes that hand over files: one journey, or several as a zine."""

from io import BytesIO
from pathlib import Path
from typing import Literal
from urllib.parse import quote
from zipfile import ZipFile

from flask import Blueprint, Response
from msgspec import Struct

from sunbright.pages.style import PageStyle
from sunbright.publish.output import page_files
from sunbright.publish.render import FORMATS, rendered
from sunbright.rules.errors import SunbrightError, one_of
from sunbright.rules.state import state_of
from sunbright.rules.text import one_line
from sunbright.scene.lock import PRESS_LOCK
from sunbright.store.shelf import read_journey
from sunbright.store.stems import file_stem
from sunbright.web.mends import worded
from sunbright.web.wire import given_font, sent, shelved

routes = Blueprint("downloads", __name__)


class _Order(Struct, frozen=True):
    paper: str | None = None
    ink: str = ""  # Empty is the setting's own.
    land: str = "full"
    writing: Literal["", "journal", "map"] = ""  # Empty prints a journey as it was set up.

    def style(self) -> PageStyle:
        journal = self.writing == "journal" if self.writing else None
        return PageStyle(self.paper, self.ink or None, self.land, given_font(), journal=journal)


class _Spread(_Order, frozen=True):
    format: str = "pdf"
    no_save: bool = False


class _Zine(_Order, frozen=True):
    names: tuple[str, ...] = ()
    title: str = ""

    def as_typed(self) -> list[str]:
        """The words after `sunbright zine` that ask for the same."""
        words, usual = list(self.names), _Zine()
        for key in ("title", "paper", "ink", "land"):
            if (value := one_line(getattr(self, key) or "")) and value != getattr(usual, key):
                words += [f"--{key}", value]
        return words + {"": [], "journal": ["--journal"], "map": ["--no-journal"]}[self.writing]


def _file(name: str, data: bytes, warnings: list[str]) -> Response:
    headers = {"Sunbright-File": quote(name), "Sunbright-Warning": quote(" ".join(map(worded, warnings)))}
    return Response(data, mimetype="application/octet-stream", headers=headers)


@routes.post("/journeys/<name>/download")
def spread(name: str) -> Response:
    order, journey = sent(_Spread), read_journey(shelved(name))
    form = one_of(order.format, FORMATS, "format")
    warnings: list[str] = []
    with PRESS_LOCK:
        pages = list(rendered(journey, form, order.style(), warnings.append, not order.no_save))
    stem = file_stem(state_of(journey).label)
    if len(pages) == 1:
        return _file(f"{stem}.{form}", pages[0], warnings)
    # A browser asks before a second download, and a page would be lost to a careless no.
    out = BytesIO()
    with ZipFile(out, "w") as archive:
        for path, page in page_files(Path(f"{stem}.{form}"), pages):
            archive.writestr(path.name, page)
    return _file(f"{stem}.zip", out.getvalue(), warnings)


@routes.post("/zine")
def zine() -> Response:
    # Most visits make none, and the server starts sooner.
    from sunbright.publish.advice import how_to_print
    from sunbright.publish.description import Saved
    from sunbright.publish.zine import Press, Zine, make_zine

    order = sent(_Zine)
    if not order.names:
        raise SunbrightError("A zine needs at least one journey. Tick some on the shelf.")
    pages = [Saved(read_journey(shelved(name))) for name in order.names]
    wanted, name = Zine(pages, order.style(), order.as_typed(), order.title), file_stem(order.title, "zine")
    warnings: list[str] = []
    with PRESS_LOCK:
        bound = make_zine(wanted, Press(warnings.append))
    response = _file(f"{name}.pdf", bound.files[0], warnings)
    steps = how_to_print([Path(name)], bound.pages, wanted.binding)
    response.headers["Sunbright-Steps"] = quote("\n".join(map(worded, steps)))
    return response
