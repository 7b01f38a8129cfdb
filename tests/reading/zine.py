"""A zine's own pages and a printer's marks: a function for each kind of fact."""

from itertools import pairwise

import numpy as np

from tests.reading import spread
from tests.reading.page import lines_of, table, words_of


def cover(page):
    """The words in the picture, and the line under it."""
    brand = page.find("SUNBRIGHT")
    under = page.within(top=brand.y - 1)
    return words_of(page.within(bottom=brand.y - 1).runs), words_of(run for run in under.runs if run != brand)


def week_road(page):
    """The faces from the top; and between each two, the day's heading and its title."""
    right = page.halves()[1]
    stops = sorted(spread.dice(right), key=lambda die: die.point.y)
    days = [right.within(top=a.point.y, bottom=b.point.y) for a, b in pairwise(stops)]
    return [die.face for die in stops], [
        (words_of(day.set_in("bold")), words_of(day.set_in("italic"))) for day in days
    ]


def week_ledger(page):
    """Each row's cells by their headings, under the name of its thing or its printed label."""
    first = page.find("THING")
    headings = [run.text for run in lines_of(page.within(top=first.y - 1).runs)[0]]
    labels = [run._replace(font="hand") for run in page.within(top=first.y).set_in("italic")]
    rows = table(page._replace(runs=[*page.runs, *labels]), headings)
    return {row[0]: dict(zip(headings[1:], row[1:], strict=True)) for row in rows if row[0]}


def odds(page):
    """By each ringed number: how many bars are filled, and the chances beside them."""
    found = {}
    for number, *chances in lines_of(page.set_in("bold")):
        if number.text.endswith("+"):
            bars = [line for shape in page.shapes if shape.fill == "red" for line in shape.lines]
            filled = sum(line[:, 1].min() < number.y < line[:, 1].max() for line in bars)
            found[int(number.text[:-1])] = filled, [run.text for run in chances]
    return found


def guides(page, margins):
    """Where the black ticks that reach into the sheet's side or end `margins` say to cut, and to fold.

    Each is a set of ("x", mm) and ("y", mm). A line counts only if it is ticked at both its ends.
    """
    ticks, size = {False: set(), True: set()}, np.array([page.width, page.height])
    for shape in page.shapes:
        for line in shape.lines if shape.stroke == "black" else ():
            if (
                len(line) == 2
                and (line.min(axis=0) < margins).any() | (line.max(axis=0) > size - margins).any()
            ):
                across = int(np.ptp(line, axis=0).argmin())
                far_end = bool(line[0, 1 - across] > size[1 - across] / 2)
                ticks[shape.dashed].add(("xy"[across], round(float(line[0, across]) + 1e-3, 1), far_end))
    return [
        {(axis, at) for axis, at, far_end in marks if (axis, at, not far_end) in marks}
        for marks in (ticks[False], ticks[True])
    ]
