"""Hazards, enemies, strangers and caves, rule by rule."""

import pytest

from sunbright.rules.errors import SunbrightError
from tests.expeditions import ENEMY, FOG, HAZARD, MILD, QUIET_HOUR, STRANGER, set_out

CAVE = (2, 2, 1)
UNSURPRISED = UNSEEN = "6"


def facing(kind, *throws, aim="press", **setup):
    return set_out(**setup).do(aim, "6", kind, *throws)


@pytest.mark.parametrize(
    ("setup", "best"), [({}, 2), ({"focus": 8}, 1), ({"focus": 13}, 3), ({"focus": 13, "senses": 2}, 5)]
)
def test_a_hazard_that_is_noticed_costs_nothing(setup, best):
    assert set(facing(HAZARD, str(best), **setup).offered) == {"go-on"}
    assert set(facing(HAZARD, str(best + 1), **setup).offered) == {"brave", "spend"}


def test_a_hazard_takes_a_step_of_wear_or_a_might_save_and_armour_is_no_help():
    assert facing(HAZARD, UNSEEN).do("spend", pick=2).wear == ["sound", "sound", "worn"]
    assert facing(HAZARD, UNSEEN).do("brave", "11").now.might == 11
    assert facing(HAZARD, UNSEEN, armour="leather").do("brave", "12", "4").now.might == 7


def test_a_save_always_passes_on_1_and_fails_on_20():
    assert facing(HAZARD, UNSEEN, might=1).do("brave", "1").now.might == 1
    assert facing(HAZARD, UNSEEN, might=20).do("brave", "20", "1").now.might == 19


@pytest.mark.parametrize(("focus", "best"), [(8, 3), (10, 2), (13, 1)])
def test_the_focused_are_surprised_less(focus, best):
    assert facing(ENEMY, str(best), "3", focus=focus).now.might == 8
    assert set(facing(ENEMY, str(best + 1), focus=focus).offered) == {"hide", "sneak"}


@pytest.mark.parametrize(
    ("gear", "lost"),
    [
        ({}, 3),
        ({"helmet": True}, 3),
        ({"shield": True}, 3),
        ({"helmet": True, "shield": True}, 2),
        ({"armour": "leather"}, 2),
        ({"armour": "chain"}, 1),
        ({"armour": "plate"}, 0),
        ({"armour": "plate", "helmet": True, "shield": True}, 0),
    ],
)
def test_armour_lessens_a_blow(gear, lost):
    assert facing(ENEMY, "1", "3", might=20, torches=0, **gear).now.might == 20 - lost


@pytest.mark.parametrize(
    ("setup", "hide", "sneak"),
    [
        ({}, 2, 2),
        ({"dexterity": 13}, 2, 3),
        ({"dexterity": 8}, 2, 1),
        ({"armour": "leather"}, 2, 2),
        ({"armour": "chain"}, 1, 1),
        ({"ancestry": "halfling"}, 3, 3),
    ],
)
def test_what_helps_hiding_and_sneaking(setup, hide, sneak):
    for verb, best in (("hide", hide), ("sneak", sneak)):
        assert "not seen" in facing(ENEMY, UNSURPRISED, **setup).do(verb, str(best)).told
        assert "found" in facing(ENEMY, UNSURPRISED, **setup).do(verb, str(best + 1), "1").told


def test_a_full_pack_loses_a_dexterity_bonus():
    outing = set_out(might=9, dexterity=13, supplies=10).do("press", "6", ENEMY, "1", "1").do("go-on")
    assert outing.do("press", "6", ENEMY, UNSURPRISED).offered["sneak"].detail.startswith("1 in 3")


def test_sneaking_gains_the_leg_or_hurts_one_more_than_hiding():
    assert facing(ENEMY, UNSURPRISED).do("hide", "1").trek.leg == 0
    assert facing(ENEMY, UNSURPRISED).do("sneak", "1").trek.leg == 1
    assert facing(ENEMY, UNSURPRISED).do("hide", "6", "4").now.might == 7
    assert facing(ENEMY, UNSURPRISED).do("sneak", "6", "4").now.might == 6


def test_a_leg_gained_by_sneaking_can_still_go_astray():
    assert facing(ENEMY, UNSURPRISED, sky=FOG).do("sneak", "1", "20", "1").trek.leg == 0


