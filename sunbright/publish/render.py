"""One journey to a file."""

from collections.abc import Callable
from pathlib import Path

from sunbright.export.formats import About, exported
from sunbright.export.paper import on_paper
from sunbright.pages.journey import journey_scenes
from sunbright.pages.style import PageStyle
from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import Journey
from sunbright.rules.state import State, state_of
from sunbright.rules.text import counted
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


def about(state: State) -> About:
    subject = f"A Sunbright journey of {counted(state.route.passages, 'Passage')}, seed {state.route.seed}"
    return About(state.label, state.headings["traveller"], subject)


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
    if form != "pdf" or not carry:
        return exported(scenes, form, about(state))
    from sunbright.store.save import encode

    return exported(scenes, form, about(state), encode(Journey(journey.setup, journey.log)))


def page_names(path: Path, pages: int) -> list[Path]:
    return [path, *(path.with_stem(f"{path.stem}-page-{n}") for n in range(2, pages + 1))]


def render_to(
    journey: Journey, path: Path | None, style: PageStyle, warn: Warn, carry: bool = True
) -> list[Path]:
    """Returns the files written. With no path, a PDF goes to output/ and overwrites no other page."""
    pages = rendered(journey, format_of(path) if path else "pdf", style, warn, carry)
    path = path or unclaimed(OUTPUT / f"{file_stem(state_of(journey).label)}.pdf", pages[0])
    return write_whole(zip(page_names(path, len(pages)), pages, strict=True))
