"""What an expedition's log and the signs on its map say is what `summary` says."""

import re
from functools import cache
from itertools import pairwise, product
from math import atan2, degrees

import pytest

import sunbright
from tests.pages import test_map_facts as on_map
from tests.reading import log, spread
from tests.reading.spread import COMPASS, NUMERALS

TRAVELLERS = (
    {},
    {"dexterity": 14, "focus": 7, "might": 13, "passages": 3},
    {"wayfinder": "none", "passages": 6},
    {"might": 2, "supplies": 0, "dry_land": True, "passages": 4},
    {"faces": [3, 3, 5, 5, 1], "reverse": True},
    {"wayfinder": "none", "focus": 3, "season": "long", "supplies": 14, "might": 20, "passages": 6},
)
UNITS = {"might": "Might", "supplies": "Suppl(y|ies)", "torches": "torch(es)?", "coins": "coins?"}


@cache
def played():
    cases = enumerate(product(("expedition", "rove", "crown-valor"), TRAVELLERS))
    blanks = (sunbright.new_journey(seed=f"log-{n}", rules=rules, **who) for n, (rules, who) in cases)
    return [on_map.drawn(sunbright.autoplay(blank)) for blank in blanks]


def outward(facts):
    return [day for day in facts["expedition"]["days"] if day["pace"] != "home"]


def legs(facts):
    """Each Passage's waymarks: so many are gained, from the start, as are not left."""
    ground = facts["expedition"]["ground"]
    gained = sum(stretch["legs"] for stretch in ground) - facts["expedition"]["legs_left"]
    marks = []
    for stretch in ground:
        marks.append([(stretch["terrain"], n < gained) for n in range(stretch["legs"])])
        gained -= stretch["legs"]
    return marks


def named(signs, name):
    return [sign for sign in signs if sign.name == name]


def check_road_signs(facts, page, _):
    ground = facts["expedition"]["ground"]
    for signs, wanted, stretch in zip(spread.road_signs(page), legs(facts), ground, strict=True):
        marks = list(filter(None, map(spread.waymark, signs)))
        assert len(named(signs, "cave")) == stretch["cave"]
        others = len(signs) - len(marks) - stretch["cave"]
        # On a crowded road, a camp or an arrow may stand in for a waymark.
        assert len(wanted) - others <= len(marks)
        remaining = iter(wanted)
        assert all(mark in remaining for mark in marks)


def check_happenings(facts, page, further):
    roads = spread.road_signs(page)
    signs = [sign for road in roads for sign in road]
    assert len(named(signs, "grave")) == (facts["status"] == "dead")
    strays = {toward for day in facts["expedition"]["days"] for toward in day["strays"]}
    arrows = {spread.pointing(sign) for sign in named(signs, "stray")}
    # A short road may not hold every arrow.
    assert arrows == strays or (len(strays) > 2 and set() < arrows < strays)
    told = " ".join(told for told, _ in log.journal(further).values())
    camps = {NUMERALS.index(numeral) for numeral in re.findall(r"Camp on (\w+)", told)}
    marked = {n for n, road in enumerate(roads) if named(road, "tent") or named(road, "grave")}
    # A camp by a die may be drawn on either side of it.
    assert all({n, n - 1} & marked for n in camps)


def check_panorama(facts, _, further):
    faces, stretches = log.panorama(further)
    assert faces == [die["face"] for die in facts["dice"]]
    assert [list(filter(None, map(spread.waymark, signs))) for _, signs in stretches] == legs(facts)
    for n, (a, b) in enumerate(pairwise(facts["dice"])):
        (caption, signs), ground = stretches[n], facts["expedition"]["ground"][n]
        bearing = COMPASS[round(degrees(atan2(b["x"] - a["x"], a["y"] - b["y"])) / 45) % 8]
        assert caption == f"{NUMERALS[n]} {ground['terrain']} bears {bearing}"
        assert len(named(signs, "cave")) == ground["cave"]


def check_traveller(facts, _, further):
    might, who = facts["resources"]["might"], facts["expedition"]["traveller"]
    assert log.hearts(further) == [n if n <= might["end"] else None for n in range(1, might["start"] + 1)]
    assert [log.score(further, name) for name in ("Dexterity", "Focus")] == [who["dexterity"], who["focus"]]


def check_pack(facts, _, further):
    for name in ("supplies", "torches"):
        account = facts["resources"][name]
        assert log.stores(further, name) == (account["lost"], account["end"])


