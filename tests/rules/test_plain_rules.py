"""The game as written, and each optional rule, with rigged dice."""

import pytest

import sunbright
from sunbright import SunbrightError
from sunbright.game.suggest import suggest
from sunbright.rules import engine
from sunbright.rules.chance import DiceNeeded, Throw, WrongThrow, parse_throw
from sunbright.rules.choice import Words
from sunbright.rules.move import LONGEST_TEXT
from sunbright.rules.route import Point
from tests.playing import Game


def suggested(game, policy="thrifty"):
    [choice] = [choice.id for choice in engine.choices(game.journey, policy) if choice.suggested]
    return choice


def test_a_tie_passes_and_one_less_is_a_setback():
    assert Game([3, 4]).roll("7").offered == ["afar"]
    assert Game([3, 4]).roll("6").offered == ["setback"]


def test_every_failure_asks_for_a_note_on_that_passage():
    game = Game([1, 1, 6]).roll("2").do("afar", "").fail(text="Mud.").fail(text="More mud.")
    assert [(note.passage, note.text) for note in game.state.notes] == [(1, "Mud."), (1, "More mud.")]
    assert game.offered == ["spend", "roll"]


def test_spending_passes_with_no_roll_and_wears_one_step():
    game = Game([6, 6, 6]).fail().do("spend", pick=1).do("spent", "Lit the way.")
    assert (game.wear, game.state.step.passage, len(game.state.rolls[0])) == (["sound", "worn"], 1, 1)
    summary = sunbright.summary(game.fail().do("spend", pick=1).do("spent", "Dropped it.").journey)
    rope, lamp = summary["ledger"]
    assert (summary["status"], rope["cost"], lamp["start"], lamp["end"]) == ("arrived", "", "sound", "gone")
    assert lamp["cost"].endswith("Lit the way. Dropped it.")


def test_what_is_gone_cannot_be_spent():
    assert Game([6, 6], items=["rope, gone"]).fail().offered == ["roll"]
    assert Game([6, 6], items=[]).fail().offered == ["roll"]
    with pytest.raises(SunbrightError, match="not on offer"):
        Game([6, 6], items=["rope, gone", "lamp"]).fail().do("spend", pick=0)


@pytest.mark.parametrize(
    ("policy", "faces", "choice"),
    [
        ("spend", [2, 2], "spend"),
        ("reroll", [6, 6], "roll"),
        ("thrifty", [4, 4], "roll"),
        ("thrifty", [4, 5], "spend"),
    ],
)
def test_policies(policy, faces, choice):
    assert suggested(Game(faces).fail(), policy) == choice


def test_three_failures_offer_to_roll_until_through():
    game = Game([6, 6]).fail().fail()
    assert "roll-through" not in game.offered
    assert suggested(game.fail(), "reroll") == "roll-through"
    game.roll("5", "11", "12", choice="roll-through").do("afar", "")
    assert [roll.total for roll in game.state.rolls[0]] == [3, 3, 3, 5, 11, 12]
    assert (len(game.state.notes), sunbright.summary(game.journey)["retries"]) == (3, 5)


def test_a_distant_note_is_recalled_on_arrival_and_not_before():
    game = Game([1, 1, 1, 1]).roll("2").do("afar", "Smoke.", on=2)
    assert engine.situation(game.journey).recalled == ()
    [recalled] = engine.situation(game.roll("2").do("afar", "").journey).recalled
    assert recalled.endswith("Smoke.")


@pytest.mark.parametrize("where", [{"on": 0}, {"on": 2}, {"at": Point(211, 5)}])
def test_a_distant_note_must_lie_ahead_and_on_the_spread(where):
    with pytest.raises(SunbrightError):
        Game([1, 1, 1]).roll("2").do("afar", "Smoke.", **where)


def test_the_other_end_turns_names_and_notes_round():
    journey = sunbright.new_journey(seed=1, faces=[1, 2, 6], names=["A", "B"])
    game = Game([1, 1])
    game.journey = journey
    state = game.do("take-pack").do("note", "On A.", pick=0).do("reverse").state
    assert (state.route.difficulties, state.names, state.notes[0].passage) == ((8, 3), ["B", "A"], 1)


def test_undo_cannot_fish_for_better_dice():
    game = Game([6, 6]).do("roll")
    first = game.state.rolls
    game.journey = engine.undo(game.journey)
    assert game.do("note", "A delay.").do("roll").state.rolls == first


def test_undone_words_are_offered_again_even_after_other_moves():
    game = Game([3, 4]).fail(text="My own words.")
    game.journey = engine.undo(engine.undo(game.journey))
    offer = suggest(game.roll("4").journey, Words("setback"))
    assert (offer.text, offer.restored) == ("My own words.", True)
    assert game.do("setback").journey.drafts == ()


def test_what_is_not_on_offer_is_refused():
    with pytest.raises(SunbrightError, match="Choose from: roll"):
        Game([3, 4]).do("spend")
    with pytest.raises(SunbrightError, match="Split it"):
        Game([3, 4]).do("note", "a" * (LONGEST_TEXT + 1))
    with pytest.raises(DiceNeeded):
        Game([3, 4]).roll()


def test_typed_rolls():
    assert parse_throw(" 8 ") == Throw(8)
    assert {parse_throw(typed) for typed in ("5 3", "5+3", "5 + 3", "5, 3")} == {Throw(8, (5, 3))}


