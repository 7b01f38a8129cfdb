"""A journey as spreads: the map, an expedition's log, and any notes pages."""

from functools import lru_cache, partial
from hashlib import sha256

from msgspec.structs import replace

from sunbright.land.country import draw_country
from sunbright.pages.afar import FarNotes, Fate, lookout_marks
from sunbright.pages.foot import foot_marks
from sunbright.pages.ledger import ledger_marks
from sunbright.pages.notes import notes_scenes
from sunbright.pages.overflow import Overflow
from sunbright.pages.own_pages import own_pages
from sunbright.pages.plan import Plan
from sunbright.pages.pointing import Hit, hit_on
from sunbright.pages.route import frame, route_marks
from sunbright.pages.style import PageStyle
from sunbright.pages.survey import plan_for
from sunbright.pages.writing import clearing_marks, has_room
from sunbright.rules.journey import Journey
from sunbright.rules.page_format import A6, PageFormat
from sunbright.rules.procedure import procedure_of
from sunbright.rules.route import Route
from sunbright.rules.setting import Base
from sunbright.rules.state import State, state_of
from sunbright.rules.world import WORLDS
from sunbright.scene.marks import Layer, Mark, Scene, Stamp
from sunbright.scene.typeset import Typesetter


def _undirected(route: Route) -> Route:
    """All of the route that the land depends on."""
    east = route.turned_round() if route.westward else route
    return Route(east.seed, east.dice, east.lands, ("",) * east.passages, "")


@lru_cache(maxsize=8)
def _land(route: Route, base: Base, page: PageFormat, amount: str) -> Layer:
    marks = (
        [] if amount == "none" else draw_country(plan_for(route, page).site, WORLDS[base], amount == "sparse")
    )
    return Layer("land", marks, page.frame)


def land_key(journey: Journey) -> str:
    """Changes only when the land does."""
    route = _undirected(state_of(journey).route)
    return sha256(ascii((route, journey.setup.setting.base)).encode()).hexdigest()[:16]


def plan_of(journey: Journey, page: PageFormat = A6) -> Plan:
    return plan_for(state_of(journey).route, page)


def hit(journey: Journey, x: float, y: float) -> Hit:
    return hit_on(plan_of(journey), x, y)


def far_note_fate(journey: Journey, note: int) -> Fate:
    """`note` is its place in `State.notes`."""
    return _words(state_of(journey), plan_of(journey), Typesetter(), Overflow())[1][note]


def _words(
    state: State, plan: Plan, setter: Typesetter, overflow: Overflow
) -> tuple[list[Mark], dict[int, Fate]]:
    """Every note, in the best place that has room: its own, its Passage's clearing, or the notes pages."""
    marks, worded = ledger_marks(state, setter, overflow)
    in_clearing: list[list[int]] = [[] for _ in plan.roads]
    far, fates = FarNotes(state, plan, setter), {}
    in_log = procedure_of(state.setup.rule_set).log_kinds
    for n, note in enumerate(state.notes):
        if not note.text or note.kind in in_log or (worded and note.item is not None):
            continue
        host = far.host(note)
        fits = partial(has_room, state, plan, host, [*in_clearing[host], n], setter)
        if note.kind == "afar" and far.place(note, fits):
            fates[n] = Fate("map", host, True)
            continue
        in_clearing[host].append(n)
        anywhere = note.at is None and note.on is None
        fates[n] = Fate("clearing", host, anywhere or far.on_passage(note))
        if not fits():
            fates[n] = Fate("notes", host, anywhere)
    for spot in plan.spots:
        marks += lookout_marks(spot)
    marks += far.marks
    for passage, notes in enumerate(in_clearing):
        marks += clearing_marks(state, plan, passage, notes, setter, overflow)
    return marks, fates


def _map(state: State, style: PageStyle, setter: Typesetter, overflow: Overflow) -> Scene:
    page = style.page
    plan = plan_for(state.route, page)
    marks: list[Mark] = [
        _land(_undirected(state.route), state.setup.setting.base, page, style.land),
        Stamp(frame(page), 0, 0),
    ]
    marks += route_marks(state, plan, setter, overflow)
    marks += own_pages(state).on_map(state, plan, setter)
    marks += foot_marks(state, setter, overflow)
    marks += _words(state, plan, setter, overflow)[0]
    return Scene(marks, page.width, page.height, black=style.ink == "black")


def map_scene(journey: Journey, style: PageStyle, setter: Typesetter) -> Scene:
    """The first spread alone, for a preview: words that have no room on it are not shown."""
    return _map(state_of(journey), style, setter, Overflow())


def journey_scenes(
    journey: Journey, style: PageStyle, setter: Typesetter, rules_page: bool = True
) -> list[Scene]:
    """A blank expedition comes with a spread of its rules, unless `rules_page` is off."""
    state, overflow = state_of(journey), Overflow()
    chart = _map(state, style, setter, overflow)
    own = own_pages(state)
    further = own.after_map(state, setter) + (own.rules(state, setter) if rules_page else [])
    further += notes_scenes(state, overflow, style.page, setter)
    return [chart, *(replace(scene, black=chart.black) for scene in further)]
