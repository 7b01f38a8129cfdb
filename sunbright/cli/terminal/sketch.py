"""The route, drawn in characters."""

from itertools import pairwise, product

from rich.text import Text

from sunbright.cli.terminal.screen import HEADING, INK, QUIET
from sunbright.rules.route import Route
from sunbright.rules.text import NUMERALS

ROWS = 10
YOU = "@"
_LEFT_MM, _WIDE_MM, _TOP_MM, _HIGH_MM = 18, 174, 18, 82

Cell = tuple[int, int]  # Column and row.


def _between(a: Cell, b: Cell) -> list[Cell]:
    steps = max(abs(b[0] - a[0]), abs(b[1] - a[1]), 1)
    return [
        (round(a[0] + (b[0] - a[0]) * n / steps), round(a[1] + (b[1] - a[1]) * n / steps))
        for n in range(steps + 1)
    ]


class _Grid:
    def __init__(self, width: int) -> None:
        self.width = width
        self.cells: dict[Cell, tuple[str, str]] = {}

    def write(self, at: Cell, text: str, style: str) -> None:
        for n, character in enumerate(text):
            self.cells[at[0] + n, at[1]] = (character, style)

    def write_near(self, near: Cell, text: str, style: str) -> None:
        """In the closest clear place. A row is about as high as three columns are wide."""
        places = product(range(self.width - len(text) + 1), range(-1, ROWS + 1))
        clear = (
            (x, y) for x, y in places if all((x + n, y) not in self.cells for n in range(-1, len(text) + 1))
        )
        middle = (len(text) - 1) / 2
        nearest = min(clear, key=lambda at: (at[0] + middle - near[0]) ** 2 + 9 * (at[1] - near[1]) ** 2)
        self.write(nearest, text, style)

    def lines(self) -> list[Text]:
        rows = [y for _, y in self.cells]
        return [
            Text.assemble(*(self.cells.get((x, y), " ") for x in range(self.width)))
            for y in range(min(rows), max(rows) + 1)
        ]


def sketch(route: Route, along: float, width: int) -> list[Text]:
    """Dice are [3], a Passage and its Difficulty are II:7, and the traveller is @."""
    grid = _Grid(width)
    spots = [
        (
            3 + round((die.x - _LEFT_MM) / _WIDE_MM * (width - 7)),
            round((die.y - _TOP_MM) / _HIGH_MM * (ROWS - 1)),
        )
        for die in route.dice
    ]
    paths = [_between(a, b) for a, b in pairwise(spots)]
    for passage, path in enumerate(paths):
        for n, cell in enumerate(path):
            walked = passage + n / len(path) < along
            grid.write(cell, "•" if walked else "·", INK if walked else QUIET)
    dice = {(x + n, y) for x, y in spots for n in (-1, 0, 1)}
    for (x, y), die in zip(spots, route.dice, strict=True):
        grid.write((x - 1, y), f"[{die.face}]", HEADING)
    here = min(int(along), route.passages - 1)
    open_way = [cell for cell in paths[here] if cell not in dice]
    if open_way:
        grid.write(open_way[round(min(1.0, along - here) * (len(open_way) - 1))], YOU, f"{HEADING} {INK}")
    else:
        grid.write_near(spots[here], YOU, f"{HEADING} {INK}")
    for passage, path in enumerate(paths):
        grid.write_near(path[len(path) // 2], f"{NUMERALS[passage]}:{route.difficulties[passage]}", "")
    return grid.lines()
