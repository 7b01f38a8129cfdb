"""The few words by which a printed map can be made again."""

from itertools import pairwise

from msgspec.structs import replace

from sunbright.plot.coding import code_of
from sunbright.plot.map_code import written
from sunbright.rules.state import State
from sunbright.tables.worlds import world_names


def week_of(state: State) -> str:
    """The seed of the week whose land it lies on, if it does. A week's days are SEED-1, SEED-2 and so on."""
    country = state.route.country
    return (
        state.route.seed.rpartition("-")[0] if country and country.window and not state.setup.campaign else ""
    )


def map_number(state: State, in_full: bool = True) -> list[tuple[str, str]]:
    """Labels and their words: the seed, or a code if the seed is not enough, and any files that it needs."""
    setting, say = state.setup.setting, state.setup.setting.say
    if tie := state.setup.campaign:
        # Its seed alone would give another map.
        return [(say("campaign"), say("campaign-journey", name=tie.name, journey=tie.number))]
    code = code_of(state)
    code = replace(code, deals=()) if week_of(state) else code
    found = [] if code.only_a_seed else [("map", written(code))]
    if code.only_a_seed or not code.holds_seed:
        found.append(("seed", code.seed))
    if week := week_of(state):
        day = say(f"{state.setup.rule_set.manual.chain.key}-part", day=state.setup.day)
        # A day's own seed gives its dice, but in other country.
        found = [("week", f"{week}, {day}"), *((f"dice-as-{key}", words) for key, words in found if in_full)]
    if setting.own:
        given = (name for flag, name in pairwise(setting.flags) if flag in ("--setting", "--tables"))
        names = ", ".join(name for name in given if name not in world_names())
        found.append(("with", names if names and in_full else say("own-files")))
    return [(say(key), words) for key, words in found]


def in_a_line(number: list[tuple[str, str]]) -> str:
    return "  ·  ".join(f"{label} {words}" for label, words in number)
