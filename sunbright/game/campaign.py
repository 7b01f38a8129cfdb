"""A campaign as a value, and the journey that comes next in it. Nothing here touches the shelf."""

from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from math import atan2, pi
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from sunbright.game.onward import Offer, destinations, leads_on, leg_of, next_route, next_seed, offer_of
from sunbright.game.recollections import brought_back, last_time, left_by
from sunbright.game.start import journey_on
from sunbright.game.week import after_a_night, carried_from
from sunbright.rules import engine, threads
from sunbright.rules.campaign import OPEN_KINDS, Remembered, Tie
from sunbright.rules.chance import pick, stream
from sunbright.rules.errors import SunbrightError
from sunbright.rules.expedition.traveller import Traveller
from sunbright.rules.journey import Journey
from sunbright.rules.known_world import KnownWorld, Leg, Mapped
from sunbright.rules.pack import Item
from sunbright.rules.pack_words import parse_item
from sunbright.rules.route import Route
from sunbright.rules.setting import Setting
from sunbright.rules.state import state_of
from sunbright.rules.story import in_a_sentence
from sunbright.rules.text import one_line
from sunbright.store.campaign_file import Travelled
from sunbright.store.catalogue import folded

UNKNOWN = "unknown"  # Typed in place of a destination.
_FOR_A_LANDMARK = 0.6  # How often one is suggested, when one can be reached from here.
_MOST_LISTED = 12
_POINTS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")
_UNLADEN = {"supplies": 0, "torches": 0, "coins": 0, "armour": "none", "helmet": False, "shield": False}


class Campaign(Struct, frozen=True):
    name: str
    seed: str
    setting: Setting
    journeys: tuple[Travelled, ...] = ()

    @property
    def world(self) -> KnownWorld:
        return KnownWorld(self.seed, tuple(one.leg for one in self.journeys))

    @property
    def paths(self) -> list[Path]:
        """One for each leg. A save that was deleted by hand leaves its leg, and a path with no file."""
        return [one.path for one in self.journeys]

    @property
    def under_way(self) -> Travelled | None:
        return next((one for one in self.journeys[-1:] if not one.over), None)

    @property
    def remembered(self) -> list[Remembered]:
        """All of it, the oldest first, closed or not."""
        return [memory for one in self.journeys for memory in one.remembered]

    @property
    def still_open(self) -> list[Remembered]:
        closed = {thread for one in self.journeys for thread in one.closed}
        return [one for one in self.remembered if one.kind in OPEN_KINDS and one.id not in closed]

    @property
    def digest(self) -> str:
        """Of what never changes, so that a save knows the world that it was plotted on."""
        if not self.journeys:
            return ""
        last = self.journeys[-1]
        ground = (last.after, last.leg.start, last.leg.end, last.leg.window, last.leg.faces)
        return sha256(msgspec.json.encode(ground)).hexdigest()[:12]

    def next_seed(self, deal: str | None = None) -> str:
        return next_seed(replace(self.world, seed=deal or self.seed))

    def leads_to(self, journey: Journey) -> bool:
        tie = journey.setup.campaign
        return bool(
            tie and (tie.seed, tie.number, tie.after) == (self.seed, len(self.journeys) + 1, self.digest)
        )

    def plus(self, one: Travelled) -> "Campaign":
        return replace(self, journeys=(*self.journeys, one))


def _reworded(mapped: Leg, now: Leg) -> Leg:
    """Names and visits follow the save. Where things lie stays as it was first written down."""
    places = {place.key: place for place in now.places}
    kept = tuple(
        replace(places.get(old.key, old), x=old.x, y=old.y, kind=old.kind, face=old.face)
        for old in mapped.places
    )
    return replace(mapped, title=now.title, status=now.status, names=now.names, places=kept)


def travelled(name: str, journey: Journey, mapped: Leg | None = None) -> Travelled:
    state, tie = state_of(journey), journey.setup.campaign
    assert tie
    leg = leg_of(name, state)
    return Travelled(
        _reworded(mapped, leg) if mapped else leg,
        tie.after,
        not engine.choices(journey),
        tuple(left_by(state)),
        tuple(threads.closed(state)),
    )


