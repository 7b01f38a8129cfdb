"""Finds the setting that a player asked for."""

from collections.abc import Callable, Sequence
from pathlib import Path

from sunbright.rules.errors import SunbrightError
from sunbright.rules.setting import Setting


def load_setting(
    setting: str | Path | None = None,
    tables: Sequence[str | Path] = (),
    uses: Sequence[str] = (),
    say: Callable[[str], None] = lambda line: None,
) -> Setting:
    """`uses` are `USE=TABLE` mappings. `say` is told which table went to which use."""
    if setting in (None, "wayfarer"):
        return Setting()
    if setting == "alien":
        return Setting("alien", "alien", flags=("--setting", "alien"))
    raise SunbrightError(f"There is no setting {setting}.")
