"""The few words by which a printed map can be made again."""

from itertools import pairwise

from sunbright.plot.coding import code_of
from sunbright.plot.map_code import written
from sunbright.rules.state import State
from sunbright.tables.worlds import world_names

SEED, CODE, FILES, CAMPAIGN = "seed", "map", "with", "campaign"
_SOME_FILES = "a player’s own files"


def map_number(state: State, file_names: bool = True) -> list[tuple[str, str]]:
    """Labels and their words: the seed, or a code if the seed is not enough, and any files that it needs."""
    if tie := state.setup.campaign:
        return [(CAMPAIGN, tie.label)]  # Its seed alone would give another map.
    code, setting = code_of(state), state.setup.setting
    found = [] if code.only_a_seed else [(CODE, written(code))]
    if code.only_a_seed or not code.holds_seed:
        found.append((SEED, code.seed))
    if setting.own:
        given = (name for flag, name in pairwise(setting.flags) if flag in ("--setting", "--tables"))
        names = ", ".join(name for name in given if name not in world_names())
        found.append((FILES, names if names and file_names else _SOME_FILES))
    return found


def in_a_line(number: list[tuple[str, str]]) -> str:
    return "  ·  ".join(f"{label} {words}" for label, words in number)
