"""An expedition's marks along the road."""

from sunbright.pages.plan import Plan
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.state import State
from sunbright.scene.marks import Mark
from sunbright.scene.shapes import circle, outlined
from sunbright.scene.typeset import Typesetter


def map_marks(state: State, plan: Plan, setter: Typesetter) -> list[Mark]:
    legs = Trek(state).legs
    spots = [plan.point_at(n + leg / count) for n, count in enumerate(legs) for leg in range(1, count)]
    return [outlined(circle(x, y, 1), width=0.3) for x, y in spots]