def called(place: Mapped) -> str:
    """A place that the player has yet to name is known by its key."""
    return place.name or f"the unnamed {place.kind or place.role} {place.key}"


def _bare(name: str) -> str:
    return folded(one_line(name)).removeprefix("the ")


def place_called(campaign: Campaign, typed: str, reached: bool) -> Mapped:
    """By its key, its name, or a part of its name that no other has."""
    field, sought = "from" if reached else "to", _bare(typed)
    places = [one for one in campaign.world.places().values() if one.role in ("town", "landmark")]
    fitting = [one for one in places if one.visited or not reached]
    found = [one for one in places if typed == one.key or sought == _bare(called(one))]
    found = [one for one in found if one in fitting][:1] or found[:1]
    found = found or [one for one in fitting if sought and sought in _bare(called(one))]
    if len(found) == 1 and found[0] in fitting:
        return found[0]
    if not places:
        raise SunbrightError(
            f"{campaign.name} has no places yet.", f"Leave --{field} out of its first journey.", field=field
        )
    if len(found) == 1:
        cause = f"You have only seen {called(found[0])} from afar, so you cannot set out from it."
        found = []
    else:
        many = "More than one" if found else "No"
        cause = f"{many} place in {campaign.name} is called “{one_line(typed)}”."
    among = found or [one for one in reversed(places) if one.visited == reached]
    names = [called(one) for one in among[:_MOST_LISTED]] + ([UNKNOWN] if not reached else [])
    raise SunbrightError(f"{cause} Try: {', '.join(names)}.", field=field)


def way_called(campaign: Campaign, start: str | None, target: str | None) -> tuple[str | None, str | None]:
    """The keys of the places that the player named. A target may be `UNKNOWN`."""
    if target is not None:
        target = UNKNOWN if _bare(target) == UNKNOWN else place_called(campaign, target, reached=False).key
    return None if start is None else place_called(campaign, start, reached=True).key, target


class Way(Struct, frozen=True, rename={"start": "from", "target": "to"}):
    """Somewhere to go. With no `start` it is from here, or else from wherever will do."""

    start: str | None
    target: str
    label: str
    detail: str = ""
    suggested: bool = False


def _wants_a_landmark(seed: str) -> bool:
    return stream(seed, "wanderlust").random() < _FOR_A_LANDMARK


def _offered(campaign: Campaign, offer: Offer, here: str, suggested: bool) -> Way:
    start, target = offer.start, offer.target
    point = _POINTS[round(atan2(target.y - start.y, target.x - start.x) / (pi / 4)) % 8]
    where = f"to the {point}" if start.key == here else f"from {called(start)}"
    notes = sorted((one for one in campaign.remembered if one.key == target.key), key=lambda one: one.own)
    detail = f"You wrote: “{notes[-1].quoted}”" if notes else ""
    return Way(start.key, target.key, f"{called(target)}, {where}", detail, suggested)


def ways_on(campaign: Campaign, start: str | None = None, deal: str | None = None) -> list[Way]:
    """Only those that can be taken, with the ones from here first. Without a `start` there is always one."""
    world, seed = campaign.world, campaign.next_seed(deal)
    here = start or world.here
    offers = sorted(destinations(world, campaign.setting, seed, start), key=lambda one: one.start.key != here)
    near, open_ahead = (
        [one for one in offers if one.start.key == here],
        leads_on(world, campaign.setting, seed, here),
    )
    best = None
    if near and (_wants_a_landmark(seed) or not open_ahead):
        best = pick(stream(seed, "destination"), near)
    ways = [_offered(campaign, one, here, one is best) for one in offers]
    if open_ahead or start is None:
        label = "Into the unknown" if open_ahead else "Into the unknown, from a place that has a way out"
        ways.append(Way(start, UNKNOWN, label, suggested=best is None))
    return ways


def way_to(campaign: Campaign, target: str) -> Way | None:
    """From any place that has been reached, though `ways_on` may not list it."""
    offer = offer_of(campaign.world, campaign.setting, campaign.next_seed(), target)
    return _offered(campaign, offer, campaign.world.here, suggested=True) if offer else None


