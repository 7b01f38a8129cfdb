"""The map spread and its notes pages: a function for each kind of fact. Lists are in route order."""

import re
from collections import defaultdict
from typing import NamedTuple

import numpy as np
import shapely

from tests.reading.page import is_round, lines_of, nearest, table, unwrapped, words_of

NUMERALS = ("I", "II", "III", "IV", "V", "VI")
COMPASS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")


class Die(NamedTuple):
    face: int
    point: shapely.Point


def dice(page):
    """Every white square with pips on it, in no order."""
    found = []
    for sign in page.signs:
        pips = sign.shapes[-1]
        if len(sign.shapes) > 1 and pips.fill == "black" and all(map(is_round, pips.lines)):
            top = sign.shapes[-2].outline
            if top.area > 0.9 * top.oriented_envelope.area and top.contains(pips.outline):
                found.append(Die(len(pips.lines), top.centroid))
    return found


def route(page):
    """The dice and the roads between them, by following the red road towards the sunburst."""
    stops, links = dice(page), defaultdict(dict)
    for shape in page.shapes:
        if shape.fill == "red" and len(shape.lines[0]) > 30:
            road = shapely.LinearRing(shape.lines[0])
            a, b = sorted(stops, key=lambda die: die.point.distance(road))[:2]
            if b.point.distance(road) < 1:
                links[a][b] = links[b][a] = road
    sunburst = next(sign for sign in page.signs if len(sign.shapes) == 2 and len(sign.shapes[1].lines) == 32)
    order = [next(die for die in stops if len(links[die]) == 1 and die.point.distance(sunburst.point) > 1)]
    roads = []
    while onward := [die for die in links[order[-1]] if die not in order]:
        roads.append(links[order[-1]][onward[0]])
        order.append(onward[0])
    assert len(order) == len(stops), "a die is off the road"
    return order, roads


def towns(page):
    """The words on the ribbon nearest the first die and the last."""
    order, _ = route(page)
    cloths = [
        s.outline for s in page.shapes if s.fill == "red" and len(s.lines) == 1 and len(s.lines[0]) == 6
    ]
    assert len(cloths) == 2
    if sum(a.distance(b.point) for a, b in zip(cloths, (order[0], order[-1]), strict=True)) > sum(
        a.distance(b.point) for a, b in zip(cloths, (order[-1], order[0]), strict=True)
    ):
        cloths.reverse()
    return [words_of(_runs_in(page, cloth)) for cloth in cloths]


def passage_at(roads, place):
    return min(range(len(roads)), key=lambda n: roads[n].distance(place))


def _runs_in(page, outline):
    return [run for run in page.runs if outline.contains(run.point)]


def _rings(page):
    return [
        shape.outline
        for shape in page.shapes
        if (shape.stroke, shape.fill) == ("red", "white") and is_round(shape.lines[0])
    ]


def difficulties(page):
    """The ringed number on each road."""
    _, roads = route(page)
    ringed = [(passage_at(roads, ring.centroid), words_of(_runs_in(page, ring))) for ring in _rings(page)]
    assert sorted(n for n, _ in ringed) == list(range(len(roads))), "each road has one ring"
    return [int(number) for _, number in sorted(ringed)]


def _numerals(page, ink):
    return [run for run in page.set_in("bold", ink) if run.text in NUMERALS]


def _eye_before(page, numeral):
    eyes = (sign for sign in page.signs if [shape.fill for shape in sign.shapes] == ["white", "red"])
    return next((eye for eye in eyes if 0 < numeral.x - eye.x < 3 and abs(numeral.y - eye.y) < 1.5), None)


def _seen_from(origin, run):
    """The run where it would stand if the page were turned to make `origin` level, at 0, 0."""
    place = complex(run.x - origin.x, run.y - origin.y) * np.exp(-1j * np.radians(origin.turn))
    return run._replace(x=place.real, y=place.imag)


def _in_a_clearing(page, origin, run):
    place = complex(origin.x, origin.y) + complex(run.x, run.y) * np.exp(1j * np.radians(origin.turn))
    return any(
        space.contains(shapely.Point(place.real, place.imag)) for space, _ in _clearings(page).values()
    )


def names(page):
    """For each red numeral: its Passage, the italics that follow it, and how far it is from that road."""
    _, roads = route(page)
    found = {}
    for numeral in _numerals(page, "red"):
        if _eye_before(page, numeral):
            continue
        # On an arc the words turn a little further than the numeral.
        runs = [
            _seen_from(numeral, run) for run in page.set_in("italic") if abs(run.turn - numeral.turn) < 16
        ]
        beside = [run for run in runs if abs(run.y) < 0.6 and 0 < run.x < 6]
        under = [run for run in runs if 2 < run.y < 4.5 and -14 < run.x < 14 and run.turn == numeral.turn]
        under = [
            run for run in under if not (beside and beside[0].y) and not _in_a_clearing(page, numeral, run)
        ]
        n = NUMERALS.index(numeral.text)
        found[n] = words_of(beside + under), roads[n].distance(numeral.point)
    return found


