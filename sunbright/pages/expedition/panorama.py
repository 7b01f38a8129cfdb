"""The route seen from the side, at the head of the log; and a small scene to close a finished journal."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate, pairwise
from random import Random

from sunbright.land.art import art_for
from sunbright.land.art.kit import Sowing, drawn
from sunbright.land.country import standing
from sunbright.pages.dice import die_symbol
from sunbright.pages.expedition import signs
from sunbright.pages.expedition.on_map import printed_signs
from sunbright.pages.expedition.sheet import Sheet, Strip, rule
from sunbright.rules.chance import pick, stream
from sunbright.rules.expedition import ground
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.page_format import PageFormat
from sunbright.rules.text import NUMERALS
from sunbright.scene.marks import Mark, Path, Stamp
from sunbright.scene.shapes import line
from sunbright.scene.typeset import SMALLEST, Typesetter

TAILPIECE = 14.0
_TALLEST = 9.5
_DIE = 1.9  # Half its width.
_CAPTION = 11.5  # The least width of a Passage.
_RANKS = ((1.7, 0.62), (0.8, 0.75), (0.0, 0.95))  # Back to front: how far up, and how far apart in widths.


def _rank(
    sowings: Sequence[Sowing], span: tuple[float, float], lift: float, apart: float, rng: Random
) -> list[Stamp]:
    """A row of the land's motifs, standing `lift` above a ground line at 0."""
    (x, right), stamps = span, []
    for n in range(int(right - x)):
        motif = sowings[n % len(sowings)].motif
        sign = drawn(motif, int(rng.random() * motif.variants))
        west, top, east, bottom = sign.box
        scale = min(0.85, (_TALLEST - lift) / (bottom - top), (right - span[0]) / (east - west))
        width = (east - west) * scale
        if x + width <= right + 0.01:
            stamps.append(Stamp(sign, x - west * scale, -lift - bottom * scale, scale))
            x += max(width, 2.5) * (apart + rng.random() * 0.3)
    return stamps


def _country(trek: Trek, passage: int, left: float, right: float, foot: float) -> list[Stamp]:
    """The largest motifs at the back. Those that must stand alone, such as houses, make one row."""
    state = trek.state
    sowings = art_for(state.setup.setting).lands[state.route.lands[passage]]
    rng = stream(state.route.seed, f"panorama {passage}")
    if sowings[0].alone:
        stamps = _rank([sowings[0], *sowings[:-4:-1]], (left + 1, right - 1), 0, 1.02, rng)
    else:
        stamps = []
        for n, (lift, apart) in enumerate(_RANKS):
            chosen = sowings[n * len(sowings) // len(_RANKS) :][:2]
            stamps += _rank(chosen, (left + rng.random() * 3 * n, right), lift, apart * (1 + n / 3), rng)
    return [Stamp(stamp.symbol, stamp.x, stamp.y + foot, stamp.scale) for stamp in stamps]


def _caption(
    trek: Trek, passage: int, middle: float, y: float, room: float, setter: Typesetter
) -> list[Mark]:
    route = trek.state.route
    numeral, terrain = NUMERALS[passage], setter.say(f"ground-{trek.terrain[passage].name}")
    indent = setter.width(numeral, "bold", 7.5) + 0.8
    size, _ = setter.squeezed(terrain, "italic", 7.5, room - indent)
    x = middle - (indent + setter.width(terrain, "italic", size)) / 2
    bearing = setter.say("bears", way=setter.say.named("compass", ground.bearing(route, passage)))
    return [
        *setter.set(numeral, x, y, "bold", 7.5, "red"),
        *setter.set(terrain, x + indent, y, "italic", size),
        *setter.set(bearing, middle, y + 2.6, "text", SMALLEST, align="centre", within=room),
    ]


def _panorama(trek: Trek, sheet: Sheet, start: float, top: float) -> list[Mark]:
    route, road = trek.state.route, top + _TALLEST + 2.4
    printed = [printed_signs(trek, n) for n in range(route.passages)]
    least = min(_CAPTION, (sheet.width - 2 * _DIE) / route.passages)
    spare = sheet.width - 2 * _DIE - least * route.passages
    shares = [len(along) ** (2 if route.passages > 4 else 1) for along in printed]
    edges = list(accumulate((least + spare * share / sum(shares) for share in shares), initial=start + _DIE))
    marks: list[Mark] = [Path([line((edges[0], road), (edges[-1], road))], 0.7, "red")]
    for n, (left, right) in enumerate(pairwise(edges)):
        marks += _country(trek, n, left - 0.8, right + 0.8, road - 2.4)
        step = (right - left - 2 * _DIE) / len(printed[n])
        for k, sign in enumerate(printed[n]):
            marks.append(Stamp(sign, left + _DIE + step * (k + 0.5), road, min(0.9, step / 3.6)))
        marks += _caption(trek, n, (left + right) / 2, road + 4.5, right - left - 0.5, sheet.setter)
    dice = zip(route.dice, edges, strict=True)
    return marks + [Stamp(die_symbol(die.face), x - 0.2, road - 0.2, 0.38) for die, x in dice]


def head_rows(trek: Trek, sheet: Sheet) -> list[Strip]:
    start, end = trek.state.place("start"), trek.state.place("end")
    between = (
        [sheet.say("log-from-to", start=start.name, end=end.name)]
        if start and end and start.name and end.name
        else []
    )
    return [
        sheet.title(sheet.say("log-title"), *between, trek.state.title),
        Strip(19.4, partial(_panorama, trek, sheet)),
    ]


def town(
    trek: Trek, middle: float, foot: float, width: float, height: float, page: PageFormat
) -> list[Stamp]:
    """The journey's end as the map draws it, no larger than this. A format 1 journey has none."""
    if not (end := trek.state.place("end")):
        return []
    sign = standing(end, art_for(trek.state.setup.setting), page).symbol
    west, top, east, bottom = sign.box
    scale = min(1.0, width / (east - west), height / (bottom - top))
    return [Stamp(sign, middle - (west + east) / 2 * scale, foot - bottom * scale, scale)]


def tailpiece(trek: Trek, height: float, sheet: Sheet) -> Strip:
    """Where the journey ended: its town, the last camp or a grave, with the sun going down."""
    state = trek.state

    def draw(x: float, y: float) -> list[Mark]:
        middle, foot = x + sheet.width / 2, y + (height + _TALLEST) / 2 + 0.8
        reach = min(35.0, sheet.width / 2)
        if state.status == "arrived" and state.place("end"):
            (end,) = town(trek, middle - 6, foot, 15, _TALLEST + 1, sheet.page)
        elif state.status == "arrived":
            landmarks = art_for(state.setup.setting).inland
            end = Stamp(drawn(pick(stream(state.route.seed, "journey's end"), landmarks)), middle - 6, foot)
        else:
            end = signs.standing(signs.grave() if state.status == "dead" else signs.tent(), middle - 6, foot)
        return [
            Stamp(signs.sunrise(True), middle + 7.5, foot, 1.25),
            end,
            *_country(trek, trek.whereabouts, middle - reach + 1, middle - 13.5, foot),
            *_country(trek, trek.passage, middle + 14, middle + reach - 2, foot),
            rule(middle - reach, foot, 2 * reach, 0.25),
        ]

    return Strip(height, draw)
