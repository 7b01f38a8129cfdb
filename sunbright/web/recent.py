"""Remembers work done for the last few journeys, as a move is worked out ahead, previewed, and then made."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from threading import Lock
from typing import Generic, TypeVar

T = TypeVar("T")

_MOST = 16  # The choices of one moment, and a few moves to undo.


class Recent(Generic[T]):
    """A second asker waits for work that is under way, and does not do it again."""

    def __init__(self) -> None:
        self._made: dict[Hashable, T] = {}
        self._lock = Lock()

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        with suppress(KeyError):
            return self._made[key]  # What is ready waits for nothing.
        with self._lock:
            made = self._made[key] = self._made[key] if key in self._made else make()
            if len(self._made) > _MOST:
                del self._made[next(iter(self._made))]
            return made
