"""What a missed roll of the pool, or a 1 underground, brings: a Hazard, an enemy or a stranger."""

from fractions import Fraction

from msgspec.structs import replace

from sunbright.rules.chance import Dice
from sunbright.rules.choice import Choice, Number, Policy, Words
from sunbright.rules.expedition import advice, burden, checks, travel
from sunbright.rules.expedition.action import Action, save_dice
from sunbright.rules.expedition.facts import Encounter, Met
from sunbright.rules.expedition.load import modifier, protection
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.expedition.wear import LOSES_HEADING, spare_things, wear, wear_pick
from sunbright.rules.odds import in_words, percent
from sunbright.rules.text import counted
from sunbright.rules.vocabulary import ChoiceId

KINDS: tuple[Encounter, ...] = ("hazard", "hazard", "enemy", "enemy", "enemy", "stranger")  # By a d6.
MOST_FOR_SALE = 3
BLOW = Dice(1, "for the Might you lose")
_OVER = "over"  # The step's `about` when only the words are left to give.


def perception_target(trek: Trek) -> int:
    return checks.perceive(modifier(trek.now.focus), trek.now.senses)


def surprise_target(trek: Trek) -> int:
    return checks.be_surprised(modifier(trek.now.focus))


def stealth_target(trek: Trek, sneaking: bool) -> int:
    who = trek.now
    metal, stealth = who.armour in ("chain", "plate"), int(who.ancestry == "halfling")
    if sneaking:
        return checks.sneak(metal, modifier(who.dexterity), stealth, trek.load.full)
    return checks.hide(metal, stealth)


def _blow(trek: Trek, sneaking: bool = False) -> int:
    """What is added to an enemy's d6."""
    return sneaking - protection(trek.now.armour, trek.now.helmet, trek.now.shield)


def _key(trek: Trek, what: str) -> str:
    return f"encounter {len(trek.today.met)}/{what}"


def meet(action: Action) -> None:
    trek = action.trek
    face = action.roll(_key(trek, "next"), Dice(1, "for the Encounter")).total
    kind = KINDS[face - 1]
    action.record(Met(kind))
    over = False
    if kind == "hazard":
        action.tell("A Hazard.")
        over, roll = action.check(
            "notice", _key(trek, "perceive"), "to notice the Hazard", perception_target(trek)
        )
        action.tell(f"You {'see it in time' if over else 'do not see it coming'} ({roll}).")
    elif kind == "enemy":
        action.tell("An enemy.")
        over, roll = action.check(
            "surprise", _key(trek, "surprise"), "for the enemy to surprise you", surprise_target(trek)
        )
        action.tell(f"{'It surprises you' if over else 'It fails to surprise you'} ({roll}).")
        if over:
            _hurt(action, _blow(trek), "enemy")
    else:
        action.tell("A stranger, with food to sell.")
    if trek.now.might:
        action.wait(kind, _OVER if over else "")


def _hurt(action: Action, plus: int, cause: str) -> None:
    trek = action.trek
    face = action.roll(_key(trek, "hurt"), BLOW).total
    lost = min(trek.now.might, max(0, face + plus))
    action.change("might", -lost, cause)
    if lost:
        action.tell(f"You lose {lost} Might (rolled {face}), and have {trek.now.might}.")
    else:
        action.tell(f"Your armour turns the blow (rolled {face}).")


def _stakes(safe: Fraction, plus: int) -> tuple[str, str]:
    """What a risk can cost, and its odds."""
    cost = f"If it fails, lose {max(0, 1 + plus)} to {6 + plus} Might."
    return cost, f"{in_words(safe)} to succeed"


def _hazard(trek: Trek, words: Words, policy: Policy) -> list[Choice]:
    might, pick = trek.now.might, wear_pick(trek, 1)
    wears = pick is not None and advice.wears_for_hazard(trek, policy)
    cost, odds = _stakes(checks.save_chance(might, trek.sleepless), 0)
    dice = save_dice("Might", might, trek.sleepless)
    brave = Choice("brave", "Brave it", not wears, odds, words=words, dice=dice, deed="Brave it")
    offered = [replace(brave, meaning=f"Trust to a Might Save. {cost}")]
    if pick:
        warning = "" if spare_things(trek, 1) else LOSES_HEADING
        spend = Choice("spend", "Use something you carry", wears, "It takes 1 step of wear", warning, pick)
        offered.append(replace(spend, words=words, meaning="Get by unhurt, with no roll.", deed="Use it"))
    return offered


