"""Writes lines of text into a PDF so that they print as shaped, and are found whole by a search.

Readers rebuild words from where glyphs stand, which works only for a level line with a glyph to each letter.
Any other line is drawn with glyphs that say nothing, over an invisible line of its characters.
"""

from collections.abc import Callable, Iterable
from itertools import pairwise, repeat
from math import cos, hypot, radians, sin
from typing import Any

from sunbright.export.pdf_fonts import Subset
from sunbright.scene.direction import left_to_right, starts_right
from sunbright.scene.fonts import EM, Face, face
from sunbright.scene.lettering import length, placed, shaped_of, size_of
from sunbright.scene.marks import POINT, Shaped, Text

_LEVEL = 0.7  # Degrees. On a steeper line, Poppler breaks words apart.
_CLOSE = 0.08  # Of the size. It does so too between letters spaced much wider.
# An empty replacement would be ignored by PDFium. A tab is dropped by it and by Poppler.
_SILENT = "/Span<</ActualText(\\t)>>BDC"
_UNREPLACEABLE = "\ufffd"
_MIRRORED = str.maketrans("()[]{}<>«»‹›", ")(][}{><»«›‹")


def _matrix(turn: float, x: float, y: float, places: int = 4) -> str:
    c, s = cos(turn), sin(turn)
    turned = f"{c:.{places}f} {s:.{places}f} {s:.{places}f} {-c:.{places}f}" if turn else "1 0 0 -1"
    return f"{turned} {x:.2f} {y:.2f} Tm"


def _speaks_for_itself(shaped: Shaped) -> bool:
    return not (shaped.levels or shaped.missing) and all(
        not run.offsets and all(run.chars) and all(run.advances) for run in shaped.runs
    )


def _saying(chars: str, operators: str, tag: str = "Span") -> str:
    """Poppler obeys a replacement only on a Span. PDFium obeys the innermost, unless that is empty."""
    said = f"<feff{chars.encode('utf-16-be').hex()}>" if chars else "()"
    return f"/{tag}<</ActualText{said}>>BDC {operators} EMC"


def _both_ways(shaped: Shaped, spelt: Callable[[str], str]) -> str:
    """Readers expect characters from left to right, and each guesses the reading order in its own way."""
    text, levels = shaped.text, shaped.levels
    order = left_to_right(levels)
    words = [starts_right(word) for word in text.split() if any(map(str.isalpha, word))]
    if 2 * sum(words) <= len(words) and max(text) < _UNREPLACEABLE:  # PDFium would not reorder its words.
        return _saying(text, spelt("".join([text[n] for n in order])), "P")
    chars = "".join([text[n] for n in order])
    if chars == chars.translate(_MIRRORED):
        return spelt(chars)
    seen = "".join([text[n].translate(_MIRRORED) if levels[n] == 1 else text[n] for n in order])
    # PDFium turns a bracket round as it reads, and Poppler does not, so each is told its own way.
    # PDFium may take a lone character for a new line, so they go in twos.
    parts = []
    for start, end in pairwise([*range(0, max(len(chars) - 1, 1), 2), len(chars)]):
        part = spelt(seen[start:end])
        same = seen[start:end] == chars[start:end]
        parts.append(part if same else _saying(chars[start:end], _saying("", part, "P")))
    return " ".join(parts)


