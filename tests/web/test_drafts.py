"""No words vanish or land on another note, whatever two tabs do in whatever order."""

import json
import re
from functools import cache
from hashlib import sha256
from itertools import count

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
from msgspec.structs import replace

from sunbright import load, new_journey
from sunbright.cli.serve import application
from sunbright.game.far_notes import misprint
from sunbright.game.turn import take, words_for
from sunbright.pages.journey import plan_of
from sunbright.rules import engine
from sunbright.rules.chance import Throw
from sunbright.rules.choice import Answer
from sunbright.rules.facts import Noted
from sunbright.rules.journey import Draft
from sunbright.rules.route import Point
from sunbright.rules.state import state_of
from sunbright.store.folder import unfinished_file
from sunbright.store.shelf import shelve, update_journey, write_journey
from sunbright.web.view import prompt_for
from tests.web.test_routes import Tab

WORD = re.compile(r"w[0-9a-f]{9}")


def setting_out(seed="77"):
    return take(new_journey(seed=seed, faces=[3, 4, 5, 6, 2, 4, 3], title="Trip"), "take-pack")


@cache
def on_the_road(seed="77"):
    return take(take(setting_out(seed), "start-here"), "keep-names")


@pytest.fixture
def client(monkeypatch):
    monkeypatch.setattr(
        "sunbright.web.view.picture", lambda *_: {"land_key": ""}
    )  # Drawing is most of the cost.
    return application().test_client()


def picks(choice):
    """Every note, but only two of the Passages."""
    among = [one["value"] for one in choice["pick"]["among"]] if choice["pick"] else [None]
    return among if choice["id"] == "edit" else among[:2]


def question(journey, choice, pick):
    """Which question this is, by the test's own reckoning."""
    state = state_of(journey)
    if choice == "edit":
        return choice, [fact for fact in state.facts if isinstance(fact, Noted)][pick].text
    here = state.step.passage
    return choice, pick, {"setback": (here, len(state.rolls[here])), "afar": here}.get(choice)


class TwoTabs(RuleBasedStateMachine):
    """Each tab sends what words.js sends. Every word typed is unique, and is known with its question."""

    which = st.sampled_from([0, 1])

    def __init__(self, client):
        super().__init__()
        journey = take(take(on_the_road(), "note", Answer(text="One")), "note", Answer(text="Two"))
        self.save, self.clock, self.typed = shelve(journey), count(1), {}
        self.tabs, self.boxes = [Tab(client, self.save), Tab(client, self.save)], [None, None]

    def teardown(self):
        self.save.unlink()

    @rule(n=which)
    def reload(self, n):
        self.tabs[n], self.boxes[n] = Tab(self.tabs[n].client, self.save), None

    @rule(
        n=which,
        wish=st.sampled_from(["play", "edit", "note", "rename"]),
        pick=st.integers(0, 1),
        afresh=st.booleans(),
        then=st.sampled_from(["wait", "confirm", "think again", "think again and rewrite"]),
    )
    def write(self, n, wish, pick, afresh, then):
        if not self.open_a_box(n, wish, pick, afresh):
            return
        self.type_more(n)
        if then != "wait":
            self.confirm(n)
        if then.startswith("think again"):
            self.step(n, "undo")
        if then.endswith("rewrite") and self.open_a_box(n, wish, pick, afresh):
            self.type_more(n)
            self.confirm(n)

    @rule(n=which, wish=st.sampled_from(["edit", "note", "rename"]))
    def write_undo_and_do_something_else(self, n, wish):
        self.write(n, wish, 0, True, "think again")
        self.tabs[n].post("move", choice="date", text=f"Day {next(self.clock)}")

    def open_a_box(self, n, wish, pick, afresh):
        self.reload(n)
        tab = self.tabs[n]
        if wish == "play" and "roll" in [one["id"] for one in tab.view["choices"]]:
            tab.post("move", choice="roll", throws=["12" if pick else "2"])
        offered = tab.view["choices"] if wish == "play" else tab.view["asides"]
        choice = next((one for one in offered if one["words"] and wish in ("play", one["id"])), None)
        if choice is None:
            return False
        pick = picks(choice)[-pick]
        prompt = tab.post("prompt", choice=choice["id"], pick=pick).json
        box = {"slot": prompt["slot"], "choice": choice["id"], "pick": pick, "id": str(next(self.clock))}
        box |= {"text": prompt["ready"], "offered": prompt["ready"] if prompt["restored"] else ""}
        for draft in [one for one in tab.view["drafts"] if one["slot"] == prompt["slot"]][-1:]:
            began_with = {"id": draft["id"], "typed_at": draft["typed_at"]}
            box |= {"text": draft["text"], "offered": draft["offered"], "began_with": began_with}
        self.boxes[n] = (box | {"text": ""} if afresh else box), question(load(self.save), choice["id"], pick)
        return True

    @rule(n=which)
    def type_more(self, n):
        if self.boxes[n]:
            (box, asked), now = self.boxes[n], next(self.clock)
            word = "w" + sha256(str(now).encode()).hexdigest()[:9]
            self.typed[word], box["text"] = asked, f"{box['text']} {word}".strip()
            self.tabs[n].post("draft", **box, typed_at=now, journey=self.tabs[n].view["stamp"])

    @rule(n=which)
    def confirm(self, n):
        if self.boxes[n]:
            (box, _), self.boxes[n] = self.boxes[n], None
            assert self.tabs[n].post("move", **box, draft=box["id"]).status_code in (200, 409)

    @rule(n=which, way=st.sampled_from(["undo", "undo", "redo"]))
    def step(self, n, way):
        self.reload(n)
        if way == "redo" or len(load(self.save).log) > len(on_the_road().log):
            self.tabs[n].post(way)

    @invariant()
    def every_word_can_be_got_back_and_only_at_its_own_question(self):
        view, journey = Tab(self.tabs[0].client, self.save).view, load(self.save)
        # Words that only a box behind Edit would offer are as good as lost.
        found = str([journey.log, journey.undone, view["drafts"], view["strays"], view["set_aside"]])
        for choice in (one for one in (*view["choices"], *view["asides"]) if one["words"]):
            for pick in picks(choice):
                prompt = prompt_for(journey, engine.find(journey, choice["id"]), pick)
                offered = [one["text"] for one in view["drafts"] if one["slot"] == prompt.slot]
                offered += [prompt.ready] if prompt.restored else []
                present = words_for(journey, engine.find(journey, choice["id"]), pick).current
                for word in set(WORD.findall(str(offered))) - set(WORD.findall(present)):
                    assert self.typed[word] == question(journey, choice["id"], pick)
        assert set(self.typed) <= set(WORD.findall(found))


