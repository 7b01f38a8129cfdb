"""The commands that start with /, which work at any prompt."""

from contextlib import suppress
from functools import partial

from sunbright.cli.terminal.open_save import Refused
from sunbright.cli.terminal.prompts import Back, is_prose
from sunbright.cli.terminal.screen import QUIET, WARNING, WORDS
from sunbright.cli.terminal.turns import Turns
from sunbright.cli.terminal.view import (
    show_drafts,
    show_errand,
    show_journal,
    show_map,
    show_options,
    show_rules,
)
from sunbright.rules import engine, threads
from sunbright.rules.choice import Answer, Choice, Words
from sunbright.rules.errors import SunbrightError
from sunbright.rules.facts import Noted
from sunbright.rules.journal import costs
from sunbright.rules.setting_out import pack_lines, passage_label
from sunbright.rules.state import state_of
from sunbright.rules.text import NUMERALS
from sunbright.store.sequels import undo

COMMANDS = {
    "another": "a different question and suggestion",
    "skip": "leave the words out",
    "ahead": "put a distant note on a later Passage",
    "back": "back out of a choice that you have begun",
    "undo": "take back the last thing you did",
    "redo": "do it again",
    "note": "add a note, as in /note Larks overhead.",
    "edit": "change a note, or move a distant one",
    "rename": "rename a Passage, as in /rename 2 Salt Way",
    "place": "rename a place on the map",
    "title": "change the title",
    "traveller": "name the traveller",
    "date": "set the date",
    "errand": "see your errand, and answer its question",
    "take": "take up a thing, as in /take a crow's feather",
    "give": "give a thing away",
    "person": "have a campaign remember someone, as in /person Ada, the ferrywoman",
    "thread": "have it remember something unfinished",
    "close": "close a person or thread",
    "map": "see the map",
    "pack": "see what you carry",
    "journal": "read the journey so far",
    "rules": "read the rules, or look one up, as in /rules save",
    "help": "this list",
    "quit": "stop for now; everything is saved",
}
_ASIDES = {
    "note": "note",
    "edit": "edit",
    "rename": "rename",
    "title": "retitle",
    "traveller": "sign",
    "date": "date",
    "place": "place",
    "take": "take-up",
    "give": "give-away",
    "person": "person",
    "thread": "thread",
    "close": "close",
}
_NOT_NOW = {
    "edit": "There is no note to edit yet.",
    "place": "This journey has no places.",
    "take-up": "Things are taken up on the road, and not while one is being used or mended.",
    "give-away": "You have nothing to give away just now.",
    "person": "Only a campaign remembers people. sunbright play --campaign NAME begins one.",
    "thread": "Only a campaign remembers threads. sunbright play --campaign NAME begins one.",
    "close": "No person or thread is open.",
}
_GIVE_WAY = ("place", "errand", "take", *threads.ASIDES)  # So that /p is still /pack, and /e is still /edit.
_ALSO = {"?": "help", "": "help", "exit": "quit"}


