"""What a front shows above the choices: the days against the legs, the traveller, and the ground ahead."""

from sunbright.rules import crossing
from sunbright.rules.choice import Gauge, Situation
from sunbright.rules.expedition import advice, march, report, trial
from sunbright.rules.expedition.closed import closed
from sunbright.rules.expedition.hunger import FATAL_DRY_DAYS
from sunbright.rules.expedition.load import SLOW
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.state import State
from sunbright.rules.text import counted

_SKIES = {
    "mild": "",
    "rain": "Rain: every leg and Crossing is harsh today.",
    "fog": "Icy fog: you may stray on every leg, and there is no water to find.",
}
_PACKING = {
    "": "Pack for the journey",
    "gear": "Your gear",
    "traveller": "The traveller",
    "land": "The season and the land",
}


def _things(trek: Trek) -> str:
    roles = {trek.tool: ", tool", trek.wayfinder: ", wayfinder"}
    things = [
        f"{item.label} ({item.condition}{roles.get(n, '')})"
        for n, item in enumerate(trek.state.pack)
        if item.wear != "gone"
    ]
    return ", ".join([*things, *report.gear(trek.now)]) or "nothing"


def _stores(trek: Trek) -> str:
    who = trek.now
    torches = [counted(who.torches, "torch", "torches")] if trek.rules.delves else []
    return ", ".join([counted(who.supplies, "Supply", "Supplies"), *torches, counted(who.coins, "coin")])


def _packing(trek: Trek) -> Situation:
    state, who = trek.state, trek.now
    land = f"{who.season} season{', dry land' if who.dry_land else ''}{'' if who.weather else ', no weather'}"
    lines = [f"{counted(trek.season, 'day')} for {counted(sum(trek.legs), 'leg')} ({land})."]
    if not state.step.about:
        lines += [f"{crossing.heading(state, n)}: {report.lie_of(trek, n)}" for n in range(len(trek.legs))]
        lines += _marching(trek)
    lines += [
        f"Might {who.might}, Dexterity {who.dexterity}, Focus {who.focus}; {who.ancestry}.",
        f"You carry {_things(trek)}; {_stores(trek)}.",
        f"That fills {trek.load}. {_headroom(trek)}",
    ]
    return Situation("pack", _PACKING[state.step.about], tuple(line.strip() for line in lines))


def _marching(trek: Trek) -> list[str]:
    """A yardstick for how many Supplies to pack."""
    if not trek.rules.marches:
        return []
    days = len(march.days_of_marching([leg.points for leg in trek.ground_ahead], trek.load.slow))
    return [f"Marching all the way in fair weather would take {counted(days, 'day')}."]


def _headroom(trek: Trek) -> str:
    spare = trek.load.open - SLOW
    dwarf = (
        f"The +{extra} is a dwarf's, and is filled last. "
        if (extra := trek.load.most - trek.load.slots)
        else ""
    )
    if trek.load.slow:
        return dwarf
    return dwarf + (
        f"You can fill {spare} more before the weight slows you." if spare else "Any more would slow you."
    )


def _after_today(trek: Trek) -> str:
    return "The last day" if trek.days_left == 1 else f"Today and {trek.days_left - 1} more"


def _conditions(trek: Trek) -> list[str]:
    cave = " A cave opens here." if trek.at_cave else ""
    lines = [f"Next is leg {trek.leg + 1} of {trek.legs[trek.passage]}, {trek.ahead[0].name}.{cave}"]
    return lines if trek.today.pace else [*lines, f"You carry {_things(trek)}; {trek.load}."]


def _notes_here(notes: int) -> str:
    """With none, the rule has not come up, and has not been explained."""
    if not notes:
        return "You are at the Crossing."
    return f"This Passage has {counted(notes, 'note')}. A setback that makes three gets you across free."


def _short_of_home(trek: Trek) -> str:
    fed, more = trial.trial(trek), 0
    while not trial.home_again(fed.trek).now.might and fed.trek.load.room > 0:
        fed.change("supplies", 1, "found")
        more += 1
    return counted(more, "more Supply", "more Supplies") if trial.home_again(fed.trek).now.might else "food"


