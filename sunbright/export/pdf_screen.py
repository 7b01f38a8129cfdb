"""A PDF for a screen: with links, and tagged so that it is read aloud or reflowed in order."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFObjectReference, PDFString

from sunbright.export.formats import About
from sunbright.export.pdf import Book
from sunbright.export.plate import Plate
from sunbright.scene.lettering import length
from sunbright.scene.marks import POINT, Text

_HEADING = 13.5 / 148  # Points to a mm of the page's height. Only headings and handwriting are larger.


def _runs_on(before: Text, text: Text, start: float) -> bool:
    """Whether it is more of the paragraph whose last line began at `start`."""
    em = text.size * POINT
    if (text.size, text.ink, text.link) != (before.size, before.ink, before.link):
        return False
    if abs(text.y - before.y) < 0.3 * em:
        return abs(text.x - before.x - length(before)) < em
    centred = abs(text.x + length(text) / 2 - before.x - length(before) / 2) < em
    return 0 < text.y - before.y < 1.45 * em and (centred or abs(text.x - start) < 2 * em)


def _paragraphs(texts: Sequence[Text]) -> list[list[int]]:
    found, start = [[0]] if texts else [], texts[0].x if texts else 0.0
    for n, (before, text) in enumerate(pairwise(texts), 1):
        if not _runs_on(before, text, start):
            found.append([])
        if not found[-1] or text.x < before.x + length(before) / 2:
            start = text.x
        found[-1].append(n)
    return found


class ScreenBook(Book):
    """Each plate is a page. Its words are read in the order that they were set, which follows their sense."""

    def __init__(self, about: About) -> None:
        super().__init__(about.title, about.author, about.subject, about.command, about.language)
        self._tree = PDFDictionary({"Type": PDFName("StructTreeRoot")})
        self._whole = self._element("Document", self._doc.Reference(self._tree))
        self._order: list[Any] = []
        self._owners: list[list[Any]] = []  # For each page, the element that each of its marked runs is in.
        self._links: list[tuple[int, Text, PDFDictionary]] = []
        self._printed: dict[int, int] = {}  # The page here that holds each printed page.
        self._labels: list[str] = []
        self._figure, self._title_first = "", False

    def _element(self, kind: str, parent: Any, **entries: Any) -> PDFDictionary:
        return PDFDictionary({"Type": PDFName("StructElem"), "S": PDFName(kind), "P": parent, **entries})

    def _here(self, kind: str, runs: Sequence[int], **entries: Any) -> PDFDictionary:
        parent, page = self._doc.Reference(self._whole), self._doc.thisPageRef()
        element = self._element(kind, parent, Pg=page, K=PDFArray(list(runs)), **entries)
        self._owners[-1] += [self._doc.Reference(element)] * len(runs)
        return element

    def show(self, plate: Plate, numbers: Sequence[int], figure: str = "", title_first: bool = False) -> None:
        """`numbers` are its printed pages. `figure` says what is drawn, unless that is only ornament."""
        self.page(plate.width, plate.height)
        self._printed |= dict.fromkeys(numbers, len(self._labels))
        self._labels.append("-".join(map(str, numbers)))
        self._owners.append([])
        self._figure, self._title_first = figure, title_first
        self.place(plate)

    def _draw(self, plate: Plate) -> None:
        self._canvas.addLiteral("/Figure<</MCID 0>>BDC" if self._figure else "/Artifact BMC")
        super()._draw(plate)
        self._canvas.addLiteral("EMC")

    def _lines(self, plate: Plate, texts: Sequence[Text]) -> list[str]:
        elements = [self._here("Figure", [0], Alt=PDFString(self._figure))] if self._figure else []
        lines, first = super()._lines(plate, texts), len(elements)
        for run in _paragraphs(texts):
            text = texts[run[0]]
            heading = text.size > _HEADING * plate.height and text.font != "hand"
            kind = "Link" if text.link else "H1" if heading else "P"
            elements.append(self._here(kind, [first + n for n in run]))
            for n in run:
                lines[n] = f"/{kind}<</MCID {first + n}>>BDC {lines[n]} EMC"
                if text.link:
                    self._links.append((len(self._labels) - 1, texts[n], elements[-1]))
        if self._title_first:
            elements.sort(key=lambda element: element["S"] != PDFName("H1"))
        self._order += map(self._doc.Reference, elements)
        return lines

    def _link(self, text: Text, height: float, key: int) -> Any:
        em = text.size * POINT
        box = (text.x - 1, text.y + 0.35 * em, text.x + length(text) + 1, text.y - 0.9 * em)
        sides = [height - side / POINT if n % 2 else side / POINT for n, side in enumerate(box)]
        link = {"Type": PDFName("Annot"), "Subtype": PDFName("Link"), "Rect": PDFArray(sides)}
        link |= {"Border": PDFArray([0, 0, 0]), "Contents": PDFString(text.text), "StructParent": key}
        if text.link.startswith("#"):
            page = PDFObjectReference(f"Page{self._printed[int(text.link[1:])] + 1}")
            link["Dest"] = PDFArray([page, PDFName("Fit")])
        else:
            link["A"] = PDFDictionary({"S": PDFName("URI"), "URI": PDFString(text.link)})
        return self._doc.Reference(PDFDictionary(link))

    def _close(self) -> None:
        super()._close()
        pages, refer = self._doc.Pages.pages, self._doc.Reference
        parents: list[Any] = [part for n, owners in enumerate(self._owners) for part in (n, PDFArray(owners))]
        for n, page in enumerate(pages):
            page.__Defaults__ = page.__Defaults__ | {"StructParents": n, "Tabs": PDFName("S")}
        for key, (n, text, element) in enumerate(self._links, len(pages)):
            link = self._link(text, pages[n].pageheight, key)
            pages[n].Annots = [*(pages[n].Annots or ()), link]
            element["K"].sequence.append(PDFDictionary({"Type": PDFName("OBJR"), "Obj": link}))
            parents += [key, refer(element)]
        self._whole["K"] = PDFArray(self._order)
        self._tree["K"] = refer(self._whole)
        self._tree["ParentTree"] = PDFDictionary({"Nums": PDFArray(parents)})
        labels = [
            part for n, one in enumerate(self._labels) for part in (n, PDFDictionary({"P": PDFString(one)}))
        ]
        catalog = self._doc.Catalog
        catalog.StructTreeRoot, catalog.MarkInfo = self._tree, PDFDictionary({"Marked": "true"})
        catalog.PageLabels = PDFDictionary({"Nums": PDFArray(labels)})
        catalog.ViewerPreferences = PDFDictionary({"DisplayDocTitle": "true"})
        catalog.PageMode, catalog.PageLayout = PDFName("UseOutlines"), PDFName("SinglePage")
