"""What a blank expedition tells a player who has only a pencil."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

import sunbright
from sunbright.pages.expedition import pack, worked_day
from sunbright.pages.expedition.topics import topics_of
from sunbright.pages.journey import journey_scenes
from sunbright.pages.style import PageStyle
from sunbright.publish.contents import from_journeys
from sunbright.publish.extras import before_maps, rules_met
from sunbright.rules.expedition import march, pool
from sunbright.rules.expedition.travel import delve_hours
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.rule_sets import RULE_SETS
from sunbright.rules.state import state_of
from sunbright.scene.marks import Path as Lines
from sunbright.scene.marks import Stamp
from sunbright.scene.typeset import Typesetter
from sunbright.tables.builtin import tables_under
from tests.expeditions import set_out
from tests.pages import test_map_facts as on_map
from tests.pages.test_expedition import RULES, log_of, printed, rules_of, stages
from tests.reading import log

NO_CAVE, CAVE = [1, 3, 4], [3, 3, 4]
TERMS = (
    "Delve",
    "torch",
    "Search",
    "Press",
    "forage",
    "points",
    "mount",
    "Hazard",
    "fog",
    "Protection",
    "harsh",
)


def blank(rules="expedition", seed=1, **setup):
    return sunbright.new_journey(seed=seed, rules=rules, **setup)


def words_on(scenes):
    return " ".join(printed(scenes))


@pytest.mark.parametrize(
    ("setup", "met"),
    [
        ({"faces": NO_CAVE}, "Press forage points Hazard fog harsh"),
        (
            {"faces": CAVE, "armour": "chain"},
            "Delve torch Search Press forage points Hazard fog harsh Protection",
        ),
        ({"faces": CAVE, "rules": "rove", "mount": True}, "Press forage mount Hazard fog harsh"),
        ({"faces": NO_CAVE, "rules": "rove", "dry_land": True, "weather": False}, "Press Hazard"),
        ({"faces": NO_CAVE, "rules": "crown-valor", "weather": False}, "points"),
        ({"faces": CAVE, "rules": "crown-valor"}, "Delve torch Search points Hazard fog harsh"),
    ],
)
def test_no_page_names_a_rule_that_cannot_be_met(setup, met):
    journey = blank(**setup)
    chart, *_ = journey_scenes(journey, PageStyle(land="none"), Typesetter())
    everywhere = words_on([chart, *log_of(journey), *rules_of(journey)]).replace(
        journey.setup.route.title, ""
    )
    for words in (words_on(rules_of(journey)), everywhere):
        assert {term for term in TERMS if re.search(rf"\b{term}(es)?\b", words)} == set(met.split())
    assert not re.search("[*{″]|container", everywhere)


def test_every_rule_at_once_fits_one_spread():
    journey = blank(faces=[1, 1, 5, 5], mount=True, armour="leather", dry_land=True)
    (scene,) = rules_of(journey)
    assert min(text.size for text in scene.texts()) >= 7.4
    assert re.search("1 Dawn .* 2 Travel .* 3 Cross .* 4 Camp .* A WORKED DAY", words_on([scene]))


def test_the_worked_day_is_what_the_rules_make_of_its_dice(monkeypatch):
    topics = topics_of(Trek(state_of(blank())))
    told = worked_day.worked_day(RULE_SETS["expedition"], topics)
    assert list(told) == [1, 2, 3, 4]
    assert "4 dice make 13, needing 7: a leg" in told[2] and "has Might 9" in told[2]
    assert "3 Supplies are left" in told[4]
    assert "Marches, with 3 points" in worked_day.worked_day(RULE_SETS["crown-valor"], topics)[2]
    monkeypatch.setattr(march, "POINTS", 2)
    assert "with 2 points" in worked_day.worked_day(RULE_SETS["crown-valor"], topics)[2]


def column_for(table, might, slots):
    def holds(span, number):
        least, *most = map(int, re.findall(r"\d+", span))
        return least <= number <= max([least, *most])

    (row,) = [row for name, row in table.items() if name.startswith("Slots") and holds(name, might)]
    (column,) = [n for n, span in enumerate(row) if holds(span, slots)]
    return column


@pytest.mark.parametrize("ancestry", ["human", "dwarf"])
def test_the_pack_table_gives_the_day_that_the_rules_give(ancestry):
    seen = set()
    for might in (2, 8, 9, 13, 20):
        start = set_out((3, 3), (3,), might=20, ancestry=ancestry, torches=0).trek
        table = {name: row for name, *row in pack.load_table(start)}
        for supplies in range(0, start.load.most - 2):
            start.now = replace(start.now, might=might, supplies=supplies)
            start.departed = False  # So that the pack is weighed afresh.
            if start.load.room < 0:
                break
            column = column_for(table, might, start.load.used)
            dice = str(start.dice) if start.load.move > 3 else "none"
            found = [
                table[name][column] for name in ("Points to March", "Dice to Press", "Torches to Delve I")
            ]
            assert found == [str(start.points), dice, str(delve_hours(start))]
            seen.add(dice)
    assert seen == {str(pool.pool_size(False, False)), str(pool.pool_size(False, True)), "none"}


def test_the_printed_pack_table_and_the_armour_that_overrides_it():
    _, _, further = on_map.drawn(
        blank(faces=NO_CAVE, armour="plate", items=["tent, 3 slots", "map"], supplies=1)
    )
    assert log.load_table(further) == {
        "You are": ["Light", "Slow", "Crawling"],
        "Slots, at Might 9–11": ["0–12", "13–15", "16–18"],
        "Slots, at Might 3–8": ["0–9", "10–12", "13–15"],
        "Slots, at Might 1–2": ["0–6", "7–9", "10–12"],
        "Points to March": ["3", "2", "2"],
        "Dice to Press": ["4", "3", "none"],
    }
    words = " ".join(run.text for run in further[0].runs)
    for sentence in ("wayfinder: map.", "tent fills 3 slots", "armour fills 9 slots", "you are Slow at best"):
        assert sentence in words


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("who", ["usual", "lost", "caver", "hoarder"])
def test_each_day_has_two_lines_that_a_pencil_fits(rules, who):
    journey, days = stages(rules, who)[0], []
    for scene in log_of(journey):
        for mark in scene.marks:
            if isinstance(mark, Stamp) and mark.symbol.name == "sunrise":
                days.append([mark.y])
            elif days and isinstance(mark, Lines) and mark.dash and len(days[-1]) < 3:
                assert mark.lines[0][1, 0] - mark.lines[0][0, 0] > 90
                days[-1].append(mark.lines[0][0, 1])
    assert len(days) == sunbright.summary(journey)["expedition"]["season"]
    assert min(min(first - sun, second - first) for sun, first, second in days) > 5.1


def test_the_log_tells_the_errand_and_asks_about_the_places():
    journey = blank(seed=52)
    state, words = state_of(journey), words_on(log_of(journey))
    assert f"From {state.place('start').name} to {state.place('end').name}" in words
    for wanted in (
        state.errand,
        state.opening,
        state.closing,
        state.questions(0).afar,
        state.questions(1).afar,
    ):
        assert wanted and wanted in words


def test_a_usual_route_with_a_cave_keeps_its_log_to_one_spread():
    (scene,) = log_of(blank(seed=28866, faces=[2, 4, 4, 6, 1]))
    errand = next(text for text in scene.texts() if text.text == "ERRAND")
    lines = [mark.lines[0][0] for mark in scene.marks if isinstance(mark, Lines) and mark.dash]
    assert any(x == errand.x and 5 < y - errand.y < 14 for x, y in lines)


@pytest.mark.parametrize("base", ["wayfarer", "alien"])
def test_encounters_are_prompted_from_the_setting_and_the_land(base):
    journey = blank(faces=NO_CAVE, setting=base)
    lines, lands = set(printed(log_of(journey))), journey.setup.route.lands
    for use, count in (("enemy", 6), ("stranger", 6), *((f"hazard.{n}", 3 * lands.count(n)) for n in lands)):
        assert len({row.text for row in tables_under(base, use)[use]} & lines) == count


def test_a_players_own_encounters_are_printed_whole(tmp_path):
    long = "A tax collector, " + "and his clerk, " * 12 + "on *stilts*."
    (tmp_path / "mine.toml").write_text(f'enemy = ["{long}", "Geese."]', encoding="utf-8")
    words = words_on(log_of(blank(setting=str(tmp_path / "mine.toml"))))
    assert long in words and "Geese." in words


def test_a_format_1_journey_gains_no_story_words():
    played = sunbright.load(Path(__file__).parents[1] / "saves" / "v1-expedition-arrived.json")
    scenes = log_of(replace(played, log=()))
    rows = {
        row.text
        for use in ("hazard", "enemy", "stranger")
        for t in tables_under("wayfarer", use).values()
        for row in t
    }
    assert "Enemy." in words_on(scenes)
    assert not rows & set(printed(scenes))
    assert not re.search("ERRAND|FAR OFF|From ", words_on(scenes))


@pytest.mark.parametrize(("routes", "delves"), [((NO_CAVE, CAVE), True), ((NO_CAVE, NO_CAVE), False)])
def test_a_zine_prints_once_the_rules_that_any_of_its_maps_can_meet(routes, delves):
    journeys = [blank(seed=n, faces=faces) for n, faces in enumerate(routes)]
    met = [*map(rules_met, journeys), rules_met(blank("rove", mount=True))]
    (scenes,) = before_maps(from_journeys(journeys), met, PageStyle(), Typesetter()).values()
    assert ("Delve" in words_on(scenes)) == delves
    assert not re.search(r"\bmount", words_on(scenes))
