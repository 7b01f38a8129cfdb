"""The pack: a mark for each of the stores, and a table that turns a count of slots into the day's pace.

The things themselves are written only in the map's ledger.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from sunbright.pages.expedition import signs
from sunbright.pages.expedition.sheet import Sheet, Strip, gap
from sunbright.pages.expedition.topics import Topics
from sunbright.pages.expedition.traveller import sneak_target, span
from sunbright.pages.ledger import printed_rows
from sunbright.rules.expedition import march, pool, underground
from sunbright.rules.expedition.burden import burdens
from sunbright.rules.expedition.facts import Parted
from sunbright.rules.expedition.load import COINS_A_SLOT, CRAWL, SLOW, containers, weigh
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.text import NUMERALS
from sunbright.rules.words import Words
from sunbright.scene.marks import Mark, Stamp, Symbol
from sunbright.scene.shapes import dotted, line

_SIZE = 7.8
_NAME, _PIP, _ROW = 12.5, 4.6, 4.7
_PURSE = 27.0
_LONGEST_NAME = 60
_LOADS = {12: "light", 9: "laden", 6: "slow", 3: "crawling"}  # By the move that each allows.


def _is_packed(trek: Trek) -> bool:
    """Until then, what to take is left to the pencil."""
    return trek.departed or bool(printed_rows(trek.state))


def _effects(trek: Trek, move: int) -> dict[str, str]:
    """What a day allows at this move."""
    slow, found, say = move <= SLOW, {}, trek.state.setup.setting.say
    if trek.rules.marches:
        found[say("load-points")] = str(march.points_for(None, slow))
    for name, mounted in ((say("load-dice"), False), (say("load-dice-mounted"), True))[: 1 + trek.now.mount]:
        if trek.rules.presses:
            found[name] = str(pool.pool_size(mounted, slow)) if move > CRAWL else say("load-no-dice")
    caves = [n for n, cave in enumerate(trek.caves) if cave]
    for legs in dict.fromkeys(trek.legs[n] for n in caves):
        passages = ", ".join(NUMERALS[n] for n in caves if trek.legs[n] == legs)
        found[say("load-torches", passages=passages)] = str(underground.hours_through(legs, move))
    return found


def _columns(trek: Trek) -> list[list[int]]:
    """The moves that this traveller can have, with those that allow the same day taken together."""
    fastest = weigh(0, trek.now.might, "none", trek.now.ancestry == "dwarf").move
    moves = [move for move in _LOADS if move <= fastest]
    return [list(same) for _, same in groupby(moves, lambda move: _effects(trek, move))]


def _column_name(columns: Sequence[list[int]], move: int, say: Words) -> str:
    named = max(_LOADS) if move in columns[0] else next(c[0] for c in columns if move in c)
    return say(f"load-{_LOADS[named]}")


def load_table(trek: Trek) -> list[list[str]]:
    """Rows of slots for each band of Might that is left, and then what each column allows."""
    columns, dwarf, say = _columns(trek), trek.now.ancestry == "dwarf", trek.state.setup.setting.say
    cells = [[say("load"), *(_column_name(columns, moves[0], say) for moves in columns)]]
    for _, same in groupby(range(trek.now.might, 0, -1), containers):
        mights = list(same)
        loads = [
            weigh(n, mights[0], "none", dwarf) for n in range(weigh(0, mights[0], "none", dwarf).most + 1)
        ]
        used = [[load.used for load in loads if load.move in moves] for moves in columns]
        name = say("load-slots", might=span(mights[-1], mights[0]))
        cells.append([name, *(span(counts[0], counts[-1]) for counts in used)])
    effects = [_effects(trek, moves[0]) for moves in columns]
    return cells + [[name, *(column[name] for column in effects)] for name in effects[0]]


def _how_to_pack(trek: Trek, topics: Topics, say: Words) -> Iterator[str]:
    if not _is_packed(trek):
        yield say("pack-list", count=len(trek.state.pack))
        if trek.wayfinder is not None:
            yield say("pack-star")
    yield say("pack-slots-torches") if "cave" in topics else say("pack-slots")
    if "cave" in topics or trek.start.coins > COINS_A_SLOT:
        yield say("pack-coins", coins=COINS_A_SLOT)
    full, free = (sneak_target(trek, is_full) for is_full in (True, False))
    if "encounters" in topics and full != free:
        spare = trek.load.most - trek.load.slots
        yield say("pack-nearly-full" if spare else "pack-full", faces=span(1, full), count=spare)


def _carried(trek: Trek, topics: Topics, for_pencil: bool, say: Words) -> Iterator[str]:
    """What the map's ledger does not say of the things, and the gear."""
    who, pack = trek.now if for_pencil else trek.start, trek.state.things

    def named(item: int) -> str:
        return pack[item].label if len(pack[item].label) <= _LONGEST_NAME else say("pack-row", row=item + 1)

    if _is_packed(trek):
        for role, item in (("wayfinder", trek.wayfinder), ("tool", trek.tool if "cave" in topics else None)):
            if item is not None:
                yield say(f"pack-{role}", thing=named(item))
        for n, thing in enumerate(trek.state.pack if for_pencil and not trek.days else ()):
            if thing.load != 1 and thing.wear != "gone":
                yield say("pack-size", thing=named(n), count=thing.load)
    for gear in burdens(who, ()):
        if isinstance(gear.dropping, Parted):
            name = f"{gear.name}-armour" if gear.dropping.gear == "armour" else gear.name
            yield say("pack-size", thing=say(f"gear-{name}"), count=gear.slots)
    columns, best = _columns(trek), weigh(0, who.might, who.armour, who.ancestry == "dwarf").move
    if for_pencil and best not in columns[0]:
        yield say(
            "pack-at-best", armour=say(f"gear-{who.armour}-armour"), column=_column_name(columns, best, say)
        )


