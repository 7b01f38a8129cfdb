"""The public functions that touch files."""

import warnings
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path

from sunbright.pages.style import PageStyle
from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import Journey


def save(journey: Journey, path: str | PathLike[str]) -> None:
    """Write the journey as JSON, whole or not at all."""
    from sunbright.store.shelf import write_journey

    write_journey(Path(path), journey)


def load(path: str | PathLike[str]) -> Journey:
    """Read a save, or a PDF that carries one."""
    from sunbright.store.shelf import read_journey

    return read_journey(Path(path))


def render(
    journey: Journey,
    path: str | PathLike[str],
    *,
    paper: str = "a5",
    ink: str | None = None,
    land: str = "full",
    font: str | PathLike[str] | None = None,
    save: bool = True,
    journal: bool | None = None,
    size: str = "a6",
    dpi: int | None = None,
) -> list[Path]:
    """Write a .pdf, .png, .svg or .md, and return the files: PNG and SVG take one for each spread.

    Without `save`, a PDF carries no journey. `journal` overrides the layout that it was set up with.
    `size` is one page's: a6, a5, pocket or a7. `dpi` is a PNG's resolution, 300 by default.
    """
    from sunbright.publish.output import Output
    from sunbright.publish.render import render_to

    style = PageStyle(paper, ink, land, None if font is None else str(font), size, journal, dpi)
    remarks: list[str] = []
    if Path(path).suffix.lower() == ".md" and size != "a6":
        remarks.append("Markdown has no page, so size does nothing.")
    elif Path(path).suffix.lower() == ".md" and style not in [
        PageStyle("a5", one, journal=journal, dpi=dpi) for one in (None, "red")
    ]:
        remarks.append("Markdown has no page, so paper, ink, land and font do nothing.")
    if dpi is not None and Path(path).suffix.lower() != ".png":
        remarks.append("Only a PNG has pixels, so dpi does nothing.")
    files = render_to(journey, Path(path), style, Output(remarks.append, [Path(font)] if font else []), save)
    for remark in remarks:
        warnings.warn(remark, stacklevel=2)
    return files


def bind(
    zine: str | PathLike[str] | Iterable[Journey | Mapping[str, object]],
    path: str | PathLike[str],
    **options: object,
) -> list[Path]:
    """Bind a zine as a .pdf, and return the files written. `for_="riso"` and `"store"` fill a folder.

    `zine` is a zine's file, or its pages: each a journey, or a dict with the keys of a [[page]]. `options`
    are the keys at the head of such a file.
    """
    from sunbright.publish.gather import named_files
    from sunbright.publish.handover import FOLDERS, write_zine
    from sunbright.publish.output import Output
    from sunbright.publish.zine import Press, make_zine
    from sunbright.publish.zine_file import read_zine
    from sunbright.publish.zine_keys import with_options, zine_of_pages

    wanted = with_options(
        read_zine(Path(zine)) if isinstance(zine, str | PathLike) else zine_of_pages(zine), options
    )
    if wanted.destination not in FOLDERS and Path(path).suffix.lower() != ".pdf":
        raise SunbrightError(f"Cannot bind a zine as {path}. End the name in .pdf.")
    remarks: list[str] = []
    output = Output(remarks.append, named_files(wanted))
    files = write_zine(make_zine(wanted, Press(remarks.append)), Path(path), output)
    for remark in remarks:
        warnings.warn(remark, stacklevel=2)
    return files
