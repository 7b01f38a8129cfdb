"""The one error that every front door catches."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T", bound=str)


class SunbrightError(Exception):
    """Bad input. The message names the cause and the mend."""


def one_of(given: object, known: Sequence[T], what: str) -> T:
    for name in known:
        if name == given:
            return name
    raise SunbrightError(f"There is no {what} {given!r}. Choose from: {', '.join(known)}.")