def _destination(campaign: Campaign, start: str | None, target: str | None, deal: str | None) -> str | None:
    """Its key, or None for the unknown."""
    if target is None and campaign.journeys:
        seed, here = campaign.next_seed(deal), start or campaign.world.here
        if _wants_a_landmark(seed) or not leads_on(campaign.world, campaign.setting, seed, here):
            target = next((way.target for way in ways_on(campaign, here, deal) if way.suggested), None)
    return None if target == UNKNOWN else target


def _setting_for(campaign: Campaign, given: Setting | None) -> Setting:
    """New tables may be brought to a campaign, but not a new land."""
    if given is None:
        return campaign.setting
    old = campaign.setting
    if campaign.journeys and (given.base, given.world) != (old.base, old.world):
        raise SunbrightError(
            f"{campaign.name} is set in {old.name}, and its land cannot change.",
            "Give the same --setting or none, or start another campaign.",
            field="setting",
        )
    return given


def _fits(journey: Journey) -> bool:
    """Even if the largest thing that is gone is mended."""
    who, pack = journey.setup.expedition, journey.setup.pack
    mend = max((item.count * item.slots for item in pack if item.wear == "gone"), default=0)
    return who is None or who.load(pack).room >= mend


def _with_room(route: Route, setting: Setting, carried: dict[str, Any], given: dict[str, Any]) -> Journey:
    """Restocking never stops a journey: a pack that has grown takes the place of Supplies, then of gear."""
    fewer = [{"supplies": n} for n in reversed(range(carried.get("supplies", Traveller().supplies)))]
    tries: list[dict[str, Any]] = [{}, *fewer, _UNLADEN] if carried else []
    for lighter in tries:
        with suppress(SunbrightError):
            if _fits(journey := journey_on(route, setting, **(carried | lighter | given))):
                return journey
    return journey_on(route, setting, **(carried | given))


def next_journey(
    campaign: Campaign,
    last: Journey | None,
    setup: Mapping[str, Any],
    start: str | None = None,
    target: str | None = None,
) -> Journey:
    """`last` is the latest journey, and `setup` has `new_journey`'s keywords.

    `start` and `target` are keys. With no target it goes where is suggested.
    """
    given = dict(setup)
    deal, before = given.pop("seed", None), state_of(last) if last else None
    campaign = replace(campaign, setting=_setting_for(campaign, given.pop("setting", None)))
    carried = carried_from(before, given) if before else {}
    carried.pop("setting", None)
    dusk = list(before.kept.values()) if before and before.status != "dead" else None
    if dusk is not None:
        # Things given again each evening, as by a shell's history, are not packed twice.
        held = {item.name for item in dusk}
        new = [one if isinstance(one, Item) else parse_item(one) for one in given.pop("items", None) or ()]
        carried["items"] = [*dusk, *(item for item in new if item.name not in held)]
    world, keywords = campaign.world, carried | given
    route = next_route(
        world,
        campaign.setting,
        campaign.next_seed(deal),
        start=start,
        target=_destination(campaign, start, target, deal),
        unnamed=keywords.get("unnamed", False),
        journal=keywords.get("journal", False),
    )
    journey = _with_room(route, campaign.setting, carried, given)
    number = len(campaign.journeys) + 1
    tie = Tie(
        campaign.name,
        campaign.seed,
        number,
        campaign.digest,
        (*recap(campaign, last), *_moved_on(campaign, route, start)),
        brought_back(route, campaign.remembered, campaign.still_open, number),
    )
    follows = (world.legs[-1].title or f"journey {number - 1}") if world.legs else ""
    journey = replace(journey, setup=replace(journey.setup, campaign=tie, follows=follows, day=number))
    return after_a_night(journey, dusk or ())


def _moved_on(campaign: Campaign, route: Route, start: str | None) -> list[str]:
    """A word on why the journey does not begin where the traveller stood, unless the player chose so."""
    assert route.country
    world, began = campaign.world, next(one for one in route.country.places if one.role == "start")
    if start or not world.legs or began.key == world.here:
        return []
    here = called(world.places()[world.here])
    return [f"No road leads that way from {here}, so you set out from {in_a_sentence(began)}."]


def recap(campaign: Campaign, last: Journey | None) -> tuple[str, ...]:
    return last_time(state_of(last), campaign.still_open) if last else ()
