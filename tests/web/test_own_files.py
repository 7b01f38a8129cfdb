"""The browser says of a player's files what the command line says, in its own terms."""

import re
from base64 import b64encode
from pathlib import Path
from urllib.parse import unquote

import pytest

from sunbright import load, new_journey
from sunbright.store.shelf import shelf_journeys, shelve
from sunbright.web.app import create_app
from tests.playing import run

OWN = {"Origin": "http://localhost"}
TO_TYPE = re.compile(r"--[a-z]|sunbright [a-z]|play or render")
PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(40)
BIRDS = "# Birds\n\n- heron\n\n# Titles\n\n- The [Brids] Road\n"


def upload(name, content):
    return {
        "name": name,
        "data": b64encode(content.encode() if isinstance(content, str) else content).decode(),
    }


def post(route, **body):
    return create_app().test_client().post(f"/api/{route}", json=body, headers=OWN).json


@pytest.mark.parametrize(
    ("kind", "name", "content", "says"),
    [
        ("tables", "My Birds.md", "# Birds\n\n- heron\n", "No table in My Birds.md is named for a use"),
        ("tables", "My Birds.md", BIRDS, "My Birds.md, line 7: no table is called [Brids]"),
        ("tables", "My Birds.md", BIRDS, 'Not used from My Birds.md: "Birds".'),
        ("pack", "Kit.md", "# Pack\n\n- rope\n\n# Spells\n\n- light\n", 'left out "Spells"'),
        ("pack", "Kit.txt", "rope\nbread, cheese, knife\n", 'knife" is read as one name'),
        ("tables", "Fen #1.md", "# Names\n- `dice: [[b^c]]`\n- Mere", "a row that rolls it is left out"),
        ("tables", "Sky.md", "| d2+ | Names |\n|-|-|\n| 2-3 | Mere |", "what is added to d2 is not known"),
        ("setting", "Fen.toml", '[tables]\ntitle = ["Mud"]\n', "move it above the first [heading]"),
    ],
)
def test_both_fronts_make_the_same_remark(kind, name, content, says):
    Path(name).write_text(content)
    assert says in run("play", f"--{kind}", name).err
    remarks = post("setup/files", **{f"{kind}_file": upload(name, content)})["remarks"]
    assert any(says in one["text"] and one["doubt"] for one in remarks)
    assert not any(TO_TYPE.search(one["text"]) for one in remarks)


@pytest.mark.parametrize(
    ("name", "table", "names"),
    [
        ("place.yaml", "Stops", "Eel Quay|Reed Mill"),
        ("foundry.json", "Setbacks", "Fog.|Leeches."),
        ("tracery.json", "origin", "(Teal|Snipe) Reach"),
        ("obsidian-block.md", "Passage names", "(Sedge|Bulrush) (Ford|Reach)"),
    ],
)
def test_the_browser_takes_every_format(name, table, names):
    own = upload(f"My {name}", (Path(__file__).parents[1] / "tables" / "typed" / name).read_bytes())
    assert table in post("setup/files", tables_file=own)["tables"]
    post("journeys", tables_file=own, uses=[f"name={table}"])
    assert re.fullmatch(names, load(shelf_journeys()[0]).setup.route.names[0])


def test_a_table_is_put_to_a_use_or_to_a_misspelt_name():
    files = {"tables_file": upload("b.md", BIRDS)}
    report = post("setup/files", **files)
    assert (report["tables"], report["references"], shelf_journeys()) == (["Birds", "Titles"], ["Brids"], [])
    assert post("journeys", **files, uses=["[Brids]=Birds", "name=Birds"]) == {"name": "the-heron-road"}
    assert load(shelf_journeys()[0]).setup.route.names[0].lower() == "heron"
    offered = [f"{use}=Birds" for use in report["uses"]]
    assert "name.marsh=Birds" in offered
    assert "error" not in post("setup/files", **files, uses=offered)


@pytest.mark.parametrize(
    ("text", "base", "says"),
    [("", "alien", "laid over Alien"), ('base = "wayfarer"\n', "wayfarer", "that is used, not Alien")],
)
def test_a_setting_file_is_laid_over_the_ticked_world_unless_it_names_one(text, base, says):
    asked = {"setting": "alien", "setting_file": upload("w.toml", f'{text}title = ["Mud"]')}
    assert says in post("setup/files", **asked)["remarks"][-1]["text"]
    post("journeys", **asked)
    assert load(shelf_journeys()[0]).setup.setting.base == base


@pytest.mark.parametrize(
    ("asked", "says", "field"),
    [
        ({"passages": 9}, "9 Passages. Choose from 1 to 6", "passages"),
        ({"faces": [1, 9]}, "no 9", "faces"),
        ({"faces": [1]}, "2 to 7 dice", "faces"),
        ({"faces": [1, 2], "passages": 3}, "1 Passage, not 3", "faces"),
        ({"expedition": {"might": 3}}, "Only an expedition", "rules"),
        ({"rules": "rove", "options": ["wear"]}, "Only the plain game", "options"),
        ({"rules": "rove", "expedition": {"torches": 3}}, "Rove has none", "torches"),
        ({"rules": "rove", "expedition": {"might": 30}}, "Might cannot be 30", "might"),
        ({"rules": "rove", "expedition": {"supplies": 90}}, "Take less", "might"),
        ({"rules": "rove", "expedition": {"wayfinder": "owl"}}, "not in the pack", "wayfinder"),
        ({"tables_file": upload("a.toml", "a = 1")}, "under “A setting file”", "setting_file"),
        ({"pack_file": upload("a.toml", "a = 1")}, "under “A setting file”", "setting_file"),
        ({"setting_file": upload("a.md", BIRDS)}, "under “Random tables”", "tables_file"),
        ({"pack_file": upload("kit.png", PNG)}, "kit.png is a picture", None),
        ({"uses": ["name=Birds"]}, "no table", "uses"),
        ({"uses": ["nmae=Birds"]}, "Did you mean name?", "uses"),
        ({"uses": ["Birds"]}, "not USE=TABLE", "uses"),
    ],
)
def test_a_refusal_names_its_box_and_nothing_to_type(asked, says, field):
    answer = post("journeys", **asked)
    assert (says in answer["error"], answer.get("field")) == (True, field), answer
    assert not TO_TYPE.search(answer["error"])


def test_large_files_meet_the_readers_own_limits():
    large = upload("big.md", f"- {'heron ' * 50}\n" * 53_000)
    answer = post("journeys", tables_file=large, pack_file=large)
    assert "big.md is over the limit of 50,000 lines" in answer["error"]


@pytest.mark.parametrize(
    ("name", "content", "says"),
    [
        ("road.md", b"# The Road\n", "it is Markdown"),
        ("road.png", PNG, "a picture"),
        ("a", b"eggs", "not JSON"),
    ],
)
def test_open_says_what_a_file_is(name, content, says):
    error = create_app().test_client().post(f"/api/open?file={name}", data=content, headers=OWN).json["error"]
    assert says in error
    assert not TO_TYPE.search(error)


def test_advice_on_a_download_names_nothing_to_type(monkeypatch):
    monkeypatch.setattr("sunbright.publish.advice._THICKEST_FOLD", 0)
    save = shelve(new_journey(seed="1", title="Road \U0010fffd"))
    order = {"names": [save.stem], "land": "none"}
    headers = create_app().test_client().post("/api/zine", json=order, headers=OWN).headers
    said = unquote(f"{headers['Sunbright-Warning']} {headers['Sunbright-Steps']}")
    assert ("No font has" in said, "Tick fewer" in said, TO_TYPE.search(said)) == (True, True, None)
