"""Travelling the plain game: each Passage against its Difficulty, with the optional rules."""

from collections.abc import Sequence

from sunbright.rules import ledger, odds
from sunbright.rules.chance import Dice, Throw, checked
from sunbright.rules.choice import Alternative, Choice, MapPoint, Pick, Policy, Situation, Words
from sunbright.rules.facts import Crossed, Ended, Rolled, Turned, Way, Worn
from sunbright.rules.journey import Step
from sunbright.rules.move import Move
from sunbright.rules.optional import OPTIONAL_RULES
from sunbright.rules.pack import better, worse
from sunbright.rules.procedure import Procedure
from sunbright.rules.setting_out import passage_label
from sunbright.rules.state import State
from sunbright.rules.text import NUMERALS, counted
from sunbright.rules.vocabulary import ChoiceId, NoteKind, StepName

HARD = 9  # From here a roll fails more than twice as often as it passes, and a thrifty traveller spends.
PATIENCE = 3  # Failures before "roll until through" is offered.
LONGEST_RUN = 1000

# The steps that only ask for words: their one choice, the kind of note, and the label.
_WRITING: dict[StepName, tuple[ChoiceId, NoteKind, str]] = {
    "setback": ("setback", "setback", "Note the setback"),
    "spend": ("spent", "spend", "Say how it helped"),  # The choice "spend" is the one that picks the thing.
    "meeting": ("meeting", "meeting", "Describe who you meet"),
    "learned": ("learned", "learned", "Say what your three notes have in common"),
    "landmark": ("landmark", "landmark", "Name a landmark"),
    "afar": ("afar", "afar", "Note something sensed from afar"),
}
_ENDINGS = {"arrived": "You have arrived", "turned-back": "You turned back", "dead": "Here the journal ends"}
STEPS: tuple[StepName, ...] = ("roll", "rolling", "decide", "spend-more", "turn", "mend", *_WRITING)


def failures(state: State, passage: int) -> int:
    return sum(not roll.passed for roll in state.rolls[passage])


def notes_toward_three(state: State, passage: int) -> int:
    """A setback counts even if its words were skipped, so no Passage takes a fourth roll."""
    return failures(state, passage) + min(2, len(state.foreseen(passage)))


def recalled(state: State, passage: int) -> tuple[str, ...]:
    rumours = [f"You had heard: {note.text}" for note in state.notes_on(passage) if note.kind == "rumour"]
    seen = [f"From {state.name(note.passage)} you sensed: {note.text}" for note in state.foreseen(passage)]
    return (*rumours, *seen)


def three_notes(state: State, passage: int) -> tuple[str, ...]:
    """The words that taught this Passage, to be read over before saying what they share."""
    setbacks = [note for note in state.notes_on(passage) if note.kind == "setback"]
    return tuple(f"“{note.text}”" for note in (*state.foreseen(passage)[:2], *setbacks))


def difficulty_label(state: State, passage: int) -> str:
    return f"{state.setup.setting.difficulty_word} {state.route.difficulties[passage]}"


def heading(state: State, passage: int) -> str:
    name = f"{NUMERALS[passage]} {state.names[passage]}".strip()
    return f"{name}, {difficulty_label(state, passage)}"


def thing_pick(state: State, question: str) -> Pick | None:
    """The things that can still be worn, suggesting the soundest. None if there are none."""
    usable = [n for n, item in enumerate(state.pack) if item.steps_left]
    if not usable:
        return None
    among = tuple(
        Alternative(n, f"{state.pack[n].label} ({state.pack[n].condition} → {worse(state.pack[n])})")
        for n in usable
    )
    return Pick(question, "item", among, max(usable, key=lambda n: state.pack[n].steps_left))


def wear_thing(move: Move, passage: int, item: int) -> None:
    thing = move.state.pack[item]
    move.record(Worn(passage, item, worse(thing)))
    move.tell(f"{thing.label}: {thing.condition} → {worse(thing)}.")


def writing(state: State) -> Choice:
    """The one choice at a step that only asks for words."""
    (choice, kind, label), passage = _WRITING[state.step.name], state.step.passage
    later = range(passage + 1, state.route.passages)
    place = (
        MapPoint(tuple(Alternative(n, passage_label(state, n)) for n in later)) if kind == "afar" else None
    )
    return Choice(choice, label, suggested=True, words=Words(kind, passage, state.step.item), place=place)


def situation(state: State) -> Situation:
    if state.step.name == "end":
        return Situation(
            "tally", _ENDINGS[state.status], tuple(ledger.tally(state)), along=state.route.passages
        )
    passage = state.step.passage
    lines = []
    if not any(state.rolls):
        word = state.setup.setting.difficulty_word
        lines.append(f"Meet or beat the {word} to get through. Less is a setback, and never the end.")
    counting = "three-notes" in state.setup.options and state.step.name in ("roll", "decide")
    if counting and (notes := notes_toward_three(state, passage)):
        nearly = " One more setback, and you pass." if notes == 2 else ""
        lines.append(f"Notes toward three: {notes}.{nearly}")
    along = passage + (1.0 if passage in state.ways else 0.5 if state.rolls[passage] else 0.0)
    remembered = () if state.rolls[passage] else recalled(state, passage)
    if state.step.name == "learned":
        remembered = three_notes(state, passage)
    caption = (difficulty_label(state, passage),)
    return Situation(
        "travel", heading(state, passage), tuple(lines), remembered, passage, along, caption=caption
    )


