"""Places, the errand, and questions that their suggestions answer."""

import re
from itertools import islice
from pathlib import Path

import pytest
from msgspec.structs import replace

import sunbright
from sunbright.game.memories import comes_back, is_own
from sunbright.game.story import title_pattern
from sunbright.game.suggest import offers, suggest
from sunbright.game.turn import take
from sunbright.rules import engine
from sunbright.rules.choice import Answer, Words
from sunbright.rules.errors import SunbrightError
from sunbright.rules.route import Point
from sunbright.rules.state import state_of
from sunbright.store.attachment import present_words
from sunbright.store.save import decode, encode
from sunbright.tables.builtin import tables_under
from sunbright.tables.setting_file import load_setting
from sunbright.tables.story_tables import errand_reading, place_kind, prompts
from tests.countries import storied
from tests.playing import Game

START, END, TOWER, STONES, CASTLE, RIVER = range(6)
each_world = pytest.mark.parametrize("setting", ["wayfarer", "alien"])


class Walk(Game):
    """On the country laid out by hand, with every Passage at Difficulty 8."""

    def __init__(self, set_out=True, **setup):
        self.journey = storied(**{"faces": [4, 4, 4, 4], "items": ["a rope", "lamp"]} | setup)
        self.do("take-pack")
        if set_out:
            self.do("start-here").do("keep-names")

    def offer(self, turn=0):
        return suggest(self.journey, engine.choices(self.journey)[0].words, turn)

    def cross(self, text=None, **answer):
        return self.roll("6+5").do("afar", text, **answer)


def own_setting(text):
    Path("mine.toml").write_text(text, encoding="utf-8")
    return load_setting("mine.toml")


def test_the_title_and_the_questions_follow_reversing_and_renaming():
    walk = Walk(set_out=False)
    before = walk.state
    start, end = before.places[START].name, before.places[END].name
    assert end in before.title
    walk.do("place", "The Stump", pick=TOWER).do("place", "Ely", pick=START).do("reverse")
    after = walk.state
    assert after.title == before.title.replace(end, "Ely") != before.title.replace(end, start)
    assert [(place.name, place.role) for place in after.places[:2]] == [("Ely", "end"), (end, "start")]
    assert [after.questions(n).sight for n in range(3)] == [RIVER, TOWER, STONES]
    assert " the Stump" in after.questions(1).afar
    assert walk.do("retitle", after.title).do("place", "Wells", pick=START).state.title.count("Wells") == 1
    assert decode(encode(walk.journey), "save") == walk.journey


def test_an_undone_name_is_offered_again_and_a_changed_one_leaves_no_trace_in_a_pdf():
    walk = Walk().do("place", "Secret Hill", pick=TOWER)
    assert suggest(engine.undo(walk.journey), Words("place", place=TOWER)).text == "Secret Hill"
    assert b"Secret" not in encode(present_words(walk.do("place", "Plain Hill", pick=TOWER).journey))


def test_sights_are_landmarks_where_they_can_be_and_none_comes_twice():
    def sights(journal):
        return [state_of(storied(journal=journal)).questions(n).sight for n in range(3)]

    assert sights(journal=False) == [STONES, TOWER, RIVER]
    assert sights(journal=True) == [STONES, TOWER, CASTLE]


def test_unnamed_places_leave_lines_and_read_naturally():
    state = state_of(storied(unnamed=True))
    assert {place.name for place in state.places} == {state.title} == {""}
    assert "the ruined tower" in state.questions(1).afar
    assert state.errand
    assert "[" not in state.errand + state.opening + state.closing


def test_only_a_place_by_the_river_is_called_a_ford():
    setting = own_setting('place = ["Wagtail Ford", "Eel Quay", "Gull Bay", "Dry Top"]')
    ends = [state_of(storied(seed, setting=setting)).places[:2] for seed in range(8)]
    assert {start.name for start, end in ends if end.name != "Dry Top"} == {"Dry Top"}
    assert {end.name for _, end in ends} == {"Wagtail Ford", "Eel Quay", "Dry Top"}


def test_another_deal_changes_the_words_and_nothing_else():
    first, second = (storied(deals=deals).setup for deals in ((), (1,) * 6))
    assert (second.route.dice, second.route.lands, second.pack) == (
        first.route.dice,
        first.route.lands,
        first.pack,
    )
    assert first.route.names != second.route.names
    assert first.route.story.title != second.route.story.title == title_pattern("1", second.setting, 1)


def test_a_players_tables_win_and_the_base_gives_the_rest():
    setting = own_setting(
        'title = ["From [place] to [place]"]\nplace = ["Ash", "Elm"]\nsetback = ["Snow."]\nafar = ["Surf."]'
    )
    state = state_of(sunbright.autoplay(storied(setting=setting, faces=[6, 6, 6, 1]), "reroll"))
    assert state.title == f"From {state.places[START].name} to {state.places[END].name}"
    assert state.title in ("From Ash to Elm", "From Elm to Ash")
    assert {note.text for note in state.notes if note.kind in ("setback", "afar")} == {"Snow.", "Surf."}
    assert state.questions(0).trouble in [prompt.ask for prompt in prompts("wayfarer", "setback")]
    assert state.closing_note.text in errand_reading("wayfarer", state.route.story.errand).closing
    state = state_of(storied(setting=own_setting('errand = ["Take the oil to [place]."]')))
    assert state.errand == f"Take the oil to {state.places[END].name}."
    assert "Tar" in state_of(storied(setting=own_setting('cargo = ["Tar"]'))).title


