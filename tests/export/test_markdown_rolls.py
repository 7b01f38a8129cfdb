"""An expedition's rolls come from its facts, however its sentences are worded."""

from pathlib import Path

from msgspec.structs import replace

import sunbright
from sunbright.export.markdown import markdown
from sunbright.rules.expedition.facts import Pressed
from sunbright.rules.facts import Rolled

SAVES = Path(__file__).parents[1] / "saves"


def with_entries(journey, change):
    return replace(journey, log=tuple(map(change, journey.log)))


def rolls_in(journey):
    return [line for line in markdown(journey).splitlines() if line.startswith("d: ")]


def test_rewording_every_sentence_changes_no_roll():
    journey = sunbright.load(SAVES / "v2-expedition.json")
    rolled = [fact for entry in journey.log for fact in entry.facts if isinstance(fact, Pressed | Rolled)]
    reworded = with_entries(journey, lambda entry: replace(entry, told=("So it went.",) * len(entry.told)))
    assert {type(fact) for fact in rolled} == {Pressed, Rolled}
    assert len(rolls_in(journey)) == len(rolled)
    assert rolls_in(reworded) == rolls_in(journey)
    assert "=> Rolled" not in markdown(journey)


def test_a_format_1_entry_gives_the_same_journal():
    journey = sunbright.load(SAVES / "v2-expedition.json")
    assert markdown(with_entries(journey, lambda entry: replace(entry, told_after=()))) == markdown(journey)
