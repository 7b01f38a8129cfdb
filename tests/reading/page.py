"""A page as bare ink, taken from a Scene or from a PDF. Measures are mm from the top left."""

from ctypes import c_float, c_int, c_uint
from math import atan2, degrees
from typing import NamedTuple

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium
import shapely

from sunbright.scene.marks import Layer, Path, Stamp

MM = 25.4 / 72
_STYLES = {"Caveat": "hand", "Italic": "italic", "Bold": "bold"}  # By a word in the font's name.


class Run(NamedTuple):
    """Words, from the left end of their baseline."""

    text: str
    x: float
    y: float
    font: str
    ink: str
    turn: float

    @property
    def point(self):
        return shapely.Point(self.x, self.y)


class Shape(NamedTuple):
    """Lines in one style. `stroke` and `fill` are inks, or None."""

    lines: list
    stroke: str | None
    fill: str | None
    dashed: bool

    @property
    def outline(self):
        return shapely.multipoints(np.concatenate(self.lines)).convex_hull


class Sign(NamedTuple):
    """Shapes that are stamped together. A PDF does not keep the `name` of the drawing."""

    shapes: list
    x: float
    y: float
    name: str = ""

    @property
    def point(self):
        return shapely.Point(self.x, self.y)


class Page(NamedTuple):
    runs: list
    shapes: list
    signs: list
    width: float
    height: float

    def within(self, left=0, top=0, right=np.inf, bottom=np.inf):
        """The page with only the words and signs that start in this box."""
        runs, signs = (
            [one for one in things if left <= one.x < right and top <= one.y < bottom]
            for things in (self.runs, self.signs)
        )
        return self._replace(runs=runs, signs=signs)

    def halves(self):
        return [self.within(right=self.width / 2), self.within(left=self.width / 2)]

    def find(self, text):
        return next((run for run in self.runs if run.text == text), None)

    def set_in(self, font, ink=None):
        return [run for run in self.runs if run.font == font and ink in (None, run.ink)]


def lines_of(runs):
    """Level runs, gathered into lines from the top, each from the left."""
    lines = []
    for run in sorted(runs, key=lambda run: run.y):
        if not lines or run.y - lines[-1][0].y > 1:
            lines.append([])
        lines[-1].append(run)
    return [sorted(line, key=lambda run: run.x) for line in lines]


def words_of(runs):
    return " ".join(run.text for line in lines_of(runs) for run in line)


def nearest(things, place):
    return min(things, key=lambda thing: thing.point.distance(place))


def is_round(line):
    points = np.concatenate([line, (line[1:] + line[:-1]) / 2])  # A box's corners alone lie on a circle.
    reach = np.hypot(*(points - (line.min(axis=0) + line.max(axis=0)) / 2).T)
    return len(line) > 10 and reach.min() > 0.93 * reach.max()


def _placed(points, matrix):
    a, b, c, d, x, y = matrix
    return points @ np.array([[a, b], [c, d]]) + (x, y)


def _shape(path, matrix=(1, 0, 0, 1, 0, 0)):
    lines = [_placed(line, matrix) for line in path.lines]
    return Shape(lines, path.ink if path.width else None, path.fill, bool(path.dash))


def from_scene(scene):
    """The land is left out: it is many marks, and states no fact."""
    marks = [
        inner
        for mark in scene.marks
        for inner in (mark.marks if isinstance(mark, Layer) and mark.name != "land" else [mark])
    ]
    signs = []
    for stamp in (mark for mark in marks if isinstance(mark, Stamp)):
        turn = stamp.scale * np.exp(1j * np.radians(stamp.turn))
        matrix = (turn.real, turn.imag, -turn.imag, turn.real, stamp.x, stamp.y)
        shapes = [_shape(path, matrix) for path in stamp.symbol.paths]
        signs.append(Sign(shapes, stamp.x, stamp.y, stamp.symbol.name))
    runs = [Run(t.text.strip(), t.x, t.y, t.font, t.ink, t.turn) for t in scene.texts() if t.text.strip()]
    shapes = [_shape(mark) for mark in marks if isinstance(mark, Path) and len(mark.lines)]
    return Page(runs, shapes, signs, scene.width, scene.height)


