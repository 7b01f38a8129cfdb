"""Reads a map code together with whatever else the player gave."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from sunbright.plot.chart import rolled_passages
from sunbright.plot.map_code import LETTERS, MapCode, read, refused, written
from sunbright.rules.errors import SunbrightError
from sunbright.rules.setting import Setting
from sunbright.rules.text import counted, one_line

_PRINTED_CODE = re.compile(f"[{LETTERS}]{{3,5}}(-[{LETTERS}]{{3,5}})+")


def seed_or_code(typed: str) -> dict[str, str]:
    """`new_journey`'s keywords for the words under a map: a seed, a code, or either after its label."""
    if labelled := re.fullmatch(r"(?i)(?:map (\S+)(?: ·)?(?: |$))?(?:seed (.+))?", typed):
        return {key: words for key, words in zip(("map", "seed"), labelled.groups(), strict=True) if words}
    if not re.search("[A-Za-z]", typed):
        return {"seed": typed}
    try:
        return {"map" if written(read(typed)) == typed.upper() else "seed": typed}
    except SunbrightError as error:
        if _PRINTED_CODE.fullmatch(typed):
            raise SunbrightError(
                error.cause, f"If it is a seed, write “seed {typed}”.", field="seeds"
            ) from None
    return {"seed": typed}


def _clash(has: str, field: str) -> SunbrightError:
    return SunbrightError(f"That code’s map has {has}.", f"Leave out --{field}.", field=field)


def agreed(
    typed: str, seed: object, passages: int | None, faces: Sequence[int] | None, setting: Setting | None
) -> MapCode:
    """The code, with its seed. What would make it another map is refused."""
    code, given = read(typed), "" if seed is None else one_line(str(seed))
    if not code.seed and not given:
        raise refused(typed, "needs the seed that is printed beside it.", "Add --seed.", "seed")
    if code.seed and given and given != code.seed:
        raise _clash(f"the seed {code.seed}", "seed")
    code = replace(code, seed=code.seed or given)
    count = len(code.faces) - 1 if code.faces else code.passages or rolled_passages(code.seed)
    if passages not in (None, count):
        raise _clash(counted(count, "Passage"), "passages")
    if faces and (len(faces) != count + 1 or (code.faces and tuple(faces) != code.faces)):
        raise _clash("other dice", "faces")
    if setting and setting.base != code.world:
        raise _clash(f"the {code.world} world’s land, not the {setting.base} world’s", "setting")
    return code
