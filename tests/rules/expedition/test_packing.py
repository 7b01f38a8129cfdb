"""Setting the traveller, by keyword, by flag and while packing; and what is refused."""

import shlex

import pytest
from click.testing import CliRunner

from sunbright import SunbrightError, new_journey
from sunbright.cli.main import cli
from sunbright.cli.traveller import TRAVELLER_OPTIONS
from sunbright.rules.expedition.traveller import Traveller
from sunbright.rules.flags import overrides
from sunbright.rules.state import state_of
from sunbright.store.save import encode
from tests.expeditions import MILD, Outing


def test_the_usual_traveller_fills_half_the_pack():
    outing = Outing()
    who = outing.summary["expedition"]["traveller"]
    usual = {"might": 11, "dexterity": 10, "focus": 10, "supplies": 4, "torches": 2, "coins": 10}
    assert who | usual | {"armour": "none", "wayfinder": "compass"} == who
    assert "9 of 18 slots. You can fill 3 more before the weight slows you" in outing.shown


def test_slots_and_move_are_shown_as_they_change():
    outing = Outing()
    assert "12 of 18 slots. Any more would slow you" in outing.do("set-supplies", number=7).shown
    assert "13 of 18 slots, and you are slow" in outing.do("add-item", text="kettle").shown
    assert "13 of 18 slots" in outing.do("add-item", text="chalk, tiny").shown
    assert "15 of 18 slots" in outing.do("change-gear").do("resize-item", pick=1, number=3).shown
    assert "17 of 18 slots, and you are slow" in outing.do("set-coins", number=201).shown
    assert "17 of 21 slots" in outing.do("back").do("change-traveller").do("set-might", number=13).shown
    assert "17 of 21+3 slots" in outing.do("set-ancestry", pick=1).shown


def test_every_part_of_the_traveller_has_a_flag_and_a_place_in_the_menus():
    outing, choices = Outing(), set()
    for page in ("gear", "traveller", "land"):
        choices |= set(outing.offered) | set(outing.do(f"change-{page}").offered)
        outing.do("back")
    fields = set(Traveller.__struct_fields__)
    assert {option.name for option in TRAVELLER_OPTIONS} == fields
    assert {f"set-{field.replace('_', '-')}" for field in fields} <= choices


def test_what_is_packed_is_what_sets_out():
    outing = Outing().do("change-gear").do("set-mount").do("set-wayfinder", pick=2).do("back")
    outing.do("change-land").do("set-season", pick=1).do("back").do("set-out", MILD)
    assert (outing.trek.dice, outing.trek.wayfinder, outing.trek.season) == (5, 2, 4)


def test_too_much_cannot_be_packed():
    with pytest.raises(SunbrightError, match="Give 0 to 13"):
        Outing().do("set-supplies", number=14)
    with pytest.raises(SunbrightError, match="takes 19 slots, and Might 11 carries 18"):
        Outing().do("add-item", text="anvil, 10 slots")


def test_only_a_dwarf_has_a_last_container():
    assert Outing(supplies=16, ancestry="dwarf").trek.load.move == 3
    with pytest.raises(SunbrightError, match="21 slots"):
        Outing(supplies=16)


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ({"armour": "plate"}, "plate"),
        ({"wayfinder": "none"}, "no heading"),
        ({"items": []}, "no heading"),
        ({"supplies": 8}, "slow"),
        ({"supplies": 11}, "cannot Press"),
        ({"dry_land": True, "season": "long", "supplies": 2, "mount": True}, "last 1 of 3 nights"),
    ],
)
def test_setting_out_warns_of_what_is_near_hopeless(setup, words):
    assert words in Outing(**setup).offered["set-out"].warning
    assert not Outing().offered["set-out"].warning


def test_the_menus_warn_before_plate_is_worn_or_the_wayfinder_left():
    outing = Outing()
    assert "hopeless" in outing.offered["remove-item"].pick.among[0].label
    gear = outing.do("change-gear").offered
    assert "hopeless" in gear["set-armour"].pick.among[-1].label
    assert "hopeless" in gear["set-wayfinder"].pick.among[-1].label


def test_no_other_thing_quietly_becomes_the_wayfinder():
    outing = Outing().do("remove-item", pick=0)
    assert outing.do("add-item", text="spoon").trek.wayfinder is None
    assert outing.do("add-item", text="sea chart").trek.wayfinder == 3


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ({"rules": "crown-valor", "mount": True}, "--mount makes no sense under --rules crown-valor"),
        ({"rules": "crown-valor", "season": "tight"}, "--season makes no sense under --rules crown-valor"),
        ({"rules": "rove", "torches": 2}, "--torches makes no sense under --rules rove"),
        ({"rules": "rove", "items": ["pole"], "tool": "pole"}, "--tool makes no sense under --rules rove"),
        ({"rules": "sunbright", "might": 12, "weather": False}, "no use for --might, --no-weather"),
        ({"options": ["knack"]}, "--with knack is for the plain game"),
        ({"wayfinder": "parrot"}, "--wayfinder 'parrot' is not in the pack"),
        ({"wayfinder": "map", "items": ["map, gone"]}, "--wayfinder 'map' is gone"),
        ({"might": 0}, "--might cannot be 0"),
        ({"supplies": "4"}, "--supplies cannot be '4'"),
        ({"armour": "mithril"}, "no armour 'mithril'"),
        ({"mount": "yes"}, "mount cannot be 'yes'"),
        ({"strength": 12}, "no option strength"),
        ({"armour": "plate", "shield": True}, "takes 20 slots"),
    ],
)
def test_what_makes_no_sense_is_refused_by_name(setup, words):
    with pytest.raises(SunbrightError, match=words):
        new_journey(seed=1, passages=1, **{"rules": "expedition", **setup})


@pytest.mark.parametrize(
    ("rules", "page", "absent"),
    [
        ("crown-valor", "gear", "set-mount"),
        ("crown-valor", "land", "set-season"),
        ("rove", "gear", "set-tool"),
    ],
)
def test_what_would_be_refused_is_not_on_the_menu(rules, page, absent):
    assert absent not in Outing(rules=rules).do(f"change-{page}").offered


@pytest.mark.parametrize(("rules", "fixed"), [("rove", '"torches": 0'), ("crown-valor", '"season": "long"')])
def test_what_the_rules_fix_is_stated_in_the_save_but_not_in_the_footer(rules, fixed):
    journey = new_journey(seed=1, passages=1, rules=rules)
    assert fixed in encode(journey).decode()
    assert overrides(state_of(journey)) == ["--passages", "1", "--rules", rules]


def test_the_footers_flags_are_taken_back_by_the_command_line(tmp_path):
    wishes = {"might": 13, "senses": -1, "armour": "plate", "mount": True, "weather": False, "dry_land": True}
    journey = new_journey(seed=1, passages=1, rules="expedition", items=["owl"], wayfinder="owl", **wishes)
    flags = shlex.split(" ".join(overrides(state_of(journey))))
    result = CliRunner().invoke(cli, ["spread", "--seed", "1", *flags, "-o", "map.md"])
    assert result.exit_code == 0, result.exception
    assert "In plate" in result.stderr
    assert "Might: 13" in (tmp_path / "map.md").read_text(encoding="utf-8")
