"""The choices that a player would look for and not find, each with why, and what would open it."""

from collections.abc import Iterator

from sunbright.rules.choice import Closed
from sunbright.rules.expedition import march, paces, travel, trial
from sunbright.rules.expedition.load import CRAWL, SLOW
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.expedition.wear import wear_pick
from sunbright.rules.text import counted

_USE = "Use something you carry"


def _at_dawn(trek: Trek, what: str) -> str:
    return f" {what}" if trial.sees_tomorrow(trek) else ""


def _no_march(trek: Trek) -> str:
    cost, points = trek.ahead[0].points, trek.points
    rain = " in this rain" if cost > trek.ground_ahead[0].points else ""
    why = f"The next leg costs {counted(cost, 'point')}{rain}"
    if trek.today.pace:
        return f"{why}, and you have {points or 'none'} left.{_at_dawn(trek, 'Points come back at dawn.')}"
    why += f", and being slow leaves you {points}."
    mends = []
    if trek.now.armour == "plate":
        mends.append("drop your plate")
    if trek.load.open < SLOW:
        mends.append(f"free {counted(SLOW - trek.load.open, 'slot')} by dropping something")
    rest = _at_dawn(trek, f"Or rest, for {march.points_for(0, slow=True)} points tomorrow.")
    return f"{why} To March now, {' and '.join(mends)}.{rest}"


def _no_delve(trek: Trek) -> str:
    hours = travel.delve_hours(trek)
    if trek.now.torches < hours:
        lighter = " A lighter pack would be quicker." if trek.load.open < 9 and trek.now.torches else ""
        needed = counted(hours, "torch", "torches")
        return f"This cave takes {needed}, and you have {trek.now.torches or 'none'}.{lighter}"
    return f"A Delve takes a whole day.{_at_dawn(trek, 'Camp at its mouth to Delve at dawn.')}"


def _of_the_day(trek: Trek) -> Iterator[Closed]:
    pace, rules = trek.today.pace, trek.rules
    offered = {choice.id for choice in paces.choices(trek)}
    one_pace = f"You keep to one pace all day.{_at_dawn(trek, 'Choose again at dawn.')}"
    if rules.marches and "march" not in offered:
        yield Closed("March", one_pace if pace == "press" else _no_march(trek), first=not pace)
    if rules.presses and not offered & {"press", "force"}:
        if pace == "march":
            why = one_pace
        elif pace:
            why = f"Your pool is spent.{_at_dawn(trek, 'It fills again at dawn.')}"
        else:
            why = f"Your pack is too full. Drop enough to free {counted(CRAWL - trek.load.open, 'slot')}."
        yield Closed("Press or Forage", why, first=not pace)
    elif "force" in offered and not trek.now.dry_land:
        yield Closed(
            "Forage", f"It takes two dice or more.{_at_dawn(trek, 'Your pool fills again at dawn.')}"
        )
    elif "press" in offered and "forage" not in offered:
        full = "There is no slot free for a Supply. Drop something first."
        yield Closed("Forage", "Nothing grows in dry land." if trek.now.dry_land else full)
    if trek.at_cave and "delve" not in offered:
        yield Closed("Delve", _no_delve(trek))


def closed(trek: Trek) -> tuple[Closed, ...]:
    step = trek.state.step
    if step.name == "day":
        return tuple(_of_the_day(trek))
    if step.name == "decide" and wear_pick(trek, trek.toll) is None and wear_pick(trek, 1):
        return (Closed(_USE, "A harsh Crossing takes a sound thing, and yours are all worn."),)
    if step.name in ("decide", "hazard") and not step.about and wear_pick(trek, 1) is None:
        return (Closed(_USE, "You have nothing left to use."),)
    if (
        step.name == "enemy"
        and not step.about
        and not trek.underground
        and trek.today.rolls[-1].aim == "forage"
    ):
        return (
            Closed("Sneak past", "You were foraging. Only a roll for a leg gives you somewhere to sneak to."),
        )
    return ()
