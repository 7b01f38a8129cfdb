"""The lands that a use may name while a setting's files are being read."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from sunbright.rules.route import LANDS, Land

# Every reader asks whether a heading names a use, far below the one caller that knows the world.
known_lands: ContextVar[tuple[Land, ...]] = ContextVar("known_lands", default=LANDS)


@contextmanager
def lands_known(lands: tuple[Land, ...]) -> Iterator[None]:
    token = known_lands.set(lands)
    try:
        yield
    finally:
        known_lands.reset(token)
