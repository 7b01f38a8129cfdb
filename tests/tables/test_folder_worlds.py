"""A built-in world that is a folder holds only what a player could write."""

import msgspec
import pytest

import sunbright
from sunbright.rules.figure import Drawing
from sunbright.rules.world import WORLDS
from sunbright.tables.setting_file import load_setting
from sunbright.tables.svg_file import read_svg
from sunbright.tables.worlds import FOLDER, TRACED, traced_key, world_names


@pytest.mark.parametrize("name", [name for name in world_names() if name not in WORLDS])
def test_its_files_given_as_a_players_own_play_the_same_journeys(name):
    own = load_setting(FOLDER / name / f"{name}.toml")
    for seed, rules in enumerate(("sunbright", "sunbright", "expedition")):
        built_in, copied = (
            sunbright.autoplay(sunbright.new_journey(seed=seed, rules=rules, setting=one))
            for one in (name, own)
        )
        assert (built_in.setup.route, built_in.log) == (copied.setup.route, copied.log)


def test_each_symbol_is_traced_as_its_file_now_stands():
    traced = msgspec.json.decode(TRACED.read_bytes(), type=dict[str, Drawing])
    files = {traced_key(path): path for path in sorted(FOLDER.rglob("*.svg"))}
    stale = files.keys() ^ traced.keys() or [key for key in files if read_svg(files[key]) != traced[key]]
    assert not stale, "Run: python tools/trace_symbols.py"
