"""The Crossing at the end of each Passage: the plain game's roll, where trying again costs a day."""

from sunbright.rules import crossing, odds
from sunbright.rules.chance import Dice
from sunbright.rules.choice import Choice, Policy
from sunbright.rules.expedition import advice, camp
from sunbright.rules.expedition.action import Action
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.expedition.wear import LOSES_HEADING, spare_things, wear, wear_pick
from sunbright.rules.facts import Crossed
from sunbright.rules.vocabulary import StepName

STEPS: tuple[StepName, ...] = ("cross", "setback", "decide", "spend", "learned", "afar")
_TRY = "Try to get past the end of this Passage."


def _dice(trek: Trek) -> Dice:
    return Dice(2, f"against {trek.state.route.difficulties[trek.passage]}")


def odds_of_passing(trek: Trek) -> str:
    if crossing.notes_toward_three(trek.state, trek.passage) >= 2:
        return "even a failure makes three notes, and lets you through"
    return odds.in_words(odds.chance_to_pass(trek.state.route.difficulties[trek.passage]))


def choices(trek: Trek, policy: Policy) -> list[Choice]:
    step = trek.state.step
    if step.name == "cross":
        dice = _dice(trek)
        roll = Choice(
            "roll",
            "Roll the Crossing",
            True,
            f"{dice} {dice.purpose}: {odds_of_passing(trek)}",
            dice=dice,
            meaning=_TRY,
        )
        return [roll] if trek.today.pace else [roll, camp.TURN_BACK]
    if step.name != "decide":
        return [crossing.writing(trek.state)]
    pick = wear_pick(trek, trek.toll)
    wears = pick is not None and advice.wears_for_crossing(trek, policy)
    linger = camp.camp_choice(
        trek, "linger", "Linger till dawn" if trek.days_left > 1 else "Linger, and give up", not wears
    )
    if pick is None:
        return [linger]
    why = "the land is" if trek.terrain[step.passage].toll > 1 else "rain has made it"
    price = "1 step of wear" if trek.toll == 1 else f"the whole of a sound thing, as {why} harsh"
    warning = "" if spare_things(trek, trek.toll) else LOSES_HEADING
    return [
        Choice(
            "spend",
            "Use something you carry",
            wears,
            f"It takes {price}",
            warning,
            pick,
            meaning="Get across now, with no roll.",
        ),
        linger,
    ]


def apply(action: Action) -> None:
    move, passage = action.move, action.trek.passage
    match move.choice.id:
        case "roll":
            roll = crossing.roll_against(move, passage, _dice(action.trek))
            action.trek.record(roll)
            if roll.passed:
                action.record(Crossed(passage, "rolled"))
            action.wait("afar" if roll.passed else "setback", passage=passage)
        case "setback" if crossing.notes_toward_three(move.state, passage) >= 3:
            action.tell("That makes three notes. You know this land now, and pass at no cost.")
            action.wait("learned")
        case "learned":
            action.record(Crossed(passage, "learned"))
        case "setback":
            action.wait("decide")
        case "spend":
            wear(action, move.pick, action.trek.toll)
            action.record(Crossed(passage, "spent"))
            action.tell("That sees you through the Crossing.")
            action.wait("spend", passage=passage, item=move.pick)