def test_no_words_vanish_or_land_on_another_note(client):
    # Shrinking a failure would take minutes.
    quick = settings(max_examples=5, stateful_step_count=28, phases=[Phase.generate])
    run_state_machine_as_test(lambda: TwoTabs(client), settings=quick)


def texts(tab, key):
    return [one["text"] for one in Tab(tab.client, tab.save).view[key]]


def test_half_typed_words_follow_their_passage_when_the_route_is_reversed(client):
    tab = Tab(client, shelve(setting_out()))
    slot = tab.post("prompt", choice="note", pick=1).json["slot"]
    tab.post("draft", slot=slot, choice="note", text="Half", pick=1, passage=1)
    tab.post("move", choice="reverse")
    assert [(one["pick"], one["passage"]) for one in tab.view["drafts"]] == [(4, 4)]


def test_a_draft_that_was_overtaken_on_its_way_is_not_kept(client):
    tab = Tab(client, shelve(on_the_road()))
    for text, typed_at in (("Later", 2), ("Lat", 1)):
        tab.post(
            "draft",
            slot=tab.view["prompts"]["note"]["slot"],
            choice="note",
            text=text,
            id="a",
            typed_at=typed_at,
        )
    assert texts(tab, "drafts") == ["Later"]


@pytest.mark.parametrize("seed", ["77", "78"])
def test_a_deleted_journeys_words_stay_out_of_a_new_one_with_its_title(client, seed):
    tab = Tab(client, save := shelve(on_the_road()))
    draft = {
        "slot": tab.view["prompts"]["note"]["slot"],
        "choice": "note",
        "text": "Old",
        "journey": tab.view["stamp"],
    }
    tab.post("move", choice="note", text="Undone")
    tab.post("undo")
    tab.post("draft", **draft)
    save.unlink()
    assert shelve(on_the_road(seed)) == save
    if seed != "77":
        tab.post("draft", **draft)  # From a tab that was left open.
    assert texts(tab, "drafts") == texts(tab, "strays") == []
    assert load(save) == on_the_road(seed)


