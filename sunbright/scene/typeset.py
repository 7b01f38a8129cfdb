"""Sets words in lines, finding a font for every character."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import cos, radians, sin
from typing import Literal

from sunbright.scene.fonts import face, installed_font_with
from sunbright.scene.marks import Ink, Text

Style = Literal["text", "italic", "bold", "hand"]
Align = Literal["left", "centre", "right"]

SMALLEST = 6.5  # Points. Anything less does not survive a photocopier.
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff]")
_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Typesetter:
    """`font` is a file for scripts that the game's fonts lack. `missing` collects what no font has."""

    def __init__(self, font: str | None = None) -> None:
        self._others = [font] if font else []
        self.missing: set[str] = set()
        if font:
            face(font)

    def _font_for(self, char: str, style: Style) -> str:
        for font in (style, "italic", *self._others):
            if char in face(font).widths:
                return font
        installed = installed_font_with(char)
        if installed is None:
            self.missing.add(char)
        return installed or style

    def _runs(self, text: str, style: Style, size: float) -> list[tuple[str, str, float]]:
        if text.isascii():
            return [(style, text, size)]
        text = _as_seen(_INVISIBLE.sub("", text))
        runs = groupby(text, key=lambda char: self._font_for(char, style))
        # The handwriting is small for its size, so type that stands in for it is set smaller.
        other = max(SMALLEST, size * 0.85) if style == "hand" else size
        return [(font, "".join(chars), size if font == style else other) for font, chars in runs]

    def width(self, text: str, style: Style, size: float, spacing: float = 0.0) -> float:
        return sum(face(font).width(run, pt, spacing) for font, run, pt in self._runs(text, style, size))

    def set(
        self,
        text: str,
        x: float,
        y: float,
        style: Style,
        size: float,
        ink: Ink = "black",
        *,
        align: Align = "left",
        turn: float = 0.0,
        spacing: float = 0.0,
    ) -> list[Text]:
        """One line, with its baseline through x, y."""
        along = (
            0.0 if align == "left" else -_SHARE[align] * (self.width(text, style, size, spacing) - spacing)
        )
        dx, dy = cos(radians(turn)), sin(radians(turn))
        texts = []
        for font, run, pt in self._runs(text, style, size) if text else ():
            texts.append(Text(x + along * dx, y + along * dy, run, font, pt, ink, turn, spacing))
            along += face(font).width(run, pt, spacing)
        return texts

    def set_mixed(
        self, parts: Sequence[tuple[str, Style]], x: float, y: float, size: float, ink: Ink = "black"
    ) -> list[Text]:
        """One line that changes style as it goes."""
        texts = []
        for text, style in parts:
            texts += self.set(text, x, y, style, size, ink)
            x += self.width(text, style, size)
        return texts

    def largest(self, text: str, style: Style, sizes: Sequence[float], width: float) -> float | None:
        """The first of `sizes` at which the text fits on one line."""
        return next((size for size in sizes if self.width(text, style, size) <= width), None)

    def fit(self, text: str, style: Style, size: float, widths: Sequence[float]) -> list[str] | None:
        """The text in lines of these widths, or None unless all of it fits with no word broken."""
        lines: list[str] = []
        for paragraph in filter(str.strip, text.split("\n")):
            room = 0.0
            for word in paragraph.split():
                needs = self.width(f" {word}", style, size)
                if needs <= room:
                    lines[-1] += f" {word}"
                    room -= needs
                    continue
                if (
                    len(lines) == len(widths)
                    or (room := widths[len(lines)] - self.width(word, style, size)) < 0
                ):
                    return None
                lines.append(word)
        return lines

    def wrap(self, text: str, style: Style, size: float, width: float) -> list[str]:
        """All of the text, in as many lines as it takes. Only a word longer than a line is broken."""
        lines: list[str] = []
        for paragraph in text.split("\n"):
            pieces = [piece for word in paragraph.split() for piece in self._pieces(word, style, size, width)]
            lines += self.fit(" ".join(pieces), style, size, [width + 1e-6] * len(pieces)) or pieces or [""]
        return lines

    def _pieces(self, word: str, style: Style, size: float, width: float) -> Iterator[str]:
        if self.width(word, style, size) <= width:
            yield word
            return
        piece = ""
        for char in word:
            if piece and not unicodedata.combining(char) and self.width(piece + char, style, size) > width:
                yield piece
                piece = ""
            piece += char
        yield piece


def _as_seen(text: str) -> str:
    """A PDF draws left to right and joins no letters, so Hebrew and Arabic are put in visual order."""
    if not _RIGHT_TO_LEFT.search(text):
        return text
    from arabic_reshaper import ArabicReshaper
    from bidi import get_display

    return str(
        get_display(ArabicReshaper({"delete_harakat": False, "support_ligatures": False}).reshape(text))
    )


def missing_warning(missing: set[str]) -> str:
    named = ", ".join(
        f"{char} (U+{ord(char):04X} {unicodedata.name(char, 'unnamed')})" for char in sorted(missing)[:12]
    )
    more = f" and {len(missing) - 12} more" if len(missing) > 12 else ""
    return f"No font has {named}{more}; a gap is left. Give a TrueType font that does with --font."
