"""Sets headings and paragraphs one under another."""

from collections.abc import Sequence

from sunbright.rules.page_format import A6, PageFormat
from sunbright.scene.marks import POINT, Mark, Path
from sunbright.scene.shapes import line
from sunbright.scene.typeset import SMALLEST, Style, Typesetter

_TOP = 7.0
LEADING = 1.24 * POINT  # mm a line, for each point of type.


class Column:
    """A page's one column of text. `page_left` is 0 or the fold, and `y` is the last baseline set."""

    def __init__(
        self, setter: Typesetter, page_left: float = 0.0, y: float | None = None, page: PageFormat = A6
    ) -> None:
        self.setter, self.left, self.measure, self.tiny = (
            setter,
            page_left + page.margin,
            page.measure,
            page.tiny,
        )
        self.y = (2.5 if page.tiny else _TOP) if y is None else y
        self.foot = page.height - min(_TOP, page.margin)
        self.marks: list[Mark] = []

    def heading(self, text: str) -> None:
        self.y += 7.5
        self.marks += self.setter.set(
            text, self.left, self.y, "italic", 16 if self.tiny else 21, within=self.measure
        )
        self.y += 2.6
        self.marks.append(Path([line((self.left, self.y), (self.left + self.measure, self.y))], 0.35, "red"))
        self.y += 0.6

    def label(self, text: str) -> None:
        self.y += 5.2
        self.marks += self.setter.set(
            text.upper(), self.left, self.y, "bold", SMALLEST, "red", spacing=0.3, within=self.measure
        )

    def lines(self, lines: Sequence[str], style: Style, size: float, indent: float = 0.0) -> None:
        for words in lines:
            self.y += size * LEADING
            self.marks += self.setter.set(words, self.left + indent, self.y, style, size)

    def _wrapped(self, text: str, style: Style, size: float, width: float) -> list[str]:
        """Set a little narrower, if that keeps the last word from standing alone."""
        lines = self.setter.wrap(text, style, size, width)
        if len(lines) == 1 or " " in lines[-1]:
            return lines
        tries = (self.setter.wrap(text, style, size, width - less) for less in (3, 6, 9))
        return next((one for one in tries if len(one) == len(lines) and " " in one[-1]), lines)

    def paragraph(
        self, text: str, size: float, style: Style = "text", gap: float = 1.0, floor: float | None = None
    ) -> None:
        """A setting's longer words are set smaller, to end above any `floor`."""
        self.y += gap
        if floor is not None:
            size = self.setter.size_within(
                text, style, size, self.measure, (floor - self.y) / (size * LEADING)
            )
        self.lines(self._wrapped(text, style, size, self.measure), style, size)

    def steps(self, steps: Sequence[str], size: float, first: int = 1) -> None:
        for number, step in enumerate(steps, first):
            self.y += size * 0.14
            self.marks += self.setter.set(
                str(number), self.left, self.y + size * LEADING, "bold", size + 1, "red"
            )
            self.lines(self._wrapped(step, "text", size, self.measure - 4.5), "text", size, 4.5)

    def defined(self, term: str, meaning: str, size: float) -> None:
        """A paragraph that opens with its term in bold."""
        opening = f"{term} "
        rest = self.measure - self.setter.width(opening, "bold", size)
        first, *others = self.setter.wrap(meaning, "text", size, rest)
        self.y += size * LEADING + 0.4
        self.marks += self.setter.set_mixed([(opening, "bold"), (first, "text")], self.left, self.y, size)
        if others:
            self.lines(self.setter.wrap(" ".join(others), "text", size, self.measure), "text", size)
