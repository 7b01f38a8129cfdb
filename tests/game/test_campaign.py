"""What one journey of a campaign hands on to the next."""

import pytest
from msgspec.structs import replace

from sunbright import new_journey
from sunbright.game.auto import autoplay
from sunbright.game.campaign import Campaign, next_journey, travelled, ways_on
from sunbright.game.turn import take
from sunbright.game.week import journey_after
from sunbright.rules import engine
from sunbright.rules.choice import Answer
from sunbright.rules.errors import SunbrightError
from sunbright.rules.facts import Ended, Found, Noted
from sunbright.rules.journey import RULES, Entry, Step
from sunbright.rules.pack import Item
from sunbright.rules.setting import Setting
from sunbright.rules.state import state_of
from sunbright.store.save import decode, encode
from tests.campaigns import played_campaign

HURT = ["rope, worn", "honey cake, gone", "lamp"]


class Evenings:
    def __init__(self, **setup):
        self.campaign = Campaign("winter", "5", Setting())
        self.journey = next_journey(self.campaign, None, setup)

    def do(self, choice, text=None, pick=None):
        self.journey = take(self.journey, choice, Answer(text=text, pick=pick))
        return self

    def finish(self):
        self.journey = autoplay(self.journey, "reroll")
        return self

    def end(self, *facts):
        self.journey = replace(self.journey, log=(*self.journey.log, Entry("death", facts, then=Step("end"))))
        return self

    @property
    def so_far(self):
        return self.campaign.plus(travelled(f"winter-{len(self.campaign.journeys) + 1}", self.journey))

    def again(self, start=None, target=None, **setup):
        self.campaign = self.so_far
        self.journey = next_journey(self.campaign, self.journey, setup, start, target)
        return self

    @property
    def state(self):
        return state_of(self.journey)

    @property
    def asked(self):
        return " ".join(self.state.asked(note) for note in self.state.notes)

    @property
    def last_time(self):
        return " ".join(engine.situation(self.journey).last_time)


@pytest.mark.parametrize("rules", RULES)
def test_every_rule_set_plays_on_and_saves(rules):
    campaign, journeys = played_campaign(3, rules, rules=rules, journal=True)
    assert [decode(encode(one), "") for one in journeys] == journeys
    assert all(one.over for one in campaign.journeys)
    assert {(one.setup.rules, one.setup.journal) for one in journeys} == {(rules, True)}


def test_the_route_is_the_worlds_and_cannot_be_changed():
    game = Evenings().do("take-pack")
    for choice in ("reverse", "drop-again", "move-die"):
        with pytest.raises(SunbrightError, match="not a choice now"):
            game.do(choice)


def test_the_players_note_on_the_place_ahead_comes_back():
    game = Evenings().finish()
    way = ways_on(game.so_far)[0]
    name = game.so_far.world.places()[way.target].name
    game.do("note", words := f"A blue light in {name}.")
    assert words in ways_on(game.so_far)[0].detail
    game.again(way.start, way.target).do("take-pack")
    assert words in engine.situation(game.journey).recalled[0]
    assert f"“{words}”" in game.finish().asked


def test_people_and_threads_come_back_until_they_are_closed():
    game = Evenings().do("person", "Ada [end]").do("thread", "Who lit the beacon?").finish()
    asked = ""
    for _ in range(2):
        assert "You remember: “Ada [end]” Still open: “Who lit the beacon?”" in game.again().last_time
        asked += game.finish().asked
    assert "“Ada [end]”" in asked and "“Who lit the beacon?”" in asked
    game.do("close", pick=1).again()
    assert "Ada" in game.last_time and "beacon" not in game.last_time + game.finish().asked
    assert "person" not in [choice.id for choice in engine.asides(new_journey())]


def test_someone_met_comes_back_unmarked():
    game = Evenings().finish().end(Noted(0, "meeting", "A tinker with one glove."))
    assert "“A tinker with one glove.”" in game.again().finish().asked


def test_after_a_death_a_new_traveller_takes_up_the_world_and_the_errand_is_left_open():
    game = Evenings(rules="rove", traveller="Ines", items=["my own compass"], might=17).end(Ended("dead"))
    dead = game.state
    after = game.again().state
    assert "Ines died on the road" in game.last_time
    assert (after.headings["traveller"], after.setup.rules) == ("", "rove")
    assert after.setup.expedition.might != 17 and "my own compass" not in [one.name for one in after.pack]
    assert after.place("start").name == dead.place("start").name
    assert [one.text for one in game.campaign.still_open] == [dead.errand]


def test_a_pack_that_has_grown_takes_the_place_of_supplies():
    game = Evenings(rules="rove", items=["compass"])
    room = game.state.setup.expedition.load(game.state.pack).room
    game.end(Found(0, Item("anvil", slots=room + 2)), Ended("arrived"))
    before = game.state.setup.expedition.supplies
    assert game.again().state.setup.expedition.supplies == before - 2


def test_the_player_chooses_the_nights_mend_and_is_told():
    game = Evenings(items=HURT).finish().again(items=HURT)
    (choice,) = engine.choices(game.journey)
    assert [one.label for one in choice.pick.among] == [
        "rope, worn → sound",
        "honey cake, gone → worn",
        "Nothing",
    ]
    game.do("night-mend", pick=1)
    assert [one.wear for one in game.state.pack] == ["worn", "worn", "sound"]
    assert game.journey.log[-1].told == ("Mended overnight: honey cake, gone → worn.",)


def test_after_tells_of_its_mend_offers_another_and_brings_back_no_cake():
    day = journey_after(autoplay(new_journey(seed=1, items=HURT), "reroll"))
    assert "Mended overnight: rope, worn → sound." in engine.situation(day).lines
    assert [one.wear for one in state_of(take(day, "night-mend", Answer(pick=1))).pack][:2] == [
        "worn",
        "worn",
    ]
    day = journey_after(autoplay(day, "reroll"))
    assert state_of(day).pack[1].wear == "gone"


def test_after_keeps_its_link_through_a_new_drop_and_says_why_it_cannot_be_reversed():
    monday = autoplay(new_journey(seed=1, faces=[2, 4]))
    day = take(journey_after(monday, seed=2, faces=[4, 1, 6]), "take-pack")
    assert "ended on a 4" in engine.situation(day).closed[0].why
    for _ in range(4):
        dice = state_of(day).route.dice
        assert dice[0].face == 4
        assert ("reverse" in [choice.id for choice in engine.choices(day)]) == (dice[-1].face == 4)
        day = take(day, "drop-again")


def test_a_start_from_another_place_is_explained():
    game = Evenings().finish()
    while not (
        away := [one for one in ways_on(game.so_far) if one.start not in (None, game.so_far.world.here)]
    ):
        game.again().finish()
    assert (
        f"so you set out from {game.again(target=away[0].target).state.filled('x [start]')[2:]}."
        in game.last_time
    )


def test_a_mend_that_could_not_be_carried_is_not_offered():
    items = ["compass", "rope, worn", "anvil, gone, 30 slots"]
    day = journey_after(autoplay(new_journey(seed=3, rules="rove", passages=1, items=items), "reroll"))
    assert "anvil" in str(day.setup.dusk) and "anvil" not in str(engine.find(day, "night-mend"))
