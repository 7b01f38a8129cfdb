"""Everything that the play page shows, read off the engine."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct
from msgspec.structs import astuple, replace

from sunbright.game.far_notes import misprint
from sunbright.game.suggest import suggest
from sunbright.pages.journey import plan_of
from sunbright.rules import engine
from sunbright.rules.asides import with_pick
from sunbright.rules.choice import Choice, Gauge, MapPoint, Situation, Words
from sunbright.rules.drafts import question_id, undone_pick
from sunbright.rules.expedition.facts import Pressed
from sunbright.rules.facts import Rolled, Status, Turned
from sunbright.rules.guide import Term
from sunbright.rules.journal import ends
from sunbright.rules.journey import Draft, Journey
from sunbright.rules.ledger import ledger
from sunbright.rules.page_format import A6
from sunbright.rules.procedure import Chapter, procedure_of
from sunbright.rules.route import Die, Point
from sunbright.rules.state import State, state_of
from sunbright.rules.text import NUMERALS
from sunbright.rules.vocabulary import ChoiceId
from sunbright.store.campaign_file import campaign_path
from sunbright.store.shelf import revision
from sunbright.web.drafts import Unfinished, open_questions, stamp, unfinished_in
from sunbright.web.picture import Picture, picture
from sunbright.web.put_back import remember
from sunbright.web.recent import Recent

_MOST_QUESTIONS = 45


class Prompt(Struct, frozen=True):
    """A request for words. `ready` starts in the box, as the player's own; `idea` is only offered.

    `ready` is `restored` from an undo, or else is the present wording of what the prompt `rewords`.
    `at` and `on` are where the words start out, if they have a `place`. `asked` goes back with the answer.
    """

    slot: str
    passage: int
    pick: int | None
    question: str
    asked: str
    ready: str
    restored: bool
    rewords: bool
    idea: str
    turn: int
    place: MapPoint | None
    at: Point | None
    on: int | None


class News(Struct, frozen=True):
    """The last thing that the game said, which is `fresh` until play moves on."""

    told: tuple[str, ...] = ()
    faces: tuple[int, ...] = ()
    fresh: bool = False


class NoteView(Struct, frozen=True):
    pick: int
    text: str
    question: str


class PlaceView(Struct, frozen=True):
    label: str
    role: str


class PassageView(Struct, frozen=True):
    numeral: str
    name: str
    difficulty: str
    crossed: bool
    rolls: list[int]
    notes: list[NoteView]


class RecentNote(Struct, frozen=True):
    numeral: str
    text: str


class PageSize(Struct, frozen=True):
    """A spread and its map's frame, in mm."""

    width: float
    height: float
    frame: tuple[float, float, float, float]


class SetAside(Draft, frozen=True):
    """`choice` and `pick` open the box that offers these words, if one does."""

    choice: ChoiceId | None = None
    pick: int | None = None


class View(Struct, frozen=True, kw_only=True):
    """Half-typed words are `drafts` while their question stands, and `strays` once it has gone.

    `set_aside` are the save's own drafts, but for those that redo alone has a place for.
    `invitation` is the aside to open after a move, if its moment has come.
    """

    revision: str
    stamp: str
    title: str
    ends: str
    errand: str
    places: list[PlaceView]
    invitation: ChoiceId | None
    status: Status
    campaign: str | None
    situation: Situation
    gauges: tuple[Gauge, ...]
    lines: list[str]
    lessons: list[Term]
    days: list[Chapter]
    news: News
    misprint: str
    choices: list[Choice]
    asides: list[Choice]
    prompts: dict[ChoiceId, Prompt]
    drafts: list[Unfinished]
    strays: list[Unfinished]
    set_aside: list[SetAside]
    can_undo: bool
    can_redo: bool
    picture: Picture
    page: PageSize
    seed: str
    dice: tuple[Die, ...]
    marker: list[float]
    passages: list[PassageView]
    latest: list[RecentNote]
    ledger: list[tuple[str, str, str, str]]


def prompt_for(
    journey: Journey, choice: Choice, pick: int | None = None, turn: int = 0, asked: str | None = None
) -> Prompt | None:
    """With `asked`, the idea is the next that answers that question."""
    state = state_of(journey)
    if choice.pick and all(pick != one.value for one in choice.pick.among):
        pick = undone_pick(journey, state, choice)
        pick = choice.pick.suggested if pick is None else pick
    choice = with_pick(state, choice, pick)
    if (words := choice.words) is None:
        return None
    first = suggest(journey, words)
    ready = first.text if first.restored else words.current
    idea = suggest(journey, words, turn) if turn else first
    if idea.text == ready:
        idea = suggest(journey, words, turn := turn + 1)
    last_turn = turn + _MOST_QUESTIONS
    while asked not in (None, idea.asked) and turn < last_turn:
        idea = suggest(journey, words, turn := turn + 1)
    if asked not in (None, idea.asked):
        idea, turn = first, 0
    placed = first.draft or (None if words.note is None else state.notes[words.note])
    return Prompt(
        slot=question_id(state, words),
        passage=words.passage,
        pick=pick,
        question=idea.question,
        asked=idea.asked,
        ready=ready,
        restored=first.restored,
        rewords=words.kind in ("edit", "rename", "place"),
        idea="" if idea.text == ready else idea.text,
        turn=turn,
        place=choice.place,
        at=placed.at if placed and choice.place else None,
        on=placed.on if placed and choice.place else None,
    )


