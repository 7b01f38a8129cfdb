"""Before the first roll: the pack, the route and its names, a Knack and a rumour."""

from msgspec.structs import replace

from sunbright.rules import night
from sunbright.rules.choice import Alternative, Choice, Closed, MapPoint, Pick, Situation, Words
from sunbright.rules.errors import SunbrightError
from sunbright.rules.facts import Headed, Named, Noted, Packed, Plotted, Reversed
from sunbright.rules.journey import Step
from sunbright.rules.move import Move
from sunbright.rules.pack import MOST_THINGS, Item
from sunbright.rules.pack_words import parse_item, things_in
from sunbright.rules.procedure import procedure_of
from sunbright.rules.state import State
from sunbright.rules.story import in_a_sentence
from sunbright.rules.text import NUMERALS, counted, one_line
from sunbright.rules.vocabulary import StepName

STEPS: tuple[StepName, ...] = ("night", "pack", "route", "names", "name", "title", "knack", "rumour")


def passage_label(state: State, passage: int) -> str:
    return f"{NUMERALS[passage]} {state.names[passage]}".strip() + f" ({state.route.difficulties[passage]})"


def passage_pick(state: State, question: str, suggested: int) -> Pick:
    among = tuple(Alternative(n, passage_label(state, n)) for n in range(state.route.passages))
    return Pick(question, "passage", among, suggested)


def pack_lines(state: State) -> tuple[str, ...]:
    return tuple(f"{item.label}, {item.condition}" for item in state.pack) or ("Nothing at all.",)


def situation(state: State) -> Situation:
    now, setup, step = _situation(state), state.setup, state.step.name
    if setup.campaign and step == ("night" if setup.dusk else setup.first_step):
        now = replace(now, last_time=setup.campaign.last_time)
    if step == setup.first_step and not setup.campaign:
        now = replace(now, lines=(*now.lines, *night.told(state)))
    if step == "route":
        now = replace(now, closed=_held_fast(state), recalled=_known_ahead(state))
    return now


def _known_ahead(state: State) -> tuple[str, ...]:
    end, tie = state.place("end"), state.setup.campaign
    if not (end and tie):
        return ()
    return tuple(
        f"You wrote of {in_a_sentence(end)}: “{one.text}”" for one in tie.remembered if one.key == end.key
    )


def _held_fast(state: State) -> tuple[Closed, ...]:
    """A journey that carries on from another must begin where that one ended."""
    setup, face = state.setup, state.setup.route.dice[0].face
    if setup.follows and not setup.campaign and state.route.dice[-1].face != face:
        why = f"“{setup.follows}” ended on a {face}, so this journey begins on one."
        return (Closed("Starting at the other end", why),)
    return ()


def _route_choices(state: State) -> list[Choice]:
    route = state.route
    if state.setup.campaign:
        return [Choice("start-here", state.filled("Take the road from [start] to [end]"), suggested=True)]
    among = tuple(Alternative(n, f"the {d.face} at {d.x:g}, {d.y:g}") for n, d in enumerate(route.dice))
    reverse = Choice("reverse", f"Start at the other end, by {state.name(route.passages - 1)}")
    return [
        Choice("start-here", f"Start at this end, by {state.name(0)}", suggested=True),
        *(() if _held_fast(state) else (reverse,)),
        Choice("drop-again", "Drop the dice again", warning=_faces_lost(state)),
        Choice(
            "move-die",
            "Move a die",
            pick=Pick("Move which die?", "die", among, 0),
            place=MapPoint(required=True),
        ),
    ]


def _situation(state: State) -> Situation:
    if state.step.name == "night":
        return Situation("pack", "The night before")
    if state.step.name == "pack":
        return Situation("pack", "Check your pack", pack_lines(state))
    if state.step.name in ("route", "names"):
        heading = f"{state.title or 'Your route'}: {counted(state.route.passages, 'Passage')}"
        lines = tuple(passage_label(state, n) for n in range(state.route.passages))
        return Situation("route", heading, lines, lists_passages=True)
    if state.step.name == "name":
        return Situation("route", "Name the Passages", passage=state.step.passage)
    return Situation("route", "Before you leave")


def packing_choices(state: State) -> list[Choice]:
    """Adding and removing things. An expedition offers these too."""
    words = Words("item", question="What do you take? For example: rope, worn", required=True)
    offered = [Choice("add-item", "Add a thing", words=words)]
    if state.pack:
        among = tuple(Alternative(n, item.label) for n, item in enumerate(state.pack))
        pick = Pick("Leave which?", "item", among, len(among) - 1)
        offered.append(Choice("remove-item", "Leave a thing behind", pick=pick))
    return offered


def _faces_lost(state: State) -> str:
    route = state.route
    if state.setup.follows:
        return f"This rolls new faces, but for the {state.setup.route.dice[0].face} that you begin on."
    faces = " ".join(str(die.face) for die in route.dice)
    return f"This rolls new faces in place of your {faces}." if route.pinned == "faces" else ""