def choices(state: State, policy: Policy) -> list[Choice]:
    step = state.step
    match step.name:
        case "roll":
            return [_rolling(state, "roll", "Roll", suggested=True)]
        case "rolling":
            return [_rolling(state, "roll-through", "Roll again", suggested=True), *_spending(state, False)]
        case "decide":
            return _deciding(state, policy)
        case "spend-more":
            pick = thing_pick(state, "A bad miss costs a second step. From which thing?")
            return [Choice("spend-more", "Use one thing more", suggested=True, pick=pick)]
        case "turn":
            turned = odds.with_knack(state.rolls[step.passage][-1].faces or ())
            skill = state.headings["knack"]
            label = f"Use your Knack{f' ({skill})' if skill else ''}"
            detail = f"Turn a die to make {odds.best_two(turned)}, and pass. Once a journey."
            free = _meets(state, state.rolls[step.passage][-1])
            instead = "These doubles bring a fellow traveller, who leads you through." if free else ""
            return [
                Choice("turn", label, not free, detail),
                Choice("accept", "Save it for later", free, instead),
            ]
        case "mend":
            among = tuple(
                Alternative(n, f"{item.label} ({item.condition} → {better(item)})")
                for n, item in state.kept.items()
                if item.wear != "sound"
            )
            pick = Pick("Mend which?", "item", among, among[0].value)
            return [Choice("mend", "Mend a thing", suggested=True, pick=pick)]
        case _:
            return [writing(state)]


def _knack_left(state: State) -> bool:
    return "knack" in state.setup.options and "knack" not in state.ways.values()


def _fellow_left(state: State) -> bool:
    return "fellow-traveller" in state.setup.options and "led" not in state.ways.values()


def _dice(state: State, passage: int) -> Dice:
    purpose = f"against {state.route.difficulties[passage]}"
    rumoured = any(note.kind == "rumour" and note.passage == passage for note in state.notes)
    if rumoured and not state.rolls[passage]:
        return Dice(3, f"{purpose}, keeping the best two", faces_for="Hearsay")
    needs = "The Knack" if _knack_left(state) else "Fellow Traveller" if _fellow_left(state) else ""
    return Dice(2, purpose, faces_for=needs)


def _rolling(state: State, choice: ChoiceId, label: str, suggested: bool) -> Choice:
    passage = state.step.passage
    dice = _dice(state, passage)
    chance = odds.chance_to_pass(state.route.difficulties[passage], dice.count)
    return Choice(choice, label, suggested, f"{dice} {dice.purpose}: {odds.in_words(chance)}", dice=dice)


def _price(state: State, passage: int) -> int:
    missed_by = state.route.difficulties[passage] - state.rolls[passage][-1].total
    return odds.wear_steps(missed_by) if "wear" in state.setup.options else 1


def _spending(state: State, suggested: bool) -> list[Choice]:
    price = _price(state, state.step.passage)
    if sum(item.steps_left for item in state.pack) < price:
        return []
    detail = f"Pass with no roll, for {counted(price, 'step')} of wear"
    if price > 1:
        detail += ", as you missed by 4 or more"
    return [
        Choice("spend", "Use something you carry", suggested, detail, pick=thing_pick(state, "Use which?"))
    ]


def _deciding(state: State, policy: Policy) -> list[Choice]:
    passage = state.step.passage
    hard = state.route.difficulties[passage] >= HARD
    offered = _spending(state, policy == "spend" or (policy == "thrifty" and hard))
    undecided = not any(choice.suggested for choice in offered)
    weary = failures(state, passage) >= PATIENCE
    offered.append(_rolling(state, "roll", "Roll again", undecided and not weary))
    if weary:
        offered.append(_rolling(state, "roll-through", "Roll until through, with no more notes", undecided))
    return offered


