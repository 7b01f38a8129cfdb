"""Pages of prompts to roll on. Each page has its own title, and says when to turn to it."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from math import log
from random import Random

from msgspec import Struct

from sunbright.land.art import art_for
from sunbright.land.art.kit import Motif, drawn
from sunbright.pages.zine.d66 import (
    THROWS,
    Entry,
    Space,
    chosen,
    entries,
    flat_die,
    on_one_line,
    one_die,
    table_marks,
)
from sunbright.pages.zine.vignette import vignette
from sunbright.rules.chance import pick, stream
from sunbright.rules.page_format import PageFormat
from sunbright.rules.route import Land
from sunbright.rules.setting import Setting, Table
from sunbright.rules.words import capitalised
from sunbright.scene.marks import Mark, Path, Scene, Stamp, Text
from sunbright.scene.shapes import line
from sunbright.scene.typeset import SMALLEST, Typesetter

_OUTER, _MEASURE, _COLUMN = 7.0, 92.0, 44.6
_TOP, _UNDER_HEADING, _FOOT = 7.0, 27.5, 141.5
_LAND_HEADING, _SMALL_TOP = 8.2, 15.6
_MOST_TRIED = 72


class Pool(Struct, frozen=True):
    """Rows to choose from. An `own` table keeps its order and odds; built-in rows come best first."""

    rows: Table
    own: bool = False


class Oracles(Struct, frozen=True):
    """`lands` has a pool for each kind of trouble, or the player's one. It is empty if lands are alike."""

    seed: str
    setting: Setting
    lands: Mapping[Land, Sequence[Pool]]
    tables: Mapping[str, Pool]  # By use. Each takes a page.


