"""A day's travel, rule by rule: paces, weather, navigation, Crossings and camps."""

import pytest

from tests.expeditions import EASY, FOG, HARSH, MILD, RAIN, ROUGH, STRANGER, Outing, set_out


@pytest.mark.parametrize(
    ("rules", "paces"),
    [
        ("expedition", {"march", "press", "forage", "delve"}),
        ("rove", {"press", "forage"}),
        ("crown-valor", {"march", "delve"}),
    ],
)
def test_each_set_of_rules_has_its_own_paces(rules, paces):
    assert set(set_out((2, 2), rules=rules).offered) == paces | {"camp", "drop", "turn-back"}


@pytest.mark.parametrize(
    ("setup", "days"),
    [({}, 5), ({"season": "long"}, 7), ({"rules": "rove"}, 5), ({"rules": "crown-valor"}, 7)],
)
def test_dawn_shows_days_left_against_legs_left(setup, days):
    assert f"{days} days left for 7 legs" in set_out((1, 2, 3), (4, 3), **setup).shown


@pytest.mark.parametrize(
    ("faces", "sky", "legs"), [(EASY, MILD, 3), (ROUGH, MILD, 1), (HARSH, MILD, 1), (EASY, RAIN, 1)]
)
def test_a_march_goes_as_far_as_three_points_pay_and_rolls_nothing(faces, sky, legs):
    outing = set_out(faces, sky=sky)
    assert outing.offered["march"].detail.startswith(f"{legs} leg")
    assert outing.do("march").trek.leg == legs
    assert set(outing.offered) == {"camp"}


def test_a_march_of_two_points_carries_one_over_but_a_press_does_not():
    marched = set_out(ROUGH).do("march").do("camp", MILD)
    assert marched.trek.points == 4
    assert marched.do("march").do("camp", MILD).trek.points == 3
    assert set_out(ROUGH).do("press", "7").do("camp", MILD).trek.points == 3


def test_in_fog_a_gentle_march_saves_a_point_for_tomorrow():
    assert "march-gently" not in set_out().offered
    outing = set_out(sky=FOG).do("march-gently", "1", "1").do("camp", MILD)
    assert (outing.trek.leg, outing.trek.points) == (2, 4)


def test_points_and_dice_carry_past_a_crossing():
    assert set_out((1, 2, 1), (1, 4)).do("march").cross().do("march").trek.leg == 2
    assert set_out((1, 2, 1), (1, 4)).do("press", "7").cross().offered["press"].dice.count == 3


def test_the_slow_must_rest_a_day_before_a_harsh_leg():
    outing = set_out(HARSH, rules="crown-valor", supplies=8)
    assert "march" not in outing.offered
    assert outing.do("camp", MILD).do("march").trek.leg == 1


@pytest.mark.parametrize(
    ("setup", "pools"),
    [({}, [4, 3, 2]), ({"mount": True}, [5, 4, 3, 2]), ({"supplies": 8}, [3, 2])],
)
def test_the_pool_loses_a_die_a_roll_and_fills_again_at_dawn(setup, pools):
    outing, rolled = set_out((1, 2, 1), (4, 4), **setup), []
    while "press" in outing.offered:
        rolled.append(outing.offered["press"].dice.count)
        outing.do("press", "6", STRANGER).do("buy", number=0)
    assert (rolled, outing.trek.leg) == (pools, 0)
    assert outing.do("camp", MILD).offered["press"].dice.count >= pools[0]


def test_a_mount_adds_nothing_to_a_march():
    assert set_out(mount=True).do("march").trek.leg == 3


@pytest.mark.parametrize(
    ("faces", "sky", "target"),
    [(EASY, MILD, 7), (ROUGH, MILD, 7), (HARSH, MILD, 9), (EASY, RAIN, 9), (HARSH, RAIN, 9)],
)
def test_a_press_gains_a_leg_on_its_target_and_meets_an_encounter_below(faces, sky, target):
    assert set_out(faces, sky=sky).do("press", str(target)).trek.leg == 1
    missed = set_out(faces, sky=sky).do("press", str(target - 1), STRANGER)
    assert (missed.trek.leg, missed.trek.today.met) == (0, ["stranger"])


def test_at_move_3_there_is_no_press():
    outing = set_out(supplies=11)
    assert not {"press", "forage"} & set(outing.offered)
    assert outing.closed["Press or Forage"] == "Your pack is too full. Drop enough to free 1 slot."


