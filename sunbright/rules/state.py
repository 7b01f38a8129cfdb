"""Where a journey stands, read off its log. Nothing here rolls or judges."""

import re

from msgspec import Struct
from msgspec.structs import replace

from sunbright.rules import facts
from sunbright.rules.country import OPPOSITE, Place, Role
from sunbright.rules.facts import Found, Noted, Rolled, Status, Way, Worn
from sunbright.rules.journey import AnyFact, Journey, Setup, Step
from sunbright.rules.pack import Item
from sunbright.rules.route import Route
from sunbright.rules.story import Questions, filled, quotation
from sunbright.rules.text import NUMERALS

_QUOTED = re.compile(r"\[(note|memory) ([0-9]{1,6})\]")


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
    # By role and by turn within it, so that the player's names outlast a new drop of the dice.
    own_places: dict[tuple[Role, int], str] = {}

    @property
    def title(self) -> str:
        story = self.route.story
        return self.headings["title"] or (self.filled(story.title) if story else self.route.title)

    @property
    def places(self) -> tuple[Place, ...]:
        """With the player's names. A format 1 journey has none."""
        given = self.route.country.places if self.route.country else ()
        if not self.own_places:
            return given
        own = (self.own_places.get(self._place_key(n)) for n in range(len(given)))
        return tuple(replace(place, name=name or place.name) for place, name in zip(given, own, strict=True))

    def _place_key(self, place: int) -> tuple[Role, int]:
        assert self.route.country
        *earlier, role = (one.role for one in self.route.country.places[: place + 1])
        return role, earlier.count(role)

    @property
    def found(self) -> dict[int, Found]:
        """The things taken up on the road, by their place in the pack."""
        found = (fact for fact in self.facts if isinstance(fact, Found))
        return dict(enumerate(found, len(self.start_pack)))

    @property
    def things(self) -> tuple[Item, ...]:
        """All that was ever carried, each as it first was."""
        return (*self.start_pack, *(fact.thing for fact in self.found.values()))

    @property
    def kept(self) -> dict[int, Item]:
        """The pack without what was given away, which no mending brings back."""
        given = {change.item for change in self.wear if change.cause == "given"}
        return {n: item for n, item in enumerate(self.pack) if n not in given}

    def place(self, role: Role) -> Place | None:
        return next((place for place in self.places if place.role == role), None)

    def filled(self, pattern: str, passage: int | None = None) -> str:
        """The pattern with today's names in it. A Passage gives the `[sight]`.

        `[note 3]` quotes that note as it now reads. If it has been removed, the whole is empty.
        `[memory 3]` quotes what the campaign remembers.
        """
        if not all(map(self._quoted, _QUOTED.finditer(pattern))):
            return ""
        story = self.route.story
        sight = story.questions[passage].sight if story and passage is not None else None
        named = filled(pattern, self.places, sight)
        return _QUOTED.sub(self._quoted, named)

    def _quoted(self, blank: re.Match[str]) -> str:
        n, memories = int(blank[2]), self.setup.campaign.remembered if self.setup.campaign else ()
        if blank[1] == "memory":
            return memories[n].quoted if n < len(memories) else ""
        return quotation(self.notes[n].text) if n < len(self.notes) and self.notes[n].text else ""

    @property
    def errand(self) -> str:
        return self.filled(self.route.story.errand) if self.route.story else ""

    @property
    def opening(self) -> str:
        return self.filled(self.route.story.opening) if self.route.story else ""

    @property
    def closing(self) -> str:
        return self.filled(self.route.story.closing) if self.route.story else ""

    def questions(self, passage: int) -> Questions:
        """Empty where there is no story."""
        dealt = self.route.story.questions[passage] if self.route.story else Questions()
        return Questions(self.filled(dealt.trouble, passage), self.filled(dealt.afar, passage), dealt.sight)

    def asked(self, note: Noted) -> str:
        """The question that a note answered, if it is known."""
        return self.filled(note.question, note.passage)

    @property
    def opening_note(self) -> Noted | None:
        """The answer to the opening question. It is also a note on the first Passage."""
        return next((note for note in self.notes if note.kind == "opening" and note.text), None)

    @property
    def closing_note(self) -> Noted | None:
        """The answer to the closing question. It is also a note on the last Passage."""
        kinds = ("closing", "arrival") if self.route.story else ()  # An expedition asks it on arrival.
        return next((note for note in self.notes if note.kind in kinds and note.text), None)

    @property
    def label(self) -> str:
        """What to call it where a blank title will not do."""
        return self.title or self.setup.setting.say("untitled", name=self.route.seed)

    @property
    def names(self) -> list[str]:
        """Empty where the player has asked for a blank line and not yet filled it."""
        return [own or given for own, given in zip(self.own_names, self.route.names, strict=True)]

    def name(self, passage: int) -> str:
        return self.names[passage] or self.setup.setting.say("passage", numeral=NUMERALS[passage])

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
                own = self.own_places.items()
                self.own_places = {(OPPOSITE.get(role, role), n): name for (role, n), name in own}
                last = self.route.passages - 1
                self.notes = [replace(note, passage=last - note.passage) for note in self.notes]
            case facts.Named(passage, text):
                self.own_names[passage] = text
            case facts.PlaceNamed(place, text):
                self.own_places[self._place_key(place)] = text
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
            case Found(_, thing):
                self.pack.append(thing)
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
        step=Step("night" if setup.campaign and setup.dusk else setup.first_step),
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
