"""Every release must open the saves in tests/saves/, add to them and open them again. Never edit those."""

import json
import re
import shutil
from pathlib import Path

import pytest
from msgspec import NODEFAULT, inspect, to_builtins
from msgspec.structs import replace

import sunbright
from sunbright.export.markdown import markdown
from sunbright.pages.journey import journey_scenes
from sunbright.pages.style import PageStyle
from sunbright.rules import crossing, engine, setting_out
from sunbright.rules.expedition import ground, load, traveller
from sunbright.rules.expedition import steps as expedition
from sunbright.rules.journey import Journey
from sunbright.scene.typeset import Typesetter
from sunbright.store.save import VERSION, decode, encode
from tests.playing import notes, run

FOLDER = Path(__file__).parents[1] / "saves"
FROZEN = sorted(path for path in FOLDER.glob("v*.json") if not path.name.endswith(".shown.json"))
each_save = pytest.mark.parametrize("path", FROZEN, ids=lambda path: path.stem)


def holds(found, expected):
    """Equal, but for keys that have been added since."""
    if isinstance(expected, dict):
        return all(key in found and holds(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected


@each_save
def test_it_reads_as_it_did(path):
    expected = json.loads(path.with_suffix(".shown.json").read_bytes())
    assert holds(json.loads(run("show", path, "--json").out), expected)
    assert run("render", path, "--land", "none", "-o", "map.pdf").code == 0
    assert holds(sunbright.summary(sunbright.load("map.pdf")), expected)


@each_save
def test_it_can_be_added_to_and_opened_again(path):
    shutil.copy(path, "copy.json")
    assert run("play", "copy.json", "-o", "a.md", typed=["/note Years later.", *[""] * 300]).code == 0
    before, after = sunbright.load(path), sunbright.load("copy.json")
    assert (after.setup, after.log[: len(before.log)]) == (before.setup, before.log)
    assert any("Years later." in passage for passage in notes("copy.json"))
    assert engine.choices(after) == []


@each_save
def test_play_goes_on_from_any_point_in_it(path):
    journey = sunbright.load(path)
    for n in range(len(journey.log)):
        earlier = decode(encode(replace(journey, log=journey.log[:n], undone=())), path.name)
        assert engine.redo(engine.undo(replace(journey, log=journey.log[: n + 1]))).log[n] == journey.log[n]
        assert sunbright.summary(sunbright.autoplay(earlier))["status"] != "travelling"


def test_its_undone_entries_can_be_redone():
    shutil.copy(FOLDER / "v1-midway.json", "copy.json")
    assert "Something large turns over" in run("show", "copy.json").out
    run("play", "copy.json", typed=["/redo", "/redo"])
    assert notes("copy.json")[1][-1] == "Something large turns over in the reeds."


def retune(monkeypatch):
    monkeypatch.setattr(ground, "terrain", lambda difficulty: ground.HARSH if difficulty < 7 else ground.EASY)
    monkeypatch.setattr(ground, "has_cave", lambda route, passage: route.difficulties[passage] % 2 == 1)
    monkeypatch.setattr(ground, "LEG_MM", 25)
    monkeypatch.setattr(traveller, "weigh", lambda used, *_: load.Load(used + 1, 27, 27, 9))


def as_read(journey):
    drawn = [scene.marks for scene in journey_scenes(journey, PageStyle(land="none"), Typesetter())]
    return sunbright.summary(journey), markdown(journey), engine.situation(journey), repr(drawn)


@pytest.mark.parametrize(
    "path", [one for one in FROZEN if "expedition" in one.name], ids=lambda one: one.stem
)
def test_tuning_the_rules_does_not_rewrite_an_expedition(path, monkeypatch):
    journey = sunbright.load(path)
    before, fresh = as_read(journey), sunbright.summary(Journey(journey.setup))["expedition"]
    retune(monkeypatch)
    assert as_read(journey) == before
    retuned = sunbright.summary(Journey(journey.setup))["expedition"]
    assert retuned["ground"] != fresh["ground"] and retuned["load"] != fresh["load"]


def test_a_format_1_expedition_plays_on_by_todays_load(monkeypatch):
    journey = sunbright.load(FOLDER / "v1-expedition-arrived.json")
    retune(monkeypatch)
    played = sunbright.autoplay(replace(journey, log=journey.log[: len(journey.log) // 2]))
    assert sunbright.summary(played)["expedition"]["load"]["slots"] == 27


def described(kind, path):
    """A line for each key that a save can hold, with its range or its words, and for each default."""
    match kind:
        case inspect.Metadata(type=inner):
            yield from described(inner, path)
        case inspect.UnionType(types=kinds):
            for one in kinds:
                yield from described(one, path)
        case inspect.StructType(fields=fields, tag=tag):
            if tag:
                yield f"fact {tag}"
            for n, field in enumerate(fields):
                key = f"{tag or path}.{n if kind.array_like else field.encode_name}".lstrip(".")
                if field.default is not NODEFAULT:
                    yield f"{key} defaults to {json.dumps(to_builtins(field.default))}"
                yield from described(field.type, key)
        case inspect.VarTupleType(item_type=inner) | inspect.DictType(value_type=inner):
            yield from described(inner, f"{path}[]")
        case inspect.LiteralType(values=words):
            yield from (f"{path} may be {json.dumps(word)}" for word in words)
        case _:
            ends = getattr(kind, "ge", None), getattr(kind, "le", None)
            span = "".join(
                f" {word} {end:.16g}"
                for word, end in zip(("from", "to"), ends, strict=True)
                if end is not None
            )
            yield f"{path} may be {type(kind).__name__.removesuffix('Type').lower()}{span}"


def save_format():
    steps = (f"step {name}" for name in (*setting_out.STEPS, *crossing.STEPS, *expedition.STEPS))
    lines = {*described(inspect.type_info(Journey), ""), *steps}
    return {line for line in lines if not line.startswith("undone[]")}  # They are the log's again.


def recorded(version):
    return set((FOLDER / f"format-{version}.txt").read_text().splitlines())


@pytest.mark.parametrize("version", range(1, VERSION))
def test_every_line_of_an_earlier_format_still_holds(version):
    now = save_format()
    lost = recorded(version) - now
    assert {line for line in lost if re.sub(' may be ".*"$', " may be str", line) not in now} == set()


def test_the_newest_format_is_recorded():
    assert save_format() == recorded(VERSION), "Run: python -m tests.store.test_saves_frozen"


def test_each_version_has_a_frozen_save():
    assert {path.name.split("-")[0] for path in FROZEN} == {f"v{n + 1}" for n in range(VERSION)}


if __name__ == "__main__":
    (FOLDER / f"format-{VERSION}.txt").write_text("".join(f"{line}\n" for line in sorted(save_format())))
