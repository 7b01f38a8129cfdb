"""Where a journey stands, read off its log. Nothing here rolls or judges."""

from msgspec import Struct
from msgspec.structs import replace

from sunbright.rules import facts
from sunbright.rules.facts import Noted, Rolled, Status, Way, Worn
from sunbright.rules.journey import AnyFact, Journey, Setup, Step
from sunbright.rules.pack import Item
from sunbright.rules.route import Route
from sunbright.rules.text import NUMERALS


class State(Struct):
    setup: Setup
    route: Route
    step: Step
    start_pack: tuple[Item, ...]
    pack: list[Item]
    headings: dict[str, str]
    own_names: list[str]
    rolls: list[list[Rolled]]  # For each Passage.
    ways: dict[int, Way]  # How each finished Passage was crossed.
    notes: list[Noted]  # In the order written, with edits made.
    wear: list[Worn]
    facts: list[AnyFact]
    status: Status = "travelling"

    @property
    def title(self) -> str:
        return self.headings["title"] or self.route.title

    @property
    def label(self) -> str:
        """What to call it where a blank title will not do."""
        return self.title or f"Journey {self.route.seed}"

    @property
    def names(self) -> list[str]:
        """Empty where the player has asked for a blank line and not yet filled it."""
        return [own or given for own, given in zip(self.own_names, self.route.names, strict=True)]

    def name(self, passage: int) -> str:
        return self.names[passage] or f"Passage {NUMERALS[passage]}"

    def notes_on(self, passage: int) -> list[Noted]:
        return [note for note in self.notes if note.passage == passage and note.text]

    def foreseen(self, passage: int) -> list[Noted]:
        """Far notes that were put on this Passage before the traveller came to it."""
        return [note for note in self.notes if note.on == passage and note.text]

    def record(self, fact: AnyFact) -> None:
        self.facts.append(fact)
        match fact:
            case facts.Packed(pack):
                self.start_pack, self.pack = pack, list(pack)
            case facts.Plotted(route):
                self.route = route
                self.own_names = (self.own_names + [""] * route.passages)[: route.passages]
                self.rolls = [[] for _ in route.names]
            case facts.Reversed():
                self.route = self.route.turned_round()
                self.own_names.reverse()
                last = self.route.passages - 1
                self.notes = [replace(note, passage=last - note.passage) for note in self.notes]
            case facts.Named(passage, text):
                self.own_names[passage] = text
            case facts.Headed(heading, text):
                self.headings[heading] = text
            case Rolled(passage):
                self.rolls[passage].append(fact)
            case facts.Turned(passage, faces, total):
                self.rolls[passage][-1] = Rolled(passage, faces, total, True)
            case Noted():
                self.notes.append(fact)
            case facts.Edited(note, text):
                self.notes[note] = replace(self.notes[note], text=text)
            case facts.Placed(note, at, on):
                self.notes[note] = replace(self.notes[note], at=at, on=on)
            case Worn(_, item, to):
                self.pack[item] = self.pack[item].at(to)
                self.wear.append(fact)
            case facts.Crossed(passage, way):
                self.ways[passage] = way
            case facts.Ended(status):
                self.status = status


def state_of(journey: Journey) -> State:
    setup, passages = journey.setup, journey.setup.route.passages
    state = State(
        setup=setup,
        route=setup.route,
        # An expedition packs after seeing the route.
        step=Step("pack" if setup.rules == "sunbright" else "route"),
        start_pack=setup.pack,
        pack=list(setup.pack),
        headings={"title": setup.title, "traveller": setup.traveller, "date": setup.date, "knack": ""},
        own_names=[*setup.names, *[""] * passages][:passages],
        rolls=[[] for _ in range(passages)],
        ways={},
        notes=[],
        wear=[],
        facts=[],
    )
    for entry in journey.log:
        for fact in entry.facts:
            state.record(fact)
        state.step = entry.then or state.step
    return state
