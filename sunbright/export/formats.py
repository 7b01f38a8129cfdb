"""Scenes to the bytes of PDF, PNG or SVG files."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from sunbright.export.pdf import Book
from sunbright.export.plate import engrave
from sunbright.scene.lock import PRESS_LOCK
from sunbright.scene.marks import Scene


class About(Struct, frozen=True):
    """What a file says of itself."""

    title: str
    author: str = ""
    subject: str = ""
    command: str = ""  # That makes it again. A PDF has this as its keywords, which every viewer shows.
    language: str = "en"


def pdf_of(scenes: Sequence[Scene], about: About, save: bytes | None = None) -> bytes:
    with PRESS_LOCK:
        book = Book(about.title, about.author, about.subject, about.command, about.language)
        for scene in scenes:
            book.page(scene.width, scene.height)
            book.place(engrave(scene))
        if save:
            book.attach(save)
        return book.finish()


def exported(
    scenes: Sequence[Scene], form: str, about: About, save: bytes | None = None, dpi: int | None = None
) -> Iterable[bytes]:
    """One PDF, which carries the `save` if there is one; or a PNG or SVG for each scene, made in its turn."""
    if form == "svg":
        from sunbright.export.svg import svg

        return (svg(scene, about.title).encode() for scene in scenes)
    if form == "png":
        from sunbright.export.png import DPI, check_pixels, pngs

        dpi = dpi or DPI
        for scene in scenes:
            check_pixels(scene.width, scene.height, dpi)
        return pngs(pdf_of(scenes, about), dpi, scenes[0].black)
    return [pdf_of(scenes, about, save)]
