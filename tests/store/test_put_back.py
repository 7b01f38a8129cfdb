"""A sync tool puts an older save back while the journey is open."""

from urllib.parse import unquote

import pytest

import sunbright
from sunbright.cli.serve import application
from sunbright.game.turn import take
from sunbright.rules import engine
from sunbright.rules.choice import Answer
from sunbright.store.put_back import NOTICE, keep_seen
from sunbright.store.shelf import locate, write_journey
from tests.playing import SET_OUT, notes, play, run, saved

OWN = {"Origin": "http://localhost"}


@pytest.fixture
def put_back():
    play(*SET_OUT, flags="--rolls 3")
    older = locate("trip").read_bytes()
    return lambda: locate("trip").write_bytes(older)


def noted(journey, text):
    return take(journey, "note", Answer(pick=0, text=text))


@pytest.mark.parametrize(("then", "more"), [(["/note After."], ["After."]), ([], []), (["/quit"], [])])
def test_the_terminal_keeps_the_words_where_they_were(put_back, then, more):
    ran = play("", "Mud.", "/note Between.", put_back, *then, flags="--rolls 3")
    assert notes()[0] == ["Mud.", "Between.", *more]
    assert ran.err == f"{NOTICE}\n"


def test_words_wait_as_drafts_if_the_older_copy_has_gone_its_own_way(put_back):
    def elsewhere():
        put_back()
        run("note", "trip", 2, "From the other machine.")

    play("/note Between.", elsewhere, "/note After.")
    assert notes()[:2] == [["After."], ["From the other machine."]]
    assert [draft.text for draft in saved().drafts] == ["Between."]


def test_what_another_program_undoes_stays_undone(put_back):
    seen = noted(noted(saved(), "One."), "Two.")
    undone = engine.undo(engine.undo(seen))
    for other in (
        undone,
        noted(undone, "Three."),
        engine.undo(noted(undone, "Three.")),
        noted(seen, "More."),
    ):
        write_journey(locate("trip"), other)
        assert not keep_seen(locate("trip"), seen)
        assert saved() == other


def browser_note(client, view, text):
    move = {"revision": view["revision"], "choice": "note", "pick": 0, "text": text}
    return client.post("/api/journeys/trip/move", json=move, headers=OWN)


@pytest.mark.parametrize("reloads", [False, True])
def test_the_browser_keeps_the_words_where_they_were(put_back, reloads):
    client = application().test_client()
    view = browser_note(client, client.get("/api/journeys/trip").json["view"], "Between.").json["view"]
    put_back()
    replies = [client.get("/api/journeys/trip")] if reloads else []
    replies.append(browser_note(client, view, "After."))
    assert unquote(replies[0].headers["Sunbright-Notice"]) == NOTICE
    assert notes()[0] == ["Between.", "After."]


def test_a_deleted_journey_does_not_haunt_a_new_one_like_it(put_back):
    client = application().test_client()
    browser_note(client, client.get("/api/journeys/trip").json["view"], "Old words.")
    sunbright.save(sunbright.new_journey(seed="other"), "other.json")
    locate("trip").unlink()
    client.post("/api/open", data=locate("other.json").read_bytes(), headers=OWN)
    put_back()
    client.get("/api/journeys/trip")
    assert notes()[0] == []
