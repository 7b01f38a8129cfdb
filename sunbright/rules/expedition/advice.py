"""The suggested choice, which is also the automatic player: as little risk as the days left allow.

Its thresholds were tuned with `python -m sweeps.balance`.
"""

from collections.abc import Collection

from sunbright.rules.choice import Policy
from sunbright.rules.crossing import notes_toward_three
from sunbright.rules.expedition import burden, ground, march, paces, pool, travel
from sunbright.rules.expedition.load import CRAWL, SLOW, weigh
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.expedition.wear import spare_things
from sunbright.rules.odds import chance_to_pass

FRAIL = 6  # At this Might or less, one blow can kill.
# In legs a day: the least haste at which a roll with at least this chance is worth making.
_WORTH_ROLLING = ((0.9, 0.0), (0.7, 1.0), (0.5, 1.4), (0.0, 2.1))
_CAUTION = 0.5  # The further haste that a frail traveller waits for.
_HARSH_LEG = 1.2  # In ordinary legs.
_CROSSING = 0.4  # The legs that a failed Crossing costs.


def haste(trek: Trek, legs_today: int = 0) -> float:
    """The legs a day that are needed from tomorrow, if today gains only so many more."""
    difficulties = trek.state.route.difficulties
    rest = range(trek.passage, len(trek.legs))
    work = sum(_HARSH_LEG if leg == ground.HARSH else 1.0 for leg in trek.ground_ahead[legs_today:])
    if not work:
        return 0.0
    work += sum(_CROSSING * float(1 - chance_to_pass(difficulties[n])) for n in rest)
    work *= (1.4 if trek.load.slow else 1.0) * (1.0 if trek.carries(trek.wayfinder) else 1.7)
    return work / max(0.1, trek.days_left - 1)


def _worth_rolling(trek: Trek, dice: int, legs_today: int = 0) -> bool:
    if legs_today >= trek.legs_left:
        return False
    chance = pool.chance(dice, trek.ahead[legs_today].target)
    least = next(needed for odds, needed in _WORTH_ROLLING if chance >= odds)
    if trek.now.might <= FRAIL and chance < 0.9:
        least += _CAUTION
    return haste(trek, legs_today) >= least


def _hopeless(trek: Trek) -> bool:
    """Not even the best of luck would arrive in time."""
    return trek.legs_left > pool.pool_size(trek.now.mount, slow=False) * trek.days_left


def _should_lighten(trek: Trek) -> bool:
    load, who = trek.load, trek.now
    if not load.slow:
        return False
    dwarf = who.ancestry == "dwarf"
    if load.move <= CRAWL:
        return True
    return weigh(load.used - burden.spare_slots(trek), who.might, who.armour, dwarf).move > SLOW


def _should_delve(trek: Trek) -> bool:
    """When the cave saves about a day for each Encounter that it is likely to bring."""
    legs, hours = trek.legs[trek.passage], travel.delve_hours(trek)
    thirsty = not trek.now.supplies and trek.open_water and legs < trek.legs_left
    if trek.now.mount or ((thirsty or trek.now.might <= FRAIL) and haste(trek) < 2):
        return False
    if not trek.rules.presses:
        surface = len(paces.marched_legs(trek, trek.points)) * float(trek.on_course)
    else:
        surface = float(paces.press_outlook(trek, pool.rolls_from(trek.dice)[:-1])[0])
    crossing = 1 - float(chance_to_pass(trek.state.route.difficulties[trek.passage]))
    return legs + crossing - min(surface, trek.legs_left) >= 0.9 * hours


def _should_forage(trek: Trek) -> bool:
    if trek.now.supplies or trek.days_left == 1 or trek.dice < 3:
        return False
    if not trek.open_water or trek.now.might <= 2:
        return True
    return trek.legs_left >= trek.dice and trek.dice == 3 and haste(trek) < 1.2


def _should_march(trek: Trek) -> bool:
    """When it gains nearly as much as the rolls that would be worth making."""
    rolls = pool.rolls_from(trek.dice)
    rolls = tuple(dice for n, dice in enumerate(rolls) if _worth_rolling(trek, dice, n)) or rolls[:1]
    legs, calm = paces.press_outlook(trek, rolls)
    marched = len(paces.marched_legs(trek, trek.points)) * trek.on_course
    return marched >= legs - (1 - calm) * (2 if trek.now.might <= FRAIL else 1)


def pace(trek: Trek, offered: Collection[str]) -> str:
    """One of the ids in `offered`, which always holds "camp"."""
    if not trek.today.pace:
        if _hopeless(trek):
            return "turn-back"
        if "drop" in offered and _should_lighten(trek):
            return "drop"
        if "delve" in offered and _should_delve(trek):
            return "delve"
    if "forage" in offered and _should_forage(trek):
        return "forage"
    if "march" in offered and ("press" not in offered or _should_march(trek)):
        return "march"
    if "press" in offered and (not trek.today.pace or _worth_rolling(trek, trek.dice)):
        return "press"
    if "force" in offered and _worth_rolling(trek, pool.FORCED_DICE):
        return "force"
    return "camp"


def wears_for_crossing(trek: Trek, policy: Policy) -> bool:
    if policy == "reroll":
        return False
    if not spare_things(trek, trek.toll):
        return trek.days_left == 1
    if policy == "spend" or not trek.legs_left or trek.days_left == 1:
        return True
    retry = chance_to_pass(trek.state.route.difficulties[trek.passage])
    sure = retry >= 0.7 or notes_toward_three(trek.state, trek.passage) >= 2
    day_done = trek.today.pace and trek.dice < 3 and trek.points < trek.ahead[0].points
    return not (sure and day_done)


def wears_for_hazard(trek: Trek, policy: Policy) -> bool:
    spare = spare_things(trek, 1)
    if policy == "reroll" or not spare:
        return False
    if policy == "spend" or trek.now.might <= FRAIL or len(spare) > len(spare_things(trek, 2)):
        return True
    return len(spare) > sum(terrain.toll - 1 for terrain in trek.terrain[trek.passage :])


def sneaks(trek: Trek, better_by: int) -> bool:
    """`better_by` is how many more faces of the d6 let a sneak succeed than a hide."""
    if better_by > 0 or trek.underground:
        return better_by > 0
    return haste(trek) >= (1.0 if trek.now.might > FRAIL + 1 else 1.8)


def supplies_wanted(trek: Trek) -> int:
    nights = min(trek.days_left - 1, -(-trek.legs_left // march.GENTLE)) * (1 + trek.now.mount)
    return max(0, min(nights - trek.now.supplies, trek.load.open - SLOW))
