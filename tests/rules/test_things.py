"""Taking up a thing on the road, and giving one away."""

from pathlib import Path

import pytest
from pypdf import PdfReader

import sunbright
from sunbright.game.turn import take
from sunbright.game.week import journey_after
from sunbright.rules import engine
from sunbright.rules.choice import Answer
from sunbright.rules.errors import SunbrightError
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.ledger import ledger
from sunbright.rules.state import state_of
from sunbright.store.save import decode, encode
from tests.playing import Game, play, saved


def test_a_thing_taken_up_can_be_used_and_the_ledger_tells_it_all():
    game = Game([4, 4, 4]).do("take-up", "crow’s feather").do("give-away", pick=1)
    game.roll("6+5").do("afar").fail().do("spend", pick=2).do("spent", "Tickled it.")
    first, second = game.state.names
    assert [tuple(row.values()) for row in sunbright.summary(game.journey)["ledger"]] == [
        ("rope", 1, "sound", "sound", ""),
        ("lamp", 1, "sound", "gone", f"given away at {first}"),
        ("crow’s feather", 1, "sound", "worn", f"taken up at {first}, worn at {second}: Tickled it."),
    ]
    assert ledger(game.state)[2].account == ("I. taken up", "II. Tickled it.")
    assert decode(encode(game.journey), "save") == game.journey


def test_what_is_given_away_is_never_mended_or_carried_on():
    game = (
        Game([4, 4], ["landmark"]).do("take-up", "flute").do("give-away", pick=0).roll("4+4").do("landmark")
    )
    assert game.offered == ["afar"]
    assert [item.name for item in journey_after(game.do("afar").journey).setup.pack] == ["lamp", "flute"]


def test_the_last_thing_cannot_be_given_away_while_wear_is_owed():
    game = Game([6, 6], ["wear"], ["rope"]).fail().do("spend")
    with pytest.raises(SunbrightError, match="not a choice now"):
        game.do("give-away")


def test_an_expedition_weighs_what_it_takes_up():
    journey = sunbright.new_journey(seed=3, rules="expedition", passages=2)
    while state_of(journey).step.name != "day":
        journey = take(journey, next(one.id for one in engine.choices(journey) if one.suggested))
    used = Trek(state_of(journey)).load.used
    with pytest.raises(SunbrightError, match="no room for anvil"):
        take(journey, "take-up", Answer(text="anvil, 40 slots"))
    journey = take(take(journey, "give-away", Answer(pick=2)), "give-away", Answer(pick=1))
    journey = take(journey, "take-up", Answer(text="flute"))
    assert Trek(state_of(journey)).load.used == used - 1
    assert decode(encode(journey), "save") == journey
    sunbright.render(sunbright.autoplay(journey), "log.pdf")
    printed = " ".join(page.extract_text() for page in PdfReader("log.pdf").pages)
    assert all(words in printed for words in ("flute", "taken up", "given away"))


def test_the_terminal_takes_up_and_gives_away():
    ran = play("/take a dry stick", "", "", "", "/take a dry stick", "/give lamp", "/p")
    assert "Things are taken up on the road" in ran.said
    assert "a dry stick, sound" in ran.said
    assert "@ Take up a dry stick\n=> [Inv:a dry stick|×1|sound]\n@ Give away lamp" in Path(
        "trip.md"
    ).read_text("utf-8")
    assert [(item.name, item.wear) for item in state_of(saved()).pack[1:]] == [
        ("lamp", "gone"),
        ("a dry stick", "sound"),
    ]
