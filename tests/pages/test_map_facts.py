"""What the map spread and its notes pages say is what `summary` says."""

import re
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

import sunbright
from sunbright.plot import map_code
from tests.audit import scenes_of
from tests.playing import Game
from tests.reading import spread
from tests.reading.page import from_pdf, from_scene

POLICIES = ("thrifty", "reroll", "spend")
OPTIONS = ((), ("wear", "knack"), ("hearsay", "fellow-traveller"), ("landmark", "three-notes"), ())
SEEDS = range(18)
# What may stand before a note to say its kind, or to part it from the last.
LEAD_INS = re.compile(r"\b(Afar|Heard|Landmark|Learned): |•")


def journey_of(n):
    blank = sunbright.new_journey(
        seed=f"facts-{n}",
        passages=n % 6 + 1,
        options=OPTIONS[n % 5],
        reverse=n % 4 == 1,
        setting="alien" if n % 7 == 3 else "wayfarer",
        traveller=f"Ines {n}",
        date=f"{n} Thaw",
    )
    return sunbright.autoplay(blank, POLICIES[n // 6 % 3])


def drawn(journey):
    """The summary, the map, and the spreads after it."""
    page, *further = map(from_scene, scenes_of(journey))
    return sunbright.summary(journey), page, further


@cache
def played():
    return [drawn(journey_of(n)) for n in SEEDS]


def check_dice(facts, page, _):
    order, _ = spread.route(page)
    assert [die.face for die in order] == [die["face"] for die in facts["dice"]]
    for die, told in zip(order, facts["dice"], strict=True):
        assert (die.point.x, die.point.y) == pytest.approx((told["x"], told["y"]), abs=0.05)


def check_towns(facts, page, _):
    ends = {place["role"]: place["name"].upper() for place in facts["places"]}
    start, end = spread.towns(page)
    assert start in (f"from {ends['start']}", ends["start"])
    assert end in (f"to {ends['end']}", ends["end"])


def check_difficulties(facts, page, _):
    faces = [die.face for die in spread.route(page)[0]]
    assert spread.difficulties(page) == [passage["difficulty"] for passage in facts["passages"]]
    assert spread.difficulties(page) == [a + b for a, b in pairwise(faces)]


def check_names(facts, page, further):
    names, continued = spread.names(page), spread.notes_pages(further)
    for n, passage in enumerate(facts["passages"]):
        name, from_road = names[n]
        assert from_road < 25
        assert name == passage["name"] or (name in ("", "see notes") and n in continued)
        if n in continued:
            assert re.fullmatch(
                rf"{re.escape(passage['name'])}\W+\w+ {passage['difficulty']}", continued[n].heading
            )


def check_rolls(facts, page, further):
    boxed, continued = spread.rolls(page), spread.notes_pages(further)
    for n, passage in enumerate(facts["passages"]):
        rolls = [(roll["total"], roll["passed"]) for roll in passage["rolls"]]
        wanted = [(str(total), passed) for total, passed in rolls]
        assert boxed[n] in (wanted, [(f"{len(rolls) - 1} short,", None), *wanted[-1:]])
        if n in continued:
            for (allowed, through), (total, passed) in zip(continued[n].rolls, rolls, strict=True):
                assert total in allowed and through == passed


def check_notes(facts, page, further):
    """Each is printed once, under its own Passage's numeral, and nothing else is handwritten there."""
    beside, continued = spread.clearing_notes(page), spread.notes_pages(further)
    far = [note for note in spread.far_notes(page) if note[1]]
    in_foot = spread.first_and_last_words(page)
    costs = " ".join(row[3] for row in spread.ledger(page))
    for n, passage in enumerate(facts["passages"]):
        in_order = []
        for note in passage["notes"]:
            if (n, note["text"]) in far:
                far.remove((n, note["text"]))
            elif note["text"] in in_foot:
                in_foot.remove(note["text"])
            elif f"{spread.NUMERALS[n]}. {note['text']}" not in costs:
                in_order.append(note["text"])
        written = f"{beside[n]} {continued[n].notes if n in continued else ''}"
        assert LEAD_INS.sub("", written).split() == " ".join(in_order).split()
    assert far == in_foot == []


def check_leaders(_, page, __):
    assert [pair for pair in spread.leaders(page) if pair[0] != pair[1]] == []


def check_ledger(facts, page, _):
    rows = spread.ledger(page)
    assert [row[1:3] for row in rows] == [[row["start"], row["end"]] for row in facts["ledger"]]
    for (thing, _, _, cost), told in zip(rows, facts["ledger"], strict=True):
        assert thing.startswith(told["item"])
        assert bool(cost) == bool(told["cost"])
        assert all(part.strip() in told["cost"] for part in re.split(r"\b[IV]+\. ", cost))


def check_totals(facts, page, _):
    rolls = sum(len(passage["rolls"]) for passage in facts["passages"])
    assert spread.totals(page) == ((rolls, facts["retries"]) if rolls else None)


def check_headings(facts, page, _):
    assert spread.title(page) == facts["title"]
    assert spread.signature(page) == (facts["traveller"], facts["date"])
    assert spread.errand(page) == facts["errand"]
    label, number, *_ = spread.imprint(page).split()
    assert facts["seed"] == (map_code.read(number).seed if label == "map" else number)


CHECKS = [
    *(check_dice, check_towns, check_difficulties, check_names, check_rolls, check_notes),
    *(check_leaders, check_ledger, check_totals, check_headings),
]


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__.removeprefix("check_"))
def test_a_played_map_says_what_the_summary_says(check):
    for facts, page, further in played():
        print("seed", facts["seed"])
        check(facts, page, further)


def test_the_seeds_meet_every_case_that_is_read():
    pages = [page for _, page, _ in played()]
    verdicts = {passed for page in pages for boxes in spread.rolls(page).values() for _, passed in boxes}
    assert verdicts >= {True, False}
    assert {die.face for page in pages for die in spread.dice(page)} == {1, 2, 3, 4, 5, 6}
    assert {row[2] for page in pages for row in spread.ledger(page)} >= {"sound", "worn", "gone"}
    assert all(sum(bool(read(page)) for page in pages) > 4 for read in (spread.leaders, spread.far_notes))


@pytest.mark.parametrize("words", [18, 200])
def test_long_notes_go_on_under_their_own_passage(words):
    game = Game([3, 4, 5, 2], seed=f"wordy-{words}")
    for n in range(3):
        first, second, far = (" ".join(f"{kind}{n}-{k}" for k in range(words)) for kind in "abc")
        game.fail(f"1+{n + 1}", first).fail("2+3", second).roll(f"{n + 4}+6").do("afar", far)
    facts, page, further = drawn(game.journey)
    assert list(spread.notes_pages(further)) == [0, 1, 2]
    for check in (check_names, check_rolls, check_notes, check_totals):
        check(facts, page, further)


@pytest.mark.parametrize("n", [4, 9, 11])
def test_the_pdf_itself_says_the_same(n):
    journey = journey_of(n)
    sunbright.render(journey, "map.pdf", land="none")
    page, *further = from_pdf(Path("map.pdf").read_bytes())
    for check in CHECKS:
        check(sunbright.summary(journey), page, further)


@pytest.mark.parametrize("n", range(6))
def test_a_blank_map_gives_the_route_and_nothing_of_play(n):
    facts, page, further = drawn(sunbright.new_journey(seed=f"facts-{n}", passages=n + 1, reverse=n % 2 == 0))
    for check in (
        check_dice,
        check_towns,
        check_difficulties,
        check_names,
        check_rolls,
        check_notes,
        check_headings,
    ):
        check(facts, page, further)
    assert (spread.ledger(page), spread.totals(page), further) == ([], None, [])


def test_the_end_column_is_left_for_the_pencil_until_a_thing_changes():
    game = Game([3, 4, 5]).fail().do("spend", pick=0)
    name = sunbright.summary(game.journey)["passages"][0]["name"]
    _, page, _ = drawn(game.journey)
    assert spread.ledger(page) == [["rope", "sound", "worn", f"worn at {name}"], ["lamp", "sound", "", ""]]


def test_a_ledger_too_long_for_the_spread_is_whole_in_the_notes():
    things = [f"flask {letter}" for letter in "abcdefghijkl"]
    journey = sunbright.autoplay(
        sunbright.new_journey(seed="facts-0", faces=[6, 6, 5, 6], items=things), "spend"
    )
    facts, _, further = drawn(journey)
    written = spread.notes_pages(further)["LEDGER"].notes
    read = re.findall(r"(flask \w): (\w+)(?:, then (\w+)| throughout)", written)
    assert [(thing, start, end or start) for thing, start, end in read] == [
        (row["item"], row["start"], row["end"]) for row in facts["ledger"]
    ]
    assert any(end for _, _, end in read)
