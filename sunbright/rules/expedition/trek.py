"""Where an expedition stands, read off its facts. Nothing here rolls or judges."""

from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from sunbright.rules import facts as core
from sunbright.rules import format_1
from sunbright.rules.expedition import facts, ground, march, pool
from sunbright.rules.expedition.ground import Terrain, Weather
from sunbright.rules.expedition.load import Load
from sunbright.rules.expedition.traveller import Traveller, marked
from sunbright.rules.journey import AnyFact
from sunbright.rules.state import State


class Spot(Struct, frozen=True):
    """A Passage, and how many of its legs lie behind."""

    passage: int
    leg: int


class Change(Struct, frozen=True):
    """A row of the ledger. `what` is a resource, a piece of gear or a thing; only a resource has a `by`."""

    day: int
    passage: int
    cause: str
    what: str
    by: int | None
    balance: str


class Day(Struct):
    """`left` is what remains of the pace's points, dice or hours. `notes` index the journey's notes."""

    number: int
    weather: Weather
    homeward: bool = False
    pace: facts.Pace | None = None
    left: int = 0
    points_spent: int = 0
    legs: int = 0
    rolls: list[facts.Pressed] = []
    met: list[facts.Encounter] = []
    strays: list[tuple[Spot, str]] = []
    notes: list[int] = []
    camp: Spot | None = None
    might: int = 0  # As the day ends.

    @property
    def forced(self) -> bool:
        return bool(self.rolls) and self.rolls[-1].aim == "forced"


