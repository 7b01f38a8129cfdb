"""A QR code for a zine's address."""

from itertools import groupby

from sunbright.pages.prose.links import with_scheme
from sunbright.rules.errors import SunbrightError
from sunbright.scene.marks import Path
from sunbright.scene.shapes import rectangle, solid

_MODULE = 0.55  # mm. A phone reads this from a hand's length, even off a photocopy.
_LONGEST = 200  # Bytes, which make a code 32 mm wide.


def qr_code(address: str) -> tuple[Path, float]:
    """The code with its top left at 0, 0, and its side. A phone opens an address only if it has a scheme."""
    import segno

    address = with_scheme(address)
    if len(address.encode()) > _LONGEST:
        raise SunbrightError(
            f"A QR code here holds {_LONGEST} letters. Shorten the address.", field="address"
        )
    rows, runs = segno.make_qr(address, error="m", encoding="utf-8").matrix, []
    for y, row in enumerate(rows):
        x = 0
        for dark, cells in groupby(row):
            start, x = x, x + len(list(cells))
            if dark:
                runs.append(rectangle((start, y, x, y + 1)) * _MODULE)
    return solid(*runs), len(rows) * _MODULE