class Commands:
    def __init__(self, turns: Turns) -> None:
        self.turns, self.save, self.screen = turns, turns.save, turns.screen

    def obey(self, line: str) -> str:
        """Returns "another", "skip" or "ahead", which are the prompt's to answer, and otherwise nothing."""
        typed, *more = line.split(maxsplit=1)
        rest, typed = "".join(more), typed[1:].casefold()
        names = [name for name in COMMANDS if name.startswith(typed if rest else _ALSO.get(typed, typed))]
        names = [name for name in names if name not in _GIVE_WAY] or names
        if len(names) != 1 or (rest and names[0] not in (*_ASIDES, "ahead", "errand", "rules", "help")):
            self._unknown(line, names)
            return ""
        match name := names[0]:
            case "another" | "skip" | "ahead":
                return name
            case "back":
                raise Back
            case "quit":
                raise EOFError
            case "undo" | "redo":
                self._step(name)
            case "help":
                self._help()
            case "rules":
                show_rules(self.screen, self.save.journey, rest)
            case "errand":
                self._errand(rest)
            case "map" | "pack" | "journal":
                self._look(name)
            case _:
                self._aside(_ASIDES[name], rest)
        return ""

    def _unknown(self, line: str, names: list[str]) -> None:
        if len(names) == 1:
            self.screen.say(f"/{names[0]} takes nothing after it.", WARNING)
        elif names and line[1:2].strip():
            self.screen.say(f"Do you mean {' or '.join(f'/{name}' for name in names)}?", WARNING)
        else:
            self.screen.say(f"There is no command {line.split()[0]}. /help lists them.", WARNING)
        if is_prose(line):
            self.save.set_aside(Words("note", self.save.here), line)
            self.screen.say("If that was a note, /note offers it again. Type // to start one with /.", QUIET)

    def _step(self, name: str) -> None:
        before = self.save.journey
        try:
            self.save.step(partial(undo, self.save.path) if name == "undo" else engine.redo)
        except Refused as refusal:
            self.screen.say(str(refusal), WARNING)
            return
        earlier, later = (self.save.journey, before) if name == "undo" else (before, self.save.journey)
        entry = later.log[-1]
        label: str = entry.choice
        with suppress(SunbrightError):
            label = engine.find(earlier, entry.choice).label
        self.screen.say(f"{name.capitalize()}ne: {label}.")
        if name == "undo":
            self.turns.undid()
        else:
            self.turns.redid()
            self.turns.tell(entry)
        for fact in entry.facts:
            if isinstance(fact, Noted) and fact.text:
                self.screen.say(f"“{fact.text}”", WORDS, "  ", hang=1)
        raise Back

    def _aside(self, choice_id: str, rest: str) -> None:
        choice = next((one for one in engine.asides(self.save.journey) if one.id == choice_id), None)
        if choice is None:
            self.screen.say(_NOT_NOW[choice_id], WARNING)
            self._keep(rest)
            return
        offered = engine.choices(self.save.journey, self.save.policy)
        try:
            changed = self.turns.carry_out(choice, _begun(choice, rest))
        except Back:
            if offered != engine.choices(self.save.journey, self.save.policy):
                raise
            return
        except Refused as refusal:
            self.screen.say(str(refusal), WARNING)
            return
        self.screen.say("Saved." if changed else "Left as it was.", QUIET)
        reworded = changed and choice_id in ("place", "opening", "closing")
        if reworded or offered != engine.choices(self.save.journey, self.save.policy):
            raise Back  # The prompt underneath was offering the old words.

    def _errand(self, rest: str) -> None:
        state = state_of(self.save.journey)
        waiting = [one.id for one in engine.asides(self.save.journey) if one.id in ("opening", "closing")]
        if not (rest and waiting):
            self.screen.gap()
            show_errand(self.screen, state)
        if waiting:
            self._aside(waiting[-1], rest)
            return
        if not state.errand:
            self.screen.say("This journey has no errand.", WARNING)
        elif rest:
            self.screen.say("The errand has no question waiting. /edit changes an answer.", WARNING)
        self._keep(rest)

    def _keep(self, rest: str) -> None:
        if is_prose(rest):
            self.save.set_aside(Words("note", self.save.here), rest)
            self.screen.say("/note offers your words again.", QUIET)

    def _help(self) -> None:
        self.screen.gap()
        self.screen.say("Enter takes what is suggested. A number picks from a list. At any prompt:")
        for name, does in COMMANDS.items():
            self.screen.say(does, lead=f"  /{name:<10}")
        if self.turns.prompts.keyboard.edits:
            self.screen.say("Tab copies the suggestion in, to be changed. Alt+Enter starts a new line.")
        show_options(self.screen, self.save.journey)

    def _look(self, name: str) -> None:
        journey, screen = self.save.journey, self.screen
        state = state_of(journey)
        screen.gap()
        if name == "map":
            show_errand(screen, state)
            show_map(screen, journey, key=True)
            screen.listed([passage_label(state, passage) for passage in range(state.route.passages)])
        elif name == "pack":
            # An expedition's account has its Supplies, torches and coins too.
            screen.listed(costs(state) if state.setup.rule_set.own_accounts else pack_lines(state))
        else:
            show_journal(screen, journey)
            show_drafts(screen, journey)


def _begun(choice: Choice, rest: str) -> Answer:
    """What was typed after the command: words, and before them the number of what they are for."""
    if not rest or choice.pick is None:
        return Answer(text=rest or None)
    first, *more = rest.split(maxsplit=1)
    # A note may well begin "I saw" or "3 crows", so /note takes no number.
    for n, one in enumerate(choice.pick.among if choice.id != "note" else ()):
        if first == str(n + 1) or (choice.pick.of == "passage" and first == NUMERALS[n]):
            return Answer(pick=one.value, text="".join(more) or None)
    if not choice.words:
        named = [one.value for one in choice.pick.among if rest.casefold() in one.label.casefold()]
        return Answer(pick=named[0] if len(named) == 1 else None)
    if choice.id != "note" and first.isdecimal():
        verb = "rename" if choice.id == "place" else choice.id
        raise Refused(f"There is no number {first} to {verb}. Give 1 to {len(choice.pick.among)}.")
    return Answer(pick=None if choice.id in ("edit", "place") else choice.pick.suggested, text=rest)
