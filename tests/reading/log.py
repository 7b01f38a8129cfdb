"""An expedition's log: a function for each kind of fact. `pages` are the spreads after the map."""

import re
from itertools import pairwise

from tests.reading import spread
from tests.reading.page import is_round, lines_of, nearest, table, unwrapped, words_of

_HEADINGS = ("MIGHT", "PACK", "LEDGER", "SEASON", "JOURNAL", "RECKONING", "ENCOUNTERS", "ERRAND", "FAR OFF")
_GOES_ON = "LOG, CONTINUED"


def _sections(pages, name):
    """Each part of a page that stands under this heading or carries it on, with the heading's remark."""
    current = None
    for half in (half for page in pages for half in page.halves() if not half.find("NOTES")):
        heads = [run for run in half.set_in("bold", "red") if run.text in (*_HEADINGS, _GOES_ON)]
        tops = [*sorted(head.y for head in heads), half.height]
        for head, (top, bottom) in zip(sorted(heads, key=lambda run: run.y), pairwise(tops), strict=True):
            current = current if head.text == _GOES_ON else head.text
            if current == name:
                remark = words_of(half.within(top=top - 0.5, bottom=top + 0.5).set_in("italic"))
                yield half.within(top=top + 0.5, bottom=bottom - 0.5), remark


def remark(pages, heading):
    return next(_sections(pages, heading))[1]


def _section(pages, heading):
    return next(_sections(pages, heading))[0]


def panorama(pages):
    """The faces from left to right; and between each two, the caption and the signs on the road."""
    head = pages[0].halves()[0].within(bottom=pages[0].find("MIGHT").y - 1)
    stops = sorted(spread.dice(head), key=lambda die: die.point.x)
    stretches = []
    for a, b in pairwise(die.point for die in stops):
        between = head.within(a.x + 0.5, a.y - 0.5, b.x - 0.5)
        stretches.append((words_of(between.runs), sorted(between.signs, key=lambda sign: sign.x)))
    return [die.face for die in stops], stretches


def hearts(pages):
    """From the left: each heart's number, or None where it is crossed out."""
    part = _section(pages, "MIGHT")
    row = sorted((sign for sign in part.signs if sign.name.startswith("heart")), key=lambda sign: sign.x)
    return [
        None if sign.shapes[-1].stroke == "red" else int(nearest(part.set_in("bold"), sign.point).text)
        for sign in row
    ]


def score(pages, name):
    return int(re.search(rf"{name} (\d+)", words_of(_section(pages, "MIGHT").runs))[1])


def stores(pages, name):
    """How many of its marks are crossed out, and how many are not. A dotted one is only room for more."""
    marks = [sign.shapes for sign in _section(pages, "PACK").signs if sign.name.startswith(name)]
    crossed = sum(shapes[-1].stroke == "red" for shapes in marks)
    return crossed, sum(bool(shapes[0].fill) for shapes in marks) - crossed


def load_table(pages):
    """By each row's name, its figures from left to right."""
    rows = lines_of(_section(pages, "PACK").runs)
    return {row[0].text: [run.text for run in row[1:]] for row in rows if row[0].font == "italic"}


def _sky(sign):
    """A disc is the sun, a cloud is rain, and bare wisps are fog."""
    first = sign.shapes[0]
    return "mild" if is_round(first.lines[0]) else "rain" if first.fill else "fog"


def season(pages):
    """For each day of the track: its number, its sky or None, and its pace as written."""
    part = _section(pages, "SEASON")
    sky, pace = part.find("sky"), part.find("pace")
    numbers = sorted(part.set_in("bold"), key=lambda run: run.x)
    skies = {nearest(numbers, sign.point): _sky(sign) for sign in part.within(top=sky.y - 2).signs}
    edges = sorted(
        line[0, 0]
        for shape in part.shapes
        for line in shape.lines
        if line[0, 0] == line[-1, 0] > sky.x and line[0, 1] < sky.y < pace.y < line[-1, 1]
    )
    return [
        (int(number.text), skies.get(number), words_of(part.within(left, right=right).set_in("hand")))
        for number, (left, right) in zip(numbers, pairwise(edges), strict=True)
    ]


def journal(pages):
    """By the day's number: what is printed of it, and what is handwritten. Day 0 is before setting out."""
    days = {0: ([], [])}
    told, written = days[0]
    for part, _ in _sections(pages, "JOURNAL"):
        for line in lines_of(part.runs):
            if day := re.fullmatch(r"DAY (\d+)", line[0].text):
                told, written = days[int(day[1])] = [], []
            if hand := [run.text for run in line if run.font == "hand"]:
                written += hand
            else:
                told += [run.text for run in line if run.font == "italic"]
    return {number: (" ".join(told), " ".join(written)) for number, (told, written) in days.items()}


def ledger(pages):
    """Rows of day, Passage, cause, change and balance."""
    headings, rows, heads = ("Day", "Passage", "Cause", "Change", "Balance"), [], []
    for part, _ in _sections(pages, "LEDGER"):
        if part.find("Balance"):
            heads = [part.find(heading) for heading in headings]
        elif part.runs:  # It has run on to a page with no headings, where the columns stand as before.
            shift = part.width / 2 * ((part.runs[0].x > part.width / 2) - (heads[0].x > part.width / 2))
            part = part._replace(runs=[*(head._replace(x=head.x + shift, y=0) for head in heads), *part.runs])
        rows += table(part, headings) if part.runs else []
    return unwrapped(rows, key=0)


def reckoning(pages):
    """The handwriting beside each label."""
    entries, words = {}, []
    for part, _ in _sections(pages, "RECKONING"):
        for line in lines_of(part.runs):
            if line[0].font == "bold":
                words = entries[line[0].text] = []
            words += [run.text for run in line if run.font == "hand"]
    return {label: " ".join(words) for label, words in entries.items()}
