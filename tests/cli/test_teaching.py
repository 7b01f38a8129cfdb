"""An expedition in the terminal, for a player with no manual."""

from sunbright.rules.rule_sets import PLAIN
from tests.playing import play

TO_DAWN = ("", "", "")


def said(ran):
    return " ".join(ran.out.split())


def test_the_rules_are_at_hand_and_a_term_can_be_looked_up():
    out = said(play(*TO_DAWN, "/rules twenty-sided", "/rules dragons", flags="--rules rove --no-weather"))
    assert "A Save: Roll a twenty-sided die." in out
    assert "Hazards:" not in out
    assert "say nothing of “dragons”" in out
    assert out.count("The pool: To Press") == 1


def test_the_plain_game_has_its_rules_too():
    assert f"2. {PLAIN.manual.steps[1]}" in said(play("/rules"))


def test_a_closed_choice_is_shown_and_takes_no_number():
    out = said(play(*TO_DAWN, faces="4,5", flags="--rules crown-valor --supplies 9 --no-weather"))
    assert "1 Rest all day Go nowhere today." in out
    assert "- March is closed. The next leg costs 3 points" in out


def test_real_dice_are_told_as_they_are_typed_and_only_once():
    out = said(play(*TO_DAWN, "1", "5", "3", "1", "4", flags="--rules rove --no-weather --own-dice"))
    order = ["Rolled 5 against 7", "Roll 1d6 for the Encounter", "An enemy.", "Roll 1d6 for the enemy"]
    order += ["It surprises you", "Roll 1d6 for the Might", "You lose 4 Might"]
    assert [out.count(words) for words in order] == [1] * len(order)
    assert sorted(order, key=out.index) == order


def test_the_journal_tells_an_expedition_day_by_day():
    out = said(play(*[""] * 14, "/journal", flags="--rules rove --no-weather"))
    journal = out[out.rindex("Day 1: ") :]
    assert journal.index("Day 2: ") < journal.index("Costs so far")
