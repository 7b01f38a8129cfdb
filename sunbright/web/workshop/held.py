"""Holds the pictures that were made last, each under a key that changes when it would."""

from collections import OrderedDict
from collections.abc import Callable
from hashlib import sha256
from threading import Lock
from typing import Any

from msgspec import Struct

from sunbright.scene.lock import PRESS_LOCK

_MOST_BYTES = 60_000_000


class Proof(Struct, frozen=True):
    """`data` is a PNG, or a PDF of many pages. `facts` is what the browser is told of it."""

    data: bytes
    facts: dict[str, Any]


_held: OrderedDict[str, Proof] = OrderedDict()
_holding = Lock()


def key_of(*things: object) -> str:
    return sha256(repr(things).encode()).hexdigest()[:20]


def held(key: str) -> Proof | None:
    with _holding:
        if key in _held:
            _held.move_to_end(key)
        return _held.get(key)


def proof(key: str, make: Callable[[], Proof]) -> Proof:
    with PRESS_LOCK:
        made = held(key) or make()
    with _holding:
        _held[key] = made
        while len(_held) > 1 and sum(len(one.data) for one in _held.values()) > _MOST_BYTES:
            _held.popitem(last=False)
    return made
