"""The spreads that a run of journeys has once, before and after its maps, by their titles."""

from sunbright.pages.expedition.log import is_blank
from sunbright.pages.expedition.rules_page import rules_scene
from sunbright.pages.journey import journey_scenes
from sunbright.pages.style import PageStyle
from sunbright.pages.zine.ledger import week_ledger
from sunbright.pages.zine.week import terms_of, week_opening
from sunbright.publish.contents import Contents
from sunbright.rules.journey import Journey
from sunbright.rules.state import state_of
from sunbright.scene.marks import Scene
from sunbright.scene.typeset import Typesetter

Sections = dict[str, list[Scene]]


def own_scenes(journey: Journey, style: PageStyle, setter: Typesetter) -> list[Scene]:
    """A journey's spreads, less those that `before_maps` prints once for all."""
    return journey_scenes(journey, style, setter, rules_page=False)


def before_maps(contents: Contents, setter: Typesetter) -> Sections:
    sections: Sections = {}
    if days := [state_of(day) for day in contents.week]:
        sections[terms_of(days).whole] = [week_opening(days, setter)]
    expeditions = [state_of(journey) for journey in contents.samples if journey.setup.expedition]
    for rules in dict.fromkeys(state.setup.rules for state in expeditions if is_blank(state)):
        sections[f"Rules: {rules}"] = [rules_scene(rules, setter)]
    return sections


def after_maps(contents: Contents, setter: Typesetter) -> Sections:
    days = [state_of(day) for day in contents.week]
    return {terms_of(days).ledger: week_ledger(days, setter)} if days else {}
