"""How the toy rule set plays, and the page that it adds."""

from sunbright.pages.own_pages import OwnPages
from sunbright.rules.choice import Choice, Gauge, Situation, Words
from sunbright.rules.facts import Crossed, Ended
from sunbright.rules.journey import Step
from sunbright.rules.odds import OddsTable
from sunbright.rules.procedure import Procedure
from sunbright.scene.marks import Scene


def fares(state):
    return len(state.ways) * (1 if "tailwind" in state.setup.options else 2)


def sail(move):
    passage = move.step.passage
    move.note("going")
    move.record(Crossed(passage, "led"))
    move.tell("The ferryman takes you over.")
    if passage + 1 < move.state.route.passages:
        move.then(Step("sail", passage + 1))
    else:
        move.record(Ended("arrived"))
        move.then(Step("end", passage))


def situation(state):
    stage = "tally" if state.step.name == "end" else "travel"
    gauges = (Gauge("Fares", fares(state)),)
    return Situation(stage, "On the quay", passage=state.step.passage, along=len(state.ways), gauges=gauges)


def ticket(state, page, setter):
    return [Scene([*setter.set(f"Ticket for {fares(state)}", 20, 20, "text", 12)], page.width, page.height)]


PROCEDURE = Procedure(
    steps=("sail",),
    choices=lambda state, policy: [Choice("sail", "Sail", True, words=Words("going", state.step.passage))],
    apply=sail,
    situation=situation,
    tally=lambda state: [f"Fares: {fares(state)}"],
    odds=lambda rules, party: [OddsTable("Sailings", ("Fare",), (("2",),))],
    counts={"Fares paid": fares},
    summary=lambda state: {"fares": fares(state)},
)
PAGES = OwnPages(after_map=ticket)