def _rolled(pools: Sequence[Pool], rows: int, space: Space, rng: Random, setter: Typesetter) -> list[Entry]:
    if pools[0].own:
        own = pools[0].rows
        # A long table gives a sample, in which a likely row is the likelier to be.
        order = sorted(range(len(own)), key=lambda n: -log(1 - rng.random()) / own[n].weight)
        return entries(chosen(own, order[:_MOST_TRIED], THROWS, space, setter))
    best = [
        sorted(pool.rows, key=lambda row: not on_one_line(row.text, rows, space, setter)) for pool in pools
    ]
    table = tuple(row for ranked in best for row in ranked[: rows // len(pools)])
    return entries(table)


def _rule(left: float, width: float, y: float) -> Path:
    return Path([line((left, y), (left + width, y))], 0.35, "red")


def _skyline(motifs: Sequence[Motif], right: float, y: float, width: float, height: float) -> list[Mark]:
    """Drawings side by side on a rule, from the right, as many as there is room for."""
    marks: list[Mark] = []
    x = right
    for n, motif in zip(range(7), cycle(motifs)):
        picture = drawn(motif, n)
        left, top, far, foot = picture.box
        scale = min(1.0, height / (foot - top), width / (far - left))
        if x - (far - left) * scale >= right - width - 1e-6:
            marks.append(Stamp(picture, x - far * scale, y - 0.35 - foot * scale, scale))
            x -= (far - left) * scale + 0.4
    return marks


def _title(use: str, left: float, setter: Typesetter, room: float = 60.0) -> list[Mark]:
    return [
        *setter.set(setter.say(f"prompts-{use}"), left, _TOP + 7.5, "italic", 25, within=room),
        *setter.set(
            setter.say(f"prompts-{use}-when").upper(),
            left,
            _TOP + 12.4,
            "bold",
            SMALLEST,
            "red",
            spacing=0.3,
            within=room,
        ),
    ]


def _heading(use: str, how: str, left: float, setter: Typesetter) -> list[Mark]:
    words = f"{how} {setter.say(f'prompts-{use}-then')}"
    size = setter.largest(words, "text", (8.3, 7.6, 7), _MEASURE) or SMALLEST
    return [*_title(use, left, setter), *setter.set(words, left, _TOP + 17, "text", size, within=_MEASURE)]


def _whole_page(oracles: Oracles, use: str, left: float, setter: Typesetter) -> list[Mark]:
    rng, art = stream(oracles.seed, f"oracles/{use}"), art_for(oracles.setting)
    pool, top = oracles.tables[use], _UNDER_HEADING + 1.5
    if not pool.rows:
        return vignette(f"{oracles.seed}/{use}", oracles.setting, (left, _TOP, left + _MEASURE, _FOOT))
    space = Space((left, left + _MEASURE - _COLUMN), top, _COLUMN, _FOOT - top, 7.6 if pool.own else 8.3)
    short = sum(pool.own or on_one_line(row.text, THROWS, space, setter) for row in pool.rows)
    rows = THROWS // 2 if short < (19 if pool.own else THROWS) else THROWS
    if rows < THROWS or max(len(row.text) for row in pool.rows) > 100:
        space = Space((left,), top, _MEASURE, _FOOT - top, 9 if rows < THROWS else 7.6)
    table = table_marks(_rolled([pool], rows, space, rng, setter), space, setter)
    pictures = [pick(rng, art.settlements if use == "camp" else art.inland)]
    tree = art.playing("pines" if use == "afar" else "woods")[-1].motif
    pictures += [tree, tree, art.nth("hills", 2), tree, tree, tree]
    below = max((mark.y for mark in table if isinstance(mark, Text)), default=top)
    return [
        *vignette(f"{oracles.seed}/{use}", oracles.setting, (left, below + 8, left + _MEASURE, _FOOT)),
        *_skyline(pictures, left + _MEASURE, _TOP + 12.8, 30, 12),
        *_heading(use, setter.say("prompts-two-dice"), left, setter),
        _rule(left, _MEASURE, _UNDER_HEADING - 0.8),
        *table,
    ]


def _land(
    oracles: Oracles,
    land: Land,
    rows: int,
    left: float,
    top: float,
    depth: float,
    setter: Typesetter,
    width: float = _COLUMN,
) -> tuple[list[Mark], list[Entry]]:
    art = art_for(oracles.setting)
    rule = top + _LAND_HEADING
    pools, die = oracles.lands[land], 1.0 if width == _COLUMN else 0.8
    for size in (7.6 if rows == 6 else 7.2, 6.8):
        space = Space((left,), rule + 0.7, width, depth - _LAND_HEADING - 1.2, size, die)
        table = _rolled(pools, rows, space, stream(oracles.seed, f"oracles/{land}"), setter)
        if all(on_one_line(one.text, rows, space, setter) for one in table):
            break
    motifs = [sowing.motif for sowing in art.lands[land] if "field" not in sowing.motif.stamp]
    name = setter.say.land(land)
    name = capitalised(name) if f"land-{land}" in setter.say.given else name.title()
    size = setter.largest(name, "italic", (13, 11, 9), width - 12) or 8
    size, _ = setter.squeezed(name, "italic", size, width - 4)
    room = min(25, max(3, width - setter.width(name, "italic", size) - 1))
    marks = [
        *_skyline(motifs, left + width, rule, room, _LAND_HEADING - 1.6),
        *setter.set(name, left, rule - 1.3, "italic", size),
        _rule(left, width, rule),
        *table_marks(table, space, setter),
    ]
    return marks, table


def _kinds(left: float, top: float, setter: Typesetter) -> list[Mark]:
    marks: list[Mark] = [
        *setter.set(
            setter.say("prompts-kinds"), left, top + _LAND_HEADING - 1.3, "italic", 10, within=_COLUMN
        ),
        Path([line((left, top + _LAND_HEADING), (left + _COLUMN, top + _LAND_HEADING))], 0.2),
    ]
    for n, kind in enumerate(setter.say.each("prompts-kinds")):
        y = top + _LAND_HEADING + 5 + n * 7.6
        marks += [
            Stamp(flat_die(n + 1), left + 2.6, y, 1.45),
            *setter.set(kind, left + 7.5, y + 1, "italic", 9, within=_COLUMN - 7.5),
        ]
    return marks


def _cell(n: int, left: float, top: float, depth: float) -> tuple[float, float]:
    return left + n % 2 * (_MEASURE - _COLUMN), top + n // 2 * depth


def _all_lands(oracles: Oracles, left: float, setter: Typesetter) -> list[Mark]:
    """Six rows a land, so that one page holds them all. The title has the first of eight cells."""
    depth = (_FOOT - _TOP + 1) / min(4, len(oracles.lands) // 2 + 1)
    lands = [
        _land(oracles, land, 6, *_cell(n, left, _TOP - 1, depth), depth, setter)
        for n, land in enumerate(oracles.lands, 1)
    ]
    how = ("by-land-one-die",) if all(one_die(table) for _, table in lands) else ("by-land", "two-dice")
    told = " ".join(setter.say(f"prompts-{key}") for key in (*how, "setback-then"))
    marks = _title("setback", left, setter, _COLUMN)
    size = setter.size_within(told, "text", 8.3, _COLUMN - 2, 4.5)
    for n, words in enumerate(setter.wrap(told, "text", size, _COLUMN - 2)):
        marks += setter.set(words, left, _TOP + 17.6 + n * 3.6 * (size / 8.3), "text", size)
    return marks + [mark for block, _ in lands for mark in block]


def _some_lands(oracles: Oracles, lands: Sequence[Land], left: float, setter: Typesetter) -> list[Mark]:
    """Up to four, with twelve rows each. A cell to spare explains the first die."""
    top = _UNDER_HEADING - 1.5
    depth = (_FOOT - top) / 2
    marks = [*_title("setback", left, setter)]
    how = " ".join(map(setter.say, ("prompts-by-land", "prompts-two-dice")))
    marks += setter.set(how, left, _TOP + 17, "text", 7.6, within=_MEASURE)
    for n, land in enumerate(lands):
        marks += _land(oracles, land, 12, *_cell(n, left, top, depth), depth, setter)[0]
    x, y = _cell(len(lands), left, top, depth)
    if len(lands) < 4 and not any(pools[0].own for pools in oracles.lands.values()):
        return marks + _kinds(x, y, setter)
    return marks


def _small_heading(use: str, how: str, left: float, page: PageFormat, setter: Typesetter) -> list[Mark]:
    title = setter.say(f"prompts-{use}")
    size, _ = setter.squeezed(title, "italic", 14, page.measure * 0.4)
    room = page.measure - setter.width(title, "italic", size) - 1.5
    return [
        *setter.set(title, left, _SMALL_TOP - 5.4, "italic", size),
        *setter.set(
            setter.say(f"prompts-{use}-when"),
            left + page.measure,
            _SMALL_TOP - 5.4,
            "bold",
            SMALLEST,
            "red",
            align="right",
            within=room,
        ),
        *setter.set(how, left, _SMALL_TOP - 1.8, "text", SMALLEST, within=page.measure),
    ]


def _small_page(oracles: Oracles, use: str, left: float, page: PageFormat, setter: Typesetter) -> list[Mark]:
    pool, foot = oracles.tables[use], page.height - page.margin
    if not pool.rows:
        return vignette(f"{oracles.seed}/{use}", oracles.setting, (left, _TOP, left + page.measure, foot))
    space = Space((left,), _SMALL_TOP + 1, page.measure, foot - _SMALL_TOP - 1, 7.2 if page.tiny else 8.3)
    table = _rolled([pool], THROWS // 2, space, stream(oracles.seed, f"oracles/{use}"), setter)
    heading = _small_heading(use, setter.say("prompts-two-dice"), left, page, setter)
    return [*heading, _rule(left, page.measure, _SMALL_TOP), *table_marks(table, space, setter)]


def _small_lands(
    oracles: Oracles, lands: Sequence[Land], left: float, page: PageFormat, setter: Typesetter
) -> list[Mark]:
    top = _SMALL_TOP - 1
    depth = (page.height - page.margin - top) / max(len(lands), 3)
    blocks = [
        _land(oracles, land, 6, left, top + n * depth, depth, setter, page.measure)
        for n, land in enumerate(lands)
    ]
    how = setter.say(
        "prompts-by-land-one-die" if all(one_die(table) for _, table in blocks) else "prompts-two-dice"
    )
    spare = (left, top + len(lands) * depth + 4, left + page.measure, page.height - page.margin)
    return [
        *vignette(f"{oracles.seed}/setback", oracles.setting, spare),
        *_small_heading("setback", how, left, page, setter),
        *(mark for block, _ in blocks for mark in block),
    ]


def _small_spreads(oracles: Oracles, most: int, page: PageFormat, setter: Typesetter) -> list[Scene]:
    """One column to a page. Troubles that differ by land are left out unless there are two spreads."""
    lands, each = list(oracles.lands) if most > 1 else [], 3 if page.tiny else 4
    groups = [lands[n : n + each] for n in range(0, len(lands), each)]
    uses = list(oracles.tables)[: 2 - len(groups) % 2]
    lefts = (page.margin, page.fold + page.margin)
    pages = [_small_lands(oracles, group, lefts[n % 2], page, setter) for n, group in enumerate(groups)]
    pages += [
        _small_page(oracles, use, lefts[n % 2], page, setter) for n, use in enumerate(uses, len(groups))
    ]
    return [Scene(a + b, page.width, page.height) for a, b in zip(pages[::2], pages[1::2], strict=True)]


def oracle_spreads(oracles: Oracles, most: int, page: PageFormat, setter: Typesetter) -> list[Scene]:
    """One spread, or two if there is room and the lands' troubles differ."""
    if page.small:
        return _small_spreads(oracles, most, page, setter)
    left, right = _OUTER, page.width - _OUTER - _MEASURE
    lands, last = list(oracles.lands), list(oracles.tables)[-1]
    if not lands or most == 1 or len(lands) <= 4:
        if 0 < len(lands) <= 4:
            trouble = _some_lands(oracles, lands, left, setter)
        else:
            trouble = (
                _all_lands(oracles, left, setter) if lands else _whole_page(oracles, "setback", left, setter)
            )
        spreads = [trouble + _whole_page(oracles, "afar", right, setter)]
    else:
        spreads = [
            _some_lands(oracles, lands[:4], left, setter) + _some_lands(oracles, lands[4:], right, setter),
            _whole_page(oracles, "afar", left, setter) + _whole_page(oracles, last, right, setter),
        ]
    return [Scene(marks, page.width, page.height) for marks in spreads]
