import json
from itertools import pairwise

import pytest
from msgspec.structs import replace

import sunbright
from sunbright.game import week
from sunbright.game.week import check_linked, journey_after, mended_overnight
from sunbright.pages.zine.ledger import thing_rows, total_rows, week_ledger
from sunbright.publish.contents import from_seed
from sunbright.rules.errors import SunbrightError
from sunbright.rules.expedition.facts import Parted
from sunbright.rules.facts import Ended, Worn
from sunbright.rules.journey import Entry
from sunbright.rules.pack_words import parse_item
from sunbright.rules.state import state_of
from sunbright.scene.typeset import Typesetter
from tests.zines import bookmarks, run, words, zine


def days_of(policy, **setup):
    return [state_of(day) for day in from_seed({"seed": "w", **setup}, 7, policy, week=True).week]


def ending(journey, status, *facts):
    return replace(journey, log=(*journey.log, Entry("end", (*facts, Ended(status)))))


@pytest.mark.parametrize(
    ("dusk", "dawn"),
    [("sound sound", "sound sound"), ("gone worn worn", "gone sound worn"), ("gone gone", "worn gone")],
)
def test_a_night_mends_one_step_and_a_worn_thing_first(dusk, dawn):
    pack = [parse_item(f"rope, {wear}") for wear in dusk.split()]
    assert [item.wear for item in mended_overnight(pack)] == dawn.split()


@pytest.mark.parametrize("policy", [None, "spend"])
@pytest.mark.parametrize(
    "setup",
    [
        {},
        {"reverse": True, "setting": "alien", "options": ["wear"], "passages": 2},
        {"rules": "expedition", "items": ["stick", "bell"], "wayfinder": "bell", "might": 15, "passages": 2},
    ],
)
def test_each_day_starts_where_the_last_ended_with_its_pack(policy, setup):
    days = days_of(policy, **setup)
    assert [day.setup.day for day in days] == [1, 2, 3, 4, 5, 6, 7]
    assert len({day.title for day in days}) == 7
    for before, after in pairwise(days):
        assert after.route.dice[0].face == before.route.dice[0 if before.status == "turned-back" else -1].face
        assert after.setup.follows == before.title
        for kept in ("setting", "rules", "options", "expedition"):
            assert getattr(after.setup, kept) == getattr(before.setup, kept)
        assert list(after.start_pack) == mended_overnight(before.pack)
        assert after.setup.own_pack == bool(policy)


def test_the_ledger_follows_each_thing_through_the_week():
    first = sunbright.new_journey(seed=1, passages=1, items=["rope", "rope", "lamp, worn"])
    first = ending(first, "arrived", Worn(0, 1, "gone"))
    second = ending(journey_after(first, seed=2, passages=1, items=["hat"]), "arrived", Worn(0, 0, "worn"))
    days = [state_of(first), state_of(second)]
    assert [[*row[:4], row[-1]] for row in thing_rows(days)] == [
        ["rope", "sound", "sound", "worn", "sound to worn"],
        ["rope", "sound", "gone", "gone", "sound to gone"],
        ["lamp", "worn", "worn", "sound", "worn to sound"],
        ["hat", "sound", "", "sound", "no change"],
    ]
    assert total_rows(days)[-1][2:4] == ["lamp", ""]


def test_the_ledger_adds_up_and_loses_no_thing():
    things = [f"thing{n} with a long name" for n in range(20)]
    days = days_of("reroll", items=things, passages=1)
    rolls = [sum(map(len, day.rolls)) for day in days]
    assert total_rows(days)[0] == ["Rolls", "", *map(str, rolls), str(sum(rolls))]
    spreads = week_ledger(days, Typesetter())
    names = [t.text for scene in spreads for t in scene.texts() if t.font == "hand" and t.x < 30]
    assert len(spreads) > 1 and " ".join(names) == " ".join(things)


def test_an_expedition_goes_on_from_home_without_what_it_lost():
    setup = {"faces": [2, 5], "rules": "expedition", "mount": True, "might": 14}
    walked = sunbright.autoplay(sunbright.new_journey(seed=1, **setup))
    after = journey_after(ending(walked, "turned-back", Parted("mount", "hunger")), seed=2).setup
    assert (after.route.dice[0].face, after.expedition.mount, after.expedition.might) == (2, False, 14)


def test_new_rules_leave_the_old_ones_options_behind():
    first = ending(sunbright.new_journey(seed=1, passages=1, options=["wear"]), "arrived")
    assert journey_after(first, seed=2, rules="rove").setup.options == ()


@pytest.mark.parametrize(
    ("status", "setup", "says"),
    [(None, {}, "not finished"), ("dead", {}, "died"), ("arrived", {"faces": [1, 2]}, "must be 5")],
)
def test_what_cannot_be_followed(status, setup, says):
    first = sunbright.new_journey(seed=1, faces=[2, 5])
    with pytest.raises(SunbrightError, match=says):
        journey_after(ending(first, status) if status else first, **setup)


def test_a_played_week_skips_a_death_and_gives_up_on_a_doomed_traveller(monkeypatch):
    def play(journey, _policy):
        return ending(journey, "dead" if journey.setup.route.seed.startswith("x") else "arrived")

    monkeypatch.setattr(week, "autoplay", play)
    days = week.week_of(iter("axbcxxdefgh"), {"passages": 1}, "thrifty")
    assert "".join(day.setup.route.seed for day in days) == "abcdefg"
    check_linked(days)
    with pytest.raises(SunbrightError, match="died on 30 routes"):
        week.week_of(iter("x" * 99), {"passages": 1}, "thrifty")


def test_days_played_by_hand_bind_as_a_week_only_in_order():
    run("play mon --auto --seed 1 --passages 1 --land none --item lamp")
    run("play tue --auto --seed 2 --passages 1 --land none --after mon")
    mon, tue = (json.loads(run(f"show {name} --json")) for name in ("mon", "tue"))
    assert tue["dice"][0]["face"] == mon["dice"][-1]["face"]
    pdf = zine("mon tue --week --layout spreads")
    assert [title for title, _ in bookmarks(pdf)] == [
        "The week",
        mon["title"],
        tue["title"],
        "The week’s ledger",
    ]
    assert mon["title"] in words(pdf)[0] and "lamp" in words(pdf)[-1]
    with pytest.raises(SunbrightError, match="does not follow"):
        zine("tue mon --week")
