"""Campaigns played in memory."""

from msgspec.structs import replace

from sunbright import autoplay
from sunbright.game.campaign import Campaign, Travelled, next_journey, travelled
from sunbright.rules.setting import Setting


def played_campaign(count, seed="1", setting=None, name="campaign", policy="thrifty", **setup):
    """With no `policy` the journeys stay blank, and each is taken to have arrived."""
    campaign, journeys = Campaign(name, seed, setting or Setting()), []
    for number in range(1, count + 1):
        journey = next_journey(campaign, journeys[-1] if journeys else None, setup)
        journeys.append(autoplay(journey, policy) if policy else journey)
        one = travelled(f"{name}-{number}", journeys[-1])
        if policy is None:
            places = tuple(replace(p, visited=p.visited or p.key == one.leg.end) for p in one.leg.places)
            one = Travelled(replace(one.leg, status="arrived", places=places), one.after, True)
        campaign = campaign.plus(one)
    return campaign, journeys
