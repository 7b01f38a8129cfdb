"""Binds plates into a PDF. Only a `Book` holds a ReportLab canvas."""

from collections.abc import Sequence
from hashlib import sha256
from io import BytesIO
from typing import Any, Literal

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString
from reportlab.pdfgen.canvas import Canvas

from sunbright.export.pdf_text import Lettering
from sunbright.export.plate import UNITS, Form, Plate, colour
from sunbright.scene.marks import POINT, Box, Pixels, Text
from sunbright.store.attachment import ATTACHMENT

rl_config.useA85 = 0

Half = Literal["left", "right"]


class _Canvas(Canvas):
    def _make_preamble(self) -> None:
        """ReportLab's would name a Helvetica that the file does not embed."""
        self._preamble = ""


class Book:
    """Measures are mm from the top left of the current page. Threads must hold `PRESS_LOCK` throughout."""

    _COLOURED = "DeviceRGB"  # The space of a picture that is not grey.

    def __init__(
        self, title: str, author: str = "", subject: str = "", keywords: str = "", language: str = "en"
    ) -> None:
        self._canvas: Any = _Canvas(
            BytesIO(), invariant=1, pdfVersion=(1, 7), lang=language, pageCompression=1
        )
        self._doc = vars(self._canvas)["_doc"]
        self._canvas.setTitle(title)
        self._canvas.setAuthor(author or "Sunbright")
        self._canvas.setSubject(subject)
        self._canvas.setKeywords(keywords)
        self._canvas.setCreator("Sunbright")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._forms: dict[str, Any] = {}
        self._resources: dict[str, Any] = {}  # What every form may use.
        self._lettering = Lettering()
        self._height = 0.0
        self._bookmarks: list[tuple[int, int, str]] = []

    def duplex(self, mode: Literal["DuplexFlipLongEdge", "DuplexFlipShortEdge", "Simplex"]) -> None:
        self._canvas.setViewerPreference("Duplex", mode)

    def facing_pages(self) -> None:
        """Ask a viewer to show the first page alone and the rest in pairs."""
        self._canvas.setCatalogEntry("PageLayout", PDFName("TwoPageRight"))

    def page(self, width: float, height: float, trim: Box | None = None) -> None:
        """Start a page. With a `trim` box, all of the page outside it is bleed."""
        if self._height:
            self._canvas.showPage()
        self._height = height
        self._canvas.setPageSize((width / POINT, height / POINT))
        sides = trim and (trim[0], height - trim[3], trim[2], height - trim[1])
        self._canvas.setTrimBox(sides and tuple(side / POINT for side in sides))
        self._canvas.setBleedBox(sides and (0, 0, width / POINT, height / POINT))

    def bookmark(self, title: str, order: int = 0) -> None:
        """Mark the current page. Bookmarks are listed by `order`, as a booklet is not in sequence."""
        number = len(self._bookmarks)
        self._bookmarks.append((order, number, title))
        self._canvas.bookmarkPage(f"b{number}")

    def place(
        self,
        plate: Plate,
        x: float = 0.0,
        y: float = 0.0,
        *,
        half: Half | None = None,
        scale: float = 1.0,
        upside_down: bool = False,
        bleed: float = 0.0,
    ) -> None:
        """Put a plate, or one page of a spread, with its top left at x, y. It may `bleed` past its edges."""
        width = plate.width / 2 if half else plate.width
        left = width if half == "right" else 0.0
        if upside_down:
            x, y, scale = x + width * scale, y + plate.height * scale, -scale
        unit = scale / POINT
        write = self._canvas.addLiteral
        origin = f"{(x - left * scale) / POINT:.3f} {(self._height - y) / POINT:.3f}"
        write(f"q {unit:.5f} 0 0 {-unit:.5f} {origin} cm")
        write(f"{left - bleed:g} {-bleed:g} {width + 2 * bleed:g} {plate.height + 2 * bleed:g} re W n")
        write(f"q {1 / UNITS} 0 0 {1 / UNITS} 0 0 cm")
        self._draw(plate)
        texts = [text for text in plate.texts if not half or (text.x >= width) == (half == "right")]
        write("\n".join(["Q", *self._lines(plate, texts), "Q"]))

    def guides(self, plate: Plate) -> None:
        """Marks to cut and fold by, on the whole page."""
        self.place(plate)

    def _draw(self, plate: Plate) -> None:
        name = f"p{sha256(plate.drawing.operators).hexdigest()[:16]}"
        self._form(name, plate.drawing, plate.symbols, plate.pictures)
        self._canvas.doForm(name)

    def _lines(self, plate: Plate, texts: Sequence[Text]) -> list[str]:
        return [f"{colour(text.ink, plate.colour)} {self._lettering.operators(text)}" for text in texts]

    def _image(self, pixels: Pixels) -> Any:
        if pixels.name not in self._forms:
            entries = {
                "Type": PDFName("XObject"),
                "Subtype": PDFName("Image"),
                "Width": pixels.width,
                "Height": pixels.height,
                "BitsPerComponent": 8,
                "ColorSpace": PDFName("DeviceGray" if pixels.grey else self._COLOURED),
                "Filter": PDFName("DCTDecode" if pixels.jpeg else "FlateDecode"),
            }
            self._forms[pixels.name] = self._doc.Reference(PDFStream(PDFDictionary(entries), pixels.data))
        return self._forms[pixels.name]

    def _form(self, name: str, form: Form, symbols: dict[str, Form], pictures: Sequence[Pixels] = ()) -> Any:
        if name not in self._forms:
            stamped = {key: self._form(key, symbol, {}) for key, symbol in symbols.items()}
            stamped |= {pixels.name: self._image(pixels) for pixels in pictures}
            entries = {
                "Type": PDFName("XObject"),
                "Subtype": PDFName("Form"),
                "BBox": PDFArray(list(form.box)),
                "Filter": PDFName("FlateDecode"),
                "Resources": PDFDictionary(
                    self._resources | ({"XObject": PDFDictionary(stamped)} if stamped else {})
                ),
            }
            stream = PDFStream(PDFDictionary(entries), form.operators)
            self._forms[name] = self._doc.Reference(stream, pdfdoc.xObjectName(name))
        return self._forms[name]

    def attach(self, save: bytes) -> None:
        """ReportLab has no call for attachments, so this builds one from its PDF objects."""
        refer, name = self._doc.Reference, PDFString(ATTACHMENT)
        stream = PDFStream(PDFDictionary({"Type": PDFName("EmbeddedFile")}), save, [pdfdoc.PDFZCompress])
        files = PDFDictionary({"F": refer(stream)})
        spec = PDFDictionary({"Type": PDFName("Filespec"), "F": name, "UF": name, "EF": files})
        names = PDFDictionary({"Names": PDFArray([name, refer(spec)])})
        self._canvas.setCatalogEntry("Names", PDFDictionary({"EmbeddedFiles": names}))

    def _close(self) -> None:
        """Ends the last page."""
        self._canvas.showPage()

    def finish(self) -> bytes:
        self._close()
        for _, number, title in sorted(self._bookmarks):
            self._canvas.addOutlineEntry(title, f"b{number}")
        self._doc.idToObject[pdfdoc.BasicFonts].dict.update(self._lettering.fonts(self._doc))
        data: bytes = self._canvas.getpdfdata()
        return data