def test_foraging_takes_a_die_needs_7_even_on_harsh_ground_and_moves_nobody():
    outing = set_out(HARSH).do("forage", "7")
    assert (outing.now.supplies, outing.trek.leg, outing.trek.dice) == (5, 0, 3)
    assert outing.do("forage", "6", STRANGER).now.supplies == 5


def test_there_is_no_foraging_in_dry_land():
    assert "forage" not in set_out(dry_land=True).offered


def test_a_forced_march_is_one_more_roll_and_costs_one_days_disadvantage():
    outing = set_out((1, 2, 1, 2), (3, 4, 4)).do("press", "7").do("press", "7").do("press", "7").cross()
    assert set(outing.offered) == {"force", "camp"}
    assert set(outing.do("force", "3+4").offered) == {"camp"}
    assert "Sleepless" in outing.do("camp", FOG).shown
    assert "the worse of 1 and 11" in outing.do("press", "7", "1+11", "1").told
    assert "hold your course" in outing.do("camp", FOG).do("press", "7", "10").told


def test_without_weather_none_is_rolled():
    assert set_out(weather=False).do("march").do("camp").trek.today.weather == "mild"


@pytest.mark.parametrize("setup", [{"sky": FOG}, {"wayfinder": "none"}])
def test_in_fog_or_with_no_heading_a_failed_focus_save_strays_by_the_d8(setup):
    assert set_out(**setup).do("press", "7", "10").trek.leg == 1
    assert set_out(**setup).do("press", "7", "11", "2").trek.leg == 1, "2 is east, which is the way"
    astray = set_out(**setup).do("press", "7", "11", "7")
    assert (astray.trek.leg, astray.trek.dice) == (0, 3)
    assert astray.summary["expedition"]["days"][0]["strays"] == ["NW"]
    assert astray.offered["camp"].words.kind == "stray"


def test_fog_with_no_heading_has_disadvantage():
    assert set_out(sky=FOG, wayfinder="none").do("press", "7", "2+11", "1").trek.leg == 0


def test_a_march_that_strays_has_still_spent_its_points():
    outing = set_out(sky=FOG).do("march", "20", "1", "1", "1")
    assert (outing.trek.leg, outing.trek.points) == (2, 0)


def test_the_heading_goes_with_the_wayfinder_after_a_warning():
    outing = set_out((1, 2, 1), (1, 4), items=["compass, worn"]).do("march").do("roll", "2").do("setback")
    assert "Without a heading" in outing.offered["spend"].warning
    assert not outing.offered["spend"].suggested
    assert outing.do("spend").do("spent").trek.navigation == "save"


@pytest.mark.parametrize(
    ("faces", "sky", "left"),
    [((3, 4, 1), MILD, "worn"), ((4, 5, 1), MILD, "gone"), ((3, 4, 1), RAIN, "gone")],
)
def test_a_failed_crossing_costs_a_step_of_wear_or_two_if_it_is_harsh(faces, sky, left):
    outing = set_out(faces, (1, 4), sky=sky).do("march").do("roll", "2").do("setback").do("spend", pick=1)
    assert (outing.wear, outing.trek.passage) == (["sound", left, "sound"], 1)


def test_a_worn_thing_will_not_pass_a_harsh_crossing():
    outing = set_out(HARSH, (1,), items=["compass, worn"]).do("march").do("roll", "2").do("setback")
    assert set(outing.offered) == {"linger"}


def test_lingering_costs_days_until_the_third_note_lets_you_through():
    outing = set_out((3, 4, 1), (1, 4), season="long").do("march")
    for _ in range(2):
        outing.do("roll", "2").do("setback").do("linger", MILD)
    outing.do("roll", "2").do("setback").do("learned")
    assert (outing.trek.today.number, outing.trek.passage, outing.wear) == (3, 1, ["sound"] * 3)
    assert outing.trek.points == 4, "a day of lingering is a March of no points"
    assert outing.summary["learned"] == [outing.summary["passages"][0]["name"]]


def test_a_far_note_counts_toward_three_but_an_encounters_note_does_not():
    outing = set_out((1, 2, 3), (1, 1)).do("press", "7").do("roll", "12").do("afar", text="Smoke.", on=1)
    outing.do("press", "6", STRANGER).do("buy", number=0, text="A pedlar.").do("press", "7")
    assert "This Passage has 1 note." in outing.shown


