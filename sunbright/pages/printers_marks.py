"""Marks to cut and fold by: round a spread at true size on its paper, and on a booklet's sheets."""

from collections.abc import Sequence

from msgspec.structs import replace

from sunbright.pages.imposition import SHEETS, Sheet, sheet_for
from sunbright.pages.scaling import scaled
from sunbright.rules.page_format import PageFormat
from sunbright.scene.marks import Layer, Mark, Path, Points, Scene
from sunbright.scene.moving import moved
from sunbright.scene.shapes import line

LANDSCAPE = {"a4": (297.0, 210.0), "letter": (279.4, 215.9)}
_GAP, _REACH = 3.0, 10.0
_SHORTEST_JOURNAL = 0.85  # Of a page's height.


def on_paper(scene: Scene, paper: str) -> Scene:
    """A5 is the bare spread, whatever its size. Large print fills A4, and is made to fit Letter."""
    if paper not in LANDSCAPE:
        return scene
    width, height = LANDSCAPE[paper]
    if scene.width >= width:
        by = width / scene.width
        marks = scaled(scene.marks, by, 0, (height - scene.height * by) / 2)
        guides = Layer("printers-marks", _ticks(Sheet(paper, width, height, leaves=1), 0))
        return replace(scene, marks=[*marks, guides], width=width, height=height)
    left, top = (width - scene.width) / 2, (height - scene.height) / 2
    cuts, folds = [], []
    for y, down in ((top, -1), (height - top, 1)):
        folds.append(line((width / 2, y + down * _GAP), (width / 2, y + down * _REACH)))
        for x, across in ((left, -1), (width - left, 1)):
            cuts.append(line((x + across * _GAP, y), (x + across * _REACH, y)))
            cuts.append(line((x, y + down * _GAP), (x, y + down * _REACH)))
    guides = Layer("printers-marks", [Path(cuts, 0.15), Path(folds, 0.15, dash=(1.0, 1.0))])
    return Scene([*(moved(mark, left, top) for mark in scene.marks), guides], width, height, scene.colour)


def journal_height(page: PageFormat, paper: str | None) -> float | None:
    """What this paper, upright, leaves for a journal under the map. None if they cannot share it."""
    if paper not in LANDSCAPE or page.small:
        return None
    left = SHEETS[paper].height - page.height
    fits = page.width <= SHEETS[paper].width and left >= _SHORTEST_JOURNAL * page.height
    return min(page.height, left) if fits else None


def with_journal_under(scenes: Sequence[Scene], paper: str) -> Scene:
    """The map and its journal on one upright sheet, with marks to part them by."""
    (chart, journal), sheet = scenes, SHEETS[paper]
    left, spare = (sheet.width - chart.width) / 2, sheet.height - chart.height - journal.height
    cut = chart.height + spare / 2
    marks = [moved(mark, left, 0) for mark in chart.marks]
    marks += [moved(mark, left, chart.height + spare) for mark in journal.marks]
    guides = Layer("printers-marks", _ticks(sheet, cut))
    return Scene([*marks, guides], sheet.width, sheet.height, chart.colour)


def _ticks(sheet: Sheet, middle: float) -> list[Path]:
    """Short ticks in the pages' own margins: a ruled line would show wherever the knife strayed."""
    fold = sheet.width / 2
    folds = [line((fold, 1.5), (fold, 5)), line((fold, sheet.height - 1.5), (fold, sheet.height - 5))]
    cuts = []
    if sheet.leaves == 2:
        folds.append(line((fold, middle - 4.5), (fold, middle + 4.5)))
        spans = ((2, 14), (fold - 3, fold + 3), (sheet.width - 14, sheet.width - 2))
        cuts = [line((left, middle), (right, middle)) for left, right in spans]
    return [Path(cuts, 0.15), Path(folds, 0.15, dash=(0.7, 0.7))]


def _small_ticks(sheet: Sheet) -> list[Path]:
    """At each end of every cut and fold, and where they meet. All lie in blank margins or on waste."""
    (width, depth), (x, y) = sheet.cell, sheet.middle(0)
    xs = [x + (n - 0.5) * width for n in range(sheet.across + 1)]
    ys = [y + (n - 0.5) * depth for n in range(sheet.down + 1)]
    folds = [x + n * width for n in range(sheet.across)]

    def upright(at: Sequence[float]) -> list[Points]:
        spans = [(max(1.5, y - 4.5), min(sheet.height - 1.5, y + 4.5)) for y in ys]
        return [line((x, top), (x, bottom)) for x in at for top, bottom in spans]

    cuts = upright([x for x in xs if 1 < x < sheet.width - 1])
    spans = [(max(1.5, x - 9), min(sheet.width - 1.5, x + 9)) for x in xs]
    cuts += [line((left, y), (right, y)) for y in ys if 1 < y < sheet.height - 1 for left, right in spans]
    return [Path(cuts, 0.15), Path(upright(folds), 0.15, dash=(0.7, 0.7))]


def booklet_marks(sheet: Sheet) -> Scene:
    ticks = _small_ticks(sheet) if sheet.page.small else _ticks(sheet, sheet.height / 2)
    return Scene(ticks, sheet.width, sheet.height)


def mini_marks(sheet: Sheet) -> Scene:
    """The slit alone: every fold is found by bringing edge to edge."""
    y = sheet.height / 2
    return Scene(
        [Path([line((sheet.width / 4, y), (sheet.width * 3 / 4, y))], 0.15)], sheet.width, sheet.height
    )


def ganged(scenes: Sequence[Scene], paper: str, page: PageFormat) -> list[Scene]:
    """Small spreads, as many to a sheet as it holds."""
    sheet, sheets = sheet_for(paper, page), []
    for first in range(0, len(scenes), sheet.leaves):
        marks: list[Mark] = [Layer("printers-marks", _small_ticks(sheet))]
        for n, scene in enumerate(scenes[first : first + sheet.leaves]):
            x, y = sheet.middle(n)
            marks += [moved(mark, x - scene.width / 2, y - scene.height / 2) for mark in scene.marks]
        sheets.append(Scene(marks, sheet.width, sheet.height, scenes[first].colour))
    return sheets
