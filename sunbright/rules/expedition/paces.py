"""What may be done with the rest of the day, and the exact odds of each."""

from fractions import Fraction

from sunbright.rules.choice import Choice
from sunbright.rules.expedition import march, pool, travel, underground
from sunbright.rules.expedition.facts import Aim
from sunbright.rules.expedition.load import CRAWL
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.odds import in_words, percent
from sunbright.rules.text import counted
from sunbright.rules.vocabulary import ChoiceId


def marched_legs(trek: Trek, points: int) -> list[int]:
    return march.affordable([leg.points for leg in trek.ahead], points)


def can_press(trek: Trek) -> bool:
    fresh = trek.today.pace is None and trek.rules.presses and trek.load.move > CRAWL
    return fresh or trek.today.pace == "press"


def press_outlook(trek: Trek, rolls: tuple[int, ...]) -> tuple[Fraction, Fraction]:
    return pool.outlook(rolls, tuple(leg.target for leg in trek.ahead[: len(rolls)]), trek.on_course)


def _march_detail(trek: Trek, costs: list[int]) -> str:
    parts = [
        f"{counted(len(costs), 'leg')} for {sum(costs)} of {counted(trek.points, 'point')}, no Encounters"
    ]
    if trek.on_course < 1:
        parts.append(f"each stays on course {percent(trek.on_course)}")
    if (near := trek.legs[trek.passage] - trek.leg) < len(costs):
        parts.append(f"a Crossing comes after {near}")
    if trek.today.points_spent + sum(costs) <= march.GENTLE and len(costs) < trek.legs_left:
        parts.append("tomorrow's March gains a point")
    return "; ".join(parts)


def _marches(trek: Trek) -> list[Choice]:
    costs = marched_legs(trek, trek.points)
    if not (trek.rules.marches and costs):
        return []
    offered = [Choice("march", "March on" if trek.today.pace else "March", detail=_march_detail(trek, costs))]
    # Unless today's legs may go astray, a point saved for tomorrow gains no more than a point spent.
    gentle = marched_legs(trek, march.GENTLE) if trek.on_course < 1 else []
    if not trek.today.pace and 0 < len(gentle) < len(costs) < trek.legs_left:
        offered.append(Choice("march-gently", "March gently", detail=_march_detail(trek, gentle)))
    return offered


def _pool_choice(trek: Trek, choice: ChoiceId, label: str, aim: Aim, more: str) -> Choice:
    dice, target = travel.pool_roll(trek, aim)
    detail = f"{dice} for {target}+: {in_words(pool.chance(dice.count, target))}{more}"
    return Choice(choice, label, detail=detail, dice=dice)


def _presses(trek: Trek) -> list[Choice]:
    if not can_press(trek) or not trek.dice:
        return []
    astray = f"; then on course {percent(trek.on_course)}" if trek.on_course < 1 else ""
    if trek.dice == 1:
        sleep = f"{astray}; no sleep, so tomorrow's Saves have Disadvantage"
        return [_pool_choice(trek, "force", "Forced March", "forced", sleep)]
    if trek.today.pace:
        offered = [_pool_choice(trek, "press", "Press on", "leg", astray)]
    else:
        rolls = pool.rolls_from(trek.dice)
        legs, calm = press_outlook(trek, rolls)
        day = f"; the whole pool averages {float(legs):.1f} legs, {percent(calm)} with no Encounter"
        offered = [_pool_choice(trek, "press", "Press", "leg", astray + day)]
    if not trek.now.dry_land and trek.load.room > 0:
        offered.append(_pool_choice(trek, "forage", "Forage", "forage", "; a Supply, but no leg"))
    return offered


def _delves(trek: Trek) -> list[Choice]:
    hours = travel.delve_hours(trek)
    if trek.today.pace or not trek.at_cave or trek.now.torches < hours:
        return []
    legs = trek.legs[trek.passage]
    detail = (
        f"{counted(legs, 'leg')} and no Crossing, for {counted(hours, 'torch', 'torches')};"
        f" {counted(hours, 'Encounter')} on average, none {percent(underground.chance_of_quiet(hours))};"
        f" a hoard {travel.search_target(trek)} in 6"
    )
    warnings = ["You must turn your mount loose."] if trek.now.mount else []
    if not trek.now.supplies:
        warnings.append("There is no water below: with no Supply, tonight halves your Might.")
    return [Choice("delve", "Delve", detail=detail, warning=" ".join(warnings), dice=travel.WANDERING)]


def choices(trek: Trek) -> list[Choice]:
    """None is marked as suggested: that is for `advice`."""
    return [*_marches(trek), *_presses(trek), *_delves(trek)]
