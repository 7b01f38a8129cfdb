"""The night between two journeys, when one thing is mended by one step."""

from collections.abc import Sequence

from sunbright.rules.choice import Alternative, Choice, Pick
from sunbright.rules.facts import Packed
from sunbright.rules.move import Move
from sunbright.rules.pack import Item, better
from sunbright.rules.state import State


def mended(pack: Sequence[Item], which: int | None) -> list[Item]:
    return [item.at(better(item)) if n == which else item for n, item in enumerate(pack)]


def _step(item: Item) -> str:
    return f"{item.label}, {item.condition} → {better(item)}"


def _open(state: State) -> bool:
    """Repacking ends the night, since its things are known by their place in the pack."""
    dusk = state.setup.dusk
    tries = (None, *(n for n, item in enumerate(dusk) if item.wear != "sound"))
    return bool(dusk) and any(state.pack == _with_mend(state, n) for n in tries)


def _chosen(state: State, pack: Sequence[Item]) -> int | None:
    return next((n for n, item in enumerate(state.setup.dusk) if pack[n] != item), None)


def _with_mend(state: State, which: int | None) -> list[Item]:
    setup = state.setup
    return [*mended(setup.dusk, which), *setup.pack[len(setup.dusk) :]]


def _can_carry(state: State, which: int) -> bool:
    """What was gone fills its slots again."""
    who = state.setup.expedition
    return who is None or who.load(_with_mend(state, which)).room >= 0


def told(state: State) -> tuple[str, ...]:
    if not _open(state):
        return ()
    which = _chosen(state, state.pack)
    return (f"Mended overnight: {'nothing' if which is None else _step(state.setup.dusk[which])}.",)


def choices(state: State) -> list[Choice]:
    """The set-up's pack has the suggested mend. A campaign asks first; other journeys offer a change."""
    if not _open(state):
        return []
    dusk, asking = state.setup.dusk, state.step.name == "night"
    which = _chosen(state, state.pack)
    among = [
        Alternative(n, _step(item))
        for n, item in enumerate(dusk)
        if item.wear != "sound" and (n == which or _can_carry(state, n))
    ]
    pick = Pick(
        "What do you mend?",
        "other",
        (*among, Alternative(len(dusk), "Nothing")),
        len(dusk) if which is None else which,
    )
    label = "Mend one thing by one step" if asking else "Choose the night’s mend"
    return [Choice("night-mend", label, suggested=asking, pick=pick)]


def apply(move: Move) -> None:
    move.record(Packed(tuple(_with_mend(move.state, move.pick))))
    move.tell(*told(move.state))
