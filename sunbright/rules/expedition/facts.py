"""What can happen on an expedition, beyond the facts of the plain game."""

from sunbright.rules.facts import Fact


class Dawned(Fact, frozen=True):
    day: int


ExpeditionFact = Dawned
