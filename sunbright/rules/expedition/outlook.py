"""What a front shows above the choices: the days against the legs, the traveller, and the ground ahead."""

from sunbright.rules import crossing
from sunbright.rules.choice import Gauge, Situation
from sunbright.rules.expedition import advice, march, report, travel
from sunbright.rules.expedition.load import CRAWL
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.expedition.wear import wear_pick
from sunbright.rules.state import State
from sunbright.rules.text import counted

_SKIES = {
    "mild": "",
    "rain": "Rain: every leg and Crossing is harsh today.",
    "fog": "Icy fog: every leg needs a Focus Save, and there is no open water.",
}
_THREE_NOTES = "Three notes let you through: your setbacks here, and up to two far notes put here beforehand."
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
        f"Load: {trek.load}. {_headroom(trek)}",
    ]
    return Situation("pack", _PACKING[state.step.about], tuple(line.strip() for line in lines))


def _marching(trek: Trek) -> list[str]:
    """A yardstick for how many Supplies to pack."""
    if not trek.rules.marches:
        return []
    days = len(march.days_of_marching([leg.points for leg in trek.ground_ahead], trek.load.slow))
    return [f"Marching all the way in fair weather would take {counted(days, 'day')}."]


def _headroom(trek: Trek) -> str:
    return "" if trek.load.slow else f"You are slow at {trek.load.slots - 5} slots."


def _cave(trek: Trek) -> str:
    hours = travel.delve_hours(trek)
    if trek.now.torches < hours:
        return f"A cave opens here, but it takes {counted(hours, 'torch', 'torches')}."
    return (
        "A cave opens here. Camp at its mouth to Delve at dawn." if trek.today.pace else "A cave opens here."
    )


def _after_today(trek: Trek) -> str:
    return "The last day" if trek.days_left == 1 else f"Today and {trek.days_left - 1} more"


def _conditions(trek: Trek) -> list[str]:
    """What bears on the pace. Those that last all day are told once, at dawn."""
    here = trek.ahead[0]
    cave = _cave(trek) if trek.at_cave else ""
    lines = [f"Next is leg {trek.leg + 1} of {trek.legs[trek.passage]}, {here.name}. {cave}"]
    if trek.now.might <= advice.FRAIL and (trek.rules.presses or trek.at_cave):
        lines.append("You are frail: one bad Encounter could kill you.")
    if not trek.today.pace:
        crawl = trek.load.move <= CRAWL and trek.rules.presses
        lines += [
            _SKIES[trek.today.weather],
            "" if trek.carries(trek.wayfinder) else "No heading: every leg needs a Focus Save.",
            "Sleepless: your Saves have Disadvantage." if trek.sleepless else "",
            "At move 3″ you cannot Press." if crawl else "",
            f"You carry {_things(trek)}; {trek.load}.",
        ]
    return [line.strip() for line in lines if line]


def _gauges(trek: Trek) -> tuple[Gauge, ...]:
    """Days count today."""
    way = (
        ()
        if trek.homeward
        else (Gauge("Days left", max(0, trek.days_left)), Gauge("Legs left", trek.legs_left))
    )
    return *way, *(Gauge(report.NAMES[one], getattr(trek.now, one)) for one in report.resources_in_play(trek))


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
    if step.name == "day":
        lines += _conditions(trek)
    elif step.name in ("cross", "decide"):
        lines.append(f"The Crossing. Notes toward three: {crossing.notes_toward_three(state, step.passage)}.")
        if not any(state.rolls):
            lines.append(_THREE_NOTES)
        if step.name == "decide" and wear_pick(trek, trek.toll) is None:
            lines.append(
                "Nothing you carry will serve: a harsh Crossing takes a sound thing."
                if trek.toll > 1
                else "You have nothing left to use."
            )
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
    )
