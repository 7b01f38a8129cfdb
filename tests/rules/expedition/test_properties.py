"""What holds on every expedition, whoever sets out and whatever they choose."""

import json
from collections import Counter
from functools import cache

from hypothesis import given, reject, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from sunbright import SunbrightError, new_journey, summary
from sunbright.rules import engine
from sunbright.rules.choice import Answer
from sunbright.rules.expedition import facts, report
from sunbright.rules.expedition.traveller import LISTS, outfit
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.rule_sets import RULE_SETS
from sunbright.rules.state import state_of
from sunbright.store.save import decode, encode

FACES = [(3, 3), (6, 6, 6), (1, 2, 2, 5), (4, 5, 1, 1, 3), (2, 2, 6, 5, 5, 1, 4)]
SCORE = st.integers(1, 20)
TRAVELLERS = st.fixed_dictionaries(
    {},
    optional={
        **dict.fromkeys(("might", "dexterity", "focus"), SCORE),
        **dict.fromkeys(("helmet", "shield", "mount", "weather", "dry_land"), st.booleans()),
        **{field: st.sampled_from(values) for field, values in LISTS.items()},
        "supplies": st.integers(0, 9),
        "torches": st.integers(0, 5),
        "coins": st.sampled_from([0, 2, 100, 250]),
        "wayfinder": st.just("none"),
    },
)
# With even chances, most of the time would go on packing, and few journeys would get far.
WEIGHTS = {"set-out": 6, "back": 4, "delve": 4, "turn-back": 0.1, "drop": 0.3}
# A day has at most five rolls, each with a handful of steps; and each thing can be dropped once.
MOST_STEPS = 40 * (24 + 5)


@cache
def plotted(faces):
    return new_journey(seed="any", faces=faces, rules="expedition")


@st.composite
def journeys(draw):
    """Plotting is slow, so a few routes are shared and only the seed of the rolls differs."""
    setup = plotted(draw(st.sampled_from(FACES))).setup
    rules = draw(st.sampled_from([one.id for one in RULE_SETS.values() if one.has_traveller]))
    wishes = {
        field: value for field, value in draw(TRAVELLERS).items() if field not in RULE_SETS[rules].fixed
    }
    try:
        traveller = outfit(rules, (), setup.pack, wishes)
    except SunbrightError:
        reject()
    route = replace(setup.route, seed=str(draw(st.integers(0, 10**6))))
    journey = replace(plotted(FACES[0]), setup=replace(setup, route=route, rules=rules, expedition=traveller))
    return engine.apply(engine.apply(journey, "start-here"), "keep-names")


def any_move(journey, rng):
    """Any choice, with any answer."""
    offered = engine.choices(journey, rng.choice(("thrifty", "spend", "reroll")))
    assert sum(choice.suggested for choice in offered) == 1
    choice = rng.choices(offered, [WEIGHTS.get(one.id, 1) for one in offered])[0]
    answer = Answer(
        pick=rng.choice(choice.pick.among).value if choice.pick else None,
        number=rng.randint(choice.number.least, choice.number.most) if choice.number else None,
        text=rng.choice(("Words.", "pole, 2 slots")),
    )
    try:
        return choice, answer, engine.apply(journey, choice.id, answer)
    except SunbrightError as refusal:
        assert state_of(journey).step.name == "outfit"
        assert "Leave something behind" in str(refusal)
        return choice, answer, journey


def wander(journey, rng):
    """Each move made, as (the journey before, the choice, the answer, the journey after)."""
    for _ in range(MOST_STEPS):
        if state_of(journey).status != "travelling":
            return
        choice, answer, after = any_move(journey, rng)
        if after is not journey:
            yield journey, choice, answer, after
        journey = after
    raise AssertionError("The journey did not end.")


def check_accounts(journey):
    """The summary's figures add up, and agree with a count of what was done."""
    whole, state = summary(journey), state_of(journey)
    for name, row in whole["resources"].items():
        assert row["start"] + row["gained"] - row["lost"] == row["end"], name
        assert min(row.values()) >= 0, name
    done, flows = Counter(type(fact) for fact in state.facts), Counter()
    balances = {name: row["start"] for name, row in whole["resources"].items()}
    for row in whole["expedition"]["changes"]:
        if row["by"] is not None:
            balances[row["what"]] += row["by"]
            assert balances[row["what"]] == row["balance"] >= 0
            flows[row["what"], row["cause"]] += abs(row["by"])
    assert balances == {name: row["end"] for name, row in whole["resources"].items()}
    rolls = [roll for day in whole["expedition"]["days"] for roll in day["rolls"]]
    assert flows["supplies", "found"] == sum(roll["aim"] == "forage" and roll["passed"] for roll in rolls)
    assert flows["supplies", "eaten"] + flows["might", "hunger"] == done[facts.Camped]
    assert flows["supplies", "bought"] == flows["coins", "spent"]
    assert flows["torches", "burned"] == done[facts.Delved]
    assert whole["resources"]["might"]["gained"] == 0
    assert whole["expedition"]["gold"] == flows["supplies", "eaten"] + flows["supplies", "fodder"]
    return whole


@settings(max_examples=60)
@given(journeys(), st.randoms(use_true_random=True))
def test_every_journey_ends_in_time_with_its_accounts_in_order(journey, rng):
    for *_, after in wander(journey, rng):
        assert engine.situation(after).heading
        if any(isinstance(fact, facts.Dawned) for fact in after.log[-1].facts):
            trek = Trek(state_of(after))
            assert trek.load.room >= 0 or not trek.now.might, "no day starts with more than can be carried"
    whole = check_accounts(after)
    trek, ended = Trek(state_of(after)), whole["status"]
    assert json.loads(json.dumps(whole)) == whole
    assert decode(encode(after), "save") == after
    assert not engine.choices(after)
    assert report.days_used(trek) <= trek.season
    assert len(trek.days) <= trek.season + 5
    assert (ended == "dead") == (trek.now.might == 0)
    assert (ended == "arrived") == all(passage["crossed"] for passage in whole["passages"])
    assert sum(day.legs for day in trek.days) + trek.legs_left == sum(trek.legs)
    assert all(len(passage["rolls"]) <= 3 for passage in whole["passages"])
    barred = {"rove": {"march", "delve"}, "crown-valor": {"press"}, "expedition": set()}[trek.rules.id]
    assert not barred & {day.pace for day in trek.days}


@settings(max_examples=12)
@given(journeys(), st.randoms(use_true_random=True))
def test_undo_redo_and_reloading_change_nothing_at_any_step(journey, rng):
    for before, choice, answer, after in wander(journey, rng):
        undone = engine.undo(after)
        assert (undone.log, engine.redo(undone).log) == (before.log, after.log)
        assert engine.apply(undone, choice.id, answer).log == after.log, "undo gives the same dice again"
        if rng.random() < 0.2:
            assert decode(encode(undone), "save") == undone
            check_accounts(after)


@settings(max_examples=25)
@given(journeys(), st.randoms(use_true_random=True))
def test_what_a_camp_or_turning_back_is_said_to_cost_is_what_it_costs(journey, rng):
    for before, *_ in wander(journey, rng):
        might = Trek(state_of(before)).now.might
        for choice in engine.choices(before):
            if choice.id not in ("camp", "linger", "turn-back") or "season ends" in choice.warning:
                continue
            left = Trek(state_of(engine.apply(before, choice.id))).now.might
            assert (left == 0) == ("die" in choice.warning or "not live" in choice.warning)
            if left:
                assert (
                    f" {might - left} Might" in choice.detail
                    if left < might
                    else "Might" not in choice.detail
                )
