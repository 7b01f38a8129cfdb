"""Expeditions on a made-to-measure route, played with typed dice."""

from msgspec.structs import replace

from sunbright import new_journey, summary
from sunbright.rules import engine
from sunbright.rules.chance import parse_throw
from sunbright.rules.choice import Answer
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.route import Die
from sunbright.rules.state import state_of

MILD, RAIN, FOG = "1", "4", "6"
HAZARD, ENEMY, STRANGER = "1", "3", "6"
# Faces whose Passages have no cave, by terrain.
EASY, ROUGH, HARSH = (1, 2), (3, 4), (4, 5)
QUIET_HOUR = "2+2+2+2+2+2"
THINGS = ("compass", "rope", "coat")


class Outing:
    """Packing for a route that runs due east. `legs` has a count for each Passage."""

    def __init__(self, faces=EASY, legs=(4,), rules="expedition", items=THINGS, **traveller):
        journey = new_journey(seed="test", faces=faces, rules=rules, items=items, **traveller)
        xs = [18 + 40 * sum(legs[:n]) for n in range(len(faces))]
        dice = tuple(Die(face, x, 50) for face, x in zip(faces, xs, strict=True))
        self.journey = replace(
            journey, setup=replace(journey.setup, route=replace(journey.setup.route, dice=dice))
        )
        self.do("start-here").do("keep-names")

    def do(self, choice, *throws, **answer):
        """Fails unless the choice rolls exactly these dice."""
        typed = Answer(throws=tuple(map(parse_throw, throws)), own_dice=True, **answer)
        self.journey = engine.apply(self.journey, choice, typed)
        assert self.journey.log[-1].typed == len(throws), self.told
        return self

    def cross(self):
        return self.do("roll", "12").do("afar")

    @property
    def trek(self):
        return Trek(state_of(self.journey))

    @property
    def now(self):
        return self.trek.now

    @property
    def offered(self):
        return {choice.id: choice for choice in engine.choices(self.journey)}

    @property
    def told(self):
        return " ".join(self.journey.log[-1].told)

    @property
    def shown(self):
        situation = engine.situation(self.journey)
        return " ".join([situation.heading, *situation.lines])

    @property
    def closed(self):
        return {one.label: one.why for one in engine.situation(self.journey).closed}

    @property
    def summary(self):
        return summary(self.journey)

    @property
    def wear(self):
        return [item.wear for item in state_of(self.journey).pack]


def set_out(*route, sky=MILD, **setup):
    """At the first dawn."""
    return Outing(*route, **setup).do("set-out", *[sky] * setup.get("weather", True))
