"""The exact values that the rules call for, against the functions that play uses."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from sunbright.rules.expedition import checks, encounters, ground, load, march, pool, underground
from sunbright.rules.expedition.hunger import privation
from sunbright.rules.expedition.traveller import Traveller
from sunbright.rules.pack import Item

VECTORS = {
    name: cases
    for file in (Path(__file__).parent / "vectors").glob("*.json")
    for name, cases in json.loads(file.read_text(encoding="utf-8")).items()
}


def expedition_terrain(difficulty, weather):
    terrain = ground.terrain(difficulty).under(weather)
    return {"march_cost": terrain.points, "press_target": terrain.target}


def expedition_legs(length_mm):
    return ground.legs_in(length_mm)


def expedition_season_days(total_legs):
    return {season: ground.season_days(total_legs, season) for season in ("tight", "long")}


def expedition_delve(legs, move_inches):
    hours = underground.hours_through(legs, move_inches)
    return {
        "squares": legs * underground.SQUARES_A_LEG,
        "hours": hours,
        "torches": hours * underground.needs(1).lights,
        "wandering_rolls": hours * underground.TURNS_AN_HOUR,
        "fits_in_a_day": hours <= underground.HOURS_A_DAY,
    }


def rove_travel_chance(dice, target):
    return pool.chance(dice, target)


def rove_day(dice_rolled, target):
    legs, calm = pool.outlook(tuple(dice_rolled), (target,) * len(dice_rolled))
    return {"expected_successes": legs, "chance_no_delay": calm}


def rove_pool_sequence(mounted, forced_march, slow):
    return list(pool.rolls_from(pool.pool_size(mounted, slow), forced_march))


def rove_stray_direction(d8):
    return pool.STRAYS[d8 - 1]


def rove_weather(d6):
    return ground.weather_on(d6)


def rove_navigation(has_heading, darkness, sleepless):
    words = {"none": "no_save", "save": "save", "disadvantage": "save_with_disadvantage"}
    return words[pool.navigation(has_heading, darkness, sleepless)]


def save_chance(score, disadvantage):
    return checks.save_chance(score, disadvantage)


def hunger_thirst_sequences(might, days):
    after, dry = [], 0
    for day in days:
        watered = day in ("water_only", "supply")
        might -= sum(privation(might, day in ("food_only", "supply"), watered, dry))
        dry = 0 if watered else dry + 1
        after.append(might)
        if not might:
            break
    return {"might_after_each_day": after, "dead": not might}


def movement_point_carry_over(spent_each_day):
    return {"available_each_day_then_next": [march.points_for(spent) for spent in (None, *spent_each_day)]}


def march_as_far_as_possible(leg_costs, slow):
    days = march.days_of_marching(leg_costs, slow)
    spent = [sum(day) for day in days]
    return {
        "days": len(days),
        "available": [march.points_for(before, slow) for before in (None, *spent[:-1])],
        "spent": spent,
        "legs_entered": [len(day) for day in days],
    }


def ability_modifier(score):
    return load.modifier(score)


def slot_capacity(strength, dwarf):
    empty = load.weigh(0, strength, "none", dwarf)
    return {"containers": load.containers(strength), "normal_slots": empty.slots, "maximum_slots": empty.most}


def coin_slots(coins_and_gems):
    return load.coin_slots(coins_and_gems)


def armour_slots(armour, helmet, shield):
    return load.armour_slots(armour, helmet, shield)


def load_and_move(strength, dwarf, other_slots, **gear):
    who = Traveller(might=strength, ancestry="dwarf" if dwarf else "human", supplies=0, torches=0, **gear)
    carried = who.load([Item("bundle", slots=other_slots)])
    if carried.room < 0:
        return {"can_carry": False, "slots_used": carried.used}
    return {
        "can_carry": True,
        "slots_used": carried.used,
        "normal_slots_open": carried.open,
        "move_inches": carried.move,
        "loses_dex_bonus": carried.full,
        "uses_dwarf_container": carried.used > carried.slots,
    }


def check_odds(check, wisdom_mod=0, ancestry_mod=0, tool=False, metal_armour=False, dex_mod=0, **more):
    target = {
        "perception": checks.perceive(wisdom_mod, ancestry_mod),
        "being_surprised": checks.be_surprised(wisdom_mod),
        "search": checks.search(wisdom_mod, tool, ancestry_mod),
        "hide": checks.hide(metal_armour, ancestry_mod),
        "sneak": checks.sneak(metal_armour, dex_mod, ancestry_mod, more.get("all_slots_full", False)),
    }[check]
    return {"succeeds_on_or_under": target, "chance": Fraction(target, 6)}


def underground_distance(move_inches):
    turn, hour = underground.squares_a_turn(move_inches), underground.squares_an_hour(move_inches)
    day = underground.squares_a_day(move_inches)
    return {
        "feet_per_turn": turn * underground.FEET_A_SQUARE,
        "squares_per_turn": turn,
        "squares_per_hour": hour,
        "miles_per_hour": underground.miles(hour),
        "squares_per_day": day,
        "squares_each_way": underground.squares_each_way(move_inches),
        "miles_per_day": underground.miles(day),
    }


def underground_consumption(people, eight_hour_days):
    needs = underground.needs(people, eight_hour_days)
    return {
        "lights": needs.lights,
        "torches_or_oil_pints": needs.fuel,
        "waterskins": needs.waterskins,
        "rations": needs.rations,
    }


def wandering_encounters(hours):
    return {
        "expected": underground.encounters_expected(hours),
        "chance_of_none": underground.chance_of_quiet(hours),
    }


def as_written(value):
    """The files give a fraction as text."""
    return json.loads(json.dumps(value, default=str))


@pytest.mark.parametrize("name", sorted(VECTORS))
def test_every_vector(name):
    for given, expected in VECTORS[name]:
        assert as_written(globals()[name](**given)) == expected, given


def test_no_vector_has_gone_missing():
    assert (len(VECTORS), sum(map(len, VECTORS.values()))) == (23, 472)


def test_an_encounter_is_a_hazard_on_1_or_2_an_enemy_on_3_to_5_and_a_stranger_on_6():
    assert encounters.KINDS == ("hazard",) * 2 + ("enemy",) * 3 + ("stranger",)
