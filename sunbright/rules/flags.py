"""The flags that make a journey's map again."""

from sunbright.rules.procedure import procedure_of
from sunbright.rules.rule_sets import PLAIN
from sunbright.rules.shell import quoted
from sunbright.rules.state import State


def overrides(state: State) -> list[str]:
    """The flags which, with the seed, make `sunbright spread` draw this map."""
    route, setup = state.route, state.setup
    flags: list[str] = []
    if route.pinned == "faces":
        dice = route.dice[::-1] if route.reversed else route.dice
        flags += ["--faces", ",".join(str(die.face) for die in dice)]
    elif route.pinned:
        flags += ["--passages", str(route.passages)]
    if route.reversed:
        flags.append("--reverse")
    flags += map(quoted, setup.setting.flags)
    if setup.rule_set is not PLAIN:
        flags += ["--rules", setup.rules]
    if setup.options:
        flags += ["--with", ",".join(setup.options)]
    return flags + procedure_of(setup.rule_set).flags(state)
