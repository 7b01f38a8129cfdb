"""PDFs for a press: version 1.3, in the press's inks, and for a print shop by the rules of PDF/X-1a."""

from collections.abc import Sequence
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFInfo, PDFName, PDFString

from sunbright.export.cmyk import cmyk_of
from sunbright.export.formats import About
from sunbright.export.inks import SPOT, Inks, Process
from sunbright.export.pdf import Book
from sunbright.export.plate import Plate
from sunbright.scene.marks import Box, Text


class InkedBook(Book):
    def __init__(self, about: About, inks: Inks) -> None:
        super().__init__(about.title, about.author, about.subject, about.command, about.language)
        self._inks = inks
        self._doc._pdfVersion = (1, 3)
        self._guides: Plate | None = None

    def guides(self, plate: Plate) -> None:
        """They are in every ink, so that one pass can be lined up with another."""
        self._guides = plate
        super().guides(plate)

    def _draw(self, plate: Plate) -> None:
        super()._draw(plate if plate is self._guides else self._inks.inked(plate))

    def _lines(self, plate: Plate, texts: Sequence[Text]) -> list[str]:
        painted = ((self._inks.text(text.ink, plate.colour), text) for text in texts)
        return [f"{paint} {self._lettering.operators(text)}" for paint, text in painted if paint]


class _Info(PDFInfo):
    def format(self, document: Any) -> bytes:
        """ReportLab takes no further entries."""
        usual: bytes = super().format(document)
        return b"<< /GTS_PDFXVersion (PDF/X-1:2001) /GTS_PDFXConformance (PDF/X-1a:2001)" + usual[2:]


def _name(text: str) -> str:
    return "/" + "".join(chr(byte) if bytes([byte]).isalnum() else f"#{byte:02X}" for byte in text.encode())


class ShopBook(InkedBook):
    """With a `spot`, every colour prints in the ink of that name, which a screen shows as `colour`."""

    _COLOURED = "DeviceCMYK"

    def __init__(self, about: About, spot: str, colour: str) -> None:
        super().__init__(about, Process(bool(spot)))
        info, catalog = _Info(), self._doc.Catalog
        vars(info).update(vars(self._doc.info))
        self._doc.info = info
        catalog.Lang = catalog.ViewerPreferences = None  # These came after PDF 1.3.
        # A registered condition needs no profile in the file.
        intent = {
            "Type": PDFName("OutputIntent"),
            "S": PDFName("GTS_PDFX"),
            "OutputConditionIdentifier": PDFString("CGATS TR 001"),
            "OutputCondition": PDFString("SWOP"),
            "Info": PDFString("SWOP (CGATS TR 001)"),
            "RegistryName": PDFString("http://www.color.org"),
        }
        catalog.__Defaults__ = catalog.__Defaults__ | {"OutputIntents": PDFArray([PDFDictionary(intent)])}
        if spot:
            solid = PDFArray([share / 100 for share in cmyk_of(colour)])
            tints = {
                "FunctionType": 2,
                "Domain": PDFArray([0, 1]),
                "C0": PDFArray([0] * 4),
                "C1": solid,
                "N": 1,
            }
            space = PDFArray(
                [PDFName("Separation"), _name(spot), PDFName("DeviceCMYK"), PDFDictionary(tints)]
            )
            self._resources["ColorSpace"] = PDFDictionary({SPOT: self._doc.Reference(space, SPOT)})

    def page(self, width: float, height: float, trim: Box | None = None) -> None:
        super().page(width, height, trim)
        if self._resources:
            self._canvas._colorsUsed[SPOT] = SPOT

    def facing_pages(self) -> None:
        """PDF 1.3 cannot ask for that."""
