"""The suggested choice, which is also the automatic player: as little risk as the days left allow.

`foresight` overrules it where it would be certain death. Its thresholds were tuned with
`python -m sweeps.balance`.
"""

from collections.abc import Collection

from sunbright.rules.choice import Policy
from sunbright.rules.crossing import notes_toward_three
from sunbright.rules.expedition import burden, ground, march, paces, pool, travel, trial
from sunbright.rules.expedition.load import CRAWL, SLOW, weigh
from sunbright.rules.expedition.prospect import prospect
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.expedition.wear import spare_things
from sunbright.rules.odds import chance_to_pass

FRAIL = 6  # At this Might or less, one blow can kill.
# In legs a day: the least haste at which a roll with at least this chance is worth making.
_WORTH_ROLLING = ((0.9, 0.0), (0.7, 1.0), (0.5, 1.4), (0.0, 2.1))
_CAUTION = 0.5  # The further haste that a frail traveller waits for.
_HARSH_LEG = 1.2  # In ordinary legs.
_CROSSING = 0.4  # The legs that a failed Crossing costs.
_WOUNDING = 0.42  # The share of Encounters that wound.
# These are in chances of arriving.
_WOUND = 0.02  # What an Encounter that cannot kill is reckoned to cost.
_LIFE = 1.6  # What a death is reckoned to cost.
_A_LEG = 0.03  # What a leg saves in hunger, when the Supplies will not last.
_DECISIVE = 0.15  # A gain that is worth rolling for, whatever the haste.
_SAFETY = 0.1  # What is given up for the safety of a March.
_A_WAY_HOME = 0.2  # What is given up for a Supply, when the walk home would kill.
_LONG_SHOT = 0.12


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


def _reserve(trek: Trek) -> int:
    """The Might that would be left after camping here and walking home."""
    return trek.now.might if trek.now.meals > trek.passage else trial.home_again(trek).now.might


def _too_dear(trek: Trek) -> bool:
    """Whether the next roll is likelier to cost a life than to be the making of the expedition."""
    miss = 1 - float(pool.chance(max(trek.dice, pool.FORCED_DICE), trek.ahead[0].target))
    hope = prospect(trek, trek.dice)
    gain = hope - prospect(trek, 0)
    # With days to spare, the chance of arriving hardly moves, and it is hunger that calls for haste.
    gain += _A_LEG * hope * (1 - miss) * (trek.now.meals < trek.days_left - 1)
    if not hope or (trek.today.pace and gain < miss * _WOUND):
        return True
    at_once, going_home = (max(0, 7 - max(1, might)) / 6 for might in (trek.now.might, _reserve(trek)))
    return gain < _LIFE * miss * _WOUNDING * (hope * at_once + (1 - hope) * going_home)


def _should_turn_back(trek: Trek) -> bool:
    """When arriving is out of reach, or is a long shot and another day would leave little to get home on."""
    spent = trek.rules.presses and _reserve(trek) < 3 and prospect(trek, trek.dice) <= _LONG_SHOT
    return (spent or _hopeless(trek)) and trial.home_again(trek, camping_first=False).now.might > 0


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
    if trek.rules.presses and trek.now.might <= 6 * hours and prospect(trek, trek.dice) > 0.75:
        return False
    if not trek.rules.presses:
        surface = len(paces.marched_legs(trek, trek.points)) * float(trek.on_course)
    else:
        surface = float(paces.press_outlook(trek, pool.rolls_from(trek.dice)[:-1])[0])
    crossing = 1 - float(chance_to_pass(trek.state.route.difficulties[trek.passage]))
    return legs + crossing - min(surface, trek.legs_left) >= 0.9 * hours


def _should_forage(trek: Trek) -> bool:
    if (
        trek.dice >= 3
        and not _reserve(trek)
        and prospect(trek, trek.dice) - prospect(trek, trek.dice - 1) < _A_WAY_HOME
    ):
        return True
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
    marched = len(paces.marched_legs(trek, trek.points))
    if marched * trek.on_course < legs - (1 - calm) * (2 if trek.now.might <= FRAIL else 1):
        return False
    return prospect(trek, trek.dice) - prospect(trek, 0, marched if trek.on_course == 1 else 0) < _SAFETY


def pace(trek: Trek, offered: Collection[str]) -> str:
    """One of the ids in `offered`, which always holds "camp"."""
    if not trek.today.pace:
        if _should_turn_back(trek):
            return "turn-back"
        if "drop" in offered and _should_lighten(trek):
            return "drop"
        if "delve" in offered and _should_delve(trek):
            return "delve"
    if "forage" in offered and _should_forage(trek):
        return "forage"
    roll = next((one for one in ("press", "force") if one in offered and not _too_dear(trek)), "")
    if "march" in offered and (not roll or _should_march(trek)):
        return "march"
    if roll and (
        not trek.today.pace
        or _worth_rolling(trek, max(trek.dice, pool.FORCED_DICE))
        or prospect(trek, trek.dice) - prospect(trek, 0) > _DECISIVE
    ):
        return roll
    starving = not _reserve(trek) or not (trek.today.pace or trek.now.supplies)
    return "forage" if "forage" in offered and starving else "camp"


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
    if trek.now.might <= FRAIL + 1:
        nights += trek.passage + 1  # For the walk home.
    return max(0, min(nights - trek.now.supplies, trek.load.open - SLOW))
