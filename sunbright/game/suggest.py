"""A question and a suggestion for every request for words."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from random import Random

from msgspec import Struct

from sunbright.game.memories import MOMENTS, recalling
from sunbright.game.questions import midway, questions_for, trouble_at
from sunbright.game.story import place_name, with_ends
from sunbright.rules.chance import shuffled, stream
from sunbright.rules.choice import Words
from sunbright.rules.drafts import drafts_for
from sunbright.rules.journey import Draft, Journey
from sunbright.rules.setting import Table
from sunbright.rules.state import State, state_of
from sunbright.tables.builtin import tables_under
from sunbright.tables.fitting import out_of_keeping
from sunbright.tables.story_tables import Prompt, cues
from sunbright.tables.wording import draw, has_own, own_table, table_for

_BY_LAND = ("name", "setback", "going", "learned", "rumour", "landmark", "hazard")
_NAMES = ("title", "name", "knack", "landmark", "place")
_AT_AN_END = ("opening", "closing", "arrival")
_MOST_TURNS = 200
_TRIES = 20


class Suggestion(Struct, frozen=True):
    """`draft` is given for the player's own undone words, and has their place on the map.

    `asked` is the question as a note keeps it, with its names left to be filled in.
    """

    question: str
    text: str
    draft: Draft | None = None
    asked: str = ""

    @property
    def restored(self) -> bool:
        return self.draft is not None


def suggest(journey: Journey, words: Words, turn: int = 0) -> Suggestion:
    """Each `turn` gives another. Undone words come first, then the present ones, then the setting's."""
    state = state_of(journey)
    drafts = drafts_for(journey, state, words)
    ready = list(dict.fromkeys(draft.text for draft in drafts))
    if words.current and words.current not in ready:
        ready.append(words.current)
    prompt, text = Prompt(""), ""
    if not words.question:
        prompt, text = next(
            islice(offers(state, words, ready), max(0, turn - len(ready)) % _MOST_TURNS, None)
        )
    draft = None
    if turn < len(ready) or (ready and not text):
        text = ready[turn % len(ready)]
        draft = next((draft for draft in drafts if draft.text == text), None)
    return Suggestion(words.question or state.filled(prompt.ask, words.passage), text, draft, prompt.ask)


def offers(state: State, words: Words, taken: list[str]) -> Iterator[tuple[Prompt, str]]:
    """Each question in turn with an answer to it, without end, and none twice while there are others."""
    kind = _kind(state, words)
    among = questions_for(state, words, kind) or [Prompt("")]
    rng = stream(state.route.seed, f"words/{words.kind}/{words.passage}/{len(state.rolls[words.passage])}")
    seen = {
        *taken,
        *state.names,
        *(place.name for place in state.places),
        *(note.text for note in state.notes),
    }
    misfit = _misfit_test(state, words, kind)

    def unwanted(text: str) -> bool:
        return text in seen or misfit(text)

    among = [one for one in among if one is among[0] or not misfit(one.ask)]
    while True:
        offered = False
        for prompt in among:
            answers = prompt.answers if kind in _AT_AN_END else shuffled(rng, prompt.answers)
            text = _first(answers or _drawn(state, words, prompt, rng, seen), unwanted)
            if not (answers and unwanted(text)):
                offered = True
                seen.add(text)
                yield prompt, text
        if not offered:
            yield from ((prompt, answer) for prompt in among for answer in prompt.answers)


def _misfit_test(state: State, words: Words, kind: str) -> Callable[[str], bool]:
    """Whether words belong to another season, country or traveller, or use a thing that is gone."""
    story, setting, land = state.route.story, state.setup.setting, state.route.lands[words.passage]
    if not story or kind in (*_NAMES, *_AT_AN_END) or has_own(setting, f"{kind}.{land}"):
        return lambda text: False
    wrong, kin = (
        out_of_keeping(setting, story.season, state.route.country, land),
        cues()["traveller"]["kin"],
    )
    gone = [f"my {item.name}" for n, item in enumerate(state.pack) if item.wear == "gone" and n != words.item]
    # These are written for this very journey.
    meant = (
        *midway(state, words.passage),
        *(p for at in MOMENTS for p in recalling(state, at, words.passage)),
    )
    own = {text for prompt in meant for text in (prompt.ask, *prompt.answers)}
    return lambda text: (
        text not in own
        and bool(
            wrong.search(text) or re.search(kin, text) or any(thing in text.casefold() for thing in gone)
        )
    )


def _drawn(state: State, words: Words, prompt: Prompt, rng: Random, seen: set[str]) -> Iterator[str]:
    """Rows from the tables, for a question wide enough to take any."""
    setting, country = state.setup.setting, state.route.country
    if words.place is not None and country:
        yield place_name(setting, country, state.places[words.place], rng, seen)
        return
    table, avoid = _table(state, words, _kind(state, words), prompt), set(seen)
    for _ in range(_TRIES):
        avoid.add(text := draw(setting, table, rng, avoid))
        yield state.filled(text)


def _first(texts: Iterable[str], unwanted: Callable[[str], bool]) -> str:
    """Where none will do, the last."""
    for text in texts:
        if not unwanted(text):
            break
    return text


def _kind(state: State, words: Words) -> str:
    gone = words.kind == "spend" and words.item is not None and state.pack[words.item].wear == "gone"
    return "lose" if gone else words.kind


def _table(state: State, words: Words, kind: str, prompt: Prompt) -> Table:
    setting = state.setup.setting
    table = table_for(setting, _uses(state, words, kind, prompt))
    if kind != "title" or not state.route.story:
        return table
    if not own_table(setting, "title") and not own_table(setting, "cargo"):
        table = tuple(row for row in table if "[cargo]" not in row.text)  # The errand says what is carried.
    return with_ends(setting, table)


def _uses(state: State, words: Words, kind: str, prompt: Prompt) -> list[str]:
    land = state.route.lands[words.passage]
    if kind in ("spend", "lose") and words.item is not None:
        setting, trouble = state.setup.setting, words.about or trouble_at(state, words.passage)
        use = f"{kind}.{'-'.join(state.pack[words.item].name.casefold().split())}.{trouble}"
        known = own_table(setting, use) or tables_under(setting, use)
        return [use if known else f"{kind}.any.{trouble}"]
    if kind == "afar":
        return [f"afar.{land}", "afar.any"]
    if kind in _BY_LAND:
        return [f"{kind}.{land}.{prompt.about}" if prompt.about else f"{kind}.{land}"]
    if kind == "closing":
        return ["arrival"]
    return [f"{kind}.{words.about}" if words.about else kind]
