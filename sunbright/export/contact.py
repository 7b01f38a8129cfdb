"""A contact sheet: many maps small, each above the words that make it again."""

from collections.abc import Sequence

from msgspec.structs import replace
from PIL import Image

from sunbright.export.formats import About, pdf_of
from sunbright.export.png import png_bytes, rasterise
from sunbright.scene.marks import Scene
from sunbright.scene.typeset import Typesetter

COLUMNS, PER_SHEET = 4, 24
_DPI = 80
_GAP = 10  # Pixels.
_GROUND = (222, 218, 210)
_CAPTION_POINTS, _CAPTION_PITCH = 22, 9.0


def thumbnail(scene: Scene, caption: str, setter: Typesetter) -> Image.Image:
    """The caption is set like the page's own text, so that a seed in any script can be read."""
    lines = setter.wrap(caption, "bold", _CAPTION_POINTS, scene.width - 14)
    marks = list(scene.marks)
    for n, words in enumerate(lines):
        marks += setter.set(words, 7, scene.height + 4 + n * _CAPTION_PITCH, "bold", _CAPTION_POINTS)
    captioned = replace(scene, marks=marks, height=scene.height + len(lines) * _CAPTION_PITCH + 1)
    # Drawn at twice the size and reduced, as hairlines would otherwise clog.
    return next(rasterise(pdf_of([captioned], About(caption)), 2 * _DPI)).reduce(2)


def contact_sheet(thumbnails: Sequence[Image.Image]) -> bytes:
    width = max(image.width for image in thumbnails) + _GAP
    height = max(image.height for image in thumbnails) + _GAP
    columns, rows = min(COLUMNS, len(thumbnails)), -(-len(thumbnails) // COLUMNS)
    sheet = Image.new("RGB", (columns * width + _GAP, rows * height + _GAP), _GROUND)
    for n, image in enumerate(thumbnails):
        sheet.paste(image, (_GAP + n % COLUMNS * width, _GAP + n // COLUMNS * height))
    return png_bytes(sheet, _DPI)
