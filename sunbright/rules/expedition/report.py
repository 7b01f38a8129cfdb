"""An expedition's accounts: as JSON values, as lines of text, and as the flags that set it up."""

from collections import Counter
from typing import Any

from msgspec.structs import replace

from sunbright.rules import ledger
from sunbright.rules.expedition.facts import RESOURCES, Pressed
from sunbright.rules.expedition.traveller import NOTHING, Traveller, flag
from sunbright.rules.expedition.trek import Change, Day, Trek
from sunbright.rules.shell import quoted
from sunbright.rules.state import State
from sunbright.rules.text import counted
from sunbright.rules.words import ENGLISH, Words

NAMES = {"might": "Might", "supplies": "Supplies", "torches": "Torches", "coins": "Coins"}
_PACES = {"march": "March", "press": "Press", "delve": "Delve", None: "Rest"}


def traveller_of(state: State) -> Traveller:
    """As the player set them, by flags or while packing, without what the rules fix."""
    usual = Traveller()
    return replace(
        Trek(state).start, **{field: getattr(usual, field) for field in state.setup.rule_set.fixed}
    )


def flags(state: State) -> list[str]:
    words = []
    for field, value in traveller_of(state).changes().items():
        if field in ("wayfinder", "tool") and value != NOTHING:
            continue  # The footer does not list the pack, and a thing that is not in it would be refused.
        words += [flag(field, value)] if isinstance(value, bool) else [flag(field), quoted(str(value))]
    return words


def _used_up(trek: Trek, item: int | None) -> bool:
    return item is not None and not trek.carries(item)


def carried_over(state: State) -> dict[str, Any]:
    """`new_journey`'s keywords for the same traveller, rested and restocked, less the gear that was lost."""
    trek = Trek(state)
    lost = [
        gear
        for gear in ("armour", "helmet", "shield", "mount")
        if getattr(trek.now, gear) in (False, NOTHING)
    ]
    lost += [role for role in ("wayfinder", "tool") if _used_up(trek, getattr(trek, role))]
    return {field: value for field, value in traveller_of(state).changes().items() if field not in lost}


def gear(who: Traveller) -> list[str]:
    worn = [] if who.armour == "none" else [f"{who.armour} armour"]
    return [*worn, *(name for name in ("helmet", "shield", "mount") if getattr(who, name))]


def lie_of(trek: Trek, passage: int) -> str:
    legs = counted(trek.legs[passage], f"{trek.terrain[passage].name} leg")
    return f"{legs}, and a cave" if trek.caves[passage] else legs


def pace_of(day: Day) -> str:
    return "Home" if day.homeward else "Forced" if day.forced else _PACES[day.pace]


def what_changed(change: Change, say: Words = ENGLISH) -> str:
    if change.by is None:
        return change.what
    return f"{'+' if change.by > 0 else '−'}{say(f'amount-{change.what}', count=abs(change.by))}"


def by_cause(trek: Trek, resource: str) -> Counter[str]:
    """Gains are above 0 and losses below."""
    totals: Counter[str] = Counter()
    for change in trek.changes:
        if change.by is not None and change.what == resource:
            totals[change.cause] += change.by
    return totals


def gold(trek: Trek) -> int:
    """What the journey cost: 1 for each Supply eaten, by the traveller or the mount."""
    supplies = by_cause(trek, "supplies")
    return -supplies["eaten"] - supplies["fodder"]


def account(trek: Trek, resource: str, say: Words = ENGLISH) -> str:
    """Such as "4 + 1 found − 3 eaten = 2"."""
    gains_first = sorted(by_cause(trek, resource).items(), key=lambda total: total[1] < 0)
    terms = [f"{'+' if by > 0 else '−'} {abs(by)} {say.named('cause', cause)}" for cause, by in gains_first]
    start, end = getattr(trek.start, resource), getattr(trek.now, resource)
    return f"{start} {' '.join(terms)} = {end}" if terms else say("reckoned-same", count=start)


