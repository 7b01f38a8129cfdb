"""The command that makes a journey's map again, for its PDF's metadata."""

from pathlib import Path

from sunbright.pages.style import PageStyle
from sunbright.plot.coding import code_of
from sunbright.plot.map_code import written
from sunbright.rules.flags import overrides
from sunbright.rules.pack import Item
from sunbright.rules.shell import quoted
from sunbright.rules.state import State
from sunbright.tables.worlds import world_of


def _as_typed(item: Item) -> str:
    remarks = [item.condition] if item.condition != "sound" else []
    if item.slots != 1:
        remarks.append(f"{item.slots} slots")
    return ", ".join([item.label, *remarks])


def spread_command(state: State, style: PageStyle, policy: str | None = None) -> str:
    """It has the words as they now stand, and no notes. With a `policy`, the map is played by that."""
    if tie := state.setup.campaign:
        return f"campaign {tie.label}"  # No command makes its map without the journeys before it.
    setup, code = state.setup, code_of(state)
    words = ["sunbright spread --seed", quoted(code.seed)]
    if code.moved or code.deals:
        words += ["--map", written(code), *map(quoted, setup.setting.flags)]
    else:
        words += overrides(state)
    names = list(state.own_names)
    while names and not names[-1]:
        names.pop()
    given = [
        ("--title", state.title if state.title != state.route.title else ""),
        *((f"--{heading}", state.headings[heading]) for heading in ("traveller", "date")),
        *(("--item", _as_typed(item)) for item in state.start_pack if setup.own_pack),
        ("--size", style.size if style.size != "a6" else ""),
        ("--paper", style.paper if style.paper != "a5" else ""),
        ("--ink", style.ink if style.colour(setup.setting) != world_of(setup.setting).ink else ""),
        ("--land", style.land if style.land != "full" else ""),
        ("--font", Path(style.font).name if style.font else ""),
        ("--played --policy", policy),
    ]
    words += [f"--passage-name {quoted(name)}" for name in names]
    words += [f"{flag} {quoted(value)}" for flag, value in given if value]
    journal = setup.journal if style.journal is None else style.journal
    layout = ["--journal"] if journal else []
    if style.page.small and style.journal is False:
        layout.append("--no-journal")
    return " ".join(words + (["--unnamed"] if setup.unnamed else []) + layout)
