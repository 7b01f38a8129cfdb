"""One journey to a file."""

from collections.abc import Callable, Sequence
from pathlib import Path

from sunbright.export.paper import on_paper
from sunbright.export.pdf import Book
from sunbright.export.plate import engrave
from sunbright.pages.journey import journey_scenes
from sunbright.pages.style import PageStyle
from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import Journey
from sunbright.rules.state import State, state_of
from sunbright.rules.text import counted
from sunbright.scene.lock import PRESS_LOCK
from sunbright.scene.marks import Scene
from sunbright.scene.typeset import Typesetter, missing_warning
from sunbright.store.files import file_stem, unclaimed, write_whole

FORMATS = ("pdf", "png", "svg", "md")
OUTPUT = Path("output")

Warn = Callable[[str], None]


def format_of(path: Path) -> str:
    ending = path.suffix.lower().removeprefix(".")
    if ending not in FORMATS:
        found = f"the ending {path.suffix}" if path.suffix else "no ending"
        raise SunbrightError(
            f"{path} has {found}, which is no format. End the name in .pdf, .png, .svg or .md."
        )
    return ending


def title_of(state: State) -> str:
    return state.title or f"Journey {state.route.seed}"


def _pdf(state: State, scenes: Sequence[Scene], save: bytes | None) -> bytes:
    subject = f"A Sunbright journey of {counted(state.route.passages, 'Passage')}, seed {state.route.seed}"
    with PRESS_LOCK:
        book = Book(title_of(state), state.headings["traveller"], subject)
        for scene in scenes:
            book.page(scene.width, scene.height)
            book.place(engrave(scene))
        if save:
            book.attach(save)
        return book.finish()


def rendered(journey: Journey, form: str, style: PageStyle, warn: Warn, carry: bool = True) -> list[bytes]:
    """One file's bytes for PDF and Markdown; a file for each spread in PNG and SVG.

    With `carry`, a PDF holds the journey, so that it can be played on from there.
    """
    if form == "md":
        from sunbright.export.markdown import markdown

        return [markdown(journey).encode()]
    state, setter = state_of(journey), Typesetter(style.font)
    scenes = [on_paper(scene, style.paper or "a5") for scene in journey_scenes(journey, style, setter)]
    if setter.missing:
        warn(missing_warning(setter.missing))
    if form == "svg":
        from sunbright.export.svg import svg

        return [svg(scene, title_of(state)).encode() for scene in scenes]
    if form == "png":
        from sunbright.export.png import png_bytes, rasterise

        return [png_bytes(image) for image in rasterise(_pdf(state, scenes, None), grey=style.ink == "black")]
    if not carry:
        return [_pdf(state, scenes, None)]
    from sunbright.store.save import encode

    return [_pdf(state, scenes, encode(Journey(journey.setup, journey.log)))]


def page_names(path: Path, pages: int) -> list[Path]:
    return [path, *(path.with_stem(f"{path.stem}-page-{n}") for n in range(2, pages + 1))]


def render_to(
    journey: Journey, path: Path | None, style: PageStyle, warn: Warn, carry: bool = True
) -> list[Path]:
    """Returns the files written. With no path, a PDF goes to output/ and overwrites no other page."""
    pages = rendered(journey, format_of(path) if path else "pdf", style, warn, carry)
    path = path or unclaimed(OUTPUT / f"{file_stem(title_of(state_of(journey)))}.pdf", pages[0])
    files = dict(zip(page_names(path, len(pages)), pages, strict=True))
    write_whole(files)
    return list(files)
