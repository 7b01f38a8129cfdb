"""Names and writes the files of a bound zine, and says what to do with them."""

import os
from collections.abc import Sequence
from pathlib import Path

from sunbright.publish.advice import how_to_print
from sunbright.publish.description import Zine
from sunbright.publish.destinations import PROOF
from sunbright.publish.output import Output, contents_of
from sunbright.publish.render import OUTPUT
from sunbright.publish.zine import Bound
from sunbright.rules.errors import Remark, SunbrightError
from sunbright.rules.ink import name_of_ink
from sunbright.rules.text import counted
from sunbright.store.files import numbered, write_new
from sunbright.store.stems import file_stem

FOLDERS = ("riso", "store")


def file_names(bound: Bound, stem: str = "") -> list[str]:
    return [(stem or file_stem(bound.title, "zine")) + ending for ending in bound.endings]


def _to_folder(bound: Bound, folder: Path, output: Output) -> list[Path]:
    written = output.write(zip((folder / name for name in file_names(bound)), bound.files, strict=True))
    alike = folder.glob(f"{file_stem(bound.title, 'zine')}-*{written[0].suffix}")
    if others := sorted(path.name for path in alike if path not in written):
        output.warn(f"{folder} also holds {', '.join(others)}, which this run did not make.")
    return written


def write_zine(bound: Bound, path: Path | None, output: Output) -> list[Path]:
    """`path` is a folder for those destinations that fill one. With none, nothing is overwritten."""
    stem = "-".join(filter(None, [file_stem(bound.title, "zine"), bound.zine.destination]))
    if bound.zine.destination in FOLDERS:
        free = (one for one in numbered(OUTPUT / stem) if not os.path.lexists(one))
        return _to_folder(bound, path or next(free), output)
    sides = [ending.removesuffix(".pdf") for ending in bound.endings]
    if not path:
        # Fronts and backs take the same number, so that two zines' halves cannot be mixed up.
        return write_new(OUTPUT / f"{stem}.pdf", bound.files, sides)
    names = [output.check(path.with_stem(path.stem + side)) for side in sides]
    for name in names:
        if name != path and name.is_file() and b"/Subject (A Sunbright zine" not in contents_of(name):
            raise SunbrightError(f"{name} is no zine, and is left as it is. Give a new name.")
    return output.write(zip(names, bound.files, strict=True))


def _for_shop(bound: Bound, zine: Zine) -> list[str]:
    from sunbright.export.cmyk import cmyk_of

    page, colours = zine.binding.page, bound.inks[1:]
    if not colours:
        inks = "It has one ink, black."
    elif zine.spot:
        inks = f"It has two inks: black, and the spot colour {zine.spot}. Any pictures are grey."
    else:
        mixed = [f"{name_of_ink(one)} is " + "C{} M{} Y{} K{}".format(*cmyk_of(one)) for one in colours]
        cause = f"It is CMYK: black is on the black plate alone, and {'; '.join(mixed)}."
        inks = Remark(cause, "For two inks, name the second with --spot.", "spot")
    return [
        f"{bound.pages} pages of {page.page_width:g} x {page.height:g} mm in reading order, covers included,"
        f" with {zine.bleed:g} mm of bleed, by the rules of PDF/X-1a.",
        inks,
        "Ask for a saddle-stitched booklet, and for a proof: no validator or press has checked this file.",
    ]


def _for_riso(files: Sequence[Path], bound: Bound, zine: Zine) -> list[str]:
    proof = next(path.name for path in files if path.name.endswith(PROOF))
    lines = [
        f"Each ink has its own grey PDF: {', '.join(map(name_of_ink, bound.inks))}. Large solids are tinted"
        f" to 85%. {proof} shows the result, and is not for printing."
    ]
    if len(bound.inks) > 1:
        lines.append("Print the lightest ink first and black last, letting each dry. Never rescale one.")
    return lines + how_to_print([Path("the fronts"), Path("the backs")], bound.pages, zine.binding)


def what_next(files: Sequence[Path], bound: Bound) -> list[str]:
    lines = _how_to_use(files, bound)
    if bound.padding and bound.zine.destination != "store":
        lines.append(
            f"The {bound.padding} pages before the back cover are padding, to fill the last sheet. Another"
            " layout, paper or destination may need more or fewer."
        )
    return lines


def _how_to_use(files: Sequence[Path], bound: Bound) -> list[str]:
    zine = bound.zine
    match zine.destination:
        case "shop":
            return _for_shop(bound, zine)
        case "riso":
            return _for_riso(files, bound, zine)
        case "screen":
            spreads = counted(bound.pages // 2 - 1, "spread")
            return [
                f"The cover, {spreads} and the back. On a tablet, write on it in any app that marks up PDFs."
            ]
        case "store":
            return [f"A 630 x 500 cover picture, the front cover and {counted(len(files) - 2, 'spread')}."]
    return how_to_print(files, bound.pages, zine.binding)
