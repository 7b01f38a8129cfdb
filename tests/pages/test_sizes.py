"""Every size keeps the page's promises. `python -m sweeps.pages 1000 a5 pocket a7` runs far more seeds."""

from random import Random

import pytest

import sunbright
from sunbright.game.turn import take
from sunbright.rules.choice import Answer
from sunbright.rules.journey import OPTIONS
from sunbright.rules.route import Point
from sunbright.rules.state import state_of
from sunbright.scene.marks import Stamp
from sweeps.pages import inspect
from tests import audit
from tests.reading.page import from_pdf
from tests.zines import command_on, run

SMALL = ["pocket", "a7", "letter-mini"]
SPREADS = {"a5": (297, 210), "pocket": (178, 140), "a7": (148, 105)}


def drawn(scene):
    """The dice, towns and landmarks, each with where it lies as a share of the frame."""
    land = audit.land_of(scene)
    left, top, right, bottom = land.clip
    stamps = [one for one in (*scene.marks, *land.marks) if isinstance(one, Stamp)]
    return {
        (one.symbol.name, round((one.x - left) / (right - left), 3), round((one.y - top) / (bottom - top), 3))
        for one in stamps
    }


@pytest.mark.parametrize("size", ["a5", *SMALL])
def test_a_size_keeps_every_promise(size):
    results = [inspect(n, size != "a5", size) for n in (5, 6)]
    assert [(one.faults, one.roomy) for one in results] == [([], True)] * 2


@pytest.mark.parametrize("size", SPREADS)
def test_every_size_has_the_same_dice_and_places(size):
    journey = sunbright.new_journey(seed=52, passages=4, journal=True)
    usual, other = (drawn(audit.scenes_of(journey, size=one)[0]) for one in ("a6", size))
    kinds = ("die", *(place.kind for place in state_of(journey).places))
    wanted = {one for one in usual if one[0].startswith(kinds)}
    assert len(wanted) >= 5 + 2 + 1
    assert wanted <= other


def test_large_print_enlarges_every_word_and_changes_none():
    journey = sunbright.autoplay(sunbright.new_journey(seed=3, rules="expedition"))
    usual, large = (
        [text for scene in audit.scenes_of(journey, size=size) for text in scene.texts()]
        for size in ("a6", "a5")
    )
    assert [text.text for text in large] == [text.text for text in usual]
    assert [text.size for text in large] == pytest.approx([text.size * 148.5 / 105 for text in usual])


@pytest.mark.parametrize(("size", "journal"), [("a7", None), ("pocket", False)])
def test_a_small_page_loses_no_word_of_a_crowded_journey(size, journal):
    rng, long = Random(size), "the long way round by the drowned mill " * 3
    journey = sunbright.new_journey(
        seed=size, passages=6, title=long, traveller=long, names=[f"{n} {long[: n * 17]}" for n in range(6)]
    )
    journey = take(journey, "take-pack")
    for _ in range(8):
        journey = take(journey, "move-die", Answer(pick=rng.randrange(7), at=Point(0, 0)))
    journey = sunbright.autoplay(journey)
    scenes = audit.scenes_of(journey, size=size, journal=journal)
    assert list(audit.map_faults(journey, scenes, size)) == []
    assert audit.words_lost(journey, scenes) == []


@pytest.mark.parametrize("setup", [{"rules": "expedition"}, {"options": OPTIONS, "unnamed": True}])
def test_the_narrowest_pages_hold_any_rules(setup):
    size = "letter-mini"
    journey = sunbright.new_journey(seed=4, passages=6, **setup)
    assert list(audit.map_faults(journey, audit.scenes_of(journey, size=size), size)) == []


@pytest.mark.parametrize("size", ["a5", "a7"])
def test_each_front_takes_the_size(size, tmp_path):
    run(f"spread --seed 1 --land none --size {size} -o spread.pdf")
    run(f"play kept --seed 1 --auto --land none --size {size} -o play.pdf")
    run(f"render kept --land none --size {size} -o render.pdf")
    sunbright.render(sunbright.load("play.pdf"), "python.pdf", land="none", size=size)
    for name in ("spread", "play", "render", "python"):
        pdf = (tmp_path / f"{name}.pdf").read_bytes()
        assert {(round(page.width), round(page.height)) for page in from_pdf(pdf)} == {SPREADS[size]}
        assert f"--size {size}" in command_on(pdf)


@pytest.mark.parametrize(
    ("flags", "sheets"),
    [
        ("--size a7 --paper a4", [(297, 210)]),
        ("--size pocket --paper letter", [(216, 279)]),
        ("--size a5 --paper letter", [(279, 216)]),
        ("--size a5 --paper a4 --journal", [(297, 210)] * 2),
    ],
)
def test_spreads_take_as_few_sheets_as_hold_them(flags, sheets, tmp_path):
    run(f"spread --seed 1 --passages 2 --land none {flags} -o map.pdf")
    pages = from_pdf((tmp_path / "map.pdf").read_bytes())
    assert [(round(page.width), round(page.height)) for page in pages] == sheets
    assert all(
        5 < run.x < page.width - 5 and 5 < run.y < page.height - 5 for page in pages for run in page.runs
    )


def test_an_unknown_size_is_refused_with_those_there_are():
    with pytest.raises(sunbright.SunbrightError, match=r"Choose from: a6, a5, pocket, a7\.$"):
        sunbright.render(sunbright.new_journey(seed=1), "map.pdf", size="b5")
