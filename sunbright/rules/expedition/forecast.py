"""Adds to each choice what it will cost and whether it can kill. Every figure comes of running the rules."""

from collections import Counter
from fractions import Fraction
from itertools import product

from msgspec.structs import replace

from sunbright.rules.chance import Cup, DiceNeeded, Throw
from sunbright.rules.choice import Answer, Choice
from sunbright.rules.expedition import crossings, encounters, report, trial
from sunbright.rules.expedition.foresight import Fate, Foresight, played
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.odds import percent
from sunbright.rules.text import counted

CERTAIN = "Certain death"
_HARDEST_BLOW = 7


def _warned(choice: Choice, warning: str) -> Choice:
    return replace(choice, warning=f"{choice.warning} {warning}".strip())


def _supper(trek: Trek, morning: Trek) -> str:
    if trek.now.supplies == 1:
        supper = "Eat your last Supply"
    elif trek.now.supplies:
        supper = f"Eat 1 of {trek.now.supplies} Supplies"
    else:
        lost = trek.now.might - morning.now.might
        supper = f"No Supply{' and no water' if morning.dry_days else ''}, so lose {lost} Might"
    if trek.now.mount:
        supper += "; your mount eats another" if morning.now.mount else "; your mount will leave, unfed"
    return supper


def _walk_home(trek: Trek, home: Trek) -> str:
    walk = f"Home is {counted(trek.passage, 'night')} away" if trek.passage else "Home is close by"
    lost = trek.now.might - home.now.might
    return f"{walk}, and will cost {lost} Might" if lost and home.now.might else walk


def _camping(trek: Trek, choice: Choice) -> Choice:
    morning = trial.after_the_night(trek)
    detail, goes_on = _supper(trek, morning), trial.sees_tomorrow(trek)
    if choice.id == "linger":
        meaning = "Lose the rest of today, and roll again at dawn." if goes_on else "Camp here, uncrossed."
        detail += f". Tomorrow's roll: {crossings.odds_of_passing(trek)}" if goes_on else ""
    elif trek.today.pace:
        meaning = "End the day here."
    else:
        meaning = "Go nowhere today. Rest does not heal."
        detail += ". Tomorrow's March gains a point" if goes_on and trek.rules.marches else ""
    choice = replace(choice, meaning=meaning, detail=detail)
    if trek.days_left > 1 or not morning.now.might:
        return choice
    walk = _walk_home(morning, trial.home_again(trek))
    return _warned(choice, f"The season ends tonight, and you must turn back. {walk}.")


def _delving(trek: Trek, choice: Choice) -> Choice:
    out = played(trek, choice)
    if out.arrived or out.now.supplies:
        return choice
    left = trial.after_the_night(out).now.might
    thirst = f"There is no water below: with no Supply, tonight takes {out.now.might - left} Might."
    return _warned(choice, thirst) if left else choice


def _killed(trek: Trek, choice: Choice, throws: tuple[Throw, ...]) -> Fraction:
    """The chance that the blow is fatal, once these dice have fallen."""
    action = trial.trial(trek, choice, cup=Cup("", throws, own_dice=True))
    try:
        encounters.apply(action)
    except DiceNeeded as owed:
        if owed.dice != encounters.BLOW:
            return Fraction(0)
        return sum(_killed(trek, choice, (*throws, Throw(face))) for face in range(1, 7)) / Fraction(6)
    return Fraction(not action.trek.now.might)


def _risking(trek: Trek, choice: Choice) -> Choice:
    if not choice.dice or trek.now.might > _HARDEST_BLOW:
        return choice
    count, sides = choice.dice.count, choice.dice.sides
    worst = Counter(map(max, product(range(1, sides + 1), repeat=count)))
    ways = sum(
        n * _killed(trek, choice, (Throw(face * count, (face,) * count),)) for face, n in worst.items()
    )
    return (
        _warned(choice, f"This could kill you: {percent(Fraction(ways, sides**count))}.") if ways else choice
    )


def _doom(sight: Foresight, choice: Choice, fate: Fate) -> str:
    end = sight.death(choice)
    cause = report.cause_of_death(end)
    when = "tonight" if end.today.number == sight.trek.today.number else "in the days ahead"
    when = "on the way home" if end.homeward else when
    if fate == Fate.STRANGER:
        return f"You will die of {cause} {when}, unless you meet a stranger who sells food."
    return f"{CERTAIN}: you will die of {cause} {when}."


def _fatal_answers(sight: Foresight, choice: Choice) -> Choice:
    """Where only some of its answers are fatal, marks those."""

    def marked(label: str, answer: Answer) -> str:
        return f"{label}: {CERTAIN.lower()}" if sight.fate(choice, answer) == Fate.DEATH else label

    if choice.id == "drop" and (pick := choice.pick):
        among = tuple(replace(one, label=marked(one.label, Answer(pick=one.value))) for one in pick.among)
        return replace(choice, pick=replace(pick, among=among))
    if number := choice.number:
        deeds = tuple(marked(deed, Answer(number=n)) for n, deed in enumerate(number.deeds, number.least))
        choice = replace(choice, number=replace(number, deeds=deeds))
        fatal = sum(new != old for new, old in zip(deeds, number.deeds, strict=True))
        return _warned(choice, f"Buy at least {number.least + fatal}, or you will die.") if fatal else choice
    return choice


def told(sight: Foresight, choice: Choice) -> Choice:
    trek = sight.trek
    match choice.id:
        case "camp" | "linger" | "cave" if not trek.arrived:
            choice = _camping(trek, choice)
        case "turn-back":
            choice = replace(choice, detail=_walk_home(trek, trial.home_again(trek, camping_first=False)))
        case "delve":
            choice = _delving(trek, choice)
        case "brave" | "hide" | "sneak":
            choice = _risking(trek, choice)
    if not sight.in_peril:
        return choice
    fate = sight.fate(choice)
    if fate == Fate.DEATH:
        return replace(choice, warning=_doom(sight, choice, fate))
    choice = _fatal_answers(sight, choice)
    return _warned(choice, _doom(sight, choice, fate)) if fate == Fate.STRANGER else choice
