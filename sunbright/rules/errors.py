"""What a front is told of bad or doubtful input: the one error that each catches, and remarks."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T", bound=str)


class SunbrightError(Exception):
    """Bad input. The message names the cause and the mend.

    `cause` holds good in every front, so it names no flag or command. `hint` is what to type instead, and
    ends the message. `field` is the keyword at fault, by which the browser finds its box and its own mend.
    `message` stands for both cause and hint, where the flag belongs in the middle of the sentence.
    """

    def __init__(self, cause: object = "", hint: str = "", *, field: str = "", message: str = "") -> None:
        super().__init__(message or (f"{cause} {hint}" if hint else cause))
        self.cause, self.hint, self.field = str(cause), hint, field

    def at(self, where: str) -> "SunbrightError":
        """The same refusal, led by its place in a file."""
        return SunbrightError(
            f"{where}: {self.cause.removeprefix(f'{where}: ')}", self.hint, field=self.field
        )


class Remark(str):
    """A line about input that was taken all the same. It has a SunbrightError's parts, and reads as one."""

    cause: str
    field: str

    def __new__(cls, cause: str, hint: str = "", field: str = "") -> "Remark":
        remark = super().__new__(cls, f"{cause} {hint}" if hint else cause)
        remark.cause, remark.field = cause, field
        return remark


def one_of(given: object, known: Sequence[T], what: str, field: str = "") -> T:
    for name in known:
        if name == given:
            return name
    raise SunbrightError(f"There is no {what} {given!r}. Choose from: {', '.join(known)}.", field=field)
