"""`play --campaign`, and what the shelf does with a campaign's journeys."""

import json
import shutil
import subprocess
from pathlib import Path

import pypdfium2
import pytest

from sunbright import load
from sunbright.game import campaign_shelf
from sunbright.game.campaign import ways_on
from sunbright.game.campaign_shelf import begin_next, open_campaign
from sunbright.rules.errors import SunbrightError
from sunbright.rules.state import state_of
from sunbright.store.campaign_file import VERSION, campaign_path
from sunbright.store.shelf import locate, shelf_folder, shelf_journeys
from tests.playing import COMMAND, refused, run

FROZEN = Path(__file__).parent.parent / "saves" / "campaign-v1"


def evening(*flags, typed=()):
    return run("play", "--campaign", "winter", "-o", "page.md", *flags, typed=typed)


def state(name):
    return state_of(load(locate(name)))


def shelved():
    return sorted(path.stem for path in shelf_journeys())


@pytest.fixture
def winter():
    """Three journeys, as the first version of the campaign's file had them."""
    shutil.copytree(FROZEN / "shelf", shelf_folder())
    return open_campaign("winter")


def test_a_frozen_campaign_keeps_its_places_and_plays_on(winter):
    def mapped():
        places = open_campaign("winter").world.places().values()
        return [[one.name, one.x, one.y] for one in places]

    assert {path.name for path in FROZEN.parent.glob("campaign-v*")} == {f"campaign-v{VERSION}"}
    frozen = json.loads((FROZEN / "places.json").read_text(encoding="utf-8"))
    assert mapped() == frozen
    assert [one.text for one in winter.still_open] == ["Ada, the ferrywoman"]
    assert "You remember: “Ada, the ferrywoman”" in evening("--auto").said
    assert mapped()[: len(frozen)] == frozen and len(shelved()) == 4


def test_a_road_stays_where_the_file_has_it_when_its_save_is_reworded(winter):
    path = campaign_path("winter")
    tree = json.loads(path.read_bytes())
    tree["journeys"][0]["leg"]["roads"][0][1][0] += 0.5  # As if an older release had wound it so.
    path.write_text(json.dumps(tree))
    run("play", "winter-1", typed=["/title Thaw", "/place 2 Adaford", "/quit"])
    world = open_campaign("winter").world
    assert world.legs[0].roads[0][1][0] == tree["journeys"][0]["leg"]["roads"][0][1][0]
    assert (world.legs[0].title, world.places()[world.legs[1].start].name) == ("Thaw", "Adaford")


def test_one_command_begins_resumes_and_carries_on():
    assert "Campaign winter, journey 1" in evening("--seed", "5", "--traveller", "Ines").said
    assert "Saved so far" in evening("--seed", "5").said and shelved() == ["winter-1"]
    assert refused(evening("--seed", "6"), "under way", "--seed")
    evening("--auto")
    first, second = state("winter-1"), evening("--seed", "5", typed=["unknown"])
    assert f"Last time, in “{first.title}”, Ines went from" in second.said and "Where to?" in second.said
    assert second.said.count("Last time") == 1
    after = state("winter-2")
    assert (after.place("start").name, after.route.dice[0].face, after.headings["traveller"]) == (
        first.place("end").name,
        first.route.dice[-1].face,
        "Ines",
    )


def test_the_menu_and_the_flags_lead_to_the_same_place(winter):
    way = ways_on(winter)[0]
    start, target = (winter.world.places()[key].name for key in (way.start, way.target))
    assert "No journey was begun" in evening(typed=["nonsense", "/quit"]).said and len(shelved()) == 3
    evening(typed=["1"])
    chosen = state("winter-4").route
    assert state("winter-4").place("end").name == target
    assert refused(evening("--from", winter.world.legs[0].start, "--to", start), "under way")
    run("remove", "winter-4")
    assert "Where to?" not in evening("--from", start.upper(), "--to", target.lower()).said
    assert state("winter-4").route == chosen


def test_places_and_flags_that_cannot_be_are_refused_with_nothing_made(winter):
    seen = next(one for one in winter.world.places().values() if one.role == "landmark" and not one.visited)
    assert refused(evening("--from", seen.name), "only seen")
    assert refused(evening("--to", "Atlantis"), "Atlantis", "unknown")
    assert refused(evening("--auto", "--setting", "alien"), "land cannot change")
    assert refused(evening("--faces", "1,2"), "--faces")
    assert refused(evening("--after", "winter-1"), "--after")
    assert refused(run("play", "--to", "Anywhere"), "--campaign")
    assert refused(run("play", "--campaign", " "), "empty")
    assert refused(run("play", "--campaign", "spring", "--to", "Anywhere"), "no places yet")
    assert len(shelved()) == 3 and not campaign_path("spring").exists()


