"""Finds the journey that a command names, and checks that set-up options agree with one already begun."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from sunbright.cli.options import warn
from sunbright.plot.coding import code_of
from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import Journey
from sunbright.rules.shell import quoted
from sunbright.rules.state import state_of
from sunbright.store.shelf import holds_pdf, name_of, read_journey, shelve_once

_FLAGS = {
    "options": "--with",
    "names": "--passage-name",
    "items": "--item or --pack",
    "setting": "--setting or --tables",
}


def typed_name(path: Path) -> str:
    return quoted(name_of(path))


def save_for(path: Path) -> Path:
    """The save that may be added to: this file, or for a PDF, its journey's place on the shelf."""
    if not holds_pdf(path):
        return path
    attached = read_journey(path)
    save = shelve_once(attached)
    further = ", where it has gone further" if len(read_journey(save).log) > len(attached.log) else ""
    warn(f"The journey in {path} is on the shelf as {typed_name(save)}{further}.")
    return save


def _read_off(journey: Journey) -> dict[str, Any]:
    """Each set-up keyword's value, in a form that can be compared."""
    state = state_of(journey)
    route, setup = state.route, state.setup
    return {
        "seed": route.seed,
        "map": replace(code_of(state), own_words=False),
        "passages": route.passages,
        "faces": [die.face for die in (route.dice[::-1] if route.reversed else route.dice)],
        "reverse": route.reversed,
        "title": state.title,
        "traveller": state.headings["traveller"],
        "date": state.headings["date"],
        "names": state.names,
        "unnamed": setup.unnamed,
        "items": state.start_pack,
        "setting": replace(setup.setting, name="", flags=()),
        "rules": setup.rules,
        "options": setup.options,
    }


def check_agrees(journey: Journey, setup: Mapping[str, Any], after: Journey | None, name: str) -> None:
    """Options that describe it as it began, or as it is, are let through: the same command resumes it."""
    if not setup and after is None:
        return
    from sunbright.game.start import new_journey

    begun = journey.setup
    assumed = {"seed": begun.route.seed, "rules": begun.rules, "setting": begun.setting}
    if "faces" not in setup:
        assumed["passages"] = max(begun.route.passages, len(setup.get("names", ())))
    asked = new_journey(**(setup if "map" in setup else {**assumed, **setup}))
    wanted, versions = _read_off(asked), [_read_off(Journey(begun)), _read_off(journey)]

    def agrees(key: str) -> bool:
        if key not in wanted:
            mine, theirs = begun.expedition, asked.setup.expedition
            return bool(getattr(mine, key, mine) == getattr(theirs, key, theirs))
        if key == "names":
            return any(wanted[key][: len(setup[key])] == one[key][: len(setup[key])] for one in versions)
        if key == "items" and begun.follows:
            return bool(wanted[key] == begun.pack[len(begun.pack) - len(wanted[key]) :])
        return any(wanted[key] == one[key] for one in versions)

    clashes = [_FLAGS.get(key, f"--{key.replace('_', '-')}") for key in setup if not agrees(key)]
    if after and (not begun.follows or begun.day != after.setup.day + 1):
        clashes.append("--after")
    if clashes:
        raise SunbrightError(
            f"{name} is already under way, and was not set up with that {' and '.join(clashes)}."
            f" Leave {'them' if len(clashes) > 1 else 'it'} out to carry on, or give a new name."
        )
