"""An expedition on paper: the signs on its map, its log and its rules."""

from collections import Counter
from functools import cache
from itertools import product

import numpy as np
import pytest
import shapely
from msgspec.structs import replace

import sunbright
from sunbright.game.auto import auto_moves
from sunbright.game.turn import take
from sunbright.pages.expedition import log, on_map
from sunbright.pages.journey import journey_scenes, plan_of
from sunbright.pages.style import PageStyle
from sunbright.rules.choice import Answer
from sunbright.rules.expedition import report
from sunbright.rules.expedition.facts import JOURNAL_KINDS
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.facts import Noted
from sunbright.rules.page_format import A6
from sunbright.rules.route import Point
from sunbright.rules.state import state_of
from sunbright.rules.text import NUMERALS
from sunbright.scene import lettering
from sunbright.scene.marks import Path, Stamp
from sunbright.scene.shapes import turned
from sunbright.scene.typeset import Typesetter

RULES = ("expedition", "rove", "crown-valor")
LONG_NAMES = [f"{'Wm' * 9}{n:02} of the Warm Marches" for n in range(25)]
TRAVELLERS = {
    "usual": {},
    "lost": {"wayfinder": "none", "passages": 6},
    "frail": {"might": 2, "supplies": 0, "dry_land": True, "passages": 4},
    "caver": {"faces": [3, 3, 3, 3, 3], "reverse": True, "setting": "alien"},
    "dwarf": {"ancestry": "dwarf", "might": 20, "armour": "leather", "helmet": True, "shield": True}
    | {"supplies": 10, "coins": 250, "weather": False, "dry_land": True, "wayfinder": "none"},
    "hoarder": {"items": [f"{name}, tiny" for name in LONG_NAMES[3:]] + LONG_NAMES[:3]}
    | {"names": LONG_NAMES[:3], "title": "W" * 200, "passages": 3},
}
CASES = list(product(RULES, TRAVELLERS))


