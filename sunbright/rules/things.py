"""Taking up a thing on the road, and giving one away."""

from sunbright.rules import setting_out
from sunbright.rules.choice import Alternative, Choice, Pick, Words
from sunbright.rules.errors import SunbrightError
from sunbright.rules.facts import Found, Worn
from sunbright.rules.move import Move
from sunbright.rules.pack import MOST_THINGS
from sunbright.rules.pack_words import parse_item
from sunbright.rules.procedure import procedure_of
from sunbright.rules.state import State

# These are in the middle of a change to the pack, or past any.
_HANDS_FULL = ("spend", "spend-more", "mend", "shed", "death")


def has_set_out(state: State) -> bool:
    return state.step.name not in (*setting_out.STEPS, "outfit")


def choices(state: State) -> list[Choice]:
    if not has_set_out(state) or state.step.name in _HANDS_FULL or state.status == "dead":
        return []
    words = Words("found", question="What do you take up? For example: a crow’s feather", required=True)
    offered = [Choice("take-up", "Take up a thing", words=words)]
    held = tuple(Alternative(n, item.label) for n, item in enumerate(state.pack) if item.wear != "gone")
    if held:
        pick = Pick("Give away which?", "item", held, held[-1].value)
        offered.append(Choice("give-away", "Give a thing away", pick=pick))
    return offered


def apply(move: Move) -> None:
    state, repack = move.state, procedure_of(move.state.setup.rule_set).repack
    if move.choice.id == "give-away":
        repack(move, Worn(move.step.passage, move.pick, "gone", "given"))
        move.tell(f"{state.pack[move.pick].label}: given away.")
        return
    for thing in [parse_item(line) for line in move.text.splitlines() if line.strip()]:
        if len(state.pack) >= MOST_THINGS:
            raise SunbrightError(f"A pack lists at most {MOST_THINGS} things, and this one is full.")
        repack(move, Found(move.step.passage, thing))
        move.tell(f"{thing.label}: taken up.")