def test_a_journey_that_others_follow_stays_and_stays_finished(winter):
    assert refused(run("remove", "winter-1"), "winter-2 to winter-3 follow")
    undoing = ["/note Larks.", *["/undo"] * 4, "/quit"]
    assert "its end cannot be undone" in run("play", "winter-2", typed=undoing).said
    assert state("winter-2").status == "arrived"
    run("play", "winter-3", typed=undoing)
    assert open_campaign("winter").under_way.leg.name == "winter-3"


def test_the_latest_journey_leaves_the_world_with_its_save_and_comes_back_with_it(winter):
    run("remove", "winter-3")
    assert open_campaign("winter").world.legs == winter.world.legs[:2]
    run("restore", "winter-3")
    assert open_campaign("winter").world == winter.world
    run("remove", "winter-3")
    evening("--auto", "--seed", "other")
    assert "no longer part of" in run("restore", "winter-3").said
    assert [path.stem for path in open_campaign("winter").paths] == ["winter-1", "winter-2", "winter-3"]
    assert run("remove", "winter-3-2").code == 0


def test_a_damaged_or_deleted_save_leaves_its_road(winter):
    locate("winter-1").unlink()
    locate("winter-2").write_text("{")
    assert open_campaign("winter").world == winter.world
    assert evening("--auto").code == 0


def test_a_kill_between_the_two_files_loses_nothing(winter, monkeypatch):
    def killed(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patched:
        patched.setattr(campaign_shelf, "write_campaign", killed)
        assert evening("--auto").code == 130
    evening("--auto")
    assert [path.stem for path in open_campaign("winter").paths] == shelved() and len(shelved()) == 5


def test_a_damaged_or_newer_file_is_left_alone_and_a_lost_one_is_gathered_again(winter):
    path = campaign_path("winter")
    whole = path.read_text(encoding="utf-8")
    for text, cause in ((whole[:300], "damaged"), (whole.replace('"version":1', '"version":9'), "newer")):
        path.write_text(text, encoding="utf-8")
        assert refused(evening("--auto"), cause) and path.read_text(encoding="utf-8") == text
    path.unlink()
    assert open_campaign("winter").world.places().keys() == winter.world.places().keys()


def test_a_choice_made_from_an_old_view_of_the_world_is_refused(winter):
    evening("--auto")
    with pytest.raises(SunbrightError, match="moved on elsewhere"):
        begin_next(winter, {})


def test_two_programs_at_once_begin_one_journey(winter):
    quiet = dict.fromkeys(("stdin", "stdout"), subprocess.DEVNULL)
    both = [
        subprocess.Popen([*COMMAND, "play", "--campaign", "winter"], **quiet, stderr=subprocess.PIPE)
        for _ in range(2)
    ]
    assert all(b"Traceback" not in one.communicate()[1] for one in both)
    assert [path.stem for path in open_campaign("winter").paths] == shelved() and len(shelved()) == 4


def test_only_saves_that_have_changed_are_opened(winter, monkeypatch):
    opened, read = [], campaign_shelf.read_journey
    monkeypatch.setattr(campaign_shelf, "read_journey", lambda path: opened.append(path.stem) or read(path))
    evening("--auto")
    assert set(opened) == {"winter-3"}


def test_another_journey_of_the_same_name_is_never_taken_in_or_replaced():
    run("play", "winter-1", "--title", "Mine")
    evening("--auto")
    assert state("winter-1").title == "Mine"
    assert [path.stem for path in open_campaign("winter").paths] == ["winter-1-2"]


def test_the_page_names_the_campaign_and_no_seed_or_code(winter):
    run("render", "winter-2", "-o", "page.pdf")
    pdf = pypdfium2.PdfDocument("page.pdf")
    run("render", "winter-2", "-o", "page.md")
    markdown = Path("page.md").read_text(encoding="utf-8")
    for words in (pdf[0].get_textpage().get_text_range(), str(pdf.get_metadata_dict()), markdown):
        assert "campaign winter, journey 2" in " ".join(words.lower().split())
        assert "seed" not in words and "--map" not in words


def test_an_evening_left_half_way_is_taken_up_by_the_same_command():
    assert "sunbright play --campaign winter" in evening(typed=["/quit"]).said.split("To carry on:")[1]
    assert "sunbright play winter-1" in run("play", "winter-1", typed=["/quit"]).said
