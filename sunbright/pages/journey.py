"""A journey as spreads: the map, its journal, an expedition's log, and any notes pages."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256

from msgspec import Struct
from msgspec.structs import replace

from sunbright.land.country import draw_country
from sunbright.pages.afar import FarNotes, Fate, lookout_marks
from sunbright.pages.dialogue import Parts
from sunbright.pages.foot import foot_marks
from sunbright.pages.ledger import ledger_marks
from sunbright.pages.notes import notes_scenes
from sunbright.pages.overflow import Overflow
from sunbright.pages.own_pages import own_pages
from sunbright.pages.places import place_marks, shown_places
from sunbright.pages.plan import Plan
from sunbright.pages.pointing import Hit, hit_on
from sunbright.pages.printers_marks import ganged, journal_height, on_paper, with_journal_under
from sunbright.pages.route import frame, route_marks
from sunbright.pages.scaling import at_size
from sunbright.pages.style import PageStyle, setter_for
from sunbright.pages.survey import bare, plan_for
from sunbright.pages.writing import ClearingWriter
from sunbright.rules.facts import Noted
from sunbright.rules.journey import Journey
from sunbright.rules.page_format import A6
from sunbright.rules.procedure import procedure_of
from sunbright.rules.route import Route
from sunbright.rules.state import State, state_of
from sunbright.rules.world import World
from sunbright.scene.marks import Layer, Mark, Scene, Stamp
from sunbright.scene.typeset import Typesetter
from sunbright.tables.worlds import world_of

_USUAL = PageStyle()


class MapSpread(Struct, frozen=True):
    """Notes are given by their place in `State.notes`."""

    scene: Scene
    fates: dict[int, Fate]
    shown: list[int]  # The places that it draws and names.
    by_passage: list[list[int]]  # The notes for each Passage's clearing, or its part of the journal.


def _with_journal(state: State, style: PageStyle) -> bool:
    return (state.setup.journal or style.page.small) if style.journal is None else style.journal


@lru_cache(maxsize=8)
def _land(route: Route, world: World, journal: bool, amount: str) -> Layer:
    site = plan_for(route, world, A6, journal).site
    return Layer("land", [] if amount == "none" else draw_country(site, amount == "sparse"), A6.frame)


def land_key(journey: Journey) -> str:
    """Changes only when the land does."""
    setup = journey.setup
    return sha256(
        ascii((bare(state_of(journey).route), world_of(setup.setting), setup.journal)).encode()
    ).hexdigest()[:16]


def _plan(state: State, style: PageStyle) -> Plan:
    """Every size has A6's plan. A small one has no room for its clearings."""
    whole = style.page.small or _with_journal(state, style)
    return plan_for(state.route, world_of(state.setup.setting), A6, whole)


def plan_of(journey: Journey, style: PageStyle = _USUAL) -> Plan:
    return _plan(state_of(journey), style)


def hit(journey: Journey, x: float, y: float) -> Hit:
    return hit_on(plan_of(journey), x, y)


def far_note_fate(journey: Journey, note: int) -> Fate:
    """`note` is its place in `State.notes`."""
    return _map(state_of(journey), _USUAL, setter_for(journey.setup.setting, Typesetter()), Overflow()).fates[
        note
    ]


def _apart(
    note: Noted, question: Parts, others: Sequence[int], fits: bool, far: FarNotes, writer: ClearingWriter
) -> bool:
    """Writes on the land an answer whose clearing has no room for both it and its question.

    It means little alone, so it takes the question along, or leaves the clearing to it.
    """
    leaves_question = writer.asks_afar(note.passage, others)
    if not (leaves_question and far.has_lookout(note)) and far.place_with(note, question):
        writer.asked_on_land.add(note.passage)
        return True
    return far.place(note, fits and not leaves_question)


