"""Set-up options as they are typed, to the keywords of `new_journey`. The files that they name are read."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from sunbright.rules.errors import Remark, SunbrightError, one_of
from sunbright.tables.worlds import world_names


def rules_named(typed: Sequence[str]) -> list[str]:
    """Each --with may name several."""
    return [name for names in typed for name in names.replace(",", " ").split()]


def _faces(typed: str) -> list[int]:
    try:
        return [int(face) for face in typed.replace(",", " ").split()]
    except ValueError:
        cause = f"--faces {typed!r} is not a list of faces. Give them like 1,3,4."
        raise SunbrightError(cause, field="faces") from None


def _check_seed(seed: str, warn: Callable[[str], None]) -> None:
    """Any text is a seed, so one that was copied wrongly from a map's foot would give another map."""
    from sunbright.game.from_code import seed_or_code

    with suppress(SunbrightError):
        meant = seed_or_code(seed) if seed else {}
        if meant and meant != {"seed": seed}:
            words = " and ".join(f"the option {key} as “{value}”" for key, value in meant.items())
            cause = f"“{seed}” is taken as a seed. If you copied it from under a map, give {words}."
            warn(Remark(cause, field="seed"))


def keywords(options: Mapping[str, Any], warn: Callable[[str], None]) -> dict[str, Any]:
    given = dict(options)
    if isinstance(given.get("faces"), str):
        given["faces"] = _faces(given["faces"])
    if isinstance(given.get("seed"), str) and "map" not in given:
        _check_seed(given["seed"], warn)
    if "options" in given:
        given["options"] = rules_named(given["options"])
    if "pack" in given:
        from sunbright.tables.pack_file import read_pack

        given["items"] = [*read_pack(Path(given.pop("pack")), warn), *given.get("items", ())]
    code = None
    if "map" in given:
        from sunbright.plot.map_code import read

        code = read(given["map"])
    if given.keys() & {"setting", "tables", "uses"}:
        from sunbright.tables.setting_file import load_setting

        tables, uses = given.pop("tables", ()), given.pop("uses", ())
        base = one_of(code.world if code else "wayfarer", world_names(), "setting")
        given["setting"] = load_setting(given.get("setting", base), tables, uses, warn, base)
    if code and code.own_words and not ("setting" in given and given["setting"].own):
        warn(
            "This map was made with a player’s own files. Without them it has the same dice, but"
            " the built-in world. Give the files that its foot names, with --setting or --tables."
        )
    return given
