"""The page's promises, over many seeds and any dice. `python -m sweeps.pages` runs far more."""

from math import dist
from random import Random

import pytest
import shapely
from msgspec.structs import replace

import sunbright
from sunbright.game.turn import take
from sunbright.pages.journey import plan_of
from sunbright.rules.choice import Answer
from sunbright.rules.route import Point
from sunbright.rules.state import state_of
from sunbright.scene.marks import Path, Text
from sunbright.scene.shapes import line
from sweeps.pages import inspect
from tests import audit


def test_thirty_seeds_keep_every_promise():
    results = [inspect(n) for n in range(30)]
    assert {result.seed: result.faults for result in results if result.faults} == {}
    assert sum(result.roomy for result in results) == 30
    assert sum(result.notes_page for result in results) <= 2


@pytest.mark.parametrize("n", [3091, 4108, 4223], ids=["thin estuary", "leader by a river", "slip by a name"])
def test_so_do_these_tight_corners(n):
    assert inspect(n).faults == []


@pytest.mark.parametrize("n", [145, 103, 14, 236], ids=["by a sea", "by a lake", "by an estuary", "crowded"])
def test_a_town_stands_by_its_die_and_a_clearing_by_its_road(n):
    journey = sunbright.new_journey(seed=f"sweep-{n}")
    plan, state = plan_of(journey), state_of(journey)
    for role, die in (("start", plan.dice[0]), ("end", plan.dice[-1])):
        assert dist((state.place(role).x, state.place(role).y), (die.x, die.y)) < 40
    for clearing, road in zip(plan.clearings, plan.roads, strict=True):
        assert shapely.box(*clearing.box).distance(shapely.LineString(road)) < 35


@pytest.mark.parametrize("n", range(6))
def test_layout_succeeds_wherever_the_dice_are_dragged(n):
    rng = Random(n)
    journey = take(sunbright.new_journey(seed=n, passages=6 - n % 3), "take-pack")
    corner = rng.choice([0, 210]), rng.choice([0, 148])
    for _ in range(14):
        x, y = corner if n % 2 else (rng.uniform(0, 210), rng.uniform(0, 110))
        journey = take(journey, "move-die", Answer(pick=rng.randrange(7 - n % 3), at=Point(x, y)))
    journey = sunbright.autoplay(journey)
    scenes = audit.scenes_of(journey)
    assert list(audit.map_faults(journey, scenes)) == []
    assert audit.words_lost(journey, scenes) == []


def test_the_audit_sees_each_kind_of_fault():
    journey = sunbright.new_journey(seed=3, passages=3)
    [scene], clearing = audit.scenes_of(journey), plan_of(journey).clearings[0]
    title = next(text for text in scene.texts() if text.size > 15)
    planted = {
        "small text": Text(60, 114, "a", "text", 6),
        "text by the fold": Text(99, 114, "fold", "text", 8),
        "text by the edge": Text(3, 114, "a", "text", 8),
        "text on text": replace(title, x=title.x + 1),
        "ink by the edge": Path([line((4, 50), (4, 60))], 0.3),
        "ink under text": Path([line((8, title.y - 2), (30, title.y - 2))], 0.2),
        "ink in writing space": Path(
            [line((clearing.x + 9, clearing.rule(1) + 2), (clearing.x + 12, clearing.rule(1) + 2))], 0.2
        ),
    }
    for fault, mark in planted.items():
        found = audit.map_faults(journey, [replace(scene, marks=[*scene.marks, mark])])
        assert any(one.startswith(fault) for one in found), fault
    assert len(list(audit.lands_missing(journey, audit.scenes_of(journey, land="none")[0]))) == 3
    assert audit.words_lost(journey, [replace(scene, marks=[])]) != []
