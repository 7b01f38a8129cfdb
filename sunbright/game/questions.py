"""Which questions a request for words may ask, and in what order."""

from collections.abc import Sequence

from msgspec.structs import replace

from sunbright.game.memories import after_own_setback, comes_back, of_a_thing, recalling
from sunbright.game.recollections import remembered_at
from sunbright.game.story import far_prompts
from sunbright.rules.chance import die, pick, shuffled, stream
from sunbright.rules.choice import Words
from sunbright.rules.setting import TROUBLES, Table
from sunbright.rules.state import State
from sunbright.tables.story_tables import Errand, Prompt, errand_reading, prompts
from sunbright.tables.wording import draw, has_own, own_table, trouble_of

_MOST_OF_OWN = 40
_FOR_NAMES = ("title", "name", "knack", "place")


def questions_for(state: State, words: Words, kind: str) -> list[Prompt]:
    """The first is the one to ask. The others are for a player who wants another."""
    remembered = [] if words.about == "ahead" else remembered_at(state, kind, words.passage)
    # A first trouble has its question printed on the page.
    first = 0 if kind == "setback" and _failures(state, words.passage) <= 1 else 1
    return [*remembered[:first], *_of_this_journey(state, words, kind), *remembered[first:]]


def _of_this_journey(state: State, words: Words, kind: str) -> list[Prompt]:
    story, setting = state.route.story, state.setup.setting
    if story and kind in ("opening", "closing", "arrival"):
        return [_at_an_end(state, kind)]
    land = state.route.lands[words.passage]
    dealt = _dealt(state, words, kind)
    if own := own_table(setting, f"question.setback.{land}" if kind == "setback" else f"question.{kind}"):
        return _unasked(state, [*map(Prompt, dealt), *_in_turn(state, words, kind, _own(state, own, kind))])
    if has_own(setting, f"{kind}.{land}"):
        # A player's own rows cannot be known to answer any but the widest questions.
        use = "sight" if dealt and kind == "afar" else kind
        wide = [prompt for prompt in prompts(setting, use) if not prompt.answers]
        return _with_thing(state, words, [*map(Prompt, dealt), *_in_turn(state, words, kind, wide)])
    if kind == "setback":
        return _of_trouble(state, words, dealt)
    if kind == "afar" and dealt:
        return _of_a_sight(state, words.passage, dealt)
    general = _in_turn(state, words, kind, prompts(setting, kind))
    return _with_thing(
        state, words, [*_of_going(state, words.passage), *general] if kind == "going" else general
    )


def _failures(state: State, passage: int) -> int:
    return sum(not roll.passed for roll in state.rolls[passage])


def _dealt(state: State, words: Words, kind: str) -> list[str]:
    """The question printed on the page, if this is its moment."""
    if not state.route.story or words.about == "ahead":
        return []
    dealt = state.route.story.questions[words.passage]
    if kind == "setback" and _failures(state, words.passage) <= 1:
        return [dealt.trouble]
    return [dealt.afar] if kind == "afar" and dealt.sight is not None else []


def _own(state: State, table: Table, kind: str) -> list[Prompt]:
    rng, asks = stream(state.route.seed, f"question/{kind}/own"), list[str]()
    for _ in range(min(len(table), _MOST_OF_OWN)):
        asks.append(draw(state.setup.setting, table, rng, asks))
    return [Prompt(ask) for ask in asks]


def _in_turn(state: State, words: Words, kind: str, among: Sequence[Prompt]) -> list[Prompt]:
    """One shuffled round, moved on by each Passage and each failure, so that none is asked twice running."""
    dealt = state.route.story.questions[words.passage].trouble if state.route.story else ""
    order = shuffled(stream(state.route.seed, f"question/{kind}"), among)
    order = [prompt for prompt in order if prompt.ask != dealt] or order
    step = words.passage + (_failures(state, words.passage) if kind == "setback" else 0)
    step %= len(order) or 1
    order = order[step:] + order[:step]
    return order if kind in _FOR_NAMES else _unasked(state, order)


def _unasked(state: State, among: Sequence[Prompt]) -> list[Prompt]:
    """Each once, with those answered longest ago before those answered since."""
    asked = {note.question: n for n, note in enumerate(state.notes)}
    return sorted(dict.fromkeys(among), key=lambda prompt: asked.get(prompt.ask, -1))


