"""An expedition's running figures, which the leaf shows in boxes rather than in a sentence."""

from msgspec import Struct

from sunbright.rules.expedition.report import NAMES, resources_in_play
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.state import State


class Gauge(Struct, frozen=True):
    label: str
    value: int


def gauges(state: State) -> list[Gauge]:
    """None in the plain game, before setting out, or after the end. Days count today."""
    if not state.setup.expedition or state.status != "travelling":
        return []
    trek = Trek(state)
    if not trek.days:
        return []
    way = [Gauge("Days left", max(0, trek.days_left)), Gauge("Legs left", trek.legs_left)]
    stores = [Gauge(NAMES[name], getattr(trek.now, name)) for name in resources_in_play(trek)]
    return stores if trek.homeward else way + stores


def unsaid(lines: tuple[str, ...], shown: list[Gauge]) -> list[str]:
    """The situation's lines, less the one that the gauges stand in for."""
    might = next((f"Might {gauge.value};" for gauge in shown if gauge.label == NAMES["might"]), None)
    return [line for line in lines if not (might and might in line)]
