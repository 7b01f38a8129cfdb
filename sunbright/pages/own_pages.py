"""What a set of rules prints besides the map."""

from collections.abc import Callable
from pkgutil import resolve_name

from msgspec import Struct

from sunbright.pages.plan import Plan
from sunbright.rules.state import State
from sunbright.scene.marks import Mark, Scene
from sunbright.scene.typeset import Typesetter


class OwnPages(Struct, frozen=True):
    on_map: Callable[[State, Plan, Typesetter], list[Mark]] = lambda state, plan, setter: []
    after_map: Callable[[State, Typesetter], list[Scene]] = lambda state, setter: []
    # Its rules, if this journey is for a pencil. A zine prints them once for all its maps.
    rules: Callable[[State, Typesetter], list[Scene]] = lambda state, setter: []


def own_pages(state: State) -> OwnPages:
    named = state.setup.rule_set.pages
    return resolve_name(named) if named else OwnPages()
