"""How to print and fold the very file that was made."""

from collections.abc import Sequence
from pathlib import Path

from sunbright.pages.imposition import SHEETS, Sheet
from sunbright.publish.binding import Binding
from sunbright.rules.errors import Remark
from sunbright.rules.page_format import A6, PageFormat
from sunbright.rules.text import counted

_THICKEST_FOLD = 64  # Pages: sixteen leaves of office paper.
_TRUE_SIZE = "at actual size (100%, not “fit to page”)"


def _printing(files: Sequence[Path], binding: Binding) -> list[str]:
    if binding.duplex:
        return [f"Print on both sides, flipping on the {binding.edge} edge, {_TRUE_SIZE}."]
    lead = "last" if binding.reverse_backs else "first"
    return [
        f"Print {files[0].name} on one side, {_TRUE_SIZE}.",
        f"Turn the sheets over on their {binding.edge} edge, and load them so that the {lead} goes in first.",
        f"Print {files[1].name} on the blank sides. Try one sheet first: printers differ in how they feed.",
    ]


def _booklet(files: Sequence[Path], pages: int, binding: Binding) -> list[str]:
    sheet = binding.sheet
    sheets = pages // sheet.pages
    steps = _printing(files, binding)
    if sheets > 1:
        steps.append("Pile the sheets in order, fronts up, with the cover showing on top.")
    else:
        steps.append("Lay the sheet down with the cover showing.")
    if sheet.trimmed:
        steps.append("Trim the waste from round the pages, at the outer solid marks.")
    if sheet.leaves == 2:
        steps.append("Cut across at the solid marks. Lay the half that shows the cover on the other half.")
    elif sheet.leaves == 4:
        order = "top left, with the cover, on top; then top right, bottom left and bottom right"
        steps.append(f"Cut in four at the solid marks, and stack the quarters: {order}.")
    steps.append("Fold at the dashed marks with the cover outside, and staple twice through the fold.")
    lines = [f"{pages} pages on {counted(sheets, 'sheet')} of {sheet.name}."]
    if sheet.scale != 1:
        lines[0] += f" The pages are already scaled to {sheet.scale:.0%} to fit it."
    lines += [f"  {n}. {step}" for n, step in enumerate(steps, 1)]
    if pages > _THICKEST_FOLD:
        hint = "Make several smaller zines, or take --layout pages to a print shop."
        lines.append(Remark(f"More than {_THICKEST_FOLD} pages will hardly fold.", hint, "journeys"))
    return lines


def _mini(sheet: Sheet) -> list[str]:
    steps = (
        f"Print on one side, {_TRUE_SIZE}.",
        "Crease it in half both ways, and bring each short edge to the middle. Open it out: eight panels.",
        "Fold the short edges together, print outside, and cut along the solid line from the fold.",
        "Open it, fold the long edges together, and push the ends inwards until the slit opens and shuts.",
        "Wrap the pages round, with the cover outside. The back cover shows these steps.",
    )
    return [f"8 pages on one sheet of {sheet.name}.", *(f"  {n}. {step}" for n, step in enumerate(steps, 1))]


def _single_sheets(paper: str | None, page: PageFormat) -> str:
    if paper in (None, "a5") or page.zoom > 1:
        return f"Print on one side, {_TRUE_SIZE}. Fold each down the middle."
    return f"Print on one side, {_TRUE_SIZE}. Cut at the solid marks and fold at the dashed ones."


def how_to_print(files: Sequence[Path], pages: int, binding: Binding) -> list[str]:
    if binding.layout == "booklet":
        return _booklet(files, pages, binding)
    if binding.layout == "mini":
        return _mini(binding.sheet)
    if binding.layout == "pages":
        page = binding.page
        bleed = (
            f"{binding.bleed:g} mm of bleed and a trim box" if binding.bleed else "no bleed (--bleed adds it)"
        )
        return [
            f"{pages} {page.name} pages ({page.page_width:g} x {page.height:g} mm) in reading order,"
            f" covers included, with {bleed}.",
            "Ask a print shop for a saddle-stitched booklet. To fold one at home, use --layout booklet.",
        ]
    paper = SHEETS[binding.paper or "a5"].name
    if binding.page != A6 and binding.paper in (None, "a5"):
        paper = f"{binding.page.width:g} x {binding.page.height:g} mm"
    return [
        f"{counted(pages, 'spread')}, one to a sheet of {paper}.",
        _single_sheets(binding.paper, binding.page),
    ]


def how_to_use_loose(
    form: str | None, paper: str | None, page: PageFormat = A6, dpi: int | None = None
) -> list[str]:
    """For a folder of files in this `form`, or with none, for a contact sheet alone."""
    choosing = "To make one of the contact sheet’s maps, give sunbright spread the --seed or --map under it."
    if form is None:
        return [choosing]
    size = f"{page.width:g} x {page.height:g} mm" + (f" at {dpi or 300} dpi" if form == "png" else "")
    return [f"Each spread is {size}.", _single_sheets(paper, page), choosing]
