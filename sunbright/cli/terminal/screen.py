"""Writes wrapped text, in colour only on a terminal that wants it."""

import os
import shutil
import sys
from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.table import Table
from rich.text import Text

from sunbright.cli.streams import is_terminal
from sunbright.rules.errors import SunbrightError
from sunbright.rules.text import tidy

WIDEST = 80  # Longer lines tire the eye, however wide the window.
HEADING, QUIET, WORDS, INK, WARNING = "bold", "dim", "italic", "red", "yellow"

_PLAINER = {
    "→": "->",
    "·": ".",
    "•": "*",
    "─": "-",
    "″": '"',
    "×": "x",
    "“": '"',
    "”": '"',
    "’": "'",
    "−": "-",
}


class Screen:
    """With `wrap_piped` off, a pipe gets each paragraph on one line, to be searched or wrapped again."""

    def __init__(self, wrap_piped: bool = True) -> None:
        if sys.stdout is None:
            raise SunbrightError("Standard output is closed, so nothing can be shown.")
        on_terminal = is_terminal(sys.stdout)
        coloured = on_terminal and not os.environ.get("NO_COLOR")
        self._console = Console(color_system="auto" if coloured else None, force_terminal=on_terminal)
        self._wraps = wrap_piped or on_terminal or "COLUMNS" in os.environ
        encoding = sys.stdout.encoding or "utf-8"
        self._plainer = {
            ord(sign): to for sign, to in _PLAINER.items() if not sign.encode(encoding, "ignore")
        }
        self._after_gap = True

    @property
    def width(self) -> int:
        return max(24, min(WIDEST, shutil.get_terminal_size().columns - 1))

    def put(self, line: Text | str) -> None:
        """One line as it is: a row of the map, or a path that must stay whole to be copied."""
        text = Text(tidy(line)) if isinstance(line, str) else line
        text.plain = text.plain.translate(self._plainer).rstrip()
        self._console.print(text, soft_wrap=True)
        self._after_gap = not text.plain

    def say(self, words: str, style: str = "", lead: str = "", hang: int = 0) -> None:
        """A paragraph after `lead`. Its later lines stand `hang` columns further in."""
        text = Text(tidy(words).translate(self._plainer), style)
        indent = cell_len(lead) + hang
        room = max(12, self.width - indent)
        for line in text.wrap(self._console, room, overflow="fold") if self._wraps else text.split():
            self.put(Text.assemble(lead, line))
            lead = " " * indent

    def listed(self, lines: Sequence[str], style: str = "") -> None:
        for line in lines:
            self.say(line, style, "  ", hang=2)

    def gap(self) -> None:
        if not self._after_gap:
            self.put("")

    def heading(self, words: str) -> None:
        self.gap()
        self.say(words, HEADING)
        self.put(Text("─" * min(self.width, cell_len(words)), QUIET))

    @property
    def _table_width(self) -> int:
        return max(24, shutil.get_terminal_size().columns) if self._wraps else 1000

    def fits(self, rows: Sequence[Sequence[str]]) -> bool:
        """Whether a table of these would need no folding."""
        return sum(max(map(cell_len, column)) + 2 for column in zip(*rows, strict=True)) <= self._table_width

    def table(self, columns: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        table = Table(box=None, pad_edge=False)
        for column in columns:
            table.add_column(Text(column), overflow="fold")
        for row in rows:
            table.add_row(*(Text(tidy(cell)) for cell in row))
        options = self._console.options.update_width(self._table_width)
        for line in self._console.render_lines(table, options, pad=False):
            self.put(Text.assemble(*((part.text, part.style or "") for part in line)))

    def unfolded_table(self, columns: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        """For rows that fit. It looks like `table`, and is quick enough for thousands."""
        cells = [[tidy(cell).translate(self._plainer) for cell in row] for row in (columns, *rows)]
        widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
        head, *lines = ("  ".join(map(set_cell_size, row, widths)).rstrip() for row in cells)
        self.put(Text(head, HEADING))
        print(*lines, sep="\n", flush=True)

    def answered(self) -> None:
        """The player's line is on the screen now."""
        self._after_gap = False