def test_the_printed_questions_are_the_ones_asked_and_each_suggestion_answers_its_own():
    for seed in range(6):
        walk = Walk(seed=seed).roll("1+2")
        land = walk.state.route.lands[0]
        assert walk.offer().question == walk.state.questions(0).trouble
        for offer in map(walk.offer, range(8)):
            (prompt,) = [one for one in prompts("wayfarer", land) if one.ask == offer.question]
            (rows,) = tables_under("wayfarer", f"setback.{land}.{prompt.about}").values()
            assert offer.text in (prompt.answers or [row.text for row in rows])
        walk.do("setback").cross().roll("6+5")
        offer = walk.offer()
        assert offer.question == walk.state.questions(1).afar
        assert any(
            offer.text in one.answers and offer.asked == one.ask
            for one in place_kind("wayfarer", "tower").questions
        )


@pytest.mark.parametrize("text", [None, ""])
def test_each_failure_gets_a_new_question_even_if_the_last_was_skipped(text):
    walk, asked = Walk(), []
    for _ in range(4):
        asked.append(walk.roll("1+2").offer().question)
        walk.do("setback", text)
    assert len(set(asked)) == 4


def test_questions_come_back_to_a_thing_a_guide_and_a_far_note():
    walk = Walk().fail(text=None).do("spend", pick=0).do("spent").roll("6+5")
    assert re.search("your (worn )?rope", walk.offer().question)
    assert walk.state.places[TOWER].name.removeprefix("The ") in walk.offer().question
    assert "rope" not in walk.do("afar").roll("6+5").offer().question
    walk = Walk(options=["fellow-traveller"]).roll("2+2").do("meeting").roll("6+5")
    assert "your guide" in walk.offer().question
    assert "“Smoke in the pines.”" in Walk().cross("Smoke in the pines", on=1).roll("1+2").offer().question


@pytest.mark.parametrize("text", ["Smoke over the tower.", None])
def test_an_answer_to_a_question_that_comes_back_is_the_players_own_unless_it_was_suggested(text):
    walk = Walk().fail(text=None).do("spend", pick=0).do("spent").roll("6+5").do("afar", text)
    assert comes_back(walk.state, note := walk.state.notes[-1])
    assert is_own(walk.state, note) == bool(text)


def test_a_question_quotes_the_players_words_as_they_now_stand():
    walk = Walk().fail(text="A wolf had my boot.").roll("1+2")
    assert "“A wolf had my boot.”" in walk.offer().question
    walk.do("setback", "It came back.").do("edit", "A fox had it.", pick=0)
    assert "“A fox had it.”" in walk.state.asked(walk.state.notes[1])
    assert b"wolf" not in encode(present_words(walk.journey))
    assert walk.do("edit", "", pick=0).state.asked(walk.state.notes[1]) == ""


@each_world
@pytest.mark.parametrize("rules", ["sunbright", "expedition"])
def test_automatic_play_opens_and_closes_its_errand(setting, rules):
    states = [
        state_of(sunbright.autoplay(sunbright.new_journey(seed=n, setting=setting, rules=rules)))
        for n in range(4)
    ]
    arrived = [state for state in states if state.status == "arrived"]
    assert arrived
    for state in arrived:
        errand = errand_reading(setting, state.route.story.errand)
        assert (state.notes[0], state.notes[-1]) == (state.opening_note, state.closing_note)
        assert errand.opening.index(state.notes[0].text) == errand.closing.index(state.notes[-1].text)
        assert (state.asked(state.notes[0]), state.asked(state.notes[-1])) == (state.opening, state.closing)


def test_suggestions_keep_to_one_season_one_traveller_and_dry_land():
    def offered(season):
        route = (journey := storied(faces=[1, 1, 1, 1])).setup.route
        route = replace(route, lands=("farms", "woods", "dunes"), story=replace(route.story, season=season))
        journey = replace(journey, setup=replace(journey.setup, route=route))
        asking = [Words(kind, n) for kind in ("going", "setback") for n in range(3)]
        return " ".join(
            text for words in asking for _, text in islice(offers(state_of(journey), words, []), 25)
        )

    summer, winter = offered("summer"), offered("winter")
    assert re.search("barley|wasps", summer, re.IGNORECASE)
    assert re.search("snow|sleet", winter, re.IGNORECASE)
    assert not re.search(r"\b(snow|sleet|lambs|conkers)\b", summer, re.IGNORECASE)
    assert not re.search(r"\b(barley|wasps|lambs|conkers)\b", winter, re.IGNORECASE)
    assert not re.search(r"\b(sea|tide|my mother|my father)\b", summer + winter, re.IGNORECASE)


def test_a_format_1_journey_gains_no_errand_places_or_questions_of_its_own():
    old = sunbright.load(Path(__file__).parents[1] / "saves" / "v1-midway.json")
    played = sunbright.autoplay(old)
    told = sunbright.summary(played)
    assert (told["errand"], told["places"], told["title"]) == ("", [], sunbright.summary(old)["title"])
    assert not {"opening", "closing", "place"} & {one.id for one in engine.asides(played)}
    assert not {"opening", "closing"} & {note.kind for note in state_of(played).notes}
    begun = take(replace(old, log=(), undone=(), drafts=()), "take-pack")
    moved = take(begun, "move-die", Answer(pick=0, at=Point(40, 40)))
    assert (state_of(moved).places, state_of(moved).title) == ((), state_of(begun).title)


@pytest.mark.parametrize(("wrong", "right"), [('"sight": 60', '"sight": 2'), ('"place": 60', '"place": 2')])
def test_a_save_that_names_a_place_which_is_not_there_is_refused(wrong, right):
    save = encode(Walk().do("place", "Ely", pick=TOWER).journey).decode()
    assert right in save
    with pytest.raises(SunbrightError, match="place that is not there"):
        decode(save.replace(right, wrong).encode(), "save")
