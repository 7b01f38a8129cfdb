"""The browser game's server, without a browser."""

import socket
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from urllib.parse import quote, unquote
from urllib.request import urlopen
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from sunbright import SunbrightError, autoplay, load, new_journey, summary
from sunbright.cli.serve import application, command
from sunbright.export.svg import svg
from sunbright.game.auto import auto_moves
from sunbright.game.turn import take
from sunbright.pages.journey import journey_scenes, plan_of
from sunbright.pages.style import PageStyle
from sunbright.rules import engine
from sunbright.rules.choice import Answer
from sunbright.scene.typeset import Typesetter
from sunbright.store.save import encode
from sunbright.store.shelf import shelf_journeys, shelve, update_journey
from sunbright.web.guard import LARGEST_UPLOAD
from sunbright.web.server import serving
from tests.reading.page import from_pdf

OWN = {"Origin": "http://localhost"}


@pytest.fixture
def client():
    return application().test_client()


def ready(seed="52", **setup):
    journey = new_journey(seed=seed, faces=[3, 4, 2], **setup)
    for choice in ("take-pack", "start-here", "keep-names"):
        journey = take(journey, choice)
    return journey


class Tab:
    def __init__(self, client, save):
        self.client, self.save, self.path = client, save, f"/api/journeys/{quote(save.stem)}"
        self.view = client.get(self.path).json["view"]

    def post(self, route, **body):
        seen = {"revision": self.view["revision"], "land": self.view["picture"]["land_key"]}
        response = self.client.post(f"{self.path}/{route}", json=seen | body, headers=OWN)
        self.view = (response.json or {}).get("view", self.view)
        return response


@pytest.fixture
def tab(client):
    return Tab(client, shelve(ready()))


def test_the_picture_is_the_printed_scene_and_its_land_is_sent_once(tab):
    def drawn(*pictures):
        roots = [ElementTree.fromstring(picture) for picture in pictures]
        parts = [part for root in roots for part in root if not part.tag.endswith(("defs", "}rect"))]
        kinds = ("path", "use", "text")
        return [(one.attrib, one.text) for part in parts for one in part.iter() if one.tag.endswith(kinds)]

    land = tab.view["picture"]["land"]
    tab.post("move", choice="note", text="Plums")
    assert tab.view["picture"]["land"] is None
    printed = journey_scenes(load(tab.save), PageStyle(), Typesetter())[0]
    assert drawn(land, tab.view["picture"]["spreads"][0]) == drawn(svg(printed, "", styled=False))


def test_of_many_equal_requests_one_is_applied(tab):
    move = {"revision": tab.view["revision"], "choice": "note", "text": "Once"}

    def send(_):
        return application().test_client().post(f"{tab.path}/move", json=move, headers=OWN).status_code

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(send, range(4))) == [200, 409, 409, 409]
    assert [note["text"] for note in summary(load(tab.save))["passages"][0]["notes"]] == ["Once"]


@pytest.mark.parametrize("route", ["move", "undo", "redo"])
def test_a_stale_tab_changes_nothing_and_catches_up(tab, route):
    newer = update_journey(tab.save, lambda journey: take(journey, "note", Answer(text="From the terminal")))
    assert tab.post(route, choice="roll").status_code == 409
    assert load(tab.save) == newer
    assert tab.view["passages"][0]["notes"][0]["text"] == "From the terminal"


def test_own_dice_are_asked_for_and_checked(tab):
    before = tab.save.read_bytes()
    assert tab.post("move", choice="roll", own_dice=True).json["needs"]["count"] == 2
    assert "cannot total 13" in tab.post("move", choice="roll", own_dice=True, throws=["13"]).json["error"]
    assert tab.save.read_bytes() == before
    tab.post("move", choice="roll", own_dice=True, throws=["5 3"])
    assert tab.view["news"]["faces"] == [5, 3]


def test_a_preview_saves_nothing_and_gives_no_roll_away(tab):
    before = tab.save.read_bytes()
    assert "Plums" in tab.post("preview", choice="note", text="Plums").json["picture"]["spreads"][0]
    assert tab.post("preview", choice="roll").json == {"picture": None}
    assert tab.save.read_bytes() == before


