"""Routes for playing one journey. They hand answers to the engine and hold no rule."""

import gc
from collections.abc import Callable
from contextlib import suppress

from flask import Blueprint, Response, request
from msgspec import Struct
from msgspec.structs import replace

from sunbright.game.far_notes import misprint, what_lies_at
from sunbright.game.turn import take
from sunbright.plot.field import snap
from sunbright.rules import engine
from sunbright.rules.asides import with_pick
from sunbright.rules.chance import DiceNeeded, parse_throw
from sunbright.rules.choice import Answer
from sunbright.rules.errors import SunbrightError
from sunbright.rules.facts import Noted
from sunbright.rules.journey import Entry, Journey
from sunbright.rules.route import Point
from sunbright.rules.state import state_of
from sunbright.store import sequels
from sunbright.store.shelf import read_journey, revision, update_journey
from sunbright.web.drafts import Unfinished, Version, finish, keep
from sunbright.web.picture import picture
from sunbright.web.recent import Recent
from sunbright.web.view import prompt_for, view, view_of
from sunbright.web.wire import reply, sent, shelved

routes = Blueprint("play", __name__)


class _Seen(Struct, frozen=True):
    """What the tab is showing. With `map_only`, it can wait for the other spreads."""

    revision: str
    land: str = ""
    map_only: bool = False


class _Move(_Seen, frozen=True, kw_only=True):
    """`draft` is the id of the draft that these words finish. Without one, it is their `slot`."""

    choice: str
    pick: int | None = None
    number: int | None = None
    text: str | None = None
    at: Point | None = None
    on: int | None = None
    throws: tuple[str, ...] = ()
    own_dice: bool = False
    slot: str = ""
    draft: str = ""
    began_with: Version | None = None
    offered: str = ""
    anywhere: bool = False
    asked: str | None = None

    def answer(self) -> Answer:
        throws = tuple(map(parse_throw, self.throws))
        answer = Answer(self.pick, self.number, self.text, self.at, self.on, throws, self.own_dice)
        return replace(answer, anywhere=self.anywhere, offered=self.offered, asked=self.asked)


class _Discard(_Seen, frozen=True, kw_only=True):
    text: str


class _Typing(Struct, frozen=True):
    began_with: Version | None = None


class _PromptWanted(Struct, frozen=True):
    choice: str
    pick: int | None = None
    turn: int = 0
    revision: str = ""
    asked: str | None = None  # Keeps to this question.


class _Pointing(Struct, frozen=True):
    choice: str
    at: Point
    pick: int | None = None


class _Dragging(Struct, frozen=True):
    die: int
    at: Point


class _Stale(Exception):
    pass


_moves = Recent[Journey]()


def _taken(journey: Journey, asked: _Move) -> Journey:
    answer = asked.answer()
    return _moves.get((revision(journey), asked.choice, answer), lambda: take(journey, asked.choice, answer))


def _changed(name: str, seen: _Seen, change: Callable[[Journey], Journey]) -> Response:
    def checked(journey: Journey) -> Journey:
        # Checked under the save's lock, so that of two equal requests only one passes.
        if revision(journey) != seen.revision:
            raise _Stale
        return change(journey)

    save = shelved(name)
    try:
        journey = update_journey(save, checked)
    except _Stale:
        error = "This journey has moved on elsewhere, so that was not done. Here is where it stands."
        return reply({"error": error, "view": view(save, read_journey(save), seen.land)}, 409)
    except DiceNeeded as owed:
        return reply({"needs": owed.dice, "told": owed.told})
    if isinstance(seen, _Move) and (seen.draft or seen.slot):
        finish(save, seen.draft or seen.slot, seen.began_with, seen.text or "")
    return reply({"view": view(save, journey, seen.land, not seen.map_only)})


@routes.get("/journeys/<name>")
def show(name: str) -> Response:
    save = shelved(name)
    return reply({"view": view(save, read_journey(save), request.args.get("land", ""))})


@routes.get("/journeys/<name>/picture")
def whole_picture(name: str) -> Response:
    journey = read_journey(shelved(name))
    return reply({"revision": revision(journey), "picture": picture(journey, request.args.get("land", ""))})


