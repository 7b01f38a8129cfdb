"""Covering the ground: a March, a roll of the pool, an hour of a Delve."""

from sunbright.rules.chance import Dice
from sunbright.rules.expedition import checks, ground, march, pool, underground
from sunbright.rules.expedition.action import Action
from sunbright.rules.expedition.facts import Advanced, Aim, Delved, Marched, Paced, Parted, Pressed, Strayed
from sunbright.rules.expedition.load import COINS_A_SLOT, coin_slots, modifier
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.facts import Crossed
from sunbright.rules.text import counted

WANDERING = Dice(underground.TURNS_AN_HOUR, "for this hour's Encounters", faces_for="Counting the 1s")


def gain_leg(action: Action) -> None:
    """Gain the next leg, unless it goes astray."""
    trek = action.trek
    if trek.navigation != "none":
        attempt = trek.today.legs + len(trek.today.strays)
        saved, roll = action.save(f"way {attempt}", "Focus", trek.now.focus, trek.navigation != "save")
        if saved:
            action.tell(f"{roll}: you hold your course.")
        else:
            action.tell(f"{roll}: you lose your way.")
            toward = pool.STRAYS[
                action.roll(f"stray {attempt}", Dice(1, "for the way you stray", 8)).total - 1
            ]
            if toward != ground.bearing(trek.state.route, trek.passage):
                action.record(Strayed(toward))
                action.tell(f"You stray {toward}, and the leg is lost.")
                return
            action.tell(f"You wander {toward}, which by luck is the way.")
    action.record(Advanced())
    reached = ", and you come to the Crossing" if trek.at_crossing else ""
    action.tell(f"Leg {trek.leg} of {trek.legs[trek.passage]} is behind you{reached}.")


def march_on(action: Action, gently: bool) -> None:
    """As far as the points go, or to the Crossing."""
    trek = action.trek
    if not trek.today.pace:
        action.record(Paced("march", min(march.GENTLE, trek.points) if gently else trek.points))
        action.tell(f"You March{' gently' if gently else ''}, with {counted(trek.points, 'point')} to spend.")
    while not trek.at_crossing and (cost := trek.ahead[0].points) <= trek.points:
        action.record(Marched(cost))
        gain_leg(action)


def pool_roll(trek: Trek, aim: Aim) -> tuple[Dice, int]:
    """The dice that the next roll of the pool takes, and their target."""
    target = pool.FORAGE_TARGET if aim == "forage" else trek.ahead[0].target
    purpose = f"{'to forage' if aim == 'forage' else 'for a leg'}, {target} or over"
    return Dice(pool.FORCED_DICE if aim == "forced" else trek.dice, purpose), target


def press(action: Action, aim: Aim) -> bool:
    """Roll the pool once. False means an Encounter."""
    trek = action.trek
    if not trek.today.pace:
        action.record(Paced("press", trek.dice))
        action.tell(f"You Press, with a pool of {trek.dice} dice.")
    if aim == "forced":
        action.tell("You give up sleep, and force the march.")
    dice, target = pool_roll(trek, aim)
    throw = action.roll(f"pool {len(trek.today.rolls)}", dice)
    passed = throw.total >= target
    action.record(roll := Pressed(aim, dice.count, target, throw.faces, throw.total, passed))
    action.tell(f"Rolled {throw} against {target}: {roll.outcome}.")
    if passed and aim == "forage":
        action.change("supplies", 1, "found")
    elif passed:
        gain_leg(action)
    return passed


def delve_hours(trek: Trek) -> int:
    return underground.hours_through(trek.legs[trek.passage], trek.load.move)


def search_target(trek: Trek) -> int:
    return checks.search(modifier(trek.now.focus), trek.carries(trek.tool), trek.now.senses)


def enter_cave(action: Action) -> None:
    if action.trek.now.mount:
        action.record(Parted("mount", "cave"))
        action.tell("You turn your mount loose at the cave's mouth.")
    hours = delve_hours(action.trek)
    action.record(Paced("delve", hours))
    action.tell(f"You light a torch and Delve. The cave will take {counted(hours, 'hour')}.")


def delve_an_hour(action: Action) -> None:
    trek = action.trek
    ones = (action.roll(f"hour {trek.today.left}", WANDERING).faces or ()).count(1)
    action.change("torches", -1, "burned")
    action.record(Delved(ones))
    found = counted(ones, "Encounter") if ones else "nothing stirs"
    action.tell(f"An hour in the dark, and a torch burned down: {found}.")


def search(action: Action, where: str, key: str) -> None:
    """Look for a hoard, and take as much of it as there is room for."""
    trek = action.trek
    found, roll = action.check("search", key, f"to search {where}", search_target(trek))
    if not found:
        action.tell(f"You search {where} ({roll}) and find nothing.")
        return
    action.tell(f"You search {where} ({roll}) and find a hoard.")
    hoard = action.roll(f"{key}/hoard", Dice(1, "for hundreds of coins")).total * underground.COINS_A_PIP
    purse = (coin_slots(trek.now.coins) + max(0, trek.load.room) + 1) * COINS_A_SLOT
    taken = min(hoard, purse - trek.now.coins)
    action.change("coins", taken, "found")
    carried = "" if taken == hoard else f", with room for {taken or 'none'} of them"
    action.tell(f"It holds {hoard} coins{carried}. You fill {trek.load}.")


def leave_cave(action: Action) -> None:
    trek = action.trek
    search(action, "the cave", "search")
    passage = trek.passage
    action.record(Advanced(trek.legs[passage]))
    action.record(Crossed(passage, "delved"))
    action.tell(f"Daylight: you have passed beneath {trek.state.name(passage)}.")
    action.wait("cave", passage=passage)