class Trek:
    """`start` is the traveller as they set out, and `now` as they are.

    Until setting out, the ground and the load follow today's rules. After that they are as recorded.
    """

    def __init__(self, state: State) -> None:
        self.state, self.rules = state, state.setup.rule_set
        self.departed = self.homeward = False
        self.days: list[Day] = []
        self.changes: list[Change] = []
        self.parted: list[Change] = []  # Those of the changes that lost a piece of gear.
        self.passage = self.leg = self.dry_days = self.lurking = self._notes = 0
        self._occasion = ""
        self._weighed: Load | None = None
        self._pack_for(state.setup.expedition or Traveller())
        for fact in state.facts:
            self.record(fact)

    def _pack_for(self, traveller: Traveller) -> None:
        self.start = self.now = traveller
        route = self.state.route
        self.legs = ground.legs_of(route)
        self.terrain = tuple(map(ground.terrain, route.difficulties))
        self.caves = tuple(self.rules.delves and ground.has_cave(route, n) for n in range(route.passages))
        self.start_load = traveller.load(self.state.start_pack)
        self.season = ground.season_days(sum(self.legs), self.start.season)
        self.wayfinder = marked(self.start, self.state.start_pack, "wayfinder")
        self.tool = marked(self.start, self.state.start_pack, "tool")

    def _depart(self, fact: facts.Departed) -> None:
        route = self.state.route
        self.departed, self.legs, self.season = True, fact.legs, fact.season
        self.wayfinder, self.tool = fact.wayfinder, fact.tool
        self.terrain = tuple(ground.BY_NAME[name] for name in fact.terrain or format_1.terrain(route))
        self.caves = fact.caves or format_1.caves(route, self.rules.id)
        self.start_load = fact.load or format_1.load(self.start, self.state.start_pack)
        self._weighed = fact.load

    def record(self, fact: AnyFact) -> None:
        match fact:
            case facts.Outfitted(traveller):
                self._pack_for(traveller)
            case core.Packed():
                self._pack_for(self.start)
            case facts.Departed():
                self._depart(fact)
            case facts.Weighed(load):
                self._weighed = load
            case facts.Dawned(weather):
                self.days.append(Day(len(self.days) + 1, weather, self.homeward, might=self.now.might))
            case core.Noted():
                if self.days and fact.kind in facts.JOURNAL_KINDS:
                    self.today.notes.append(self._notes)
                self._notes += 1
            case _ if self.days:
                self._record_travel(fact, self.today)

    def _record_travel(self, fact: AnyFact, today: Day) -> None:
        match fact:
            case facts.Changed(resource, by, cause):
                self.now = replace(self.now, **{resource: getattr(self.now, resource) + by})
                today.might = self.now.might
                self._enter(cause, resource, by, str(getattr(self.now, resource)))
            case facts.Advanced(legs):
                self.leg += legs
                today.legs += legs
            case facts.Pressed():
                today.rolls.append(fact)
                today.left -= 1
            case facts.Paced(pace, allowance):
                today.pace, today.left = pace, allowance
            case facts.Camped(dry):
                today.camp = self.spot
                self.dry_days = self.dry_days + 1 if dry else 0
            case core.Rolled():
                self._occasion = "Crossing"
            case core.Crossed():
                if self.passage + 1 < len(self.legs):
                    self.passage, self.leg = self.passage + 1, 0
            case facts.Marched(points):
                today.left -= points
                today.points_spent += points
            case facts.Delved(encounters):
                today.left -= 1
                self.lurking = encounters
            case facts.Strayed(toward):
                today.strays.append((self.spot, toward))
            case facts.Met(kind):
                today.met.append(kind)
                self._occasion, self.lurking = kind, max(0, self.lurking - 1)
            case core.Worn(_, item, to, cause):
                why = {"spent": self._occasion, "given": "given away"}.get(cause, cause)
                self._enter(why, self.state.things[item].label, None, to)
            case core.Found(_, thing):
                self._enter("taken up", thing.label, None, thing.wear)
            case facts.Parted(gear, cause):
                self._enter(cause, f"{self.now.armour} armour" if gear == "armour" else gear, None, "gone")
                self.parted.append(self.changes[-1])
                self.now = replace(self.now, **{gear: "none" if gear == "armour" else False})
            case facts.Retreated():
                self.homeward = True
                today.homeward = today.camp is None

    def _enter(self, cause: str, what: str, by: int | None, balance: str) -> None:
        self.changes.append(Change(self.today.number, self.whereabouts, cause, what, by, balance))

    @property
    def today(self) -> Day:
        return self.days[-1]

    @property
    def whereabouts(self) -> int:
        """The Passage that the traveller is on. Each day homeward goes back over one."""
        return (
            max(0, self.passage - sum(day.homeward for day in self.days)) if self.homeward else self.passage
        )

    @property
    def spot(self) -> Spot:
        back = self.homeward and self.today.homeward and self.passage > 0
        return Spot(self.whereabouts, 0 if back else self.leg)

    @property
    def load(self) -> Load:
        if not self.departed:
            return self.now.load(self.state.pack)
        return self._weighed or format_1.load(self.now, self.state.pack)

    @property
    def legs_left(self) -> int:
        return sum(self.legs[self.passage :]) - self.leg

    @property
    def days_left(self) -> int:
        """Counting today."""
        return self.season - len(self.days) + 1

    @property
    def arrived(self) -> bool:
        return len(self.state.ways) == len(self.legs)

    @property
    def at_crossing(self) -> bool:
        return self.leg == self.legs[self.passage] and not self.arrived

    @property
    def toll(self) -> int:
        return self.terrain[self.passage].under(self.today.weather).toll

    @property
    def at_cave(self) -> bool:
        return self.leg == 0 and self.caves[self.passage]

    @property
    def ground_ahead(self) -> list[Terrain]:
        """Each leg still to go, in fair weather."""
        rest = range(self.passage, len(self.legs))
        return [self.terrain[n] for n in rest for _ in range(self.legs[n])][self.leg :]

    @property
    def ahead(self) -> list[Terrain]:
        return [leg.under(self.today.weather) for leg in self.ground_ahead]

    def carries(self, item: int | None) -> bool:
        return item is not None and self.state.pack[item].wear != "gone"

    @property
    def sleepless(self) -> bool:
        return len(self.days) > 1 and self.days[-2].forced

    @property
    def navigation(self) -> pool.Navigation:
        return pool.navigation(self.carries(self.wayfinder), self.today.weather == "fog", self.sleepless)

    @property
    def on_course(self) -> Fraction:
        return pool.chance_on_course(self.now.focus, self.navigation)

    @property
    def underground(self) -> bool:
        return self.today.pace == "delve"

    @property
    def open_water(self) -> bool:
        return not (self.now.dry_land or self.today.weather == "fog" or self.underground)

    @property
    def points(self) -> int:
        """What a March has left today, or would start with. A day with no pace is a March of no points."""
        if self.today.pace:
            return self.today.left if self.today.pace == "march" else 0
        marched = len(self.days) > 1 and self.days[-2].pace in (None, "march")
        return march.points_for(self.days[-2].points_spent if marched else None, self.load.slow)

    @property
    def dice(self) -> int:
        """What a Press has left today, or would start with."""
        if self.today.pace:
            return self.today.left if self.today.pace == "press" else 0
        return pool.pool_size(self.now.mount, self.load.slow)