def days_used(trek: Trek) -> int:
    """Of the season. The way home is not counted."""
    return sum(not day.homeward for day in trek.days)


def cause_of_death(trek: Trek) -> str:
    return next(change.cause for change in reversed(trek.changes) if change.what == "might")


def ending(trek: Trek, say: Words = ENGLISH) -> str:
    if not trek.now.might:
        cause = cause_of_death(trek)
        key = f"ending-{cause if cause in ('enemy', 'hazard') else 'died'}{'-home' if trek.homeward else ''}"
        where = "" if trek.homeward else trek.state.name(trek.whereabouts)
        return say(key, cause=say.named("cause", cause), day=trek.today.number, passage=where)
    if trek.homeward:
        days, legs = say("days", count=trek.season), say("legs", count=trek.legs_left)
        key = "ending-turned-back" if trek.legs_left else "ending-last-crossing"
        return say(key, used=days_used(trek), days=days, legs=legs)
    if not trek.days:
        return say("ending-none")
    key = "ending-arrived" if trek.arrived else "ending-travelling"
    return say(key, day=trek.today.number, season=trek.season)


def resources_in_play(trek: Trek) -> list[str]:
    return [name for name in RESOURCES if name != "torches" or trek.rules.delves]


def tally(state: State) -> list[str]:
    trek = Trek(state)
    *things, rolls = ledger.tally(state)
    parted = [f"{c.what}: gone ({c.cause}, day {c.day})" for c in trek.parted]
    return [
        *(f"{NAMES[name]}: {account(trek, name)}" for name in resources_in_play(trek)),
        *things,
        *parted,
        f"Crossings: {rolls}",
        f"{days_used(trek)} of {counted(trek.season, 'day')} used."
        f" The food eaten was worth {gold(trek)} gold.",
    ]


def _resource(trek: Trek, name: str) -> dict[str, int]:
    steps = [change.by for change in trek.changes if change.by is not None and change.what == name]
    return {
        "start": getattr(trek.start, name),
        "gained": sum(by for by in steps if by > 0),
        "lost": -sum(by for by in steps if by < 0),
        "end": getattr(trek.now, name),
    }


def _pool_roll(roll: Pressed) -> dict[str, Any]:
    faces = list(roll.faces) if roll.faces else None
    return {
        "aim": roll.aim,
        "target": roll.target,
        "faces": faces,
        "total": roll.total,
        "passed": roll.passed,
    }


def summary(state: State) -> dict[str, Any]:
    trek = Trek(state)
    who, load = trek.start, trek.load
    marks = {"wayfinder": trek.wayfinder, "tool": trek.tool}
    return {
        "resources": {name: _resource(trek, name) for name in RESOURCES},
        "expedition": {
            "traveller": {field: getattr(who, field) for field in who.__struct_fields__}
            | {role: None if n is None else state.pack[n].name for role, n in marks.items()},
            "season": trek.season,
            "days_used": days_used(trek),
            "legs_left": trek.legs_left,
            "load": {"used": load.used, "slots": load.slots, "move": load.move},
            "gold": gold(trek),
            "ground": [
                {"legs": legs, "terrain": terrain.name, "cave": cave}
                for legs, terrain, cave in zip(trek.legs, trek.terrain, trek.caves, strict=True)
            ],
            "days": [
                {
                    "weather": None if day.homeward else day.weather,
                    "pace": pace_of(day).lower(),
                    "legs": day.legs,
                    "rolls": [_pool_roll(roll) for roll in day.rolls],
                    "strays": [toward for _, toward in day.strays],
                    "encounters": list(day.met),
                }
                for day in trek.days
            ],
            "changes": [
                {"day": c.day, "passage": c.passage + 1, "cause": c.cause, "what": c.what, "by": c.by}
                | {"balance": c.balance if c.by is None else int(c.balance)}
                for c in trek.changes
            ],
        },
    }
