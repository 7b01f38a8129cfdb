"""Rolls and tags come from the facts, however the sentences are worded."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

import sunbright
from sunbright.export.markdown import markdown
from sunbright.rules.expedition.facts import Checked, Pressed, Saved
from sunbright.rules.facts import Rolled
from tests.expeditions import ENEMY, FOG, set_out
from tests.playing import Game

SAVES = Path(__file__).parents[1] / "saves"


def with_entries(journey, change):
    return replace(journey, log=tuple(map(change, journey.log)))


def rolls_in(journey):
    return [line for line in markdown(journey).splitlines() if line.startswith("d: ")]


def tags_at_the_end(text):
    """What a Lonelog reader knows of each element. A change must name what was known before."""
    known = {}
    for kind, name, values in re.findall(r"\[(Inv|PC|Wealth):([^|\]]+)\|([^\]]*)\]", text):
        for value in values.split("|"):
            held = known.setdefault((kind, name), set())
            label = re.match(r"×|\w+ (?=\d)|", value)[0]
            old, _, new = value.removeprefix(label).rpartition(">")
            if old:
                held.remove(label + old)
            elif label:
                held -= {one for one in held if one.startswith(label)}
            held.add(label + new)
    return known


def check_tags(journey):
    facts, known = sunbright.summary(journey), tags_at_the_end(markdown(journey))
    for row in facts["ledger"]:
        assert known["Inv", row["item"]] == {"×1", row["end"]}
    if "resources" in facts:
        who, left = facts["traveller"] or "Traveller", {k: v["end"] for k, v in facts["resources"].items()}
        assert f"Might {left['might']}" in known["PC", who]
        assert known["Wealth", who] == {f"Coins {left['coins']}"}
        assert known["Inv", "Supplies"] == {f"×{left['supplies']}"}
        assert known.get(("Inv", "Torches"), {"×0"}) == {f"×{left['torches']}"}


@pytest.mark.parametrize("rules", ["sunbright", "rove", "crown-valor", "expedition"])
def test_the_tags_add_up_to_what_is_left(rules):
    for seed in range(5):
        blank = sunbright.new_journey(seed=seed, rules=rules, faces=[3, 3, 6, 5, 4])
        check_tags(sunbright.autoplay(blank, "spend"))


def test_a_format_1_expedition_has_its_rolls_and_tags():
    saves = [sunbright.load(path) for path in SAVES.glob("v1-*.json") if "." not in path.stem]
    expeditions = [journey for journey in saves if journey.setup.expedition and rolls_in(journey)]
    assert expeditions
    for journey in expeditions:
        check_tags(journey)
        made = [fact for entry in journey.log for fact in entry.facts if isinstance(fact, Pressed | Rolled)]
        assert len(rolls_in(journey)) == len(made)
        assert "=> Rolled" not in markdown(journey)


def test_rewording_every_sentence_changes_no_roll_or_tag():
    blank = sunbright.new_journey(seed=3, rules="rove", passages=6, wayfinder="none", season="long")
    journey, kinds = sunbright.autoplay(blank), (Pressed, Rolled, Saved, Checked)
    rolled = [fact for entry in journey.log for fact in entry.facts if isinstance(fact, kinds)]
    reworded = with_entries(journey, lambda entry: replace(entry, told=("So it went.",) * len(entry.told)))
    assert {type(fact) for fact in rolled} == set(kinds)
    assert len(rolls_in(journey)) == len(rolled)
    assert rolls_in(reworded) == rolls_in(journey)
    check_tags(reworded)


def test_saves_checks_and_wounds_are_notation():
    outing = set_out(sky=FOG, wayfinder="none").do("press", "6+5+1+1", "4+15", "1")
    outing.do("press", "3", ENEMY, "5").do("hide", "3", "4")
    *_, notation = markdown(outing.journey).split("```lonelog\n")
    lines = [re.sub(r"^=> .*?(?=\[)", "=> ", line) for line in notation.split("\n```")[0].splitlines()]
    lines = [line for line in lines if not line.startswith("=> ") or "[" in line]
    assert lines[lines.index("@ Press, with 4 dice") :] == [
        "@ Press, with 4 dice",
        "d: Press 4d6[6, 5, 1, 1]=13 vs TN 7 -> Success",
        "d: Focus Save -[Disadvantage] 2d20kh1[4d, 15]=15 vs 10 -> Fail",
        "d: Press 3d6=3 vs TN 7 -> Fail",
        "tbl: Encounter -> Enemy",
        "d: Surprise d6=5 > 2 -> Not surprised",
        "d: Hide d6=3 > 2 -> Fail",
        "=> [PC:Traveller|Might 11>7]",
    ]


def test_two_things_of_one_name_keep_their_own_tags():
    game = Game([6, 6], items=["rope", "rope (a>b)"]).fail().do("spend", pick=1)
    assert tags_at_the_end(markdown(game.journey)) == {
        ("Inv", "rope"): {"×1", "sound"},
        ("Inv", "rope (2)"): {"×1", "worn"},
    }
