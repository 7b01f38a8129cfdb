"""Takes a choice for a front: fills in the suggested words, and plots where dice are moved."""

from msgspec.structs import replace

from sunbright.game.far_notes import passage_ahead_at
from sunbright.game.start import named_route, plot_route, title_of, with_country
from sunbright.game.suggest import suggest
from sunbright.plot.chart import with_die_moved
from sunbright.rules import engine
from sunbright.rules.asides import with_pick
from sunbright.rules.chance import stream
from sunbright.rules.choice import Answer, Choice, Policy, Words
from sunbright.rules.journey import Journey
from sunbright.rules.page_format import A6
from sunbright.rules.route import Point, Route
from sunbright.rules.state import State, state_of


def words_for(journey: Journey, choice: Choice, pick: int | None = None) -> Words | None:
    """The choice's request for words, once the player has picked the Passage or note that they are for."""
    return with_pick(state_of(journey), choice, pick).words if choice.pick else choice.words


def take(
    journey: Journey, choice_id: str, answer: Answer | None = None, policy: Policy = "thrifty"
) -> Journey:
    """The journey after a choice or an aside. Whatever the answer leaves as None is as suggested."""
    answer = answer or Answer()
    choice = engine.find(journey, choice_id, policy)
    if choice.pick:
        choice = with_pick(state_of(journey), choice, answer.pick)
    if answer.text is None and choice.words:
        answer = _as_suggested(journey, choice, choice.words, answer)
    if answer.asked is None and choice.words and not choice.words.question:
        answer = replace(answer, asked=suggest(journey, choice.words).asked)
    if choice_id == "drop-again":
        answer = replace(answer, route=_dropped_again(state_of(journey)))
    elif choice_id == "move-die" and answer.at:
        answer = replace(answer, route=_with_die_moved(state_of(journey), answer.pick or 0, answer.at))
    elif choice.place and answer.at and answer.on is None and not _stays_put(journey, choice, answer):
        answer = replace(answer, on=passage_ahead_at(journey, choice.place, answer.at))
    return engine.apply(journey, choice_id, answer, policy)


def _as_suggested(journey: Journey, choice: Choice, words: Words, answer: Answer) -> Answer:
    """Undone words go back to their place, unless the answer gives another."""
    if answer.placed and words.note is not None:
        return answer  # Moving a note is no reason to reword it.
    suggestion = suggest(journey, words)
    if suggestion.draft and choice.place and not answer.placed:
        answer = replace(answer, at=suggestion.draft.at, on=suggestion.draft.on)
    return replace(answer, text=suggestion.text)


def _like(state: State, route: Route, deals: tuple[int, ...] = ()) -> Route:
    """A new route for this journey. One in format 1 had no places or story, and gains none."""
    setup = state.setup
    if state.route.country is None:
        return replace(route, title="" if setup.unnamed else title_of(route.seed, setup.setting))
    return with_country(route, setup.setting, setup.unnamed, setup.journal, deals)


def _dropped_again(state: State) -> Route:
    """A new seed, so that the page's footer still gives this map. Passages with the player's words stay."""
    route, setup = state.route, state.setup
    seed = str(1000 + int(stream(route.seed, "again").random() * 999_000))
    keep_count = route.pinned or any(state.own_names) or state.notes
    new = plot_route(seed, route.passages if keep_count else None, None, setup.setting, setup.unnamed)
    if setup.follows:
        faces = [setup.route.dice[0].face, *(die.face for die in new.dice[1:])]
        new = plot_route(seed, None, faces, setup.setting, setup.unnamed)
    return _like(state, new)


def _with_die_moved(state: State, which: int, to: Point) -> Route | None:
    old, setup = state.route, state.setup
    if not (0 <= which < len(old.dice) and A6.holds(to.x, to.y)):
        return None  # The engine says what is wrong with the answer.
    # Made as a map code would make it: named first, and reversed after.
    dice = with_die_moved(old.dice, which, (to.x, to.y))
    new = named_route(old.seed, dice[::-1] if old.reversed else dice, setup.setting, setup.unnamed)
    before = old.turned_round() if old.reversed else old
    names = before.names if new.lands == before.lands else new.names
    new = replace(new, names=names, pinned=old.pinned, moved=True)
    new = _like(state, new, old.story.deals if old.story else ())
    return new.turned_round() if old.reversed else new


def _stays_put(journey: Journey, choice: Choice, answer: Answer) -> bool:
    if choice.words is None or choice.words.note is None:
        return False
    note = state_of(journey).notes[choice.words.note]
    return (note.at, note.on) == (answer.at, answer.on)
