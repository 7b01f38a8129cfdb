"""Sets words in lines, straight or curved, and breaks paragraphs to fit."""

import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import lru_cache
from itertools import accumulate, pairwise, repeat
from math import atan2, cos, degrees, radians, sin
from typing import Literal

import numpy as np

from sunbright.rules.errors import Remark
from sunbright.rules.words import ENGLISH, Words
from sunbright.scene.breaks import Line, cut, ends_of, levels_in, runs_right, single_spaced, word_ends
from sunbright.scene.direction import is_mixed, levels_of
from sunbright.scene.fonts import EM, Face, given_faces, installed_font_with, own_face
from sunbright.scene.lettering import SMALLEST, measure, points_along
from sunbright.scene.marks import POINT, Ink, Points, Shaped, Text
from sunbright.scene.shaping import Finder, shape, shares

__all__ = ["SMALLEST", "Align", "Style", "Typesetter", "missing_warning"]

Style = Literal["text", "italic", "bold", "hand"]
Align = Literal["left", "centre", "right"]

_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}
_DOUBT = 1.03  # A line may be this much narrower than its words measured apart.
_CURVE_STEP = 0.5  # mm


@lru_cache(maxsize=4096)
def _reach(
    paragraph: str, levels: bytes, style: Style, given: tuple[Face, ...], find: Finder, lead: Face | None
) -> tuple[float, ...]:
    """About how far each word ends from the start, in mm for each point of size."""
    ends = (0, *word_ends(paragraph))
    if paragraph.isascii():  # Most of these words have been shaped before.
        words = (paragraph[start:end] for start, end in pairwise(ends))
        return (
            0,
            *accumulate(shape(word, style, given, find, b"", False, lead).own * POINT / EM for word in words),
        )
    own, borrowed = np.cumsum(shares(paragraph, style, given, find, levels, lead), axis=1)
    reached = (own + borrowed * (0.85 if style == "hand" else 1.0)) * POINT / EM
    return (0, *reached[np.array(ends[1:]) - 1].tolist())


