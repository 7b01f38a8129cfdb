"""What the player sees of a journey: where it stands, its map, and its journal."""

from sunbright.cli.terminal.screen import HEADING, QUIET, WORDS, Screen
from sunbright.cli.terminal.sketch import YOU, sketch
from sunbright.export.journal import byline, chapters, costs, lead_in, progress
from sunbright.rules import engine
from sunbright.rules.crossing import heading
from sunbright.rules.facts import Noted
from sunbright.rules.journey import Journey
from sunbright.rules.optional import EXPLAINED
from sunbright.rules.route import Route
from sunbright.rules.state import state_of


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


def show_options(screen: Screen, journey: Journey) -> None:
    for option in journey.setup.options:
        screen.say(EXPLAINED[option], QUIET, "  ")


def show_journal(screen: Screen, journey: Journey) -> None:
    state = state_of(journey)
    screen.heading(state.title or f"Journey {state.route.seed}")
    screen.say(f"{byline(state)}. {progress(state).capitalize()}.", QUIET)
    screen.gap()
    show_map(screen, journey)
    for passage, events in enumerate(chapters(journey)):
        screen.gap()
        screen.say(heading(state, passage), HEADING)
        for event in events:
            if isinstance(event, Noted):
                screen.say(lead_in(state, event) + event.text, WORDS, "    ")
            else:
                for sentence in event.told:
                    screen.say(sentence, QUIET, "  ")
    screen.gap()
    screen.say("Costs so far" if state.status == "travelling" else "Costs", HEADING)
    for line in costs(state):
        screen.say(line, lead="  ")


class View:
    """Shows only what has changed since the last prompt, to keep the screen calm."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._heading = ""
        self._lines: tuple[str, ...] = ()
        self._recalled: tuple[str, ...] = ()
        self._mapped: tuple[Route, int | None] | None = None

    def forget(self) -> None:
        self._heading = ""

    def show(self, journey: Journey, writing: bool) -> None:
        """While the player is `writing`, news of the figures can wait for the next decision."""
        screen, now = self._screen, engine.situation(journey)
        # Naming the Passages, one after another, needs no new map for each.
        mapped = (state_of(journey).route, {"travel": now.passage, "tally": -1}.get(now.stage))
        unmapped = now.stage != "pack" and mapped != self._mapped
        if unmapped or now.heading != self._heading:
            screen.heading(now.heading)
            self._heading, self._lines, self._recalled = now.heading, (), ()
        if unmapped:
            show_map(screen, journey, key=self._mapped is None)
            self._mapped = mapped
        if now.lines != self._lines and not (writing and now.stage == "travel"):
            if self._lines:
                screen.gap()
            for line in now.lines:
                # A list, such as the pack, is shown whole, or what has left it would not be seen.
                if now.stage != "travel" or line not in self._lines:
                    screen.say(line, lead="  ")
            self._lines = now.lines
        for line in now.recalled:
            if line not in self._recalled:
                screen.say(line, WORDS, "  ")
        self._recalled = now.recalled