def _pips(name: str, pips: Sequence[Symbol], in_a_row: int, sheet: Sheet) -> list[Strip]:
    def row(first: int) -> Strip:
        def draw(x: float, y: float) -> list[Mark]:
            shown = enumerate(pips[first : first + in_a_row])
            stamps = [Stamp(sign, x + _NAME + _PIP * (n + 0.5), y + _ROW / 2) for n, sign in shown]
            return [
                *sheet.setter.set("" if first else name, x, y + 3.5, "bold", _SIZE, within=_NAME),
                *stamps,
            ]

        return Strip(_ROW, draw)

    return [row(first) for first in range(0, max(1, len(pips)), in_a_row)]


def _purse(coins: int, sheet: Sheet) -> Strip:
    """At the right of the row that follows."""

    def draw(x: float, y: float) -> list[Mark]:
        text, left = f"{sheet.say('coins')} {coins}", x + sheet.width - _PURSE + 1
        size, _ = sheet.setter.squeezed(text, "bold", _SIZE, _PURSE - 7)
        start = left + sheet.setter.width(text, "bold", size) + 1
        written_on = dotted(line((start, y + 3.9), (x + sheet.width, y + 3.9)))
        return [*sheet.setter.set(text, left, y + 3.5, "bold", size), written_on]

    return Strip(0, draw, leads=True)


def _stores(trek: Trek, topics: Topics, for_pencil: bool, sheet: Sheet) -> list[Strip]:
    """Torches are no use without a cave, so a blank sheet leaves them at home."""
    purse = not trek.days and ("encounters" in topics or trek.start.coins > COINS_A_SLOT)
    in_a_row = int((sheet.width - _NAME - _PURSE * purse) / _PIP)
    rows = [_purse(trek.start.coins, sheet)] if purse else []
    for store in ("supplies", "torches"):
        left = getattr(trek.now, store)
        spent = -sum(one.by for one in trek.changes if one.what == store and one.by and one.by < 0)
        if store == "torches" and not ("cave" in topics or (trek.days and left + spent)):
            continue
        pips = [signs.store(store, "spent")] * spent + [signs.store(store, "held")] * left
        if for_pencil and (store == "supplies" or not trek.days):
            # A forager may find a Supply on most days.
            wanted = len(pips) + (trek.season // 2 + 1 if store == "supplies" and "forage" in topics else 1)
            pips += [signs.store(store, "room")] * (wanted + -wanted % in_a_row - len(pips))
        rows += _pips(sheet.say(store), pips, in_a_row, sheet)
    return rows


def pack_rows(trek: Trek, topics: Topics, sheet: Sheet) -> list[Strip]:
    """The pack as it is while the journey lasts, and afterwards as it set out."""
    for_pencil = trek.state.status == "travelling" and trek.now.might > 0
    load = trek.load if for_pencil else trek.start_load
    say = sheet.say
    remark = say("pack-now" if for_pencil else "pack-then", used=load.used, most=load.most)
    rows = [sheet.heading(say("pack"), remark if trek.days else say("pack-means"), 5.6), gap(0.6, leads=True)]
    if not trek.days:
        rows += sheet.marked(" ".join(_how_to_pack(trek, topics, say)), _SIZE)
    rows += sheet.plain(" ".join(_carried(trek, topics, for_pencil, say)), "text", _SIZE)
    rows += [gap(0.6), *_stores(trek, topics, for_pencil, sheet), gap(0.4)]
    if for_pencil:
        cells = load_table(trek)
        rows.append(sheet.table(cells, ruled=(0, len(cells) - len(_effects(trek, SLOW)) - 1)))
    return rows
