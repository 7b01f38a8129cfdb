"""A journey as plain JSON values."""

from typing import Any

from sunbright.rules.facts import Noted
from sunbright.rules.journey import Journey
from sunbright.rules.ledger import learned, ledger, retries
from sunbright.rules.procedure import procedure_of
from sunbright.rules.state import State, state_of


def _note(state: State, note: Noted) -> dict[str, Any]:
    at = None if note.at is None else {"x": note.at.x, "y": note.at.y}
    on = None if note.on is None else note.on + 1
    asked = {"question": state.asked(note)} if state.asked(note) else {}
    return {"text": note.text, "kind": note.kind, "at": at, "on": on, **asked}


def summary(journey: Journey) -> dict[str, Any]:
    """The journey as it stands. Positions are mm from the spread's top left; dice are in route order."""
    state = state_of(journey)
    route = state.route
    result: dict[str, Any] = {
        "seed": route.seed,
        "title": state.title,
        "traveller": state.headings["traveller"],
        "date": state.headings["date"],
        "rules": state.setup.rules,
        "options": list(state.setup.options),
        "setting": state.setup.setting.name,
        "status": state.status,
        "errand": state.errand,
        "places": [
            {"name": place.name, "role": place.role, "kind": place.kind, "x": place.x, "y": place.y}
            for place in state.places
        ],
        "dice": [{"face": die.face, "x": die.x, "y": die.y} for die in route.dice],
        "passages": [
            {
                "name": state.names[n],
                "difficulty": difficulty,
                "land": route.lands[n],
                "crossed": state.ways.get(n),
                "rolls": [
                    {
                        "faces": list(roll.faces) if roll.faces else None,
                        "total": roll.total,
                        "passed": roll.passed,
                    }
                    for roll in state.rolls[n]
                ],
                "notes": [_note(state, note) for note in state.notes_on(n)],
            }
            for n, difficulty in enumerate(route.difficulties)
        ],
        "ledger": [
            {"item": item.name, "count": item.count, "start": row.start, "end": row.end, "cost": row.cost}
            for item, row in zip(state.things, ledger(state), strict=True)
        ],
        "retries": retries(state),
        "learned": learned(state),
    }
    if tie := state.setup.campaign:
        result["campaign"] = {"name": tie.name, "number": tie.number}
    if state.headings["knack"]:
        result["knack"] = state.headings["knack"]
    return result | procedure_of(state.setup.rule_set).summary(state)