def _news(journey: Journey) -> News:
    fresh = True
    for entry in reversed(journey.log):
        if entry.told:
            rolls = [fact for fact in entry.facts if isinstance(fact, Rolled | Turned | Pressed)]
            return News(entry.told, (rolls[-1].faces or ()) if rolls else (), fresh)
        fresh = fresh and entry.then is None
    return News()


def _passages(state: State) -> list[PassageView]:
    return [
        PassageView(
            numeral=NUMERALS[n],
            name=state.names[n],
            difficulty=f"{state.setup.setting.difficulty_word} {difficulty}",
            crossed=n in state.ways,
            rolls=[roll.total for roll in state.rolls[n]],
            notes=[
                NoteView(pick, note.text, state.asked(note))
                for pick, note in enumerate(state.notes)
                if note.passage == n and note.text
            ],
        )
        for n, difficulty in enumerate(state.route.difficulties)
    ]


def _set_aside(journey: Journey, questions: Mapping[str, tuple[Choice, int | None, Words]]) -> list[SetAside]:
    redone = {getattr(fact, "text", "") for entry in journey.undone for fact in entry.facts}
    latest = {draft.question: draft for draft in journey.drafts}
    found = {}
    for draft in journey.drafts:
        words = SetAside(*astuple(draft))
        if latest[draft.question] is draft and (asked := questions.get(draft.question)):
            words = replace(words, choice=asked[0].id, pick=asked[1], passage=asked[2].passage)
        if words.choice or draft.text not in redone:
            found[draft.text] = words
    return list(found.values())


def _read_off(journey: Journey, shown: Picture) -> View:
    state, situation = state_of(journey), engine.situation(journey)
    choices, asides = engine.choices(journey), engine.asides(journey)
    prompts = {
        one.id: prompt for one in (*asides, *choices) if one.words and (prompt := prompt_for(journey, one))
    }
    return View(
        revision=revision(journey),
        stamp=stamp(journey),
        title=state.label,
        ends=ends(state),
        errand=state.errand,
        places=[PlaceView(place.label, place.role) for place in state.places],
        invitation=invited.id if (invited := engine.invitation(journey)) else None,
        status=state.status,
        campaign=campaign_path(tie.name).stem if (tie := state.setup.campaign) else None,
        situation=situation,
        gauges=situation.gauges,
        lines=situation.lines_beside_gauges,
        lessons=engine.lessons(journey),
        days=procedure_of(state.setup.rule_set).diary(state, journey.log),
        news=_news(journey),
        misprint=misprint(journey),
        choices=choices,
        asides=asides,
        prompts=prompts,
        drafts=[],
        strays=[],
        set_aside=[],
        can_undo=bool(journey.log),
        can_redo=bool(journey.undone),
        picture=shown,
        page=PageSize(A6.width, A6.height, A6.frame),
        seed=state.route.seed,
        dice=state.route.dice,
        marker=[float(mm) for mm in plan_of(journey).point_at(situation.along)],
        passages=_passages(state),
        latest=[RecentNote(NUMERALS[one.passage], one.text) for one in state.notes[::-1] if one.text],
        ledger=[(row.item, row.start, row.end, row.cost) for row in ledger(state)],
    )


_views = Recent[View]()


def view_of(journey: Journey, land_held: str = "", whole: bool = True) -> View:
    """All that follows from the journey alone, which leaves out the drafts."""
    shown = picture(journey, land_held, whole)
    return replace(_views.get(revision(journey), lambda: _read_off(journey, shown)), picture=shown)


def view(save: Path, journey: Journey, land_held: str = "", whole: bool = True) -> View:
    remember(save, journey)
    read, drafts = view_of(journey, land_held, whole), unfinished_in(save, journey)
    questions = open_questions(journey) if drafts or journey.drafts else {}
    # Reversing the route gives a Passage another number.
    standing = [
        replace(draft, pick=asked[1], passage=asked[2].passage)
        for draft in drafts
        if (asked := questions.get(draft.slot))
    ]
    return replace(
        read,
        drafts=standing,
        strays=[draft for draft in drafts if draft.slot not in questions],
        set_aside=_set_aside(journey, questions),
    )
