"""What a reader finds in a journal. Each part hangs from a red rule as wide as its page's text."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tests.reading.page import lines_of, words_of


class Part(NamedTuple):
    """`said` holds a label, a question and the handwriting under it, for each question in turn."""

    numeral: str
    name: str
    difficulty: str
    rolls: str
    tally_width: float
    pictures: list
    said: list
    blank_lines: list  # The height and the length of each rule that has no writing on it.


def _said(runs, left):
    said = []
    for line in lines_of(runs):
        if line[0].font == "hand":
            said = said or [["", "", ""]]
            said[-1][2] = f"{said[-1][2]} {words_of(line)}".strip()
            continue
        label = words_of(run for run in line if run.ink == "red" and run.x < left + 1)
        words = words_of(run for run in line if run.ink == "black")
        said.append(
            [label, words.replace(" ?", "?").replace(" ,", ",").replace(" .", ".").replace(" ’", "’"), ""]
        )
    return [tuple(one) for one in said]


def _part(page, left, top, right, bottom):
    def inside(line):
        return left - 1 <= line[:, 0].min() < right and top <= line[:, 1].min() < bottom

    here = page.within(left - 1, top, right, bottom)
    ruled = top > 0
    head, body = here.within(bottom=top + 5 * ruled), here.within(top=top + 5 * ruled)
    lines = [(shape, line) for shape in page.shapes for line in shape.lines if inside(line)]
    boxes = [line for shape, line in lines if shape.stroke == "black" and not shape.dashed]
    written = [run.y for run in body.set_in("hand")]
    rules = [(line[0, 1], np.ptp(line[:, 0])) for shape, line in lines if shape.dashed]
    return Part(
        words_of(head.set_in("bold", "white")),
        words_of(run for run in head.set_in("italic") if run.text != "rolls"),
        words_of(head.set_in("bold", "black")),
        words_of(head.set_in("hand")),
        max((np.ptp(box[:, 0]) for box in boxes), default=0),
        [sign.name.rstrip("0123456789") for sign in here.signs if sign.x > left + 20],
        _said(body.runs, left),
        [(y, length) for y, length in rules if y > top + 5 and not any(0 < y - one < 1.5 for one in written)],
    )


def parts(page):
    """In reading order. The first is whatever stands above the first rule: errand, opening and steps."""
    rules = sorted(
        (line[0, 0], line[0, 1], line[1, 0])
        for shape in page.shapes
        for line in shape.lines
        if shape.stroke == "red" and len(line) == 2 and np.ptp(line[:, 0]) > page.width / 3
    )
    half, found = page.width / 2, []
    for side in (0, 1):
        left = min(run.x for run in page.halves()[side].runs)
        tops = [0] * (not side) + [y for x, y, _ in rules if (x > half) == side]
        left = next((x for x, _, _ in rules if (x > half) == side), left)
        found += [
            _part(page, left, *(top, half * (side + 1), end)) for top, end in pairwise([*tops, page.height])
        ]
    return found


def passages(page):
    return [part for part in parts(page) if part.difficulty]