@cache
def stages(rules, who):
    """Blank, half played and finished."""
    blank = sunbright.new_journey(seed=f"{rules} {who}", rules=rules, **TRAVELLERS[who])
    moves = list(auto_moves(blank))
    return blank, moves[len(moves) * 2 // 3], moves[-1]


def rules_of(journey, page=A6):
    state = state_of(journey)
    return log.PAGES.rules(state, log.PAGES.meets(state), page, Typesetter())


def log_of(journey, page=A6):
    return log.PAGES.after_map(state_of(journey), page, Typesetter())


def printed(scenes, font=None):
    return [text.text.strip() for scene in scenes for text in scene.texts() if font in (None, text.font)]


def stamped(marks):
    return Counter(mark.symbol.name for mark in marks if isinstance(mark, Stamp))


def signs_of(journey):
    return on_map.map_marks(state_of(journey), plan_of(journey), Typesetter())


def outline(text, below=0.12):
    return shapely.Polygon(lettering.outline(text, 0.6, below, 0.05))


def ink(mark):
    if isinstance(mark, Path):
        return [shapely.LineString(np.vstack([one, one[: mark.closed]])) for one in mark.lines]
    points = np.concatenate([one for path in mark.symbol.paths for one in path.lines])
    return [shapely.MultiPoint(turned(points * mark.scale, mark.turn, mark.x, mark.y)).convex_hull]


def check_printable(scene):
    texts = [text for text in scene.texts() if text.text.strip()]
    boxes = [outline(text) for text in texts]
    assert all(text.size >= 6.5 for text in texts)
    tree, fold = (
        shapely.STRtree(boxes),
        shapely.box(scene.width / 2 - 4, 0, scene.width / 2 + 4, scene.height),
    )
    assert [texts[n].text for n in tree.query(fold, "intersects")] == []
    assert [(texts[a].text, texts[b].text) for a, b in tree.query(boxes, "intersects").T if a < b] == []
    drawn = [mark for mark in scene.marks if isinstance(mark, Path | Stamp)]
    left, top, right, bottom = shapely.total_bounds([*boxes, *(one for mark in drawn for one in ink(mark))])
    assert min(left, top, scene.width - right, scene.height - bottom) >= 5.2
    numbered = ("heart", "sunrise", "sunrise-spent")  # These are drawn round their numbers.
    others = [mark for mark in drawn if not isinstance(mark, Stamp) or mark.symbol.name not in numbered]
    bodies = shapely.STRtree([outline(text, below=0) for text in texts])
    struck = bodies.query([one for mark in others for one in ink(mark)], "intersects")[1]
    assert [texts[n].text for n in struck] == []


def with_notes(journey, words_for):
    def reworded(fact):
        journal = isinstance(fact, Noted) and fact.kind in JOURNAL_KINDS
        return replace(fact, text=words_for(fact)) if journal else fact

    entries = (replace(entry, facts=tuple(map(reworded, entry.facts))) for entry in journey.log)
    return replace(journey, log=tuple(entries))


def check_journal_whole(journey):
    written = "".join("".join(printed(log_of(journey), "hand")).split())
    notes = [note.text for note in state_of(journey).notes if note.kind in JOURNAL_KINDS and note.text]
    assert notes
    assert "".join("".join(notes).split()) in written


@pytest.mark.parametrize(("rules", "who"), CASES)
def test_a_log_is_printable_at_every_stage(rules, who):
    for journey in stages(rules, who):
        for scene in log_of(journey) + rules_of(journey):
            check_printable(scene)


@pytest.mark.parametrize(("rules", "who"), CASES)
def test_a_log_holds_the_journal_the_ledger_and_the_reckoning(rules, who):
    journey = stages(rules, who)[-1]
    check_journal_whole(journey)
    trek, written = Trek(state_of(journey)), "".join("".join(printed(log_of(journey), "hand")).split())
    rows = [
        f"{change.day}{NUMERALS[change.passage]}{change.cause}{report.what_changed(change)}{change.balance}"
        for change in trek.changes
        if len(change.what) < 20
    ]
    accounts = [report.account(trek, name) for name in report.resources_in_play(trek)]
    for words in (*rows, *accounts, report.ending(trek)):
        assert "".join(words.split()) in written
    assert any(f"food worth {report.gold(trek)} gold" in words for words in printed(log_of(journey)))


@pytest.mark.parametrize(
    "words",
    [" ".join(f"word{n}" for n in range(600)), "m" * 500, "Verse.\n\n" * 30 + "End.", "*a* <b> & café"],
    ids=["600 words", "one long word", "blank lines", "markup"],
)
def test_notes_of_any_length_are_printed_whole(words):
    journey = with_notes(stages("expedition", "usual")[-1], lambda note: words)
    check_journal_whole(journey)
    for scene in log_of(journey)[:3]:
        check_printable(scene)


def test_no_length_of_note_loses_a_word_at_the_foot_of_a_page():
    for length in range(1, 120, 7):
        text = " ".join(f"w{n}" for n in range(length))
        check_journal_whole(with_notes(stages("rove", "usual")[-1], lambda note, text=text: text))


def test_an_encounter_with_no_words_is_still_told():
    journey = with_notes(stages("rove", "lost")[-1], lambda note: "")
    met = Counter(kind for day in Trek(state_of(journey)).days for kind in day.met)
    told = " ".join(printed(log_of(journey), "italic")).lower()
    assert met
    assert {kind: told.count(kind) for kind in met} == met


@pytest.mark.parametrize("size", [(148.5, 210), (89, 140), (74, 105)])
def test_the_log_and_the_rules_take_the_size_of_the_page(size):
    page = replace(A6, page_width=size[0], height=size[1])
    for journey in stages("expedition", "caver"):
        for scene in log_of(journey, page) + rules_of(journey, page):
            assert (scene.width, scene.height) == (page.width, page.height)
            check_printable(scene)


@pytest.mark.parametrize(("rules", "who"), CASES)
def test_the_tracks_show_might_and_days(rules, who):
    for journey in stages(rules, who):
        trek, signs = Trek(state_of(journey)), stamped(log_of(journey)[0].marks)
        assert (signs["heart"], signs["heart-lost"]) == (trek.now.might, trek.start.might - trek.now.might)
        skies = Counter(f"sky-{day.weather}" for day in trek.days if not day.homeward)
        drawn = {name: count for name, count in signs.items() if name.startswith("sky-")}
        assert drawn == skies or not trek.days


@pytest.mark.parametrize("rules", RULES)
def test_only_a_blank_expedition_gets_the_rules(rules):
    blank, half, _ = stages(rules, "usual")
    with_rules, without = (
        journey_scenes(blank, PageStyle(land="none"), Typesetter(), n) for n in (True, False)
    )
    assert len(with_rules) == len(without) + 1
    assert printed(with_rules[-1:]) == printed(rules_of(blank))
    assert rules_of(half) == []


@pytest.mark.parametrize(("rules", "who"), CASES)
def test_a_blank_map_shows_every_leg_and_cave(rules, who):
    blank = stages(rules, who)[0]
    wanted = Counter()
    for passage in sunbright.summary(blank)["expedition"]["ground"]:
        wanted += Counter({f"leg-{passage['terrain']}": passage["legs"], "cave": int(passage["cave"])})
    assert stamped(signs_of(blank)) == wanted


def check_signs_clear(journey):
    plan, signs = plan_of(journey), signs_of(journey)
    shapes = [ink(sign)[0] for sign in signs]
    words = [
        outline(text) for text in journey_scenes(journey, PageStyle(land="none"), Typesetter())[0].texts()
    ]
    writing = [shapely.box(*one.box) for one in (*plan.clearings, *plan.spots) if one]
    assert not shapely.STRtree(words + writing).query(shapes, "intersects").size
    centres = shapely.points([(sign.x, sign.y) for sign in signs])
    assert shapely.distance(centres, shapely.MultiLineString(plan.roads)).max() < 0.1
    assert np.sort(shapely.distance(centres[:, None], centres), axis=1)[:, 1:].min(initial=9) > 2.9


@pytest.mark.parametrize(("rules", "who"), CASES)
def test_signs_keep_to_the_road_and_meet_no_words(rules, who):
    blank, _, finished = stages(rules, who)
    check_signs_clear(finished)
    places = [{(sign.x, sign.y) for sign in signs_of(one)} for one in (blank, finished)]
    assert places[0] <= places[1]


def test_signs_find_room_between_dice_dragged_close():
    journey = sunbright.new_journey(seed=1, rules="expedition", faces=[4, 4, 4, 4], wayfinder="none")
    for die, (x, y) in enumerate(((30, 30), (60, 30), (60, 60), (30, 75))):
        journey = take(journey, "move-die", Answer(pick=die, at=Point(x, y)))
    check_signs_clear(journey)
    check_signs_clear(sunbright.autoplay(journey))


def test_a_played_map_marks_camps_strays_and_a_death():
    seen = Counter()
    for rules, who in CASES:
        journey = stages(rules, who)[-1]
        trek, signs = Trek(state_of(journey)), stamped(signs_of(journey))
        dead = state_of(journey).status == "dead"
        camps = {day.camp for day in trek.days if day.camp} - ({trek.spot} if dead else set())
        assert signs["grave"] == dead
        assert bool(camps) <= signs["tent"] <= len(camps)
        assert signs["stray"] <= sum(len(day.strays) for day in trek.days)
        seen += signs
    assert all(seen[name] for name in ("grave", "tent", "stray", "cave"))
