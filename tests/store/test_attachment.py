"""What a PDF's journey gives away."""

import pytest
from msgspec.structs import replace
from pypdf import PdfReader, PdfWriter

import sunbright
from sunbright.cli.serve import application
from sunbright.game.auto import auto_moves
from sunbright.game.turn import take
from sunbright.rules import engine
from sunbright.rules.choice import Answer
from sunbright.rules.country import Country, Place
from sunbright.rules.facts import PlaceNamed
from sunbright.rules.journey import Entry, Journey
from sunbright.rules.state import state_of
from sunbright.store.attachment import leads_to, present_words
from sunbright.store.save import MOST_BYTES, decode, encode
from tests.playing import run


def do(journey, choice, text=None, pick=None):
    return take(journey, choice, Answer(pick=pick, text=text))


def regretted(rules="sunbright", seed="3"):
    """Every kind of word is first written as SECRET, and later taken back."""
    headings = dict.fromkeys(("title", "traveller", "date"), "SECRET")
    journey = sunbright.new_journey(seed=seed, passages=3, rules=rules, names=["SECRET"], **headings)
    for n in range(3):
        journey = do(do(journey, "note", f"SECRET {n}", n), "rename", f"SECRET name {n}", n)
    journey = do(do(journey, "retitle", "SECRET title"), "edit", "SECRET again", 0)
    *_, journey = auto_moves(journey, "thrifty")
    for n in range(3):
        journey = do(do(journey, "edit", ["Kept.", "", "Also."][n], n), "rename", f"Lane {n}", n)
    journey = do(do(do(journey, "retitle", "Open"), "sign", "Ada"), "date", "")
    return engine.undo(do(journey, "note", "SECRET undone", 0))


@pytest.mark.parametrize("rules", ["sunbright", "expedition", "crown-valor"])
def test_the_shared_journey_is_the_same_but_for_words_taken_back(rules):
    for seed in map(str, range(8)):
        journey = regretted(rules, seed)
        data = encode(present_words(journey))
        assert b"SECRET" not in data
        shared = decode(data, "shared")
        assert sunbright.summary(shared) == sunbright.summary(journey)
        assert leads_to(shared, do(journey, "edit", "Later still.", 0))
        assert not leads_to(shared, do(engine.undo(journey), "date", "Another way"))


def test_a_thing_unpacked_is_left_out_and_a_note_turns_with_the_route():
    journey = do(sunbright.new_journey(seed="1", passages=3, items=["rope"]), "add-item", "SECRET letter")
    journey = do(do(journey, "remove-item", pick=1), "note", "SECRET", 0)
    journey = do(do(do(journey, "take-pack"), "reverse"), "edit", "Kept.", 0)
    assert b"SECRET" not in encode(present_words(journey))
    assert sunbright.summary(present_words(journey)) == sunbright.summary(journey)


def test_a_place_keeps_only_its_present_name():
    setup = sunbright.new_journey(seed="1", passages=2).setup
    route = replace(setup.route, country=Country((Place("start", "harbour", 20, 20),)), story=None)
    named = tuple(Entry("name-place", (PlaceNamed(0, name),)) for name in ("SECRET", "Teal Landing"))
    shared = present_words(Journey(replace(setup, route=route), named))
    assert b"SECRET" not in encode(shared)
    assert state_of(shared).places[0].name == "Teal Landing"


def test_a_journey_with_nothing_taken_back_is_carried_as_it_is():
    journey = sunbright.autoplay(sunbright.new_journey(seed="1", title="A", names=["B"], rules="expedition"))
    assert present_words(journey) == journey


def test_a_pdf_holds_the_present_words_and_still_finds_its_save_on_the_shelf(tmp_path):
    sunbright.save(regretted(), tmp_path / "shelf" / "mine.json")
    run("render", "mine", "--land", "none", "-o", "q.pdf")
    [carried] = PdfReader("q.pdf").attachments["journey.json"]
    assert b"Kept." in carried
    assert b"SECRET" not in carried
    assert run("show", "q.pdf").err.endswith("is on the shelf as mine.\n")


def test_a_pdf_larger_than_any_save_opens_in_both_fronts():
    journey = sunbright.new_journey(seed="1", passages=1, title="Heavy")
    [path] = sunbright.render(journey, "q.pdf", land="none")
    pdf = PdfWriter(clone_from=path)
    pdf.add_attachment("pages", bytes(MOST_BYTES))
    pdf.write(path)
    assert path.stat().st_size > MOST_BYTES
    assert sunbright.load(path) == journey
    sent = {"data": path.read_bytes(), "headers": {"Origin": "http://localhost"}}
    assert application().test_client().post("/api/open", **sent).json == {"name": "heavy"}