class Typesetter:
    """`font` is a file for scripts that the game's fonts lack. `missing` collects what no font has.

    `say` gives a page its fixed words.
    """

    def __init__(self, font: str | None = None) -> None:
        self._font = font
        self._given = given_faces(str(font)) if font else ()
        self._leads: dict[str, Face] = {}
        self.missing: set[str] = set()
        self.cramped: set[str] = set()  # Lines that a setting's longer words made very small.
        self.say = ENGLISH

    def with_fonts(self, fonts: Mapping[Style, bytes], say: Words = ENGLISH) -> "Typesetter":
        """One that sets these styles in a setting's fonts, has its words, and shares this one's `missing`."""
        other = copy(self)
        other.say = say
        other._leads = {style: own_face(style, data) for style, data in fonts.items()}
        return other

    def warnings(self) -> list[str]:
        """What the player should know of all that has been set."""
        refused = f"The licence of {self._font} forbids embedding it, so it is not used."
        found = [refused] if self._font and not self._given else []
        found += [_cramped_warning(self.cramped)] if self.cramped else []
        return [*found, missing_warning(self.missing)] if self.missing else found

    def _shaped(self, text: str, style: Style, spacing: float = 0.0) -> Shaped:
        shaped = shape(
            str(text),
            style,
            self._given,
            installed_font_with,
            levels_in(text),
            spacing != 0,
            self._leads.get(style),
        )
        if shaped.missing:
            self.missing.update(shaped.missing)
        return shaped

    def width(self, text: str, style: Style, size: float, spacing: float = 0.0) -> float:
        return measure(self._shaped(text, style, spacing), style, size, spacing)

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
        within: float | None = None,
    ) -> list[Text]:
        """One line, with its baseline through x, y. Fixed words give the mm that they must stay `within`."""
        if not text:
            return []
        if within is not None:
            size, spacing = self.squeezed(text, style, size, within, spacing)
        if size < SMALLEST and self.say.given:
            self.cramped.add(str(text))
        shaped = self._shaped(text, style, spacing)
        if align != "left":
            back = _SHARE[align] * (measure(shaped, style, size, spacing) - spacing)
            x, y = x - back * cos(radians(turn)), y - back * sin(radians(turn))
        return [Text(x, y, shaped.text, style, size, ink, turn, spacing, shaped)]

    def squeezed(
        self, text: str, style: Style, size: float, room: float, spacing: float = 0.0
    ) -> tuple[float, float]:
        """The size and spacing at which a setting's words fit a place that was measured for the English."""
        if not self.say.given or self.width(text, style, size, spacing) - spacing <= room:
            return size, spacing
        return min(size, int(20 * size * max(room, 1.0) / self.width(text, style, size)) / 20), 0.0

    def size_within(self, text: str, style: Style, size: float, width: float, lines: float) -> float:
        """The size at which a setting's paragraph is no deeper than so many lines of the `size` given."""
        depth = lines * size
        while self.say.given and size > 3 and len(self.wrap(text, style, size, width)) * size > depth:
            size -= 0.25
        return size

    def pieces(self, word: str, style: Style, size: float, width: float) -> list[str]:
        """A word, in several if it is longer than a line, as a sentence with no spaces may be."""
        return [word] if len(word) < 20 else self.wrap(word, style, size, width)

    def along(
        self,
        text: str,
        curve: Points,
        style: Style,
        size: float,
        ink: Ink = "black",
        *,
        start: float = 0.0,
        spacing: float = 0.0,
    ) -> list[Text]:
        """One line whose baseline follows the curve from `start` mm along it, and on past its end."""
        if not text:
            return []
        shaped = self._shaped(text, style, spacing)
        span = max(measure(shaped, style, size, spacing) - spacing, _CURVE_STEP)
        distances = np.linspace(start, start + span, 2 + int(span / _CURVE_STEP))
        points = points_along(np.asarray(curve, dtype=float), distances)
        (x, y), (dx, dy) = points[0].tolist(), (points[-1] - points[0]).tolist()
        turn = round(degrees(atan2(dy, dx)), 2)
        c, s = cos(radians(turn)), sin(radians(turn))
        bends = np.round((points - points[0]) @ np.array([[c, -s], [s, c]]), 4).tolist()
        return [Text(x, y, shaped.text, style, size, ink, turn, spacing, shaped, tuple(map(tuple, bends)))]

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
        lines, rest = self.fill(text, style, size, widths)
        return None if rest else lines

    def fill(self, text: str, style: Style, size: float, widths: Sequence[float]) -> tuple[list[str], str]:
        """As much as fits in lines of these widths with no word broken, and the rest."""
        lines: list[str] = []
        rooms, paragraphs = iter(widths), _paragraphs(text)
        for n, (paragraph, backwards) in enumerate(paragraphs):
            taken, end = self._lines(paragraph, backwards, style, size, rooms, force=False)
            lines += taken
            if end < len(paragraph):
                rest = "\n".join([paragraph[end:], *(later for later, _ in paragraphs[n + 1 :])])
                return lines, cut(rest, backwards) if backwards or is_mixed(paragraph) else rest
        return lines, ""

    def wrap(self, text: str, style: Style, size: float, width: float) -> list[str]:
        """All of the text, in as many lines as it takes. Only a word longer than a line is broken."""
        lines: list[str] = []
        for paragraph, backwards in _paragraphs(text):
            lines += self._lines(paragraph, backwards, style, size, repeat(width + 1e-6), force=True)[0] or [
                ""
            ]
        return lines

    def _lines(
        self, paragraph: str, backwards: bool, style: Style, size: float, rooms: Iterator[float], force: bool
    ) -> tuple[list[str], int]:
        """The lines of one paragraph, and how many of its characters they take."""
        levels = levels_of(paragraph, backwards) if backwards or is_mixed(paragraph) else b""
        ends, reach = (
            word_ends(paragraph),
            _reach(paragraph, levels, style, self._given, installed_font_with, self._leads.get(style)),
        )
        lines: list[str] = []
        start = 0

        def line_to(end: int) -> str:
            words = paragraph[start:end].rstrip()
            return cut(words, backwards, levels[start : start + len(words)]) if levels else words

        def fitting(places: Iterable[int], room: float) -> int:
            return next((end for end in places if self.width(line_to(end), style, size) <= room), 0)

        while start < len(paragraph) and (room := next(rooms, None)) is not None:
            # Kerning, joining and the hand's alternates reach across words, so the sum is only a first guess.
            word = bisect_right(ends, start)
            begun = word + (start > (ends[word - 1] if word else 0))
            last = bisect_right(reach, reach[begun] + room * _DOUBT / size + 0.3 * POINT) - 1
            places = ends[word : max(last, word + 1)]
            # The tail of a very long word is not measured whole for every line of it.
            end = 0 if places[0] - start > 8 * room + 40 and force else fitting(reversed(places), room)
            if not end and force:
                stretch = paragraph[start : min(ends[word], start + int(8 * room) + 40)]
                letters = [start + at for at in ends_of(stretch, letters=True)]
                count = bisect_right(letters, room, key=lambda at: self.width(line_to(at), style, size))
                most = letters[max(count, 1) - 1]
                joints = [start + at for at in ends_of(stretch) if (most - start) / 2 < at <= most - start]
                end = fitting(reversed(joints), room) or most
            if not end:
                break
            line = line_to(end)
            if isinstance(line, Line):
                line.slack = max(0.0, room - self.width(line, style, size))
            lines.append(line)
            start = end + paragraph.startswith(" ", end)
        return lines, start


def _paragraphs(text: str) -> list[tuple[str, bool]]:
    """Each with whether it runs right to left. The first may be the rest of one that began elsewhere."""
    parts = [single_spaced(part) for part in text.split("\n")]
    carried = isinstance(text, Line)
    return [(part, runs_right(text if carried and not n else part)) for n, part in enumerate(parts)]


def _cramped_warning(lines: set[str]) -> str:
    named = ", ".join(f"“{line}”" for line in sorted(lines, key=lambda line: (len(line), line))[:8])
    more = f" and {len(lines) - 8} more" if len(lines) > 8 else ""
    return f"To fit, these are set under {SMALLEST} pt: {named}{more}. Shorter [words] would print better."


def missing_warning(missing: set[str]) -> str:
    named = ", ".join(
        f"{char} (U+{ord(char):04X} {unicodedata.name(char, 'unnamed')})" for char in sorted(missing)[:12]
    )
    more = f" and {len(missing) - 12} more" if len(missing) > 12 else ""
    hint = "Install a font that does, or give one with --font."
    return Remark(f"No font has {named}{more}; a gap is left.", hint, "font")
