"""The check that every stored file begins with: whether this release can read its version."""

from collections.abc import Callable

from sunbright.rules.errors import SunbrightError


def check_version(
    version: object, newest: int, kind: str, source_name: str, damaged: Callable[[str], SunbrightError]
) -> None:
    if type(version) is not int or version < 1:
        raise damaged('its "version" is not a whole number from 1')
    if version > newest:
        raise SunbrightError(
            f"{source_name} was saved by a newer Sunbright ({kind} version {version}; this one reads up to"
            f" {newest}). Upgrade Sunbright to open it."
        )