def _enemy(trek: Trek, words: Words) -> list[Choice]:
    can_sneak = trek.underground or trek.today.rolls[-1].aim != "forage"
    sneaks = can_sneak and advice.sneaks(trek, stealth_target(trek, True) - stealth_target(trek, False))
    offered = []
    for sneaking in (False, True)[: 1 + can_sneak]:
        verb: ChoiceId = "sneak" if sneaking else "hide"
        target = stealth_target(trek, sneaking)
        cost, detail = _stakes(Fraction(target, 6), _blow(trek, sneaking))
        label, meaning = "Hide", f"Wait for it to go. {cost}"
        if sneaking and trek.underground:
            label, meaning = "Sneak past, and search its lair", f"There may be coins. {cost}"
            detail += f"; then {travel.search_target(trek)} in 6 to find coins"
        elif sneaking:
            label, meaning = "Sneak past, and gain the leg after all", cost
            detail += f"; then on course {percent(trek.on_course)}" if trek.on_course < 1 else ""
        dice = Dice(1, f"to {verb}, {target} or under")
        choice = Choice(verb, label, sneaking == sneaks, detail, words=words, dice=dice, meaning=meaning)
        offered.append(replace(choice, deed=verb.capitalize()))
    return offered


def _stranger(trek: Trek, words: Words) -> list[Choice]:
    most = min(MOST_FOR_SALE, trek.now.coins, trek.load.room)
    # Underground, the torches for the hours ahead must not be dropped.
    cramped = most < min(MOST_FOR_SALE, trek.now.coins) and not trek.underground
    dropping = burden.drop_choices(trek) if cramped else []
    if most <= 0:
        why = "You have no room for more" if trek.now.coins else "You have no coin to buy with"
        return [Choice("go-on", "Pass the time of day", True, why, words=words), *dropping]
    deeds = [f"Buy {counted(n, 'Supply', 'Supplies')} for {counted(n, 'coin')}" for n in range(1, most + 1)]
    wanted = min(most, advice.supplies_wanted(trek))
    number = Number("How many Supplies do you buy?", 0, most, wanted, ("Buy nothing", *deeds))
    detail = f"You have {counted(trek.now.coins, 'coin')}, and fill {trek.load}"
    trade = Choice("buy", "Trade with the stranger", True, detail, number=number, words=words)
    return [replace(trade, meaning="Each Supply costs a coin. You need not buy."), *dropping]


def choices(trek: Trek, met: Encounter, policy: Policy) -> list[Choice]:
    step = trek.state.step
    words = Words(met, step.passage)
    if step.about == _OVER:
        return [
            Choice("go-on", f"Note the {'Hazard' if step.name == 'hazard' else 'enemy'}", True, words=words)
        ]
    if step.name == "hazard":
        return _hazard(trek, words, policy)
    return _enemy(trek, words) if step.name == "enemy" else _stranger(trek, words)


def apply(action: Action) -> None:
    trek, move = action.trek, action.move
    match move.choice.id:
        case "spend":
            wear(action, move.pick, 1)
        case "brave":
            saved, roll = action.save(_key(trek, "save"), "Might", trek.now.might, trek.sleepless)
            action.tell(f"{roll}: {'you come through unhurt' if saved else 'it gets the better of you'}.")
            if not saved:
                _hurt(action, 0, "hazard")
        case "hide" | "sneak" as verb:
            sneaking = verb == "sneak"
            unseen, roll = action.check(
                verb, _key(trek, "stealth"), f"to {verb}", stealth_target(trek, sneaking)
            )
            action.tell(f"You {verb} ({roll}), and are {'not seen' if unseen else 'found'}.")
            if not unseen:
                _hurt(action, _blow(trek, sneaking), "enemy")
            elif sneaking and trek.underground:
                travel.search(action, "its lair", _key(trek, "search"))
            elif sneaking:
                travel.gain_leg(action)
        case "buy" if move.number:
            action.change("coins", -move.number, "spent")
            action.change("supplies", move.number, "bought")
            action.tell(
                f"You buy {counted(move.number, 'Supply', 'Supplies')}, and have {trek.now.supplies}."
            )
