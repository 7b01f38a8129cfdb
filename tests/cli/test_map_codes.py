import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

import sunbright
from sunbright.cli.main import cli
from sunbright.game.dealer import redealt
from sunbright.game.keywords import keywords
from sunbright.game.turn import take
from sunbright.plot.map_code import MapCode, written
from sunbright.rules.choice import Answer
from sunbright.rules.errors import SunbrightError
from sunbright.rules.route import Point
from sunbright.rules.state import state_of
from sunbright.store.shelf import locate
from tests.cli.test_zine import pictures
from tests.zines import command_on, run, words

CODE = re.compile(r"\bmap ([2-9A-Z-]{4,})")
THREE = written(MapCode("52", passages=3))


def spread(flags):
    run(f"spread {flags} -o map.pdf")
    return Path("map.pdf").read_bytes()


def dragged(journey, die, x, y):
    return take(journey, "move-die", Answer(pick=die, at=Point(x, y)))


@pytest.mark.parametrize("drags", [1, 7])
def test_the_code_gives_a_map_that_was_dealt_again_dragged_and_reversed(drags):
    journey = redealt(sunbright.new_journey(seed="958411", passages=6, setting="alien"), (3, 0, 50, 0, 2))
    journey = take(journey, "take-pack")
    for n in range(drags):
        journey = dragged(take(journey, "reverse"), n, 20 + 28 * n, 20 + 77 * (n % 2))
    sunbright.render(journey, "moved.pdf")
    moved = Path("moved.pdf").read_bytes()
    assert state_of(journey).route.moved and len(words(moved)) == 1
    for flags in (
        f"--map {CODE.search(words(moved)[0])[1].lower()}",
        command_on(moved).removeprefix("spread "),
    ):
        again = spread(flags)
        assert pictures(again) == pictures(moved)
        assert words(again)[0].split("LEDGER")[0] == words(moved)[0].split("LEDGER")[0]


@pytest.mark.parametrize(
    "flags",
    [
        "--seed 52 --played --policy spend --date May --traveller A --ink black --paper a4 --journal",
        """--seed 'a $b' --faces 1,2,3 --unnamed --title "Jo's" --passage-name '' --passage-name M""",
        "--passages 1 --rules rove --might 14 --item '2x awl, frayed, 2 slots' --item 'chalk, tiny'",
    ],
)
def test_no_flag_is_printed_and_the_command_in_the_metadata_makes_the_same_bytes(flags):
    first = spread(f"{flags} --land none")
    assert "--" not in " ".join(words(first))
    assert spread(command_on(first).removeprefix("spread ")) == first


def test_a_long_seed_is_printed_beside_its_code_and_needed_with_it():
    seed = "The long way round to Ζωή"
    first = spread(f"--seed '{seed}' --passages 2 --land none")
    code = CODE.search(words(first)[0])[1]
    assert f"seed {seed}" in words(first)[0] and len(code) < 8
    assert spread(f"--map {code} --seed '{seed}' --land none") == first
    with pytest.raises(SunbrightError, match="needs the seed"):
        spread(f"--map {code}")


def test_a_players_files_are_named_at_the_foot_and_asked_for():
    Path("fen.md").write_text("# Names\n- Mud Lane\n")
    first = spread("--seed 1 --passages 1 --setting alien --tables fen.md --land none")
    code = CODE.search(words(first)[0])[1]
    assert "with fen.md" in words(first)[0] and "Mud Lane" in words(first)[0]
    assert spread(f"--map {code} --tables fen.md --land none") == first
    without = CliRunner().invoke(cli, shlex.split(f"spread --map {code} --land none"))
    assert without.exit_code == 0 and "own files" in without.stderr


def test_a_code_is_still_a_seed():
    assert sunbright.summary(sunbright.new_journey(seed=THREE))["seed"] == THREE


def test_play_starts_from_a_code_and_resumes_only_with_that_one():
    for _ in range(2):
        run(f"play trip --auto --map {THREE} --land none")
    assert sunbright.load(locate("trip")).setup == sunbright.new_journey(seed=52, passages=3).setup
    with pytest.raises(SunbrightError, match="not set up with that --map"):
        run(f"play trip --auto --map {written(MapCode('52', passages=2))}")


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        (f"{THREE} --seed 53", "the seed 52. Leave out --seed"),
        (f"{THREE} --passages 2", "3 Passages. Leave out --passages"),
        (f"{THREE} --faces 1,2", "other dice"),
        (f"{THREE} --setting alien", "wayfarer world"),
        (written(MapCode("52", faces=(1, 2), moved=(0, 0))), "has a slip"),
    ],
)
def test_what_would_make_it_another_map_is_refused(flags, says):
    with pytest.raises(SunbrightError, match=says):
        spread(f"--map {flags}")


@pytest.mark.parametrize(
    ("seed", "meant"), [(THREE, f"map as “{THREE}”"), ("seed 52-3", "seed as “52-3”"), ("salt-road", None)]
)
def test_a_seed_that_looks_copied_from_a_foot_is_kept_and_remarked_on(seed, meant):
    remarks = []
    assert keywords({"seed": seed}, remarks.append) == {"seed": seed}
    assert [meant in remark for remark in remarks] == ([True] if meant else [])
