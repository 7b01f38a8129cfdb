"""Runs the rules on a copy of an expedition, to see what would happen. It never sees the seed's dice."""

from collections.abc import Callable
from copy import copy
from typing import TypeVar

from sunbright.rules.chance import Cup
from sunbright.rules.choice import Answer, Choice
from sunbright.rules.expedition import camp
from sunbright.rules.expedition.action import Action
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.move import Move

T = TypeVar("T")
_CAMP = Choice("camp", "Make camp")


def _apart(thing: T, fields: list[str]) -> T:
    """A copy with lists and dicts of its own. What they hold is shared."""
    other = copy(thing)
    for field in fields:
        if isinstance(held := getattr(thing, field), list | dict):
            setattr(other, field, held.copy())
    return other


def trial(trek: Trek, choice: Choice = _CAMP, answer: Answer | None = None, cup: Cup | None = None) -> Action:
    """An action that leaves `trek` as it is. With no `cup`, any roll raises `DiceNeeded`."""
    other = _apart(trek, list(vars(trek)))
    other.state = _apart(trek.state, list(trek.state.__struct_fields__))
    other.state.rolls = [list(rolls) for rolls in trek.state.rolls]
    other.days[-1] = _apart(trek.today, list(trek.today.__struct_fields__))
    move = Move(other.state, choice, answer or Answer())
    move.cup = cup or Cup("", own_dice=True)
    return Action(move, other)


def after(trek: Trek, *rules: Callable[[Action], None]) -> Trek:
    """How things would stand after rules that roll no dice."""
    action = trial(trek)
    for rule in rules:
        if action.trek.now.might:
            rule(action)
    return action.trek


def after_the_night(trek: Trek) -> Trek:
    return after(trek, camp.make_camp)


def home_again(trek: Trek, camping_first: bool = True) -> Trek:
    return after(trek, camp.make_camp, camp.go_home) if camping_first else after(trek, camp.go_home)


def sees_tomorrow(trek: Trek) -> bool:
    return trek.days_left > 1 and bool(trek.now.supplies or after_the_night(trek).now.might)
