"""Everything that the play page shows, read off the engine."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from sunbright.game.suggest import suggest
from sunbright.game.turn import words_for
from sunbright.pages.journey import plan_of
from sunbright.rules import engine
from sunbright.rules.choice import Choice
from sunbright.rules.expedition.facts import Pressed
from sunbright.rules.facts import Rolled, Turned
from sunbright.rules.journey import Journey
from sunbright.rules.ledger import ledger
from sunbright.rules.state import State, state_of
from sunbright.rules.text import NUMERALS
from sunbright.store.shelf import revision
from sunbright.web.drafts import slot_of, unfinished
from sunbright.web.gauges import gauges, unsaid
from sunbright.web.picture import picture


class Prompt(Struct, frozen=True):
    """A request for words. `ready` starts in the box, as the player's own; `idea` is only offered."""

    slot: str
    passage: int
    question: str
    ready: str
    idea: str
    turn: int


def prompt_for(journey: Journey, choice: Choice, pick: int | None = None, turn: int = 0) -> Prompt | None:
    words = words_for(journey, choice, pick)
    if words is None:
        return None
    first = suggest(journey, words)
    ready = first.text if first.restored else words.current
    idea = suggest(journey, words, turn) if turn else first
    if idea.text == ready:
        idea = suggest(journey, words, turn := turn + 1)
    picked = choice.pick.suggested if choice.pick and pick is None else pick
    slot = slot_of(state_of(journey), choice, words, picked)
    return Prompt(slot, words.passage, first.question, ready, "" if idea.text == ready else idea.text, turn)


def _news(journey: Journey) -> dict[str, Any]:
    """The last thing that the game said, which is `fresh` until play moves on."""
    fresh = True
    for entry in reversed(journey.log):
        if entry.told:
            rolls = [fact for fact in entry.facts if isinstance(fact, Rolled | Turned | Pressed)]
            return {"told": entry.told, "faces": (rolls and rolls[-1].faces) or (), "fresh": fresh}
        fresh = fresh and entry.then is None
    return {"told": (), "faces": (), "fresh": False}


def _passages(state: State) -> list[dict[str, Any]]:
    return [
        {
            "numeral": NUMERALS[n],
            "name": state.names[n],
            "difficulty": f"{state.setup.setting.difficulty_word} {difficulty}",
            "crossed": n in state.ways,
            "rolls": [roll.total for roll in state.rolls[n]],
            "notes": [
                {"pick": place, "text": note.text}
                for place, note in enumerate(state.notes)
                if note.passage == n and note.text
            ],
        }
        for n, difficulty in enumerate(state.route.difficulties)
    ]


def view(save: Path, journey: Journey, land_held: str = "", whole: bool = True) -> dict[str, Any]:
    state, situation = state_of(journey), engine.situation(journey)
    choices, asides = engine.choices(journey), engine.asides(journey)
    by_id = {choice.id: choice for choice in (*asides, *choices)}
    drafts, figures = unfinished(save), gauges(state)
    standing = {
        prompt.slot
        for draft in drafts
        if draft.choice in by_id and (prompt := prompt_for(journey, by_id[draft.choice], draft.pick))
    }
    return {
        "revision": revision(journey),
        "title": state.label,
        "status": state.status,
        "situation": situation,
        "gauges": figures,
        "lines": unsaid(situation.lines, figures),
        "news": _news(journey),
        "choices": choices,
        "asides": asides,
        "prompts": {name: prompt_for(journey, choice) for name, choice in by_id.items() if choice.words},
        "drafts": [draft for draft in drafts if draft.slot in standing],
        "strays": [draft for draft in drafts if draft.slot not in standing],
        "can_undo": bool(journey.log),
        "can_redo": bool(journey.undone),
        "picture": picture(journey, land_held, whole),
        "seed": state.route.seed,
        "dice": state.route.dice,
        "marker": [float(mm) for mm in plan_of(journey).point_at(situation.along)],
        "passages": _passages(state),
        "latest": [
            {"numeral": NUMERALS[one.passage], "text": one.text} for one in state.notes[::-1] if one.text
        ],
        "ledger": [(row.item, row.start, row.end, row.cost) for row in ledger(state)],
    }
