"""Plays by taking what is suggested, and writes no more than the page has room for."""

from collections.abc import Iterator, Sequence

from sunbright.game.suggest import suggest
from sunbright.game.turn import take
from sunbright.rules import engine
from sunbright.rules.chance import Throw
from sunbright.rules.choice import POLICIES, Answer, Words
from sunbright.rules.errors import one_of
from sunbright.rules.journey import Journey
from sunbright.rules.optional import OPTIONAL_RULES
from sunbright.rules.procedure import procedure_of
from sunbright.rules.state import State, state_of

# Characters that a clearing takes in handwriting, by the number of Passages.
_ROOM = {1: 190, 2: 150, 3: 110, 4: 96, 5: 74, 6: 70}
_ELSEWHERE = ("afar", "spend")  # These go by a landmark and in the ledger.
_OPTIONAL = ("setback", "going")


def _written(state: State, passage: int) -> int:
    elsewhere = (*_ELSEWHERE, *procedure_of(state.setup.rule_set).log_kinds)
    return sum(len(note.text) + 1 for note in state.notes_on(passage) if note.kind not in elsewhere)


def _text(journey: Journey, words: Words) -> str:
    state, suggestion = state_of(journey), suggest(journey, words)
    written, room = _written(state, words.passage), _ROOM[state.route.passages]
    room -= sum(
        OPTIONAL_RULES[one].adds_words for one in {*state.setup.options, *state.setup.rule_set.built_in}
    )
    crowded = words.kind in _OPTIONAL and written and written + len(suggestion.text) > room
    return "" if crowded and not suggestion.restored else suggestion.text


def auto_moves(journey: Journey, policy: str = "thrifty", throws: Sequence[Throw] = ()) -> Iterator[Journey]:
    """The journey after each action, to the end. `throws` are used before any dice are rolled."""
    habit = one_of(policy, POLICIES, "policy")
    while offered := engine.choices(journey, habit):
        choice = next(choice for choice in offered if choice.suggested)
        state = state_of(journey)
        if state.step.name == "names" and state.setup.unnamed:
            choice = engine.find(journey, "keep-names")  # The lines were asked for, so they stay blank.
        if choice.id == "afar" and not _written(state, state.step.passage):
            # A Passage that gave no trouble would leave its clearing bare.
            going = _text(journey, Words("going", state.step.passage))
            yield (journey := take(journey, "note", Answer(pick=state.step.passage, text=going)))
        text = _text(journey, choice.words) if choice.words and not choice.pick else None
        yield (journey := take(journey, choice.id, Answer(text=text, throws=tuple(throws)), habit))
        throws = throws[journey.log[-1].typed :]


def autoplay(journey: Journey, policy: str = "thrifty") -> Journey:
    """The journey played to its end.

    After a failure `spend` wears a thing, `reroll` never does, and `thrifty` does so only on hard Passages.
    """
    played = journey
    for played in auto_moves(journey, policy):  # noqa: B007
        pass
    return played