def _doubtful(state: State) -> int | None:
    """The last thing that may be several. One odd word, as in `lamp, sooty`, counts only if just typed."""
    for n, item in reversed(list(enumerate(state.pack))):
        if len(things_in(item)) > (2 if item in state.setup.pack else 1):
            return n
    return None


def splitting_choices(state: State) -> list[Choice]:
    """It comes last in a menu, so that the other choices keep their numbers."""
    if (which := _doubtful(state)) is None:
        return []
    item = state.pack[which]
    label = f"Is “{item.label}, {item.word}” {len(things_in(item))} things? Pack them apart"
    return [Choice("split-item", label, warning="As it stands, it is one thing and its condition.")]


def choices(state: State) -> list[Choice]:
    mending = state.step.name == ("night" if state.setup.campaign else state.setup.first_step)
    return [*_choices(state), *(night.choices(state) if mending else ())]


def _choices(state: State) -> list[Choice]:
    step, route = state.step, state.route
    match step.name:
        case "night":
            return []
        case "pack":
            return [
                Choice("take-pack", "Take this pack", suggested=True),
                *packing_choices(state),
                *splitting_choices(state),
            ]
        case "route":
            return _route_choices(state)
        case "names":
            named = all(state.names)
            return [
                Choice(
                    "keep-names", "Keep these names" if named else "Leave the names blank", suggested=named
                ),
                Choice("name-each", "Name the Passages yourself", suggested=not named),
            ]
        case "name":
            words = Words("name", step.passage, current=state.names[step.passage])
            difficulty = f"{state.setup.setting.difficulty_word} {route.difficulties[step.passage]}"
            label = f"Name Passage {NUMERALS[step.passage]}, {difficulty}"
            return [Choice("name", label, suggested=True, words=words)]
        case "title":
            return [
                Choice("title", "Name the journey", suggested=True, words=Words("title", current=state.title))
            ]
        case "knack":
            detail = "Once, after a roll, it turns a die to its opposite face."
            return [Choice("knack", "Name your Knack", suggested=True, detail=detail, words=Words("knack"))]
        case _:
            hardest = route.difficulties.index(max(route.difficulties))
            return [
                Choice(
                    "rumour",
                    "Write a rumour",
                    suggested=True,
                    detail="Your first roll there is 3d6, keeping the best two.",
                    pick=passage_pick(state, "Which Passage have you heard about?", hardest),
                    words=Words("rumour", hardest),
                )
            ]


def as_typed(item: Item) -> str:
    """Words that would pack this thing again."""
    condition = "" if item.condition == "sound" else f", {item.condition}"
    return item.label + condition + ("" if item.slots == 1 else f", {item.slots} slots")


def repack(move: Move) -> None:
    pack = list(move.state.pack)
    if move.choice.id == "remove-item":
        del pack[move.pick]
    elif move.choice.id == "split-item" and (which := _doubtful(move.state)) is not None:
        pack[which : which + 1] = things_in(pack[which])
    else:
        pack += [parse_item(line) for line in move.text.splitlines() if line.strip()]
    if len(pack) > MOST_THINGS:
        raise SunbrightError(f"A pack holds at most {MOST_THINGS} things. Leave some behind.")
    move.record(Packed(tuple(pack)))


def apply(move: Move) -> None:
    state, passage = move.state, move.step.passage
    match move.choice.id:
        case "add-item" | "remove-item" | "split-item":
            repack(move)
        case "night-mend":
            night.apply(move)
            move.then(Step(state.setup.first_step))
        case "take-pack":
            move.then(Step("route"))
        case "start-here":
            move.then(Step("names"))
        case "reverse":
            move.record(Reversed())
        case "drop-again" | "move-die":
            if move.answer.route is None:
                raise SunbrightError("The rules cannot plot a route. Hand one in with the answer.")
            move.record(Plotted(move.answer.route))
        case "name-each":
            move.then(Step("name"))
        case "name":
            if move.text and move.text != state.names[passage]:
                move.record(Named(passage, one_line(move.text)))
            move.then(Step("name", passage + 1) if passage + 1 < state.route.passages else Step("title"))
        case "title" | "keep-names":
            if move.text and move.text != state.title:
                move.record(Headed("title", one_line(move.text)))
            move.then(_next_preparation(state, ("knack", "hearsay")))
        case "knack":
            move.record(Headed("knack", one_line(move.text)))
            move.then(_next_preparation(state, ("hearsay",)))
        case "rumour":
            # Kept even without words: it marks the Passage that earns three dice.
            move.record(Noted(move.pick, "rumour", move.text))
            move.then(_next_preparation(state, ()))


def _next_preparation(state: State, left: tuple[str, ...]) -> Step:
    for option in left:
        if option in state.setup.options:
            return Step("knack" if option == "knack" else "rumour")
    return Step(procedure_of(state.setup.rule_set).steps[0])
