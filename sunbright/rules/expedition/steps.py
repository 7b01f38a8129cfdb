"""An expedition's steps: what each offers, and what taking it does."""

from msgspec.structs import replace

from sunbright.rules.choice import Choice, Policy, Words
from sunbright.rules.expedition import (
    advice,
    burden,
    camp,
    crossings,
    encounters,
    paces,
    packing,
    travel,
)
from sunbright.rules.expedition.action import Action
from sunbright.rules.expedition.facts import Aim
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.facts import Ended, Status
from sunbright.rules.vocabulary import ChoiceId, NoteKind, StepName

ENDINGS: dict[StepName, tuple[ChoiceId, NoteKind, Status, str]] = {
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
    *ENDINGS,
    "end",
)


def offered(trek: Trek, policy: Policy) -> list[Choice]:
    """Bare of what only a look ahead can say, which `forecast` adds."""
    step = trek.state.step
    if step.name == "outfit":
        return packing.choices(trek)
    if step.name in crossings.STEPS:
        return crossings.choices(trek, policy)
    if step.name in ("hazard", "enemy", "stranger"):
        return encounters.choices(trek, step.name, policy)
    if step.name in ENDINGS:
        choice, kind, _, label = ENDINGS[step.name]
        return [Choice(choice, label, True, words=Words(kind, step.passage))]
    if step.name == "cave":
        label, deed = (
            ("Write of the cave", "") if trek.arrived else ("Write of the cave, and camp", "Make camp")
        )
        return [Choice("cave", label, True, words=Words("cave", step.passage), deed=deed)]
    if step.name == "shed":
        return burden.drop_choices(trek, suggested=True)
    return _day_choices(trek)


def _day_choices(trek: Trek) -> list[Choice]:
    menu = [
        *paces.choices(trek),
        camp.camp_choice(trek, "camp", "Make camp" if trek.today.pace else "Rest all day"),
    ]
    # The load is weighed at dawn. Later on, only a full pack makes dropping worth a line of the menu.
    if not trek.today.pace:
        menu += [*burden.drop_choices(trek), camp.TURN_BACK]
    elif trek.dice and trek.load.full:
        menu += burden.drop_choices(trek)
    best = advice.pace(trek, [choice.id for choice in menu])
    return [replace(choice, suggested=choice.id == best) for choice in menu]


def take(action: Action) -> None:
    if action.move.step.name == "outfit":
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
                action.tell("You linger at the Crossing, and camp there.")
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
        case _ if move.step.name in ENDINGS:
            action.record(Ended(ENDINGS[move.step.name][2]))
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
