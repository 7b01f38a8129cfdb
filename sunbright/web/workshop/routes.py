"""The workshop's routes. No journey is put on the shelf: a map is only ever its seed and its names."""

import re
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import msgspec
from flask import Blueprint, Response, abort, request
from msgspec.structs import replace

from sunbright.game.start import fresh_seed
from sunbright.publish.description import Zine
from sunbright.publish.zine_file import read_zine, zine_text
from sunbright.rules.errors import SunbrightError
from sunbright.rules.text import one_line
from sunbright.tables.worlds import built_in_world, world_names
from sunbright.web.wire import given_font, reply, sent
from sunbright.web.workshop import held, parcel
from sunbright.web.workshop.bench import FILE, Bench, at_bench, new_folder, new_id, write_into, zine_files
from sunbright.web.workshop.edits import Add, AnyEdit, Deal, part_called, put
from sunbright.web.workshop.view import Looks, plainly, view
from sunbright.web.zine_download import file_response, zine_response

routes = Blueprint("workshop", __name__)

_LEAF_DPI = 190
_LINE = re.compile(rf"^{FILE}(, line \d+)?: ")  # A card shows its own page, so the line is not needed.


class _Asked(msgspec.Struct, frozen=True):
    edit: AnyEdit


@routes.errorhandler(SunbrightError)
def _refused(error: SunbrightError) -> Response:
    return reply({"error": plainly(error.cause), "field": error.field}, 400)


def _path(name: str) -> Path:
    """A name is only ever compared with the folders that are there."""
    found = next((path for path in zine_files() if path.parent.name == name), None)
    return found or abort(404, "There is no such zine in the workshop. Choose one under Zines.")


def _read(name: str) -> Bench:
    with at_bench(_path(name)) as bench:
        return bench


def _uploaded() -> dict[str, bytes]:
    request.max_content_length = parcel.MOST_BYTES
    files = {file.filename or "": file.read() for file in request.files.getlist("file")}
    return files or abort(400, "No file came. Choose one.")


def _printable(bench: Bench) -> Zine:
    zine = bench.zine
    return replace(zine, style=replace(zine.style, font=zine.style.font or given_font()))


def _whole(bench: Bench) -> Zine:
    if not (bench.pages or bench.head.count or bench.head.week or bench.head.campaign):
        raise SunbrightError("The zine has no pages yet. Keep a map, or add a page.")
    return _printable(bench)


def _listed(path: Path) -> dict[str, Any]:
    listed = {"id": path.parent.name, "changed": path.stat().st_mtime, "title": "", "entries": None}
    with suppress(SunbrightError):
        zine = read_zine(path, sealed=True)
        listed |= {"title": one_line(zine.title), "entries": len(zine.pages) + (zine.count or 0)}
    return listed


@routes.get("/zines")
def listing() -> Response:
    worlds = [(one.name, one.label) for one in map(built_in_world, world_names())]
    return reply({"zines": [_listed(path) for path in zine_files()], "worlds": worlds})


@routes.post("/zines")
def begin() -> Response:
    folder = new_folder()
    write_into(folder, {FILE: zine_text(Zine(seed=fresh_seed(), page_numbers=True)).encode()})
    with at_bench(folder / FILE) as bench:
        Deal().apply(bench)
        bench.keep("")
    return reply({"id": folder.name})


@routes.post("/zines/open")
def open_file() -> Response:
    return reply({"id": parcel.unpack(_uploaded()).parent.name})


@routes.get("/zines/<name>")
def show(name: str) -> Response:
    return reply(view(_read(name)))


@routes.post("/zines/<name>/edit")
def edit(name: str) -> Response:
    asked = sent(_Asked).edit
    with at_bench(_path(name)) as bench:
        asked.apply(bench)
        bench.keep(asked.doing)
    return reply(view(_read(name)) | {"notice": bench.notice})


@routes.post("/zines/<name>/<any(undo, redo):way>")
def step(name: str, way: str) -> Response:
    with at_bench(_path(name)) as bench:
        bench.step(way)
    return show(name)


@routes.post("/zines/<name>/pictures/<any(cover, page):use>")
def add_pictures(name: str, use: str) -> Response:
    files = _uploaded()
    with at_bench(_path(name)) as bench:
        for given, data in files.items():
            picture = parcel.add_picture(bench, given, data)
            if use == "cover":
                put(bench, "", "cover", picture)
            else:
                Add(new_id(), {"image": picture}).apply(bench)
        bench.keep("picture")
    return show(name)


@routes.post("/zines/<name>/missing")
def supply(name: str) -> Response:
    if not parcel.supply(_read(name).zine, _uploaded()):
        raise SunbrightError("None of those has the name of a file that is missing.")
    return show(name)


def _told(key: str, made: held.Proof) -> Response:
    warnings = [_LINE.sub("", plainly(getattr(one, "cause", one))) for one in made.facts["warnings"]]
    return reply(made.facts | {"picture": key if made.data else "", "warnings": warnings})


@routes.get("/zines/<name>/proofs/<page>")
def proof(name: str, page: str) -> Response:
    from sunbright.web.workshop import proofs  # Most visits make no zine, and the server starts sooner.

    bench = _read(name)
    zine, key = _printable(bench), Looks(bench).of(page)
    try:
        if page == "cover":
            return _told(key, held.proof(key, partial(proofs.of_cover, zine)))
        return _told(key, held.proof(key, partial(proofs.of_part, zine, part_called(bench, page))))
    except SunbrightError as error:
        return _told(key, held.Proof(b"", {"warnings": [error.cause]}))


@routes.get("/zines/<name>/leaves")
def leaves(name: str) -> Response:
    from sunbright.web.workshop import proofs

    bench = _read(name)
    key = Looks(bench).whole()
    return _told(key, held.proof(key, partial(proofs.of_whole, _whole(bench))))


@routes.get("/proofs/<key>.png")
@routes.get("/proofs/<key>/<int:page>.png")
def picture(key: str, page: int | None = None) -> Response:
    from sunbright.web.workshop import proofs

    made = held.held(key) or abort(404)
    data = (
        made.data
        if page is None
        else "spreads" in made.facts and proofs.page_picture(made.data, page, _LEAF_DPI)
    )
    headers = {"Cache-Control": "private, max-age=3600"}
    return Response(data or abort(404), mimetype="image/png", headers=headers)


@routes.post("/zines/<name>/file")
def save(name: str) -> Response:
    with at_bench(_path(name)) as bench:
        return file_response(*parcel.pack(bench), [])


@routes.post("/zines/<name>/download")
def download(name: str) -> Response:
    response = zine_response(_whole(_read(name)))
    response.headers["Sunbright-Warning"] = quote(plainly(unquote(response.headers["Sunbright-Warning"])))
    return response