def _ink(thing, get_colour):
    red, green, blue, alpha = (c_uint() for _ in range(4))
    get_colour(thing, red, green, blue, alpha)
    return {(0, 0, 0): "black", (255, 255, 255): "white"}.get((red.value, green.value, blue.value), "red")


def _pdf_shape(path, matrix):
    lines, x, y, fills, strokes = [], c_float(), c_float(), c_int(), c_int()
    for n in range(pdfium.FPDFPath_CountSegments(path)):
        segment = pdfium.FPDFPath_GetPathSegment(path, n)
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        if pdfium.FPDFPathSegment_GetType(segment) == pdfium.FPDF_SEGMENT_MOVETO:
            lines.append([])
        if not (pdfium.FPDFPathSegment_GetClose(segment) and lines[-1][0] == (x.value, y.value)):
            lines[-1].append((x.value, y.value))
    pdfium.FPDFPath_GetDrawMode(path, fills, strokes)
    return Shape(
        [_placed(np.array(line), matrix.get()) for line in lines],
        _ink(path, pdfium.FPDFPageObj_GetStrokeColor) if strokes.value else None,
        _ink(path, pdfium.FPDFPageObj_GetFillColor) if fills.value else None,
        pdfium.FPDFPageObj_GetDashCount(path) > 0,
    )


def _pdf_run(text, matrix):
    name = text.get_font().get_base_name()
    font = next((style for word, style in _STYLES.items() if word in name), "text")
    ink, turn = _ink(text, pdfium.FPDFPageObj_GetFillColor), degrees(atan2(matrix.b, matrix.a))
    return Run(text.extract().strip(), matrix.e, matrix.f, font, ink, turn)


def _pdf_page(sheet):
    width, height = (side * MM for side in sheet.get_size())
    page, letters = Page([], [], [], width, height), sheet.get_textpage()
    matrices = [pypdfium2.PdfMatrix(MM, 0, 0, -MM, 0, height)]  # Of the page, and each form gone into.
    for thing in sheet.get_objects(textpage=letters):
        matrix = thing.get_matrix().multiply(matrices[thing.level])
        if thing.type == pdfium.FPDF_PAGEOBJ_FORM:
            matrices[thing.level + 1 :] = [matrix]
            if thing.level:
                page.signs.append(Sign([], matrix.e, matrix.f))
        elif thing.type == pdfium.FPDF_PAGEOBJ_PATH:
            (page.signs[-1] if thing.level > 1 else page).shapes.append(_pdf_shape(thing, matrix))
        elif thing.type == pdfium.FPDF_PAGEOBJ_TEXT and (run := _pdf_run(thing, matrix)).text:
            page.runs.append(run)
    return page


def from_pdf(data, which=slice(None)):
    """Slow for a page with land."""
    with pypdfium2.PdfDocument(data) as document:
        return [_pdf_page(document[n]) for n in range(len(document))[which]]


def table(page, headings):
    """The handwriting under these headings, as a list of cells for each line."""
    heads = [page.find(heading) for heading in headings]
    rows = []
    for line in lines_of(run for run in page.set_in("hand") if run.y > heads[0].y):
        cells = [[] for _ in heads]
        for run in line:
            if run.x > heads[0].x - 1:
                cells[sum(run.x > head.x - 1 for head in heads) - 1].append(run)
        if any(cells):
            rows.append([words_of(cell) for cell in cells])
    return rows


def unwrapped(rows, key):
    """A line with nothing in the `key` column carries on the row above."""
    whole = []
    for row in rows:
        whole.append(
            row if row[key] else [" ".join(pair).strip() for pair in zip(whole.pop(), row, strict=True)]
        )
    return whole
