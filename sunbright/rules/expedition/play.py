"""An expedition's steps, as the engine asks for them."""

from msgspec.structs import replace

from sunbright.rules.choice import Choice, Policy, Words
from sunbright.rules.expedition import (
    advice,
    burden,
    camp,
    crossings,
    encounters,
    odds,
    paces,
    packing,
    report,
    travel,
)
from sunbright.rules.expedition.action import Action
from sunbright.rules.expedition.facts import JOURNAL_KINDS, Aim
from sunbright.rules.expedition.flaws import flaw_in_days
from sunbright.rules.expedition.outlook import situation
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.facts import Ended, Status
from sunbright.rules.move import Move
from sunbright.rules.procedure import Procedure
from sunbright.rules.state import State
from sunbright.rules.vocabulary import ChoiceId, NoteKind, StepName

_ENDINGS: dict[StepName, tuple[ChoiceId, NoteKind, Status, str]] = {
    "arrival": ("arrival", "arrival", "arrived", "Write of your arrival"),
    "homecoming": ("homecoming", "turn-back", "turned-back", "Write of turning back"),
    "death": ("death", "death", "dead", "Write the last entry"),
}
STEPS: tuple[StepName, ...] = (
    "outfit",
    "day",
    "cave",
    "shed",
    *crossings.STEPS,
    *dict.fromkeys(encounters.KINDS),
    *_ENDINGS,
    "end",
)


def choices(state: State, policy: Policy) -> list[Choice]:
    trek, step = Trek(state), state.step
    if step.name == "outfit":
        return packing.choices(trek)
    if step.name in crossings.STEPS:
        return crossings.choices(trek, policy)
    if step.name in ("hazard", "enemy", "stranger"):
        return encounters.choices(trek, step.name, policy)
    if step.name in _ENDINGS:
        choice, kind, _, label = _ENDINGS[step.name]
        return [Choice(choice, label, True, words=Words(kind, step.passage))]
    if step.name == "cave":
        return [Choice("cave", "Write of the cave", True, words=Words("cave", step.passage))]
    if step.name == "shed":
        return burden.drop_choices(trek, suggested=True)
    return _day_choices(trek)


def _day_choices(trek: Trek) -> list[Choice]:
    offered = paces.choices(trek)
    if trek.today.pace:
        offered.append(camp.camp_choice(trek, "camp", "Make camp", False))
    else:
        rested = "Tomorrow's March gains a point" if trek.rules.marches else ""
        offered.append(camp.camp_choice(trek, "camp", "Rest all day", False, rested))
    # The load is weighed at dawn. Later on, only a full pack makes dropping worth a line of the menu.
    if not trek.today.pace:
        offered += [*burden.drop_choices(trek), camp.turn_back_choice(trek, False)]
    elif trek.dice and trek.load.full:
        offered += burden.drop_choices(trek)
    best = advice.pace(trek, [choice.id for choice in offered])
    return [replace(choice, suggested=choice.id == best) for choice in offered]


def apply(move: Move) -> None:
    action = Action(move)
    if move.step.name == "outfit":
        packing.apply(action)
    else:
        action.write()
        _travel(action)
    if not action.waiting:
        _carry_on(action)


def _travel(action: Action) -> None:
    move = action.move
    match move.choice.id:
        case "march" | "march-gently":
            travel.march_on(action, gently=move.choice.id == "march-gently")
        case "press" | "forage" | "force":
            aims: dict[str, Aim] = {"press": "leg", "forage": "forage", "force": "forced"}
            if not travel.press(action, aims[move.choice.id]):
                encounters.meet(action)
        case "delve":
            travel.enter_cave(action)
        case "cave" if action.trek.arrived:
            pass
        case "camp" | "linger" | "cave":
            if move.choice.id == "linger":
                action.tell("You linger at the Crossing till dawn.")
            elif not action.trek.today.pace:
                action.tell("You rest all day.")
            camp.make_camp(action)
        case "drop":
            burden.drop(action, move.pick)
            if move.step.name == "stranger":
                action.wait("stranger")
        case "turn-back":
            action.tell("You turn for home.")
            camp.go_home(action)
        case _ if move.step.name in _ENDINGS:
            action.record(Ended(_ENDINGS[move.step.name][2]))
            action.wait("end")
        case _ if move.step.name in crossings.STEPS:
            crossings.apply(action)
        case _:
            encounters.apply(action)


def _carry_on(action: Action) -> None:
    """Do whatever needs no decision, up to the next thing that does."""
    trek = action.trek
    while not action.waiting:
        if not trek.now.might:
            action.tell("You go no further.")
            action.wait("death")
        elif trek.homeward:
            action.tell("You are home.")
            action.wait("homecoming", passage=trek.passage)
        elif trek.arrived:
            action.tell(f"You arrive on day {trek.today.number} of {trek.season}.")
            action.wait("arrival")
        elif not trek.days or trek.today.camp:
            _pass_the_night(action)
        elif trek.lurking:
            encounters.meet(action)
        elif trek.underground and trek.today.left:
            travel.delve_an_hour(action)
        elif trek.underground:
            travel.leave_cave(action)
        else:
            action.wait("cross" if trek.at_crossing else "day")


def _pass_the_night(action: Action) -> None:
    trek = action.trek
    if trek.load.room < 0:
        action.wait("shed")
    elif len(trek.days) >= trek.season:
        action.tell("The season is over, and you must turn for home.")
        camp.go_home(action)
    else:
        camp.dawn(action)


PROCEDURE = Procedure(
    STEPS,
    choices,
    apply,
    situation,
    report.tally,
    odds=odds.odds_tables,
    counts={
        "Days on the road": lambda state: len(Trek(state).days),
        "Cost in gold": lambda state: report.gold(Trek(state)),
    },
    log_kinds=JOURNAL_KINDS,
    repack=burden.repack,
    summary=report.summary,
    flags=report.flags,
    cautions=lambda state: packing.cautions(Trek(state)),
    carried_over=report.carried_over,
    flaw=flaw_in_days,
)
