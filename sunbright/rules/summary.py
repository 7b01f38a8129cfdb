"""A journey as plain JSON values, and as the flags that make its map again."""

import re
from typing import Any

from sunbright.rules.facts import Noted
from sunbright.rules.journey import Journey
from sunbright.rules.ledger import learned, ledger, retries
from sunbright.rules.state import State, state_of


def _note(note: Noted) -> dict[str, Any]:
    at = None if note.at is None else {"x": note.at.x, "y": note.at.y}
    return {"text": note.text, "kind": note.kind, "at": at, "on": None if note.on is None else note.on + 1}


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
                "notes": [_note(note) for note in state.notes_on(n)],
            }
            for n, difficulty in enumerate(route.difficulties)
        ],
        "ledger": [
            {"item": item.name, "count": item.count, "start": row.start, "end": row.end, "cost": row.cost}
            for item, row in zip(state.start_pack, ledger(state), strict=True)
        ],
        "retries": retries(state),
        "learned": learned(state),
    }
    if state.headings["knack"]:
        result["knack"] = state.headings["knack"]
    if state.setup.expedition:
        from sunbright.rules.expedition import report

        result |= report.summary(state)
    return result


def quoted(word: str) -> str:
    """Quoted for a shell if it needs it. Double quotes are preferred, as Windows takes them too."""
    if re.fullmatch(r"[\w.,/+:=@-]+", word):
        return word
    return "'" + word.replace("'", "'\\''") + "'" if re.search(r'["$`\\!]', word) else f'"{word}"'


def overrides(state: State) -> list[str]:
    """The flags which, with the seed, make `sunbright spread` draw this map."""
    route, setup = state.route, state.setup
    flags: list[str] = []
    if route.pinned == "faces":
        dice = route.dice[::-1] if route.reversed else route.dice
        flags += ["--faces", ",".join(str(die.face) for die in dice)]
    elif route.pinned:
        flags += ["--passages", str(route.passages)]
    if route.reversed:
        flags.append("--reverse")
    flags += map(quoted, setup.setting.flags)
    if setup.rules != "sunbright":
        flags += ["--rules", setup.rules]
    if setup.options:
        flags += ["--with", ",".join(setup.options)]
    if setup.expedition:
        from sunbright.rules.expedition import report

        flags += report.overrides(report.traveller_of(state))
    return flags
