"""Tells the player what a far note was put on, and whether it prints there."""

from sunbright.rules.choice import MapPoint
from sunbright.rules.facts import Edited, Noted, Placed
from sunbright.rules.journey import Journey
from sunbright.rules.page_format import A6
from sunbright.rules.route import Point
from sunbright.rules.state import State, state_of
from sunbright.rules.story import in_a_sentence
from sunbright.rules.text import NUMERALS


def _named(state: State, passage: int) -> str:
    return f"{NUMERALS[passage]} {state.names[passage]}".strip()


def passage_ahead_at(journey: Journey, place: MapPoint, at: Point) -> int | None:
    from sunbright.pages.journey import hit  # Layout is slow to load, and most moves need none.

    passage = hit(journey, at.x, at.y).passage
    return passage if any(passage == one.value for one in place.later) else None


def _place_at(journey: Journey, at: Point) -> str:
    """The place whose drawing, name or ruled lines are there, if any."""
    from shapely import Polygon, box, intersects_xy

    from sunbright.pages.journey import plan_of
    from sunbright.pages.survey.places import drawing_box

    plan, places = plan_of(journey), state_of(journey).places
    outlines = [(n, Polygon(label.corners)) for n, label in plan.labels.items()]
    outlines += [(spot.place, box(*spot.box)) for spot in plan.spots]
    drawn = [n for n in plan.labels if places[n].role not in ("sea", "river")]
    outlines += [(n, box(*drawing_box(places[n], plan.page))) for n in drawn]
    return next((in_a_sentence(places[n]) for n, one in outlines if intersects_xy(one, at.x, at.y)), "")


def what_lies_at(journey: Journey, place: MapPoint, at: Point) -> str:
    from sunbright.pages.journey import hit

    found, landmark = hit(journey, at.x, at.y), _place_at(journey, at)
    if found.passage is None:
        if landmark:
            return f"At {landmark}."
        left, top, right, bottom = A6.frame
        on_map = left <= at.x <= right and top <= at.y <= bottom
        return "In open country, on no Passage." if on_map else "Off the map."
    on = f"At {landmark}, by" if landmark and found.part == "road" else "On"
    where = f"{on} the {found.part} of {_named(state_of(journey), found.passage)}"
    if any(found.passage == one.value for one in place.later):
        return f"{where}: you will recall it there."
    return f"{where}, which does not lie ahead."


def misprint(journey: Journey) -> str:
    """Why the far note that was just written, moved or edited does not print where it was put, if so."""
    state = state_of(journey)
    facts = journey.log[-1].facts if journey.log else ()
    touched = [fact.note for fact in facts if isinstance(fact, Edited | Placed)]
    if any(isinstance(fact, Noted) for fact in facts):
        touched.append(len(state.notes) - 1)
    note = state.notes[touched[0]] if touched else None
    if note is None or not note.text or (note.at is None and note.on is None):
        return ""
    from sunbright.pages.journey import far_note_fate

    fate = far_note_fate(journey, touched[0])
    if fate.as_put:
        return ""
    passage = _named(state, fate.passage)
    beside = f"in the journal, under {passage}" if state.setup.journal else f"in the clearing of {passage}"
    if fate.where == "clearing":
        return f"Your words print {beside}, as the map is full at that spot."
    return "This far note has no room where you put it, so it prints on the notes pages."