def test_a_forager_has_no_leg_to_sneak_for():
    assert set(facing(ENEMY, UNSURPRISED, aim="forage").offered) == {"hide"}


def test_a_blow_takes_no_more_might_than_there_is_and_the_place_is_kept():
    outing = facing(ENEMY, "1", "6", might=3).do("death", text="Tell them.")
    assert outing.summary["resources"]["might"] == {"start": 3, "gained": 0, "lost": 3, "end": 0}
    assert f"Killed on day 1, at {outing.summary['passages'][0]['name']}" in outing.shown


def test_a_stranger_sells_up_to_three_supplies_at_a_coin_each():
    bought = facing(STRANGER).do("buy", number=3).now
    assert (bought.supplies, bought.coins) == (7, 7)
    with pytest.raises(SunbrightError, match="Give 0 to 3"):
        facing(STRANGER).do("buy", number=4)
    assert facing(STRANGER, coins=2).offered["buy"].number.most == 2
    assert set(facing(STRANGER, coins=0).offered) == {"go-on"}


def test_a_stranger_waits_while_you_make_room():
    outing = set_out(might=9, supplies=10).do("press", "6", ENEMY, "1", "1").do("go-on")
    assert set(outing.do("press", "6", STRANGER).offered) == {"go-on", "drop"}
    assert outing.do("drop").offered["buy"].number.most == 1


def test_a_delve_burns_a_torch_an_hour_skips_the_crossing_and_ends_the_day():
    outing = set_out(CAVE, (4, 4), sky=FOG, wayfinder="none").do("delve", QUIET_HOUR, QUIET_HOUR, "6")
    assert outing.offered["cave"].words.kind == "cave"
    outing.do("cave", MILD)
    first = outing.summary["passages"][0]
    assert (first["crossed"], first["rolls"]) == ("delved", [])
    assert (outing.now.torches, outing.now.supplies, outing.trek.today.number) == (0, 3, 2)


def test_a_delve_needs_the_dawn_the_caves_mouth_and_enough_torches():
    assert "delve" not in set_out(CAVE, (4, 4)).do("press", "7").do("camp", MILD).offered
    early = set_out((1, 2, 2), (1, 2)).do("march").cross()
    assert "delve" not in early.offered
    assert "Camp at its mouth" in early.closed["Delve"]
    assert "delve" in early.do("camp", MILD).offered
    heavy = set_out(CAVE, (4, 4), supplies=5)
    assert "delve" not in heavy.offered
    assert "takes 3 torches" in heavy.closed["Delve"]


def test_each_1_underground_is_an_encounter():
    outing = set_out(CAVE, (2, 4)).do("delve", "1+2+1+3+4+5", STRANGER)
    outing.do("buy", HAZARD, "1", number=0).do("go-on", "6")
    assert outing.trek.today.met == ["stranger", "hazard"]


@pytest.mark.parametrize(
    ("setup", "best"),
    [({}, 2), ({"focus": 8}, 1), ({"tool": "rope"}, 3), ({"items": ["map", "pole"], "senses": 1}, 4)],
)
def test_a_cave_is_searched_once_for_a_hoard(setup, best):
    assert set_out(CAVE, (2, 4), **setup).do("delve", QUIET_HOUR, str(best), "3").now.coins == 310
    assert set_out(CAVE, (2, 4), **setup).do("delve", QUIET_HOUR, str(best + 1)).now.coins == 10


def test_only_as_much_of_a_hoard_is_taken_as_fits():
    outing = set_out(CAVE, (1, 4), supplies=12).do("delve", QUIET_HOUR, QUIET_HOUR, "1", "6")
    assert (outing.now.coins, outing.trek.load.room) == (400, 0)


def test_sneaking_underground_earns_a_search_of_the_lair():
    outing = set_out(CAVE, (2, 4), rules="crown-valor", dexterity=13)
    outing.do("delve", "1+2+2+2+2+2", ENEMY, UNSURPRISED).do("sneak", "3", "1", "2", "6")
    assert (outing.now.coins, outing.trek.today.legs) == (210, 2)


def test_a_delve_warns_of_losing_the_mount_and_of_thirst():
    outing = set_out(CAVE, (2, 4), mount=True, supplies=0)
    assert "mount" in outing.offered["delve"].warning
    assert "no water" in outing.offered["delve"].warning
    now = outing.do("delve", QUIET_HOUR, "6").do("cave", MILD).now
    assert (now.mount, now.might) == (False, 5)
