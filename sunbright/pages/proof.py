"""The pages of a setting's proof sheet: its symbols at their printed size, and a report."""

from collections.abc import Iterator, Sequence

from sunbright.land.art.kit import Art, Motif, drawn
from sunbright.rules.page_format import A6
from sunbright.scene.marks import Mark, Path, Scene, Stamp
from sunbright.scene.shapes import line
from sunbright.scene.typeset import SMALLEST, Typesetter

_MARGIN, _GAP, _LEADING = 9.0, 3.5, 4.0
_RIGHT, _FOOT = A6.width - _MARGIN, A6.height - _MARGIN
_MOST_VARIANTS = 3


class _Sheets:
    def __init__(self, title: str, setter: Typesetter) -> None:
        self.setter, self.pages = setter, [list[Mark]()]
        self.pages[0] += setter.set(title[:60], _MARGIN, _MARGIN + 6, "italic", 20)
        self.y = _MARGIN + 10

    def room_for(self, depth: float) -> list[Mark]:
        if self.y + depth > _FOOT:
            self.pages.append([])
            self.y = _MARGIN
        return self.pages[-1]

    def heading(self, words: str, under: float) -> None:
        marks = self.room_for(5 + under)
        marks += self.setter.set(words.upper(), _MARGIN, self.y + 3, "bold", 7, "red", spacing=0.3)
        marks.append(Path([line((_MARGIN, self.y + 4), (_RIGHT, self.y + 4))], 0.2, "red"))
        self.y += 5

    def scenes(self) -> list[Scene]:
        return [Scene(marks) for marks in self.pages]


def _variants(motif: Motif) -> int:
    return min(motif.variants, _MOST_VARIANTS)


def _rows(motifs: Sequence[Motif], setter: Typesetter) -> Iterator[list[tuple[Motif, float]]]:
    """Each motif with the x that it starts at."""
    row: list[tuple[Motif, float]] = []
    x = _MARGIN
    for motif in motifs:
        width = max(_variants(motif) * (motif.size[0] + 1), setter.width(motif.name, "text", SMALLEST))
        if row and x + width > _RIGHT:
            yield row
            row, x = [], _MARGIN
        row.append((motif, x))
        x += width + _GAP
    yield row


def symbol_pages(title: str, art: Art, setter: Typesetter) -> list[Scene]:
    groups = [(land, [one.motif for one in sowings]) for land, sowings in art.lands.items()]
    groups += [("ground, ripples", [*(one.motif for one in art.open_ground), art.ripple])]
    groups += [(key, list(getattr(art, key))) for key in ("settlements", "landmarks", "afloat", "compasses")]
    sheets = _Sheets(title, setter)
    for name, motifs in groups:
        for n, row in enumerate(_rows(motifs, setter)):
            tall = max(motif.size[1] for motif, _ in row) + 1
            if not n:
                sheets.heading(name, tall + 4)
            marks, foot = sheets.room_for(tall + 4), sheets.y + tall
            for motif, x in row:
                wide, lift = motif.size[0] + 1, motif.size[1] / 2 * (name == "compasses")
                marks += [
                    Stamp(drawn(motif, k), x + wide * (k + 0.5), foot - lift) for k in range(_variants(motif))
                ]
                marks += setter.set(motif.name, x + 0.5, foot + 3, "text", SMALLEST)
            sheets.y = foot + 4
    return sheets.scenes()


def report_pages(title: str, sections: Sequence[tuple[str, str]], setter: Typesetter) -> list[Scene]:
    sheets = _Sheets(title, setter)
    for heading, words in sections:
        sheets.heading(heading, _LEADING)
        for one in setter.wrap(words, "text", 9, _RIGHT - _MARGIN):
            sheets.room_for(_LEADING).extend(setter.set(one, _MARGIN, sheets.y + 3, "text", 9))
            sheets.y += _LEADING
        sheets.y += 2
    return sheets.scenes()