def _starving(trek: Trek) -> list[str]:
    """What tonight and the walk home would do, if nothing were found to eat."""
    morning, lines = trial.after_the_night(trek), []
    if not morning.now.might:
        return [f"You have no Supply, and tonight's {report.cause_of_death(morning)} would kill you."]
    if lost := trek.now.might - morning.now.might:
        lines.append(f"You have no Supply: tonight costs {lost} Might.")
    if morning.dry_days:
        lines[-1] += f" It is dry night {morning.dry_days} of the {FATAL_DRY_DAYS} that kill."
    if not trial.home_again(trek).now.might:
        lines.append(f"Camping and then walking home would kill you. Arrive, or find {_short_of_home(trek)}.")
    return lines


def _dangers(trek: Trek) -> list[str]:
    """Those that last all day are told once, at dawn."""
    step = trek.state.step.name
    if step not in ("day", "cross", "decide", "stranger"):
        return []
    lines = _starving(trek)
    if step == "day" and trek.now.might <= advice.FRAIL and (trek.rules.presses or trek.at_cave):
        lines.append("You are frail: one bad Encounter could kill you.")
    if step == "day" and not trek.today.pace:
        lines += [
            _SKIES[trek.today.weather],
            "" if trek.carries(trek.wayfinder) else "No heading: you may stray on every leg.",
            "Sleepless: your Saves have Disadvantage." if trek.sleepless else "",
        ]
    return [line for line in lines if line]


def _gauges(trek: Trek) -> tuple[Gauge, ...]:
    """Days count today."""
    way = [Gauge("Days left", max(0, trek.days_left)), Gauge("Legs left", trek.legs_left)]
    stores = [Gauge(report.NAMES[one], getattr(trek.now, one)) for one in report.resources_in_play(trek)]
    dry = [Gauge("Dry nights", trek.dry_days)] if trek.dry_days or trek.now.dry_land else []
    return *([] if trek.homeward else way), *stores, *dry


def situation(state: State) -> Situation:
    trek, step = Trek(state), state.step
    if step.name == "outfit":
        return _packing(trek)
    along = trek.spot.passage + trek.spot.leg / trek.legs[trek.spot.passage]
    if step.name == "end":
        return Situation("tally", report.ending(trek), tuple(report.tally(state)), along=along)
    if step.name in ("arrival", "homecoming", "death"):
        return Situation(
            "travel", report.ending(trek), passage=step.passage, along=along, gauges=_gauges(trek)
        )
    dawn = not trek.today.pace and step.name in ("day", "cross")
    day = f"{'Dawn of day' if dawn else 'Day'} {trek.today.number}"
    heading = f"{day}: {crossing.heading(state, step.passage)}"
    lines = []
    deciding = step.name in ("day", "cross", "decide", "shed", "hazard", "enemy", "stranger")
    if deciding:
        days = f"{counted(trek.days_left, 'day')} left" if dawn else _after_today(trek)
        legs = f" for {counted(trek.legs_left, 'leg')}" if trek.legs_left else ", and one Crossing to pass"
        lines.append(f"{days}{legs}. Might {trek.now.might}; {_stores(trek)}.")
        lines[0] += f" {counted(trek.dry_days, 'dry night')} so far." if trek.dry_days else ""
    dangers = _dangers(trek)
    lines += dangers
    if step.name == "day":
        lines += _conditions(trek)
    elif step.name in ("cross", "decide"):
        lines.append(_notes_here(crossing.notes_toward_three(state, step.passage)))
    elif step.name == "shed":
        lines.append(f"You are too weak for this load, by {counted(-trek.load.room, 'slot')}.")
    first_sight = step.name == "cross" and not state.rolls[step.passage]
    recalled = crossing.recalled(state, step.passage) if first_sight else ()
    return Situation(
        "travel",
        heading,
        tuple(lines),
        recalled,
        step.passage,
        along,
        _gauges(trek),
        gauged_line=0 if deciding else None,
        caption=(day, crossing.difficulty_label(state, step.passage)),
        dangers=tuple(dangers),
        closed=closed(trek),
    )