def _clearings(page):
    """By Passage: the space from the red rule that its tab hangs on down to its tally, and that box."""
    rules = [s.lines[0] for s in page.shapes if s.stroke == "red" and len(s.lines[0]) == 2 and not s.fill]
    rows = [s for s in page.shapes if not s.fill and len(s.lines) == 1 and len(s.lines[0]) == 24]
    found = {}
    for tab in _numerals(page, "white"):
        level = (rule for rule in rules if abs(rule[0, 1] - rule[1, 1]) < 0.01 and np.ptp(rule[:, 0]) > 20)
        (left, top), (right, _) = min(level, key=lambda rule: np.hypot(*(rule[0] - (tab.x - 2, tab.y - 2.6))))
        below = [
            row for row in rows if abs(row.outline.bounds[2] - right) < 0.1 and row.outline.bounds[1] > top
        ]
        row = min(below, key=lambda row: row.outline.bounds[1])
        found[NUMERALS.index(tab.text)] = shapely.box(left, top, right, row.outline.bounds[3]), row.outline
    return found


def tally(page, box):
    """The handwriting in a tally, each with True for the tick that follows it or False for the cross."""
    signs = []
    for shape in page.shapes:
        if shape.stroke == "red" and box.contains(shapely.Point(shape.lines[0][0])):
            strokes = [shapely.LineString(line) for line in shape.lines]
            if len(strokes) == 2 and strokes[0].crosses(strokes[1]):
                signs.append((shape.outline.centroid.x, False))
            if len(strokes) == 1 and len(shape.lines[0]) == 3 and shape.lines[0][:, 1].argmax() == 1:
                signs.append((shape.outline.centroid.x, True))
    written = sorted((run for run in _runs_in(page, box) if run.font == "hand"), key=lambda run: run.x)
    ends = [*(run.x for run in written[1:]), np.inf]
    return [
        (run.text, next((passed for x, passed in signs if run.x < x < end), None))
        for run, end in zip(written, ends, strict=False)
    ]


def rolls(page):
    return {n: tally(page, box) for n, (_, box) in _clearings(page).items()}


def questions(page):
    """By Passage: the type in its clearing."""
    printed = page._replace(runs=[run for run in page.runs if run.ink == "black" and run.text != "see notes"])
    return {
        n: words_of(_runs_in(printed, space.difference(box))) for n, (space, box) in _clearings(page).items()
    }


def clearing_notes(page):
    """By Passage: the handwriting in its clearing."""
    hand = page._replace(runs=page.set_in("hand"))
    return {
        n: words_of(_runs_in(hand, space.difference(box))) for n, (space, box) in _clearings(page).items()
    }


def leaders(page):
    """For each clearing that has a line drawn from it: its Passage, and the Passage that the line touches."""
    _, roads = route(page)
    targets = list(enumerate(roads))
    targets += [(passage_at(roads, ring.centroid), ring) for ring in _rings(page)]
    dots = [s.outline for s in page.shapes if s.fill == "red" and len(s.lines) == 1 and is_round(s.lines[0])]
    spaces, found = _clearings(page), []
    for shape in page.shapes:
        if shape.stroke == "red" and len(shape.lines[0]) == 2:
            start, tip = shapely.points(shape.lines[0])
            origin = min(spaces, key=lambda n: spaces[n][0].distance(start))
            if any(dot.contains(start) for dot in dots) and spaces[origin][0].distance(tip) > 0.01:
                found.append((origin, min(targets, key=lambda target: target[1].distance(tip))[0]))
    return found


def far_notes(page):
    """For each eye with a numeral: the Passage, and the handwriting beside it and under it."""
    found = []
    for numeral in _numerals(page, "red"):
        if eye := _eye_before(page, numeral):
            hand = page.set_in("hand")
            runs = [run for run in hand if abs(run.y - numeral.y) < 0.5 and 0 < run.x - numeral.x < 6]
            for run in sorted(hand, key=lambda run: run.y):
                if runs and abs(run.x - eye.x + 1.2) < 0.1 and 3 < run.y - runs[-1].y < 5:
                    runs.append(run)
            found.append((NUMERALS.index(numeral.text), words_of(runs)))
    return found


class Waymark(NamedTuple):
    terrain: str
    gained: bool


