"""What may be done with the rest of the day, and the exact odds of each."""

from fractions import Fraction

from sunbright.rules.choice import Choice
from sunbright.rules.expedition import march, pool, travel, trial, underground
from sunbright.rules.expedition.facts import Aim
from sunbright.rules.expedition.load import CRAWL
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.odds import in_words, percent
from sunbright.rules.text import counted
from sunbright.rules.vocabulary import ChoiceId

_RISKS = (
    (0.94, "This roll is nearly sure."),
    (0.7, "It will likely work, but a miss is an Encounter."),
    (0.5, "It is a gamble, and a miss is an Encounter."),
    (0.0, "It will likely miss, and bring an Encounter."),
)


def marched_legs(trek: Trek, points: int) -> list[int]:
    return march.affordable([leg.points for leg in trek.ahead], points)


def can_press(trek: Trek) -> bool:
    fresh = trek.today.pace is None and trek.rules.presses and trek.load.move > CRAWL
    return fresh or trek.today.pace == "press"


def press_outlook(trek: Trek, rolls: tuple[int, ...]) -> tuple[Fraction, Fraction]:
    return pool.outlook(rolls, tuple(leg.target for leg in trek.ahead[: len(rolls)]), trek.on_course)


def _march(trek: Trek, choice: ChoiceId, label: str, costs: list[int]) -> Choice:
    parts = [f"{counted(len(costs), 'leg')} for {sum(costs)} of {counted(trek.points, 'point')}"]
    meaning = f"Walk {counted(len(costs), 'leg')}, and meet nothing."
    if trek.on_course < 1:
        meaning = f"Walk up to {counted(len(costs), 'leg')}. You meet nothing, but may stray."
        parts.append(f"each stays on course {percent(trek.on_course)}")
    if (near := trek.legs[trek.passage] - trek.leg) < len(costs):
        parts.append(f"a Crossing comes after {near}")
    light = trek.today.points_spent + sum(costs) <= march.GENTLE and len(costs) < trek.legs_left
    if light and trial.sees_tomorrow(trek):
        parts.append("tomorrow's March gains a point")
    return Choice(choice, label, detail="; ".join(parts), meaning=meaning)


def _marches(trek: Trek) -> list[Choice]:
    costs = marched_legs(trek, trek.points)
    if not (trek.rules.marches and costs):
        return []
    offered = [_march(trek, "march", "March on" if trek.today.pace else "March", costs)]
    # Unless today's legs may go astray, a point saved for tomorrow gains no more than a point spent.
    gentle = marched_legs(trek, march.GENTLE) if trek.on_course < 1 else []
    if not trek.today.pace and 0 < len(gentle) < len(costs) < trek.legs_left:
        offered.append(_march(trek, "march-gently", "March gently", gentle))
    return offered


def _pool_choice(trek: Trek, choice: ChoiceId, label: str, aim: Aim, meaning: str, more: str = "") -> Choice:
    dice, target = travel.pool_roll(trek, aim)
    chance = pool.chance(dice.count, target)
    risk = next(words for least, words in _RISKS if chance >= least)
    detail = f"{dice} for {target}+: {in_words(chance)}"
    if aim != "forage" and trek.on_course < 1:
        detail += f"; then on course {percent(trek.on_course)}"
    return Choice(choice, label, detail=detail + more, dice=dice, meaning=f"{meaning} {risk}")


def _presses(trek: Trek) -> list[Choice]:
    if not can_press(trek) or not trek.dice:
        return []
    if trek.dice == 1:
        weary = ". Tomorrow's Saves have Disadvantage" if trial.sees_tomorrow(trek) else ""
        return [
            _pool_choice(trek, "force", "Forced March", "forced", "Give up sleep to roll for a leg.", weary)
        ]
    if trek.today.pace:
        offered = [_pool_choice(trek, "press", "Press on", "leg", "Roll for another leg.")]
    else:
        rolls = pool.rolls_from(trek.dice)
        legs, calm = press_outlook(trek, rolls)
        day = f". A full day of {len(rolls)} rolls averages {float(legs):.1f} legs"
        day += f", with an Encounter on {percent(1 - calm)} of such days"
        offered = [_pool_choice(trek, "press", "Press", "leg", "Hurry: roll for one leg at a time.", day)]
    if not trek.now.dry_land and trek.load.room > 0:
        meaning = "Roll for a Supply instead of a leg." + (
            "" if trek.today.pace else " You can Press on after."
        )
        offered.append(_pool_choice(trek, "forage", "Forage", "forage", meaning))
    return offered


def _delves(trek: Trek) -> list[Choice]:
    hours = travel.delve_hours(trek)
    if trek.today.pace or not trek.at_cave or trek.now.torches < hours:
        return []
    meaning = (
        f"Go under this whole Passage and its Crossing, for {counted(hours, 'torch', 'torches')}."
        f" Expect about {counted(hours, 'Encounter')}."
    )
    detail = (
        f"{counted(trek.legs[trek.passage], 'leg')}; {percent(underground.chance_of_quiet(hours))} to meet"
        f" nothing; {travel.search_target(trek)} in 6 to find coins"
    )
    warning = "You must turn your mount loose." if trek.now.mount else ""
    return [Choice("delve", "Delve", detail=detail, warning=warning, dice=travel.WANDERING, meaning=meaning)]


def choices(trek: Trek) -> list[Choice]:
    """None is marked as suggested: that is for `advice`."""
    return [*_marches(trek), *_presses(trek), *_delves(trek)]
