"""The zine workshop's server, without a browser."""

import tomllib
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image
from pypdf import PdfReader

from sunbright import new_journey
from sunbright.cli.serve import application
from sunbright.store.save import encode
from sunbright.store.shelf import shelf_folder, shelf_journeys
from sunbright.web.workshop.held import held
from sunbright.web.workshop.proofs import page_picture
from tests.zines import run

OWN = {"Origin": "http://localhost"}
FILE = """# For the fair.
title = "Low Water"
land = "none"
cover = "art/heron.png"
flip = "short"

[[page]]
text = "words/intro.md"

# The best one.
[[page]]
seed = "52"
with = ["knack"]  # As Jo likes it.
"""


def png():
    out = BytesIO()
    Image.new("RGB", (30, 40), "navy").save(out, "PNG")
    return out.getvalue()


def zipped(files):
    out = BytesIO()
    with ZipFile(out, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()


def upload(route, files):
    chosen = [
        (BytesIO(data.encode() if isinstance(data, str) else data), name) for name, data in files.items()
    ]
    return application().test_client().post(f"/api/zines/{route}", data={"file": chosen}, headers=OWN)


class Maker:
    """Each request goes to a new server, as after a restart."""

    def __init__(self, files):
        self.id = upload("open", files).json["id"]

    def get(self, route=""):
        return application().test_client().get(f"/api/zines/{self.id}{route}").json

    def post(self, route, body=None):
        return application().test_client().post(f"/api/zines/{self.id}/{route}", json=body or {}, headers=OWN)

    def edit(self, do, **rest):
        answer = self.post("edit", {"edit": {"do": do, **rest}})
        assert answer.status_code == 200, answer.json
        return answer.json

    def ids(self):
        return [page["id"] for page in self.get()["pages"]]


def test_a_zip_makes_the_round_trip_and_the_command_line_binds_the_same_bytes():
    files = {
        "mine/low.toml": FILE,
        "mine/art/heron.png": png(),
        "mine/words/intro.md": "Hi",
        "mine/to-do": "x",
    }
    maker = Maker({"mine.zip": zipped(files)})
    text, chart = maker.ids()
    maker.edit("set", page=text, key="words", value="# Ebb tide")
    for key, value in {"title": "Mud", "names.1": "Printer Canal", "places.end": "Staple Quay"}.items():
        maker.edit("set", page=chart, key=key, value=value)
    maker.edit("move", page=chart, before=text)
    upload(f"{maker.id}/pictures/cover", {"tried.png": png()})
    maker.post("undo")

    with ZipFile(BytesIO(maker.post("file").data)) as archive:
        archive.extractall()
    kept = {path.as_posix() for path in Path("low-water").rglob("*") if path.is_file()}
    assert kept == {f"low-water/{name}" for name in ("zine.toml", "art/heron.png", "words/intro.md", "to-do")}
    saved = Path("low-water/zine.toml").read_text()
    assert all(line in saved for line in FILE.splitlines())
    assert saved.index("# The best one.") < saved.index("intro.md")

    run("zine low-water/zine.toml -o bound.pdf")
    assert maker.post("download").data == Path("bound.pdf").read_bytes()
    sides = PdfReader("bound.pdf").pages
    printed = " ".join(side.extract_text() for side in sides).casefold()
    assert all(words in printed for words in ("ebb tide", "mud", "printer canal", "staple quay"))
    assert maker.get("/leaves")["pages"] == 4 * len(sides)
    assert shelf_journeys() == []


def test_the_cover_on_show_is_the_one_that_is_bound():
    maker = Maker({"z.toml": 'land = "none"\n[[page]]\nseed = "1"\nplayed = true\n[[page]]\nseed = "2"'})
    shown = held(maker.get("/proofs/cover")["picture"]).data
    assert shown == page_picture(held(maker.get("/leaves")["picture"]).data)


def test_files_that_did_not_come_are_listed_and_can_follow():
    maker = Maker({"low.toml": FILE, "heron.png": png()})
    assert maker.get()["missing"] == ["words/intro.md"]
    assert upload(f"{maker.id}/missing", {"intro.md": "![](gull.png)"}).json["missing"] == ["words/gull.png"]


@pytest.mark.parametrize(
    "page",
    [
        'text = "{}/private.md"',
        'text = "../../private.md"',
        'image = "{}/private.png"',
        'words = "![]({}/private.png)"',
        'journey = "{}/private.json"',
        'journey = "private.json"',
        'seed = "1"\ntables = ["{}/private.md"]',
        'seed = "1"\npack = "{}/private.md"',
    ],
)
def test_a_path_in_an_opened_file_reads_nothing_outside_its_folder(page):
    for folder in (Path.cwd(), shelf_folder()):
        folder.mkdir(exist_ok=True)
        (folder / "private.md").write_text("- Diary")
        (folder / "private.png").write_bytes(png())
    save = encode(new_journey(seed="52", title="Diary"))
    Path("private.json").write_bytes(save if isinstance(save, bytes) else save.encode())
    maker = Maker({"z.toml": f"[[page]]\n{page.format(Path.cwd().as_posix())}"})
    proof, refused = maker.get(f"/proofs/{maker.ids()[0]}"), maker.post("download")
    assert not proof["picture"] and refused.status_code == 400
    assert "outside the zine" in refused.json["error"] or "on the shelf" in refused.json["error"]
    assert "Diary" not in str(maker.get()) and b"Diary" not in maker.post("file").data


def test_what_is_no_zine_is_refused_by_name_and_leaves_nothing():
    assert "bad.toml, line 2" in upload("open", {"bad.toml": 'title = "A"\ntitel = 1'}).json["error"]
    assert "damaged" in upload("open", {"bad.zip": "no"}).json["error"]
    assert "no zine" in upload("open", {"up.zip": zipped({"../zine.toml": ""})}).json["error"]
    assert not list(shelf_folder().rglob("*.toml"))


def test_two_tabs_lose_no_words_and_undo_and_redo_go_both_ways():
    maker = Maker({"z.toml": '[[page]]\nwords = "One"\n[[page]]\nblank = true'})
    text, blank = maker.ids()

    def words():
        return [page.get("words") for page in tomllib.loads(maker.post("file").text)["page"]]

    maker.edit("move", page=blank, before=text)
    maker.edit("set", page=text, key="words", value="One two", knew=["One"])
    assert maker.edit("set", page=text, key="words", value="One three", knew=["One"])["notice"]
    assert words() == [None, "One two\n\nOne three"]
    maker.edit("remove", page=text)
    maker.edit("set", page=text, key="words", value="Late", knew=["One"])
    for way, expected in [("undo", []), ("undo", ["One two\n\nOne three"]), ("redo", []), ("redo", ["Late"])]:
        maker.post(way)
        assert words() == [None, *expected]


@pytest.mark.parametrize("source", ['words = ""', 'text = "a.md"'])
def test_awkward_words_come_back_as_typed(source):
    maker, was = Maker({"z.toml": f"[[page]]\n{source}", "a.md": "x"}), "x"
    (page,) = maker.ids()
    for typed in ['\n"""\\\n[[page]]\n# e\u0301 ', "a\u2028b\x0c\xa0\t", "", "  \n\n", '# Only\n"', "x"]:
        answer = maker.edit("set", page=page, key="words", value=typed, knew=[was])
        assert (answer["pages"][0]["table"]["words"], answer["notice"]) == (typed, "")
        was = typed
