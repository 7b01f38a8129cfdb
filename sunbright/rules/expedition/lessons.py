"""Which terms to explain, so that each is met once: when it first bears on a choice."""

from collections.abc import Sequence

from sunbright.rules.expedition import paces, terms
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.guide import Term
from sunbright.rules.journey import Entry
from sunbright.rules.state import State

_AT_STEP = {
    "outfit": ("leg", "might", "supply", "slots", "wayfinder"),
    "cross": ("crossing",),
    "decide": ("wear", "three-notes"),
}


def _at_stake(trek: Trek) -> list[str]:
    step = trek.state.step
    found = list(_AT_STEP.get(step.name, ()))
    if step.name in ("outfit", "day") and trek.load.slow:
        found.append("slow")
    if step.name == "hazard":
        weary = ["disadvantage"] if trek.sleepless else []
        found += ["check"] if step.about else ["check", "hazard", "save", *weary, "wear"]
    elif step.name == "enemy":
        found += ["enemy", "check"]
    elif step.name == "day":
        offered = {choice.id for choice in paces.choices(trek)}
        matters = {
            "march": True,
            "pool": "press" in offered,
            "delve": trek.at_cave,
            "encounter": bool(offered & {"press", "delve"}),
            "force": "force" in offered,
            "stray": trek.navigation != "none",
            "save": trek.navigation != "none" or "force" in offered,
            "disadvantage": trek.navigation == "disadvantage" or "force" in offered,
            "thirst": not trek.now.supplies and (not trek.open_water or "delve" in offered),
            "home": trek.passage > 0 and (trek.days_left == 1 or not trek.now.supplies),
        }
        found += [key for key, does in matters.items() if does]
    return found


def lessons(state: State, entries: Sequence[Entry]) -> list[Term]:
    trek, known = Trek(state), terms.terms(state.setup.rule_set)
    met: set[str] = set()
    new: list[str] = []
    for entry in entries:
        for fact in entry.facts:
            state.record(fact)
            trek.record(fact)
        if entry.then:
            state.step = entry.then
            new = [key for key in _at_stake(trek) if key in known and key not in met]
            met.update(new)
    return [known[key] for key in new]
