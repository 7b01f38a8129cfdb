"""What `sunbright play` does round the game itself: it opens or starts a journey, and makes its page."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from sunbright.cli.options import laid_out, output_of_run, warn, warn_if_hopeless
from sunbright.cli.terminal.open_save import OpenSave
from sunbright.cli.terminal.opening import check_agrees, save_for, typed_name
from sunbright.cli.terminal.screen import HEADING, QUIET, Screen
from sunbright.cli.terminal.turn_loop import TurnLoop
from sunbright.cli.terminal.view import show_journal, show_options
from sunbright.game.auto import auto_moves
from sunbright.game.start import new_journey
from sunbright.game.week import journey_after
from sunbright.pages.style import PageStyle
from sunbright.rules import engine, night
from sunbright.rules.chance import Throw, WrongThrow, parse_throw
from sunbright.rules.choice import Policy
from sunbright.rules.errors import SunbrightError
from sunbright.rules.journal import sequel
from sunbright.rules.journey import Journey, Setup
from sunbright.rules.procedure import procedure_of
from sunbright.rules.shell import quoted
from sunbright.rules.state import state_of
from sunbright.store import shelf


class PlayCommand:
    def __init__(
        self,
        own_dice: bool,
        rolls: str | None,
        auto: bool,
        policy: Policy,
        output: Path | None,
        style: PageStyle,
        attach: bool,
    ) -> None:
        self.own_dice, self.auto, self.policy, self.output, self.style = own_dice, auto, policy, output, style
        self.attach, self.files = attach, output_of_run(output)
        self.screen = Screen(wrap_piped=not auto)
        self.typed_rolls = rolls
        self._said: tuple[str, ...] = ()  # Of last time, before the journey was begun.
        self._campaign = ""  # As typed, since the same command takes it up each evening.
        self.rolls: tuple[Throw, ...] = ()

    def play(self, name: str | None, setup: dict[str, Any], after: str | None) -> None:
        path = None if name is None else shelf.locate(name)
        self._play(lambda: self._open(path, setup, after), named=name is not None)

    def play_campaign(self, name: str, start: str | None, target: str | None, setup: dict[str, Any]) -> None:
        from sunbright.cli.terminal.onward import Evening

        self._campaign = name

        def opened() -> tuple[Path, Journey, bool]:
            evening = Evening(self.screen, name, start, target)
            if resumed := evening.under_way(setup):
                return self._open(*resumed, None)
            begun = evening.begin(laid_out(setup, self.style), not self.auto, self._begun)
            self._said = evening.said
            return *begun, True

        try:
            self._play(opened, named=True)
        except EOFError:
            self.screen.say("No journey was begun.")

    def _play(self, opened: Callable[[], tuple[Path, Journey, bool]], named: bool) -> None:
        self._check_options()
        try:
            if self.typed_rolls is not None:
                self.rolls = tuple(map(parse_throw, self.typed_rolls.split(",")))
            path, journey, new = opened()
        except WrongThrow as error:
            raise SunbrightError(error, field="rolls", message=f"--rolls: {error}") from error
        if self.auto:
            self._say_last_time(journey.setup)
            for told in (entry.told for entry in journey.log if entry.choice == "night-mend"):
                self.screen.listed(told)
            if not journey.setup.campaign:
                self.screen.listed(night.told(state_of(Journey(journey.setup))))
            show_journal(self.screen, journey)
        else:
            self._greet(path, journey, new, named)
            save = OpenSave(path, journey, self.policy)
            loop = TurnLoop(self.screen, save, self.own_dice, self.rolls)
            try:
                loop.play()
            except (KeyboardInterrupt, SunbrightError) as stop:
                faulty = isinstance(stop, SunbrightError) and stop.field == "rolls"
                self.rolls = () if faulty else loop.turns.rolls
                self._say_saved(path, finished=False)
                raise
            journey, self.rolls = shelf.read_journey(path), loop.turns.rolls
        finished = not engine.choices(journey)
        if self.rolls and finished:
            warn(f"Left over from --rolls: {self._rolls_left}.")
        self._say_saved(path, finished)
        if finished and (tie := journey.setup.campaign):
            self.screen.say("Next time:")
            self.screen.put(f"sunbright play --campaign {quoted(tie.name)}")
        if finished or self.output:
            from sunbright.publish.render import render_to

            pages = render_to(journey, self.output, self.style, self.files, self.attach)
            self.screen.say("Your page:")
            for page in pages:
                self.screen.put(str(page))

    def _check_options(self) -> None:
        """A slip in these is better found now than at the journey's end."""
        if self.auto and self.own_dice:
            raise SunbrightError(
                "--auto asks nothing, so it cannot take --own-dice. Give your rolls with --rolls."
            )
        if self.output:
            from sunbright.publish.render import format_of

            format_of(self.output)
        if self.style.font:
            from sunbright.scene.typeset import Typesetter

            Typesetter(self.style.font)

    def _check_rolls(self, setup: Setup) -> None:
        for throw in self.rolls:
            procedure_of(setup.rule_set).check_throw(setup.options, throw)

    def _open(
        self, path: Path | None, setup: dict[str, Any], after: str | None
    ) -> tuple[Path, Journey, bool]:
        """The save, the journey (played out, with --auto), and whether it is new."""
        previous = None if after is None else shelf.read_journey(shelf.locate(after))
        if path and (shelf.is_there(path) or path.suffix.lower() == ".pdf"):
            journey = shelf.read_journey(path)
            check_agrees(journey, setup, previous, typed_name(path))
            self._check_rolls(journey.setup)
            path = save_for(path)
            return path, shelf.update_journey(path, self._played), False
        setup = laid_out(setup, self.style)
        journey = self._begun(journey_after(previous, **setup) if previous else new_journey(**setup))
        if path and not shelf.create_journey(path, journey):
            raise SunbrightError(
                f"Another program has just made {path}. Run this again to join that journey."
            )
        return path or shelf.shelve(journey), journey, True

    def _begun(self, journey: Journey) -> Journey:
        self._check_rolls(journey.setup)
        if self.auto:
            warn_if_hopeless(journey)
        return self._played(journey)

    def _say_last_time(self, setup: Setup) -> None:
        for line in setup.campaign.last_time if setup.campaign else ():
            if line not in self._said:
                self.screen.say(line)

    def _played(self, journey: Journey) -> Journey:
        played = journey
        if self.auto:
            for played in auto_moves(journey, self.policy, self.rolls):  # noqa: B007
                pass
            self.rolls = self.rolls[sum(entry.typed for entry in played.log[len(journey.log) :]) :]
        return played

    def _greet(self, path: Path, journey: Journey, new: bool, named: bool) -> None:
        screen, state = self.screen, state_of(journey)
        screen.gap()
        screen.say(state.title or "A new journey", HEADING)
        if state.setup.campaign:
            screen.say(f"{sequel(state.setup)}. /person and /thread mark what it should remember.", QUIET)
            if not any(note.text for note in state.notes):
                self._say_last_time(state.setup)
        if new and state.setup.follows and not state.setup.campaign:
            screen.say(f"{sequel(state.setup)}.")
        elif new and not state.setup.follows:
            screen.say(f"{state.setup.rule_set.manual.outline} and count the cost, writing as you go.")
        elif not new and engine.choices(journey):
            screen.say("You take up your journal again.")
            for note in [note for note in state.notes if note.text][-1:]:
                screen.say(f"You last wrote: “{note.text}”")
        screen.say("Enter takes what is suggested. /help lists the commands.", QUIET)
        show_options(screen, journey)
        for other in [one for one in shelf.shelf_journeys() if one != path][: 0 if named else 1]:
            with suppress(SunbrightError):
                if state_of(shelf.read_journey(other)).status == "travelling":
                    screen.say(f"Your last journey is unfinished: sunbright play {typed_name(other)}", QUIET)

    @property
    def _rolls_left(self) -> str:
        return ",".join(throw.as_typed for throw in self.rolls)

    def _say_saved(self, path: Path, finished: bool) -> None:
        self.screen.gap()
        self.screen.say("Saved. To read it again:" if finished else "Saved so far. To carry on:")
        habits = " --own-dice" if self.own_dice else ""
        if self.policy != "thrifty":
            habits += f" --policy {self.policy}"
        if self.rolls:
            habits += f" --rolls {self._rolls_left}"
        name = typed_name(path)
        again = f"--campaign {quoted(self._campaign)}" if self._campaign else name
        self.screen.put(f"sunbright show {name}" if finished else f"sunbright play {again}{habits}")