@pytest.mark.parametrize(
    "move", [{"choice": "drop-again"}, {"choice": "move-die", "pick": 0, "at": {"x": 40.5, "y": 71}}]
)
def test_a_new_map_is_drawn_ahead_and_not_again(client, monkeypatch, move):
    tab = Tab(client, shelve(take(new_journey(seed="ahead", faces=[3, 4]), "take-pack")))
    before, old = tab.save.read_bytes(), tab.view["picture"]["land_key"]
    ahead = tab.post("ahead", **move).json
    assert tab.save.read_bytes() == before
    for work in ("play.take", "picture.svg", "view.prompt_for"):
        monkeypatch.setattr(f"sunbright.web.{work}", None)
    tab.post("move", **move)
    assert ahead == {part: tab.view["picture"][part] for part in ("land", "land_key")}
    assert ahead["land_key"] != old


def test_looking_ahead_gives_no_roll_away_and_refuses_nothing(tab):
    assert tab.post("ahead", choice="roll").json == {
        "land": None,
        "land_key": tab.view["picture"]["land_key"],
    }
    for move in (
        {"choice": "roll", "own_dice": True},
        {"choice": "fly"},
        {"choice": "roll", "revision": "old"},
    ):
        assert tab.post("ahead", **move).json == {}
    tab.post("move", choice="roll", throws=["1 2"])
    assert tab.view["news"]["faces"] == [1, 2]


def offering(choice, **setup):
    journeys = auto_moves(new_journey(seed="7", rules="expedition", faces=[3, 4, 2, 5], **setup))
    return next(one for one in journeys if choice in [offer.id for offer in engine.choices(one)])


def test_a_camp_note_is_previewed_without_the_next_days_weather(client):
    tab = Tab(client, shelve(offering("camp")))
    assert "needs" in tab.post("move", choice="camp", text="Beans", own_dice=True).json
    previewed = tab.post("preview", choice="camp", text="Beans").json["picture"]["spreads"]
    assert "Beans" in "".join(previewed)
    assert previewed[0] == tab.view["picture"]["spreads"][0]  # No tent yet.
    tab.post("move", choice="camp", text="Beans")
    assert previewed[0] != tab.view["picture"]["spreads"][0]


def test_an_expedition_shows_its_figures_once_and_its_pool_as_dice(client):
    tab = Tab(client, shelve(offering("press", might=14, supplies=5)))
    figures = {gauge["label"]: gauge["value"] for gauge in tab.view["gauges"]}
    assert (figures["Might"], figures["Supplies"]) == (14, 5)
    (dropped,) = set(tab.view["situation"]["lines"]) - set(tab.view["lines"])
    assert f"{figures['Days left']} days left" in dropped
    tab.post("move", choice="press", throws=["6 5 4 3"])
    assert tab.view["news"]["faces"] == [6, 5, 4, 3]


def test_an_expeditions_log_can_follow_its_map(client):
    tab = Tab(client, shelve(offering("camp")))
    tab.post("move", choice="camp", text="Beans", map_only=True)
    (ink,) = tab.view["picture"]["spreads"]
    later = client.get(f"{tab.path}/picture").json
    assert (later["revision"], later["picture"]["spreads"][0]) == (tab.view["revision"], ink)
    assert "Beans" in later["picture"]["spreads"][1]


def test_a_draft_lasts_until_it_is_written_and_strays_if_its_question_goes(tab):
    tab.post("move", choice="roll", throws=["2"])
    slot = tab.view["prompts"]["setback"]["slot"]
    tab.post("draft", slot=slot, choice="setback", text="Half a wo")
    assert shelf_journeys() == [tab.save]
    tab.post("undo")
    assert ([one["text"] for one in tab.view["strays"]], tab.view["drafts"]) == (["Half a wo"], [])
    tab.post("redo")
    assert ([one["text"] for one in tab.view["drafts"]], tab.view["strays"]) == (["Half a wo"], [])
    tab.post("move", choice="setback", text="Half a word", slot=slot)
    assert tab.view["drafts"] == tab.view["strays"] == []
    tab.post("move", choice="roll", throws=["2"])
    assert tab.view["prompts"]["setback"]["slot"] != slot