def check_season(facts, _, further):
    trip, days, track = facts["expedition"], outward(facts), log.season(further)
    assert [number for number, _, _ in track] == list(range(1, trip["season"] + 1))
    assert [sky for _, sky, _ in track] == [day["weather"] for day in days] + [None] * (
        trip["season"] - len(days)
    )
    for (_, _, pace), day in zip(track, days, strict=False):
        word = re.match("[a-z]*", pace.lower())[0]
        assert word in (day["pace"], day["pace"][0]) or (
            day is days[-1] and (word, day["pace"]) == ("", "rest")
        )
    total = sum(stretch["legs"] for stretch in trip["ground"])
    assert re.fullmatch(rf"{trip['season']} days? for {total} legs?", log.remark(further, "SEASON"))


def check_days(facts, _, further):
    journal = log.journal(further)
    for number, day in enumerate(outward(facts), 1):
        told = journal[number][0]
        assert (
            told.lower().removeprefix("icy ").startswith(day["weather"])
            == facts["expedition"]["traveller"]["weather"]
        )
        assert sum(map(int, re.findall(r"(\d+) legs?", told))) == day["legs"]
        rolled = "".join(re.findall(r"\((.*)\)", told))
        assert rolled == ", ".join(str(roll["total"]) for roll in day["rolls"])
        assert "".join(re.findall(r"Strayed ([^.]*)", told)) == ", ".join(day["strays"])
    assert len(journal) - 1 == len(facts["expedition"]["days"])


def check_notes(facts, page, further):
    """What is not in the journal is on the map, as in the plain game."""
    written = " ".join(written for _, written in log.journal(further).values())
    passages = []
    for passage in facts["passages"]:
        elsewhere = []
        for note in passage["notes"]:
            if note["text"] not in written:
                elsewhere.append(note)
            written = written.replace(note["text"], "", 1)
        passages.append(passage | {"notes": elsewhere})
    assert not written.strip()
    on_map.check_notes(facts | {"passages": passages}, page, further)


def check_changes(facts, _, further):
    for row, change in zip(log.ledger(further), facts["expedition"]["changes"], strict=True):
        day, passage, cause, what, balance = row
        assert (int(day), NUMERALS.index(passage) + 1) == (change["day"], change["passage"])
        assert (cause, balance) == (change["cause"], str(change["balance"]))
        if change["by"] is None:
            assert what == change["what"]
        else:
            assert re.fullmatch(
                re.escape(f"{change['by']:+} ".replace("-", "−")) + UNITS[change["what"]], what
            )


def check_reckoning(facts, _, further):
    entries, trip = log.reckoning(further), facts["expedition"]
    for name, account in facts["resources"].items():
        words = entries.get(name.title(), "none")
        figures = [int(n) for n in re.findall(r"\d+", words)] or [0]
        gained, lost = (sum(map(int, re.findall(rf"{sign} (\d+)", words))) for sign in (r"\+", "−"))
        assert {"start": figures[0], "gained": gained, "lost": lost, "end": figures[-1]} == account
    endings = {"arrived": "Arrived", "dead": ("Died", "Killed"), "turned-back": "Turned back"}
    assert entries["Ending"].startswith(endings[facts["status"]])
    used = rf"{trip['days_used']} of {trip['season']} days? used; food worth {trip['gold']} gold"
    assert re.fullmatch(used, log.remark(further, "RECKONING"))


CHECKS = [
    *(on_map.check_dice, on_map.check_difficulties, on_map.check_rolls, on_map.check_ledger),
    *(check_road_signs, check_happenings, check_panorama, check_traveller, check_pack, check_season),
    *(check_days, check_notes, check_changes, check_reckoning),
]


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__.removeprefix("check_"))
def test_a_played_expedition_says_what_the_summary_says(check):
    for facts, page, further in played():
        print("seed", facts["seed"])
        check(facts, page, further)


def test_the_seeds_meet_every_case_that_is_read():
    assert {facts["status"] for facts, _, _ in played()} == {"arrived", "dead", "turned-back"}
    assert {sky for _, _, further in played() for _, sky, _ in log.season(further)} == {
        "mild",
        "rain",
        "fog",
        None,
    }
    signs = [sign for _, page, _ in played() for road in spread.road_signs(page) for sign in road]
    assert len(set(filter(None, map(spread.waymark, signs)))) == 6
    assert len({spread.pointing(sign) for sign in named(signs, "stray")}) >= 4
    assert any(len(further) > 1 for _, _, further in played())


@pytest.mark.parametrize("rules", ["expedition", "rove", "crown-valor"])
def test_a_blank_expedition_gives_the_ground_and_the_traveller(rules):
    facts, page, further = on_map.drawn(sunbright.new_journey(seed="log", rules=rules, **TRAVELLERS[4]))
    for check in (check_road_signs, check_panorama, check_traveller, check_pack):
        check(facts, page, further[:1])
