"""PNG is the PDF, rasterised."""

from collections.abc import Iterator
from io import BytesIO

import pypdfium2
from PIL.Image import Image

from sunbright.scene.lock import PRESS_LOCK

DPI = 300


def rasterise(pdf: bytes, dpi: float = DPI, grey: bool = False) -> Iterator[Image]:
    """An image of each page."""
    with PRESS_LOCK:
        document = pypdfium2.PdfDocument(pdf)
        try:
            images = [page.render(scale=dpi / 72, grayscale=grey).to_pil().copy() for page in document]
        finally:
            document.close()
    return iter(images)


def png_bytes(image: Image, dpi: float = DPI) -> bytes:
    out = BytesIO()
    image.save(out, "PNG", dpi=(dpi, dpi), compress_level=3)
    return out.getvalue()
