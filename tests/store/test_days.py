"""An expedition's save that has been edited opens and plays, or is refused in one line."""

import json

import pytest

import sunbright
from sunbright.export.markdown import markdown
from sunbright.pages.journey import journey_scenes
from sunbright.pages.style import PageStyle
from sunbright.scene.typeset import Typesetter
from sunbright.store.save import decode, encode


def tree_of(rules, seed="10"):
    return json.loads(encode(sunbright.autoplay(sunbright.new_journey(seed=seed, passages=3, rules=rules))))


@pytest.mark.parametrize(("rules", "seed"), [("expedition", "10"), ("rove", "11")])
def test_two_entries_swapped(rules, seed):
    tree, refusals = tree_of(rules, seed), 0
    log = tree["log"]
    for n in range(len(log) - 1):
        swapped = tree | {"log": [*log[:n], log[n + 1], log[n], *log[n + 2 : n + 4]]}
        try:
            journey = decode(json.dumps(swapped).encode(), "q.json")
        except sunbright.SunbrightError as error:
            refusals += "q.json is damaged" in str(error)
        else:
            assert markdown(journey)
            assert journey_scenes(journey, PageStyle(land="none"), Typesetter(None))
            assert sunbright.summary(sunbright.autoplay(journey))["status"] != "travelling"
    assert refusals


@pytest.mark.parametrize("resource", ["supplies", "might", "torches", "coins"])
@pytest.mark.parametrize("by", [10**6, -(10**6)])
def test_a_million_of_anything(resource, by):
    tree = tree_of("expedition")
    change = next(one for entry in tree["log"] for one in entry.get("facts", ()) if one["fact"] == "changed")
    change.update(resource=resource, by=by)
    with pytest.raises(sunbright.SunbrightError, match=f'has "{resource}" at'):
        decode(json.dumps(tree).encode(), "q.json")


def test_a_traveller_who_sets_out_with_thousands():
    tree = tree_of("expedition")
    tree["setup"]["expedition"]["supplies"] = 9999
    with pytest.raises(sunbright.SunbrightError, match='its traveller has "supplies" at 9,999'):
        decode(json.dumps(tree).encode(), "q.json")
