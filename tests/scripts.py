"""Words in many scripts, and the fonts and readers from Debian that check them."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pypdfium2
import pytest

from sunbright.export.formats import About, pdf_of
from sunbright.export.png import rasterise
from sunbright.scene.marks import Scene

NOTO = Path("/usr/share/fonts/truetype/noto").absolute()
CJK = Path("/usr/share/fonts/opentype/noto/NotoSerifCJK-Regular.ttc").absolute()
WORDS = {
    "latin": "Scour Gap of the fishers",
    "yoruba": "Ọ̀ṣun",
    "greek": "Ο δρόμος",
    "thai": "เดินทางข้ามน้ำ",
    "devanagari": "क्षत्रिय की किताब",
    "tamil": "கொடு பயணம்",
    "hebrew": "הדרך (הישנה) לים",
    "persian": "می\u200cخواهم سلام",
    "japanese": "海への「道」",
    "chinese": "这条路很长",
    "korean": "바다로 가는 길",
    "astral": "Road 𐐷𐐸 end",
}


def _needs(found, package):
    return pytest.mark.skipif(
        not found and not os.environ.get("SUNBRIGHT_REQUIRE_FONTS"), reason=f"needs Debian's {package}"
    )


needs_noto = _needs(
    CJK.exists() and (NOTO / "NotoSerifThai-Regular.ttf").exists(), "fonts-noto-core and fonts-noto-cjk"
)
needs_poppler = _needs(shutil.which("pdftotext"), "poppler-utils")
needs_ghostscript = _needs(shutil.which("gs"), "ghostscript")
needs_rsvg = _needs(shutil.which("rsvg-convert"), "librsvg2-bin")


def pdf_with(texts, width=105, height=60):
    return pdf_of([Scene(texts, width, height)], About("words"))


def darkness(pdf, dpi=254):
    """From 0 to 1, at ten pixels to the millimetre."""
    return 1 - np.asarray(next(rasterise(pdf, dpi, grey=True)), dtype=float) / 255


def read_by_poppler(pdf):
    """Without the direction marks that it puts round right-to-left words."""
    done = subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True, check=True)
    assert done.stderr == b""
    return re.sub("[\u202a-\u202c]", "", done.stdout.decode())


def read_by_pdfium(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return "\n".join(page.get_textpage().get_text_range() for page in document)