def test_the_first_releases_half_typed_words_come_back(client):
    journey = take(take(on_the_road(), "note", Answer(text="Mine")), "roll", Answer(throws=(Throw(2),)))
    file = unfinished_file(save := shelve(journey))
    file.parent.mkdir()
    slots = [
        ("setback/setback/0/1", None),
        ("rename", 3),
        ("note", 2),
        ("edit/0", 0),
        ("retitle", None),
        ("edit/1", 1),
    ]
    blank = {"passage": 0, "at": None, "on": None}
    drafts = [
        {"slot": slot, "choice": slot.split("/")[0], "text": slot, "pick": pick} | blank
        for slot, pick in slots
    ]
    file.write_text(json.dumps(drafts))
    tab = Tab(client, save)
    assert [(one["text"], one["pick"]) for one in tab.view["drafts"]] == slots[:-1]
    for one in tab.view["drafts"]:
        assert tab.post("prompt", choice=one["choice"], pick=one["pick"]).json["slot"] == one["slot"]
    tab.post("move", choice="note", text="The second note")
    assert "edit/1" in texts(tab, "strays")


def as_format_1(journey):
    return replace(journey, drafts=tuple(Draft(one.kind, one.passage, one.text) for one in journey.drafts))


def test_a_format_1_setback_comes_back_once(client):
    journey = take(
        take(on_the_road(), "roll", Answer(throws=(Throw(2),))), "setback", Answer(text="Old words")
    )
    tab = Tab(client, shelve(replace(as_format_1(engine.undo(journey)), undone=())))
    assert tab.view["prompts"]["setback"]["ready"] == "Old words"
    tab.post("move", choice="setback", text="Wasps", offered="Old words")
    tab.post("move", choice="roll", throws=["2"])
    assert (tab.view["prompts"]["setback"]["ready"], texts(tab, "set_aside")) == ("", ["Old words"])
    tab.post("discard", text="Old words")
    assert load(tab.save).drafts == ()


def test_a_format_1_edit_comes_back_to_its_own_note_or_to_a_slip(client):
    journey = take(take(on_the_road(), "note", Answer(text="One")), "note", Answer(text="Two"))
    journey = as_format_1(engine.undo(take(journey, "edit", Answer(pick=0, text="Other"))))
    tab = Tab(client, shelve(journey))
    assert [tab.post("prompt", choice="edit", pick=n).json["ready"] for n in (0, 1)] == ["Other", "Two"]
    write_journey(tab.save, replace(journey, undone=()))
    assert texts(tab, "set_aside") == ["Other"]


def test_a_box_is_not_filled_for_a_tab_that_is_out_of_date(client):
    tab = Tab(client, shelve(take(on_the_road(), "note", Answer(text="One"))))
    update_journey(tab.save, lambda saved: take(engine.undo(saved), "note", Answer(text="Another")))
    assert tab.post("prompt", choice="edit", pick=0).status_code == 409


def test_a_click_on_a_clearing_or_a_name_counts_as_that_passage(client):
    journey = take(on_the_road(), "roll", Answer(throws=(Throw(12),)))
    tab, plan, tried = Tab(client, shelve(journey)), plan_of(journey), 0
    for n, name in enumerate(state_of(journey).names):
        for part, corners in (
            ("clearing", plan.clearings[n] and [plan.clearings[n].box[:2], plan.clearings[n].box[2:]]),
            ("name", plan.strips[n] and list(plan.strips[n].corners)),
        ):
            if corners:
                at = {
                    axis: float(sum(one[k] for one in corners) / len(corners)) for k, axis in enumerate("xy")
                }
                said = tab.post("hit", choice="afar", at=at).json["hit"]
                assert (part in said, name in said, "recall" in said) == (True, True, n > 0)
                noted = take(journey, "afar", Answer(text="Smoke", at=Point(**at)))
                assert state_of(noted).notes[0].on == (n or None)
                tried += 1
    assert tried >= 10


def test_a_click_on_a_landmark_names_it_and_words_that_go_to_the_clearing_are_no_mistake(client):
    journey = take(on_the_road(), "roll", Answer(throws=(Throw(12),)))
    tab, places, fates = Tab(client, shelve(journey)), state_of(journey).places, set()
    for n, label in plan_of(journey).labels.items():
        if places[n].role == "landmark":
            for at in ({"x": places[n].x, "y": places[n].y - 4}, {"x": float(label.x), "y": float(label.y)}):
                assert places[n].name[1:] in tab.post("hit", choice="afar", at=at).json["hit"]
            fates.add(misprint(take(journey, "afar", Answer(text="Smoke, and a bell.", at=Point(**at)))))
    assert {said.partition(" of ")[0] for said in fates} - {""} == {"Your words print in the clearing"}
