"""PNG is the PDF, rasterised."""

from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from math import ceil

import pypdfium2
from PIL.Image import Image

from sunbright.rules.errors import SunbrightError
from sunbright.scene.lock import PRESS_LOCK

DPI = 300
_HAIRLINE_DPI = 250
_MOST_PIXELS = 89_000_000  # Pillow, like many programs, is wary of opening more.


def check_pixels(width: float, height: float, dpi: float) -> None:
    """For a picture of this size in mm."""
    most = int(25.4 * (_MOST_PIXELS / (width * height)) ** 0.5)
    if dpi > most:
        cause = f"At {dpi:g} dpi, a picture of {width:.0f} x {height:.0f} mm is too large to open."
        raise SunbrightError(cause, f"Give --dpi {most} or less, or take a PDF.", field="dpi")


def rasterise(pdf: bytes, dpi: float = DPI, grey: bool = False, first: int = 0) -> Iterator[Image]:
    """An image of each page, made when it is asked for: one takes 17 MB, and notes may run to hundreds."""
    with PRESS_LOCK:
        document = pypdfium2.PdfDocument(pdf)
        pages = len(document)
    try:
        for n in range(first, pages):
            with PRESS_LOCK, closing(document[n]) as page:
                image = page.render(scale=dpi / 72, grayscale=grey).to_pil().copy()
            yield image
    finally:
        with PRESS_LOCK:
            document.close()


def png_bytes(image: Image, dpi: float = DPI) -> bytes:
    out = BytesIO()
    image.save(out, "PNG", dpi=(dpi, dpi), compress_level=3)
    return out.getvalue()


def pngs(pdf: bytes, dpi: float, grey: bool = False) -> Iterator[bytes]:
    """PDFium draws no line thinner than a pixel, so a coarse picture is drawn larger and reduced."""
    fine = ceil(_HAIRLINE_DPI / dpi)
    for image in rasterise(pdf, dpi * fine, grey):
        yield png_bytes(image.reduce(fine) if fine > 1 else image, dpi)
