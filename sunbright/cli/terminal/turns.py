"""One turn: offer the choices, gather what the chosen one asks for, and take it."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from sunbright.cli.terminal.desk import MovedOn, Refused
from sunbright.cli.terminal.prompts import Prompts, Row, has_words
from sunbright.cli.terminal.screen import INK, QUIET, WARNING
from sunbright.game.turn import words_for
from sunbright.rules.asides import ASIDES
from sunbright.rules.chance import DiceNeeded, Throw, WrongThrow, checked, parse_throw
from sunbright.rules.choice import Answer, Choice, Pick, Place
from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import Entry


class Turns:
    """`rolls` are the throws given in advance, and not yet used."""

    def __init__(self, prompts: Prompts, own_dice: bool, rolls: Sequence[Throw]) -> None:
        self.prompts, self.desk, self.screen = prompts, prompts.desk, prompts.screen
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
        just_dice = not (only.pick or only.number or only.words)
        if only.warning or (only.detail and not just_dice):
            self.screen.gap()
            self.prompts.remarks("" if just_dice else only.detail, only.warning)
        self.carry_out(only, Answer())

    def _choose(self, offered: Sequence[Choice]) -> tuple[Choice, Answer]:
        """Faces, or the words for a choice that is nothing but words, may be typed straight at the menu."""
        suggested = next(n for n, choice in enumerate(offered) if choice.suggested)
        rolling = [n for n, c in enumerate(offered) if c.dice and c.dice.count > 1 and self._asks_dice]
        rolling = [suggested] if suggested in rolling else rolling if len(rolling) == 1 else []
        writing = [n for n, c in enumerate(offered) if c.words and c.words.required and not c.pick]
        answer = Answer()

        def shortcut(line: str) -> int | None:
            nonlocal answer
            with suppress(SunbrightError):
                throw = parse_throw(line)
                if rolling and throw.faces and (dice := offered[rolling[0]].dice):
                    answer = Answer(throws=(checked(throw, dice),))
                    return rolling[0]
                return None
            if len(writing) == 1 and has_words(line):
                answer = Answer(text=line)
                return writing[0]
            return None

        rows = [Row(n + 1, c.label, c.detail, c.warning) for n, c in enumerate(offered)]
        hint = f"Or type the faces now, for {rolling[0] + 1}." if rolling else ""
        return offered[self.prompts.menu("", rows, suggested, shortcut, hint)], answer

    def pick(self, pick: Pick) -> int:
        rows = [Row(n + 1, one.label) for n, one in enumerate(pick.among)]
        values = [one.value for one in pick.among]
        return values[self.prompts.menu(pick.question, rows, values.index(pick.suggested))]

    def carry_out(self, choice: Choice, answer: Answer) -> bool:
        """Ask for whatever `answer` lacks, and take the choice. False if an aside changed nothing."""
        aside, typed = choice.id in ASIDES, answer.text is not None
        if choice.pick and answer.pick is None:
            lone = aside and len(choice.pick.among) == 1
            answer = replace(answer, pick=choice.pick.suggested if lone else self.pick(choice.pick))
        if choice.number:
            answer = replace(answer, number=self.prompts.number(choice.number))
        words = words_for(self.desk.journey, choice, answer.pick)
        if words and answer.text is None:
            text, typed = self.prompts.words(words, "" if aside else choice.label, revising=aside)
            answer = replace(answer, text=text)
        if aside and words and answer.text == words.current:
            return False
        own_words = answer.text if typed and answer.text else ""
        if words and own_words and (choice.dice or (choice.place and choice.place.required)):
            self.desk.set_aside(words, own_words)
        if choice.place and choice.place.required:
            answer = replace(answer, at=self.prompts.point())
        try:
            answer = self._take(choice, answer)
        except MovedOn:
            if words and own_words:
                self.screen.say("Another program changed this journey while you wrote.", WARNING)
                self.prompts.keep(words.passage, own_words)
            raise
        except Refused:
            if words and own_words:
                self.desk.set_aside(words, own_words)
            raise
        self.tell(self.desk.journey.log[-1])
        if choice.place and choice.place.later and answer.text:
            self._place(choice, choice.place, answer)
        return True

    def _take(self, choice: Choice, answer: Answer) -> Answer:
        given = () if choice.id in ASIDES else self.rolls
        answer = replace(answer, throws=given + answer.throws, own_dice=self.own_dice)
        while True:
            try:
                self.desk.take(choice, answer)
                break
            except DiceNeeded as owed:
                throw = self.prompts.throw(owed.dice, "" if answer.throws else choice.detail)
                answer = (
                    replace(answer, throws=(*answer.throws, throw))
                    if throw
                    else replace(answer, own_dice=False)
                )
            except Refused as refusal:
                if given and isinstance(refusal.__cause__, WrongThrow):
                    raise SunbrightError(f"--rolls: {refusal}") from refusal
                raise
        log = self.desk.journey.log
        self._used[len(log)] = used = given[: log[-1].typed]
        self.rolls = self.rolls[len(used) :]
        if used and not self.rolls:
            self.screen.say("That was the last of --rolls.", QUIET)
        return answer

    def _place(self, choice: Choice, place: Place, answer: Answer) -> None:
        """Asked once the words are safely saved."""
        rows = [Row(0, "Off the route"), *(Row(one.value + 1, one.label) for one in place.later)]
        if row := self.prompts.menu("Does it lie on a Passage ahead?", rows, 0):
            self.desk.retake(choice, replace(answer, on=place.later[row - 1].value))

    def tell(self, entry: Entry) -> None:
        for sentence in entry.told:
            self.screen.say(sentence, INK)

    def undid(self) -> None:
        self.rolls = self._used.get(len(self.desk.journey.log) + 1, ()) + self.rolls

    def redid(self) -> None:
        self.rolls = self.rolls[len(self._used.get(len(self.desk.journey.log), ())) :]
