"""Puts a campaign's journeys on the shelf, with a player's own words in them."""

from sunbright.game.auto import autoplay
from sunbright.game.campaign_shelf import begin_next, find_campaign
from sunbright.game.turn import take
from sunbright.rules import engine
from sunbright.rules.choice import Answer


def evening(name="winter", says=(), person="", thread="", close=False, finish=True, **setup):
    """Plays the next journey. `says` answers its first questions. Returns its save's path, and it."""

    def played(journey):
        left = list(says)
        for choice, words in (("person", person), ("thread", thread)):
            journey = take(journey, choice, Answer(text=words)) if words else journey
        journey = take(journey, "close", Answer(pick=0)) if close else journey
        while left:
            choice = next(one for one in engine.choices(journey) if one.suggested)
            journey = take(journey, choice.id, Answer(text=left.pop(0) if choice.words else None))
        return autoplay(journey) if finish else journey

    return begin_next(find_campaign(name), {"seed": "frost", **setup}, then=played)
