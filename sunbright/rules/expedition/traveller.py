"""Who sets out, and in what season."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from sunbright.rules.errors import SunbrightError
from sunbright.rules.pack import Item


class Traveller(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    might: int = 11


def outfit(
    rules: str, options: Sequence[str], pack: Sequence[Item], wishes: Mapping[str, object]
) -> Traveller | None:
    """The traveller that `new_journey`'s further keywords describe; None for the plain game."""
    if wishes:
        raise SunbrightError(f"Unknown option: {', '.join(wishes)}.")
    return None if rules == "sunbright" else Traveller()
