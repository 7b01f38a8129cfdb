"""What the player sees of a journey: where it stands, its map, and its journal."""

from collections.abc import Iterator, Sequence

from sunbright.cli.terminal.screen import HEADING, QUIET, WARNING, WORDS, Screen
from sunbright.cli.terminal.sketch import YOU, sketch
from sunbright.rules import engine
from sunbright.rules.crossing import heading
from sunbright.rules.facts import Noted
from sunbright.rules.guide import Term
from sunbright.rules.journal import byline, chapters, costs, ends, lead_in, on_the_way, progress
from sunbright.rules.journey import Journey
from sunbright.rules.procedure import Chapter, procedure_of
from sunbright.rules.route import Route
from sunbright.rules.state import State, state_of


def show_map(screen: Screen, journey: Journey, key: bool = False) -> None:
    state = state_of(journey)
    for line in sketch(state.route, engine.situation(journey).along, screen.width):
        screen.put(line)
    if key:
        word = state.setup.setting.difficulty_word
        first = f"I:{state.route.difficulties[0]}"
        screen.say(
            f"{YOU} you   [{state.route.dice[0].face}] a die   {first} a Passage and its {word}", QUIET
        )
    screen.gap()


def show_errand(screen: Screen, state: State) -> None:
    if state.errand:
        screen.say(f"{ends(state)} {on_the_way(state)}".strip(), QUIET)
        screen.say(state.errand)
        screen.gap()


def show_options(screen: Screen, journey: Journey) -> None:
    if journey.setup.options:
        screen.gap()
        screen.listed([rule.explained for rule in journey.setup.optional_rules], QUIET)


def _show_term(screen: Screen, term: Term, whole: bool) -> None:
    name = f"{term.name}:" if term.name[-1:].isalpha() else term.name
    screen.listed([" ".join(filter(None, (name, term.meaning, term.more if whole else "")))])


def show_rules(screen: Screen, journey: Journey, about: str = "") -> None:
    """All of them, or those that speak of `about`."""
    shown = False
    for section in engine.guide(journey):
        terms = [
            term
            for term in section.terms
            if about.casefold() in f"{term.name} {term.meaning} {term.more}".casefold()
        ]
        if terms:
            screen.heading(section.title)
            shown = True
        for term in terms:
            _show_term(screen, term, whole=True)
    if not shown:
        screen.say(f"These rules say nothing of “{about}”. /rules alone gives them all.", WARNING)


def show_drafts(screen: Screen, journey: Journey) -> None:
    if journey.drafts:
        screen.gap()
        screen.say("Words set aside", HEADING)
        screen.listed([draft.text for draft in journey.drafts], WORDS)


def _by_passage(state: State, journey: Journey) -> Iterator[tuple[str, list[Noted | str]]]:
    for passage, events in enumerate(chapters(journey)):
        told = ((event,) if isinstance(event, Noted) else event.told for event in events)
        yield heading(state, passage), [one for some in told for one in some]


def _by_day(state: State, days: Sequence[Chapter]) -> Iterator[tuple[str, list[Noted | str]]]:
    for day in days:
        title = f"{day.heading}: {day.outline}" if day.outline else day.heading
        yield title, [state.notes[event] if isinstance(event, int) else event for event in day.events]


def show_journal(screen: Screen, journey: Journey) -> None:
    state = state_of(journey)
    screen.heading(state.label)
    screen.say(f"{byline(state)}. {progress(state).capitalize()}.", QUIET)
    screen.gap()
    show_errand(screen, state)
    show_map(screen, journey)
    days = procedure_of(state.setup.rule_set).diary(state, journey.log)
    for title, events in _by_day(state, days) if days else _by_passage(state, journey):
        screen.gap()
        screen.say(title, HEADING)
        for event in events:
            if isinstance(event, Noted):
                if question := state.asked(event):
                    screen.say(question, QUIET, "  ")
                screen.say(lead_in(state, event) + event.text, WORDS, "    ")
            else:
                screen.say(event, QUIET, "  ")
    if days and state.status != "travelling":
        return  # Its last chapter is the tally.
    screen.gap()
    screen.say("Costs so far" if state.status == "travelling" else "Costs", HEADING)
    screen.listed(costs(state))


class View:
    """Shows only what has changed since the last prompt, to keep the screen calm."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._heading = ""
        self._lines: tuple[str, ...] = ()
        self._recalled: tuple[str, ...] = ()
        self._mapped: tuple[Route, int | None] | None = None
        self._along = 0.0
        self._taught: list[Term] = []
        self._errand: tuple[str, str] | None = None

    def forget(self) -> None:
        self._heading = ""

    def errand(self, state: State) -> None:
        """Once a sitting, and again if the route is changed."""
        if self._errand != (told := (ends(state), state.errand)):
            show_errand(self._screen, state)
            self._errand = told

    def show(self, journey: Journey, writing: bool) -> None:
        """While the player is `writing`, news of the figures can wait for the next decision."""
        screen, now = self._screen, engine.situation(journey)
        # "Day 2" is no news after "Dawn of day 2".
        headed = not self._heading.casefold().endswith(now.heading.casefold())
        # Naming the Passages, one after another, needs no new map for each.
        mapped = (state_of(journey).route, {"travel": now.passage, "tally": -1}.get(now.stage))
        moved = mapped != self._mapped or (headed and not writing and now.along != self._along)
        unmapped = now.stage != "pack" and moved
        if unmapped or headed:
            screen.heading(now.heading)
            self._heading, self._lines, self._recalled = now.heading, (), ()
        if unmapped:
            self.errand(state_of(journey))
            show_map(screen, journey, key=self._mapped is None)
            self._mapped, self._along = mapped, now.along
        if now.lines != self._lines and not (writing and now.stage == "travel"):
            # A list, such as the pack, is shown whole, or what has left it would not be seen.
            news = [line for line in now.lines if now.stage != "travel" or line not in self._lines]
            if news and not (unmapped or headed):
                screen.gap()
            for line in news:
                screen.listed([line], WARNING if line in now.dangers else "")
            self._lines = now.lines
        screen.listed([line for line in now.recalled if line not in self._recalled], WORDS)
        self._recalled = now.recalled
        if lessons := [term for term in engine.lessons(journey) if term not in self._taught]:
            screen.gap()
            screen.say("New here (/rules has all the rules)", QUIET)
            for term in lessons:
                _show_term(screen, term, whole=False)
            self._taught += lessons
