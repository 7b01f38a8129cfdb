"""What has happened on a journey, as questions that come back to it."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from sunbright.rules.facts import Noted
from sunbright.rules.state import State
from sunbright.tables.fitting import used_up
from sunbright.tables.remembering import is_an_answer
from sunbright.tables.story_tables import Prompt, is_built_in, prompts

MOMENTS = ("trouble", "sight", "going")

_PEOPLE = {"meeting": ("your-guide", "my-guide"), "stranger": ("the-stranger", "the-stranger")}
_BLANK = re.compile(r"\[(?:thing|person|words)\]")
_KINDS = ("foreseen", "gone", "met", "worn", "words")


class Memory(Struct, frozen=True):
    """`asked` is what a question calls it, and `answered` what the traveller does."""

    kind: str
    asked: str
    answered: str = ""

    def recalled_in(self, prompt: Prompt) -> Prompt:
        answers = tuple(_BLANK.sub(lambda _: self.answered, answer) for answer in prompt.answers)
        return replace(prompt, ask=_BLANK.sub(lambda _: self.asked, prompt.ask), answers=answers)


def of_a_thing(kind: str, name: str) -> Memory:
    """Questions say "your", so "a smooth stone" loses its article."""
    bare = re.sub(r"^(?:an?|the|my|some) +(?=\S)", "", name, flags=re.IGNORECASE)
    return Memory(kind, bare, bare)


def _quoting(state: State, kind: str, note: Noted) -> Memory:
    return Memory(kind, f"[note {state.notes.index(note)}]")


def is_own(state: State, note: Noted) -> bool:
    """Whether the player wrote it, and did not take a suggestion."""
    setting = state.setup.setting
    listed = any(row.text == note.text for table in setting.tables.values() for row in table)
    recalled = (answer for prompt in _recalled_by(state, note, _KINDS) for answer in prompt.answers)
    return not (
        listed
        or is_an_answer(note.text)
        or is_built_in(setting, note.text)
        or any(_reads_as(answer, note.text) for answer in recalled)
    )


def _memories(state: State, passage: int) -> Iterator[Memory]:
    """Those from before this Passage, the most pressing first."""
    yield from (_quoting(state, "foreseen", note) for note in state.foreseen(passage)[-1:])
    for change in reversed(state.wear):
        thing = state.pack[change.item]
        mendable = thing.name not in used_up(state.setup.setting)
        if change.passage < passage and change.to == thing.wear and (thing.wear == "gone" or mendable):
            yield of_a_thing(thing.wear, thing.name)
    earlier = [note for note in reversed(state.notes) if note.text and note.passage < passage]
    say = state.setup.setting.say
    yield from (Memory("met", *map(say, _PEOPLE[note.kind])) for note in earlier if note.kind in _PEOPLE)
    if not any(comes_back(state, note, ("words",)) for note in state.notes):  # Twice would be a tic.
        yield from [_quoting(state, "words", note) for note in earlier if is_own(state, note)][:1]


def _reads_as(pattern: str, text: str) -> bool:
    """Whatever has been put in its blanks."""
    return bool(re.fullmatch(".+".join(map(re.escape, re.split(r"\[\w+\]", pattern))), text, re.IGNORECASE))


def _recalled_by(state: State, note: Noted, kinds: tuple[str, ...]) -> Iterator[Prompt]:
    uses = (f"{moment}-{kind}" for moment in MOMENTS for kind in kinds)
    among = (prompt for use in uses for prompt in prompts(state.setup.setting, use))
    return (prompt for prompt in among if _reads_as(prompt.ask, note.question))


def comes_back(state: State, note: Noted, kinds: tuple[str, ...] = _KINDS) -> bool:
    """Whether its question came back to one of these kinds of memory."""
    return any(_recalled_by(state, note, kinds))


def recalling(state: State, moment: str, passage: int) -> list[Prompt]:
    """Questions for trouble, a sight or easy going, about whatever no question has come back to yet."""
    found: list[Prompt] = []
    for memory in _memories(state, passage):
        recalls = (note for note in state.notes if memory.asked in note.question)
        if not any(comes_back(state, note, (memory.kind,)) for note in recalls):
            among = prompts(state.setup.setting, f"{moment}-{memory.kind}")
            # A player's words come back on most journeys, so each journey asks in its own way.
            turn = sum(map(ord, state.route.seed)) if memory.kind == "words" else passage
            found += [memory.recalled_in(among[turn % len(among)])] if among else []
    return found


def after_own_setback(state: State, passage: int) -> list[Prompt]:
    """A question that takes up the player's own account of the last failure here."""
    last = [note for note in state.notes_on(passage) if note.kind == "setback"][-1:]
    among = prompts(state.setup.setting, "again-words")
    return [
        _quoting(state, "words", note).recalled_in(among[len(state.notes) % len(among)])
        for note in last
        if among and is_own(state, note)
    ]
