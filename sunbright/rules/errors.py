"""The one error that every front door catches."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T", bound=str)


class SunbrightError(Exception):
    """Bad input. The message names the cause and the mend.

    `cause` holds good in every front, so it names no flag or command. `hint` is what to type instead, and
    ends the message. `field` is the keyword at fault, by which the browser finds its box and its own mend.
    """

    def __init__(self, cause: object = "", hint: str = "", *, field: str = "") -> None:
        super().__init__(f"{cause} {hint}" if hint else cause)
        self.cause, self.hint, self.field = str(cause), hint, field

    def at(self, where: str) -> "SunbrightError":
        """The same refusal, led by its place in a file."""
        return SunbrightError(
            f"{where}: {self.cause.removeprefix(f'{where}: ')}", self.hint, field=self.field
        )


def one_of(given: object, known: Sequence[T], what: str, field: str = "") -> T:
    for name in known:
        if name == given:
            return name
    raise SunbrightError(f"There is no {what} {given!r}. Choose from: {', '.join(known)}.", field=field)
