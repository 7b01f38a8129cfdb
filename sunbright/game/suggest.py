"""A question and a suggestion for every request for words."""

from msgspec import Struct

from sunbright.game.wording import draw, own_table, table_for, trouble_of
from sunbright.rules.chance import pick, stream
from sunbright.rules.choice import Words
from sunbright.rules.drafts import drafts_for
from sunbright.rules.journey import Draft, Journey
from sunbright.rules.setting import TROUBLES, Table
from sunbright.rules.state import State, state_of
from sunbright.tables.builtin import tables_under

_BY_LAND = ("name", "setback", "going", "learned", "rumour", "landmark", "hazard")


class Suggestion(Struct, frozen=True):
    """`draft` is given for the player's own undone words, and has their place on the map."""

    question: str
    text: str
    draft: Draft | None = None

    @property
    def restored(self) -> bool:
        return self.draft is not None


def suggest(journey: Journey, words: Words, turn: int = 0) -> Suggestion:
    """Each `turn` gives another. Undone words come first, then the present ones, then the setting's."""
    state = state_of(journey)
    setting = state.setup.setting
    kind = _kind(state, words)
    drafts = drafts_for(journey, state, words)
    ready = list(dict.fromkeys(draft.text for draft in drafts))
    if words.current and words.current not in ready:
        ready.append(words.current)
    key = f"{words.kind}/{words.passage}/{len(state.notes)}/{len(state.rolls[words.passage])}"
    land = state.route.lands[words.passage]
    questions = table_for(setting, [f"question.setback.{land}" if kind == "setback" else f"question.{kind}"])
    question = words.question or _question(state, questions, kind, words.passage + turn)
    table = () if words.question else table_for(setting, _uses(state, words, kind))
    if turn < len(ready) or (ready and not table):
        text = ready[turn % len(ready)]
        return Suggestion(question, text, next((draft for draft in drafts if draft.text == text), None))
    seen = {*ready, *state.names, *(note.text for note in state.notes)}
    rng, text = stream(state.route.seed, f"words/{key}"), ""
    for _ in range((turn - len(ready)) % 200 + 1):
        text = draw(setting, table, rng, seen)
        seen.add(text)
    return Suggestion(question, text)


def _question(state: State, questions: Table, kind: str, step: int) -> str:
    """One shuffled round of the questions, so that none is asked twice running."""
    rng, asked = stream(state.route.seed, f"question/{kind}"), [""]
    step += sum(note.kind == kind for note in state.notes)
    for _ in range(step % min(len(questions) or 1, 40) + 1):
        asked.append(draw(state.setup.setting, questions, rng, asked))
    return asked[-1]


def _kind(state: State, words: Words) -> str:
    gone = words.kind == "spend" and words.item is not None and state.pack[words.item].wear == "gone"
    return "lose" if gone else words.kind


def _uses(state: State, words: Words, kind: str) -> list[str]:
    land = state.route.lands[words.passage]
    if kind in ("spend", "lose") and words.item is not None:
        setting, trouble = state.setup.setting, words.about or _trouble(state, words.passage)
        use = f"{kind}.{'-'.join(state.pack[words.item].name.casefold().split())}.{trouble}"
        known = own_table(setting, use) or tables_under(setting.base, use)
        return [use if known else f"{kind}.any.{trouble}"]
    if kind == "afar":
        return [f"afar.{land}", "afar.any"]
    if kind in _BY_LAND:
        return [f"{kind}.{land}"]
    return [f"{kind}.{words.about}" if words.about else kind]


def _trouble(state: State, passage: int) -> str:
    """What the last setback here was about, so that the thing spent answers it."""
    setbacks = [note.text for note in state.notes_on(passage) if note.kind == "setback"]
    known = trouble_of(state.setup.setting, state.route.lands[passage], setbacks[-1]) if setbacks else None
    return known or pick(stream(state.route.seed, f"trouble/{passage}"), TROUBLES)