def waymark(sign):
    """A round mark is easy ground, a square rough and a diamond harsh. None for any other sign."""
    body, *inner = sign.shapes
    if (body.stroke, body.fill) != ("black", "white") or any(shape.fill != "red" for shape in inner):
        return None
    if is_round(body.lines[0]):
        return Waymark("easy", bool(inner))
    if len(body.lines[0]) == 4:
        upright = body.outline.area > 0.9 * body.outline.envelope.area
        return Waymark("rough" if upright else "harsh", bool(inner))
    return None


def road_signs(page):
    """For each Passage, the signs that stand on its road, in the order that they are met."""
    stops, roads = route(page)
    met = [[] for _ in roads]
    for sign in page.signs:
        n = passage_at(roads, sign.point)
        if roads[n].distance(sign.point) < 1 and nearest(stops, sign.point).point.distance(sign.point) > 1:
            met[n].append(sign)

    def along(n, sign):
        """The road is an outline, so the way back down its other side counts as the way out."""
        ahead = abs(roads[n].project(sign.point) - roads[n].project(stops[n].point))
        return min(ahead, roads[n].length - ahead)

    return [sorted(signs, key=lambda sign: along(n, sign)) for n, signs in enumerate(met)]


def pointing(sign):
    """The compass point that an arrow's tip is nearest to."""
    east, south = sign.shapes[-1].lines[0][0] - (sign.x, sign.y)
    return COMPASS[round(np.degrees(np.arctan2(east, -south)) / 45) % 8]


def ledger(page):
    """Rows of thing, start, end and cost."""
    return unwrapped(
        table(
            page.within(bottom=page.find("First travelled by").y - 1),
            ["LEDGER · THING", "AT START", "AT END", "COST"],
        ),
        key=1,
    )


def totals(page):
    """Rolls and retries; or None if the page gives none."""
    found = re.search(r"In all: (\d+) rolls?, (\d+) retr", words_of(page.halves()[1].runs))
    return found and (int(found[1]), int(found[2]))


def _foot(page):
    """The left-hand page under the frame, less its last line."""
    return page.within(0, page.find("LEDGER · THING").y - 3, page.width / 2, page.find("SUNBRIGHT").y - 1)


def title(page):
    return words_of(_foot(page).within(bottom=page.find("LEDGER · THING").y + 4).set_in("italic"))


def errand(page):
    top = page.find("LEDGER · THING").y
    return words_of(_foot(page).within(top=top + 4, bottom=top + 11).set_in("italic"))


def first_and_last_words(page):
    return [run.text for run in _foot(page).set_in("hand")]


def signature(page):
    """The traveller and the date."""
    signed = page.find("First travelled by")
    line = page.within(signed.x - 1, signed.y - 1, page.width, signed.y + 1)
    on = line.find("on").x
    return words_of(line.within(right=on).set_in("hand")), words_of(line.within(left=on).set_in("hand"))


def imprint(page):
    """What follows the game's name at the foot: the seed, and how to make the map again."""
    brand = page.find("SUNBRIGHT")
    return words_of(run for run in page.halves()[0].within(top=brand.y - 1).runs if run != brand)


class Continued(NamedTuple):
    """A Passage's part of the notes pages."""

    heading: str
    rolls: list
    notes: str


def _told_rolls(words):
    """For each roll: the totals that the words allow it, and whether it passed."""
    told = []
    if listed := re.search(r"Rolled ([\d, ]+): short", words):
        told += [([int(total)], False) for total in listed[1].split(",")]
    if many := re.search(r"(\d+) rolls fell short, from (\d+) to (\d+)", words):
        told += [(range(int(many[2]), int(many[3]) + 1), False)] * int(many[1])
    if through := re.search(r"(\d+): through", words):
        told.append(([int(through[1])], True))
    return told


def notes_pages(spreads):
    """What stands under each tab, by its Passage; and under each label in capitals, by the label."""
    sections, runs = {}, []
    for half in (half for spread in spreads for half in spread.halves() if half.find("NOTES")):
        body = half.within(top=half.find("NOTES").y + 1)
        for line in lines_of(run._replace(y=run.y + 1.2) if run.ink == "white" else run for run in body.runs):
            if line[0].font == "bold":
                label = line.pop(0).text
                runs = sections[NUMERALS.index(label) if label in NUMERALS else label] = []
            runs += line
    return {
        label: Continued(
            " ".join(run.text for run in runs if run.font == "italic"),
            [roll for run in runs if run.font == "text" for roll in _told_rolls(run.text)],
            " ".join(run.text for run in runs if run.font == "hand"),
        )
        for label, runs in sections.items()
    }