@pytest.mark.parametrize(
    ("setup", "might"), [({}, 10), ({"sky": RAIN}, 10), ({"dry_land": True}, 5), ({"sky": FOG}, 5)]
)
def test_a_night_with_no_supply_brings_hunger_and_thirst_too_where_there_is_no_water(setup, might):
    outing = set_out(supplies=0, **setup)
    outing.do("press", "9", *["1"] * (setup.get("sky") == FOG))
    assert f"lose {11 - might} Might" in outing.offered["camp"].detail
    assert outing.do("camp", MILD).now.might == might


def test_the_third_dry_night_running_kills_after_a_warning():
    outing = set_out(HARSH, supplies=0, dry_land=True, might=20, season="long")
    assert [outing.do("march").do("camp", MILD).now.might for _ in range(2)] == [10, 5]
    assert "die of thirst tonight" in outing.do("march").offered["camp"].warning
    assert outing.do("camp").do("death").summary["status"] == "dead"
    assert "Died of thirst on day 3" in outing.shown


def test_water_starts_the_count_of_dry_nights_again():
    outing = set_out((4, 5, 4), (4, 4), supplies=0, might=20, sky=FOG, season="long")
    outing.do("march", "1").do("camp", FOG).do("march", "1").do("camp", MILD)
    outing.do("march").do("camp", FOG).do("march", "1").cross()
    assert outing.do("camp", MILD).now.might == 2


def test_a_mount_eats_after_its_rider_and_leaves_when_unfed():
    outing = set_out(HARSH, mount=True, supplies=3).do("march").do("camp", MILD)
    assert (outing.now.supplies, outing.now.mount) == (1, True)
    assert "will leave" in outing.do("march").offered["camp"].detail
    outing.do("camp", MILD)
    assert (outing.now.supplies, outing.now.might, outing.trek.dice) == (0, 11, 4)
    assert outing.summary["expedition"]["gold"] == 3


def test_hunger_shrinks_the_pack_and_what_no_longer_fits_is_dropped_in_the_night():
    outing = set_out(might=9, supplies=0, torches=14).do("march").do("camp")
    assert set(outing.offered) == {"drop"}
    outing.do("drop").do("drop", MILD)
    assert (outing.now.torches, outing.trek.load.room, outing.trek.today.number) == (12, 0, 2)


def test_dropping_at_dawn_quickens_the_day():
    outing = set_out(supplies=8)
    assert (outing.trek.dice, outing.do("drop").trek.dice) == (3, 4)


def test_a_pack_filled_by_day_can_be_lightened_by_day():
    outing = set_out(might=9, supplies=10).do("press", "6", "1", "6").do("brave", "20", "1")
    assert "forage" not in outing.offered
    assert "forage" in outing.do("drop").offered


def test_arriving_needs_no_camp():
    outing = set_out(EASY, (2,)).do("march").cross().do("arrival", text="Home.")
    assert (outing.summary["status"], outing.now.supplies, outing.offered) == ("arrived", 4, {})


def test_turning_back_takes_a_camp_for_each_passage_crossed_and_no_rolls():
    outing = set_out((1, 2, 1, 2), (1, 1, 4), supplies=2).do("march").cross().do("march").cross()
    outing.do("camp", FOG)
    assert outing.offered["turn-back"].detail == "Home is 2 nights away, and will cost 1 Might"
    outing.do("turn-back").do("homecoming")
    assert (outing.summary["status"], outing.now.might, outing.now.supplies) == ("turned-back", 10, 0)


def test_the_way_home_can_kill_after_a_warning():
    outing = set_out((1, 2, 1), (1, 4), supplies=1, might=1).do("march").cross().do("camp", MILD)
    assert outing.offered["turn-back"].warning == "Certain death: you will die of hunger on the way home."
    assert "on the way home" in outing.do("turn-back").do("death").shown


def test_the_seasons_last_camp_turns_you_back_after_a_warning():
    outing = set_out(HARSH).do("march").do("camp", MILD).do("march").do("camp", MILD).do("march")
    assert "season ends tonight" in outing.offered["camp"].warning
    assert "Turned back after 3 of 3 days, 1 leg short" in outing.do("camp").do("homecoming").shown


def test_the_route_is_seen_before_packing():
    shown = Outing((1, 3, 3, 6), (1, 2, 4)).shown
    for words in ("1 easy leg", "2 rough legs, and a cave", "4 harsh legs", "would take 6 days"):
        assert words in shown
