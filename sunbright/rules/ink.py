"""The journey's colour, which is red unless a setting or the player gives another."""

import re

from sunbright.rules.errors import SunbrightError

RED, BLACK = "#D63821", "#000000"


def ink_named(name: str) -> str:
    """As #RRGGBB. `red` is the game's own vermilion, and other names are those of CSS."""
    typed = "".join(str(name).split()).casefold()
    if typed in ("red", "black"):
        return RED if typed == "red" else BLACK
    if re.fullmatch("#?[0-9a-f]{6}", typed):
        return f"#{typed[-6:].upper()}"
    from PIL import ImageColor

    if typed not in ImageColor.colormap and not re.fullmatch("#[0-9a-f]{3}", typed):
        raise SunbrightError(
            f"There is no ink {str(name)[:40]!r}. Give red, black, a CSS name such as teal, or #RRGGBB.",
            field="ink",
        )
    return "#{:02X}{:02X}{:02X}".format(*ImageColor.getrgb(typed))


def name_of_ink(colour: str) -> str:
    """A word that `ink_named` takes, and a file's name can hold."""
    from PIL import ImageColor

    return next((name for name in sorted(ImageColor.colormap) if ink_named(name) == colour), colour[1:])
