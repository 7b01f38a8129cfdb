"""Turns at the terminal, until the journey or the input ends."""

from collections.abc import Sequence

from sunbright.cli.terminal.commands import COMMANDS, Commands
from sunbright.cli.terminal.keyboard import Keyboard
from sunbright.cli.terminal.open_save import MovedOn, OpenSave, Refused
from sunbright.cli.terminal.prompts import Back, MenuItem, Prompts, has_words
from sunbright.cli.terminal.screen import HEADING, QUIET, WARNING, WORDS, Screen
from sunbright.cli.terminal.turns import Turns
from sunbright.cli.terminal.view import View
from sunbright.rules import engine
from sunbright.rules.chance import Throw
from sunbright.rules.choice import Answer
from sunbright.rules.errors import SunbrightError
from sunbright.rules.state import state_of

_MOST_REFUSALS = 50  # In a row. Past this, a pipe of empty lines would be refused for ever.


class TurnLoop:
    def __init__(self, screen: Screen, save: OpenSave, own_dice: bool, rolls: Sequence[Throw]) -> None:
        keyboard = Keyboard(screen, [f"/{name}" for name in COMMANDS], lambda: save.journey)
        self.screen, self.save, self.view = screen, save, View(screen)
        self.prompts = Prompts(screen, keyboard, save, lambda line: Commands(self.turns).obey(line))
        self.turns: Turns = Turns(self.prompts, own_dice, rolls)
        self._invited = ""

    def play(self) -> None:
        """Returns when the player has finished or left. Everything is saved by then."""
        try:
            self._turns()
        except EOFError:
            pass
        except KeyboardInterrupt:
            self.save.keep_seen()
            raise
        except SunbrightError:
            if has_words(self.prompts.written):
                self.screen.say("Your last line may not be saved. Here it is, to copy:", WARNING)
                self.screen.say(self.prompts.written, WORDS, "  ")
            raise
        self.save.keep_seen()

    def _invite(self) -> bool:
        """Put the errand's question when its moment comes. True if it was answered."""
        choice, before = engine.invitation(self.save.journey), self._invited
        self._invited = choice.id if choice else ""
        if choice is None or choice.id == before:
            return False
        state, opening = state_of(self.save.journey), choice.id == "opening"
        self.screen.heading(state.filled("Leaving [start]" if opening else "At [end]"))
        self.screen.say(state.errand)
        if self.prompts.keyboard.on_terminal:
            log = self.save.journey.log
            try:
                return self.turns.carry_out(choice, Answer())
            finally:
                if self.save.journey.log != log:  # A command came between, so it was not passed over.
                    self._invited = ""
        # A script has its lines in order, and none of them is for this.
        self.screen.say(state.opening if opening else state.closing, HEADING)
        self.screen.say("/errand answers it.", QUIET)
        return False

    def _turns(self) -> None:
        refusals = 0
        while True:
            try:
                offered = self.save.offer()
                if self._invite():
                    continue
                self.view.show(self.save.journey, writing=len(offered) == 1 and bool(offered[0].words))
                if offered:
                    self.turns.play(offered)
                else:
                    hint = "First, /journal reads it over; /edit, /note and /title change it."
                    self.prompts.menu("", [MenuItem(1, "Make the page")], 0, hint=hint)
                    return
                refusals = 0
            except Back:
                pass
            except MovedOn:
                self.screen.say("The journey has moved on elsewhere. This is where it stands now.", WARNING)
                self.view.forget()
            except Refused as refusal:
                if (refusals := refusals + 1) > _MOST_REFUSALS:
                    raise SunbrightError(str(refusal)) from refusal
                self.screen.say(str(refusal), WARNING)