@routes.get("/journeys/<name>/rules")
def rules(name: str) -> Response:
    return reply(engine.guide(read_journey(shelved(name))))


@routes.get("/journeys/<name>/revision")
def latest(name: str) -> Response:
    return reply({"revision": revision(read_journey(shelved(name)))})


@routes.post("/journeys/<name>/move")
def move(name: str) -> Response:
    asked = sent(_Move)
    return _changed(name, asked, lambda journey: _taken(journey, asked))


@routes.post("/journeys/<name>/undo")
def undo(name: str) -> Response:
    return _changed(name, sent(_Seen), lambda journey: sequels.undo(shelved(name), journey))


@routes.post("/journeys/<name>/redo")
def redo(name: str) -> Response:
    return _changed(name, sent(_Seen), engine.redo)


@routes.post("/journeys/<name>/discard")
def discard(name: str) -> Response:
    """Throws away undone words."""
    asked = sent(_Discard)
    return _changed(name, asked, lambda journey: engine.without_draft(journey, asked.text))


def _with_words(journey: Journey, asked: _Move) -> Journey:
    """Of a choice that rolls, as a camp does for the next day's weather, only the note is shown."""
    answer = replace(asked, throws=(), own_dice=True).answer()
    try:
        return take(journey, asked.choice, answer)
    except DiceNeeded:
        entry = take(journey, asked.choice, replace(answer, own_dice=False)).log[-1]
    notes = tuple(fact for fact in entry.facts if isinstance(fact, Noted))
    return replace(journey, log=(*journey.log, Entry(entry.choice, notes)))


@routes.post("/journeys/<name>/preview")
def preview(name: str) -> Response:
    """The page as it would be with these words. Nothing is saved, and no roll is given away."""
    asked, journey = sent(_Move), read_journey(shelved(name))
    try:
        if revision(journey) == asked.revision and engine.find(journey, asked.choice).words:
            written = _with_words(journey, asked)
            return reply({"picture": picture(written, asked.land), "misprint": misprint(written)})
    except SunbrightError:
        pass  # Half-typed words are often no answer yet. The move itself will say why.
    return reply({"picture": None})


@routes.post("/journeys/<name>/ahead")
def ahead(name: str) -> Response:
    """Works out a move that may come next, and gives any new land. No roll is given away."""
    asked, journey = sent(_Move), read_journey(shelved(name))
    gc.collect(0)  # Little and often, or a long collection would now and then fall on a move.
    if revision(journey) == asked.revision:
        with suppress(SunbrightError):  # The move itself will say why not.
            made = view_of(_taken(journey, asked), asked.land, not asked.map_only).picture
            return reply({"land": made.land, "land_key": made.land_key})
    return reply({})


@routes.post("/journeys/<name>/prompt")
def prompt(name: str) -> Response:
    asked, journey = sent(_PromptWanted), read_journey(shelved(name))
    if asked.revision and asked.revision != revision(journey):
        # The same number may now be another note's.
        return reply({"error": "This journey has moved on elsewhere. Here is where it stands."}, 409)
    choice = engine.find(journey, asked.choice)
    return reply(prompt_for(journey, choice, asked.pick, max(0, asked.turn), asked.asked))


@routes.post("/journeys/<name>/hit")
def hit(name: str) -> Response:
    """What a far note would be put on at a point."""
    asked, journey = sent(_Pointing), read_journey(shelved(name))
    place = with_pick(state_of(journey), engine.find(journey, asked.choice), asked.pick).place
    return reply({"hit": what_lies_at(journey, place, asked.at) if place else ""})


@routes.post("/journeys/<name>/landing")
def landing(name: str) -> Response:
    """Where a dragged die would come to rest."""
    asked, dice = sent(_Dragging), state_of(read_journey(shelved(name))).route.dice
    others = [(die.x, die.y) for n, die in enumerate(dice) if n != asked.die]
    return reply(Point(*snap((asked.at.x, asked.at.y), others)))


@routes.post("/journeys/<name>/draft")
def draft(name: str) -> Response:
    save = shelved(name)
    kept = keep(save, read_journey(save), sent(Unfinished), sent(_Typing).began_with)
    return reply({"kept": [one.id for one in kept]})