class Lettering:
    """The text of one document, and the fonts that it has used."""

    def __init__(self) -> None:
        self._subsets: dict[Face, Subset] = {}
        self._lines: dict[tuple[object, ...], str] = {}

    def _subset(self, font: Face) -> Subset:
        if font not in self._subsets:
            self._subsets[font] = Subset(font, f"T{len(self._subsets)}")
        return self._subsets[font]

    def fonts(self, document: Any) -> Iterable[tuple[str, Any]]:
        return [(one.name, one.embedded(document)) for one in self._subsets.values() if one]

    def operators(self, text: Text) -> str:
        shaped = shaped_of(text)
        wide = text.spacing > _CLOSE * text.size * POINT
        if text.curve or wide or abs(text.turn) > _LEVEL or not _speaks_for_itself(shaped):
            return f"{self._unseen(text, shaped)} {_SILENT} BT 0 Tc {self._drawn(text)} ET EMC"
        key = shaped.lead.name if shaped.lead else text.font, text.size, text.text, bool(text.spacing)
        if key not in self._lines:
            self._lines[key] = self._plain(text, shaped)
        spacing = text.spacing if shaped.letters else 0
        return f"BT {spacing:g} Tc {_matrix(radians(text.turn), text.x, text.y)} {self._lines[key]} ET"

    def _plain(self, text: Text, shaped: Shaped, silent: bool = False) -> str:
        parts = []
        for run in shaped.runs:
            subset = self._subset(run.face)
            coded = map(
                subset.__getitem__, zip(run.glyphs, repeat(" ") if silent else run.chars, strict=False)
            )
            shown = "".join(
                [
                    code if width == advance else f"{code}){width - advance}("
                    for (code, width), advance in zip(coded, run.advances, strict=True)
                ]
            )
            shown = f"[({shown})]TJ".replace("()", "")
            parts.append(f"/{subset.name} {size_of(text, run) * POINT:.4f} Tf {shown}")
        return " ".join(parts)

    def _drawn(self, text: Text) -> str:
        parts, turn, shaped = [], radians(text.turn), shaped_of(text)
        if not (text.curve or text.spacing or any(run.offsets for run in shaped.runs)):
            return f"{_matrix(turn, text.x, text.y)} {self._plain(text, shaped, silent=True)}"
        c, s = cos(turn), sin(turn)
        for run, glyphs in placed(text):
            subset, em = self._subset(run.face), size_of(text, run) * POINT
            parts.append(f"/{subset.name} {em:.4f} Tf")
            shown, pen, height = "", 0.0, None
            for glyph, x, y, slope in glyphs:
                code, width = subset[glyph, " "]
                if text.curve or y != height:
                    parts += [f"[({shown})]TJ"] if shown else []
                    at = text.x + x * c - y * s, text.y + x * s + y * c
                    parts.append(_matrix(turn + slope, *at, places=3 if text.curve else 4))
                    shown, pen, height = "", x, y
                back = round((pen - x) * EM / em)
                shown += f"){back}({code}" if back else code
                pen += (width - back) * em / EM
            parts += [f"[({shown})]TJ"] if shown else []
        return " ".join(parts)

    def _unseen(self, text: Text, shaped: Shaped) -> str:
        """One code for each character, evenly from end to end."""
        subset, em, turn = self._subset(face(text.font)), text.size * POINT, radians(text.turn)
        chars, body, x, y = text.text, subset.face.glyph("h"), text.x, text.y

        def spelt(part: str) -> str:
            codes = {ord(char): subset[body, char][0] for char in dict.fromkeys(part)}
            return f"({part.translate(codes)})Tj"

        span = max(hypot(*text.curve[-1]) if text.curve else length(text), 0.15 * em * len(chars))
        slanted = abs(text.turn) > _LEVEL
        # A replacement keeps a slanted or spaced line whole in Poppler, but PDFium loses characters above
        # U+FFFF from one, and the two disagree on its direction. Such a line lies level instead.
        replaced = (slanted or text.spacing > 0) and not shaped.levels and max(chars) < _UNREPLACEABLE
        if slanted and not replaced:
            x, y, turn = x + span * (cos(turn) - 1) / 2, y + span * sin(turn) / 2, 0.0
        stretch = 100 * span / (len(chars) * subset.face.advance(body) * em / EM)
        if shaped.levels:
            shown = _both_ways(shaped, spelt)
        else:
            shown = _saying(text.text, spelt(text.text)) if replaced else spelt(text.text)
        return (
            f"q BT 3 Tr 0 Tc {stretch:.1f} Tz /{subset.name} {em:.4f} Tf {_matrix(turn, x, y)} {shown} ET Q"
        )
