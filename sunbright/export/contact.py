"""A contact sheet: many maps, small, in one picture."""

from collections.abc import Sequence

from PIL import Image

from sunbright.export.formats import About, pdf_of
from sunbright.export.png import check_pixels, png_bytes, rasterise
from sunbright.scene.marks import Scene

COLUMNS, PER_SHEET = 4, 24
_DPI = 80
_GAP = 10  # Pixels.
_GROUND = (222, 218, 210)


def thumbnail(scene: Scene, dpi: int | None = None) -> Image.Image:
    """Drawn at twice the size and reduced, as hairlines would otherwise clog."""
    dpi = dpi or _DPI
    check_pixels(COLUMNS * scene.width, PER_SHEET / COLUMNS * scene.height, dpi)
    return next(rasterise(pdf_of([scene], About("")), 2 * dpi)).reduce(2)


def contact_sheet(thumbnails: Sequence[Image.Image], dpi: int | None = None) -> bytes:
    width = max(image.width for image in thumbnails) + _GAP
    height = max(image.height for image in thumbnails) + _GAP
    columns, rows = min(COLUMNS, len(thumbnails)), -(-len(thumbnails) // COLUMNS)
    sheet = Image.new("RGB", (columns * width + _GAP, rows * height + _GAP), _GROUND)
    for n, image in enumerate(thumbnails):
        sheet.paste(image, (_GAP + n % COLUMNS * width, _GAP + n // COLUMNS * height))
    return png_bytes(sheet, dpi or _DPI)