def apply(move: Move) -> None:
    state, passage = move.state, move.step.passage
    match move.choice.id:
        case "roll":
            _settle(move, roll_against(move, passage, _dice(state, passage)))
        case "roll-through":
            _roll_through(move, passage)
        case "turn":
            faces = odds.with_knack(state.rolls[passage][-1].faces or ())
            move.record(Turned(passage, faces, odds.best_two(faces)))
            move.tell(f"Your Knack turns it to {odds.best_two(faces)}: through.")
            _succeed(move, passage, "knack")
        case "accept":
            _fail(move, passage)
        case "setback":
            move.note("setback")
            known = "three-notes" in state.setup.options and notes_toward_three(state, passage) >= 3
            if known:
                move.tell("That makes three notes. You know this land now, and pass at no cost.")
            move.then(Step("learned" if known else "decide", passage))
        case "spend" | "spend-more":
            owes_more = move.choice.id == "spend" and _price(state, passage) > 1
            wear_thing(move, passage, move.pick)
            move.then(Step("spend-more" if owes_more else "spend", passage, move.pick))
        case "landmark":
            move.note("landmark")
            worn = any(item.wear != "sound" for item in state.kept.values())
            move.then(Step("mend" if worn else "afar", passage))
        case "mend":
            thing = state.pack[move.pick]
            move.record(Worn(passage, move.pick, better(thing), "mended"))
            move.tell(f"{thing.label}: {thing.condition} → {better(thing)}.")
            move.then(Step("afar", passage))
        case kind:
            _close_passage(move, passage, kind)


def _close_passage(move: Move, passage: int, choice: ChoiceId) -> None:
    ways: dict[ChoiceId, Way] = {"spent": "spent", "meeting": "led", "learned": "learned"}
    move.note(_WRITING[move.step.name][1], move.step.item)
    if choice in ways:
        move.record(Crossed(passage, ways[choice]))
    if passage + 1 < move.state.route.passages:
        move.then(Step("roll", passage + 1))
    else:
        move.record(Ended("arrived"))
        move.then(Step("end", passage))


def _attempt(move: Move, passage: int, dice: Dice) -> Rolled:
    """Keyed so that undo gives the same dice again."""
    state = move.state
    difficulty = state.route.difficulties[passage]
    throw = move.cup.roll(f"{passage}/{len(state.rolls[passage])}", dice)
    total = odds.best_two(throw.faces) if throw.faces else throw.total
    roll = Rolled(passage, throw.faces, total, odds.passes(total, difficulty))
    move.record(roll)
    return roll


def _tell_roll(move: Move, roll: Rolled) -> None:
    faces = roll.faces or ()
    three = f"{', '.join(map(str, faces))}, best two {roll.total},"
    shown = three if len(faces) > 2 else str(Throw(roll.total, roll.faces))
    difficulty = move.state.route.difficulties[roll.passage]
    move.tell(f"Rolled {shown} against {difficulty}: {'through' if roll.passed else 'a setback'}.")


def roll_against(move: Move, passage: int, dice: Dice) -> Rolled:
    """Make, record and tell one attempt."""
    roll = _attempt(move, passage, dice)
    _tell_roll(move, roll)
    return roll


def _can_turn(state: State, roll: Rolled) -> bool:
    if not (_knack_left(state) and roll.faces):
        return False
    return odds.passes(odds.best_two(odds.with_knack(roll.faces)), state.route.difficulties[roll.passage])


def _meets(state: State, roll: Rolled) -> bool:
    kept = sorted(roll.faces or ())[-2:]
    return _fellow_left(state) and bool(kept) and kept[0] == kept[1]


def _settle(move: Move, roll: Rolled) -> None:
    if roll.passed:
        _succeed(move, roll.passage, "rolled")
    elif _can_turn(move.state, roll):
        move.then(Step("turn", roll.passage))
    else:
        _fail(move, roll.passage)


def _roll_through(move: Move, passage: int) -> None:
    state = move.state
    missed: list[str] = []
    while True:
        roll = _attempt(move, passage, _dice(state, passage))
        eventful = roll.passed or _can_turn(state, roll) or _meets(state, roll)
        # With the player's own dice it stops after each, so that every typed roll is saved.
        if eventful or move.cup.empty or len(missed) == LONGEST_RUN:
            break
        missed.append(Throw(roll.total, roll.faces).as_typed)
    if missed:
        move.tell(f"Missed {counted(len(missed), 'more time')}: {', '.join(missed)}.")
    _tell_roll(move, roll)
    if eventful:
        _settle(move, roll)
    else:
        move.then(Step("rolling", passage))


def _succeed(move: Move, passage: int, way: Way) -> None:
    state = move.state
    move.record(Crossed(passage, way))
    tie = state.rolls[passage][-1].total == state.route.difficulties[passage]
    move.then(Step("landmark" if tie and "landmark" in state.setup.options else "afar", passage))


def _fail(move: Move, passage: int) -> None:
    if _meets(move.state, move.state.rolls[passage][-1]):
        move.tell("Doubles: you meet a fellow traveller, who leads you through.")
        move.then(Step("meeting", passage))
    else:
        move.then(Step("setback", passage))


def _check_throw(options: Sequence[str], throw: Throw) -> None:
    given = len(throw.faces or ())
    checked(throw, Dice(given if any(OPTIONAL_RULES[one].most_dice == given for one in options) else 2, ""))


PROCEDURE = Procedure(
    STEPS,
    choices,
    apply,
    situation,
    ledger.tally,
    odds=lambda rules, party: odds.odds_tables(),
    counts={"Rolls": lambda state: sum(map(len, state.rolls)), "Retries": ledger.retries},
    check_throw=_check_throw,
)
