"""One turn: offer the choices, gather what the chosen one asks for, and take it."""

from collections.abc import Sequence

from msgspec.structs import replace

from sunbright.cli.terminal.open_save import MovedOn, Refused
from sunbright.cli.terminal.prompts import MenuItem, Prompts, has_words
from sunbright.cli.terminal.screen import INK, QUIET, WARNING
from sunbright.cli.terminal.writing import Writing
from sunbright.game.far_notes import misprint
from sunbright.rules import engine
from sunbright.rules.asides import ASIDES, with_pick
from sunbright.rules.chance import DiceNeeded, Throw, WrongThrow, checked, is_throw, parse_throw
from sunbright.rules.choice import Answer, Choice, Pick
from sunbright.rules.drafts import undone_pick
from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import Entry
from sunbright.rules.state import state_of


class Turns:
    """`rolls` are the throws given in advance, and not yet used."""

    def __init__(self, prompts: Prompts, own_dice: bool, rolls: Sequence[Throw]) -> None:
        self.prompts, self.save, self.screen = prompts, prompts.save, prompts.screen
        self.own_dice, self.rolls = own_dice, tuple(rolls)
        self._used: dict[int, tuple[Throw, ...]] = {}  # By place in the log, so that undo gives them back.

    @property
    def _asks_dice(self) -> bool:
        return self.own_dice and not self.rolls

    def play(self, offered: Sequence[Choice]) -> None:
        only = offered[0]
        asks = only.pick or only.number or only.words or (only.dice and self._asks_dice)
        if len(offered) > 1 or not asks:
            self.carry_out(*self._choose(offered))
            return
        if closed := engine.situation(self.save.journey).closed:
            self.screen.gap()
            self.prompts.closed(closed)
        if only.pick or only.number:
            self.screen.gap()
            self.screen.say(only.label, QUIET)
            self.prompts.remarks(only.detail, only.warning, meaning=only.meaning)
        elif only.warning:
            self.screen.gap()
            self.prompts.remarks("", only.warning)
        self.carry_out(only, Answer(), alone=True)

    def _choose(self, offered: Sequence[Choice]) -> tuple[Choice, Answer]:
        """A roll, or the words for a choice that is nothing but words, may be typed straight at the menu."""
        suggested = next(n for n, choice in enumerate(offered) if choice.suggested)
        rolling = [n for n, c in enumerate(offered) if c.dice and c.dice.count > 1 and self._asks_dice]
        rolls_for = suggested if suggested in rolling else next(iter(rolling), None)
        writing = [n for n, c in enumerate(offered) if c.words and c.words.required and not c.pick]
        answer = Answer()

        def shortcut(line: str) -> int | None:
            nonlocal answer
            if len(writing) == 1 and has_words(line):
                answer = Answer(text=line)
                return writing[0]
            if rolls_for is not None and is_throw(line) and (dice := offered[rolls_for].dice):
                answer = Answer(throws=(checked(parse_throw(line), dice),))
                return rolls_for
            return None

        rows = [MenuItem(n + 1, c.label, c.detail, c.warning, c.meaning) for n, c in enumerate(offered)]
        hint = "" if rolls_for is None else f"Or roll for {rolls_for + 1} now, and type the faces."
        closed = engine.situation(self.save.journey).closed
        return offered[self.prompts.menu("", rows, suggested, shortcut, hint, closed)], answer

    def pick(self, pick: Pick) -> int:
        rows = [MenuItem(n + 1, one.label) for n, one in enumerate(pick.among)]
        values = [one.value for one in pick.among]
        return values[self.prompts.menu(pick.question, rows, values.index(pick.suggested))]

    def carry_out(self, choice: Choice, answer: Answer, alone: bool = False) -> bool:
        """Ask for whatever `answer` lacks, and take the choice. False if an aside changed nothing.

        A choice that stood `alone` had no menu, so it must ask something, or it could never be undone.
        """
        aside, typed = choice.id in ASIDES, answer.text is not None
        if choice.pick and answer.pick is None:
            obvious = len(choice.pick.among) == 1 and (bool(choice.words) or not alone)
            if choice.words and answer.text and not obvious:
                self.save.set_aside(choice.words, answer.text)
            undone = undone_pick(self.save.journey, state_of(self.save.journey), choice)
            pick = choice.pick if undone is None else replace(choice.pick, suggested=undone)
            answer = replace(answer, pick=pick.suggested if obvious else self.pick(pick))
        if choice.number:
            answer = replace(answer, number=self.prompts.number(choice.number))
        picked = with_pick(state_of(self.save.journey), choice, answer.pick)
        words = picked.words
        if words and answer.text is None:
            told = aside or not alone or choice.pick or choice.number
            whole = "\n".join(filter(None, (choice.label, choice.meaning, choice.detail)))
            label = "" if aside else choice.label if told else whole
            written, typed = Writing(self.prompts, words, label, picked.place).ask(revising=aside)
            answer = replace(written, pick=answer.pick, number=answer.number, throws=answer.throws)
        if aside and words and answer.text == words.current and not answer.placed:
            return False
        own_words = answer.text if typed and answer.text else ""
        if words and own_words and (choice.dice or (choice.place and choice.place.required)):
            self.save.set_aside(words, own_words)
        if choice.place and choice.place.required:
            answer = replace(answer, at=self.prompts.point())
        try:
            heard = self._take(choice, answer)
        except MovedOn:
            if words and own_words:
                self.screen.say("Another program changed this journey while you wrote.", WARNING)
                self.prompts.keep(words.passage, own_words)
            raise
        except Refused:
            if words and own_words:
                self.save.set_aside(words, own_words)
            raise
        log = self.save.journey.log
        self.tell(log[-1], heard)
        if why := misprint(self.save.journey):
            self.screen.say(f"{why} /edit can move or shorten it.", QUIET)
        if self._used[len(log)] and not self.rolls:
            self.screen.say("That was the last of --rolls.", QUIET)
        return True

    def _take(self, choice: Choice, answer: Answer) -> int:
        """Returns how many of its sentences were told on the way, between the player's own throws."""
        heard = 0
        given = () if choice.id in ASIDES else self.rolls
        answer = replace(answer, throws=given + answer.throws, own_dice=self.own_dice)
        while True:
            try:
                self.save.take(choice, answer)
                break
            except DiceNeeded as owed:
                for sentence in owed.told[heard:]:
                    self.screen.say(sentence, INK)
                heard = len(owed.told)
                throw = self.prompts.throw(
                    owed.dice, choice.detail if choice.dice and not answer.throws else ""
                )
                answer = (
                    replace(answer, throws=(*answer.throws, throw))
                    if throw
                    else replace(answer, own_dice=False)
                )
            except Refused as refusal:
                if given and isinstance(refusal.__cause__, WrongThrow):
                    raise SunbrightError(refusal, field="rolls", message=f"--rolls: {refusal}") from refusal
                raise
        log = self.save.journey.log
        self._used[len(log)] = used = given[: log[-1].typed]
        self.rolls = self.rolls[len(used) :]
        return heard

    def tell(self, entry: Entry, heard: int = 0) -> None:
        for sentence in entry.told[heard:]:
            self.screen.say(sentence, INK)

    def undid(self) -> None:
        self.rolls = self._used.get(len(self.save.journey.log) + 1, ()) + self.rolls

    def redid(self) -> None:
        self.rolls = self.rolls[len(self._used.get(len(self.save.journey.log), ())) :]
