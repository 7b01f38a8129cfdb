"""The slot grid. Filled from the left, the last container in use gives the move."""

from collections.abc import Sequence

from sunbright.land.art.kit import hatching
from sunbright.pages.expedition.sheet import LEFT, WIDTH, heading
from sunbright.pages.ledger import printed_rows
from sunbright.rules.expedition.burden import burdens
from sunbright.rules.expedition.load import SLOTS_A_CONTAINER, SLOW, Load, weigh
from sunbright.rules.expedition.traveller import Traveller
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.facts import Worn
from sunbright.rules.pack import Item
from sunbright.rules.text import counted
from sunbright.scene.marks import Mark, Path
from sunbright.scene.shapes import dotted, grown, line, rectangle, rounded
from sunbright.scene.typeset import SMALLEST, Typesetter

_SLOT, _GAP = 5.1, 1.0
_HANDS = ((10.0, 1), (9.0, 1), (8.0, 1), (7.0, 2))  # Size, and lines.


def is_packed(trek: Trek) -> bool:
    """Until then, what to take is left to the pencil."""
    return trek.departed or bool(printed_rows(trek.state))


def _width(trek: Trek) -> float:
    """Of one container."""
    return (WIDTH + _GAP) / (trek.start_load.most // SLOTS_A_CONTAINER) - _GAP


def _lettered(name: str, width: float, setter: Typesetter) -> tuple[float, list[str]] | None:
    for size, lines in _HANDS if len(name) < 60 else ():
        if fitted := setter.fit(name, "hand", size, [width - 1.4] * lines):
            return size, fitted
    return None


def key_for(trek: Trek, item: int, setter: Typesetter) -> str:
    """What stands in the grid for a name too long for a slot; otherwise empty."""
    thing = trek.state.things[item]
    return f"no. {item + 1}" if thing.load and not _lettered(thing.label, _width(trek), setter) else ""


def _contents(trek: Trek, who: Traveller, pack: Sequence[Item], setter: Typesetter) -> list[str]:
    slots: list[str] = []
    for burden in burdens(who, pack):
        key = key_for(trek, burden.dropping.item, setter) if isinstance(burden.dropping, Worn) else ""
        slots += [key or burden.name] * burden.slots
    return slots


def _to_pack(trek: Trek) -> str:
    who = trek.start
    gear = [burden.name for burden in burdens(who, ()) if not burden.one]
    stores = [
        counted(len(trek.state.pack), "thing"),
        counted(who.supplies, "Supply", "Supplies"),
        *([counted(who.torches, "torch", "torches")] if who.torches else []),
        counted(who.coins, "coin"),
    ]
    return f"Pencil in {', '.join(gear + stores)}"


def _move(who: Traveller, load: Load, open_containers: int) -> str:
    move = weigh(
        load.slots - open_containers * SLOTS_A_CONTAINER, who.might, who.armour, who.ancestry == "dwarf"
    ).move
    return f"{move}″{' slow' if move <= SLOW else ''}"


def _slot(name: str, x: float, y: float, width: float, setter: Typesetter) -> list[Mark]:
    size, lines = _lettered(name, width, setter) or (SMALLEST, [name])
    first = y + (3.6 if len(lines) == 1 else 2.2)
    return [
        text
        for n, words in enumerate(lines)
        for text in setter.set(
            words, x + width / 2 - 0.2, first + 2.2 * n, "hand", size, "red", align="centre"
        )
    ]


def pack_marks(trek: Trek, top: float, setter: Typesetter) -> list[Mark]:
    """The pack as it is while the journey lasts, and afterwards as it set out."""
    state, width = trek.state, _width(trek)
    under_way = state.status == "travelling" and trek.now.might > 0
    who, pack = (trek.now, state.pack) if under_way else (trek.start, state.start_pack)
    load, most = trek.load if under_way else trek.start_load, trek.start_load.most
    packed = is_packed(trek)
    contents = _contents(trek, who, pack, setter) if packed else []
    # Lost containers go from the left, so that the moves under the others stay true.
    lost = min(most - load.most, most - len(contents)) // SLOTS_A_CONTAINER
    remark = f"{'' if under_way else 'On setting out: '}{load}" if packed else _to_pack(trek)
    marks: list[Mark] = [*heading("Pack", remark, setter).draw(LEFT, top)][:-1]
    y, spare = top + 6.3, (load.most - load.slots) // SLOTS_A_CONTAINER
    bottom, containers = y + SLOTS_A_CONTAINER * _SLOT, most // SLOTS_A_CONTAINER
    for n in range(containers):
        x, after = LEFT + n * (width + _GAP), containers - spare - n - 1
        box = (x, y, x + width, bottom)
        marks.append(Path([rounded(box, 1.5)], 0.3, closed=True, dash=(1.0, 0.8) if after < 0 else ()))
        if n < lost:
            marks.append(Path(hatching(rectangle(grown(box, -0.9)), -50, 1.1), 0.14))
            continue
        marks.append(dotted(*(line((x, y + _SLOT * k), (x + width, y + _SLOT * k)) for k in (1, 2))))
        for k, name in enumerate(contents[(n - lost) * SLOTS_A_CONTAINER :][:SLOTS_A_CONTAINER]):
            marks += _slot(name, x, y + _SLOT * k, width, setter)
        words = ("move " if n == lost and width > 12 else "") + _move(who, load, after)
        marks += setter.set(words, x + width / 2, bottom + 2.7, "bold", SMALLEST, align="centre")
    return marks
