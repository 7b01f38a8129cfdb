"""A zine as a download, with the steps for printing it."""

from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Literal
from urllib.parse import quote
from zipfile import ZipFile

from flask import Response
from msgspec import Struct, field
from msgspec.structs import replace

from sunbright.scene.lock import PRESS_LOCK
from sunbright.store.stems import file_stem
from sunbright.web.mends import worded

if TYPE_CHECKING:
    from sunbright.publish.description import Zine


class Printer(Struct, frozen=True):
    """What the fields of printer.js send."""

    destination: Literal["", "shop", "riso", "screen", "store"] = field(default="", name="for")
    printer: Literal["duplex", "one-sided", "face-up"] = "duplex"
    spot: str = ""

    def applied(self, zine: "Zine") -> "Zine":
        duplex, face_up, spot = self.printer == "duplex", self.printer == "face-up", self.spot or zine.spot
        typed = ["--for", self.destination] if self.destination else []
        if self.spot:
            typed += ["--spot", self.spot]
        if face_up:
            typed.append("--reverse-backs")
        elif not duplex:
            typed.append("--no-duplex")
        again = [*zine.again, *typed] if zine.again else ()
        zine = replace(zine, destination=self.destination or None, spot=spot, again=again)
        return replace(zine, duplex=duplex, reverse_backs=face_up)


def file_response(name: str, data: bytes, warnings: list[str]) -> Response:
    headers = {"Sunbright-File": quote(name), "Sunbright-Warning": quote(" ".join(map(worded, warnings)))}
    return Response(data, mimetype="application/octet-stream", headers=headers)


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    """A browser asks before a second download, and a file would be lost to a careless no."""
    out = BytesIO()
    with ZipFile(out, "w") as archive:
        for name, data in files:
            archive.writestr(name, data)
    return out.getvalue()


def zine_response(zine: "Zine") -> Response:
    """One PDF; or a zip of several files, and of the steps, which the page is sent too."""
    # Most visits make none, and the server starts sooner.
    from sunbright.publish.handover import file_names, what_next
    from sunbright.publish.zine import Press, make_zine

    warnings: list[str] = []
    with PRESS_LOCK:
        bound = make_zine(zine, Press(warnings.append))
    stem = file_stem(zine.title, "zine")
    names = file_names(bound, stem)
    steps = "\n".join(map(worded, what_next([Path(name) for name in names], bound)))
    whole = f"{stem}-{zine.destination}" if zine.destination else stem
    if len(names) == 1:
        response = file_response(f"{whole}.pdf", bound.files[0], warnings)
    else:
        files = [*zip(names, bound.files, strict=True), ("read-me.txt", f"{steps}\n".encode())]
        response = file_response(f"{whole}.zip", zipped(files), warnings)
    response.headers["Sunbright-Steps"] = quote(steps)
    return response
