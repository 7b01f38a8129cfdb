"""Undone words belong to one question."""

import pytest

from sunbright import new_journey
from sunbright.game.auto import auto_moves
from sunbright.game.suggest import suggest
from sunbright.game.turn import take, words_for
from sunbright.rules import engine
from sunbright.rules.choice import Answer
from sunbright.rules.drafts import is_reworking

EVERY_OPTION = ["wear", "knack", "hearsay", "fellow-traveller", "landmark", "three-notes"]


@pytest.mark.parametrize("setup", [{"options": EVERY_OPTION}, {"rules": "expedition"}])
@pytest.mark.parametrize("seed", ["7", "52", "77"])
def test_every_question_gets_its_own_undone_words_back_and_no_others(seed, setup):
    drafts, tried = (), set()
    for n, journey in enumerate(auto_moves(new_journey(seed=seed, passages=3, **setup))):
        if journey.log[-1].then is None:
            continue  # A note was added, and the same question still stands.
        for choice in [one for one in engine.choices(journey) if one.words and one.suggested]:
            words = words_for(journey, choice)
            for draft in drafts:
                journey = engine.with_draft(journey, draft)
            assert not suggest(journey, words).restored
            undone = engine.undo(take(journey, choice.id, Answer(text=f"Mine {n}.")))
            assert suggest(undone, words).text == f"Mine {n}."
            drafts, tried = undone.drafts, tried | {words.kind}
    assert len(tried) >= 3


@pytest.mark.parametrize(
    ("new", "reworked"),
    [
        ("The bridge was down.", True),
        ("The brigde was down. We swam for it, and lost the lamp.", True),
        ("Short", False),
        ("The", False),
        ("", False),
    ],
)
def test_only_words_that_were_mended_or_carried_on_are_let_go(new, reworked):
    assert is_reworking("The brigde was down.", new) == reworked
