"""The one engine: what may be done now, and the journey after doing it."""

from collections import deque
from collections.abc import Callable
from functools import reduce

from msgspec.structs import replace

from sunbright.rules import asides as aside_rules
from sunbright.rules import setting_out
from sunbright.rules.chance import DiceNeeded
from sunbright.rules.choice import Answer, Choice, Policy, Situation
from sunbright.rules.drafts import after_offer, drafts_of
from sunbright.rules.errors import SunbrightError
from sunbright.rules.guide import Section, Term
from sunbright.rules.journey import Draft, Entry, Journey
from sunbright.rules.move import Move
from sunbright.rules.procedure import procedure_of
from sunbright.rules.state import State, state_of

_SETTING_OUT = ("keep-names", "title", "knack", "rumour", "set-out")


def knows_step(state: State, name: str) -> bool:
    return name in ("end", *setting_out.STEPS, *procedure_of(state.setup.rule_set).steps)


def _choices(state: State, policy: Policy) -> list[Choice]:
    if state.step.name == "end":
        return []
    if state.step.name in setting_out.STEPS:
        return setting_out.choices(state)
    return procedure_of(state.setup.rule_set).choices(state, policy)


# A move asks for one journey's choices three times, and an expedition plays each out to find them.
_latest: deque[tuple[Journey, Policy, list[Choice]]] = deque(maxlen=1)


def choices(journey: Journey, policy: Policy = "thrifty") -> list[Choice]:
    """What moves the game on: none once it is over, else exactly one is suggested."""
    for known, known_policy, offered in tuple(_latest):
        if known.setup is journey.setup and known.log is journey.log and known_policy == policy:
            return list(offered)
    offered = _choices(state_of(journey), policy)
    _latest.append((journey, policy, offered))
    return list(offered)


def asides(journey: Journey) -> list[Choice]:
    """What may be done at any time, even after the end. `apply` takes these too."""
    return aside_rules.choices(state_of(journey))


def invitation(journey: Journey) -> Choice | None:
    """The aside whose moment this is: the opening question on setting out, the closing one on arriving."""
    last = next((entry for entry in reversed(journey.log) if entry.then), None)
    if last is None or last.choice == "arrival":  # An expedition has just asked the closing question.
        return None
    wanted = "opening" if last.choice in _SETTING_OUT else "closing"
    return next((choice for choice in asides(journey) if choice.id == wanted), None)


def situation(journey: Journey) -> Situation:
    state = state_of(journey)
    if state.step.name in setting_out.STEPS:
        return setting_out.situation(state)
    return procedure_of(state.setup.rule_set).situation(state)


def guide(journey: Journey) -> list[Section]:
    """Its rules, in plain words."""
    return procedure_of(journey.setup.rule_set).guide(journey.setup)


def lessons(journey: Journey) -> list[Term]:
    """The terms that matter now, and never did before."""
    return procedure_of(journey.setup.rule_set).lessons(state_of(Journey(journey.setup)), journey.log)


def find(journey: Journey, choice_id: str, policy: Policy = "thrifty") -> Choice:
    return _find(journey, state_of(journey), choice_id, policy)[0]


def _find(
    journey: Journey, state: State, choice_id: str, policy: Policy
) -> tuple[Choice, Callable[[Move], None]]:
    offered = choices(journey, policy)
    for choice in offered:
        if choice.id == choice_id:
            rules = procedure_of(state.setup.rule_set)
            return choice, setting_out.apply if state.step.name in setting_out.STEPS else rules.apply
    for choice in aside_rules.choices(state):
        if choice.id == choice_id:
            return choice, aside_rules.apply
    now = f"Choose from: {', '.join(choice.id for choice in offered)}." if offered else "The journey is over."
    raise SunbrightError(f"{choice_id!r} is not a choice now. {now}")


def apply(
    journey: Journey, choice_id: str, answer: Answer | None = None, policy: Policy = "thrifty"
) -> Journey:
    """Raises `DiceNeeded` when the player's own dice owe a throw; nothing has happened yet."""
    state = state_of(journey)
    choice, play = _find(journey, state, choice_id, policy)
    answer = answer or Answer()
    choice = aside_rules.with_pick(state, choice, answer.pick)
    move = Move(state, choice, answer)
    try:
        play(move)
    except DiceNeeded as owed:
        owed.told = move.told
        raise
    if answer.offered and choice.words:
        journey = replace(journey, drafts=after_offer(journey, choice.words, answer.offered, move.text))
    return _logged(journey, move.entry(), undone=())


def undo(journey: Journey) -> Journey:
    if not journey.log:
        raise SunbrightError("There is nothing to undo.")
    last = journey.log[-1]
    before = replace(journey, log=journey.log[:-1], undone=(*journey.undone, last))
    return reduce(with_draft, drafts_of(before, last), before)


def with_draft(journey: Journey, draft: Draft) -> Journey:
    """Keep words that are not in the log. The latest are offered first."""
    return replace(journey, drafts=(*(kept for kept in journey.drafts if kept != draft), draft))


def without_draft(journey: Journey, text: str) -> Journey:
    return replace(journey, drafts=tuple(draft for draft in journey.drafts if draft.text != text))


def redo(journey: Journey) -> Journey:
    if not journey.undone:
        raise SunbrightError("There is nothing to redo.")
    return _logged(journey, journey.undone[-1], journey.undone[:-1])


def _logged(journey: Journey, entry: Entry, undone: tuple[Entry, ...]) -> Journey:
    used = {draft.text for draft in drafts_of(journey, entry)} if journey.drafts else set()
    drafts = tuple(draft for draft in journey.drafts if draft.text not in used)
    return replace(journey, log=(*journey.log, entry), undone=undone, drafts=drafts)