def _map(state: State, style: PageStyle, setter: Typesetter, overflow: Overflow) -> MapSpread:
    """Each note goes to the best place with room: its own, its Passage's clearing, or the notes pages."""
    page, plan, journal = style.page, _plan(state, style), _with_journal(state, style)
    land = _land(bare(state.route), world_of(state.setup.setting), journal or page.small, style.land)
    with_land = style.land != "none"
    signs = own_pages(state).on_map(state, plan, setter)
    marks: list[Mark]
    if page.small:
        from sunbright.pages.small_map import small_map

        marks, shown, numbered = small_map(state, plan, land, signs, page, setter, overflow)
        overflow.passages |= {n for n in numbered if state.own_names[n] and not journal}
    else:
        marks = [land, Stamp(frame(page), 0, 0), *route_marks(state, plan, setter, overflow)]
        marks += [*place_marks(state, plan, with_land, setter, overflow), *signs]
        shown = shown_places(state, plan, with_land)
    foot, in_foot = foot_marks(state, journal, page, setter, overflow)
    ledger, worded = ledger_marks(state, page, setter, overflow)
    in_log = procedure_of(state.setup.rule_set).log_kinds
    writer, far = ClearingWriter(state, plan, shown, setter), FarNotes(state, plan, land, setter)
    by_passage: list[list[int]] = [[] for _ in plan.roads]
    fates = {}
    for n, note in enumerate(state.notes):
        elsewhere = (
            note.kind in in_log or (worded and note.item is not None) or any(note is one for one in in_foot)
        )
        if not note.text or elsewhere:
            continue
        host = far.host(note)
        fits = journal or writer.has_room(host, [*by_passage[host], n])
        anywhere = note.at is None and note.on is None
        if note.kind == "afar" and not page.small:
            question = writer.far_question_of(note) if anywhere and not journal else []
            if question and writer.asks_afar(host, [*by_passage[host], n]):
                fits = True
            elif (
                _apart(note, question, by_passage[host], fits, far, writer)
                if question
                else far.place(note, fits)
            ):
                fates[n] = Fate("map", host, True)
                continue
        by_passage[host].append(n)
        fates[n] = (
            Fate("clearing", host, anywhere or far.on_passage(note))
            if fits
            else Fate("notes", host, anywhere)
        )
    # At the end of a journey, rules with nothing on them would read as a lost answer.
    unused = far.free if state.route.story and state.status != "travelling" else []
    marks += [
        *foot,
        *ledger,
        *(mark for spot in plan.spots if with_land and spot not in unused for mark in lookout_marks(spot)),
        *far.marks,
    ]
    for passage, notes in enumerate(() if journal else by_passage):
        marks += writer.marks(passage, notes, overflow)
    return MapSpread(
        Scene(marks, page.width, page.height, style.colour(state.setup.setting)), fates, shown, by_passage
    )


def map_scene(journey: Journey, style: PageStyle, setter: Typesetter) -> Scene:
    """The first spread alone, for a preview: words that have no room on it are not shown."""
    return _map(state_of(journey), style, setter_for(journey.setup.setting, setter), Overflow()).scene


def _map_and_journal(state: State, style: PageStyle, setter: Typesetter, overflow: Overflow) -> list[Scene]:
    chart = _map(state, style, setter, overflow)
    if not _with_journal(state, style):
        return [chart.scene]
    from sunbright.pages.journal.entries import entries_of
    from sunbright.pages.journal.layout import journal_of

    on_map = [n for n, fate in chart.fates.items() if fate.where == "map"]
    entries = entries_of(state, chart.shown, chart.by_passage, on_map)
    height = journal_height(style.trim, style.paper) or style.page.height
    journal = journal_of(state, entries, style.page, height, setter, overflow)
    return [replace(chart.scene, marks=[*chart.scene.marks, *journal.foot]), *journal.scenes]


def journey_scenes(
    journey: Journey, style: PageStyle, setter: Typesetter, rules_page: bool = True
) -> list[Scene]:
    """A blank expedition comes with a spread of its rules, unless `rules_page` is off."""
    state, overflow, setter = state_of(journey), Overflow(), setter_for(journey.setup.setting, setter)
    chart, *further = _map_and_journal(state, style, setter, overflow)
    own = own_pages(state)
    further += own.after_map(state, style.page, setter)
    if rules_page:
        further += own.rules(state, own.meets(state), style.page, setter)
    further += notes_scenes(state, overflow, style.page, setter)
    return [at_size(replace(scene, colour=chart.colour), style.trim) for scene in (chart, *further)]


def journey_sheets(
    journey: Journey, scenes: Sequence[Scene], style: PageStyle, gang: bool = True
) -> list[Scene]:
    """Its `journey_scenes` on the style's paper. A journal shares its map's sheet if it fits.

    With `gang`, small spreads share a sheet too.
    """
    paper = style.paper or "a5"
    if gang and style.page.small and paper != "a5":
        return ganged(scenes, paper, style.page)
    if _with_journal(state_of(journey), style) and journal_height(style.trim, paper):
        return [with_journal_under(scenes[:2], paper), *(on_paper(scene, paper) for scene in scenes[2:])]
    return [on_paper(scene, paper) for scene in scenes]