@pytest.mark.parametrize("typed", ["1", "13", "0+4", "7 1", "1 2 3", "-5", "5.5", "5+", "", "eight", "٨"])
def test_what_two_dice_cannot_show_is_refused(typed):
    with pytest.raises(WrongThrow):
        Game([3, 4]).roll(typed)


def test_no_optional_rule_applies_unasked():
    assert Game([6, 6]).fail("1+1").fail().fail().do("spend").offered == ["spent"]
    assert Game([3, 4], items=["rope, worn"]).roll("3+4").offered == ["afar"]


def test_wear_costs_a_second_step_for_a_miss_by_four():
    assert Game([5, 5], ["wear"]).fail("7").do("spend", pick=0).offered == ["spent"]
    for second, wear in ((0, ["gone", "sound"]), (1, ["worn", "worn"])):
        assert Game([5, 5], ["wear"]).fail("6").do("spend", pick=0).do("spend-more", pick=second).wear == wear


def test_wear_is_not_offered_to_one_who_cannot_pay():
    game = Game([5, 5], ["wear"], ["rope, worn"])
    assert game.fail("6").offered == ["roll"]
    assert game.fail("9").offered == ["spend", "roll"]


def test_the_knack_turns_one_die_once_a_journey():
    game = Game([4, 5, 4], ["knack"]).do("knack", "whistling")
    assert game.roll("3+4").offered == ["setback"]  # Turned, it makes only 8.
    game.do("setback").roll("1+3").do("accept").do("setback").roll("1+3").do("turn")
    assert (game.state.rolls[0][-1].faces, game.state.ways, game.offered) == ((6, 3), {0: "knack"}, ["afar"])
    assert game.do("afar").roll("1+3").offered == ["setback"]


def test_hearsay_gives_three_dice_to_the_first_roll_there():
    game = Game([1, 1, 6], ["hearsay"]).do("rumour", "Wolves.", pick=1).roll("2").do("afar")
    assert engine.situation(game.journey).recalled == ("You had heard: Wolves.",)
    assert game.fail("3+2+3").state.rolls[1][0].total == 6
    with pytest.raises(WrongThrow, match="2d6"):
        game.roll("6+6+6")


def test_the_first_failed_doubles_bring_a_fellow_traveller():
    game = Game([1, 1, 6, 6], ["fellow-traveller"]).roll("2+2").do("afar").fail("1+2")
    game.roll("2+2").do("meeting", "A tinker.")
    assert (game.state.ways, game.wear) == ({0: "rolled", 1: "led"}, ["sound", "sound"])
    assert game.roll("2+2").offered == ["setback"]


@pytest.mark.parametrize(
    ("option", "name"), [("knack", "Knack"), ("hearsay", "Hearsay"), ("fellow-traveller", "Fellow Traveller")]
)
def test_a_rule_that_needs_faces_refuses_a_total_by_name(option, name):
    game = Game([3, 4], [option])
    if game.offered != ["roll"]:
        game.do(game.offered[0])
    with pytest.raises(WrongThrow, match=name):
        game.roll("8")


@pytest.mark.parametrize(("before", "after"), [("worn", "sound"), ("gone", "worn")])
def test_a_tie_makes_a_landmark_and_mends_a_step(before, after):
    game = (
        Game([3, 4], ["landmark"], ["lamp", f"rope, {before}"]).roll("7").do("landmark", "Cairn").do("mend")
    )
    assert (game.wear, game.offered) == (["sound", after], ["afar"])


def test_a_landmark_needs_a_tie_and_a_mend_needs_wear():
    assert Game([3, 4], ["landmark"]).roll("8").offered == ["afar"]
    assert Game([3, 4], ["landmark"]).roll("7").do("landmark").offered == ["afar"]


@pytest.mark.parametrize(("foreseen", "rolls"), [(0, 3), (1, 2), (2, 1), (3, 1)])
def test_three_notes_pass_at_no_cost_counting_two_from_afar(foreseen, rolls):
    game = Game([1, 1, 1, 6, 6], ["three-notes"])
    for n in range(3):
        game.roll("12").do("afar", f"Far {n}.", on=3 if n < foreseen else None)
    for n in range(rolls):
        game.fail(text=f"Near {n}.")
    assert len(engine.situation(game.journey).recalled) == 3
    summary = sunbright.summary(game.do("learned", "All wet.").journey)
    assert (summary["status"], summary["learned"]) == ("arrived", [game.state.name(3)])
    assert game.wear == ["sound", "sound"]


def test_skipping_the_words_never_forces_a_fourth_roll():
    assert Game([6, 6], ["three-notes"]).fail(text="").fail(text="").fail(text="").offered == ["learned"]


@pytest.mark.parametrize(
    ("throw", "meets"),
    [("3+1+3", True), ("1+4+4", True), ("2+2+2", True), ("1+1+4", False), ("2+5+2", False), ("1+2+3", False)],
)
def test_doubles_are_judged_on_the_two_dice_that_hearsay_keeps(throw, meets):
    game = Game([6, 6], ["hearsay", "fellow-traveller"]).do("rumour", "Wolves.", pick=0).roll(throw)
    assert game.offered == ["meeting" if meets else "setback"]


def test_a_third_note_from_afar_does_not_count():
    game = Game([1, 1, 1, 6, 6], ["three-notes"])
    for n in range(3):
        game.roll("12").do("afar", f"Far {n}.", on=3)
    assert "Notes toward three: 2. One more setback, and you pass." in engine.situation(game.journey).lines
