"""The spreads that a run of journeys has once, before and after its maps, by their titles."""

from collections.abc import Sequence

from sunbright.game.oracles import oracles_of
from sunbright.pages.journey import journey_scenes
from sunbright.pages.own_pages import own_pages
from sunbright.pages.style import PageStyle
from sunbright.pages.zine.ledger import week_ledger
from sunbright.pages.zine.oracles import oracle_spreads
from sunbright.pages.zine.week import terms_of, week_opening
from sunbright.pages.zine.week_atlas import week_atlas
from sunbright.publish.contents import Contents
from sunbright.rules.journey import Journey
from sunbright.rules.page_format import A6, PageFormat
from sunbright.rules.state import state_of
from sunbright.scene.marks import Scene
from sunbright.scene.typeset import Typesetter

Sections = dict[str, list[Scene]]
Met = tuple[str, frozenset[str]]  # A journey's rule set, and which of its rules a pencil can meet there.


def own_scenes(journey: Journey, style: PageStyle, setter: Typesetter) -> list[Scene]:
    """A journey's spreads, less those that `before_maps` prints once for all."""
    return journey_scenes(journey, style, setter, rules_page=False)


def rules_met(journey: Journey) -> Met:
    state = state_of(journey)
    return state.setup.rules, own_pages(state).meets(state)


def before_maps(contents: Contents, met: Sequence[Met], style: PageStyle, setter: Typesetter) -> Sections:
    """`met` has an entry for each map, so each set of rules has all that any of its maps can meet."""
    sections: Sections = {}
    if days := [state_of(day) for day in contents.week]:
        world = contents.world
        opening = (
            week_atlas(days, world, style.page, setter) if world else week_opening(days, setter, style.page)
        )
        sections[setter.say(f"{terms_of(days).key}-title")] = [opening]
    for state in map(state_of, contents.samples):
        title = setter.say(f"{state.setup.rules}-rules")
        topics = frozenset(topic for rules, topics in met if rules == state.setup.rules for topic in topics)
        if title not in sections and (scenes := own_pages(state).rules(state, topics, style.page, setter)):
            sections[title] = scenes
    return sections


def after_maps(contents: Contents, setter: Typesetter, page: PageFormat = A6) -> Sections:
    days = [state_of(day) for day in contents.week]
    return {setter.say(f"{terms_of(days).key}-ledger"): week_ledger(days, setter, page)} if days else {}


def prompt_tables(contents: Contents, style: PageStyle, setter: Typesetter, most: int = 2) -> Sections:
    """In at most so many spreads, from the first journey's setting."""
    if not most:
        return {}
    oracles = oracles_of(contents.samples[0].setup.setting, contents.seed)
    return {setter.say("prompts"): oracle_spreads(oracles, most, style.page, setter)}
