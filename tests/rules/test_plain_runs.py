"""Any run of choices, undos, redos and reloads keeps the journey and its ledger true."""

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import sunbright
from sunbright.export.markdown import markdown
from sunbright.game.suggest import suggest
from sunbright.game.turn import take, words_for
from sunbright.rules import engine
from sunbright.rules.choice import Answer
from sunbright.rules.journey import OPTIONS, RULES
from sunbright.rules.route import Point
from sunbright.store.save import decode, encode

CONDITIONS = ["sound", "worn", "gone"]
ACTS = st.tuples(
    st.sampled_from(["suggested"] * 5 + ["any"] * 4 + ["aside", "undo", "redo", "reload"]), st.integers(0, 59)
)


def answered(journey, choice, n, text):
    later = choice.place.later if choice.place else ()
    answer = Answer(
        pick=choice.pick.among[n % len(choice.pick.among)].value if choice.pick else None,
        text=text if choice.words else None,
        on=later[n % len(later)].value if later and n % 2 else None,
        at=Point(20 + 3 * n, 20 + n) if choice.id == "move-die" else None,
    )
    return take(journey, choice.id, answer), answer


def wear_after(wear, choice, answer):
    """The test's own ledger, kept from the answers alone."""
    wear = list(wear)
    if choice.id in ("spend", "spend-more", "mend"):
        wear[answer.pick] += -1 if choice.id == "mend" else 1
    elif choice.id in ("add-item", "take-up"):
        wear.append(0)
    elif choice.id == "give-away":
        wear[answer.pick] = 2
    elif choice.id == "remove-item":
        del wear[answer.pick]
    return wear


def check(journey, wear):
    summary = sunbright.summary(journey)
    assert [CONDITIONS.index(row["end"]) for row in summary["ledger"]] == wear
    assert all(row["cost"] for row in summary["ledger"] if row["start"] != row["end"])
    crossed = [passage["crossed"] is not None for passage in summary["passages"]]
    assert crossed == sorted(crossed, reverse=True)
    for passage in summary["passages"]:
        assert all(roll["passed"] == (roll["total"] >= passage["difficulty"]) for roll in passage["rolls"])
        assert not any(roll["passed"] for roll in passage["rolls"][:-1])
        assert "three-notes" not in summary["options"] or len(passage["rolls"]) <= 3
    assert summary["retries"] == sum(len(passage["rolls"][1:]) for passage in summary["passages"])
    offered = engine.choices(journey)
    assert sum(choice.suggested for choice in offered) == (summary["status"] == "travelling")
    assert offered or all(crossed)


@settings(max_examples=20, phases=[Phase.generate])  # Shrinking a failed run takes minutes.
@given(
    seed=st.integers(0, 999),
    faces=st.lists(st.sampled_from([6, 5, 4, 3, 1]), min_size=2, max_size=7),
    options=st.sets(st.sampled_from(OPTIONS)),
    wear=st.lists(st.integers(0, 2), max_size=3),
    acts=st.lists(ACTS, min_size=30, max_size=60),
)
def test_any_run_keeps_the_ledger_true_and_loses_no_words(seed, faces, options, wear, acts):
    items = [f"thing, {CONDITIONS[step]}" for step in wear]
    journey = sunbright.new_journey(seed=seed, faces=faces, options=options, items=items)
    past, future, written = [(journey.log, wear)], [], []
    for turn, (act, n) in enumerate(acts):
        if act == "undo" and journey.log:
            journey = engine.undo(journey)
            future.append(past.pop())
        elif act == "redo" and future:
            journey = engine.redo(journey)
            past.append(future.pop())
        elif act == "reload":
            assert decode(encode(journey), "save") == journey
        else:
            offered = (act != "aside" and engine.choices(journey)) or engine.asides(journey)
            offered = [one for one in offered if one.suggested and act == "suggested"] or offered
            choice = offered[n % len(offered)]
            journey, answer = answered(journey, choice, n, f"word{turn}x")
            past.append((journey.log, wear_after(past[-1][1], choice, answer)))
            future = []
            written += [answer.text] if answer.text else []
        assert journey.log == past[-1][0]
        check(journey, past[-1][1])
    data = encode(journey)
    assert [text for text in written if text.encode() not in data] == []
    finished = sunbright.autoplay(decode(data, "save"))
    assert finished == sunbright.autoplay(journey)
    assert sunbright.summary(finished)["status"] == "arrived"
    assert "## Costs\n" in markdown(finished)


def test_every_request_for_words_has_a_question_and_a_suggestion():
    bare, asked = set(), set()
    for seed in range(8):
        rules, setting = RULES[seed % 4], ("wayfarer", "alien")[seed // 4 % 2]
        options = OPTIONS if rules == "sunbright" else ()
        journey = sunbright.new_journey(seed=seed, rules=rules, options=options, setting=setting)
        while offered := engine.choices(journey):
            choice = next(one for one in offered if one.suggested)
            if words := words_for(journey, choice):
                offer = suggest(journey, words)
                asked.add(words.kind)
                bare |= set() if offer.question and offer.text else {(setting, words.kind, words.about)}
            journey = take(journey, choice.id)
    assert asked >= {"setback", "afar", "spend", "knack", "rumour", "camp"}
    assert bare == set()
