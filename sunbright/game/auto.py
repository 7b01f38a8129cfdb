"""Plays by taking what is suggested, and writes no more than the page has room for."""

from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from sunbright.game.questions import midway
from sunbright.game.suggest import offers, suggest
from sunbright.game.turn import take
from sunbright.rules import engine
from sunbright.rules.chance import Throw
from sunbright.rules.choice import POLICIES, Answer, Words
from sunbright.rules.errors import one_of
from sunbright.rules.journey import Journey
from sunbright.rules.optional import OPTIONAL_RULES
from sunbright.rules.procedure import procedure_of
from sunbright.rules.state import State, state_of

_LETTER_MM, _ROLL_MM = 1.15, 4.5  # In the smallest hand, and in the tally.
_JOURNAL_ROOM, _FAR_NOTE, _LOST_A_LINE = 130, 42, 3  # Characters.
_ELSEWHERE = ("afar", "spend", "opening", "closing")  # These go by a landmark, in the ledger and at the foot.
_OPTIONAL = ("setback", "going")
_SHORTEST = 15  # No note is shorter.
_SHORTER_TRIES = 40


def _written(state: State, passage: int) -> int:
    elsewhere = (*_ELSEWHERE, *procedure_of(state.setup.rule_set).log_kinds)
    return sum(len(note.text) + 1 for note in state.notes_on(passage) if note.kind not in elsewhere)


def _room(journey: Journey, state: State, words: Words) -> float:
    """Roughly how many more characters its clearing takes, leaving room for the notes that must follow."""
    from sunbright.pages.journey import plan_of  # Layout is slow to load.

    plan, passage, room = plan_of(journey), words.passage, float(_JOURNAL_ROOM)
    if clearing := plan.clearings[passage]:
        tally = _ROLL_MM * min(len(state.rolls[passage]) + 2, 5)
        room = (clearing.width * clearing.lines - tally) / _LETTER_MM - _LOST_A_LINE * clearing.lines
        # A far note can go on the land, and does so sooner than a second trouble is left untold.
        second_trouble = words.kind == "setback" and len(state.rolls[passage]) == 2
        if not second_trouble and all(spot.place != state.questions(passage).sight for spot in plan.spots):
            room -= _FAR_NOTE
    rules = {*state.setup.options, *state.setup.rule_set.built_in}
    return room - _written(state, passage) - sum(OPTIONAL_RULES[one].adds_words for one in rules)


def _answer(journey: Journey, words: Words) -> Answer:
    """As suggested. Where that is too long, a shorter answer to the same question, or else none."""
    state, suggestion = state_of(journey), suggest(journey, words)
    if suggestion.restored:
        return Answer()
    text = suggestion.text
    if words.kind in _OPTIONAL and len(text) > (room := _room(journey, state, words)):
        others = islice(offers(state, words, []), _SHORTER_TRIES if room > _SHORTEST else 0)
        shorter = (one for asked, one in others if asked.ask == suggestion.asked and len(one) <= room)
        # A Passage's first trouble is always told, and so is the errand's one thought on the road.
        needed = words.kind == "setback" or midway(state, words.passage)
        text = next(shorter, text if needed and not _written(state, words.passage) else "")
    return Answer(text=text, asked=suggestion.asked)


def _asides(journey: Journey) -> Iterator[Journey]:
    """What a player would add unasked: the errand's answers, and a word on a Passage that gave no trouble."""
    state = state_of(journey)
    here, invited = state.step.passage, engine.invitation(journey)
    if invited and invited.words and suggest(journey, invited.words).text:
        yield take(journey, invited.id, _answer(journey, invited.words))
    elif state.step.name == "afar" and (not _written(state, here) or midway(state, here)):
        going = _answer(journey, Words("going", here))
        if going.text:
            yield take(journey, "note", replace(going, pick=here))


def auto_moves(journey: Journey, policy: str = "thrifty", throws: Sequence[Throw] = ()) -> Iterator[Journey]:
    """The journey after each action, to the end. `throws` are used before any dice are rolled."""
    habit = one_of(policy, POLICIES, "policy")
    while offered := engine.choices(journey, habit):
        choice = next(choice for choice in offered if choice.suggested)
        state = state_of(journey)
        if state.step.name == "names" and state.setup.unnamed:
            choice = engine.find(journey, "keep-names")  # The lines were asked for, so they stay blank.
        answer = _answer(journey, choice.words) if choice.words and not choice.pick else Answer()
        yield (journey := take(journey, choice.id, replace(answer, throws=tuple(throws)), habit))
        throws = throws[journey.log[-1].typed :]
        for added in _asides(journey):
            yield (journey := added)


def autoplay(journey: Journey, policy: str = "thrifty") -> Journey:
    """The journey played to its end.

    After a failure `spend` wears a thing, `reroll` never does, and `thrifty` does so only on hard Passages.
    """
    played = journey
    for played in auto_moves(journey, policy):  # noqa: B007
        pass
    return played
