"""What a zine's PDF says of its journeys, and where it says to cut and fold."""

import re
from itertools import pairwise, product
from pathlib import Path

import pytest

import sunbright
from sunbright.game.week import journey_after
from tests.pages import test_map_facts as on_map
from tests.reading import zine as read
from tests.reading.page import from_pdf, words_of
from tests.zines import zine


def bound_week(seed, days, **setup):
    """The days' summaries, and the zine's spreads."""
    journeys = [sunbright.autoplay(sunbright.new_journey(seed=seed, passages=3, **setup), "spend")]
    for n in range(1, days):
        following = journey_after(journeys[-1], seed=f"{seed}-{n}", passages=n % 3 + 1)
        journeys.append(sunbright.autoplay(following, ("spend", "reroll")[n % 2]))
    for n, journey in enumerate(journeys):
        sunbright.save(journey, f"day{n}.json")
    saves = " ".join(f"day{n}.json" for n in range(days))
    return list(map(sunbright.summary, journeys)), from_pdf(zine(f"{saves} --week --layout spreads"))


def check_road(days, page, part):
    faces, labels = read.week_road(page)
    starts = [day["dice"][0]["face"] for day in days]
    assert faces == [*starts, days[-1]["dice"][-1]["face"]]
    for n, (day, (heading, title)) in enumerate(zip(days, labels, strict=True), 1):
        assert re.fullmatch(rf"{part} {n}\W+{len(day['passages'])} PASSAGES?", heading)
        assert title == day["title"]


def check_things(days, ledger, part):
    for n, first in enumerate(days[0]["ledger"]):
        row = ledger[first["item"]]
        assert row["AT FIRST"] == first["start"]
        assert [row[f"{part} {k + 1}"] for k in range(len(days))] == [day["ledger"][n]["end"] for day in days]
        last = days[-1]["ledger"][n]["end"]
        assert (row["IN ALL"] == f"{first['start']} to {last}") == (first["start"] != last)


def check_sum(row, figures, part):
    assert [int(row[f"{part} {k + 1}"]) for k in range(len(figures))] == figures
    assert int(row["IN ALL"]) == sum(figures)


@pytest.mark.parametrize(("seed", "count"), [("monday", 7), ("tuesday", 4)])
def test_a_week_says_what_its_days_say(seed, count):
    days, (opening, *rest) = bound_week(seed, count, items=["rope", "lamp, worn", "map"])
    check_road(days, opening, "DAY")
    maps = [page for page in rest if page.find("First travelled by")]
    for day, page in zip(days, maps, strict=True):
        for check in (
            on_map.check_dice,
            on_map.check_difficulties,
            on_map.check_ledger,
            on_map.check_headings,
        ):
            check(day, page, [])
    ledger = read.week_ledger(next(page for page in rest if page.find("AT FIRST")))
    check_things(days, ledger, "DAY")
    check_sum(ledger["Rolls"], [sum(len(one["rolls"]) for one in day["passages"]) for day in days], "DAY")
    check_sum(ledger["Retries"], [day["retries"] for day in days], "DAY")
    mended = [
        "".join(
            a["item"] for a, b in zip(day["ledger"], after["ledger"], strict=True) if a["end"] != b["start"]
        )
        for day, after in pairwise(days)
    ]
    assert any(mended)
    assert [ledger["Then mended"][f"DAY {n}"] for n in range(1, count)] == mended


def test_a_long_road_says_what_its_stages_say():
    days, (opening, *rest) = bound_week(
        "road", 3, rules="expedition", items=["compass", "rope"], season="long"
    )
    check_road(days, opening, "STAGE")
    ledger = read.week_ledger(next(page for page in rest if page.find("AT FIRST")))
    check_things(days, ledger, "STAGE")
    check_sum(ledger["Days on the road"], [len(day["expedition"]["days"]) for day in days], "STAGE")
    check_sum(ledger["Cost in gold"], [day["expedition"]["gold"] for day in days], "STAGE")


@pytest.mark.parametrize(
    ("flags", "strapline", "rule"),
    [
        ("--count 1", "One journey for two dice and a pencil", None),
        ("--count 3 --played --with knack", "Three journeys, as first travelled", "Knack."),
        ("--count 2 --rules rove", "Two expeditions for dice and a pencil", None),
    ],
)
def test_the_covers_say_what_is_inside(flags, strapline, rule):
    pdf = zine(f"--seed cover --passages 1 --title 'Low Water' --author 'Jo Marsh' --layout pages {flags}")
    (front,), (back,) = from_pdf(pdf, slice(1)), from_pdf(pdf, slice(-1, None))
    assert read.cover(front) == ("Low Water Jo Marsh", strapline)
    assert re.findall(r"Knack\.|Hearsay\.|Wear\.", words_of(back.runs)) == ([rule] if rule else [])
    assert ("Supplies" in words_of(back.runs)) == ("expedition" in strapline)


def test_the_odds_page_agrees_with_a_count_of_the_dice():
    (page,) = from_pdf(zine("--seed odds --count 2 --faces 1,1 --played --layout pages"), slice(5, 6))
    printed = read.odds(page)
    assert list(printed) == list(range(2, 13))
    for difficulty, (bars, chances) in printed.items():
        ways = sum(a + b >= difficulty for a, b in product(range(1, 7), repeat=2))
        assert bars == ways
        for rolls, chance in zip((1, 2, 3), chances, strict=True):
            assert float(chance.strip(">%")) == pytest.approx(100 - 100 * (1 - ways / 36) ** rolls, abs=1)


@pytest.mark.parametrize(
    ("paper", "cuts", "fold"),
    [("a4", {("y", 148.5)}, 105), ("letter", {("y", 139.7)}, 108), ("a5", set(), 105)],
)
def test_the_front_of_each_sheet_shows_where_to_cut_and_fold(paper, cuts, fold):
    sides = from_pdf(zine(f"--seed marks --count 7 --passages 1 --paper {paper}"), slice(1, 3))
    back, front = (read.guides(side, margins=(3, 3)) for side in sides)
    assert front == [cuts, {("x", fold)}]
    assert back == [set(), set()]


@pytest.mark.parametrize(("paper", "width", "height"), [("a4", 297, 210), ("letter", 279.4, 215.9)])
def test_a_spread_on_larger_paper_lies_between_its_cut_marks(paper, width, height):
    journey = sunbright.new_journey(seed="marks")
    sunbright.render(journey, "map.pdf", paper=paper, land="none")
    (page,) = from_pdf(Path("map.pdf").read_bytes())
    left, top = (width - 210) / 2, (height - 148) / 2
    cuts, folds = read.guides(page, margins=(left - 1, top - 1))
    edges = [("x", left), ("x", left + 210), ("y", top), ("y", top + 148)]
    assert sorted(cuts) == [(axis, pytest.approx(at, abs=0.06)) for axis, at in edges]
    assert folds == {("x", width / 2)}
    facts = sunbright.summary(journey)
    facts["dice"] = [die | {"x": die["x"] + left, "y": die["y"] + top} for die in facts["dice"]]
    on_map.check_dice(facts, page, [])