def test_undone_words_are_put_back_in_the_box(tab):
    tab.post("move", choice="roll", throws=["2"])
    assert tab.view["prompts"]["setback"]["ready"] == ""
    tab.post("move", choice="setback", text="Mine")
    tab.post("undo")
    prompt = tab.view["prompts"]["setback"]
    assert prompt["ready"] == "Mine"
    assert prompt["idea"] not in ("", "Mine")


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.example"},
        {"Host": "localhost.elsewhere.example", "Origin": "http://localhost.elsewhere.example"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://localhost:9"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_sites_can_neither_read_nor_write(client, tab, headers):
    before, move = tab.save.read_bytes(), {"revision": tab.view["revision"], "choice": "roll"}
    for path in ("/api/journeys", tab.path, f"{tab.path}/thumbnail.png"):
        assert client.get(path, headers=headers).status_code in (400, 403)
    assert client.post(f"{tab.path}/move", json=move, headers=OWN | headers).status_code in (400, 403)
    assert client.post(f"{tab.path}/move", json=move).status_code == 403
    assert tab.save.read_bytes() == before


def test_every_answer_carries_the_content_security_policy(client):
    for path in ("/", "/journey/any", "/api/journeys", "/nowhere"):
        policy = client.get(path, buffered=True).headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy


def test_names_cannot_reach_outside_the_shelf(client, tab, tmp_path):
    outside = tmp_path / "outside.json"
    outside.write_bytes(tab.save.read_bytes())
    for name in (
        "../outside",
        "..\\outside",
        "../outside.json",
        str(outside),
        str(outside)[:-5],
        "a\0b",
        "..",
    ):
        assert client.get(f"/api/journeys/{quote(name, safe='')}", follow_redirects=True).status_code == 404
        assert client.post("/api/zine", json={"names": [name]}, headers=OWN).status_code == 404
    client.post("/api/journeys", json={"title": "../../Far away"}, headers=OWN)
    assert (tmp_path / "shelf" / "far-away.json").is_file()


@pytest.mark.parametrize(
    ("wishes", "says"),
    [
        ({"setting": "/no/such/setting.toml"}, "Choose from: wayfarer, alien"),
        ({"passages": 9}, "9 Passages"),
        ({"rules": "chess"}, "no set of rules 'chess'"),
        ({"rules": "rove", "expedition": {"seed": "1"}}, "'seed'"),
        ({"passages": "many"}, "makes no sense"),
    ],
)
def test_a_bad_start_is_refused_by_name(client, wishes, says):
    response = client.post("/api/journeys", json=wishes, headers=OWN)
    assert (response.status_code, shelf_journeys()) == (400, [])
    assert says in response.json["error"]


def upload(name, text):
    return {"name": name, "data": b64encode(text.encode()).decode()}


def test_a_journey_starts_from_own_faces_tables_and_pack(client):
    wishes = {
        "faces": [1, 3, 4],
        "tables_file": upload("mine.md", "# Titles\n\n- The Only Road\n"),
        "pack_file": upload("mine.md", "- flute\n- oilskin, worn\n"),
    }
    assert client.post("/api/journeys", json=wishes, headers=OWN).json == {"name": "the-only-road"}
    journey = load(shelf_journeys()[0])
    assert [die["face"] for die in summary(journey)["dice"]] == [1, 3, 4]
    assert [(item.name, item.wear) for item in journey.setup.pack] == [
        ("flute", "sound"),
        ("oilskin", "worn"),
    ]


@pytest.mark.parametrize("field", ["setting_file", "tables_file", "pack_file"])
def test_a_bad_file_is_refused_under_its_own_name(client, field):
    wishes = {field: upload("../My Things.toml", "\0\1\2 = [")}
    assert client.post("/api/journeys", json=wishes, headers=OWN).json["error"].count("../My Things.toml") > 0
    assert shelf_journeys() == []


def test_an_empty_shelf_has_an_example_to_show(client):
    assert client.get("/api/example.png").data.startswith(b"\x89PNG")
    assert shelf_journeys() == []


def test_uploads_are_limited_and_checked(client):
    assert client.post("/api/zine", data=b" " * (LARGEST_UPLOAD + 1), headers=OWN).status_code == 413
    assert "list.txt" in client.post("/api/open?file=list.txt", data=b"eggs", headers=OWN).json["error"]
    assert shelf_journeys() == []
    names = {client.post("/api/open", data=encode(ready()), headers=OWN).json["name"] for _ in range(2)}
    assert names == {save.stem for save in shelf_journeys()}
    assert [load(save) for save in shelf_journeys()] == [ready()]


def test_a_damaged_save_does_not_hide_the_others(client, tab):
    tab.save.with_name("torn.json").write_text("{")
    cards = {card["name"]: card for card in client.get("/api/journeys").json}
    assert "torn.json" in cards["torn"]["error"]
    assert cards[tab.save.stem]["passages"] == 2


def test_every_page_of_a_long_journey_is_shown_and_downloaded(tab):
    tab.post("move", choice="note", text="On and on. " * 60 + "Lastword")
    spreads = tab.view["picture"]["spreads"]
    assert len(spreads) > 1
    assert "Lastword" in spreads[-1]
    pictures = tab.post("download", format="png", land="none")
    assert unquote(pictures.headers["Sunbright-File"]).endswith(".zip")
    with ZipFile(BytesIO(pictures.data)) as archive:
        assert [archive.read(name)[:4] for name in archive.namelist()] == [b"\x89PNG"] * len(spreads)
    assert b"Lastword" in tab.post("download", format="md", land="full").data


def test_threads_print_the_same_bytes(client):
    path = f"/api/journeys/{shelve(autoplay(ready(traveller='Zoë Ødegård'))).stem}/download"

    def printed(_):
        return application().test_client().post(path, json={}, headers=OWN).data

    with ThreadPoolExecutor(4) as pool:
        (pdf,) = set(pool.map(printed, range(6)))
    assert "Zoë Ødegård" in PdfReader(BytesIO(pdf)).pages[0].extract_text()


def test_a_port_in_use_is_refused_by_name():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(SunbrightError, match=f"port {port}.*--port"), serving(application(), port):
            pass


@pytest.mark.parametrize("flags", [[], ["--no-open"]])
def test_serve_prints_its_address_opens_it_and_stops_on_ctrl_c(client, monkeypatch, flags):
    opened = []

    def browse(address):
        with urlopen(address) as response:
            opened.append((address, response.status))
        return True

    class Interrupted:
        def sleep(self, seconds):
            raise KeyboardInterrupt

    monkeypatch.setattr("webbrowser.open", browse)
    monkeypatch.setattr("sunbright.cli.serve.time", Interrupted())
    result = CliRunner().invoke(command, flags)
    address = result.stdout.strip()
    assert (result.exit_code, address.rpartition(":")[0]) == (0, "http://127.0.0.1")
    assert opened == ([] if flags else [(address, 200)])


def test_a_download_is_printed_as_it_was_ordered(tab):
    def printed(**order):
        (page,) = from_pdf(tab.post("download", land="none", **order).data)
        return round(page.width), {run.ink for run in page.runs}

    assert printed() == (210, {"black", "red", "white"})
    assert printed(ink="black", paper="a4") == (297, {"black", "white"})
    assert printed(size="a5") == (297, {"black", "red", "white"})
    assert printed(size="pocket", writing="map")[0] == 178


def test_a_lookout_is_offered_until_it_is_written_on(client):
    journeys = (ready(seed=str(seed)) for seed in range(40))
    tab = Tab(client, shelve(next(one for one in journeys if plan_of(one).spots)))
    first, *others = tab.view["picture"]["spots"]
    tab.post("move", choice="roll", throws=["6+6"])
    tab.post("move", choice="afar", text="Larks.", at={"x": first["x"], "y": first["y"]})
    assert tab.view["picture"]["spots"] == others
