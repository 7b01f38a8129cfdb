"""What a set of rules prints besides the map."""

from collections.abc import Callable
from pkgutil import resolve_name

from msgspec import Struct

from sunbright.pages.plan import Plan
from sunbright.rules.page_format import PageFormat
from sunbright.rules.state import State
from sunbright.scene.marks import Mark, Scene
from sunbright.scene.typeset import Typesetter


class OwnPages(Struct, frozen=True):
    on_map: Callable[[State, Plan, Typesetter], list[Mark]] = lambda state, plan, setter: []
    after_map: Callable[[State, PageFormat, Typesetter], list[Scene]] = lambda state, page, setter: []
    # Which of its rules a pencil can meet on this journey: none, once it has begun.
    meets: Callable[[State], frozenset[str]] = lambda state: frozenset()
    # Those rules. A zine prints them once, for all that its maps meet.
    rules: Callable[[State, frozenset[str], PageFormat, Typesetter], list[Scene]] = lambda *_: []


def own_pages(state: State) -> OwnPages:
    named = state.setup.rule_set.pages
    return resolve_name(named) if named else OwnPages()