def _with_thing(state: State, words: Words, among: list[Prompt]) -> list[Prompt]:
    if words.item is None:
        return among
    thing = of_a_thing("thing", state.pack[words.item].name)
    return [thing.recalled_in(prompt) for prompt in among]


def _found(asks: Sequence[str], among: Sequence[Prompt]) -> list[Prompt]:
    """Saved questions, with their answers if the setting still has them."""
    return [next((prompt for prompt in among if prompt.ask == ask), Prompt(ask)) for ask in asks]


def trouble_at(state: State, passage: int) -> str:
    """What the last setback here was about, so that what follows answers it."""
    setting, land = state.setup.setting, state.route.lands[passage]
    among = (*prompts(setting, land), *prompts(setting, "again"))
    for note in reversed(state.notes_on(passage)):
        known = trouble_of(setting, land, note.text) or _found([note.question], among)[0].about
        if note.kind == "setback" and known:
            return known
    dealt = _found([state.route.story.questions[passage].trouble], among) if state.route.story else []
    return (dealt and dealt[0].about) or pick(stream(state.route.seed, f"trouble/{passage}"), TROUBLES)


def _of_trouble(state: State, words: Words, dealt: list[str]) -> list[Prompt]:
    setting, passage = state.setup.setting, words.passage
    among = prompts(setting, state.route.lands[passage])
    others, failures = _in_turn(state, words, "setback", among), _failures(state, passage)
    recalled = recalling(state, "trouble", passage)
    if failures <= 1:
        # What the player saw coming is worth more than the printed question.
        seen_coming = recalled[:1] if state.foreseen(passage) else []
        return [*seen_coming, *_found(dealt, among), *others]
    if failures > 2:
        return others
    trouble, asked = trouble_at(state, passage), {note.question for note in state.notes}
    again = [one for one in prompts(setting, "again") if one.about == trouble and one.ask not in asked]
    again = shuffled(stream(state.route.seed, f"again/{passage}"), again)
    return [*after_own_setback(state, passage), *recalled, *again, *others]


def _of_a_sight(state: State, passage: int, dealt: list[str]) -> list[Prompt]:
    setting, sight = state.setup.setting, state.questions(passage).sight
    assert sight is not None
    drawn = (*far_prompts(setting, state.places[sight]), *prompts(setting, "sight"))
    printed, recalled = _found(dealt, drawn), recalling(state, "sight", passage)
    # The drawings have the better questions, so the past gets one Passage in three at most.
    lately = any(comes_back(state, note) for note in state.notes if note.passage > passage - 3)
    due = bool(state.foreseen(passage)) or not lately
    return list(dict.fromkeys([*recalled[:due], *printed, *drawn, *recalled]))


def _errand(state: State) -> Errand:
    assert state.route.story
    return errand_reading(state.setup.setting, state.route.story.errand)


def midway(state: State, passage: int) -> list[Prompt]:
    """The errand's thought on the road, once, and away from the opening and the close."""
    if not state.route.story or not max(1, state.route.passages // 3) <= passage < state.route.passages - 1:
        return []
    asks, thought = prompts(state.setup.setting, "midway"), _errand(state).midway
    if not asks or not thought:
        return []
    prompt = replace(asks[0], answers=(thought,))
    return [] if any(note.question == prompt.ask for note in state.notes) else [prompt]


def _of_going(state: State, passage: int) -> list[Prompt]:
    asked = {note.question for note in state.notes}
    after = (
        prompts(state.setup.setting, "going-after") if passage and _failures(state, passage - 1) > 1 else ()
    )
    return [
        *midway(state, passage),
        *recalling(state, "going", passage),
        *(one for one in after if one.ask not in asked),
    ]


def _at_an_end(state: State, kind: str) -> Prompt:
    """The answers are in pairs, and the closing one that goes with the opening one comes first."""
    story, errand = state.route.story, _errand(state)
    assert story
    ask, (written_for, *answers) = (
        (story.opening, errand.opening) if kind == "opening" else (story.closing, errand.closing)
    )
    if (
        ask != written_for
        or not answers
        or own_table(state.setup.setting, "opening" if kind == "opening" else "arrival")
    ):
        return Prompt(ask)
    opened = state.opening_note.text if state.opening_note else ""
    first = die(stream(state.route.seed, "strand"), len(answers)) - 1
    first = errand.opening.index(opened, 1) - 1 if opened in errand.opening[1:] else first
    return Prompt(ask, (*answers[first:], *answers[:first]))
